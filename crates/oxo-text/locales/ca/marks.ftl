### The marking framework that the two checkers share.

## Finding the submissions, and why one was not assessed

mark-obstacle-unreadable = no es pot llegir el fitxer: { $error }
mark-help-unreadable = Revisa'n el nom i els permisos.
mark-obstacle-large = no és un fitxer normal d'1 MiB com a màxim
mark-obstacle-zip = no es pot obrir el zip: { $error }
mark-help-zip = Descomprimeix-lo a mà, o torna'l a demanar sense contrasenya.
mark-obstacle-zip-limit = el zip supera el límit de 20.000 fitxers, 256 MiB o 3 zips imbricats
mark-obstacle-criterion = no s'ha comprovat «{ $name }»: { $why }
mark-behind = no es pot jutjar fins que es corregeixi «{ $other }»
mark-unreached = la comprovació no hi ha arribat
mark-help-criterion = Prova-ho a mà.
mark-help-nothing = Lliura { $name }, d'1 MiB com a màxim.
mark-help-large = Indica el fitxer de codi mateix.
mark-obstacle-format = { $name } no és codi font ni un zip
mark-help-format = Descomprimeix-lo, o desa el codi en un fitxer de text, i torna a comprovar-ho.
mark-help-zip-limit = Extreu-ne només els fitxers de codi.
mark-assumed-file = el fitxer que es corregeix és { $name }
mark-assumed-among = el fitxer que es corregeix és { $name }, i no { $others }

## Confinement

mark-unconfinable = No s'ha executat res, perquè en aquesta màquina no es poden aïllar els lliuraments: { $why }. Fes servir Linux 5.13 o posterior amb Landlock; a Windows, WSL 2. Amb --unconfined s'executen amb els teus permisos, així que fes-lo servir només en un compte o una màquina virtual sense res a perdre.
mark-class-readable = No s'ha executat res, perquè { $file } és entre els programes que qualsevol lliurament pot llegir. Mou la classe a una carpeta teva.
mark-canary-dead = un programa de prova no s'ha arribat a executar
mark-canary-written = un programa de prova ha modificat un fitxer fora de la seva carpeta
mark-canary-read = un programa de prova ha llegit un fitxer fora de la seva carpeta
mark-canary-connected = un programa de prova ha obert una connexió
mark-blocked-read = bloquejat: ha intentat llegir { $path }
mark-blocked-write = bloquejat: ha intentat escriure, modificar o esborrar { $path }
mark-blocked-network = bloquejat: ha intentat obrir una connexió de xarxa
mark-blocked-signal = bloquejat: ha intentat enviar un senyal a un procés aliè
mark-blocked-refusal = bloquejat: { $line }
mark-blocked-processes = s'ha aturat en arribar al límit de 64 processos
mark-blocked-memory = s'ha aturat en arribar al límit de 2 GiB de memòria
mark-blocked-disk = s'ha aturat en arribar al límit de 16 MiB per fitxer, 64 MiB en total o 5.000 fitxers

## The rubric

rubric-unusable = No es pot fer servir la rúbrica { $file }: { $detail }.
rubric-large = ocupa més de 64 KiB
rubric-syntax = línia { $line }, «{ $text }»: { $detail }
rubric-unknown = «{ $name }» no és cap criteri. Són aquests: { $known }
rubric-weight = el pes de { $name } ha d'estar entre 0 i 1000000
rubric-weightless = tots els pesos són 0
rubric-about-optional = Si fallen, aquests criteris resten els seus punts, però no fan fallar el lliurament.
rubric-about-wording = Perquè el text exacte només resti punts, escriu: optional = ["menu", "pause"]
rubric-about-weights = Només importen les proporcions: la nota és sobre 10. El criteri que s'omet conserva aquest pes.

## The reports

mark-passed = correcte
mark-failed = falla
mark-not-checked = sense comprovar
mark-verdict-pass = CORRECTE
mark-verdict-fail = FALLA
mark-verdict-not-assessed = NO AVALUAT
mark-class = Resultats de la classe
mark-student = Estudiant
mark-result = Resultat
mark-file = Fitxer
mark-rules = Regles
mark-criteria = Criteris
mark-passed-count = Correctes
mark-failed-count = Fallats
mark-unchecked-count = Sense comprovar
mark-problems = Problemes
mark-obstacle = No avaluat
mark-assumed = S'ha suposat
mark-note = Observació
mark-calls = Per veure-ho
mark-board = Tauler abans de l'última crida (X és el jugador 0)
mark-expected = S'esperava
mark-got = S'ha obtingut
mark-printed = Ha escrit
mark-progress = Comprovats { $done } de { $total }...
mark-more = Per veure els comentaris de cada estudiant, afegeix --details, --notes o --report DIR.
mark-total = Correctes: { $passed }; amb errors: { $failed }; no avaluats: { $unassessed }
mark-unwritable = No es pot escriure { $file }: { $detail }.
criterion-starts = Arrenca
mark-participant = Id de participant
mark-mark = Nota
mark-pending = A mà
mark-notes = Observacions
mark-out-of = Nota: { $mark } sobre 10
mark-out-of-pending = Nota: { $mark } sobre 10, i fins a { $pending } més per posar a mà

## Remarks on a log

check-remark-empty = el registre no té cap partida
check-remark-cells = hi ha caselles numerades de 0 a 8, i les de l'enunciat van d'1 a 9
check-remark-no-placements = hi falten les col·locacions, així que una partida val si encaixa amb alguna manera de col·locar les fitxes
check-remark = { $file }: observació: { $remark }
log-missing = El registre { $file } no existeix, així que no té cap partida.
check-remark-starter = quan comença l'ordinador hi figura com a jugador 1, i a l'exemple de l'enunciat és el 2
