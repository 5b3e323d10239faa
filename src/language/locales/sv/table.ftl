news-opened = { $who } har öppnat ett parti Chartagon.
news-rematch = { $who } vill ha revansch.
news-in-thread = Den här tråden är till för { $players }.
news-no-thread = Jag kunde inte öppna en tråd, så partiet spelas här.
news-unparked = Partiet fortsätter här. Klockan stod stilla medan jag inte kunde skriva.
news-set-back = Min disk skadades, och de senaste dragen eller ändringarna här kan ha gått förlorade. Det här är det senaste läget jag kunde rädda, och partiet fortsätter härifrån.
news-joined = { $who } gick med.
news-moved-up = ⬆ { $who } går upp till nivå { $number } mot datorn.
news-changed = { $who } ändrade inställningarna.
news-accepted = { $who } tackade ja.
news-computer-joined = Datorn ({ $level }) slår sig ner vid bordet.
news-left = { $who } lämnade bordet.
news-declined = { $who } tackade nej.
news-offer-team = { $guest }, vill du spela i lag med { $seat }?
news-offer-takeover = { $guest }, vill du ta över efter { $seat }?
news-offer-takeover-by = { $guest }, { $by } undrar: vill du ta över efter { $seat }?
news-offer-rated = Den som lämnar sin stol räknas som sist, och för den som tar över påverkas inte ratingen.
news-teamed = { $who } spelar nu i lag med { $mate }.
news-handed-over = Nu tar { $heir } över efter { $former }.
news-handed-over-by = Nu tar { $heir } över efter { $former }, på begäran av { $by }.
news-the-computer = datorn
news-started = Partiet börjar på { $island }.
news-planned = Enligt plan: { $story }
news-forced = Enda möjliga draget: { $story }
news-goes-on-below = Partiet fortsätter nedan.
news-out-of-time = Tiden gick ut: { $story }
news-stood-in = Datorn hoppade in: { $story }
news-filled-in = Inget val kunde längre ändra slutställningen, så jag fyllde i resten: { $gains }.
news-finishing = Alla är överens: datorn spelar klart partiet.
news-finished = Totalt, sedan datorn tog över: { $gains }.
news-undone = { $who } ångrade sitt drag ({ $played }){ $later ->
    [0] {"."}
    [one] , och draget efter det togs också tillbaka.
   *[other] , och de { $later } dragen efter det togs också tillbaka.
}
news-swap-undone = { $who } ångrade bytet{ $later ->
    [0] {"."}
    [one] , och draget efter det togs också tillbaka.
   *[other] , och de { $later } dragen efter det togs också tillbaka.
}
news-opposed = { $who } vill hellre spela vidare.
news-reminder = ⏰ Tiden börjar rinna ut.
news-for-you = { $who }, det har hänt något i partiet som rör dig.
news-more-time = { $who } gav mer tid.
news-kept-seat = { $who } har missat tre turer, så datorn behåller stolen. Ta tillbaka den med *{ label-back }*.
news-expiring = { $players }, partiet har stått stilla i flera veckor. Om inget händer stänger jag det { $when }.
news-away = { $who } är borta och kommer tillbaka { $when }. Spelarens klocka står stilla så länge.
news-back = { $who } är tillbaka.
news-lobby-expired = Lobbyn hade väntat i tre dagar, så jag stängde den. `/game new` öppnar en ny.
news-game-expired = Partiet hade stått stilla i 30 dagar, så jag stängde det. `/game new` öppnar ett nytt.
news-adjourned = { $who } har avslutat det här ligapartiet. `/league standings` visar hur det räknas.
news-the-organiser = Arrangören
news-cancelled = Partiet är avbrutet. `/game new` öppnar ett nytt.
news-cancelled-by = { $who } har avbrutit partiet. `/game new` öppnar ett nytt.
news-ratings-unreadable = En spelares sparade rating är skadad, så partiet påverkade ingens rating. Den som driver boten kan återställa den från en säkerhetskopia.
news-not-shown = { $count ->
    [one] { $count } tidigare händelse visas inte
   *[other] { $count } tidigare händelser visas inte
}

vote-cancel = { $who } vill avbryta partiet.
vote-cancel-agreed = { $who } går med på att avbryta partiet.
vote-finish = { $who } vill låta datorn spela klart partiet.
vote-finish-agreed = { $who } går med på att låta datorn spela klart partiet.
vote-undo = { $who } vill ta tillbaka { $count ->
    [one] det senaste draget.
   *[other] de { $count } senaste dragen.
}
vote-undo-agreed = { $who } går med på att ta tillbaka { $count ->
    [one] det senaste draget.
   *[other] de { $count } senaste dragen.
}
vote-needs = Det kräver ett ja från { $who }.

