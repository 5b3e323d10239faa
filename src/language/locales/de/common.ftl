### post = Feld
### path = Weg
### marker = Stein
### harbor = Hafen
### plain = Ebene
### forest = Wald
### mountain = Berg
### reach = Reichweite
### group = Gruppe
### gap = Lücke
### scatter = vertreiben
### charm = bezirzen
### life boat = Rettungsboot, kurz Boot
### match = Flirt
### land = landen
### swap = Tausch
### head start = Vorsprung
### seat = Platz
### turn = Zug (am Zug sein)
### move = Zug (ziehen)
### lobby = Lobby
### rating = Wertung
### league = Liga
### bye = spielfrei
### puzzle = Rätsel
### thread = Thread
### game = Partie
### board = Brett
### card = Karte
### map = Inselkarte

language-name = Deutsch
language-in-english = German
list-separator = { ", " }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
and-more = und { $count } mehr
done = Erledigt. Neuigkeiten folgen im Kanal.
done-computer-follows = Das Brett folgt mit der Antwort des Computers.
done-elsewhere = Erledigt. Weiter geht es in { $place }.
names-left-out = Discord hat diese Nachricht abgelehnt, deshalb stehen hier Nummern statt Namen.
files-left-out = Discord nimmt hier gerade keine Dateien von mir an, was auf neuen Servern vorkommt, daher in Worten. `/board text:true` nennt alle Posten und Wege.
picture-without-words = Ein Bild zu dieser Nachricht.

work-queued = Ich kümmere mich darum. Vor dir { $ahead ->
    [one] wartet noch eine Anfrage
   *[other] warten noch { $ahead } Anfragen
}, die Antwort erscheint dann hier.
work-busy = Ich habe gerade zu viel zu tun. Frag bitte in ein paar Minuten noch einmal.
work-interrupted = Ich starte gerade neu und bin nicht fertig geworden. Frag bitte in einer Minute noch einmal.
work-unsent = Das konnte ich nicht senden. Frag bitte noch einmal.

span-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
span-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
span-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
span-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
span-none = 0 Sekunden

name-forgotten = Ex-Spieler
name-unknown = Jemand
name-pair = { $first } & { $second }
name-team = Team { $first }
name-computer = { $number ->
    [1] Computer ({ $level })
   *[other] Computer { $number } ({ $level })
}

level-gentle = sanft
level-easy = leicht
level-normal = normal
level-strong = stark
level-numbered = Stufe { $number }

color-blue = Blau
color-gold = Gold
color-red = Rot
color-green = Grün

terrain-plain = Ebene
terrain-forest = Wald
terrain-mountain = Berg
terrain-harbor = { $terrain } mit Hafen
card-boat = Boot
card-match = Flirt

label-join = Beitreten
label-on = an
label-off = aus
label-role = Rolle
label-puzzle-hour = Uhrzeit des Rätsels
label-puzzle-here = Tagesrätsel hier
label-tidy = Alte Züge
label-threads = Threads
label-games-here = Partien hier
label-allow-here = Partien hier erlauben
label-allow-anywhere = Überall erlauben
label-games-only-here = Partien nur hier
label-language = Sprache
label-forced = Erzwungene Züge spielen
label-confirm-moves = Züge bestätigen
label-direct = Direktnachrichten
label-quiet = Ruhezeit
label-zone = Zeitzone
label-head-start = Vorsprung
label-ties = Gleichstand
label-order = Reihenfolge
label-cards = Karten
label-rated = Gewertet
label-rated-hidden = Verborgen gewertet
label-rate-hidden = Verborgene Kanäle werten
label-timeout = Bei Fristablauf
label-pace = Zeit pro Zug
label-island = Insel
label-players = Plätze
label-settings = Einstellungen
label-leave = Verlassen
label-start = Starten
label-add-computer = Computer dazu
label-gentle = Sanft
label-easy = Leicht
label-normal = Normal
label-strong = Stark
label-choose-level = Eine Stufe von 1 bis 16
label-auto = Meine Stufe
label-review = Analyse
label-move = Ziehen
label-pass = Passen
label-swap = Tauschen
label-rules = Regeln
label-replay = Zeitraffer
label-export = Export
label-confirm = Bestätigen
label-other-move = Anderen Zug wählen
label-choose-post = Feld wählen
label-previous = Zurück
label-next = Weiter
label-in-words = Brett in Worten
label-plan = Plan
label-plan-at-once = Sofort spielen
label-plan-as-fallback = Erst bei Fristende
label-resume-plan = Fortsetzen
label-clear-plan = Plan löschen
label-undo = Rückgängig
label-finish = Ausspielen
label-keep-passing = Passen, bis sich etwas ändert
label-snooze = Später erinnern
label-let-computer = Computer ziehen lassen
label-more-time = Mehr Zeit geben
label-back = Bin zurück
label-accept = Annehmen
label-decline = Ablehnen
label-rematch = Revanche
label-same-island = Revanche auf dieser Insel
label-choose-game = Partie: Analyse, Zeitraffer, Export
label-sign-up = Anmelden
label-withdraw = Abmelden
label-start-season = Saison starten
label-standings = Tabelle
label-cross-table = Kreuztabelle
label-full-table = Ganze Tabelle
label-list = Liste
label-play-on = Weiterspielen
label-agree-cancel = Ja, abbrechen
label-agree-finish = Ja, ausspielen
label-agree-undo = Ja, zurücknehmen
label-place = Stein setzen
label-boat = Rettungsboot
label-match = Flirt
