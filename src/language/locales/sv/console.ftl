console-welcome =
    Chartagons konsol. Du skriver åt alla: ett namn, ett kolon och ett kommando. Börja så här:

      ann: /game new computer:auto     på egen hand, eller
      ann: /game new                   med en vän, som sedan skriver
      bob: /game join

    Skriv sedan numret på en plats för att dra åt den som står på tur, eller texten på en [Knapp] för att trycka på den.
    /rules förklarar spelet, /help visar kommandona och quit avslutar. Partierna sparas efter hand.
    #namn byter kanal, #dm går till direktmeddelanden och admin hanterar servern.
console-channel = Du är i #{ $name }.
console-own-direct = Du är i direktmeddelanden, där var och en har sina egna.
console-in = i #{ $name }
console-only-for = bara för { $who }
console-direct = direktmeddelande till { $who }
console-file = Fil: { $path }
console-key = (slätt) [skog] <berg> ~hamn; understruken: inom räckhåll
console-lost = Programmet har stannat. Dina partier är sparade: starta det igen och öppna den nya adressen.
console-edited = redigerat
console-send = Skicka
console-field = Skriv / för kommandona
console-add-person = Lägg till person
console-speaker = Vem som talar
console-directs = Direktmeddelanden
console-guest = Gäst
console-narrow = Terminalen är för smal för brädet.
console-address = Öppna den här adressen i en webbläsare för att se riktiga bräden och knappar:
console-unwritable = Kan inte skriva till { $path }: { $cause }
console-future = om { $span }
console-past = för { $span } sedan

console-no-command = Kommandot /{ $typed } finns inte. /help visar vilka som finns.
console-near-command = Kommandot /{ $typed } finns inte. Prova { $near }.
console-no-option = /{ $command } har inget alternativ ”{ $typed }”. De som finns är { $options }.
console-no-options = /{ $command } har inget alternativ ”{ $typed }”, och inga andra heller.
console-twice = Alternativet { $option } står två gånger.
console-unreadable = Kan inte läsa { $path }: { $cause }.
console-unknown = ”{ $typed }” är varken ett kommando, en knapp eller en plats. Prova till exempel: ann: /help
