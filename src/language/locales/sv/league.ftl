league-unnamed = Chartagonligan
league-opening = Anmälan öppnar i kanalen. Tryck på *{ label-sign-up }* där om du själv ska spela.
league-signed-up = Du är med, som nummer { $number }. Jag pingar dig när ditt första parti börjar.
league-you-left = Du har lämnat ligan.
league-left = { $who } har lämnat ligan.
league-shut-out = { $who } ser inte längre den här kanalen och är ute ur ligan.
league-removed = { $by } har tagit bort { $who } ur ligan.
league-sign-up = Anmälan till { $name } är öppen, för { $fewest } till { $most } deltagare. Hittills: { $count }.
league-terms = { $size } vid varje bord · { $pace } · { $rated }
league-starts = Säsongen börjar när { $organiser } säger till, eller av sig själv { $when }.
league-map = Alla partier spelas på { $island }.
league-entrants = Anmälda: { $who }
league-sign-up-closed = Anmälan till { $name } är stängd.
league-result = Rond { $round }: { $winners } { $count ->
    [one] vinner
   *[other] delar segern
} mot { $losers }.
league-result-tie = Rond { $round }: { $who } spelar oavgjort.
league-timed-out = Tiden tog slut för { $who }.
league-settled = Arrangören avslutade partiet.
league-score = Poäng: { $scores }.
league-result-void = Rond { $round }: partiet med { $who } slutar utan poäng.
league-about-to-begin = { $name } börjar strax.
league-round = { $name }, rond { $number } ({ $system }): { $games }
league-seasons = *Säsonger i den här kanalen: { $count }*
league-which-game = Spelaren har flera partier i ligan. Skriv det här i tråden för det som du menar.
league-at-once = Med upp till 8 spelare väntar ingen på en rond. Partier åt gången för var och en: högst { $most }.
league-under-way = { $name } (alla möter alla): { $games }
league-to-start = Partier som börjar när dessa tar slut: { $count }
league-round-of = { $name }, rond { $number } av { $rounds } ({ $system }): { $games }
league-swiss = schweizersystem
league-round-robin = alla möter alla
league-games = { $count ->
    [one] { $count } parti
   *[other] { $count } partier
} att spela. Du hittar ditt med `/games`.
league-byes = Frirond, värd en halv poäng: { $who }
league-champion = 🏆 { $who } är mästare i { $name }! Poäng: { $points }.
league-no-champion = { $name } är slut. Alla har hoppat av, så ingen blir mästare.
league-cancelled = { $name } har avbrutits. `/league new` öppnar en ny liga.
league-cancelled-by = { $who } har avbrutit { $name }. `/league new` öppnar en ny liga.

league-ask-leave = Vill du hoppa av { $name } för resten av säsongen? Då ger du upp dina pågående partier.
league-ask-remove = Vill du ta bort { $who } ur { $name } för resten av säsongen? Spelarens pågående partier räknas då som uppgivna. Kanalen får veta att det var du.
league-ask-cancel = Vill du avbryta { $name } och de partier som pågår där? Ingen blir mästare, och partierna påverkar inte ratingen.
league-own-goes-on = Ditt eget parti fortsätter och räknas som förut.
league-ask-board = Vill du avsluta partiet med { $players } i rond { $round } och låta ställningen på brädet gälla?
league-ask-win = Vill du avsluta partiet med { $players } i rond { $round } som vinst för { $who }?
league-ask-void = Vill du avsluta partiet med { $players } i rond { $round } utan att någon får poäng?
league-settle-effect = Ratingen påverkas inte, och spelarna får veta att det var du.

standings-untitled = Liga
standings-points = poäng
standings-record = vinst–förl.
standings-rivals = motstånd
standings-posts = platser
standings-note = Vid lika poäng avgör motstånd (motståndarnas snittpoäng), sedan antal platser.
standings-left = (avhopp) { $who }
standings-note-head-to-head = Vid lika avgör inbördes möten, sedan motstånd (rivalernas snittpoäng), sist platser.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Tabell med varje spelares poäng, vinster och förluster, motståndarnas snittpoäng och antal platser.
cross-table-note = Poängen som spelaren på raden har tagit mot spelaren med det numret.
cross-table-alt = Korstabell med varje spelares poäng, och sedan resultatet mot var och en i samma ordning.
standings-alt-row = { $rank }. { $who }: { $figures }.
