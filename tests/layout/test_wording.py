"""The printed words are true of the puzzles that they stand beside."""

import re

import pytest
from helpers.readback import page_texts

from publisher import parse_config
from publisher.config.assets.locale import read_locale
from publisher.layout.book.sums_table import _headed_columns
from publisher.page.flow import Block
from publisher.puzzles.sudoku.narrate.instructions import promise_of, tips_for
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import REASONS
from publisher.puzzles.sudoku.solve.step import ChainLink
from publisher.puzzles.sudoku.teaching.diagram import legend
from publisher.puzzles.sudoku.teaching.examples import example_for
from publisher.puzzles.sudoku.teaching.lessons import shown_step

BOX = {"en": r"(?i)\bbox", "de": "Bl[oö]ck", "es": r"bloques?\b", "fr": r"blocs?\b", "zh": "宫"}
ENGLISH = read_locale("en")


def section(text):
    config = parse_config(f"puzzles: [{{count: 1, difficulty: easy, {text}}}]")
    return config.volumes[0].settings.sections[0]


def test_easy_allows_for_the_last_cell_of_a_line():
    assert "a line with just one empty cell" in promise_of(section("size: 9"), ENGLISH)


@pytest.mark.parametrize("code", BOX)
def test_a_jigsaw_is_taught_without_boxes(code):
    say = Names(read_locale(code), section("variant: jigsaw").recipe.rules).say
    groups = ("promise.", "lesson.", "tips.", "step.", "explain.", "how_to_play.")
    told = [key for key in say.phrases if key.startswith(groups)]
    assert not [key for key in told if re.search(BOX[code], say.phrases[key])]


@pytest.mark.parametrize("code", BOX)
@pytest.mark.parametrize(("size", "rest"), [(6, "14"), (9, "35")])
def test_tips_suit_the_size(code, size, rest):
    sandwich, kropki = (
        tips_for(section(f"variant: {name}, size: {size}").recipe.rules, read_locale(code))[0]
        for name in ("sandwich", "kropki")
    )
    assert rest in sandwich
    assert ("8" in kropki) == (size == 9)


@pytest.mark.parametrize(("variant", "has_box"), [("xv", False), ("twin", True)])
def test_a_legend_explains_what_its_example_shows(variant, has_box):
    example = example_for(section(f"variant: {variant}"))
    text = legend(shown_step(example), Names(ENGLISH, example.position.rules))
    assert ("Boxes are numbered" in text) == ("another grid" in text) == has_box
    assert "square frame" in text


@pytest.mark.parametrize("code", BOX)
def test_the_last_cell_of_a_cage_is_named_once(code):
    example = example_for(section("variant: killer"))
    names = Names(read_locale(code), example.position.rules)
    for cell in example.step.marks[0].cells:
        text = REASONS["cage-remainder"](example.step._replace(cells=(cell,)), names)
        assert text.count(names.cell(cell)) == 1


@pytest.mark.parametrize("code", BOX)
def test_the_last_cell_of_a_region_is_named_once(code):
    example = example_for(section("variant: jigsaw"))
    names = Names(read_locale(code), example.position.rules)
    region = next(each for each in names.rules.houses if each.kind == "region")
    for cell in region.cells:
        step = example.step._replace(houses=(region,), cells=(cell,))
        assert REASONS["full-house"](step, names).count(names.cell(cell)) == 1


def test_a_list_that_runs_on_repeats_its_heading():
    columns = _headed_columns([[Block(3, []), *[Block(10, [])] * 3]], 25)
    assert [each.height for each in columns] == [23, 13]


def test_a_mixed_book_names_its_sections_in_whole_words(build):
    built = build(
        "page: {size: letter, puzzles_per_page: 2}\npuzzles:\n- {difficulty: easy, count: 2}\n"
        "- {variant: [jigsaw, odd-even], difficulty: easy, count: 2}"
    )
    text = " ".join(page_texts(built.folder / "book.pdf"))
    assert "Classic: Easy" in text
    assert not re.search(r"Odd(?!-Even)", text)


def test_a_lesson_has_the_legend_of_a_worked_example(build):
    built = build(
        "seed: 1\nlessons: true\npuzzles:\n- {technique: hidden-single-box, count: 1}\n"
        "- {technique: hidden-single-line, count: 1}"
    )
    lessons = [each for each in page_texts(built.folder / "book.pdf") if "A cross marks" in each]
    assert all("A square frame marks the answer." in each for each in lessons)
    assert ["Boxes are numbered" in each for each in lessons] == [True, False]


def test_a_legend_numbers_the_boxes_if_only_a_chain_names_one():
    example = example_for(section("variant: xv"))
    names = Names(ENGLISH, example.position.rules)
    box = next(each for each in names.rules.houses if each.kind == "box")
    step = example.step._replace(chains=((ChainLink(0, 1, True, "forced", house=box),),))
    assert "Boxes are numbered" in legend(step, names)


@pytest.mark.parametrize("plain", [0, 1])
def test_the_key_to_hints_speaks_of_boxes_only_if_a_puzzle_has_them(build, plain):
    built = build(
        "seed: 1\nhints: true\npuzzles:\n"
        f"- {{size: 6, difficulty: easy, count: {plain}}}\n"
        "- {variant: jigsaw, size: 6, difficulty: easy, count: 1}"
    )
    _opener, page = [one for one in page_texts(built.folder / "book.pdf") if "First hints" in one]
    assert "R2C3 means" in page
    assert ("Boxes are numbered" in page) == bool(plain)


@pytest.mark.parametrize("key", ["width", "height"])
def test_a_dated_book_refuses_a_columns_measures(build, key):
    text = f"start: 2027-01-04\ndays: 2\nschedule:\n  monday: {{difficulty: easy, {key}: 3in}}"
    assert f"line 4: A day's {key} is for a column" in build(text, status=2).err


def test_a_listing_has_its_languages_decimal_mark(build):
    text = "language: de\npage: {size: 6x9}\npuzzles: {easy: 1}\ncover: true\nlisting: true"
    words = "".join(each.read_text("utf-8") for each in build(text).folder.glob("listing/*.txt"))
    assert "15,2 × 22,9 cm" in words


def test_a_way_to_make_the_grid_is_refused_at_its_own_line(build):
    text = "puzzles:\n- difficulty: easy\n  count: 1\n  variant: jigsaw\n  grid: rotation"
    assert "line 5" in build(text, status=2).err
