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
   *[race] O leste tinha cinco casas, e o oeste, quatro. Uma casa decide a partida.
}
lesson-mistake = { $step ->
    [blocking] Ouro conseguiu entrar. Ocupe uma casa por onde ele tenha que passar.
    [harbor] Ouro ocupou a saída. Ocupe-a você: isso liga seu grupo ao seu porto em 6.
    [scatter] Ouro ocupou a saída e se ligou ao próprio porto. Chegue lá primeiro.
    [boat] Ouro ocupou o último porto vazio, e seu bote não tem para onde ir.
    [match] Veja como as peças de Ouro se ligam ao porto em 10. Um só encanto isola duas.
    [race] Esse era o lado menor. Conte as casas atrás de cada montanha.
   *[other] Essa jogada vale, mas dá para ir mais longe. Os anéis mostram todas as casas ao seu alcance.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *O jogo é só isso.* Agora vença uma partida. O computador começa no nível mais baixo e vai achando o seu. Você pode pedir uma dica e desfazer uma jogada.

practice-about = Só você vê esta partida, e ela não vale rating. `/game new` com `computer` joga no canal.
retry-task = *Jogada { $number }, de novo.* Encontre algo melhor que { $played }.
retry-right = ✅ Isso! Não achei nada melhor que { $played }. Se quiser, continue daqui.
retry-wrong = ❌ Existe algo melhor que { $played }. Tente outra jogada ou peça uma dica.
hint = 💡 Tente *{ $played }*. { $reason }
hint-refused = As dicas são para partidas só contra o computador. Com `/try`, você testa jogadas em qualquer partida.

reason-scatters = Depois de { $good }, o rival é dispersado de { $posts }. Depois de { $other }, não.
reason-only-move = É a única jogada possível.
reason-fills-in = Nenhum rival alcança mais essas casas vazias, então resta preenchê-las.
reason-reply = { $played } de { $who }
reason-keeps = Depois de { $good }, esse território é de { $who }.
reason-outrun = Depois de { $other }, { $who } perde a corrida por { $posts }.
reason-shut-out = Depois de { $other }, { $who } não alcança mais { $posts }.
reason-scattered = Depois de { $other }, { $who } perde { $posts } por dispersão.
reason-keeps-card = Isso guarda a carta para um momento melhor.
reason-prepares = Isso não rende nada na hora, mas melhora as jogadas seguintes.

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
