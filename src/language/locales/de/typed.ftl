# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: woche, wochen
    d: t, tag, tage, tagen
    h: std, stunde, stunden
    m: minute, minuten
    s: sek, sekunde, sekunden
    a: ein, eine, einen, einer
    two: zwei
    three: drei
    four: vier
    five: fünf
    half: halb, halbe, halber, halben
    1.5: anderthalb, eineinhalb
    and: und
    or: oder
    from: von
    to: bis
    between: zwischen
    for: für
    midnight: mitternacht
    noon: mittag
    off: aus, kein, keine, nie, zurück
    yes: ja
    no: nein
    boat: boot, rettungsboot
    match: flirt
    pass: passen, passe
    post: feld
    if: wenn, falls
    then: dann
    else: sonst
    takes: nimmt, spielt
    take: nehme
    i: ich
    me: mich, mir
    opponent: gegner, gegnerin
    points: punkt, punkte
    auto: automatisch
    show: zeigen
    clear: löschen
    blue: blau
    red: rot
    green: grün
