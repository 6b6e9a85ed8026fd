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
proof-attack = Demostrat sense taula, cercant totes les defenses: { $first } força una línia, i res no guanya abans.
proof-blockade = Demostrat sense taula, per bloqueig: qualsevol dels dos pot bloquejar totes les línies.
proof-fortress = Demostrat sense taula, per fortalesa: qualsevol dels dos pot bloquejar totes les línies amb { $stones } fitxes o menys, i després moure'n sense fi una que li sobri.
proof-verified = Verificat: un comprovador a part accepta els { $steps } passos de la demostració.
proof-hopeless = Cap dels mètodes de demostració d'oxo no pot resoldre aquestes regles.
proof-not-found = No s'ha demostrat res: s'han provat tots els arguments aplicables.
proof-out-of-time = No s'ha demostrat res en aquest temps. Potser n'hi ha prou amb un --time més llarg.
proof-out-of-memory = No s'ha demostrat res amb la memòria disponible.
proof-unsound = El comprovador rebutja la demostració. És una errada d'oxo.

census-counts = Una partida pot arribar a { $reachable } posicions. Qui mou en guanya { $wins }, en perd { $losses } i n'empata { $draws }.
census-longest = La victòria forçada més llarga dura { $plies }: { $player } guanya des de { $position }
census-plies = Jugades
census-wins = Victòries
census-losses = Derrotes
