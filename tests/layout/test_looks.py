"""The templates' type, rules and colours, and what the inside takes from its cover."""

import re
import shutil
from pathlib import Path

import pytest
from helpers.readback import page_texts, rendered, type_sizes

from publisher import parse_config
from publisher.base.resources import shipped
from publisher.config.assets.template import read_template
from publisher.layout.design import design_for
from publisher.layout.typefaces import face_for
from publisher.page.punctuation import polished
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE

pytestmark = pytest.mark.usefixtures("small_cover_image")

BOOK = "seed: 1\npuzzles: [{size: 4, difficulty: easy, count: 2}]\n"
COPIES = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*/copied/looks/*.yaml"))
every_copy = pytest.mark.parametrize("path", COPIES, ids=lambda p: f"{p.parts[-4]}-{p.stem}")


def design_of(text):
    settings = parse_config(BOOK + text).volumes[0].settings
    return design_for(settings).in_colors_of(settings)


def font_of(style):
    return style.face.fonts[0].path.stem


def own(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    return f"template: {tmp_path / 'mine.yaml'}\n"


def test_no_two_templates_have_the_same_type():
    fonts = [read_template(name).fonts for name in shipped("looks")]
    assert len({(each.display, each.puzzle_digits) for each in fonts}) == len(fonts)


@pytest.mark.parametrize("name", shipped("looks"))
def test_three_weights_of_rule_stay_distinct_at_a_coarse_printer(name):
    design = design_of(f"template: {name}\nprinter: kdp")
    for grid in (design.puzzle_grid, design.answer_grid):
        for scale in (0.4, 1, 1.4):
            cell, box, frame = grid.rules_at(scale)
            assert cell >= 0.75 and box >= 1.99 * cell and frame >= 1.39 * box


@pytest.mark.parametrize(
    ("settings", "font"),
    [
        ("", "DMSerifDisplay-Regular"),
        ("cover: true", "Anton-Regular"),
        ("cover: {design: kids}\ntemplate: modern", "LilitaOne-Regular"),
        ("cover: {image: art.png, lettering: false}", "DMSerifDisplay-Regular"),
        ("cover: {wrap: art.pdf}", "DMSerifDisplay-Regular"),
        ("cover: true\ntemplate: large-print", "SourceSansPro-Black"),
    ],
)
def test_headings_and_numerals_are_in_the_covers_type(settings, font):
    design = design_of(settings)
    assert font_of(design.heading) == font_of(design.numeral) == font


def test_a_font_that_the_user_named_is_kept(tmp_path):
    design = design_of(own(tmp_path, "fonts: {display: caveat, bold: poppins}") + "cover: true")
    assert font_of(design.title) == font_of(design.numeral) == "Caveat[wght]"
    assert font_of(design.capitals) == "Poppins-Regular"


def test_the_font_of_a_users_cover_is_found_beside_the_cover(tmp_path):
    shutil.copy(face_for("lilita", None, True, "en").fonts[0].path, tmp_path / "Mine.ttf")
    (tmp_path / "cover.yaml").write_text("font: Mine.ttf")
    assert font_of(design_of(f"cover: {{design: {tmp_path / 'cover.yaml'}}}").title) == "Mine"


@pytest.mark.parametrize(
    ("settings", "strongest"),
    [
        ("cover: true", "blue"),
        ("cover: {color: darkgreen}", "green"),
        ("cover: {color: yellow}", "blue"),
        ("cover: {design: clear}", "red"),
        ("cover: true\ncolor: crimson", "red"),
    ],
)
def test_the_ink_is_the_configs_colour_or_else_the_covers(settings, strongest):
    design = design_of(settings)
    assert getattr(design.ink, strongest) == max(design.ink) > min(design.ink)
    assert design.ink.contrast(WHITE) > 4.3 and design.on_dark.contrast(design.dark) > 7


@pytest.mark.parametrize(
    ("settings", "is_colored"),
    [("paper: premium-color", True), ("", False), ("paper: premium-color\ncolor: black", False)],
)
def test_only_colour_paper_gets_the_covers_colours(build, settings, is_colored):
    extras = "extras: [{page: notes, count: 20}]"
    built = build(f"{BOOK}printer: kdp\ncover: true\nlisting: false\n{extras}\n{settings}")
    red, _, blue = rendered(built.folder / "book.pdf", dpi=20).convert("RGB").split()
    assert (red.tobytes() != blue.tobytes()) == is_colored


def test_any_large_print_has_dark_type_and_no_spaced_capitals(tmp_path):
    design = design_of(own(tmp_path, "type: {smallest: 16}") + "color: orange")
    assert design.quiet == BLACK and design.ink.contrast(WHITE) > 7
    assert [run.text for run in design.capitals.line("Easy", 0, 0)] == ["Easy"]


def test_capitals_are_spaced_and_still_one_word():
    design = design_of("language: de")
    plain = design.capitals._replace(face=design.faces.capitals)
    assert [run.text for run in design.capitals.line("Große", 0, 0)] == ["GROSSE"]
    gaps = 5 * design.template.type.letter_spacing * plain.size
    assert design.capitals.width("Große") == pytest.approx(plain.width("GROSSE") + gaps)


def test_spaced_capitals_are_copied_as_words(build):
    assert "2 PUZZLES · EASY" in page_texts(build(BOOK).folder / "book.pdf")[0]


@every_copy
@pytest.mark.parametrize("extends", [True, False])
def test_an_old_copy_takes_later_settings_from_its_original_and_keeps_its_own(
    tmp_path, path, extends
):
    text = re.sub("description: .*", "description: Mine", path.read_text(encoding="utf-8"))
    text = text.replace("  top: 0.", "  top: 1.")
    design = design_of(
        own(tmp_path, text if extends else text.replace("extends:", "#")) + "cover: true"
    )
    copy, original = design.template.model_dump(), read_template(path.stem).model_dump()
    for group in set(original) - {"description", "fonts", "type", "margins", "grid", "page"}:
        assert copy[group] == original[group]
    for key in ("letter_spacing", "quiet_ink"):
        assert copy["type"][key] == original["type"][key]
    named = re.search(r"display: (\S+)", text)[1]
    assert copy["fonts"]["display"] == copy["fonts"]["numerals"] == named


def test_a_setting_that_was_deleted_from_an_old_copy_still_comes_from_classic(tmp_path):
    text = next(path for path in COPIES if path.stem == "modern").read_text(encoding="utf-8")
    assert not design_of(own(tmp_path, text.replace("checkered: true", ""))).template.grid.checkered


@pytest.mark.parametrize(("ornament", "has_art"), [("none", False), ("tiles", True)])
def test_a_template_that_had_no_ornament_gets_no_art(tmp_path, ornament, has_art):
    template = design_of(own(tmp_path, f"page: {{ornament: {ornament}}}")).template
    assert (template.title_page.art != "none") == (template.opener.art != "none") == has_art


@every_copy
@pytest.mark.thorough
def test_an_old_copy_builds_and_verifies(build, path):
    shutil.copy(path, "mine.yaml")
    book = build(f"{BOOK}title: Rainy Days\ntemplate: mine.yaml").folder / "book.pdf"
    assert "rainy days" in page_texts(book)[0].lower()
    assert path.stem != "large-print" or min(type_sizes(book)) >= 16


@pytest.mark.parametrize(
    ("text", "fits", "lines"),
    [
        ("one two three four", "one two three", ["one two", "three four"]),
        ("Large Print Sudoku", "Large Print", ["Large Print", "Sudoku"]),
        ("it is a very well-made", "it is a very well-", ["it is a", "very well-made"]),
        ("il ne reste plus rien !", "il ne reste plus", ["il ne reste", "plus rien !"]),
        ("a b c unquestionably", "unquestionably", ["a b c", "unquestionably"]),
    ],
)
def test_no_word_is_left_alone_on_a_last_line_if_another_can_join_it(text, fits, lines):
    style = Style(face_for("source-sans", None, False, "en"), 10)
    assert style.wrap(text, style.width(fits) + 1) == lines


def test_a_web_address_stays_as_typed_while_the_words_round_it_are_set():
    typed = """It's at "https://a.example/it's--here" -- or www.b--c.example..."""
    assert polished(typed, "en") == "It’s at “https://a.example/it's--here” – or www.b--c.example…"


def test_a_copys_numerals_follow_its_display_font(tmp_path):
    classic = Path(__file__).parents[2] / "templates/looks/classic.yaml"
    text = classic.read_text(encoding="utf-8").replace("display: dm-serif", "display: anton")
    assert design_of(own(tmp_path, text)).template.fonts.numerals == "anton"


@pytest.mark.parametrize(("more", "has_color"), [("", False), ("color: red", True)])
def test_a_worksheet_takes_no_colour_from_its_cover(more, has_color):
    text = f"kind: worksheet\npuzzles: {{easy: 1}}\npack: true\ncover: true\n{more}"
    settings = parse_config(text).volumes[0].settings
    assert design_for(settings).in_colors_of(settings).is_in_color == has_color
