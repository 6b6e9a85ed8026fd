"""`--strict`: makes the same calls on a board and on ours, and reports the shortest on which they differ."""
