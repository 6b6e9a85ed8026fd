"""The machines that a release is built for."""

import platform
from dataclasses import dataclass

# That of CentOS 7 and manylinux2014, the oldest that Rust supports.
OLDEST_GLIBC = "2.17"


@dataclass(frozen=True)
class Target:
    system: str
    processor: str
    triple: str

    @property
    def name(self) -> str:
        return f"{self.system}-{self.processor}"

    @property
    def program(self) -> str:
        return "oxo.exe" if self.system == "windows" else "oxo"


TARGETS = {
    target.name: target
    for target in [
        Target("linux", "x86_64", "x86_64-unknown-linux-gnu"),
        Target("linux", "arm64", "aarch64-unknown-linux-gnu"),
        # Microsoft's linker exists only on Windows.
        Target(
            "windows", "x86_64", f"x86_64-pc-windows-{'msvc' if platform.system() == 'Windows' else 'gnu'}"
        ),
        Target("macos", "x86_64", "x86_64-apple-darwin"),
        Target("macos", "arm64", "aarch64-apple-darwin"),
    ]
}


def native() -> Target:
    """The machine that this runs on."""
    system = {"Darwin": "macos", "Windows": "windows"}.get(platform.system(), "linux")
    processor = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"
    return TARGETS[f"{system}-{processor}"]
