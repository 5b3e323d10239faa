server-anywhere = Zakładanie gier: na każdym kanale
server-nowhere = ⚠ Zakładanie gier: nigdzie, bo ich kanał został usunięty
server-channels = Zakładanie gier: { $channels }
server-no-threads = Wątki: na życzenie
server-threads = Wątki: osobny dla każdej gry
server-forum = Wątki: każda gra ma post na forum { $forum }
server-usual = Domyślna gra: { $pace } · { $rated }
server-hidden-rated = Na ukrytych kanałach: też rankingowe, więc ranking pokazuje, kto tam gra
server-hidden-unrated = Na ukrytych kanałach: nierankingowe, poza wymienionymi wyżej
server-shrink = Dawne tury: zwijane do jednej linijki
server-tidy-auto = Dawne tury: w wątku gry zwijane do jednej linijki, gdzie indziej usuwane
server-delete = Dawne tury: usuwane
server-keep = Dawne tury: zostają, bez przycisków
server-no-role = Rola powiadamiana o otwartych grach: brak
server-role = Rola powiadamiana o otwartych grach: { $role }
server-no-puzzle = Zadanie dnia: niepublikowane
server-puzzle = Zadanie dnia: na kanale { $channel }, o { $hour } `{ $zone }`
server-puzzle-refused = ⚠ Discord odrzucił ostatnie zadanie. Pozwól mi wyświetlać ten kanał oraz wysyłać tam wiadomości i pliki.
server-how = Inny kanał, forum lub rolę podasz jako opcję `/server settings`. `reset` cofa zmianę.
too-many-channels = Limit kanałów na liście to { $most }. Usuń któryś opcją `remove-channel` albo zezwól na wszystkie opcją `reset`.
last-channel = To jedyny kanał na liście. Najpierw dodaj inny albo zezwól na wszystkie przez `reset:channels`.
no-puzzle-channel = Zadanie dnia nie ma jeszcze kanału. Podaj też `puzzle-channel`.
misread-channel = Opcja `{ $option }` wymaga kanału, na którym mogę pisać.
misread-forum = Opcja `forum` wymaga kanału forum. Dla kanału tekstowego użyj `channel` i `threads`.
misread-withheld = Brakuje mi uprawnień { $permissions } na { $channel }, więc nic się nie zmieniło. Najpierw je nadaj albo wybierz inny kanał.
misread-mute-role = Nie mogę oznaczać tej roli. Wybierz inną niż everyone i w jej ustawieniach pozwól każdemu o niej wzmiankować.
problem-elsewhere = Na tym serwerze gry zakłada się tutaj: { $channels }. Spróbuj tam.
no-channel-left = Kanał, który ten serwer miał na gry, został usunięty. Nie da się założyć gry, dopóki osoba zarządzająca nie wybierze innego w `/server settings`.
problem-threads-only = Na tym serwerze każda gra ma swój wątek. Pomiń `thread`.

roster-empty = Na tym serwerze nie ma poczekalni ani trwających gier.
roster-heading = *Poczekalnie i trwające gry: { $count }.* Wstrzymane, bo nie mogę w nich pisać: { $parked }.
roster-line = `{ $number }` { $place } { $players }: { $state }
roster-parked = ⚠ wstrzymana
roster-damaged = `{ $number }` Zapis tej gry jest uszkodzony.
roster-hidden = `{ $number }` Gra na kanale, którego nie widzisz.
label-end-game = Zakończ grę
label-leave-game = Opuść grę lub zrezygnuj

seek-any-players = 2–4 graczy
seek-players = { $count } graczy
seek-any-pace = dowolne spokojne tempo
seek-pace = { $pace } na turę
seek-waiting = Czekasz na grę: { $terms }. Ruszy sama, a wtedy dam ci znać. Jeśli nikt się nie zjawi, czekanie skończy się { $when }.
seek-maybe-rated = Może być rankingowa
seek-late-computer = gdy skończy ci się czas, gra komputer
seek-late-wait = gdy skończy ci się czas, decydują pozostali
seek-late-resign = gdy skończy ci się czas, poddajesz grę
seek-other = { $who } też czeka: { $terms }
seek-call-role = { $role }, kto ma ochotę zagrać? Dołącz przez `/play`: { $terms }.
seek-found = Masz grę: { $players }.
seek-found-in = Masz miejsce na kanale { $channel }: { $players }.
seek-lapsed = { $who }, czas czekania na grę minął i nikt się nie zjawił.
seek-stopped = Nie czekasz już na grę.
not-waiting = To czekanie już się skończyło. W `/games` sprawdzisz, czy znalazła się gra.
problem-seek-in-private = Inni nie mogliby wejść za tobą do tego prywatnego wątku. Spróbuj na kanale.
news-found = { $who }, oto wyczekiwana gra.
lobby-call-role = { $role }, jest wolne miejsce.
games-wait = { $channel } Czekasz na grę: { $terms }. Czekanie skończy się { $when }.
follow-result = Skończyła się gra, którą obserwujesz: { $game }
follow-full = Ta gra nie może mieć więcej obserwujących. Możesz ją oglądać przez link.
follow-ended = Nie obserwujesz już gry: { $players }.
follow-begun = Obserwujesz grę: { $players }. Wynik i powtórkę wyślę w wiadomości prywatnej.
games-between = { $channel } { $league }: teraz nie masz gry, inni kończą swoje
games-signed-up = { $channel } { $league }: jesteś na liście
games-practice = Twoja gra treningowa czeka: { $island }.
games-to-watch = *Gry do oglądania*
regular-new-settings = { $who }, zmieniła się domyślna gra tego serwera lub jej kanały, więc nie zaczynam już dla ciebie nowych gier. Naciśnij, by zobaczyć nowe warunki.
regular-silent = { $who }, twoje tury przepadły, więc nie zaczynam już dla ciebie nowych gier. Naciśnij, gdy znów zechcesz grać.
regular-stopped = Nie zacznę już dla ciebie nowych gier. Trwające toczą się dalej.
regular-kept = Dam znać, gdy gra się zacznie, jak tylko ktoś jeszcze zechce zagrać. `/games` to kończy.
regular-line = { $channel } Grasz stale, { $count } naraz.
regular-offer = *Graj dalej stale:* gdy gra się skończy, następna zacznie się sama w wątku kanału { $channel }, z kimś o podobnym rankingu. Czeka, gdy jesteś `/away`, i kończy się, gdy zamilkniesz. Ile gier naraz?
games-bye = { $channel } { $league }: w rundzie { $round } masz wolny los, za pół punktu
games-free-seat = { $place } Wolne miejsce (przy stole: { $players }): { $terms }
label-stop-waiting = Przestań czekać
label-champions = Mistrzowie
label-all-time = Ogółem
label-this-month = Ten miesiąc
label-more-games = Więcej gier do oglądania
label-follow = Obserwuj grę lub przestań
label-at-a-time = { $count } naraz
label-stop-playing = Bez nowych gier
label-keep-playing = Graj dalej stale
label-wait-again = Czekaj dalej
label-join-wait = Dołącz: { $who }

