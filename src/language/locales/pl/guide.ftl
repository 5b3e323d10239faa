rules-intro = *Chartagon w minutę.* Wygrywa ten, kto na koniec ma najwięcej pól.
rules-land = *Wyląduj* pierwszym pionkiem w pustym porcie.
rules-place = W każdej turze *postaw* pionek na pustym polu w zasięgu dowolnego ze swoich: o jedną ścieżkę dalej, o dwie przez pusty las lub równinę, o trzy przez dwie puste równiny. Przez górę ani pionek nie da się przejść.
rules-groups = Pionki połączone ścieżkami to *grupa*. Grupa bez własnego portu i bez *luki* (pustego pola obok) zostaje *rozbita*: znika z wyspy. Dlatego każdą grupę łącz z portem.
rules-cards = Raz na grę, zamiast ruchu: *łódź ratunkowa* zabiera cię do dowolnego pustego portu, o ile masz już jakiś port, a *urok* oczarowuje pionek rywala stojący obok twojego i zmienia jego kolor na twój.
rules-end = Jeśli nie możesz postawić pionka, zagraj kartę lub spasuj. Gra się kończy, gdy wyspa jest pełna albo nikt nie gra dalej. W grze dwuosobowej przy równym wyniku wygrywa drugi gracz.
rules-credit = Autorem gry Chartagon jest Pär Nyström. Ten bot jest nieoficjalny.
rules-alt = Zasięg: pionek sięga na trzy ścieżki przez dwie puste równiny, na dwie przez jeden pusty las, a także na górę, lecz nigdy za nią. Rozbicie: dwa złote pionki nie mają portu, a obok jest jedno puste pole. Niebieski je zajmuje i oba złote pionki znikają z wyspy. Karty: łódź ratunkowa płynie z twojego portu do dowolnego pustego, a urok zmienia kolor pionka obok twojego na twój.

sheet-reach = Zasięg
sheet-plains = przez dwie puste równiny
sheet-forest = przez jeden pusty las
sheet-mountain = nigdy przez górę
sheet-scatter = Rozbicie
sheet-before = Złoty nie ma portu, a obok ma jedno puste pole.
sheet-after = Niebieski je zajmuje i złota grupa znika z wyspy.
sheet-cards = Dwie karty, każda raz
sheet-boat = z twojego portu do pustego portu
sheet-match = przejmuje pionek obok twojego

test-picture = To test. Jeśli widzisz obrazek, plansze też będą się tu wyświetlać.

help-intro = *Chartagon* to wyścig o wyspę dla 2–4 graczy, rozgrywany ruch po ruchu przez wiele dni.
help-leagues = W lidze gracze się zapisują, a ja kojarzę ich runda po rundzie, z wątkiem dla każdej gry i mistrzem na końcu.
help-manager = Dla zarządzających: { $settings } ustala, gdzie i jak się gra, a { $league } otwiera sezon.
help-greeting = Dzięki za zaproszenie. Na początek naciśnij przycisk albo wpisz `/game new` na dowolnym kanale. Resztę znajdziesz w `/help`.
help-hidden = Na kanałach widocznych tylko z rolą gry są nierankingowe, bo ranking pokazałby, kto tam gra. Osoba zarządzająca serwerem może to zmienić.
help-learn = { $learn } nauczy cię grać w pięć minut, a { $rules } to zasady na jednej stronie.
help-play = { $new } zakłada tu grę, a { $play } znajduje ci rywala. Potem prawie wszystko zrobisz przyciskami.
help-games = { $games } prowadzi do twoich gier, a w { $settings } ustawisz godziny ciszy.
help-puzzle = W { $puzzle } codziennie czeka nowe zadanie.
help-privacy = Jakie dane o tobie przechowuję: { $link }
topic-start = Początek gry
topic-turn = Twoja tura
topic-game = Dzielenie, oddanie lub koniec gry
topic-study = Analiza i powtórki
topic-learn = Nauka
topic-own = Twoje gry, godziny i ranking
topic-league = Gra w lidze
topic-server = Mapy i zarządzanie serwerem

group-game = Zakładaj gry, dołączaj do nich i je kończ
group-card = Zagraj kartę okazji
group-league = Poprowadź sezon ligowy
group-server = Zarządzaj botem Chartagon na tym serwerze

