### post = casilla
### path = camino
### marker = ficha
### harbor = puerto
### plain = llanura
### forest = bosque
### mountain = montaña
### reach = alcance
### group = grupo
### gap = hueco
### scatter = dispersar, dispersión
### charm = enamorar
### life boat = bote salvavidas, bote
### match = flechazo
### land = desembarcar, desembarco
### swap = intercambio, intercambiar
### head start = ventaja
### seat = asiento
### turn = turno
### move = jugada
### lobby = sala
### rating = puntuación (rated = puntuable; score = marcador, puntos)
### league = liga
### bye = descanso
### puzzle = acertijo
### thread = hilo
### computer = máquina

language-name = Español
language-in-english = Spanish
list-separator = { ", " }
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }
and-more = y { $count } más
done = Listo. Si hay novedades, saldrán en el canal.
done-computer-follows = El tablero llegará con la respuesta de la máquina.
done-elsewhere = Listo. Las novedades saldrán en { $place }.
names-left-out = Discord rechazó este mensaje, así que lleva números en vez de nombres.
files-left-out = Discord no acepta ahora mis archivos aquí, como pasa en servidores nuevos, así que va en palabras. `/board text:true` da todos los puestos y caminos.
picture-without-words = Una imagen que acompaña a este mensaje.

work-queued = Estoy en ello. Hay { $ahead ->
    [one] una solicitud
   *[other] { $ahead } solicitudes
} antes que la tuya; la respuesta aparecerá aquí.
work-busy = Ahora mismo tengo demasiado trabajo. Vuelve a pedírmelo en unos minutos.
work-interrupted = Me estoy reiniciando y no pude terminar. Vuelve a pedírmelo en un minuto.
work-unsent = No pude enviarlo. Vuelve a pedírmelo.

span-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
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

name-forgotten = Exparticipante
name-unknown = Alguien
name-pair = { $first } & { $second }
name-team = Equipo de { $first }
name-computer = { $number ->
    [1] Máquina ({ $level })
   *[other] Máquina { $number } ({ $level })
}

level-gentle = suave
level-easy = fácil
level-normal = normal
level-strong = fuerte
level-numbered = nivel { $number }

color-blue = Azul
color-gold = Oro
color-red = Rojo
color-green = Verde

terrain-plain = llanura
terrain-forest = bosque
terrain-mountain = montaña
terrain-harbor = puerto en { $terrain }
card-boat = bote
card-match = flechazo

label-join = Unirme
label-on = sí
label-off = no
label-role = Rol
label-puzzle-hour = Hora del problema
label-puzzle-here = Problema diario aquí
label-tidy = Turnos anteriores
label-threads = Hilos
label-games-here = Partidas aquí
label-allow-here = Permitir partidas aquí
label-allow-anywhere = Permitirlas en todos
label-games-only-here = Partidas solo aquí
label-language = Idioma
label-forced = Jugadas forzadas automáticas
label-confirm-moves = Confirmar jugadas
label-direct = Mensajes directos
label-quiet = Horas de silencio
label-zone = Zona horaria
label-head-start = Ventaja
label-ties = Empates
label-order = Orden
label-cards = Cartas
label-rated = Puntuable
label-rated-hidden = Puntuable si oculto
label-rate-hidden = Puntuar canales ocultos
label-timeout = Sin tiempo
label-pace = Tiempo por turno
label-island = Isla
label-players = Jugadores
label-settings = Ajustes
label-leave = Salir
label-start = Empezar
label-add-computer = Añadir máquina
label-gentle = Suave
label-easy = Fácil
label-normal = Normal
label-strong = Fuerte
label-choose-level = Cualquier nivel, del 1 al 16
label-auto = Mi nivel
label-review = Análisis
label-move = Jugar
label-pass = Pasar
label-swap = Intercambiar
label-rules = Reglas
label-replay = Repetición
label-export = Exportar
label-confirm = Confirmar
label-other-move = Elegir otra jugada
label-choose-post = Elige una casilla
label-previous = Anterior
label-next = Siguiente
label-in-words = Tablero en texto
label-plan = Plan
label-plan-at-once = Jugarlo enseguida
label-plan-as-fallback = Solo al vencer mi plazo
label-resume-plan = Reanudar
label-clear-plan = Borrar
label-undo = Deshacer
label-finish = Terminar
label-keep-passing = Pasar hasta que algo cambie
label-snooze = Posponer aviso
label-let-computer = Que juegue la máquina
label-more-time = Dar más tiempo
label-back = Ya volví
label-accept = Aceptar
label-decline = Rechazar
label-rematch = Revancha
label-same-island = Revancha en esta isla
label-choose-game = Analizar, ver o exportar una partida
label-sign-up = Inscribirme
label-withdraw = Retirarme
label-start-season = Empezar temporada
label-standings = Clasificación
label-cross-table = Tabla cruzada
label-full-table = Tabla completa
label-list = Lista
label-play-on = Seguir jugando
label-agree-cancel = Acepto cancelar
label-agree-finish = Acepto terminar
label-agree-undo = Acepto deshacer
label-place = Colocar ficha
label-boat = Bote salvavidas
label-match = Flechazo
