import datetime
from xml.etree import ElementTree

import pytest

import oxo


def test_analysis_allows_for_repetitions_and_gives_a_line() -> None:
    game = oxo.Game("tapatan", moves="b3 c1 a2 c3 b2 a1 b2-a3 c1-c2 a3-b2 c2-c1 b2-a3 c1-c2 a3-b2")
    assert oxo.analyze(game).moves["c2-c1"].value == "draw"
    bare = oxo.analyze(oxo.Game("tapatan", game.position))
    assert (bare.value, bare.line[0], len(bare.line)) == ("win", "c2-c1", bare.plies)


def test_a_hint_says_how_the_game_stands() -> None:
    hint = oxo.hint(oxo.Game("standard", moves="c1 b1 b2"), lang="es")
    assert (hint.move, hint.reason, hint.standing.value) == ("a3", "blocks", "loss")
    assert "O pierde en 2 movimientos" in hint.text
    with pytest.raises(ValueError, match="en, es or ca"):
        oxo.hint(oxo.Game(), lang="eo")


def test_a_review_refutes_each_mistake() -> None:
    mistake = oxo.review(oxo.Game("tic-tac-toe", moves="a1 b1 b2 a2 c3")).moves[3]
    assert (mistake.mark, mistake.refutation) == (None, None)
    refutation = oxo.review(oxo.Game("tic-tac-toe", moves="a1 b2 b1 a2")).moves[3].refutation
    assert refutation
    assert refutation.line == ["a2", "c1"]
    assert refutation.idea == oxo.Idea("missed-block", ["a1", "b1", "c1"], 2)


def test_puzzles_count_down_refute_and_keep_a_streak() -> None:
    solution = oxo.Puzzles("tic-tac-toe", length=3, seed=1).solution()
    puzzles = oxo.Puzzles("tic-tac-toe", length=3, seed=1)
    assert puzzles.play(solution[0]) == oxo.Attempt(True, solution[1], None)
    assert "win in 2 moves" in puzzles.task
    assert all(puzzles.play(move).right for move in solution[2::2])
    assert (puzzles.solved, puzzles.streak) == (True, 1)
    puzzles.next()
    wrong = list(oxo.analyze(puzzles.game).moves.items())
    move = next(move for move, verdict in wrong if verdict.value != "win")
    refutation = puzzles.play(move).refutation
    assert refutation
    assert (refutation.line[0], puzzles.streak) == (move, 0)
    with pytest.raises(oxo.IllegalMoveError):
        puzzles.play("z9")
    with pytest.raises(ValueError, match="nearest length is 3"):
        oxo.Puzzles("tic-tac-toe", length=9)


def test_the_daily_puzzle_comes_from_the_date() -> None:
    days = [oxo.Puzzles("achi", daily=datetime.date(2026, 3, day)) for day in (5, 5, 6)]
    assert days[0].game.position == days[1].game.position != days[2].game.position
    assert "2026-03-05" in days[0].task


@pytest.mark.parametrize("rules", ["standard", "rota", "tsoro", "shisima", "infinite", "picaria-13"])
def test_diagrams_are_svg_with_every_stone(rules: str) -> None:
    game = oxo.Game(rules)
    for seed in range(3):
        game.play(oxo.computer_move(game, "random", seed=seed))
    assert oxo.diagram(game) == game._repr_svg_()
    stones = 6 if rules == "shisima" else 3
    for strip, count in ((False, stones), (True, 24 if rules == "shisima" else 6)):
        svg = ElementTree.fromstring(oxo.diagram(game, strip=strip, values=True))
        assert len(svg.findall("{*}path") + svg.findall("{*}circle")) == count


def test_a_strategy_has_cards_that_can_be_played() -> None:
    found = oxo.strategy("achi", "X", lang="es")
    assert (found.player, found.value, found.kind, len(found.cards)) == ("X", "win", "complete", 4)
    assert (found.cards[0].position, found.cards[0].move) == (".../.../... X", "b2")
    assert "Tarjeta 4 de 4" in found._repr_svg_()
    with pytest.raises(ValueError, match="solved table"):
        oxo.strategy("five-in-a-row")
    with pytest.raises(ValueError, match="X or O"):
        oxo.strategy("achi", "both")
