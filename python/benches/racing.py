"""What the speed benchmarks share."""

import time
from collections.abc import Callable

ROUNDS = 21


def race(ours: Callable[[], object], theirs: Callable[[], object]) -> tuple[float, float]:
    """Each side's best CPU time over alternating rounds. Both must give the same answer."""
    best = [float("inf")] * 2
    for _ in range(ROUNDS):
        answers = []
        for side, work in enumerate((ours, theirs)):
            start = time.process_time()
            answers.append(work())
            best[side] = min(best[side], time.process_time() - start)
        assert answers[0] == answers[1], "the two sides did not play the same games"
    return best[0], best[1]
