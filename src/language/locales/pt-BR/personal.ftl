thread-name = Chartagon: { $players }
thread-name-league = { $league }, rodada { $round }: { $players }
thread-opening = Estou abrindo um tópico para a partida. O link já vai aparecer no canal.
thread-link = A partida de { $players } está em { $thread }.

games-none = Você não está em nenhuma partida. `/play` encontra uma, e `/game new` abre uma nova.
games-direct = Mensagens diretas
games-line = { $game }: { $state }
games-lobby = sala
games-waiting = esperando jogadores
games-charting = prestes a começar
games-asleep = adormecida
games-own-turn = *sua vez*
games-own-turn-due = *sua vez* (prazo: { $when })
games-other-turn = vez de { $who }
games-other-turn-due = vez de { $who } (prazo: { $when })
games-damaged = { $count ->
    [one] Há mais { $count } partida, com o registro corrompido.
   *[other] Há mais { $count } partidas, com os registros corrompidos.
}

parked-channel-gone = pausada, com o relógio parado: o canal foi excluído. Use `/game join` em outro canal do mesmo servidor para continuar lá.
rescue-needs = Talvez mais gente veja este canal do que o da partida, então ela só vem para cá se todos os jogadores pedirem. Falta o `/game join` de { $who } aqui.
rescue-wish = { $who } quer continuar em { $channel }, onde mais gente pode ver. Para concordar, digite `/game join` lá.
parked-thread-locked = pausada, com o relógio parado: o tópico está trancado. Ela continua quando ele for destrancado, ou com `/game join` em outro canal.
parked-no-permission = pausada, com o relógio parado: não tenho permissão para escrever no canal. Ela continua quando eu tiver, ou com `/game join` em outro canal.
parked-rejected = pausada, com o relógio parado: o Discord recusa minhas mensagens no canal. Peça a quem gerencia o servidor para me isentar do AutoMod lá, ou use `/game join` em outro canal.
parked-server-gone = pausada, com o relógio parado: fui removido do servidor. Ela continua se me convidarem de volta em até 30 dias.

letter-turn = { $game }: { $state }.
letter-news = { $game }: há novidades para você.
letter-over = { $game } terminou.
letter-parked = { $game }: { $state }
letter-unparked = { $game }: a partida foi retomada.

settings-zone = Fuso horário: `{ $zone }` (agora: { $time })
settings-quiet = Horário de silêncio: de { $from } até { $until }
settings-no-quiet = Horário de silêncio: nenhum
settings-direct = Avisos: por mensagem direta, ou no canal se você não aceitar mensagens diretas
settings-channel = Avisos: no canal da partida
settings-confirm = Jogadas: você vê como fica o tabuleiro e confirma
settings-no-confirm = Jogadas: valem na hora
settings-forced = Jogadas forçadas: eu faço por você
settings-no-forced = Jogadas forçadas: você faz
settings-away = Ausente, volta { $when }
settings-language = Idioma: { $name }
settings-language-auto = Idioma: { $name }, conforme o seu Discord
settings-how = Para outro fuso ou outro horário, digite `/settings` com `timezone` ou `quiet`.

away-how = Diga por quanto tempo, como em `/away for:5 dias`, e seus relógios param em todas as partidas. Para voltar antes, use `/away for:desligar`. Você pode se ausentar por até 14 dias seguidos, e 60 por ano.
away-begun = Você está ausente por { $length }. Seus relógios voltam a correr { $when }, e eu aviso nas suas partidas. Para voltar antes, use `/away for:desligar`.
away-ended = Que bom que você voltou! Seus relógios estão correndo.
away-not-live = Partidas com menos de uma hora por turno são ao vivo e não esperam.
snoozed = Vou lembrar você de novo { $when }. O prazo continua o mesmo.

forget-ask = Apagar seu nome, configurações, ratings e progresso em todos os servidores? O computador assume seu assento nas partidas em andamento, e as antigas vão mostrar “{ name-forgotten }”. Não dá para desfazer.
forget-done = Pronto. Seu nome, configurações, ratings e progresso foram apagados, e vão sumir dos backups à medida que eles forem substituídos.
block-none = Você não bloqueou ninguém. Para isso, use `/block` com `member`.
block-list = Você bloqueou { $who }.
block-effect = Quem você bloqueia não pode convidar nem notificar você, cair com você no `/play` nem entrar nas suas salas. A pessoa não é avisada. As partidas em andamento continuam.
block-stands = Você bloqueou { $who }. Com `/block`, dá para desfazer.
block-self = Você não pode se bloquear.
too-many-blocks = Sua lista chegou ao limite de { $most }. Antes, desfaça um bloqueio com `/block`.
label-unblock = Desbloquear { $who }
forget-partly = Não consegui remover você de { $count ->
    [one] { $count } partida ou liga, porque o registro dela está corrompido.
   *[other] { $count } partidas ou ligas, porque os registros delas estão corrompidos.
} Todo o resto foi apagado. Peça a quem hospeda o bot para fazer um backup e restaurá-lo, o que descarta os registros corrompidos.

