### L'entrenador: valors, pistes, revisions i problemes. Un nombre de moviments compta els d'un sol jugador.

own-moves = { $count ->
    [one] 1 moviment
   *[other] { $count } moviments
}
value-win = victòria
value-loss = derrota
value-draw = taules
value-unknown = sense demostrar
value-in = { $value } en { $moves }
best-line = Millor variant: { $moves }
standing-win = Amb el millor joc guanya { $player }.
standing-win-in = Amb el millor joc { $player } guanya en { $moves }.
standing-loss = Contra el millor joc { $player } perd.
standing-loss-in = Contra el millor joc { $player } perd en { $moves }.
standing-draw = Amb el millor joc són taules.
standing-unknown = No està demostrat qui guanya.

## Les idees, tal com es veuen al tauler

idea-double-threat = { $winner } té una doble amenaça, a { $cells }, que { $loser } no pot aturar
idea-out-of-reach = { $winner } amenaça línia a { $cells }, i { $loser } no hi pot arribar
idea-overload = { $winner } amenaça línia, i { $loser } només la pot bloquejar obrint-ne una altra ({ $cells })
idea-zugzwang = { $loser } ha de moure una fitxa que tapa una línia ({ $cells })
idea-only-lines = totes les jugades que li queden a { $loser } fan línia ({ $cells })
idea-blocked-in = { $loser } es queda sense cap moviment
idea-repetition = la posició s'ha donat tres vegades, i són taules
idea-block = { $winner } ha bloquejat a { $cells }, i la partida és taules

## Les idees pel seu nom, després de «porta a» i «topa amb»

motif-line = una línia
motif-missed-block = una línia que queda oberta
motif-unguarded = la línia que tapa aquesta fitxa
motif-made-line = una línia pròpia
motif-double-threat = una doble amenaça
motif-out-of-reach = una amenaça on no arriba cap fitxa
motif-overload = una amenaça que, en bloquejar-la, obre una altra línia
motif-zugzwang = una posició on tota jugada obre una línia
motif-only-lines = una posició on tota jugada fa línia
motif-blocked-in = una posició sense moviments
motif-repetition = una repetició
motif-block = un bloqueig

## Pistes

hint-wins-now = { $mv } guanya ara.
hint-double-threat = { $mv } crea una doble amenaça, a { $cells }.
hint-blocks = { $mv } bloqueja la línia del rival.
hint-traps-now = Després de jugar { $mv }, { $idea }.
hint-leads-to = { $mv } porta a { $motif }.
hint-forces-win = { $mv } força la victòria.
hint-only-move = { $mv } és l'única jugada que aguanta: totes les altres perden.
hint-holds = { $mv } manté les taules.
hint-repeats = { $mv } fa taules ara, per repetició.
hint-resists = { $mv } és el que més resisteix.
hint-promising = { $mv } sembla el millor.
hint-threatens = Amenaça línia a { $cells }.
hint-sets-trap = { $losing ->
    [one] Para un parany: 1 de les { $replies } respostes perd.
   *[other] Para un parany: { $losing } de les { $replies } respostes perden.
}
hint-pitfall = Evita { $mv }, que topa amb { $motif }.
hint-danger = El rival va cap a { $motif }.

## Refutacions

refute-missed-line = { $mv } guanyava a l'acte, amb la línia { $cells }.
refute-missed-idea = Hi havia victòria: després de jugar { $line }, { $idea }.
refute-missed = Hi havia victòria, començant per { $mv }.
refute-missed-block = { $mv } deixa oberta la línia { $cells }, i { $opponent } la completa amb { $reply }.
refute-unguarded = La fitxa que era a { $from } tapava la línia { $cells }, que { $opponent } completa ara amb { $reply }.
refute-made-line = { $mv } fa la línia { $cells }, i perd.
refute-idea = Després de jugar { $line }, { $idea }.
refute-loses = Després de jugar { $mv }, { $opponent } força la victòria, començant per { $reply }.
refute-holds = Després de jugar { $mv }, { $opponent } salva les taules amb { $reply }.
refute-slower = { $mv } també guanya, però més a poc a poc: { $opponent } resisteix més amb { $reply }.
refute-value = { $mv }: { $verdict }.
refute-estimate = La cerca espera { $line }.
refute-board = Després de jugar { $moves }:
refute-line = La variant: { $moves }

## Revisions

review-mistake = Error: de { $before } a { $after }.
review-doubtful = Dubtosa (abans: { $before }; després: { $after }).
review-estimate = Dubtosa segons la puntuació de la cerca, que cau molt; no hi ha res demostrat.
review-slower = Continua sent { $after }.
review-better = Millor: { $better }.
remark-lost-from-start = Contra el millor joc, { $player } perdia des del principi.
remark-resigned-loss = { $player } va abandonar en una posició perduda.
remark-resigned-draw = { $player } va abandonar, però la posició era de taules.
remark-resigned-win = { $player } va abandonar, però tenia { $verdict }.
remark-resigned-unknown = { $player } va abandonar sense que estigui demostrat que perdia.
remark-agreed = { $player } va acordar taules, però tenia { $verdict }.

## Problemes

puzzle-win = Juga { $player } i guanya en { $moves ->
    [one] 1 moviment
   *[other] { $moves } moviments
}.
puzzle-hold = Juga { $player }: troba l'única jugada que aguanta.
puzzle-no-table = Els problemes surten d'una taula resolta, i aquestes regles no en tenen.
puzzle-none-found = No s'ha trobat cap posició de solució única amb aquestes regles.
puzzle-no-length = No s'ha trobat cap problema de victòria en { $asked } amb aquestes regles. La llargada més propera és { $nearest }.
puzzle-daily = El problema del dia { $date }. { $task }
puzzle-solution = La solució: { $moves }

## Regles que el tauler no mostra

surprise-rim = Tres de seguides a la vora també són línia.
surprise-diameters = Una línia ha de passar pel centre.
surprise-corners = També compten les cantonades de qualsevol quadrat recte.
surprise-oldest = Només es mou la teva fitxa més antiga.

## Diagrames, i partides donades a la línia d'ordres

diagram-start = El principi
diagram-to-move = Juga { $player }
diagram-wins = Guanya { $player }
diagram-draw = Taules
diagram-saved-rules = Una partida desada té les seves regles, així que --saved no admet opcions de regles.
given-bad-move = Jugada { $number }, { $mv }: { $fault }

## El terminal

tui-line-why = Per què
tui-line-solution = Solució
tui-key-why = Veure per què
tui-key-study = Estudiar la solució
tui-key-daily = Del dia
tui-key-length = Llargada

## La pàgina

web-best-line = Millor variant: { $move }
web-see-why = Veure per què
web-cell-marked = marcada
web-puzzle-right = Bé! Continua
web-puzzle-study = Estudia la solució
web-puzzle-back = Torna al problema
web-puzzle-daily = Problema del dia
web-puzzle-length = Llargada
web-puzzle-rising = Creix amb la ratxa
web-puzzle-win-in = Guanya en { $count }
web-diagram-save = Desa un diagrama
web-diagram-of = Què dibuixar
web-diagram-position = Aquesta posició
web-diagram-strip = Totes les jugades
web-diagram-values = Amb valors
web-diagram-download = Baixa
