label-learn = Aprender
label-play-computer = Jogar com o computador
label-play-friend = Jogar com amigos
label-todays-puzzle = Desafio de hoje
label-all-commands = Todos os comandos
label-leagues = Ligas
label-server-settings = Configurações do servidor
label-try-again = Tentar de novo
label-lesson = Lição: { $title }
label-lesson-again = Refazer uma lição
label-first-game = Jogar a primeira partida
label-resume-game = Retomar minha partida
label-back-to-game = Voltar à partida
label-hint = Dica
label-island-by-level = Uma ilha adequada ao nível
label-course = Aprender a vencer
label-show-me = Me mostre
label-play-again = Jogar de novo
label-next-level = Próximo nível: { $level }
label-solve = Resolver
label-show-solution = Ver a solução
label-another-puzzle = Outro desafio
label-boat-to = Bote { $post }
label-match-on = Encanto { $post }

learn-offer = Primeira vez no Chartagon? Oito lições curtas ensinam o jogo em cinco minutos. Só você as vê, e sua partida espera.
lesson-heading = *Lição { $number } de { $count }: { $title }*
lesson-title = { $lesson ->
    [1] Desembarque
    [2] Alcance
    [3] Bloqueio
    [4] Portos
    [5] Dispersão
    [6] O bote salva-vidas
    [7] O encanto
    [9] Onde desembarcar
    [10] A troca
    [11] Passagens
    [12] Ritmo
    [13] Quando usar o bote
    [14] Quando jogar o encanto
   *[8] A corrida
}
lesson-task = { $step ->
    [landing] A ilha é feita de *casas*, ligadas por caminhos. A cada turno, você coloca uma peça em uma casa, e vence quem tiver mais casas no final. Sua primeira peça desembarca em um *porto*: uma casa com âncora. Desembarque!
    [plains] Você é 🔵. Uma peça nova pode ficar a até *três* caminhos de qualquer peça sua, se passar só por *planícies* vazias, as casas redondas. Vá o mais longe que puder.
    [forest] Passando por uma *floresta*, a casa quadrada, a jogada só percorre *dois* caminhos. Vá o mais longe que puder.
    [mountain] Você pode parar em uma *montanha*, a casa pontuda, mas nunca passar por ela. Percorra o máximo de caminhos que puder.
    [blocking] Também não dá para passar por uma peça. Não deixe 🟡 Ouro entrar no leste, e ele será todo seu.
    [harbor] Peças ligadas por caminhos formam um *grupo*. O seu, em 8 e 9, não tem porto e só tem uma *saída*: uma casa vazia ao lado. Se Ouro ocupar essa casa, você perde o grupo. Salve-o.
    [scatter] Agora é a sua vez de fazer isso. O grupo de Ouro em 7 e 8 não tem porto. Ocupe a última saída dele.
    [boat] Você está quase sem espaço. Uma vez por partida, seu *bote salva-vidas* vai de um porto seu a qualquer porto vazio. Escape!
    [match] Uma vez por partida, seu *encanto* conquista uma peça rival vizinha de uma sua, e ela passa a ser da sua cor. Escolha a que fará mais falta a Ouro.
    [shore] O Ouro desembarcou no leste. Só um porto dá a vitória a você: qual?
    [swap] Você desembarca primeiro, e o Ouro pode então *trocar*: ficar com a sua peça e fazer você desembarcar de novo. Onde desembarcar para não perder?
    [gate] Uma *passagem* é uma casa por onde o rival tem de passar para chegar ao terreno atrás dela. Qual vence a partida?
    [tempo] Duas passagens, 5 e 9, e você quer as duas. Conte as jogadas do Ouro até cada uma, e escolha.
    [boat-timing] Você tem o bote salva-vidas, e o porto em 4 está vazio. O que vem primeiro?
    [match-timing] Você tem o encanto, e quer dispersar algo com ele. O que vem primeiro?
   *[race] Cada montanha fecha um lado da ilha. Você pode ficar com uma, e Ouro fica com a outra. Conte antes de escolher.
}
lesson-moral = { $step ->
    [landing] Uma casa, um ponto. A partir daqui, você se espalha pela ilha.
    [plains] Sua primeira peça fica onde está, então agora você tem duas.
    [forest] As florestas atrasam você, e seus rivais também.
    [mountain] Dando a volta, você foi mais longe. Só importam as casas por onde você passa, não aquela em que para.
    [blocking] Ouro não tem como passar, então você pode preencher o leste depois. Primeiro garanta o território; deixe para preenchê-lo no fim.
    [harbor] Um grupo com porto nunca é dispersado. Ligue todos os seus a um porto antes que a ilha fique cheia.
    [scatter] Sem porto e sem saída, o grupo é *dispersado*. As casas dele ficam vazias de novo.
    [boat] Agora o leste está ao seu alcance. Use o bote enquanto ainda houver um porto vazio.
    [match] Você tomou a ligação com o porto de Ouro, e as peças que dependiam dela foram dispersadas. Cuidado: Ouro também tem um encanto.
    [shore] Desembarque entre o rival e a maior parte do terreno. O que fica atrás de você pode esperar.
    [swap] Com o melhor jogo, termina 5 a 5, seja de quem for. Antes de uma troca, abra de forma equilibrada. E quando a escolha for sua, troque se o desembarque for bom demais.
    [gate] Feche a passagem o mais longe que puder. As cinco casas atrás dela se preenchem com calma.
    [tempo] O Ouro estava a uma jogada de 5 e está a duas de 9, então você fica com as duas. Ocupe primeiro o que o rival pode ocupar primeiro.
    [boat-timing] O Ouro precisa de três jogadas para chegar a esse porto, então o bote pode esperar. Use-o no máximo quando um rival estiver a uma jogada.
    [match-timing] Agora 8 e 9 do Ouro não têm saída, e o encanto em 10 vai dispersá-las. Guarde o encanto até render mais de uma peça, mas jogue antes de a ilha encher.
   *[race] O leste tinha cinco casas, e o oeste, quatro. Uma casa decide a partida.
}
lesson-mistake = { $step ->
    [blocking] Ouro conseguiu entrar. Ocupe uma casa por onde ele tenha que passar.
    [harbor] Ouro ocupou a saída. Ocupe-a você: isso liga seu grupo ao seu porto em 6.
    [scatter] Ouro ocupou a saída e se ligou ao próprio porto. Chegue lá primeiro.
    [boat] Ouro ocupou o último porto vazio, e seu bote não tem para onde ir.
    [match] Veja como as peças de Ouro se ligam ao porto em 10. Um só encanto isola duas.
    [race] Esse era o lado menor. Conte as casas atrás de cada montanha.
    [shore] O Ouro ocupou o meio, e vence com o melhor jogo. Desembarque mais perto dele, com o maior terreno atrás de você.
    [swap] Esse desembarque não é equilibrado. Se for bom demais, o Ouro troca e vence; se for fraco demais, ele desembarca melhor. Conte o que há de cada lado.
    [gate] O Ouro fechou a passagem primeiro, e vence com o melhor jogo. Procure a casa mais distante por onde ele tem de passar.
    [tempo] O Ouro ocupou 5, e vence com o melhor jogo. Qual passagem podia esperar?
    [boat-timing] O Ouro fechou o oeste para você, e vence com o melhor jogo. O porto ainda não corria perigo.
    [match-timing] O Ouro ocupou a saída em 16, e vence com o melhor jogo. Um grupo com saída não é dispersado.
   *[other] Essa jogada vale, mas dá para ir mais longe. Os anéis mostram todas as casas ao seu alcance.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Essas são todas as regras.* Experimente numa partida, em que você pode pedir uma dica e desfazer uma jogada, ou faça mais seis lições curtas sobre como vencer.
lesson-course-done = 🎓 *Esse é o curso.* As dicas e as análises falam dessas mesmas ideias, e o computador vai achando o seu nível.

practice-about = Só você vê esta partida, e ela não vale rating. `/game new` com `computer` joga no canal.
retry-task = *Jogada { $number }, de novo.* Encontre algo melhor que { $played }.
retry-right = ✅ Isso! Não achei nada melhor que { $played }. Se quiser, continue daqui.
retry-wrong = ❌ Existe algo melhor que { $played }. Tente outra jogada ou peça uma dica.
hint = 💡 Tente *{ $played }*. { $reason }
hint-refused = As dicas são para partidas só contra o computador. Com `/try`, você testa jogadas em qualquer partida.

reason-scatters = Isso dispersa as peças rivais: { $posts }.
reason-only-move = É a única jogada possível.
reason-charms = Isso usa o encanto em { $posts }: uma casa a mais, e uma a menos para o rival.
reason-takes = Isso chega primeiro: um rival também podia ocupar { $posts }.
reason-in-the-way = Isso recupera terreno na corrida: um rival alcançava { $posts } primeiro, e agora não.
reason-first = Isso sai na frente na corrida: nenhum rival alcança mais { $posts } em tão poucas jogadas.
reason-breaks-in = Isso abre caminho para terreno que estava fechado: { $posts }.
reason-bars-boat = Isso ocupa o porto onde um bote rival poderia chegar, e assim protege { $posts }.
reason-holds-gate = Isso mantém uma passagem aberta: com { $reply }, um rival fecharia { $posts }.
reason-gate = Isso fecha a passagem: nenhum rival alcança mais a pé { $posts }.
reason-harbor = Isso liga a um porto as peças que não tinham: { $posts }.
reason-guards = Isso responde a uma ameaça: com { $reply }, um rival dispersaria { $posts }.
reason-threatens = Isso ameaça um grupo: na próxima vez, { $next } dispersaria { $posts }.
reason-marked = as { $count } casas marcadas
reason-fills-in = Nenhum rival alcança mais essas casas vazias, então resta preenchê-las.
reason-keeps-card = Isso guarda a carta para um momento melhor.
reason-prepares = É uma jogada discreta, cujo ganho vem depois.

puzzle-daily = 🧩 *Desafio de { $day }*
puzzle-extra = 🧩 *Um desafio no seu nível*
puzzle-easy = fácil ({ $rating })
puzzle-medium = médio ({ $rating })
puzzle-hard = difícil ({ $rating })
puzzle-task = { $color } joga. Só uma jogada vence: qual?
puzzle-no-ties = Empate não é vitória, e os dois lados podem jogar as cartas que ainda têm.
puzzle-done-before = Você já fez este desafio, então ele não muda mais o seu rating.
puzzle-goes-on = ✅ Certo até aqui. Segure a vitória.
puzzle-refuted = ❌ *Assim a vitória escapa.*
puzzle-ends = A partida acaba aí: { $scores }
puzzle-would-end = A partida poderia seguir com { $moves } e terminar assim: { $scores }
puzzle-solved = ✅ *Resolvido!* Daqui em diante, a vitória está garantida.
puzzle-key = A chave era *{ $played }*. { $reason }
puzzle-themes = Temas: { $themes }
puzzle-rating = Seu rating nos desafios: { $points } ({ $change })
puzzle-gone = Esse desafio não está mais aberto. O de hoje está em `/puzzle`.
puzzle-solvers = O de ontem foi resolvido por { $who }.
puzzle-first-solver = Resolvido primeiro por { $who }.
puzzle-others = { $count ->
    [one] mais { $count } pessoa
   *[other] mais { $count } pessoas
}
puzzle-streak = 🔥 Sequência deste servidor: { $days ->
    [one] { $days } dia.
   *[other] { $days } dias.
} Só você vê suas jogadas.
puzzle-no-streak = Resolva para começar a sequência deste servidor. Só você vê suas jogadas.
theme-cut = corte
theme-scatter = dispersão
theme-race = corrida
theme-sacrifice = sacrifício
