"""Folders and zip files as one tree."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from oxo._check.report import UnassessableError
from oxo._check.zips import CLUTTER, MOST_ENTRIES, Unpacker

_DEEPEST = 8


class Node(NamedTuple):
    path: Path
    """Where it is on disk."""
    shown: Path
    """Its name for people, in which a zip stands as a folder."""
    zips: int = 0
    """How many zips it is inside."""

    @property
    def is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip" and os.path.isfile(self.path)

    @property
    def has_children(self) -> bool:
        # Unlike `Path.is_dir`, this takes any error for a no.
        return os.path.isdir(self.path) or self.is_zip

    def __truediv__(self, name: str) -> "Node":
        return Node(self.path / name, self.shown / name, self.zips)


class Tree:
    def __init__(self, scratch: Path) -> None:
        self._unpacker = Unpacker(scratch)

    def children(self, node: Node) -> list[Node]:
        """Raises `UnassessableError` for a folder or a zip that cannot be read."""
        try:
            folder = node
            if node.is_zip:
                folder = Node(self._unpacker.unpacked(node.path, node.zips), node.shown, node.zips + 1)
            names = (child.name for child in folder.path.iterdir() if not CLUTTER.fullmatch(child.name))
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
                    level += self.children(folder)[: max(MOST_ENTRIES - seen - len(level), 0)]
                except UnassessableError as trouble:
                    troubles.append(trouble)
            seen += len(level)

    def damage(self, file: Node) -> UnassessableError | None:
        """Why `file` is empty, if it is source code that its zip would not give up."""
        return self._unpacker.lost.get(file.path) if file.path.suffix.lower() == ".py" else None
