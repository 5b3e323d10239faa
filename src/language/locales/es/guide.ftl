rules-intro = *Chartagon en un minuto.* Gana quien tenga más casillas al final.
rules-land = *Desembarca* con tu primera ficha en un puerto vacío.
rules-place = En cada turno, *coloca* una ficha en una casilla vacía al alcance de cualquiera de las tuyas: a un camino de distancia, a dos si cruzas una llanura o un bosque vacíos, a tres si cruzas dos llanuras vacías. Las montañas y las fichas cierran el paso.
rules-groups = Las fichas unidas por caminos forman un *grupo*. Un grupo sin puerto propio y sin ningún *hueco* (una casilla vacía a su lado) se *dispersa*: sale de la isla. Así que conecta todos tus grupos a un puerto.
rules-cards = Una vez por partida, en lugar de colocar: el *bote salvavidas* te lleva a cualquier puerto vacío, si ya tienes uno, y el *flechazo* enamora a una ficha rival vecina de una tuya, que pasa a ser de tu color.
rules-end = Si no puedes colocar, juega una carta o pasa. La partida termina cuando la isla se llena o nadie sigue. Con dos jugadores, el empate lo gana el segundo asiento.
rules-credit = Chartagon es un juego de Pär Nyström. Este bot no es oficial.
rules-alt = Alcance: una ficha llega a tres caminos de distancia cruzando dos llanuras vacías, a dos cruzando un bosque vacío, y puede llegar a una montaña, pero nunca cruzarla. Dispersión: dos fichas de Oro no tienen puerto y solo les queda una casilla vecina vacía. Azul la ocupa y las dos salen de la isla. Cartas: el bote salvavidas va de un puerto tuyo a cualquiera vacío, y el flechazo vuelve de tu color una ficha vecina de una tuya.

sheet-reach = Alcance
sheet-plains = por dos llanuras vacías
sheet-forest = por un bosque vacío
sheet-mountain = nunca cruza montañas
sheet-scatter = Dispersión
sheet-before = Oro no tiene puerto y le queda un solo hueco.
sheet-after = Azul lo ocupa y el grupo de Oro sale de la isla.
sheet-cards = Dos cartas de un solo uso
sheet-boat = de tu puerto a cualquiera vacío
sheet-match = hace tuya una ficha vecina

test-picture = Esto es una prueba. Si ves la imagen, los tableros también se verán aquí.

help-intro = *Chartagon* es una carrera por conquistar una isla, de 2 a 4 jugadores, que avanza turno a turno durante días.
help-leagues = En una liga la gente se apunta y yo hago los cruces ronda a ronda, con un hilo por partida y un campeón al final.
help-manager = Para quien administra: { $settings } decide dónde y cómo se juega, y { $league } abre una temporada.
help-greeting = Gracias por invitarme. Pulsa un botón para empezar, o escribe `/game new` en cualquier canal. En `/help` está lo demás.
help-hidden = En los canales que requieren un rol, las partidas no son puntuables, porque la clasificación mostraría quién juega allí. Quien administra el servidor puede cambiarlo.
help-learn = Con { $learn } aprendes en cinco minutos, y { $rules } lo resume en una página.
help-play = { $new } abre una partida aquí y { $play } te busca rival. Después, casi todo se hace con botones.
help-games = { $games } te lleva a tus partidas, y en { $settings } están tus horas de silencio.
help-puzzle = { $puzzle } trae un acertijo nuevo cada día.
help-privacy = Lo que guardo sobre ti: { $link }
topic-start = Empezar una partida
topic-turn = Jugar tu turno
topic-game = Compartir, ceder o terminar una partida
topic-study = Pensar y repasar
topic-learn = Aprender
topic-own = Tus partidas, horarios y puntuación
topic-league = Jugar una liga
topic-server = Mapas y administración

group-game = Crea partidas, únete a ellas o termínalas
group-card = Juega una carta de oportunidad
group-league = Organiza una temporada de partidas
group-server = Administra Chartagon en este servidor

