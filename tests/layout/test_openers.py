"""How a book's parts begin: openers, shared openers, headings and spare pages."""

import re
from pathlib import Path

import pytest
from helpers.readback import page_texts

import publisher
from publisher.base.job import Job
from publisher.building.plan import planned_editions
from publisher.building.supply.examples import example_for
from publisher.config.assets.locale import read_locale
from publisher.puzzles.sudoku.model.grades import GRADES, TECHNIQUES
from publisher.puzzles.sudoku.teaching.examples import TYPICAL

CONFIGS = Path(__file__).parents[2] / "configs"
ONE_A_PAGE = "seed: 1\npage: {size: 6x9, puzzles_per_page: 1}\n"
MAZE = "{type: maze, difficulty: beginner, count: %d}"
PYRAMID = "{type: pyramid, difficulty: easy, count: %d}"


def layout_of(text):
    return planned_editions(publisher.parse_config(text), 3, Job())[""]


def texts_of(built):
    return dict(enumerate(page_texts(built.folder / "book.pdf"), 1))


def page_with(texts, words):
    (page,) = [page for page, text in texts.items() if words in text]
    return page


@pytest.mark.thorough
def test_the_variety_book_takes_at_most_ninety_pages():
    edition = layout_of((CONFIGS / "variety.yaml").read_text(encoding="utf-8"))
    assert len(edition.placements) == 106
    assert len(edition.content("book.pdf").pages) <= 90


def test_openers_are_on_the_right_and_name_the_true_pages(build):
    built = build(f"{ONE_A_PAGE}hints: true\npuzzles: {{easy: 4, medium: 3}}")
    texts, first = texts_of(built), built.puzzles[4]
    page = page_with(texts, "New in this part")
    assert page % 2 and page == first["printed"]["page"] - 1
    assert "Fill the grid" in texts[page] and "Hidden single in a line" in texts[page]
    hints, answers = map(int, re.findall(r"begin on page (\d+)", texts[page]))
    assert texts[hints].startswith("Hints") and answers == first["answer"]["page"]
    assert not texts[page - 1] and not any("progress" in text for text in texts.values())
    assert "symbol" not in texts[page] and "circled digit" in texts[page]
    index = texts[page_with(texts, "givens are in bold")]
    assert f"Medium Puzzles 5–7 Page {answers}" in index


@pytest.mark.parametrize(("grade", "technique"), TYPICAL.items())
def test_a_grades_step_is_one_of_that_grade(grade, technique):
    span = GRADES[grade]
    assert span.holds(TECHNIQUES[technique].low) or grade == "beginner"


def test_short_parts_share_an_opener_that_the_front_points_to(build, cli):
    built = build(f"{ONE_A_PAGE}puzzles: [{MAZE % 1}, {PYRAMID % 1}]")
    texts = texts_of(built)
    page = page_with(texts, "Never cross a wall")
    assert page == page_with(texts, "Each brick") == built.puzzles[0]["printed"]["page"] - 1
    front = texts[page_with(texts, "several kinds")]
    assert f"Maze Page {page}" in front and f"Number pyramid Page {page}" in front
    assert (ran := cli("verify", built.folder)).status == 0, ran.err


def test_the_first_opener_of_a_maze_book_is_its_only_page_of_rules(build):
    built = build(f"{ONE_A_PAGE}show: {{openers: true}}\npuzzles: [{MAZE % 1}]")
    page = page_with(texts_of(built), "Never cross a wall")
    assert page == built.puzzles[0]["printed"]["page"] - 1


def test_a_part_with_nothing_new_has_a_heading_and_no_page(build, cli):
    built = build(f"{ONE_A_PAGE}puzzles: {{beginner: 1, easy: 2}}")
    first, second, _ = (puzzle["printed"]["page"] for puzzle in built.puzzles)
    assert second == first + 1 and "2–3" in texts_of(built)[second].replace(" ", "")
    assert (ran := cli("verify", built.folder)).status == 0, ran.err


@pytest.mark.thorough
def test_large_print_keeps_a_word_fits_rules_and_example_on_one_page(build):
    fit = "{type: word-fit, difficulty: easy, size: 11, count: 1}"
    settings = "seed: 1\ntemplate: large-print\npage: {size: letter}\ninterleave: true\n"
    texts = texts_of(build(f"{settings}puzzles: [{fit}, {MAZE % 1}]"))
    assert "Its answer" in texts[page_with(texts, "Fit every word")]


@pytest.mark.thorough
def test_a_diagrams_row_numbers_are_not_read_as_a_puzzles_number(build, cli):
    nonogram = "{type: nonogram, difficulty: easy, size: 10, count: 1}"
    built = build(f"{ONE_A_PAGE}show: {{openers: true}}\npuzzles: [{MAZE % 1}, {nonogram}]")
    assert (ran := cli("verify", built.folder)).status == 0, ran.err


def test_a_childs_example_has_no_jargon(build, cli):
    part = "{size: 4, difficulty: beginner, symbols: animals, count: 1}"
    built = build(f"seed: 1\ntemplate: kids\nshow: {{openers: true}}\npuzzles: [{part}]")
    texts = texts_of(built)
    text = texts[page_with(texts, "See how it works")]
    assert not re.search(r"Full house|R\d|\bcell", text)
    assert (ran := cli("verify", built.folder)).status == 0, ran.err


def test_no_advice_asks_a_reader_of_digits_to_choose_a_symbol():
    phrases = read_locale("en").phrases
    assert not [key for key, words in phrases.items() if "choose a symbol" in words.lower()]


def test_a_course_teaches_each_technique_in_its_own_part(build):
    parts = "[{technique: full-house, count: 4}, {technique: hidden-single-box, count: 1}]"
    built = build(f"{ONE_A_PAGE}lessons: true\nhints: true\npuzzles: {parts}")
    texts = texts_of(built)
    assert page_with(texts, "Lesson Hidden single in a box") > built.puzzles[3]["printed"]["page"]
    second_hints = " ".join(texts.values())
    assert re.findall(r"cells? left: (Full|Hidden)", second_hints)[:4] == ["Full"] * 4


def test_a_childs_lessons_and_hints_have_plain_words(build):
    parts = "[{size: 4, difficulty: easy, count: 2}]"
    built = build(f"seed: 1\ntemplate: kids\nlessons: true\nhints: true\npuzzles: {parts}")
    words = " ".join(texts_of(built).values())
    assert "Only one place" in words and re.search(r"Row \d, column \d is \d", words)
    assert "Hidden single" not in words and "Full house" not in words


@pytest.mark.parametrize("grade", ["medium", "hard", "expert"])
def test_a_harder_word_searchs_example_has_a_word_that_runs_backward(grade):
    edition = layout_of(f"puzzles: [{{type: word-search, difficulty: {grade}, count: 1}}]")
    finds = example_for(edition.placements[0].spot.section).graded.solution
    assert any(find.direction[1] < 0 or find.direction == (-1, 0) for find in finds)


@pytest.mark.parametrize(("template", "size"), [("classic", "letter"), ("large-print", "5x8")])
def test_the_note_on_hints_is_printed_even_if_the_rules_fill_their_opener(build, template, size):
    page = f"seed: 1\ntemplate: {template}\npage: {{size: {size}, puzzles_per_page: 1}}\n"
    texts = texts_of(build(f"{page}show: {{openers: true}}\nhints: true\npuzzles: [{PYRAMID % 3}]"))
    note = read_locale("en")("how_to_play.hints", title="Hints")
    assert " ".join(texts.values()).count(note[:20]) == 1
