rules-intro = *Chartagon in einer Minute.* Wer am Ende die meisten Felder hält, gewinnt.
rules-land = *Lande* mit deinem ersten Stein in einem freien Hafen.
rules-place = *Setze* in jedem Zug einen Stein auf ein freies Feld in Reichweite eines deiner Steine: einen Weg weit, zwei über einen freien Wald oder eine freie Ebene, drei über zwei freie Ebenen. An Bergen und Steinen kommt niemand vorbei.
rules-groups = Deine durch Wege verbundenen Steine bilden eine *Gruppe*. Hat sie keinen eigenen Hafen und keine *Lücke* (ein freies Nachbarfeld), wird sie *vertrieben*: Sie verlässt die Insel. Verbinde also jede Gruppe mit einem Hafen.
rules-cards = Je einmal pro Partie, statt zu setzen: Das *Rettungsboot* bringt dich in einen beliebigen freien Hafen, wenn du schon einen Hafen hältst. Der *Flirt* bezirzt einen gegnerischen Stein neben einem deiner Steine: Er nimmt deine Farbe an.
rules-end = Kannst du nicht setzen, spiel eine Karte oder passe. Die Partie endet, wenn die Insel voll ist oder niemand mehr weiterspielt. Zu zweit gewinnt bei Gleichstand, wer als Zweites zieht.
rules-credit = Chartagon ist ein Spiel von Pär Nyström. Dieser Bot ist inoffiziell.
rules-alt = Reichweite: Ein Stein reicht über zwei freie Ebenen drei Wege weit, über einen freien Wald zwei Wege weit und auf einen Berg, aber nie darüber hinaus. Vertreiben: Zwei goldene Steine haben keinen Hafen und nur ein freies Nachbarfeld. Blau besetzt es, und beide goldenen Steine verlassen die Insel. Karten: Das Rettungsboot fährt von einem deiner Häfen in einen beliebigen freien, und der Flirt gibt einem Stein neben deinem deine Farbe.

sheet-reach = Reichweite
sheet-plains = über zwei freie Ebenen
sheet-forest = über einen freien Wald
sheet-mountain = nie über einen Berg
sheet-scatter = Vertreiben
sheet-before = Gold hat keinen Hafen und nur noch eine Lücke.
sheet-after = Blau besetzt sie, Golds Gruppe verlässt die Insel.
sheet-cards = Zwei Karten, je einmal
sheet-boat = von deinem Hafen in einen freien
sheet-match = färbt einen Nachbarstein um

test-picture = Das ist ein Test. Wenn du das Bild siehst, wird hier auch das Brett angezeigt.

help-intro = *Chartagon* ist ein Wettlauf um eine Insel, für 2 bis 4 Personen, Zug um Zug über mehrere Tage.
help-leagues = In einer Liga meldet man sich an, und ich lose Runde für Runde die Partien aus, jede in ihrem Thread, bis ein Sieger feststeht.
help-manager = Für die Serverleitung: { $settings } legt fest, wo und wie gespielt wird, und { $league } eröffnet eine Saison.
help-greeting = Danke für die Einladung. Drück zum Loslegen einen Knopf, oder tippe `/game new` in einem Kanal. Alles Weitere zeigt `/help`.
help-hidden = In Kanälen, die man nur mit einer Rolle sieht, sind Partien ungewertet, weil die Rangliste zeigen würde, wer dort spielt. Die Serververwaltung kann das ändern.
help-learn = Mit { $learn } lernst du es in fünf Minuten, und { $rules } zeigt alles auf einer Seite.
help-play = { $new } eröffnet hier eine Partie, und { $play } sucht dir einen Gegner. Danach geht fast alles über die Buttons.
help-games = { $games } führt zu deinen Partien, und unter { $settings } findest du deine Ruhezeit.
help-puzzle = Unter { $puzzle } gibt es jeden Tag ein neues Rätsel.
help-privacy = Was ich über dich speichere: { $link }
topic-start = Eine Partie beginnen
topic-turn = Einen Zug machen
topic-game = Eine Partie teilen, abgeben oder beenden
topic-study = Nachdenken und zurückblicken
topic-learn = Lernen
topic-own = Deine Partien, Zeiten und Wertung
topic-league = In einer Liga spielen
topic-server = Inselkarten und Serverleitung

group-game = Partien eröffnen, mitspielen und beenden
group-card = Eine Aktionskarte spielen
group-league = Eine Ligasaison veranstalten
group-server = Chartagon auf diesem Server verwalten

