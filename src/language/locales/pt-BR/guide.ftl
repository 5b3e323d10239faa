rules-intro = *Chartagon em um minuto.* Vence quem tiver mais casas no final.
rules-land = *Desembarque* sua primeira peça em um porto vazio.
rules-place = Na sua vez, *coloque* uma peça em uma casa vazia ao alcance de qualquer peça sua: a um caminho de distância; a dois, passando por uma floresta ou planície vazia; a três, passando por duas planícies vazias. Nada passa por montanhas ou peças.
rules-groups = Peças ligadas por caminhos formam um *grupo*. Um grupo sem porto próprio e sem *saída* (uma casa vazia ao lado) é *dispersado*: deixa a ilha. Por isso, ligue cada grupo a um porto.
rules-cards = Uma vez por partida, no lugar de uma jogada: o *bote salva-vidas* leva você a qualquer porto vazio, se você já tiver um porto, e o *encanto* conquista uma peça rival vizinha de uma sua: ela passa a ser da sua cor.
rules-end = Se não puder colocar peça, jogue uma carta ou passe. A partida acaba quando a ilha fica cheia ou ninguém joga mais. Com dois jogadores, o empate dá a vitória ao segundo assento.
rules-credit = Chartagon é um jogo de Pär Nyström. Este bot não é oficial.
rules-alt = Alcance: uma peça alcança três caminhos passando por duas planícies vazias, dois passando por uma floresta vazia, e chega a uma montanha, mas nunca passa dela. Dispersão: duas peças de Ouro estão sem porto e têm só uma casa vizinha vazia. Azul ocupa essa casa, e as duas peças de Ouro deixam a ilha. Cartas: o bote salva-vidas vai de um porto seu a qualquer porto vazio, e o encanto muda para a sua cor uma peça vizinha de uma sua.

sheet-reach = Alcance
sheet-plains = por duas planícies vazias
sheet-forest = por uma floresta vazia
sheet-mountain = nunca além da montanha
sheet-scatter = Dispersão
sheet-before = Ouro está sem porto e só tem uma vizinha vazia.
sheet-after = Azul a ocupa, e o grupo de Ouro deixa a ilha.
sheet-cards = Duas cartas de uso único
sheet-boat = do seu porto a qualquer porto vazio
sheet-match = converte uma peça vizinha

test-picture = Isto é um teste. Se você está vendo a imagem, os tabuleiros também vão aparecer aqui.

help-intro = *Chartagon* é uma corrida para conquistar uma ilha, para 2 a 4 jogadores, uma jogada por vez ao longo de dias.
help-leagues = Em uma liga, as pessoas se inscrevem e eu monto as mesas a cada rodada, com um tópico por partida e um campeão no fim.
help-manager = Para quem administra: { $settings } define onde e como se joga, e { $league } abre uma temporada.
help-greeting = Obrigado pelo convite. Toque em um botão para começar, ou digite `/game new` em qualquer canal. O resto está em `/help`.
help-hidden = Em canais que exigem um cargo, as partidas são casuais, pois o ranking mostraria quem joga lá. Quem gerencia o servidor pode mudar isso.
help-learn = { $learn } ensina o jogo em cinco minutos, e { $rules } resume tudo em uma página.
help-play = { $new } abre uma partida aqui, e { $play } encontra um adversário para você. Depois, os botões fazem quase tudo.
help-games = { $games } leva às suas partidas, e em { $settings } fica o seu horário de silêncio.
help-puzzle = { $puzzle } traz um desafio novo todo dia.
help-privacy = O que eu guardo sobre você: { $link }
topic-start = Começar uma partida
topic-turn = Jogar seu turno
topic-game = Dividir, passar ou encerrar uma partida
topic-study = Pensar e rever
topic-learn = Aprender
topic-own = Suas partidas, horários e ranking
topic-league = Jogar uma liga
topic-server = Mapas e administração

group-game = Abra partidas, entre nelas ou encerre-as
group-card = Jogue uma carta de oportunidade
group-league = Organize uma temporada de partidas
group-server = Gerencie o Chartagon neste servidor

