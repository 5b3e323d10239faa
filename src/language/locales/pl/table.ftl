news-opened = { $who } zakłada grę w Chartagon.
news-rematch = { $who } proponuje rewanż.
news-in-thread = To wątek tej gry. Przy stole: { $players }.
news-no-thread = Nie udało się utworzyć wątku, więc gramy tutaj.
news-unparked = Gra toczy się dalej tutaj. Jej zegar stał, gdy nie dało się wysyłać wiadomości.
news-set-back = Mój dysk uległ awarii i ostatnie ruchy lub zmiany mogły przepaść. To ostatni stan, jaki udało się odzyskać, i od niego gramy dalej.
news-joined = { $who } dołącza.
news-moved-up = ⬆ { $who } awansuje na poziom { $number } w grze z komputerem.
news-changed = { $who } zmienia ustawienia.
news-accepted = { $who } przyjmuje zaproszenie.
news-computer-joined = Komputer ({ $level }) zajmuje miejsce.
news-left = { $who } wychodzi.
news-declined = { $who } odmawia.
news-offer-team = { $guest }, { $seat } zaprasza cię do drużyny. Dołączysz?
news-offer-takeover = { $guest }, czy przejmiesz miejsce, na którym gra { $seat }?
news-offer-takeover-by = { $guest }, { $by } pyta: czy przejmiesz miejsce, na którym gra { $seat }?
news-offer-rated = Kto oddaje miejsce, liczy się w rankingu jako ostatni, a kto je przejmuje, gra poza rankingiem.
news-teamed = { $who } i { $mate } grają teraz razem.
news-handed-over = Zmiana: wchodzi { $heir }, schodzi { $former }.
news-handed-over-by = { $by } zarządza zmianę: wchodzi { $heir }, schodzi { $former }.
news-the-computer = komputer
news-started = Gra się zaczyna. Wyspa: { $island }.
news-planned = Zgodnie z planem: { $story }
news-forced = Jedyny możliwy ruch: { $story }
news-goes-on-below = Gra toczy się dalej poniżej.
news-out-of-time = Czas minął: { $story }
news-stood-in = Komputer w zastępstwie: { $story }
news-filled-in = Żaden wybór nie zmieni już końcowego wyniku, więc uzupełniam resztę: { $gains }.
news-finishing = Wszyscy się zgadzają: komputer dokończy grę.
news-finished = Łącznie, odkąd gra komputer: { $gains }.
news-undone = { $who } cofa swój ruch ({ $played }){ $later ->
    [0] {"."}
    [one] , a z nim { $later } późniejszy.
    [few] , a z nim { $later } późniejsze.
   *[many] , a z nim { $later } późniejszych.
}
news-swap-undone = { $who } cofa zamianę{ $later ->
    [0] {"."}
    [one] , a z nią { $later } późniejszy ruch.
    [few] , a z nią { $later } późniejsze ruchy.
   *[many] , a z nią { $later } późniejszych ruchów.
}
news-opposed = { $who } woli grać dalej.
news-reminder = ⏰ Czas się kończy.
news-for-you = { $who }, w tej grze są dla ciebie wieści.
news-more-time = { $who } daje więcej czasu.
news-kept-seat = { $who } opuszcza trzecią turę, więc miejsce przejmuje komputer. Przycisk *{ label-back }* pozwala je odzyskać.
news-expiring = { $players }, ta gra stoi od tygodni. Jeśli nic się nie wydarzy, zamknę ją { $when }.
news-away = { $who } ma przerwę i wraca { $when }. Zegar poczeka.
news-back = { $who } wraca do gry.
news-lobby-expired = Minęły trzy dni, więc zamykam tę poczekalnię. Nową otworzysz przez `/game new`.
news-game-expired = Ta gra stała przez 30 dni, więc ją zamykam. Nową założysz przez `/game new`.
news-adjourned = { $who } kończy tę grę ligową. `/league standings` pokaże, jak ją zaliczono.
news-the-organiser = Organizator
news-cancelled = Gra anulowana. Nową założysz przez `/game new`.
news-cancelled-by = { $who } anuluje grę. Nową założysz przez `/game new`.
news-ratings-unreadable = Zapisany ranking jednego z graczy jest uszkodzony, więc ta gra nie zmieniła rankingów. Administrator bota może go przywrócić z kopii zapasowej.
news-not-shown = Pominięto { $count ->
    [one] { $count } wcześniejsze zdarzenie
    [few] { $count } wcześniejsze zdarzenia
   *[many] { $count } wcześniejszych zdarzeń
}

