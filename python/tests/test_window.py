import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
import pytest

from oxo._window import paint
from oxo._window.command import main, read_game
from oxo._window.loop import Window

COMMAND = Path(sysconfig.get_path("scripts"), "oxo-pygame")
PLACED = "a1 b1 c1 b2 a2 c2"


@pytest.fixture(autouse=True)
def _close() -> Iterator[None]:
    yield
    pygame.quit()


def open_window(flags: str) -> Window:
    return Window(read_game(flags.split()))


def post(window: Window, kind: int, **details: object) -> None:
    pygame.event.post(pygame.event.Event(kind, **details))
    assert window.step()


def click(window: Window, names: str, button: int = pygame.BUTTON_LEFT) -> None:
    for name in names.split():
        buttons = window.layout.offered(asking=bool(window.game.question))
        area = (window.layout.cells | buttons | window.layout.cards)[name]
        post(window, pygame.MOUSEBUTTONDOWN, pos=area.center, button=button)


def step_until(window: Window, done: Callable[[], object]) -> None:
    for _ in range(6000):
        if window.step() and done():
            return
        time.sleep(0.01)
    pytest.fail("the window never got there")


def colors(window: Window, name: str) -> set[tuple[int, ...]]:
    """The colours on the screen across the middle of a cell or a card."""
    area = (window.layout.cells | window.layout.cards)[name]
    return {pygame.display.get_surface().get_at((x, area.centery))[:3] for x in range(area.left, area.right)}


def test_two_people_select_reselect_and_move_to_a_win() -> None:
    window = open_window("--game oxo --o human")
    click(window, PLACED)
    click(window, "b1")
    assert (window.game.selected, window.game.notice) == (None, "The stone on b1 is not yours.")
    click(window, "a1 c1")
    assert (window.game.selected, window.game.targets) == ("c1", ["a3", "b3", "c3"])
    assert paint.INK in colors(window, "c1") - colors(window, "a1")
    click(window, "a3")
    assert window.game.status == "X wins with the line a1 a2 a3."
    assert [cell for cell in window.layout.cells if paint.LINE in colors(window, cell)] == ["a1", "a2", "a3"]
    assert paint.LAST_MOVE in colors(window, "c1")


def test_the_turn_the_hands_and_the_stones_shapes_are_shown() -> None:
    window = open_window("--o human")
    click(window, "a1 b1 c1")
    assert (window.game.status, window.game.seat("X")) == ("O: place a stone.", ("Human", "In hand: 2"))
    screen, layout = pygame.display.get_surface(), window.layout
    assert screen.get_at(layout.cards["O"].midtop)[:3] == paint.STONES["O"]
    assert screen.get_at(layout.cards["X"].midtop)[:3] != paint.STONES["X"]
    # A cross covers the middle of its cell, and a ring leaves it bare.
    assert screen.get_at(layout.cells["a1"].center)[:3] != paint.CELL
    assert screen.get_at(layout.cells["b1"].center)[:3] == paint.CELL


def test_with_one_empty_cell_a_click_still_only_selects() -> None:
    window = open_window("--o human")
    click(window, f"{PLACED} b3 a3 a1")
    assert (window.game.selected, len(window.game.game.moves)) == ("a1", 8)
    click(window, "c3")
    assert window.game.game.moves[-1] == "a1-c3"


def test_two_people_agree_a_draw_and_the_computer_declines_an_early_one() -> None:
    window = open_window("--o human")
    click(window, "b2 draw")
    assert window.game.game.reason == "agreement"
    click(window, "undo O draw")
    step_until(window, lambda: "declined" in window.game.notice)
    step_until(window, lambda: window.game.is_humans_turn)
    assert "declined" in window.game.notice


def test_the_wheel_and_the_margins_do_nothing() -> None:
    window = open_window("--o human")
    click(window, "a1", pygame.BUTTON_WHEELUP)
    for point in ((-5, -5), (1, window.layout.board.centery)):
        post(window, pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_LEFT)
    assert window.game.game.moves == []


def test_the_computer_replies_and_undo_takes_back_both_moves() -> None:
    window = open_window("--game tic-tac-toe --o perfect")
    click(window, "a1")
    step_until(window, lambda: window.game.is_humans_turn)
    assert window.game.game.moves == ["a1", "b2"]
    click(window, "undo")
    assert window.game.game.moves == []


def test_a_new_game_drops_the_move_being_thought_about() -> None:
    window = open_window("--game tic-tac-toe --o perfect")
    click(window, "a1 new yes c3")
    step_until(window, lambda: window.game.is_humans_turn)
    assert window.game.game.moves == ["c3", "b2"]


def test_a_hint_is_shown_until_the_next_move() -> None:
    window = open_window("--o human")
    click(window, "a1 a2 b1 b2 hint")
    step_until(window, lambda: window.game.hint)
    assert window.game.notice.startswith("c1 wins now.")
    assert paint.HINT in colors(window, "c1")
    click(window, "c3")
    assert (window.game.hint, window.game.notice) == (None, "")


def test_keys() -> None:
    window = open_window("--game oxo --o human")
    click(window, f"{PLACED} a1")
    post(window, pygame.KEYDOWN, key=pygame.K_ESCAPE)
    assert window.game.selected is None
    post(window, pygame.KEYDOWN, key=pygame.K_u)
    assert len(window.game.game.moves) == 5
    for key in (pygame.K_n, pygame.K_n, pygame.K_y, pygame.K_n):
        post(window, pygame.KEYDOWN, key=key)
    assert (len(window.game.game.moves), window.game.question) == (5, "Leave this game and start a new one?")
    post(window, pygame.KEYDOWN, key=pygame.K_y)
    assert window.game.game.moves == []


def test_a_card_changes_who_plays() -> None:
    window = open_window("--o perfect --lang ca")
    click(window, "O X")
    assert window.game.seat("O") == ("Persona", "A la mà: 4")
    step_until(window, lambda: window.game.game.moves)


@pytest.mark.parametrize("size", [(1400, 500), (300, 900), (200, 200)])
def test_clicks_follow_a_resized_window(size: tuple[int, int]) -> None:
    window = open_window("--size 11x7 --movement king --o human")
    for now in ((1, 1), size):
        pygame.display.set_mode(now, pygame.RESIZABLE)
        post(window, pygame.VIDEORESIZE, size=now)
    assert pygame.Rect((0, 0), size).contains(window.layout.board)
    click(window, "k7 a1")
    assert window.game.game.moves == ["k7", "a1"]


def test_closing_the_window_ends_the_command(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "argv", ["oxo-pygame"])
    pygame.display.init()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    assert main() == 0


def test_without_pygame_it_says_what_to_install(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(sys, "argv", ["oxo-pygame"])
    monkeypatch.setitem(sys.modules, "pygame", None)
    assert main() == 1
    assert "pip install" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [("--line 9", 2, "fits nowhere"), ("--lang fr", 2, "en, es"), ("", 1, "no display")],
)
def test_the_command_says_why_it_cannot_start(flags: str, status: int, words: str) -> None:
    environment = os.environ | {"SDL_VIDEODRIVER": "absent"}
    done = subprocess.run(
        [COMMAND, *flags.split()], env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == status
    assert words in done.stderr
