"""What `abs_board`'s `stones()` yields. It lives here because a student's own `abs_board` may hide ours."""

from typing import Any, NamedTuple


class Stone(NamedTuple):
    """A stone in column `x` and row `y`. `color` is `PLAYER_COLOR[player]`."""

    x: int
    y: int
    color: Any
