label-learn = Apprendre
label-play-computer = Défier l'ordinateur
label-play-friend = Défier un ami
label-todays-puzzle = Énigme du jour
label-all-commands = Toutes les commandes
label-leagues = Ligues
label-server-settings = Réglages du serveur
label-try-again = Réessayer
label-lesson = Leçon : { $title }
label-lesson-again = Refaire une leçon
label-first-game = Jouer une première partie
label-resume-game = Reprendre ma partie
label-back-to-game = Retour à la partie
label-hint = Indice
label-island-by-level = Une île adaptée au niveau
label-course = Apprendre à gagner
label-show-me = Montre-moi
label-play-again = Rejouer
label-next-level = Niveau suivant : { $level }
label-solve = Résoudre
label-show-solution = Voir la solution
label-another-puzzle = Autre énigme
label-boat-to = Canot { $post }
label-match-on = Charme { $post }

learn-offer = Tu découvres Chartagon ? Huit petites leçons te l'apprennent en cinq minutes. Elles ne s'affichent que pour toi, et ta partie t'attend.
lesson-heading = *Leçon { $number } sur { $count } : { $title }*
lesson-title = { $lesson ->
    [1] Le débarquement
    [2] La portée
    [3] Le blocage
    [4] Les ports
    [5] La dispersion
    [6] Le canot de sauvetage
    [7] Le charme
    [9] Où débarquer
    [10] L'échange
    [11] Les portes
    [12] Le tempo
    [13] Quand jouer le canot
    [14] Quand jouer le charme
   *[8] La course
}
lesson-task = { $step ->
    [landing] L'île est faite de *cases*, reliées par des chemins. À chaque tour, tu poses un pion sur une case, et qui en occupe le plus à la fin gagne. Ton premier pion débarque dans un *port* : une case marquée d'une ancre. Débarque !
    [plains] Tu joues 🔵. Un nouveau pion se pose jusqu'à *trois* chemins de l'un des tiens, s'il ne traverse que des *plaines* libres, les cases rondes. Va le plus loin possible.
    [forest] À travers une *forêt*, une case carrée, un coup ne fait que *deux* chemins. Va le plus loin possible.
    [mountain] Tu peux t'arrêter sur une *montagne*, une case pointue, mais jamais la franchir. Parcours le plus de chemins possible.
    [blocking] On ne franchit pas non plus un pion. Barre la route de l'est à 🟡 Jaune, et toute la région est à toi.
    [harbor] Les pions reliés par des chemins forment un *groupe*. Le tien, en 8 et 9, n'a pas de port, et une seule *issue* : une case voisine libre. Si Jaune la prend, le groupe est perdu. Sauve-le.
    [scatter] À toi d'en faire autant. Le groupe jaune en 7 et 8 n'a pas de port. Prends sa dernière issue.
    [boat] Le piège se referme sur toi. Une fois par partie, ton *canot de sauvetage* va de l'un de tes ports à n'importe quel port libre. Sors de là !
    [match] Une fois par partie, ton *charme* séduit un pion adverse voisin du tien, qui prend ta couleur. Choisis celui qui coûte le plus à Jaune.
    [shore] Jaune a débarqué à l'est. Un seul port te fait gagner : lequel ?
    [swap] Tu débarques en premier, puis Jaune peut *échanger* : prendre ton pion et te faire débarquer à nouveau. Où débarquer pour ne pas perdre ?
    [gate] Une *porte* est une case par laquelle l'adversaire doit passer pour atteindre le terrain derrière. Laquelle gagne la partie ?
    [tempo] Deux portes, 5 et 9, et tu veux les deux. Compte les tours qu'il faut à Jaune pour chacune, et choisis.
    [boat-timing] Tu as le canot de sauvetage, et le port en 4 est libre. Par quoi commencer ?
    [match-timing] Tu as le charme, et tu veux t'en servir pour disperser. Par quoi commencer ?
   *[race] Chaque montagne ferme un côté de l'île. Tu peux en prendre une, et Jaune aura l'autre. Compte avant de choisir.
}
lesson-moral = { $step ->
    [landing] Une case, donc un point. C'est d'ici que tu vas t'étendre sur l'île.
    [plains] Ton premier pion reste où il est : tu en as maintenant deux.
    [forest] Les forêts te ralentissent, et tes adversaires aussi.
    [mountain] Le détour était plus long. Seules comptent les cases traversées, pas celle où tu t'arrêtes.
    [blocking] Jaune ne peut plus passer : tu rempliras l'est plus tard. Réserve d'abord le terrain, remplis-le en dernier.
    [harbor] Un groupe qui a un port ne peut jamais être dispersé. Relie tous les tiens à un port avant que l'île soit pleine.
    [scatter] Sans port ni issue, un groupe est *dispersé*. Ses cases redeviennent libres.
    [boat] L'est est maintenant à ta portée. Prends le canot tant qu'il reste un port libre.
    [match] Tu as coupé le lien avec le port de Jaune, et les pions situés au-delà ont été dispersés. Attention : Jaune a un charme, lui aussi.
    [shore] Débarque entre ton adversaire et le plus de terrain. Ce qui est derrière toi peut attendre.
    [swap] Avec le meilleur jeu, cela finit 5 à 5, pour l'un comme pour l'autre. Avant un échange, ouvre de façon égale. Et quand c'est à toi de choisir, échange si le débarquement est trop bon.
    [gate] Ferme la porte le plus loin possible. Les cinq cases derrière se rempliront à loisir.
    [tempo] Jaune était à un tour de 5 et se trouve à deux de 9 : tu as donc les deux. Prends d'abord ce que ton adversaire peut prendre d'abord.
    [boat-timing] Il faut trois tours à Jaune pour atteindre ce port : le canot peut attendre. Joue-le au plus tard quand un adversaire est à un tour.
    [match-timing] Les pions de Jaune en 8 et 9 n'ont plus d'issue : le charme sur 10 les dispersera. Garde-le jusqu'à ce qu'il rapporte plus d'un pion, mais joue-le avant que l'île soit pleine.
   *[race] L'est comptait cinq cases, et l'ouest quatre. Une case suffit pour gagner.
}
lesson-mistake = { $step ->
    [blocking] Jaune est passé. Prends une case qu'il est obligé de traverser.
    [harbor] Jaune a pris l'issue. Prends-la toi-même : elle relie ton groupe à ton port en 6.
    [scatter] Jaune a pris l'issue et rejoint son port. Devance-le.
    [boat] Jaune a pris le dernier port libre : ton canot n'a plus où aller.
    [match] Regarde comment les pions jaunes sont reliés à leur port en 10. Un seul charme en isole deux.
    [race] C'était le plus petit côté. Compte les cases derrière chaque montagne.
    [shore] Jaune a pris le centre, et gagne avec le meilleur jeu. Débarque plus près de lui, avec le plus de terrain derrière toi.
    [swap] Ce débarquement n'est pas égal. S'il est trop bon, Jaune échange et gagne ; s'il est trop faible, Jaune débarque mieux. Compte ce qu'il y a de chaque côté.
    [gate] Jaune a fermé la porte en premier, et gagne avec le meilleur jeu. Cherche la case la plus lointaine par laquelle il doit passer.
    [tempo] Jaune a pris 5, et gagne avec le meilleur jeu. Quelle porte pouvait attendre ?
    [boat-timing] Jaune t'a fermé l'ouest, et gagne avec le meilleur jeu. Le port n'était pas encore en danger.
    [match-timing] Jaune a pris l'issue en 16, et gagne avec le meilleur jeu. Un groupe qui a une issue n'est pas dispersé.
   *[other] C'est permis, mais tu peux aller plus loin. Les anneaux montrent toutes les cases à ta portée.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Voilà toutes les règles.* Essaie-les dans une partie, où tu peux demander un indice et annuler un coup, ou suis six autres courtes leçons pour apprendre à gagner.
lesson-course-done = 🎓 *Le cours est terminé.* Les indices et les analyses reprennent ces mêmes idées, et l'ordinateur trouve ton niveau au fil des parties.

practice-about = Cette partie n’est visible que de toi et n’est pas classée. `/game new` avec `computer` joue dans le salon.
retry-task = *Retour au coup { $number }.* Trouve mieux que { $played }.
retry-right = ✅ Oui, { $played } : je n'ai pas trouvé mieux. Tu peux continuer à partir d'ici.
retry-wrong = ❌ Il y a mieux que { $played }. Essaie autre chose, ou demande un indice.
hint = 💡 Essaie *{ $played }*. { $reason }
hint-refused = Les indices sont réservés aux parties contre l'ordinateur seul. `/try` permet de tester un coup dans n'importe quelle partie.

reason-scatters = Ce coup disperse les pions adverses sur { $posts }.
reason-only-move = C'est le seul coup possible.
reason-charms = Ce coup joue le charme sur { $posts } : une case de plus, et une de moins pour l'adversaire.
reason-takes = Ce coup arrive en premier : un adversaire pouvait aussi prendre { $posts }.
reason-in-the-way = Ce coup comble le retard : un adversaire atteignait { $posts } en premier, et ce n'est plus le cas.
reason-first = Ce coup prend la tête de la course : aucun adversaire n'atteint plus { $posts } en aussi peu de tours.
reason-breaks-in = Ce coup ouvre un accès à un terrain jusque-là fermé : { $posts }.
reason-bars-boat = Ce coup prend le port où un canot adverse pouvait débarquer, et protège ainsi { $posts }.
reason-holds-gate = Ce coup garde une porte ouverte : avec { $reply }, un adversaire aurait isolé { $posts }.
reason-gate = Ce coup ferme la porte : aucun adversaire ne peut plus atteindre à pied { $posts }.
reason-harbor = Ce coup relie à un port les pions sur { $posts }, qui n'en avaient pas.
reason-guards = Ce coup pare une menace : avec { $reply }, un adversaire aurait dispersé { $posts }.
reason-threatens = Ce coup menace un groupe : au tour suivant, { $next } disperserait { $posts }.
reason-marked = les { $count } cases marquées
reason-fills-in = Aucun adversaire ne peut plus atteindre ces cases libres : il reste à les remplir.
reason-keeps-card = Ce coup garde la carte pour un meilleur moment.
reason-prepares = C'est un coup tranquille, dont le gain vient plus tard.

puzzle-daily = 🧩 *Énigme du { $day }*
puzzle-extra = 🧩 *Une énigme à ton niveau*
puzzle-easy = facile ({ $rating })
puzzle-medium = moyenne ({ $rating })
puzzle-hard = difficile ({ $rating })
puzzle-task = À { $color } de jouer. Un seul coup gagne : lequel ?
puzzle-no-ties = Une égalité n'est pas une victoire, et chaque camp peut jouer les cartes qui lui restent.
puzzle-done-before = Tu as déjà fait celle-ci : elle ne change plus ta cote.
puzzle-goes-on = ✅ C'est juste jusqu'ici. Ne laisse pas filer la victoire.
puzzle-refuted = ❌ *Ce coup laisse filer la victoire.*
puzzle-ends = La partie s'arrête là : { $scores }
puzzle-would-end = Suite possible : { $moves }. Score final : { $scores }
puzzle-solved = ✅ *Bravo !* La victoire est maintenant assurée.
puzzle-key = La clé était *{ $played }*. { $reason }
puzzle-themes = Thèmes : { $themes }
puzzle-rating = Ta cote aux énigmes : { $points } ({ $change })
puzzle-gone = Cette énigme n'est plus ouverte. `/puzzle` donne celle du jour.
puzzle-solvers = Celle d'hier a été résolue par { $who }.
puzzle-first-solver = Résolue en premier par { $who }.
puzzle-others = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
puzzle-streak = 🔥 Série de ce serveur : { $days ->
    [one] { $days } jour.
   *[other] { $days } jours.
} Personne d'autre ne voit tes coups.
puzzle-no-streak = Résous-la pour lancer la série de ce serveur. Personne d'autre ne voit tes coups.
theme-cut = coupure
theme-scatter = dispersion
theme-race = course
theme-sacrifice = sacrifice
