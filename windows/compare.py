"""Build a book, a term and a column here and under Wine, and compare what the two make.

Each system's folders and ledger are then carried to the other, where a rebuild must change nothing.
Run it on Linux, with the packages at their locked versions: python -m windows.compare
"""

import argparse
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

import pypdfium2
from PIL import Image

from publisher.puzzles.registry import family_names
from windows.run_tests import CACHE
from windows.runtime import ROOT, make_runtime
from windows.wine import Wine, windows_path

LEDGER = "publisher.ledger"
PICTURES = (".png", ".tiff")
DOTS_PER_POINT = 300 / 72

Publisher = Callable[[Path, list[str]], subprocess.CompletedProcess[bytes]]


def configs() -> dict[str, str]:
    """Return the text of each config by its name. The dates lie ahead, to avoid a warning."""
    start = date.fromisocalendar(date.today().year + 2, 2, 1)
    every = "".join(
        f"  - {{type: {name}, difficulty: easy, count: 2}}\n" for name in family_names()
    )
    return {
        "book": "title: Zoë’s Café Puzzles\nauthor: Łucja Brontë\nseed: 1\nprinter: kdp\n"
        f"page: {{size: 8.5x11}}\ncover: {{design: collage}}\npuzzles:\n{every}"
        "  - {variant: killer, difficulty: easy, count: 1}\n"
        "  - {size: 6, symbols: pictures/animals, difficulty: easy, count: 1}\n",
        "term": f"kind: worksheet\ntitle: Fridays\nseed: 2\nstart: {start}\nweeks: 3\n"
        "students: [Ada: harder, Chloé, Łukasz]\n"
        "puzzles: {size: 6, difficulty: easy, count: 1}\n",
        "column": f"kind: column\ntitle: Sudoku du café\nseed: 3\nstart: {start}\ndays: 3\n"
        "formats: [pdf, svg, eps, png, tiff]\n",
    }


def on_linux(folder: Path, arguments: list[str]) -> subprocess.CompletedProcess[bytes]:
    command = [sys.executable, "-m", "publisher", *arguments]
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, check=False)


def under_wine(wine: Wine, python: Path) -> Publisher:
    env = {"PYTHONPATH": windows_path(ROOT)}
    return lambda folder, arguments: wine.run(
        python, "-m", "publisher", *arguments, cwd=folder, env=env, capture_output=True
    )


def build(publisher: Publisher, folder: Path, name: str) -> str:
    """Build one config in a folder, and return all that the command said."""
    ran = publisher(folder, ["build", f"{name}.yaml"])
    said = (ran.stdout + ran.stderr).decode(errors="replace")
    if ran.returncode:
        sys.exit(f"The {name} could not be built in {folder}:\n{said}")
    return said


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def meaning_of(path: Path) -> object:
    """Return what a file shows: its pixels, a manifest less digests, a ledger's rows, or bytes."""
    if path.name == LEDGER:  # SQLite's header counts every build
        with closing(sqlite3.connect(path)) as ledger:
            return list(ledger.iterdump())
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path) as pages:
            return [hash(page.render(DOTS_PER_POINT).to_pil().tobytes()) for page in pages]
    if path.suffix in PICTURES:
        with Image.open(path) as picture:
            return picture.size, picture.info.get("dpi"), picture.convert("RGBA").tobytes()
    if path.name == "puzzles.json":
        fields = json.loads(path.read_bytes())
        return fields | {"digests": None, "seal": None}
    return path.read_bytes()


def compared(first: Path, second: Path) -> Iterator[str]:
    """Print how alike two builds' folders are, and yield each fault."""
    ours, theirs = files_in(first), files_in(second)
    yield from (f"{name} is in only one {first.name}" for name in sorted({*ours} ^ {*theirs}))
    shared = [name for name in ours if name in theirs]
    unequal = [name for name in shared if ours[name] != theirs[name]]
    print(f"{first.name}: {len(shared) - len(unequal)} of {len(ours)} files have the same bytes")
    for name in unequal:
        if meaning_of(first / name) == meaning_of(second / name):
            print(f"  {name} has other bytes, but the same pixels or puzzles")
        else:
            yield f"{first.name}/{name} differs"


def carried(source: Path, target: Path, publisher: Publisher) -> Iterator[str]:
    """Copy a project's folder, rebuild each config in the copy, and yield each change."""
    shutil.copytree(source, target)
    for name in configs():
        said = build(publisher, target, name)
        if set(re.findall(r"(\d+) new, ", said)) != {"0"} or "Warning" in said:
            yield f"The {name} in {target.name} was not simply kept:\n{said}"
    before, after = files_in(source), files_in(target)
    changed = [name for name in {**before, **after} if before.get(name) != after.get(name)]
    if LEDGER in changed and meaning_of(source / LEDGER) == meaning_of(target / LEDGER):
        changed.remove(LEDGER)
    print(f"{target.name}: {len(changed)} of {len(before)} files changed")
    yield from (f"{name} changed in {target.name}" for name in changed)


def faults(work: Path, on_windows: Publisher) -> Iterator[str]:
    """Make every build within the folder `work`, and yield each fault."""
    linux, windows = work / "made on Linux", work / "made on Windows"
    for folder, publisher in ((linux, on_linux), (windows, on_windows)):
        folder.mkdir(parents=True)
        for name, text in configs().items():
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
            build(publisher, folder, name)
    for name in configs():
        yield from compared(linux / "output" / name, windows / "output" / name)
    yield from carried(linux, work / "carried to Windows", on_windows)
    yield from carried(windows, work / "carried to Linux", on_linux)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    kept = "where Python, Wine and the builds are kept"
    parser.add_argument("--folder", type=Path, default=CACHE, help=kept)
    folder = parser.parse_args().folder.resolve()
    python = make_runtime(folder / "python", with_tests=True)  # the same one that the tests use
    with Wine(folder / "prefix") as wine:
        work = wine.home / "Documents" / "Zoë's comparison"
        shutil.rmtree(work, ignore_errors=True)
        found = list(faults(work, under_wine(wine, python)))
    print(*found or ["Linux and Windows agree."], f"The builds are in {work}", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
