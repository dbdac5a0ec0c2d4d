"""Builds dist/SwitchSolitaire-setup.exe."""

import os
import subprocess
from importlib.metadata import version
from pathlib import Path

from installer.folders import BUILD, DIST, announce, emptied, remove
from installer.icons import save_banner, save_icon
from installer.licences import Licences
from installer.runtime import MAJOR, MINOR, CondaPython, install_game, isolate, trim_and_compile

_HERE = Path(__file__).parent
_VERSION = version("switch-solitaire")
_PYTHON = f"python{MAJOR}{MINOR}"
_PROGRAMS = {"Switch Solitaire.exe": "-mwindows", "switch-solitaire.exe": "-mconsole"}
# fmt: off
_UNUSED_IN_PYWIN32 = (
    "PyWin32.chm", "adodbapi", "isapi", "pythonwin", "win32comext", "comtypes/test",
    "win32/Demos", "win32/test", "win32/scripts", "win32/include", "win32/libs", "win32/*.exe",
    "win32com/demos", "win32com/test", "win32com/HTML", "win32com/include", "win32com/libs",
)
# fmt: on


def build() -> None:
    work = emptied(BUILD / "windows")
    top, python = work / "files", CondaPython("win-64")
    runtime = top / "runtime"
    packages = runtime / "Lib" / "site-packages"

    python.copy_standard_library("Lib", runtime / "Lib")
    python.copy_modules("DLLs/*.pyd", runtime / "DLLs")
    python.copy_modules("python3*.dll", runtime)
    isolate(runtime / f"{_PYTHON}._pth", "Lib", "DLLs", "Lib\\site-packages")
    install_game(packages, ["win_amd64"], "comtypes", "pywin32")

    licences = Licences(top / "licences")
    licences.add_wheels(packages)
    remove(packages, *_UNUSED_IN_PYWIN32)
    binaries = [*runtime.rglob("*.pyd"), *runtime.rglob("*.dll")]
    python.copy_libraries(binaries, [".", "Library/bin"], runtime)
    licences.add_conda_packages(python.used)
    licences.add_pygames_libraries((packages / "pygame").glob("*.dll"))
    licences.add_debian_packages("nsis-common", "mingw-w64-common")
    licences.write_index()

    trim_and_compile(runtime, packages)
    save_icon(work / "icon.ico")
    save_banner(work / "banner.bmp")
    _compile_programs(work, top)
    _pack(work)


def _compile_programs(work: Path, top: Path) -> None:
    numbers = ",".join([*_VERSION.split("."), "0"])
    (work / "build.h").write_text(
        f'#define VERSION "{_VERSION}"\n#define VERSION_NUMBERS {numbers}\n'
        f'#define PYTHON_DLL L"{_PYTHON}.dll"\n'
    )
    headers, resources = [f"-I{work}", f"-I{_HERE}"], work / "resources.o"
    subprocess.run(
        ["x86_64-w64-mingw32-windres", *headers, _HERE / "launcher.rc", resources], check=True
    )
    gcc = ["x86_64-w64-mingw32-gcc", "-municode", "-Os", "-s", "-Wall", "-Werror", *headers]
    # Python's own program reserves this much stack, and its limit on recursion counts on it.
    gcc.append("-Wl,--stack,4000000")
    for name, kind in _PROGRAMS.items():
        subprocess.run([*gcc, kind, _HERE / "launcher.c", resources, "-o", top / name], check=True)


def _pack(work: Path) -> None:
    DIST.mkdir(exist_ok=True)
    download = DIST / "SwitchSolitaire-setup.exe"
    values = {"VERSION": _VERSION, "WORK": work, "OUTPUT": download, "PYTHON_DLL": f"{_PYTHON}.dll"}
    defines = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run(
        ["makensis", "-V2", "-WX", *defines, _HERE / "setup.nsi"],
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    announce(download)


if __name__ == "__main__":
    build()