command-new = Załóż tu grę
command-join = Zajmij miejsce
command-leave = Wyjdź z poczekalni lub odrzuć zaproszenie
command-start = Zacznij w obecnym składzie
command-add-computer = Daj miejsce komputerowi
command-swap = Przejmij pierwszy pionek wraz z jego miejscem przy stole
command-resign = Zrezygnuj z gry
command-cancel = Zakończ grę bez wyniku
command-finish = Niech komputer dokończy rozstrzygniętą grę
command-substitute = Oddaj miejsce innej osobie lub komputerowi
command-invite = Zaproś kogoś do swojej drużyny
command-rematch = Zagraj ponownie, w przesuniętej kolejności
command-replay = Obejrzyj grę w przyspieszeniu
command-review = Zobacz, które ruchy rozstrzygnęły ostatnią grę
command-export = Pobierz zapis gry jako plik
command-move = Postaw pionek na polu
command-boat = Łódź ratunkowa: popłyń do dowolnego pustego portu
command-match = Nieodparty urok: oczaruj pionek obok swojego
command-pass = Zachowaj karty, gdy nie możesz postawić pionka
command-plan = Zaplanuj w tajemnicy kolejne ruchy
command-try = Wypróbuj prywatnie ruchy za wszystkich graczy
command-history = Przejrzyj grę tura po turze
command-undo = Cofnij swój ostatni ruch
command-games = Zobacz swoje gry
command-away = Zatrzymaj na jakiś czas swoje zegary
command-settings = Twoja strefa czasowa, godziny ciszy i powiadomienia
command-leaderboard = Ranking tego serwera
command-profile = Wyniki, rywale i dawne gry
command-league-new = Otwórz zapisy na sezon
command-league-join = Zapisz się
command-league-leave = Wycofaj się
command-league-start = Zamknij zapisy i zacznij
command-league-standings = Zobacz tabelę
command-league-remove = Usuń gracza
command-league-settle = Zakończ grę, która utknęła
command-league-cancel = Zakończ sezon bez mistrza
command-forget = Usuń swoją nazwę i ustawienia
command-block = Zablokuj kogoś albo przejrzyj i zdejmij blokady
command-board = Zobacz planszę
command-rules = Zasady w minutę
command-learn = Naucz się gry w praktyce
command-puzzle = Rozwiąż zadanie dnia lub kolejne
command-hint = Poproś o podpowiedź w grze z komputerem
command-help = Co możesz zrobić

