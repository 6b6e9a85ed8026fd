### `oxo web`: the command, the server and the page.

## The command

web-cli-address = Juega en { $url }
web-cli-loopback = Solo este ordenador puede conectarse. Para invitar a otro dispositivo, añade --host 0.0.0.0.
web-cli-network = Otros dispositivos pueden unirse a través de { $host }, con el enlace que da «Invitar».
web-cli-stop = Ctrl-C detiene el servidor.
web-cli-no-browser = No se ha podido abrir ningún navegador. Abre tú el enlace.
web-cli-cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $detail }. Prueba otro --port u otro --host.

## Refused requests

web-error-malformed = No se puede leer la petición: { $detail }
web-error-foreign-host = Este servidor no responde a ese nombre. Usa la dirección que mostró oxo web.
web-error-foreign-origin = Se rechazan las peticiones de otros sitios.
web-error-host-only = Para eso hace falta el secreto de este servidor. En un navegador, recarga la página. En un script, envía el contenido del archivo «pairing» en la cabecera Oxo-Pairing.
web-error-no-room = Esa partida no existe, o este enlace no da acceso a ella.
web-error-not-yours = Eso le corresponde a otro jugador.
web-error-not-found = Eso no está aquí, o ya no está.
web-error-method = Esta dirección no admite ese método.
web-error-stale = La partida ha cambiado entretanto, así que no se ha hecho nada.
web-error-not-now = Ahora eso no es posible en esta partida.
web-error-too-slow = La petición ha tardado demasiado en llegar.
web-error-too-large = La petición supera el límite de { $limit } bytes.
web-error-too-many-moves = Una partida en el navegador tiene como máximo { $limit } jugadas.
web-error-too-many-rooms = Ya hay { $limit } partidas abiertas. Inténtalo dentro de unos minutos.
web-error-too-many-streams = Hay demasiada gente siguiendo esta partida.
web-error-too-many-connections = El servidor tiene demasiadas conexiones.
web-error-busy = El motor está ocupado con otro trabajo. Inténtalo cuando termine.
web-error-not-saved = No se ha podido guardar, así que no se ha jugado. Inténtalo otra vez o empieza otra partida.
web-error-internal = Algo ha fallado en el servidor.
web-error-choose = En «{ $label }», elige «{ $value }».
web-error-no-centre = Un tablero de { $size } no tiene casilla central; uno de lados impares como { $nearest }, sí.
web-error-no-middle = Este tablero no tiene punto central.
web-error-unfit-movement = En este tablero las fichas no pueden moverse así.

## The page. It fills in these variables by itself, so no message below may select on one.

web-language-name = Español
web-language = Idioma
web-theme = Tema claro u oscuro
web-menu-play = Jugar
web-menu-analysis = Análisis
web-menu-puzzles = Problemas
web-menu-games = Partidas
web-menu-statistics = Estadísticas
web-close = Cerrar
web-cancel = Cancelar
web-apply = Aplicar
web-cannot-show = No se puede mostrar esta página
web-offline = El servidor no responde. ¿Sigue en marcha oxo web?
web-reconnecting = Conexión perdida. Reconectando…
web-retrying = Reintentando…
web-unsaved = Esta partida no se está guardando.

## The board

web-board = Tablero
web-keys = Haz clic en una casilla; para mover una ficha, haz clic en ella y luego en su destino, o arrástrala. Con el teclado, las flechas eligen casilla, Intro la pulsa y Esc suelta la ficha.
web-cell-empty = vacía
web-cell-selected = seleccionada
web-cell-movable = puede moverse
web-cell-target = destino posible
web-cell-last = última jugada
web-cell-order = número { $count } en el orden de movimiento
web-cell-line = decide la partida
web-said-place = { $player } coloca en { $cell }.
web-said-move = { $player } mueve de { $from } a { $to }.
web-said-selected = { $cell } seleccionada. Puede ir a { $cells }.
web-said-undo = Jugada deshecha.
web-said-side = Juegas con { $player }. Rival: { $name }.
web-said-seat = { $name } juega con { $player }.
web-in-hand = Fichas en la mano de { $player }: { $count }
web-short-win = G
web-short-draw = T
web-short-loss = P

## Playing

unnamed-seat = Jugador { $player }
web-computer = Ordenador
web-your-turn = Te toca
web-to-move = Juega { $name }
web-thinking = Pensando…
web-phase-placing = Coloca una ficha.
web-phase-moving = Mueve una de tus fichas.
web-you-win = ¡Has ganado!
web-wins = Gana { $name }
web-draw = Tablas
web-draws = Partidas en tablas: { $count }
web-score = Partidas ganadas por { $player }: { $count }
web-moves = Jugadas
web-no-moves = Aún no hay jugadas.
web-undo = Deshacer
web-redo = Rehacer
web-hint = Pista
web-hint-working = Buscando una pista…
web-resign = Abandonar
web-resign-question = ¿Abandonar esta partida? Juegas con { $player }.
web-resign-who = ¿Abandona { $name }, que juega con { $player }?
web-draw-offer = ¿Tablas?
web-draw-question = ¿Terminar esta partida en tablas?
web-draw-agree = Acordar tablas
web-rematch = Revancha

## A new game

