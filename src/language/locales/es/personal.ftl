thread-name = Chartagon: { $players }
thread-name-league = { $league }, ronda { $round }: { $players }
thread-opening = Estoy abriendo un hilo para la partida. El enlace saldrá en el canal.
thread-link = La partida de { $players } está en { $thread }.

games-none = No estás en ninguna partida. `/play` te busca una y `/game new` abre una nueva.
games-direct = Mensajes directos
games-line = { $game }: { $state }
games-lobby = sala
games-waiting = esperando jugadores
games-charting = a punto de empezar
games-asleep = dormida
games-own-turn = *te toca*
games-own-turn-due = *te toca*, el plazo vence { $when }
games-other-turn = le toca a { $who }
games-other-turn-due = le toca a { $who }, el plazo vence { $when }
games-damaged = { $count ->
    [one] Hay una partida más, con el registro dañado.
   *[other] Hay { $count } partidas más, con el registro dañado.
}

parked-channel-gone = en pausa, con el reloj detenido: se eliminó su canal. Usa `/game join` en otro canal de ese servidor para seguir allí.
rescue-needs = Puede que este canal lo vea más gente que el de la partida, así que solo se traslada si lo piden todos sus jugadores. Falta `/game join` aquí de { $who }.
rescue-wish = { $who } quiere seguir en { $channel }, donde puede verla más gente. Para aceptar, escribe `/game join` allí.
parked-thread-locked = en pausa, con el reloj detenido: su hilo está bloqueado. Seguirá cuando se desbloquee, o con `/game join` en otro canal.
parked-no-permission = en pausa, con el reloj detenido: no tengo permiso para escribir en su canal. Seguirá cuando lo tenga, o con `/game join` en otro canal.
parked-rejected = en pausa, con el reloj detenido: Discord rechaza mis mensajes en su canal. Pide a quien administre el servidor que me excluya de AutoMod allí, o usa `/game join` en otro canal.
parked-server-gone = en pausa, con el reloj detenido: me sacaron de su servidor. Seguirá si vuelven a invitarme en un plazo de 30 días.

letter-turn = { $game }: { $state }.
letter-news = Tienes novedades en { $game }.
letter-over = { $game } ha terminado.
letter-parked = { $game }: { $state }
letter-unparked = { $game } vuelve a estar en marcha.

settings-zone = Zona horaria: `{ $zone }` (hora local: { $time })
settings-quiet = Horas de silencio: de { $from } a { $until }
settings-no-quiet = Horas de silencio: ninguna
settings-direct = Avisos: por mensaje directo o, si los tienes cerrados, en el canal
settings-channel = Avisos: en el canal de la partida
settings-confirm = Jugadas: ves cómo queda el tablero y confirmas
settings-no-confirm = Jugadas: cuentan al instante
settings-forced = Jugadas forzadas: las hago por ti
settings-no-forced = Jugadas forzadas: las haces tú
settings-away = Ausente; vuelves { $when }
settings-language = Idioma: { $name }
settings-language-auto = Idioma: { $name }, según tus ajustes de Discord
settings-how = Para otra zona u otras horas, escribe `/settings` con `timezone` o `quiet`.

away-how = Dime cuánto tiempo, como `/away for:5 días`, y tus relojes se detendrán en todas tus partidas. Para volver antes, usa `/away for:desactivado`. Puedes ausentarte 14 días seguidos, y 60 al año.
away-begun = Te ausentas durante { $length }. Tus relojes se reanudan { $when }, y lo avisaré en tus partidas. Para volver antes, usa `/away for:desactivado`.
away-ended = ¡Hola de nuevo! Tus relojes ya están en marcha.
away-not-live = Las partidas con menos de una hora por turno son en vivo y no esperan.
snoozed = Te lo recordaré otra vez { $when }. El plazo no cambia.

forget-ask = ¿Borrar tu nombre, ajustes, puntuaciones y progreso en todos los servidores? La máquina ocupará tu asiento en las partidas en curso, y en las anteriores figurarás como «{ name-forgotten }». No se puede deshacer.
forget-done = Listo. Borré tu nombre, ajustes, puntuaciones y progreso. Desaparecerán de las copias de seguridad a medida que se renueven.
block-none = No has bloqueado a nadie. Para hacerlo, usa `/block` con `member`.
block-list = Has bloqueado a { $who }.
block-effect = Quien bloquees no puede invitarte ni avisarte, emparejarse contigo por `/play` ni entrar en tus salas. No se le informa. Las partidas en curso siguen.
block-stands = Has bloqueado a { $who }. Con `/block` puedes deshacerlo.
block-self = No puedes bloquearte.
too-many-blocks = Tu lista llegó al límite de { $most }. Quita antes un bloqueo con `/block`.
label-unblock = Desbloquear a { $who }
forget-partly = No pude borrarte de { $count ->
    [one] una partida o liga, porque su registro está dañado.
   *[other] { $count } partidas o ligas, porque sus registros están dañados.
} Todo lo demás se borró. Pide a quien aloja el bot que haga una copia de seguridad y la restaure: así se descartan los registros dañados.

