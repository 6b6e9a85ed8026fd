"""Where everything is in a window of any size. Drawing and clicking both ask here."""

from pygame import Rect

from oxo._native import Rules

BUTTONS = ("undo", "draw", "hint", "new")


class Layout:
    """From the top: the players' cards, the board, two lines of text, the buttons."""

    def __init__(self, size: tuple[int, int], rules: Rules) -> None:
        width, height = size
        self.unit = unit = max(4, min(width // 28, height // 32))
        """The height of a line of text, in which all else is measured."""
        across = min(width - unit, 34 * unit)
        left, gap = (width - across) // 2, unit // 2

        def row(names: tuple[str, ...], top: int, tall: int) -> dict[str, Rect]:
            step = (across + gap) // len(names)
            return {name: Rect(left + n * step, top, step - gap, tall) for n, name in enumerate(names)}

        self.cards = row(("X", "O"), gap, unit * 7 // 2)
        self.buttons = row(BUTTONS, height - gap - 2 * unit, 2 * unit)
        self.notice = Rect(gap, height - 4 * unit - gap // 2, width - unit, unit + gap)
        self.status = self.notice.move(0, -unit - gap)

        top = 5 * unit + gap
        room = Rect(unit + gap, top, width - 3 * unit, self.status.top - gap - top)
        places = rules.places()
        wide, tall = (1 + max(place[axis] for place in places.values()) for axis in (0, 1))
        self.side = side = max(1, int(min(room.width / wide, room.height / tall)))
        self.board = Rect(0, 0, round(side * wide), round(side * tall))
        self.board.center = room.center
        # A drawn board's points may lie corner to corner, and their squares must not overlap.
        self.point = point = max(1, side * 7 // 10) if rules.is_drawn else side
        """How wide a cell is."""
        self.cells = {name: Rect(0, 0, point, point) for name in places}
        for name, cell in self.cells.items():
            cell.center = self.spot(places[name])

    def spot(self, place: tuple[float, float]) -> tuple[int, int]:
        """The pixel at a place in the picture of the board."""
        x, y = (round(self.side * length) + self.side // 2 for length in place)
        return self.board.left + x, self.board.top + y

    def offered(self, *, asking: bool) -> dict[str, Rect]:
        """The buttons on show. The answers cover the two where the rest of a double click does no harm."""
        renamed = {"hint": "yes", "new": "no"} if asking else {}
        return {renamed.get(name, name): area for name, area in self.buttons.items()}


def hit(areas: dict[str, Rect], point: tuple[int, int]) -> str | None:
    """The name of the area that holds `point`."""
    return next((name for name, area in areas.items() if area.collidepoint(point)), None)
