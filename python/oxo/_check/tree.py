"""Folders and zip files as one tree. A zip is unpacked into a scratch folder, within limits."""

import re
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from oxo._check.report import UnassessableError, cut

LARGEST_FILE = 1 << 20

_MOST_ENTRIES = 20_000
_LARGEST_ZIP = 256 << 20
_MOST_UNPACKED = 2 << 30
_DEEPEST = 8
_DEEPEST_ZIP = 3
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|site-packages|node_modules")


class Node(NamedTuple):
    path: Path
    """Where it is on disk."""
    shown: Path
    """Its name for people, in which a zip stands as a folder."""
    zips: int = 0
    """How many zips it is inside."""

    @property
    def is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip" and self.path.is_file()

    @property
    def has_children(self) -> bool:
        return self.path.is_dir() or self.is_zip

    def __truediv__(self, name: str) -> "Node":
        return Node(self.path / name, self.shown / name, self.zips)


class Tree:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._opened: dict[Path, Path | UnassessableError] = {}
        self._room = _MOST_UNPACKED

    def children(self, node: Node) -> list[Node]:
        """Raises `UnassessableError` for a folder or a zip that cannot be read."""
        try:
            folder = Node(self._unpacked(node), node.shown, node.zips + 1) if node.is_zip else node
            names = (child.name for child in folder.path.iterdir() if not _CLUTTER.fullmatch(child.name))
            return [folder / name for name in sorted(names, key=str.casefold)]
        except OSError as error:
            raise UnassessableError("unreadable", error=str(error.strerror)) from None

    def files(self, node: Node, troubles: list[UnassessableError]) -> Iterator[Node]:
        """The files in and under `node`, nearest first. What cannot be opened goes to `troubles`."""
        level, seen = [node], 0
        for _ in range(_DEEPEST):
            yield from (node for node in level if not node.has_children)
            folders, level = [node for node in level if node.has_children], []
            for folder in folders:
                try:
                    level += self.children(folder)[: max(_MOST_ENTRIES - seen - len(level), 0)]
                except UnassessableError as trouble:
                    troubles.append(trouble)
            seen += len(level)

    def _unpacked(self, node: Node) -> Path:
        if node.path not in self._opened:
            try:
                self._opened[node.path] = self._unpack(node)
            except UnassessableError as error:
                self._opened[node.path] = error
            # Each way of compressing has errors of its own.
            except Exception as error:
                reason = cut(re.sub(r"<ZipInfo filename=(\S+).*>", r"\1", str(error)))
                self._opened[node.path] = UnassessableError("zip", error=reason)
        if isinstance(opened := self._opened[node.path], UnassessableError):
            raise opened
        return opened

    def _unpack(self, node: Node) -> Path:
        """Writes plain files only, under names with no way up.

        Large ones are no source code, and are left in.
        """
        with zipfile.ZipFile(node.path) as archive:
            entries = [(entry, _parts(entry.filename)) for entry in archive.infolist() if not entry.is_dir()]
            wanted = [
                (entry, parts)
                for entry, parts in entries
                if parts and (entry.file_size <= LARGEST_FILE or entry.filename.lower().endswith(".zip"))
            ]
            size = sum(entry.file_size for entry, _ in wanted)
            if (
                node.zips >= _DEEPEST_ZIP
                or len(wanted) > _MOST_ENTRIES
                or size > min(_LARGEST_ZIP, self._room)
            ):
                raise UnassessableError("zip-limit")
            self._room -= size
            folder = Path(tempfile.mkdtemp(dir=self._scratch))
            for entry, parts in wanted:
                file = folder.joinpath(*parts)
                file.parent.mkdir(parents=True, exist_ok=True)
                # A read of no stated length would inflate all that there is, whatever size the entry claims.
                with archive.open(entry) as opened:
                    file.write_bytes(opened.read(entry.file_size))
        return folder


def _parts(name: str) -> list[str]:
    """A name in a zip as safe steps down. Windows tools write backslashes, and a colon would name a drive."""
    parts = [part.replace(":", "_") for part in re.split(r"[/\\]", name) if part.strip(". ")]
    return [] if any(map(_CLUTTER.fullmatch, parts)) else parts
