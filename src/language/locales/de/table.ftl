news-opened = { $who } hat eine Partie Chartagon eröffnet.
news-rematch = { $who } möchte eine Revanche.
news-in-thread = Dieser Thread ist für { $players }.
news-no-thread = Ich konnte keinen Thread erstellen, also wird hier gespielt.
news-unparked = Die Partie geht hier weiter. Solange ich nicht schreiben konnte, stand die Uhr still.
news-set-back = Ich hatte einen Festplattenschaden, und die letzten Züge oder Änderungen hier sind vielleicht verloren. Das ist der letzte Stand, den ich retten konnte. Von hier aus geht es weiter.
news-joined = { $who } ist dabei.
news-moved-up = ⬆ { $who } steigt gegen den Computer auf Stufe { $number } auf.
news-changed = { $who } hat die Einstellungen geändert.
news-accepted = { $who } hat angenommen.
news-computer-joined = Der Computer ({ $level }) nimmt Platz.
news-left = { $who } ist gegangen.
news-declined = { $who } hat abgelehnt.
news-offer-team = { $guest }, möchtest du mit { $seat } im Team spielen?
news-offer-takeover = { $guest }, möchtest du für { $seat } übernehmen?
news-offer-takeover-by = { $guest }, { $by } fragt: Möchtest du für { $seat } übernehmen?
news-offer-rated = Wer einen Platz abgibt, kommt auf den letzten Rang. Wer ihn übernimmt, wird nicht gewertet.
news-teamed = { $who } spielt jetzt im Team mit { $mate }.
news-handed-over = Wechsel: { $heir } kommt, { $former } geht.
news-handed-over-by = Wechsel auf Wunsch von { $by }: { $heir } kommt, { $former } geht.
news-the-computer = der Computer
news-started = Die Partie beginnt auf { $island }.
news-planned = Wie geplant: { $story }
news-forced = Einziger möglicher Zug: { $story }
news-goes-on-below = Die Partie geht unten weiter.
news-out-of-time = Zeit abgelaufen: { $story }
news-stood-in = Der Computer springt ein: { $story }
news-filled-in = Am Endstand war nichts mehr zu ändern, also habe ich den Rest aufgefüllt: { $gains }.
news-finishing = Alle sind einverstanden: Der Computer spielt die Partie aus.
news-finished = Insgesamt, seit der Computer übernommen hat: { $gains }.
news-undone = { $who } nimmt den eigenen Zug ({ $played }) zurück{ $later ->
    [0] {"."}
    [one] , dazu { $later } Zug danach.
   *[other] , dazu { $later } Züge danach.
}
news-swap-undone = { $who } nimmt den Tausch zurück{ $later ->
    [0] {"."}
    [one] , dazu { $later } Zug danach.
   *[other] , dazu { $later } Züge danach.
}
news-opposed = { $who } möchte lieber weiterspielen.
news-reminder = ⏰ Die Zeit wird knapp.
news-for-you = { $who }, in dieser Partie gibt es Neuigkeiten für dich.
news-more-time = { $who } hat mehr Zeit gegeben.
news-kept-seat = { $who } hat drei Züge versäumt, deshalb behält der Computer den Platz. *{ label-back }* holt ihn zurück.
news-expiring = { $players }, diese Partie steht seit Wochen still. Wenn nichts geschieht, schließe ich sie { $when }.
news-away = { $who } ist abwesend und { $when } zurück. So lange steht die Uhr.
news-back = { $who } ist zurück.
news-lobby-expired = Diese Lobby hat drei Tage gewartet, deshalb habe ich sie geschlossen. `/game new` eröffnet eine neue.
news-game-expired = Diese Partie stand 30 Tage still, deshalb habe ich sie geschlossen. `/game new` eröffnet eine neue.
news-adjourned = { $who } hat diese Ligapartie beendet. `/league standings` zeigt, wie sie zählt.
news-the-organiser = Die Ligaleitung
news-cancelled = Die Partie wurde abgebrochen. `/game new` eröffnet eine neue.
news-cancelled-by = { $who } hat die Partie abgebrochen. `/game new` eröffnet eine neue.
news-ratings-unreadable = Eine gespeicherte Wertung ist beschädigt, deshalb hat diese Partie keine Wertungen geändert. Wer den Bot betreibt, kann sie aus einem Backup wiederherstellen.
news-not-shown = { $count ->
    [one] { $count } früheres Ereignis ausgeblendet
   *[other] { $count } frühere Ereignisse ausgeblendet
}