ladder-empty = Ninguém aqui terminou uma partida ranqueada ainda. `/game new` abre uma.
ladder-title = *Ratings deste servidor*
profile-lessons = Lições feitas: { $done } de { $count }
profile-puzzles = Rating nos desafios: *{ $rating }* · resolvidos: { $solved } · dias seguidos: { $streak }
profile-leagues = 🏆 Ligas vencidas ({ $count }): { $leagues }
profile-months = 🏆 Meses vencidos ({ $count }): { $months }
month-streaks = 🔥 As maiores sequências de desafios, em dias: { $streaks }
month-no-champion = { $month } terminou, com poucas partidas ranqueadas para ter campeão.
month-champion = 🏆 *Campeão de { $month }*
month-no-champions = Nenhum mês teve campeão aqui ainda.
month-champions = *Campeões do mês*
month-rule = Vence o mês quem tiver o melhor desempenho, por resultados e adversários. É preciso ter { $own } partidas ranqueadas com mais vitórias que derrotas, e { $all } no servidor. Os meses seguem o UTC.
month-row = { $first } · { $who }: desempenho { $rating }, { $points } em { $games }
month-title = *A disputa de { $month }*
ladder-row = `{ $rank }` { $who } { $points } · venceu { $wins } de { $games }
ladder-damaged = `{ $rank }` { $who }: o rating salvo está corrompido
ladder-provisional = Um rating com ? é provisório: vem de menos de { $games } partidas.

profile-rated = { $who } tem rating { $points } e está em { $rank }º lugar aqui, com { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
} em { $games ->
    [one] { $games } partida ranqueada.
   *[other] { $games } partidas ranqueadas.
}
profile-unrated = { $who } ainda não terminou nenhuma partida ranqueada aqui.
profile-level = Contra o computador: nível *{ $number }* de 16. Partida a partida: { $levels }
profile-rivals = *Confronto direto*, em { $count ->
    [one] { $count } partida recente
   *[other] { $count } partidas recentes
}
profile-rival = Contra { $who }: venceu { $won }, perdeu { $lost }, empatou { $tied }
profile-recent = *Partidas recentes*
profile-game = { $game }, { $when }
profile-won = Vitória contra { $others } em { $island }
profile-tied = Empate com { $others } em { $island }
profile-lost = Derrota para { $others } em { $island }
profile-gave-up = Desistência contra { $others } em { $island }
profile-graph-title = Rating
profile-graph-unit = partida
profile-graph-alt = O rating ao longo de { $count ->
    [one] { $count } partida:
   *[other] { $count } partidas:
} entre { $low } e { $high }, e agora { $points }.

review-title = Chances de vitória
review-unit = jogada
review-percent = { $number }%
review-heading = { $island }, na visão do computador.
review-slip = *{ $letter }*, jogada { $number }: { $who } escolheu { $played }, com { $chance } de chance de vencer. Melhor seria { $better }, com { $instead }.
review-missed-win = *{ $letter }*, jogada { $number }: { $who } escolheu { $played } e deixou escapar uma vitória certa. Melhor seria { $better }.
review-missed-tie = *{ $letter }*, jogada { $number }: { $who } escolheu { $played } e deixou escapar um empate certo. Melhor seria { $better }.
review-tag = { $letter }: jogada { $number }
review-no-slips = Nenhuma jogada, sozinha, mudou muito as chances de alguém.
review-moment-of = Momento { $number } de { $count }.
review-moments = Momentos que mais custaram: { $count }. *{ label-next }* mostra um por vez, os seus primeiro.
review-moral = 🎓 A ideia que mais custou para você: *{ $title }*, { $count ->
    [one] na jogada
   *[other] nas jogadas
} { $moves }. A lição leva um minuto.
review-alt = { review-title } no início e após cada quarto da partida.
review-course = { $who }: { $chances }.
