### Saved games: the database, the list, game files and statistics.

store-damaged = { $path } is damaged, or is not a database of oxo games ({ $detail }). It was left untouched; move it away to start a new one.
store-newer = { $path } comes from a newer oxo (format { $found }; this one reads up to { $supported }). It was left untouched.
store-cannot-write = Cannot write to { $path } ({ $detail }).
store-bad-game = Game { $id } is damaged and does not replay ({ $detail }). The other games are safe. To delete it: oxo games --delete { $id }
store-no-such-game = There is no game { $id } in { $path }.

## The list

games-none = No games have been saved yet.
games-column-id = ID
games-column-date = Date
games-column-game = Game
games-column-moves = Moves
games-column-result = Result
games-endless = { $title }, endless
games-unfinished = unfinished
games-ended-line = { $winner } won
games-ended-misere = { $winner } won (misère)
games-ended-blocked = { $winner } won (block)
games-ended-resignation = { $winner } won (resignation)
games-ended-repetition = draw (repetition)
games-ended-agreement = draw (agreed)
games-ended-exhausted = draw
games-deleted = Deleted game { $id }.

## Importing

import-done = Games added: { $added }. Already saved: { $known }. Rejected: { $rejected }.
import-updated = Saved games brought up to date: { $count }.
import-empty = The file holds no games.
import-too-large = The file is larger than the limit of { $limit } MiB.
import-too-many-games = The file has more games than the limit of { $limit }.
import-newer = The file comes from a newer oxo (format { $found }; this one reads up to { $supported }).
import-unrecognised = This is neither a file from "oxo export" nor an oxo.log.
import-outside-game = "{ $input }" comes before any [game] line. Start a comment with #.
import-unknown-field = "{ $input }" is not a field of a game.
import-repeated = "{ $field }" is given twice. Is a [game] line missing?
import-missing = This game has no "{ $field }" field.
import-illegal = Move { $number }, { $mv }: { $reason }
import-too-many-moves = The game has more moves than the limit of { $limit }.
import-wrong-result = The moves lead to "result: { $result }" and "reason: { $reason }".
import-not-finished = The moves do not end the game. Write "result: unfinished", the winner and "reason: resignation", or "reason: agreement".
import-open-comment = A comment opens with a brace that is never closed.
import-no-replay = This game does not replay. "oxo check" says why.

## Statistics

record-none = No saved game has been finished yet.
record-unfinished = Unfinished games, not counted: { $count }
record-unreadable = Damaged games, not counted: { $count }. The list of games names them.
record-game =
    #{ $id }, { $date }: { $rules }
    X: { $x }; O: { $o }
    Result: { $result }
    Time: { $time }
    Moves ({ $count }): { $moves }
record-no-centre = The game with the fewest moves has no centre cell, or no moves.
record-by-game = By game
record-by-opponent = By opponent
record-head-to-head = Head to head
record-pair = { $name } against { $against }
record-pair-unnamed = { $name } against unnamed players
record-against-computer = By game, against the computer
record-x-won = X won
record-o-won = O won
record-won = Won
record-drawn = Drawn
record-lost = Lost
