rules-intro = *Chartagon en une minute.* Qui occupe le plus de cases à la fin gagne.
rules-land = *Débarque* ton premier pion dans un port libre.
rules-place = À chaque tour, *pose* un pion sur une case libre à portée de l'un des tiens : à un chemin de distance, à deux si tu traverses une forêt ou une plaine libre, à trois si tu traverses deux plaines libres. On ne franchit jamais une montagne ni un pion.
rules-groups = Les pions reliés par des chemins forment un *groupe*. Un groupe qui n'a ni port ni *issue* (une case voisine libre) est *dispersé* : il quitte l'île. Relie donc chaque groupe à un port.
rules-cards = Une fois par partie, au lieu d'un coup : le *canot de sauvetage* t'emmène dans n'importe quel port libre, si tu en occupes déjà un, et le *charme* séduit un pion adverse voisin de l'un des tiens : il prend ta couleur.
rules-end = Si tu ne peux pas poser de pion, joue une carte ou passe. La partie s'achève quand l'île est pleine ou que plus personne ne joue. À deux, en cas d'égalité, le second joueur gagne.
rules-credit = Chartagon est un jeu de Pär Nyström. Ce bot n'est pas officiel.
rules-alt = Portée : un pion va à trois chemins de distance par deux plaines libres, à deux par une forêt libre, et peut atteindre une montagne sans jamais la franchir. Dispersion : deux pions jaunes n'ont pas de port et une seule case voisine libre. Bleu la prend, et les deux pions jaunes quittent l'île. Cartes : le canot va de l'un de tes ports à n'importe quel port libre, et le charme donne ta couleur à un pion voisin du tien.

sheet-reach = Portée
sheet-plains = par deux plaines libres
sheet-forest = par une forêt libre
sheet-mountain = jamais par une montagne
sheet-scatter = Dispersion
sheet-before = Jaune, sans port, n'a plus qu'une issue.
sheet-after = Bleu la prend, et le groupe jaune quitte l'île.
sheet-cards = Deux cartes à usage unique
sheet-boat = de ton port à tout port libre
sheet-match = convertit un pion voisin du tien

test-picture = Ceci est un test. Si tu vois l'image, les plateaux s'afficheront ici aussi.

help-intro = *Chartagon* est une course à la conquête d'une île, pour 2 à 4 joueurs, coup par coup au fil des jours.
help-leagues = Dans une ligue, on s'inscrit et je forme les tables ronde après ronde, avec un fil par partie et un titre à la fin.
help-manager = Pour qui gère le serveur : { $settings } règle où et comment on joue, et { $league } ouvre une saison.
help-greeting = Merci de m'accueillir. Appuie sur un bouton pour commencer, ou tape `/game new` dans un salon. `/help` dit le reste.
help-hidden = Dans un salon réservé à un rôle, les parties ne sont pas classées, car le classement montrerait qui y joue. Un responsable du serveur peut changer cela.
help-learn = { $learn } t'apprend à jouer en cinq minutes, et { $rules } résume tout en une page.
help-play = { $new } ouvre une partie ici, et { $play } te trouve un adversaire. Ensuite, les boutons font presque tout.
help-games = { $games } mène à tes parties, et { $settings } règle tes heures calmes.
help-puzzle = { $puzzle } propose une nouvelle énigme chaque jour.
help-privacy = Ce que je conserve sur toi : { $link }
topic-start = Commencer une partie
topic-turn = Jouer ton tour
topic-game = Partager, céder ou finir une partie
topic-study = Réfléchir et revoir
topic-learn = Apprendre
topic-own = Tes parties, tes heures et ton classement
topic-league = Jouer en ligue
topic-server = Cartes et gestion du serveur

group-game = Lancer, rejoindre et terminer des parties
group-card = Jouer une carte spéciale
group-league = Organiser une saison de parties
group-server = Gérer Chartagon sur ce serveur

