### Estrategias: los dos hábitos, las tarjetas y la práctica.

strategy-title-win = { $game }: cómo gana { $player }
strategy-title-draw = { $game }: cómo no perder nunca con { $player }
strategy-title-opening = { $game }: la apertura de { $player }
strategy-title-defence = { $game }: la mejor defensa de { $player }
strategy-win = Con dos hábitos y { $cards }, { $player } gana contra cualquier defensa. Cuando no sirva ningún hábito, juega la tarjeta.
strategy-draw = Con el mejor juego son tablas. Con dos hábitos y { $cards }, { $player } no pierde nunca. Cuando no sirva ningún hábito, juega la tarjeta.
strategy-opening = { $standing } La estrategia entera es demasiado grande para una persona, así que aquí van dos hábitos y { $cards } para la apertura.
strategy-defence = { $player } no tiene salvación: { $opponent } siempre puede ganar. Con dos hábitos y { $cards } tenderás el máximo de trampas a quien no sepa cómo.
strategy-images = Cada tarjeta vale también con el tablero girado o reflejado.
strategy-no-table = Una estrategia sale de una tabla resuelta, y estas reglas no la tienen.
strategy-solve-first = Constrúyela antes, con oxo solve y las mismas reglas.
strategy-practise = Para practicar, ejecuta oxo, elige el juego y pulsa l.
strategy-command = Para aprender este juego: oxo strategy { $flags } --for { $player }

habit-win = Hábito 1: haz línea si puedes.
habit-win-sliding = Hábito 1: haz línea si puedes, o deja al rival sin movimientos.
habit-win-misere = Hábito 1: si puedes dejar al rival sin ningún movimiento, hazlo.
habit-safe = Hábito 2: si solo una jugada impide que el rival gane en su turno, hazla.
habit-safe-misere = Hábito 2: si solo hay una jugada con la que ni haces línea ni te encierran, hazla.

## Las tarjetas. `others` es una frase sobre las demás jugadas.

card-count = { $count ->
    [one] 1 tarjeta
   *[other] { $count } tarjetas
}
card-title = Tarjeta { $number } de { $count }: juega { $mv }
card-blocks-win = { $mv } bloquea la línea de { $opponent } y { $wins }; { $others }.
card-blocks-draw = { $mv } bloquea la línea de { $opponent }; { $others }.
card-threatens-win = { $mv } amenaza línea en { $cells } y { $wins }; { $others }.
card-threatens-draw = { $mv } amenaza línea en { $cells }; { $others }.
card-quiet-win = { $mv } { $wins }; { $others }.
card-quiet-draw = { $mv } es segura; { $others }.
card-wins = fuerza la victoria
card-wins-in = gana en { $moves }
card-trap = { $slips } de las { $replies } respuestas { $slips ->
    [one] pierde
   *[other] pierden
}
card-resists = { $slips ->
    [0] { $mv } es lo que más resiste, aunque { $opponent } gana con cualquier respuesta.
    [one] { $mv } tiende una trampa: 1 de las { $replies } respuestas de { $opponent } deja escapar la victoria.
   *[other] { $mv } es la que más trampas tiende: { $slips } de las { $replies } respuestas de { $opponent } dejan escapar la victoria.
}

## La práctica

drill-start = Juegas con { $player }. Te toca.
drill-turn = { $opponent } ha jugado { $mv }. Te toca.
drill-game-over = Era la última tarjeta de esta partida.
drill-progress = Tarjetas sabidas: { $known } de { $count }
drill-right-card = Bien: era la tarjeta { $number }.
drill-right-first-habit = Bien: era el primer hábito.
drill-right-second-habit = Bien: era el segundo hábito.
drill-also-win = { $mv } también es correcta: gana. Pero se sale de tus tarjetas, así que busca la jugada de la tarjeta.
drill-also-draw = { $mv } también es correcta: mantiene las tablas. Pero se sale de tus tarjetas, así que busca la jugada de la tarjeta.
drill-also-loss = { $mv } también se puede jugar. Pero se sale de tus tarjetas, así que busca la jugada de la tarjeta.
drill-wrong-habit = No es { $mv }.
drill-wrong-draw = No es { $mv }, que solo hace tablas.
drill-wrong-loss = No es { $mv }, que pierde.
drill-first-habit = Primer hábito: { $mv } gana ya.
drill-second-habit = Segundo hábito: todas las jugadas menos { $mv } pierden enseguida.
drill-card = Tarjeta { $number }: { $why }
drill-mastered-win = Ya puedes ganar a cualquiera en { $game }. Solo tienes que jugar con { $player }.
drill-mastered-draw = Ya nadie puede ganarte en { $game } cuando juegas con { $player }.
drill-mastered-opening = Ya sabes cómo empezar con { $player } en { $game }.
drill-mastered-defence = Ya conoces las mejores trampas de { $player } en { $game }.

## El terminal

tui-learn-finding = Buscando las tarjetas
tui-key-learn = Aprender
tui-key-cards = Tarjetas
tui-key-drill = Practicar
tui-key-side = Otro bando
tui-key-forget = Empezar de cero
tui-key-next-game = Otra partida

## La página

web-menu-learn = Aprender
web-learn-this = Aprender este juego
web-learn-side = Tu bando
web-learn-cards = Leer las tarjetas
web-learn-previous = Anterior
web-learn-next = Siguiente
web-learn-drill = Practicar
web-learn-tell = Ver la jugada
web-learn-next-game = Otra partida
web-learn-forget = Empezar de cero
web-learn-sheet = Guardar una hoja para imprimir
web-learn-play = Jugar contra el ordenador
