### post = casa
### path = caminho
### marker = peça
### harbor = porto
### plain = planície
### forest = floresta
### mountain = montanha
### reach = alcance, alcançar
### group = grupo
### gap = saída
### scatter = dispersar, dispersão
### charm = encantar
### life boat = bote salva-vidas, bote
### match = encanto
### land = desembarcar, desembarque
### swap = troca, trocar
### head start = vantagem
### seat = assento
### turn = vez, turno
### move = jogada
### lobby = sala
### rating = rating (rated = ranqueada)
### league = liga
### bye = folga
### puzzle = desafio
### thread = tópico

language-name = Português do Brasil
language-in-english = Brazilian Portuguese
list-separator = { ", " }
list-and = { $rest } e { $last }
list-or = { $rest } ou { $last }
and-more = e mais { $count }
done = Pronto. Se houver novidades, elas aparecem no canal.
done-computer-follows = O tabuleiro vem junto com a resposta do computador.
done-elsewhere = Pronto. As novidades aparecem em { $place }.
names-left-out = O Discord recusou esta mensagem, por isso ela traz números no lugar dos nomes.
files-left-out = O Discord não aceita meus arquivos aqui agora, como acontece em servidores novos, então vai em palavras. `/board text:true` traz todos os postos e caminhos.
picture-without-words = Uma imagem que acompanha esta mensagem.

work-queued = Estou cuidando disso. Há { $ahead ->
    [one] { $ahead } pedido
   *[other] { $ahead } pedidos
} na frente do seu, e a resposta vai aparecer aqui.
work-busy = Estou com muita coisa para fazer agora. Peça de novo em alguns minutos.
work-interrupted = Estou reiniciando e não consegui terminar. Peça de novo em um minuto.
work-unsent = Não consegui enviar. Peça de novo, por favor.

span-days = { $count ->
    [one] { $count } dia
   *[other] { $count } dias
}
span-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
span-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
span-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
span-none = 0 segundos

name-forgotten = Ex-participante
name-unknown = Alguém
name-pair = { $first } & { $second }
name-team = Equipe { $first }
name-computer = { $number ->
    [1] Computador ({ $level })
   *[other] Computador { $number } ({ $level })
}

level-gentle = suave
level-easy = fácil
level-normal = normal
level-strong = forte
level-numbered = nível { $number }

color-blue = Azul
color-gold = Ouro
color-red = Vermelho
color-green = Verde

terrain-plain = planície
terrain-forest = floresta
terrain-mountain = montanha
terrain-harbor = porto, { $terrain }
card-boat = bote
card-match = encanto

label-join = Entrar
label-on = sim
label-off = não
label-role = Cargo
label-puzzle-hour = Hora do desafio
label-puzzle-here = Desafio diário aqui
label-tidy = Turnos antigos
label-threads = Tópicos
label-games-here = Partidas aqui
label-allow-here = Permitir partidas aqui
label-allow-anywhere = Permitir em todos
label-games-only-here = Partidas só aqui
label-language = Idioma
label-forced = Jogadas forçadas automáticas
label-confirm-moves = Confirmar jogadas
label-direct = Mensagens diretas
label-quiet = Horário de silêncio
label-zone = Fuso horário
label-head-start = Vantagem
label-ties = Empates
label-order = Ordem
label-cards = Cartas
label-rated = Ranqueada
label-rated-hidden = Ranqueada se oculto
label-rate-hidden = Ranquear canais ocultos
label-timeout = Tempo esgotado
label-pace = Tempo por turno
label-island = Ilha
label-players = Jogadores
label-settings = Configurações
label-leave = Sair
label-start = Começar
label-add-computer = Incluir computador
label-gentle = Suave
label-easy = Fácil
label-normal = Normal
label-strong = Forte
label-choose-level = Qualquer nível, de 1 a 16
label-auto = Meu nível
label-review = Análise
label-move = Jogar
label-pass = Passar
label-swap = Trocar
label-rules = Regras
label-replay = Replay
label-export = Exportar
label-confirm = Confirmar
label-other-move = Escolher outra jogada
label-choose-post = Escolha uma casa
label-previous = Anterior
label-next = Próxima
label-in-words = Tabuleiro em texto
label-plan = Plano
label-plan-at-once = Jogar na hora
label-plan-as-fallback = Só no fim do prazo
label-resume-plan = Retomar
label-clear-plan = Limpar
label-undo = Desfazer
label-finish = Finalizar
label-keep-passing = Passar até algo mudar
label-snooze = Lembrar depois
label-let-computer = Deixar o computador jogar
label-more-time = Dar mais tempo
label-back = Voltei
label-accept = Aceitar
label-decline = Recusar
label-rematch = Revanche
label-same-island = Revanche nesta ilha
label-choose-game = Analisar, rever ou exportar partida
label-sign-up = Inscrever-se
label-withdraw = Sair da liga
label-start-season = Iniciar temporada
label-standings = Classificação
label-cross-table = Confrontos
label-full-table = Tabela completa
label-list = Lista
label-play-on = Seguir jogando
label-agree-cancel = Aceito cancelar
label-agree-finish = Aceito finalizar
label-agree-undo = Aceito desfazer
label-place = Colocar peça
label-boat = Bote
label-match = Encanto
