### Classic logs: their statistics and their faults.

file-not-found = it does not exist, or its folder does not
file-denied = permission denied
file-is-folder = it is a folder
file-not-in-folder = part of its path is not a folder
file-disk-full = the disk is full
file-read-only = the disk is read-only
file-too-large = it has reached the largest size allowed
file-bad-name = its name is too long or not allowed
log-endless = line { $line } does not end within 256 MiB, so it is not a log
log-unreadable = Cannot read { $file }: { $detail }.
log-human = the human
log-computer = the computer
log-lot = drawn by lot
log-centre-locked = locked
log-centre-free = free

## Skipped lines

log-skipped = Line { $line } skipped: { $reason }.
log-skip-header = it only names the fields
log-skip-too-long = it is longer than the limit of { $limit } bytes
log-skip-few-fields = it has { $found } of the 7 fields that a game needs, separated by |
log-skip-number = { $field } is not a whole number below 2^64
log-skip-date = { $field } is not a date as day-month-year
log-skip-starter = { $field } is not 1, 2 or 3
log-skip-choice = { $field } is not 1 or 2

## Statistics

figures-none = No games have been played yet.
figures-general =
    Games played: { $games }
    Mean number of moves: { $moves }
    Mean time: { $mean } s
    Total time: { $total }
figures-fastest = Shortest game
figures-slowest = Longest game
figures-fewest-moves = Game with the fewest moves
figures-most-moves = Game with the most moves
figures-centre = In the game with the fewest moves, the centre was occupied after { $turns } of { $of } moves ({ $percent }%).
figures-centre-unknown = The game with the fewest moves does not replay, so how long its centre was occupied is not known.
log-of-file = Log: { $file }
log-line = Line: { $line }
log-game =
    Game: { $pid }
    Date: { $date }
    Started by: { $starter }
    Centre stone: { $centre }
    Winner: { $winner }
    Time: { $time }
    Moves: { $moves }
    Sequence: { $sequence }
log-no-sequence = not recorded

## Checking

check-illegal = move { $number } ({ $mv }) is illegal: { $why }
check-missed-win = move { $number } made a line, but the game went on
check-wrong-winner = GANADOR is { $logged }, but by the moves the winner is { $actual }
check-no-winner = GANADOR is { $logged }, but the moves make no line
check-move-count = MOVIMIENTOS is { $logged }, but JUGADA has { $actual }
check-incomplete = too incomplete to check: { $gap }
check-unreadable-line = not a game: { $reason }
check-gap-no-moves = JUGADA is empty
check-gap-cut-off = JUGADA stops before the game does
check-gap-no-placements = the placements are left out
check-gap-no-starter = nothing says who started
check-why-unreadable = it is not player.from.to
check-why-out-of-turn = it is not that player's turn
check-why-no-such-cell = the board has no such cell
check-why-occupied = the destination is occupied
check-why-no-stone = there is no stone on the cell that it leaves
check-why-not-yours = the stone is the opponent's
check-why-centre-locked = the stone on the centre cannot move
check-why-must-place = stones are still being placed
check-why-must-move = all stones are already placed
check-summary = { $file }: dialect { $dialect }; games: { $games }; faults: { $faults }
