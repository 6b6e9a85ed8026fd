### Words that every driver shares.

level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
level-perfect = perfect
who-human = Human
who-computer = Computer, { $level }
decimal-point = .
more-than = more than { $amount }
cancelled = Cancelled.

## Presets

title-standard = Standard
title-misere = Misère
title-oxo = OXO
title-tic-tac-toe = Tic-tac-toe
title-nine-holes = Nine holes
title-three-mens-morris = Three men's morris
title-achi = Achi
title-teeko = Teeko
title-grand = Grand
title-grand-misere = Grand misère
title-custom = { $size }, { $stones } stones, line of { $line }
preset-standard = Place four stones each on 3x3, then jump to the free cell; three in a row wins.
preset-misere = The standard game turned round: whoever makes three in a row loses.
preset-oxo = Place three stones each on 3x3, then jump to any free cell; three in a row wins.
preset-tic-tac-toe = Stones never move: three in a row wins, and a full board is a draw.
preset-nine-holes = Three jumping stones each on 3x3, and diagonals do not count.
preset-three-mens-morris = Three stones each slide along the drawn lines; also called tapatan.
preset-achi = Four stones each slide along the drawn lines into the one free cell.
preset-teeko = Four stones each step like kings on 5x5; four in a row or a square wins.
preset-grand = Twelve stones each on 5x5, then jump to the free cell; four in a row wins.
preset-grand-misere = Twelve stones each on 5x5, and whoever makes three in a row loses.

## Rules

short-jump = jumping
short-king = king steps
short-orthogonal = straight steps
short-lines = along the lines
short-none = no moving
short-misere = misère
short-free = free centre
short-locked = locked centre
short-late = late centre
short-no-diagonals = no diagonals
short-squares = squares count
rules-board = X and O take turns placing { $stones } stones each on the { $size } board. X starts.
rules-jump = Then a turn moves one of your stones to any empty cell.
rules-king = Then a turn moves one of your stones one step in any direction.
rules-orthogonal = Then a turn moves one of your stones one step up, down, left or right.
rules-lines = Then a turn moves one of your stones one step along the drawn lines.
rules-none = Stones never move: it is a draw when nothing more can be placed.
rules-normal = Whoever gets { $line } in a row wins.
rules-misere = Whoever gets { $line } in a row loses.
rules-no-diagonals = Diagonals do not count.
rules-squares = A 2x2 square counts as a line too.
rules-locked = A stone on the centre never moves.
rules-late = The first stone may not go on the centre.
rules-blocked = A player who cannot move loses.
rules-repetition = The same position for the third time is a draw.

## Endings

outcome-line = { $winner } wins with the line { $cells }.
outcome-misere = { $winner } wins: { $loser } made the line { $cells }.
outcome-blocked = { $winner } wins: { $loser } is blocked and cannot move.
outcome-resignation = { $winner } wins: { $loser } resigned.
outcome-repetition = Draw by repetition: the same position occurred three times.
outcome-agreement = Draw by agreement.
outcome-exhausted = Draw: nothing more can be placed.

## Refused moves

illegal-game-over = The game is over.
illegal-off-board = { $cell } is not on the board.
illegal-occupied = { $cell } is occupied.
illegal-no-stone = There is no stone on { $cell }.
illegal-not-yours = The stone on { $cell } is not yours.
illegal-not-adjacent = { $to } is not adjacent to { $from }: a stone moves one step.
illegal-stuck = The stone on { $cell } has nowhere to go.
illegal-centre-locked = The centre is locked: the stone on { $cell } cannot move.
illegal-centre-early = The first stone may not go on the centre.
illegal-must-place = Stones are still being placed: choose one empty cell.
illegal-must-move = All stones are placed: move one of yours.
notation-unreadable = "{ $input }" is not a cell or a move. Write them like b2 and a1-c3.
refusal-computers-turn = It is the computer's turn.

## Refused rules

option-unknown = "{ $name }" is not a rule option.
option-value = "{ $value }" is not a value for { $option }. Use { $expected }.
no-game-size = A board has 3 to 11 columns and rows, so { $size } is not possible. Try size { $nearest }.
no-game-short-line = A line of { $line } is too short. Use a line of { $shortest } or more.
no-game-long-line = A line of { $line } fits nowhere on the { $size } board. Use a line of { $longest } or less.
no-game-few-stones = Too few stones: { $stones } each cannot make a line. Use { $fewest } stones or more.
no-game-many-stones = { $stones } stones each leave no empty cell on the { $size } board. Use { $most } stones or fewer.
no-game-centre = The { $size } board has no centre cell. Use centre free, or odd sides such as { $nearest }.

## Refused positions

position-no-turn = A position ends with a space and the player to move, X or O, as in "XO./.X./..O X".
position-rows = The board has { $expected } rows, but the position has { $found }.
position-columns = The board has { $expected } columns, but row { $row } has { $found }.
position-symbol = "{ $symbol }" is not X, O or a dot.
position-overlap = { $cell } holds two stones.
position-many-stones = { $player } has { $found } stones, but each player has only { $most }.
position-unbalanced = The stone counts are impossible: X has { $x } and O has { $o }, but X starts and they place in turn.
position-wrong-turn = With these stones on the board it is { $player }'s turn.
position-mover-has-line = { $player } is to move but already has a line, which would have ended the game.
position-separate-lines = No single move by { $player } makes all of these lines, so the game would have ended sooner.

## Lengths and solving

plies = { $count ->
    [one] 1 ply
   *[other] { $count } plies
}
by-search = These rules have no table, so the computer is playing by search and may err.
solving = Solving
solve-bad-file = The file is damaged, or is not the table of these rules.
solve-too-big = These rules are too big to solve here. Estimated memory: { $memory }; available: { $available }.
