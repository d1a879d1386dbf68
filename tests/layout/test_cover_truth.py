"""A cover's largest word, its back, its logo and its listing."""

from itertools import product
from types import SimpleNamespace

import pikepdf
import pypdfium2 as pdfium
import pytest
from helpers.odd_covers import DESIGNS, formats, odd_cover
from helpers.readback import page_texts, rendered
from PIL import Image, ImageDraw

import publisher
from publisher.layout.cover.layers.lettering import largest
from publisher.layout.cover.listing_text import keywords_of
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.design import design_for
from publisher.layout.typefaces import face_for
from publisher.page.values import Color, Press
from publisher.render.ink import cmyk_pixels, color_operator

pytestmark = pytest.mark.usefixtures("small_cover_image")

SMALL = "seed: 1\npuzzles: [{difficulty: beginner, size: 4, count: 2}]\n"


@pytest.mark.parametrize(
    ("title", "kind", "hero"),
    [
        ("Su Doku with Full Solutions", "size: 9", "Su Doku"),
        ("Extraordinary Su-Dokus!", "size: 9", "Su-Dokus!"),
        ("Pasatiempos de Sudokú", "size: 9", "Sudokú"),
        ("Futoshiki for Sudoku Enthusiasts", "variant: futoshiki", "Futoshiki"),
        ("Challenging Number Pyramid Book", "type: pyramid", "Number Pyramid"),
        ("Pyramids with Full Solutions", "type: pyramid", "Pyramids"),
        ("Puzzles with Full Solutions", "size: 9", "Puzzles"),
        ("Brain Games: With Solutions", "size: 9", "Brain Games"),
        ("For Ann at 80", "size: 9", "For Ann at 80"),
        ("A Sudoku a Day", "size: 9", "A Sudoku"),
        ("Wonderful Sudoku X", "size: 9", "Sudoku X"),
        ("每日数独", "size: 9", "数独"),
    ],
)
def test_the_largest_words_are_the_puzzles_name(tmp_path, title, kind, hero):
    text = f'title: "{title}"\npuzzles: [{{difficulty: easy, count: 1, {kind}}}]\n'
    text += "language: zh" * (hero == "数独")
    book = publisher.parse_config(text, folder=tmp_path).volumes[0].settings
    assert CoverFacts(book, design_for(book, book.sections), book.sections).ranks.hero == hero


@pytest.mark.parametrize("title", ["A Marvellous Course", "Wonderful X", "Puzzle a Fortnight"])
def test_no_letter_has_a_line_of_its_own(title):
    lines = largest(face_for("anton", None, True, "en"), title, 100, 900, 999).lines
    assert " ".join(lines) == title and min(map(len, lines)) > 1


def test_an_italic_f_keeps_off_a_hardcovers_hinge(build):
    built = build(
        "title: Sudoku for the Train\nprinter: kdp\nbinding: hardcover\nlisting: false\n"
        "page: {size: 6x9, puzzles_per_page: 1}\ncover: {design: literary}\n"
        "puzzles: [{difficulty: beginner, size: 6, count: 70}]"
    )
    assert "Verified" in built.out


def test_the_sweep_has_every_design_in_every_format(tmp_path, monkeypatch):
    monkeypatch.setattr(Image.Image, "save", lambda *_, **__: None)
    keys, cases = ("printer:", "binding:", "page:", "  design:"), len(DESIGNS) * len(formats())
    texts = (odd_cover(1000 + seed, tmp_path)[1].splitlines() for seed in range(cases))
    assert len({tuple(line for line in text if line.startswith(keys)) for text in texts}) == cases
    bindings = {binding for _, _, binding, _ in formats()}
    assert bindings == {"paperback", "hardcover", "coil", "booklet"}


@pytest.mark.parametrize("more", ["", "dedication: For Ann"])
def test_a_booklet_has_its_back_cover_beside_its_front_and_loses_no_page(build, more):
    cover = "cover: {blurb: For the church roof., color: navy}"
    folder = build(f"title: Fete Sudoku\nbinding: booklet\n{SMALL}{cover}\n{more}").folder
    with pdfium.PdfDocument(folder / "booklet.pdf") as pdf:
        assert len(pdf) % 2 == 0
        assert "For the church roof." in pdf[0].get_textpage().get_text_bounded(0, 0, 396, 612)
    outside = rendered(folder / "booklet.pdf", dpi=72)
    assert outside.getpixel((5, 5))[:3] == outside.getpixel((785, 5))[:3] == (0, 0, 128)
    folded = "".join("".join(page_texts(folder / "booklet.pdf")).split())
    assert all(word in folded for word in " ".join(page_texts(folder / "book.pdf")).split())


def test_pictures_and_flat_colours_get_the_same_inks_within_the_limit():
    colors = list(product((0, 13, 92, 128, 255), repeat=3))
    picture = Image.new("RGB", (1, 3 * len(colors)))
    picture.putdata(3 * colors)
    inked = cmyk_pixels(picture, 240)
    for row, levels in enumerate(3 * colors):
        operator = color_operator(Color(*(level / 255 for level in levels)), Press(most_ink=240))
        flat = [float(ink) for ink in operator.split()[:4]]
        assert [ink / 255 for ink in inked.getpixel((0, row))] == pytest.approx(flat, abs=0.001)
        assert sum(flat) <= 2.4
    assert color_operator(Color(1, 0, 0), Press(most_ink=240)) == "0 1 1 0 k"
    assert color_operator(Color(0, 0, 0), Press(most_ink=240)) == "0 0 0 1 k"


