### oxo-check-board: its criteria, and its feedback on a student's board.

criterion-placing = Col·locar
criterion-turns = Torns
criterion-occupied = Rebutjar una casella ocupada
criterion-off-board = Rebutjar fora del tauler
criterion-selecting = Seleccionar
criterion-moving = Moure
criterion-row-placing = Fila (mateixa j), col·locant
criterion-column-placing = Columna (mateixa i), col·locant
criterion-diagonal-placing = Diagonal \, col·locant
criterion-antidiagonal-placing = Diagonal /, col·locant
criterion-row-moving = Fila (mateixa j), movent
criterion-column-moving = Columna (mateixa i), movent
criterion-diagonal-moving = Diagonal \, movent
criterion-antidiagonal-moving = Diagonal /, movent
criterion-other-ends = Altres finals
criterion-false-end = Sense finals falsos
criterion-drawing = Dibuixar
criterion-larger = Taulers més grans
criterion-misere = Misère
criterion-strict = Sense cap tolerància
criterion-winner = Anunciar el guanyador
criterion-text-driver = El programa de text
criterion-pygame-driver = El programa de Pygame

## What to try

board-advice-starts = Acaba set_board_up amb: return stones, select_st, move_st, draw_txt
board-advice-error = Executa aquestes línies en Python i mira la línia que indica l'error.
board-advice-loop = Busca un bucle while amb una condició que no canviï mai.
board-advice-placing = Cada col·locació afegeix Stone(i, j, PLAYER_COLOR[jugador]) a stones(). El primer valor retornat és True mentre quedin pedres per col·locar.
board-advice-turns = Comença el jugador 0. Canvia de jugador després de cada moviment vàlid, abans del return.
board-advice-occupied = Si la casella té qualsevol pedra, no canviïs res i retorna (True, el mateix jugador, False).
board-advice-off-board = Comprova que 0 <= i < BSIZ i 0 <= j < BSIZ abans de fer-los servir. En Python, l'índex -1 és l'últim element.
board-advice-selecting = Retorna True amb una pedra del jugador a qui toca. Si no, no canviïs res i retorna False.
board-advice-moving = Un moviment buida la casella anterior, omple la nova i no deixa res seleccionat. Si guardes una matriu i una llista, actualitza-les totes dues.
board-advice-line = Després de cada moviment, a les dues fases, revisa cada fila, cada columna i les dues diagonals del jugador que acaba de moure.
board-advice-other-ends = Aquestes regles tenen una altra manera d'acabar: comprova-la després de cada moviment.
board-advice-false-end = Només acaba la partida una línia recta de pedres d'un mateix jugador. Les caselles buides no fan línia, i una pedra moguda ja no és a la casella anterior.
board-advice-drawing = draw_txt(end) ha d'escriure amb print cada casella tal com és ara, amb un símbol diferent per a cada jugador.
board-advice-larger = Canvia la mida per repetir-ho, i busca nombres com 2 o 3 que haurien de dependre de la mida.
board-advice-misere = En misère la línia també acaba la partida, i guanya l'altre jugador. Fixa't si el torn ja ha canviat.
board-advice-driver = Executa'l i juga una partida sencera.
board-advice-winner = Guanya qui fa la línia. Fixa't si el torn ja ha canviat.
board-advice-strict = Respon igual que l'abs_board d'oxo.

## Why a criterion was not checked

board-unchecked-rules = no es dona amb aquestes regles
board-unchecked-keyboard = el tauler llegeix del teclat en aquest punt
board-unchecked-unreached = cap partida no ha arribat tan lluny
board-unchecked-fixed-size = la mida la fixa una opció, o ja és gran
board-unchecked-no-size = el tauler no pren la mida de cap constant ni paràmetre
board-unchecked-no-misere = no s'ha trobat com activar-lo
board-unchecked-silent = el tauler no diu qui guanya
board-unchecked-unreadable = no s'ha pogut llegir el guanyador en el que escriu el tauler
board-unchecked-no-driver = no se n'ha lliurat cap
board-unchecked-no-pygame = pygame no està instal·lat al costat d'oxo: pip install pygame-ce
board-unchecked-dialogue = no s'ha pogut jugar cap partida amb { $file }
board-unchecked-no-constants = necessita el constants.py que no s'ha lliurat; indica'n un amb --constants FILE
board-unchecked-flags = les opcions de regles demanen un joc diferent del que juguen els programes

