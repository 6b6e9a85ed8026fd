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
idea-out-of-reach = { $winner } threatens a line on { $cells }, and no stone of { $loser }'s can get there
idea-overload = { $winner } threatens a line on { $threat }, and blocking it opens another: if { $loser } uses the stone on { $stone }, { $winner } makes the line { $line }
idea-zugzwang = { $count ->
    [one] { $loser } has to move the stone on { $stone }, and that lets { $winner } make the line { $line }
   *[other] { $loser } has to move, but the stones on { $cells } are each blocking a line: if the one on { $stone } leaves, { $winner } makes { $line }
}
idea-only-lines = { $loser } can go only to { $cells }, and every such move makes a line
idea-blocked-in = { $loser } is blocked in, with no move
idea-repetition = the position has occurred three times, which is a draw
idea-block = { $winner } has blocked on { $cells }, and the game is a draw
plan = After { $count ->
    [one] 1 more turn
   *[other] { $count } more turns
} it can end like this: { $idea }.
all-of = { $first } and { $last }

## Which moves are good. These are clauses, which may also start a sentence.

good-all-win = every move wins here
good-all-draw = no move loses here
good-one-win = no other move wins
good-one-draw = every other move loses
good-some-win = only { $moves } win
good-some-draw = only { $moves } hold the draw, and { $bad ->
    [one] the other move loses
   *[other] the other { $bad } moves lose
}
good-but-win = every move wins except { $moves }
good-but-draw = only { $moves } { $bad ->
    [one] loses
   *[other] lose
}
good-count-win = { $good } of the { $legal } moves win
good-count-draw = { $bad } of the { $legal } moves { $bad ->
    [one] loses
   *[other] lose
}
pattern-corners = the corners
pattern-edges = the edges
pattern-beside = the cells beside { $cell }
pattern-diagonal = the cells diagonally next to { $cell }
pattern-around = the cells around { $cell }
pattern-from = moves of the stone on { $cell }
pattern-to = moves to { $cell }
pattern-other = some moves

## Hints

hint-wins-now = { $mv } wins now.
hint-double-threat = { $mv } makes a double threat, on { $cells }.
hint-blocks = { $mv } blocks { $opponent }'s line.
hint-traps-now = After { $mv }, { $idea }.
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
hint-must-make-line = Every move makes a line, so { $mv } is as good as any.
hint-must-open-line = Every stone that can move is blocking a line of { $opponent }'s, so { $mv } is as good as any move.
hint-blocks-one = { $opponent } threatens lines on { $cells }. { $mv } blocks one, but no move blocks them all.
hint-block-opens = { $opponent } threatens a line on { $cells }. { $mv } blocks it, but opens another.
hint-cannot-block = { $opponent } threatens a line on { $cells }, and no stone of { $player }'s can get there, so { $mv } is as good as any move.
hint-forced = There is no other move.
hint-first-habit = That is the first habit: win at once if you can.
hint-second-habit = That is the second habit: every other move loses straight away.
hint-card = That is card { $number } of the strategy for { $player }.
pitfall-missed-block = Avoid { $mv }, which lets { $opponent } make a line.
pitfall-unguarded = Avoid { $mv }: the stone on { $from } is blocking a line of { $opponent }'s.
pitfall-made-line = Avoid { $mv }, which makes a line.
pitfall-double-threat = Avoid { $mv }: { $opponent } could then force a double threat.
pitfall-out-of-reach = Avoid { $mv }: { $opponent } could then make a threat that none of your stones can reach.
pitfall-overload = Avoid { $mv }: { $opponent } could then make you block one line with a stone that is blocking another.
pitfall-zugzwang = Avoid { $mv }: { $opponent } could then make you move a stone that is blocking a line.
pitfall-only-lines = Avoid { $mv }: { $opponent } could then force you to make a line.
pitfall-blocked-in = Avoid { $mv }: { $opponent } could then leave you with no move.

## Refutations

refute-missed-line = { $mv } would have won at once, with the line { $cells }.
refute-missed-idea = There was a win: after { $line }, { $idea }.
refute-missed = There was a win, starting with { $mv }.
refute-missed-block = { $mv } leaves the line { $cells } open, and { $opponent } completes it with { $reply }.
refute-unguarded = The stone on { $from } was blocking the line { $cells }, which { $opponent } now completes with { $reply }.
refute-made-line = { $mv } makes the line { $cells }, which loses.
refute-idea = After { $line }, { $idea }.
refute-loses = After { $mv }, { $opponent } forces a win, starting with { $reply }.
refute-holds = After { $mv }, { $opponent } holds the draw with { $reply }.
refute-slower = { $mv } wins too, but too slowly.
refute-slower-in = { $mv } wins too, but too slowly: it takes { $moves }.
refute-value = { $mv }: { $verdict }.
refute-estimate = The search expects { $line }.
refute-board = After { $moves }:
refute-line = The line: { $moves }

## Reviews

review-mistake = Mistake: from { $before } to { $after }.
review-doubtful = Doubtful (before: { $before }; after: { $after }).
review-estimate = Doubtful by the search's score, which fell sharply; nothing is proven.
review-slower = Still a { $after }.
review-better = Better: { $better }{ $more ->
    [0] .
   *[other] { " " }and { $more } more.
}
remark-lost-from-start = { $opponent } can always win this game, so no move would have saved { $player }. Take { $opponent } next time, and learn how.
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
puzzle-hold-any = { $player } to play: find a move that does not lose.
puzzle-no-mistakes = Your saved games under these rules have no mistake to practise.
puzzle-none-failed = No puzzle under these rules is waiting to be tried again.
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
tui-key-mistakes = From my games
tui-key-failed = Failed ones
tui-key-new-puzzles = New puzzles

## The page

web-best-line = Best line: { $move }
web-see-why = See why
web-cell-marked = marked
web-puzzle-right = Right! Go on
web-puzzle-study = Study the solution
web-puzzle-back = Back to the puzzle
web-puzzle-daily = Today's puzzle
web-puzzle-length = Length
web-puzzle-kind = Puzzles
web-puzzle-kind-new = New ones
web-puzzle-kind-mistakes = From my games
web-puzzle-kind-failed = Those I failed
web-puzzle-rising = Grows with the streak
web-puzzle-win-in = Win in { $count }
web-diagram-save = Save a diagram
web-diagram-of = What to draw
web-diagram-position = This position
web-diagram-strip = Every move
web-diagram-values = With values
web-diagram-download = Download
