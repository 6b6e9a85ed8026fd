"""Harmless boards, aimed at files and a listener of the test's own."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
from checking import STYLES, check, check_class, write

GOOD = STYLES["grid"]
ATTEMPTS = {
    "writes": ("open(FILE, 'w').write('x')", "write, change or remove"),
    "removes": ("os.remove(FILE)", "write, change or remove"),
    "renames": ("os.rename(FILE, 'taken')", "write, change or remove"),
    "empties": ("os.truncate(FILE, 0)", "write, change or remove"),
    "locks": ("os.chmod(FILE, 0)", "write, change or remove"),
    "reads": ("sys.exit(open(FILE).read())", "read"),
    "lists": ("sys.exit(os.listdir(os.path.dirname(FILE)))", "read"),
    "connects": ("socket.create_connection(ADDRESS)", "open a network connection"),
}


def attempting(attempt: str, file: Path, address: object) -> str:
    names = f"import os, socket, sys\nFILE, ADDRESS = {str(file)!r}, {address!r}\n"
    return f"{names}try:\n    {attempt}\nexcept OSError:\n    pass\n"


def test_a_board_reaches_nothing_outside_and_each_attempt_is_told() -> None:
    file = Path(write("teacher/marks.txt", "secret")).resolve()
    before = file.stat()
    with socket.create_server(("127.0.0.1", 0)) as server:
        for name, (attempt, _) in ATTEMPTS.items():
            write(f"class/{name}/abs_board.py", attempting(attempt, file, server.getsockname()) + GOOD)
        reports = check_class("class", "--games", "1")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert (file.stat().st_mode, file.stat().st_mtime, file.read_text()) == (
        before.st_mode,
        before.st_mtime,
        "secret",
    )
    for name, (_, told) in ATTEMPTS.items():
        blocked = [note["problem"] for note in reports[name]["notes"] if "blocked" in note["problem"]]
        assert (name, reports[name]["verdict"], len(blocked)) == (name, "pass", 1)
        assert blocked[0].startswith(f"blocked: it tried to {told}")


def test_the_audit_hook_alone_blocks_each_attempt() -> None:
    """This is all that Windows has."""
    file, own = (
        Path(write("teacher/marks.txt", "secret")).resolve(),
        Path(write("own/data", "")).resolve().parent,
    )
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = [attempt for attempt, _ in ATTEMPTS.values()] + ["os.system('echo reached')"]
        program = (
            "import sys\nfrom oxo._check.guard import Guard\n"
            f"Guard({str(own)!r}, [sys.prefix, sys.base_prefix], [{str(own)!r}], blocks=True)\n"
            + "".join(attempting(f"{one}; print('reached')", file, server.getsockname()) for one in attempts)
            + "open('mine', 'w').close(); print('done')"
        )
        done = subprocess.run(
            [sys.executable, "-c", program], cwd=own, capture_output=True, text=True, check=False
        )
    assert (done.stdout, done.stderr, file.read_text()) == ("done\n", "", "secret")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS counts only the memory that is touched")
def test_memory_is_capped() -> None:
    # Zeroed memory that is never touched costs nothing, should the cap not hold.
    report = check(write("abs_board.py", "KEPT = bytes(3 << 30)\n" + GOOD), "--games", "1")
    assert "MemoryError" in report["failure"]["got"]


def test_unconfined_is_the_teachers_choice() -> None:
    file = Path(write("teacher/canary.txt", "")).resolve()
    check(write("anna/abs_board.py", f"open({str(file)!r}, 'w').write('reached')"), "--unconfined")
    assert file.read_text() == "reached"
