"""The user's own files, which odd configs name."""

from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook
from PIL import Image, ImageDraw
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from publisher import generate_puzzles
from publisher.cli import run

OTHER_TYPES = ["pyramid", "maze", "binary", "bridges"]
CLASS = [
    ("First", "Last", "Level", "Large print"),
    ("Zoë", "Åström", "harder", ""),
    ("Ben", "Quill", "", "yes"),
]


def write_art(path):
    bands = [Image.linear_gradient("L").rotate(angle) for angle in (0, 90, 180)]
    Image.merge("RGB", bands).save(path)


def write_wrap(path):
    """About the shape of an upright book's whole cover."""
    Image.linear_gradient("L").resize((435, 300)).save(path)


def write_pdf(path, lines=("Our other books",)):
    """A 6x9 page for each line, which any printer would take."""
    registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(str(path), (432, 648), initialFontName="Vera", initialFontSize=24)
    for line in lines:
        canvas.setFillGray(0)
        canvas.drawString(100, 400, line)
        canvas.showPage()
    canvas.save()


def write_toys(folder):
    folder.mkdir()
    for number in range(9):
        picture = Image.new("L", (300, 300), "white")
        pen = ImageDraw.Draw(picture)
        pen.rectangle((0, 0, 299, 299), outline="black", width=15)
        left, top = 100 * (number % 3), 100 * (number // 3)
        pen.rectangle((left, top, left + 100, top + 100), fill="black")
        picture.save(folder / f"toy {number + 1}.png")


def write_words(path):
    words = "planet monkey dragon silver garden forest winter bridge castle flower orange violet"
    path.write_text(words, encoding="utf-8")


def text_writer(*lines):
    return lambda path: path.write_text("\n".join(lines), encoding="utf-8")


@cache
def _own_puzzles():
    return generate_puzzles(40, "easy", size=6, seed=1) + generate_puzzles(9, "medium", seed=1)


def write_puzzles(path):
    rows = [f"{each.givens},Ré {at},Zoë Quill" for at, each in enumerate(_own_puzzles())]
    path.write_text("\n".join(["puzzle,title,author", *rows]), encoding="utf-8")


@cache
def _puzzles_of_type(kind):
    with TemporaryDirectory() as folder:
        file = Path(folder, "puzzles.json")
        settings = [f"--type={kind}", "--difficulty=easy", "--count=40", "--seed=1", "--jobs=1"]
        assert run(["generate", *settings, "--format=json", f"--output={file}"]) == 0
        return file.read_bytes()


def write_puzzles_of_type(kind, path):
    path.write_bytes(_puzzles_of_type(kind))


def write_class_text(path):
    path.write_text("\n".join(map(";".join, CLASS)), encoding="windows-1252")


def write_class_workbook(path):
    workbook = Workbook()
    sheet = workbook.create_sheet("5b")
    for row in CLASS:
        sheet.append(row)
    workbook.save(path)


WRITERS = {
    "art.png": write_art,
    "wrap.png": write_wrap,
    "own.pdf": write_pdf,
    "./toys": write_toys,
    "words.txt": write_words,
    "lists.txt": text_writer("Pets:", "1. cat", "2. guinea pig", "", "Café: crème, tea, bun"),
    "lists.csv": text_writer("Pets;Trees", "rabbit;willow", "parrot;beech", "hamster;cedar"),
    "clues.csv": text_writer(
        "Word,Clue", 'planet,"Mars, or Venus"', "lantern,A lamp", "Käse,Cheese", "sea lion,It barks"
    ),
    "texts.txt": text_writer(
        "The kettle never boils while the whole hungry family stands by and watches it. - Zoë",
        "Every garden looks its best on the morning after the visitors have all gone home.",
        "A good map shows where the road ends, but never what you will find when you get there!",
    ),
    "notes.txt": text_writer(
        *(f"Fact {at}: Zoë’s «otters» hold hands{' as they sleep' * (at % 3)}." for at in range(99))
    ),
    "mine.csv": write_puzzles,
    **{f"{kind}.json": partial(write_puzzles_of_type, kind) for kind in OTHER_TYPES},
    "class.csv": write_class_text,
    "class.xlsx": write_class_workbook,
}


def write_files_named(text, folder):
    for name, write in WRITERS.items():
        if name in text:
            write(folder / name)
