import math
import pickle
from pathlib import Path

import pygame
import pytest
from test_window import click, colors, open_window

import oxo
from abs_board import set_board_up
from oxo._window import paint


def test_a_board_file_gives_rules_that_keywords_override_and_that_outlive_it(tmp_path: Path) -> None:
    path = tmp_path / "mine.toml"
    path.write_text(oxo.Rules("tsoro").export().replace("Tsoro yematatu", "<b>'s"))
    for rules in oxo.Rules(misere=True, board=path), oxo.Rules(board=str(path), misere=True):
        assert (rules.misere, rules.is_drawn, len(rules.places()), len(rules.tracks())) == (True, True, 7, 10)
    stones, _, move_st, _ = set_board_up(board=path)
    path.unlink()
    move_st(0, 0)
    move_st(1, 0)
    assert [(stone.x, stone.y) for stone in stones()] == [(1, 0)]
    game = oxo.Game(rules)
    game.play("b1")
    assert pickle.loads(pickle.dumps(game)).board == ["_X_", "...", "..."]
    assert eval(repr(rules), vars(oxo)) == rules
    assert "<b>" not in game._repr_svg_()


def test_a_bad_board_names_its_file_and_line(tmp_path: Path) -> None:
    path = tmp_path / "bad.toml"
    with pytest.raises(FileNotFoundError, match=r"bad\.toml"):
        oxo.Rules(board=path)
    path.write_text('size = 3\nlines = ["a1 d4"]')
    with pytest.raises(ValueError, match=r"bad\.toml, line 2: d4 is not one"):
        oxo.Rules(board=path)
    with pytest.raises(ValueError, match="not both"):
        oxo.Rules("rota", board=path)


def test_the_oldest_stone_moves_and_is_solved() -> None:
    rules = oxo.Rules(stones=3, oldest=True)
    assert rules == oxo.Rules("infinite")
    game = oxo.Game(rules)
    assert oxo.analyze(game).plies == 13
    for move in ["c3", "b1", "a1", "b2", "a2", "a3", "b3"]:
        game.play(move)
    assert (game.moves[-1], game.stones["X"]) == ("c3-b3", ["a1", "a2", "b3"])
    assert pickle.loads(pickle.dumps(game)).position == game.position


def test_every_picture_shows_the_whole_order(capsys: pytest.CaptureFixture[str]) -> None:
    games = [oxo.Game("infinite", f".XX/OXO/O.. X b1,b2,c1/{order}") for order in ("c2,a2,a3", "c2,a3,a2")]
    assert " 2  O2 X2 o1\n 3  O3 .  ." in str(games[0])
    assert " 2  O3 X2 o1\n 3  O2 .  ." in str(games[1])

    _, _, move_st, draw_txt = set_board_up(3, oldest=True)
    for cell in [(2, 2), (1, 0), (0, 0)]:
        move_st(*cell)
    draw_txt()
    assert "Player 0 (X), oldest first: (2, 2) (0, 0)" in capsys.readouterr().out

    pictures = []
    for moves in ("a1 b1 c2 a3 b3 c3", "a1 b1 b3 a3 c2 c3"):
        window = open_window("--game infinite --o human")
        try:
            click(window, moves)
            cell = pygame.display.get_surface().subsurface(window.layout.cells["c2"])
            pictures.append(pygame.image.tobytes(cell, "RGB"))
        finally:
            pygame.quit()
    assert pictures[0] != pictures[1]


def test_the_window_plays_a_drawn_board_with_one_click_for_the_oldest() -> None:
    window = open_window("--game rota --oldest --o human")
    try:
        cells = list(window.layout.cells.values())
        assert all(len(cell.collidelistall(cells)) == 1 for cell in cells)
        click(window, "a1 b1 c2 a3 b3 c3")
        assert (window.game.oldest, window.game.targets) == (["a1", "b1"], ["a2", "b2"])
        click(window, "b2")
        assert window.game.game.moves[-1] == "a1-b2"
        assert any(math.dist(color, paint.STONES["X"]) < 10 for color in colors(window, "b2"))
    finally:
        pygame.quit()
