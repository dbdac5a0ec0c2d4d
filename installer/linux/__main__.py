"""Builds dist/switch-solitaire-linux.tar.gz."""

import shutil
import subprocess
from pathlib import Path

from installer.folders import BUILD, DIST, announce, emptied, remove
from installer.icons import save_icon
from installer.licences import Licences
from installer.runtime import MAJOR, MINOR, CondaPython, install_game, isolate, trim_and_compile

_PYTHON = f"python{MAJOR}.{MINOR}"
_PLATFORMS = ("manylinux_2_28_x86_64", "manylinux_2_17_x86_64", "manylinux2014_x86_64")


def build() -> None:
    top = emptied(BUILD / "linux" / "switch-solitaire")
    runtime, python = top / "runtime", CondaPython("linux-64")
    library = runtime / "lib" / _PYTHON
    packages = library / "site-packages"

    python.copy_standard_library(f"lib/{_PYTHON}", library)
    program = python.copy(python.prefix / "bin" / _PYTHON, runtime / "bin")
    modules = python.copy_modules(f"lib/{_PYTHON}/lib-dynload/*.so", library / "lib-dynload")
    python.copy_libraries([program, *modules], ["lib"], runtime / "lib")
    subprocess.run(["strip", "--strip-debug", program, *modules], check=True)
    program = program.rename(program.with_name("python"))
    paths = (f"../lib/{_PYTHON}{part}" for part in ("", "/lib-dynload", "/site-packages"))
    isolate(program.with_name("python._pth"), *paths)
    install_game(packages, _PLATFORMS)

    licences = Licences(top / "licences")
    licences.add_conda_packages(python.used)
    licences.add_wheels(packages)
    licences.add_pygames_libraries((packages / "pygame.libs").iterdir())
    licences.write_index()

    remove(library, "_sysconfigdata_*_conda_*")
    trim_and_compile(runtime, packages)
    for name in ("switch-solitaire", "switch-solitaire.desktop", "add-to-menu"):
        shutil.copy(Path(__file__).with_name(name), top)
    save_icon(top / "switch-solitaire.png")

    DIST.mkdir(exist_ok=True)
    download = DIST / "switch-solitaire-linux.tar.gz"
    archive = ["tar", "--create", "--gzip", "--owner=0", "--group=0", "--file", str(download)]
    subprocess.run([*archive, top.name], cwd=top.parent, check=True)
    announce(download)


if __name__ == "__main__":
    build()
