"""What the two commands share: the rule flags of the `oxo` program, and numbers with limits."""

import argparse
from collections.abc import Callable
from typing import Any

from oxo._native import Rules, rule_flags


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    group.add_argument("--game", metavar="NAME", help="a preset: " + ", ".join(Rules.presets()))
    group.add_argument("--board", metavar="FILE", help="a board file")
    for name, flags, placeholder, meaning, value in rule_flags():
        if value is None:
            group.add_argument(*flags, dest=name, metavar=placeholder, help=meaning)
        else:
            group.add_argument(*flags, dest=name, action="store_const", const=value, help=meaning)


def rule_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The rule flags that were given, as keywords for `Rules`."""
    given = vars(arguments)
    names = ["game", "board", *(name for name, *_ in rule_flags())]
    return {name: given[name] for name in names if given[name] is not None}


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
