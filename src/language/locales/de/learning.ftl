label-learn = Lernen
label-play-computer = Gegen den Computer
label-play-friend = Gegen Freunde
label-todays-puzzle = Tagesrätsel
label-all-commands = Alle Befehle
label-leagues = Ligen
label-server-settings = Servereinstellungen
label-try-again = Noch einmal
label-lesson = Lektion: { $title }
label-lesson-again = Lektion wiederholen
label-first-game = Erste Partie spielen
label-resume-game = Partie fortsetzen
label-back-to-game = Zurück zur Partie
label-hint = Tipp
label-island-by-level = Eine Insel passend zur Stufe
label-course = Gewinnen lernen
label-show-me = Zeig es mir
label-play-again = Noch eine Partie
label-next-level = Nächste Stufe: { $level }
label-solve = Lösen
label-show-solution = Lösung zeigen
label-another-puzzle = Noch ein Rätsel
label-boat-to = Boot { $post }
label-match-on = Flirt { $post }

learn-offer = Neu bei Chartagon? In acht kurzen Lektionen lernst du es in fünf Minuten. Nur du siehst sie, und deine Partie wartet.
lesson-heading = *Lektion { $number } von { $count }: { $title }*
lesson-title = { $lesson ->
    [1] Landen
    [2] Reichweite
    [3] Blockieren
    [4] Häfen
    [5] Vertreiben
    [6] Das Rettungsboot
    [7] Der Flirt
    [9] Wo man landet
    [10] Der Tausch
    [11] Tore
    [12] Tempo
    [13] Wann das Boot?
    [14] Wann der Flirt?
   *[8] Der Wettlauf
}
lesson-task = { $step ->
    [landing] Die Insel besteht aus *Feldern*, die durch Wege verbunden sind. In jedem Zug setzt du einen Stein auf ein Feld, und wer am Ende die meisten hält, gewinnt. Dein erster Stein landet in einem *Hafen*, einem Feld mit Anker. Geh an Land!
    [plains] Du bist 🔵. Ein neuer Stein kommt von jedem deiner Steine aus bis zu *drei* Wege weit, wenn es nur über freie *Ebenen* geht, die runden Felder. Geh, so weit du kannst.
    [forest] Über einen *Wald*, ein quadratisches Feld, reicht ein Zug nur *zwei* Wege weit. Geh, so weit du kannst.
    [mountain] Auf einem *Berg*, einem spitzen Feld, darfst du halten, aber du kommst nie daran vorbei. Geh so viele Wege wie möglich.
    [blocking] Auch an einem Stein kommt niemand vorbei. Halte 🟡 Gold vom Osten fern, dann gehört er ganz dir.
    [harbor] Durch Wege verbundene Steine bilden eine *Gruppe*. Deine auf 8 und 9 hat keinen Hafen und nur eine *Lücke*: ein freies Nachbarfeld. Besetzt Gold es, ist die Gruppe verloren. Rette sie.
    [scatter] Jetzt drehst du den Spieß um. Golds Gruppe auf 7 und 8 hat keinen Hafen. Besetze ihre letzte Lücke.
    [boat] Du bist fast eingeschlossen. Einmal pro Partie fährt dein *Rettungsboot* von einem deiner Häfen in einen beliebigen freien. Nichts wie weg!
    [match] Einmal pro Partie bezirzt dein *Flirt* einen gegnerischen Stein neben deinem, und er nimmt deine Farbe an. Wähle den, der Gold am meisten kostet.
    [shore] Gold ist im Osten gelandet. Nur ein Hafen bringt dir den Sieg: welcher?
    [swap] Du landest zuerst, und Gold darf dann *tauschen*: deinen Stein übernehmen und dich neu landen lassen. Wo landest du, um nicht zu verlieren?
    [gate] Ein *Tor* ist ein Feld, über das ein Gegner muss, um das Land dahinter zu erreichen. Welches gewinnt die Partie?
    [tempo] Zwei Tore, 5 und 9, und du willst beide. Zähl die Züge, die Gold zu jedem braucht, und wähle.
    [boat-timing] Du hast das Rettungsboot, und der Hafen auf 4 ist frei. Was kommt zuerst?
    [match-timing] Du hast den Flirt und willst damit etwas vertreiben. Was kommt zuerst?
   *[race] Jeder Berg riegelt eine Seite der Insel ab. Einen kannst du nehmen, den anderen bekommt Gold. Erst zählen, dann wählen.
}
lesson-moral = { $step ->
    [landing] Ein Feld, ein Punkt. Von hier aus breitest du dich über die Insel aus.
    [plains] Dein erster Stein bleibt, wo er ist. Jetzt hast du also zwei.
    [forest] Wälder bremsen dich, aber auch deine Gegner.
    [mountain] Außen herum war es weiter. Es zählen nur die Felder unterwegs, nicht das Zielfeld.
    [blocking] Gold kommt nicht vorbei, also kannst du den Osten später füllen. Erst Land sichern, zuletzt auffüllen.
    [harbor] Eine Gruppe mit Hafen kann nie vertrieben werden. Verbinde jede deiner Gruppen mit einem, bevor die Insel voll ist.
    [scatter] Ohne Hafen und ohne Lücke wird eine Gruppe *vertrieben*. Ihre Felder sind wieder frei.
    [boat] Jetzt ist der Osten in deiner Reichweite. Nutze das Boot, solange noch ein Hafen frei ist.
    [match] Du hast Gold die Verbindung zum Hafen genommen, und alles dahinter wurde vertrieben. Aber Vorsicht: Auch Gold hat einen Flirt.
    [shore] Lande zwischen dem Gegner und dem meisten Land. Was hinter dir liegt, kann warten.
    [swap] Bei bestem Spiel endet das 5 zu 5, egal für wen. Eröffne vor einem Tausch ausgeglichen. Und wenn du wählen darfst, tausche bei einer zu guten Landung.
    [gate] Schließ das Tor so weit draußen wie möglich. Die fünf Felder dahinter füllst du in Ruhe.
    [tempo] Gold war einen Zug von 5 entfernt und ist zwei von 9, also bekommst du beide. Nimm zuerst, was der Gegner zuerst nehmen kann.
    [boat-timing] Gold braucht drei Züge bis zu diesem Hafen, also kann das Boot warten. Nutze es spätestens, wenn ein Gegner einen Zug entfernt ist.
    [match-timing] Jetzt haben Golds 8 und 9 keine Lücke, also vertreibt der Flirt auf 10 sie. Heb den Flirt auf, bis er mehr als einen Stein bringt, aber spiel ihn, bevor die Insel voll ist.
   *[race] Der Osten hatte fünf Felder, der Westen vier. Ein einziges Feld kann die Partie entscheiden.
}
lesson-mistake = { $step ->
    [blocking] Gold ist durchgekommen. Besetze ein Feld, über das Gold gehen muss.
    [harbor] Gold hat die Lücke besetzt. Nimm sie selbst: Das verbindet deine Gruppe mit deinem Hafen auf 6.
    [scatter] Gold hat die Lücke besetzt und ist jetzt mit dem Hafen verbunden. Sei zuerst dort.
    [boat] Gold hat den letzten freien Hafen besetzt. Dein Boot kann nirgends mehr hin.
    [match] Sieh dir an, wie Golds Steine mit dem Hafen auf 10 verbunden sind. Ein Flirt schneidet zwei davon ab.
    [race] Das war die kleinere Seite. Zähl die Felder hinter jedem Berg.
    [shore] Gold hat die Mitte besetzt und gewinnt bei bestem Spiel. Lande näher bei Gold, mit dem meisten Land hinter dir.
    [swap] Diese Landung ist nicht ausgeglichen. Ist sie zu gut, tauscht Gold und gewinnt, ist sie zu schlecht, landet Gold besser. Zähl, was auf jeder Seite liegt.
    [gate] Gold hat das Tor zuerst geschlossen und gewinnt bei bestem Spiel. Such das entfernteste Feld, über das Gold muss.
    [tempo] Gold hat 5 besetzt und gewinnt bei bestem Spiel. Welches Tor hätte warten können?
    [boat-timing] Gold hat dich aus dem Westen ausgesperrt und gewinnt bei bestem Spiel. Der Hafen war noch nicht in Gefahr.
    [match-timing] Gold hat die Lücke auf 16 besetzt und gewinnt bei bestem Spiel. Eine Gruppe mit Lücke wird nicht vertrieben.
   *[other] Das ist erlaubt, aber du kommst noch weiter. Die Ringe zeigen alle Felder in deiner Reichweite.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Das sind alle Regeln.* Probier sie in einer Partie aus, in der du Tipps holen und Züge zurücknehmen kannst, oder lern in sechs weiteren kurzen Lektionen, wie man gewinnt.
lesson-course-done = 🎓 *Das war der Kurs.* Tipps und Analysen sprechen von denselben Ideen, und der Computer findet nach und nach deine Stufe.

practice-about = Nur du siehst diese Partie, und sie ist ungewertet. `/game new` mit `computer` spielt im Kanal.
retry-task = *Noch einmal Zug { $number }.* Finde etwas Besseres als { $played }.
retry-right = ✅ Ja, etwas Besseres als { $played } habe ich auch nicht gefunden. Spiel von hier aus weiter, wenn du magst.
retry-wrong = ❌ Es gibt Besseres als { $played }. Versuch einen anderen Zug oder hol dir einen Tipp.
hint = 💡 Versuch es mit *{ $played }*. { $reason }
hint-refused = Tipps gibt es nur in Partien allein gegen den Computer. Mit `/try` kannst du in jeder Partie Züge ausprobieren.

reason-scatters = Das vertreibt gegnerische Steine: { $posts }.
reason-only-move = Einen anderen Zug gibt es nicht.
reason-charms = Das nutzt den Flirt auf { $posts }: ein Feld mehr, und eins weniger für den Gegner.
reason-takes = Das kommt zuerst an: Auch ein Gegner hätte { $posts } besetzen können.
reason-in-the-way = Das holt im Wettlauf auf: Kein Gegner erreicht { $posts } mehr als Erster.
reason-first = Das bringt Vorsprung im Wettlauf: Kein Gegner erreicht { $posts } jetzt in so wenigen Zügen.
reason-breaks-in = Das öffnet einen Weg in abgeriegeltes Land: { $posts }.
reason-bars-boat = Das besetzt den Hafen, in dem ein gegnerisches Boot landen könnte, und schützt so { $posts }.
reason-holds-gate = Das hält ein Tor offen: Der gegnerische Zug { $reply } hätte { $posts } abgeriegelt.
reason-gate = Das schließt das Tor: Kein Gegner kommt mehr zu Fuß auf { $posts }.
reason-harbor = Das verbindet Steine ohne Hafen mit einem: { $posts }.
reason-guards = Das wehrt eine Drohung ab: Der gegnerische Zug { $reply } hätte { $posts } vertrieben.
reason-threatens = Das bedroht eine Gruppe: Im nächsten Zug vertreibt { $next } sonst { $posts }.
reason-marked = die { $count } markierten Felder
reason-fills-in = Kein Gegner kommt mehr an diese freien Felder, also wird eines aufgefüllt.
reason-keeps-card = Das spart die Karte für einen besseren Moment auf.
reason-prepares = Das ist ein stiller Zug, dessen Nutzen sich später zeigt.

puzzle-daily = 🧩 *Tagesrätsel: { $day }*
puzzle-extra = 🧩 *Ein Rätsel für deine Spielstärke*
puzzle-easy = leicht ({ $rating })
puzzle-medium = mittel ({ $rating })
puzzle-hard = schwer ({ $rating })
puzzle-task = { $color } ist am Zug. Nur ein Zug gewinnt: welcher?
puzzle-no-ties = Gleichstand ist kein Sieg, und beide Seiten dürfen ihre übrigen Karten spielen.
puzzle-done-before = Dieses Rätsel kennst du schon, deshalb ändert es deine Wertung nicht mehr.
puzzle-goes-on = ✅ Bis hierher richtig. Halte den Sieg fest.
puzzle-refuted = ❌ *Das verschenkt den Sieg.*
puzzle-ends = Damit ist Schluss: { $scores }
puzzle-would-end = Es könnte mit { $moves } weitergehen und so enden: { $scores }
puzzle-solved = ✅ *Gelöst!* Von hier an ist der Sieg sicher.
puzzle-key = Der Schlüsselzug war *{ $played }*. { $reason }
puzzle-themes = Motive: { $themes }
puzzle-rating = Deine Rätselwertung: { $points } ({ $change })
puzzle-gone = Dieses Rätsel ist nicht mehr offen. Das heutige findest du mit `/puzzle`.
puzzle-solvers = Beim gestrigen Rätsel erfolgreich: { $who }.
puzzle-first-solver = Zuerst gelöst von { $who }.
puzzle-others = { $count ->
    [one] eine weitere Person
   *[other] { $count } weitere
}
puzzle-streak = 🔥 Serie dieses Servers: { $days ->
    [one] { $days } Tag.
   *[other] { $days } Tage.
} Nur du siehst deine Züge.
puzzle-no-streak = Löse es und starte eine Serie für diesen Server. Nur du siehst deine Züge.
theme-cut = Abschneiden
theme-scatter = Vertreiben
theme-race = Wettlauf
theme-sacrifice = Opfer
