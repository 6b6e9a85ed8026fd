### The full-screen game.

tui-tagline = Three in a row with moving stones
tui-not-saved = Games are not being saved. { $reason }
tui-too-small = The window is too small for this board.
tui-yes = yes
tui-no = no

## Keys: short, since they share one row

tui-key-help = Help
tui-key-quit = Quit
tui-key-back = Back
tui-key-scroll = Scroll
tui-key-play = Play
tui-key-game = Game
tui-key-opponent = Opponent
tui-key-edit = Edit rules
tui-key-first = Who starts
tui-key-names = Names
tui-key-continue = Continue
tui-key-puzzles = Puzzles
tui-key-games = Games
tui-key-stats = Statistics
tui-key-done = Done
tui-key-option = Option
tui-key-change = Change
tui-key-cancel = Cancel
tui-key-rematch = Rematch
tui-key-review = Review
tui-key-hint = Hint
tui-key-values = Values
tui-key-undo = Undo
tui-key-redo = Redo
tui-key-solve = Solve
tui-key-menu = Menu
tui-key-restart = Restart
tui-key-resign = Resign
tui-key-draw = Draw
tui-key-accept = Accept
tui-key-decline = Decline
tui-key-build = Yes, build it
tui-key-not-now = Not now
tui-key-step = Step
tui-key-mistake = Next mistake
tui-key-retry = Try again
tui-key-next = Next puzzle
tui-key-answer = Show the answer
tui-key-skip = Skip
tui-key-delete = Delete

## The start screen

tui-start-game = Game
tui-start-players = Players
tui-start-opponent = Opponent
tui-start-first = Who starts
tui-start-name = Your name
tui-start-opponent-name = Their name
tui-starts-you = You
tui-starts-opponent = Opponent
tui-starts-either = At random
tui-custom = Custom rules
tui-custom-caption = { $rules }. Press e to change them.

## Playing

tui-in-hand = in hand
tui-all-placed = all placed
tui-draws = Draws
tui-moves = Moves
tui-place = { $player } to place a stone.
tui-choose-stone = { $player } to move: choose a stone.
tui-choose-destination = Move { $cell } to where?
tui-thinking = Thinking
tui-analysing = Analysing
tui-value = For { $player }: { $verdict }.
tui-no-undo = There is nothing to undo.
tui-no-redo = There is nothing to redo.
tui-no-game = There is no game of yours in progress.
tui-ask-resign = Does { $player } resign? Press y to resign.
tui-ask-restart = Leave this game and start again? Press y to restart.
tui-ask-offer = { $offer } Press y to accept, or play on.
tui-paste-no-moves = The pasted text is not a list of moves, so nothing was played.

## Help

tui-help-keys = Keys
tui-help-board = The board
tui-help-choosing = Choose a cell with the arrows and Enter, with a click, or by typing it: b2, or 1 to 9 on 3x3. To move, choose the stone and then where it goes; with one cell empty, typing the stone is enough. Esc puts it back.
tui-help-marks = Marks: (X) last move, ◦ where it came from, ● where the chosen stone can go, »X« hint, =X= the line.
tui-help-values = Values: +3 wins in 3 moves, -2 loses in 2, = draws, ? is not proven. A stone shows its best move; put the cursor on it for all.

## Long tables

tui-offer = Press s to solve this game, for exact hints and perfect play.
tui-solve-title = Solve: { $game }
tui-solve-question = With a table of this game, hints, values, reviews and the perfect level are exact. Building it takes { $time } and about { $memory } of memory, and you can cancel. Build it now?
tui-solve-done = Solved. Every value in this game is now exact.

## Review

tui-review-title = Review { $ply }/{ $plies }
tui-review-start = The start
tui-review-mistakes = { $count ->
    [0] Nobody made a mistake.
    [one] 1 mistake in this game.
   *[other] { $count } mistakes in this game.
}
tui-review-found = { $count ->
    [0] A search found no mistake.
    [one] A search marked 1 move.
   *[other] A search marked { $count } moves.
}

## Puzzles

tui-puzzle-title = Puzzles: { $game }
tui-puzzle-finding = Finding a puzzle
tui-puzzle-streak = Streak { $count }
tui-puzzle-best = best { $count }
tui-puzzle-right = Right! The reply is { $mv }. Go on.
tui-puzzle-solved = Solved!
tui-puzzle-wrong = Not { $mv }. { $why }
tui-puzzle-answer = Play { $mv }.

## Saved games

tui-games-title = Saved games
tui-games-delete = Delete game { $id } for good? Press y to delete it.

## Statistics

tui-stats-title = Statistics
tui-stats-counting = Counting
tui-stats-totals = Finished games: { $games }, in { $time }. Unfinished: { $unfinished }.
tui-stats-means = A game takes { $plies } plies and { $time } on average.
tui-stats-game = game { $id }: { $plies }, { $time }
tui-stats-fastest = Fastest
tui-stats-slowest = Slowest
tui-stats-fewest = Fewest moves
tui-stats-most = Most moves