def logo_on_navy(build, tmp_path, lettering):
    """Return the inks round a logo of a gold disc and a bar, and the cover's own inks."""
    logo = Image.new("RGBA", (600, 300))
    ImageDraw.Draw(logo).ellipse((20, 20, 280, 280), "gold")
    ImageDraw.Draw(logo).rectangle((320, 120, 580, 180), lettering)
    logo.save(tmp_path / "logo.png")
    folder = build(
        "title: Sudoku\nprinter: ingramspark\nlogo: logo.png\nlisting: false\n"
        "puzzles: [{difficulty: beginner, size: 4, count: 14}]\n"
        "page: {size: 6x9, puzzles_per_page: 1}\ncover: {design: plain, color: navy, spine: 0.06in}"
    ).folder
    with pikepdf.open(folder / "cover.pdf") as pdf:
        (image,) = (own for own in pdf.pages[0].Resources.XObject.values() if "/Width" in own)
        fills = pikepdf.parse_content_stream(pdf.pages[0], "k")
        return list(image.read_bytes()[:4]), [round(255 * ink) for ink in fills[0].operands]


def test_a_transparent_logo_has_no_box_round_it(build, tmp_path):
    corner, ground = logo_on_navy(build, tmp_path, "white")
    assert corner == ground


def test_a_logo_that_is_partly_dark_gets_a_plate_on_a_dark_cover(build, tmp_path):
    corner, _ = logo_on_navy(build, tmp_path, "black")
    assert corner == [0, 0, 0, 0]


def test_a_volumes_back_is_the_same_whatever_the_other_volumes_look_like(build):
    def cover_beside(color):
        volumes = f"volumes: [{{cover: {{color: navy}}}}, {{cover: {{color: {color}}}}}]"
        folder = build(f"title: Sudoku\n{SMALL}{volumes}").folder
        return rendered(min(folder.rglob("cover.pdf")), dpi=30).tobytes()

    assert cover_beside("green") == cover_beside("maroon")


@pytest.mark.parametrize(
    ("kind", "more", "said", "keywords", "unsaid"),
    [
        (
            "variant: killer, size: 4",
            "template: large-print\nanswers: false",
            "Do you like Killer Sudoku? Settle down with the 2 puzzles in Teatime.",
            ["large print killer sudoku", "easy killer sudoku"],
            "with solutions",
        ),
        ("type: pyramid", "", "sum of the two", ["number pyramids with solutions"], "sudoku"),
        ("size: 4", "language: de\ntemplate: kids", "2 Rätsel", ["sudoku für kinder"], "puzzle"),
    ],
)
def test_the_listing_describes_this_book_and_has_keywords(
    build, kind, more, said, keywords, unsaid
):
    puzzles = f"puzzles: [{{difficulty: easy, count: 2, {kind}}}]"
    folder = build(f"title: Teatime\ncover: true\nlisting: true\n{puzzles}\n{more}").folder
    text = (folder / "listing/listing.txt").read_text("utf-8")
    boxes = text.strip().split("\n\n")[-1].splitlines()
    assert said in text and unsaid not in text.lower()
    assert set(keywords) <= set(boxes) and len(boxes) <= 7 and max(map(len, boxes)) <= 50


MIXED = """title: Christmas Fun
subtitle: Sudoku and Mazes
edition_statement: 2
printer: kdp
paper: premium-color
seed: 1
puzzles: [{size: 4, difficulty: easy, count: 9}, {type: maze, difficulty: easy, count: 9}]
"""


def test_a_mixed_cover_claims_no_one_size_and_names_its_kinds_once(tmp_path):
    book = publisher.parse_config(MIXED, folder=tmp_path).volumes[0].settings
    facts = CoverFacts(book, design_for(book, book.sections), book.sections)
    assert facts.facts["sizes"] == ""
    assert facts.wording(["{kinds}"], [book.title]) == "Sudoku · Maze"
    assert facts.wording(["{kinds}"], [book.subtitle]) == ""


@pytest.mark.thorough
def test_a_cover_has_its_edition_and_a_listing_its_season_and_colour(build):
    built = build(MIXED + "cover: {design: christmas}")
    assert "second edition" in page_texts(built.folder / "cover.pdf")[0].lower()
    listing = (built.folder / "listing/listing.txt").read_text(encoding="utf-8")
    assert "christmas sudoku" in listing and "Printed in color inside" in listing


@pytest.mark.parametrize(
    ("counts", "first", "most"),
    [
        (
            dict.fromkeys(["kakuro", "word-search", "maze", "cryptogram", "bridges"], 4),
            "variety",
            1,
        ),
        ({"kakuro": 10, "maze": 10}, "kakuro", 4),
        ({"kakuro": 2, "maze": 20}, "mazes", 1),
    ],
)
def test_a_mixed_book_shares_out_its_keywords(tmp_path, counts, first, most):
    listed = ", ".join(f"{{type: {t}, difficulty: easy, count: {n}}}" for t, n in counts.items())
    config = publisher.parse_config(f"title: Rain\npuzzles: [{listed}]", folder=tmp_path)
    book = config.volumes[0].settings
    facts = CoverFacts(book, design_for(book, book.sections), book.sections)
    cover = SimpleNamespace(config=book, kit=SimpleNamespace(promises=facts))
    boxes = keywords_of(cover)
    assert boxes[0] == f"{first} puzzle book"
    assert sum("kakuro" in box for box in boxes) == most
    assert all(name.replace("-", " ") in " ".join(boxes) for name in counts)
