### oxo check --script: its criteria, and its feedback on a student's script.

criterion-credits = La opción -g
criterion-no-config = Falta oxo.cfg
criterion-bad-config = oxo.cfg incorrecto
criterion-menu = El menú
criterion-pause = La pausa
criterion-exit = S termina
criterion-statistics = E: cifras generales
criterion-log-intact = El registro queda intacto
criterion-good-config = Todo oxo.cfg válido
criterion-settings = C guarda los cambios
criterion-game = J juega una partida
criterion-log-format = El formato de la línea
criterion-log-append = Añadir al registro
criterion-legal-moves = Movimientos legales
criterion-first-line = Acabar al hacer raya
criterion-result = El ganador y el recuento
criterion-starter = Quién empieza
criterion-centre = La ficha central
criterion-return = Volver al menú
criterion-special-games = E: partidas especiales
criterion-centre-figure = E: la casilla central

## What to try

script-advice-starts = Ejecútalo junto a un oxo.cfg correcto; bash -n oxo.sh encuentra los errores de sintaxis.
script-advice-credits = Con -g, escribe los componentes del grupo y termina con exit.
script-advice-no-config = Antes del menú, comprueba que oxo.cfg existe; si no, dilo y termina con exit.
script-advice-bad-config = Antes del menú, comprueba que están las tres claves, que COMIENZO es 1, 2 o 3 y que FICHACENTRAL es 1 o 2; si no, dilo y termina con exit.
script-advice-menu = Copia las cinco líneas tal cual, con sus tildes y comillas, y sin añadir espacios. Los colores son libres.
script-advice-pause = Tras C, J y E, escribe exactamente «Pulse INTRO para continuar» en una línea propia, y después lee una línea.
script-advice-exit = S termina el guion de inmediato, sin pausa.
script-advice-statistics = E lee el archivo que indica ESTADISTICAS, escribe sus cifras y vuelve al menú.
script-advice-log-intact = Escribe en el registro solo al acabar una partida, y con >>.
script-advice-good-config = COMIENZO puede ser 1, 2 o 3, FICHACENTRAL 1 o 2, y ESTADISTICAS cualquier ruta. Si el registro no existe, es que aún no hay partidas.
script-advice-settings = Tras un cambio, reescribe oxo.cfg con sus tres líneas y vuelve al menú.
script-advice-game = J juega una partida entera contra el ordenador, pidiendo casillas de 1 a 9.
script-advice-log-format = Escribe una línea, PARTIDA|FECHA|COMIENZOP|CENTRAL|GANADOR|TIEMPO|MOVIMIENTOS|JUGADA, con los movimientos de esta partida como jugador.origen.destino entre dos puntos.
script-advice-log-append = Al acabar una partida, añade su línea con >> al archivo que indica ESTADISTICAS.
script-advice-legal-moves = Cada jugador mueve solo una ficha suya, y solo a una casilla vacía. La casilla de la propia ficha no está vacía.
script-advice-first-line = Tras cada movimiento de cualquiera de los dos, también al colocar, revisa las tres filas, las tres columnas y las dos diagonales.
script-advice-result = GANADOR es 1 para el humano y 2 para el ordenador. MOVIMIENTOS cuenta los de los dos, colocaciones incluidas.
script-advice-starter = Con COMIENZO=1 empieza el humano, con 2 el ordenador, y con 3 se sortea en cada partida. COMIENZOP dice quién empezó.
script-advice-centre = Con FICHACENTRAL=1 nadie puede mover la ficha de la casilla 5. Con 2 pueden los dos.
script-advice-return = Tras una partida, haz la pausa y vuelve a mostrar el menú.
script-advice-special-games = Muestra todos los datos de la partida más corta y la más larga en tiempo, y de las de menos y más movimientos. Compara los números como números: -lt, sort -n.
script-advice-centre-figure = Recorre los movimientos de esa partida: la casilla 5 está ocupada desde un movimiento a 5 hasta uno desde 5.

## What was assumed, and notes

script-assumed-bash = es para bash, aunque su primera línea dice sh
script-assumed-line-ends = sus finales de línea o su codificación son de otro sistema, y se convierten
script-assumed-greeting = las pantallas anteriores al menú son solo un saludo
script-note-empty-log = con un registro vacío, E da un error: { $error }
script-note-unfinished = una partida no se pudo jugar hasta el final, y no se juzga
script-assumed-tmp = los archivos que guarda en /tmp van a una carpeta propia

