picture-harbor = porto
picture-to-move = na vez
picture-winner = venceu
picture-wins-ties = vence empates
picture-head-start = +{ $points } de vantagem
picture-resigned = desistiu
picture-in-reach = ao alcance
picture-new = nova
picture-land = território
picture-no-harbor = sem porto
picture-last-gap = última saída
picture-charmed = encantada
picture-scattered = dispersada
picture-good = boa jogada
picture-played = jogada
picture-at-stake = em jogo
picture-line = sequência
picture-refused = não vale
picture-in-the-way = obstáculo
picture-untitled = Chartagon
picture-markers-left = { $count ->
    [one] resta { $count }
   *[other] restam { $count }
}
picture-cut-off = pode ser isolada
picture-first = chega antes
picture-nobody = ninguém
picture-could-charm = pode encantar
picture-could-scatter = pode dispersar
picture-from-here = daqui
picture-race = Quem chega primeiro
picture-threats = Ameaças
picture-no-threats = Nada a encantar ou dispersar no próximo turno.
picture-reach-of = Alcance de { $name }
picture-moves-made = { $count ->
    [0] antes da jogada 1
   *[other] após jogada { $count }
}
