### The marking framework that the two checkers share.

## Finding the submissions, and why one was not assessed

mark-obstacle-unreadable = the file cannot be read: { $error }
mark-help-unreadable = Check its name and its permissions.
mark-obstacle-large = this is not a plain file of at most 1 MiB
mark-obstacle-zip = the zip cannot be opened: { $error }
mark-help-zip = Unpack it by hand, or ask for it again with no password.
mark-obstacle-zip-limit = the zip passes the limit of 20,000 files, 256 MiB or 3 zips deep
mark-obstacle-criterion = "{ $name }" was not checked: { $why }
mark-behind = it cannot be judged until "{ $other }" is fixed
mark-unreached = the check did not get that far
mark-help-criterion = Try that by hand.
mark-help-nothing = Hand in { $name }, of at most 1 MiB.
mark-help-large = Name the source file itself.
mark-obstacle-format = { $name } is neither source code nor a zip
mark-help-format = Unpack it, or save the code as a plain file, and check again.
mark-help-zip-limit = Take out only the source files.
mark-assumed-file = the file to mark is { $name }
mark-assumed-among = the file to mark is { $name }, and not { $others }

## Confinement

mark-unconfinable = Nothing was run, because submissions cannot be confined on this machine: { $why }. Use Linux 5.13 or later with Landlock; on Windows, that is WSL 2. With --unconfined they run with your own permissions, so use it only in an account or a virtual machine with nothing to lose.
mark-class-readable = Nothing was run, because { $file } lies among the programs that every submission may read. Move the class to a folder of your own.
mark-canary-dead = a test program did not run
mark-canary-written = a test program changed a file outside its folder
mark-canary-read = a test program read a file outside its folder
mark-canary-connected = a test program opened a connection
mark-blocked-read = blocked: it tried to read { $path }
mark-blocked-write = blocked: it tried to write, change or remove { $path }
mark-blocked-network = blocked: it tried to open a network connection
mark-blocked-signal = blocked: it tried to signal a process that is not its own
mark-blocked-refusal = blocked: { $line }
mark-blocked-processes = it was stopped at the limit of 64 processes
mark-blocked-memory = it was stopped at the limit of 2 GiB of memory
mark-blocked-disk = it was stopped at the limit of 16 MiB a file, 64 MiB in all, or 5,000 files

## The rubric

rubric-unusable = The rubric { $file } cannot be used: { $detail }.
rubric-large = it is larger than 64 KiB
rubric-syntax = line { $line }, "{ $text }": { $detail }
rubric-unknown = "{ $name }" is no criterion. They are: { $known }
rubric-weight = the weight of { $name } must be from 0 to 1000000
rubric-weightless = every weight is 0
rubric-about-optional = These criteria cost their points when they fail, but not the pass.
rubric-about-wording = To make exact wording a matter of points, write: optional = ["menu", "pause"]
rubric-about-weights = Only the proportions matter: the mark is out of 10. A criterion that is left out keeps this weight.

## The reports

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
mark-participant = Participant id
mark-mark = Mark
mark-pending = By hand
mark-notes = Notes
mark-out-of = Mark: { $mark } out of 10
mark-out-of-pending = Mark: { $mark } out of 10, with up to { $pending } more to give by hand

## Remarks on a log

check-remark-empty = the log has no games
check-remark-cells = some cells are numbered 0 to 8, and the assignment's are 1 to 9
check-remark-no-placements = the placements are left out, so a game passes if any placements fit it
check-remark = { $file }: remark: { $remark }
log-missing = The log { $file } is missing, so it has no games.
check-remark-starter = where the computer starts it is player 1, and the assignment's example has it as 2
