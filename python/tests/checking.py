"""Writes students' boards, and runs the installed checker on them."""

import io
import json
import subprocess
import sysconfig
import zipfile
from pathlib import Path
from typing import Any

COMMAND = Path(sysconfig.get_path("scripts"), "oxo-check-board")
STYLES = {
    file.stem: file.read_text(encoding="utf-8") for file in (Path(__file__).parent / "boards").glob("*.py")
}
DRIVERS = {
    name: (Path(__file__).parent / "drivers" / file).read_text(encoding="utf-8")
    for name, file in (("main_txt.py", "text_driver.py"), ("main_gui.py", "pygame_driver.py"))
}
CONSTANTS = (
    Path(__file__).parent / "drivers" / "constants.py"
).read_text() + "ST_PLAYER, MISERE = 4, False\n"
NO_DRIVERS = {"text-driver", "pygame-driver"}


def edited(source: str, *edits: tuple[str, str]) -> str:
    for old, new in edits:
        assert old in source, old
        source = source.replace(old, new)
    return source


def write(path: str | Path, contents: str | bytes) -> str:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return str(path)


def zipped(files: dict[str, str | bytes]) -> bytes:
    with zipfile.ZipFile(kept := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return kept.getvalue()


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", check=False)


def check_class(*arguments: str) -> dict[str, dict[str, Any]]:
    """Each student's report."""
    done = run("--json", *arguments)
    reports = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (int(any(report["status"] == "fail" for report in reports)), "")
    return {report["student"]: report for report in reports}


def check(*arguments: str) -> dict[str, Any]:
    (report,) = check_class(*arguments).values()
    return report


def marked(report: dict[str, Any], result: str) -> set[str]:
    return {criterion["name"] for criterion in report["criteria"] if criterion["result"] == result}


def finding(report: dict[str, Any], name: str) -> dict[str, Any]:
    return next(criterion["finding"] for criterion in report["criteria"] if criterion["name"] == name)


def assumed(report: dict[str, Any]) -> str:
    return "\n".join(note["problem"] for note in report["notes"] if note["assumed"])
