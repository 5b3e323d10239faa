news-opened = { $who } abrió una partida de Chartagon.
news-rematch = { $who } pide la revancha.
news-in-thread = Este hilo es para { $players }.
news-no-thread = No pude abrir un hilo, así que la partida se juega aquí.
news-unparked = La partida sigue aquí. El reloj estuvo detenido mientras no pude escribir.
news-set-back = Mi disco se dañó, y puede que se hayan perdido las últimas jugadas o cambios. Esto es lo último que pude recuperar, y la partida sigue desde aquí.
news-joined = { $who } se unió.
news-moved-up = ⬆ { $who } sube al nivel { $number } contra la máquina.
news-changed = { $who } cambió los ajustes.
news-accepted = { $who } aceptó.
news-computer-joined = La máquina ({ $level }) toma asiento.
news-left = { $who } se fue.
news-declined = { $who } no aceptó.
news-offer-team = { $guest }, ¿quieres formar equipo con { $seat }?
news-offer-takeover = { $guest }, ¿quieres sustituir a { $seat }?
news-offer-takeover-by = { $guest }, { $by } pregunta si quieres sustituir a { $seat }.
news-offer-rated = Quien cede su asiento queda en último lugar, y quien lo ocupa no puntúa.
news-teamed = { $who } ahora forma equipo con { $mate }.
news-handed-over = Relevo: { $heir } sustituye a { $former }.
news-handed-over-by = A petición de { $by }, { $heir } sustituye a { $former }.
news-the-computer = la máquina
news-started = Empieza la partida en { $island }.
news-planned = Según su plan, { $story }
news-forced = Sin otra opción, { $story }
news-goes-on-below = La partida sigue más abajo.
news-out-of-time = Al agotarse su tiempo, { $story }
news-stood-in = La máquina jugó en su lugar: { $story }
news-filled-in = Ninguna jugada podía cambiar ya el marcador final, así que completé el resto: { $gains }.
news-finishing = Todos están de acuerdo: la máquina termina la partida.
news-finished = En total, desde que juega la máquina: { $gains }.
news-undone = { $who } deshizo su jugada ({ $played }){ $later ->
    [0] {"."}
    [one] {" "}y la siguiente.
   *[other] {" "}y las { $later } siguientes.
}
news-swap-undone = { $who } deshizo el intercambio{ $later ->
    [0] {"."}
    [one] {" "}y la jugada siguiente.
   *[other] {" "}y las { $later } jugadas siguientes.
}
news-opposed = { $who } prefiere seguir jugando.
news-reminder = ⏰ Se acaba el tiempo.
news-for-you = { $who }, tienes novedades en esta partida.
news-more-time = { $who } dio más tiempo.
news-kept-seat = { $who } faltó a tres turnos, así que la máquina se queda con su asiento. Puede recuperarlo con *{ label-back }*.
news-expiring = { $players }: esta partida lleva semanas detenida. Si no pasa nada, la cerraré { $when }.
news-away = { $who } está ausente y vuelve { $when }. Su reloj queda en pausa.
news-back = { $who } está de vuelta.
news-lobby-expired = Esta sala llevaba tres días esperando, así que la cerré. `/game new` abre otra.
news-game-expired = Esta partida llevaba 30 días detenida, así que la cerré. `/game new` abre otra.
news-adjourned = { $who } dio por terminada esta partida de liga. `/league standings` muestra cómo cuenta.
news-the-organiser = La organización
news-cancelled = Partida cancelada. `/game new` abre otra.
news-cancelled-by = { $who } canceló la partida. `/game new` abre otra.
news-ratings-unreadable = La puntuación guardada de un jugador está dañada, así que esta partida no cambió ninguna. Quien aloja el bot puede restaurarla desde una copia de seguridad.
news-not-shown = { $count ->
    [one] { $count } evento anterior sin mostrar
   *[other] { $count } eventos anteriores sin mostrar
}

vote-cancel = { $who } propone cancelar la partida.
vote-cancel-agreed = { $who } acepta cancelar la partida.
vote-finish = { $who } propone que la máquina termine la partida.
vote-finish-agreed = { $who } acepta que la máquina termine la partida.
vote-undo = { $who } propone deshacer { $count ->
    [one] la última jugada.
   *[other] las últimas { $count } jugadas.
}
vote-undo-agreed = { $who } acepta deshacer { $count ->
    [one] la última jugada.
   *[other] las últimas { $count } jugadas.
}
vote-needs = Falta el sí de { $who }.

