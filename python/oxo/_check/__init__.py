"""`oxo-check-board`: plays games on a student's board and on ours, and reports where they differ."""
