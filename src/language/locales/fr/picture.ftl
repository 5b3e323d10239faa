picture-harbor = port
picture-to-move = à jouer
picture-winner = victoire
picture-wins-ties = gagne si égal
picture-head-start = +{ $points } d'avance
picture-resigned = abandon
picture-in-reach = à portée
picture-new = nouveau
picture-land = terr.
picture-no-harbor = sans port
picture-last-gap = seule issue
picture-charmed = charmé
picture-scattered = dispersé
picture-good = bon coup
picture-played = joué
picture-at-stake = en jeu
picture-line = suite
picture-refused = interdit
picture-in-the-way = obstacle
picture-untitled = Chartagon
picture-markers-left = reste { $count }
picture-cut-off = peut être isolé
picture-first = premier arrivé
picture-nobody = personne
picture-could-charm = peut charmer
picture-could-scatter = peut disperser
picture-from-here = d'ici
picture-race = Qui arrive en premier
picture-threats = Menaces
picture-no-threats = Rien à charmer ni à disperser au prochain tour.
picture-reach-of = Portée : { $name }
picture-moves-made = { $count ->
    [0] avant le coup 1
   *[other] après le coup { $count }
}
