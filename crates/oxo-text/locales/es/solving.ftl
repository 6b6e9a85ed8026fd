### Estimaciones, demostraciones y el censo.

about-seconds = { $count ->
    [one] cerca de un segundo
   *[other] unos { $count } segundos
}
about-minutes = unos { $count } minutos
about-hours = unas { $count } horas
about-ages = más de un año
solve-estimate = Construir la tabla lleva { $time } y unos { $memory } de memoria.
solve-impossible = Estas reglas son demasiado grandes para cualquier ordenador: el tamaño de su tabla en bytes ronda un 1 con { $zeros } ceros.
solve-too-slow = La tabla llevaría { $time }, más de lo que permite --time.
solve-no-census = Estas reglas son demasiado grandes para un censo: su tabla no guarda todas las posiciones.
solve-census-too-big = Estas reglas se pueden resolver aquí, pero su censo no cabe en la memoria. Memoria estimada: { $memory }; disponible: { $available }.

proving = Demostrando
checking = Comprobando
proof-title = Demostrado sin tabla:
proof-guarantee = { $value ->
    [win] Gana { $player }: { $reason }
   *[draw] { $player } no puede perder: { $reason }
}
proof-over = la partida ha terminado.
proof-stealing = si { $other } tuviera una forma de ganar, { $player } podría usarla antes.
proof-mirror = { $player } puede responder a cada jugada con su simétrica, y así nunca hace línea primero.
proof-counting = contando casillas, { $player } siempre tiene una jugada que no hace línea.
proof-blockade = { $player } puede poner una ficha en cada línea, en un bloqueo.
proof-fortress = { $player } puede bloquear todas las líneas con { $stones } fichas más como mucho, en una fortaleza, y después mover una de sobra para siempre.
proof-defence = { $player } tiene respuesta a todo ataque, con ayuda de amenazas.
proof-attack = { $player } fuerza una línea contra toda defensa, mientras se colocan fichas.
proof-search = una búsqueda ha probado todas las respuestas de { $other }.
proof-first = { $first } es una jugada ganadora.
proof-first-soonest = { $first } es una jugada ganadora, y ninguna gana antes.
proof-verified = Verificado: un comprobador aparte acepta los { $steps } pasos de la demostración.
proof-half = El resto no se ha demostrado en ese tiempo. Quizá baste un --time mayor.
proof-out-of-time = No se ha demostrado nada en ese tiempo. Quizá baste un --time mayor.
proof-unsound = El comprobador rechaza la demostración. Es un fallo de oxo.

census-counts = Una partida puede llegar a { $reachable } posiciones. Quien mueve gana en { $wins }, pierde en { $losses } y empata en { $draws }.
census-longest = La victoria forzada más larga lleva { $plies }: { $player } gana desde { $position }
census-plies = Jugadas
census-wins = Victorias
census-losses = Derrotas
