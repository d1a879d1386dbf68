"""Text as it is pasted: invisible characters, emoji, colons, two directions and Chinese."""

import subprocess
from pathlib import Path
from shutil import which

import pytest
import uharfbuzz
from helpers.readback import page_texts

from publisher.base.characters import visible
from publisher.config.yaml.nodes import parse_yaml
from publisher.layout.typefaces import face_for
from publisher.page.breaks import pieces_of
from publisher.page.fonts import LEAVING_OUT, MissingCharacter
from publisher.page.richtext import TextFaces, rich
from publisher.page.text import Style
from publisher.web.editing.edits import edited, values_of

BOOK = "puzzles: {easy: 1}\npage: {size: 6x9}\n"
SHEETS = "kind: worksheet\npuzzles: {easy: 1}\nstudents: class.csv\n"
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").absolute()
needs_hebrew = pytest.mark.skipif(not DEJAVU.exists(), reason="no font with Hebrew is here")
HIDDEN = "\x01\x7f\x9d\xad\u034f\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202e\u2060\u2066\u2069"
HIDDEN += "\u3164\ufe0f\ufeff\ufffc\uffff\U000e0067\U000e0100"

# Each line as typed, and its characters from left to right as Chromium sets them.
ORDERS = {
    "אב 50% גד": "דג 50% בא",
    "אב (גד) הו": "וה )דג( בא",
    "אב (cd) 1-9": "1-9 )cd( בא",
    "ab (גד) ef!": "ab (דג) ef!",
    "אב cd (ef) גד": "דג cd (ef) בא",
    "ab אב 12 גד, $3.50": "ab $3.50 ,דג 12 בא",
    "ab אב!\u200f cd": "ab !בא cd",
    "אב \u2066cd!\u2069 גד": "דג cd! בא",
}


def style_of(font="source-sans"):
    return Style(face_for(font, None, False, "en"), 10)


def from_left(items):
    ordered = sorted(items, key=lambda item: item.x)
    return "".join(
        glyph.text for item in ordered for glyph in item.font.shaped(item.text, item.is_from_right)
    )


def test_whatever_harfbuzz_takes_for_ignorable_is_invisible():
    buffer = uharfbuzz.Buffer()
    codes = [*range(0x20, 0xD800), *range(0xF900, 0x10000), *range(0x1D100, 0x1D200)]
    buffer.add_codepoints(codes := [*codes, *range(0xE0000, 0xE1000)])
    buffer.direction, buffer.script = "ltr", "Latn"
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.CHARACTERS
    font = style_of().face.fonts[0].shaper
    uharfbuzz.shape(font, buffer)
    space = font.get_nominal_glyph(32)
    hidden = [chr(codes[info.cluster]) for info in buffer.glyph_infos if info.codepoint == space]
    assert len(hidden) > 4000
    assert not visible("".join(hidden)).strip()


@pytest.mark.parametrize("mark", HIDDEN, ids=ascii)
def test_an_invisible_character_changes_nothing(mark):
    typed = f"{mark}seed{mark}: {mark}1{mark}\nlist:\n{mark}  - No{mark}ra\n"
    assert parse_yaml(typed, "", []) == {"seed": "1", "list": ["Nora"]}
    style, text = style_of(), f"{mark}Zoé{mark} Va{mark}le{mark}"
    assert from_left(style.line(text, 0, 0)) == "Zoé Vale"
    assert style.width(text) == pytest.approx(style.width("Zoé Vale"))
    assert style.ink_span(text) == style.ink_span("Zoé Vale")


def test_a_book_with_pasted_text_builds_and_verifies(build, cli):
    built = build(
        "title: Sudoku for Grandad ❤️\nauthor: Nora Vale\u200e\n"
        'subtitle: "\\u202a𝐁𝐢𝐠\\x07 🧩 Fun"\n'
        "dedication: With **love 👨‍👩‍👧** from *us*\x0ball\n"
        "also_by:\n  - Sudoku at Sea: Volume 1\n  - Sudoku Ashore\n"
        '  - Sudoku: "Hard": Book #2  # a note\n' + BOOK
    )
    text = " ".join(page_texts(built.folder / "book.pdf"))
    assert "Sudoku for Grandad Big Fun 1 PUZZLE · EASY Nora Vale" in text
    assert "With love from us all" in text
    assert "Sudoku at Sea: Volume 1 Sudoku Ashore Sudoku: “Hard”: Book #2" in text
    for line, code in ((3, "U+1F9E9"), (4, "U+1F468")):
        assert any(f"line {line}" in said and code in said for said in built.err.splitlines())
    assert cli("verify", built.folder).status == 0


def test_plan_warns_of_an_emoji_in_the_title(cli, tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK + "title: Fun 🧩", encoding="utf-8")
    ran = cli("plan", "book.yaml")
    assert ran.status == 0
    assert "line 3: No font has" in ran.err


