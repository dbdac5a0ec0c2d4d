"""Gathers the licence texts of all that a download contains. A missing one stops the build."""

import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterable, Mapping
from importlib.metadata import distributions
from pathlib import Path

from installer.folders import BUILD, emptied

_OURS = "switch-solitaire"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_COMMON_TEXTS = Path("/usr/share/common-licenses")
_FONT = "fonts-freefont-ttf"
_PACKAGED_AS = {
    "brotlicommon": "libbrotli1",
    "brotlidec": "libbrotli1",
    "jpeg": "libturbojpeg0-dev",
    "pcre": "libpcre2-8-0",
    "pulse-simple": "libpulse0",
    "pulsecommon": "libpulse0",
    "sharpyuv": "libwebp-dev",
    "zlib": "zlib1g",
}
"""Debian names any other library's package after the library."""
_INTRODUCTION = """\
Switch Solitaire contains the following, each under the licence in the folder of its name.
The libraries are separate files, and may be replaced with other builds of the same libraries.
The source of each is available from its own project. Beside each name is where its text came from.

"""


class Licences:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._origins: dict[str, str] = {}

    def add_conda_packages(self, texts: Mapping[str, Path]) -> None:
        for name, folder in texts.items():
            self._add(name, "conda-forge", folder, folder.rglob("*"))

    def add_wheels(self, packages: Path) -> None:
        """Call this before the wheels are trimmed, since pygame keeps its text among its docs."""
        for each in distributions(path=[str(packages)]):
            if each.name != _OURS:
                files = (packages / file for file in each.files or ())
                texts = (file for file in files if _LICENCE_FILE.search(file.name))
                self._add(f"{each.name} {each.version}", "PyPI", packages, texts)

    def add_pygames_libraries(self, libraries: Iterable[Path]) -> None:
        """pygame's wheel has no texts for what it bundles, so Debian's for the same are used."""
        self.add_debian_packages(_FONT, *sorted({_debian_name(each.name) for each in libraries}))

    def add_pyodide(self) -> None:
        """Its package has no texts. It is under the Mozilla Public License, and holds Python."""
        self._add("pyodide", "Debian", _COMMON_TEXTS, [_COMMON_TEXTS / "MPL-2.0"])
        library = Path(sysconfig.get_path("stdlib"))
        self._add("python", "Python", library, library.glob("LICENSE*"))

    def add_debian_packages(self, *names: str) -> None:
        for name in names:
            notice = _copyright_file(name)
            cited = set(re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice.read_text()))
            self._add(name, "Debian", notice.parent, [notice])
            for text in filter(Path.is_file, map(Path, cited)):
                shutil.copy(text, self._folder / name / f"{text.name}.txt")

    def write_index(self) -> None:
        names = sorted(self._origins, key=str.casefold)
        lines = "".join(f"{name} ({self._origins[name]})\n" for name in names)
        (self._folder / "README.txt").write_text(_INTRODUCTION + lines)

    def _add(self, name: str, origin: str, top: Path, files: Iterable[Path]) -> None:
        if not (texts := [file for file in files if file.is_file()]):
            raise SystemExit(f"installer/build: no licence text was found for {name}")
        self._origins[name] = origin
        (self._folder / name).mkdir(parents=True, exist_ok=True)
        for text in texts:
            # Windows limits the length of a path, and opens a file by the end of its name.
            short = "-".join(
                part for part in text.relative_to(top).parts[-2:] if part != "licenses"
            )
            shutil.copy(text, self._folder / name / (short if text.suffix else f"{short}.txt"))


def _debian_name(library: str) -> str:
    """The package of a file such as `SDL2_image.dll` or `libogg-3f4a1572.so.0.8.5`."""
    stem = re.split(r"-\d|-[0-9a-f]{8}|\.|(?<=zlib)1", library.lower().removeprefix("lib"))[0]
    if stem in _PACKAGED_AS:
        return _PACKAGED_AS[stem]
    name = f"lib{stem.replace('_', '-')}"
    known = subprocess.check_output(["apt-cache", "pkgnames", name], text=True).split()
    fitting = [each for each in known if re.fullmatch(rf"{name}-?[\d.-]+[ab]?(t64|v5)?", each)]
    if not fitting:
        raise SystemExit(f"installer/build: no package is known to have the licence of {library}")
    return min(fitting)


def _copyright_file(package: str) -> Path:
    folder = BUILD / "debian" / package
    notes = folder / "usr" / "share" / "doc" / package
    if not (notes.exists() or notes.is_symlink()):
        download = ["apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", package]
        subprocess.run(download, cwd=emptied(folder), check=True)
        subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder], check=True)
    # Packages from one source may share the notes of one of them.
    if notes.is_symlink():
        return _copyright_file(notes.readlink().name)
    if (notice := notes / "copyright").is_symlink():
        return _copyright_file(notice.readlink().parent.name)
    return notice
