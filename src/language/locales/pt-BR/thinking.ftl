label-think = Pensar
label-more = Mais
label-board = Tabuleiro
label-threats = Ameaças
label-threats-by = Ameaças de { $color }
label-race = Quem chega primeiro
label-reach = Alcance: { $color }
label-try = Testar jogadas
label-history = Histórico
label-first = Início
label-last = Fim
label-step-back = Voltar
label-start-over = Recomeçar
label-try-card = Testar carta ou passar
label-play-for-real = Pra valer: { $played }
label-keep-line = Usar como plano
label-plan-post = Incluir casa
label-plan-boat = Incluir bote
label-plan-match = Incluir encanto
label-plan-if = Incluir condição
label-plan-shorten = Tirar a última
label-share = Publicar no canal
label-posts-between = Casas { $first } a { $last }

outlook-intro = Só você vê estas ferramentas, e nada aqui vale na partida.
outlook-reach = Ao alcance de { $who }: { $posts }.
outlook-no-reach = { $who } não alcança nenhuma casa.
outlook-race = *Quem chega primeiro a cada casa vazia*, sem cartas:
outlook-open = Em aberto, pois ninguém chega antes
outlook-first = { $who }: { $count ->
    [0] nenhuma
    [one] { $count } casa ({ $posts })
   *[other] { $count } casas ({ $posts })
}
outlook-threats = *O que cada jogador pode encantar ou dispersar na próxima jogada:*
outlook-no-threats = Ninguém pode encantar nem dispersar nada na próxima jogada.
outlook-charm = { $who }: { $played } conquista uma peça de { $victim }.
outlook-scatter = { $who }: { $played } dispersa { $count ->
    [one] a peça
   *[other] as peças
} de { $victim } em { $posts }.

sandbox-intro = *Simulação.* Você joga por todos os assentos, e nada disso vale.
sandbox-banner = Simulação: não vale
sandbox-line = A sequência: { $moves }
sandbox-full = Uma sequência pode ter até { $most } jogadas. Volte para testar outra.
sandbox-illegal = A jogada { $number } dessa sequência, { $played }, não é válida.
sandbox-too-long = Uma sequência pode ter até { $most } jogadas. Tire algumas.
preview-banner = Prévia: falta confirmar

history-banner = Histórico
history-heading = { $shown ->
    [0] Antes da primeira jogada, de um total de { $last }.
   *[other] Após a jogada { $shown } de { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = Esta partida teve { $count ->
    [one] { $count } jogada.
   *[other] { $count } jogadas.
} Escolha um turno de 0 a { $count }.

plan-none = Você não tem plano. Com `/plan 12, 7, bote 5` ou `/plan se 12 então 13`, ou com estes botões, eu jogo por você assim que chegar a sua vez. Ninguém mais vê o plano.
plan-posts = Seu plano secreto, em ordem de preferência: { $posts }.
plan-entries = Seu plano secreto, em ordem de preferência:
plan-if-taken = Se um rival ocupar a casa { $post }: { $played }
plan-if-rival = Se { $who } ocupar a casa { $post }: { $played }
plan-if-line = Após { $moves }: { $played }
plan-each-turn = Sempre que for a sua vez, faço a primeira dessas jogadas que for possível.
plan-fallback = Se o seu tempo acabar, faço a primeira dessas jogadas que for possível.
plan-dropped-by-hand = Se você jogar por conta própria, o plano é descartado.
plan-held-touched = Seu plano está suspenso: um encanto ou uma dispersão afetou você.
plan-held-scatter = Seu plano está suspenso: ele dispersaria seu próprio grupo.
plan-held-last-chance = Seu plano está suspenso: pode ser sua última chance de jogar uma carta.
plan-held-undone = Seu plano está suspenso: uma jogada foi desfeita.
plan-held-swapped = Seu plano está suspenso: os assentos foram trocados.
plan-waits-for-swap = Talvez você queira trocar, então espero por você no desembarque, a menos que o plano tenha um `se` para o desembarque do rival.
plan-choose = Qual é a próxima casa do seu plano?
plan-choose-condition = Se um rival ocupar qual casa?
plan-choose-answer = Se um rival ocupar a casa { $post }, qual você ocupa?
plan-at-once = É a sua vez, então uma jogada que já seja válida é feita na hora.
plan-taken = ⚠ A casa { $post } está ocupada; você só pode ir para lá se a peça for dispersada.
plan-cut-off = ⚠ Você não tem acesso à casa { $post }, a menos que uma carta ou uma dispersão abra passagem.
plan-no-boat = ⚠ Você não tem bote para jogar.
plan-no-match = ⚠ Você não tem encanto para jogar.
plan-no-harbor = ⚠ A casa { $post } não é um porto, então o bote nunca poderá ir para lá.
plan-own-marker = ⚠ A peça na casa { $post } é sua, então você não pode encantá-la.
plan-no-rival = Não sei qual rival é “{ $typed }”. Use a cor, como em `se ouro pega 12 então 13`, ou tire o nome.
doubt-condition = Em “{ $typed }”, não sei o que depende de quê. Coloque a condição primeiro, como em `se 12 então 13`.

shared-by = Publicado por { $who }.
shared = Publicado no canal.
share-failed = Não consegui publicar isso aqui. Talvez me falte alguma permissão neste canal.
next-game = Também é a sua vez em { $game }.
