"""Watches what a board's code asks of the system, through Python's audit hooks.

On Linux and macOS the system blocks it, and this only notes the attempt for the feedback. On Windows this
also does the blocking, and a job object does the capping. That stops ordinary code, but not a determined
attacker.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from oxo._check.report import Finding, finding, words

_MOST_NOTED = 5
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# For each event that changes files, how many of its first arguments are paths.
_CHANGES = dict.fromkeys(
    (
        "os.remove",
        "os.rmdir",
        "os.mkdir",
        "os.truncate",
        "os.chmod",
        "os.chown",
        "os.utime",
        "sqlite3.connect",
    ),
    1,
) | dict.fromkeys(("os.rename", "os.link", "os.symlink", "shutil.copyfile", "_winapi.CopyFile2"), 2)
_LISTINGS = ("os.listdir", "os.scandir")
_NETWORK = ("socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname")
# Ways round the hook, where nothing else confines the process.
_ESCAPES = ("subprocess.", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile", "os.kill")
_ESCAPES_ON_WINDOWS = (
    "_winapi.Create",
    "_winapi.OpenProcess",
    "winreg.Create",
    "winreg.Delete",
    "winreg.Set",
)
# Programs look into these as a matter of course.
_ROUTINE = ("/dev", "/proc", "/sys", "/etc", "/private/etc", "/run")


class Guard:
    def __init__(self, root: str, readable: Iterable[str], writable: Iterable[str], *, blocks: bool) -> None:
        """`root` holds the `writable` folders. The hook stays for the life of the process."""
        self.notes: list[Finding] = []
        self._root, self._blocks = _real(root), blocks
        self._writable = [_real(folder) for folder in writable]
        self._readable = [self._root, *map(_real, readable)]
        sys.path[:] = [folder for folder in sys.path if _is_under(_real(folder), self._readable)]
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self._check(arguments[:1], writes=bool(arguments[2] & _WRITING))
        elif event in _CHANGES:
            copies = event.endswith(("copyfile", "CopyFile2"))
            self._check(arguments[:copies], writes=False)
            self._check(arguments[copies : _CHANGES[event]], writes=True)
        elif event in _LISTINGS:
            self._check(arguments, writes=False)
        elif event in _NETWORK:
            self._refuse("network")
        elif self._blocks and (
            event.startswith(_ESCAPES + _ESCAPES_ON_WINDOWS) or self._is_own_ctypes(event)
        ):
            self._refuse("refusal", line=event)

    def _check(self, names: Iterable[object], *, writes: bool) -> None:
        for path in self._paths(names):
            if writes and not _is_under(path, self._writable):
                inside = path.is_relative_to(self._root)
                self._refuse("write", path=str(Path("..", path.relative_to(self._root)) if inside else path))
            elif not _is_under(path, self._readable) and os.path.exists(path):
                self._refuse("read", path=str(path))

    def _paths(self, names: Iterable[object]) -> Iterator[Path]:
        for name in names:
            if isinstance(name, str | bytes | os.PathLike) and os.fsdecode(name) not in (
                os.devnull,
                ":memory:",
            ):
                path = _real(os.fsdecode(name))
                if not _is_under(path, map(Path, _ROUTINE)):
                    yield path

    def _is_own_ctypes(self, event: str) -> bool:
        """Libraries such as colorama use ctypes, so it is refused only where no library is the caller."""
        if not event.startswith("ctypes.dl"):
            return False
        frame = sys._getframe(2)
        while frame.f_back and frame.f_globals.get("__name__", "").startswith("ctypes"):
            frame = frame.f_back
        return _is_under(_real(frame.f_code.co_filename), self._writable)

    def _refuse(self, what: str, **arguments: object) -> None:
        note = finding(words(f"mark-blocked-{what}", **arguments), warning=True)
        if note not in self.notes and len(self.notes) < _MOST_NOTED:
            self.notes.append(note)
        if self._blocks:
            raise PermissionError("blocked by oxo-check-board")


def _real(path: str) -> Path:
    # Rust writes a real path on Windows with this prefix, and Python without.
    return Path(os.path.realpath(path.removeprefix("\\\\?\\")))


def _is_under(path: Path, roots: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, roots))


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _MEMORY, _PROCESSES = 2 << 30, 64
    _EXTENDED_LIMITS = 9
    _LIMIT_PROCESSES, _LIMIT_PROCESS_MEMORY, _KILL_ON_CLOSE = 0x8, 0x100, 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def enter_job() -> None:
        """Puts this process in a job, whose only handle closes as it ends. A refusal changes nothing."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        flags = _LIMIT_PROCESSES | _LIMIT_PROCESS_MEMORY | _KILL_ON_CLOSE
        limits = _Limits(flags=flags, processes=_PROCESSES, process_memory=_MEMORY)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))
