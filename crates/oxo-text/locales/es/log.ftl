### Classic logs: their statistics and their faults.

file-not-found = no existe, o no existe su carpeta
file-denied = permiso denegado
file-is-folder = es una carpeta
file-not-in-folder = una parte de su ruta no es una carpeta
file-disk-full = el disco está lleno
file-read-only = el disco es de solo lectura
file-too-large = ha alcanzado el tamaño máximo permitido
file-bad-name = su nombre es demasiado largo o no está permitido
log-endless = la línea { $line } no termina en 256 MiB, así que no es un registro
log-unreadable = No se puede leer { $file }: { $detail }.
log-human = el humano
log-computer = el ordenador
log-lot = por sorteo
log-centre-locked = no se puede mover
log-centre-free = se puede mover

## Skipped lines

log-skipped = Línea { $line } omitida: { $reason }.
log-skip-header = solo nombra los campos
log-skip-too-long = supera el límite de { $limit } bytes
log-skip-few-fields = tiene { $found } de los 7 campos, separados por |, que necesita una partida
log-skip-number = { $field } no es un número entero menor que 2^64
log-skip-date = { $field } no es una fecha día-mes-año
log-skip-starter = { $field } no es 1, 2 ni 3
log-skip-choice = { $field } no es 1 ni 2

## Statistics

figures-none = Todavía no se ha jugado ninguna partida.
figures-general =
    Partidas jugadas: { $games }
    Media de movimientos: { $moves }
    Tiempo medio: { $mean } s
    Tiempo total: { $total }
figures-fastest = Partida más corta
figures-slowest = Partida más larga
figures-fewest-moves = Partida con menos movimientos
figures-most-moves = Partida con más movimientos
figures-centre = En la partida con menos movimientos, el centro estuvo ocupado tras { $turns } de { $of } movimientos ({ $percent } %).
figures-centre-unknown = La partida con menos movimientos no se puede reproducir, así que no se sabe cuánto estuvo ocupado el centro.
log-of-file = Registro: { $file }
log-line = Línea: { $line }
log-game =
    Partida: { $pid }
    Fecha: { $date }
    Comienzo: { $starter }
    Ficha central: { $centre }
    Ganador: { $winner }
    Tiempo: { $time }
    Movimientos: { $moves }
    Jugada: { $sequence }
log-no-sequence = no consta

## Checking

check-illegal = el movimiento { $number } ({ $mv }) es ilegal: { $why }
check-missed-win = el movimiento { $number } hizo línea, pero la partida siguió
check-wrong-winner = GANADOR es { $logged }, pero según los movimientos gana { $actual }
check-no-winner = GANADOR es { $logged }, pero los movimientos no hacen ninguna línea
check-move-count = MOVIMIENTOS es { $logged }, pero JUGADA tiene { $actual }
check-incomplete = demasiado incompleta para comprobarla: { $gap }
check-unreadable-line = no es una partida: { $reason }
check-gap-no-moves = JUGADA está vacía
check-gap-cut-off = JUGADA se corta antes del final
check-gap-no-placements = faltan las colocaciones
check-gap-no-starter = no consta quién empezó
check-why-unreadable = no tiene la forma jugador.origen.destino
check-why-out-of-turn = no le toca a ese jugador
check-why-no-such-cell = esa casilla no existe
check-why-occupied = el destino está ocupado
check-why-no-stone = no hay ficha en el origen
check-why-not-yours = la ficha es del rival
check-why-centre-locked = la ficha central no se puede mover
check-why-must-place = aún se están colocando las fichas
check-why-must-move = ya están colocadas todas las fichas
check-summary = { $file }: dialecto { $dialect }; partidas: { $games }; fallos: { $faults }
