thread-name = Chartagon: { $players }
thread-name-league = { $league }, rond { $round }: { $players }
thread-opening = Jag öppnar en tråd för partiet. Länken kommer i kanalen.
thread-link = Partiet med { $players } spelas i { $thread }.

games-none = Du är inte med i något parti. Hitta ett med `/play` eller öppna ett med `/game new`.
games-direct = Direktmeddelanden
games-line = { $game }: { $state }
games-lobby = lobby
games-waiting = väntar på spelare
games-charting = börjar strax
games-asleep = vilar
games-own-turn = *din tur*
games-own-turn-due = *din tur*, deadline { $when }
games-other-turn = { $who } står på tur
games-other-turn-due = { $who } står på tur, deadline { $when }
games-damaged = { $count ->
    [one] Ytterligare ett parti har skadade data.
   *[other] Ytterligare { $count } partier har skadade data.
}

parked-channel-gone = pausat med stoppad klocka, eftersom kanalen har raderats. Använd `/game join` i en annan kanal på samma server för att fortsätta där.
rescue-needs = Fler kan kanske se den här kanalen än partiets egen, så det flyttas bara om alla spelare vill. Det väntar på att { $who } också skriver `/game join` här.
rescue-wish = { $who } vill fortsätta i { $channel }, där fler kanske kan se det. Skriv `/game join` där om du går med på det.
parked-thread-locked = pausat med stoppad klocka, eftersom tråden är låst. Partiet fortsätter när den låses upp, eller med `/game join` i en annan kanal.
parked-no-permission = pausat med stoppad klocka, eftersom jag inte får skriva i kanalen. Partiet fortsätter när jag får det, eller med `/game join` i en annan kanal.
parked-rejected = pausat med stoppad klocka, eftersom Discord nekar mina meddelanden i kanalen. Be en serveransvarig att undanta mig från AutoMod där, eller använd `/game join` i en annan kanal.
parked-server-gone = pausat med stoppad klocka, eftersom jag har tagits bort från servern. Partiet fortsätter om jag bjuds in igen inom 30 dagar.

letter-turn = { $game }: { $state }.
letter-news = Det har hänt något i { $game }.
letter-over = { $game } är slut.
letter-parked = { $game }: { $state }
letter-unparked = { $game } är igång igen.

settings-zone = Tidszon: `{ $zone }`, där klockan är { $time }
settings-quiet = Tysta timmar: { $from } till { $until }
settings-no-quiet = Tysta timmar: inga
settings-direct = Du pingas: med direktmeddelande, eller i kanalen om du har stängt av sådana
settings-channel = Du pingas: i partiets kanal
settings-confirm = Drag: du ser hur brädet blir och bekräftar
settings-no-confirm = Drag: gäller direkt
settings-forced = Tvingade drag: spelas åt dig
settings-no-forced = Tvingade drag: du spelar dem själv
settings-away = Borta, tillbaka { $when }
settings-language = Språk: { $name }
settings-language-auto = Språk: { $name }, enligt inställningen i Discord
settings-how = För en annan tidszon eller andra tider, skriv `/settings` med `timezone` eller `quiet`.

away-how = Ange hur länge, till exempel `/away for:5 dagar`, så står dina klockor stilla i alla dina partier. `/away for:av` avslutar frånvaron i förtid. Du kan vara borta 14 dagar i taget och 60 per år.
away-begun = Du är borta i { $length }. Dina klockor startar igen { $when }, och jag säger till i dina partier. `/away for:av` avslutar frånvaron i förtid.
away-ended = Välkommen tillbaka! Dina klockor går igen.
away-not-live = Partier med mindre än en timme per tur är live och väntar inte.
snoozed = Jag påminner dig igen { $when }. Din deadline ligger fast.

forget-ask = Vill du radera ditt namn, dina inställningar, din rating och dina framsteg på alla servrar? Datorn tar över din stol i pågående partier, och i gamla partier står det ”{ name-forgotten }”. Det går inte att ångra.
forget-done = Klart. Ditt namn, dina inställningar, din rating och dina framsteg är raderade, och försvinner ur säkerhetskopiorna allteftersom de byts ut.
block-none = Du har inte blockerat någon. Ange `member` till `/block` för att göra det.
block-list = Du har blockerat { $who }.
block-effect = Den du blockerar kan inte bjuda in eller pinga dig, paras ihop med dig av `/play` eller gå med i dina lobbyer. Personen får inte veta det. Pågående partier fortsätter.
block-stands = Du har blockerat { $who }. Med `/block` kan du häva det.
block-self = Du kan inte blockera dig själv.
too-many-blocks = Din lista har nått gränsen på { $most }. Häv först en blockering med `/block`.
label-unblock = Avblockera { $who }
forget-partly = Jag kunde inte ta bort dig ur { $count ->
    [one] ett parti eller en liga vars data är skadade.
   *[other] { $count } partier eller ligor vars data är skadade.
} Allt annat är raderat. Be den som driver boten att säkerhetskopiera och återställa, så rensas skadade data bort.

