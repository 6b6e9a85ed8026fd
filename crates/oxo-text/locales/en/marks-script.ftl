### oxo check --script: its criteria, and its feedback on a student's script.

criterion-credits = The flag -g
criterion-no-config = Missing oxo.cfg
criterion-bad-config = Malformed oxo.cfg
criterion-menu = The menu
criterion-pause = The pause
criterion-exit = S exits
criterion-statistics = E: general figures
criterion-log-intact = The log stays intact
criterion-good-config = Every valid oxo.cfg
criterion-settings = C saves the settings
criterion-game = J plays a game
criterion-log-format = The line's format
criterion-log-append = Appending to the log
criterion-legal-moves = Legal moves
criterion-first-line = Ending at the first line
criterion-result = The winner and the count
criterion-starter = Who starts
criterion-centre = The locked centre
criterion-return = Back to the menu
criterion-special-games = E: special games
criterion-centre-figure = E: the centre

## What to try

script-advice-starts = Run it beside a correct oxo.cfg; bash -n oxo.sh finds syntax errors.
script-advice-credits = With -g, print the members of the group and exit.
script-advice-no-config = Before the menu, test that oxo.cfg exists; if not, say so and exit.
script-advice-bad-config = Before the menu, test that the three keys are there, that COMIENZO is 1, 2 or 3, and that FICHACENTRAL is 1 or 2; if not, say so and exit.
script-advice-menu = Copy the five lines exactly, with their accents and quotation marks, and add no spaces. Colours are free.
script-advice-pause = After C, J and E, print exactly "Pulse INTRO para continuar" on a line of its own, and then read a line.
script-advice-exit = S ends the script at once, with no pause.
script-advice-statistics = E reads the file that ESTADISTICAS names, prints its figures, and returns to the menu.
script-advice-log-intact = Write to the log only when a game ends, and with >>.
script-advice-good-config = COMIENZO may be 1, 2 or 3, FICHACENTRAL 1 or 2, and ESTADISTICAS any path. A missing log means that no games have been played.
script-advice-settings = After a change, write oxo.cfg again with its three lines, and return to the menu.
script-advice-game = J plays a whole game against the computer, asking for cells 1 to 9.
script-advice-log-format = Write one line, PARTIDA|FECHA|COMIENZOP|CENTRAL|GANADOR|TIEMPO|MOVIMIENTOS|JUGADA, with the moves of this game as player.from.to between colons.
script-advice-log-append = When a game ends, add its line with >> to the file that ESTADISTICAS names.
script-advice-legal-moves = A player moves only their own stone, and only to an empty cell. The stone's own cell is not empty.
script-advice-first-line = After every move of either side, placements included, look at the three rows, the three columns and both diagonals.
script-advice-result = GANADOR is 1 for the human and 2 for the computer. MOVIMIENTOS counts both sides' moves, placements included.
script-advice-starter = With COMIENZO=1 the human starts, with 2 the computer, and with 3 a lot is drawn for each game. COMIENZOP says who did.
script-advice-centre = With FICHACENTRAL=1 neither side may move a stone from cell 5. With 2 both may.
script-advice-return = After a game, pause and show the menu again.
script-advice-special-games = Show all the data of the shortest and the longest game in time, and of those with the fewest and the most moves. Compare numbers as numbers: -lt, sort -n.
script-advice-centre-figure = Go through the moves of that game: cell 5 is occupied from a move to 5 until a move from 5.

## What was assumed, and notes

script-assumed-bash = it is meant for bash, though its first line says sh
script-assumed-line-ends = its line ends or its encoding are another system's, and are converted
script-assumed-greeting = the screens before the menu are only a greeting
script-note-empty-log = on an empty log, E gives an error: { $error }
script-note-unfinished = a game could not be played to its end, and is not judged
script-assumed-tmp = the files that it keeps in /tmp go to a folder of its own

## Failures, and why a criterion was not checked

script-needs-unix = --script needs a Unix shell and terminal. On Windows, use it inside WSL.
script-no-start = with a correct oxo.cfg, it ends without waiting for an option
script-runaway = it never stops computing or printing, and had to be stopped
script-no-end = it must end here, but it waits for the keyboard
script-credits-menu = with -g it shows the menu
script-credits-silent = with -g it prints nothing
script-config-menu = it goes on to the menu
script-config-silent = it ends without saying what is wrong
script-differs = line { $line }, character { $column }: expected { $expected ->
    [end] the end of the line
   *[other] { $expected }
}, and got { $got ->
    [end] the end of the line
   *[other] { $got }
}
script-no-pause = it returns to the menu without waiting for Enter
script-errors = E gives errors on a correct log
script-statistics-end = E ends the script
script-log-changed = the log was changed or removed, though no game was played
script-dialogue = the dialogue of { $option } could not be followed
script-help-dialogue = Try option { $option } by hand.
script-command = it runs { $command }, which is not installed here
script-help-command = Install that command, unless it is a misspelling, and check again.
script-none = no shell script was found
script-stalled = the time limit ran out
script-help-stalled = Raise --timeout, or look for a command that waits for something.
script-no-menu = no menu was reached
script-config-refused = it ends, though this oxo.cfg is valid
script-config-needs-log = it ends if the log does not exist yet
script-no-settings = C returns to the menu without asking for any setting
script-settings-end = C ends the script
script-settings-format = after C, oxo.cfg is not the three lines KEY=value
script-settings-lost = { $key } was changed to { $value }, but oxo.cfg does not have it
script-settings-reset = the next run undoes the changes in oxo.cfg
script-settings-refused = the next run refuses the oxo.cfg that C saved
script-no-game = J returns to the menu without asking for a move
script-game-ends = the script ends in the middle of a game
script-no-return = the script ends after a game
script-not-logged = a finished game adds no line to the log
script-log-overwritten = the game replaces what the log had
script-log-elsewhere = the game goes to { $file }, and not to the file that ESTADISTICAS names
script-line-unended = the line has no line end, so the next game would join it
script-line-split = one game adds several lines
script-line-date = FECHA is not today's date as day-month-year
script-line-runs-on = JUGADA begins with the moves of the game before
script-starter-field = COMIENZOP must be 1 or 2, and agree with COMIENZO
script-starter-ignored = with COMIENZO=2 the human still places first
script-starter-no-lot = with COMIENZO=3 the same side started all { $games } games
script-centre-field = CENTRAL is not the value of FICHACENTRAL
script-centre-never-moves = with FICHACENTRAL=2 the stone on cell 5 could not be moved in { $turns } turns
script-unseen = the { $games } games played did not put it to the test
script-figures-missing = for a log of { $games } games, E does not show { $figures }
script-figure-and = { $list }, or { $next }
script-figure-count = the number of games ({ $value })
script-figure-mean-moves = the mean of the moves ({ $value })
script-figure-mean-time = the mean time ({ $value } s)
script-figure-total-time = the total time ({ $value } s)
script-special-missing = E does not show { $game } as such, with its data
script-special-fastest = the shortest game in time
script-special-slowest = the longest game in time
script-special-fewest-moves = the game with the fewest moves
script-special-most-moves = the game with the most moves
script-centre-missing = E does not show that in the game with the fewest moves the centre was occupied after { $turns } moves of { $of }, or any other fair count
