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
idea-out-of-reach = { $winner } amenaça línia a { $cells }, i { $loser } no té cap fitxa que hi arribi
idea-overload = { $winner } amenaça línia a { $threat }, i bloquejar-la n'obre una altra: si { $loser } fa servir la fitxa que té a { $stone }, { $winner } fa la línia { $line }
idea-zugzwang = { $count ->
    [one] { $loser } ha de moure la fitxa que té a { $stone }, i així { $winner } fa la línia { $line }
   *[other] { $loser } ha de moure, però les fitxes que té a { $cells } tapen una línia cadascuna: si deixa { $stone }, { $winner } fa { $line }
}
idea-only-lines = { $loser } només pot anar a { $cells }, i amb qualsevol jugada fa línia
idea-blocked-in = { $loser } es queda sense cap moviment
idea-repetition = la posició s'ha donat tres vegades, i són taules
idea-block = { $winner } ha bloquejat a { $cells }, i la partida és taules
plan = Al cap { $count ->
    [one] d'un torn
   *[other] de { $count } torns
} pot acabar així: { $idea }.
all-of = { $first } i { $last }

## Quines jugades són bones. Són frases que també poden obrir una oració.

good-all-win = aquí guanyen totes les jugades
good-all-draw = aquí no perd cap jugada
good-one-win = cap altra jugada no guanya
good-one-draw = totes les altres jugades perden
good-some-win = només guanyen { $moves }
good-some-draw = només { $moves } mantenen les taules, i { $bad ->
    [one] l'altra jugada perd
   *[other] les altres { $bad } jugades perden
}
good-but-win = guanyen totes les jugades menys { $moves }
good-but-draw = només { $bad ->
    [one] perd
   *[other] perden
} { $moves }
good-count-win = guanyen { $good } de les { $legal } jugades
good-count-draw = { $bad ->
    [one] perd
   *[other] perden
} { $bad } de les { $legal } jugades
pattern-corners = les cantonades
pattern-edges = les caselles laterals
pattern-beside = les caselles que toquen { $cell } de costat
pattern-diagonal = les caselles que toquen { $cell } en diagonal
pattern-around = les caselles que envolten { $cell }
pattern-from = les jugades de la fitxa que és a { $cell }
pattern-to = les jugades a { $cell }
pattern-other = algunes jugades

## Pistes

hint-wins-now = { $mv } guanya ara.
hint-double-threat = { $mv } crea una doble amenaça, a { $cells }.
hint-blocks = { $mv } bloqueja la línia de la { $opponent }.
hint-traps-now = Després de jugar { $mv }, { $idea }.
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
hint-must-make-line = Totes les jugades fan línia, així que tant és jugar { $mv } com una altra.
hint-must-open-line = Totes les fitxes que es poden moure tapen una línia de la { $opponent }, així que tant és jugar { $mv } com una altra cosa.
hint-blocks-one = { $opponent } amenaça línia a { $cells }. { $mv } en bloqueja una, però cap jugada no les bloqueja totes.
hint-block-opens = { $opponent } amenaça línia a { $cells }. { $mv } la bloqueja, però n'obre una altra.
hint-cannot-block = { $opponent } amenaça línia a { $cells }, i { $player } no té cap fitxa que hi arribi, així que tant és jugar { $mv } com una altra cosa.
hint-forced = No hi ha cap altra jugada.
hint-first-habit = És el primer hàbit: guanya ara si pots.
hint-second-habit = És el segon hàbit: totes les altres jugades perden de seguida.
hint-card = És la targeta { $number } de l'estratègia per a { $player }.
pitfall-missed-block = Evita { $mv }, que deixa que { $opponent } faci línia.
pitfall-unguarded = Evita { $mv }: la fitxa que tens a { $from } tapa una línia de la { $opponent }.
pitfall-made-line = Evita { $mv }, que fa línia.
pitfall-double-threat = Evita { $mv }: { $opponent } podria forçar una doble amenaça.
pitfall-out-of-reach = Evita { $mv }: { $opponent } podria crear una amenaça on no arriba cap fitxa teva.
pitfall-overload = Evita { $mv }: { $opponent } et podria obligar a bloquejar una línia amb una fitxa que en tapa una altra.
pitfall-zugzwang = Evita { $mv }: { $opponent } et podria obligar a moure una fitxa que tapa una línia.
pitfall-only-lines = Evita { $mv }: { $opponent } et podria obligar a fer línia.
pitfall-blocked-in = Evita { $mv }: { $opponent } et podria deixar sense moviments.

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
refute-slower = { $mv } també guanya, però massa a poc a poc.
refute-slower-in = { $mv } també guanya, però massa a poc a poc: triga { $moves }.
refute-value = { $mv }: { $verdict }.
refute-estimate = La cerca espera { $line }.
refute-board = Després de jugar { $moves }:
refute-line = La variant: { $moves }

## Revisions

review-mistake = Error: de { $before } a { $after }.
review-doubtful = Dubtosa (abans: { $before }; després: { $after }).
review-estimate = Dubtosa segons la puntuació de la cerca, que cau molt; no hi ha res demostrat.
review-slower = Continua sent { $after }.
review-better = Millor: { $better }{ $more ->
    [0] .
   *[other] { " " }i { $more } més.
}
remark-lost-from-start = En aquest joc { $opponent } sempre pot guanyar, així que cap jugada no salvava la { $player }. La pròxima vegada juga amb { $opponent }, i aprèn com es fa.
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
puzzle-hold-any = Juga { $player }: troba una jugada que no perdi.
puzzle-no-mistakes = Les teves partides desades amb aquestes regles no tenen cap error per practicar.
puzzle-none-failed = No queda cap problema fallat amb aquestes regles.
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
tui-key-mistakes = De les partides
tui-key-failed = Fallats
tui-key-new-puzzles = Problemes nous

## La pàgina

web-best-line = Millor variant: { $move }
web-see-why = Veure per què
web-cell-marked = marcada
web-puzzle-right = Bé! Continua
web-puzzle-study = Estudia la solució
web-puzzle-back = Torna al problema
web-puzzle-daily = Problema del dia
web-puzzle-length = Llargada
web-puzzle-kind = Problemes
web-puzzle-kind-new = Nous
web-puzzle-kind-mistakes = De les meves partides
web-puzzle-kind-failed = Els que he fallat
web-puzzle-rising = Creix amb la ratxa
web-puzzle-win-in = Guanya en { $count }
web-diagram-save = Desa un diagrama
web-diagram-of = Què dibuixar
web-diagram-position = Aquesta posició
web-diagram-strip = Totes les jugades
web-diagram-values = Amb valors
web-diagram-download = Baixa
