# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: sem, semaine, semaines
    d: j, jour, jours
    h: heure, heures
    m: mn, minute, minutes
    s: seconde, secondes
    30m: demi-heure, une demi-heure
    a: un, une
    two: deux
    three: trois
    four: quatre
    five: cinq
    half: demi, demie
    and: et
    or: ou
    from: de
    to: à, jusqu'à
    between: entre
    for: pour, pendant
    midnight: minuit
    noon: midi
    off: aucun, aucune, jamais, arrêt, désactivé
    yes: oui
    no: non
    boat: canot, bateau
    match: charme
    pass: passer, passe
    post: case
    if: si
    then: alors, puis
    else: sinon
    takes: prend, joue
    take: prends
    i: je
    me: moi
    opponent: adversaire, l'adversaire
    computer: ordinateur, l'ordinateur
    auto: automatique
    show: voir, afficher
    clear: effacer
    blue: bleu
    gold: jaune
    red: rouge
    green: vert
