### oxo check --script: its criteria, and its feedback on a student's script.

criterion-credits = L'opció -g
criterion-no-config = Falta oxo.cfg
criterion-bad-config = oxo.cfg incorrecte
criterion-menu = El menú
criterion-pause = La pausa
criterion-exit = S acaba
criterion-statistics = E: xifres generals
criterion-log-intact = El registre queda intacte
criterion-good-config = Tot oxo.cfg vàlid
criterion-settings = C desa els canvis
criterion-game = J juga una partida
criterion-log-format = El format de la línia
criterion-log-append = Afegir al registre
criterion-legal-moves = Moviments legals
criterion-first-line = Acabar en fer ratlla
criterion-result = El guanyador i el recompte
criterion-starter = Qui comença
criterion-centre = La fitxa central
criterion-return = Tornar al menú
criterion-special-games = E: partides especials
criterion-centre-figure = E: la casella central

## What to try

script-advice-starts = Executa'l al costat d'un oxo.cfg correcte; bash -n oxo.sh troba els errors de sintaxi.
script-advice-credits = Amb -g, escriu els membres del grup i acaba amb exit.
script-advice-no-config = Abans del menú, comprova que oxo.cfg existeix; si no, digues-ho i acaba amb exit.
script-advice-bad-config = Abans del menú, comprova que hi ha les tres claus, que COMIENZO és 1, 2 o 3 i que FICHACENTRAL és 1 o 2; si no, digues-ho i acaba amb exit.
script-advice-menu = Copia les cinc línies tal com són, amb els accents i les cometes, i sense afegir-hi espais. Els colors són lliures.
script-advice-pause = Després de C, J i E, escriu exactament «Pulse INTRO para continuar» en una línia pròpia, i després llegeix una línia.
script-advice-exit = S acaba el guió de seguida, sense pausa.
script-advice-statistics = E llegeix el fitxer que indica ESTADISTICAS, n'escriu les xifres i torna al menú.
script-advice-log-intact = Escriu al registre només quan acaba una partida, i amb >>.
script-advice-good-config = COMIENZO pot ser 1, 2 o 3, FICHACENTRAL 1 o 2, i ESTADISTICAS qualsevol camí. Si el registre no existeix, és que encara no hi ha partides.
script-advice-settings = Després d'un canvi, reescriu oxo.cfg amb les tres línies i torna al menú.
script-advice-game = J juga una partida sencera contra l'ordinador, demanant caselles d'1 a 9.
script-advice-log-format = Escriu una línia, PARTIDA|FECHA|COMIENZOP|CENTRAL|GANADOR|TIEMPO|MOVIMIENTOS|JUGADA, amb els moviments d'aquesta partida com a jugador.origen.destí entre dos punts.
script-advice-log-append = En acabar una partida, afegeix-ne la línia amb >> al fitxer que indica ESTADISTICAS.
script-advice-legal-moves = Cada jugador mou només una fitxa seva, i només a una casella buida. La casella de la fitxa mateixa no és buida.
script-advice-first-line = Després de cada moviment de qualsevol dels dos, també en col·locar, revisa les tres files, les tres columnes i les dues diagonals.
script-advice-result = GANADOR és 1 per a l'humà i 2 per a l'ordinador. MOVIMIENTOS compta els de tots dos, col·locacions incloses.
script-advice-starter = Amb COMIENZO=1 comença l'humà, amb 2 l'ordinador, i amb 3 se sorteja a cada partida. COMIENZOP diu qui ha començat.
script-advice-centre = Amb FICHACENTRAL=1 ningú no pot moure la fitxa de la casella 5. Amb 2 poden tots dos.
script-advice-return = Després d'una partida, fes la pausa i torna a mostrar el menú.
script-advice-special-games = Mostra totes les dades de la partida més curta i la més llarga en temps, i de les de menys i més moviments. Compara els nombres com a nombres: -lt, sort -n.
script-advice-centre-figure = Recorre els moviments d'aquella partida: la casella 5 està ocupada des d'un moviment cap a 5 fins a un des de 5.

## What was assumed, and notes

script-assumed-bash = és per a bash, tot i que la primera línia diu sh
script-assumed-line-ends = els finals de línia o la codificació són d'un altre sistema, i es converteixen
script-assumed-greeting = les pantalles anteriors al menú només són una salutació
script-note-empty-log = amb un registre buit, E dona un error: { $error }
script-note-unfinished = una partida no s'ha pogut jugar fins al final, i no es jutja
script-assumed-tmp = els fitxers que desa a /tmp van a una carpeta pròpia

