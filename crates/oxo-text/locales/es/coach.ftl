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
idea-out-of-reach = { $winner } amenaza línea en { $cells }, y { $loser } no puede llegar
idea-overload = { $winner } amenaza línea, y { $loser } solo puede bloquearla abriendo otra ({ $cells })
idea-zugzwang = { $loser } tiene que mover una ficha que tapa una línea ({ $cells })
idea-only-lines = todas las jugadas que le quedan a { $loser } hacen línea ({ $cells })
idea-blocked-in = { $loser } se queda sin ningún movimiento
idea-repetition = la posición se ha dado tres veces, y son tablas
idea-block = { $winner } ha bloqueado en { $cells }, y la partida es tablas

## Las ideas por su nombre, tras «lleva a» y «se topa con»

motif-line = una línea
motif-missed-block = una línea que queda abierta
motif-unguarded = la línea que tapa esa ficha
motif-made-line = una línea propia
motif-double-threat = una doble amenaza
motif-out-of-reach = una amenaza a la que no llega ninguna ficha
motif-overload = una amenaza cuyo bloqueo abre otra línea
motif-zugzwang = una posición en la que toda jugada abre una línea
motif-only-lines = una posición en la que toda jugada hace línea
motif-blocked-in = una posición sin movimientos
motif-repetition = una repetición
motif-block = un bloqueo

## Pistas

hint-wins-now = { $mv } gana ya.
hint-double-threat = { $mv } crea una doble amenaza, en { $cells }.
hint-blocks = { $mv } bloquea la línea del rival.
hint-traps-now = Tras { $mv }, { $idea }.
hint-leads-to = { $mv } lleva a { $motif }.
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
hint-pitfall = Evita { $mv }, que se topa con { $motif }.
hint-danger = El rival va hacia { $motif }.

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
refute-slower = { $mv } también gana, pero más despacio: { $opponent } resiste más con { $reply }.
refute-value = { $mv }: { $verdict }.
refute-estimate = La búsqueda espera { $line }.
refute-board = Tras { $moves }:
refute-line = La variante: { $moves }

## Revisiones

review-mistake = Error: de { $before } a { $after }.
review-doubtful = Dudosa (antes: { $before }; después: { $after }).
review-estimate = Dudosa según la puntuación de la búsqueda, que cae mucho; no hay nada demostrado.
review-slower = Sigue siendo { $after }.
review-better = Mejor: { $better }.
remark-lost-from-start = Contra el mejor juego, { $player } perdía desde el principio.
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

## La página

web-best-line = Mejor variante: { $move }
web-see-why = Ver por qué
web-cell-marked = marcada
web-puzzle-right = ¡Bien! Sigue
web-puzzle-study = Estudiar la solución
web-puzzle-back = Volver al problema
web-puzzle-daily = Problema del día
web-puzzle-length = Longitud
web-puzzle-rising = Crece con la racha
web-puzzle-win-in = Gana en { $count }
web-diagram-save = Guardar un diagrama
web-diagram-of = Qué dibujar
web-diagram-position = Esta posición
web-diagram-strip = Todas las jugadas
web-diagram-values = Con valores
web-diagram-download = Descargar
