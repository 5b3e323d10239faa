console-welcome =
    Console Chartagon. Tu écris pour tout le monde : un nom, deux-points, puis une commande. Pour commencer :

      ann: /game new computer:auto     en solo, ou
      ann: /game new                   avec un ami, qui tape ensuite
      bob: /game join

    Tape ensuite le numéro d'une case pour jouer le tour en cours, ou le nom d'un [Bouton] pour l'activer.
    /rules explique le jeu, /help liste les commandes et quit permet de sortir. Les parties sont enregistrées au fur et à mesure.
    #nom change de salon, #dm ouvre les messages privés, et admin gère le serveur.
console-channel = Tu es dans #{ $name }.
console-own-direct = Tu es dans les messages privés, où chacun a les siens.
console-in = dans #{ $name }
console-only-for = seulement pour { $who }
console-direct = message privé pour { $who }
console-file = Fichier : { $path }
console-key = (plaine) [forêt] <montagne> ~port ; souligné : à portée
console-lost = Le programme s'est arrêté. Tes parties sont enregistrées : relance-le et ouvre sa nouvelle adresse.
console-edited = modifié
console-send = Envoyer
console-field = Tape / pour les commandes
console-add-person = Ajouter quelqu’un
console-speaker = Qui parle
console-directs = Messages privés
console-guest = Invité
console-narrow = Ce terminal est trop étroit pour le plateau.
console-address = Pour voir les vrais plateaux et boutons, ouvre cette adresse dans un navigateur :
console-unwritable = Impossible d'écrire { $path } : { $cause }
console-future = dans { $span }
console-past = il y a { $span }

console-no-command = La commande /{ $typed } n'existe pas. /help en donne la liste.
console-near-command = La commande /{ $typed } n'existe pas. Essaie { $near }.
console-no-option = /{ $command } n'a pas d'option « { $typed } ». Elle accepte { $options }.
console-no-options = /{ $command } n'a pas d'option « { $typed } ». Elle n'en accepte aucune.
console-twice = L'option { $option } est donnée deux fois.
console-unreadable = Impossible de lire { $path } : { $cause }.
console-unknown = « { $typed } » n'est ni une commande, ni un bouton, ni une case. Essaie par exemple : ann: /help
