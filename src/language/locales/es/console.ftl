console-welcome =
    Consola de Chartagon. Tú escribes por todos: un nombre, dos puntos y un comando. Para empezar:

      ana: /game new computer:auto     a solas, o
      ana: /game new                   con otra persona, que luego escribe
      leo: /game join

    Después, escribe el número de una casilla para jugar por quien tenga el turno, o el texto de un [Botón] para pulsarlo.
    /rules explica el juego, /help muestra los comandos y con quit sales. Las partidas se guardan solas.
    #nombre cambia de canal, #dm lleva a los mensajes directos y admin administra el servidor.
console-channel = Estás en #{ $name }.
console-own-direct = Estás en los mensajes directos; cada persona, en los suyos.
console-in = en #{ $name }
console-only-for = solo para { $who }
console-direct = mensaje directo para { $who }
console-file = Archivo: { $path }
console-key = (llanura) [bosque] <montaña> ~puerto; subrayado: al alcance
console-lost = El programa se ha detenido. Tus partidas están guardadas: inícialo de nuevo y abre su nueva dirección.
console-edited = editado
console-send = Enviar
console-field = Escribe / para los comandos
console-add-person = Añadir a alguien
console-speaker = Quién habla
console-directs = Mensajes directos
console-guest = Visita
console-narrow = Este terminal es demasiado estrecho para el tablero.
console-address = Para ver los tableros y botones reales, abre esta dirección en un navegador:
console-unwritable = No se puede escribir { $path }: { $cause }
console-future = dentro de { $span }
console-past = hace { $span }

console-no-command = No existe el comando /{ $typed }. /help los muestra todos.
console-near-command = No existe el comando /{ $typed }. Prueba con { $near }.
console-no-option = /{ $command } no tiene la opción «{ $typed }». Admite { $options }.
console-no-options = /{ $command } no tiene la opción «{ $typed }». No admite ninguna.
console-twice = La opción { $option } está repetida.
console-unreadable = No se puede leer { $path }: { $cause }.
console-unknown = «{ $typed }» no es un comando, un botón ni una casilla. Prueba algo como: ana: /help
