"""The insides of books, measured from their PDFs against an earlier commit's.

    python benchmarks/interiors.py grids COMMIT [--count N] [--only PATTERN]
    python benchmarks/interiors.py limits
    python benchmarks/interiors.py spreads COMMIT FOLDER [--only PATTERN] [--dpi 50]

`grids` compares the widths of puzzles and answers at the same settings: every template, number a
page, trim and kind, or a seeded sample. `limits` counts the big book's and the variety book's
pages, and finds large print's smallest type. The exit status is 1 if a grid shrank or a limit is
broken. `spreads` writes a sample book's pages for each template, by the commit and by this code.
"""

import argparse
import io
import json
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from ctypes import c_float, c_int
from itertools import product
from math import sqrt
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image
from processes import ROOT

TEMPLATES = sorted(path.stem for path in (ROOT / "templates/looks").glob("*.yaml"))
PER_PAGE = ("default", "1", "2", "4", "6")
TRIMS = {"letter": "home", "8.5x11": "kdp", "6x9": "kdp", "a5": "home", "a4": "lulu"}
KINDS = {
    "9x9": "size: 9, count: 30",
    "6x6": "size: 6, count: 30",
    "killer": "variant: killer, count: 6",
}
TOLERANCE = 0.1  # points, for rounding
MOST_PAGES = {"big-book": 230, "variety": 90}
LARGE_PRINT, LEAST_TYPE = ("large-print", "large-print-word-search", "seniors-variety"), 16
SAMPLE = """title: Sudoku for the Train
subtitle: Four grades, with hints and answers
author: The Puzzle Press
printer: kdp
page: {size: 8.5x11}
hints: true
puzzles:
"""
SAMPLE_PARTS = (("easy", 1, 12), ("medium", 2, 16), ("hard", 4, 24), ("expert", 6, 24))
# One process builds every config, with the `publisher` of the folder that it is run in.
BUILD = """
import pathlib, sys, publisher
for name in sys.stdin.read().splitlines():
    config = pathlib.Path(name)
    try:
        publisher.build(config, out=config.parent / "out", seed=1)
    except publisher.PublisherError as error:
        config.with_name("refusal.txt").write_text(str(error), encoding="utf-8")
"""


class Book(NamedTuple):
    """A folder in which one config was built, or refused."""

    folder: Path

    @property
    def refusal(self) -> str:
        path = self.folder / "refusal.txt"
        return " ".join(path.read_text(encoding="utf-8").split()) if path.exists() else ""

    @property
    def record(self) -> Any:
        return json.loads((self.folder / "out/puzzles.json").read_text(encoding="utf-8"))

    def opened(self) -> Any:
        return pdfium.PdfDocument(self.folder / "out/book.pdf")

    def widths(self) -> list[float]:
        """Return the width of the smallest puzzle, and that of the smallest answer."""
        puzzles = self.record["puzzles"]
        with self.opened() as pdf:
            return [
                min(grid_width(pdf[page - 1]) for page in {one[key]["page"] for one in puzzles})
                for key in ("printed", "answer")
            ]


def built(source: Path, configs: dict[str, str], scratch: Path) -> dict[str, Book]:
    """Build each config with the code in `source`, in a folder of its own under `scratch`."""
    books = {name: Book(scratch / str(at)) for at, name in enumerate(configs)}
    for name, book in books.items():
        book.folder.mkdir(parents=True)
        (book.folder / "config.yaml").write_text(configs[name], encoding="utf-8")
    paths = "\n".join(str(book.folder / "config.yaml") for book in books.values())
    subprocess.run([sys.executable, "-c", BUILD], input=paths, text=True, cwd=source, check=True)
    return books


def checked_out(commit: str, scratch: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(scratch / "source", filter="data")
    return scratch / "source"


def scale_of(item: Any) -> float:
    """Return how much a PDF object is enlarged, by itself and by the forms that hold it."""
    a, b, c, d, _, _ = item.get_matrix().get()
    return sqrt(abs(a * d - b * c)) * (scale_of(item.container) if item.container else 1)


def squares(page: Any) -> Iterator[tuple[float, float, int]]:
    """Yield the side, weight and number of points of each square drawing of straight lines."""
    x, y = c_float(), c_float()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        fill, stroke, weight, points = c_int(), c_int(), c_float(), []
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        for at in range(raw.FPDFPath_CountSegments(path) if stroke.value else 0):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, at), x, y)
            points.append((x.value, y.value))
        if points:
            wide, high = (max(each) - min(each) for each in zip(*points, strict=True))
            raw.FPDFPageObj_GetStrokeWidth(path, weight)
            if abs(wide - high) < 0.1:
                yield scale_of(path) * wide, scale_of(path) * weight.value, len(points)


def grid_width(page: Any) -> float:
    """Return the width of the largest ruled grid on a page, to the outside of its frame."""
    found = list(squares(page))
    side = max(side for side, _, points in found if points >= 12)
    return side + max(weight for other, weight, _ in found if abs(other - side) < 0.1)


def cases() -> Iterator[tuple[str, str]]:
    """Yield the name and the config of each book whose grids are compared."""
    for template, per_page, trim, kind in product(TEMPLATES, PER_PAGE, TRIMS, KINDS):
        number = "" if per_page == "default" else f", puzzles_per_page: {per_page}"
        config = (
            f"template: {template}\nprinter: {TRIMS[trim]}\npage: {{size: {trim}{number}}}\n"
            f"puzzles: [{{{KINDS[kind]}, difficulty: easy}}]\n"
        )
        if TRIMS[trim] != "home":  # to reach the printer's fewest pages
            config += "extras: [{page: notes, count: 28}]\n"
        yield f"{template} {per_page} {trim} {kind}", config


