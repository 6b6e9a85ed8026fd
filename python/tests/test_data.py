"""Actions, datasets, accuracy and the environments."""

import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import oxo

KINDS = ["standard", "rota", "infinite"]
SIGNS = {"win": 1, "draw": 0, "loss": -1}


@pytest.mark.parametrize("rules", [*KINDS, "shisima", "tic-tac-toe"])
def test_a_whole_dataset_has_the_counts_of_the_census(rules: str) -> None:
    data, census = oxo.dataset(rules), oxo.census(rules)
    assert np.bincount(data.values + 1, minlength=3).tolist() == [census.losses, census.draws, census.wins]
    assert data.plies.max() == census.longest
    playing = data.legal.any(axis=1)
    assert (data.action_values.max(axis=1) == data.values)[playing].all()


@pytest.mark.parametrize("rules", KINDS)
def test_each_row_is_what_a_game_and_its_analysis_say(rules: str) -> None:
    data = oxo.dataset(rules, 60, seed=np.int64(3))
    assert list(data.positions) == list(oxo.dataset(rules, np.int32(60), 3).positions)
    assert (
        len(set(data.positions)) == 60 > len(set(data.positions) & set(oxo.dataset(rules, 60, 4).positions))
    )
    for row, position in enumerate(data.positions):
        game = oxo.Game(rules, position)
        analysis = oxo.analyze(game)
        assert (game.observation() == data.observations[row]).all()
        assert (game.action_mask() == data.legal[row]).all()
        assert game.legal_actions() == np.flatnonzero(data.legal[row]).tolist()
        assert data.values[row] == SIGNS[analysis.value]
        assert data.plies[row] == (-1 if analysis.value == "draw" else analysis.plies)
        for move, verdict in analysis.moves.items():
            assert data.action_values[row, game.action_of(move)] == SIGNS[verdict.value]


def test_a_dataset_can_be_folded_and_is_refused_past_memory() -> None:
    assert len(oxo.dataset("tic-tac-toe", 10**30, up_to_symmetry=True)) == 765
    assert oxo.dataset("achi", 0).observations.shape == (0, 20)
    with pytest.raises(ValueError, match="sample"):
        oxo.dataset("achi", -1)
    # 278 million positions of 2,400 actions each.
    with pytest.raises(MemoryError, match="`sample`"):
        oxo.dataset(oxo.Rules(size=7, stones=3, line=3))


def test_an_action_that_is_illegal_or_unknown_changes_nothing() -> None:
    game = oxo.Game("achi", moves="a1")
    for action in (0, 9, -1, 10**30):
        with pytest.raises(oxo.IllegalMoveError):
            game.play_action(action)
    assert game.moves == ["a1"]
    assert game.observation("X").tolist()[:9] == game.observation().tolist()[9:18]


def test_numpy_integers_work_wherever_an_integer_does() -> None:
    three, game = np.int64(3), oxo.Game(size=np.int8(4), stones=np.uint16(5))
    assert game.rules == oxo.Rules(size=(np.int64(4), 4), stones=5)
    assert oxo.computer_move(game, "random", seed=three) == oxo.computer_move(game, "random", seed=3)
    assert oxo.match("random", "easy", games=three, seed=three) == oxo.match(
        "random", "easy", games=3, seed=3
    )
    assert oxo.Puzzles("achi", length=three, seed=three).game == oxo.Puzzles("achi", length=3, seed=3).game
    assert game.rules.cell(three, three) == "d4"


def test_accuracy_counts_only_choices_that_matter_and_lists_the_worst() -> None:
    data = oxo.dataset("tic-tac-toe")
    matters = (data.legal & (data.action_values < data.values[:, None])).any(axis=1)
    first = data.action_values[np.arange(len(data)), data.legal.argmax(axis=1)]
    result = oxo.accuracy(lambda game: game.legal_actions()[0], "tic-tac-toe", worst=3)
    assert (result.positions, result.right) == (matters.sum(), (first == data.values)[matters].sum())
    assert [(mistake.before, mistake.after) for mistake in result.worst] == [("win", "loss")] * 3
    assert oxo.Game("tic-tac-toe", result.worst[0].position, moves=result.worst[0].best[:1]).winner
    assert "turns a win into a loss" in str(result)

    perfect = oxo.accuracy(lambda game: oxo.computer_move(game, "perfect"), "infinite", 50, 1)
    assert (perfect.positions, perfect.share, perfect.worst) == (50, 1, [])
    with pytest.raises(oxo.IllegalMoveError, match="the agent chose 'z9'"):
        oxo.accuracy(lambda _: "z9", "achi")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("rules", KINDS)
def test_the_environments_pass_their_libraries_checks(rules: str) -> None:
    api_test(oxo.env(rules), num_cycles=200)
    seed_test(lambda: oxo.env(rules))
    check_env(oxo.env(rules, opponent="hard", render_mode="ansi"))


def test_an_episode_ends_with_a_reward_or_is_truncated() -> None:
    env = oxo.env(oxo.Rules(stones=3, endless=True), max_plies=20)
    while not env.last()[3]:
        env.step(env.game.action_of(oxo.computer_move(env.game, "perfect")))
    assert (len(env.game.moves), env.last()[1:3]) == (20, (0, False))
    env.reset()
    env.step(0)
    env.step(0)
    assert env.rewards == {"player_0": 1, "player_1": -1}

    against = oxo.env("achi", opponent="perfect", side="O")
    _, info = against.reset(seed=np.int64(1))
    ended = False
    while not ended:
        _, reward, ended, _, info = against.step(info["action_mask"].argmax())
    assert (reward, against.game.winner) == (-1, "X")


def test_oxo_works_without_numpy_and_says_what_needs_it() -> None:
    program = """
import sys
sys.modules["numpy"] = sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
import oxo
print(oxo.accuracy(lambda game: game.legal_actions()[0], "achi", 5).positions)
for call in (oxo.Game().observation, oxo.dataset, oxo.env):
    try:
        call()
    except ImportError as error:
        print(str(error).split(": ")[-1])
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.splitlines() == ["5", "pip install numpy", "pip install numpy", "pip install pettingzoo"]


def test_the_manuals_examples_run() -> None:
    page = Path(__file__).parents[2] / "docs" / "data.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
