"""`oxo-check-board`: holds students' boards to what the course's drivers can see of them.

`command` reads the flags and hands over to the marking framework in Rust, which starts a confined `child` for
each board. There `subject` works out how to call the board, `trial` plays `games` on it, `blame` gives each
fault to one criterion, `drivers` runs the student's own programs, and `assess` gathers the results.
"""
