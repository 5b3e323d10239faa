rules-intro = *Chartagon på en minut.* Den som har flest platser när partiet är slut vinner.
rules-land = *Gå i land* med din första markör i en ledig hamn.
rules-place = Varje tur *lägger* du en markör på en ledig plats som någon av dina markörer når: en stig bort, två om du passerar en ledig skog eller slätt, tre om du passerar två lediga slätter. Ingen kommer förbi ett berg eller en markör.
rules-groups = Markörer som hänger ihop längs stigar bildar en *grupp*. En grupp som saknar både egen hamn och *lucka* (en ledig plats intill) *skingras*: den lämnar ön. Knyt därför varje grupp till en hamn.
rules-cards = En gång per parti, i stället för ett vanligt drag: *livbåten* tar dig till valfri ledig hamn, om du redan har en hamn, och *flörten* charmar en motståndares markör intill en av dina, så att den får din färg.
rules-end = Kan du inte lägga någon markör får du spela ett kort eller passa. Partiet är slut när ön är full eller ingen fortsätter. Är ni två och får lika många poäng vinner den som inte började.
rules-credit = Chartagon är ett spel av Pär Nyström. Den här boten är inofficiell.
rules-alt = Räckvidd: en markör når tre stigar bort förbi två lediga slätter, två stigar bort förbi en ledig skog, och upp på ett berg men aldrig förbi det. Skingra: två guldmarkörer saknar hamn och har en enda ledig grannplats. Blå tar den platsen, och båda guldmarkörerna lämnar ön. Kort: livbåten går från en av dina hamnar till valfri ledig hamn, och flörten ger en markör intill dina din färg.

sheet-reach = Räckvidd
sheet-plains = förbi två lediga slätter
sheet-forest = förbi en ledig skog
sheet-mountain = aldrig förbi ett berg
sheet-scatter = Skingra
sheet-before = Guld saknar hamn och har en enda ledig grannplats.
sheet-after = Blå tar den, och Gulds grupp lämnar ön.
sheet-cards = Två kort, en gång vardera
sheet-boat = från din hamn till valfri ledig
sheet-match = charmar en markör intill din

test-picture = Det här är ett test. Ser du bilden kommer brädet också att synas här.

help-intro = *Chartagon* är en kapplöpning om en ö, för 2 till 4 spelare, ett drag i taget under flera dagar.
help-leagues = I en liga anmäler man sig, och jag lottar rond för rond, med en tråd för varje parti och en mästare till slut.
help-manager = För den som sköter servern: { $settings } styr var och hur det spelas, och { $league } öppnar en säsong.
help-greeting = Tack för inbjudan. Tryck på en knapp för att börja, eller skriv `/game new` i valfri kanal. Resten finns i `/help`.
help-hidden = I kanaler som kräver en roll är partier utan rating, eftersom topplistan skulle visa vilka som spelar där. En serveransvarig kan ändra det.
help-learn = { $learn } lär dig spelet på fem minuter, och { $rules } har allt på en sida.
help-play = { $new } öppnar ett parti här, och { $play } hittar en motståndare åt dig. Sedan sköter du nästan allt med knapparna.
help-games = { $games } leder till dina partier, och i { $settings } väljer du dina tysta timmar.
help-puzzle = { $puzzle } har en ny kluring varje dag.
help-privacy = Det här sparar jag om dig: { $link }
topic-start = Starta ett parti
topic-turn = Gör ditt drag
topic-game = Dela, lämna över eller avsluta ett parti
topic-study = Fundera och se tillbaka
topic-learn = Lär dig
topic-own = Dina partier, tider och rating
topic-league = Spela i en liga
topic-server = Kartor och serverns skötsel

group-game = Starta, gå med i och avsluta partier
group-card = Spela ett möjlighetskort
group-league = Ordna en ligasäsong
group-server = Hantera Chartagon på den här servern

