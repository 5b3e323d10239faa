league-unnamed = Liga Chartagon
league-opening = Estoy abriendo las inscripciones en el canal. Si tú también juegas, pulsa allí *{ label-sign-up }*.
league-signed-up = Ya estás en la lista, con el número { $number }. Te avisaré cuando empiece tu primera partida.
league-you-left = Ya no estás en la liga.
league-left = { $who } dejó la liga.
league-shut-out = { $who } ya no puede ver este canal y queda fuera de la liga.
league-removed = { $by } sacó de la liga a { $who }.
league-sign-up = { $name }: inscripciones abiertas, de { $fewest } a { $most } personas; por ahora hay { $count }.
league-terms = Mesas de { $size } · { $pace } · { $rated }
league-starts = La temporada empieza cuando lo diga { $organiser } o, si no, { $when }.
league-map = Todas las partidas se juegan en { $island }.
league-entrants = Participan: { $who }
league-sign-up-closed = { $name }: inscripciones cerradas.
league-result = Ronda { $round }: { $winners } { $count ->
    [one] gana
   *[other] ganan
} a { $losers }.
league-result-tie = Ronda { $round }: { $who } empatan.
league-timed-out = A { $who } se le acabó el tiempo.
league-settled = La organización terminó la partida.
league-score = Marcador: { $scores }.
league-result-void = Ronda { $round }: la partida de { $who } termina sin puntos.
league-about-to-begin = { $name } está a punto de empezar.
league-round = { $name }, ronda { $number } ({ $system }): { $games }
league-seasons = *Temporadas en este canal: { $count }*
league-which-game = Tiene varias partidas en esta liga. Escribe esto en el hilo de la que quieras.
league-at-once = Con hasta 8 personas nadie espera a una ronda. Partidas a la vez por persona: hasta { $most }.
league-under-way = { $name } (todos contra todos): { $games }
league-to-start = Partidas que empiezan a medida que acaban estas: { $count }
league-round-of = { $name }, ronda { $number } de { $rounds } ({ $system }): { $games }
league-swiss = sistema suizo
league-round-robin = todos contra todos
league-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
} por jugar. `/games` te lleva a la tuya.
league-byes = Descanso, con medio punto: { $who }
league-champion = 🏆 { $name }: ¡{ $who } se lleva el título! Puntos: { $points }.
league-no-champion = { $name } terminó. No queda nadie, así que no hay campeón.
league-cancelled = Se canceló { $name }. `/league new` abre otra liga.
league-cancelled-by = { $who } canceló { $name }. `/league new` abre otra liga.

league-ask-leave = ¿Retirarte de { $name } por el resto de la temporada? Abandonarás tus partidas en curso.
league-ask-remove = ¿Sacar a { $who } de { $name } por el resto de la temporada? Sus partidas en curso contarán como abandono. En el canal se dirá que fuiste tú.
league-ask-cancel = ¿Cancelar { $name } y sus partidas en curso? No habrá campeón, y esas partidas no cambiarán ninguna puntuación.
league-own-goes-on = Tu propia partida sigue y cuenta como antes.
league-ask-board = ¿Terminar la partida de { $players } de la ronda { $round } y contarla tal como está el tablero?
league-ask-win = ¿Terminar la partida de { $players } de la ronda { $round } con victoria para { $who }?
league-ask-void = ¿Terminar la partida de { $players } de la ronda { $round } sin puntos para nadie?
league-settle-effect = No cambia ninguna puntuación, y los jugadores sabrán que fuiste tú.

standings-untitled = Liga
standings-points = puntos
standings-record = gan.–perd.
standings-rivals = rivales
standings-posts = casillas
standings-note = Desempate: rivales (el promedio de puntos de tus oponentes) y luego casillas.
standings-left = (se fue) { $who }
standings-note-head-to-head = Desempate: duelos directos, luego rivales (su promedio de puntos) y luego casillas.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Clasificación, con los puntos, las victorias y derrotas, el promedio de puntos de los rivales y las casillas de cada participante.
cross-table-note = Los puntos que cada fila logró contra quien lleva ese número.
cross-table-alt = Tabla cruzada, con los puntos de cada participante y su resultado contra los demás, en este orden.
standings-alt-row = { $rank }. { $who }: { $figures }.