ladder-empty = Aquí nadie ha terminado todavía una partida puntuable. `/game new` abre una.
ladder-title = *Puntuaciones de este servidor*
profile-lessons = Lecciones hechas: { $done } de { $count }
profile-puzzles = Puntuación en acertijos: *{ $rating }* · resueltos: { $solved } · días seguidos: { $streak }
profile-leagues = 🏆 Ligas ganadas ({ $count }): { $leagues }
profile-months = 🏆 Meses ganados ({ $count }): { $months }
month-streaks = 🔥 Las rachas de acertijos más largas, en días: { $streaks }
month-no-champion = { $month } ha terminado, con muy pocas partidas puntuables para tener campeón.
month-champion = 🏆 *Campeón de { $month }*
month-no-champions = Aquí ningún mes ha tenido campeón todavía.
month-champions = *Campeones del mes*
month-rule = Gana el mes quien rinde más, por resultados y rivales. Hacen falta { $own } partidas puntuables propias con más victorias que derrotas, y { $all } en el servidor. Los meses van por UTC.
month-row = { $first } · { $who }: rendimiento { $rating }, { $points } de { $games }
month-title = *La carrera de { $month }*
ladder-row = `{ $rank }` { $who } { $points } · ganó { $wins } de { $games }
ladder-damaged = `{ $rank }` { $who }: la puntuación guardada está dañada
ladder-provisional = Las puntuaciones con ? son provisionales: se basan en menos de { $games } partidas.

profile-rated = { $who } tiene una puntuación de { $points } y ocupa aquí el puesto { $rank }, con { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
} en { $games ->
    [one] { $games } partida puntuable.
   *[other] { $games } partidas puntuables.
}
profile-unrated = { $who } aún no ha terminado aquí ninguna partida puntuable.
profile-level = Contra la máquina: nivel *{ $number }* de 16. Partida a partida: { $levels }
profile-rivals = *Cara a cara*, en { $count ->
    [one] { $count } partida reciente
   *[other] { $count } partidas recientes
}
profile-rival = Contra { $who }: ganó { $won }, perdió { $lost }, empató { $tied }
profile-recent = *Partidas recientes*
profile-game = { $game }, { $when }
profile-won = Victoria contra { $others } en { $island }
profile-tied = Empate con { $others } en { $island }
profile-lost = Derrota contra { $others } en { $island }
profile-gave-up = Abandono contra { $others } en { $island }
profile-graph-title = Puntuación
profile-graph-unit = partida
profile-graph-alt = La puntuación a lo largo de { $count ->
    [one] { $count } partida:
   *[other] { $count } partidas:
} entre { $low } y { $high }; ahora, { $points }.

review-title = Probabilidad de ganar
review-unit = jugada
review-percent = { $number } %
review-heading = { $island }, a ojos de la máquina.
review-slip = *{ $letter }*, jugada { $number }: { $who } eligió { $played }, con un { $chance } de probabilidad de ganar. Era mejor { $better }, con un { $instead }.
review-missed-win = *{ $letter }*, jugada { $number }: { $who } eligió { $played } y dejó escapar una victoria segura. Era mejor { $better }.
review-missed-tie = *{ $letter }*, jugada { $number }: { $who } eligió { $played } y dejó escapar un empate seguro. Era mejor { $better }.
review-tag = { $letter }: jugada { $number }
review-no-slips = No hubo ninguna jugada que cambiara mucho las probabilidades.
review-moment-of = Momento { $number } de { $count }.
review-moments = Momentos que más costaron: { $count }. *{ label-next }* los muestra uno a uno, los tuyos primero.
review-moral = 🎓 La idea que más te costó: *{ $title }*, en { $count ->
    [one] la jugada
   *[other] las jugadas
} { $moves }. Su lección dura un minuto.
review-alt = { review-title } al inicio y tras cada cuarto de la partida.
review-course = { $who }: { $chances }.
