problem-damaged-game = Zapis tej gry jest uszkodzony, więc nic nie zmieniono. Administrator bota może go przywrócić z kopii zapasowej. Możesz też założyć nową grę przez `/game new`.
problem-lost-game = Ta gra przepadła w awarii mojego dysku i nie udało się jej odzyskać. Nową założysz przez `/game new`.
problem-damaged-profile = Twoje zapisane ustawienia są uszkodzone, więc nic nie zmieniono. Administrator bota może je przywrócić z kopii zapasowej.
problem-damaged-rating = Ten zapisany ranking jest uszkodzony. Administrator bota może go przywrócić z kopii zapasowej.
problem-damaged = Jeden z zapisów jest uszkodzony, więc nic nie zmieniono. Administrator bota może go przywrócić z kopii zapasowej.
problem-store = Nie udało się tego zapisać, więc mogło przepaść. Sprawdź za minutę `/board`, a jeśli to się powtarza, powiadom administratora bota.
problem-missing-option = Potrzebna jest opcja `{ $option }`. { $help }.
problem-nested-thread = W wątku ani w poście na forum nie można tworzyć wątków. Pomiń `thread`, by grać tutaj, albo przejdź na kanał tekstowy.
problem-thread-in-voice = Na czacie kanału głosowego ani podium nie można tworzyć wątków. Pomiń `thread`, by grać tutaj, albo przejdź na kanał tekstowy.
problem-league-in-thread = Liga tworzy wątek dla każdej gry, a w wątku ani w poście na forum nie da się tego zrobić. Załóż ją na kanale tekstowym.
problem-league-in-voice = Liga tworzy wątek dla każdej gry, a na czacie kanału głosowego ani podium nie da się tego zrobić. Załóż ją na kanale tekstowym.
problem-shut-out = Nie ma mnie w tym prywatnym wątku, więc nie mogę tu prowadzić gry. Oznacz mnie tu w wiadomości, by mnie dodać, i spróbuj ponownie.
problem-not-installed = Nie dodano mnie do tego serwera, więc nie mogę tu prowadzić gier. Poproś osobę, która nim zarządza, by mnie dodała, albo zagraj na serwerze, na którym jestem.
problem-league-pace = Liga wymaga opcji `pace`, bo inaczej jedna nieobecna osoba wstrzymałaby cały sezon. Wpisz np. `2 dni`.
problem-download = Nie udało się pobrać tego pliku. Załącz go ponownie.
problem-conflict = `{ $first }` i `{ $second }` się wykluczają. Pomiń jedno z nich.
problem-withheld = Brakuje mi tu uprawnień: { $permissions }. Poproś o nie osobę zarządzającą tym kanałem albo zagraj na innym.
problem-too-many = Ty, rywal i komputer to już trzech graczy. Dodaj `players:3`.
problem-swap-needs-two = Zamiana jest tylko w grze dwuosobowej. Pomiń `swap` lub `players`.
problem-head-start-too-large = Wyspa ma { $posts ->
    [one] { $posts } pole,
    [few] { $posts } pola,
   *[many] { $posts } pól,
} więc takie fory przesądziłyby o wyniku. Daj mniej punktów.
problem-unknown = Nie znam tej komendy ani takiego przycisku. `/help` pokaże, co potrafię.
problem-not-understood = Nie udało się odczytać danych od Discorda, więc nic nie zmieniono. Spróbuj ponownie, a jeśli to się powtarza, powiadom administratora bota.
problem-crashed = Coś poszło nie tak po mojej stronie. `/board` pokaże stan gry.

permission-view = Wyświetlanie kanału
permission-send = Wysyłanie wiadomości
permission-send-in-threads = Wysyłanie wiadomości w wątkach
permission-attach = Załączanie plików
permission-open-threads = Tworzenie publicznych wątków

