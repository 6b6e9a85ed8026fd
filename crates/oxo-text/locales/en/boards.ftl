### Rule options and boards.

label-size = Size
label-columns = Columns
label-rows = Rows
label-stones = Stones each
label-line = Stones in a line
label-movement = Movement
label-misere = A line loses
label-centre = Centre
label-diagonals = Diagonals count
label-squares = Squares count
label-endless = No draw by repetition
label-oldest = Only the oldest moves

## Presets

group-first = To start with
group-traditional = Traditional games
group-large = Larger boards
title-infinite = Infinite
title-picaria = Picaria
title-picaria-13 = Picaria 13
title-rota = Rota
title-shisima = Shisima
title-tsoro = Tsoro yematatu
title-advanced-teeko = Advanced Teeko
title-five-in-a-row = Five in a row
title-board = "{ $name }", { $stones } stones
title-unnamed-board = Board of { $points } points, { $stones } stones
preset-infinite = The modern game of vanishing marks: your fourth stone takes your oldest off the board.
preset-picaria = A Zuni game: three stones each step in any direction on 3x3.
preset-picaria-13 = The Zuni game on thirteen points; no stone may be placed on the centre.
preset-rota = A Roman game, reconstructed: three stones each on a wheel, whose rim makes lines too.
preset-shisima = From the Tiriki of Kenya: the stones start on an octagon, and a line must cross its centre.
preset-tsoro = From Zimbabwe: three stones each on a triangle, then jump to the free point.
preset-advanced-teeko = John Scarne's Teeko, where the corners of any upright square win too.
preset-five-in-a-row = Japan's gomoku on 11x11: stones never move, and five or more in a row win.

## Rules

short-oldest = oldest moves
rules-points = X and O take turns placing { $stones } stones each on a board of { $points } points. X starts.
rules-start = X has stones on { $x } to begin with, and O on { $o }. X starts.
rules-place-rest = They take turns placing more, until each has { $stones }.
rules-closed = No stone may be placed on { $closed }.
rules-oldest = Only your oldest stone may move, and it then becomes your newest.
rules-holding-wins = Whoever holds all the points of a line wins.
rules-holding-loses = Whoever holds all the points of a line loses.
rules-listed-lines = The lines are { $lines }.
rules-wheel-lines = A line is three points in a row, across the centre or round the rim.
rules-added-lines = These count as lines too: { $lines }.
rules-more-lines = { $lines }, and { $count } more
outcome-line-square = { $winner } wins with the square { $cells }.
outcome-misere-square = { $winner } wins: { $loser } made the square { $cells }.

## Refusals

illegal-closed = No stone may be placed on { $cell }, though one may move there later.
illegal-not-oldest = Only your oldest stone may move, the one on { $cell }. Choose where it goes.
position-start-moved = { $player } starts with a stone on { $cell }, and none moves until all are placed.
position-order = Here the oldest stone moves, so a position ends with each player's stones, oldest first, as in "XO./.X./..O X a1,b2/b1,c3".
no-game-fixed = This board has its own points and lines, so the option { $option } does not apply to it.
no-game-movement = Movement { $movement } does not suit this board. Use movement { $instead }.
no-game-middle = This board has no point in its middle. Use centre free.
no-game-room = This board has no room for { $stones } stones each. Use { $most } stones or fewer.
no-game-fewer-than-start = Each player starts with { $fewest } stones on the board. Use { $fewest } stones or more.
no-game-order = The oldest-stone rule keeps the order of at most { $most } stones each. Use { $most } stones or fewer.
no-game-won = The start position is already won.

## Refused boards

board-at-line = { $file }, line { $line }: { $fault }
board-unnamed-file = The board
board-unreadable = Cannot read the board { $file }: { $detail }
board-too-long = A board file has at most { $most } bytes.
board-syntax = This is not TOML: { $detail }.
board-unknown-key = "{ $key }" is not a key of a board file.
board-shape = Write { $key } like this: { $example }
board-long-name = A name has at most { $most } characters.
board-points-or-size = A board needs either points or, for a grid, size, but not both.
board-not-a-point = "{ $name }" is not the name of a point. Use a1 to k11.
board-unknown-point = { $cell } is not one of the board's points.
board-repeated-point = The point { $cell } is given twice.
board-many-points = Too many points in { $key }: the most is { $most }.
board-few-points = Too few points in { $key }: the fewest is { $fewest }.
board-no-lines = The board has no lines, so nobody could win. List them in lines.
board-many-lines = Too many lines: the most is { $most }.
board-many-steps = Too many steps along tracks: the most is { $most }.
board-unequal-start = Both players must start with as many stones, but X has { $x } and O has { $o }.
board-places-on-grid = A grid's cells stay in their places. To move them, give points in place of size.
board-too-close = { $one } and { $other } are drawn too close together.

## In play

ask-oldest = { $player }: choose where the stone on { $cell } goes.
line-ask-oldest = { $player } to move the oldest stone, { $from }. Where to: { $cells }?
line-stones-in-order = { $player } has { $cells }, oldest first.
line-tracks = Tracks lead from { $steps }.
line-track = { $from } to { $cells }
tui-help-oldest = Stones are numbered from the oldest. ~x1 is the one that its player moves next: choose only where it goes.
tui-help-closed = # is a point where no stone may be placed.
board-points = { $count } points
web-phase-oldest = Choose where your oldest stone, on { $cell }, goes.
web-cell-oldest = oldest, moves next
web-cell-closed = closed to placing
web-cell-joined = joined to { $cells }
web-more-games = More games
web-board-file = Board file…
web-save-board = Save as a board file
