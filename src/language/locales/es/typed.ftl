# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: sem, semana, semanas
    d: día, días, dia, dias
    h: hora, horas
    m: minuto, minutos
    s: seg, segundo, segundos
    a: un, una
    two: dos
    three: tres
    four: cuatro
    five: cinco
    half: media, medio
    and: y
    or: o
    from: de, desde
    to: a, hasta
    between: entre
    for: para, por, durante
    midnight: medianoche
    noon: mediodía
    off: ninguno, ninguna, nunca, apagado, desactivado
    yes: sí
    boat: bote, barco
    match: flechazo
    pass: pasar, paso
    post: casilla
    if: si
    then: entonces, luego
    else: si no, sino
    takes: toma, juega
    take: tomo
    i: yo
    me: mí
    opponent: rival, oponente
    computer: ordenador, computadora, máquina
    points: punto, puntos
    auto: automático, automática
    show: ver, mostrar
    clear: borrar
    blue: azul
    gold: oro, dorado
    red: rojo
    green: verde
    : el, la, las
