### post = pole
### path = ścieżka
### marker = pionek
### harbor = port
### plain = równina
### forest = las
### mountain = góra
### reach = zasięg
### group = grupa
### gap = luka
### scatter = rozbić, rozbicie
### charm = oczarować
### life boat = łódź ratunkowa, łódź
### match = urok
### land = lądować, lądowanie
### swap = zamiana
### head start = fory
### seat = miejsce
### turn = tura
### move = ruch
### lobby = poczekalnia
### rating = ranking
### league = liga
### bye = wolny los
### puzzle = zadanie
### thread = wątek

language-name = Polski
language-in-english = Polish
list-separator = { ", " }
list-and = { $rest } i { $last }
list-or = { $rest } lub { $last }
and-more = i jeszcze { $count }
done = Gotowe. Ewentualne wieści pojawią się na kanale.
done-computer-follows = Plansza pojawi się wraz z odpowiedzią komputera.
done-elsewhere = Gotowe. Wieści pojawią się tutaj: { $place }.
names-left-out = Discord odrzucił tę wiadomość, więc zamiast nazw są w niej numery.
files-left-out = Discord nie przyjmuje tu teraz moich plików, co zdarza się na nowych serwerach, więc opisuję to słowami. Całą planszę opisuje `/board text:true`.
picture-without-words = Obrazek do tej wiadomości.

work-queued = Pracuję nad tym. Przed tobą w kolejce { $ahead ->
    [one] jest { $ahead } prośba.
    [few] są { $ahead } prośby.
   *[many] jest { $ahead } próśb.
} Odpowiedź pojawi się tutaj.
work-busy = Mam teraz za dużo pracy. Spróbuj ponownie za kilka minut.
work-interrupted = Uruchamiam się ponownie, więc nie udało się tego dokończyć. Spróbuj za minutę.
work-unsent = Nie udało się tego wysłać. Spróbuj ponownie.

span-days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
   *[many] { $count } dni
}
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s
span-none = 0 s

name-forgotten = Dawny gracz
name-unknown = Ktoś
name-pair = { $first } & { $second }
name-team = { $first } i spółka
name-computer = { $number ->
    [1] Komputer ({ $level })
   *[other] Komputer { $number } ({ $level })
}

level-gentle = łagodny
level-easy = łatwy
level-normal = normalny
level-strong = silny
level-numbered = poziom { $number }

color-blue = Niebieski
color-gold = Złoty
color-red = Czerwony
color-green = Zielony

terrain-plain = równina
terrain-forest = las
terrain-mountain = góra
terrain-harbor = { $terrain } z portem
card-boat = łódź
card-match = urok

label-join = Dołącz
label-on = tak
label-off = nie
label-role = Rola
label-puzzle-hour = Godzina zadania
label-puzzle-here = Zadanie dnia tutaj
label-tidy = Dawne tury
label-threads = Wątki
label-games-here = Gry tutaj
label-allow-here = Zezwól na gry tutaj
label-allow-anywhere = Zezwól wszędzie
label-games-only-here = Gry tylko tutaj
label-language = Język
label-forced = Wymuszone ruchy same
label-confirm-moves = Potwierdzanie ruchów
label-direct = Wiadomości prywatne
label-quiet = Godziny ciszy
label-zone = Strefa czasowa
label-head-start = Fory
label-ties = Remis
label-order = Kolejność
label-cards = Karty
label-rated = Rankingowa
label-rated-hidden = Ranking w ukrytych
label-rate-hidden = Licz ukryte kanały
label-timeout = Po czasie
label-pace = Czas na turę
label-island = Wyspa
label-players = Gracze
label-settings = Ustawienia
label-leave = Wyjdź
label-start = Start
label-add-computer = Dodaj komputer
label-gentle = Łagodny
label-easy = Łatwy
label-normal = Normalny
label-strong = Silny
label-choose-level = Dowolny poziom, od 1 do 16
label-auto = Mój poziom
label-review = Analiza
label-move = Ruch
label-pass = Pas
label-swap = Zamiana
label-rules = Zasady
label-replay = Powtórka
label-export = Eksport
label-confirm = Potwierdź
label-other-move = Wybierz inny ruch
label-choose-post = Wybierz pole
label-previous = Wstecz
label-next = Dalej
label-in-words = Opis planszy
label-plan = Plan
label-plan-at-once = Graj od razu
label-plan-as-fallback = Dopiero gdy minie czas
label-resume-plan = Wznów
label-clear-plan = Wyczyść
label-undo = Cofnij
label-finish = Dokończ
label-keep-passing = Pasuj, aż coś się zmieni
label-snooze = Drzemka
label-let-computer = Niech zagra komputer
label-more-time = Daj więcej czasu
label-back = Już jestem
label-accept = Przyjmij
label-decline = Odrzuć
label-rematch = Rewanż
label-same-island = Rewanż na tej wyspie
label-choose-game = Analiza, powtórka lub eksport gry
label-sign-up = Zapisz się
label-withdraw = Wycofaj się
label-start-season = Zacznij sezon
label-standings = Tabela
label-cross-table = Tabela krzyżowa
label-full-table = Pełna tabela
label-list = Lista
label-play-on = Graj dalej
label-agree-cancel = Zgoda, anuluj
label-agree-finish = Zgoda, dokończ
label-agree-undo = Zgoda, cofnij
label-place = Postaw pionek
label-boat = Łódź ratunkowa
label-match = Urok
