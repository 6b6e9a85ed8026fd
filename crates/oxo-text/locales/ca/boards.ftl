### Opcions de les regles i taulers.

label-size = Mida
label-columns = Columnes
label-rows = Files
label-stones = Fitxes per jugador
label-line = Fitxes en línia
label-movement = Moviment
label-misere = La línia perd
label-centre = Centre
label-diagonals = Valen les diagonals
label-squares = Valen els quadrats
label-endless = Sense taules per repetició
label-oldest = Només mou la més antiga

## Jocs

group-first = Per començar
group-traditional = Jocs tradicionals
group-large = Taulers més grans
title-infinite = Infinit
title-picaria = Picaria
title-picaria-13 = Picaria 13
title-rota = Rota
title-shisima = Shisima
title-tsoro = Tsoro yematatu
title-advanced-teeko = Teeko avançat
title-five-in-a-row = Cinc en ratlla
title-board = «{ $name }», { $stones } fitxes
title-unnamed-board = Tauler de { $points } punts, { $stones } fitxes
preset-infinite = El joc modern de les marques que s'esborren: la teva quarta fitxa retira la més antiga.
preset-picaria = Un joc zuni: tres fitxes per bàndol caminen en qualsevol direcció en 3x3.
preset-picaria-13 = El joc zuni en tretze punts; no es pot col·locar cap fitxa al centre.
preset-rota = Un joc romà, reconstruït: tres fitxes per bàndol en una roda, on la vora també fa línia.
preset-shisima = Dels tiriki de Kenya: les fitxes comencen en un octàgon, i la línia ha de creuar el centre.
preset-tsoro = De Zimbàbue: tres fitxes per bàndol en un triangle, que després salten al punt lliure.
preset-advanced-teeko = El Teeko de John Scarne, on també guanyen les cantonades de qualsevol quadrat recte.
preset-five-in-a-row = El gomoku japonès en 11x11: les fitxes no es mouen, i en guanyen cinc o més en ratlla.

## Regles

short-oldest = mou la més antiga
rules-points = X i O col·loquen per torns { $stones } fitxes cadascú en un tauler de { $points } punts. Comença X.
rules-start = Al principi X té fitxes a { $x }, i O a { $o }. Comença X.
rules-place-rest = En col·loquen més per torns, fins a tenir-ne { $stones } cadascú.
rules-closed = No es pot col·locar cap fitxa a { $closed }.
rules-oldest = Només es pot moure la teva fitxa més antiga, que passa a ser la més nova.
rules-holding-wins = Guanya qui ocupa tots els punts d'una línia.
rules-holding-loses = Perd qui ocupa tots els punts d'una línia.
rules-listed-lines = Les línies són { $lines }.
rules-wheel-lines = Una línia són tres punts seguits, a través del centre o al llarg de la vora.
rules-added-lines = També compten com a línies: { $lines }.
rules-more-lines = { $lines } i { $count } més
outcome-line-square = { $winner } guanya amb el quadrat { $cells }.
outcome-misere-square = { $winner } guanya: { $loser } ha fet el quadrat { $cells }.

## Rebuigs

illegal-closed = No es pot col·locar cap fitxa a { $cell }, tot i que després s'hi pot moure.
illegal-not-oldest = Només es pot moure la teva fitxa més antiga, la de { $cell }. Tria on va.
position-start-moved = { $player } comença amb una fitxa a { $cell }, i no se'n mou cap fins que totes són col·locades.
position-order = Aquí mou la fitxa més antiga, així que la posició acaba amb les fitxes de cada jugador, de la més antiga a la més nova, com a "XO./.X./..O X a1,b2/b1,c3".
no-game-fixed = Aquest tauler té els seus propis punts i línies, així que l'opció { $option } no s'hi aplica.
no-game-movement = El moviment { $movement } no serveix en aquest tauler. Fes servir el moviment { $instead }.
no-game-middle = Aquest tauler no té cap punt al mig. Fes servir centre free.
no-game-room = En aquest tauler no caben { $stones } fitxes per bàndol. Fes servir { $most } fitxes o menys.
no-game-fewer-than-start = Cada jugador comença amb { $fewest } fitxes al tauler. Fes servir { $fewest } fitxes o més.
no-game-order = La regla de la fitxa més antiga recorda l'ordre de { $most } fitxes per bàndol com a màxim. Fes servir { $most } fitxes o menys.
no-game-won = La posició inicial ja està guanyada.

## Taulers rebutjats

board-at-line = { $file }, línia { $line }: { $fault }
board-unnamed-file = El tauler
board-unreadable = No es pot llegir el tauler { $file }: { $detail }
board-too-long = Un fitxer de tauler té com a màxim { $most } bytes.
board-syntax = Això no és TOML: { $detail }.
board-unknown-key = "{ $key }" no és una clau d'un fitxer de tauler.
board-shape = Escriu { $key } així: { $example }
board-long-name = Un nom té com a màxim { $most } caràcters.
board-points-or-size = Un tauler necessita points o, si és una quadrícula, size, però no tots dos.
board-not-a-point = "{ $name }" no és el nom d'un punt. Fes servir d'a1 a k11.
board-unknown-point = { $cell } no és cap dels punts del tauler.
board-repeated-point = El punt { $cell } apareix dues vegades.
board-many-points = Massa punts a { $key }: el màxim és { $most }.
board-few-points = Falten punts a { $key }: el mínim és { $fewest }.
board-no-lines = El tauler no té línies, així que ningú no podria guanyar. Posa-les a lines.
board-many-lines = Massa línies: el màxim és { $most }.
board-many-steps = Massa passos als camins: el màxim és { $most }.
board-unequal-start = Els dos jugadors han de començar amb les mateixes fitxes, però X en té { $x } i O en té { $o }.
board-places-on-grid = Les caselles d'una quadrícula no canvien de lloc. Per moure-les, posa points en lloc de size.
board-too-close = { $one } i { $other } es dibuixen massa a prop.

## A la partida

ask-oldest = { $player }: tria on va la fitxa de { $cell }.
line-ask-oldest = { $player } mou la fitxa més antiga, { $from }. On va: { $cells }?
line-stones-in-order = { $player } té { $cells }, de la més antiga a la més nova.
line-tracks = Els camins van de { $steps }.
line-track = { $from } a { $cells }
tui-help-oldest = Les fitxes es numeren des de la més antiga. ~x1 és la pròxima que mourà el seu jugador: tria només on va.
tui-help-closed = # és un punt on no es pot col·locar cap fitxa.
board-points = { $count } punts
web-phase-oldest = Tria on va la teva fitxa més antiga, la de { $cell }.
web-cell-oldest = la més antiga, la pròxima a moure's
web-cell-closed = no admet col·locar
web-cell-joined = unit a { $cells }
web-more-games = Més jocs
web-board-file = Fitxer de tauler…
web-save-board = Desa com a fitxer de tauler
