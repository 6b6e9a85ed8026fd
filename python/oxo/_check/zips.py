"""Unpacks zips into a scratch folder, within limits, whichever system made them and whichever reads them."""

import re
import sys
import tempfile
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

from oxo._check.report import UnassessableError, cut

LARGEST_FILE = 1 << 20
MOST_ENTRIES = 20_000
CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|site-packages|node_modules")

_LARGEST_ZIP = 256 << 20
_MOST_UNPACKED = 2 << 30
_DEEPEST_ZIP = 3
_MOST_STEPS = 16
_LONGEST_NAME_BYTES = 200
_NAMES_ARE_UTF8 = 0x800
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class Unpacker:
    def __init__(self, scratch: Path) -> None:
        self.lost: dict[Path, UnassessableError] = {}
        """The entries that could not be read. Each is left as an empty file, and spoils no other."""
        self._scratch = scratch
        self._opened: dict[Path, Path | UnassessableError] = {}
        self._room = _MOST_UNPACKED

    def unpacked(self, path: Path, depth: int) -> Path:
        """The folder with the contents of a zip that is inside `depth` others. Raises `UnassessableError`."""
        if path not in self._opened:
            try:
                self._opened[path] = self.lost.get(path) or self._unpack(path, depth)
            except UnassessableError as error:
                self._opened[path] = error
            except Exception as error:
                self._opened[path] = _damage(error)
        if isinstance(opened := self._opened[path], UnassessableError):
            raise opened
        return opened

    def _unpack(self, path: Path, depth: int) -> Path:
        with zipfile.ZipFile(path) as archive:
            wanted = _wanted(archive.infolist())
            size = sum(entry.file_size for entry in wanted.values())
            if depth >= _DEEPEST_ZIP or len(wanted) > MOST_ENTRIES or size > min(_LARGEST_ZIP, self._room):
                raise UnassessableError("zip-limit")
            self._room -= size
            folder = Path(tempfile.mkdtemp(dir=self._scratch))
            for steps, entry in wanted.items():
                file = folder.joinpath(*steps)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(self._read(archive, entry, file))
        return folder

    def _read(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, file: Path) -> bytes:
        try:
            # A read of no stated length would inflate all that there is, whatever size the entry claims.
            with archive.open(entry) as opened:
                return opened.read(entry.file_size)
        # Each way of compressing has errors of its own.
        except Exception as error:
            self.lost[file] = _damage(error)
            return b""


def _damage(error: Exception) -> UnassessableError:
    reason = re.sub(r"<ZipInfo filename=(\S+).*>", r"\1", str(error)) or type(error).__name__
    return UnassessableError("zip", error=cut(reason))


def _wanted(entries: list[zipfile.ZipInfo]) -> dict[tuple[str, ...], zipfile.ZipInfo]:
    """The plain files, by where they go. Large ones are no source code, and are left in."""
    files = {
        steps: entry
        for entry in entries
        if (steps := _steps(_name(entry)))
        and (entry.file_size <= LARGEST_FILE or entry.filename.lower().endswith(".zip"))
    }
    # Where a name is both a folder's and a file's, in any letter case, the folder has it.
    folders = {"/".join(steps[:end]).casefold() for steps in files for end in range(1, len(steps))}
    return {steps: entry for steps, entry in files.items() if "/".join(steps).casefold() not in folders}


def _name(entry: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and each accent apart from its letter."""
    name = entry.filename
    if not entry.flag_bits & _NAMES_ARE_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def _steps(name: str) -> tuple[str, ...]:
    """A file's name as safe steps down; none for a folder or for clutter. Windows tools write backslashes."""
    *folders, file = re.split(r"[/\\]", name)
    steps = [step for step in [*folders, file] if step.strip(". ")]
    if not file or len(steps) > _MOST_STEPS or any(map(CLUTTER.fullmatch, steps)):
        return ()
    return tuple(map(_portable, steps))


def _portable(step: str) -> str:
    """A name that this system can create. A long one loses its middle, and so keeps its suffix."""
    step, half = _FORBIDDEN.sub("_", step).rstrip(". "), _LONGEST_NAME_BYTES // 2
    if len(spelled := step.encode()) > _LONGEST_NAME_BYTES:
        step = (spelled[:half] + spelled[-half:]).decode(errors="ignore")
    return f"_{step}" if sys.platform == "win32" and _WINDOWS_DEVICE.fullmatch(step) else step
