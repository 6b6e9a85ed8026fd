### `--help`, whose English is beside each flag in the program. COMMAND is a command's summary, COMMAND-ARGUMENT is
### one of its arguments, and any-ARGUMENT is one that commands share.

word-usage = Uso
word-commands = Órdenes
word-arguments = Argumentos
word-options = Opciones
word-rules = Reglas
word-example = Ejemplo
word-examples = Ejemplos
word-default = por defecto
word-values = valores
word-action = ACCIÓN
word-command = ORDEN
word-depth = PROFUNDIDAD
word-shell = INTÉRPRETE
word-address = DIRECCIÓN
word-date = FECHA
word-dir = CARPETA
word-folder = CARPETA
word-code = CÓDIGO
word-file = ARCHIVO
word-how = CÓMO
word-level = NIVEL
word-moves = JUGADAS
word-name = NOMBRE
word-position = POSICIÓN
word-rule = REGLA
word-seconds = SEGUNDOS
word-side = BANDO
word-who = QUIÉN

any-help = Muestra la ayuda
any-version = Muestra la versión
any-lang = Idioma de los mensajes: en, es o ca [por defecto: el del sistema]
any-json = Escribe el resultado en JSON
any-plain = Usa el modo de líneas, que es automático sin un terminal
any-game = Un juego predefinido, que las demás opciones modifican; `oxo rules` los enumera [por defecto: standard]
any-board = Un archivo de tablero, que las demás opciones modifican; `oxo rules --game rota --export` escribe uno
any-size = Columnas y filas, de 3 a 11 cada una [por defecto: 3]
any-stones = Fichas de cada jugador [por defecto: todas las que caben]
any-line = Fichas contiguas que hacen línea [por defecto: 3, 4 o 5, según el lado más corto]
any-movement = Cómo se mueven las fichas: jump, king, orthogonal, lines o none [por defecto: jump]
any-misere = Pierde quien hace línea
any-centre = free; locked (la ficha del centro no se mueve); o late (no vale para la primera ficha) [por defecto: free]
any-diagonals = Las diagonales no son líneas
any-squares = Un bloque de 2x2 también cuenta como línea
any-oldest = Solo se puede mover la ficha más antigua de cada jugador, que pasa a ser la más nueva
any-endless = Sin tablas por repetición

oxo = Tres en raya con fichas que se mueven: juégalo, apréndelo, resuélvelo
oxo-after = Sin ninguna orden, oxo juega.
help = Muestra esta ayuda, o la de una orden

play = Juega una partida
play-x = Quién lleva X: human, random, easy, medium, hard o perfect [por defecto: human]
play-o = Quién lleva O [por defecto: medium]
play-x_name = El nombre de quien lleva X; se guardan los primeros 40 caracteres
play-o_name = El nombre de quien lleva O
play-position = Empieza en esta posición, como "XO./.X./..O X"
play-seed = Hace repetibles las jugadas del ordenador

web = Juega y aprende en un navegador, en un dispositivo o en dos
web-host = Deja entrar a otros dispositivos, invitados o vinculados, por esta dirección IP; 0.0.0.0 son todas [por defecto: solo este ordenador]
web-public_url = Dónde ofrece este servidor un proxy o un túnel HTTPS, para que los enlaces funcionen fuera de tu red
web-port = El puerto; 0 es cualquiera libre [por defecto: el primero libre desde 3333]
web-no_open = No abre el navegador

resume = Continúa una partida guardada
resume-id = El número de la partida en `oxo games` [por defecto: la última sin terminar]

review = Repasa una partida guardada, y marca cada jugada que cambió el resultado
review-id = El número de la partida en `oxo games`

puzzle = Resuelve problemas: gana en pocas jugadas, o encuentra la única que salva
puzzle-seed = Repite los mismos problemas, empezando sin racha
puzzle-length = Plantea solo victorias en tantas jugadas [por defecto: más largas según crece la racha]
puzzle-daily = Empieza por el problema del día, en UTC, o por el de una fecha como 2026-03-05
puzzle-mistakes = Plantea los errores de tus partidas guardadas
puzzle-failed = Vuelve a plantear los problemas que fallaste
puzzle-json = Escribe un problema con su solución en JSON

strategy = Aprende a jugar a la perfección, con dos hábitos y unas pocas tarjetas
strategy-side = El bando con el que juegas: X u O
strategy-json = Escribe las tarjetas en JSON
strategy-output = Escribe en este archivo una hoja para imprimir, en SVG

diagram = Dibuja en SVG una posición, o una partida entera en una tira
diagram-position = Las filas desde arriba, y después el jugador que mueve [por defecto: el inicio]
diagram-moves = Jugadas que se hacen desde la posición, separadas por espacios
diagram-saved = Dibuja la partida guardada con este número en `oxo games`
diagram-strip = Dibuja el tablero tras cada jugada, y no solo tras la última
diagram-values = Añade lo que vale cada jugada
diagram-bare = Quita el título y las notas sobre las reglas
diagram-output = Escribe en este archivo [por defecto: la salida estándar]

