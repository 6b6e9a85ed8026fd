### `oxo web`: the command, the server and the page.

## The command

web-cli-address = Juga a { $url }
web-cli-loopback = Només aquest ordinador s'hi pot connectar. Per convidar un altre dispositiu, afegeix --host 0.0.0.0.
web-cli-network = Altres dispositius s'hi poden unir a través de { $host }, amb l'enllaç que dona «Convida».
web-cli-stop = Ctrl-C atura el servidor.
web-cli-no-browser = No s'ha pogut obrir cap navegador. Obre tu l'enllaç.
web-cli-cannot-listen = No es pot escoltar a { $host }, port { $port }: { $detail }. Prova un altre --port o un altre --host.

## Refused requests

web-error-malformed = No es pot llegir la petició: { $detail }
web-error-foreign-host = Aquest servidor no respon a aquest nom. Fes servir l'adreça que ha mostrat oxo web.
web-error-foreign-origin = Es rebutgen les peticions d'altres llocs.
web-error-host-only = Per a això cal el secret d'aquest servidor. En un navegador, recarrega la pàgina. En un script, envia el contingut del fitxer «pairing» a la capçalera Oxo-Pairing.
web-error-no-room = Aquesta partida no existeix, o aquest enllaç no hi dona accés.
web-error-not-yours = Això li correspon a un altre jugador.
web-error-not-found = Això no hi és, o ja no hi és.
web-error-method = Aquesta adreça no admet aquest mètode.
web-error-stale = La partida ha canviat mentrestant, així que no s'ha fet res.
web-error-not-now = Ara això no és possible en aquesta partida.
web-error-too-slow = La petició ha trigat massa a arribar.
web-error-too-large = La petició supera el límit de { $limit } bytes.
web-error-too-many-moves = Una partida al navegador té com a màxim { $limit } jugades.
web-error-too-many-rooms = Ja hi ha { $limit } partides obertes. Torna-ho a provar d'aquí a uns minuts.
web-error-too-many-streams = Hi ha massa gent seguint aquesta partida.
web-error-too-many-connections = El servidor té massa connexions.
web-error-busy = El motor està ocupat amb una altra feina. Torna-ho a provar quan acabi.
web-error-not-saved = No s'ha pogut desar, així que no s'ha jugat. Torna-ho a provar o comença una altra partida.
web-error-internal = Alguna cosa ha fallat al servidor.
web-error-choose = A «{ $label }», tria «{ $value }».
web-error-no-centre = Un tauler de { $size } no té casella central; un de costats senars com { $nearest }, sí.
web-error-no-middle = Aquest tauler no té punt central.
web-error-unfit-movement = En aquest tauler les fitxes no es poden moure així.

## The page. It fills in these variables by itself, so no message below may select on one.

web-language-name = Català
web-language = Llengua
web-theme = Tema clar o fosc
web-menu-play = Juga
web-menu-analysis = Anàlisi
web-menu-puzzles = Problemes
web-menu-games = Partides
web-menu-statistics = Estadístiques
web-close = Tanca
web-cancel = Cancel·la
web-apply = Aplica
web-cannot-show = No es pot mostrar aquesta pàgina
web-offline = El servidor no respon. Encara funciona oxo web?
web-reconnecting = S'ha perdut la connexió. Reconnectant…
web-retrying = Tornant-ho a provar…
web-unsaved = Aquesta partida no s'està desant.

## The board

web-board = Tauler
web-keys = Fes clic en una casella; per moure una fitxa, fes-hi clic i després a la destinació, o arrossega-la. Amb el teclat, les fletxes trien casella, Retorn la prem i Esc deixa anar la fitxa.
web-cell-empty = buida
web-cell-selected = seleccionada
web-cell-movable = es pot moure
web-cell-target = destinació possible
web-cell-last = última jugada
web-cell-order = número { $count } en l'ordre de moviment
web-cell-line = decideix la partida
web-said-place = { $player } col·loca a { $cell }.
web-said-move = { $player } mou de { $from } a { $to }.
web-said-selected = { $cell } seleccionada. Pot anar a { $cells }.
web-said-undo = Jugada desfeta.
web-said-side = Jugues amb { $player }. Rival: { $name }.
web-said-seat = { $name } juga amb { $player }.
web-in-hand = Fitxes a la mà de { $player }: { $count }
web-short-win = G
web-short-draw = T
web-short-loss = P

## Playing

unnamed-seat = Jugador { $player }
web-computer = Ordinador
web-your-turn = Et toca
web-to-move = Juga { $name }
web-thinking = Pensant…
web-phase-placing = Col·loca una fitxa.
web-phase-moving = Mou una de les teves fitxes.
web-you-win = Has guanyat!
web-wins = Guanya { $name }
web-draw = Taules
web-draws = Partides en taules: { $count }
web-score = Partides guanyades per { $player }: { $count }
web-moves = Jugades
web-no-moves = Encara no hi ha jugades.
web-undo = Desfés
web-redo = Refés
web-hint = Pista
web-hint-working = Buscant una pista…
web-resign = Abandona
web-resign-question = Vols abandonar aquesta partida? Jugues amb { $player }.
web-resign-who = Abandona { $name }, que juga amb { $player }?
web-draw-offer = Taules?
web-draw-question = Voleu acabar aquesta partida en taules?
web-draw-agree = Acorda taules
web-rematch = Revenja

## A new game

