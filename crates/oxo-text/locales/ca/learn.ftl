### Estratègies: els dos hàbits, les targetes i la pràctica.

strategy-title-win = { $game }: com guanya { $player }
strategy-title-draw = { $game }: com no perdre mai amb { $player }
strategy-title-opening = { $game }: l'obertura per a { $player }
strategy-title-defence = { $game }: la millor defensa per a { $player }
strategy-win = Amb dos hàbits i { $cards }, { $player } guanya contra qualsevol defensa. Quan no serveixi cap hàbit, juga la targeta.
strategy-draw = Amb el millor joc són taules. Amb dos hàbits i { $cards }, { $player } no perd mai. Quan no serveixi cap hàbit, juga la targeta.
strategy-opening = { $standing } L'estratègia sencera és massa gran per a una persona, així que aquí tens dos hàbits i { $cards } per a l'obertura.
strategy-defence = { $player } no té salvació: { $opponent } sempre pot guanyar. Amb dos hàbits i { $cards } pararàs el màxim de paranys a qui no sàpiga com.
strategy-images = Cada targeta també val amb el tauler girat o reflectit.
strategy-no-table = Una estratègia surt d'una taula resolta, i aquestes regles no en tenen.
strategy-solve-first = Construeix-la abans, amb oxo solve i les mateixes regles.
strategy-practise = Per practicar, executa oxo, tria el joc i prem l.
strategy-command = Per aprendre aquest joc: oxo strategy { $flags } --for { $player }

habit-win = Hàbit 1: fes línia si pots.
habit-win-sliding = Hàbit 1: fes línia si pots, o deixa el rival sense moviments.
habit-win-misere = Hàbit 1: si pots deixar el rival sense cap moviment, fes-ho.
habit-safe = Hàbit 2: si només una jugada impedeix que el rival guanyi al seu torn, fes-la.
habit-safe-misere = Hàbit 2: si només hi ha una jugada amb què ni fas línia ni et tanquen, fes-la.

## Les targetes. `others` és una frase sobre les altres jugades.

card-count = { $count ->
    [one] 1 targeta
   *[other] { $count } targetes
}
card-title = Targeta { $number } de { $count }: juga { $mv }
card-blocks-win = { $mv } bloqueja la línia de la { $opponent } i { $wins }; { $others }.
card-blocks-draw = { $mv } bloqueja la línia de la { $opponent }; { $others }.
card-threatens-win = { $mv } amenaça línia a { $cells } i { $wins }; { $others }.
card-threatens-draw = { $mv } amenaça línia a { $cells }; { $others }.
card-quiet-win = { $mv } { $wins }; { $others }.
card-quiet-draw = { $mv } és segura; { $others }.
card-wins = força la victòria
card-wins-in = guanya en { $moves }
card-trap = { $slips } de les { $replies } respostes { $slips ->
    [one] perd
   *[other] perden
}
card-resists = { $slips ->
    [0] { $mv } és el que més resisteix, tot i que { $opponent } guanya amb qualsevol resposta.
    [one] { $mv } para un parany: amb 1 de les { $replies } respostes, { $opponent } deixa escapar la victòria.
   *[other] { $mv } és la que para més paranys: amb { $slips } de les { $replies } respostes, { $opponent } deixa escapar la victòria.
}

## La pràctica

drill-start = Jugues amb { $player }. Et toca.
drill-turn = { $opponent } ha jugat { $mv }. Et toca.
drill-game-over = Era l'última targeta d'aquesta partida.
drill-progress = Targetes sabudes: { $known } de { $count }
drill-right-card = Bé: era la targeta { $number }.
drill-right-first-habit = Bé: era el primer hàbit.
drill-right-second-habit = Bé: era el segon hàbit.
drill-also-win = { $mv } també és correcta: guanya. Però surt de les teves targetes, així que busca la jugada de la targeta.
drill-also-draw = { $mv } també és correcta: manté les taules. Però surt de les teves targetes, així que busca la jugada de la targeta.
drill-also-loss = { $mv } també es pot jugar. Però surt de les teves targetes, així que busca la jugada de la targeta.
drill-wrong-habit = No és { $mv }.
drill-wrong-draw = No és { $mv }, que només fa taules.
drill-wrong-loss = No és { $mv }, que perd.
drill-first-habit = Primer hàbit: { $mv } guanya ara.
drill-second-habit = Segon hàbit: totes les jugades menys { $mv } perden de seguida.
drill-card = Targeta { $number }: { $why }
drill-mastered-win = Ja pots guanyar qualsevol rival a { $game }. Només has de jugar amb { $player }.
drill-mastered-draw = Ja no et pot guanyar ningú a { $game } quan jugues amb { $player }.
drill-mastered-opening = Ja saps com començar amb { $player } a { $game }.
drill-mastered-defence = Ja coneixes els millors paranys per a { $player } a { $game }.

## El terminal

tui-learn-finding = Buscant les targetes
tui-key-learn = Aprendre
tui-key-cards = Targetes
tui-key-drill = Practicar
tui-key-side = L'altre bàndol
tui-key-forget = Començar de zero
tui-key-next-game = Una altra partida

## La pàgina

web-menu-learn = Aprèn
web-learn-this = Aprèn aquest joc
web-learn-side = El teu bàndol
web-learn-cards = Llegeix les targetes
web-learn-previous = Anterior
web-learn-next = Següent
web-learn-drill = Practica
web-learn-tell = Mostra la jugada
web-learn-next-game = Una altra partida
web-learn-forget = Comença de zero
web-learn-sheet = Desa un full per imprimir
web-learn-play = Juga contra l'ordinador
