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
proof-attack = Demostrado sin tabla, buscando todas las defensas: { $first } fuerza una línea, y nada gana antes.
proof-blockade = Demostrado sin tabla, por bloqueo: cualquiera de los dos puede bloquear todas las líneas.
proof-fortress = Demostrado sin tabla, por fortaleza: cualquiera de los dos puede bloquear todas las líneas con { $stones } fichas o menos, y después mover sin fin una que le sobre.
proof-verified = Verificado: un comprobador aparte acepta los { $steps } pasos de la demostración.
proof-hopeless = Ninguno de los métodos de demostración de oxo puede resolver estas reglas.
proof-not-found = No se ha demostrado nada: se han probado todos los argumentos aplicables.
proof-out-of-time = No se ha demostrado nada en ese tiempo. Quizá baste un --time mayor.
proof-out-of-memory = No se ha demostrado nada con la memoria disponible.
proof-unsound = El comprobador rechaza la demostración. Es un fallo de oxo.

census-counts = Una partida puede llegar a { $reachable } posiciones. Quien mueve gana en { $wins }, pierde en { $losses } y empata en { $draws }.
census-longest = La victoria forzada más larga lleva { $plies }: { $player } gana desde { $position }
census-plies = Jugadas
census-wins = Victorias
census-losses = Derrotas
