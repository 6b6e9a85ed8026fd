### The mark sheet that the two checkers share.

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

## oxo check --script

criterion-credits = -g escribe y termina
criterion-no-config = Falta oxo.cfg
criterion-bad-config = oxo.cfg incorrecto
criterion-menu = El menú
criterion-pause = La pausa
criterion-exit = S termina
criterion-statistics = E lee un registro
criterion-log-intact = El registro queda intacto
script-no-sandbox = Los guiones se ejecutan con tus permisos. No están aislados.
script-needs-unix = --script necesita un intérprete y un terminal de Unix. En Windows, úsalo dentro de WSL.
script-no-start = con un oxo.cfg correcto, termina sin esperar una opción
script-runaway = hubo que detenerlo: superó el límite de tiempo, o escribía sin parar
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
script-no-pause = tras E vuelve al menú sin esperar un INTRO
script-errors = E da errores con un registro correcto
script-statistics-end = E termina el guion
script-no-figures = E no muestra ninguna cifra con un registro correcto
script-log-changed = oxo.log cambió o se borró, aunque no se jugó ninguna partida
script-advice-starts = Ejecútalo junto a un oxo.cfg correcto; bash -n oxo.sh encuentra los errores de sintaxis.
script-advice-credits = Con -g, escribe los componentes del grupo y termina con exit.
script-advice-no-config = Antes del menú, comprueba que oxo.cfg existe; si no, dilo y termina con exit.
script-advice-bad-config = Antes del menú, comprueba que están las tres claves, que COMIENZO es 1, 2 o 3 y que FICHACENTRAL es 1 o 2; si no, dilo y termina con exit.
script-advice-menu = Copia las cinco líneas tal cual, con sus tildes y comillas, y sin añadir espacios. Los colores son libres.
script-advice-pause = Tras C, J y E, escribe exactamente «Pulse INTRO para continuar» en una línea propia, y después lee una línea.
script-advice-exit = S termina el guion de inmediato, sin pausa.
script-advice-statistics = E lee el archivo que indica ESTADISTICAS, escribe sus cifras y vuelve al menú.
script-advice-log-intact = Escribe en el registro solo al acabar una partida, y con >>.
script-behind-menu = no se llegó a ningún menú
script-behind-statistics = E no llega hasta la pausa
script-help-behind-statistics = { script-help-dialogue }
script-dialogue = E tiene un diálogo del que no se sale con INTRO
script-help-dialogue = Prueba la opción E a mano.
script-command = ejecuta { $command }, que no está instalado aquí
script-help-command = Instala esa orden, si no es una errata, y repite la comprobación.
script-none = no se encontró ningún guion
script-help-none = Entrega oxo.sh. Si está en un archivo comprimido, descomprímelo antes.
script-unreadable = no se puede ejecutar el guion: { $error }
script-help-unreadable = Debe ser un archivo legible de 1 MiB como máximo.
script-assumed-bash = es para bash, aunque su primera línea dice sh
script-assumed-line-ends = sus finales de línea o su codificación son de otro sistema, y se convierten
script-assumed-file = el guion es { $file }
script-assumed-greeting = las pantallas anteriores al menú son solo un saludo
script-note-count = E no muestra el número de partidas, que es { $games }
script-note-empty-log = con un registro vacío, E da un error: { $error }

## Remarks on a log

check-remark-empty = el registro no tiene partidas
check-remark-cells = hay casillas numeradas de 0 a 8, y las del enunciado van de 1 a 9
check-remark-no-placements = faltan las colocaciones, así que una partida vale si encaja con alguna forma de colocar las fichas
check-remark = { $file }: observación: { $remark }
log-missing = El registro { $file } no existe, así que no tiene partidas.
