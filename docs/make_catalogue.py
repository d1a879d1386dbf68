"""Draws the pictures of puzzles.md from its own lines of config, and then the README's picture.

python docs/make_catalogue.py [puzzles|range]
"""

import re
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFont, ImageOps

import publisher
from publisher.puzzles.registry import family_names

DOCS = Path(__file__).parent
CONFIGS = DOCS.parent / "configs"
PUZZLES = DOCS / "images" / "puzzles"
FONT = files("font_source_sans_pro") / "files/SourceSansPro-Semibold.ttf"
SIDE, WIDEST, MARGIN = 220, 380, 8  # of one puzzle's picture, in pixels
WIDTH, GAP, LABEL = 1760, 20, 44  # of the README's picture
GROUND, INK = "#ece8df", "#1f2a30"

# Each is a label, an example config, the file to show, and words that are on its page.
PUBLICATIONS = [
    ("Books, with covers", "every-puzzle", "book.pdf", ""),
    ("Activity pages", "activity-book", "book.pdf", "Help the"),
    ("Worksheets", "spelling-sheet", "worksheets.pdf", ""),
    ("Packs to sell", "seasonal-pack", "letter/pack.pdf", ""),
    ("Newspaper pages", "puzzle-page", "2027-01-05.pdf", ""),
]
SHOWN = {
    "sudoku": "Sudoku",
    "killer": "Killer",
    "word-search": "Word search",
    "crossword": "Crossword",
    "maze": "Maze",
    "nonogram": "Nonogram",
    "kakuro": "Kakuro",
    "bridges": "Bridges",
}
SOLVED = ("word-search", "crossword", "maze", "nonogram", "bridges")


def lines_of_config() -> dict[str, str]:
    """Return the catalogue's line of config for each type and variant."""
    page = (DOCS / "puzzles.md").read_text(encoding="utf-8")
    return {name: line for line, name in re.findall(r"`(\{type: ([\w-]+).*?\})`", page)}


def built(text: str, out: Path) -> Path:
    config = publisher.parse_config(f"{text}\nledger: none", folder=CONFIGS)
    return publisher.build(config, out=out, seed=1).folder


def picture_of(file: Path, size: tuple[int, int], words: str = "") -> Image.Image:
    """Return the first page that has `words`, as large as fits in `size`."""
    with pdfium.PdfDocument(file) as pdf:
        page = next(page for page in pdf if words in page.get_textpage().get_text_range())
        large = page.render(scale=4 * max(size) / max(page.get_size())).to_pil().convert("RGB")
    return ImageOps.contain(large, size, Image.Resampling.LANCZOS)


def draw_puzzles(scratch: Path) -> None:
    """Draw each type beside its answer, and each of Sudoku's variants alone."""
    lines = lines_of_config()
    sections = ", ".join(re.sub(r"count: \d+", "count: 1", line) for line in lines.values())
    book = f"images: [pdf]\nshow: {{how_to_play: false, openers: false}}\npuzzles: [{sections}]"
    images = built(book, scratch) / "images"
    puzzles, answers = (sorted(images.glob(f"*{word}*.pdf")) for word in ("puzzle", "answer"))
    PUZZLES.mkdir(exist_ok=True)
    for name, puzzle, answer in zip(lines, puzzles, answers, strict=True):
        shown = [puzzle, answer] if name in family_names() else [puzzle]
        parts = [picture_of(file, (WIDEST, SIDE)) for file in shown]
        step = max(part.width for part in parts) + 2 * MARGIN
        row = Image.new("L", (step * len(parts), parts[0].height + 2 * MARGIN), "white")
        for at, part in enumerate(parts):
            row.paste(part, (at * step + (step - part.width) // 2, MARGIN))
        row.quantize(16).save(PUZZLES / f"{name}.png", optimize=True, bits=4)


def labelled_row(pictures: dict[str, Image.Image]) -> Image.Image:
    """Return the pictures side by side at one height, each over its label."""
    shapes = [picture.width / picture.height for picture in pictures.values()]
    height = int((WIDTH - GAP * (len(pictures) + 1)) / sum(shapes))
    row = Image.new("RGB", (WIDTH, GAP + height + LABEL), GROUND)
    font = ImageFont.truetype(str(FONT), 27)
    left = GAP
    for (label, picture), shape in zip(pictures.items(), shapes, strict=True):
        width = round(height * shape)
        row.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (left, GAP))
        ImageDraw.Draw(row).text((left + width / 2, GAP + height + 4), label, INK, font, "ma")
        left += width + GAP
    return row


def draw_range(scratch: Path) -> None:
    """Draw pages from the example configs, over some of the catalogue's puzzles."""
    pages = {}
    for label, name, file, words in PUBLICATIONS:
        text = (CONFIGS / f"{name}.yaml").read_text(encoding="utf-8")
        text = text.replace("days: 14", "days: 2")
        page = picture_of(built(text, scratch / name) / file, (600, 600), words)
        pages[label] = ImageOps.expand(page, 16, "white") if "kind: column" in text else page
    puzzles = {}
    for name, label in SHOWN.items():
        with Image.open(PUZZLES / f"{name}.png") as both:
            width = both.width // 2 if name in family_names() else both.width
            left = width if name in SOLVED else 0
            part = both.convert("L").crop((left, 0, left + width, both.height))
        puzzles[label] = ImageOps.pad(part, (part.height, part.height), color="white")
    top, bottom = labelled_row(pages), labelled_row(puzzles)
    whole = Image.new("RGB", (WIDTH, top.height + bottom.height + GAP // 2), GROUND)
    whole.paste(top)
    whole.paste(bottom, (0, top.height))
    whole.quantize(256, Image.Quantize.FASTOCTREE).save(
        DOCS / "images" / "range.png", optimize=True
    )


PICTURES = {"puzzles": draw_puzzles, "range": draw_range}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        with TemporaryDirectory() as folder:
            PICTURES[name](Path(folder))
