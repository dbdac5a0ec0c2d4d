"""Puts together a private Python with the game in it, for either system."""

import compileall
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from py_compile import PycInvalidationMode

from installer.folders import BUILD, ROOT, emptied, remove

MAJOR, MINOR = sys.version_info[:2]

# fmt: off
_UNUSED_PACKAGES = (
    "site-packages", "test", "idlelib", "tkinter", "turtledemo", "ensurepip", "venv", "pydoc_data",
    "config-3*", "lib-dynload", "__pycache__",
)
# Without these there is no OpenSSL or readline to ship. `_wmi` can hang, and aborts under Wine.
_UNUSED_MODULES = re.compile(
    r"_?(ssl|hashlib|sqlite3|tkinter|readline|curses|dbm|uuid|wmi|test|ctypes_test|xx)"
)
_UNUSED_IN_WHEELS = (
    "bin", "include", "**/__pycache__", "*.dist-info/direct_url.json",
    "pygame/docs", "pygame/examples", "pygame/tests", "pygame/include", "pygame/**/*.pyi",
    # AccessKit leaves a second copy of its licences here.
    "LICENSE*",
    "font_source_sans_pro/files/*.otf", "font_source_sans_pro/files/*It.ttf",
    "font_source_sans_pro/files/*Light.ttf", "font_source_sans_pro/files/*Black.ttf",
    # The game builds its own grammar.
    "pocketsphinx/model/en-us/*.lm.bin",
)
# fmt: on


class CondaPython:
    """Python from conda-forge. It notes which packages files are taken from, for their licences."""

    def __init__(self, platform: str) -> None:
        self.prefix = BUILD / f"python-{platform}"
        shutil.rmtree(self.prefix, ignore_errors=True)
        options = ("-q", "-y", "--platform", platform, "--override-channels", "-c", "conda-forge")
        subprocess.run(
            ["micromamba", "create", "-p", self.prefix, *options, f"python={MAJOR}.{MINOR}"],
            env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
            check=True,
        )
        records = (json.loads(path.read_bytes()) for path in self.prefix.glob("conda-meta/*.json"))
        self._owners = {name: record for record in records for name in record["files"]}
        self.used: dict[str, Path] = {}
        """The folder of licence texts for each package that has been copied from."""

    def copy(self, source: Path, folder: Path) -> Path:
        record = self._owners[source.relative_to(self.prefix).as_posix()]
        texts = Path(record["extracted_package_dir"], "info", "licenses")
        self.used[f"{record['name']} {record['version']}"] = texts
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(source, folder))

    def copy_standard_library(self, source: str, target: Path) -> None:
        unused = shutil.ignore_patterns(*_UNUSED_PACKAGES)
        shutil.copytree(self.prefix / source, target, ignore=unused)

    def copy_modules(self, pattern: str, folder: Path) -> list[Path]:
        modules = sorted(self.prefix.glob(pattern))
        return [self.copy(each, folder) for each in modules if not _UNUSED_MODULES.match(each.name)]

    def copy_libraries(self, binaries: Iterable[Path], places: Sequence[str], folder: Path) -> None:
        """Copy what the binaries link to, if it is in one of these places and not the system's."""
        found = {p.name.lower(): p for place in places for p in (self.prefix / place).iterdir()}
        waiting = list(binaries)
        for binary in waiting:
            found.pop(binary.name.lower(), None)
        while waiting:
            for name in _linked_to(waiting.pop()):
                # Windows 10 has its own C runtime.
                if not name.startswith(("api-ms-", "ucrtbase")) and name in found:
                    waiting.append(self.copy(found.pop(name), folder))


def _linked_to(binary: Path) -> list[str]:
    headers = subprocess.run(["objdump", "-p", binary], capture_output=True, check=True).stdout
    return [name.decode().lower() for name in re.findall(rb"(?:NEEDED|DLL Name:) +(\S+)", headers)]


def install_game(folder: Path, platforms: Sequence[str], *more: str) -> None:
    """pip reads markers for this machine, so `more` names what only the other system needs."""
    pip, wheels = [sys.executable, "-m", "pip"], emptied(BUILD / "wheel")
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT], check=True)
    options = ["--target", str(folder), "--only-binary=:all:", "--no-compile"]
    options += [f"--platform={name}" for name in platforms]
    subprocess.run(
        [*pip, "install", *options, f"{next(wheels.iterdir())}[voice]", *more], check=True
    )
    # The game would start without it, so nothing else would show that its marker had left it out.
    if not (folder / "accesskit").is_dir():
        raise SystemExit("installer/build: AccessKit was not installed")
    # pocketsphinx asks for these to capture sound, which the game does through SDL.
    remove(folder, "*sounddevice*", "*cffi*", "pycparser*")


def trim_and_compile(runtime: Path, packages: Path) -> None:
    remove(packages, *_UNUSED_IN_WHEELS)
    # Installing changes the files' times, which would make ordinary compiled files look stale.
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        runtime, quiet=1, force=True, workers=0, invalidation_mode=mode, stripdir=runtime
    ):
        raise SystemExit("installer/build: some of the runtime could not be compiled")


def isolate(path_file: Path, *paths: str) -> None:
    """With this file, Python ignores any other Python on the computer and all its variables."""
    path_file.write_text("\n".join((*paths, "import site", "")))