command-new = Öppna ett parti här
command-join = Slå dig ner vid bordet
command-leave = Lämna lobbyn eller tacka nej
command-start = Starta med dem som har gått med
command-add-computer = Ge datorn en stol
command-swap = Ta över den första landstigningen och dess stol
command-resign = Ge upp partiet
command-cancel = Avbryt partiet utan resultat
command-finish = Låt datorn spela klart ett avgjort parti
command-substitute = Lämna över en stol till en annan medlem eller datorn
command-invite = Dela din stol med en lagkamrat
command-rematch = Spela igen, med turordningen flyttad ett steg
command-replay = Se partiet i snabbrepris
command-review = Se vilka drag som avgjorde det senaste partiet
command-export = Hämta partiets protokoll som fil
command-move = Lägg en markör på en plats
command-boat = Livbåt: ta dig till valfri ledig hamn
command-match = Oemotståndlig flört: charma en markör intill en av dina
command-pass = Behåll dina kort när du inte kan lägga någon markör
command-plan = Välj dina nästa drag i hemlighet
command-try = Prova drag åt alla spelare, utan att någon ser
command-history = Bläddra bland dragen
command-undo = Ångra ditt senaste drag
command-games = Visa dina partier
command-away = Pausa dina klockor ett tag
command-settings = Din tidszon, dina tysta timmar och hur du pingas
command-leaderboard = Serverns ratinglista
command-profile = Resultat, rivaler och tidigare partier
command-league-new = Öppna anmälan till en säsong
command-league-join = Anmäl dig
command-league-leave = Hoppa av
command-league-start = Stäng anmälan och sätt igång
command-league-standings = Se tabellen
command-league-remove = Ta bort en spelare
command-league-settle = Avsluta ett parti som har kört fast
command-league-cancel = Avbryt säsongen utan mästare
command-forget = Radera ditt namn och dina inställningar
command-block = Blockera någon, eller se och häv dina blockeringar
command-board = Se brädet
command-rules = Reglerna på en minut
command-learn = Lär dig spelet genom att spela
command-puzzle = Lös dagens kluring, eller fler
command-hint = Få tips om ett bra drag mot datorn
command-help = Det här kan du göra

