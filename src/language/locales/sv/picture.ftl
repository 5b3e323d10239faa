picture-harbor = hamn
picture-to-move = på tur
picture-winner = vinnare
picture-wins-ties = vinner lika
picture-head-start = +{ $points } försprång
picture-resigned = gav upp
picture-in-reach = kan nås
picture-new = ny
picture-land = land
picture-no-harbor = utan hamn
picture-last-gap = sista lucka
picture-charmed = charmad
picture-scattered = skingrad
picture-good = bra drag
picture-played = spelat
picture-at-stake = på spel
picture-line = dragföljd
picture-refused = otillåtet
picture-in-the-way = i vägen
picture-untitled = Chartagon
picture-markers-left = { $count } kvar
picture-cut-off = kan skäras av
picture-first = hinner först
picture-nobody = ingen
picture-could-charm = kan charma
picture-could-scatter = kan skingra
picture-from-here = härifrån
picture-race = Vem hinner först
picture-threats = Hot
picture-no-threats = Inget kan charmas eller skingras nästa tur.
picture-reach-of = Räckvidd: { $name }
picture-moves-made = { $count ->
    [0] före drag 1
   *[other] efter drag { $count }
}
