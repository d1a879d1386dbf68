from pathlib import Path

import pypdfium2 as pdfium
import pytest
from helpers.readback import page_texts

from publisher.layout.typefaces import face_for
from publisher.page.richtext import TextFaces, rich
from publisher.page.text import Style

BOOK = "puzzles: {easy: 2}\n"


def test_pairs_are_kerned():
    style = Style(face_for("source-serif", None, False, "en"), 10)
    assert style.width("AV") < style.width("A") + style.width("V") - 0.3


def test_a_users_text_takes_bullets_bold_and_italic_and_still_copies(build):
    text = 'introduction: |\n  It\'s **quite** *fine*: 3*4*5 <b>.\n  - one "first"\n  - two'
    path = build(BOOK + text).folder / "book.pdf"
    ((number, page),) = ((at, each) for at, each in enumerate(page_texts(path)) if "quite" in each)
    assert "It’s quite fine: 3*4*5 <b>. • one “first” • two" in page
    with pdfium.PdfDocument(path) as pdf:
        fonts = {each.get_font().get_base_name() for each in pdf[number].get_objects([1])}
    assert any(each.endswith("-It") for each in fonts)


@pytest.mark.parametrize(
    ("typed", "language", "runs"),
    [
        ('Say **"yes"** now', "en", ["Say ", "“yes”", " now"]),
        ("one **-** two", "en", ["one ", "–", " two"]),
        ('**Wait...** "*so*"', "fr", ["Wait…", " «\u00a0", "so", "\u00a0»"]),
    ],
)
def test_stars_do_not_change_how_punctuation_is_set(typed, language, runs):
    plain, bold, italic = (
        face_for(f"source-serif{each}", None, False, language) for each in ("", "-bold", "-italic")
    )
    (line,) = rich(TextFaces(Style(plain, 10), bold, italic), typed, 300)
    assert [each.text for each in line.items] == runs


def test_a_font_with_its_tail_cut_off_is_refused(build, tmp_path):
    whole = face_for("source-sans", None, False, "en").fonts[0].path.read_bytes()
    (tmp_path / "cut.ttf").write_bytes(whole[: -len(whole) // 5])
    (tmp_path / "look.yaml").write_text("fonts: {text: cut.ttf}")
    assert "line 1: cut.ttf cannot be used" in build(BOOK + "template: look.yaml", status=2).err


@pytest.mark.parametrize("name", ["שרה", "سارة"])
def test_a_script_that_no_font_has_is_refused_with_its_line(build, name):
    assert "line 2: No font has" in build(f"{BOOK}author: {name}", status=2).err


def test_hebrew_is_set_from_the_right(build, tmp_path):
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not font.exists():
        pytest.skip("no font with Hebrew is here")
    (tmp_path / "look.yaml").write_text(
        f"fonts: {{display: {font}, text: {font}, bold: {font}}}", encoding="utf-8"
    )
    with pdfium.PdfDocument(
        build(f"{BOOK}title: אבג\ntemplate: look.yaml").folder / "book.pdf"
    ) as pdf:
        text = pdf[0].get_textpage()
        lefts = {text.get_text_range(at, 1): text.get_charbox(at)[0] for at in range(3)}
    assert lefts["א"] > lefts["ב"] > lefts["ג"]


def test_an_empty_phrase_in_a_locale_prints_nothing(build, tmp_path):
    (tmp_path / "words.yaml").write_text('book: {assurance: ""}')
    assert (
        "exactly one" not in page_texts(build(BOOK + "language: words.yaml").folder / "book.pdf")[1]
    )
