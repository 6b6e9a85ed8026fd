"""Our search against OpenSpiel's C++ MCTS bot, five in a row, at equal time a move. The target is 90%."""

import argparse
import time
from dataclasses import dataclass

import pyspiel

import oxo

TARGET = 0.9
# OpenSpiel's own example settings: its exploration constant, one rollout a leaf, and its solver on.
UCT_C, ROLLOUTS, MEMORY_MB = 2.0, 1, 1000


@dataclass
class Clock:
    seconds: float = 0.0
    moves: int = 0

    def add(self, start: float) -> float:
        spent = time.process_time() - start
        self.seconds += spent
        self.moves += 1
        return spent

    def __str__(self) -> str:
        return f"{1000 * self.seconds / self.moves:.0f} ms"


class Mcts:
    """The bot counts simulations, not time, so each move's count is set from the speed of the last."""

    def __init__(self, game: pyspiel.Game, seconds: float) -> None:
        self.game, self.seconds, self.simulations = game, seconds, 200
        self.clock, self.total = Clock(), 0
        for seed in range(3):
            self.move(game.new_initial_state(), seed)
        self.clock, self.total = Clock(), 0

    def move(self, state: pyspiel.State, seed: int) -> int:
        rollouts = pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed)
        bot = pyspiel.MCTSBot(self.game, rollouts, UCT_C, self.simulations, MEMORY_MB, True, seed, False)
        start = time.process_time()
        root = bot.mcts_search(state)
        spent = self.clock.add(start)
        self.total += root.explore_count
        # A search that proves its result stops early, and says nothing about speed.
        if root.explore_count >= self.simulations:
            self.simulations = max(2, round(self.simulations * self.seconds / spent))
        return root.best_child().action


def match(side: int, games: int, seconds: float) -> float:
    rules = oxo.Rules(size=side, line=5, movement="none")
    spiel = pyspiel.load_game("mnk", {"m": side, "n": side, "k": 5})
    mcts, clock, results = Mcts(spiel, seconds), Clock(), []
    for number in range(games):
        us = number % 2
        game, state = oxo.Game(rules), spiel.new_initial_state()
        while not game.is_over:
            if state.current_player() == us:
                start = time.process_time()
                column, row = rules.coordinates(oxo.computer_move(game, "perfect", seconds=seconds))
                clock.add(start)
            else:
                row, column = divmod(mcts.move(state, 1000 * number + len(game.moves)), side)
            game.play(rules.cell(column, row))
            state.apply_action(row * side + column)
        result = {"XO"[us]: 1, None: 0}.get(game.winner, -1)
        assert state.is_terminal(), "OpenSpiel's game has not ended"
        assert state.returns()[us] == result, "the two games disagree on the winner"
        results.append(result)
    score = (sum(results) / games + 1) / 2
    print(
        f"{side}x{side}: {results.count(1)} won, {results.count(0)} drawn, {results.count(-1)} lost: "
        f"{score:.0%}. Mean CPU time a move: oxo {clock}, MCTS {mcts.clock} "
        f"({mcts.total // mcts.clock.moves} simulations)"
    )
    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="on each board (default 20)")
    parser.add_argument("--seconds", type=float, default=0.05, help="for each move (default 0.05)")
    arguments = parser.parse_args()
    scores = [match(side, arguments.games, arguments.seconds) for side in (9, 11)]
    assert min(scores) >= TARGET, f"the target is {TARGET:.0%}"


if __name__ == "__main__":
    main()