vote-cancel = { $who } chce anulować grę.
vote-cancel-agreed = { $who } zgadza się anulować grę.
vote-finish = { $who } chce, by komputer dokończył grę.
vote-finish-agreed = { $who } zgadza się, by komputer dokończył grę.
vote-undo = { $who } chce cofnąć { $count ->
    [one] ostatni ruch.
    [few] { $count } ostatnie ruchy.
   *[many] { $count } ostatnich ruchów.
}
vote-undo-agreed = { $who } zgadza się cofnąć { $count ->
    [one] ostatni ruch.
    [few] { $count } ostatnie ruchy.
   *[many] { $count } ostatnich ruchów.
}
vote-needs = Potrzebna jeszcze zgoda: { $who }.

standing-thinking = Komputer myśli.
standing-turn = { $who }, twoja tura.
standing-later-away = Termin jest późniejszy z powodu nieobecności: { $who }.
standing-later-quiet = Termin jest późniejszy, bo tura nie kończy się w godzinach ciszy gracza.
standing-land = Teren (pola zajęte lub osiągane najszybciej): { $counts }
standing-turn-due = { $who }, twoja tura. Termin: { $when }.
standing-swap-opens = Wybierz wyrównany początek: jeśli będzie za dobry, { $rival } może się zamienić i przejąć twój pionek oraz miejsce.
standing-swap-chooses = Albo naciśnij *{ label-swap }*, jeśli wolisz pionek na polu { $post }: przejmujesz go wraz z miejscem przy stole, a { $rival } ląduje od nowa.
ties-go-to = Przy równym wyniku wygrywa { $who }.
ties-go-later = Przy równym wyniku wygrywa późniejszy gracz.
score-with-head-start = { $score } ({ $posts } + fory { $points })
standing-can-finish = Nie ma już spornych pól. Jeśli wszyscy nacisną { label-finish }, komputer rozegra resztę.
standing-last-match = ⚠ { $who }: to może być ostatnia okazja, by zagrać urok.
standing-last-boat = ⚠ { $who }: to może być ostatnia okazja, by użyć łodzi ratunkowej.
standing-finish-alone = Nie ma już spornych pól. Po naciśnięciu *{ label-finish }* komputer rozegra resztę.
standing-last-gap = ⚠ { $who } ma { $count ->
    [one] { $count } pionek
    [few] { $count } pionki
   *[many] { $count } pionków
} bez portu i z ostatnią luką na polu { $gap }.
standing-overdue = { $late } nie ma już czasu. { $others }: można oddać tę turę komputerowi albo dać więcej czasu.
standing-overdue-alone = { $late } nie ma już czasu. Gra czeka.
standing-asleep = Chyba nikogo tu nie ma, więc gra zasypia. Obudzi się, gdy { $mover } wykona ruch albo ktoś naciśnie *{ label-back }*.
standing-closes = Jeśli nic się nie wydarzy, zamknę ją { $when }.
standing-cancelled = Gra nie ma wyniku.

result-winners = 🏆 Koniec gry: { $who } { $count ->
    [one] wygrywa!
    [few] wygrywają wspólnie!
   *[many] wygrywają wspólnie!
}
result-nobody = Koniec gry, bez zwycięzcy: wszystkie miejsca zostały porzucone.
result-place = { $rank ->
    [1] I miejsce
    [2] II miejsce
    [3] III miejsce
   *[other] IV miejsce
}
result-posts = { $who }: { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}
result-head-start = { $posts } + fory { $points } = { $score }
result-tie-broken = Wynik jest równy, więc wygrywa późniejszy gracz.
result-resigned = { $posts }, rezygnacja
result-timed-out = { $posts }, po czasie
result-ratings = Ranking: { $changes }
result-more-ratings = więcej w `/leaderboard`
result-forfeit = { $who }: gra nieukończona, co liczy się jako ostatnie miejsce.

