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
   *[race] Der Osten hatte fünf Felder, der Westen vier. Ein einziges Feld kann die Partie entscheiden.
}
lesson-mistake = { $step ->
    [blocking] Gold ist durchgekommen. Besetze ein Feld, über das Gold gehen muss.
    [harbor] Gold hat die Lücke besetzt. Nimm sie selbst: Das verbindet deine Gruppe mit deinem Hafen auf 6.
    [scatter] Gold hat die Lücke besetzt und ist jetzt mit dem Hafen verbunden. Sei zuerst dort.
    [boat] Gold hat den letzten freien Hafen besetzt. Dein Boot kann nirgends mehr hin.
    [match] Sieh dir an, wie Golds Steine mit dem Hafen auf 10 verbunden sind. Ein Flirt schneidet zwei davon ab.
    [race] Das war die kleinere Seite. Zähl die Felder hinter jedem Berg.
   *[other] Das ist erlaubt, aber du kommst noch weiter. Die Ringe zeigen alle Felder in deiner Reichweite.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Das ist das ganze Spiel.* Jetzt gewinn eine Partie. Der Computer beginnt auf der niedrigsten Stufe und findet nach und nach deine. Du kannst Tipps holen und Züge zurücknehmen.

practice-about = Nur du siehst diese Partie, und sie ist ungewertet. `/game new` mit `computer` spielt im Kanal.
retry-task = *Noch einmal Zug { $number }.* Finde etwas Besseres als { $played }.
retry-right = ✅ Ja, etwas Besseres als { $played } habe ich auch nicht gefunden. Spiel von hier aus weiter, wenn du magst.
retry-wrong = ❌ Es gibt Besseres als { $played }. Versuch einen anderen Zug oder hol dir einen Tipp.
hint = 💡 Versuch es mit *{ $played }*. { $reason }
hint-refused = Tipps gibt es nur in Partien allein gegen den Computer. Mit `/try` kannst du in jeder Partie Züge ausprobieren.

reason-scatters = Nach { $good } sind die gegnerischen Steine von { $posts } vertrieben. Nach { $other } sind sie es nicht.
reason-only-move = Einen anderen Zug gibt es nicht.
reason-fills-in = Kein Gegner kommt mehr an diese freien Felder, also wird eines aufgefüllt.
reason-reply = { $played } von { $who }
reason-keeps = Nach { $good } gehört dieses Land { $who }.
reason-outrun = Nach { $other } verliert { $who } das Rennen um { $posts }.
reason-shut-out = Nach { $other } ist { $who } von { $posts } ausgesperrt.
reason-scattered = Nach { $other } ist { $who } von { $posts } vertrieben.
reason-keeps-card = Das spart die Karte für einen besseren Moment auf.
reason-prepares = Das bringt nicht sofort etwas, aber die nächsten Züge laufen besser.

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
