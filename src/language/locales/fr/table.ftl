news-opened = { $who } a ouvert une partie de Chartagon.
news-rematch = { $who } propose une revanche.
news-in-thread = Ce fil est pour { $players }.
news-no-thread = Je n'ai pas pu ouvrir de fil : la partie se joue donc ici.
news-unparked = La partie reprend ici. Son chrono est resté arrêté tant que je ne pouvais pas écrire.
news-set-back = Mon disque a eu une panne, et les derniers coups ou changements sont peut-être perdus. Voici le dernier état que j'ai pu récupérer : la partie reprend de là.
news-joined = { $who } a rejoint la partie.
news-moved-up = ⬆ { $who } passe au niveau { $number } contre l'ordinateur.
news-changed = { $who } a changé les réglages.
news-accepted = { $who } a accepté.
news-computer-joined = L'ordinateur ({ $level }) prend une place.
news-left = { $who } a quitté la partie.
news-declined = { $who } a refusé.
news-offer-team = { $guest }, veux-tu faire équipe avec { $seat } ?
news-offer-takeover = { $guest }, veux-tu remplacer { $seat } ?
news-offer-takeover-by = { $guest }, { $by } te demande : veux-tu remplacer { $seat } ?
news-offer-rated = Qui cède sa place finit au dernier rang, et qui la reprend ne met pas sa cote en jeu.
news-teamed = { $who } fait maintenant équipe avec { $mate }.
news-handed-over = Changement : { $heir } remplace { $former }.
news-handed-over-by = Changement demandé par { $by } : { $heir } remplace { $former }.
news-the-computer = l'ordinateur
news-started = La partie commence sur { $island }.
news-planned = Comme prévu, { $story }
news-forced = Faute d'autre coup, { $story }
news-goes-on-below = La partie continue plus bas.
news-out-of-time = Temps écoulé : { $story }
news-stood-in = L'ordinateur a pris le relais : { $story }
news-filled-in = Plus aucun choix ne pouvait changer le score final, alors j'ai rempli le reste : { $gains }.
news-finishing = Tout le monde est d'accord : l'ordinateur termine la partie.
news-finished = Au total, depuis que l'ordinateur a pris le relais : { $gains }.
news-undone = { $who } a annulé son coup ({ $played }){ $later ->
    [0] {"."}
    [one] , ainsi que le suivant.
   *[other] , ainsi que les { $later } suivants.
}
news-swap-undone = { $who } a annulé l'échange{ $later ->
    [0] {"."}
    [one] , ainsi que le coup suivant.
   *[other] , ainsi que les { $later } coups suivants.
}
news-opposed = { $who } préfère continuer.
news-reminder = ⏰ Le temps presse.
news-for-you = { $who }, il y a du nouveau pour toi dans cette partie.
news-more-time = { $who } a accordé plus de temps.
news-kept-seat = { $who } a manqué trois tours : l'ordinateur garde sa place. *{ label-back }* permet de la reprendre.
news-expiring = { $players } : cette partie est à l'arrêt depuis des semaines. Si rien ne se passe, je la ferme { $when }.
news-away = { $who } s'absente et revient { $when }. Son chrono est en pause.
news-back = { $who } est de retour.
news-lobby-expired = Cette salle d'attente était ouverte depuis trois jours, alors je l'ai fermée. `/game new` en ouvre une autre.
news-game-expired = Cette partie était à l'arrêt depuis 30 jours, alors je l'ai fermée. `/game new` en ouvre une autre.
news-adjourned = { $who } a mis fin à cette partie de ligue. `/league standings` montre comment elle est comptée.
news-the-organiser = L'organisation
news-cancelled = La partie est annulée. `/game new` en ouvre une autre.
news-cancelled-by = { $who } a annulé la partie. `/game new` en ouvre une autre.
news-ratings-unreadable = La cote enregistrée d'un joueur est endommagée : cette partie n'a donc changé aucune cote. La personne qui héberge le bot peut la restaurer depuis une sauvegarde.
news-not-shown = { $count ->
    [one] { $count } événement précédent non affiché
   *[other] { $count } événements précédents non affichés
}

vote-cancel = { $who } propose d'annuler la partie.
vote-cancel-agreed = { $who } accepte d'annuler la partie.
vote-finish = { $who } propose de laisser l'ordinateur terminer la partie.
vote-finish-agreed = { $who } accepte de laisser l'ordinateur terminer la partie.
vote-undo = { $who } propose d'annuler { $count ->
    [one] le dernier coup.
   *[other] les { $count } derniers coups.
}
vote-undo-agreed = { $who } accepte d'annuler { $count ->
    [one] le dernier coup.
   *[other] les { $count } derniers coups.
}
vote-needs = Accord attendu : { $who }.