vote-cancel = { $who } möchte die Partie abbrechen.
vote-cancel-agreed = { $who } stimmt dem Abbruch zu.
vote-finish = { $who } möchte die Partie vom Computer ausspielen lassen.
vote-finish-agreed = { $who } ist einverstanden, dass der Computer die Partie ausspielt.
vote-undo = { $who } möchte { $count ->
    [one] den letzten Zug
   *[other] die letzten { $count } Züge
} zurücknehmen.
vote-undo-agreed = { $who } ist einverstanden, { $count ->
    [one] den letzten Zug
   *[other] die letzten { $count } Züge
} zurückzunehmen.
vote-needs = Dafür fehlt noch ein Ja von { $who }.

standing-thinking = Der Computer denkt nach.
standing-turn = { $who }, du bist am Zug.
standing-later-away = Die Frist ist verlängert, denn { $who } ist abwesend.
standing-later-quiet = Die Frist ist verlängert, denn kein Zug läuft in der eigenen Ruhezeit ab.
standing-land = Land (besetzte oder zuerst erreichte Felder): { $counts }
standing-turn-due = { $who }, du bist am Zug. Die Frist endet { $when }.
standing-swap-opens = Wähle einen ausgeglichenen Start: Ist er zu gut, kann { $rival } tauschen und deinen Stein samt Platz übernehmen.
standing-swap-chooses = Oder drück *{ label-swap }*, wenn du lieber den Stein auf { $post } hättest: Du übernimmst ihn samt Platz, und { $rival } landet neu.
ties-go-to = Bei Gleichstand gewinnt { $who }.
ties-go-later = Bei Gleichstand gewinnt der spätere Platz.
score-with-head-start = { $score } ({ $posts } + { $points } Vorsprung)
standing-can-finish = Kein Feld ist mehr umkämpft. Wenn alle „{ label-finish }“ drücken, spielt der Computer den Rest.
standing-last-match = ⚠ Das kann für { $who } die letzte Gelegenheit für den Flirt sein.
standing-last-boat = ⚠ Das kann für { $who } die letzte Gelegenheit für das Rettungsboot sein.
standing-finish-alone = Kein Feld ist mehr umkämpft. Mit *{ label-finish }* spielt der Computer den Rest.
standing-last-gap = ⚠ { $who } hat { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
} ohne Hafen. Die letzte Lücke ist { $gap }.
standing-overdue = Die Zeit für { $late } ist abgelaufen. { $others }, soll der Computer diesen Zug spielen, oder soll es mehr Zeit geben?
standing-overdue-alone = Die Zeit für { $late } ist abgelaufen. Die Partie wartet.
standing-asleep = Anscheinend ist niemand da, also schläft die Partie. Ein Zug von { $mover } weckt sie, *{ label-back }* ebenso.
standing-closes = Wenn nichts geschieht, schließe ich sie { $when }.
standing-cancelled = Sie bleibt ohne Ergebnis.

result-winners = 🏆 Die Partie ist aus: { $who } { $count ->
    [one] gewinnt!
   *[other] teilen sich den Sieg!
}
result-nobody = Die Partie ist aus, und niemand gewinnt: Alle Plätze wurden aufgegeben.
result-place = Rang { $rank }
result-posts = { $who }: { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}
result-head-start = { $posts } + { $points } Vorsprung = { $score }
result-tie-broken = Gleichstand, also gewinnt der spätere Platz.
result-resigned = { $posts }, aufgegeben
result-timed-out = { $posts }, Zeit überschritten
result-ratings = Wertungen: { $changes }
result-more-ratings = mehr unter `/leaderboard`
result-forfeit = Nicht zu Ende gespielt und daher auf dem letzten Rang: { $who }.