standing-thinking = Datorn tänker.
standing-turn = { $who }, din tur.
standing-later-away = Tiden är förlängd, eftersom { $who } är bortrest.
standing-later-quiet = Tiden är förlängd, eftersom ingen tur går ut under spelarens tysta timmar.
standing-land = Land (platser man har eller hinner först till): { $counts }
standing-turn-due = { $who }, din tur. Tiden går ut { $when }.
standing-swap-opens = Välj en lagom bra start: ser den för bra ut kan { $rival } byta, och ta över din markör och din stol.
standing-swap-chooses = Eller tryck på *{ label-swap }* om du hellre vill ha markören på { $post }: du tar över den och dess stol, och { $rival } går i land på nytt.
ties-go-to = Vid lika poäng vinner { $who }.
ties-go-later = Vid lika poäng vinner den som är senare i turordningen.
score-with-head-start = { $score } ({ $posts } + { $points } i försprång)
standing-can-finish = Det finns inga platser kvar att kämpa om. Om alla trycker på { label-finish } spelar datorn resten.
standing-last-match = ⚠ Det här kan vara sista chansen för { $who } att spela flörten.
standing-last-boat = ⚠ Det här kan vara sista chansen för { $who } att använda livbåten.
standing-finish-alone = Det finns inga platser kvar att kämpa om. Med *{ label-finish }* spelar datorn resten.
standing-last-gap = ⚠ { $who } har { $count ->
    [one] { $count } markör
   *[other] { $count } markörer
} utan hamn och med bara en lucka kvar, på { $gap }.
standing-overdue = Tiden gick ut för { $late }. { $others }: låt datorn spela den här turen, eller ge mer tid.
standing-overdue-alone = Tiden gick ut för { $late }. Partiet väntar.
standing-asleep = Ingen verkar vara här, så partiet vilar. Det vaknar när { $mover } gör ett drag eller någon trycker på *{ label-back }*.
standing-closes = Om inget händer stänger jag det { $when }.
standing-cancelled = Det får inget resultat.

result-winners = 🏆 Partiet är slut: { $who } { $count ->
    [one] vinner!
   *[other] delar segern!
}
result-nobody = Partiet är slut, och ingen vinner: alla har gett upp.
result-place = { $rank ->
    [1] 1:a
    [2] 2:a
    [3] 3:e
   *[other] 4:e
}
result-posts = { $who }: { $count ->
    [one] { $count } plats
   *[other] { $count } platser
}
result-head-start = { $posts } + { $points } i försprång = { $score }
result-tie-broken = Poängen är lika, och då vinner den som är senare i turordningen.
result-resigned = { $posts }, gav upp
result-timed-out = { $posts }, tiden tog slut
result-ratings = Rating: { $changes }
result-more-ratings = fler i `/leaderboard`
result-forfeit = { $who } fullföljde inte partiet och räknas därför som sist.

lobby-closed = Lobbyn är stängd. `/game new` öppnar en ny.
lobby-own-island = { $name }, { $count } platser
lobby-tiny = En pytteliten ö med { $count } platser
lobby-small = En liten ö med { $count } platser
lobby-medium = En mellanstor ö med { $count } platser
lobby-large = En stor ö med { $count } platser
lobby-huge = En jättestor ö med { $count } platser
lobby-rated = med rating
lobby-unrated = utan rating
lobby-unrated-computer = utan rating, eftersom datorn spelar
lobby-unrated-known = utan rating, eftersom ön är känd
lobby-unrated-hidden = utan rating, eftersom rating är offentlig men inte den här kanalen
lobby-no-pace = ingen tidsgräns
lobby-live = liveparti: tysta timmar och `/away` stoppar inte klockan
lobby-pace-computer = { $pace } per tur, sedan hoppar datorn in
lobby-pace-wait = { $pace } per tur, sedan bestämmer de andra
lobby-pace-resign = { $pace } per tur, sedan ger du upp
lobby-misses = (tre missar i rad kan kosta stolen)
lobby-silence = (en vecka utan drag kan kosta stolen)
lobby-no-cards = utan kort
lobby-markers = { $count ->
    [one] { $count } markör var
   *[other] { $count } markörer var
}
lobby-swap = med byte
lobby-ties-second = tvåan i turordningen vinner vid lika poäng
lobby-ties-later = senare i turordningen vinner vid lika poäng
lobby-ties-shared = delad seger vid lika poäng
lobby-head-start-auto = försprång efter rating
lobby-head-start = { $points } poängs försprång för { $who }
lobby-head-start-against = { $points } poängs försprång mot { $who }
lobby-seats = { $taken } av { $seats } vid bordet: { $who }
lobby-changed = Ändrat: { $changes }
lobby-rematch = Partiet börjar när { $who } { $count ->
    [one] har tackat ja.
   *[other] har tackat ja.
}
lobby-invited = { $who }, du har fått en inbjudan: tacka ja med *{ label-join }* eller nej med *{ label-leave }*.
lobby-open = Tryck på *{ label-join }* för att spela. När bordet är fullt börjar partiet av sig självt.
lobby-players = Spelare: { $who }
lobby-charting = Ön kartläggs. Brädet kommer strax.

