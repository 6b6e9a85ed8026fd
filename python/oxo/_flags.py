"""What the two commands share: the rule flags of the `oxo` program, and numbers with limits."""

import argparse
from collections.abc import Callable
from typing import Any

from oxo._native import Rules

_VALUES = {
    "size": ("N|WxH", "columns and rows, 3 to 11 each"),
    "stones": ("S", "stones for each player"),
    "line": ("K", "how many adjacent stones make a line"),
    "movement": ("HOW", "jump, king, orthogonal, lines or none"),
}
_SWITCHES = {
    "misere": ("--misere", True, "whoever makes a line loses"),
    "diagonals": ("--no-diagonals", False, "diagonals are not lines"),
    "squares": ("--squares", True, "a 2x2 block is a line too"),
    "endless": ("--endless", True, "no draw by repetition"),
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group("rules")
    flags.add_argument("--game", metavar="NAME", help="a preset: " + ", ".join(Rules.presets()))
    for name, (metavar, meaning) in _VALUES.items():
        flags.add_argument(f"--{name}", metavar=metavar, help=meaning)
    flags.add_argument("--centre", "--center", metavar="RULE", help="free, locked or late")
    for name, (flag, value, meaning) in _SWITCHES.items():
        flags.add_argument(flag, dest=name, action="store_const", const=value, help=meaning)


def rule_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The rule flags that were given, as keywords for `Rules`."""
    given = vars(arguments)
    return {name: given[name] for name in ("game", "centre", *_VALUES, *_SWITCHES) if given[name] is not None}


def number(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    """An argparse type for a number within limits."""

    def read(text: str) -> float:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number from {least} to {most}")

    return read
