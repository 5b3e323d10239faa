label-think = Réfléchir
label-more = Plus
label-board = Plateau
label-threats = Menaces
label-threats-by = Menaces de { $color }
label-race = Qui arrive où
label-reach = Portée de { $color }
label-try = Essayer des coups
label-history = Historique
label-first = Début
label-last = Fin
label-step-back = Retour
label-start-over = Recommencer
label-try-card = Essayer une carte ou passer
label-play-for-real = Jouer { $played } pour de bon
label-keep-line = En faire mon plan
label-plan-post = Ajouter une case
label-plan-boat = Ajouter le canot
label-plan-match = Ajouter le charme
label-plan-if = Ajouter un « si »
label-plan-shorten = Retirer le dernier
label-share = Publier dans le salon
label-posts-between = Cases { $first } à { $last }

outlook-intro = Ces outils ne s'affichent que pour toi, et rien ici ne compte dans la partie.
outlook-reach = { $who } peut atteindre { $posts }.
outlook-no-reach = { $who } ne peut atteindre aucune case.
outlook-race = *Qui arrive en premier sur chaque case libre*, sans canot ni charme :
outlook-open = Ouvertes, car personne n'arrive en premier
outlook-first = { $who } : { $count ->
    [0] aucune
    [one] { $count } case, en { $posts }
   *[other] { $count } cases, en { $posts }
}
outlook-threats = *Ce que chaque joueur pourrait charmer ou disperser à son prochain coup :*
outlook-no-threats = Personne ne pourrait rien charmer ni disperser à son prochain coup.
outlook-charm = { $who } : { $played } prend un pion à { $victim }.
outlook-scatter = { $who } : { $played } disperse { $count ->
    [one] le pion
   *[other] les pions
} en { $posts } ({ $victim }).

sandbox-intro = *Bac à sable.* Tu joues pour tout le monde, et rien ne compte.
sandbox-banner = Bac à sable : hors partie
sandbox-line = La variante : { $moves }
sandbox-full = Une variante contient { $most } coups au plus. Reviens en arrière pour en essayer un autre.
sandbox-illegal = Le coup { $number } de cette variante, { $played }, est impossible.
sandbox-too-long = Une variante contient { $most } coups au plus. Retires-en quelques-uns.
preview-banner = Aperçu : pas encore joué

history-banner = Historique
history-heading = { $shown ->
    [0] Avant le premier coup, sur { $last }.
   *[other] Après le coup { $shown } sur { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = Cette partie compte { $count ->
    [one] { $count } coup.
   *[other] { $count } coups.
} Choisis un tour de 0 à { $count }.

plan-none = Tu n'as pas de plan. Avec `/plan 12, 7, canot 5` ou `/plan si 12 alors 13`, ou avec ces boutons, je joue pour toi dès que ton tour arrive. Personne d'autre ne voit ton plan.
plan-posts = Ton plan secret, par ordre de préférence : { $posts }.
plan-entries = Ton plan secret, par ordre de préférence :
plan-if-taken = Si un adversaire prend { $post } : { $played }
plan-if-rival = Si { $who } prend { $post } : { $played }
plan-if-line = Après { $moves } : { $played }
plan-each-turn = À chacun de tes tours, je joue le premier coup possible de cette liste.
plan-fallback = Si ton temps est écoulé, je joue le premier coup possible de cette liste.
plan-dropped-by-hand = Si tu joues toi-même, le plan est effacé.
plan-held-touched = Ton plan est suspendu : un charme ou une dispersion a touché tes pions.
plan-held-scatter = Ton plan est suspendu : il disperserait ton propre groupe.
plan-held-last-chance = Ton plan est suspendu : c'est peut-être ta dernière occasion de jouer une carte.
plan-held-undone = Ton plan est suspendu : un coup a été annulé.
plan-held-swapped = Ton plan est suspendu : les places ont été échangées.
plan-waits-for-swap = Tu voudras peut-être échanger : je t'attends donc pour débarquer, sauf si ton plan a un `si` pour le débarquement adverse.
plan-choose = Quelle est la prochaine case de ton plan ?
plan-choose-condition = Si un adversaire prend quelle case ?
plan-choose-answer = Si un adversaire prend { $post }, quelle case prends-tu ?
plan-at-once = C'est ton tour : un coup déjà possible sera joué aussitôt.
plan-taken = ⚠ La case { $post } est prise : tu ne pourras y aller que si son pion est dispersé.
plan-cut-off = ⚠ La case { $post } t'est inaccessible, sauf si une carte ou une dispersion ouvre un passage.
plan-no-boat = ⚠ Tu n'as pas de canot à jouer.
plan-no-match = ⚠ Tu n'as pas de charme à jouer.
plan-no-harbor = ⚠ La case { $post } n'est pas un port : le canot ne pourra jamais y aller.
plan-own-marker = ⚠ Le pion en { $post } est à toi : tu ne peux pas le charmer.
plan-no-rival = Je ne vois pas quel adversaire est « { $typed } ». Utilise sa couleur, comme `si jaune prend 12 alors 13`, ou ne mets pas de nom.
doubt-condition = Dans « { $typed } », je ne vois pas ce qui dépend de quoi. Mets la condition en premier, comme `si 12 alors 13`.

shared-by = Publié par { $who }.
shared = Publié dans le salon.
share-failed = Je n'ai pas pu le publier ici. Il me manque peut-être une permission dans ce salon.
next-game = C'est aussi à toi de jouer dans { $game }.
