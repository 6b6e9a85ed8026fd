### The full-screen game.

tui-tagline = Tres en raya con fichas que se mueven
tui-not-saved = Las partidas no se están guardando. { $reason }
tui-too-small = La ventana es demasiado pequeña para este tablero.
tui-yes = sí
tui-no = no

## Keys: short, since they share one row

tui-key-help = Ayuda
tui-key-quit = Salir
tui-key-back = Volver
tui-key-scroll = Desplazar
tui-key-play = Jugar
tui-key-game = Juego
tui-key-opponent = Rival
tui-key-edit = Editar reglas
tui-key-first = Quién empieza
tui-key-names = Nombres
tui-key-continue = Seguir
tui-key-puzzles = Problemas
tui-key-games = Partidas
tui-key-stats = Estadística
tui-key-done = Hecho
tui-key-option = Opción
tui-key-change = Cambiar
tui-key-cancel = Cancelar
tui-key-rematch = Revancha
tui-key-review = Repasar
tui-key-hint = Pista
tui-key-values = Valores
tui-key-undo = Deshacer
tui-key-redo = Rehacer
tui-key-solve = Resolver
tui-key-menu = Menú
tui-key-restart = Reiniciar
tui-key-resign = Abandonar
tui-key-draw = Tablas
tui-key-accept = Aceptar
tui-key-decline = Rechazar
tui-key-build = Sí, construirla
tui-key-not-now = Ahora no
tui-key-step = Paso
tui-key-mistake = Ir al error
tui-key-retry = Reintentar
tui-key-next = Siguiente
tui-key-answer = Ver la solución
tui-key-skip = Saltar
tui-key-delete = Borrar

## The start screen

tui-start-game = Juego
tui-start-players = Jugadores
tui-start-opponent = Rival
tui-start-first = Quién empieza
tui-start-name = Tu nombre
tui-start-opponent-name = Su nombre
tui-starts-you = Tú
tui-starts-opponent = El rival
tui-starts-either = Al azar
tui-custom = Reglas a medida
tui-custom-caption = { $rules }. Pulsa e para cambiarlas.

## Playing

tui-in-hand = en mano
tui-all-placed = todas colocadas
tui-draws = Tablas
tui-moves = Jugadas
tui-place = { $player } coloca una ficha.
tui-choose-stone = Mueve { $player }: elige una ficha.
tui-choose-destination = ¿Adónde va { $cell }?
tui-thinking = Pensando
tui-analysing = Analizando
tui-value = Para { $player }: { $verdict }.
tui-no-undo = No hay nada que deshacer.
tui-no-redo = No hay nada que rehacer.
tui-no-game = No tienes ninguna partida en curso.
tui-ask-resign = ¿Abandona { $player }? Pulsa y para abandonar.
tui-ask-restart = ¿Dejar esta partida y empezar otra? Pulsa y para reiniciar.
tui-ask-offer = { $offer } Pulsa y para aceptar, o sigue jugando.
tui-paste-no-moves = El texto pegado no es una lista de jugadas, así que no se ha jugado nada.

## Help

tui-help-keys = Teclas
tui-help-board = El tablero
tui-help-choosing = Elige una casilla con las flechas y Enter, con un clic o escribiéndola: b2, o del 1 al 9 en 3x3. Para mover, elige la ficha y luego su destino; con una sola casilla vacía basta escribir la ficha. Esc la suelta.
tui-help-marks = Marcas: (X) última jugada, ◦ de dónde vino, ● adónde puede ir la ficha elegida, »X« pista, =X= la línea.
tui-help-values = Valores: +3 gana en 3 movimientos, -2 pierde en 2, = son tablas, ? no está demostrado. Cada ficha muestra su mejor jugada; pon el cursor encima para verlas todas.

## Long tables

tui-offer = Pulsa s para resolver este juego: pistas exactas y juego perfecto.
tui-solve-title = Resolver: { $game }
tui-solve-question = Con una tabla de este juego, las pistas, los valores, los repasos y el nivel perfecto son exactos. Construirla lleva { $time } y unos { $memory } de memoria, y se puede cancelar. ¿Construirla ahora?
tui-solve-done = Resuelto. Ahora todos los valores de este juego son exactos.

## Review

tui-review-title = Repaso { $ply }/{ $plies }
tui-review-start = El comienzo
tui-review-mistakes = { $count ->
    [0] Nadie cometió errores.
    [one] 1 error en esta partida.
   *[other] { $count } errores en esta partida.
}
tui-review-found = { $count ->
    [0] La búsqueda no halló errores.
    [one] La búsqueda marcó 1 jugada.
   *[other] La búsqueda marcó { $count } jugadas.
}

## Puzzles

tui-puzzle-title = Problemas: { $game }
tui-puzzle-finding = Buscando un problema
tui-puzzle-streak = Racha { $count }
tui-puzzle-best = récord { $count }
tui-puzzle-right = ¡Bien! La respuesta es { $mv }. Sigue.
tui-puzzle-solved = ¡Resuelto!
tui-puzzle-wrong = { $mv } no. { $why }
tui-puzzle-answer = Juega { $mv }.

## Saved games

tui-games-title = Partidas guardadas
tui-games-delete = ¿Borrar la partida { $id } para siempre? Pulsa y para borrarla.

## Statistics

tui-stats-title = Estadística
tui-stats-counting = Contando
tui-stats-totals = Partidas acabadas: { $games }, en { $time }. Sin acabar: { $unfinished }.
tui-stats-means = Una partida dura de media { $plies } jugadas y { $time }.
tui-stats-game = partida { $id }: { $plies }, { $time }
tui-stats-fastest = Más rápida
tui-stats-slowest = Más lenta
tui-stats-fewest = Menos jugadas
tui-stats-most = Más jugadas