lobby-closed = Diese Lobby ist geschlossen. `/game new` eröffnet eine neue.
lobby-own-island = { $name }, { $count } Felder
lobby-tiny = Eine winzige Insel mit { $count } Feldern
lobby-small = Eine kleine Insel mit { $count } Feldern
lobby-medium = Eine mittelgroße Insel mit { $count } Feldern
lobby-large = Eine große Insel mit { $count } Feldern
lobby-huge = Eine riesige Insel mit { $count } Feldern
lobby-rated = gewertet
lobby-unrated = ungewertet
lobby-unrated-computer = ungewertet, da der Computer mitspielt
lobby-unrated-known = ungewertet, da die Insel bekannt ist
lobby-unrated-hidden = ungewertet, da Wertungen öffentlich sind und dieser Kanal nicht
lobby-no-pace = ohne Zeitlimit
lobby-live = Live-Partie: Ruhezeit und `/away` halten die Uhr nicht an
lobby-pace-computer = { $pace } pro Zug, dann springt der Computer ein
lobby-pace-wait = { $pace } pro Zug, dann entscheiden die anderen
lobby-pace-resign = { $pace } pro Zug, dann gibst du automatisch auf
lobby-misses = (drei Versäumnisse in Folge können den Platz kosten)
lobby-silence = (eine Woche ohne Zug kann den Platz kosten)
lobby-no-cards = ohne Karten
lobby-markers = { $count ->
    [one] je { $count } Stein
   *[other] je { $count } Steine
}
lobby-swap = mit Tausch
lobby-ties-second = bei Gleichstand gewinnt, wer als Zweites zieht
lobby-ties-later = bei Gleichstand gewinnt der spätere Platz
lobby-ties-shared = bei Gleichstand wird der Sieg geteilt
lobby-head-start-auto = Vorsprung nach Wertung
lobby-head-start = { $who } erhält { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} Vorsprung
lobby-head-start-against = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} Vorsprung gegen { $who }
lobby-seats = { $taken } von { $seats } Plätzen: { $who }
lobby-changed = Geändert: { $changes }
lobby-rematch = Es geht los, sobald { $who } { $count ->
    [one] annimmt.
   *[other] annehmen.
}
lobby-invited = { $who }, du bist eingeladen: Mit *{ label-join }* sagst du zu, mit *{ label-leave }* ab.
lobby-open = Drück *{ label-join }*, um mitzuspielen. Ist der Tisch voll, geht es von selbst los.
lobby-players = Es spielen: { $who }
lobby-charting = Die Insel wird noch kartiert. Das Brett folgt gleich.

story-charmed = { $who } spielt den Flirt und bezirzt den Stein von { $victim } auf { $post }.
story-boat = { $who } fährt mit dem Rettungsboot nach { $post }.
story-landed = { $who } landet auf { $post }.
story-placed = { $who } setzt einen Stein auf { $post }.
story-swapped = { $who } tauscht und spielt jetzt { color-blue } mit dem Stein auf { $post }. { $rival } spielt { color-gold }.
story-passed = { $who } passt.
story-resigned = { $who } gibt auf.
story-scattered = { $count ->
    [one] Der Stein von { $who } auf { $posts } wird vertrieben!
   *[other] Die Steine von { $who } auf { $posts } werden vertrieben!
}
story-skipped = { $who } kann nicht ziehen und setzt aus.

noun-boat = Rettungsboot nach { $post }
noun-match = Flirt auf { $post }
noun-pass = Passen
notation-boat = Boot { $post }
notation-match = Flirt { $post }
notation-pass = passen

options-none = Kein Feld in Reichweite: Spiel eine Karte oder passe.
options-land = Lande in einem Hafen: { $posts }.
options-reach = In Reichweite: { $posts }.

