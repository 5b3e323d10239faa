thread-name = Chartagon: { $players }
thread-name-league = { $league }, runda { $round }: { $players }
thread-opening = Tworzę wątek dla tej gry. Link pojawi się na kanale.
thread-link = { $players }: gra toczy się w wątku { $thread }.

games-none = Nie masz żadnej gry. Znajdź ją przez `/play` albo załóż przez `/game new`.
games-direct = Wiadomości prywatne
games-line = { $game }: { $state }
games-lobby = poczekalnia
games-waiting = czeka na graczy
games-charting = zaraz się zacznie
games-asleep = uśpiona
games-own-turn = *twoja tura*
games-own-turn-due = *twoja tura*, termin: { $when }
games-other-turn = na ruchu: { $who }
games-other-turn-due = na ruchu: { $who }, termin: { $when }
games-damaged = { $count ->
    [one] Zapis jeszcze jednej gry jest uszkodzony.
    [few] Zapisy jeszcze { $count } gier są uszkodzone.
   *[many] Zapisy jeszcze { $count } gier są uszkodzone.
}

parked-channel-gone = wstrzymana, zegar stoi: jej kanał został usunięty. Użyj `/game join` na innym kanale tego serwera, by grać tam dalej.
rescue-needs = Ten kanał może widzieć więcej osób niż kanał gry, więc przeniesie się ona tylko na prośbę wszystkich graczy. Czekam tu na `/game join` od: { $who }.
rescue-wish = { $who } chce grać dalej na { $channel }, gdzie może to widzieć więcej osób. Aby się zgodzić, wpisz tam `/game join`.
parked-thread-locked = wstrzymana, zegar stoi: jej wątek jest zablokowany. Ruszy po jego odblokowaniu albo po użyciu `/game join` na innym kanale.
parked-no-permission = wstrzymana, zegar stoi: nie mam uprawnień, by pisać na jej kanale. Ruszy, gdy je dostanę, albo po użyciu `/game join` na innym kanale.
parked-rejected = wstrzymana, zegar stoi: Discord odrzuca moje wiadomości na jej kanale. Poproś osobę zarządzającą serwerem o wyjątek dla mnie w AutoModzie albo użyj `/game join` na innym kanale.
parked-server-gone = wstrzymana, zegar stoi: usunięto mnie z jej serwera. Ruszy, jeśli ktoś zaprosi mnie z powrotem w ciągu 30 dni.

letter-turn = { $game }: { $state }.
letter-news = { $game }: są dla ciebie wieści.
letter-over = { $game }: koniec gry.
letter-parked = { $game }: { $state }
letter-unparked = { $game }: gra znów się toczy.

settings-zone = Strefa czasowa: `{ $zone }`, teraz jest tam { $time }
settings-quiet = Godziny ciszy: od { $from } do { $until }
settings-no-quiet = Godziny ciszy: brak
settings-direct = Powiadomienia: w wiadomościach prywatnych, a jeśli je blokujesz, na kanale
settings-channel = Powiadomienia: na kanale gry
settings-confirm = Ruchy: widzisz planszę po ruchu i potwierdzasz
settings-no-confirm = Ruchy: liczą się od razu
settings-forced = Wymuszone ruchy: wykonuję je za ciebie
settings-no-forced = Wymuszone ruchy: wykonujesz je samodzielnie
settings-away = Nieobecność: wracasz { $when }
settings-language = Język: { $name }
settings-language-auto = Język: { $name }, według ustawień Discorda
settings-how = Inną strefę lub inne godziny podasz w `/settings` jako `timezone` lub `quiet`.

away-how = Podaj, na jak długo, np. `/away for:5 dni`, a twoje zegary staną we wszystkich grach. `/away for:wyłącz` kończy nieobecność wcześniej. Limit to 14 dni naraz i 60 w roku.
away-begun = Nie ma cię przez { $length }. Twoje zegary ruszą { $when }, a w grach pojawi się o tym informacja. `/away for:wyłącz` kończy nieobecność wcześniej.
away-ended = Witaj z powrotem. Twoje zegary znów chodzą.
away-not-live = Gry z turą krótszą niż godzina toczą się na żywo i nie czekają.
snoozed = Przypomnę ci ponownie { $when }. Termin się nie zmienia.

forget-ask = Usunąć twoją nazwę, ustawienia, rankingi i postępy ze wszystkich serwerów? W trwających grach zastąpi cię komputer, a w zakończonych pojawi się „{ name-forgotten }”. Tego nie da się cofnąć.
forget-done = Gotowe. Twoja nazwa, ustawienia, rankingi i postępy zostały usunięte. Z kopii zapasowych znikną, gdy zastąpią je nowe kopie.
block-none = Nikogo nie blokujesz. Aby to zrobić, podaj `member` w `/block`.
block-list = Blokujesz: { $who }.
block-effect = Zablokowana osoba nie może cię zaprosić ani oznaczyć, trafić na ciebie przez `/play` ani dołączyć do twoich poczekalni. Nie dowie się o tym. Rozpoczęte gry trwają dalej.
block-stands = Blokujesz tę osobę: { $who }. Zmienisz to przez `/block`.
block-self = Nie możesz zablokować siebie.
too-many-blocks = Twoja lista osiągnęła limit: { $most }. Najpierw odblokuj kogoś przez `/block`.
label-unblock = Odblokuj: { $who }
forget-partly = Nie udało się usunąć cię z { $count ->
    [one] jednej gry lub ligi, bo jej zapis jest uszkodzony.
    [few] { $count } gier lub lig, bo ich zapisy są uszkodzone.
   *[many] { $count } gier lub lig, bo ich zapisy są uszkodzone.
} Cała reszta zniknęła. Poproś administratora bota, by zrobił kopię zapasową i ją przywrócił: to usuwa uszkodzone zapisy.