misread = „{ $typed }” nie pasuje do opcji `{ $option }`. Oczekiwana wartość: { $expected }.
expected-integer = liczba całkowita od { $least } do { $most }
expected-flag = tak albo nie
expected-member = członek serwera
expected-role = rola
expected-hour = godzina, np. `9:00` lub `18:00`
expected-move = jeden ruch, np. `12` lub `łódź 5`
expected-file = plik
expected-text = tekst
expected-pace = czas od 10 sekund do 30 dni, np. `2 dni` lub `12 godzin`, albo `brak`
expected-absence = czas do 14 dni, np. `3 dni`, albo `wyłącz`
expected-quiet = przedział do 16 godzin, np. `22:00-8:00`, albo `brak`
expected-zone = coś w rodzaju Europe/Warsaw, New York lub UTC+2
expected-head-start = `auto` albo informacja, kto dostaje ile punktów, np. `mnie 4`, `rywal 4` lub `złoty 4`
doubt-receiver = „{ $typed }”: nie wiem, kto ma dostać fory. Wskaż to obok punktów: `mnie 4`, `rywal 4`, `komputer 4`, wzmianką albo kolorem. `auto` ustala fory według rankingu.
doubt-separator = „{ $typed }”: nie wiem, czy przecinek lub kropka oddziela ułamek, czy tysiące. Napisz bez tego znaku, np. `1440 minut` lub `90 minut`.
doubt-unit = „{ $typed }”: nie wiem, co oznaczają te liczby. Dodaj do każdej jednostkę, np. `1 godzina 30 minut`.
doubt-half-of-day = „{ $typed }”: nie wiem, czy chodzi o rano, czy o wieczór. Użyj zapisu 24-godzinnego, np. `22:00-7:00`.
doubt-zones = „{ $typed }” może oznaczać: { $zones }. Podaj jedną z tych stref albo swoje miasto.
doubt-post = „{ $typed }” to nie pole. Podaj jego numer z planszy, np. `12`, albo naciśnij jego przycisk.
misread-bot = Boty nie mogą grać. Wybierz człowieka albo użyj opcji `computer`.

map-unusable = Nie mogę użyć tej mapy: { $cause }.
map-too-large = plik przekracza limit { $kibibytes } KiB
map-empty = plik jest pusty
map-repeated-id = dwa pola mają ten sam identyfikator { $id }
map-missing-id = brakuje pola { $id }; identyfikatory muszą iść po kolei od 1
map-post-count = mapa musi mieć od 2 do { $most } pól, a ta ma { $count }
map-path-count = limit ścieżek na mapie to { $most }, a ta ma ich { $count }
map-loose-path = ścieżka [{ $from }, { $to }] prowadzi do pola, którego nie ma na mapie
map-loop = ścieżka [{ $post }, { $post }] łączy pole z nim samym
map-off-the-chart = pole { $post } musi mieć x i y między -1e12 a 1e12
map-no-harbor = z pola { $post } nie ma drogi do portu; każda spójna część mapy musi mieć port

setup-players = W grze bierze udział od 2 do 4 graczy, a nie { $count }.
setup-markers = Każdy gracz musi mieć od 1 do { $most } pionków.
setup-harbors = Każdy z { $players } graczy potrzebuje portu, a mapa ma ich { $harbors }. Zmniejsz liczbę graczy lub wybierz inną mapę.

