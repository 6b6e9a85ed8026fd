### The full-screen game.

tui-tagline = Tres en ratlla amb fitxes que es mouen
tui-not-saved = Les partides no s'estan desant. { $reason }
tui-too-small = La finestra és massa petita per a aquest tauler.
tui-yes = sí
tui-no = no

## Keys: short, since they share one row

tui-key-help = Ajuda
tui-key-quit = Surt
tui-key-back = Enrere
tui-key-scroll = Desplaça
tui-key-play = Juga
tui-key-game = Joc
tui-key-opponent = Rival
tui-key-edit = Edita les regles
tui-key-first = Qui comença
tui-key-names = Noms
tui-key-continue = Continua
tui-key-puzzles = Problemes
tui-key-games = Partides
tui-key-stats = Estadística
tui-key-done = Fet
tui-key-option = Opció
tui-key-change = Canvia
tui-key-cancel = Cancel·la
tui-key-rematch = Revenja
tui-key-review = Repassa
tui-key-hint = Pista
tui-key-values = Valors
tui-key-undo = Desfés
tui-key-redo = Refés
tui-key-solve = Resol
tui-key-menu = Menú
tui-key-restart = Reinicia
tui-key-resign = Abandona
tui-key-draw = Taules
tui-key-accept = Accepta
tui-key-decline = Rebutja
tui-key-build = Sí, construeix-la
tui-key-not-now = Ara no
tui-key-step = Pas
tui-key-mistake = Ves a l'error
tui-key-retry = Torna-hi
tui-key-next = Següent
tui-key-answer = Mostra la solució
tui-key-skip = Salta
tui-key-delete = Esborra

## The start screen

tui-start-game = Joc
tui-start-players = Jugadors
tui-start-opponent = Rival
tui-start-first = Qui comença
tui-start-name = El teu nom
tui-start-opponent-name = El seu nom
tui-starts-you = Tu
tui-starts-opponent = El rival
tui-starts-either = A l'atzar
tui-custom = Regles a mida
tui-custom-caption = { $rules }. Prem e per canviar-les.

## Playing

tui-in-hand = a la mà
tui-all-placed = totes col·locades
tui-draws = Taules
tui-moves = Jugades
tui-place = { $player } col·loca una fitxa.
tui-choose-stone = Mou { $player }: tria una fitxa.
tui-choose-destination = On va { $cell }?
tui-thinking = Pensant
tui-analysing = Analitzant
tui-value = Per a { $player }: { $verdict }.
tui-no-undo = No hi ha res a desfer.
tui-no-redo = No hi ha res a refer.
tui-no-game = No tens cap partida en curs.
tui-ask-resign = { $player } abandona? Prem y per abandonar.
tui-ask-restart = Vols deixar aquesta partida i començar-ne una altra? Prem y per reiniciar.
tui-ask-offer = { $offer } Prem y per acceptar, o continua jugant.
tui-paste-no-moves = El text enganxat no és una llista de jugades, i no s'ha jugat res.

## Help

tui-help-keys = Tecles
tui-help-board = El tauler
tui-help-choosing = Tria una casella amb les fletxes i Enter, amb un clic o escrivint-la: b2, o de l'1 al 9 en 3x3. Per moure, tria la fitxa i després on va; amb una sola casella buida n'hi ha prou d'escriure la fitxa. Esc la deixa.
tui-help-marks = Marques: (X) última jugada, ◦ d'on venia, ● on pot anar la fitxa triada, »X« pista, =X= la línia.
tui-help-values = Valors: +3 guanya en 3 moviments, -2 perd en 2, = són taules, ? no està demostrat. Cada fitxa mostra la seva millor jugada; posa-hi el cursor per veure-les totes.

## Long tables

tui-offer = Prem s per resoldre aquest joc: pistes exactes i joc perfecte.
tui-solve-title = Resol: { $game }
tui-solve-question = Amb una taula d'aquest joc, les pistes, els valors, els repassos i el nivell perfecte són exactes. Construir-la demana { $time } i uns { $memory } de memòria, i es pot cancel·lar. Vols construir-la ara?
tui-solve-done = Resolt. Ara tots els valors d'aquest joc són exactes.

## Review

tui-review-title = Repàs { $ply }/{ $plies }
tui-review-start = El començament
tui-review-mistakes = { $count ->
    [0] Ningú no ha comès cap error.
    [one] 1 error en aquesta partida.
   *[other] { $count } errors en aquesta partida.
}
tui-review-found = { $count ->
    [0] La cerca no ha trobat errors.
    [one] La cerca ha marcat 1 jugada.
   *[other] La cerca ha marcat { $count } jugades.
}

## Puzzles

tui-puzzle-title = Problemes: { $game }
tui-puzzle-finding = Cercant un problema
tui-puzzle-streak = Ratxa { $count }
tui-puzzle-best = rècord { $count }
tui-puzzle-right = Bé! La resposta és { $mv }. Continua.
tui-puzzle-solved = Resolt!
tui-puzzle-wrong = { $mv } no. { $why }
tui-puzzle-answer = Juga { $mv }.

## Saved games

tui-games-title = Partides desades
tui-games-delete = Vols esborrar la partida { $id } per sempre? Prem y per esborrar-la.

## Statistics

tui-stats-title = Estadística
tui-stats-counting = Comptant
tui-stats-totals = Partides acabades: { $games }, en { $time }. Inacabades: { $unfinished }.
tui-stats-means = Una partida dura de mitjana { $plies } jugades i { $time }.
tui-stats-game = partida { $id }: { $plies }, { $time }
tui-stats-fastest = Més ràpida
tui-stats-slowest = Més lenta
tui-stats-fewest = Menys jugades
tui-stats-most = Més jugades
