"""`Game(moves=...)` and `match`."""

import pickle

import pytest

import oxo


def first_move(game: oxo.Game) -> str:
    return game.legal_moves()[0]


def test_a_game_starts_from_its_moves() -> None:
    game = oxo.Game("tic-tac-toe", moves=iter(["a1", "b2"]))
    assert (game.moves, game.position) == (["a1", "b2"], "X../.O./... X")
    assert game == oxo.Game("tic-tac-toe", moves="a1  b2") == pickle.loads(pickle.dumps(game))
    assert oxo.Game(position="X../.../... O", moves=["c3"]).position == "X../.../..O X"
    with pytest.raises(oxo.IllegalMoveError, match=r"move 2 \(a1\)"):
        oxo.Game(moves=["a1", "a1"])


def test_the_sides_change_stones_and_each_move_is_graded() -> None:
    # Both fill the cells in order, so X wins on a3 at ply 7.
    result = oxo.match(first_move, first_move, "tic-tac-toe", games=3)
    assert (result.x.wins, result.o.wins, result.draws, result.x.moves, result.o.moves) == (2, 1, 0, 11, 10)
    assert (result.x.wins_as_x, result.x.wins_as_o, result.wins_by_colour) == (2, 0, {"X": 3, "O": 0})
    game, kept = oxo.Game("tic-tac-toe"), {"X": [], "O": []}
    while not game.is_over:
        analysis = oxo.analyze(game)
        if len({verdict.value for verdict in analysis.moves.values()}) > 1:
            kept[game.turn].append(analysis.moves[first_move(game)].value == analysis.value)
        game.play(first_move(game))
    decisions = 2 * kept["X"] + kept["O"]
    assert (result.x.decisions, result.x.distinct) == (len(decisions), len(kept["X"] + kept["O"]))
    assert result.x.perfect == sum(decisions) / len(decisions) < 1


def test_moves_in_a_lost_position_earn_nothing() -> None:
    # X wins Achi, so against perfect play O never has a choice that matters.
    lost = oxo.match("perfect", "random", "achi", games=1, seed=1).o
    assert (lost.moves > 0, lost.decisions, lost.perfect) == (True, 0, None)
    assert oxo.match("random", "random", "achi", games=200, seed=1).x.perfect < 0.6


def test_perfect_play_is_all_perfect_and_a_seed_repeats_it() -> None:
    result = oxo.match("perfect", "random", games=6, seed=1, stones=3)
    assert (result.x.perfect, result.o.wins) == (1, 0)
    assert 0 < result.o.perfect < 1
    assert result == oxo.match("perfect", "random", games=6, seed=1, stones=3)
    assert f"100.0% perfect where the choice mattered (positions: {result.x.decisions}, " in str(result)
    assert "\nrandom: 0 won (0 as X, 0 as O)" in str(result)


def test_an_unsolved_game_has_no_share_and_an_endless_one_is_stopped() -> None:
    assert oxo.match(first_move, "random", size=9, line=5, games=1).x.perfect is None
    endless = oxo.match("perfect", "perfect", stones=3, endless=True, games=1)
    assert (endless.draws, endless.stopped, endless.x.moves) == (1, 1, 250)


def test_a_function_cannot_spoil_the_game_and_its_mistakes_are_named() -> None:
    def meddles(game: oxo.Game) -> str:
        game.play(move := first_move(game))
        return move

    assert oxo.match(meddles, first_move, "tic-tac-toe", games=1).x.wins == 1
    with pytest.raises(oxo.IllegalMoveError, match=r"<lambda> chose \(0, 0\)"):
        oxo.match(lambda _: (0, 0), "easy")
    with pytest.raises(ValueError, match="not 'best'"):
        oxo.match("best", "easy")
