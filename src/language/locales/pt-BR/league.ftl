league-unnamed = Liga Chartagon
league-opening = As inscrições estão abrindo no canal. Se você também for jogar, toque em *{ label-sign-up }* lá.
league-signed-up = Inscrição feita, com o número { $number }. Aviso quando sua primeira partida começar.
league-you-left = Você saiu da liga.
league-left = { $who } saiu da liga.
league-shut-out = { $who } não vê mais este canal e está fora da liga.
league-removed = { $by } removeu { $who } da liga.
league-sign-up = { $name } está com inscrições abertas, para { $fewest } a { $most } pessoas; até agora, { $count }.
league-terms = Mesas de { $size } · { $pace } · { $rated }
league-starts = A temporada começa quando { $organiser } decidir, ou automaticamente { $when }.
league-map = Todas as partidas são na ilha { $island }.
league-entrants = Participantes: { $who }
league-sign-up-closed = { $name }: inscrições encerradas.
league-result = Rodada { $round }: { $winners } { $count ->
    [one] vence
   *[other] vencem
} { $losers }.
league-result-tie = Rodada { $round }: { $who } empatam.
league-timed-out = O tempo de { $who } acabou.
league-settled = A organização encerrou a partida.
league-score = Placar: { $scores }.
league-result-void = Rodada { $round }: a partida de { $who } termina sem pontos.
league-about-to-begin = { $name } já vai começar.
league-round = { $name }, rodada { $number } ({ $system }): { $games }
league-seasons = *Temporadas neste canal: { $count }*
league-which-game = Essa pessoa tem várias partidas na liga. Digite isto no tópico da que você quer.
league-at-once = Com até 8 pessoas, ninguém espera uma rodada. Partidas por vez para cada uma: até { $most }.
league-under-way = { $name } (todos contra todos): { $games }
league-to-start = Partidas que começam à medida que estas acabam: { $count }
league-round-of = { $name }, rodada { $number } de { $rounds } ({ $system }): { $games }
league-swiss = sistema suíço
league-round-robin = todos contra todos
league-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
} a disputar. `/games` leva à sua.
league-byes = De folga, com meio ponto: { $who }
league-champion = 🏆 { $name }: o título é de { $who }! Pontos: { $points }.
league-no-champion = { $name } chegou ao fim. Todos saíram, então não há campeão.
league-cancelled = { $name }: temporada cancelada. `/league new` abre outra.
league-cancelled-by = { $name }: temporada cancelada por { $who }. `/league new` abre outra.

league-ask-leave = Deixar { $name } pelo resto da temporada? Com isso, você desiste das suas partidas em andamento.
league-ask-remove = { $name }: remover { $who } pelo resto da temporada? Isso conta como desistência nas partidas em andamento. O canal saberá que foi você.
league-ask-cancel = Cancelar { $name } e as partidas em andamento? Não haverá campeão, e essas partidas não mudam nenhum rating.
league-own-goes-on = A sua própria partida continua e vale como antes.
league-ask-board = Encerrar a partida de { $players } na rodada { $round }, valendo o tabuleiro como está?
league-ask-win = Encerrar a partida de { $players } na rodada { $round }, com vitória de { $who }?
league-ask-void = Encerrar a partida de { $players } na rodada { $round }, sem pontos para ninguém?
league-settle-effect = Nenhum rating muda, e os jogadores saberão que foi você.

standings-untitled = Liga
standings-points = pontos
standings-record = vit.–der.
standings-rivals = rivais
standings-posts = casas
standings-note = Desempate: rivais (média de pontos dos adversários), depois casas ocupadas.
standings-left = (saiu) { $who }
standings-note-head-to-head = Desempate: confronto direto, depois rivais (média de pontos deles), depois casas.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Classificação, com pontos, vitórias e derrotas, média de pontos dos rivais e casas de cada um.
cross-table-note = Os pontos que cada linha ganhou contra o jogador com aquele número.
cross-table-alt = Tabela de confrontos, com os pontos de cada um e o resultado contra cada jogador, nesta ordem.
standings-alt-row = { $rank }. { $who }: { $figures }.
