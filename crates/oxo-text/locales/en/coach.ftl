### The coach: values, hints, reviews and puzzles. A number of moves counts one player's own.

own-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
value-win = win
value-loss = loss
value-draw = draw
value-unknown = not proven
value-in = { $value } in { $moves }
best-line = Best line: { $moves }
standing-win = With best play { $player } wins.
standing-win-in = With best play { $player } wins in { $moves }.
standing-loss = { $player } is lost against best play.
standing-loss-in = Against best play { $player } loses in { $moves }.
standing-draw = With best play it is a draw.
standing-unknown = Who is winning is not proven.

## Ideas, as they show on the board

idea-double-threat = { $winner } has a double threat, on { $cells }, which { $loser } cannot stop
idea-out-of-reach = { $winner } threatens a line on { $cells }, and { $loser } has no move there
idea-overload = { $winner } threatens a line, and { $loser } can block it only by opening another ({ $cells })
idea-zugzwang = { $loser } has to move a stone that is holding a line ({ $cells })
idea-only-lines = every move left to { $loser } makes a line ({ $cells })
idea-blocked-in = { $loser } is blocked in, with no move
idea-repetition = the position has occurred three times, which is a draw
idea-block = { $winner } has blocked on { $cells }, and the game is a draw

## Ideas by name, after "leads to" and "runs into"

motif-line = a line
motif-missed-block = a line that is left open
motif-unguarded = the line that the stone is holding
motif-made-line = a line of one's own
motif-double-threat = a double threat
motif-out-of-reach = a threat that no stone can reach
motif-overload = a threat whose block opens another line
motif-zugzwang = a position where every move opens a line
motif-only-lines = a position where every move makes a line
motif-blocked-in = a position with no move left
motif-repetition = a repetition
motif-block = a block

## Hints

hint-wins-now = { $mv } wins now.
hint-double-threat = { $mv } makes a double threat, on { $cells }.
hint-blocks = { $mv } blocks your opponent's line.
hint-traps-now = After { $mv }, { $idea }.
hint-leads-to = { $mv } leads to { $motif }.
hint-forces-win = { $mv } forces a win.
hint-only-move = { $mv } is the only move that holds: every other one loses.
hint-holds = { $mv } keeps the draw.
hint-repeats = { $mv } draws at once, by repetition.
hint-resists = { $mv } resists longest.
hint-promising = { $mv } looks best.
hint-threatens = It threatens a line on { $cells }.
hint-sets-trap = { $losing ->
    [one] It sets a trap: 1 of the { $replies } replies loses.
   *[other] It sets a trap: { $losing } of the { $replies } replies lose.
}
hint-pitfall = Avoid { $mv }, which runs into { $motif }.
hint-danger = Your opponent is heading for { $motif }.

## Refutations

refute-missed-line = { $mv } would have won at once, with the line { $cells }.
refute-missed-idea = There was a win: after { $line }, { $idea }.
refute-missed = There was a win, starting with { $mv }.
refute-missed-block = { $mv } leaves the line { $cells } open, and { $opponent } completes it with { $reply }.
refute-unguarded = The stone on { $from } was holding the line { $cells }, which { $opponent } now completes with { $reply }.
refute-made-line = { $mv } makes the line { $cells }, which loses.
refute-idea = After { $line }, { $idea }.
refute-loses = After { $mv }, { $opponent } forces a win, starting with { $reply }.
refute-holds = After { $mv }, { $opponent } holds the draw with { $reply }.
refute-slower = { $mv } still wins, but not as quickly: { $opponent } lasts longer with { $reply }.
refute-value = { $mv }: { $verdict }.
refute-estimate = The search expects { $line }.
refute-board = After { $moves }:
refute-line = The line: { $moves }

## Reviews

review-mistake = Mistake: from { $before } to { $after }.
review-doubtful = Doubtful (before: { $before }; after: { $after }).
review-estimate = Doubtful by the search's score, which fell sharply; nothing is proven.
review-slower = Still a { $after }.
review-better = Better: { $better }.
remark-lost-from-start = { $player } was lost from the start, against best play.
remark-resigned-loss = { $player } resigned a lost position.
remark-resigned-draw = { $player } resigned, but the position was a draw.
remark-resigned-win = { $player } resigned, but had a { $verdict }.
remark-resigned-unknown = { $player } resigned a position that is not proven lost.
remark-agreed = { $player } agreed to a draw, but had a { $verdict }.

## Puzzles

puzzle-win = { $player } to play and win in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
puzzle-hold = { $player } to play: find the only move that holds.
puzzle-no-table = Puzzles come from a solved table, and these rules have none.
puzzle-none-found = No position with a single solution was found under these rules.
puzzle-no-length = No puzzle with a win in { $asked } was found under these rules. The nearest length is { $nearest }.
puzzle-daily = The puzzle of { $date }. { $task }
puzzle-solution = The solution: { $moves }

## Rules that a board does not show

surprise-rim = Three together on the rim are a line too.
surprise-diameters = A line must cross the centre.
surprise-corners = The corners of any upright square count too.
surprise-oldest = Only your oldest stone may move.

## Diagrams, and games given on the command line

diagram-start = The start
diagram-to-move = { $player } to move
diagram-wins = { $player } wins
diagram-draw = Draw
diagram-saved-rules = A saved game has its own rules, so --saved takes no rule flags.
given-bad-move = Move { $number }, { $mv }: { $fault }

## The terminal

tui-line-why = Why
tui-line-solution = Solution
tui-key-why = See why
tui-key-study = Study the solution
tui-key-daily = Daily
tui-key-length = Length

## The page

web-best-line = Best line: { $move }
web-see-why = See why
web-cell-marked = marked
web-puzzle-right = Right! Go on
web-puzzle-study = Study the solution
web-puzzle-back = Back to the puzzle
web-puzzle-daily = Today's puzzle
web-puzzle-length = Length
web-puzzle-rising = Grows with the streak
web-puzzle-win-in = Win in { $count }
web-diagram-save = Save a diagram
web-diagram-of = What to draw
web-diagram-position = This position
web-diagram-strip = Every move
web-diagram-values = With values
web-diagram-download = Download