ladder-empty = Ingen här har spelat klart ett ratingparti än. Öppna ett med `/game new`.
ladder-title = *Serverns ratinglista*
profile-lessons = Klara lektioner: { $done } av { $count }
profile-puzzles = Kluringsrating: *{ $rating }* · lösta: { $solved } · dagar i rad: { $streak }
profile-leagues = 🏆 Vunna ligor ({ $count }): { $leagues }
profile-months = 🏆 Vunna månader ({ $count }): { $months }
month-streaks = 🔥 Längsta kluringsviterna, i dagar: { $streaks }
month-no-champion = { $month } är slut, med för få ratingpartier för en mästare.
month-champion = 🏆 *Mästare i { $month }*
month-no-champions = Ingen månad har haft någon mästare här än.
month-champions = *Månadens mästare*
month-rule = Mästare blir den som presterat högst, efter resultat och motstånd. Det krävs { $own } egna ratingpartier med fler vinster än förluster, och { $all } på servern. Månaderna följer UTC.
month-row = { $first } · { $who }: prestation { $rating }, { $points } av { $games }
month-title = *Kampen om { $month }*
ladder-row = `{ $rank }` { $who } { $points } · vunnit { $wins } av { $games }
ladder-damaged = `{ $rank }` { $who }: den sparade ratingen är skadad
ladder-provisional = En rating med ? är preliminär och bygger på färre än { $games } partier.

profile-rated = { $who } har { $points } i rating och är nummer { $rank } här, med { $wins ->
    [one] { $wins } vinst
   *[other] { $wins } vinster
} på { $games ->
    [one] { $games } ratingparti.
   *[other] { $games } ratingpartier.
}
profile-unrated = { $who } har inte spelat klart något ratingparti här.
profile-level = Mot datorn: nivå *{ $number }* av 16. Parti för parti: { $levels }
profile-rivals = *Inbördes möten* i { $count ->
    [one] det senaste partiet
   *[other] de { $count } senaste partierna
}
profile-rival = Mot { $who }: vunnit { $won }, förlorat { $lost }, oavgjort { $tied }
profile-recent = *Senaste partier*
profile-game = { $game }, { $when }
profile-won = Vann mot { $others } på { $island }
profile-tied = Oavgjort mot { $others } på { $island }
profile-lost = Förlorade mot { $others } på { $island }
profile-gave-up = Gav upp mot { $others } på { $island }
profile-graph-title = Rating
profile-graph-unit = parti
profile-graph-alt = Ratingen under { $count ->
    [one] { $count } parti:
   *[other] { $count } partier:
} mellan { $low } och { $high }, och nu { $points }.

review-title = Vinstchanser
review-unit = drag
review-percent = { $number } %
review-heading = { $island }, med datorns ögon.
review-slip = *{ $letter }*, drag { $number }: { $who } valde { $played }, med { $chance } vinstchans. Bättre var { $better }, med { $instead }.
review-missed-win = *{ $letter }*, drag { $number }: { $who } valde { $played } och missade en säker vinst. Bättre var { $better }.
review-missed-tie = *{ $letter }*, drag { $number }: { $who } valde { $played } och missade ett säkert oavgjort resultat. Bättre var { $better }.
review-tag = { $letter }: drag { $number }
review-no-slips = Inget enskilt drag ändrade någons chanser särskilt mycket.
review-moment-of = Ögonblick { $number } av { $count }.
review-moments = Ögonblick som kostade mest: { $count }. *{ label-next }* visar ett i taget, dina först.
review-moral = 🎓 Idén som kostade dig mest: *{ $title }*, i { $count ->
    [one] drag
   *[other] dragen
} { $moves }. Lektionen om den tar en minut.
review-alt = { review-title } i början och efter varje fjärdedel av partiet.
review-course = { $who }: { $chances }.
