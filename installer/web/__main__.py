"""Writes `dist/web`, which any static file server can serve from any path."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
import zlib
from importlib import metadata
from pathlib import Path

from font_source_sans_pro import font_files_ttf

from games.catalogue import in_language
from games.drawing.art.svg import read_svg
from games.drawing.canvas import OWN_FONTS
from games.settings.definitions import LANGUAGES
from games.storage.languages import install_languages
from games.web.canvas import CSS_WEIGHTS
from games.web.words import PAGE_WORDS
from installer.folders import BUILD, DIST, ROOT, emptied, remove
from installer.icons import save_square_icon
from installer.licences import Licences

_HERE = Path(__file__).parent
_PAGE = ROOT / "games" / "web" / "page"
_PYODIDE = _HERE / "node_modules" / "pyodide"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STANDARD_LIBRARY = "python_stdlib.zip"
_PACK = "game.pack"
_LIBRARIES = ("chardet", "pystache", "tomlkit", "font-source-sans-pro")
_ICON_SIZES = (180, 192, 512)
# fmt: off
_UNUSED_IN_PACKAGES = (
    "bin", "*.dist-info", "**/__pycache__", "font_source_sans_pro", "pystache/tests",
    "games/desktop", "games/cli", "games/supervision", "games/web/page",
    "games/launch.py", "games/processes.py", "games/__main__.py",
    "games/**/*.po", "games/**/*.pot", "games/_shipped/sounds/*.py",
)
_UNUSED_IN_STANDARD_LIBRARY = (
    "_pyrepl", "ctypes", "email", "http", "multiprocessing", "sqlite3", "unittest", "wsgiref",
    "xml", "xmlrpc", "zoneinfo", "_pydatetime.py", "_pyio.py", "bdb.py", "doctest.py",
    "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py", "pickletools.py",
    "poplib.py", "pydoc.py", "smtplib.py", "tarfile.py", "configparser.py", "profile.py",
    "encodings/mac_*", "encodings/iso2022*", "encodings/cp[78]*", "encodings/cp10*",
)
# fmt: on


def build() -> None:
    site = emptied(DIST / "web")
    files = emptied(site / "files")
    _add_python(files, Licences(emptied(site / "licences")))
    _add_page(files)
    version = _digest(files)
    files.rename(site / version)

    shutil.copy(_PAGE / "manifest.webmanifest", site)
    (site / "icon.svg").write_text(read_svg("program-icon"), encoding="utf-8")
    for size in _ICON_SIZES:
        save_square_icon(site / f"icon-{size}.png", size)
    kept = [name for name in _names_in(site) if not name.startswith("licences/")]
    for name in ("index.html", "service-worker.js"):
        text = (_PAGE / name).read_text(encoding="utf-8")
        text = text.replace("{{version}}", version).replace("{{files}}", "|".join(kept))
        (site / name).write_text(text, encoding="utf-8")
    compressed = sum(len(zlib.compress((site / name).read_bytes())) for name in _names_in(site))
    print(f"dist/web: {compressed / 1e6:.1f} MB compressed")


def _add_python(files: Path, licences: Licences) -> None:
    """Pyodide, with the game and the standard library as bytecode, which starts far sooner."""
    work = emptied(BUILD / "web")
    packages = work / "packages"
    library = work / "library"
    _install_packages(packages)
    licences.add_wheels(packages)
    licences.add_pyodide()
    licences.write_index()
    remove(packages, *_UNUSED_IN_PACKAGES)
    shutil.unpack_archive(_PYODIDE / _STANDARD_LIBRARY, library)
    remove(library, *_UNUSED_IN_STANDARD_LIBRARY)
    subprocess.run(["node", _HERE / "compile.js", work], check=True)

    for name in _PYODIDE_FILES:
        shutil.copy(_PYODIDE / name, files)
    with zipfile.ZipFile(files / _STANDARD_LIBRARY, "w") as archive:
        for name in _names_in(library):
            # An entry with no date keeps the version the same from one build to the next.
            archive.writestr(
                zipfile.ZipInfo(name), (library / name).read_bytes(), zipfile.ZIP_DEFLATED
            )
    (files / _PACK).write_bytes(_packed(packages))


def _install_packages(folder: Path) -> None:
    """The game and the pure wheels of its libraries, in the versions that this build runs on."""
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        "--target",
        str(folder),
    ]
    subprocess.run([*pip, str(ROOT)], check=True)
    pinned = [f"{name}=={metadata.version(name)}" for name in _LIBRARIES]
    subprocess.run([*pip, "--platform=any", "--only-binary=:all:", *pinned], check=True)


def _packed(folder: Path) -> bytes:
    """`page/python.js` reads this. It is far quicker there than unpacking a zip file in Python."""
    contents = {name: (folder / name).read_bytes() for name in _names_in(folder)}
    listing = json.dumps([(name, len(content)) for name, content in contents.items()])
    return zlib.compress(listing.encode() + b"\n" + b"".join(contents.values()), 9)


def _add_page(files: Path) -> None:
    for path in (*_PAGE.glob("*.js"), _PAGE / "style.css"):
        if path.name != "service-worker.js":
            shutil.copy(path, files)
    fonts = {
        CSS_WEIGHTS[weight]: Path(shutil.copy(font_files_ttf[name], files)).name
        for weight, name in OWN_FONTS.items()
    }
    fetched = (*_PYODIDE_FILES[2:], _STANDARD_LIBRARY, _PACK)
    constants = {
        "WORDS": _page_words(),
        "FONTS": fonts,
        "BYTES_TO_LOAD": sum((files / name).stat().st_size for name in fetched),
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    (files / "build.js").write_text("".join(lines))


def _page_words() -> dict[str, dict[str, str]]:
    install_languages()
    words = {}
    for language in LANGUAGES:
        with in_language(language):
            words[language] = {name: say(percent="{percent}") for name, say in PAGE_WORDS.items()}
    return words


def _digest(files: Path) -> str:
    """A name for this version, which changes whenever any of its files does."""
    digest = hashlib.sha256()
    for path in sorted((*files.iterdir(), *_PAGE.iterdir())):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _names_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


if __name__ == "__main__":
    build()