command-new = Abre una partida aquí
command-join = Toma asiento
command-leave = Sal de la sala o rechaza la invitación
command-start = Empieza con quienes ya se unieron
command-add-computer = Dale un asiento a la máquina
command-swap = Quédate con el primer desembarco y su asiento
command-resign = Abandona la partida
command-cancel = Termina la partida sin resultado
command-finish = Deja que la máquina termine una partida ya decidida
command-substitute = Cede un asiento a otro miembro o a la máquina
command-invite = Comparte tu asiento y juega en equipo
command-rematch = Juega otra vez, rotando los asientos
command-replay = Mira la partida en cámara rápida
command-review = Mira qué jugadas decidieron la última partida
command-export = Descarga el registro de la partida
command-move = Coloca una ficha en una casilla
command-boat = Bote salvavidas: ve a cualquier puerto vacío
command-match = Flechazo irresistible: enamora a una ficha vecina de una tuya
command-pass = Guarda tus cartas cuando no puedas colocar
command-plan = Elige en secreto tus próximas jugadas
command-try = Prueba jugadas de todos los asientos, en privado
command-history = Recorre la partida turno a turno
command-undo = Deshaz tu última jugada
command-games = Mira tus partidas
command-away = Pausa tus relojes por un tiempo
command-settings = Tu zona horaria, horas de silencio y avisos
command-leaderboard = Las puntuaciones de este servidor
command-profile = Resultados, rivales y partidas anteriores
command-league-new = Abre las inscripciones de una temporada
command-league-join = Inscríbete
command-league-leave = Retírate
command-league-start = Cierra las inscripciones y empieza
command-league-standings = Mira la clasificación
command-league-remove = Saca a alguien de la liga
command-league-settle = Termina una partida estancada
command-league-cancel = Termina la temporada sin campeón
command-forget = Borra tu nombre y tus ajustes
command-block = Bloquea a alguien, o mira y quita tus bloqueos
command-board = Mira el tablero
command-rules = Las reglas en un minuto
command-learn = Aprende jugando
command-puzzle = Resuelve el acertijo de hoy, u otros
command-hint = Pide una buena jugada, si juegas contra la máquina
command-help = Lo que puedes hacer