choice-scatters = vertreibt { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
choice-loses = ⚠ kostet { $count } deiner Steine

pick-land = In welchem Hafen landest du?
pick-place = Wohin setzt du deinen Stein?
pick-no-place = Du kannst keinen Stein setzen. Spiel eine Karte oder passe und behalte sie.
pick-boat = In welchen Hafen fährt das Rettungsboot?
pick-no-boat = Das Rettungsboot braucht einen deiner Häfen als Start und einen freien als Ziel.
pick-match = Welchen Stein bezirzt du?
pick-no-match = Für den Flirt muss ein gegnerischer Stein neben einem deiner Steine liegen.
page-of = Seite { $page } von { $pages }.
panel-lobby = Jede Änderung gilt sofort, und wer schon mitspielt, wird erneut gefragt. Ein Vorsprung richtet sich hier nach der Wertung.
panel-choose = *{ $name }*, derzeit: { $value }. Wähle etwas anderes.

ask-level = Wie gut soll der Computer spielen?
auto-about = *{ label-auto }* folgt deinen Ergebnissen, sodass du etwa jede zweite Partie gewinnst. Derzeit ist das Stufe { $number } von 16.
ask-resign = Aufgeben? Du kannst dann nicht mehr gewinnen, und deine Steine bleiben auf der Insel.
ask-boat = Mit dem Rettungsboot nach { $post } fahren? Du hast es nur einmal.
ask-match = Den Flirt auf { $post } spielen? Du hast ihn nur einmal.
ask-move = { $played } spielen?
ask-own-scatter = *Das vertreibt deine eigene Gruppe auf { $posts }*: Sie hätte keinen Hafen und keine Lücke.
ask-cancel = Die Partie von { $players } für alle abbrechen? Sie endet ohne Ergebnis und ändert keine Wertung. Der Kanal erfährt, dass du es warst.
ask-give-own = Deinen Platz für den Rest der Partie an den Computer abgeben?
ask-give-other = Den Platz von { $who } für den Rest der Partie an den Computer abgeben? Der Kanal erfährt, dass du es warst.
ask-offer-own = Soll ich { $heir } deinen Platz anbieten?
ask-offer-other = Soll ich { $heir } den Platz von { $who } anbieten?
ask-leave-team = Dein Team verlassen? Die anderen kamen zu spät dazu, um gewertet zu werden, deshalb gilt der Platz dann als abgegeben.
stakes-nothing = Das ändert keine Wertung.
stakes-voided = Nach jetzigem Stand würde die Partie dann nicht gewertet.
stakes-later = Sobald alle gezogen haben, gilt: Wer seinen Platz abgibt, kommt in der Wertung auf den letzten Rang.
stakes-last = Für die Wertung zählt dann der letzte Rang, egal wer weiterspielt. Änderung in Punkten: etwa { $points }.

board-summary = { $island } nach { $count ->
    [one] { $count } Zug.
   *[other] { $count } Zügen.
} Stand: { $scores }.
board-to-move = { $who } ist am Zug.
board-won = Die Partie ist aus, der Sieg geht an { $who }.
board-holds = { $who } hält { $posts }.
board-holds-resigned = { $who } hält { $posts } und hat aufgegeben.
board-holds-left = { $who } hält { $posts } und hat noch { $left }.
board-nothing = nichts
board-the-boat = das Boot
board-the-match = den Flirt
board-markers = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
board-exposed = Die Gruppe von { $who } auf { $group } hat keinen Hafen; { $count ->
    [one] ihre letzte Lücke ist { $gaps }.
   *[other] ihre Lücken sind { $gaps }.
}
board-at-risk = Ein Flirt könnte { $posts } abschneiden und vertreiben.
board-boat-targets = Das Boot kann { $posts } anlaufen.
board-match-targets = Der Flirt kann auf { $posts } gespielt werden.
board-post-empty = { $post }, { $ground }, frei.
board-post-held = { $post }, { $ground }, besetzt von { $who }.
board-paths = Führt zu { $posts }.
board-no-paths = Keine Wege.
board-seed = Der Seed der Insel ist `{ $seed }`.
board-marked = Markiert: { $posts }.
board-time-lapse = { $island }, in { $count ->
    [one] { $count } Zug.
   *[other] { $count } Zügen.
}
board-exported = Hier ist das Protokoll. `chartagon replay` kann es anzeigen.
