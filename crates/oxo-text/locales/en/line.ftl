### Line mode: games, reviews, puzzles and matches.

line-heading = { $rules }: { $x } against { $o }.
line-welcome = Type a cell such as b2, or help for the commands.
line-resumed = Plies played so far: { $count }. The last was { $mv }.
line-nothing-to-resume = There is no unfinished game to resume.

## Turns

line-ask-place = { $player } to place a stone ({ $count } in hand).
line-ask-stone = { $player } to move a stone to { $to }. Which one: { $cells }?
line-ask-listed-move = { $player } to move a stone: { $moves }.
line-ask-move = { $player } to move a stone, as in { $example }.
line-ask-destination = Move { $from } where: { $cells }? Type { $from } again to put it back.
line-ask-next = Type rematch, review, undo or quit.
line-ask-offer = { $offer } Type accept or decline, or play on.
line-placed = { $player } plays { $mv }.
line-moved = { $player } moves { $mv }.
line-stones = { $player } has { $cells }.
line-no-stones = { $player } has no stone on the board.
line-and-more = { $items } and { $count } more
line-undone = Taken back: { $moves }.
line-redone = Played again: { $moves }.
line-resignation-undone = The resignation is taken back.
line-agreement-undone = The draw is taken back.
line-nothing-to-undo = There is nothing to undo.
line-nothing-to-redo = There is nothing to redo.
line-not-over = This game is not over yet.
line-score = Score so far: X { $x }, O { $o }, drawn { $draws }.

## Leaving and saving

line-end-of-input = The input has ended.
line-stopped = Stopped: the computers played { $plies } plies with no result.
line-saved-unfinished = The game is saved. To go on: oxo resume { $id }
line-saved-finished = The game is saved. To go over it: oxo review { $id }
line-not-saved = This game is not being saved: { $why }
line-saved-again = The game is being saved again, with every move.
line-unsaved-moves = The game is not saved. Its moves: { $moves }

## Commands. The English words work in every language.

line-word-undo = undo
line-word-redo = redo
line-word-hint = hint
line-word-analyze = analyze
line-word-board = board
line-word-resign = resign
line-word-draw = draw
line-word-accept = accept
line-word-decline = decline
line-word-review = review
line-word-rematch = rematch
line-word-skip = skip
line-word-help = help
line-word-quit = quit
line-help-cells = A cell is a column letter and a row number: a1 is the top left.
line-help-digits = The digits 1 to 9 name the cells too, in reading order.
line-help-moves = To move a stone, type both cells, as in a1-b2, or one and then the other.
line-help-undo = take back your last move
line-help-redo = play again what was taken back
line-help-hint = get a good move
line-help-analyze = list what every move is worth
line-help-board = draw the board and list the stones
line-help-resign = give up this game
line-help-draw = offer a draw; between two people, agree one
line-help-accept = accept the offer of a draw
line-help-decline = decline it
line-help-review = go over the moves so far and mark the mistakes
line-help-rematch = after a game, play another with the sides exchanged
line-help-skip = see the answer and go to the next puzzle
line-help-help = show this help
line-help-quit = leave

## Coaching

line-value = With perfect play, for { $player }: { $verdict }.
line-value-unproven = A search proved no result. It prefers { $moves }.
line-unfinished = The game is unfinished.
line-review-exact = Moves that changed the result: { $count }.
line-review-searched = Moves marked: { $count }. This review is by search, and may have missed some.

## Puzzles

line-puzzles-welcome = Puzzles: { $rules }. Type your move, or hint, skip, help or quit.
line-puzzle = Puzzle { $number }. { $task }
line-right = Right.
line-solved = Solved.
line-wrong = { $mv } is not the move. { $why } Try again.
line-answer = The move is { $mv }.
line-streak = Streak: { $count }. Best: { $best }.

## Matches

match-games = { $rules }: { $count ->
    [one] 1 game
   *[other] { $count } games
}, changing colours each time.
match-wins = Wins for { $level } (first as { $first }): { $count }, of which { $x } as X and { $o } as O
match-colours = Wins by colour: X { $x }, O { $o }
match-draws = Draws: { $count }
match-stopped = Of those, stopped at { $plies } plies: { $count }
