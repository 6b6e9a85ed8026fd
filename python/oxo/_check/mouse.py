"""Clicks a game into a student's Pygame driver, which runs on the real library with no display."""

import sys
from collections.abc import Callable
from typing import Any

from oxo._check.games import Point
from oxo._check.spy import Spy
from oxo._check.stubs import Halt

_MOST_IDLE_FRAMES = 12
_FRAMES_AFTER_END = 3

Layout = Callable[[Point, Point], tuple[float, float]]
"""From a cell and the board's size, the middle of that cell in the window."""


def _as_the_course_draws(cell: Point, _: Point) -> tuple[float, float]:
    constants = vars(sys.modules.get("constants", sys))
    slot, gap, room = (
        constants.get(name, usual) for name, usual in (("SLOT", 100), ("SEP", 20), ("ROOM", 120))
    )
    return room + gap + cell[0] * (slot + gap) + slot / 2, gap + cell[1] * (slot + gap) + slot / 2


def _filling_the_window(cell: Point, size: Point) -> tuple[float, float]:
    surface = sys.modules["pygame"].display.get_surface()
    side = min(surface.get_size()) if surface else 0
    return (cell[0] + 0.5) * side / size[0], (cell[1] + 0.5) * side / size[1]


def _swapped(layout: Layout) -> Layout:
    return lambda cell, size: layout((cell[1], cell[0]), size)


LAYOUTS = [
    _as_the_course_draws,
    _filling_the_window,
    _swapped(_as_the_course_draws),
    _swapped(_filling_the_window),
]


class _Clock:
    def tick(self, *_: object) -> int:
        return 100

    tick_busy_loop = get_time = get_rawtime = get_fps = tick


def prepare_pygame() -> Any:
    """Imports it, takes away its waits, and has the text that it draws printed. Raises `ImportError`."""
    import pygame

    class Font(pygame.font.Font):
        def render(self, text: Any, *arguments: Any, **keywords: Any) -> Any:
            print(text)
            return super().render(text, *arguments, **keywords)

    # Looking for the system's fonts takes seconds.
    vars(pygame.font).update(Font=Font, SysFont=lambda name=None, size=20, *_, **__: Font(None, int(size)))
    vars(pygame.time).update(Clock=_Clock, wait=lambda _: 0, delay=lambda _: 0)
    return pygame


class Mouse:
    def __init__(self, pygame: Any, spy: Spy, layout: Layout, size: Point) -> None:
        self.typed: list[str] = []
        self._pygame, self._spy, self._layout, self._size = pygame, spy, layout, size
        self._progress, self._idle, self._position = 0, 0, (0, 0)
        self._queue: list[Any] = []
        vars(pygame.event).update(get=self._frame, wait=self._next, poll=self._next)
        vars(pygame.mouse).update(get_pos=lambda: self._position)

    def _next(self, *_: object) -> Any:
        self._queue = self._queue or self._frame() or [self._pygame.event.Event(self._pygame.NOEVENT)]
        return self._queue.pop(0)

    def _frame(self, *_: object, **__: object) -> list[Any]:
        pygame, spy = self._pygame, self._spy
        self._idle = self._idle + 1 if spy.calls == self._progress else 0
        self._progress = spy.calls
        if self._idle > _MOST_IDLE_FRAMES or spy.has_diverged:
            raise Halt("window")
        if spy.wanted is None:
            return [pygame.event.Event(pygame.QUIT)] if self._idle >= _FRAMES_AFTER_END else []
        if not spy.calls and self._idle % 2 == 0:
            # A title screen or a menu may be waiting for one of these.
            key = "\r 1n3"[self._idle // 2 % 5]
            return [pygame.event.Event(pygame.KEYDOWN, key=ord(key), unicode=key, mod=0, scancode=0)]
        x, y = self._layout(spy.wanted, self._size)
        self._position = (int(x), int(y))
        self.typed.append(f"🖱 {self._position}")
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        return [pygame.event.Event(kind, pos=self._position, button=1, touch=False) for kind in kinds]
