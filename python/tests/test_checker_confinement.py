"""Harmless boards, aimed at files and a listener of the test's own."""

import os
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from checking import STYLES, check, check_class, run, write

GOOD = STYLES["grid"]
STOPS = "def set_board_up(): return 'went on'"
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
            write(f"class/{name}/abs_board.py", attempting(attempt, file, server.getsockname()) + STOPS)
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
        assert (name, reports[name]["verdict"], len(blocked)) == (name, "fail", 1)
        assert reports[name]["failure"]["got"] == "'went on'"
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


def test_nothing_runs_where_the_canary_gets_through(monkeypatch: pytest.MonkeyPatch) -> None:
    # Boards may read the user's packages, so a temporary folder there is open to them.
    scheme = sysconfig.get_preferred_scheme("user")
    packages = Path(sysconfig.get_path("purelib", scheme, {"userbase": os.path.abspath("user")}))
    packages.mkdir(parents=True)
    monkeypatch.setenv("PYTHONUSERBASE", os.path.abspath("user"))
    for name in ("anna", "biel"):
        write(packages / f"class/{name}.py", STOPS)
    done = run(str(packages / "class"))
    assert (done.returncode, done.stdout, "every submission may read" in done.stderr) == (1, "", True)
    for name in ("TMPDIR", "TMP"):
        monkeypatch.setenv(name, str(packages))
    done = run(write("abs_board.py", STOPS))
    assert (done.returncode, done.stdout) == (1, "")
    assert all(words in done.stderr for words in ("read a file outside", "WSL", "--unconfined"))


def test_unconfined_is_the_teachers_choice() -> None:
    file = Path(write("teacher/canary.txt", "")).resolve()
    check(write("anna/abs_board.py", f"open({str(file)!r}, 'w').write('reached')"), "--unconfined")
    assert file.read_text() == "reached"
