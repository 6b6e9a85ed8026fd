### `oxo web`: the command, the server and the page.

## The command

web-cli-address = Play at { $url }
web-cli-loopback = Only this computer can connect. To invite another device, add --host 0.0.0.0.
web-cli-network = Other devices can join through { $host }, with the link that "Invite" gives.
web-cli-stop = Ctrl-C stops the server.
web-cli-no-browser = No browser could be opened. Open the link yourself.
web-cli-cannot-listen = Cannot listen on { $host }, port { $port }: { $detail }. Try another --port or --host.

## Refused requests

web-error-malformed = The request cannot be read: { $detail }
web-error-foreign-host = This server does not answer to that name. Use the address that oxo web printed.
web-error-foreign-origin = Requests from other sites are refused.
web-error-host-only = That needs this server's secret. In a browser, reload the page. In a script, send what the file "pairing" holds as the header Oxo-Pairing.
web-error-no-room = There is no such game, or this link does not admit to it.
web-error-not-yours = That is for another player to do.
web-error-not-found = That is not here, or not any more.
web-error-method = This address does not take that method.
web-error-stale = The game has changed meanwhile, so nothing was done.
web-error-not-now = That is not possible in this game now.
web-error-too-slow = The request took too long to arrive.
web-error-too-large = The request is larger than the limit of { $limit } bytes.
web-error-too-many-moves = A game in the browser has at most { $limit } moves.
web-error-too-many-rooms = There are { $limit } games open already. Try again in a few minutes.
web-error-too-many-streams = Too many people are following this game.
web-error-too-many-connections = The server has too many connections.
web-error-busy = The engine is busy with other work. Try again when that is done.
web-error-not-saved = That could not be saved, so it was not played. Try again, or start a new game.
web-error-internal = Something went wrong in the server.
web-error-choose = Set "{ $label }" to "{ $value }".
web-error-no-centre = The { $size } board has no centre cell, as one with odd sides such as { $nearest } has.
web-error-no-middle = This board has no point in its middle.
web-error-unfit-movement = Stones cannot move that way on this board.

## The page. It fills in these variables by itself, so no message below may select on one.

web-language-name = English
web-language = Language
web-theme = Light or dark theme
web-menu-play = Play
web-menu-analysis = Analysis
web-menu-puzzles = Puzzles
web-menu-games = Games
web-menu-statistics = Statistics
web-close = Close
web-cancel = Cancel
web-apply = Apply
web-cannot-show = This page cannot be shown
web-offline = The server does not answer. Is oxo web still running?
web-reconnecting = Connection lost. Reconnecting…
web-retrying = Trying again…
web-unsaved = This game is not being saved.

## The board

web-board = Board
web-keys = Click a cell; to move a stone, click it and then where it goes, or drag it. On the keyboard, the arrows choose a cell, Enter clicks it and Esc puts a stone back.
web-cell-empty = empty
web-cell-selected = selected
web-cell-movable = can move
web-cell-target = possible destination
web-cell-last = last move
web-cell-order = number { $count } in the order of moving
web-cell-line = ends the game
web-said-place = { $player } places on { $cell }.
web-said-move = { $player } moves from { $from } to { $to }.
web-said-selected = { $cell } selected. It can go to { $cells }.
web-said-undo = Move taken back.
web-said-side = You play { $player }. Opponent: { $name }.
web-said-seat = { $name } plays { $player }.
web-in-hand = Stones in hand for { $player }: { $count }
web-short-win = W
web-short-draw = D
web-short-loss = L

## Playing

unnamed-seat = Player { $player }
web-computer = Computer
web-your-turn = Your turn
web-to-move = { $name } to move
web-thinking = Thinking…
web-phase-placing = Place a stone.
web-phase-moving = Move one of your stones.
web-you-win = You win!
web-wins = { $name } wins
web-draw = Draw
web-draws = Drawn games: { $count }
web-score = Games won by { $player }: { $count }
web-moves = Moves
web-no-moves = No moves yet.
web-undo = Undo
web-redo = Redo
web-hint = Hint
web-hint-working = Looking for a hint…
web-resign = Resign
web-resign-question = Resign this game? You play { $player }.
web-resign-who = Does { $name } resign, playing { $player }?
web-draw-offer = Draw?
web-draw-question = End this game as a draw?
web-draw-agree = Agree a draw
web-rematch = Rematch

## A new game

