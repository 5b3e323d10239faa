news-opened = { $who } abriu uma partida de Chartagon.
news-rematch = { $who } pede revanche.
news-in-thread = Este tópico é para { $players }.
news-no-thread = Não consegui abrir um tópico, então a partida será aqui.
news-unparked = A partida continua aqui. O relógio ficou parado enquanto eu não podia escrever.
news-set-back = Meu disco falhou, e as últimas jogadas ou mudanças daqui podem ter se perdido. Este é o último estado que consegui recuperar, e a partida segue a partir dele.
news-joined = { $who } entrou.
news-moved-up = ⬆ { $who } sobe para o nível { $number } contra o computador.
news-changed = { $who } mudou as configurações.
news-accepted = { $who } aceitou.
news-computer-joined = O computador ({ $level }) ocupa um assento.
news-left = { $who } saiu.
news-declined = { $who } recusou.
news-offer-team = { $guest }, quer jogar em equipe com { $seat }?
news-offer-takeover = { $guest }, quer assumir o assento de { $seat }?
news-offer-takeover-by = { $guest }, { $by } pergunta: quer assumir o assento de { $seat }?
news-offer-rated = Quem cede o assento fica em último, e para quem assume não vale rating.
news-teamed = { $who } agora joga com { $mate }.
news-handed-over = { $heir } substitui { $former }.
news-handed-over-by = { $heir } substitui { $former }, a pedido de { $by }.
news-the-computer = o computador
news-started = A partida começa em { $island }.
news-planned = Como planejado, { $story }
news-forced = Sem outra opção, { $story }
news-goes-on-below = A partida continua abaixo.
news-out-of-time = Com o tempo esgotado, { $story }
news-stood-in = O computador assumiu o turno: { $story }
news-filled-in = Nenhuma escolha podia mais mudar o placar final, então preenchi o resto: { $gains }.
news-finishing = Todos concordam: o computador joga até o fim.
news-finished = No total, desde que o computador assumiu: { $gains }.
news-undone = { $who } desfez a própria jogada ({ $played }){ $later ->
    [0] {"."}
    [one] {" "}e mais { $later } jogada depois dela.
   *[other] {" "}e mais { $later } jogadas depois dela.
}
news-swap-undone = { $who } desfez a troca{ $later ->
    [0] {"."}
    [one] {" "}e { $later } jogada depois dela.
   *[other] {" "}e { $later } jogadas depois dela.
}
news-opposed = { $who } prefere seguir jogando.
news-reminder = ⏰ O tempo está acabando.
news-for-you = { $who }, há novidades para você nesta partida.
news-more-time = { $who } deu mais tempo.
news-kept-seat = { $who } perdeu três turnos, então o computador fica com o assento. Para retomá-lo, é só tocar em *{ label-back }*.
news-expiring = { $players }, esta partida está parada há semanas. Se nada acontecer, vou encerrá-la { $when }.
news-away = { $who } está ausente e volta { $when }. O relógio fica parado até lá.
news-back = { $who } voltou.
news-lobby-expired = Esta sala esperou três dias, então eu a fechei. `/game new` abre outra.
news-game-expired = Esta partida ficou parada por 30 dias, então eu a encerrei. `/game new` abre outra.
news-adjourned = { $who } encerrou esta partida da liga. `/league standings` mostra quanto ela valeu.
news-the-organiser = A organização
news-cancelled = A partida foi cancelada. `/game new` abre outra.
news-cancelled-by = A partida foi cancelada por { $who }. `/game new` abre outra.
news-ratings-unreadable = O rating salvo de um jogador está corrompido, então esta partida não mudou nenhum rating. Quem hospeda o bot pode restaurá-lo de um backup.
news-not-shown = { $count ->
    [one] { $count } evento anterior omitido
   *[other] { $count } eventos anteriores omitidos
}

vote-cancel = { $who } quer cancelar a partida.
vote-cancel-agreed = { $who } aceita cancelar a partida.
vote-finish = { $who } quer deixar o computador finalizar a partida.
vote-finish-agreed = { $who } aceita deixar o computador finalizar a partida.
vote-undo = { $who } quer desfazer { $count ->
    [one] a última jogada.
   *[other] as últimas { $count } jogadas.
}
vote-undo-agreed = { $who } aceita desfazer { $count ->
    [one] a última jogada.
   *[other] as últimas { $count } jogadas.
}
vote-needs = Falta o sim de { $who }.

