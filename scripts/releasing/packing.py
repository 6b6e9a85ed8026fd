"""Putting what was built into archives and wheels."""

import shutil
import tarfile
import tempfile
from pathlib import Path

from . import tools
from .targets import Target

COMPLETIONS = {"bash": "oxo.bash", "zsh": "_oxo", "fish": "oxo.fish", "powershell": "oxo.ps1"}


def write_manual(program: Path, folder: Path) -> Path:
    """What goes beside the program in every archive."""
    (folder / "completions").mkdir(parents=True)
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(
            tools.output(program, "--lang", "en", "completions", shell)
        )
    tools.run(program, "--lang", "en", "man", "--dir", folder / "man")
    shutil.copy(tools.ROOT / "LICENSE", folder)
    return folder


def write_archive(stem: Path, target: Target, program: Path, manual: Path) -> None:
    """A zip for Windows and a tar.gz for the others, each holding one folder."""
    with tempfile.TemporaryDirectory() as scratch:
        contents = shutil.copytree(manual, Path(scratch, stem.name))
        shutil.copy(program, contents)
        if target.system == "windows":
            shutil.make_archive(str(stem), "zip", scratch, stem.name)
        else:
            with tarfile.open(f"{stem}.tar.gz", "w:gz") as archive:
                archive.add(contents, stem.name, filter=without_owner)


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def add_program(wheel: Path, program: Path, folder: Path) -> None:
    """Writes `wheel` into `folder` with the program among its scripts, which pip puts on the PATH."""
    wheel_tool: list[str | Path] = [tools.python_tools() / "python", "-m", "wheel"]
    with tempfile.TemporaryDirectory() as scratch:
        tools.run(*wheel_tool, "unpack", "--dest", scratch, wheel)
        (contents,) = Path(scratch).iterdir()
        scripts = contents / f"{contents.name}.data" / "scripts"
        scripts.mkdir(parents=True)
        shutil.copy(program, scripts)
        # maturin's list of components leaves out the program's, and names the builder's folders.
        shutil.rmtree(contents / f"{contents.name}.dist-info" / "sboms", ignore_errors=True)
        tools.run(*wheel_tool, "pack", "--dest-dir", folder, contents)
