### Classic logs: their statistics and their faults.

file-not-found = no existeix, o no n'existeix la carpeta
file-denied = permís denegat
file-is-folder = és una carpeta
file-not-in-folder = una part del seu camí no és una carpeta
file-disk-full = el disc és ple
file-read-only = el disc és només de lectura
file-too-large = ha arribat a la mida màxima permesa
file-bad-name = el seu nom és massa llarg o no està permès
log-endless = la línia { $line } no s'acaba en 256 MiB, així que no és un registre
log-unreadable = No es pot llegir { $file }: { $detail }.
log-human = l'humà
log-computer = l'ordinador
log-lot = per sorteig
log-centre-locked = no es pot moure
log-centre-free = es pot moure

## Skipped lines

log-skipped = Línia { $line } omesa: { $reason }.
log-skip-header = només anomena els camps
log-skip-too-long = supera el límit de { $limit } bytes
log-skip-few-fields = té { $found } dels 7 camps, separats per |, que necessita una partida
log-skip-number = { $field } no és un nombre enter menor que 2^64
log-skip-date = { $field } no és una data dia-mes-any
log-skip-starter = { $field } no és 1, 2 ni 3
log-skip-choice = { $field } no és 1 ni 2

## Statistics

figures-none = Encara no s'ha jugat cap partida.
figures-general =
    Partides jugades: { $games }
    Mitjana de moviments: { $moves }
    Temps mitjà: { $mean } s
    Temps total: { $total }
figures-fastest = Partida més curta
figures-slowest = Partida més llarga
figures-fewest-moves = Partida amb menys moviments
figures-most-moves = Partida amb més moviments
figures-centre = A la partida amb menys moviments, el centre va estar ocupat després de { $turns } de { $of } moviments ({ $percent } %).
figures-centre-unknown = La partida amb menys moviments no es pot reproduir, així que no se sap quant va estar ocupat el centre.
log-of-file = Registre: { $file }
log-line = Línia: { $line }
log-game =
    Partida: { $pid }
    Data: { $date }
    Comença: { $starter }
    Fitxa central: { $centre }
    Guanyador: { $winner }
    Temps: { $time }
    Moviments: { $moves }
    Jugada: { $sequence }
log-no-sequence = no consta

## Checking

check-illegal = el moviment { $number } ({ $mv }) és il·legal: { $why }
check-missed-win = el moviment { $number } va fer línia, però la partida va continuar
check-wrong-winner = GANADOR és { $logged }, però segons els moviments guanya { $actual }
check-no-winner = GANADOR és { $logged }, però els moviments no fan cap línia
check-move-count = MOVIMIENTOS és { $logged }, però JUGADA en té { $actual }
check-incomplete = massa incompleta per comprovar-la: { $gap }
check-unreadable-line = no és una partida: { $reason }
check-gap-no-moves = JUGADA és buida
check-gap-cut-off = JUGADA es talla abans del final
check-gap-no-placements = hi falten les col·locacions
check-gap-no-starter = no consta qui va començar
check-why-unreadable = no té la forma jugador.origen.destinació
check-why-out-of-turn = no li toca a aquest jugador
check-why-no-such-cell = aquesta casella no existeix
check-why-occupied = la destinació està ocupada
check-why-no-stone = no hi ha cap fitxa a l'origen
check-why-not-yours = la fitxa és del rival
check-why-centre-locked = la fitxa central no es pot moure
check-why-must-place = encara s'estan col·locant les fitxes
check-why-must-move = ja hi ha totes les fitxes col·locades
check-summary = { $file }: dialecte { $dialect }; partides: { $games }; errors: { $faults }
