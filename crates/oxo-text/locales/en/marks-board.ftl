### oxo-check-board: its criteria, and its feedback on a student's board.

criterion-placing = Placing
criterion-turns = Turns
criterion-occupied = Refusing an occupied cell
criterion-off-board = Refusing off the board
criterion-selecting = Selecting
criterion-moving = Moving
criterion-row-placing = Row (same j), placing
criterion-column-placing = Column (same i), placing
criterion-diagonal-placing = Diagonal \, placing
criterion-antidiagonal-placing = Diagonal /, placing
criterion-row-moving = Row (same j), moving
criterion-column-moving = Column (same i), moving
criterion-diagonal-moving = Diagonal \, moving
criterion-antidiagonal-moving = Diagonal /, moving
criterion-other-ends = Other endings
criterion-false-end = No false end
criterion-drawing = Drawing
criterion-larger = Larger boards
criterion-misere = Misère
criterion-strict = No tolerance needed
criterion-winner = Naming the winner
criterion-text-driver = The text driver
criterion-pygame-driver = The Pygame driver

## What to try

board-advice-starts = End set_board_up with: return stones, select_st, move_st, draw_txt
board-advice-error = Run these lines in Python, and look at the line that the error names.
board-advice-loop = Look for a while loop whose condition never changes.
board-advice-placing = Each placement adds Stone(i, j, PLAYER_COLOR[player]) to stones(). The first value returned is True while stones remain to be placed.
board-advice-turns = Player 0 begins. Change player after every valid move, before returning.
board-advice-occupied = If the cell holds any stone, change nothing and return (True, the same player, False).
board-advice-off-board = Check that 0 <= i < BSIZ and 0 <= j < BSIZ before using them. In Python, index -1 is the last item.
board-advice-selecting = Return True for a stone of the player whose turn it is. Otherwise change nothing and return False.
board-advice-moving = A move empties the old cell, fills the new one and leaves nothing selected. If you keep both a grid and a list, update both.
board-advice-line = After every move, in both phases, look for each row, each column and both diagonals of the player who has just moved.
board-advice-other-ends = These rules have another way to end: check for it after every move.
board-advice-false-end = Only a straight line of one player's stones ends the game. Empty cells are no line, and a moved stone has left its old cell.
board-advice-drawing = draw_txt(end) must print every cell as it is now, with a different symbol for each player.
board-advice-larger = Change the size to repeat it, and look for numbers such as 2 or 3 that should depend on the size.
board-advice-misere = In misère a line still ends the game, and the other player wins. Mind whether the turn has already changed.
board-advice-driver = Run it, and play a whole game.
board-advice-winner = Whoever makes the line wins. Mind whether the turn has already changed.
board-advice-strict = Answer just as oxo's own abs_board does.

## Why a criterion was not checked

board-unchecked-rules = it does not arise under these rules
board-unchecked-keyboard = the board reads the keyboard there
board-unchecked-unreached = no game got far enough
board-unchecked-fixed-size = the size is fixed by a flag, or is large already
board-unchecked-no-size = the board takes its size from no constant or parameter
board-unchecked-no-misere = no way to turn it on was found
board-unchecked-silent = the board does not say who wins
board-unchecked-unreadable = the winner could not be read from what the board prints
board-unchecked-no-driver = none was handed in
board-unchecked-no-pygame = pygame is not installed beside oxo: pip install pygame-ce
board-unchecked-dialogue = no game could be played through { $file }
board-unchecked-no-constants = it needs the constants.py that was not handed in; give one with --constants FILE
board-unchecked-flags = the rule flags ask for another game than the drivers play

## Why a board was not assessed, and what would help

board-obstacle-no-board = no Python file defines set_board_up
board-obstacle-no-function = the file defines no function set_board_up
board-help-no-function = Name the file that does, or the student's whole folder.
board-obstacle-module = it imports { $module }, which is not here
board-help-module = Install { $module } beside oxo if it is a library, or else ask for the missing file.
board-obstacle-data = it opens a file that is not here: { $error }
board-help-data = Put that file beside the board.
board-obstacle-constants = it needs a constant that is not here: { $error }
board-help-constants = Put the student's constants.py beside the board, or give one that has it with --constants FILE.
board-obstacle-questions = it took none of the answers tried for "{ $question }"
board-help-questions = Give fixed values with --constants FILE, or move the questions to the driver.
board-obstacle-window = it waits in a window before the game starts
board-help-window = Move the window to the driver, or give fixed values with --constants FILE.
board-obstacle-guess = no values tried for { $what } gave a game that can be followed
board-help-guess = Give them defaults that make the standard game, or try the student's own driver by hand.
board-obstacle-parameters = { $function } needs more arguments than the course's drivers give
board-help-parameters = Give the extra parameters defaults, or try the student's own driver by hand.
board-obstacle-other-drivers = the student's drivers take fewer values from { $function } than the course's
board-help-other-drivers = Try the student's own driver by hand.
board-obstacle-rules = the rules make no game: { $error }
board-help-rules = Give others with --size and --stones, or with --constants FILE.
board-obstacle-size = the board takes its size from no constant or parameter
board-help-size = Check it at its own size, or have it use BSIZ.
board-obstacle-time = the time limit of { $seconds } s ran out
board-help-time = Raise --timeout, or look for a loop that waits for something.
board-obstacle-died = the process that ran the board ended with status { $status }
board-help-died = Try the student's own driver by hand.