command-new = Ouvrir une partie ici
command-join = Prendre une place
command-leave = Quitter la salle d'attente, ou refuser
command-start = Commencer avec les joueurs présents
command-add-computer = Donner une place à l'ordinateur
command-swap = Prendre le premier pion débarqué, et la place qui va avec
command-resign = Abandonner la partie
command-cancel = Arrêter la partie sans résultat
command-finish = Laisser l'ordinateur terminer une partie jouée d'avance
command-substitute = Céder une place à un autre membre ou à l'ordinateur
command-invite = Partager ta place pour jouer en équipe
command-rematch = Rejouer en faisant tourner les places
command-replay = Revoir la partie en accéléré
command-review = Voir les coups décisifs de la dernière partie
command-export = Recevoir le relevé de la partie dans un fichier
command-move = Poser un pion sur une case
command-boat = Canot de sauvetage : rejoindre n'importe quel port libre
command-match = Charme irrésistible : séduire un pion voisin du tien
command-pass = Garder tes cartes quand tu ne peux pas poser de pion
command-plan = Choisir tes prochains coups en secret
command-try = Essayer des coups pour tous les joueurs, en privé
command-history = Parcourir la partie tour par tour
command-undo = Annuler ton dernier coup
command-games = Lister tes parties
command-away = Mettre tes chronos en pause quelque temps
command-settings = Ton fuseau horaire, tes heures calmes et tes notifications
command-leaderboard = Les cotes de ce serveur
command-profile = Bilan, rivaux et parties passées
command-league-new = Ouvrir les inscriptions d'une saison
command-league-join = S'inscrire
command-league-leave = Se retirer
command-league-start = Clore les inscriptions et commencer
command-league-standings = Voir le classement
command-league-remove = Retirer un joueur
command-league-settle = Mettre fin à une partie bloquée
command-league-cancel = Arrêter la saison sans champion
command-forget = Supprimer ton nom et tes paramètres
command-block = Bloquer quelqu'un, ou voir et lever tes blocages
command-board = Voir le plateau
command-rules = Les règles en une minute
command-learn = Apprendre en jouant
command-puzzle = Résoudre l'énigme du jour, ou d'autres
command-hint = Recevoir un indice, contre l'ordinateur
command-help = Ce que tu peux faire