standing-thinking = La máquina está pensando.
standing-turn = { $who }, te toca.
standing-later-away = El plazo se alarga, porque { $who } está ausente.
standing-later-quiet = El plazo se alarga, porque ningún turno vence en las horas de silencio de quien juega.
standing-land = Terreno (casillas ocupadas o a las que llega antes): { $counts }
standing-turn-due = { $who }, te toca. El plazo vence { $when }.
standing-swap-opens = Elige un inicio equilibrado: si es demasiado bueno, { $rival } puede intercambiar y quedarse con tu ficha y tu asiento.
standing-swap-chooses = O pulsa *{ label-swap }* si prefieres la ficha en { $post }: te quedas con ella y con su asiento, y { $rival } vuelve a desembarcar.
ties-go-to = En caso de empate, gana { $who }.
ties-go-later = En caso de empate, gana el asiento posterior.
score-with-head-start = { $score } ({ $posts } + { $points } de ventaja)
standing-can-finish = Ya no hay casillas en disputa. Si todos pulsan { label-finish }, la máquina juega el resto.
standing-last-match = ⚠ Puede ser la última ocasión de { $who } para jugar el flechazo.
standing-last-boat = ⚠ Puede ser la última ocasión de { $who } para usar el bote salvavidas.
standing-finish-alone = Ya no hay casillas en disputa. Con *{ label-finish }*, la máquina juega el resto.
standing-last-gap = ⚠ { $who } tiene { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
} sin puerto y con un solo hueco, en { $gap }.
standing-overdue = Se acabó el tiempo de { $late }. { $others }: se puede dejar este turno a la máquina o dar más tiempo.
standing-overdue-alone = Se acabó el tiempo de { $late }. La partida espera.
standing-asleep = Parece que no hay nadie, así que la partida duerme. Despertará con una jugada de { $mover } o con *{ label-back }*.
standing-closes = Si no pasa nada, la cerraré { $when }.
standing-cancelled = Queda sin resultado.

result-winners = 🏆 Fin de la partida: ¡{ $who } { $count ->
    [one] gana!
   *[other] comparten la victoria!
}
result-nobody = Fin de la partida, sin ganador: todos dejaron su puesto.
result-place = { $rank ->
    [1] 1.º
    [2] 2.º
    [3] 3.º
   *[other] 4.º
}
result-posts = { $who }: { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}
result-head-start = { $posts } + { $points } de ventaja = { $score }
result-tie-broken = Hay empate, y lo gana el asiento posterior.
result-resigned = { $posts }, abandonó
result-timed-out = { $posts }, sin tiempo
result-ratings = Puntuaciones: { $changes }
result-more-ratings = más en `/leaderboard`
result-forfeit = { $who } no jugó hasta el final, así que queda en último lugar.

lobby-closed = Esta sala está cerrada. `/game new` abre otra.
lobby-own-island = { $name }, { $count } casillas
lobby-tiny = Una isla diminuta de { $count } casillas
lobby-small = Una isla pequeña de { $count } casillas
lobby-medium = Una isla mediana de { $count } casillas
lobby-large = Una isla grande de { $count } casillas
lobby-huge = Una isla enorme de { $count } casillas
lobby-rated = puntuable
lobby-unrated = no puntuable
lobby-unrated-computer = no puntuable, porque juega la máquina
lobby-unrated-known = no puntuable, porque la isla ya se conoce
lobby-unrated-hidden = no puntuable, porque la clasificación es pública y este canal no
lobby-no-pace = sin límite de tiempo
lobby-live = partida en vivo: ni las horas de silencio ni `/away` paran el reloj
lobby-pace-computer = { $pace } por turno, luego juega la máquina
lobby-pace-wait = { $pace } por turno, luego deciden los demás
lobby-pace-resign = { $pace } por turno, luego cuenta como abandono
lobby-misses = (tres plazos vencidos seguidos pueden costar el asiento)
lobby-silence = (una semana sin jugar puede costar el asiento)
lobby-no-cards = sin cartas
lobby-markers = { $count ->
    [one] { $count } ficha por jugador
   *[other] { $count } fichas por jugador
}
lobby-swap = con intercambio
lobby-ties-second = el empate lo gana el segundo asiento
lobby-ties-later = el empate lo gana el asiento posterior
lobby-ties-shared = si hay empate, se comparte la victoria
lobby-head-start-auto = ventaja según las puntuaciones
lobby-head-start = ventaja de { $points } para { $who }
lobby-head-start-against = ventaja de { $points } contra { $who }
lobby-seats = { $taken } de { $seats } asientos: { $who }
lobby-changed = Ha cambiado: { $changes }
lobby-rematch = Empezará cuando { $who } { $count ->
    [one] acepte.
   *[other] acepten.
}
lobby-invited = { $who }, tienes una invitación: acepta con *{ label-join }* o recházala con *{ label-leave }*.
lobby-open = Pulsa *{ label-join }* para jugar. La partida empieza sola al llenarse la mesa.
lobby-players = Juegan: { $who }
lobby-charting = Estoy trazando el mapa de la isla. Enseguida llega el tablero.