## Why a board was not assessed, and what would help

board-obstacle-no-board = cap fitxer de Python no defineix set_board_up
board-obstacle-no-function = el fitxer no defineix la funció set_board_up
board-help-no-function = Indica el fitxer que la defineix, o la carpeta sencera de l'estudiant.
board-obstacle-module = importa { $module }, que no hi és
board-help-module = Instal·la { $module } al costat d'oxo si és una biblioteca; si no, demana el fitxer que falta.
board-obstacle-data = obre un fitxer que no hi és: { $error }
board-help-data = Posa aquest fitxer al costat del tauler.
board-obstacle-constants = necessita una constant que no hi és: { $error }
board-help-constants = Posa el constants.py de l'estudiant al costat del tauler, o dona'n un que la tingui amb --constants FILE.
board-obstacle-questions = no ha acceptat cap de les respostes provades per a «{ $question }»
board-help-questions = Dona valors fixos amb --constants FILE, o passa les preguntes al programa principal.
board-obstacle-window = espera en una finestra abans de començar la partida
board-help-window = Passa la finestra al programa principal, o dona valors fixos amb --constants FILE.
board-obstacle-guess = cap valor provat per a { $what } no ha donat una partida que es pugui seguir
board-help-guess = Dona'ls valors per defecte que facin el joc normal, o prova a mà el programa principal de l'estudiant.
board-obstacle-parameters = { $function } necessita més arguments dels que donen els programes principals del curs
board-help-parameters = Dona valors per defecte als paràmetres afegits, o prova a mà el programa principal de l'estudiant.
board-obstacle-other-drivers = els programes principals de l'estudiant prenen de { $function } menys valors que els del curs
board-help-other-drivers = Prova a mà el programa principal de l'estudiant.
board-obstacle-rules = les regles no fan cap joc: { $error }
board-help-rules = Dona'n unes altres amb --size i --stones, o amb --constants FILE.
board-obstacle-size = el tauler no pren la mida de cap constant ni paràmetre
board-help-size = Comprova'l amb la seva mida, o fes que utilitzi BSIZ.
board-obstacle-time = s'ha esgotat el límit de { $seconds } s
board-help-time = Augmenta --timeout, o busca un bucle que esperi alguna cosa.
board-obstacle-died = el procés que executava el tauler ha acabat amb l'estat { $status }
board-help-died = Prova a mà el programa principal de l'estudiant.

## What was assumed, and notes

board-assumed-call = set_board_up rep ({ $names }), i es crida com a { $call }
board-assumed-functions = set_board_up retorna { $names }
board-assumed-object = set_board_up retorna un objecte amb les quatre funcions
board-assumed-bare-drawing = draw_txt no rep cap argument, com als programes principals de l'estudiant
board-assumed-longer-answer = els tres primers valors de move_st són els del curs; els programes principals de l'estudiant en prenen més
board-assumed-colors = els colors { $first } i { $second } són els del primer jugador i del segon
board-assumed-stones = cada jugador té { $count } pedres, com decideix el tauler
board-assumed-line = una línia són { $count } pedres, com decideix el tauler
board-assumed-answer = la resposta a «{ $question }» és «{ $answer }»
board-assumed-window = la seva finestra es tanca tan bon punt s'obre
board-assumed-exit = acabar el programa, o esperar en una finestra, és la seva manera d'acabar la partida
board-assumed-program = el programa que segueix set_board_up al fitxer no és part del tauler
board-assumed-player-wins = el jugador que retorna move_st al final indica qui ha guanyat
board-note-truth = un resultat no és True ni False; els programes principals només miren si compta com a cert
board-note-put-back = moure una pedra a la seva pròpia casella la desselecciona
board-assumed-constants = no hi ha constants.py, així que es fan servir els valors de l'assignatura
board-assumed-size = la mida es dedueix de les { $stones } pedres: { $size }x{ $size }
board-note-held = stones() amaga o canvia de color la pedra seleccionada
board-note-extra = stones() inclou alguna cosa més que les pedres del tauler
board-note-reselect = seleccionar una segona pedra no funciona
board-note-far = no es rebutja una casella molt allunyada del tauler