command-new = Hier eine Partie eröffnen
command-join = Platz nehmen
command-leave = Die Lobby verlassen oder absagen
command-start = Mit allen starten, die schon dabei sind
command-add-computer = Dem Computer einen Platz geben
command-swap = Die erste Landung samt Platz übernehmen
command-resign = Die Partie aufgeben
command-cancel = Die Partie ohne Ergebnis abbrechen
command-finish = Eine entschiedene Partie vom Computer ausspielen lassen
command-substitute = Einen Platz an ein anderes Mitglied oder den Computer abgeben
command-invite = Deinen Platz teilen und im Team spielen
command-rematch = Noch einmal spielen, alle rücken einen Platz weiter
command-replay = Die Partie im Zeitraffer ansehen
command-review = Sehen, welche Züge die letzte Partie entschieden haben
command-export = Das Protokoll der Partie als Datei erhalten
command-move = Einen Stein auf ein Feld setzen
command-boat = Rettungsboot: in einen beliebigen freien Hafen fahren
command-match = Unwiderstehlicher Flirt: einen Stein neben deinem bezirzen
command-pass = Deine Karten behalten, wenn du nicht setzen kannst
command-plan = Deine nächsten Züge geheim planen
command-try = Züge für alle Plätze ausprobieren, nur für dich sichtbar
command-history = Durch die Züge blättern
command-undo = Deinen letzten Zug zurücknehmen
command-games = Deine Partien anzeigen
command-away = Deine Uhren eine Weile anhalten
command-settings = Deine Zeitzone, Ruhezeit und Pings
command-leaderboard = Die Rangliste dieses Servers
command-profile = Bilanz, Gegner und frühere Partien
command-league-new = Eine Saison zur Anmeldung öffnen
command-league-join = Dich anmelden
command-league-leave = Dich abmelden
command-league-start = Die Anmeldung schließen und beginnen
command-league-standings = Die Tabelle ansehen
command-league-remove = Jemanden aus der Liga nehmen
command-league-settle = Eine festgefahrene Partie beenden
command-league-cancel = Die Saison ohne Meistertitel abbrechen
command-forget = Deinen Namen und deine Einstellungen löschen
command-block = Jemanden blockieren oder deine Blockierungen ansehen und aufheben
command-board = Das Brett ansehen
command-rules = Die Regeln in einer Minute
command-learn = Das Spiel beim Spielen lernen
command-puzzle = Das Tagesrätsel oder weitere lösen
command-hint = Einen Tipp holen, in Partien gegen den Computer
command-help = Was du alles tun kannst