story-charmed = { $who } jugó el flechazo y enamoró a la ficha de { $victim } en { $post }.
story-boat = { $who } llegó en el bote salvavidas al puerto { $post }.
story-landed = { $who } desembarcó en el puerto { $post }.
story-placed = { $who } colocó una ficha en { $post }.
story-swapped = { $who } hizo el intercambio y ahora es { color-blue }, con la ficha en { $post }. { $rival } es { color-gold }.
story-passed = { $who } pasó.
story-resigned = { $who } abandonó.
story-scattered = { $count ->
    [one] ¡Se dispersó la ficha de { $who } en { $posts }!
   *[other] ¡Se dispersaron las fichas de { $who } en { $posts }!
}
story-skipped = { $who } no tenía jugada y perdió el turno.

noun-boat = el bote al puerto { $post }
noun-match = el flechazo en { $post }
noun-pass = pasar
notation-boat = bote { $post }
notation-match = flechazo { $post }
notation-pass = pasar

options-none = No hay casillas al alcance: juega una carta o pasa.
options-land = Desembarca en un puerto: { $posts }.
options-reach = Al alcance: { $posts }.

choice-scatters = dispersa { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
choice-loses = ⚠ pierdes { $count } de las tuyas

pick-land = ¿En qué puerto desembarcas?
pick-place = ¿Dónde colocas tu ficha?
pick-no-place = No puedes colocar ninguna ficha. Juega una carta, o pasa y guárdala.
pick-boat = ¿A qué puerto va el bote salvavidas?
pick-no-boat = El bote salvavidas necesita un puerto tuyo del que zarpar y otro vacío al que llegar.
pick-match = ¿A qué ficha enamoras?
pick-no-match = El flechazo necesita una ficha rival vecina de una tuya.
page-of = Página { $page } de { $pages }.
panel-lobby = Cada cambio vale al instante, y se vuelve a preguntar a quien ya se unió. Aquí la ventaja depende de la puntuación.
panel-choose = *{ $name }*, ahora: { $value }. Elige otra opción.

ask-level = ¿Con qué nivel quieres que juegue la máquina?
auto-about = *{ label-auto }* sigue tus resultados, para que ganes más o menos la mitad. Ahora es el nivel { $number } de 16.
ask-resign = ¿Abandonar? Ya no podrás ganar, y tus fichas se quedarán en la isla.
ask-boat = ¿Ir en el bote salvavidas al puerto { $post }? Solo puedes usarlo una vez.
ask-match = ¿Jugar el flechazo en { $post }? Solo puedes usarlo una vez.
ask-move = ¿Confirmas tu jugada: { $played }?
ask-own-scatter = *Así dispersas tu propio grupo en { $posts }*: se quedaría sin puerto y sin huecos.
ask-cancel = ¿Cancelar para todos la partida de { $players }? Terminará sin resultado y no cambiará ninguna puntuación. En el canal se dirá que fuiste tú.
ask-give-own = ¿Ceder tu asiento a la máquina por el resto de la partida?
ask-give-other = ¿Ceder el asiento de { $who } a la máquina por el resto de la partida? En el canal se dirá que fuiste tú.
ask-offer-own = ¿Ofrecer tu asiento a { $heir }?
ask-offer-other = ¿Ofrecer el asiento de { $who } a { $heir }?
ask-leave-team = ¿Dejar tu equipo? Los demás se unieron demasiado tarde para puntuar, así que contará como ceder el asiento.
stakes-nothing = Eso no cambia ninguna puntuación.
stakes-voided = Tal como están las cosas, la partida dejaría de ser puntuable.
stakes-later = Una vez que todos han jugado, ceder el asiento puntúa como quedar en último lugar.
stakes-last = El asiento puntuará como último, lo ocupe quien lo ocupe: un cambio de unos { $points } puntos.

board-summary = { $island } tras { $count ->
    [one] { $count } jugada.
   *[other] { $count } jugadas.
} Marcador: { $scores }.
board-to-move = Le toca a { $who }.
board-won = Fin de la partida, con victoria de { $who }.
board-holds = Casillas de { $who }: { $posts }.
board-holds-resigned = Casillas de { $who }, que abandonó: { $posts }.
board-holds-left = Casillas de { $who }: { $posts }; aún tiene { $left }.
board-nothing = ninguna
board-the-boat = el bote
board-the-match = el flechazo
board-markers = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
board-exposed = El grupo de { $who } en { $group } no tiene puerto; { $count ->
    [one] su último hueco es { $gaps }.
   *[other] sus huecos son { $gaps }.
}
board-at-risk = Un flechazo podría aislar y dispersar { $posts }.
board-boat-targets = El bote puede ir a { $posts }.
board-match-targets = El flechazo se puede jugar en { $posts }.
board-post-empty = { $post }, { $ground }, sin ficha.
board-post-held = { $post }, { $ground }, de { $who }.
board-paths = Lleva a { $posts }.
board-no-paths = Sin caminos.
board-seed = La semilla de la isla es `{ $seed }`.
board-marked = Marcadas: { $posts }.
board-time-lapse = { $island }, en { $count ->
    [one] { $count } jugada.
   *[other] { $count } jugadas.
}
board-exported = Aquí tienes el registro. Puedes verlo con `chartagon replay`.