## Failures, and why a criterion was not checked

script-needs-unix = --script necesita un intérprete y un terminal de Unix. En Windows, úsalo dentro de WSL.
script-no-start = con un oxo.cfg correcto, termina sin esperar una opción
script-runaway = no deja de calcular o de escribir, y hubo que detenerlo
script-no-end = aquí debe terminar, pero espera al teclado
script-credits-menu = con -g muestra el menú
script-credits-silent = con -g no escribe nada
script-config-menu = continúa hasta el menú
script-config-silent = termina sin decir qué ocurre
script-differs = línea { $line }, carácter { $column }: se esperaba { $expected ->
    [end] el fin de la línea
   *[other] { $expected }
}, y hay { $got ->
    [end] el fin de la línea
   *[other] { $got }
}
script-no-pause = vuelve al menú sin esperar un INTRO
script-errors = E da errores con un registro correcto
script-statistics-end = E termina el guion
script-log-changed = el registro cambió o se borró, aunque no se jugó ninguna partida
script-dialogue = no se pudo seguir el diálogo de { $option }
script-help-dialogue = Prueba la opción { $option } a mano.
script-command = ejecuta { $command }, que no está instalado aquí
script-help-command = Instala esa orden, si no es una errata, y repite la comprobación.
script-none = no se encontró ningún guion
script-stalled = se agotó el límite de tiempo
script-help-stalled = Aumenta --timeout, o busca una orden que espere algo.
script-no-menu = no se llegó a ningún menú
script-config-refused = termina, aunque este oxo.cfg es válido
script-config-needs-log = termina si el registro aún no existe
script-no-settings = C vuelve al menú sin pedir ningún valor
script-settings-end = C termina el guion
script-settings-format = tras C, oxo.cfg no son las tres líneas CLAVE=valor
script-settings-lost = se cambió { $key } a { $value }, pero oxo.cfg no lo recoge
script-settings-reset = la siguiente ejecución deshace los cambios de oxo.cfg
script-settings-refused = la siguiente ejecución rechaza el oxo.cfg que guardó C
script-no-game = J vuelve al menú sin pedir ningún movimiento
script-game-ends = el guion termina en mitad de una partida
script-no-return = el guion termina tras una partida
script-not-logged = una partida terminada no añade ninguna línea al registro
script-log-overwritten = la partida sustituye lo que había en el registro
script-log-elsewhere = la partida va a { $file }, y no al archivo que indica ESTADISTICAS
script-line-unended = la línea no acaba en un salto de línea, y la siguiente partida se le pegaría
script-line-split = una partida añade varias líneas
script-line-date = FECHA no es la fecha de hoy como día-mes-año
script-line-runs-on = JUGADA empieza con los movimientos de la partida anterior
script-starter-field = COMIENZOP debe ser 1 o 2, y concordar con COMIENZO
script-starter-ignored = con COMIENZO=2 sigue colocando primero el humano
script-starter-no-lot = con COMIENZO=3 empezó el mismo jugador las { $games } partidas
script-centre-field = CENTRAL no es el valor de FICHACENTRAL
script-centre-never-moves = con FICHACENTRAL=2 no se pudo mover la ficha de la casilla 5 en { $turns } turnos
script-unseen = las { $games } partidas jugadas no lo pusieron a prueba
script-figures-missing = con un registro de { $games } partidas, E no muestra { $figures }
script-figure-and = { $list }, ni { $next }
script-figure-count = el número de partidas ({ $value })
script-figure-mean-moves = la media de movimientos ({ $value })
script-figure-mean-time = el tiempo medio ({ $value } s)
script-figure-total-time = el tiempo total ({ $value } s)
script-special-missing = E no muestra { $game } como tal, con sus datos
script-special-fastest = la partida más corta en tiempo
script-special-slowest = la partida más larga en tiempo
script-special-fewest-moves = la partida de menos movimientos
script-special-most-moves = la partida de más movimientos
script-centre-missing = E no muestra que en la partida de menos movimientos el centro estuvo ocupado tras { $turns } movimientos de { $of }, ni otro recuento razonable