option-players = Liczba miejsc (domyślnie 2)
option-opponent = Zarezerwuj miejsce dla tej osoby
option-computer = Daj jedno miejsce komputerowi na tym poziomie
option-pace = Czas na turę, np. 12 godzin, albo brak (domyślnie 2 dni)
option-timeout = Gdy minie czas: gra komputer, inni czekają albo rezygnujesz
option-thread = Graj w osobnym wątku
option-rated = Czy gra liczy się do rankingu (tak dla standardowej, nigdy z komputerem)
option-size = Wyspa: 20, 32, 48, 70 lub 99 pól
option-seed = To samo ziarno daje tę samą wyspę
option-cards = Graj z łodzią ratunkową i urokiem (domyślnie tak)
option-markers = Ogranicz liczbę pionków każdego gracza
option-order = Kto zaczyna: losowo lub według kolejności dołączania
option-map = Plik z własną mapą
option-swap = Czy drugi gracz może przejąć pierwszy pionek? (tak dla dwóch osób w losowej kolejności)
option-ties = Równy wynik: wspólna wygrana lub wygrywa późniejszy gracz (domyślnie w grze dwuosobowej)
option-head-start = Dodatkowe punkty: auto (według rankingu) albo np. mnie 4, rywal 4 lub złoty 4
option-level = Siła gry od 1 do 16 (domyślnie auto, według twoich wyników)
option-heir = Kto przejmuje miejsce (domyślnie komputer)
option-seat = Które miejsce (domyślnie twoje)
option-team-mate = Kto dołącza do twojej drużyny
option-block = Kogo zablokować (pomiń, aby zobaczyć blokady)
option-island = Która wyspa
option-post = Numer pola
option-keep = Pasuj dalej, aż coś się zmieni
option-posts = Od najlepszego, np. 12, 7, łódź 5 lub jeśli 12 to 13; albo pokaż, albo wyczyść
option-moves = Ruchy na początek, np. 12, 7, łódź 5
option-turn = Po ilu ruchach (domyślnie po ostatnim)
option-fallback = Użyj planu tylko wtedy, gdy minie twój czas
option-absence = Na jak długo, np. 3 dni, albo wyłącz
option-timezone = Np. Europe/Warsaw, New York lub UTC+2
option-quiet = Godziny bez powiadomień, np. 22:00-8:00, albo brak
option-dm = Powiadamiaj mnie w wiadomości prywatnej
option-confirm = Pokazuj mi planszę po ruchu, zanim go zatwierdzę
option-forced = Graj za mnie, gdy mam tylko jeden dozwolony ruch
option-view = Zagrożenia, kto gdzie dotrze pierwszy albo zasięg gracza
option-reach = Czyj zasięg (domyślnie gracza na ruchu)
option-page = Która strona
option-whose = Czyj (domyślnie twój)
option-text = Opis słowny, dla czytników ekranu
option-league-name = Nazwa sezonu
option-league-players = Ile osób przy stole (domyślnie 2)
option-league-at-once = Gier naraz na osobę, gdy każdy gra z każdym (domyślnie 3)
option-league-rated = Czy gry ligowe liczą się do rankingu (tak dla standardowych)
option-league-swap = Czy drugi gracz może przejąć pierwszy pionek? (tak przy stołach dwuosobowych)
option-league-remove = Kogo usunąć
option-league-stuck = Gracz z gry, która utknęła
option-league-result = Według stanu planszy, wygrana tego gracza albo bez wyniku
option-lesson = Która lekcja (domyślnie twoja następna)
option-more = Kolejne zadanie, na twoim poziomie
command-play = Znajdź rywala
command-maps = Zobacz mapy tego serwera lub zapisz nową
command-server-settings = Gdzie i jak się tu gra
command-server-games = Zobacz wszystkie otwarte gry i zakończ wybraną
option-seek-players = Ile osób przy stole (domyślnie dowolnie)
option-seek-pace = Czas na turę, np. 1 dzień, albo brak (domyślnie dowolne spokojne tempo)
option-saved-map = Jedna z map tego serwera
option-map-name = Mapa do obejrzenia albo nazwa dla zapisywanej
option-map-file = Zapisz ten plik mapy albo mapę z tego zapisu gry
option-map-island = Zapisz wyspę z gry na tym kanale
option-language = Język wiadomości, które widzisz tylko ty
option-server-language = Język wiadomości publicznych
option-server-channel = Zezwól na gry na tym kanale; grać będzie można tylko na dozwolonych
option-server-remove-channel = Usuń kanał z listy dozwolonych
option-server-threads = Twórz wątek dla każdej gry
option-server-forum = Twórz dla każdej gry post na tym forum
option-server-pace = Domyślny czas na turę, np. 12 godzin, albo brak
option-server-timeout = Co domyślnie się dzieje, gdy minie czas
option-server-rated = Czy gry między ludźmi domyślnie liczą się do rankingu
option-server-tidy = Co robić z wiadomościami z dawnych tur
option-server-role = Powiadamiaj tę rolę o otwartych grach
option-server-puzzle-channel = Publikuj zadanie dnia na tym kanale
option-server-puzzle-hour = O tej godzinie w twojej strefie czasowej, np. 9:00
option-server-reset = Przywróć domyślną wartość tego ustawienia

choice-name = { $value ->
    [gentle] łagodny
    [easy] łatwy
    [normal] normalny
    [strong] silny
    [tiny] maleńka
    [small] mała
    [medium] średnia
    [large] duża
    [huge] ogromna
    [shared] wspólna wygrana
    [later] wygrywa późniejszy gracz
    [random] losowo
    [joined] według dołączania
    [computer] gra komputer
    [wait] czekanie
    [resign] rezygnacja
    [board] według planszy
    [win] wygrana
    [void] bez wyniku
    [new] nowa
    [same] ta sama
    [threats] zagrożenia
    [race] wyścig
    [reach] zasięg
    [blue] niebieski
    [gold] złoty
    [red] czerwony
    [green] zielony
    [shrink] zwijaj
    [delete] usuwaj
    [keep] zostawiaj
    [channels] kanały
    [forum] forum
    [role] rola
    [puzzle] zadanie
    [all] wszystko
    [auto] automatycznie
   *[other] { $value }
}
option-map-code = Zapisz wyspę z tego kodu z edytora
