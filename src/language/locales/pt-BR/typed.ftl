# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: sem, semana, semanas
    d: dia, dias
    h: hora, horas
    m: minuto, minutos
    s: seg, segundo, segundos
    a: um, uma
    two: dois, duas
    three: três
    four: quatro
    five: cinco
    half: meia, meio
    and: e
    or: ou
    from: de, das
    to: a, às, até
    between: entre
    for: para, por, durante
    midnight: meia-noite
    noon: meio-dia
    off: nenhum, nenhuma, nunca, desligado, desligar
    yes: sim
    no: não, nao
    boat: bote, barco
    match: encanto
    pass: passar, passo
    post: casa
    if: se
    then: então, entao, depois
    else: senão, senao
    takes: pega, pegar, joga, jogar
    take: pego
    i: eu
    me: mim
    opponent: adversário, oponente, rival
    computer: computador
    points: ponto, pontos
    auto: automático, automática
    show: ver, mostrar
    clear: limpar
    blue: azul
    gold: ouro, dourado
    red: vermelho
    green: verde
    : o