## Failures, and why a criterion was not checked

script-needs-unix = --script necessita un intèrpret i un terminal d'Unix. A Windows, fes-lo servir dins de WSL.
script-no-start = amb un oxo.cfg correcte, acaba sense esperar cap opció
script-runaway = no para de calcular o d'escriure, i s'ha hagut d'aturar
script-no-end = aquí ha d'acabar, però espera el teclat
script-credits-menu = amb -g mostra el menú
script-credits-silent = amb -g no escriu res
script-config-menu = continua fins al menú
script-config-silent = acaba sense dir què passa
script-differs = línia { $line }, caràcter { $column }: s'esperava { $expected ->
    [end] el final de la línia
   *[other] { $expected }
}, i hi ha { $got ->
    [end] el final de la línia
   *[other] { $got }
}
script-no-pause = torna al menú sense esperar cap INTRO
script-errors = E dona errors amb un registre correcte
script-statistics-end = E acaba el guió
script-log-changed = el registre ha canviat o s'ha esborrat, tot i que no s'ha jugat cap partida
script-dialogue = no s'ha pogut seguir el diàleg de { $option }
script-help-dialogue = Prova l'opció { $option } a mà.
script-command = executa { $command }, que no està instal·lat aquí
script-help-command = Instal·la aquesta ordre, si no és una errada, i torna a comprovar-ho.
script-none = no s'ha trobat cap guió
script-stalled = s'ha esgotat el límit de temps
script-help-stalled = Augmenta --timeout, o busca una ordre que esperi alguna cosa.
script-no-menu = no s'ha arribat a cap menú
script-config-refused = acaba, tot i que aquest oxo.cfg és vàlid
script-config-needs-log = acaba si el registre encara no existeix
script-no-settings = C torna al menú sense demanar cap valor
script-settings-end = C acaba el guió
script-settings-format = després de C, oxo.cfg no són les tres línies CLAU=valor
script-settings-lost = s'ha canviat { $key } a { $value }, però oxo.cfg no ho recull
script-settings-reset = l'execució següent desfà els canvis d'oxo.cfg
script-settings-refused = l'execució següent rebutja l'oxo.cfg que ha desat C
script-no-game = J torna al menú sense demanar cap moviment
script-game-ends = el guió acaba al mig de la partida
script-no-return = el guió acaba després d'una partida
script-not-logged = una partida acabada no afegeix cap línia al registre
script-log-overwritten = la partida substitueix el que hi havia al registre
script-log-elsewhere = la partida va a { $file }, i no al fitxer que indica ESTADISTICAS
script-line-unended = la línia no acaba en un salt de línia, i la partida següent s'hi enganxaria
script-line-split = una partida afegeix diverses línies
script-line-date = FECHA no és la data d'avui com a dia-mes-any
script-line-runs-on = JUGADA comença amb els moviments de la partida anterior
script-starter-field = COMIENZOP ha de ser 1 o 2, i concordar amb COMIENZO
script-starter-ignored = amb COMIENZO=2 continua col·locant primer l'humà
script-starter-no-lot = amb COMIENZO=3 ha començat el mateix jugador les { $games } partides
script-centre-field = CENTRAL no és el valor de FICHACENTRAL
script-centre-never-moves = amb FICHACENTRAL=2 no s'ha pogut moure la fitxa de la casella 5 en { $turns } torns
script-unseen = les { $games } partides jugades no ho han posat a prova
script-figures-missing = amb un registre de { $games } partides, E no mostra { $figures }
script-figure-and = { $list }, ni { $next }
script-figure-count = el nombre de partides ({ $value })
script-figure-mean-moves = la mitjana de moviments ({ $value })
script-figure-mean-time = el temps mitjà ({ $value } s)
script-figure-total-time = el temps total ({ $value } s)
script-special-missing = E no mostra { $game } com a tal, amb les seves dades
script-special-fastest = la partida més curta en temps
script-special-slowest = la partida més llarga en temps
script-special-fewest-moves = la partida de menys moviments
script-special-most-moves = la partida de més moviments
script-centre-missing = E no mostra que a la partida de menys moviments el centre va estar ocupat després de { $turns } moviments de { $of }, ni cap altre recompte raonable