story-charmed = { $who } spelade flörten och charmade markören på { $post }, som tillhörde { $victim }.
story-boat = { $who } tog livbåten till { $post }.
story-landed = { $who } gick i land på { $post }.
story-placed = { $who } lade en markör på { $post }.
story-swapped = { $who } bytte och spelar nu { color-blue }, med markören på { $post }. { $rival } spelar { color-gold }.
story-passed = { $who } passade.
story-resigned = { $who } gav upp.
story-scattered = { $who } fick { $count ->
    [one] sin markör på { $posts } skingrad!
   *[other] sina markörer på { $posts } skingrade!
}
story-skipped = { $who } hade inget drag och fick stå över.

noun-boat = livbåten till { $post }
noun-match = flörten på { $post }
noun-pass = att passa
notation-boat = båt { $post }
notation-match = flört { $post }
notation-pass = passa

options-none = Ingen plats är inom räckhåll: spela ett kort eller passa.
options-land = Gå i land i en hamn: { $posts }.
options-reach = Inom räckhåll: { $posts }.

choice-scatters = skingrar { $count ->
    [one] { $count } markör
   *[other] { $count } markörer
}
choice-loses = ⚠ du förlorar { $count } av dina

pick-land = I vilken hamn går du i land?
pick-place = Var lägger du din markör?
pick-no-place = Du kan inte lägga någon markör. Spela ett kort, eller passa och behåll det.
pick-boat = Till vilken hamn ska livbåten gå?
pick-no-boat = Livbåten behöver en av dina hamnar att lägga ut från och en ledig att gå till.
pick-match = Vilken markör vill du charma?
pick-no-match = Flörten kräver en motståndarmarkör intill en av dina.
page-of = Sida { $page } av { $pages }.
panel-lobby = En ändring gäller direkt, och den som redan är med tillfrågas igen. Försprång går här efter rating.
panel-choose = *{ $name }*, just nu: { $value }. Välj något annat.

ask-level = Hur bra ska datorn spela?
auto-about = *{ label-auto }* följer dina resultat, så att du vinner ungefär varannat parti. Just nu är det nivå { $number } av 16.
ask-resign = Vill du ge upp? Då kan du inte längre vinna, och dina markörer ligger kvar på ön.
ask-boat = Vill du ta livbåten till { $post }? Den kan bara användas en gång.
ask-match = Vill du spela flörten på { $post }? Den kan bara användas en gång.
ask-move = Väljer du { $played }?
ask-own-scatter = *Då skingras din egen grupp på { $posts }*: den skulle varken ha hamn eller lucka.
ask-cancel = Vill du avbryta partiet med { $players }, för alla? Det slutar utan resultat och påverkar inte ratingen. Kanalen får veta att det var du.
ask-give-own = Vill du ge din stol till datorn för resten av partiet?
ask-give-other = Ska datorn ta över efter { $who } för resten av partiet? Kanalen får veta att det var du som bestämde det.
ask-offer-own = Vill du erbjuda { $heir } din stol?
ask-offer-other = Vill du erbjuda { $heir } att ta över efter { $who }?
ask-leave-team = Vill du lämna ditt lag? De andra i laget kom med för sent för att få rating, så det räknas som att du lämnar ifrån dig stolen.
stakes-nothing = Det påverkar ingens rating.
stakes-voided = Som det ser ut nu skulle partiet då inte påverka någons rating.
stakes-later = När alla har gjort ett drag räknas den som lämnar sin stol som sist i ratingen.
stakes-last = I ratingen räknas stolen då som sist, vem som än spelar vidare: en ändring på ungefär { $points } poäng.

board-summary = { $island } efter { $count } drag. Ställning: { $scores }.
board-to-move = { $who } står på tur.
board-won = Partiet är slut och vanns av { $who }.
board-holds = { $who } har { $posts }.
board-holds-resigned = { $who } har { $posts } och har gett upp.
board-holds-left = { $who } har { $posts }. Kvar att spela: { $left }.
board-nothing = ingenting
board-the-boat = båten
board-the-match = flörten
board-markers = { $count ->
    [one] { $count } markör
   *[other] { $count } markörer
}
board-exposed = { $who } har en grupp utan hamn på { $group }. { $count ->
    [one] Dess sista lucka är { $gaps }.
   *[other] Dess luckor är { $gaps }.
}
board-at-risk = En enda flört kan skära av och skingra { $posts }.
board-boat-targets = Båten kan gå till { $posts }.
board-match-targets = Flörten kan spelas på { $posts }.
board-post-empty = { $post }, { $ground }, ledig.
board-post-held = { $post }, { $ground }, tillhör { $who }.
board-paths = Till { $posts }.
board-no-paths = Inga stigar.
board-seed = Öns frö är `{ $seed }`.
board-marked = Markerade: { $posts }.
board-time-lapse = { $island }, på { $count } drag.
board-exported = Här är protokollet. `chartagon replay` kan visa det.
