label-think = Pensar
label-more = Más
label-board = Tablero
label-threats = Amenazas
label-threats-by = Amenazas de { $color }
label-race = Quién llega antes
label-reach = Alcance de { $color }
label-try = Probar jugadas
label-history = Historial
label-first = Inicio
label-last = Final
label-step-back = Atrás
label-start-over = Reiniciar
label-try-card = Probar una carta o pasar
label-play-for-real = Jugar de verdad: { $played }
label-keep-line = Guardar como plan
label-plan-post = Añadir casilla
label-plan-boat = Añadir bote
label-plan-match = Añadir flechazo
label-plan-if = Añadir condición
label-plan-shorten = Quitar la última
label-share = Publicar en el canal
label-posts-between = Casillas { $first } a { $last }

outlook-intro = Solo tú ves estas herramientas, y nada de esto cuenta en la partida.
outlook-reach = { $who } puede llegar a { $posts }.
outlook-no-reach = { $who } no llega a ninguna casilla.
outlook-race = *Quién llega antes a cada casilla vacía*, sin cartas:
outlook-open = Abiertas, pues nadie llega antes
outlook-first = { $who }: { $count ->
    [0] ninguna
    [one] una casilla ({ $posts })
   *[other] { $count } casillas ({ $posts })
}
outlook-threats = *Lo que cada jugador podría enamorar o dispersar en su próxima jugada:*
outlook-no-threats = Nadie podría enamorar ni dispersar ninguna ficha en su próxima jugada.
outlook-charm = { $who }: { $played } enamora a una ficha de { $victim }.
outlook-scatter = { $who }: { $played } dispersa { $count ->
    [one] la ficha
   *[other] las fichas
} de { $victim } en { $posts }.

sandbox-intro = *Tablero de pruebas.* Juegas por todos los asientos, y nada cuenta.
sandbox-banner = Prueba: no es la partida
sandbox-line = La variante: { $moves }
sandbox-full = En una variante caben { $most } jugadas. Retrocede para probar otra.
sandbox-illegal = La jugada { $number } de esa variante, { $played }, no es posible.
sandbox-too-long = En una variante caben hasta { $most } jugadas. Quita algunas.
preview-banner = Vista previa: aún sin jugar

history-banner = Historial
history-heading = { $shown ->
    [0] Antes de la primera jugada, de un total de { $last }.
   *[other] Tras la jugada { $shown } de { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = Esta partida lleva { $count ->
    [one] una jugada.
   *[other] { $count } jugadas.
} Elige un turno de 0 a { $count }.

plan-none = No tienes ningún plan. Con `/plan 12, 7, bote 5` o `/plan si 12 entonces 13`, o con estos botones, juego por ti en cuanto te toque. Nadie más lo ve.
plan-posts = Tu plan secreto, por orden de preferencia: { $posts }.
plan-entries = Tu plan secreto, por orden de preferencia:
plan-if-taken = Si un rival toma { $post }: { $played }
plan-if-rival = Si { $who } toma { $post }: { $played }
plan-if-line = Tras { $moves }: { $played }
plan-each-turn = Cada vez que te toque, haré la primera de estas jugadas que sea posible.
plan-fallback = Si se te acaba el tiempo, haré la primera de estas jugadas que sea posible.
plan-dropped-by-hand = Si juegas tú, el plan se descarta.
plan-held-touched = Tu plan está en pausa: te afectó un flechazo o una dispersión.
plan-held-scatter = Tu plan está en pausa: dispersaría tu propio grupo.
plan-held-last-chance = Tu plan está en pausa: puede ser tu última ocasión de jugar una carta.
plan-held-undone = Tu plan está en pausa: se deshizo una jugada.
plan-held-swapped = Tu plan está en pausa: se intercambiaron los asientos.
plan-waits-for-swap = Quizá quieras intercambiar, así que te esperaré para desembarcar, salvo que el plan tenga un `si` para el desembarco de tu rival.
plan-choose = ¿Qué casilla sigue en tu plan?
plan-choose-condition = ¿Qué casilla tendría que tomar un rival?
plan-choose-answer = Si un rival toma { $post }, ¿qué casilla tomas tú?
plan-at-once = Es tu turno: si eliges una que ya sea posible, se juega al instante.
plan-taken = ⚠ La casilla { $post } está ocupada: no podrás ir allí salvo que su ficha se disperse.
plan-cut-off = ⚠ No tienes acceso a la casilla { $post }, salvo que una carta o una dispersión te abra paso.
plan-no-boat = ⚠ No tienes la carta del bote.
plan-no-match = ⚠ No tienes la carta del flechazo.
plan-no-harbor = ⚠ La casilla { $post } no es un puerto, así que el bote salvavidas nunca podrá ir allí.
plan-own-marker = ⚠ La ficha en { $post } es tuya, así que no puedes enamorarla.
plan-no-rival = No sé qué rival es «{ $typed }». Usa su color, como `si oro toma 12 entonces 13`, o no pongas el nombre.
doubt-condition = En «{ $typed }» no sé qué depende de qué. Pon la condición primero, como `si 12 entonces 13`.

shared-by = Publicado por { $who }.
shared = Publicado en el canal.
share-failed = No pude publicarlo aquí. Quizá me falte algún permiso en este canal.
next-game = También te toca en { $game }.
