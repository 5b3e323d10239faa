console-welcome =
    Console do Chartagon. Você digita por todos: um nome, dois-pontos e um comando. Para começar:

      ana: /game new computer:auto     sem companhia, ou
      ana: /game new                   com um amigo, que então digita
      beto: /game join

    Depois, digite o número de uma casa para jogar por quem está na vez, ou o nome de um [Botão] para apertá-lo.
    /rules explica o jogo, /help lista os comandos e quit sai. As partidas são salvas automaticamente.
    #nome muda de canal, #dm vai para as mensagens diretas e admin gerencia o servidor.
console-channel = Você está em #{ $name }.
console-own-direct = Você está nas mensagens diretas; cada pessoa tem as suas.
console-in = em #{ $name }
console-only-for = só para { $who }
console-direct = mensagem direta para { $who }
console-file = Arquivo: { $path }
console-key = (planície) [floresta] <montanha> ~porto; sublinhado: ao alcance
console-lost = O programa parou. Suas partidas estão salvas: inicie-o de novo e abra o novo endereço.
console-edited = editado
console-send = Enviar
console-field = Digite / para os comandos
console-add-person = Adicionar pessoa
console-speaker = Quem fala
console-directs = Mensagens diretas
console-guest = Visitante
console-narrow = Este terminal é estreito demais para o tabuleiro.
console-address = Para ver os tabuleiros e botões de verdade, abra este endereço num navegador:
console-unwritable = Não foi possível gravar { $path }: { $cause }
console-future = em { $span }
console-past = há { $span }

console-no-command = O comando /{ $typed } não existe. Veja a lista com /help.
console-near-command = O comando /{ $typed } não existe. Tente { $near }.
console-no-option = /{ $command } não tem a opção "{ $typed }". Ele aceita { $options }.
console-no-options = /{ $command } não tem a opção "{ $typed }", nem nenhuma outra.
console-twice = A opção { $option } aparece duas vezes.
console-unreadable = Não foi possível ler { $path }: { $cause }.
console-unknown = "{ $typed }" não é comando, botão nem casa. Tente algo como: ana: /help
