picture-harbor = port
picture-to-move = na ruchu
picture-winner = wygrywa
picture-wins-ties = bierze remis
picture-head-start = fory +{ $points }
picture-resigned = rezygnacja
picture-in-reach = w zasięgu
picture-new = nowy
picture-land = teren
picture-no-harbor = bez portu
picture-last-gap = jedna luka
picture-charmed = oczarowany
picture-scattered = rozbity
picture-good = dobry ruch
picture-played = zagrano
picture-at-stake = stawka
picture-line = wariant
picture-refused = nie wolno
picture-in-the-way = przeszkoda
picture-untitled = Chartagon
picture-markers-left = zapas: { $count }
picture-cut-off = grozi odcięcie
picture-first = najszybciej
picture-nobody = nikt
picture-could-charm = może oczarować
picture-could-scatter = może rozbić
picture-from-here = stąd
picture-race = Kto dotrze pierwszy
picture-threats = Zagrożenia
picture-no-threats = W następnej turze nie grozi urok ani rozbicie.
picture-reach-of = Zasięg: { $name }
picture-moves-made = { $count ->
    [0] przed ruchem 1
   *[other] po ruchu { $count }
}