option-players = Wie viele Plätze (Standard: 2)
option-opponent = Einen Platz für dieses Mitglied freihalten
option-computer = Dem Computer einen Platz geben, auf dieser Stufe
option-pace = Zeit pro Zug, etwa 12 Std, oder aus (Standard: 2 Tage)
option-timeout = Wenn die Zeit abläuft: Der Computer zieht, die anderen warten oder du gibst auf
option-thread = In einem eigenen Thread spielen
option-rated = Ob die Partie gewertet wird (ja bei Standardpartien, nie mit dem Computer)
option-size = Die Insel: 20, 32, 48, 70 oder 99 Felder
option-seed = Derselbe Seed ergibt dieselbe Insel
option-cards = Mit Rettungsboot und Flirt spielen (Standard: ja)
option-markers = Die Zahl der Steine pro Platz begrenzen
option-order = Wer beginnt: zufällig oder in der Reihenfolge des Beitritts
option-map = Deine eigene Inselkarte als Datei
option-swap = Darf Platz 2 die erste Landung übernehmen? (Standard: ja, bei zwei Personen in zufälliger Folge)
option-ties = Gleichstand: Sieg geteilt oder für den späteren Platz (Standard zu zweit: späterer Platz)
option-head-start = Extrapunkte: auto (nach Wertung) oder etwa mir 4, Gegner 4 oder Gold 4
option-level = Spielstärke von 1 bis 16 (ohne Angabe auto: folgt deinen Ergebnissen)
option-heir = Wer übernimmt (Standard: der Computer)
option-seat = Welcher Platz (Standard: deiner)
option-team-mate = Wer in dein Team kommt
option-block = Wen du blockierst (ohne Angabe siehst du deine Blockierungen)
option-island = Welche Insel
option-post = Die Nummer des Feldes
option-keep = Weiter passen, bis sich etwas ändert
option-posts = Das Beste zuerst, etwa 12, 7, Boot 5 oder wenn 12 dann 13; oder zeigen, oder löschen
option-moves = Die ersten Züge, etwa 12, 7, Boot 5
option-turn = Nach wie vielen Zügen (Standard: nach dem letzten)
option-fallback = Nur verwenden, wenn deine Zeit abläuft
option-absence = Wie lange, etwa 3 Tage, oder aus
option-timezone = Etwa Europe/Berlin, New York oder UTC+2
option-quiet = Zeit ohne Pings, etwa 22:00-8:00, oder aus
option-dm = Mich per Direktnachricht anpingen
option-confirm = Mir das neue Brett zeigen, bevor ein Zug gilt
option-forced = Für mich ziehen, wenn ich nur einen erlaubten Zug habe
option-view = Drohungen, wer wo zuerst ist, oder die Reichweite eines Platzes
option-reach = Wessen Reichweite (Standard: wer am Zug ist)
option-page = Welche Seite
option-whose = Wessen Profil (Standard: deins)
option-text = In Worten, für Screenreader
option-league-name = Wie die Saison heißt
option-league-players = Wie viele an einem Tisch (Standard: 2)
option-league-at-once = Partien gleichzeitig pro Person, bei jeder gegen jeden (sonst 3)
option-league-rated = Ob die Partien gewertet werden (ja bei Standardpartien)
option-league-swap = Darf Platz 2 die erste Landung übernehmen? (Standard: ja, an Zweiertischen)
option-league-remove = Wer die Liga verlassen soll
option-league-stuck = Jemand aus der festgefahrenen Partie
option-league-result = Nach dem Stand auf dem Brett, als Sieg für diese Person oder ohne Ergebnis
option-lesson = Welche Lektion (Standard: deine nächste)
option-more = Noch eins, passend zu deiner Stärke
command-play = Einen Gegner finden
command-maps = Die Inselkarten dieses Servers ansehen oder eine speichern
command-server-settings = Wo und wie hier gespielt wird
command-server-games = Alle offenen Partien ansehen und eine beenden
option-seek-players = Wie viele am Tisch (Standard: beliebig)
option-seek-pace = Zeit pro Zug, etwa 1 Tag, oder aus (Standard: jedes gemütliche Tempo)
option-saved-map = Eine Inselkarte dieses Servers
option-map-name = Welche Inselkarte du sehen oder unter welchem Namen du eine speichern willst
option-map-file = Die Inselkarte aus dieser Kartendatei oder diesem Protokoll speichern
option-map-island = Die Insel der Partie in diesem Kanal speichern
option-language = Die Sprache für alles, was nur du liest
option-server-language = Die Sprache öffentlicher Nachrichten
option-server-channel = Partien in diesem Kanal erlauben; gespielt wird dann nur in erlaubten Kanälen
option-server-remove-channel = Einen Kanal von dieser Liste streichen
option-server-threads = Jeder Partie einen Thread geben
option-server-forum = Jeder Partie einen Beitrag in diesem Forum geben
option-server-pace = Die übliche Zeit pro Zug, etwa 12 Std, oder aus
option-server-timeout = Was normalerweise geschieht, wenn die Zeit abläuft
option-server-rated = Ob Partien unter Menschen normalerweise gewertet werden
option-server-tidy = Was aus alten Zugnachrichten wird
option-server-role = Diese Rolle bei offenen Partien anpingen
option-server-puzzle-channel = Das Tagesrätsel in diesem Kanal posten
option-server-puzzle-hour = Zu dieser Uhrzeit in deiner Zeitzone, etwa 9:00
option-server-reset = Diese Einstellung auf den Standard zurücksetzen

choice-name = { $value ->
    [gentle] sanft
    [easy] leicht
    [normal] normal
    [strong] stark
    [tiny] winzig
    [small] klein
    [medium] mittel
    [large] groß
    [huge] riesig
    [shared] geteilt
    [later] späterer Platz
    [random] zufällig
    [joined] nach Beitritt
    [computer] Computer
    [wait] warten
    [resign] aufgeben
    [board] Brett
    [win] Sieg
    [void] ohne Ergebnis
    [new] neue
    [same] dieselbe
    [threats] Drohungen
    [race] Wettlauf
    [reach] Reichweite
    [blue] Blau
    [gold] Gold
    [red] Rot
    [green] Grün
    [shrink] kürzen
    [delete] löschen
    [keep] behalten
    [channels] Kanäle
    [forum] Forum
    [role] Rolle
    [puzzle] Rätsel
    [all] alles
    [auto] automatisch
   *[other] { $value }
}
option-map-code = Die Insel dieses Codes aus dem Editor speichern
