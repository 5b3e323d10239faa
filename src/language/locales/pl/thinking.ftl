label-think = Pomyśl
label-more = Więcej
label-board = Plansza
label-threats = Zagrożenia
label-threats-by = Groźby: { $color }
label-race = Kto gdzie dotrze
label-reach = Zasięg: { $color }
label-try = Wypróbuj ruchy
label-history = Historia
label-first = Początek
label-last = Koniec
label-step-back = Wróć
label-start-over = Od nowa
label-try-card = Wypróbuj kartę lub pas
label-play-for-real = Zagraj naprawdę: { $played }
label-keep-line = Zapisz jako plan
label-plan-post = Dodaj pole
label-plan-boat = Dodaj łódź
label-plan-match = Dodaj urok
label-plan-if = Dodaj warunek
label-plan-shorten = Usuń ostatni
label-share = Wyślij na kanał
label-posts-between = Pola { $first }–{ $last }

outlook-intro = Te narzędzia widzisz tylko ty i nic tutaj nie liczy się w grze.
outlook-reach = { $who } ma w zasięgu: { $posts }.
outlook-no-reach = { $who } nie ma w zasięgu żadnego pola.
outlook-race = *Kto pierwszy dotrze do każdego pustego pola*, bez kart:
outlook-open = Otwarte, bo nikt nie jest pierwszy
outlook-first = { $who }: { $count ->
    [0] brak
    [one] jedno pole ({ $posts })
    [few] { $count } pola ({ $posts })
   *[many] { $count } pól ({ $posts })
}
outlook-threats = *Co każdy gracz może oczarować lub rozbić następnym ruchem:*
outlook-no-threats = Nikt nie może niczego oczarować ani rozbić następnym ruchem.
outlook-charm = { $who }: { $played }, a { $victim } traci oczarowany pionek.
outlook-scatter = { $who }: { $played }, a { $victim } traci przez rozbicie { $count ->
    [one] pionek na polu
    [few] pionki na polach
   *[many] pionki na polach
} { $posts }.

sandbox-intro = *Brudnopis.* Grasz za wszystkich i nic z tego się nie liczy.
sandbox-banner = Brudnopis: to nie gra
sandbox-line = Wariant: { $moves }
sandbox-full = Limit ruchów w wariancie to { $most }. Cofnij się, by spróbować inaczej.
sandbox-illegal = Ruchu { $number } w tym wariancie ({ $played }) nie da się wykonać.
sandbox-too-long = Limit ruchów w wariancie to { $most }. Pomiń kilka.
preview-banner = Podgląd: nie zagrano

history-banner = Historia
history-heading = { $shown ->
    [0] Przed pierwszym ruchem z { $last }.
   *[other] Po ruchu { $shown } z { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = W tej grze wykonano { $count ->
    [one] jeden ruch.
    [few] { $count } ruchy.
   *[many] { $count } ruchów.
} Wybierz turę od 0 do { $count }.

plan-none = Nie masz planu. Ułóż go przyciskami albo wpisz `/plan 12, 7, łódź 5` lub `/plan jeśli 12 to 13`, a zagram za ciebie, gdy tylko przyjdzie twoja tura. Nikt inny go nie zobaczy.
plan-posts = Twój tajny plan, od najlepszego ruchu: { $posts }.
plan-entries = Twój tajny plan, od najlepszego ruchu:
plan-if-taken = Jeśli rywal zajmie { $post }: { $played }
plan-if-rival = Jeśli { $who } zajmie { $post }: { $played }
plan-if-line = Po { $moves }: { $played }
plan-each-turn = W każdej twojej turze wykonam pierwszy z tych ruchów, który będzie możliwy.
plan-fallback = Jeśli minie twój czas, wykonam pierwszy z tych ruchów, który będzie możliwy.
plan-dropped-by-hand = Samodzielny ruch kasuje plan.
plan-held-touched = Twój plan jest wstrzymany: urok lub rozbicie dotknęły twoich pionków.
plan-held-scatter = Twój plan jest wstrzymany: rozbiłby twoją własną grupę.
plan-held-last-chance = Twój plan jest wstrzymany: to może być ostatnia okazja, by zagrać kartę.
plan-held-undone = Twój plan jest wstrzymany: cofnięto ruch.
plan-held-swapped = Twój plan jest wstrzymany: doszło do zamiany miejsc.
plan-waits-for-swap = Możesz chcieć zamiany, więc z lądowaniem poczekam na ciebie, chyba że plan ma warunek `jeśli` na lądowanie rywala.
plan-choose = Które pole ma być następne w planie?
plan-choose-condition = Jeśli rywal zajmie które pole?
plan-choose-answer = Jeśli rywal zajmie { $post }, które pole zajmiesz ty?
plan-at-once = Trwa twoja tura, więc ruch dozwolony już teraz wykonam od razu.
plan-taken = ⚠ Pole { $post } jest zajęte. Staniesz tam tylko wtedy, gdy zwolni je rozbicie.
plan-cut-off = ⚠ Pole { $post } jest od ciebie odcięte, chyba że drogę otworzy karta lub rozbicie.
plan-no-boat = ⚠ Nie masz karty łodzi ratunkowej.
plan-no-match = ⚠ Nie masz karty uroku.
plan-no-harbor = ⚠ Pole { $post } to nie port, więc łódź ratunkowa nigdy tam nie dopłynie.
plan-own-marker = ⚠ Pionek na polu { $post } jest twój, więc nie możesz go oczarować.
plan-no-rival = Nie wiem, który rywal to „{ $typed }”. Podaj jego kolor, np. `jeśli złoty zajmie 12 to 13`, albo pomiń nazwę.
doubt-condition = „{ $typed }”: nie wiem, co od czego zależy. Zacznij od warunku, np. `jeśli 12 to 13`.

shared-by = Udostępnia { $who }.
shared = Wysłano na kanał.
share-failed = Nie udało się tego tu wysłać. Może brakuje mi uprawnień na tym kanale.
next-game = Twoja tura także tutaj: { $game }.
