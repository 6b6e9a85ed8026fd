### Estimacions, demostracions i el cens.

about-seconds = { $count ->
    [one] prop d'un segon
   *[other] uns { $count } segons
}
about-minutes = uns { $count } minuts
about-hours = unes { $count } hores
about-ages = més d'un any
solve-estimate = Construir la taula demana { $time } i uns { $memory } de memòria.
solve-impossible = Aquestes regles són massa grans per a qualsevol ordinador: la mida de la taula en bytes ronda un 1 amb { $zeros } zeros.
solve-too-slow = La taula demanaria { $time }, més del que permet --time.
solve-no-census = Aquestes regles són massa grans per a un cens: la seva taula no guarda totes les posicions.
solve-census-too-big = Aquestes regles es poden resoldre aquí, però el seu cens no cap a la memòria. Memòria estimada: { $memory }; disponible: { $available }.

proving = Demostrant
checking = Comprovant
proof-title = Demostrat sense taula:
proof-guarantee = { $value ->
    [win] Guanya { $player }: { $reason }
   *[draw] { $player } no pot perdre: { $reason }
}
proof-over = la partida s'ha acabat.
proof-stealing = si { $other } tingués una manera de guanyar, { $player } la podria fer servir abans.
proof-mirror = { $player } pot respondre a cada jugada amb la simètrica, i així mai no fa línia primer.
proof-counting = comptant caselles, { $player } sempre té una jugada que no fa línia.
proof-blockade = { $player } pot posar una fitxa a cada línia, en un bloqueig.
proof-fortress = { $player } pot bloquejar totes les línies amb { $stones } fitxes més com a molt, en una fortalesa, i després moure'n una de sobrera per sempre.
proof-defence = { $player } té resposta a tot atac, amb l'ajuda d'amenaces.
proof-attack = { $player } força una línia contra tota defensa, mentre es col·loquen fitxes.
proof-search = una cerca ha provat totes les respostes de { $other }.
proof-first = { $first } és una jugada guanyadora.
proof-first-soonest = { $first } és una jugada guanyadora, i cap no guanya abans.
proof-verified = Verificat: un comprovador a part accepta els { $steps } passos de la demostració.
proof-half = La resta no s'ha demostrat en aquest temps. Potser n'hi ha prou amb un --time més llarg.
proof-out-of-time = No s'ha demostrat res en aquest temps. Potser n'hi ha prou amb un --time més llarg.
proof-unsound = El comprovador rebutja la demostració. És una errada d'oxo.

census-counts = Una partida pot arribar a { $reachable } posicions. Qui mou en guanya { $wins }, en perd { $losses } i n'empata { $draws }.
census-longest = La victòria forçada més llarga dura { $plies }: { $player } guanya des de { $position }
census-plies = Jugades
census-wins = Victòries
census-losses = Derrotes