def test_names_with_a_variant_or_an_emoji_get_their_sheets(build, cli, tmp_path):
    names = "Name\n葛\U000e0100西 葵\nAda 🦄 Quill\nBen\u2069 Okoro\n"
    (tmp_path / "class.csv").write_text(names, encoding="utf-8")
    built = build(SHEETS)
    text = " ".join(page for path in built.folder.glob("*.pdf") for page in page_texts(path))
    assert all(name in text for name in ("葛西", "Ada Quill", "Ben Okoro"))
    assert "class.csv, line 3: No font has" in built.err
    assert cli("verify", built.folder).status == 0


@pytest.mark.parametrize("name", ["Ada กQuill", "Ada \ue123Quill"])
def test_a_letter_of_a_name_is_never_left_out(build, tmp_path, name):
    (tmp_path / "class.csv").write_text(f"Name\nBen Okoro\n{name}\n", encoding="utf-8")
    assert "class.csv, line 3: No font has" in build(SHEETS, status=2).err


def test_a_title_is_never_left_blank(build):
    assert "line 3: No font has" in build(BOOK + "title: 🧩", status=2).err


def test_a_symbol_is_left_out_only_if_that_is_told():
    with pytest.raises(MissingCharacter):
        style_of().width("a 🧩")
    told = []
    before = LEAVING_OUT.set(told.append)
    assert style_of().wrap("🧩 a 👍🏽 b 1️⃣", 100) == ["a b 1"]
    LEAVING_OUT.reset(before)
    assert "".join(missing.character for missing in told) == "🧩👍🏽\u20e3"


def test_the_form_shows_and_edits_a_title_with_a_colon():
    text, titles = "title: A\nalso_by:\n  - At Sea: Volume 1\n  - B\n", ["At Sea: Volume 1", "B"]
    assert values_of(text)["also_by"] == titles
    assert edited(text, [(("title",), "C")]) == text.replace("title: A", "title: C")
    for wanted in ([*titles, "C"], ["At Sea: Volume 2", "B"], ["B"], titles[::-1]):
        assert values_of(edited(text, [(("also_by",), wanted)]))["also_by"] == wanted


def test_a_fancy_letter_is_set_as_its_plain_form():
    style = style_of()
    (line,) = rich(TextFaces(style, style.face, style.face), "𝐁\ufe0fig **fun**", 300)
    assert from_left(line.items) == "Big fun"


def test_a_word_wider_than_the_line_keeps_its_accents():
    assert style_of().wrap("x\u0301" * 3, 6) == ["x\u0301"] * 3


def test_a_setting_in_a_list_of_titles_is_not_printed(build):
    assert "colon" in build(BOOK + "also_by:\n  - title: At Sea", status=2).err


@needs_hebrew
@pytest.mark.parametrize("typed", ORDERS)
def test_mixed_directions_are_in_order(typed):
    assert from_left(style_of(str(DEJAVU)).line(typed, 0, 0)) == ORDERS[typed]


@needs_hebrew
def test_a_bracket_is_mirrored():
    (item,) = style_of(str(DEJAVU)).line("(אב)", 0, 0)
    leftmost = item.font.shaped(item.text, item.is_from_right)[0]
    assert leftmost.number == item.font.shaper.get_nominal_glyph(ord("("))


@needs_hebrew
def test_bold_and_wrapped_lines_keep_their_paragraphs_direction():
    plain, bold = style_of(str(DEJAVU)), style_of(str(DEJAVU)).face
    (line,) = rich(TextFaces(plain, bold, bold), "אב **גד 50%** (הו)", 300)
    assert from_left(line.items) == ")וה( 50% דג בא"
    for typed in ("אבגדה abcd!", "אבגדה **abcd**!"):
        lines = rich(TextFaces(plain, bold, bold), typed, 35)
        assert [from_left(line.items) for line in lines] == ["הדגבא", "!abcd"]


@needs_hebrew
@pytest.mark.skipif(not which("pdftotext"), reason="Poppler is not here")
def test_poppler_reads_a_hebrew_title_back(build, cli, tmp_path):
    (tmp_path / "look.yaml").write_text(
        f"fonts: {{display: {DEJAVU}, text: {DEJAVU}, bold: {DEJAVU}}}", encoding="utf-8"
    )
    folder = build(f"{BOOK}title: אבג 50% דה\ntemplate: look.yaml").folder
    text = subprocess.check_output(["pdftotext", "-l", "1", folder / "book.pdf", "-"]).decode()
    assert all(word in text for word in ("אבג", "50%", "דה"))
    assert cli("verify", folder).status == 0


@needs_hebrew
def test_joiners_still_shape_persian():
    style = style_of(str(DEJAVU))
    joined, apart = (style.line(text, 0, 0)[0] for text in ("میخ", "می\u200cخ"))
    assert joined.font.shaped(joined.text, True) != apart.font.shaped(apart.text, True)


@pytest.mark.parametrize(
    "broken",
    [
        "数|独|（简|单），|每|行。",
        "比|如|“3+”|的",
        "ちょっ|と|コー|ヒー",
        "𠮷|𠮷|50%|葛\U000e0100|西",
        "a |well-|known |X-wing |1–9 |and/or |quoi ?",
    ],
)
def test_where_a_line_may_end(broken):
    assert pieces_of(broken.replace("|", "")) == broken.split("|")
