thread-name = Chartagon : { $players }
thread-name-league = { $league }, ronde { $round } : { $players }
thread-opening = J'ouvre un fil pour la partie. Le lien arrive dans le salon.
thread-link = La partie avec { $players } se joue dans { $thread }.

games-none = Tu n'as aucune partie. `/play` en trouve une, et `/game new` en ouvre une.
games-direct = Messages privés
games-line = { $game } : { $state }
games-lobby = salle d'attente
games-waiting = en attente de joueurs
games-charting = sur le point de commencer
games-asleep = en sommeil
games-own-turn = *à toi de jouer*
games-own-turn-due = *à toi de jouer*, échéance { $when }
games-other-turn = à { $who } de jouer
games-other-turn-due = à { $who } de jouer, échéance { $when }
games-damaged = { $count ->
    [one] Les données de { $count } autre partie sont endommagées.
   *[other] Les données de { $count } autres parties sont endommagées.
}

parked-channel-gone = en pause, chrono arrêté : son salon a été supprimé. Utilise `/game join` dans un autre salon de ce serveur pour y continuer.
rescue-needs = Ce salon est peut-être plus visible que celui de la partie : elle n'y viendra que si tous ses joueurs le demandent. Il manque ici le `/game join` de { $who }.
rescue-wish = { $who } propose de continuer dans { $channel }, où plus de monde peut la voir. Pour accepter, tape `/game join` là-bas.
parked-thread-locked = en pause, chrono arrêté : son fil est verrouillé. Elle reprendra quand il sera déverrouillé, ou avec `/game join` dans un autre salon.
parked-no-permission = en pause, chrono arrêté : je n'ai pas la permission d'écrire dans son salon. Elle reprendra quand je l'aurai, ou avec `/game join` dans un autre salon.
parked-rejected = en pause, chrono arrêté : Discord refuse mes messages dans son salon. Demande à un responsable du serveur de m'y exempter d'AutoMod, ou utilise `/game join` dans un autre salon.
parked-server-gone = en pause, chrono arrêté : on m'a retiré de son serveur. Elle reprendra si on m'y réinvite dans les 30 jours.

letter-turn = { $game } : { $state }.
letter-news = { $game } : il y a du nouveau pour toi.
letter-over = { $game } : la partie est finie.
letter-parked = { $game } : { $state }
letter-unparked = { $game } : la partie reprend.

settings-zone = Fuseau horaire : `{ $zone }`, où il est { $time }
settings-quiet = Heures calmes : de { $from } à { $until }
settings-no-quiet = Heures calmes : aucune
settings-direct = Notifications : par message privé, ou dans le salon si tes MP sont fermés
settings-channel = Notifications : dans le salon de la partie
settings-confirm = Coups : tu vois le plateau obtenu, puis tu confirmes
settings-no-confirm = Coups : validés aussitôt
settings-forced = Coups forcés : joués pour toi
settings-no-forced = Coups forcés : tu les joues toi-même
settings-away = Absence en cours, retour { $when }
settings-language = Langue : { $name }
settings-language-auto = Langue : { $name }, d'après les paramètres de Discord
settings-how = Pour un autre fuseau ou d'autres heures, tape `/settings` avec `timezone` ou `quiet`.

away-how = Indique une durée, comme `/away for:5 jours`, et tes chronos s'arrêtent dans toutes tes parties. `/away for:arrêt` écourte l'absence. Tu peux t'absenter 14 jours d'affilée, et 60 par an.
away-begun = Tu t'absentes pour { $length }. Tes chronos repartiront { $when }, et je l'annonce dans tes parties. `/away for:arrêt` écourte l'absence.
away-ended = Bon retour ! Tes chronos sont repartis.
away-not-live = Les parties à moins d'une heure par tour sont en direct, et n'attendent pas.
snoozed = Je te le rappellerai { $when }. L'échéance ne change pas.

