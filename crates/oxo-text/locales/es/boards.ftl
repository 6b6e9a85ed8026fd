### Opciones de las reglas y tableros.

label-size = Tamaño
label-columns = Columnas
label-rows = Filas
label-stones = Fichas por jugador
label-line = Fichas en línea
label-movement = Movimiento
label-misere = La línea pierde
label-centre = Centro
label-diagonals = Valen las diagonales
label-squares = Valen los cuadrados
label-endless = Sin tablas por repetición
label-oldest = Solo mueve la más antigua

## Juegos

group-first = Para empezar
group-traditional = Juegos tradicionales
group-large = Tableros mayores
title-infinite = Infinito
title-picaria = Picaria
title-picaria-13 = Picaria 13
title-rota = Rota
title-shisima = Shisima
title-tsoro = Tsoro yematatu
title-advanced-teeko = Teeko avanzado
title-five-in-a-row = Cinco en raya
title-board = «{ $name }», { $stones } fichas
title-unnamed-board = Tablero de { $points } puntos, { $stones } fichas
preset-infinite = El juego moderno de las marcas que se borran: tu cuarta ficha retira la más antigua.
preset-picaria = Un juego zuñi: tres fichas por bando andan en cualquier dirección en 3x3.
preset-picaria-13 = El juego zuñi en trece puntos; no se puede colocar ficha en el centro.
preset-rota = Un juego romano, reconstruido: tres fichas por bando en una rueda, cuyo borde también hace línea.
preset-shisima = De los tiriki de Kenia: las fichas empiezan en un octógono, y la línea debe cruzar el centro.
preset-tsoro = De Zimbabue: tres fichas por bando en un triángulo, que luego saltan al punto libre.
preset-advanced-teeko = El Teeko de John Scarne, donde también ganan las esquinas de cualquier cuadrado recto.
preset-five-in-a-row = El gomoku japonés en 11x11: las fichas no se mueven, y ganan cinco o más en raya.

## Reglas

short-oldest = mueve la más antigua
rules-points = X y O colocan por turnos { $stones } fichas cada uno en un tablero de { $points } puntos. Empieza X.
rules-start = Al principio X tiene fichas en { $x }, y O en { $o }. Empieza X.
rules-place-rest = Colocan más por turnos, hasta tener { $stones } cada uno.
rules-closed = No se puede colocar ficha en { $closed }.
rules-oldest = Solo puede moverse tu ficha más antigua, que pasa a ser la más nueva.
rules-holding-wins = Gana quien ocupa todos los puntos de una línea.
rules-holding-loses = Pierde quien ocupa todos los puntos de una línea.
rules-listed-lines = Las líneas son { $lines }.
rules-wheel-lines = Una línea son tres puntos seguidos, a través del centro o a lo largo del borde.
rules-added-lines = También cuentan como líneas: { $lines }.
rules-more-lines = { $lines } y { $count } más
outcome-line-square = { $winner } gana con el cuadrado { $cells }.
outcome-misere-square = { $winner } gana: { $loser } ha hecho el cuadrado { $cells }.

## Rechazos

illegal-closed = No se puede colocar ficha en { $cell }, aunque luego sí se puede mover ahí.
illegal-not-oldest = Solo puede moverse tu ficha más antigua, la de { $cell }. Elige adónde va.
position-start-moved = { $player } empieza con una ficha en { $cell }, y ninguna se mueve hasta colocarlas todas.
position-order = Aquí mueve la ficha más antigua, así que la posición acaba con las fichas de cada jugador, de la más antigua a la más nueva, como en "XO./.X./..O X a1,b2/b1,c3".
no-game-fixed = Este tablero tiene sus propios puntos y líneas, así que la opción { $option } no se le aplica.
no-game-movement = El movimiento { $movement } no sirve en este tablero. Usa el movimiento { $instead }.
no-game-middle = Este tablero no tiene un punto en el medio. Usa centre free.
no-game-room = En este tablero no caben { $stones } fichas por bando. Usa { $most } fichas o menos.
no-game-fewer-than-start = Cada jugador empieza con { $fewest } fichas en el tablero. Usa { $fewest } fichas o más.
no-game-order = La regla de la ficha más antigua recuerda el orden de { $most } fichas por bando como mucho. Usa { $most } fichas o menos.
no-game-won = La posición inicial ya está ganada.

## Tableros rechazados

board-at-line = { $file }, línea { $line }: { $fault }
board-unnamed-file = El tablero
board-unreadable = No se puede leer el tablero { $file }: { $detail }
board-too-long = Un archivo de tablero tiene como mucho { $most } bytes.
board-syntax = Esto no es TOML: { $detail }.
board-unknown-key = "{ $key }" no es una clave de un archivo de tablero.
board-shape = Escribe { $key } así: { $example }
board-long-name = Un nombre tiene como mucho { $most } caracteres.
board-points-or-size = Un tablero necesita points o, si es una cuadrícula, size, pero no ambos.
board-not-a-point = "{ $name }" no es el nombre de un punto. Usa de a1 a k11.
board-unknown-point = { $cell } no es uno de los puntos del tablero.
board-repeated-point = El punto { $cell } aparece dos veces.
board-many-points = Demasiados puntos en { $key }: el máximo es { $most }.
board-few-points = Faltan puntos en { $key }: el mínimo es { $fewest }.
board-no-lines = El tablero no tiene líneas, así que nadie podría ganar. Ponlas en lines.
board-many-lines = Demasiadas líneas: el máximo es { $most }.
board-many-steps = Demasiados pasos en los caminos: el máximo es { $most }.
board-unequal-start = Los dos jugadores deben empezar con las mismas fichas, pero X tiene { $x } y O tiene { $o }.
board-places-on-grid = Las casillas de una cuadrícula no cambian de sitio. Para moverlas, pon points en lugar de size.
board-too-close = { $one } y { $other } se dibujan demasiado cerca.

## En la partida

ask-oldest = { $player }: elige adónde va la ficha de { $cell }.
line-ask-oldest = { $player } mueve su ficha más antigua, { $from }. ¿Adónde: { $cells }?
line-stones-in-order = { $player } tiene { $cells }, de la más antigua a la más nueva.
line-tracks = Los caminos van de { $steps }.
line-track = { $from } a { $cells }
tui-help-oldest = Las fichas se numeran desde la más antigua. ~x1 es la próxima que moverá su jugador: elige solo adónde va.
tui-help-closed = # es un punto donde no se puede colocar ficha.
board-points = { $count } puntos
web-phase-oldest = Elige adónde va tu ficha más antigua, la de { $cell }.
web-cell-oldest = la más antigua, la próxima en moverse
web-cell-closed = no admite colocar
web-cell-joined = unido a { $cells }
web-more-games = Más juegos
web-board-file = Archivo de tablero…
web-save-board = Guardar como archivo de tablero
