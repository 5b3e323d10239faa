label-learn = Lär dig spela
label-play-computer = Spela mot datorn
label-play-friend = Spela mot en vän
label-todays-puzzle = Dagens kluring
label-all-commands = Alla kommandon
label-leagues = Ligor
label-server-settings = Serverinställningar
label-try-again = Försök igen
label-lesson = Lektion: { $title }
label-lesson-again = Repetera en lektion
label-first-game = Spela ett första parti
label-resume-game = Fortsätt mitt parti
label-back-to-game = Tillbaka till partiet
label-hint = Tips
label-island-by-level = En ö som passar nivån
label-course = Lär dig vinna
label-show-me = Visa mig
label-play-again = Spela igen
label-next-level = Nästa nivå: { $level }
label-solve = Lös den
label-show-solution = Visa lösningen
label-another-puzzle = En kluring till
label-boat-to = Båt { $post }
label-match-on = Flört { $post }

learn-offer = Har du inte spelat Chartagon förut? Med åtta korta lektioner lär du dig på fem minuter. Bara du ser dem, och ditt parti väntar.
lesson-heading = *Lektion { $number } av { $count }: { $title }*
lesson-title = { $lesson ->
    [1] Gå i land
    [2] Räckvidd
    [3] Spärra vägen
    [4] Hamnar
    [5] Skingra
    [6] Livbåten
    [7] Flörten
    [9] Var man går i land
    [10] Bytet
    [11] Portar
    [12] Tempo
    [13] När båten ska användas
    [14] När flörten ska spelas
   *[8] Kapplöpningen
}
lesson-task = { $step ->
    [landing] Ön består av *platser* med stigar emellan. Varje tur lägger du en markör på en plats, och den som har flest i slutet vinner. Din första markör går i land i en *hamn*: en plats med ett ankare. Gå i land!
    [plains] Du är 🔵. En ny markör kan läggas upp till *tre* stigar från någon av dina, om den bara passerar lediga *slätter*, de runda platserna. Gå så långt du kan.
    [forest] Genom en *skog*, en fyrkantig plats, når du bara *två* stigar bort. Gå så långt du kan.
    [mountain] Du kan stanna på ett *berg*, en spetsig plats, men aldrig passera det. Gå så många stigar du kan.
    [blocking] Ingen kommer förbi en markör heller. Håll 🟡 Guld borta från östra sidan, så blir hela sidan din.
    [harbor] Markörer som hänger ihop längs stigar bildar en *grupp*. Din grupp på 8 och 9 saknar hamn och har bara en *lucka*: en ledig plats intill. Tar Guld den är gruppen förlorad. Rädda den!
    [scatter] Nu är rollerna ombytta. Gulds grupp på 7 och 8 saknar hamn. Ta dess sista lucka.
    [boat] Du håller på att stängas in. En gång per parti går din *livbåt* från en av dina hamnar till valfri ledig hamn. Ta dig ut!
    [match] En gång per parti kan din *flört* charma en motståndares markör intill en av dina, så att den får din färg. Välj den som kostar Guld mest.
    [shore] Guld har gått i land i öster. Bara en hamn ger dig vinsten: vilken?
    [swap] Du går i land först, och Guld får sedan *byta*: ta din markör och låta dig gå i land på nytt. Var går du i land för att inte förlora?
    [gate] En *port* är en plats som motståndaren måste förbi för att nå landet bakom. Vilken vinner partiet?
    [tempo] Två portar, 5 och 9, och du vill ha båda. Räkna Gulds turer till var och en, och välj.
    [boat-timing] Du har livbåten, och hamnen på 4 är ledig. Vad kommer först?
    [match-timing] Du har flörten, och vill skingra något med den. Vad kommer först?
   *[race] Bergen spärrar av var sin sida av ön. Du kan ta det ena, och Guld får det andra. Räkna innan du väljer.
}
lesson-moral = { $step ->
    [landing] Där har du en plats, och en poäng. Härifrån breder du ut dig över ön.
    [plains] Din första markör ligger kvar, så nu har du två.
    [forest] Skogar sinkar dig, men också dina motståndare.
    [mountain] Vägen runt var längre. Bara platserna du passerar spelar roll, inte den du stannar på.
    [blocking] Guld kommer inte förbi, så östra sidan kan du fylla senare. Muta in mark först och fyll den sist.
    [harbor] En grupp med hamn kan aldrig skingras. Knyt alla dina grupper till en hamn innan ön är full.
    [scatter] En grupp utan hamn och utan lucka *skingras*. Dess platser blir lediga igen.
    [boat] Nu når du östra sidan. Använd båten medan det finns en ledig hamn kvar.
    [match] Du tog länken till Gulds hamn, och allt bortom den skingrades. Se upp: Guld har också en flört.
    [shore] Gå i land mellan motståndaren och det mesta landet. Det som ligger bakom dig kan vänta.
    [swap] Med bästa spel slutar det 5 mot 5, vem som än har den. Öppna jämnt före ett byte. Och när du får välja, byt om landstigningen är för bra.
    [gate] Stäng porten så långt ut du kan. De fem platserna bakom den fyller du i lugn och ro.
    [tempo] Guld var en tur från 5 och är två från 9, så du får båda. Ta först det som motståndaren kan ta först.
    [boat-timing] Guld behöver tre turer till den hamnen, så båten kan vänta. Använd den senast när en motståndare är en tur bort.
    [match-timing] Nu saknar Gulds 8 och 9 lucka, så flörten på 10 skingrar dem. Spara flörten tills den ger mer än en markör, men spela den innan ön är full.
   *[race] I öster fanns fem platser, i väster fyra. En enda plats kan avgöra ett parti.
}
lesson-mistake = { $step ->
    [blocking] Guld slank igenom. Ta en plats som Guld måste passera.
    [harbor] Guld tog luckan. Ta den själv, så knyts gruppen till din hamn på 6.
    [scatter] Guld tog luckan och nådde fram till sin hamn. Se till att hinna före.
    [boat] Guld tog den sista lediga hamnen, så din båt har ingenstans att ta vägen.
    [match] Titta på hur Gulds markörer hänger ihop med hamnen på 10. Charmar du rätt markör skär du av två till.
    [race] Det var den mindre sidan. Räkna platserna bakom varje berg.
    [shore] Guld tog mitten, och vinner med bästa spel. Gå i land närmare Guld, med det mesta landet bakom dig.
    [swap] Den landstigningen är inte jämn. Är den för bra byter Guld och vinner, och är den för dålig går Guld i land bättre. Räkna vad som ligger på var sida.
    [gate] Guld stängde porten först, och vinner med bästa spel. Leta efter den bortersta plats som Guld måste förbi.
    [tempo] Guld tog 5, och vinner med bästa spel. Vilken port hade kunnat vänta?
    [boat-timing] Guld stängde dig ute från väster, och vinner med bästa spel. Hamnen var inte i fara än.
    [match-timing] Guld tog luckan på 16, och vinner med bästa spel. En grupp med en lucka skingras inte.
   *[other] Det är tillåtet, men du kan komma längre. Ringarna visar alla platser du når.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Det var alla regler.* Prova dem i ett parti, där du kan be om tips och ångra ett drag, eller ta sex korta lektioner till om hur man vinner.
lesson-course-done = 🎓 *Det var kursen.* Tips och analyser handlar om samma idéer, och datorn hittar din nivå efter hand.

practice-about = Bara du ser det här partiet, och det är orankat. `/game new` med `computer` spelar i kanalen.
retry-task = *Drag { $number }, en gång till.* Hitta något bättre än { $played }.
retry-right = ✅ Ja, { $played } är lika bra som det bästa jag hittade. Spela vidare härifrån om du vill.
retry-wrong = ❌ Det finns bättre drag än { $played }. Prova ett annat eller be om ett tips.
hint = 💡 Prova *{ $played }*. { $reason }
hint-refused = Tips ges bara i partier mot enbart datorn. Med `/try` kan du prova ett drag i vilket parti som helst.

reason-scatters = Det skingrar motståndarens markörer på { $posts }.
reason-only-move = Det är det enda draget.
reason-charms = Det använder flörten på { $posts }: en plats mer, och en mindre för motståndaren.
reason-takes = Det hinner först: en motståndare hade också kunnat ta { $posts }.
reason-in-the-way = Det tar igen i kapplöpningen: en motståndare var först till { $posts }, men inte nu längre.
reason-first = Det ger ledningen i kapplöpningen: ingen motståndare når nu { $posts } på lika få turer.
reason-breaks-in = Det öppnar en väg till land som var avstängt: { $posts }.
reason-bars-boat = Det tar hamnen där en motståndares livbåt kunde ha lagt till, och skyddar så { $posts }.
reason-holds-gate = Det håller en port öppen: med { $reply } hade en motståndare stängt av { $posts }.
reason-gate = Det stänger porten: ingen motståndare kan längre gå till { $posts }.
reason-harbor = Det ger en hamn åt markörerna på { $posts }, som saknade en.
reason-guards = Det svarar på ett hot: med { $reply } hade en motståndare skingrat { $posts }.
reason-threatens = Det hotar en grupp: nästa tur skulle { $next } skingra { $posts }.
reason-marked = de { $count } markerade platserna
reason-fills-in = Ingen motståndare når de lediga platserna längre, så det är bara att fylla i.
reason-keeps-card = Det sparar kortet till ett bättre tillfälle.
reason-prepares = Det är ett stilla drag, som lönar sig senare.

puzzle-daily = 🧩 *Dagens kluring, { $day }*
puzzle-extra = 🧩 *En kluring på din nivå*
puzzle-easy = lätt ({ $rating })
puzzle-medium = medelsvår ({ $rating })
puzzle-hard = svår ({ $rating })
puzzle-task = { $color } står på tur. Bara ett drag vinner. Vilket?
puzzle-no-ties = Lika poäng räknas inte som vinst, och båda sidor får spela de kort de har kvar.
puzzle-done-before = Den här har du redan gjort, så den påverkar inte din rating igen.
puzzle-goes-on = ✅ Rätt så här långt. Håll i vinsten.
puzzle-refuted = ❌ *Där försvann vinsten.*
puzzle-ends = Då är det slut: { $scores }
puzzle-would-end = Det kan fortsätta med { $moves } och sluta { $scores }
puzzle-solved = ✅ *Löst!* Nu är vinsten säkrad.
puzzle-key = Nyckeldraget var *{ $played }*. { $reason }
puzzle-themes = Teman: { $themes }
puzzle-rating = Din rating i kluringar: { $points } ({ $change })
puzzle-gone = Den kluringen är inte öppen längre. Dagens hittar du med `/puzzle`.
puzzle-solvers = Gårdagens löstes av { $who }.
puzzle-first-solver = Löstes först av { $who }.
puzzle-others = { $count ->
    [one] en till
   *[other] { $count } till
}
puzzle-streak = 🔥 Serverns svit: { $days ->
    [one] { $days } dag.
   *[other] { $days } dagar.
} Bara du ser dina drag.
puzzle-no-streak = Lös den, så startar du serverns svit. Bara du ser dina drag.
theme-cut = avskärning
theme-scatter = skingring
theme-race = kapplöpning
theme-sacrifice = offer
