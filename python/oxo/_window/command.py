"""The command line. It works without Pygame as far as saying that Pygame is needed."""

import argparse
import importlib.util
import os
import sys

from oxo._flags import add_rule_flags, number, rule_options
from oxo._native import Rules, WindowGame

_EPILOG = """\
keys: U undo, D draw, H hint, N new game, Y and N answer, Esc put the stone back.
Click a player's card to change who plays that side.

example:
  oxo-pygame --game teeko --o hard"""


def read_game(argv: list[str] | None = None) -> WindowGame:
    parser = argparse.ArgumentParser(
        prog="oxo-pygame",
        description="Play three in a row with moving stones in a window.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, players = parser.add_argument, WindowGame.players()
    for flag, default in (("--x", "human"), ("--o", WindowGame.default_opponent())):
        meaning = f"{', '.join(players)} (default {default})"
        add(flag, metavar="WHO", type=str.lower, choices=players, default=default, help=meaning)
    add("--seed", metavar="N", type=number(int, 0, 2**64 - 1), help="makes the computer repeat its moves")
    add("--lang", help="en, es or ca (default: the system's language)")
    add_rule_flags(parser)
    given = parser.parse_args(argv)
    try:
        return WindowGame(Rules(**rule_options(given)), given.x, given.o, given.seed, given.lang)
    except (ValueError, OSError) as error:
        parser.error(str(error))


def main() -> int:
    game = read_game()
    if not importlib.util.find_spec("pygame"):
        print(game.say("window-no-pygame"), file=sys.stderr)
        return 1
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from oxo._window.loop import NoDisplayError, Window

    try:
        Window(game).run()
    except NoDisplayError as error:
        print(game.say("window-no-display"), f"({error})", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