forget-ask = Supprimer ton nom, tes paramètres, tes cotes et ta progression, sur tous les serveurs ? L'ordinateur prendra ta place dans les parties en cours, et les parties passées afficheront « { name-forgotten } ». C'est irréversible.
forget-done = C'est fait. Ton nom, tes paramètres, tes cotes et ta progression sont supprimés, et disparaîtront des sauvegardes au fil de leur remplacement.
block-none = Tu n'as bloqué personne. Pour le faire, donne un `member` à `/block`.
block-list = Tu as bloqué { $who }.
block-effect = Une personne bloquée ne peut ni t'inviter, ni te notifier, ni t'être associée par `/play`, ni rejoindre tes tables. Elle n'en est pas informée. Les parties en cours continuent.
block-stands = Tu as bloqué { $who }. `/block` permet de l'annuler.
block-self = Tu ne peux pas te bloquer toi-même.
too-many-blocks = Ta liste a atteint sa limite de { $most }. Lève d'abord un blocage avec `/block`.
label-unblock = Débloquer { $who }
forget-partly = Je n'ai pas pu te retirer de { $count ->
    [one] { $count } partie ou ligue, car ses données sont endommagées.
   *[other] { $count } parties ou ligues, car leurs données sont endommagées.
} Tout le reste est supprimé. Demande à la personne qui héberge le bot de faire une sauvegarde puis de la restaurer, ce qui élimine les données endommagées.

ladder-empty = Personne ici n'a encore terminé de partie classée. `/game new` en ouvre une.
ladder-title = *Les cotes de ce serveur*
profile-lessons = Leçons faites : { $done } sur { $count }
profile-puzzles = Cote aux énigmes : *{ $rating }* · résolues : { $solved } · jours de suite : { $streak }
profile-leagues = 🏆 Ligues remportées ({ $count }) : { $leagues }
profile-months = 🏆 Mois remportés ({ $count }) : { $months }
month-streaks = 🔥 Les plus longues séries d'énigmes, en jours : { $streaks }
month-no-champion = { $month } est fini, avec trop peu de parties classées pour un champion.
month-champion = 🏆 *Champion de { $month }*
month-no-champions = Aucun mois n'a encore eu de champion ici.
month-champions = *Champions du mois*
month-rule = Le titre va à la meilleure performance, selon les résultats et les adversaires. Il faut { $own } parties classées à soi, avec plus de victoires que de défaites, et { $all } sur le serveur. Les mois suivent l'UTC.
month-row = { $first } · { $who } : performance { $rating }, { $points } sur { $games }
month-title = *La course de { $month }*
ladder-row = `{ $rank }` { $who } { $points } · { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} sur { $games }
ladder-damaged = `{ $rank }` { $who } : la cote enregistrée est endommagée
ladder-provisional = Une cote suivie de « ? » est provisoire : elle repose sur moins de { $games } parties.

profile-rated = { $who } a une cote de { $points } et occupe ici le rang { $rank }, avec { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} en { $games ->
    [one] { $games } partie classée.
   *[other] { $games } parties classées.
}
profile-unrated = { $who } n'a terminé aucune partie classée ici.
profile-level = Contre l'ordinateur : niveau *{ $number }* sur 16. Partie après partie : { $levels }
profile-rivals = *Face-à-face*, sur { $count ->
    [one] { $count } partie récente
   *[other] { $count } parties récentes
}
profile-rival = Contre { $who } : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}, { $tied ->
    [one] { $tied } égalité
   *[other] { $tied } égalités
}
profile-recent = *Parties récentes*
profile-game = { $game }, { $when }
profile-won = Victoire contre { $others } sur { $island }
profile-tied = Égalité contre { $others } sur { $island }
profile-lost = Défaite contre { $others } sur { $island }
profile-gave-up = Abandon contre { $others } sur { $island }
profile-graph-title = Cote
profile-graph-unit = partie
profile-graph-alt = La cote sur { $count ->
    [one] { $count } partie :
   *[other] { $count } parties :
} entre { $low } et { $high }, et { $points } actuellement.

review-title = Chances de victoire
review-unit = coup
review-percent = { $number } %
review-heading = { $island } : l'avis de l'ordinateur.
review-slip = *{ $letter }*, coup { $number } : { $who } a choisi { $played }, avec { $chance } de chances de gagner. Mieux valait { $better }, avec { $instead }.
review-missed-win = *{ $letter }*, coup { $number } : { $who } a choisi { $played } et laissé filer une victoire assurée. Mieux valait { $better }.
review-missed-tie = *{ $letter }*, coup { $number } : { $who } a choisi { $played } et laissé filer une égalité assurée. Mieux valait { $better }.
review-tag = { $letter } : coup { $number }
review-no-slips = Aucun coup n'a fait basculer les chances à lui seul.
review-moment-of = Moment { $number } sur { $count }.
review-moments = Moments les plus coûteux : { $count }. *{ label-next }* les montre un à un, les tiens d'abord.
review-moral = 🎓 L'idée qui t'a coûté le plus : *{ $title }*, { $count ->
    [one] au coup
   *[other] aux coups
} { $moves }. Sa leçon prend une minute.
review-alt = { review-title } au début, puis après chaque quart de la partie.
review-course = { $who } : { $chances }.