no-game = Nie ma tu gry. Załóż ją przez `/game new` albo znajdź swoje w `/games`.
channel-taken = Tu już jest gra; pokaże ją `/board`. Dodaj `thread:true`, by grać obok niej, albo zakończ ją przez `/game cancel`.
not-started = Gra jeszcze się nie zaczęła. Zajmij miejsce przez `/game join` albo zacznij przez `/game start`.
already-started = Gra już trwa. Pokaże ją `/board`, a gracze mogą z niej odejść przez `/game resign`.
over = Ta gra już się skończyła. Nową założysz przez `/game new`.
still-running = Z tym trzeba poczekać do końca gry. Wcześniejsze gry znajdziesz w `/profile`.
already-seated = Masz już miejsce. Gra ruszy, gdy stół się zapełni, albo po użyciu `/game start`.
not-seated = Nie masz miejsca w tej grze. Możesz ją oglądać przez `/board` albo założyć własną na innym kanale.
seat-reserved = Na ostatnie miejsce ma rezerwację { $guest }. Możesz założyć własną grę na innym kanale.
too-few-players = Do gry potrzeba dwóch graczy. Poczekaj, aż ktoś dołączy, albo użyj `/game add-computer`.
guest-is-seated = { $guest } ma już miejsce. Zaproś kogoś innego.
already-invited = { $guest } ma już to zaproszenie. Czekamy na odpowiedź.
not-invited = To zaproszenie nie jest dla ciebie albo wygasło. `/board` pokaże stan gry.
team-full = Limit osób na jednym miejscu to { $most }, wliczając zaproszone. Ta osoba może dołączyć do innej drużyny.
which-seat = Wskaż miejsce kolorem w opcji `seat`. Musi być nadal w grze i nie może już należeć do komputera.
no-such-seat = W tej grze nie ma miejsca o tym kolorze.
not-your-seat = Może to zrobić gracz z tego miejsca lub osoba zarządzająca serwerem. Pozostali mogą dopiero po przekroczeniu terminu ruchu.
last-person = W grze musi zostać człowiek. Wskaż kogoś w opcji `member` albo użyj `/game resign`.
already-playing = Już bierzesz udział w tej grze. Pokaże ją `/board`.
absent = To nie twoja tura, a do tego masz u mnie nieobecność. Naciśnij *{ label-back }* albo użyj `/game join`.
just-move = Twoja tura: naciśnij przycisk pola albo użyj `/move`.
not-asked = To cię nie dotyczy, więc decydują pozostali.
still-contested = Do niektórych pól wciąż może dotrzeć więcej niż jeden gracz. Zaproponuję to, gdy takich pól już nie będzie.
finishing = Komputer kończy tę grę. Wynik za chwilę.
nothing-to-undo = Nie masz jeszcze ruchu, który można by cofnąć.
resignation-stands = Po twoim ruchu ktoś zrezygnował, a tego nie da się cofnąć.
no-swap = W tej grze nie ma zamiany. Grę z zamianą założysz przez `/game new swap:true`.
swap-out-of-time = Drugi gracz może się zamienić raz, tuż po pierwszym lądowaniu. `/board` pokaże stan gry.
swap-stands = Twój pierwszy pionek został przejęty, więc nie możesz już cofnąć tego lądowania.
own-game = We własnej grze jesteś zwykłym graczem. Zapytaj pozostałych przez `/game cancel` albo zostaw to innej osobie zarządzającej serwerem.
head-start-unclaimed = Fory nie pasują do składu: zabrakłoby gracza lub koloru, których dotyczą. Poczekaj albo użyj `/game cancel` i załóż grę od nowa.
island-in-play = Masz na tej wyspie grę rankingową, więc do jej końca komputer tu z tobą nie zagra ani nie doradzi.
away-too-long = Pozostały limit nieobecności w tym roku: { $left }. Miejsce możesz oddać przez `/game substitute`.
long-plan = Limit ruchów w planie to { $most }. Pomiń kilka.
not-away = Nie masz zgłoszonej nieobecności. `/away for:3 dni` zatrzyma twoje zegary.
user-is-busy = Bierzesz udział w { $most } grach, a to już limit. Najpierw którąś dokończ; listę znajdziesz w `/games`.
server-is-busy = Ten serwer osiągnął limit otwartych gier ({ $most }). Dołącz do którejś albo poczekaj, aż jakaś się skończy.
too-fast = Za dużo naraz. Spróbuj ponownie { $when }.
awaiting-rematch = To rewanż. Ruszy, gdy wszyscy jego gracze nacisną *{ label-accept }*.
not-in-server = To działa tylko na kanałach serwera. Spróbuj tam.
no-league = Nie trwa tu żadna liga. Załóż ją przez `/league new`.
earlier-league = Ten przycisk dotyczy zakończonej ligi, więc nic nie zmienił. Najnowszą pokaże `/league standings`.
league-running = Na tym kanale jest już liga; pokaże ją `/league standings`. Wybierz inny kanał.
league-game = W lidze gra się w pojedynkę. Możesz oddać miejsce przez `/game substitute`, ale to walkower.
not-in-league = Tego gracza nie ma w tej lidze. Uczestników pokaże `/league standings`.
no-league-game = Ten gracz nie ma trwającej gry w tej rundzie. Listę gier pokaże `/league standings`.
sign-up-closed = Sezon już trwa. Pokaże go `/league standings`.
already-signed-up = Już jesteś na liście. Dam ci znać, gdy ruszy twoja pierwsza gra.
small-field = Do ligi potrzeba trzech osób. Poczekaj na kolejne zapisy.
not-organiser = Może to zrobić tylko { $organiser } lub osoba zarządzająca serwerem.
not-manager = To tylko dla osób z uprawnieniem do zarządzania serwerem.
not-host = Tę poczekalnię może zamknąć tylko { $host } lub osoba zarządzająca serwerem. Aby zwolnić miejsce, użyj `/game leave`.
already-agreed = Twoją zgodę już mam. Teraz decydują pozostali.
not-your-turn = Teraz gra { $who }. Dam ci znać, gdy przyjdzie twoja tura.
resigned = Po rezygnacji nie bierzesz już udziału w tej grze. Nadal możesz ją oglądać przez `/board`.
stale = Gra poszła już dalej, więc to nic nie zmieniło. `/board` pokaże obecny stan.
repeated = To już zostało zaliczone. `/board` pokaże stan gry.

