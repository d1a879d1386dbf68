"""Puts the licence of everything that the installer holds in one folder, with an index."""

import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from windows.runtime import ROOT, SITE_PACKAGES

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice\b|\bOFL\b", re.IGNORECASE)
NSIS_LICENCE = Path("/usr/share/doc/nsis/copyright")
# These come with no licence file. SQLite is in the public domain. For the others we ship the
# package's metadata, which names its authors and the MIT licence.
WITHOUT_FILE = {"libsqlite", "fontpkg", "glin-profanity"}
PREFACE = """\
Puzzle Publisher is under the MIT licence. It is installed with the parts below, each under its
own terms, which are in the folder of that part's name.

python-bidi is under the LGPL. Its source is published with the same version of the package on the
Python Package Index, and you may replace the folder Lib\\site-packages\\bidi with your own build.

"""


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    files: dict[str, Path]  # by their names in this part's folder


def add_licences(folder: Path, runtime: Path, taken: list[Path]) -> None:
    """Fill `folder/licences`. `taken` lists the files of `runtime` that `folder` has."""
    parts = [
        *_conda_parts(runtime, set(taken)),
        *map(_python_part, distributions(path=[str(folder / SITE_PACKAGES)])),
        Part("distlib", "(its launcher)", "PSF-2.0", {"LICENSE": folder / "command/LICENSE.txt"}),
        Part("nsis", "(the installer)", "Zlib, and CPL-1.0 for LZMA", {"LICENSE": NSIS_LICENCE}),
    ]
    if bare := [part.name for part in parts if not part.files and part.name not in WITHOUT_FILE]:
        raise SystemExit(f"No licence file was found for: {', '.join(bare)}.")
    for part in parts:
        for name, path in part.files.items():
            opens = name.lower().endswith((".txt", ".rtf", ".docx"))  # with a double click
            target = folder / "licences" / part.name / (name if opens else f"{name}.txt")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    rows = sorted(f"{part.name} {part.version}: {part.licence}\n" for part in parts)
    index = folder / "licences/README.txt"
    index.write_text(PREFACE + "".join(rows), encoding="utf-8", newline="\r\n")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")


def _conda_parts(runtime: Path, taken: set[Path]) -> Iterator[Part]:
    for path in runtime.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        if any(runtime / file in taken for file in record["files"]):
            texts = Path(record["extracted_package_dir"], "info/licenses").rglob("*")
            files = {text.name: text for text in texts if text.is_file()}
            yield Part(record["name"], record["version"], record["license"], files)


def _python_part(package: Distribution) -> Part:
    name, fields = re.sub(r"[_.]", "-", package.name.lower()), package.metadata
    paths = {"-".join(file.parts[1:]): Path(str(file.locate())) for file in package.files or []}
    files = {
        short.removeprefix("licenses-"): path
        for short, path in paths.items()
        if LICENCE_FILE.search(short) and path.suffix not in (".py", ".pyc") and path.is_file()
    }
    if not files and name in WITHOUT_FILE:
        files = {"METADATA": paths["METADATA"]}
    stated = [fields.get("License-Expression"), fields.get("License")]
    stated += [
        classifier.rpartition(" :: ")[2]
        for classifier in fields.get_all("Classifier", [])
        if classifier.startswith("License")
    ]
    licence = next((each for each in stated if each and "\n" not in each), "see its folder")
    return Part(name, package.version, licence, files)