## Failures

board-start-load = Python no pot carregar el fitxer
board-start-raised = set_board_up s'ha aturat amb un error
board-start-four = set_board_up ha de retornar les quatre funcions
board-start-order = set_board_up retorna les quatre funcions en un ordre diferent del que esperen els programes principals
board-fault-error = { $call } s'ha aturat amb un error
board-fault-stones-error = stones s'ha aturat amb un error
board-fault-draw-error = draw_txt s'ha aturat amb un error
board-fault-loop = { $call } no para de calcular o d'escriure, i s'ha hagut d'aturar
board-fault-shape = move_st ha de retornar tres valors: (seleccionada, jugador, final)
board-fault-refused = move_st ha rebutjat una casella lliure
board-fault-accepted = move_st ha acceptat un moviment que ha de rebutjar
board-fault-turn-lost = move_st ha passat el torn amb un moviment que ha de rebutjar
board-fault-refusal-ends = move_st ha acabat la partida amb un moviment que ha de rebutjar
board-fault-dropped = la pedra ha de continuar seleccionada després d'un moviment rebutjat
board-fault-aftermath = una crida rebutjada ha canviat la partida, i després { $call } falla
board-fault-own-stone = select_st ha rebutjat una pedra del mateix jugador
board-fault-bad-selection = select_st ha acceptat una casella on el jugador no té cap pedra per moure
board-fault-turn = move_st ha de retornar el jugador a qui toca després, 0 o 1
board-fault-unselected = queden pedres per col·locar, però move_st diu que no n'hi ha cap de seleccionada
board-fault-extra-stone = ja hi ha totes les pedres col·locades, però move_st diu que n'hi ha una de seleccionada
board-fault-still-selected = la pedra ja s'ha mogut, però move_st diu que continua seleccionada
board-fault-stones = stones() no dona el que hi ha al tauler a { $cell }
board-fault-stones-shape = stones() ha de donar una sola seqüència de Stone(x, y, color)
board-fault-missed = l'últim moviment fa línia, però la partida continua
board-fault-missed-end = l'últim moviment acaba la partida, però aquesta continua
board-fault-false-end = move_st ha acabat la partida, però ningú no té línia
board-fault-exit = move_st ha acabat el programa, però ningú no té línia
board-fault-blank = draw_txt no ha escrit res
board-fault-same = draw_txt escriu el mateix per a dos taulers diferents
board-fault-misere-winner = en misère perd qui fa línia, però se'l dona com a guanyador
board-fault-misere-ignored = es dona el mateix guanyador amb misère i sense
board-fault-winner = el guanyador que s'anuncia no és qui ha fet la línia
board-on-larger = en { $size }x{ $size }, amb línies de { $line }, { $problem }
board-with = amb { $name } = { $value }, { $problem }
board-raised-at = { $error } ({ $file }, línia { $line })
board-no-return = cap resposta: s'ha hagut d'aturar la crida
board-unlike = un dibuix diferent del d'aquest tauler:{ "\u000A" }{ $board }
board-winner = { $player ->
    [0] guanya el primer jugador
   *[other] guanya el segon jugador
}
board-fault-layout = draw_txt no mostra les pedres allà on són
board-fault-same-winner = s'anuncia el mateix guanyador faci qui faci la línia
board-driver-start = { $file } s'atura abans del primer moviment
board-driver-error = { $file } s'atura amb un error en una partida legal
board-driver-early = { $file } acaba abans que la partida
board-driver-goes-on = { $file } continua jugant després que s'hagi fet una línia
board-strict = --strict no accepta això: { $problem }
