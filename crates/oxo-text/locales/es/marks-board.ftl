### oxo-check-board: its criteria, and its feedback on a student's board.

criterion-placing = Colocar
criterion-turns = Turnos
criterion-occupied = Rechazar una casilla ocupada
criterion-off-board = Rechazar fuera del tablero
criterion-selecting = Seleccionar
criterion-moving = Mover
criterion-row-placing = Fila (misma j), al colocar
criterion-column-placing = Columna (misma i), al colocar
criterion-diagonal-placing = Diagonal \, al colocar
criterion-antidiagonal-placing = Diagonal /, al colocar
criterion-row-moving = Fila (misma j), al mover
criterion-column-moving = Columna (misma i), al mover
criterion-diagonal-moving = Diagonal \, al mover
criterion-antidiagonal-moving = Diagonal /, al mover
criterion-other-ends = Otros finales
criterion-false-end = Sin finales falsos
criterion-drawing = Dibujar
criterion-larger = Tableros mayores
criterion-misere = Misère
criterion-strict = Sin ninguna tolerancia
criterion-winner = Anunciar al ganador
criterion-text-driver = El programa de texto
criterion-pygame-driver = El programa de Pygame

## What to try

board-advice-starts = Termina set_board_up con: return stones, select_st, move_st, draw_txt
board-advice-error = Ejecuta estas líneas en Python y mira la línea que indica el error.
board-advice-loop = Busca un bucle while cuya condición no cambie nunca.
board-advice-placing = Cada colocación añade Stone(i, j, PLAYER_COLOR[jugador]) a stones(). El primer valor devuelto es True mientras queden piedras por colocar.
board-advice-turns = Empieza el jugador 0. Cambia de jugador tras cada movimiento válido, antes del return.
board-advice-occupied = Si la casilla tiene cualquier piedra, no cambies nada y devuelve (True, el mismo jugador, False).
board-advice-off-board = Comprueba que 0 <= i < BSIZ y 0 <= j < BSIZ antes de usarlos. En Python, el índice -1 es el último elemento.
board-advice-selecting = Devuelve True con una piedra del jugador al que le toca. Si no, no cambies nada y devuelve False.
board-advice-moving = Un movimiento vacía la casilla anterior, llena la nueva y no deja nada seleccionado. Si guardas una matriz y una lista, actualiza las dos.
board-advice-line = Tras cada movimiento, en las dos fases, revisa cada fila, cada columna y las dos diagonales del jugador que acaba de mover.
board-advice-other-ends = Estas reglas tienen otra forma de terminar: compruébala tras cada movimiento.
board-advice-false-end = Solo termina la partida una línea recta de piedras de un mismo jugador. Las casillas vacías no son línea, y una piedra movida ya no está en su casilla anterior.
board-advice-drawing = draw_txt(end) debe escribir con print cada casilla tal como está ahora, con un símbolo distinto para cada jugador.
board-advice-larger = Cambia el tamaño para repetirlo, y busca números como 2 o 3 que deberían depender del tamaño.
board-advice-misere = En misère la línea también termina la partida, y gana el otro jugador. Fíjate en si el turno ya ha cambiado.
board-advice-driver = Ejecútalo y juega una partida entera.
board-advice-winner = Gana quien hace la línea. Fíjate en si el turno ya ha cambiado.
board-advice-strict = Responde igual que el abs_board de oxo.

## Why a criterion was not checked

board-unchecked-rules = no se da con estas reglas
board-unchecked-keyboard = el tablero lee del teclado en ese punto
board-unchecked-unreached = ninguna partida llegó tan lejos
board-unchecked-fixed-size = el tamaño lo fija una opción, o ya es grande
board-unchecked-no-size = el tablero no toma su tamaño de ninguna constante ni parámetro
board-unchecked-no-misere = no se encontró cómo activarlo
board-unchecked-silent = el tablero no dice quién gana
board-unchecked-unreadable = no se pudo leer el ganador en lo que escribe el tablero
board-unchecked-no-driver = no se entregó ninguno
board-unchecked-no-pygame = pygame no está instalado junto a oxo: pip install pygame-ce
board-unchecked-dialogue = no se pudo jugar una partida con { $file }
board-unchecked-no-constants = necesita el constants.py que no se entregó; indica uno con --constants FILE
board-unchecked-flags = las opciones de reglas piden un juego distinto del que juegan los programas

