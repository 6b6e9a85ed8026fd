### El entrenador: valores, pistas, revisiones y problemas. Un número de movimientos cuenta los de un solo jugador.

own-moves = { $count ->
    [one] 1 movimiento
   *[other] { $count } movimientos
}
value-win = victoria
value-loss = derrota
value-draw = tablas
value-unknown = sin demostrar
value-in = { $value } en { $moves }
best-line = Mejor variante: { $moves }
standing-win = Con el mejor juego gana { $player }.
standing-win-in = Con el mejor juego { $player } gana en { $moves }.
standing-loss = Contra el mejor juego { $player } pierde.
standing-loss-in = Contra el mejor juego { $player } pierde en { $moves }.
standing-draw = Con el mejor juego son tablas.
standing-unknown = No está demostrado quién gana.

## Las ideas, tal como se ven en el tablero

idea-double-threat = { $winner } tiene una doble amenaza, en { $cells }, que { $loser } no puede parar
idea-out-of-reach = { $winner } amenaza línea en { $cells }, y ninguna ficha de { $loser } llega hasta ahí
idea-overload = { $winner } amenaza línea en { $threat }, y bloquearla abre otra: si { $loser } usa la ficha de { $stone }, { $winner } hace la línea { $line }
idea-zugzwang = { $count ->
    [one] { $loser } tiene que mover la ficha de { $stone }, y así { $winner } hace la línea { $line }
   *[other] { $loser } tiene que mover, pero sus fichas de { $cells } tapan una línea cada una: si se va la de { $stone }, { $winner } hace { $line }
}
idea-only-lines = { $loser } solo puede jugar en { $cells }, y con cualquier jugada hace línea
idea-blocked-in = { $loser } se queda sin ningún movimiento
idea-repetition = la posición se ha dado tres veces, y son tablas
idea-block = { $winner } ha bloqueado en { $cells }, y la partida es tablas
plan = Al cabo de { $count ->
    [one] un turno
   *[other] { $count } turnos
} puede acabar así: { $idea }.
all-of = { $first } y { $last }

## Qué jugadas son buenas. Son frases que también pueden abrir una oración.

good-all-win = aquí ganan todas las jugadas
good-all-draw = aquí no pierde ninguna jugada
good-one-win = ninguna otra jugada gana
good-one-draw = todas las demás jugadas pierden
good-some-win = solo ganan { $moves }
good-some-draw = solo { $moves } mantienen las tablas, y { $bad ->
    [one] la otra jugada pierde
   *[other] las otras { $bad } jugadas pierden
}
good-but-win = ganan todas las jugadas menos { $moves }
good-but-draw = solo { $bad ->
    [one] pierde
   *[other] pierden
} { $moves }
good-count-win = ganan { $good } de las { $legal } jugadas
good-count-draw = { $bad ->
    [one] pierde
   *[other] pierden
} { $bad } de las { $legal } jugadas
pattern-corners = las esquinas
pattern-edges = las casillas laterales
pattern-beside = las casillas al lado de { $cell }
pattern-diagonal = las casillas que tocan { $cell } en diagonal
pattern-around = las casillas que rodean { $cell }
pattern-from = las jugadas de la ficha de { $cell }
pattern-to = las jugadas a { $cell }
pattern-other = algunas jugadas

## Pistas

hint-wins-now = { $mv } gana ya.
hint-double-threat = { $mv } crea una doble amenaza, en { $cells }.
hint-blocks = { $mv } bloquea la línea de { $opponent }.
hint-traps-now = Tras { $mv }, { $idea }.
hint-forces-win = { $mv } fuerza la victoria.
hint-only-move = { $mv } es la única jugada que aguanta: todas las demás pierden.
hint-holds = { $mv } mantiene las tablas.
hint-repeats = { $mv } hace tablas ya, por repetición.
hint-resists = { $mv } es lo que más resiste.
hint-promising = { $mv } parece lo mejor.
hint-threatens = Amenaza línea en { $cells }.
hint-sets-trap = { $losing ->
    [one] Tiende una trampa: 1 de las { $replies } respuestas pierde.
   *[other] Tiende una trampa: { $losing } de las { $replies } respuestas pierden.
}
hint-must-make-line = Todas las jugadas hacen línea, así que da igual jugar { $mv } que otra.
hint-must-open-line = Todas las fichas que pueden moverse tapan una línea de { $opponent }, así que da igual jugar { $mv } que otra cosa.
hint-blocks-one = { $opponent } amenaza línea en { $cells }. { $mv } bloquea una, pero ninguna jugada las bloquea todas.
hint-block-opens = { $opponent } amenaza línea en { $cells }. { $mv } la bloquea, pero abre otra.
hint-cannot-block = { $opponent } amenaza línea en { $cells }, y ninguna ficha de { $player } llega hasta ahí, así que da igual jugar { $mv } que otra cosa.
hint-forced = No hay otra jugada.
hint-first-habit = Es el primer hábito: gana ya si puedes.
hint-second-habit = Es el segundo hábito: todas las demás jugadas pierden enseguida.
hint-card = Es la tarjeta { $number } de la estrategia de { $player }.
pitfall-missed-block = Evita { $mv }, que deja a { $opponent } hacer línea.
pitfall-unguarded = Evita { $mv }: la ficha de { $from } tapa una línea de { $opponent }.
pitfall-made-line = Evita { $mv }, que hace línea.
pitfall-double-threat = Evita { $mv }: { $opponent } podría forzar una doble amenaza.
pitfall-out-of-reach = Evita { $mv }: { $opponent } podría crear una amenaza a la que no llega ninguna de tus fichas.
pitfall-overload = Evita { $mv }: { $opponent } podría obligarte a bloquear una línea con una ficha que tapa otra.
pitfall-zugzwang = Evita { $mv }: { $opponent } podría obligarte a mover una ficha que tapa una línea.
pitfall-only-lines = Evita { $mv }: { $opponent } podría obligarte a hacer línea.
pitfall-blocked-in = Evita { $mv }: { $opponent } podría dejarte sin movimientos.