standing-thinking = O computador está pensando.
standing-turn = { $who }, sua vez.
standing-later-away = O prazo ficou maior, pois { $who } está ausente.
standing-later-quiet = O prazo ficou maior, pois nenhum turno vence no horário de silêncio de quem joga.
standing-land = Território (casas ocupadas ou aonde chega antes): { $counts }
standing-turn-due = { $who }, sua vez (prazo: { $when }).
standing-swap-opens = Escolha um início equilibrado: se ele for bom demais, { $rival } pode trocar e ficar com sua peça e seu assento.
standing-swap-chooses = Ou toque em *{ label-swap }* se preferir a peça na casa { $post }: você fica com ela e com o assento, e { $rival } desembarca de novo.
ties-go-to = Em caso de empate, a vitória é de { $who }.
ties-go-later = Em caso de empate, vence quem joga depois.
score-with-head-start = { $score } ({ $posts } + { $points } de vantagem)
standing-can-finish = Não há mais casas em disputa. Se todos tocarem em { label-finish }, o computador joga o resto.
standing-last-match = ⚠ Pode ser a última chance de { $who } jogar o encanto.
standing-last-boat = ⚠ Pode ser a última chance de { $who } usar o bote salva-vidas.
standing-finish-alone = Não há mais casas em disputa. Com *{ label-finish }*, o computador joga o resto.
standing-last-gap = ⚠ { $who } tem { $count ->
    [one] { $count } peça
   *[other] { $count } peças
} sem porto e com uma única saída, na casa { $gap }.
standing-overdue = O tempo de { $late } acabou. { $others }, dá para deixar o computador jogar este turno ou dar mais tempo.
standing-overdue-alone = O tempo de { $late } acabou. A partida fica esperando.
standing-asleep = Parece que não há ninguém aqui, então a partida adormeceu. Ela acorda com uma jogada de { $mover } ou com o botão *{ label-back }*.
standing-closes = Se nada acontecer, vou encerrá-la { $when }.
standing-cancelled = Ela fica sem resultado.

result-winners = 🏆 Fim de jogo: { $who } { $count ->
    [one] venceu!
   *[other] dividem a vitória!
}
result-nobody = Fim de jogo, sem vencedor: todos abriram mão do lugar.
result-place = { $rank ->
    [1] 1º
    [2] 2º
    [3] 3º
   *[other] 4º
}
result-posts = { $who }: { $count ->
    [one] { $count } casa
   *[other] { $count } casas
}
result-head-start = { $posts } + { $points } de vantagem = { $score }
result-tie-broken = O placar ficou empatado, e nesse caso vence quem joga depois.
result-resigned = { $posts }, desistiu
result-timed-out = { $posts }, tempo esgotado
result-ratings = Ratings: { $changes }
result-more-ratings = veja mais em `/leaderboard`
result-forfeit = { $who } não foi até o fim da partida e, por isso, fica em último.

lobby-closed = Esta sala está fechada. `/game new` abre outra.
lobby-own-island = { $name }, { $count } casas
lobby-tiny = Uma ilha minúscula de { $count } casas
lobby-small = Uma ilha pequena de { $count } casas
lobby-medium = Uma ilha média de { $count } casas
lobby-large = Uma ilha grande de { $count } casas
lobby-huge = Uma ilha enorme de { $count } casas
lobby-rated = ranqueada
lobby-unrated = casual
lobby-unrated-computer = casual, pois o computador joga
lobby-unrated-known = casual, pois a ilha já é conhecida
lobby-unrated-hidden = casual, pois o rating é público e este canal não
lobby-no-pace = sem limite de tempo
lobby-live = partida ao vivo: horário de silêncio e `/away` não param o relógio
lobby-pace-computer = { $pace } por turno, depois o computador joga por você
lobby-pace-wait = { $pace } por turno, depois os outros decidem
lobby-pace-resign = { $pace } por turno, depois conta como desistência
lobby-misses = (três prazos perdidos seguidos podem custar o assento)
lobby-silence = (uma semana sem jogar pode custar o assento)
lobby-no-cards = sem cartas
lobby-markers = { $count ->
    [one] { $count } peça para cada um
   *[other] { $count } peças para cada um
}
lobby-swap = com troca
lobby-ties-second = no empate, vence o segundo assento
lobby-ties-later = no empate, vence quem joga depois
lobby-ties-shared = no empate, a vitória é dividida
lobby-head-start-auto = vantagem conforme os ratings
lobby-head-start = { $points } de vantagem para { $who }
lobby-head-start-against = { $points } de vantagem contra { $who }
lobby-seats = { $taken } de { $seats } assentos: { $who }
lobby-changed = Mudou: { $changes }
lobby-rematch = Começa quando { $who } { $count ->
    [one] aceitar.
   *[other] aceitarem.
}
lobby-invited = { $who }, você recebeu um convite: toque em *{ label-join }* para aceitar ou em *{ label-leave }* para recusar.
lobby-open = Toque em *{ label-join }* para jogar. Com a mesa completa, a partida começa sozinha.
lobby-players = Jogadores: { $who }
lobby-charting = A ilha está sendo mapeada. O tabuleiro já vai aparecer.

