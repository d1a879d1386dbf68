"""Draws the pictures of finished pages in images/, from small builds.

python docs/make_samples.py [book|templates|worksheets|columns|variety|teaching|pyramids|mazes ...]
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image, ImageOps

import publisher

DOCS = Path(__file__).parent
CONFIGS = DOCS.parent / "configs"
GAP, GROUND = 12, "#e4e4e4"

VARIETY = """
title: The Sudoku Variety Book
page: {puzzles_per_page: 2}
show: {how_to_play: false, contents: false}
puzzles:
  - {variant: jigsaw, difficulty: medium, count: 2}
  - {variant: thermo, difficulty: easy, count: 2}
  - {variant: killer, difficulty: medium, count: 1, puzzles_per_page: 1}
  - {variant: samurai, difficulty: easy, count: 1}
"""
COURSE = """
title: A Short Course
lessons: true
hints: true
page: {size: 7x10}
puzzles:
  - {technique: hidden-single-box, count: 8}
  - {technique: pointing, count: 8}
  - {technique: x-wing, count: 1}
"""
LOOKS = ("classic", "modern", "large-print", "pocket", "compact", "kids", "classroom", "newspaper")
TWO_GRADES = """
title: Sudoku for the Train
page: {size: letter, puzzles_per_page: 2}
puzzles: {easy: 6, medium: 6}
"""
CHINESE = "language: zh\nlessons: true\npage: {size: 7x10}\npuzzles: {easy: 1}"
PYRAMIDS = """
kind: column
title: Number Pyramid
start: 2027-01-04
days: 3
width: 2.5in
separate: true
schedule:
  monday: {type: pyramid, difficulty: easy}
  tuesday: {type: pyramid, difficulty: medium}
  wednesday: {type: pyramid, difficulty: hard}
"""
MAZES = """
kind: column
start: 2027-01-04
days: 4
width: 3in
separate: true
schedule:
  monday: {type: maze, difficulty: easy, shape: heart, pictures: true}
  tuesday: {type: maze, difficulty: medium, size: 16x15, tiling: hexagons}
  wednesday: {type: maze, difficulty: hard, size: 20, tiling: rings}
  thursday: {type: maze, difficulty: expert, size: 16, crossings: true}
"""


def example(name: str) -> str:
    return (CONFIGS / f"{name}.yaml").read_text(encoding="utf-8")


def built(text: str, out: Path) -> Path:
    config = publisher.parse_config(f"{text}\nledger: none", folder=CONFIGS)
    return publisher.build(config, out=out, seed=1).folder


def picture_of(page: pdfium.PdfPage, dpi: int) -> Image.Image:
    """Drawn large and then reduced, which spaces small type evenly."""
    return page.render(scale=3 * dpi / 72, grayscale=True).to_pil().reduce(3)


def page_with(words: str, file: Path, dpi: int) -> Image.Image:
    """Return a picture of the first page that has these words."""
    with pdfium.PdfDocument(file) as pdf:
        for page in pdf:
            if words.casefold() in page.get_textpage().get_text_range().casefold():
                return picture_of(page, dpi)
    raise LookupError(f"No page of {file} says {words!r}.")


def book(scratch: Path) -> Iterator[Image.Image]:
    file = built(example("example"), scratch) / "book.pdf"
    for words in ("", "New in this part", "Answer on page", "1 Page"):
        yield page_with(words, file, 66)


def templates(scratch: Path) -> Iterator[Image.Image]:
    """Yield each template's title page, over a page of its puzzles."""
    for look in LOOKS:
        file = built(f"{TWO_GRADES}template: {look}", scratch / look) / "book.pdf"
        title, puzzles = (page_with(words, file, 26) for words in ("", "Answer on"))
        both = Image.new("L", (title.width, 2 * title.height + GAP), GROUND)
        both.paste(title)
        both.paste(puzzles, (0, title.height + GAP))
        yield both


def worksheets(scratch: Path) -> Iterator[Image.Image]:
    sheets = built(example("class-worksheet"), scratch / "class")
    tiles = built(example("picture-sudoku"), scratch / "tiles")
    for file in (sheets / "worksheets.pdf", sheets / "answers.pdf", tiles / "worksheets.pdf"):
        yield page_with("", file, 60)


def columns(scratch: Path) -> Iterator[Image.Image]:
    daily = built(example("daily-column").replace("days: 31", "days: 8"), scratch / "daily")
    weekly = built(example("weekly-column").replace("days: 91", "days: 8"), scratch / "weekly")
    for file in (daily / "2027-01-04.pdf", daily / "2027-01-08.pdf", weekly / "2027-01-09.pdf"):
        yield ImageOps.expand(page_with("", file, 150), 16, "white")


def pyramids(scratch: Path) -> Iterator[Image.Image]:
    for file in sorted(built(PYRAMIDS, scratch).glob("*-grid.pdf")):
        yield ImageOps.expand(page_with("", file, 90), 16, "white")


def mazes(scratch: Path) -> Iterator[Image.Image]:
    for file in sorted(built(MAZES, scratch).glob("*-grid.pdf")):
        yield ImageOps.expand(page_with("", file, 90), 16, "white")


def variety(scratch: Path) -> Iterator[Image.Image]:
    file = built(VARIETY, scratch) / "book.pdf"
    with pdfium.PdfDocument(file) as pdf:
        for page in pdf:
            if "Answer on page" in page.get_textpage().get_text_range():
                yield picture_of(page, 54)


def teaching(scratch: Path) -> Iterator[Image.Image]:
    file = built(COURSE, scratch / "course") / "book.pdf"
    for words in ("Cross out", "Find two", "(look for"):
        yield page_with(words, file, 62)
    yield page_with("技巧讲解", built(CHINESE, scratch / "zh") / "book.pdf", 62)


def save_row(pages: list[Image.Image], path: Path) -> None:
    width = sum(page.width + GAP for page in pages) + GAP
    row = Image.new("L", (width, max(page.height for page in pages) + 2 * GAP), GROUND)
    left = GAP
    for page in pages:
        row.paste(page, (left, GAP))
        left += page.width + GAP
    row.save(path, optimize=True)


PICTURES = {
    draw.__name__: draw
    for draw in (book, templates, worksheets, columns, variety, teaching, pyramids, mazes)
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        with TemporaryDirectory() as folder:
            save_row(list(PICTURES[name](Path(folder))), DOCS / "images" / f"{name}.png")