ladder-empty = Nikt tu jeszcze nie ukończył gry rankingowej. Załóż ją przez `/game new`.
ladder-title = *Ranking tego serwera*
profile-lessons = Ukończone lekcje: { $done } z { $count }
profile-puzzles = Ranking zadań: *{ $rating }* · rozwiązane: { $solved } · dni z rzędu: { $streak }
profile-leagues = 🏆 Wygrane ligi ({ $count }): { $leagues }
profile-months = 🏆 Wygrane miesiące ({ $count }): { $months }
month-streaks = 🔥 Najdłuższe serie zadań, w dniach: { $streaks }
month-no-champion = Miesiąc { $month } minął, ale gier rankingowych było za mało na mistrza.
month-champion = 🏆 *Mistrz miesiąca { $month }*
month-no-champions = Żaden miesiąc nie miał tu jeszcze mistrza.
month-champions = *Mistrzowie miesiąca*
month-rule = Mistrzem zostaje osoba z najwyższym wynikiem rankingowym, według rezultatów i rywali. Potrzeba własnych gier rankingowych: { $own }, z przewagą wygranych, a na serwerze: { $all }. Miesiące liczą się według UTC.
month-row = { $first } · { $who }: wynik rankingowy { $rating }, { $points } z { $games }
month-title = *Wyścig o { $month }*
ladder-row = `{ $rank }` { $who } { $points } · wygrane: { $wins } z { $games }
ladder-damaged = `{ $rank }` { $who }: zapisany ranking jest uszkodzony
ladder-provisional = Ranking ze znakiem ? jest tymczasowy: opiera się na mniej niż { $games } grach.

profile-rated = { $who } ma ranking { $points } i zajmuje tu { $rank }. miejsce: { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
   *[many] { $wins } wygranych
} w { $games ->
    [one] { $games } grze rankingowej.
    [few] { $games } grach rankingowych.
   *[many] { $games } grach rankingowych.
}
profile-unrated = { $who } nie ma tu jeszcze ukończonej gry rankingowej.
profile-level = Z komputerem: poziom *{ $number }* z 16. Gra po grze: { $levels }
profile-rivals = *Bilans z rywalami* ({ $count ->
    [one] ostatnia gra
    [few] ostatnie { $count } gry
   *[many] ostatnie { $count } gier
})
profile-rival = Kontra { $who }: wygrane { $won }, przegrane { $lost }, remisy { $tied }
profile-recent = *Ostatnie gry*
profile-game = { $game }, { $when }
profile-won = Wygrana · kontra { $others } · { $island }
profile-tied = Remis · kontra { $others } · { $island }
profile-lost = Przegrana · kontra { $others } · { $island }
profile-gave-up = Rezygnacja · kontra { $others } · { $island }
profile-graph-title = Ranking
profile-graph-unit = gra
profile-graph-alt = Ranking w { $count ->
    [one] { $count } grze:
    [few] { $count } grach:
   *[many] { $count } grach:
} od { $low } do { $high }, obecnie { $points }.

review-title = Szanse na wygraną
review-unit = ruch
review-percent = { $number }%
review-heading = { $island } okiem komputera.
review-slip = *{ $letter }*, ruch { $number }: { $who } gra { $played } i ma { $chance } szans na wygraną. Lepszy ruch: { $better } ({ $instead }).
review-missed-win = *{ $letter }*, ruch { $number }: { $who } gra { $played } i wypuszcza pewną wygraną. Lepszy ruch: { $better }.
review-missed-tie = *{ $letter }*, ruch { $number }: { $who } gra { $played } i wypuszcza pewny remis. Lepszy ruch: { $better }.
review-tag = { $letter }: ruch { $number }
review-no-slips = Żaden pojedynczy ruch nie zmienił wyraźnie niczyich szans.
review-moment-of = Moment { $number } z { $count }.
review-moments = Najkosztowniejsze momenty: { $count }. *{ label-next }* pokazuje je po kolei, najpierw twoje.
review-moral = 🎓 Najwięcej kosztował cię temat *{ $title }*, { $count ->
    [one] w ruchu
    [few] w ruchach
   *[many] w ruchach
} { $moves }. Lekcja o nim zajmie minutę.
review-alt = { review-title } na początku i po każdej ćwiartce gry.
review-course = { $who }: { $chances }.
