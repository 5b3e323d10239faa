### post = case
### path = chemin
### marker = pion
### harbor = port
### plain = plaine
### forest = forêt
### mountain = montagne
### reach = portée, atteindre
### group = groupe
### gap = issue
### scatter = disperser, dispersion
### charm = charmer
### life boat = canot (de sauvetage)
### match = charme
### land = débarquer, débarquement
### swap = échange, échanger
### head start = avance
### seat = place
### turn = tour
### move = coup
### lobby = salle d'attente
### rating = cote (rated = classée)
### league = ligue
### bye = repos
### puzzle = énigme
### thread = fil

language-name = Français
language-in-english = French
list-separator = { ", " }
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
and-more = et { $count } de plus
done = C'est fait. La suite s'affichera dans le salon.
done-computer-follows = Le plateau arrive avec la réponse de l'ordinateur.
done-elsewhere = C'est fait. La suite s'affichera dans { $place }.
names-left-out = Discord a refusé ce message : les noms y sont donc remplacés par des numéros.
files-left-out = Discord refuse mes fichiers ici pour l’instant, comme sur un serveur récent, alors voici du texte. `/board text:true` donne tous les postes et chemins.
picture-without-words = Une image qui accompagne ce message.

work-queued = Je m'en occupe. Il y a { $ahead ->
    [one] { $ahead } demande
   *[other] { $ahead } demandes
} avant la tienne, et la réponse s'affichera ici.
work-busy = J'ai trop à faire en ce moment. Réessaie dans quelques minutes.
work-interrupted = Je redémarre et je n'ai pas pu terminer. Réessaie dans une minute.
work-unsent = Je n'ai pas pu l'envoyer. Réessaie.

span-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
span-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
span-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
span-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
span-none = 0 seconde

name-forgotten = Ancien joueur
name-unknown = Quelqu'un
name-pair = { $first } & { $second }
name-team = Équipe { $first }
name-computer = { $number ->
    [1] Ordinateur ({ $level })
   *[other] Ordinateur { $number } ({ $level })
}

level-gentle = débutant
level-easy = facile
level-normal = normal
level-strong = fort
level-numbered = niveau { $number }

color-blue = Bleu
color-gold = Jaune
color-red = Rouge
color-green = Vert

terrain-plain = plaine
terrain-forest = forêt
terrain-mountain = montagne
terrain-harbor = port en { $terrain }
card-boat = canot
card-match = charme

label-join = Rejoindre
label-on = oui
label-off = non
label-role = Rôle
label-puzzle-hour = Heure de l'énigme
label-puzzle-here = Énigme du jour ici
label-tidy = Anciens tours
label-threads = Fils
label-games-here = Parties ici
label-allow-here = Autoriser ce salon
label-allow-anywhere = Autoriser partout
label-games-only-here = Parties seulement ici
label-language = Langue
label-forced = Jouer les coups forcés
label-confirm-moves = Confirmer les coups
label-direct = Messages privés
label-quiet = Heures calmes
label-zone = Fuseau horaire
label-head-start = Avance
label-ties = Égalité
label-order = Ordre
label-cards = Canot et charme
label-rated = Classée
label-rated-hidden = Classée si masqué
label-rate-hidden = Classer les salons masqués
label-timeout = Temps écoulé
label-pace = Temps par tour
label-island = Île
label-players = Joueurs
label-settings = Réglages
label-leave = Quitter
label-start = Lancer
label-add-computer = Ajouter l'ordinateur
label-gentle = Débutant
label-easy = Facile
label-normal = Normal
label-strong = Fort
label-choose-level = Un niveau de 1 à 16
label-auto = Mon niveau
label-review = Analyse
label-move = Jouer
label-pass = Passer
label-swap = Échanger
label-rules = Règles
label-replay = Revoir
label-export = Exporter
label-confirm = Confirmer
label-other-move = Choisir un autre coup
label-choose-post = Choisir une case
label-previous = Précédent
label-next = Suivant
label-in-words = Plateau en texte
label-plan = Plan
label-plan-at-once = Jouer sans attendre
label-plan-as-fallback = Seulement à l'échéance
label-resume-plan = Réactiver
label-clear-plan = Effacer
label-undo = Annuler le coup
label-finish = Terminer
label-keep-passing = Passer tant que rien ne change
label-snooze = Plus tard
label-let-computer = Faire jouer l'ordinateur
label-more-time = Donner du temps
label-back = Me revoilà
label-accept = Accepter
label-decline = Refuser
label-rematch = Revanche
label-same-island = Revanche sur cette île
label-choose-game = Analyser, revoir, exporter une partie
label-sign-up = S'inscrire
label-withdraw = Se retirer
label-start-season = Lancer la saison
label-standings = Classement
label-cross-table = Tableau croisé
label-full-table = Tableau complet
label-list = Liste
label-play-on = Continuer
label-agree-cancel = Oui, annuler la partie
label-agree-finish = Oui, terminer
label-agree-undo = Oui, annuler le coup
label-place = Poser un pion
label-boat = Canot
label-match = Charme