## Refutaciones

refute-missed-line = { $mv } ganaba en el acto, con la línea { $cells }.
refute-missed-idea = Había victoria: tras { $line }, { $idea }.
refute-missed = Había victoria, empezando por { $mv }.
refute-missed-block = { $mv } deja abierta la línea { $cells }, y { $opponent } la completa con { $reply }.
refute-unguarded = La ficha de { $from } tapaba la línea { $cells }, que { $opponent } completa ahora con { $reply }.
refute-made-line = { $mv } hace la línea { $cells }, y pierde.
refute-idea = Tras { $line }, { $idea }.
refute-loses = Tras { $mv }, { $opponent } fuerza la victoria, empezando por { $reply }.
refute-holds = Tras { $mv }, { $opponent } salva las tablas con { $reply }.
refute-slower = { $mv } también gana, pero demasiado despacio.
refute-slower-in = { $mv } también gana, pero demasiado despacio: tarda { $moves }.
refute-value = { $mv }: { $verdict }.
refute-estimate = La búsqueda espera { $line }.
refute-board = Tras { $moves }:
refute-line = La variante: { $moves }

## Revisiones

review-mistake = Error: de { $before } a { $after }.
review-doubtful = Dudosa (antes: { $before }; después: { $after }).
review-estimate = Dudosa según la puntuación de la búsqueda, que cae mucho; no hay nada demostrado.
review-slower = Sigue siendo { $after }.
review-better = Mejor: { $better }{ $more ->
    [0] .
   *[other] { " " }y { $more } más.
}
remark-lost-from-start = En este juego { $opponent } siempre puede ganar, así que ninguna jugada salvaba a { $player }. La próxima vez juega con { $opponent }, y aprende cómo se hace.
remark-resigned-loss = { $player } abandonó en una posición perdida.
remark-resigned-draw = { $player } abandonó, pero la posición era de tablas.
remark-resigned-win = { $player } abandonó, pero tenía { $verdict }.
remark-resigned-unknown = { $player } abandonó sin que esté demostrado que perdía.
remark-agreed = { $player } acordó tablas, pero tenía { $verdict }.

## Problemas

puzzle-win = Juega { $player } y gana en { $moves ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}.
puzzle-hold = Juega { $player }: encuentra la única jugada que aguanta.
puzzle-hold-any = Juega { $player }: encuentra una jugada que no pierda.
puzzle-no-mistakes = Tus partidas guardadas con estas reglas no tienen ningún error que practicar.
puzzle-none-failed = No queda ningún problema fallado con estas reglas.
puzzle-no-table = Los problemas salen de una tabla resuelta, y estas reglas no la tienen.
puzzle-none-found = No se ha encontrado ninguna posición de solución única con estas reglas.
puzzle-no-length = No se ha encontrado ningún problema de victoria en { $asked } con estas reglas. La longitud más cercana es { $nearest }.
puzzle-daily = El problema del { $date }. { $task }
puzzle-solution = La solución: { $moves }

## Reglas que el tablero no enseña

surprise-rim = Tres seguidas en el borde también son línea.
surprise-diameters = Una línea tiene que pasar por el centro.
surprise-corners = También cuentan las esquinas de cualquier cuadrado recto.
surprise-oldest = Solo se mueve tu ficha más antigua.

## Diagramas, y partidas dadas en la línea de órdenes

diagram-start = El principio
diagram-to-move = Juega { $player }
diagram-wins = Gana { $player }
diagram-draw = Tablas
diagram-saved-rules = Una partida guardada tiene sus reglas, así que --saved no admite opciones de reglas.
given-bad-move = Jugada { $number }, { $mv }: { $fault }

## El terminal

tui-line-why = Por qué
tui-line-solution = Solución
tui-key-why = Ver por qué
tui-key-study = Estudiar la solución
tui-key-daily = Del día
tui-key-length = Longitud
tui-key-mistakes = De mis partidas
tui-key-failed = Fallados
tui-key-new-puzzles = Problemas nuevos

## La página

web-best-line = Mejor variante: { $move }
web-see-why = Ver por qué
web-cell-marked = marcada
web-puzzle-right = ¡Bien! Sigue
web-puzzle-study = Estudiar la solución
web-puzzle-back = Volver al problema
web-puzzle-daily = Problema del día
web-puzzle-length = Longitud
web-puzzle-kind = Problemas
web-puzzle-kind-new = Nuevos
web-puzzle-kind-mistakes = De mis partidas
web-puzzle-kind-failed = Los que fallé
web-puzzle-rising = Crece con la racha
web-puzzle-win-in = Gana en { $count }
web-diagram-save = Guardar un diagrama
web-diagram-of = Qué dibujar
web-diagram-position = Esta posición
web-diagram-strip = Todas las jugadas
web-diagram-values = Con valores
web-diagram-download = Descargar
