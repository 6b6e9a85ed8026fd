### Words that every driver shares.

level-random = a l'atzar
level-easy = fàcil
level-medium = mitjà
level-hard = difícil
level-perfect = perfecte
who-human = Persona
who-computer = Ordinador, { $level }
decimal-point = ,
more-than = més de { $amount }
cancelled = Cancel·lat.

## Presets

title-standard = Estàndard
title-misere = Misère
title-oxo = OXO
title-tic-tac-toe = Tres en ratlla
title-nine-holes = Nou forats
title-three-mens-morris = Marro de tres
title-achi = Achi
title-teeko = Teeko
title-grand = Gran
title-grand-misere = Gran misère
title-custom = { $size }, { $stones } fitxes, línia de { $line }
preset-standard = Quatre fitxes per bàndol en 3x3, que després salten a la casella lliure; guanya el tres en ratlla.
preset-misere = El joc estàndard a l'inrevés: perd qui fa tres en ratlla.
preset-oxo = Tres fitxes per bàndol en 3x3, que després salten a qualsevol casella lliure; guanya el tres en ratlla.
preset-tic-tac-toe = Les fitxes no es mouen: guanya el tres en ratlla, i amb el tauler ple són taules.
preset-nine-holes = Tres fitxes per bàndol que salten en 3x3, i les diagonals no compten.
preset-three-mens-morris = Tres fitxes per bàndol llisquen per les línies dibuixades; també es diu tapatan.
preset-achi = Quatre fitxes per bàndol llisquen per les línies fins a l'única casella lliure.
preset-teeko = Quatre fitxes per bàndol caminen com reis en 5x5; guanya el quatre en ratlla o un quadrat.
preset-grand = Dotze fitxes per bàndol en 5x5, que després salten a la casella lliure; guanya el quatre en ratlla.
preset-grand-misere = Dotze fitxes per bàndol en 5x5, i perd qui fa tres en ratlla.

## Rules

short-jump = amb salts
short-king = pas de rei
short-orthogonal = pas recte
short-lines = per les línies
short-none = sense moure
short-misere = misère
short-free = centre lliure
short-locked = centre fix
short-late = centre tardà
short-no-diagonals = sense diagonals
short-squares = valen els quadrats
rules-board = X i O col·loquen per torns { $stones } fitxes cadascú en un tauler de { $size }. Comença X.
rules-jump = Després, cada torn porta una fitxa pròpia a qualsevol casella buida.
rules-king = Després, cada torn mou una fitxa pròpia un pas en qualsevol direcció.
rules-orthogonal = Després, cada torn mou una fitxa pròpia un pas en horitzontal o en vertical.
rules-lines = Després, cada torn mou una fitxa pròpia un pas per les línies dibuixades.
rules-none = Les fitxes no es mouen: són taules quan no se'n pot col·locar cap més.
rules-normal = Guanya qui en posa { $line } en ratlla.
rules-misere = Perd qui en posa { $line } en ratlla.
rules-no-diagonals = Les diagonals no compten.
rules-squares = Un quadrat de 2x2 també compta com a línia.
rules-locked = La fitxa del centre no es mou mai.
rules-late = La primera fitxa no pot anar al centre.
rules-blocked = Perd qui no pot moure.
rules-repetition = La mateixa posició per tercera vegada són taules.

## Endings

outcome-line = { $winner } guanya amb la línia { $cells }.
outcome-misere = { $winner } guanya: { $loser } ha fet la línia { $cells }.
outcome-blocked = { $winner } guanya: { $loser } no pot moure.
outcome-resignation = { $winner } guanya: { $loser } ha abandonat.
outcome-repetition = Taules per repetició: la mateixa posició s'ha donat tres vegades.
outcome-agreement = Taules de mutu acord.
outcome-exhausted = Taules: no es pot col·locar cap fitxa més.

## Refused moves

illegal-game-over = La partida s'ha acabat.
illegal-off-board = { $cell } no és al tauler.
illegal-occupied = { $cell } està ocupada.
illegal-no-stone = No hi ha cap fitxa a { $cell }.
illegal-not-yours = La fitxa de { $cell } no és teva.
illegal-not-adjacent = { $to } no és adjacent a { $from }: les fitxes fan un sol pas.
illegal-stuck = La fitxa de { $cell } no té on anar.
illegal-centre-locked = El centre és fix: la fitxa de { $cell } no es pot moure.
illegal-centre-early = La primera fitxa no pot anar al centre.
illegal-must-place = Encara s'estan col·locant les fitxes: tria una casella buida.
illegal-must-move = Totes les fitxes estan col·locades: mou-ne una de teva.
notation-unreadable = «{ $input }» no és cap casella ni cap jugada. S'escriuen com b2 i a1-c3.
refusal-computers-turn = Li toca a l'ordinador.

## Refused rules

option-unknown = «{ $name }» no és cap opció de les regles.
option-value = «{ $value }» no és cap valor de { $option }. Fes servir { $expected }.
no-game-size = Un tauler té de 3 a 11 columnes i files, així que { $size } no és possible. Prova la mida { $nearest }.
no-game-short-line = Una línia de { $line } és massa curta. Fes servir una línia de { $shortest } o més.
no-game-long-line = Una línia de { $line } no cap en un tauler de { $size }. Fes servir una línia de { $longest } o menys.
no-game-few-stones = Falten fitxes: amb { $stones } per bàndol no es fa cap línia. Fes servir { $fewest } fitxes o més.
no-game-many-stones = { $stones } fitxes per bàndol no deixen cap casella buida en { $size }. Fes servir { $most } fitxes o menys.
no-game-centre = Un tauler de { $size } no té casella central. Fes servir el centre free, o costats senars com { $nearest }.

## Refused positions

position-no-turn = Una posició acaba amb un espai i el jugador a qui toca, X o O, com a «XO./.X./..O X».
position-rows = El tauler té { $expected } files, però la posició en té { $found }.
position-columns = El tauler té { $expected } columnes, però la fila { $row } en té { $found }.
position-symbol = «{ $symbol }» no és X, O ni un punt.
position-overlap = A { $cell } hi ha dues fitxes.
position-many-stones = { $player } té { $found } fitxes, però cada jugador només en té { $most }.
position-unbalanced = El nombre de fitxes és impossible: X en té { $x } i O en té { $o }, però comença X i col·loquen per torns.
position-wrong-turn = Amb aquestes fitxes al tauler li toca a { $player }.
position-mover-has-line = Li toca a { $player }, però ja té una línia, que hauria acabat la partida.
position-separate-lines = Cap jugada de { $player } no fa totes aquestes línies alhora, així que la partida s'hauria acabat abans.

## Lengths and solving

plies = { $count ->
    [one] 1 jugada
   *[other] { $count } jugades
}
by-search = Aquestes regles no tenen taula: l'ordinador juga per cerca i es pot equivocar.
solving = Resolent
solve-bad-file = El fitxer està malmès o no és la taula d'aquestes regles.
solve-too-big = Aquestes regles són massa grans per resoldre-les aquí. Memòria estimada: { $memory }; disponible: { $available }.
