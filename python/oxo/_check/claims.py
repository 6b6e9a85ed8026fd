"""Reads whom a board names as winner, by setting a game in which X makes the line beside one where O does."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from oxo._check.report import plain
from oxo._check.stubs import PLAYER_NAMES

Winner = Literal["maker", "other"]

_WINS = re.compile(r"wins?$|winner|won$|guany|gan[aóoe]|venc|vict[oò]r|congrat|enhorabo|enhorabu|felici")
_LOSES = re.compile(r"los[et]|perd|pierd|derrot")
_IN_ORDER = {("0", "1"), ("1", "2"), ("a", "b"), ("one", "two"), ("uno", "dos"), ("u", "dos")}
_IN_ORDER.add((PLAYER_NAMES[0].lower(), PLAYER_NAMES[1].lower()))
_ALSO_WORDS = {"a", "one", "two", "uno", "dos", "u"}


class Claim(NamedTuple):
    """The name said to win when X makes the line, and when O does."""

    after_x: str
    after_o: str

    @property
    def swapped(self) -> "Claim":
        return Claim(self.after_o, self.after_x)


def speaks_of_winning(printed: str) -> bool:
    return any(_lines(printed))


def names_one_player(after_x: str, after_o: str) -> bool:
    """Whether both games end with the very same sentence, and it names exactly one player."""
    lines = _lines(after_x)
    players = {word for line in lines for word in line} & {
        name for pair in _IN_ORDER for name in pair
    } - _ALSO_WORDS
    symbols = {
        word for line in plain(after_x).splitlines() if _lines(line) for word in re.findall(r"\b[XO]\b", line)
    }
    return lines == _lines(after_o) and len(players | symbols) == 1


def claim(after_x: str, after_o: str) -> Claim | None:
    """`None` unless every sentence that names a winner or a loser agrees."""
    first, second = _lines(after_x), _lines(after_o)
    if list(map(len, first)) != list(map(len, second)):
        return None
    claims = {found for one, other in zip(first, second, strict=True) for found in _claims(one, other)}
    return claims.pop() if len(claims) == 1 else None


def winner(said: Claim, openings: tuple[str, str]) -> Winner | None:
    """Who the names are.

    `openings` are two drawings of X's first stone, in which only X's symbol changes place.
    """
    if said in _IN_ORDER or said.swapped in _IN_ORDER:
        return "maker" if said in _IN_ORDER else "other"
    texts = [plain(opening).lower() for opening in openings]
    places = [
        [[found.start() for found in re.finditer(re.escape(name), text)] for text in texts] for name in said
    ]
    moves = [one != other for one, other in places]
    return None if moves[0] == moves[1] else "maker" if moves[0] else "other"


def _lines(printed: str) -> list[list[str]]:
    lines = (re.findall(r"\w+|[^\w\s]", line) for line in plain(printed).lower().splitlines())
    return [line for line in lines if any(_WINS.match(word) or _LOSES.match(word) for word in line)]


def _claims(one: list[str], other: list[str]) -> Iterator[Claim]:
    """Each word for winning or losing goes with the nearest word that differs, in its own clause first."""
    names = [at for at in range(len(one)) if one[at] != other[at]]
    for at, word in enumerate(one):
        if names and at not in names and ((wins := _WINS.match(word)) or _LOSES.match(word)):
            distances = {name: _distance(one, at, name) for name in names}
            name = min(names, key=distances.__getitem__)
            said = Claim(one[name], other[name])
            yield said if bool(wins) != (one[at - 1] in ("no", "not")) else said.swapped


def _distance(line: list[str], start: int, end: int) -> tuple[int, int]:
    between = line[min(start, end) + 1 : max(start, end)]
    return sum(word in ".,;!" for word in between), sum(word.isalnum() for word in between)
