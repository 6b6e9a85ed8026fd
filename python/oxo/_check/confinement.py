"""Keeps a board from taking all the memory, or leaving processes behind. This is no sandbox."""

import os
import sys
from contextlib import suppress

# A loop that appends for ever would otherwise take the machine down before the time is up.
_MEMORY = 2 << 30

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS = 9
    _LIMIT_PROCESS_MEMORY, _KILL_ON_CLOSE = 0x100, 0x2000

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

    def confine() -> None:
        """Puts this process in a job, whose only handle closes as it ends. A refusal changes nothing."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_LIMIT_PROCESS_MEMORY | _KILL_ON_CLOSE, process_memory=_MEMORY)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))

    def end_descendants(child: int) -> None:
        """The child's job does this."""

else:
    import resource
    import signal

    def confine() -> None:
        """macOS does not hold a process to this limit."""
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))

    def end_descendants(child: int) -> None:
        """Ends whatever a child with a session of its own has started."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child, signal.SIGKILL)
