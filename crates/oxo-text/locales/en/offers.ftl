offer-open = { $kind ->
        [undo] { $player } asks to take back a move.
        [rematch] { $player } offers a rematch.
       *[draw] { $player } offers a draw.
    }
offer-what = { $kind ->
        [undo] the request to undo
        [rematch] the offer of a rematch
       *[draw] the offer of a draw
    }
offer-accepted = { $player } accepted { $what }.
offer-declined = { $player } declined { $what }.
offer-withdrawn = { $player } withdrew { $what }.
offer-lapsed = The game went on, so { $what } has lapsed.
offer-lapsed-at-end = The game has ended, so { $what } has lapsed.
offer-lapsed-with-seat = The seat was freed, so { $what } has lapsed.
offer-cancels-result = That cancels the result.
event-resigned = { $player } resigned.
event-reopened = The result is cancelled, and the game goes on.
event-next-game = The next game has begun.
event-joined = { $player } has joined.

refusal-no-offer = There is no such offer.
refusal-offer-waits = An offer is already waiting for an answer.
refusal-not-over = The game has not ended.
refusal-nothing-to-undo = There is nothing to undo.

seat-numbered = Player { $number }
seat-the-computer = The computer
