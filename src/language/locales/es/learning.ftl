label-learn = Aprender
label-play-computer = Contra la máquina
label-play-friend = Con amigos
label-todays-puzzle = Acertijo de hoy
label-all-commands = Todos los comandos
label-leagues = Ligas
label-server-settings = Ajustes del servidor
label-try-again = Reintentar
label-lesson = Lección: { $title }
label-lesson-again = Repetir una lección
label-first-game = Mi primera partida
label-resume-game = Seguir mi partida
label-back-to-game = Volver a la partida
label-hint = Pista
label-island-by-level = Una isla acorde al nivel
label-course = Aprender a ganar
label-show-me = Muéstramelo
label-play-again = Jugar otra vez
label-next-level = Siguiente nivel: { $level }
label-solve = Resolver
label-show-solution = Ver la solución
label-another-puzzle = Otro acertijo
label-boat-to = Bote { $post }
label-match-on = Flechazo { $post }

learn-offer = ¿Primera vez en Chartagon? Aprende en cinco minutos con ocho lecciones cortas. Solo las ves tú, y tu partida te espera.
lesson-heading = *Lección { $number } de { $count }: { $title }*
lesson-title = { $lesson ->
    [1] El desembarco
    [2] El alcance
    [3] El bloqueo
    [4] Los puertos
    [5] La dispersión
    [6] El bote salvavidas
    [7] El flechazo
    [9] Dónde desembarcar
    [10] El intercambio
    [11] Los pasos
    [12] El ritmo
    [13] Cuándo usar el bote
    [14] Cuándo jugar el flechazo
   *[8] La carrera
}
lesson-task = { $step ->
    [landing] La isla está hecha de *casillas* unidas por caminos. En cada turno colocas una ficha en una casilla, y gana quien tenga más al final. Tu primera ficha desembarca en un *puerto*: una casilla con un ancla. ¡A tierra!
    [plains] Juegas con 🔵. Puedes colocar una ficha a un máximo de *tres* caminos de cualquiera de las tuyas, si solo cruzas *llanuras* vacías, las casillas redondas. Ve lo más lejos que puedas.
    [forest] Si cruzas un *bosque*, una casilla cuadrada, solo avanzas *dos* caminos. Ve lo más lejos que puedas.
    [mountain] Puedes detenerte en una *montaña*, una casilla con punta, pero nunca cruzarla. Recorre todos los caminos que puedas.
    [blocking] Las fichas también cierran el paso. No dejes que 🟡 Oro entre en el este, y será todo tuyo.
    [harbor] Las fichas unidas por caminos forman un *grupo*. El tuyo, en 8 y 9, no tiene puerto y le queda un solo *hueco*: una casilla vacía a su lado. Si Oro lo ocupa, pierdes el grupo. Sálvalo.
    [scatter] Ahora hazlo tú. El grupo de Oro en 7 y 8 no tiene puerto. Ocupa su último hueco.
    [boat] Casi no tienes salida. Una vez por partida, tu *bote salvavidas* va de un puerto tuyo a cualquiera vacío. ¡Escapa!
    [match] Una vez por partida, tu *flechazo* enamora a una ficha rival vecina de una tuya, que pasa a ser de tu color. Elige la que más le duela a Oro.
    [shore] Oro ha desembarcado en el este. Solo un puerto te da la victoria: ¿cuál?
    [swap] Desembarcas primero, y Oro puede luego *intercambiar*: quedarse tu ficha y hacerte desembarcar de nuevo. ¿Dónde desembarcas para no perder?
    [gate] Un *paso* es una casilla por la que el rival tiene que cruzar para llegar al terreno de detrás. ¿Cuál gana la partida?
    [tempo] Dos pasos, 5 y 9, y quieres ambos. Cuenta los turnos de Oro hasta cada uno, y elige.
    [boat-timing] Tienes el bote salvavidas, y el puerto de 4 está vacío. ¿Qué va primero?
    [match-timing] Tienes el flechazo, y quieres dispersar algo con él. ¿Qué va primero?
   *[race] Cada montaña cierra un lado de la isla. Puedes ocupar una, y Oro se queda con la otra. Cuenta antes de elegir.
}
lesson-moral = { $step ->
    [landing] Ya tienes una casilla, y un punto. Desde aquí te extiendes por la isla.
    [plains] Tu primera ficha se queda donde está, así que ahora tienes dos.
    [forest] Los bosques te frenan, y a tus rivales también.
    [mountain] El rodeo era la ruta más larga. Solo importan las casillas que cruzas, no la de llegada.
    [blocking] Oro no puede pasar, así que ya llenarás el este más tarde. Primero asegura el terreno, y llénalo al final.
    [harbor] Un grupo con puerto nunca se dispersa. Conecta todos los tuyos a uno antes de que se llene la isla.
    [scatter] Sin puerto y sin huecos, un grupo se *dispersa*. Sus casillas vuelven a quedar vacías.
    [boat] Ahora el este está a tu alcance. Usa el bote mientras quede algún puerto vacío.
    [match] Le quitaste a Oro el enlace con su puerto, y lo que había detrás se dispersó. Cuidado: Oro también tiene un flechazo.
    [shore] Desembarca entre tu rival y la mayor parte del terreno. Lo que queda detrás puede esperar.
    [swap] Con el mejor juego, acaba 5 a 5, sea de quien sea. Antes de un intercambio, abre de forma igualada. Y si eliges tú, intercambia cuando el desembarco sea demasiado bueno.
    [gate] Cierra el paso lo más lejos que puedas. Las cinco casillas de detrás se rellenan con calma.
    [tempo] Oro estaba a un turno de 5 y está a dos de 9, así que te llevas ambos. Ocupa primero lo que tu rival puede ocupar primero.
    [boat-timing] Oro necesita tres turnos para llegar a ese puerto, así que el bote puede esperar. Úsalo como tarde cuando un rival esté a un turno.
    [match-timing] Ahora 8 y 9 de Oro no tienen hueco, así que el flechazo en 10 los dispersará. Guárdalo hasta que gane más de una ficha, pero juégalo antes de que se llene la isla.
   *[race] El este tenía cinco casillas, y el oeste, cuatro. Una casilla basta para ganar.
}
lesson-mistake = { $step ->
    [blocking] Oro logró entrar. Ocupa una casilla por la que tenga que pasar.
    [harbor] Oro ocupó el hueco. Ocúpalo tú: así unes tu grupo a tu puerto de la casilla 6.
    [scatter] Oro ocupó el hueco y se conectó a su puerto. Adelántate.
    [boat] Oro ocupó el último puerto vacío, y tu bote ya no tiene adónde ir.
    [match] Fíjate en cómo se unen las fichas de Oro a su puerto de la casilla 10. Un solo flechazo aísla dos.
    [race] Ese era el lado más pequeño. Cuenta las casillas que hay detrás de cada montaña.
    [shore] Oro ocupó el centro, y gana con el mejor juego. Desembarca más cerca de Oro, con el mayor terreno a tu espalda.
    [swap] Ese desembarco no es igualado. Si es demasiado bueno, Oro intercambia y gana; si es demasiado malo, desembarca mejor. Cuenta lo que hay a cada lado.
    [gate] Oro cerró el paso primero, y gana con el mejor juego. Busca la casilla más lejana por la que tiene que cruzar.
    [tempo] Oro ocupó 5, y gana con el mejor juego. ¿Qué paso podía esperar?
    [boat-timing] Oro te cerró el oeste, y gana con el mejor juego. El puerto aún no corría peligro.
    [match-timing] Oro ocupó el hueco de 16, y gana con el mejor juego. Un grupo con hueco no se dispersa.
   *[other] Es válido, pero puedes llegar más lejos. Los anillos marcan las casillas a tu alcance.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Esas son todas las reglas.* Pruébalas en una partida, donde puedes pedir una pista y deshacer una jugada, o sigue con seis lecciones breves sobre cómo ganar.
lesson-course-done = 🎓 *Ese es el curso.* Las pistas y los análisis hablan de estas mismas ideas, y la máquina va encontrando tu nivel.

practice-about = Solo tú ves esta partida, y no puntúa. `/game new` con `computer` juega en el canal.
retry-task = *Jugada { $number }, otra vez.* Busca algo mejor que { $played }.
retry-right = ✅ Sí, no encontré nada mejor que { $played }. Si quieres, sigue jugando desde aquí.
retry-wrong = ❌ Hay algo mejor que { $played }. Prueba otra jugada o pide una pista.
hint = 💡 Prueba con *{ $played }*. { $reason }
hint-refused = Las pistas son para partidas solo contra la máquina. Con `/try` puedes probar jugadas en cualquier partida.

reason-scatters = Dispersa las fichas rivales de { $posts }.
reason-only-move = Es la única jugada posible.
reason-charms = Gasta el flechazo en { $posts }: una casilla más, y una menos para el rival.
reason-takes = Llega antes: un rival también podía ocupar { $posts }.
reason-in-the-way = Recorta en la carrera: un rival llegaba antes a { $posts }, y ya no.
reason-first = Se adelanta en la carrera: ningún rival llega ya a { $posts } en tan pocos turnos.
reason-breaks-in = Abre un camino hacia terreno que estaba cerrado: { $posts }.
reason-bars-boat = Ocupa el puerto donde podía desembarcar un bote rival, y así protege { $posts }.
reason-holds-gate = Mantiene abierto un paso: con { $reply }, un rival habría cerrado { $posts }.
reason-gate = Cierra el paso: ningún rival puede ya llegar a pie a { $posts }.
reason-harbor = Da un puerto a las fichas de { $posts }, que no tenían.
reason-guards = Responde a una amenaza: con { $reply }, un rival habría dispersado { $posts }.
reason-threatens = Amenaza un grupo: en el próximo turno, { $next } dispersaría { $posts }.
reason-marked = las { $count } casillas marcadas
reason-fills-in = Ningún rival puede ya llegar a esas casillas vacías, así que rellena una.
reason-keeps-card = Guarda la carta para un mejor momento.
reason-prepares = Es una jugada tranquila, cuya ganancia llega después.

puzzle-daily = 🧩 *Acertijo del { $day }*
puzzle-extra = 🧩 *Un acertijo de tu nivel*
puzzle-easy = fácil ({ $rating })
puzzle-medium = medio ({ $rating })
puzzle-hard = difícil ({ $rating })
puzzle-task = Juega { $color }. Solo una jugada gana: ¿cuál?
puzzle-no-ties = Empatar no es ganar, y ambos bandos pueden jugar las cartas que les queden.
puzzle-done-before = Este ya lo hiciste, así que no vuelve a cambiar tu puntuación.
puzzle-goes-on = ✅ Vas bien. Que no se te escape la victoria.
puzzle-refuted = ❌ *Así se escapa la victoria.*
puzzle-ends = Así termina: { $scores }
puzzle-would-end = Podría seguir con { $moves } y terminar { $scores }
puzzle-solved = ✅ *¡Resuelto!* La victoria ya es segura.
puzzle-key = La clave era *{ $played }*. { $reason }
puzzle-themes = Temas: { $themes }
puzzle-rating = Tu puntuación en acertijos: { $points } ({ $change })
puzzle-gone = Ese acertijo ya no está abierto. En `/puzzle` tienes el de hoy.
puzzle-solvers = El de ayer fue resuelto por { $who }.
puzzle-first-solver = Lo resolvió primero { $who }.
puzzle-others = { $count ->
    [one] una persona más
   *[other] { $count } personas más
}
puzzle-streak = 🔥 Racha del servidor: { $days ->
    [one] { $days } día.
   *[other] { $days } días.
} Solo tú ves tus jugadas.
puzzle-no-streak = Resuélvelo para empezar la racha del servidor. Solo tú ves tus jugadas.
theme-cut = corte
theme-scatter = dispersión
theme-race = carrera
theme-sacrifice = sacrificio
