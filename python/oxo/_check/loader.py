"""Runs a student's files afresh for each game, as starting a driver does, with some constants pinned."""

import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from oxo._check.stubs import WINDOW_MODULES, Stubs

COLORS = ((26, 133, 255), (212, 17, 89))


def stand_in(size: Any = 3) -> dict[str, Any]:
    """The names in the course's own constants.py, for a submission that comes without one."""
    cells = size**2 if isinstance(size, int) else size[0] * size[1]
    sizes = {"SLOT": 100, "SEP": 20, "ROOM": 120, "RAD": 33, "WIDTH": 620, "HEIGHT": 500}
    greys = {"BLACK": (0, 0, 0), "GRAY": (150, 150, 150), "WHITE": (255, 255, 255)}
    players = {"BLUISH": COLORS[0], "REDDISH": COLORS[1], "PLAYER_COLOR": COLORS, "NO_PLAYER": -1}
    rules = {"BSIZ": size, "ST_PLAYER": (cells - 1) // 2, "MISERE": False}
    return sizes | greys | players | rules | {"LINE": size if isinstance(size, int) else min(size)}


class _Pinned(dict[str, Any]):
    """A module's top level, where a pinned name takes our value, and so does all that is computed from it."""

    def __init__(self, names: dict[str, Any], pins: Mapping[str, Any]) -> None:
        self._names, self._pins = names, pins

    def __missing__(self, name: str) -> Any:
        return self._names[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._names[name] = self._pins.get(name, value)

    def __delitem__(self, name: str) -> None:
        del self._names[name]


class Loader:
    """The importer of the board's own modules, its `constants`, and the graphics libraries."""

    def __init__(self, path: Path, own: Path | None, given: Path | None, stubs: Stubs) -> None:
        """`own` is the constants.py found for the board, and `given` is the teacher's, which comes first."""
        self.path, self.own, self.given = path, own, given
        self.names: dict[str, Any] = {}
        """The board's top level, as far as it has run."""
        self.texts = {file: file.read_text("utf-8", "replace") for file in (path, given or own) if file}
        """The source of the board, its constants, and each other file that has run."""
        self._stubs = stubs
        self._codes: dict[Path, CodeType] = {}
        self._pins: Mapping[str, Any] = {}
        self._loaded: list[str] = []
        self._stubbed: tuple[str, ...] = WINDOW_MODULES
        sys.meta_path.insert(0, self)

    def load(self, pins: Mapping[str, Any]) -> None:
        self._unload(pins)
        module = sys.modules["abs_board"] = ModuleType("abs_board")
        self.names = vars(module)
        self._run(self.path, self.names, pins)

    def run_driver(self, path: Path, pins: Mapping[str, Any]) -> None:
        """As `python FILE` would. A board that has another name stands in for a missing `abs_board`."""
        self._unload(pins)
        sys.argv[:] = [path.name]
        # What the drivers say is no part of the board's source.
        texts = self.texts.copy()
        try:
            self._run(path, {"__name__": "__main__"}, pins)
        finally:
            self.texts = texts

    def compile(self, path: Path) -> CodeType:
        if path not in self._codes:
            self._codes[path] = compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
        return self._codes[path]

    def use_real_pygame(self) -> None:
        self._unload({})
        self._stubbed = tuple(name for name in WINDOW_MODULES if name != "pygame")

    @property
    def source(self) -> str:
        """The board and its helpers, without the constants."""
        return "\n".join(text for path, text in self.texts.items() if path not in (self.own, self.given))

    def mentions(self, name: str) -> bool:
        return bool(re.search(rf"\b{re.escape(name)}\b", self.source))

    def constants(self) -> dict[str, Any]:
        """What the board sees: its own top level, over `constants` if it imports that."""
        return {**vars(sys.modules.get("constants", ModuleType(""))), **self.names}

    def find_spec(self, name: str, path: Sequence[str] | None, _: object = None, /) -> ModuleSpec | None:
        ours = name == "constants" or name.partition(".")[0] in self._stubbed
        file = None if ours or name in sys.builtin_module_names else self._file(name, path)
        return ModuleSpec(name, self, loader_state=file) if ours or file else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        is_window = spec.name.partition(".")[0] in self._stubbed
        return self._stubs.window_module(spec.name) if is_window else None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        self._loaded.append(module.__name__)
        if module.__name__ == "constants":
            self._fill_constants(vars(module))
        elif module.__name__.partition(".")[0] not in self._stubbed:
            self._run(module.__spec__.loader_state, vars(module), self._pins)

    def _unload(self, pins: Mapping[str, Any]) -> None:
        for name in ("abs_board", *self._loaded):
            sys.modules.pop(name, None)
        self._loaded, self._pins = [], pins

    def _file(self, name: str, path: Sequence[str] | None) -> Path | None:
        folder = Path(next(iter(path), "")) if path is not None else self.path.parent
        file = folder / f"{name.rpartition('.')[2]}.py"
        if folder.is_relative_to(self.path.parent) and file.is_file():
            return file
        return self.path if name == "abs_board" else None

    def _fill_constants(self, names: dict[str, Any]) -> None:
        if file := self.given or self.own:
            self._run(file, names, self._pins)
        else:
            names.update(stand_in(self._pins.get("BSIZ", 3)))
        if self.given and self.own and self._needs_own(names):
            with suppress(Exception, SystemExit):
                self._run(self.own, names, dict(names))
        names.update(self._pins)

    def _needs_own(self, given: dict[str, Any]) -> bool:
        """Whether the board uses a constant that the student added to those of the teacher."""
        assert self.own
        assigned = re.findall(r"^(\w+) *=", self.own.read_text(errors="replace"), re.MULTILINE)
        return any(name not in given and self.mentions(name) for name in assigned)

    def _run(self, path: Path, names: dict[str, Any], pins: Mapping[str, Any]) -> None:
        if path not in self.texts:
            self.texts[path] = path.read_text("utf-8", "replace")
        names["__file__"] = str(path)
        exec(self.compile(path), names, _Pinned(names, pins) if pins else names)