lobby-closed = Ta poczekalnia jest zamknięta. Nową otworzysz przez `/game new`.
lobby-own-island = { $name }, { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}
lobby-tiny = Maleńka wyspa o { $count } polach
lobby-small = Mała wyspa o { $count } polach
lobby-medium = Średnia wyspa o { $count } polach
lobby-large = Duża wyspa o { $count } polach
lobby-huge = Ogromna wyspa o { $count } polach
lobby-rated = rankingowa
lobby-unrated = nierankingowa
lobby-unrated-computer = nierankingowa, bo gra komputer
lobby-unrated-known = nierankingowa, bo wyspa jest znana
lobby-unrated-hidden = nierankingowa, bo ranking jest publiczny, a ten kanał nie
lobby-no-pace = bez limitu czasu
lobby-live = gra na żywo: godziny ciszy i `/away` nie zatrzymują zegara
lobby-pace-computer = { $pace } na turę, potem gra komputer
lobby-pace-wait = { $pace } na turę, potem decydują pozostali
lobby-pace-resign = { $pace } na turę, potem rezygnacja
lobby-misses = (trzy spóźnienia z rzędu mogą kosztować miejsce)
lobby-silence = (tydzień bez ruchu może kosztować miejsce)
lobby-no-cards = bez kart
lobby-markers = { $count ->
    [one] { $count } pionek na gracza
    [few] { $count } pionki na gracza
   *[many] { $count } pionków na gracza
}
lobby-swap = z zamianą
lobby-ties-second = przy równym wyniku wygrywa drugi gracz
lobby-ties-later = przy równym wyniku wygrywa późniejszy gracz
lobby-ties-shared = równy wynik to wspólna wygrana
lobby-head-start-auto = fory według rankingu
lobby-head-start = { $who } dostaje fory: { $points } pkt
lobby-head-start-against = { $who } daje fory: { $points } pkt
lobby-seats = Zajęte miejsca ({ $taken } z { $seats }): { $who }
lobby-changed = Zmieniono: { $changes }
lobby-rematch = Gra ruszy, gdy { $who } { $count ->
    [one] przyjmie zaproszenie.
    [few] przyjmą zaproszenie.
   *[many] przyjmą zaproszenie.
}
lobby-invited = { $who }, czeka zaproszenie: *{ label-join }* je przyjmuje, *{ label-leave }* odrzuca.
lobby-open = Naciśnij *{ label-join }*, by zagrać. Przy pełnym stole gra rusza sama.
lobby-players = Gracze: { $who }
lobby-charting = Kreślę mapę wyspy. Plansza za chwilę.

story-charmed = { $who } zagrywa urok na pole { $post }. { $victim } traci oczarowany pionek.
story-boat = { $who } płynie łodzią ratunkową na pole { $post }.
story-landed = { $who } ląduje na polu { $post }.
story-placed = { $who } stawia pionek na polu { $post }.
story-swapped = { $who } wybiera zamianę i gra teraz jako { color-blue }, z pionkiem na polu { $post }. { $rival } gra jako { color-gold }.
story-passed = { $who } pasuje.
story-resigned = { $who } rezygnuje.
story-scattered = Rozbicie! { $who } traci { $count ->
    [one] pionek na polu { $posts }.
    [few] pionki na polach { $posts }.
   *[many] pionki na polach { $posts }.
}
story-skipped = { $who } nie ma ruchu i traci turę.

noun-boat = łódź na { $post }
noun-match = urok na { $post }
noun-pass = pas
notation-boat = łódź { $post }
notation-match = urok { $post }
notation-pass = pas

options-none = Żadne pole nie jest w zasięgu: zagraj kartę lub spasuj.
options-land = Wyląduj w porcie: { $posts }.
options-reach = W zasięgu: { $posts }.

choice-scatters = rozbija { $count ->
    [one] { $count } pionek
    [few] { $count } pionki
   *[many] { $count } pionków
}
choice-loses = ⚠ tracisz { $count ->
    [one] { $count } swój pionek
    [few] { $count } swoje pionki
   *[many] { $count } swoich pionków
}