maps-heading = *Mapy tego serwera*: { $count } z { $most } możliwych
maps-line = { $name }: { $posts ->
    [one] { $posts } pole,
    [few] { $posts } pola,
   *[many] { $posts } pól,
} { $harbors ->
    [one] { $harbors } port,
    [few] { $harbors } porty,
   *[many] { $harbors } portów,
} dodana przez: { $who }
maps-how = `/maps code:` zapisuje wyspę z edytora, `/maps file:` mapę z pliku lub z zapisu gry, a *{ label-save-island }* wyspę z zakończonej gry.
maps-how-to-play = W `/game new` i `/league new` wybierzesz ją opcją `saved-map`.
maps-saved = Zapisano.
maps-deleted = Mapa usunięta.
maps-ask-delete = Usunąć mapę { $name } z tego serwera? Gry i ligi na niej potoczą się dalej.
island-alt = Wyspa { $name }: { $count ->
    [one] { $count } pole.
    [few] { $count } pola.
   *[many] { $count } pól.
} Porty: { $harbors }.
no-such-map = Ten serwer nie ma mapy „{ $typed }”. Listę map pokaże `/maps`.
map-gone = Ta mapa została usunięta. Pozostałe pokaże `/maps`.
map-name-taken = Ktoś inny ma tu już mapę „{ $name }”. Podaj w `/maps` inną nazwę w opcji `name`.
too-many-maps = Ten serwer osiągnął limit map ({ $most }). Najpierw którąś usuń.
problem-long-map-name = Nazwa mapy musi mieć od 1 do { $most } znaków. Podaj inną w opcji `name`.
map-fence = w wierszu { $line } jest znacznik bloku kodu, czyli trzy grawisy z wiadomości na czacie; zostaw tylko to, co między znacznikami
map-comment = w wierszu { $line } jest komentarz, a JSON ich nie dopuszcza; usuń go
label-save-island = Zapisz wyspę
label-play-map = Zagraj: { $name }
label-all-maps = Wszystkie mapy
label-delete = Usuń
label-repeat-season = Powtórz sezon
label-draw-island = Narysuj wyspę
label-download = Pobierz
map-not-a-map = to nie jest plik mapy, zapis gry ani kod wyspy
map-bad-code = kod wyspy jest ucięty lub zmieniony; skopiuj go jeszcze raz w całości
map-several-codes = zawiera kilka kodów wysp; podaj jeden naraz
map-draw-instead = Aby narysować mapę lub odrysować ją ze zdjęcia, naciśnij *{ label-draw-island }* w `/maps`.
label-edit = Edytuj
label-edit-island = Edytuj wyspę
label-about-map = O mapie { $name }
label-even = Wyrównaj
label-uneven = Cofnij wyrównanie
maps-how-to-draw = Rysuj swobodnie albo odrysuj zdjęcie drukowanej mapy. Potem wklej kod wyspy w `/maps code:`.
maps-editor-file = Pobierz ten plik i otwórz go w przeglądarce. Nie potrzebuje sieci.
maps-editor-on-iphone = iPhone pokazuje tylko podgląd takiego pliku. Użyj komputera albo poproś mojego hosta o opublikowanie edytora jako linku.
maps-download = { $name }, dla innego serwera lub edytora:
maps-ask-replace = Zastąpić twoją mapę { $name } tą? Gry i ligi zachowają tę, na której się zaczęły.
lobby-evened = mapa wyrównana
verdict-suits = Pasuje dla { $players } graczy.
verdict-pending = Gram na niej sam ze sobą, aby sprawdzić, czy jest sprawiedliwa. Możesz jej już używać.
verdict-heading = Kto wygrywa, gdy komputer gra sam ze sobą:
verdict-seat = gracz { $seat }
verdict-share = gracz { $seat } wygrywa { $percent }%
verdict-fair = *Sprawiedliwa dla { $players }*: { $shares }.
verdict-lopsided = *Nierówna dla { $players }*: { $shares }.
verdict-evened = Wyrównanie: { $terms }.
verdict-no-swap = bez zamiany
verdict-margin = Liczba gier: { $games }, więc wynik może się różnić o { $points } pkt proc.
verdict-falls-short = Wyrównanie nie wystarcza: nie ma forów, które dałyby uczciwą grę dla { $players } graczy. Pomóc może więcej portów lub ścieżek między jej częściami.