illegal-post = Na tej wyspie nie ma pola { $post }.
illegal-occupied = Na polu { $post } już stoi pionek.
illegal-must-land = Pole { $post } to nie port, a pierwszy pionek ląduje w porcie.
illegal-mountain = Pole { $post } jest poza zasięgiem: droga wiedzie przez górę na polu { $at }.
illegal-forest = Pole { $post } jest poza zasięgiem: droga ma trzy ścieżki i wiedzie przez las na polu { $at }, a tak daleko dojdziesz tylko przez równiny.
illegal-blocked = Pole { $post } jest poza zasięgiem: drogę zagradza pionek na polu { $at }.
illegal-distance = Pole { $post } jest poza zasięgiem: leży { $paths ->
    [one] { $paths } ścieżkę
    [few] { $paths } ścieżki
   *[many] { $paths } ścieżek
} dalej, a ruch sięga najwyżej na trzy.
illegal-water = Pole { $post } jest poza zasięgiem: nie prowadzi tam żadna ścieżka.
illegal-no-boat = Nie masz karty łodzi.
illegal-no-match = Nie masz karty uroku.
illegal-no-home = Łódź ratunkowa wypływa z twojego portu, a nie masz żadnego.
illegal-not-harbor = Pole { $post } to nie port, a łódź ratunkowa płynie tylko do portu.
illegal-nothing-to-charm = Na polu { $post } nie ma pionka rywala, który można by oczarować.
illegal-too-far = Pole { $post } jest za daleko: urok sięga na jedną ścieżkę.
illegal-must-place = Spasować możesz tylko wtedy, gdy nie da się postawić pionka.

instead-board = `/board` pokaże pola.
instead-boat = Łódź może popłynąć na: { $posts }.
instead-match = Możesz oczarować: { $posts }.
instead-card = Nie możesz teraz postawić pionka: zagraj kartę albo użyj `/pass`.
instead-land = Możesz wylądować na: { $posts }.
instead-reach = W zasięgu masz: { $posts }.
