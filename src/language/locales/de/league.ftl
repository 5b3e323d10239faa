league-unnamed = Chartagon-Liga
league-opening = Die Anmeldung öffnet gleich im Kanal. Drück dort *{ label-sign-up }*, wenn du selbst mitspielst.
league-signed-up = Du bist dabei, als Nummer { $number }. Ich pinge dich an, wenn deine erste Partie beginnt.
league-you-left = Du hast die Liga verlassen.
league-left = { $who } hat die Liga verlassen.
league-shut-out = { $who } kann diesen Kanal nicht mehr sehen und scheidet aus der Liga aus.
league-removed = { $by } hat { $who } aus der Liga genommen.
league-sign-up = { $name }: Die Anmeldung läuft, für { $fewest } bis { $most } Personen. Bisher dabei: { $count }.
league-terms = { $size } pro Tisch · { $pace } · { $rated }
league-starts = Die Saison beginnt, sobald { $organiser } sie startet, spätestens aber { $when }.
league-map = Insel für alle Partien: { $island }.
league-entrants = Angemeldet: { $who }
league-sign-up-closed = { $name }: Die Anmeldung ist geschlossen.
league-result = Runde { $round }: { $winners } { $count ->
    [one] gewinnt
   *[other] gewinnen
} gegen { $losers }.
league-result-tie = Runde { $round }: { $who } spielen unentschieden.
league-timed-out = { $who } hat die Zeit überschritten.
league-settled = Die Ligaleitung hat die Partie beendet.
league-score = Stand: { $scores }.
league-result-void = Runde { $round }: Die Partie von { $who } endet ohne Punkte.
league-about-to-begin = { $name }: Gleich geht es los.
league-round = { $name }, Runde { $number } ({ $system }): { $games }
league-seasons = *Saisons in diesem Kanal: { $count }*
league-which-game = Diese Person hat mehrere Partien in der Liga. Tippe das im Thread der Partie, die du meinst.
league-at-once = Mit bis zu 8 Leuten wartet niemand auf eine Runde. Partien gleichzeitig pro Person: bis zu { $most }.
league-under-way = { $name } (jeder gegen jeden): { $games }
league-to-start = Partien, die beginnen, sobald diese enden: { $count }
league-round-of = { $name }, Runde { $number } von { $rounds } ({ $system }): { $games }
league-swiss = Schweizer System
league-round-robin = jeder gegen jeden
league-games = { $count ->
    [one] { $count } Partie steht
   *[other] { $count } Partien stehen
} an. `/games` führt zu deiner.
league-byes = Spielfrei, für einen halben Punkt: { $who }
league-champion = 🏆 { $name }: Der Meistertitel geht an { $who }! Punkte: { $points }.
league-no-champion = { $name }: Die Saison ist vorbei. Alle sind ausgestiegen, also gibt es keinen Meistertitel.
league-cancelled = { $name }: Die Saison wurde abgebrochen. `/league new` eröffnet eine neue.
league-cancelled-by = { $name }: { $who } hat die Saison abgebrochen. `/league new` eröffnet eine neue.

league-ask-leave = { $name }: Für den Rest der Saison aussteigen? Damit gibst du deine laufenden Partien darin auf.
league-ask-remove = { $name }: { $who } für den Rest der Saison ausschließen? Die laufenden Partien gelten dann als aufgegeben. Der Kanal erfährt, dass du es warst.
league-ask-cancel = { $name }: Die Saison samt laufenden Partien abbrechen? Es gibt dann keinen Meistertitel, und diese Partien ändern keine Wertung.
league-own-goes-on = Deine eigene Partie läuft weiter und zählt wie bisher.
league-ask-board = Die Partie von { $players } in Runde { $round } beenden und nach dem Stand auf dem Brett zählen?
league-ask-win = Die Partie von { $players } in Runde { $round } als Sieg für { $who } beenden?
league-ask-void = Die Partie von { $players } in Runde { $round } beenden, ohne dass jemand Punkte erhält?
league-settle-effect = Das ändert keine Wertung, und die Beteiligten erfahren, dass du es warst.

standings-untitled = Liga
standings-points = Punkte
standings-record = Bilanz
standings-rivals = Gegner
standings-posts = Felder
standings-note = Bei Gleichstand zählen die Gegner (ihr Punkteschnitt), dann die gehaltenen Felder.
standings-left = (raus) { $who }
standings-note-head-to-head = Bei Gleichstand: direkter Vergleich, dann Gegner (ihr Punkteschnitt), dann Felder.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Tabelle, jeweils mit Punkten, Siegen und Niederlagen, dem Punkteschnitt der Gegner und den Feldern.
cross-table-note = Jede Zeile zeigt die Punkte, die gegen die jeweilige Nummer geholt wurden.
cross-table-alt = Kreuztabelle, jeweils mit den Punkten und dann dem Ergebnis gegen jede Person in dieser Reihenfolge.
standings-alt-row = { $rank }. { $who }: { $figures }.
