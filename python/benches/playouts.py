"""Random playouts through `oxo.Game`, against OpenSpiel in the same loop. The target is 2 times."""

import random

import pyspiel
from racing import race

import oxo

TARGET = 2
GAMES = 10_000
RESULTS = {"X": 1.0, "O": -1.0, None: 0.0}


# Both list moves in reading order, so one seed gives both the same games.
def ours() -> list[float]:
    choice, rules, results = random.Random(1).choice, oxo.Rules("tic-tac-toe"), []
    for _ in range(GAMES):
        game = oxo.Game(rules)
        while not game.is_over:
            game.play(choice(game.legal_moves()))
        results.append(RESULTS[game.winner])
    return results


def theirs() -> list[float]:
    choice, rules, results = random.Random(1).choice, pyspiel.load_game("tic_tac_toe"), []
    for _ in range(GAMES):
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        results.append(state.player_return(0))
    return results


def main() -> None:
    our_time, their_time = race(ours, theirs)
    print(
        f"oxo {GAMES / our_time:,.0f} playouts a second, OpenSpiel {GAMES / their_time:,.0f}: "
        f"{their_time / our_time:.1f} times"
    )
    assert their_time / our_time >= TARGET, f"the target is {TARGET} times"


if __name__ == "__main__":
    main()