web-new-game = New game
web-start = Start
web-game = Game
web-custom = Custom rules
web-custom-base = Starting from
web-custom-own-board = This board has its own points and lines. To set a size and a line, start from a game on a grid.
web-opponent = Opponent
web-two-players = two players here
web-your-side = Your side
web-side-first = X, first
web-side-second = O, second
web-your-name = Your name
web-other-name = The other player's name
web-automatic = automatic
web-option-columns = Columns
web-option-rows = Rows
web-movement-jump = to any empty cell
web-movement-king = one step in any direction
web-movement-orthogonal = one step, not diagonally
web-movement-lines = along the drawn lines
web-movement-none = never
web-centre-free = is like any cell
web-centre-locked = holds its stone for good
web-centre-late = is barred to the first stone

## Playing a friend

web-invite = Invite
web-invite-how = Send the link to a friend on your network, or let them scan the code. The first to press "Take the seat" plays, and others watch.
web-invite-watch = Send the link to someone on your network, or let them scan the code.
web-invite-taken = The other seat is taken, so whoever opens this link watches.
web-free = Free the seat
web-free-question = Free the other seat? Whoever has it will only watch.
web-join = Take the seat
web-play-as = Play here as { $name }
web-seat-offered = { $name } invites you to play { $player }.
web-seat-lost = Someone else has taken the seat.
web-seat-freed = Your seat has been freed, so you are watching.
web-host-left = { $name } has left for another game.
web-room-deleted = Whoever opened this game has deleted it.
web-invite-loopback = For now this link works only in another browser on this computer. To let other devices in, stop the server and start it like this; your game will be waiting.
web-invite-link = Link
web-invite-code = QR code of the link
web-copy = Copy
web-copied = Copied.
web-waiting-for-friend = Waiting for your friend
web-watching = You are watching.
web-watchers = Watching: { $count }
web-seat-yours = you
web-seat-vacant = free seat
web-seat-present = connected
web-seat-away = away
web-rename = Change your name
web-offer-undoes = That undoes { $move }.
web-withdraw = Withdraw
web-accept = Accept
web-decline = Decline

## Analysis and review

web-analyse = Analyse
web-analysing = Analysing…
web-move-values = What each move is worth
web-legend = W wins, D draws and L loses for whoever moves; ? is not proven. The number counts their own moves to the end.
web-step-first = To the start
web-step-back = One move back
web-step-on = One move on
web-step-last = To the end
web-play-from-here = Play from here
web-change-rules = Change rules
web-review = Review
web-try-again = Try again from here
web-side-line = A side line: the game went otherwise.
web-back-to-game = Back to the game
web-graph = Who was winning after each move: X above the middle, O below
web-no-mistakes = No move changed the result.
web-no-mistakes-found = The search proved no mistake.
web-edit = Edit position
web-edit-how = Choose a cell to put a stone there, and again to take it away.
web-brush = Stone to put
web-side-to-move = To move
web-position = Position
web-clear = Clear

## Tables

web-table-title = Perfect play
web-table-offer = For now the computer searches, and can be wrong. Solving this game takes { $time } and about { $memory } of memory, once. You can play meanwhile.
web-table-build = Solve this game
web-table-building = Solving this game…
web-table-built = The game is solved.
web-table-search = This game is too big to solve here, so the computer searches and can be wrong.

## Puzzles

web-puzzle-solved = Solved!
web-puzzle-failed = Not that move
web-puzzle-reveal = Show the solution
web-puzzle-solution = The right one is { $move }.
web-puzzle-next = Next puzzle
web-puzzle-skip = Skip this one
web-streak = in a row
web-best-streak = Best: { $count }

## Saved games and statistics

web-saved-games = Saved games
web-no-games = Nothing here yet. Play a game first.
web-unfinished = Unfinished
web-resume = Resume
web-reopen = Open
web-damaged = Game { $count } is damaged and cannot be shown.
web-delete = Delete
web-delete-question = Delete this game for good?
web-deleted = Game deleted.
web-more = Older games
web-x-wins = X won
web-o-wins = O won
web-won = Won
web-drawn = Drawn
web-lost = Lost
web-mean-moves = Moves a game
web-mean-seconds = Seconds a game
web-by-opponent = Against the computer
web-head-to-head = Head to head
web-versus = { $from } against { $to }
web-no-name = (no name)
web-by-game = By game
web-finished-only = Only finished games count here. Unfinished: { $count }.
