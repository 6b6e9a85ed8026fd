import copy
import doctest
import json
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import abs_board
import oxo

ROOT = Path(__file__).parents[2]
CASES = [json.loads(line) for line in (ROOT / "testdata" / "solved.jsonl").read_text().splitlines()]


def run(program: str) -> str:
    return subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)


def test_rules_come_from_presets_flags_and_keywords() -> None:
    teeko = oxo.Rules(size=5, stones=4, line=4, movement="king", squares=True)
    assert {teeko, oxo.Rules("teeko"), oxo.Rules(str(teeko)), eval(repr(teeko), vars(oxo))} == {teeko}
    assert oxo.Rules(teeko, misere=True).misere
    wide = oxo.Rules(size=(4, 3))
    assert (wide.width, wide.height, wide.stones, len(wide.lines())) == (4, 3, 5, 14)
    assert (wide.cell(3, 2), wide.coordinates("d3")) == ("d3", (3, 2))
    with pytest.raises(ValueError, match="not on the board"):
        wide.cell(-1, 0)
    with pytest.raises(ValueError, match="use 4 stones or fewer"):
        oxo.Rules(stones=5)
    with pytest.raises(TypeError, match="gravity"):
        oxo.Rules(gravity=True)


def test_a_game_is_played_and_taken_back() -> None:
    game = oxo.Game("oxo", moves="a1 a2 b1 b2 c3 c2")
    assert (game.winner, game.reason, game.final_line) == ("O", "line", ("a2", "b2", "c2"))
    assert (game.is_over, game.legal_moves(), game.phase) == (True, (), "moving")
    assert game.undo() == "c2"
    assert (game.board, game.turn, game.in_hand) == (["XX.", "OO.", "..X"], "O", {"X": 0, "O": 1})
    assert (game.winner, game.legal_moves()) == (None, ("c1", "c2", "a3", "b3"))
    with pytest.raises(IndexError):
        oxo.Game().undo()


def test_legal_moves_agree_with_the_reference_counts() -> None:
    def count(game: oxo.Game, depth: int) -> int:
        total = 0
        for move in game.legal_moves():
            game.play(move)
            total += count(game, depth - 1) if depth > 1 else 1
            game.undo()
        return total

    for case in CASES:
        assert count(oxo.Game(case["rules"]), 3) == case["perft"][2]
    assert count(oxo.Game("oxo"), 6) == 54720


def test_a_third_repetition_draws() -> None:
    game = oxo.Game("oxo", moves="a1 b1 c1 b2 a2 c2" + " a1-c3 b1-a3 c3-a1 a3-b1" * 2)
    assert (game.reason, game.winner, game.legal_moves()) == ("repetition", None, ())


@pytest.mark.parametrize(
    ("move", "reason"), [("b2", "occupied"), ("d1", "not on"), ("b2-a1", "placed"), ("?", "not a")]
)
def test_a_bad_move_says_why_and_changes_nothing(move: str, reason: str) -> None:
    game = oxo.Game(moves="b2")
    with pytest.raises(oxo.IllegalMoveError, match=reason):
        game.play(move)
    assert game == oxo.Game(moves="b2")


def test_copies_keep_the_history_and_go_their_own_way() -> None:
    game = oxo.Game("achi", "X../.O./... X")
    game.play("c3")
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin == game
        assert twin.undo() == "c3"
        assert twin != game


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_game_and_its_agreed_draw_survive_every_pickle_protocol(protocol: int) -> None:
    game = oxo.Game("achi")
    assert pickle.loads(pickle.dumps(game, protocol)) == game
    game.play("c3")
    game.agree_draw()
    twin = pickle.loads(pickle.dumps(game, protocol))
    assert (twin, twin.reason, twin.winner, twin.legal_moves()) == (game, "agreement", None, ())
    with pytest.raises(oxo.IllegalMoveError):
        twin.agree_draw()