option-players = Cuántos asientos (por defecto, 2)
option-opponent = Reserva un asiento para este miembro
option-computer = Dale un asiento a la máquina, con este nivel
option-pace = Tiempo por turno, como 12 horas, o desactivado (por defecto, 2 días)
option-timeout = Si se acaba el tiempo: juega la máquina, los demás esperan o abandonas
option-thread = Jugar en un hilo aparte
option-rated = Si es puntuable (sí en una partida estándar, nunca con la máquina)
option-size = La isla: 20, 32, 48, 70 o 99 casillas
option-seed = La misma semilla da la misma isla
option-cards = Jugar con el bote salvavidas y el flechazo (por defecto, sí)
option-markers = Limita las fichas de cada jugador
option-order = Quién empieza: al azar o por orden de llegada
option-map = Tu propio archivo de mapa
option-swap = ¿Puede el segundo quedarse con el primer desembarco? (sí, con dos personas y orden al azar)
option-ties = El empate: se comparte o lo gana el asiento posterior (con dos, por defecto, el posterior)
option-head-start = Puntos extra: automático (según las puntuaciones) o, por ejemplo, yo 4, rival 4, oro 4
option-level = Su nivel, del 1 al 16 (si no dices nada, auto: sigue tus resultados)
option-heir = Quién toma el relevo (por defecto, la máquina)
option-seat = Qué asiento (por defecto, el tuyo)
option-team-mate = Quién se une a tu equipo
option-block = A quién bloquear (omítelo para ver tus bloqueos)
option-island = Qué isla
option-post = El número de la casilla
option-keep = Seguir pasando hasta que algo cambie
option-posts = Por preferencia, como 12, 7, bote 5 o si 12 entonces 13; también ver o borrar
option-moves = Jugadas con las que empezar, como 12, 7, bote 5
option-turn = Tras cuántas jugadas (por defecto, tras la última)
option-fallback = Usarlo solo si se te acaba el tiempo
option-absence = Cuánto tiempo, como 3 días, o desactivado
option-timezone = Como Europe/Madrid, Buenos Aires o UTC-6
option-quiet = Horas sin avisos, como 22:00-8:00, o desactivado
option-dm = Avísame por mensaje directo
option-confirm = Muéstrame cómo queda el tablero antes de que cuente la jugada
option-forced = Juega por mí cuando solo tenga una jugada posible
option-view = Amenazas, quién llega antes o el alcance de un asiento
option-reach = El alcance de quién (por defecto, de quien tiene el turno)
option-page = Qué página
option-whose = De quién (por defecto, el tuyo)
option-text = En texto, para lectores de pantalla
option-league-name = El nombre de la temporada
option-league-players = Cuántos por mesa (por defecto, 2)
option-league-at-once = Partidas a la vez por persona, en todos contra todos (3 por defecto)
option-league-rated = Si sus partidas son puntuables (sí, si son estándar)
option-league-swap = ¿Puede el segundo quedarse con el primer desembarco? (sí, en mesas de dos)
option-league-remove = A quién sacar
option-league-stuck = Alguien de la partida estancada
option-league-result = Según el tablero actual, victoria para esa persona o partida nula
option-lesson = Qué lección (por defecto, la que te toca)
option-more = Otro más, de tu nivel
command-play = Busca rival
command-maps = Mira los mapas de este servidor o guarda uno
command-server-settings = Dónde y cómo se juega aquí
command-server-games = Mira todas las partidas abiertas y termina alguna
option-seek-players = Cuántos en la mesa (por defecto, los que sean)
option-seek-pace = Tiempo por turno, como 1 día, o desactivado (por defecto, cualquier ritmo tranquilo)
option-saved-map = Uno de los mapas de este servidor
option-map-name = El mapa que quieres ver, o el nombre con el que guardar uno
option-map-file = Guarda este archivo de mapa, o el mapa de este registro de partida
option-map-island = Guarda la isla de la partida de este canal
option-language = El idioma de lo que solo lees tú
option-server-language = El idioma de los mensajes públicos
option-server-channel = Permite partidas en este canal; solo se jugará en los que permitas
option-server-remove-channel = Quita un canal de esa lista
option-server-threads = Abre un hilo para cada partida
option-server-forum = Abre una publicación en este foro para cada partida
option-server-pace = El tiempo habitual por turno, como 12 horas, o desactivado
option-server-timeout = Qué pasa normalmente cuando se acaba el tiempo
option-server-rated = Si las partidas entre personas son normalmente puntuables
option-server-tidy = Qué hacer con los mensajes de turnos anteriores
option-server-role = Menciona este rol cuando haya partidas abiertas
option-server-puzzle-channel = Publica el acertijo diario en este canal
option-server-puzzle-hour = A esta hora, en tu zona horaria, como 9:00
option-server-reset = Restablece este ajuste

choice-name = { $value ->
    [gentle] suave
    [easy] fácil
    [normal] normal
    [strong] fuerte
    [tiny] diminuta
    [small] pequeña
    [medium] mediana
    [large] grande
    [huge] enorme
    [shared] se comparte
    [later] asiento posterior
    [random] al azar
    [joined] orden de llegada
    [computer] máquina
    [wait] esperar
    [resign] abandonar
    [board] según el tablero
    [win] victoria
    [void] nula
    [new] nueva
    [same] la misma
    [threats] amenazas
    [race] carrera
    [reach] alcance
    [blue] azul
    [gold] oro
    [red] rojo
    [green] verde
    [shrink] resumir
    [delete] eliminar
    [keep] conservar
    [channels] canales
    [forum] foro
    [role] rol
    [puzzle] acertijo
    [all] todo
    [auto] automático
   *[other] { $value }
}
option-map-code = Guarda la isla de este código, del editor