def compare_grids(options: argparse.Namespace, scratch: Path) -> int:
    chosen = [case for case in cases() if options.only.search(case[0])]
    if options.count:
        chosen = sorted(Random(1).sample(chosen, min(options.count, len(chosen))))
    old = built(checked_out(options.commit, scratch), dict(chosen), scratch / "old")
    configs = {name: config for name, config in chosen if not old[name].refusal}
    failed = 0
    for name, book in built(ROOT, configs, scratch / "new").items():
        if book.refusal:
            said, is_worse = book.refusal, True
        else:
            pairs = list(zip(old[name].widths(), book.widths(), strict=True))
            said = "puzzle {:.1f} to {:.1f} pt, answer {:.1f} to {:.1f} pt".format(*sum(pairs, ()))
            is_worse = any(now < then - TOLERANCE for then, now in pairs)
        failed += is_worse
        print(f"{name:<34}{said}{'  WORSE' if is_worse else ''}")
    print(
        f"{failed} of {len(configs)} are worse; the commit refused {len(old) - len(configs)} more"
    )
    return failed


def check_limits(options: argparse.Namespace, scratch: Path) -> int:
    names = filter(options.only.search, [*MOST_PAGES, *LARGE_PRINT])
    configs = {name: (ROOT / f"configs/{name}.yaml").read_text(encoding="utf-8") for name in names}
    failed = 0
    for name, book in built(ROOT, configs, scratch).items():
        if book.refusal:
            print(f"{name}: {book.refusal}")
            failed += 1
            continue
        with book.opened() as pdf:
            if name in MOST_PAGES:
                print(f"{name}: {len(pdf)} pages, of at most {MOST_PAGES[name]}")
                failed += len(pdf) > MOST_PAGES[name]
                continue
            texts = (text for page in pdf for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
            smallest = round(min(text.get_font_size() * scale_of(text) for text in texts), 1)
        print(f"{name}: the smallest type is {smallest} pt, of at least {LEAST_TYPE}")
        failed += smallest < LEAST_TYPE
    return failed


def sample_for(template: str) -> str:
    """Return a book with a part at each number a page. Large print has room for two at most."""
    most = 2 if template == "large-print" else 6
    parts = (
        f"- {{difficulty: {grade}, count: {count}, puzzles_per_page: {min(per_page, most)}}}\n"
        for grade, per_page, count in SAMPLE_PARTS
    )
    return f"template: {template}\n{SAMPLE}{''.join(parts)}"


def spreads_of(book: Book, dpi: int) -> Image.Image:
    """Return eight spreads: the title, an opener, each part's puzzles, hints and answers."""
    puzzles, pages = book.record["puzzles"], [1]
    parts = [
        [one["printed"]["page"] for one in puzzles if one["difficulty"] == grade]
        for grade, _, _ in SAMPLE_PARTS
    ]
    pages += [parts[1][0] - 1, *(part[0] + 1 for part in parts)]
    hints = [said[0] for said in book.record["print"]["says"]["book.pdf"] if said[1] == "hint"]
    pages += [hints[0], puzzles[0]["answer"]["page"] + 1]
    with book.opened() as pdf:
        wide, high = (round(side * dpi / 72) for side in pdf[0].get_size())
        gap = dpi // 4
        sheet = Image.new("RGB", (4 * wide + 3 * gap, 4 * high + 5 * gap), "gray")
        for at, page in enumerate(pages):
            left, top = gap + at % 2 * (2 * wide + gap), gap + at // 2 * (high + gap)
            for side, number in enumerate((page - page % 2, page - page % 2 + 1)):
                if 1 <= number <= len(pdf):
                    picture = pdf[number - 1].render(scale=dpi / 72).to_pil()
                    sheet.paste(picture, (left + side * (wide + 1), top))
    return sheet


def write_spreads(options: argparse.Namespace, scratch: Path) -> int:
    configs = {name: sample_for(name) for name in filter(options.only.search, TEMPLATES)}
    options.folder.mkdir(parents=True, exist_ok=True)
    failed = 0
    for side, source in (("old", checked_out(options.commit, scratch)), ("new", ROOT)):
        for name, book in built(source, configs, scratch / side).items():
            path = options.folder / f"{name}-{side}.png"
            failed += bool(book.refusal)
            if not book.refusal:
                spreads_of(book, options.dpi).save(path)
            print(path, book.refusal)
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the insides of books.")
    commands = parser.add_subparsers(required=True)
    grids, limits, spreads = map(commands.add_parser, ("grids", "limits", "spreads"))
    for command, run in ((grids, compare_grids), (limits, check_limits), (spreads, write_spreads)):
        command.set_defaults(run=run)
        command.add_argument("--only", type=re.compile, default="", metavar="PATTERN")
    grids.add_argument("commit")
    grids.add_argument("--count", type=int, help="how many books to sample; by default, all")
    spreads.add_argument("commit")
    spreads.add_argument("folder", type=Path)
    spreads.add_argument("--dpi", type=int, default=50)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        return int(options.run(options, Path(scratch)) > 0)


if __name__ == "__main__":
    sys.exit(main())
