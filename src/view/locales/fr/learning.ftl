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
   *[race] L'est comptait cinq cases, et l'ouest quatre. Une case suffit pour gagner.
}
lesson-mistake = { $step ->
    [blocking] Jaune est passé. Prends une case qu'il est obligé de traverser.
    [harbor] Jaune a pris l'issue. Prends-la toi-même : elle relie ton groupe à ton port en 6.
    [scatter] Jaune a pris l'issue et rejoint son port. Devance-le.
    [boat] Jaune a pris le dernier port libre : ton canot n'a plus où aller.
    [match] Regarde comment les pions jaunes sont reliés à leur port en 10. Un seul charme en isole deux.
    [race] C'était le plus petit côté. Compte les cases derrière chaque montagne.
   *[other] C'est permis, mais tu peux aller plus loin. Les anneaux montrent toutes les cases à ta portée.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *C'est tout le jeu.* Maintenant, gagne une partie. L'ordinateur commence à son plus bas niveau, puis trouve le tien. Tu peux demander un indice et annuler un coup.

practice-about = Cette partie n’est visible que de toi et n’est pas classée. `/game new` avec `computer` joue dans le salon.
retry-task = *Retour au coup { $number }.* Trouve mieux que { $played }.
retry-right = ✅ Oui, { $played } : je n'ai pas trouvé mieux. Tu peux continuer à partir d'ici.
retry-wrong = ❌ Il y a mieux que { $played }. Essaie autre chose, ou demande un indice.
hint = 💡 Essaie *{ $played }*. { $reason }
hint-refused = Les indices sont réservés aux parties contre l'ordinateur seul. `/try` permet de tester un coup dans n'importe quelle partie.

reason-scatters = Après { $good }, l'adversaire est dispersé de { $posts }. Après { $other }, non.
reason-only-move = C'est le seul coup possible.
reason-fills-in = Aucun adversaire ne peut plus atteindre ces cases libres : il reste à les remplir.
reason-reply = { $played } de { $who }
reason-keeps = Après { $good }, ce territoire est à { $who }.
reason-outrun = Après { $other }, { $who } perd la course à { $posts }.
reason-shut-out = Après { $other }, { $who } ne peut plus atteindre { $posts }.
reason-scattered = Après { $other }, { $who } perd { $posts } par dispersion.
reason-keeps-card = Ce coup garde la carte pour un meilleur moment.
reason-prepares = Ce coup ne rapporte rien tout de suite, mais prépare mieux les suivants.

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