option-players = Antal spelare (standard: 2)
option-opponent = Håll en stol åt den här medlemmen
option-computer = Ge datorn en stol, på den här nivån
option-pace = Tid per tur, t.ex. 12 timmar, eller av (standard: 2 dagar)
option-timeout = När tiden går ut: datorn drar, de andra väntar eller du ger upp
option-thread = Spela i en egen tråd
option-rated = Om partiet påverkar ratingen (ja för ett standardparti, aldrig med datorn)
option-size = Öns storlek: 20, 32, 48, 70 eller 99 platser
option-seed = Samma slumpfrö ger samma ö
option-cards = Spela med livbåten och flörten (standard: ja)
option-markers = Begränsa antalet markörer per spelare
option-order = Turordning: slumpad, eller i den ordning ni gick med
option-map = Din egen kartfil
option-swap = Får andra spelaren ta över första landstigningen? (ja för två personer i slumpad ordning)
option-ties = Vid lika poäng: delad seger, eller senare i turordningen vinner (standard för två spelare)
option-head-start = Extrapoäng: automatiskt (efter rating), eller t.ex. mig 4, motståndare 4 eller guld 4
option-level = Hur bra den spelar, 1 till 16 (annars auto, som följer dina resultat)
option-heir = Vem som tar över (standard: datorn)
option-seat = Vilken stol (standard: din)
option-team-mate = Vem du vill ha i ditt lag
option-block = Vem du vill blockera (utelämna för att se dina blockeringar)
option-island = Vilken ö
option-post = Platsens nummer
option-keep = Fortsätt passa tills något ändras
option-posts = Det bästa först, t.ex. 12, 7, båt 5 eller om 12 så 13; annars visa eller rensa
option-moves = Drag att börja med, t.ex. 12, 7, båt 5
option-turn = Efter hur många drag (standard: det senaste)
option-fallback = Använd planen bara om din tid går ut
option-absence = Hur länge, t.ex. 3 dagar, eller av
option-timezone = T.ex. Europe/Stockholm, New York eller UTC+2
option-quiet = Timmar då du inte pingas, t.ex. 22:00-8:00, eller av
option-dm = Pinga mig med direktmeddelande
option-confirm = Visa hur brädet blir innan mitt drag gäller
option-forced = Spela åt mig när jag bara har ett tillåtet drag
option-view = Hot, vem som hinner först eller en spelares räckvidd
option-reach = Vems räckvidd (standard: den som står på tur)
option-page = Vilken sida
option-whose = Vems (standard: din)
option-text = I ord, för skärmläsare
option-league-name = Vad säsongen heter
option-league-players = Antal spelare per bord (standard: 2)
option-league-at-once = Partier åt gången för var och en, när alla möter alla (annars 3)
option-league-rated = Om partierna påverkar ratingen (ja för standardpartier)
option-league-swap = Får andra spelaren ta över första landstigningen? (ja vid bord för två)
option-league-remove = Vem som ska tas bort
option-league-stuck = En spelare i partiet som har kört fast
option-league-result = Enligt ställningen på brädet, vinst för den spelaren eller inget resultat
option-lesson = Vilken lektion (standard: din nästa)
option-more = En till, på din nivå
command-play = Hitta en motståndare
command-maps = Se serverns kartor eller spara en ny
command-server-settings = Var och hur det spelas här
command-server-games = Se alla öppna partier och avsluta något av dem
option-seek-players = Antal spelare vid bordet (standard: spelar ingen roll)
option-seek-pace = Tid per tur, t.ex. 1 dag, eller av (standard: vilket lugnt tempo som helst)
option-saved-map = En av serverns kartor
option-map-name = Kartan du vill se, eller namnet du vill spara en karta under
option-map-file = Spara den här kartfilen, eller kartan i det här protokollet
option-map-island = Spara ön från partiet i den här kanalen
option-language = Språk för det som bara du ser
option-server-language = Språk för meddelanden som alla ser
option-server-channel = Tillåt partier i den här kanalen, och bara i kanaler som du har tillåtit
option-server-remove-channel = Ta bort en kanal från listan över tillåtna
option-server-threads = Ge varje parti en tråd
option-server-forum = Ge varje parti ett inlägg i det här forumet
option-server-pace = Standardtid per tur, t.ex. 12 timmar, eller av
option-server-timeout = Vad som normalt händer när tiden går ut
option-server-rated = Om partier mellan människor normalt påverkar ratingen
option-server-tidy = Vad som händer med meddelanden från tidigare turer
option-server-role = Pinga den här rollen när ett parti söker spelare
option-server-puzzle-channel = Lägg upp dagens kluring i den här kanalen
option-server-puzzle-hour = Vid det här klockslaget i din tidszon, t.ex. 9:00
option-server-reset = Återställ det här till standard

choice-name = { $value ->
    [gentle] snäll
    [easy] lätt
    [normal] normal
    [strong] stark
    [tiny] pytteliten
    [small] liten
    [medium] mellanstor
    [large] stor
    [huge] jättestor
    [shared] delad seger
    [later] senare i turordningen
    [random] slumpad
    [joined] som ni gick med
    [computer] datorn drar
    [wait] vänta
    [resign] ge upp
    [board] enligt brädet
    [win] vinst
    [void] inget resultat
    [new] ny
    [same] samma
    [threats] hot
    [race] kapplöpning
    [reach] räckvidd
    [blue] blå
    [gold] guld
    [red] röd
    [green] grön
    [shrink] krymp
    [delete] radera
    [keep] behåll
    [channels] kanaler
    [forum] forum
    [role] roll
    [puzzle] kluring
    [all] allt
    [auto] automatiskt
   *[other] { $value }
}
option-map-code = Spara ön med den här koden, från redigeraren