def test_a_pickle_from_the_first_release_loads() -> None:
    old = b"\x80\x02coxo\nGame\nVachi\nV.../.../... X\n\x86\x81(Vc3\nl\x85b."
    assert pickle.loads(old).moves == ["c3"]


def test_the_svg_shows_each_stone() -> None:
    svg = ElementTree.fromstring(oxo.Game(moves="a1 a2 b1 b2 c1")._repr_svg_())
    assert [len(svg.findall(f"{{*}}{shape}")) for shape in ("path", "circle")] == [3, 2]
    assert svg.findall("{*}text")[-1].text == "X wins"


def test_solve_and_analyze_agree_with_the_reference() -> None:
    for case in CASES[:8]:
        rules = oxo.Rules(case["rules"])
        assert oxo.solve(rules) == oxo.Verdict(case["value"], case["plies"])
        for sample in case["samples"]:
            found = oxo.analyze(oxo.Game(rules, sample["position"]))
            assert (found.exact, found.value, found.plies) == (True, sample["value"], sample["plies"])
            assert sorted(found.best) == sorted(sample["best"])


def test_rules_too_big_to_solve_are_refused_but_searched() -> None:
    game = oxo.Game(size=11)
    with pytest.raises(MemoryError, match="too big"):
        oxo.solve(game.rules)
    found = oxo.analyze(game, seconds=0.01)
    assert (found.exact, found.value, len(found.moves)) == (False, None, 121)
    assert found.best[0] in found.moves


def test_the_computer_chooses_without_playing() -> None:
    game = oxo.Game(moves="a1 a2 b1 b2")
    assert (oxo.computer_move(game, "perfect"), len(game.moves)) == ("c1", 4)
    moves = [[oxo.computer_move(oxo.Game(), "random", seed=seed) for seed in range(-9, 9)] for _ in range(2)]
    assert moves[0] == moves[1]
    assert len(set(moves[0])) > 3
    with pytest.raises(ValueError, match="unknown level"):
        oxo.computer_move(game, "grandmaster")
    with pytest.raises(ValueError, match="seconds"):
        oxo.computer_move(game, seconds=float("nan"))
    game.play("c1")
    with pytest.raises(ValueError, match="over"):
        oxo.computer_move(game)


@pytest.mark.parametrize(
    "call",
    [
        "computer_move(game, 'perfect', seconds=9999)",
        "analyze(game, seconds=9999)",
        "solve('--size 6 --stones 4 --line 4 --movement king --squares')",
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(call: str) -> None:
    # Python never switches threads here, so the other one runs only once the call has released the GIL.
    # It can play only if the call has let go of the game too. A finished solve would leave a table.
    program = f"""
import os, pathlib, signal, sys, threading, oxo
signal.signal(signal.SIGINT, signal.default_int_handler)
game, calling = oxo.Game(size=11, moves="f6"), threading.Event()
sys.setswitchinterval(1000)
threading.Thread(target=lambda: (calling.wait(), game.play("a1"), signal.raise_signal(signal.SIGINT))).start()
try:
    calling.set()
    oxo.{call}
except KeyboardInterrupt:
    files = filter(os.path.isfile, pathlib.Path(os.environ["OXO_HOME"]).rglob("*"))
    tables = [path for path in files if path.stat().st_size]
    print(game.moves, tables, oxo.solve("achi").plies)
"""
    assert run(program) == "['f6', 'a1'] [] 11\n"


@pytest.mark.skipif(sys.platform != "linux", reason="forking")
def test_a_forked_process_can_solve() -> None:
    program = """
import multiprocessing, oxo
oxo.solve("--size 4")  # large enough to start the solver's threads
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply_async(oxo.solve, ["--size 4 --stones 6"]).get(100).value)
"""
    assert run(program) == "draw\n"


def test_the_examples_run() -> None:
    results = [doctest.testmod(module) for module in (oxo, abs_board)]
    results.append(
        doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    )
    assert all(result.attempted and not result.failed for result in results)


def test_the_stubs_match_the_native_module() -> None:
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "oxo._native", "abs_board"], check=True)