## Why a board was not assessed, and what would help

board-obstacle-no-board = ningún archivo de Python define set_board_up
board-obstacle-no-function = el archivo no define la función set_board_up
board-help-no-function = Indica el archivo que la define, o la carpeta entera del estudiante.
board-obstacle-module = importa { $module }, que no está aquí
board-help-module = Instala { $module } junto a oxo si es una biblioteca; si no, pide el archivo que falta.
board-obstacle-data = abre un archivo que no está aquí: { $error }
board-help-data = Pon ese archivo junto al tablero.
board-obstacle-constants = necesita una constante que no está aquí: { $error }
board-help-constants = Pon el constants.py del estudiante junto al tablero, o da uno que la tenga con --constants FILE.
board-obstacle-questions = no aceptó ninguna de las respuestas probadas para «{ $question }»
board-help-questions = Da valores fijos con --constants FILE, o pasa las preguntas al programa principal.
board-obstacle-window = espera en una ventana antes de empezar la partida
board-help-window = Pasa la ventana al programa principal, o da valores fijos con --constants FILE.
board-obstacle-guess = ningún valor probado para { $what } dio una partida que se pueda seguir
board-help-guess = Dales valores por defecto que den el juego normal, o prueba a mano el programa principal del estudiante.
board-obstacle-parameters = { $function } necesita más argumentos de los que dan los programas principales del curso
board-help-parameters = Da valores por defecto a los parámetros añadidos, o prueba a mano el programa principal del estudiante.
board-obstacle-other-drivers = los programas principales del estudiante toman de { $function } menos valores que los del curso
board-help-other-drivers = Prueba a mano el programa principal del estudiante.
board-obstacle-rules = las reglas no forman un juego: { $error }
board-help-rules = Da otras con --size y --stones, o con --constants FILE.
board-obstacle-size = el tablero no toma su tamaño de ninguna constante ni parámetro
board-help-size = Compruébalo con su propio tamaño, o haz que use BSIZ.
board-obstacle-time = se agotó el límite de { $seconds } s
board-help-time = Aumenta --timeout, o busca un bucle que espere algo.
board-obstacle-died = el proceso que ejecutaba el tablero terminó con el estado { $status }
board-help-died = Prueba a mano el programa principal del estudiante.

## What was assumed, and notes

board-assumed-call = set_board_up recibe ({ $names }), y se llama como { $call }
board-assumed-functions = set_board_up devuelve { $names }
board-assumed-object = set_board_up devuelve un objeto con las cuatro funciones
board-assumed-bare-drawing = draw_txt no recibe argumentos, como en los programas principales del estudiante
board-assumed-longer-answer = los tres primeros valores de move_st son los del curso; los programas principales del estudiante toman más
board-assumed-colors = los colores { $first } y { $second } son los del primer jugador y del segundo
board-assumed-stones = cada jugador tiene { $count } piedras, como decide el tablero
board-assumed-line = una línea son { $count } piedras, como decide el tablero
board-assumed-answer = la respuesta a «{ $question }» es «{ $answer }»
board-assumed-window = su ventana se cierra nada más abrirse
board-assumed-exit = terminar el programa, o esperar en una ventana, es su forma de acabar la partida
board-assumed-program = el programa que sigue a set_board_up en el archivo no es parte del tablero
board-assumed-player-wins = el jugador que devuelve move_st al final indica quién ganó
board-note-truth = un resultado no es True ni False; los programas principales solo miran si cuenta como verdadero
board-note-put-back = mover una piedra a su propia casilla la deselecciona
board-assumed-constants = no hay constants.py, así que se usan los valores de la asignatura
board-assumed-size = el tamaño se deduce de las { $stones } fichas: { $size }x{ $size }
board-note-held = stones() oculta o cambia de color la ficha seleccionada
board-note-extra = stones() incluye algo más que las fichas del tablero
board-note-reselect = seleccionar una segunda ficha no funciona
board-note-far = no se rechaza una casilla muy alejada del tablero

