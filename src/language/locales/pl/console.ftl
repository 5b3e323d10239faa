console-welcome =
    Konsola Chartagon. Piszesz za wszystkich: imię, dwukropek i komenda. Na początek:

      ala: /game new computer:auto     w pojedynkę albo
      ala: /game new                   z drugą osobą, która potem wpisuje
      jan: /game join

    Potem wpisz numer pola, by zagrać za osobę na ruchu, albo napis, jaki ma [Przycisk], by go nacisnąć.
    /rules objaśnia grę, /help podaje komendy, a quit kończy. Gry zapisują się na bieżąco.
    #nazwa przełącza na inny kanał, #dm na wiadomości prywatne, a admin zarządza serwerem.
console-channel = Jesteś na kanale #{ $name }.
console-own-direct = Jesteś w wiadomościach prywatnych. Każda osoba ma własne.
console-in = na kanale #{ $name }
console-only-for = widzi tylko { $who }
console-direct = wiadomość prywatna do: { $who }
console-file = Plik: { $path }
console-key = (równina) [las] <góra> ~port; podkreślone: w zasięgu
console-lost = Program został zatrzymany. Partie są zapisane: uruchom go ponownie i otwórz nowy adres.
console-edited = edytowano
console-send = Wyślij
console-field = Wpisz /, by zobaczyć polecenia
console-add-person = Dodaj osobę
console-speaker = Kto mówi
console-directs = Wiadomości prywatne
console-guest = Gość
console-narrow = Ten terminal jest za wąski na planszę.
console-address = Aby zobaczyć prawdziwe plansze i przyciski, otwórz ten adres w przeglądarce:
console-unwritable = Nie można zapisać { $path }: { $cause }
console-future = za { $span }
console-past = { $span } temu

console-no-command = Nie ma komendy /{ $typed }. Listę znajdziesz w /help.
console-near-command = Nie ma komendy /{ $typed }. Spróbuj { $near }.
console-no-option = /{ $command } nie ma opcji „{ $typed }”. Dostępne: { $options }.
console-no-options = /{ $command } nie ma opcji „{ $typed }” ani żadnej innej.
console-twice = Opcję { $option } podano dwa razy.
console-unreadable = Nie można odczytać { $path }: { $cause }.
console-unknown = „{ $typed }” to nie komenda, przycisk ani pole. Spróbuj na przykład: ala: /help