command-new = Abra uma partida aqui
command-join = Ocupe um assento
command-leave = Saia da sala ou recuse o convite
command-start = Comece com quem já entrou
command-add-computer = Dê um assento ao computador
command-swap = Fique com o primeiro desembarque e o assento dele
command-resign = Desista da partida
command-cancel = Encerre a partida sem resultado
command-finish = Deixe o computador finalizar uma partida já decidida
command-substitute = Ceda um assento a outro membro ou ao computador
command-invite = Divida seu assento com alguém, em equipe
command-rematch = Jogue de novo, com rodízio de assentos
command-replay = Assista à partida em ritmo acelerado
command-review = Veja quais jogadas decidiram a última partida
command-export = Baixe o registro da partida
command-move = Coloque uma peça em uma casa
command-boat = Bote salva-vidas: vá a qualquer porto vazio
command-match = Encanto irresistível: encante uma peça vizinha de uma sua
command-pass = Guarde suas cartas quando não puder colocar peça
command-plan = Escolha suas próximas jogadas em segredo
command-try = Teste jogadas de todos os assentos, sem ninguém ver
command-history = Percorra a partida turno a turno
command-undo = Desfaça sua última jogada
command-games = Veja suas partidas
command-away = Pause seus relógios por um tempo
command-settings = Seu fuso horário, horário de silêncio e avisos
command-leaderboard = Os ratings deste servidor
command-profile = Desempenho, rivais e partidas anteriores
command-league-new = Abra as inscrições de uma temporada
command-league-join = Inscreva-se
command-league-leave = Saia da liga
command-league-start = Feche as inscrições e comece
command-league-standings = Veja a classificação
command-league-remove = Remova um jogador
command-league-settle = Encerre uma partida travada
command-league-cancel = Encerre a temporada sem campeão
command-forget = Apague seu nome e suas configurações
command-block = Bloqueie alguém, ou veja e desfaça seus bloqueios
command-board = Veja o tabuleiro
command-rules = As regras em um minuto
command-learn = Aprenda jogando
command-puzzle = Resolva o desafio de hoje, ou outros
command-hint = Peça uma boa jogada, contra o computador
command-help = O que você pode fazer

