### Words that every driver shares.

level-random = al azar
level-easy = fácil
level-medium = medio
level-hard = difícil
level-perfect = perfecto
who-human = Persona
who-computer = Ordenador, { $level }
decimal-point = ,
more-than = más de { $amount }
cancelled = Cancelado.

## Presets

title-standard = Estándar
title-misere = Misère
title-oxo = OXO
title-tic-tac-toe = Tres en raya
title-nine-holes = Nueve hoyos
title-three-mens-morris = Alquerque de tres
title-achi = Achi
title-teeko = Teeko
title-grand = Grande
title-grand-misere = Grande misère
title-custom = { $size }, { $stones } fichas, línea de { $line }
preset-standard = Cuatro fichas por bando en 3x3, que luego saltan a la casilla libre; gana el tres en raya.
preset-misere = El juego estándar al revés: pierde quien hace tres en raya.
preset-oxo = Tres fichas por bando en 3x3, que luego saltan a cualquier casilla libre; gana el tres en raya.
preset-tic-tac-toe = Las fichas no se mueven: gana el tres en raya, y con el tablero lleno hay tablas.
preset-nine-holes = Tres fichas por bando que saltan en 3x3, y las diagonales no cuentan.
preset-three-mens-morris = Tres fichas por bando se deslizan por las líneas dibujadas; también se llama tapatan.
preset-achi = Cuatro fichas por bando se deslizan por las líneas hasta la única casilla libre.
preset-teeko = Cuatro fichas por bando andan como reyes en 5x5; gana el cuatro en raya o un cuadrado.
preset-grand = Doce fichas por bando en 5x5, que luego saltan a la casilla libre; gana el cuatro en raya.
preset-grand-misere = Doce fichas por bando en 5x5, y pierde quien hace tres en raya.

## Rules

short-jump = con saltos
short-king = paso de rey
short-orthogonal = paso recto
short-lines = por las líneas
short-none = sin mover
short-misere = misère
short-free = centro libre
short-locked = centro fijo
short-late = centro tardío
short-no-diagonals = sin diagonales
short-squares = valen los cuadrados
rules-board = X y O colocan por turnos { $stones } fichas cada uno en un tablero de { $size }. Empieza X.
rules-jump = Después, cada turno lleva una ficha propia a cualquier casilla vacía.
rules-king = Después, cada turno mueve una ficha propia un paso en cualquier dirección.
rules-orthogonal = Después, cada turno mueve una ficha propia un paso en horizontal o en vertical.
rules-lines = Después, cada turno mueve una ficha propia un paso por las líneas dibujadas.
rules-none = Las fichas no se mueven: hay tablas cuando no se puede colocar ninguna más.
rules-normal = Gana quien pone { $line } en raya.
rules-misere = Pierde quien pone { $line } en raya.
rules-no-diagonals = Las diagonales no cuentan.
rules-squares = Un cuadrado de 2x2 también cuenta como línea.
rules-locked = La ficha del centro no se mueve nunca.
rules-late = La primera ficha no puede ir al centro.
rules-blocked = Pierde quien no puede mover.
rules-repetition = La misma posición por tercera vez son tablas.

## Endings

outcome-line = { $winner } gana con la línea { $cells }.
outcome-misere = { $winner } gana: { $loser } ha hecho la línea { $cells }.
outcome-blocked = { $winner } gana: { $loser } no puede mover.
outcome-resignation = { $winner } gana: { $loser } ha abandonado.
outcome-repetition = Tablas por repetición: la misma posición se ha dado tres veces.
outcome-agreement = Tablas de mutuo acuerdo.
outcome-exhausted = Tablas: no se puede colocar ninguna ficha más.

## Refused moves

illegal-game-over = La partida ha terminado.
illegal-off-board = { $cell } no está en el tablero.
illegal-occupied = { $cell } está ocupada.
illegal-no-stone = No hay ninguna ficha en { $cell }.
illegal-not-yours = La ficha de { $cell } no es tuya.
illegal-not-adjacent = { $to } no es adyacente a { $from }: las fichas dan un solo paso.
illegal-stuck = La ficha de { $cell } no tiene adónde ir.
illegal-centre-locked = El centro es fijo: la ficha de { $cell } no se puede mover.
illegal-centre-early = La primera ficha no puede ir al centro.
illegal-must-place = Aún se están colocando las fichas: elige una casilla vacía.
illegal-must-move = Todas las fichas están colocadas: mueve una tuya.
notation-unreadable = «{ $input }» no es una casilla ni una jugada. Se escriben como b2 y a1-c3.
refusal-computers-turn = Le toca al ordenador.

## Refused rules

option-unknown = «{ $name }» no es una opción de las reglas.
option-value = «{ $value }» no es un valor de { $option }. Usa { $expected }.
no-game-size = Un tablero tiene de 3 a 11 columnas y filas, así que { $size } no es posible. Prueba el tamaño { $nearest }.
no-game-short-line = Una línea de { $line } es demasiado corta. Usa una línea de { $shortest } o más.
no-game-long-line = Una línea de { $line } no cabe en un tablero de { $size }. Usa una línea de { $longest } o menos.
no-game-few-stones = Faltan fichas: con { $stones } por bando no se hace una línea. Usa { $fewest } fichas o más.
no-game-many-stones = { $stones } fichas por bando no dejan ninguna casilla vacía en { $size }. Usa { $most } fichas o menos.
no-game-centre = Un tablero de { $size } no tiene casilla central. Usa el centro free, o lados impares como { $nearest }.

## Refused positions

position-no-turn = Una posición acaba con un espacio y el jugador al que le toca, X u O, como en «XO./.X./..O X».
position-rows = El tablero tiene { $expected } filas, pero la posición tiene { $found }.
position-columns = El tablero tiene { $expected } columnas, pero la fila { $row } tiene { $found }.
position-symbol = «{ $symbol }» no es X, O ni un punto.
position-overlap = En { $cell } hay dos fichas.
position-many-stones = { $player } tiene { $found } fichas, pero cada jugador solo tiene { $most }.
position-unbalanced = El número de fichas es imposible: X tiene { $x } y O tiene { $o }, pero empieza X y colocan por turnos.
position-wrong-turn = Con estas fichas en el tablero le toca a { $player }.
position-mover-has-line = Le toca a { $player }, pero ya tiene una línea, que habría terminado la partida.
position-separate-lines = Ninguna jugada de { $player } hace todas estas líneas a la vez, así que la partida habría terminado antes.

## Lengths and solving

plies = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
by-search = Estas reglas no tienen tabla: el ordenador juega por búsqueda y puede equivocarse.
solving = Resolviendo
solve-bad-file = El archivo está dañado o no es la tabla de estas reglas.
solve-too-big = Estas reglas son demasiado grandes para resolverlas aquí. Memoria estimada: { $memory }; disponible: { $available }.
