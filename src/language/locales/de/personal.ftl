thread-name = Chartagon: { $players }
thread-name-league = { $league }, Runde { $round }: { $players }
thread-opening = Ich erstelle einen Thread für die Partie. Der Link folgt im Kanal.
thread-link = Die Partie von { $players } findet in { $thread } statt.

games-none = Du spielst gerade keine Partie. `/play` sucht eine, `/game new` eröffnet eine.
games-direct = Direktnachrichten
games-line = { $game }: { $state }
games-lobby = Lobby
games-waiting = wartet auf Mitspieler
games-charting = beginnt gleich
games-asleep = schläft
games-own-turn = *du bist am Zug*
games-own-turn-due = *du bist am Zug*, Frist endet { $when }
games-other-turn = { $who } ist am Zug
games-other-turn-due = { $who } ist am Zug, Frist endet { $when }
games-damaged = { $count ->
    [one] Der Spielstand einer weiteren Partie ist beschädigt.
   *[other] Die Spielstände von { $count } weiteren Partien sind beschädigt.
}

parked-channel-gone = pausiert, die Uhr steht: Der Kanal wurde gelöscht. Mit `/game join` in einem anderen Kanal desselben Servers geht es dort weiter.
rescue-needs = Diesen Kanal sehen vielleicht mehr Leute als den der Partie. Sie zieht daher nur um, wenn alle Spielenden es wollen. Es fehlt noch `/game join` hier von { $who }.
rescue-wish = { $who } möchte in { $channel } weiterspielen, wo vielleicht mehr Leute zusehen. Mit `/game join` dort stimmst du zu.
parked-thread-locked = pausiert, die Uhr steht: Der Thread ist gesperrt. Es geht weiter, sobald er entsperrt wird, oder mit `/game join` in einem anderen Kanal.
parked-no-permission = pausiert, die Uhr steht: Ich darf in dem Kanal nicht schreiben. Es geht weiter, sobald ich es darf, oder mit `/game join` in einem anderen Kanal.
parked-rejected = pausiert, die Uhr steht: Discord lehnt meine Nachrichten in dem Kanal ab. Bitte die Serververwaltung, mich dort von AutoMod auszunehmen, oder nutze `/game join` in einem anderen Kanal.
parked-server-gone = pausiert, die Uhr steht: Ich wurde vom Server entfernt. Es geht weiter, wenn ich innerhalb von 30 Tagen wieder eingeladen werde.

letter-turn = { $game }: { $state }.
letter-news = { $game }: Es gibt Neuigkeiten für dich.
letter-over = { $game } ist vorbei.
letter-parked = { $game }: { $state }
letter-unparked = { $game }: Es geht weiter.

settings-zone = Zeitzone: `{ $zone }`, dort ist es { $time }
settings-quiet = Ruhezeit: { $from } bis { $until }
settings-no-quiet = Ruhezeit: keine
settings-direct = Pings: per Direktnachricht oder, falls die gesperrt sind, im Kanal
settings-channel = Pings: im Kanal der Partie
settings-confirm = Züge: Du siehst das neue Brett und bestätigst
settings-no-confirm = Züge: gelten sofort
settings-forced = Erzwungene Züge: werden für dich gespielt
settings-no-forced = Erzwungene Züge: spielst du selbst
settings-away = Abwesend, zurück { $when }
settings-language = Sprache: { $name }
settings-language-auto = Sprache: { $name }, wie in Discord eingestellt
settings-how = Andere Zeitzonen und Zeiten gibst du mit `/settings` und `timezone` oder `quiet` an.

away-how = Gib an, wie lange, etwa `/away for:5 Tage`, und deine Uhren halten in allen Partien an. `/away for:aus` beendet die Pause früher. Du kannst 14 Tage am Stück und 60 im Jahr abwesend sein.
away-begun = Du bist für { $length } abwesend. Deine Uhren laufen { $when } weiter, und ich sage in deinen Partien Bescheid. `/away for:aus` beendet die Pause früher.
away-ended = Willkommen zurück. Deine Uhren laufen wieder.
away-not-live = Partien mit weniger als einer Stunde pro Zug sind live und warten nicht.
snoozed = Ich erinnere dich { $when } noch einmal. Die Frist bleibt.

