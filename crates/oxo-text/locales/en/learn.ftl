### Strategies: the two habits, the cards and the drill.

strategy-title-win = { $game }: how { $player } wins
strategy-title-draw = { $game }: how { $player } never loses
strategy-title-opening = { $game }: the opening for { $player }
strategy-title-defence = { $game }: the best defence for { $player }
strategy-win = Two habits and { $cards } win for { $player } against any defence. When neither habit applies, play the card.
strategy-draw = With best play it is a draw. Two habits and { $cards } keep { $player } from ever losing. When neither habit applies, play the card.
strategy-opening = { $standing } The whole strategy is too large for a person to learn, so here are two habits and { $cards } for the opening.
strategy-defence = { $player } is lost: { $opponent } can always win. Two habits and { $cards } set the most traps for someone who does not know how.
strategy-images = A card also stands for its board turned or mirrored.
strategy-no-table = A strategy comes from a solved table, and these rules have none.
strategy-solve-first = Build it first, with oxo solve and the same rules.
strategy-practise = To practise, run oxo, choose the game and press l.
strategy-command = To learn this game: oxo strategy { $flags } --for { $player }

habit-win = Habit 1: make a line if you can.
habit-win-sliding = Habit 1: make a line if you can, or leave your opponent no move.
habit-win-misere = Habit 1: if you can leave your opponent no move at all, do so.
habit-safe = Habit 2: if only one move stops your opponent from winning on their next, play it.
habit-safe-misere = Habit 2: if only one move neither makes a line nor gets you blocked in, play it.

## Cards. `others` is a clause about the other moves.

card-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
card-title = Card { $number } of { $count }: play { $mv }
card-blocks-win = { $mv } blocks { $opponent }'s line and { $wins }; { $others }.
card-blocks-draw = { $mv } blocks { $opponent }'s line; { $others }.
card-threatens-win = { $mv } threatens a line on { $cells } and { $wins }; { $others }.
card-threatens-draw = { $mv } threatens a line on { $cells }; { $others }.
card-quiet-win = { $mv } { $wins }; { $others }.
card-quiet-draw = { $mv } is safe; { $others }.
card-wins = forces a win
card-wins-in = wins in { $moves }
card-trap = { $slips } of the { $replies } replies to it { $slips ->
    [one] loses
   *[other] lose
}
card-resists = { $slips ->
    [0] { $mv } lasts longest, though { $opponent } still wins with any reply.
    [one] { $mv } sets a trap: 1 of { $opponent }'s { $replies } replies throws the win away.
   *[other] { $mv } sets the most traps: { $slips } of { $opponent }'s { $replies } replies throw the win away.
}

## The drill

drill-start = You are { $player }. Your move.
drill-turn = { $opponent } played { $mv }. Your move.
drill-game-over = That was the last card of this game.
drill-progress = Cards known: { $known } of { $count }
drill-right-card = Right: that was card { $number }.
drill-right-first-habit = Right: that was the first habit.
drill-right-second-habit = Right: that was the second habit.
drill-also-win = { $mv } is right too: it also wins. But it leaves your cards, so look for the card's move.
drill-also-draw = { $mv } is right too: it also holds the draw. But it leaves your cards, so look for the card's move.
drill-also-loss = { $mv } is playable too. But it leaves your cards, so look for the card's move.
drill-wrong-habit = Not { $mv }.
drill-wrong-draw = Not { $mv }, which only draws.
drill-wrong-loss = Not { $mv }, which loses.
drill-first-habit = First habit: { $mv } wins at once.
drill-second-habit = Second habit: every move but { $mv } loses straight away.
drill-card = Card { $number }: { $why }
drill-mastered-win = You can now beat anyone at { $game }. Just play as { $player }.
drill-mastered-draw = Nobody can now beat you at { $game } when you play as { $player }.
drill-mastered-opening = You now know how to open { $game } as { $player }.
drill-mastered-defence = You now know the best traps for { $player } at { $game }.

## The terminal

tui-learn-finding = Finding the cards
tui-key-learn = Learn
tui-key-cards = Cards
tui-key-drill = Practise
tui-key-side = Other side
tui-key-forget = Start again
tui-key-next-game = Next game

## The page

web-menu-learn = Learn
web-learn-this = Learn this game
web-learn-side = Your side
web-learn-cards = Read the cards
web-learn-previous = Previous
web-learn-next = Next card
web-learn-drill = Practise
web-learn-tell = Show the move
web-learn-next-game = Next game
web-learn-forget = Start again
web-learn-sheet = Save a sheet to print
web-learn-play = Play the computer