## Failures

board-start-load = Python no puede cargar el archivo
board-start-raised = set_board_up se detuvo con un error
board-start-four = set_board_up debe devolver las cuatro funciones
board-start-order = set_board_up devuelve las cuatro funciones en un orden distinto del que esperan los programas principales
board-fault-error = { $call } se detuvo con un error
board-fault-stones-error = stones se detuvo con un error
board-fault-draw-error = draw_txt se detuvo con un error
board-fault-loop = { $call } no deja de calcular o de escribir, y hubo que detenerlo
board-fault-shape = move_st debe devolver tres valores: (seleccionada, jugador, fin)
board-fault-refused = move_st rechazó una casilla libre
board-fault-accepted = move_st aceptó un movimiento que debe rechazar
board-fault-turn-lost = move_st pasó el turno con un movimiento que debe rechazar
board-fault-refusal-ends = move_st terminó la partida con un movimiento que debe rechazar
board-fault-dropped = la piedra debe seguir seleccionada tras un movimiento rechazado
board-fault-aftermath = una llamada rechazada cambió la partida, y después { $call } falla
board-fault-own-stone = select_st rechazó una piedra del propio jugador
board-fault-bad-selection = select_st aceptó una casilla donde el jugador no tiene una piedra que mover
board-fault-turn = move_st debe devolver el jugador al que le toca después, 0 o 1
board-fault-unselected = quedan piedras por colocar, pero move_st dice que no hay ninguna seleccionada
board-fault-extra-stone = ya están todas las piedras colocadas, pero move_st dice que hay una seleccionada
board-fault-still-selected = la piedra ya se movió, pero move_st dice que sigue seleccionada
board-fault-stones = stones() no da lo que hay en el tablero en { $cell }
board-fault-stones-shape = stones() debe dar una sola secuencia de Stone(x, y, color)
board-fault-missed = el último movimiento hace línea, pero la partida sigue
board-fault-missed-end = el último movimiento termina la partida, pero esta sigue
board-fault-false-end = move_st terminó la partida, pero nadie tiene línea
board-fault-exit = move_st terminó el programa, pero nadie tiene línea
board-fault-blank = draw_txt no escribió nada
board-fault-same = draw_txt escribe lo mismo para dos tableros distintos
board-fault-misere-winner = en misère pierde quien hace línea, pero se le da como ganador
board-fault-misere-ignored = se da el mismo ganador con misère y sin él
board-fault-winner = el ganador que se anuncia no es quien hizo la línea
board-on-larger = en { $size }x{ $size }, con líneas de { $line }, { $problem }
board-with = con { $name } = { $value }, { $problem }
board-raised-at = { $error } ({ $file }, línea { $line })
board-no-return = ninguna respuesta: hubo que detener la llamada
board-unlike = un dibujo distinto del de este tablero:{ "\u000A" }{ $board }
board-winner = { $player ->
    [0] gana el primer jugador
   *[other] gana el segundo jugador
}
board-fault-layout = draw_txt no muestra las fichas donde están
board-fault-same-winner = se anuncia el mismo ganador haga quien haga la línea
board-driver-start = { $file } se detiene antes del primer movimiento
board-driver-error = { $file } se detiene con un error en una partida legal
board-driver-early = { $file } termina antes que la partida
board-driver-goes-on = { $file } sigue jugando después de hacerse una línea
board-strict = --strict no acepta esto: { $problem }
