label-learn = Nauka
label-play-computer = Graj z komputerem
label-play-friend = Graj ze znajomymi
label-todays-puzzle = Zadanie dnia
label-all-commands = Wszystkie komendy
label-leagues = Ligi
label-server-settings = Ustawienia serwera
label-try-again = Jeszcze raz
label-lesson = Lekcja: { $title }
label-lesson-again = Powtórz lekcję
label-first-game = Zagraj pierwszą grę
label-resume-game = Wróć do gry
label-back-to-game = Wróć do gry
label-hint = Podpowiedź
label-island-by-level = Wyspa dobrana do poziomu
label-course = Naucz się wygrywać
label-show-me = Pokaż mi
label-play-again = Zagraj ponownie
label-next-level = Wyższy poziom: { $level }
label-solve = Rozwiąż
label-show-solution = Pokaż rozwiązanie
label-another-puzzle = Kolejne zadanie
label-boat-to = Łódź { $post }
label-match-on = Urok { $post }

learn-offer = Pierwszy raz grasz w Chartagon? Osiem krótkich lekcji nauczy cię zasad w pięć minut. Widzisz je tylko ty, a twoja gra poczeka.
lesson-heading = *Lekcja { $number } z { $count }: { $title }*
lesson-title = { $lesson ->
    [1] Lądowanie
    [2] Zasięg
    [3] Blokowanie
    [4] Porty
    [5] Rozbijanie
    [6] Łódź ratunkowa
    [7] Urok
    [9] Gdzie lądować
    [10] Zamiana
    [11] Bramy
    [12] Tempo
    [13] Kiedy użyć łodzi
    [14] Kiedy zagrać urok
   *[8] Wyścig
}
lesson-task = { $step ->
    [landing] Wyspa składa się z *pól* połączonych ścieżkami. W każdej turze stawiasz na polu jeden pionek, a wygrywa ten, kto na koniec ma najwięcej pól. Pierwszy pionek ląduje w *porcie*, czyli na polu z kotwicą. Ląduj!
    [plains] Grasz jako 🔵. Nowy pionek może stanąć nawet o *trzy* ścieżki od dowolnego z twoich, jeśli mija tylko puste *równiny*, czyli okrągłe pola. Idź jak najdalej.
    [forest] Przez *las*, czyli kwadratowe pole, ruch sięga tylko na *dwie* ścieżki. Idź jak najdalej.
    [mountain] Na *górze*, czyli spiczastym polu, możesz stanąć, ale nigdy przez nią nie przejdziesz. Pokonaj jak najwięcej ścieżek.
    [blocking] Przez pionek też nie da się przejść. Nie wpuść 🟡 Złotego na wschód, a cały będzie twój.
    [harbor] Pionki połączone ścieżkami to *grupa*. Twoja, na polach 8 i 9, nie ma portu i ma tylko jedną *lukę*, czyli puste pole obok. Jeśli zajmie ją Złoty, grupa przepadnie. Uratuj ją.
    [scatter] Teraz twoja kolej na taki atak. Grupa Złotego na polach 7 i 8 nie ma portu. Zajmij jej ostatnią lukę.
    [boat] Prawie nie masz już wyjścia. Raz na grę *łódź ratunkowa* płynie z twojego portu do dowolnego pustego. Uciekaj!
    [match] Raz na grę *urok* oczarowuje pionek rywala stojący obok twojego i zmienia jego kolor na twój. Wybierz ten, którego strata najbardziej zaboli Złotego.
    [shore] Złoty wylądował na wschodzie. Tylko jeden port daje ci wygraną: który?
    [swap] Lądujesz jako pierwszy gracz, a Złoty może potem zrobić *zamianę*: przejąć twój pionek i kazać ci lądować od nowa. Gdzie wylądować, by nie przegrać?
    [gate] *Brama* to pole, przez które rywal musi przejść, by dotrzeć na teren za nim. Która wygrywa grę?
    [tempo] Dwie bramy, 5 i 9, a ty chcesz obie. Policz, ile tur ma Złoty do każdej, i wybierz.
    [boat-timing] Masz łódź ratunkową, a port na polu 4 jest pusty. Co najpierw?
    [match-timing] Masz urok i chcesz nim coś rozbić. Co najpierw?
   *[race] Każda góra zamyka jedną stronę wyspy. Możesz zająć jedną, a Złoty weźmie drugą. Policz, zanim wybierzesz.
}
lesson-moral = { $step ->
    [landing] Jedno pole to jeden punkt. Stąd ruszasz w głąb wyspy.
    [plains] Pierwszy pionek zostaje tam, gdzie był, więc masz już dwa.
    [forest] Lasy spowalniają ciebie, ale twoich rywali też.
    [mountain] Droga dookoła była dłuższa. Liczą się tylko pola, które mijasz, a nie to, na którym stajesz.
    [blocking] Złoty nie przejdzie, więc wschód zapełnisz później. Najpierw odgradzaj teren, a zapełniaj go na końcu.
    [harbor] Grupy z portem nie da się rozbić. Połącz każdą swoją z portem, zanim wyspa się zapełni.
    [scatter] Grupa bez portu i bez luki zostaje *rozbita*. Jej pola znów są puste.
    [boat] Teraz wschód jest w twoim zasięgu. Użyj łodzi, póki jest jeszcze pusty port.
    [match] Złoty stracił połączenie z portem i odcięte pionki zostały rozbite. Uważaj: on też ma urok.
    [shore] Ląduj między rywalem a największym terenem. To, co za tobą, może poczekać.
    [swap] Przy najlepszej grze będzie 5 do 5, ktokolwiek to ma. Przed zamianą otwieraj równo. A gdy to ty wybierasz, zamień się, jeśli lądowanie jest za dobre.
    [gate] Zamykaj bramę jak najdalej. Pięć pól za nią wypełnisz bez pośpiechu.
    [tempo] Złoty miał jedną turę do 5, a do 9 ma dwie, więc bierzesz obie. Najpierw zajmuj to, co rywal może zająć najpierw.
    [boat-timing] Złoty potrzebuje trzech tur, by dojść do tego portu, więc łódź może poczekać. Użyj jej najpóźniej, gdy rywalowi zostanie jedna tura.
    [match-timing] Teraz 8 i 9 Złotego nie mają luki, więc urok na 10 je rozbije. Trzymaj urok, aż da więcej niż jeden pionek, ale zagraj go, zanim wyspa się zapełni.
   *[race] Na wschodzie było pięć pól, a na zachodzie cztery. Jedno pole wystarczy, by wygrać.
}
lesson-mistake = { $step ->
    [blocking] Złoty się przedarł. Zajmij pole, przez które musi przejść.
    [harbor] Złoty zajął lukę. Uprzedź go: tak połączysz grupę ze swoim portem na polu 6.
    [scatter] Złoty zajął lukę i połączył się z portem. Uprzedź go.
    [boat] Złoty zajął ostatni pusty port, więc twoja łódź nie ma dokąd płynąć.
    [match] Zobacz, jak pionki Złotego łączą się z jego portem na polu 10. Jeden urok odetnie dwa z nich.
    [race] To była mniejsza strona. Policz pola za każdą górą.
    [shore] Złoty zajął środek i przy najlepszej grze wygrywa. Ląduj bliżej niego, mając za sobą najwięcej terenu.
    [swap] To lądowanie nie jest równe. Jeśli jest za dobre, Złoty się zamieni i wygra, a jeśli za słabe, wyląduje lepiej. Policz, co leży po każdej stronie.
    [gate] Złoty pierwszy zamknął bramę i przy najlepszej grze wygrywa. Szukaj najdalszego pola, przez które musi przejść.
    [tempo] Złoty zajął 5 i przy najlepszej grze wygrywa. Która brama mogła poczekać?
    [boat-timing] Złoty odciął cię od zachodu i przy najlepszej grze wygrywa. Portowi jeszcze nic nie groziło.
    [match-timing] Złoty zajął lukę na polu 16 i przy najlepszej grze wygrywa. Grupy z luką nie da się rozbić.
   *[other] Tak wolno, ale możesz pójść dalej. Pierścienie wskazują wszystkie pola w twoim zasięgu.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *To już wszystkie zasady.* Wypróbuj je w grze, w której możesz poprosić o podpowiedź i cofnąć ruch, albo zrób jeszcze sześć krótkich lekcji o tym, jak wygrywać.
lesson-course-done = 🎓 *To cały kurs.* Podpowiedzi i analizy mówią o tych samych pomysłach, a komputer z czasem znajdzie twój poziom.

practice-about = Tylko ty widzisz tę grę i nie jest ona rankingowa. `/game new` z `computer` gra na kanale.
retry-task = *Ruch { $number }, jeszcze raz.* Znajdź coś lepszego niż { $played }.
retry-right = ✅ Tak, nie widzę nic lepszego niż { $played }. Jeśli chcesz, graj dalej od tej pozycji.
retry-wrong = ❌ Jest coś lepszego niż { $played }. Spróbuj inaczej albo poproś o podpowiedź.
hint = 💡 Spróbuj tak: *{ $played }*. { $reason }
hint-refused = Podpowiedzi są tylko w grach z samym komputerem. W każdej grze możesz sprawdzić ruch przez `/try`.

reason-scatters = Rozbija pionki rywala: { $posts }.
reason-only-move = To jedyny możliwy ruch.
reason-charms = Zużywa urok na { $posts }: jedno pole więcej, a rywal ma o jedno mniej.
reason-takes = Uprzedza rywala, który też mógł zająć { $posts }.
reason-in-the-way = Odrabia straty w wyścigu: rywal nie dotrze już pierwszy na { $posts }.
reason-first = Daje prowadzenie w wyścigu: żaden rywal nie dotrze już tak szybko na { $posts }.
reason-breaks-in = Otwiera drogę na odcięty dotąd teren: { $posts }.
reason-bars-boat = Zajmuje port, do którego mogła przybić łódź rywala, i tak chroni { $posts }.
reason-holds-gate = Trzyma bramę otwartą: ruch rywala { $reply } odciąłby { $posts }.
reason-gate = Zamyka bramę: żaden rywal nie dojdzie już pieszo na { $posts }.
reason-harbor = Łączy z portem pionki, które go nie miały: { $posts }.
reason-guards = Odpiera groźbę: ruch rywala { $reply } rozbiłby { $posts }.
reason-threatens = Grozi grupie: w następnej turze ruch { $next } rozbiłby { $posts }.
reason-marked = zaznaczone pola ({ $count })
reason-fills-in = Żaden rywal nie dojdzie już do tych pustych pól, więc zostaje je wypełnić.
reason-keeps-card = Karta zostaje na lepszą chwilę.
reason-prepares = To cichy ruch, który opłaci się później.

puzzle-daily = 🧩 *Zadanie dnia: { $day }*
puzzle-extra = 🧩 *Zadanie na twoim poziomie*
puzzle-easy = łatwe ({ $rating })
puzzle-medium = średnie ({ $rating })
puzzle-hard = trudne ({ $rating })
puzzle-task = { $color } na ruchu. Wygrywa tylko jeden ruch. Który?
puzzle-no-ties = Równy wynik to nie wygrana, a obie strony mogą zagrać karty, które im zostały.
puzzle-done-before = To zadanie masz już za sobą, więc nie zmieni twojego rankingu.
puzzle-goes-on = ✅ Na razie dobrze. Utrzymaj wygraną.
puzzle-refuted = ❌ *Tak wygrana się wymyka.*
puzzle-ends = To kończy grę: { $scores }
puzzle-would-end = Możliwy ciąg dalszy: { $moves }. Wynik: { $scores }
puzzle-solved = ✅ *Rozwiązane!* Wygrana jest już pewna.
puzzle-key = Kluczowy ruch: *{ $played }*. { $reason }
puzzle-themes = Motywy: { $themes }
puzzle-rating = Twój ranking w zadaniach: { $points } ({ $change })
puzzle-gone = To zadanie jest już zamknięte. Dzisiejsze znajdziesz w `/puzzle`.
puzzle-solvers = Poprawne rozwiązania z wczoraj: { $who }.
puzzle-first-solver = Pierwsze rozwiązanie: { $who }.
puzzle-others = { $count ->
    [one] jeszcze jedna osoba
    [few] { $count } inne osoby
   *[many] { $count } innych osób
}
puzzle-streak = 🔥 Seria tego serwera: { $days ->
    [one] { $days } dzień.
    [few] { $days } dni.
   *[many] { $days } dni.
} Swoje ruchy widzisz tylko ty.
puzzle-no-streak = Rozwiąż je, by zacząć serię tego serwera. Swoje ruchy widzisz tylko ty.
theme-cut = odcięcie
theme-scatter = rozbicie
theme-race = wyścig
theme-sacrifice = poświęcenie
