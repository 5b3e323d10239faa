# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: tydz, tydzień, tygodnie, tygodni
    d: dzień, dzien, dni, doba, dobę, doby
    h: g, godz, godzina, godzinę, godziny, godzin
    m: minuta, minutę, minuty, minut
    s: sek, sekunda, sekundę, sekundy, sekund
    a: jeden, jedna, jedną
    two: dwa, dwie
    three: trzy
    four: cztery
    five: pięć
    half: pół
    1.5: półtora, półtorej
    and: i, oraz
    or: lub, albo
    from: od
    to: do
    for: dla, na, przez
    midnight: północ, północy
    noon: południe, południa
    off: wył, wyłącz, brak, nigdy
    yes: tak
    no: nie
    boat: łódź, lodz, łódka, szalupa
    match: urok
    pass: pas, pasuj
    post: pole
    if: jeśli, jeżeli, jesli
    then: to, potem, wtedy
    else: inaczej
    takes: zajmie, weźmie, zagra
    take: zajmę, biorę
    i: ja
    me: mnie
    opponent: rywal, rywala, przeciwnik, przeciwnika
    computer: komputer, komputera
    points: pkt, punkt, punkty, punktów
    auto: automatycznie
    show: pokaż
    clear: wyczyść
    blue: niebieski
    gold: złoty
    red: czerwony
    green: zielony
