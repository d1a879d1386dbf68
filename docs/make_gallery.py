"""Builds a book in each cover design, and draws images/covers.png from their fronts.

    python docs/make_gallery.py [FOLDER]

The books are kept in FOLDER, if it is given.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import publisher

SHARED = (
    "seed: 1\nprinter: kdp\nauthor: Ann Weaver\nimprint: Loom Press\npage: {size: 7x10, "
    "puzzles_per_page: 1}\nledger: none\n"
)
BOOKS = {
    "bold": "title: Sudoku for Adults\npuzzles: {easy: 100, medium: 80, hard: 20}",
    "clear": (
        "title: Word Search\nsubtitle: 50 easy puzzles for seniors\ntemplate: large-print\n"
        "puzzles: [{type: word-search, difficulty: easy, size: 10, count: 50}]"
    ),
    "literary": "title: Sudoku for the Train\npuzzles: {easy: 60, medium: 40}",
    "kids": (
        "title: Mazes for Kids\ntemplate: kids\n"
        "puzzles: [{type: maze, difficulty: easy, count: 50}]"
    ),
    "series": (
        "title: Easy Kakuro\nseries: The Daily Grid\nvolume: 1\n"
        "puzzles: [{type: kakuro, difficulty: easy, size: 8, count: 50}]"
    ),
    "collage": "title: The Big Book of Puzzles\npuzzles: ["
    + ", ".join(
        f"{{type: {name}, difficulty: easy, count: 15}}"
        for name in ("jigsaw", "word-search", "maze", "nonogram")
    )
    + "]",
    "plain": "title: Evening Suguru\npuzzles: [{type: suguru, difficulty: easy, count: 50}]",
}
WIDTH, HEIGHT, GAP = 350, 500, 16


def draw(folder: Path) -> None:
    gallery = Image.new("RGB", (4 * (WIDTH + GAP) + GAP, 2 * (HEIGHT + GAP) + GAP), "#e4e4e4")
    for at, (design, book) in enumerate(BOOKS.items()):
        badge = ", badge: Ages 4-8" * (design == "kids")
        config = publisher.parse_config(f"{SHARED}{book}\ncover: {{design: {design}{badge}}}")
        publisher.build(config, out=folder / design)
        front = Image.open(folder / design / "cover.png").resize(
            (WIDTH, HEIGHT), Image.Resampling.LANCZOS
        )
        gallery.paste(front, (GAP + at % 4 * (WIDTH + GAP), GAP + at // 4 * (HEIGHT + GAP)))
    gallery.quantize(256, Image.Quantize.FASTOCTREE).save(
        Path(__file__).parent / "images" / "covers.png", optimize=True
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        draw(Path(sys.argv[1] if sys.argv[1:] else scratch))
