# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: v, vecka, veckor
    d: dag, dagar, dygn
    h: t, tim, timme, timmar
    m: minut, minuter
    s: sek, sekund, sekunder
    30m: halvtimme, en halvtimme
    a: en, ett
    two: två
    three: tre
    four: fyra
    five: fem
    half: halv, halvt, halva
    and: och
    or: eller
    from: från
    to: till
    between: mellan
    for: för, i
    midnight: midnatt
    off: av, ingen, inga, aldrig, tillbaka
    yes: ja
    no: nej
    boat: båt, båten, livbåt, livbåten
    match: flört, flörten, flirt
    pass: passa
    post: plats
    if: om
    then: så, sedan, sen
    else: annars
    takes: tar, spelar
    i: jag
    me: mig
    opponent: motståndare, motståndaren
    computer: dator, datorn
    points: poäng
    auto: automatisk, automatiskt
    show: visa
    clear: rensa
    blue: blå
    gold: guld
    red: röd
    green: grön
    : kl, kl., klockan