forget-ask = Deinen Namen, deine Einstellungen, Wertungen und Fortschritte auf allen Servern löschen? In laufenden Partien übernimmt der Computer deinen Platz, und in früheren steht dann „{ name-forgotten }“. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. Dein Name, deine Einstellungen, Wertungen und Fortschritte sind gelöscht. Aus den Backups verschwinden sie, sobald diese ersetzt werden.
block-none = Du hast niemanden blockiert. Gib dafür bei `/block` ein `member` an.
block-list = Du hast { $who } blockiert.
block-effect = Wen du blockierst, kann dich nicht einladen oder anpingen, wird dir von `/play` nicht zugeteilt und kommt nicht in deine Lobbys. Die Person erfährt nichts davon. Laufende Partien gehen weiter.
block-stands = Du hast { $who } blockiert. Mit `/block` kannst du das aufheben.
block-self = Du kannst dich nicht selbst blockieren.
too-many-blocks = Deine Liste hat die Obergrenze von { $most } erreicht. Heb mit `/block` erst eine Blockierung auf.
label-unblock = { $who } freigeben
forget-partly = Aus { $count ->
    [one] einer Partie oder Liga konnte ich dich nicht entfernen, weil ihr Spielstand beschädigt ist.
   *[other] { $count } Partien oder Ligen konnte ich dich nicht entfernen, weil ihre Spielstände beschädigt sind.
} Alles andere ist gelöscht. Bitte die Person, die den Bot betreibt, ein Backup anzulegen und wieder einzuspielen. Dabei fallen beschädigte Daten weg.

ladder-empty = Hier hat noch niemand eine gewertete Partie beendet. `/game new` eröffnet eine.
ladder-title = *Wertungen auf diesem Server*
profile-lessons = Lektionen: { $done } von { $count }
profile-puzzles = Rätselwertung: *{ $rating }* · gelöst: { $solved } · Tage in Folge: { $streak }
profile-leagues = 🏆 Gewonnene Ligen ({ $count }): { $leagues }
profile-months = 🏆 Gewonnene Monate ({ $count }): { $months }
month-streaks = 🔥 Die längsten Rätselserien, in Tagen: { $streaks }
month-no-champion = { $month } ist vorbei, mit zu wenigen gewerteten Partien für einen Meister.
month-champion = 🏆 *Meister im { $month }*
month-no-champions = Hier hatte noch kein Monat einen Meister.
month-champions = *Monatsmeister*
month-rule = Meister wird, wer nach Ergebnissen und Gegnern die höchste Leistung zeigt. Nötig sind { $own } eigene gewertete Partien mit mehr Siegen als Niederlagen und { $all } auf dem Server. Monate gelten nach UTC.
month-row = { $first } · { $who }: Leistung { $rating }, { $points } aus { $games }
month-title = *Das Rennen um { $month }*
ladder-row = `{ $rank }` { $who } { $points } · { $wins } von { $games } gewonnen
ladder-damaged = `{ $rank }` { $who }: Die gespeicherte Wertung ist beschädigt
ladder-provisional = Eine Wertung mit ? ist vorläufig: Sie beruht auf weniger als { $games } Partien.

profile-rated = { $who } hat die Wertung { $points } und steht hier auf Rang { $rank }, mit { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siegen
} aus { $games ->
    [one] { $games } gewerteten Partie.
   *[other] { $games } gewerteten Partien.
}
profile-unrated = { $who } hat hier noch keine gewertete Partie beendet.
profile-level = Gegen den Computer: Stufe *{ $number }* von 16. Partie für Partie: { $levels }
profile-rivals = *Direkter Vergleich* aus { $count ->
    [one] der letzten Partie
   *[other] den letzten { $count } Partien
}
profile-rival = Gegen { $who }: { $won } gewonnen, { $lost } verloren, { $tied } unentschieden
profile-recent = *Letzte Partien*
profile-game = { $game }, { $when }
profile-won = Sieg gegen { $others } auf { $island }
profile-tied = Unentschieden gegen { $others } auf { $island }
profile-lost = Niederlage gegen { $others } auf { $island }
profile-gave-up = Aufgegeben gegen { $others } auf { $island }
profile-graph-title = Wertung
profile-graph-unit = Partie
profile-graph-alt = Die Wertung über { $count ->
    [one] { $count } Partie:
   *[other] { $count } Partien:
} zwischen { $low } und { $high }, jetzt { $points }.

review-title = Siegchancen
review-unit = Zug
review-percent = { $number } %
review-heading = { $island } aus Sicht des Computers.
review-slip = *{ $letter }*, Zug { $number }: { $who } wählte { $played }, mit { $chance } Siegchance. Besser war { $better }, mit { $instead }.
review-missed-win = *{ $letter }*, Zug { $number }: { $who } wählte { $played } und vergab einen sicheren Sieg. Besser war { $better }.
review-missed-tie = *{ $letter }*, Zug { $number }: { $who } wählte { $played } und vergab ein sicheres Unentschieden. Besser war { $better }.
review-tag = { $letter }: Zug { $number }
review-no-slips = Kein einzelner Zug hat die Chancen stark verändert.
review-moment-of = Moment { $number } von { $count }.
review-moments = Teuerste Momente: { $count }. *{ label-next }* zeigt sie einzeln, deine zuerst.
review-moral = 🎓 Was dich am meisten gekostet hat: *{ $title }*, in { $count ->
    [one] Zug
   *[other] den Zügen
} { $moves }. Die Lektion dazu dauert eine Minute.
review-alt = { review-title } zu Beginn und nach jedem Viertel der Partie.
review-course = { $who }: { $chances }.
