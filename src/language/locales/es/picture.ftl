picture-harbor = puerto
picture-to-move = le toca
picture-winner = gana
picture-wins-ties = gana empates
picture-head-start = +{ $points } de ventaja
picture-resigned = abandonó
picture-in-reach = al alcance
picture-new = nueva
picture-land = terreno
picture-no-harbor = sin puerto
picture-last-gap = último hueco
picture-charmed = enamorada
picture-scattered = dispersada
picture-good = buena jugada
picture-played = se jugó
picture-at-stake = en juego
picture-line = secuencia
picture-refused = no permitido
picture-in-the-way = corta el paso
picture-untitled = Chartagon
picture-markers-left = { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
}
picture-cut-off = se puede aislar
picture-first = llega antes
picture-nobody = nadie
picture-could-charm = puede enamorar
picture-could-scatter = puede dispersar
picture-from-here = desde aquí
picture-race = Quién llega antes
picture-threats = Amenazas
picture-no-threats = Nada que enamorar ni dispersar el próximo turno.
picture-reach-of = Alcance de { $name }
picture-moves-made = { $count ->
    [0] aún sin jugadas
   *[other] tras la jugada { $count }
}