option-players = Quantos assentos (padrão: 2)
option-opponent = Reserve um assento para este membro
option-computer = Dê um assento ao computador, neste nível
option-pace = Tempo por turno, como 12 horas, ou nenhum (padrão: 2 dias)
option-timeout = Quando o tempo acaba: o computador joga, os outros esperam ou você desiste
option-thread = Jogue em um tópico só da partida
option-rated = Se a partida vale rating (sim se for padrão, nunca com o computador)
option-size = A ilha: 20, 32, 48, 70 ou 99 casas
option-seed = A mesma semente gera a mesma ilha
option-cards = Jogue com o bote salva-vidas e o encanto (padrão: sim)
option-markers = Limite as peças de cada jogador
option-order = Quem começa: por sorteio ou por ordem de chegada
option-map = Seu próprio arquivo de mapa
option-swap = O segundo jogador pode ficar com o primeiro desembarque? (sim, com duas pessoas e ordem sorteada)
option-ties = Empate: vitória dividida ou de quem joga depois (padrão com dois: de quem joga depois)
option-head-start = Pontos extras: automático (pelo rating) ou algo como eu 4, adversário 4 ou ouro 4
option-level = O nível, de 1 a 16 (por padrão auto, que acompanha seus resultados)
option-heir = Quem assume (padrão: o computador)
option-seat = Qual assento (padrão: o seu)
option-team-mate = Quem entra na sua equipe
option-block = Quem bloquear (deixe em branco para ver seus bloqueios)
option-island = Qual ilha
option-post = O número da casa
option-keep = Continue passando até algo mudar
option-posts = A melhor primeiro, como 12, 7, bote 5 ou se 12 então 13; ou ver, ou limpar
option-moves = Jogadas iniciais, como 12, 7, bote 5
option-turn = Depois de quantas jogadas (padrão: a mais recente)
option-fallback = Use o plano só se o seu tempo acabar
option-absence = Por quanto tempo, como 3 dias, ou desligar
option-timezone = Como America/Sao_Paulo, Manaus ou UTC-3
option-quiet = Horário sem avisos, como 22:00-8:00, ou nenhum
option-dm = Receba os avisos por mensagem direta
option-confirm = Veja como fica o tabuleiro antes de a jogada valer
option-forced = Jogue automaticamente quando só houver uma jogada válida
option-view = Ameaças, quem chega primeiro ou o alcance de um assento
option-reach = O alcance de quem (padrão: de quem está na vez)
option-page = Qual página
option-whose = De quem (padrão: o seu)
option-text = Em texto, para leitores de tela
option-league-name = O nome da temporada
option-league-players = Quantos por mesa (padrão: 2)
option-league-at-once = Partidas por vez para cada um, em todos contra todos (padrão: 3)
option-league-rated = Se as partidas valem rating (sim, se forem padrão)
option-league-swap = O segundo jogador pode ficar com o primeiro desembarque? (sim, em mesas de dois)
option-league-remove = Quem remover
option-league-stuck = Um jogador da partida travada
option-league-result = Pelo tabuleiro como está, vitória desse jogador ou anulada
option-lesson = Qual lição (padrão: a sua próxima)
option-more = Mais um, no seu nível
command-play = Encontre um adversário
command-maps = Veja os mapas deste servidor ou salve um
command-server-settings = Onde e como se joga aqui
command-server-games = Veja todas as partidas abertas e encerre alguma
option-seek-players = Quantos à mesa (padrão: tanto faz)
option-seek-pace = Tempo por turno, como 1 dia, ou nenhum (padrão: qualquer ritmo tranquilo)
option-saved-map = Um dos mapas deste servidor
option-map-name = O mapa a exibir, ou o nome com que salvar um
option-map-file = Salve este arquivo de mapa, ou o mapa deste registro de partida
option-map-island = Salve a ilha da partida deste canal
option-language = O idioma do que só você lê
option-server-language = O idioma das mensagens públicas
option-server-channel = Libere partidas neste canal; elas ficam restritas aos canais liberados
option-server-remove-channel = Tire um canal dessa lista
option-server-threads = Crie um tópico para cada partida
option-server-forum = Crie uma postagem neste fórum para cada partida
option-server-pace = O tempo padrão por turno, como 12 horas, ou nenhum
option-server-timeout = O que acontece, por padrão, quando o tempo acaba
option-server-rated = Se as partidas entre pessoas valem rating por padrão
option-server-tidy = O que fazer com as mensagens de turnos antigos
option-server-role = Mencione este cargo nas partidas abertas
option-server-puzzle-channel = Publique o desafio diário neste canal
option-server-puzzle-hour = Neste horário, no seu fuso, como 9:00
option-server-reset = Restaure o padrão desta configuração

choice-name = { $value ->
    [gentle] suave
    [easy] fácil
    [normal] normal
    [strong] forte
    [tiny] minúscula
    [small] pequena
    [medium] média
    [large] grande
    [huge] enorme
    [shared] vitória dividida
    [later] vence quem joga depois
    [random] sorteio
    [joined] ordem de chegada
    [computer] computador
    [wait] esperar
    [resign] desistir
    [board] tabuleiro
    [win] vitória
    [void] anulada
    [new] nova
    [same] a mesma
    [threats] ameaças
    [race] corrida
    [reach] alcance
    [blue] azul
    [gold] ouro
    [red] vermelho
    [green] verde
    [shrink] resumir
    [delete] excluir
    [keep] manter
    [channels] canais
    [forum] fórum
    [role] cargo
    [puzzle] desafio
    [all] tudo
    [auto] automático
   *[other] { $value }
}
option-map-code = Salva a ilha deste código, do editor
