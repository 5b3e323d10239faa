league-unnamed = Liga Chartagon
league-opening = Na kanale ruszają zapisy. Jeśli też grasz, naciśnij tam *{ label-sign-up }*.
league-signed-up = Jesteś na liście z numerem { $number }. Dam ci znać, gdy ruszy twoja pierwsza gra.
league-you-left = Nie grasz już w lidze.
league-left = { $who } wycofuje się z ligi.
league-shut-out = { $who } nie widzi już tego kanału i odpada z ligi.
league-removed = { $who } opuszcza ligę. Decyzja: { $by }.
league-sign-up = { $name }: trwają zapisy. Potrzeba od { $fewest } do { $most } osób, na razie: { $count }.
league-terms = Stoły { $size }-osobowe · { $pace } · { $rated }
league-starts = Sezon ruszy, gdy { $organiser } da znak, albo sam { $when }.
league-map = Wyspa we wszystkich grach: { $island }.
league-entrants = Na liście: { $who }
league-sign-up-closed = { $name }: zapisy zamknięte.
league-result = Runda { $round }: { $count ->
    [one] wygrywa
    [few] wygrywają
   *[many] wygrywają
} { $winners }. Porażka: { $losers }.
league-result-tie = Runda { $round }: { $who } remisują.
league-timed-out = { $who } przekracza czas.
league-settled = Grę zakończył organizator.
league-score = Wynik: { $scores }.
league-result-void = Runda { $round }: { $who } kończą grę bez punktów.
league-about-to-begin = { $name }: zaraz zaczynamy.
league-round = { $name }, runda { $number } ({ $system }): { $games }
league-seasons = *Sezony na tym kanale: { $count }*
league-which-game = Ta osoba ma w lidze kilka gier. Wpisz to w wątku tej, o którą chodzi.
league-at-once = Przy najwyżej 8 osobach nikt nie czeka na rundę. Gier naraz na osobę: do { $most }.
league-under-way = { $name } (każdy z każdym): { $games }
league-to-start = Partie, które zaczną się po zakończeniu tych: { $count }
league-round-of = { $name }, runda { $number } z { $rounds } ({ $system }): { $games }
league-swiss = system szwajcarski
league-round-robin = każdy z każdym
league-games = { $count ->
    [one] { $count } gra
    [few] { $count } gry
   *[many] { $count } gier
} do rozegrania. Swoją znajdziesz w `/games`.
league-byes = Wolny los, za pół punktu: { $who }
league-champion = 🏆 { $name }: mistrzostwo zdobywa { $who }! Punkty: { $points }.
league-no-champion = { $name }: koniec sezonu. Wszyscy się wycofali, więc nie ma mistrza.
league-cancelled = { $name }: sezon anulowany. Nowy otworzysz przez `/league new`.
league-cancelled-by = { $name }: { $who } anuluje sezon. Nowy otworzysz przez `/league new`.

league-ask-leave = { $name }: wycofać cię z reszty sezonu? Oznacza to rezygnację z trwających gier.
league-ask-remove = { $name }: czy { $who } ma odpaść z reszty sezonu? Oznacza to rezygnację tej osoby z trwających gier. Na kanale pojawi się informacja, że to twoja decyzja.
league-ask-cancel = { $name }: anulować sezon i trwające gry? Nie będzie mistrza, a te gry nie zmienią rankingu.
league-own-goes-on = Twoja własna gra trwa dalej i liczy się jak dotąd.
league-ask-board = Zakończyć grę z rundy { $round } ({ $players }) i zaliczyć ją według stanu planszy?
league-ask-win = Zakończyć grę z rundy { $round } ({ $players }) i uznać, że wygrywa { $who }?
league-ask-void = Zakończyć grę z rundy { $round } ({ $players }) bez punktów dla nikogo?
league-settle-effect = Ranking się nie zmieni, a gracze dowiedzą się, że to twoja decyzja.

standings-untitled = Liga
standings-points = punkty
standings-record = bilans
standings-rivals = rywale
standings-posts = pola
standings-note = Przy równych punktach decydują rywale (średnia ich punktów), potem zajęte pola.
standings-left = (poza ligą) { $who }
standings-note-head-to-head = Remisy rozstrzygają gry bezpośrednie, potem rywale (średnia ich punktów), potem pola.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Tabela: przy każdym graczu punkty, wygrane i przegrane, średnia punktów rywali oraz pola.
cross-table-note = Punkty, które gracz z danego wiersza zdobył w grach z rywalem o tym numerze.
cross-table-alt = Tabela krzyżowa: przy każdym graczu punkty, a potem wyniki z kolejnymi rywalami w tym porządku.
standings-alt-row = { $rank }. { $who }: { $figures }.