standing-thinking = L'ordinateur réfléchit.
standing-turn = { $who }, à toi de jouer.
standing-later-away = L'échéance est repoussée, car { $who } n'est pas là.
standing-later-quiet = L'échéance est repoussée, car aucun tour n'expire pendant les heures calmes de qui doit jouer.
standing-land = Territoire (cases tenues, ou atteintes en premier) : { $counts }
standing-turn-due = { $who }, à toi de jouer. Échéance { $when }.
standing-swap-opens = Choisis un départ équilibré : s'il semble trop bon, { $rival } pourra échanger, et prendre ton pion et ta place.
standing-swap-chooses = Ou appuie sur *{ label-swap }* si tu préfères le pion en { $post } : tu prends ce pion et la place de ton adversaire, et { $rival } débarque de nouveau.
ties-go-to = En cas d'égalité, { $who } gagne.
ties-go-later = En cas d'égalité, la victoire va à qui joue en dernier.
score-with-head-start = { $score } ({ $posts } + { $points } d'avance)
standing-can-finish = Plus aucune case n'est disputée. Si tout le monde appuie sur { label-finish }, l'ordinateur joue le reste.
standing-last-match = ⚠ C'est peut-être la dernière occasion pour { $who } de jouer le charme.
standing-last-boat = ⚠ C'est peut-être la dernière occasion pour { $who } d'utiliser le canot.
standing-finish-alone = Plus aucune case n'est disputée. Avec *{ label-finish }*, l'ordinateur joue le reste.
standing-last-gap = ⚠ { $who } a { $count ->
    [one] { $count } pion
   *[other] { $count } pions
} sans port, avec une seule issue, en { $gap }.
standing-overdue = { $late } a dépassé son temps. { $others } : on fait jouer ce tour à l'ordinateur, ou on accorde plus de temps ?
standing-overdue-alone = { $late } a dépassé son temps. La partie attend.
standing-asleep = Personne ne semble être là : la partie est en sommeil. Elle se réveille si { $mover } joue, ou avec *{ label-back }*.
standing-closes = Si rien ne se passe, je la ferme { $when }.
standing-cancelled = Elle n'a pas de résultat.

result-winners = 🏆 Partie terminée : { $who } { $count ->
    [one] gagne !
   *[other] se partagent la victoire !
}
result-nobody = Partie terminée, sans vainqueur : toutes les places ont été abandonnées.
result-place = { $rank ->
    [1] 1er
    [2] 2e
    [3] 3e
   *[other] 4e
}
result-posts = { $who } : { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
result-head-start = { $posts } + { $points } d'avance = { $score }
result-tie-broken = Les scores sont à égalité : la victoire va à qui joue en dernier.
result-resigned = { $posts }, abandon
result-timed-out = { $posts }, temps écoulé
result-ratings = Cotes : { $changes }
result-more-ratings = la suite dans `/leaderboard`
result-forfeit = Dernier rang pour { $who }, faute d'avoir joué jusqu'au bout.

lobby-closed = Cette salle d'attente est fermée. `/game new` en ouvre une autre.
lobby-own-island = { $name }, { $count } cases
lobby-tiny = Une île minuscule de { $count } cases
lobby-small = Une petite île de { $count } cases
lobby-medium = Une île moyenne de { $count } cases
lobby-large = Une grande île de { $count } cases
lobby-huge = Une île immense de { $count } cases
lobby-rated = partie classée
lobby-unrated = partie non classée
lobby-unrated-computer = partie non classée, car l'ordinateur joue
lobby-unrated-known = partie non classée, car l'île est connue
lobby-unrated-hidden = partie non classée, car les cotes sont publiques et ce salon non
lobby-no-pace = sans limite de temps
lobby-live = partie en direct : les heures calmes et `/away` n'arrêtent pas l'horloge
lobby-pace-computer = { $pace } par tour, puis l'ordinateur prend le relais
lobby-pace-wait = { $pace } par tour, puis les autres décident
lobby-pace-resign = { $pace } par tour, puis c'est l'abandon
lobby-misses = (trois échéances manquées de suite peuvent coûter la place)
lobby-silence = (une semaine sans jouer peut coûter la place)
lobby-no-cards = sans canot ni charme
lobby-markers = { $count ->
    [one] { $count } pion par joueur
   *[other] { $count } pions par joueur
}
lobby-swap = avec échange
lobby-ties-second = à égalité, le second joueur gagne
lobby-ties-later = à égalité, victoire à qui joue en dernier
lobby-ties-shared = à égalité, la victoire est partagée
lobby-head-start-auto = une avance selon les cotes
lobby-head-start = une avance de { $points } pour { $who }
lobby-head-start-against = une avance de { $points } contre { $who }
lobby-seats = { $taken ->
    [one] { $taken } place
   *[other] { $taken } places
} sur { $seats } : { $who }
lobby-changed = Modifié : { $changes }
lobby-rematch = La partie commence quand { $who } { $count ->
    [one] accepte.
   *[other] acceptent.
}
lobby-invited = Invitation pour { $who } : *{ label-join }* pour accepter, *{ label-leave }* pour refuser.
lobby-open = Appuie sur *{ label-join }* pour jouer. La partie commence dès que la table est complète.
lobby-players = Joueurs : { $who }
lobby-charting = Les cartographes dessinent l'île. Le plateau arrive dans un instant.

story-charmed = { $who } a joué le charme : { $victim } lui cède son pion en { $post }.
story-boat = { $who } a pris le canot jusqu'en { $post }.
story-landed = { $who } a débarqué en { $post }.
story-placed = { $who } a posé un pion en { $post }.
story-swapped = { $who } a fait l'échange et joue maintenant { color-blue }, avec le pion en { $post }. { $rival } joue { color-gold }.
story-passed = { $who } a passé son tour.
story-resigned = { $who } a abandonné.
story-scattered = { $who } perd { $count ->
    [one] son pion en { $posts }, dispersé !
   *[other] ses pions en { $posts }, dispersés !
}
story-skipped = { $who } n'avait aucun coup possible et a sauté son tour.

noun-boat = le canot vers { $post }
noun-match = le charme sur { $post }
noun-pass = « passer »
notation-boat = canot { $post }
notation-match = charme { $post }
notation-pass = passer

options-none = Aucune case n'est à portée : joue une carte, ou passe.
options-land = Débarque dans un port : { $posts }.
options-reach = À portée : { $posts }.

choice-scatters = disperse { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
choice-loses = ⚠ te coûte { $count } de tes pions

pick-land = Dans quel port débarques-tu ?
pick-place = Où poses-tu ton pion ?
pick-no-place = Tu ne peux pas poser de pion. Joue une carte, ou passe pour la garder.
pick-boat = Vers quel port va le canot ?
pick-no-boat = Il faut au canot un port à toi pour partir, et un port libre pour accoster.
pick-match = Quel pion veux-tu charmer ?
pick-no-match = Pour jouer le charme, il faut un pion adverse voisin de l'un des tiens.
page-of = Page { $page } sur { $pages }.
panel-lobby = Un changement compte tout de suite, et qui a déjà rejoint doit l'accepter. Ici, l'avance suit le classement.
panel-choose = *{ $name }*, actuellement : { $value }. Choisis autre chose.

ask-level = À quel niveau l'ordinateur doit-il jouer ?
auto-about = *{ label-auto }* suit tes résultats, pour que tu gagnes environ une partie sur deux. C'est le niveau { $number } sur 16.
ask-resign = Abandonner ? Tu ne pourras plus gagner, et tes pions resteront sur l'île.
ask-boat = Prendre le canot jusqu'en { $post } ? Il ne sert qu'une fois.
ask-match = Jouer le charme sur { $post } ? Il ne sert qu'une fois.
ask-move = Jouer { $played } ?
ask-own-scatter = *Ce coup disperse ton propre groupe en { $posts }* : il n'aurait ni port ni issue.
ask-cancel = Annuler pour tout le monde la partie avec { $players } ? Elle se termine sans résultat et ne change aucune cote. Le salon saura que cela vient de toi.
ask-give-own = Céder ta place à l'ordinateur pour le reste de la partie ?
ask-give-other = Remplacer { $who } par l'ordinateur pour le reste de la partie ? Le salon saura que cela vient de toi.
ask-offer-own = Proposer ta place à { $heir } ?
ask-offer-other = Proposer à { $heir } de remplacer { $who } ?
ask-leave-team = Quitter ton équipe ? Ses autres membres sont arrivés trop tard pour être classés : cela revient donc à céder la place.
stakes-nothing = Cela ne change aucune cote.
stakes-voided = En l'état, la partie ne compterait alors plus pour les cotes.
stakes-later = Une fois que tout le monde a joué, céder sa place vaut le dernier rang pour les cotes.
stakes-last = Pour les cotes, cette place finira alors au dernier rang, peu importe qui la reprend. Variation en points : environ { $points }.

board-summary = { $island } après { $count ->
    [one] { $count } coup.
   *[other] { $count } coups.
} Score : { $scores }.
board-to-move = À { $who } de jouer.
board-won = Partie terminée, remportée par { $who }.
board-holds = { $who } occupe : { $posts }.
board-holds-resigned = { $who } a abandonné et occupe : { $posts }.
board-holds-left = { $who } occupe : { $posts } ; il lui reste { $left }.
board-nothing = aucune case
board-the-boat = le canot
board-the-match = le charme
board-markers = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
board-exposed = { $who } a un groupe sans port en { $group } ; { $count ->
    [one] sa dernière issue est { $gaps }.
   *[other] ses issues sont { $gaps }.
}
board-at-risk = Un seul charme pourrait isoler et disperser { $posts }.
board-boat-targets = Le canot peut aller en { $posts }.
board-match-targets = Le charme peut se jouer sur { $posts }.
board-post-empty = { $post }, { $ground }, libre.
board-post-held = { $post }, { $ground }, appartient à { $who }.
board-paths = Vers { $posts }.
board-no-paths = Aucun chemin.
board-seed = La graine de l'île est `{ $seed }`.
board-marked = Cases marquées : { $posts }.
board-time-lapse = { $island }, en { $count ->
    [one] { $count } coup.
   *[other] { $count } coups.
}
board-exported = Voici le relevé de la partie. `chartagon replay` peut l'afficher.
