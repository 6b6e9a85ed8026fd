"""`oxo-check-board`: holds students' boards to what the course's drivers can see of them.

`command` finds the `submissions` in a `tree` of folders and `zips`, and has `runner` start a `child` for
each. There `subject` works out how to call the board, `trial` plays `games` on it, `blame` gives each fault
to one criterion, and `assess` reports.
"""
