"""Installing the compilers and linkers, and building with them."""

import functools
import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import Any

from .targets import OLDEST_GLIBC, Target, native

ROOT = Path(__file__).resolve().parents[2]
# Zig is the C compiler and linker for other machines, and links against an old glibc on any.
ZIG = ["cargo-zigbuild==0.24.1", "ziglang==0.15.2"]
PACKERS = ["maturin>=1.9.4,<2", "wheel>=0.45"]
CONDA_RUST = "1.96.0"


class Failure(Exception):
    """A step failed, and why."""


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    if subprocess.run(command, cwd=ROOT, env=env, stdout=sys.stderr).returncode != 0:
        raise Failure(f"this failed: {' '.join(map(str, command))}")


def output(*command: str | Path) -> bytes:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


@functools.cache
def metadata() -> Any:
    if not shutil.which("cargo"):
        raise Failure("cargo was not found: install Rust from https://rustup.rs")
    return json.loads(output("cargo", "metadata", "--no-deps", "--format-version", "1"))


def version() -> str:
    return str(next(package["version"] for package in metadata()["packages"] if package["name"] == "oxo"))


def workshop() -> Path:
    """Apart from everyday builds, as its compiler and flags differ."""
    return Path(metadata()["target_directory"]) / "releasing"


@functools.cache
def python_tools() -> Path:
    """The folder of the programs that come from pip."""
    home = workshop() / "tools"
    folder = home / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("pip", path=folder):
        venv.create(home, with_pip=True)
    wanted = PACKERS + (ZIG if sys.platform == "linux" else [])
    run(folder / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
    return folder


def has_standard_library(triple: str) -> bool:
    return Path(output("rustc", "--print", "target-libdir", "--target", triple).decode().strip()).is_dir()


@functools.cache
def rust_with_source() -> Path:
    """The folder of a Rust that compiles its own standard library, for where rustup cannot fetch one."""
    home = workshop() / "rust"
    if not (home / "lib/rustlib/src").is_dir():
        if not shutil.which("micromamba"):
            raise Failure(
                "rustup could not add a target, and micromamba, the other way to one, was not found"
            )
        packages = [f"rust={CONDA_RUST}", f"rust-src={CONDA_RUST}"]
        run(
            "micromamba",
            "create",
            "--quiet",
            "--yes",
            "--prefix",
            home,
            "--channel",
            "conda-forge",
            *packages,
        )
    return home / "bin"


@functools.cache
def environment(target: Target) -> dict[str, str]:
    """What Cargo and maturin need in order to compile for `target`."""
    folders = [python_tools()]
    cargo_home = os.environ.get("CARGO_HOME", Path.home() / ".cargo")
    # A panic's message would otherwise name the builder's folders.
    flags = [f"--remap-path-prefix={cargo_home}=cargo", f"--remap-path-prefix={workshop()}=tools"]
    if target.triple.endswith("msvc"):
        # Otherwise it needs Visual C++'s runtime installed.
        flags.append("-Ctarget-feature=+crt-static")
    settings = {
        "CARGO_TARGET_DIR": str(workshop() / target.name),
        "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags),
    }
    if uses_zig(target):
        # Zig writes debug information unless it is told not to, which would be stripped anyway.
        settings["CFLAGS"] = "-g0"
    if not has_standard_library(target.triple) and shutil.which("rustup"):
        subprocess.run(["rustup", "target", "add", target.triple], cwd=ROOT, capture_output=True)
    if not has_standard_library(target.triple):
        folders.append(rust_with_source())
        settings |= {"RUSTC_BOOTSTRAP": "1", "CARGO_UNSTABLE_BUILD_STD": "std,panic_unwind"}
    return os.environ | settings | {"PATH": os.pathsep.join([*map(str, folders), os.environ["PATH"]])}


def uses_zig(target: Target) -> bool:
    if target.system != native().system and (sys.platform != "linux" or target.system == "macos"):
        raise Failure(f"{target.name} cannot be linked on {native().name}")
    return sys.platform == "linux"


def build_program(target: Target) -> Path:
    command = "zigbuild" if uses_zig(target) else "build"
    triple = f"{target.triple}.{OLDEST_GLIBC}" if target.system == "linux" else target.triple
    run("cargo", command, "--profile", "dist", "--locked", "--target", triple, env=environment(target))
    return workshop() / target.name / target.triple / "dist" / target.program


def build_wheel(target: Target, folder: Path) -> Path:
    """The Python package alone, written into `folder`, which must hold no other."""
    command: list[str | Path] = [python_tools() / "maturin", "build", "--locked", "--target", target.triple]
    settings = environment(target)
    if uses_zig(target) and target.system == "linux":
        command += ["--zig", "--compatibility", "manylinux2014"]
    elif uses_zig(target):
        # For Windows, maturin's own --zig exports the module under its dotted name, which does not link.
        settings = settings | {"CARGO": str(python_tools() / "cargo-zigbuild")}
    run(*command, "--out", folder, env=settings)
    return next(folder.glob("*.whl"))
