"""Whether `draw_txt` shows the stones where they are, in any layout and with any symbols.

Drawings of a first stone on each cell show where that cell is printed: at the first character that differs
from the others. Those places must follow the board's rows or columns, and must tell later boards apart.
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from oxo._check.games import Call, Point, Stones


class Drawing(NamedTuple):
    stones: Stones
    printed: str
    calls: tuple[Call, ...]


def misdrawn(drawings: Iterable[Drawing], cells: Iterable[Point]) -> Drawing | None:
    """A drawing that does not show its stones. `None` also where some first stone was never drawn."""
    drawings = list(drawings)
    firsts = {next(iter(drawing.stones)): drawing for drawing in drawings if len(drawing.stones) == 1}
    empty = next((drawing for drawing in drawings if not drawing.stones), None)
    if not empty or firsts.keys() != set(cells):
        return None
    lines = {cell: drawing.printed.splitlines() for cell, drawing in firsts.items()}
    places = _places(lines, empty.printed.splitlines())
    if len(set(places.values())) < len(firsts) or sorted(places, key=places.__getitem__) not in _orders(
        firsts
    ):
        return next((drawing for cell, drawing in firsts.items() if cell not in places), firsts[min(firsts)])
    return _unlike_its_line(drawings, places, len(next(iter(lines.values()))))


def _places(drawn: dict[Point, list[str]], empty: list[str]) -> dict[Point, tuple[int, int]]:
    """The line and the column of each cell that shows.

    Most drawings agree on a line that is one row of the board. A line on which they all differ may be the
    whole board, but may also be a message about the last move, so it comes second.
    """
    rows: dict[Point, tuple[int, int]] = {}
    others: dict[Point, tuple[int, int]] = {}
    for number, versions in enumerate(itertools.zip_longest(*drawn.values(), fillvalue="")):
        ((usual, count),) = Counter(versions).most_common(1)
        is_row = 2 * count > len(versions)
        blank = usual if is_row else "".join(empty[number : number + 1])
        for cell, line in zip(drawn, versions, strict=True):
            if line != blank:
                (rows if is_row else others).setdefault(cell, (number, _first_difference(line, blank)))
    return rows or others


def _first_difference(one: str, other: str) -> int:
    return next(at for at, (a, b) in enumerate(itertools.zip_longest(one, other)) if a != b)


def _orders(cells: Iterable[Point]) -> Iterator[list[Point]]:
    """The cells by rows or by columns, from each corner."""
    for first, down, right in itertools.product((0, 1), (1, -1), (1, -1)):
        yield [
            cell
            for _, cell in sorted(((down * cell[first], right * cell[1 - first]), cell) for cell in cells)
        ]


def _unlike_its_line(
    drawings: list[Drawing], places: dict[Point, tuple[int, int]], height: int
) -> Drawing | None:
    """The first drawing with a line that has already stood for other stones."""
    meanings: dict[tuple[int, str], list[int | None]] = {}
    for drawing in sorted(drawings, key=lambda drawing: len(drawing.calls)):
        if len(lines := drawing.printed.splitlines()) == height and drawing.stones:
            for number in {number for number, _ in places.values()} & set(range(height)):
                stones = [drawing.stones.get(cell) for cell, (own, _) in places.items() if own == number]
                if meanings.setdefault((number, lines[number]), stones) != stones:
                    return drawing
    return None