match = Enfrenta dos niveles y muestra el marcador
match-after = Cambian de color tras cada partida. La que llega a 500 jugadas se detiene y cuenta como tablas. No se guarda nada.
match-x = El nivel que lleva X en la primera partida: random, easy, medium, hard o perfect
match-o = El nivel que lleva O en la primera partida
match-games = Cuántas partidas, hasta un millón
match-seed = Hace repetible el encuentro

classic = Abre el menú del OXO clásico, con oxo.cfg y oxo.log
classic-credits = Muestra quién hizo el programa
classic-config = La configuración
classic-init = Crea aquí un oxo.cfg inicial y el lanzador oxo.sh, sin sobrescribir nada

stats = Muestra las estadísticas de las partidas guardadas, o de un registro clásico
stats-log = Lee este registro clásico, en cualquier dialecto, en vez de las partidas guardadas
stats-strict = Falla si el registro no existe

check = Busca los fallos en los registros de cualquier OXO clásico, o corrige los oxo.sh de una clase
check-after = El estado de salida es 1 si se encuentra algún fallo.
check-files = Los registros; con --script, guiones, carpetas de estudiantes o la de una clase
check-dialect = Cómo escriben los registros sus movimientos [por defecto: se detecta en cada uno]
check-strict = Cuenta una observación, como un registro vacío, como un fallo
check-script = Ejecuta cada guion, aislado, y lo corrige según el enunciado
check-csv = Escribe los resultados para una hoja de cálculo
check-report = Escribe una página HTML por estudiante, y un índice
check-details = Muestra los comentarios de cada estudiante, como cuando solo hay uno
check-notes = Muestra los comentarios, y lo que se observó sin juzgarlo
check-separator = El separador de --csv: , ; : | o tab [por defecto: el del idioma]
check-rubric = Cambia los pesos de los criterios
check-print_rubric = Muestra la rúbrica por defecto, para partir de ella
check-unconfined = Ejecuta los guiones con tus permisos, donde no se pueden aislar
check-timeout = Cuánto puede tardar un guion en cada respuesta

games = Enumera las partidas guardadas, de la más nueva a la más antigua, o borra algunas
games-delete = Borra estas partidas para siempre

export = Escribe partidas guardadas como texto que lee "oxo import"
export-ids = Las partidas [por defecto: todas, desde la más antigua]

import = Añade las partidas de archivos de "oxo export", o de un oxo.log, salvo las ya guardadas
import-files = Los archivos; - es la entrada estándar

rules = Enumera los juegos predefinidos, o explica las reglas que dan las opciones
rules-export = Escribe las reglas como un archivo de tablero, para cambiarlo y jugarlo con --board

solve = Halla el resultado del juego perfecto: con una tabla si cabe en memoria, y si no con una demostración
solve-position = Resuelve esta posición: las filas desde arriba, y después el jugador que mueve
solve-moves = { analyze-moves }
solve-verify = Contrasta una muestra de la tabla con sus sucesoras y con una búsqueda independiente, o revisa toda una demostración
solve-census = Cuenta las posiciones alcanzables por resultado y distancia, y halla la victoria más larga
solve-prove = Intenta demostrar el resultado aunque quepa una tabla
solve-time = Abandona una demostración tras este tiempo, y no empieza una tabla que vaya a tardar más [por defecto: 60, solo en demostraciones]
solve-estimate = Solo dice lo que costaría la tabla

analyze = Da el valor de una posición y de cada una de sus jugadas
analyze-position = Las filas desde arriba, y después el jugador que mueve [por defecto: una por línea de la entrada estándar]
analyze-moves = Jugadas que se hacen antes, desde la posición o desde el inicio; los valores tienen en cuenta sus repeticiones
analyze-hint = Da también una buena jugada, y su razón
analyze-time = Cuánto se busca en cada posición que no se puede resolver
analyze-json = Escribe un objeto JSON por posición

cache = Enumera o borra las tablas resueltas que hay en el disco
cache-action = Al borrar no se pierde nada: una tabla se vuelve a construir cuando hace falta

positions = Escribe en CSV cada posición alcanzable, con su valor y el de sus jugadas
positions-sample = Escribe solo este número de ellas, elegidas de manera uniforme
positions-seed = Repite la misma muestra
positions-up_to_symmetry = Deja una sola de las posiciones que solo difieren en una simetría o en el color

perft = Cuenta las secuencias de jugadas de cada longitud, para comparar generadores de jugadas
perft-depth = Las secuencias más largas que se cuentan

completions = Escribe el guion de autocompletado de un intérprete de órdenes
completions-shell = El intérprete

man = Escribe la página de manual, o una por orden
man-dir = Escribe oxo.1, oxo-play.1 y las demás en esta carpeta
