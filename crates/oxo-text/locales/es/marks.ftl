### The marking framework that the two checkers share.

## Finding the submissions, and why one was not assessed

mark-obstacle-unreadable = no se puede leer el archivo: { $error }
mark-help-unreadable = Revisa su nombre y sus permisos.
mark-obstacle-large = no es un archivo normal de 1 MiB como máximo
mark-obstacle-zip = no se puede abrir el zip: { $error }
mark-help-zip = Descomprímelo a mano, o pídelo de nuevo sin contraseña.
mark-obstacle-zip-limit = el zip supera el límite de 20 000 archivos, 256 MiB o 3 zips anidados
mark-obstacle-criterion = no se comprobó «{ $name }»: { $why }
mark-behind = no se puede juzgar hasta corregir «{ $other }»
mark-unreached = la comprobación no llegó hasta ahí
mark-help-criterion = Pruébalo a mano.
mark-help-nothing = Entrega { $name }, de 1 MiB como máximo.
mark-help-large = Indica el propio archivo de código.
mark-obstacle-format = { $name } no es código fuente ni un zip
mark-help-format = Descomprímelo, o guarda el código en un archivo de texto, y repite la comprobación.
mark-help-zip-limit = Extrae solo los archivos de código.
mark-assumed-file = el archivo que se corrige es { $name }
mark-assumed-among = el archivo que se corrige es { $name }, y no { $others }

## Confinement

mark-unconfinable = No se ha ejecutado nada, porque en esta máquina no se pueden aislar las entregas: { $why }. Usa Linux 5.13 o posterior con Landlock; en Windows, WSL 2. Con --unconfined se ejecutan con tus permisos, así que úsalo solo en una cuenta o una máquina virtual sin nada que perder.
mark-class-readable = No se ha ejecutado nada, porque { $file } está entre los programas que cualquier entrega puede leer. Mueve la clase a una carpeta tuya.
mark-canary-dead = un programa de prueba no llegó a ejecutarse
mark-canary-written = un programa de prueba modificó un archivo fuera de su carpeta
mark-canary-read = un programa de prueba leyó un archivo fuera de su carpeta
mark-canary-connected = un programa de prueba abrió una conexión
mark-blocked-read = bloqueado: intentó leer { $path }
mark-blocked-write = bloqueado: intentó escribir, modificar o borrar { $path }
mark-blocked-network = bloqueado: intentó abrir una conexión de red
mark-blocked-signal = bloqueado: intentó enviar una señal a un proceso ajeno
mark-blocked-refusal = bloqueado: { $line }
mark-blocked-processes = se detuvo al llegar al límite de 64 procesos
mark-blocked-memory = se detuvo al llegar al límite de 2 GiB de memoria
mark-blocked-disk = se detuvo al llegar al límite de 16 MiB por archivo, 64 MiB en total o 5000 archivos

## The rubric

rubric-unusable = No se puede usar la rúbrica { $file }: { $detail }.
rubric-large = ocupa más de 64 KiB
rubric-syntax = línea { $line }, «{ $text }»: { $detail }
rubric-unknown = «{ $name }» no es ningún criterio. Son estos: { $known }
rubric-weight = el peso de { $name } debe estar entre 0 y 1000000
rubric-weightless = todos los pesos son 0
rubric-about-optional = Si fallan, estos criterios restan sus puntos, pero no hacen fallar la entrega.
rubric-about-wording = Para que el texto exacto solo reste puntos, escribe: optional = ["menu", "pause"]
rubric-about-weights = Solo importan las proporciones: la nota es sobre 10. El criterio que se omite conserva este peso.

## The reports

mark-passed = correcto
mark-failed = falla
mark-not-checked = sin comprobar
mark-verdict-pass = CORRECTO
mark-verdict-fail = FALLA
mark-verdict-not-assessed = SIN EVALUAR
mark-class = Resultados de la clase
mark-student = Estudiante
mark-result = Resultado
mark-file = Archivo
mark-rules = Reglas
mark-criteria = Criterios
mark-passed-count = Correctos
mark-failed-count = Fallidos
mark-unchecked-count = Sin comprobar
mark-problems = Problemas
mark-obstacle = Sin evaluar
mark-assumed = Se ha supuesto
mark-note = Observación
mark-calls = Para verlo
mark-board = Tablero antes de la última llamada (X es el jugador 0)
mark-expected = Se esperaba
mark-got = Se obtuvo
mark-printed = Escribió
mark-progress = Comprobados { $done } de { $total }...
mark-more = Para ver los comentarios de cada estudiante, añade --details, --notes o --report DIR.
mark-total = Correctos: { $passed }; con fallos: { $failed }; sin evaluar: { $unassessed }
mark-unwritable = No se puede escribir { $file }: { $detail }.
criterion-starts = Arranca
mark-participant = Id de participante
mark-mark = Nota
mark-pending = A mano
mark-notes = Observaciones
mark-out-of = Nota: { $mark } sobre 10
mark-out-of-pending = Nota: { $mark } sobre 10, y hasta { $pending } más por poner a mano

## Remarks on a log

check-remark-empty = el registro no tiene partidas
check-remark-cells = hay casillas numeradas de 0 a 8, y las del enunciado van de 1 a 9
check-remark-no-placements = faltan las colocaciones, así que una partida vale si encaja con alguna forma de colocar las fichas
check-remark = { $file }: observación: { $remark }
log-missing = El registro { $file } no existe, así que no tiene partidas.
check-remark-starter = cuando empieza el ordenador figura como jugador 1, y en el ejemplo del enunciado es el 2