option-players = Nombre de places (2 par défaut)
option-opponent = Réserver une place à ce membre
option-computer = Donner une place à l'ordinateur, à ce niveau
option-pace = Temps par tour, comme 12 heures, ou aucun (2 jours par défaut)
option-timeout = Une fois le temps écoulé : l'ordinateur joue, les autres attendent, ou tu abandonnes
option-thread = Jouer dans un fil à part
option-rated = Compte-t-elle pour les cotes ? (oui si elle est standard, jamais avec l'ordinateur)
option-size = L'île : 20, 32, 48, 70 ou 99 cases
option-seed = La même graine donne la même île
option-cards = Jouer avec le canot et le charme (oui par défaut)
option-markers = Limiter le nombre de pions par joueur
option-order = Qui commence : au hasard, ou par ordre d'arrivée
option-map = Ton propre fichier de carte
option-swap = Le second joueur peut-il prendre le premier pion ? (oui pour deux humains, ordre au hasard)
option-ties = Égalité : victoire partagée, ou à qui joue en dernier (par défaut à deux joueurs)
option-head-start = Points d'avance : automatique (selon les cotes), ou bien moi 4, adversaire 4, jaune 4
option-level = Son niveau, de 1 à 16 (par défaut auto, qui suit tes résultats)
option-heir = Qui prend le relais (l'ordinateur par défaut)
option-seat = Quelle place (la tienne par défaut)
option-team-mate = Qui rejoint ton équipe
option-block = Qui bloquer (laisse vide pour voir tes blocages)
option-island = Quelle île
option-post = Le numéro de la case
option-keep = Continuer à passer tant que rien ne change
option-posts = Par ordre de préférence, comme 12, 7, canot 5 ou si 12 alors 13 ; ou voir, ou effacer
option-moves = Les premiers coups, comme 12, 7, canot 5
option-turn = Après combien de coups (le dernier par défaut)
option-fallback = Ne l'utiliser que si ton temps est écoulé
option-absence = La durée, comme 3 jours, ou arrêt
option-timezone = Comme Europe/Paris, New York ou UTC+2
option-quiet = Heures sans notification, comme 22:00-8:00, ou aucune
option-dm = Me prévenir par message privé
option-confirm = Me montrer le plateau obtenu avant de valider un coup
option-forced = Jouer pour moi quand je n'ai qu'un coup possible
option-view = Les menaces, qui arrive où en premier, ou la portée d'un joueur
option-reach = La portée de qui (par défaut, du joueur dont c'est le tour)
option-page = Quelle page
option-whose = De qui (le tien par défaut)
option-text = En texte, pour les lecteurs d'écran
option-league-name = Le nom de la saison
option-league-players = Nombre de joueurs par table (2 par défaut)
option-league-at-once = Parties à la fois par personne, en toutes rondes (3 par défaut)
option-league-rated = Ses parties comptent-elles pour les cotes ? (oui si elles sont standard)
option-league-swap = Le second joueur peut-il prendre le premier pion ? (oui aux tables de deux)
option-league-remove = Qui retirer
option-league-stuck = Un joueur de la partie bloquée
option-league-result = Selon le plateau actuel, victoire de ce joueur, ou sans résultat
option-lesson = Quelle leçon (la suivante par défaut)
option-more = Une autre, à ton niveau
command-play = Trouver un adversaire
command-maps = Voir les cartes de ce serveur, ou en enregistrer une
command-server-settings = Où et comment on joue ici
command-server-games = Voir toutes les parties ouvertes, et en arrêter une
option-seek-players = Nombre de joueurs à la table (peu importe par défaut)
option-seek-pace = Temps par tour, comme 1j, ou aucun (par défaut, tout rythme tranquille)
option-saved-map = L'une des cartes de ce serveur
option-map-name = La carte à voir, ou le nom sous lequel en enregistrer une
option-map-file = Enregistrer ce fichier de carte, ou la carte de ce relevé de partie
option-map-island = Enregistrer l'île de la partie de ce salon
option-language = La langue des messages qui ne s'affichent que pour toi
option-server-language = La langue des messages publics
option-server-channel = Autoriser les parties dans ce salon, et les limiter aux salons autorisés
option-server-remove-channel = Retirer un salon de cette liste
option-server-threads = Créer un fil pour chaque partie
option-server-forum = Créer un post dans ce forum pour chaque partie
option-server-pace = Le temps par tour habituel, comme 12 heures, ou aucun
option-server-timeout = Ce qui se passe par défaut une fois le temps écoulé
option-server-rated = Les parties entre humains comptent-elles par défaut pour les cotes ?
option-server-tidy = Ce que deviennent les messages des anciens tours
option-server-role = Mentionner ce rôle pour les parties ouvertes
option-server-puzzle-channel = Publier l'énigme du jour dans ce salon
option-server-puzzle-hour = À cette heure, dans ton fuseau horaire, comme 9:00
option-server-reset = Rétablir la valeur par défaut de ce paramètre

choice-name = { $value ->
    [gentle] débutant
    [easy] facile
    [normal] normal
    [strong] fort
    [tiny] minuscule
    [small] petite
    [medium] moyenne
    [large] grande
    [huge] immense
    [shared] victoire partagée
    [later] à qui joue en dernier
    [random] au hasard
    [joined] ordre d'arrivée
    [computer] ordinateur
    [wait] attendre
    [resign] abandonner
    [board] plateau
    [win] victoire
    [void] sans résultat
    [new] nouvelle
    [same] la même
    [threats] menaces
    [race] course
    [reach] portée
    [blue] bleu
    [gold] jaune
    [red] rouge
    [green] vert
    [shrink] réduire
    [delete] supprimer
    [keep] garder
    [channels] salons
    [forum] forum
    [role] rôle
    [puzzle] énigme
    [all] tout
    [auto] automatique
   *[other] { $value }
}
option-map-code = Enregistrer l'île de ce code, issu de l'éditeur