web-new-game = Nueva partida
web-start = Empezar
web-game = Juego
web-custom = Reglas propias
web-custom-base = A partir de
web-custom-own-board = Este tablero tiene sus propios puntos y líneas. Para elegir el tamaño y la línea, parte de un juego en cuadrícula.
web-opponent = Rival
web-two-players = dos personas aquí
web-your-side = Tu bando
web-side-first = X, empieza
web-side-second = O, responde
web-your-name = Tu nombre
web-other-name = Nombre de la otra persona
web-automatic = automático
web-option-columns = Columnas
web-option-rows = Filas
web-movement-jump = a cualquier casilla vacía
web-movement-king = un paso en cualquier dirección
web-movement-orthogonal = un paso, no en diagonal
web-movement-lines = por las líneas dibujadas
web-movement-none = nunca
web-centre-free = es como las demás
web-centre-locked = retiene su ficha para siempre
web-centre-late = no admite la primera ficha

## Playing a friend

web-invite = Invitar
web-invite-how = Envía el enlace a alguien de tu red, o deja que escanee el código. Juega quien pulse primero «Ocupar el asiento», y los demás miran.
web-invite-watch = Envía el enlace a alguien de tu red, o deja que escanee el código.
web-invite-taken = El otro asiento está ocupado, así que quien abra este enlace solo mira.
web-free = Liberar el asiento
web-free-question = ¿Liberar el otro asiento? Quien lo ocupa pasará a mirar.
web-join = Ocupar el asiento
web-play-as = Jugar aquí como { $name }
web-seat-offered = { $name } te invita a jugar con { $player }.
web-seat-lost = Otra persona ha ocupado el asiento.
web-seat-freed = Han liberado tu asiento, así que estás mirando.
web-host-left = { $name } se ha ido a otra partida.
web-room-deleted = Quien abrió esta partida la ha borrado.
web-invite-loopback = Por ahora este enlace solo funciona en otro navegador de este ordenador. Para admitir otros dispositivos, detén el servidor e inícialo así; tu partida te esperará.
web-invite-link = Enlace
web-invite-code = Código QR del enlace
web-copy = Copiar
web-copied = Copiado.
web-waiting-for-friend = Esperando a tu rival
web-watching = Estás mirando.
web-watchers = Espectadores: { $count }
web-seat-yours = tú
web-seat-vacant = asiento libre
web-seat-present = en línea
web-seat-away = ausente
web-rename = Cambiar tu nombre
web-offer-undoes = Eso deshace { $move }.
web-withdraw = Retirar
web-accept = Aceptar
web-decline = Rechazar

## Analysis and review

web-analyse = Analizar
web-analysing = Analizando…
web-move-values = Lo que vale cada jugada
web-legend = G gana, T hace tablas y P pierde para quien mueve; ? está sin demostrar. El número cuenta sus propios movimientos hasta el final.
web-step-first = Al principio
web-step-back = Una jugada atrás
web-step-on = Una jugada adelante
web-step-last = Al final
web-play-from-here = Jugar desde aquí
web-change-rules = Cambiar las reglas
web-review = Repaso
web-try-again = Reintentar desde aquí
web-side-line = Una variante: la partida siguió de otro modo.
web-back-to-game = Volver a la partida
web-graph = Quién ganaba tras cada jugada: X por encima del centro, O por debajo
web-no-mistakes = Ninguna jugada cambió el resultado.
web-no-mistakes-found = La búsqueda no ha demostrado ningún error.
web-edit = Editar posición
web-edit-how = Elige una casilla para poner una ficha, y otra vez para quitarla.
web-brush = Ficha que poner
web-side-to-move = Turno
web-position = Posición
web-clear = Vaciar

## Tables

web-table-title = Juego perfecto
web-table-offer = Por ahora el ordenador busca, y puede equivocarse. Resolver este juego lleva { $time } y unos { $memory } de memoria, una sola vez. Mientras, puedes jugar.
web-table-build = Resolver este juego
web-table-building = Resolviendo este juego…
web-table-built = El juego está resuelto.
web-table-search = Este juego es demasiado grande para resolverlo aquí, así que el ordenador busca y puede equivocarse.

## Puzzles

web-puzzle-solved = ¡Resuelto!
web-puzzle-failed = No es esa jugada
web-puzzle-reveal = Mostrar la solución
web-puzzle-solution = La correcta es { $move }.
web-puzzle-next = Otro problema
web-puzzle-skip = Saltar este
web-streak = de racha
web-best-streak = Mejor: { $count }

## Saved games and statistics

web-saved-games = Partidas guardadas
web-no-games = Aún no hay nada. Juega antes una partida.
web-unfinished = Sin terminar
web-resume = Continuar
web-reopen = Abrir
web-damaged = La partida { $count } está dañada y no se puede mostrar.
web-delete = Borrar
web-delete-question = ¿Borrar esta partida para siempre?
web-deleted = Partida borrada.
web-more = Partidas anteriores
web-x-wins = Ganó X
web-o-wins = Ganó O
web-won = Ganadas
web-drawn = Tablas
web-lost = Perdidas
web-mean-moves = Jugadas por partida
web-mean-seconds = Segundos por partida
web-by-opponent = Contra el ordenador
web-head-to-head = Cara a cara
web-versus = { $from } contra { $to }
web-no-name = (sin nombre)
web-by-game = Por juego
web-finished-only = Aquí solo cuentan las partidas terminadas. Sin terminar: { $count }.
