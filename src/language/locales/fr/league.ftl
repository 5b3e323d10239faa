league-unnamed = Ligue Chartagon
league-opening = Les inscriptions s'ouvrent dans le salon. Appuie là-bas sur *{ label-sign-up }* si tu joues aussi.
league-signed-up = Inscription validée, avec le numéro { $number }. Je te préviendrai au début de ta première partie.
league-you-left = Tu ne fais plus partie de la ligue.
league-left = { $who } a quitté la ligue.
league-shut-out = { $who } ne voit plus ce salon et ne fait plus partie de la ligue.
league-removed = { $by } a retiré { $who } de la ligue.
league-sign-up = { $name } : les inscriptions sont ouvertes, pour { $fewest } à { $most } personnes ; { $count } pour l'instant.
league-terms = Tables de { $size } · { $pace } · { $rated }
league-starts = La saison commence quand { $organiser } le décide, ou d'elle-même { $when }.
league-map = Toutes les parties se jouent sur { $island }.
league-entrants = Inscriptions : { $who }
league-sign-up-closed = { $name } : les inscriptions sont closes.
league-result = Ronde { $round } : { $winners } { $count ->
    [one] gagne
   *[other] gagnent
} contre { $losers }.
league-result-tie = Ronde { $round } : égalité entre { $who }.
league-timed-out = { $who } a dépassé le temps.
league-settled = L'organisation a mis fin à la partie.
league-score = Score : { $scores }.
league-result-void = Ronde { $round } : la partie entre { $who } se termine sans points.
league-about-to-begin = { $name } va commencer.
league-round = { $name }, ronde { $number } ({ $system }) : { $games }
league-seasons = *Saisons dans ce salon : { $count }*
league-which-game = Cette personne a plusieurs parties dans la ligue. Tape ceci dans le fil de celle que tu vises.
league-at-once = Jusqu'à 8 personnes, nul n'attend une ronde. Parties à la fois par personne : jusqu'à { $most }.
league-under-way = { $name } (toutes rondes) : { $games }
league-to-start = Parties qui commencent à mesure que celles-ci finissent : { $count }
league-round-of = { $name }, ronde { $number } sur { $rounds } ({ $system }) : { $games }
league-swiss = système suisse
league-round-robin = toutes rondes
league-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
} à jouer. `/games` mène à la tienne.
league-byes = Au repos, pour un demi-point : { $who }
league-champion = 🏆 { $name } : { $who } remporte le titre ! Points : { $points }.
league-no-champion = { $name } : c'est fini. Tout le monde est parti, il n'y a donc pas de champion.
league-cancelled = { $name } : la saison est annulée. `/league new` en ouvre une autre.
league-cancelled-by = { $name } : { $who } a annulé la saison. `/league new` en ouvre une autre.

league-ask-leave = Quitter { $name } pour le reste de la saison ? Tu abandonnerais tes parties en cours.
league-ask-remove = { $name } : retirer { $who } pour le reste de la saison ? Ses parties en cours compteraient comme un abandon. Le salon saura que cela vient de toi.
league-ask-cancel = Annuler { $name } et ses parties en cours ? Il n'y aura pas de champion, et ces parties ne changeront aucune cote.
league-own-goes-on = Ta propre partie continue et compte comme avant.
league-ask-board = Arrêter la partie entre { $players } (ronde { $round }) et la compter selon le plateau actuel ?
league-ask-win = Arrêter la partie entre { $players } (ronde { $round }), avec une victoire pour { $who } ?
league-ask-void = Arrêter la partie entre { $players } (ronde { $round }), sans points pour personne ?
league-settle-effect = Aucune cote ne change, et les joueurs sauront que cela vient de toi.

standings-untitled = Ligue
standings-points = points
standings-record = vict.–déf.
standings-rivals = rivaux
standings-posts = cases
standings-note = Départage : rivaux (moyenne des points de tes adversaires), puis cases occupées.
standings-left = (forfait) { $who }
standings-note-head-to-head = Départage : face-à-face, puis rivaux (leur moyenne de points), puis cases.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Classement, avec pour chacun les points, les victoires et défaites, la moyenne des rivaux et les cases.
cross-table-note = Les points que chaque ligne a pris au joueur portant ce numéro.
cross-table-alt = Tableau croisé, avec pour chacun les points, puis le résultat contre chaque joueur dans cet ordre.
standings-alt-row = { $rank }. { $who } : { $figures }.
