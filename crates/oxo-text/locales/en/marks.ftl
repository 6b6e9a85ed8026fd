### The mark sheet that the two checkers share.

mark-passed = passed
mark-failed = failed
mark-not-checked = not checked
mark-verdict-pass = PASS
mark-verdict-fail = FAIL
mark-verdict-not-assessed = NOT ASSESSED
mark-class = Marks of the class
mark-student = Student
mark-result = Result
mark-file = File
mark-rules = Rules
mark-criteria = Criteria
mark-passed-count = Passed
mark-failed-count = Failed
mark-unchecked-count = Not checked
mark-problems = Problems
mark-obstacle = Not assessed
mark-assumed = Assumed
mark-note = Note
mark-calls = To see it
mark-board = Board before the last call (X is player 0)
mark-expected = Expected
mark-got = Got
mark-printed = It printed
mark-progress = Checked { $done } of { $total }...
mark-more = For each student's feedback, add --details, --notes or --report DIR.
mark-total = { $passed } passed, { $failed } failed, { $unassessed } not assessed
mark-unwritable = Cannot write { $file }: { $detail }.
criterion-starts = Starts

## oxo check --script

criterion-credits = -g prints and exits
criterion-no-config = Missing oxo.cfg
criterion-bad-config = Malformed oxo.cfg
criterion-menu = The menu
criterion-pause = The pause
criterion-exit = S exits
criterion-statistics = E reads a log
criterion-log-intact = The log stays intact
script-no-sandbox = The scripts run with your permissions. This is no sandbox.
script-needs-unix = --script needs a Unix shell and terminal. On Windows, use it inside WSL.
script-no-start = with a correct oxo.cfg, it ends without waiting for an option
script-runaway = it had to be stopped: it passed the time limit, or printed without end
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
script-no-pause = after E it returns to the menu without waiting for Enter
script-errors = E gives errors on a correct log
script-statistics-end = E ends the script
script-no-figures = E shows no figures for a correct log
script-log-changed = oxo.log was changed or removed, though no game was played
script-advice-starts = Run it beside a correct oxo.cfg; bash -n oxo.sh finds syntax errors.
script-advice-credits = With -g, print the members of the group and exit.
script-advice-no-config = Before the menu, test that oxo.cfg exists; if not, say so and exit.
script-advice-bad-config = Before the menu, test that the three keys are there, that COMIENZO is 1, 2 or 3, and that FICHACENTRAL is 1 or 2; if not, say so and exit.
script-advice-menu = Copy the five lines exactly, with their accents and quotation marks, and add no spaces. Colours are free.
script-advice-pause = After C, J and E, print exactly "Pulse INTRO para continuar" on a line of its own, and then read a line.
script-advice-exit = S ends the script at once, with no pause.
script-advice-statistics = E reads the file that ESTADISTICAS names, prints its figures, and returns to the menu.
script-advice-log-intact = Write to the log only when a game ends, and with >>.
script-behind-menu = no menu was reached
script-behind-statistics = E does not get as far as the pause
script-help-behind-statistics = { script-help-dialogue }
script-dialogue = E has a dialogue that Enter does not leave
script-help-dialogue = Try option E by hand.
script-command = it runs { $command }, which is not installed here
script-help-command = Install that command, unless it is a misspelling, and check again.
script-none = no shell script was found
script-help-none = Hand in oxo.sh. If it is in an archive, unpack that first.
script-unreadable = the script cannot be run: { $error }
script-help-unreadable = It must be a readable file of at most 1 MiB.
script-assumed-bash = it is meant for bash, though its first line says sh
script-assumed-line-ends = its line ends or its encoding are another system's, and are converted
script-assumed-file = the script is { $file }
script-assumed-greeting = the screens before the menu are only a greeting
script-note-count = E does not show the number of games, which is { $games }
script-note-empty-log = on an empty log, E gives an error: { $error }

## Remarks on a log

check-remark-empty = the log has no games
check-remark-cells = some cells are numbered 0 to 8, and the assignment's are 1 to 9
check-remark-no-placements = the placements are left out, so a game passes if any placements fit it
check-remark = { $file }: remark: { $remark }
log-missing = The log { $file } is missing, so it has no games.