## What was assumed, and notes

board-assumed-call = set_board_up takes ({ $names }), and is called as { $call }
board-assumed-functions = set_board_up returns { $names }
board-assumed-object = set_board_up returns one object that holds the four functions
board-assumed-bare-drawing = draw_txt takes no argument, as in the student's drivers
board-assumed-longer-answer = the first three values from move_st are the course's; the student's drivers take more
board-assumed-colors = the colours { $first } and { $second } stand for the first player and the second
board-assumed-stones = each player has { $count } stones, as the board has it
board-assumed-line = a line is { $count } stones, as the board has it
board-assumed-answer = the answer to "{ $question }" is "{ $answer }"
board-assumed-window = its window is closed as soon as it opens
board-assumed-exit = ending the program, or waiting in a window, is how it ends the game
board-assumed-program = the program that follows set_board_up in the file is no part of the board
board-assumed-player-wins = the player that move_st returns at the end tells the driver who won
board-note-truth = a result is not True or False; the drivers only ask whether it counts as true
board-note-put-back = moving a stone to its own cell unselects it
board-assumed-constants = there is no constants.py, so the course's values stand in for it
board-assumed-size = the size is guessed from the { $stones } stones: { $size }x{ $size }
board-note-held = stones() hides or recolours the selected stone
board-note-extra = stones() lists more than the stones on the board
board-note-reselect = selecting a second stone does not work
board-note-far = a cell far off the board is not refused

## Failures

board-start-load = Python cannot load the file
board-start-raised = set_board_up stopped with an error
board-start-four = set_board_up must return the four functions
board-start-order = set_board_up returns the four functions in another order than the drivers take them
board-fault-error = { $call } stopped with an error
board-fault-stones-error = stones stopped with an error
board-fault-draw-error = draw_txt stopped with an error
board-fault-loop = { $call } never stops computing or printing, and had to be stopped
board-fault-shape = move_st must return three values: (selected, player, end)
board-fault-refused = move_st refused a free cell
board-fault-accepted = move_st accepted a move that it must refuse
board-fault-turn-lost = move_st passed the turn on a move that it must refuse
board-fault-refusal-ends = move_st ended the game on a move that it must refuse
board-fault-dropped = the stone must stay selected after a refused move
board-fault-aftermath = a refused call changed the game, and { $call } goes wrong after it
board-fault-own-stone = select_st refused one of the player's own stones
board-fault-bad-selection = select_st accepted a cell where the player has no stone to move
board-fault-turn = move_st must return the player whose turn comes next, 0 or 1
board-fault-unselected = stones remain to be placed, but move_st says that none is selected
board-fault-extra-stone = every stone is placed, but move_st says that one is selected
board-fault-still-selected = the stone has moved, but move_st says that it is still selected
board-fault-stones = stones() does not give what is on the board at { $cell }
board-fault-stones-shape = stones() must give one sequence of Stone(x, y, color)
board-fault-missed = the last move makes a line, but the game goes on
board-fault-missed-end = the last move ends the game, but it goes on
board-fault-false-end = move_st ended the game, but nobody has a line
board-fault-exit = move_st ended the program, but nobody has a line
board-fault-blank = draw_txt printed nothing
board-fault-same = draw_txt prints the same for two different boards
board-fault-misere-winner = in misère whoever makes a line loses, but that player is named the winner
board-fault-misere-ignored = the same player is named the winner with misère on and off
board-fault-winner = the player who made the line is not the one named the winner
board-on-larger = on { $size }x{ $size }, with lines of { $line }, { $problem }
board-with = with { $name } = { $value }, { $problem }
board-raised-at = { $error } ({ $file }, line { $line })
board-no-return = no answer: the call had to be stopped
board-unlike = a drawing unlike the one of this board:{ "\u000A" }{ $board }
board-winner = { $player ->
    [0] the first player wins
   *[other] the second player wins
}
board-fault-layout = draw_txt does not show the stones where they are
board-fault-same-winner = the same player is named the winner whoever makes the line
board-driver-start = { $file } stops before the first move
board-driver-error = { $file } stops with an error in a legal game
board-driver-early = { $file } ends before the game does
board-driver-goes-on = { $file } plays on after a line is made
board-strict = --strict does not accept this: { $problem }