pick-land = W którym porcie lądujesz?
pick-place = Gdzie stawiasz pionek?
pick-no-place = Nie możesz postawić pionka. Zagraj kartę albo spasuj i ją zachowaj.
pick-boat = Do którego portu płynie łódź ratunkowa?
pick-no-boat = Łódź ratunkowa potrzebuje twojego portu, by wypłynąć, i pustego, by dopłynąć.
pick-match = Który pionek chcesz oczarować?
pick-no-match = Urok wymaga pionka rywala obok jednego z twoich.
page-of = Strona { $page } z { $pages }.
panel-lobby = Zmiana działa od razu, a kto już dołączył, musi ją przyjąć. Fory zależą tu od rankingu.
panel-choose = *{ $name }*, teraz: { $value }. Wybierz coś innego.

ask-level = Jak dobrze ma grać komputer?
auto-about = *{ label-auto }* podąża za twoimi wynikami, tak by wygrywać mniej więcej co drugą grę. Teraz to poziom { $number } z 16.
ask-resign = Rezygnujesz? Stracisz szansę na wygraną, a twoje pionki zostaną na wyspie.
ask-boat = Popłynąć łodzią ratunkową na pole { $post }? Możesz to zrobić tylko raz.
ask-match = Zagrać urok na pole { $post }? Możesz to zrobić tylko raz.
ask-move = Zagrać { $played }?
ask-own-scatter = *To rozbije twoją własną grupę ({ $posts })*: nie będzie miała portu ani luki.
ask-cancel = Anulować tę grę ({ $players }) dla wszystkich? Skończy się bez wyniku i nie zmieni rankingu. Na kanale pojawi się informacja, że to twoja decyzja.
ask-give-own = Oddać twoje miejsce komputerowi do końca gry?
ask-give-other = Oddać komputerowi do końca gry miejsce, na którym gra { $who }? Na kanale pojawi się informacja, że to twoja decyzja.
ask-offer-own = Zaproponować zmianę: za ciebie wchodzi { $heir }?
ask-offer-other = Zaproponować zmianę: wchodzi { $heir }, schodzi { $who }?
ask-leave-team = Opuścić drużynę? Pozostali dołączyli za późno, by liczyć się do rankingu, więc oznacza to oddanie miejsca.
stakes-nothing = Nie zmieni to niczyjego rankingu.
stakes-voided = W obecnej sytuacji gra nie liczyłaby się wtedy do rankingu.
stakes-later = Gdy każdy wykona już ruch, oddanie miejsca liczy się w rankingu jako ostatnia pozycja.
stakes-last = W rankingu liczy się to jako ostatnia pozycja, bez względu na to, kto gra dalej: zmiana o około { $points } pkt.

board-summary = { $island } po { $count ->
    [one] { $count } ruchu.
    [few] { $count } ruchach.
   *[many] { $count } ruchach.
} Wynik: { $scores }.
board-to-move = Na ruchu: { $who }.
board-won = Koniec gry. Zwycięstwo: { $who }.
board-holds = { $who }, zajęte pola: { $posts }.
board-holds-resigned = { $who } (rezygnacja), zajęte pola: { $posts }.
board-holds-left = { $who }, zajęte pola: { $posts }; w zapasie: { $left }.
board-nothing = brak
board-the-boat = łódź
board-the-match = urok
board-markers = { $count ->
    [one] { $count } pionek
    [few] { $count } pionki
   *[many] { $count } pionków
}
board-exposed = { $who } ma grupę bez portu: { $group }; { $count ->
    [one] jej ostatnia luka to { $gaps }.
    [few] jej luki to { $gaps }.
   *[many] jej luki to { $gaps }.
}
board-at-risk = Jeden urok może odciąć i rozbić: { $posts }.
board-boat-targets = Łódź można zagrać na: { $posts }.
board-match-targets = Urok można zagrać na: { $posts }.
board-post-empty = { $post }, { $ground }, puste pole.
board-post-held = { $post }, { $ground }, zajmuje { $who }.
board-paths = Ścieżki do: { $posts }.
board-no-paths = Brak ścieżek.
board-seed = Ziarno wyspy to `{ $seed }`.
board-marked = Zaznaczone: { $posts }.
board-time-lapse = { $island } w { $count ->
    [one] { $count } ruchu.
    [few] { $count } ruchach.
   *[many] { $count } ruchach.
}
board-exported = Oto zapis gry. Odtworzysz go przez `chartagon replay`.
