### Line mode: games, reviews, puzzles and matches.

line-heading = { $rules }: { $x } contra { $o }.
line-welcome = Escribe una casilla, como b2, o ayuda para ver las órdenes.
line-resumed = Jugadas hasta ahora: { $count }. La última fue { $mv }.
line-nothing-to-resume = No hay ninguna partida sin terminar que reanudar.

## Turns

line-ask-place = { $player } coloca una ficha ({ $count } en la mano).
line-ask-stone = { $player } mueve una ficha a { $to }. ¿Cuál: { $cells }?
line-ask-listed-move = { $player } mueve una ficha: { $moves }.
line-ask-move = { $player } mueve una ficha, por ejemplo { $example }.
line-ask-destination = ¿Adónde va { $from }: { $cells }? Repite { $from } para soltarla.
line-ask-next = Escribe revancha, repasar, deshacer o salir.
line-ask-offer = { $offer } Escribe aceptar o rechazar, o sigue jugando.
line-placed = { $player } juega { $mv }.
line-moved = { $player } mueve { $mv }.
line-stones = { $player } tiene { $cells }.
line-no-stones = { $player } no tiene fichas en el tablero.
line-and-more = { $items } y { $count } más
line-undone = Deshecho: { $moves }.
line-redone = Rehecho: { $moves }.
line-resignation-undone = Se retira el abandono.
line-agreement-undone = Se anulan las tablas.
line-nothing-to-undo = No hay nada que deshacer.
line-nothing-to-redo = No hay nada que rehacer.
line-not-over = Esta partida aún no ha terminado.
line-score = Marcador: X { $x }, O { $o }, tablas { $draws }.

## Leaving and saving

line-end-of-input = Se ha acabado la entrada.
line-stopped = Partida detenida: los ordenadores han hecho { $plies } jugadas sin resultado.
line-saved-unfinished = La partida está guardada. Para seguir: oxo resume { $id }
line-saved-finished = La partida está guardada. Para repasarla: oxo review { $id }
line-not-saved = Esta partida no se está guardando: { $why }
line-saved-again = La partida vuelve a guardarse, con todas las jugadas.
line-unsaved-moves = La partida no está guardada. Sus jugadas: { $moves }

## Commands. The English words work in every language.

line-word-undo = deshacer
line-word-redo = rehacer
line-word-hint = pista
line-word-analyze = analizar
line-word-board = tablero
line-word-resign = abandonar
line-word-draw = tablas
line-word-accept = aceptar
line-word-decline = rechazar
line-word-review = repasar
line-word-rematch = revancha
line-word-skip = saltar
line-word-help = ayuda
line-word-quit = salir
line-help-cells = Una casilla es la letra de la columna y el número de la fila: a1 está arriba a la izquierda.
line-help-digits = Las cifras del 1 al 9 también nombran las casillas, en orden de lectura.
line-help-moves = Para mover una ficha, escribe las dos casillas, como a1-b2, o primero una y luego la otra.
line-help-undo = retira tu última jugada
line-help-redo = repite lo que se ha retirado
line-help-hint = sugiere una buena jugada
line-help-analyze = dice cuánto vale cada jugada
line-help-board = dibuja el tablero y enumera las fichas
line-help-resign = da la partida por perdida
line-help-draw = ofrece tablas; entre dos personas, las acuerda
line-help-accept = acepta la oferta de tablas
line-help-decline = la rechaza
line-help-review = repasa las jugadas y señala los errores
line-help-rematch = tras una partida, empieza otra con los bandos cambiados
line-help-skip = muestra la respuesta y pasa al siguiente problema
line-help-help = muestra esta ayuda
line-help-quit = sale del programa

## Coaching

line-value = Con juego perfecto, para { $player }: { $verdict }.
line-value-unproven = La búsqueda no ha demostrado ningún resultado. Prefiere { $moves }.
line-unfinished = La partida está sin terminar.
line-review-exact = Jugadas que cambiaron el resultado: { $count }.
line-review-searched = Jugadas señaladas: { $count }. Este repaso se ha hecho por búsqueda y puede haber omitido alguna.

## Puzzles

line-puzzles-welcome = Problemas: { $rules }. Escribe tu jugada, o pista, saltar, ayuda o salir.
line-puzzle = Problema { $number }. { $task }
line-right = Correcto.
line-solved = Resuelto.
line-wrong = { $mv } no es la jugada. { $why } Prueba otra vez.
line-answer = La jugada es { $mv }.
line-streak = Racha: { $count }. Récord: { $best }.

## Matches

match-games = { $rules }: { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}, alternando los colores.
match-wins = Victorias de { $level } (empezó con { $first }): { $count }; con X, { $x }, y con O, { $o }
match-colours = Victorias por color: X { $x }, O { $o }
match-draws = Tablas: { $count }
match-stopped = De ellas, detenidas a las { $plies } jugadas: { $count }