web-new-game = Partida nova
web-start = Comença
web-game = Joc
web-custom = Regles pròpies
web-custom-base = A partir de
web-custom-own-board = Aquest tauler té els seus propis punts i línies. Per triar la mida i la línia, parteix d'un joc en quadrícula.
web-opponent = Rival
web-two-players = dues persones aquí
web-your-side = El teu bàndol
web-side-first = X, comença
web-side-second = O, respon
web-your-name = El teu nom
web-other-name = Nom de l'altra persona
web-automatic = automàtic
web-option-columns = Columnes
web-option-rows = Files
web-movement-jump = a qualsevol casella buida
web-movement-king = un pas en qualsevol direcció
web-movement-orthogonal = un pas, no en diagonal
web-movement-lines = per les línies dibuixades
web-movement-none = mai
web-centre-free = és com les altres
web-centre-locked = reté la fitxa per sempre
web-centre-late = no admet la primera fitxa

## Playing a friend

web-invite = Convida
web-invite-how = Envia l'enllaç a algú de la teva xarxa, o deixa que escanegi el codi. Juga qui premi primer «Ocupa el seient», i els altres miren.
web-invite-watch = Envia l'enllaç a algú de la teva xarxa, o deixa que escanegi el codi.
web-invite-taken = L'altre seient està ocupat, així que qui obri aquest enllaç només mira.
web-free = Allibera el seient
web-free-question = Vols alliberar l'altre seient? Qui l'ocupa passarà a mirar.
web-join = Ocupa el seient
web-play-as = Juga aquí com a { $name }
web-seat-offered = { $name } et convida a jugar amb { $player }.
web-seat-lost = Una altra persona ha ocupat el seient.
web-seat-freed = Han alliberat el teu seient, així que estàs mirant.
web-host-left = { $name } se n'ha anat a una altra partida.
web-room-deleted = Qui va obrir aquesta partida l'ha esborrada.
web-invite-loopback = De moment aquest enllaç només funciona en un altre navegador d'aquest ordinador. Per admetre altres dispositius, atura el servidor i engega'l així; la partida t'esperarà.
web-invite-link = Enllaç
web-invite-code = Codi QR de l'enllaç
web-copy = Copia
web-copied = Copiat.
web-waiting-for-friend = Esperant el teu rival
web-watching = Estàs mirant.
web-watchers = Espectadors: { $count }
web-seat-yours = tu
web-seat-vacant = seient lliure
web-seat-present = en línia
web-seat-away = absent
web-rename = Canvia't el nom
web-offer-undoes = Això desfà { $move }.
web-withdraw = Retira
web-accept = Accepta
web-decline = Rebutja

## Analysis and review

web-analyse = Analitza
web-analysing = Analitzant…
web-move-values = El que val cada jugada
web-legend = G guanya, T fa taules i P perd per a qui mou; ? està sense demostrar. El nombre compta els seus propis moviments fins al final.
web-step-first = Al principi
web-step-back = Una jugada enrere
web-step-on = Una jugada endavant
web-step-last = Al final
web-play-from-here = Juga des d'aquí
web-change-rules = Canvia les regles
web-review = Repàs
web-try-again = Torna-hi des d'aquí
web-side-line = Una variant: la partida va continuar d'una altra manera.
web-back-to-game = Torna a la partida
web-graph = Qui guanyava després de cada jugada: X per sobre del centre, O per sota
web-no-mistakes = Cap jugada no va canviar el resultat.
web-no-mistakes-found = La cerca no ha demostrat cap error.
web-edit = Edita la posició
web-edit-how = Tria una casella per posar-hi una fitxa, i un altre cop per treure-la.
web-brush = Fitxa per posar
web-side-to-move = Torn
web-position = Posició
web-clear = Buida

## Tables

web-table-title = Joc perfecte
web-table-offer = De moment l'ordinador cerca, i es pot equivocar. Resoldre aquest joc costa { $time } i uns { $memory } de memòria, un sol cop. Mentrestant pots jugar.
web-table-build = Resol aquest joc
web-table-building = Resolent aquest joc…
web-table-built = El joc està resolt.
web-table-search = Aquest joc és massa gran per resoldre'l aquí, així que l'ordinador cerca i es pot equivocar.

## Puzzles

web-puzzle-solved = Resolt!
web-puzzle-failed = No és aquesta jugada
web-puzzle-reveal = Mostra la solució
web-puzzle-solution = La correcta és { $move }.
web-puzzle-next = Un altre problema
web-puzzle-skip = Salta aquest
web-streak = de ratxa
web-best-streak = Millor: { $count }

## Saved games and statistics

web-saved-games = Partides desades
web-no-games = Encara no hi ha res. Juga primer una partida.
web-unfinished = Sense acabar
web-resume = Continua
web-reopen = Obre
web-damaged = La partida { $count } està malmesa i no es pot mostrar.
web-delete = Esborra
web-delete-question = Vols esborrar aquesta partida per sempre?
web-deleted = Partida esborrada.
web-more = Partides anteriors
web-x-wins = Guanya X
web-o-wins = Guanya O
web-won = Guanyades
web-drawn = Taules
web-lost = Perdudes
web-mean-moves = Jugades per partida
web-mean-seconds = Segons per partida
web-by-opponent = Contra l'ordinador
web-head-to-head = Cara a cara
web-versus = { $from } contra { $to }
web-no-name = (sense nom)
web-by-game = Per joc
web-finished-only = Aquí només compten les partides acabades. Sense acabar: { $count }.
