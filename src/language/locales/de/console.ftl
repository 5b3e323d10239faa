console-welcome =
    Chartagon-Konsole. Du tippst für alle: Name, Doppelpunkt, Befehl. So geht es los:

      ann: /game new computer:auto     allein, oder
      ann: /game new                   zu zweit, dann folgt
      bob: /game join

    Tippe dann eine Feldnummer, um den nächsten Zug zu machen, oder den Text auf einem [Button], um ihn zu drücken.
    /rules erklärt das Spiel, /help zeigt die Befehle, quit beendet. Partien werden laufend gespeichert.
    #name wechselt den Kanal, #dm führt zu den Direktnachrichten, und admin verwaltet den Server.
console-channel = Du bist in #{ $name }.
console-own-direct = Du bist in den Direktnachrichten. Jede Person hat ihre eigenen.
console-in = in #{ $name }
console-only-for = nur für { $who }
console-direct = Direktnachricht an { $who }
console-file = Datei: { $path }
console-key = (Ebene) [Wald] <Berg> ~Hafen; unterstrichen: erreichbar
console-lost = Das Programm wurde beendet. Deine Partien sind gespeichert: Starte es neu und öffne die neue Adresse.
console-edited = bearbeitet
console-send = Senden
console-field = Tippe / für die Befehle
console-add-person = Person hinzufügen
console-speaker = Wer spricht
console-directs = Direktnachrichten
console-guest = Gast
console-narrow = Dieses Terminal ist zu schmal für das Brett.
console-address = Die echten Bretter und Knöpfe siehst du unter dieser Adresse im Browser:
console-unwritable = { $path } lässt sich nicht schreiben: { $cause }
console-future = { $span } später
console-past = { $span } her

console-no-command = Den Befehl /{ $typed } gibt es nicht. /help zeigt alle.
console-near-command = Den Befehl /{ $typed } gibt es nicht. Versuch es mit { $near }.
console-no-option = /{ $command } hat keine Option „{ $typed }“. Zur Wahl: { $options }.
console-no-options = /{ $command } hat keine Option „{ $typed }“ und auch sonst keine.
console-twice = Die Option { $option } ist doppelt angegeben.
console-unreadable = { $path } lässt sich nicht lesen: { $cause }.
console-unknown = „{ $typed }“ ist weder Befehl noch Button noch Feld. Versuch zum Beispiel: ann: /help
