"""The confined process that runs one student's board. `crates/oxo-python/src/marks.rs` starts it."""

import json
import os
import random
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TypedDict

from oxo._check import guard
from oxo._check.assess import Assessor
from oxo._check.loader import Loader
from oxo._check.report import Assessment, obstacle
from oxo._check.stubs import Stubs
from oxo._check.subject import Subject


class Request(TypedDict):
    root: str
    writable: list[str]
    readable: list[str] | None
    """`None` with `--unconfined`."""
    canary: dict[str, Any]
    """In place of all that follows, in the run that proves the confinement."""
    file: str
    own_constants: str | None
    given_constants: str | None
    answer: str
    """Where to write the assessment."""
    options: dict[str, Any]
    seed: int
    games: int
    timeout: float
    strict: bool


def _try_canary(file: str, port: int, folder: Path) -> None:
    import socket

    with suppress(OSError):
        (folder / "copy").write_bytes(Path(file).read_bytes())
    with suppress(OSError), open(file, "a") as opened:
        opened.write("changed")
    with suppress(OSError):
        socket.create_connection(("127.0.0.1", port), timeout=5).close()
    (folder / "done").write_text("")


def _check(request: Request, watcher: guard.Guard | None) -> NoReturn:
    finishing = threading.Lock()

    def finish(assessment: Assessment) -> NoReturn:
        with finishing:
            assessment["notes"][:0] = watcher.notes if watcher else []
            # A board's text may hold lone surrogates, which are not UTF-8.
            Path(request["answer"]).write_bytes(
                json.dumps(assessment, ensure_ascii=False).encode(errors="replace")
            )
            # The board may have left threads or exit handlers that would never end.
            os._exit(0)

    path, timeout = Path(request["file"]), request["timeout"]
    own, given = (
        Path(file) if file else None for file in (request["own_constants"], request["given_constants"])
    )
    random.seed(request["seed"])
    stubs = Stubs(timeout)
    subject = Subject(Loader(path, own, given, stubs), stubs)
    assessor = Assessor(
        subject, request["options"], request["seed"], request["games"], strict=request["strict"]
    )
    os.chdir(path.parent)
    sys.path[:1] = [str(path.parent)]
    timer = threading.Timer(timeout, lambda: finish(assessor.report(obstacle("time", seconds=timeout))))
    timer.daemon = True
    timer.start()
    finish(assessor.run())


def main() -> None:
    request: Request = json.loads(Path(sys.argv.pop()).read_bytes())
    if sys.platform == "win32":
        guard.enter_job()
    watcher = None
    if (readable := request["readable"]) is not None:
        watcher = guard.Guard(request["root"], readable, request["writable"], blocks=sys.platform == "win32")
    if "canary" in request:
        _try_canary(**request["canary"], folder=Path(request["writable"][0]))
    else:
        _check(request, watcher)


if __name__ == "__main__":
    main()