story-charmed = { $who } jogou o encanto e conquistou a peça de { $victim } na casa { $post }.
story-boat = { $who } foi de bote para a casa { $post }.
story-landed = { $who } desembarcou na casa { $post }.
story-placed = { $who } colocou uma peça na casa { $post }.
story-swapped = { $who } fez a troca e agora joga de { color-blue }, com a peça na casa { $post }. { $rival } joga de { color-gold }.
story-passed = { $who } passou a vez.
story-resigned = { $who } desistiu.
story-scattered = { $count ->
    [one] A peça de { $who } em { $posts } foi dispersada!
   *[other] As peças de { $who } em { $posts } foram dispersadas!
}
story-skipped = { $who } não tinha jogada e perdeu a vez.

noun-boat = o bote para { $post }
noun-match = o encanto em { $post }
noun-pass = passar a vez
notation-boat = bote { $post }
notation-match = encanto { $post }
notation-pass = passar

options-none = Nenhuma casa ao alcance: jogue uma carta ou passe.
options-land = Desembarque em um porto: { $posts }.
options-reach = Ao alcance: { $posts }.

choice-scatters = dispersa { $count ->
    [one] { $count } peça
   *[other] { $count } peças
}
choice-loses = ⚠ perde { $count } das suas

pick-land = Em qual porto você desembarca?
pick-place = Onde você coloca sua peça?
pick-no-place = Você não pode colocar peça. Jogue uma carta, ou passe e guarde-a.
pick-boat = Para qual porto vai o bote?
pick-no-boat = O bote precisa de um porto seu para partir e de um vazio para chegar.
pick-match = Qual peça você quer encantar?
pick-no-match = O encanto precisa de uma peça rival vizinha de uma sua.
page-of = Página { $page } de { $pages }.
panel-lobby = A mudança vale na hora, e quem já entrou precisa aceitá-la. Aqui a vantagem segue o ranking.
panel-choose = *{ $name }*, agora: { $value }. Escolha outra opção.

ask-level = Em que nível o computador deve jogar?
auto-about = *{ label-auto }* acompanha seus resultados, para você vencer cerca de metade das partidas. Agora é o nível { $number } de 16.
ask-resign = Desistir? Você não poderá mais vencer, e suas peças ficam na ilha.
ask-boat = Ir de bote para a casa { $post }? Você só pode usá-lo uma vez.
ask-match = Jogar o encanto na casa { $post }? Você só pode usá-lo uma vez.
ask-move = Sua jogada: { $played }. Confirma?
ask-own-scatter = *Isso dispersa seu próprio grupo em { $posts }*: ele ficaria sem porto e sem saída.
ask-cancel = Cancelar a partida de { $players } para todos? Ela termina sem resultado e não muda nenhum rating. O canal saberá que foi você.
ask-give-own = Ceder seu assento ao computador pelo resto da partida?
ask-give-other = Ceder o assento de { $who } ao computador pelo resto da partida? O canal saberá que foi você.
ask-offer-own = Oferecer seu assento para { $heir }?
ask-offer-other = Oferecer o assento de { $who } para { $heir }?
ask-leave-team = Sair da sua equipe? Os outros membros entraram tarde demais para valer rating, então isso conta como ceder o assento.
stakes-nothing = Isso não muda nenhum rating.
stakes-voided = Do jeito que está, a partida deixaria de valer rating.
stakes-later = Depois que todos tiverem jogado, ceder o assento conta como último lugar no rating.
stakes-last = Para o rating, o assento fica em último, não importa quem o assuma: uma variação de cerca de { $points ->
    [one] { $points } ponto.
   *[other] { $points } pontos.
}

board-summary = { $island } após { $count ->
    [one] { $count } jogada.
   *[other] { $count } jogadas.
} Placar: { $scores }.
board-to-move = Vez de { $who }.
board-won = Fim de jogo, com vitória de { $who }.
board-holds = Casas de { $who }: { $posts }.
board-holds-resigned = Casas de { $who }, que desistiu: { $posts }.
board-holds-left = Casas de { $who }: { $posts }; ainda tem { $left }.
board-nothing = nenhuma
board-the-boat = o bote
board-the-match = o encanto
board-markers = { $count ->
    [one] { $count } peça
   *[other] { $count } peças
}
board-exposed = O grupo de { $who } em { $group } não tem porto; { $count ->
    [one] a última saída dele é { $gaps }.
   *[other] as saídas dele são { $gaps }.
}
board-at-risk = Um encanto poderia isolar e dispersar o que está em { $posts }.
board-boat-targets = O bote pode ir para { $posts }.
board-match-targets = O encanto pode ser jogado em { $posts }.
board-post-empty = { $post }, { $ground }, vazia.
board-post-held = { $post }, { $ground }, de { $who }.
board-paths = Leva a { $posts }.
board-no-paths = Sem caminhos.
board-seed = A semente da ilha é `{ $seed }`.
board-marked = Marcadas: { $posts }.
board-time-lapse = { $island }, em { $count ->
    [one] { $count } jogada.
   *[other] { $count } jogadas.
}
board-exported = Aqui está o registro. Para vê-lo, use `chartagon replay`.
