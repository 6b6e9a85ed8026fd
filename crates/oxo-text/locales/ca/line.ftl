### Line mode: games, reviews, puzzles and matches.

line-heading = { $rules }: { $x } contra { $o }.
line-welcome = Escriu una casella, com ara b2, o ajuda per veure les ordres.
line-resumed = Jugades fins ara: { $count }. L'última ha estat { $mv }.
line-nothing-to-resume = No hi ha cap partida inacabada per reprendre.

## Turns

line-ask-place = { $player } col·loca una fitxa ({ $count } a la mà).
line-ask-stone = { $player } mou una fitxa a { $to }. Quina: { $cells }?
line-ask-listed-move = { $player } mou una fitxa: { $moves }.
line-ask-move = { $player } mou una fitxa, per exemple { $example }.
line-ask-destination = On va { $from }: { $cells }? Repeteix { $from } per deixar-la.
line-ask-next = Escriu revenja, repassa, desfés o surt.
line-ask-offer = { $offer } Escriu accepta o rebutja, o continua jugant.
line-placed = { $player } juga { $mv }.
line-moved = { $player } mou { $mv }.
line-stones = { $player } té { $cells }.
line-no-stones = { $player } no té cap fitxa al tauler.
line-and-more = { $items } i { $count } més
line-undone = Desfet: { $moves }.
line-redone = Refet: { $moves }.
line-resignation-undone = Es retira l'abandonament.
line-agreement-undone = S'anul·len les taules.
line-nothing-to-undo = No hi ha res a desfer.
line-nothing-to-redo = No hi ha res a refer.
line-not-over = Aquesta partida encara no s'ha acabat.
line-score = Marcador: X { $x }, O { $o }, taules { $draws }.

## Leaving and saving

line-end-of-input = S'ha acabat l'entrada.
line-stopped = Partida aturada: els ordinadors han fet { $plies } jugades sense resultat.
line-saved-unfinished = La partida està desada. Per continuar: oxo resume { $id }
line-saved-finished = La partida està desada. Per repassar-la: oxo review { $id }
line-not-saved = Aquesta partida no s'està desant: { $why }
line-saved-again = La partida es torna a desar, amb totes les jugades.
line-unsaved-moves = La partida no està desada. Les jugades: { $moves }

## Commands. The English words work in every language.

line-word-undo = desfés
line-word-redo = refés
line-word-hint = pista
line-word-analyze = analitza
line-word-board = tauler
line-word-resign = abandona
line-word-draw = taules
line-word-accept = accepta
line-word-decline = rebutja
line-word-review = repassa
line-word-rematch = revenja
line-word-skip = salta
line-word-help = ajuda
line-word-quit = surt
line-help-cells = Una casella és la lletra de la columna i el número de la fila: a1 és a dalt a l'esquerra.
line-help-digits = Les xifres de l'1 al 9 també anomenen les caselles, en ordre de lectura.
line-help-moves = Per moure una fitxa, escriu les dues caselles, com ara a1-b2, o primer l'una i després l'altra.
line-help-undo = retira la teva última jugada
line-help-redo = repeteix el que s'ha retirat
line-help-hint = suggereix una bona jugada
line-help-analyze = diu què val cada jugada
line-help-board = dibuixa el tauler i enumera les fitxes
line-help-resign = dona la partida per perduda
line-help-draw = ofereix taules; entre dues persones, les acorda
line-help-accept = accepta l'oferta de taules
line-help-decline = la rebutja
line-help-review = repassa les jugades i n'assenyala els errors
line-help-rematch = després d'una partida, en comença una altra amb els bàndols canviats
line-help-skip = mostra la resposta i passa al problema següent
line-help-help = mostra aquesta ajuda
line-help-quit = surt del programa

## Coaching

line-value = Amb joc perfecte, per a { $player }: { $verdict }.
line-value-unproven = La cerca no ha demostrat cap resultat. Prefereix { $moves }.
line-unfinished = La partida està inacabada.
line-review-exact = Jugades que van canviar el resultat: { $count }.
line-review-searched = Jugades assenyalades: { $count }. Aquest repàs s'ha fet per cerca i pot haver-ne omès alguna.

## Puzzles

line-puzzles-welcome = Problemes: { $rules }. Escriu la teva jugada, o pista, salta, ajuda o surt.
line-puzzle = Problema { $number }. { $task }
line-right = Correcte.
line-solved = Resolt.
line-wrong = { $mv } no és la jugada. { $why } Torna-ho a provar.
line-answer = La jugada és { $mv }.
line-streak = Ratxa: { $count }. Rècord: { $best }.

## Matches

match-games = { $rules }: { $count ->
    [one] 1 partida
   *[other] { $count } partides
}, alternant els colors.
match-wins = Victòries de { $level } (ha començat amb { $first }): { $count }; amb X, { $x }, i amb O, { $o }
match-colours = Victòries per color: X { $x }, O { $o }
match-draws = Taules: { $count }
match-stopped = D'aquestes, aturades a les { $plies } jugades: { $count }
