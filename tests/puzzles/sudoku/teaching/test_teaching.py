import re
from importlib.util import find_spec

import pytest
from helpers import sat
from helpers.readback import page_texts, type_sizes

from publisher import parse_config
from publisher.page import fonts
from publisher.puzzles.sudoku.formats.record import puzzle_fields
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.model.grades import GRADES, TECHNIQUES, VARIANT_TECHNIQUES
from publisher.puzzles.sudoku.model.puzzle import Puzzle, grid_text, parse_grid
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.crux import crux_of
from publisher.puzzles.sudoku.solve.rating.ladder import FINDERS
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.teaching.examples import lessons_for, stored_lesson
from publisher.puzzles.sudoku.variants import VARIANTS


def replay(rules, grid, steps, state=None):
    """Each step is found in its turn, and agrees with a SAT solver's one solution."""
    (solution,) = map(parse_grid, sat.solutions(puzzle_fields(Puzzle(rules, grid))))
    board = board_for(rules)
    state = state or board.start(grid)
    for step in steps:
        found = FINDERS[step.technique](Position(board, state))
        assert (step.cells, step.digits) in ((other.cells, other.digits) for other in found)
        assert step.placements or step.eliminations
        assert all(solution[cell] == digit and not grid[cell] for cell, digit in step.placements)
        assert all(solution[cell] != digit for cell, digit in step.eliminations)
        state = step.applied(board, state)


@pytest.mark.parametrize("technique", sorted(TECHNIQUES.keys() - VARIANT_TECHNIQUES))
def test_each_stored_lessons_deduction_is_valid(technique):
    _, grid, position, step, _ = stored_lesson(technique)
    assert step.technique == technique
    replay(position.rules, grid, [step])


@pytest.mark.parametrize(
    "variant", [name for name, variant in VARIANTS.items() if variant.techniques]
)
def test_a_variant_is_taught_on_other_puzzles_of_its_own_kind(variant):
    config = parse_config(
        f"title: T\nlessons: true\npuzzles:\n- {{variant: {variant}, difficulty: hard, count: 1}}"
    )
    (section,) = config.volumes[0].settings.sections
    graded = make_puzzle(section.recipe, "1")
    (lessons,) = lessons_for([(section, [graded])], {graded.puzzle}, has_hints=False)
    used = {step.technique for _, step in solving_path(graded.puzzle)}
    assert {lesson.step.technique for lesson in lessons} == used
    for source, grid, position, step, _ in lessons:
        assert source.puzzle.rules.variant is VARIANTS[variant] or not step.marks
        replay(position.rules, grid, [step], position.state)


@pytest.mark.parametrize(
    ("variant", "grade"),
    [*(("classic", grade) for grade in GRADES), ("jigsaw", "hard"), ("killer", "hard")],
)
def test_each_hint_works_from_the_digits_alone(variant, grade):
    for seed in "123":
        graded = make_puzzle(Recipe(grade, variant=VARIANTS[variant]), seed)
        grid, steps = crux_of(graded)
        replay(graded.puzzle.rules, grid, steps)
        assert steps[-1].placements
        assert max(step.rating for step in steps) >= GRADES[grade].low


def test_lessons_come_once_before_the_section_that_brings_them_in(build):
    built = build(
        "lessons: true\npuzzles:\n- easy: 1\n- {technique: x-wing, count: 1}\n- medium: 1"
    )
    pages = page_texts(built.folder / "book.pdf")
    lessons = {at: text for at, text in enumerate(pages, 1) if text.startswith("Lesson ")}
    first, second, third = (puzzle["printed"]["page"] for puzzle in built.puzzles)
    assert [at for at in lessons if at < first] == [first - 2, first - 1]
    assert lessons[second - 1].startswith("Lesson X-Wing")
    assert max(lessons) < third
    assert len({text[:40] for text in lessons.values()}) == len(lessons)


def test_the_printed_hints_are_true_and_come_before_the_answers(build):
    built = build("hints: true\npuzzles: {easy: 30, hard: 30}")
    pages = page_texts(built.folder / "book.pdf")
    hints = [at for at, text in enumerate(pages, 1) if " hints: " in text]
    assert (
        built.puzzles[-1]["printed"]["page"]
        < hints[0]
        < hints[-1]
        < built.puzzles[0]["answer"]["page"]
    )
    text = " ".join(pages[at - 1] for at in hints)
    assert len(re.findall(r"With \d+ cells left", text)) == 60
    assert "…" not in text
    digits = re.findall(r"(\d+) R(\d)C(\d) is (\d)\.", text)
    assert len(digits) == 60
    for number, row, column, digit in digits:
        puzzle, cell = built.puzzles[int(number) - 1], 9 * int(row) + int(column) - 10
        assert (puzzle["givens"][cell], puzzle["solution"][cell]) == (".", digit)


@pytest.mark.parametrize(
    "more",
    [
        "template: large-print",
        "printer: kdp\npage: {size: 5x8}",
        "language: de\npage: {size: a5}",
        "language: es",
        "language: fr",
    ],
)
def test_lessons_and_hints_fit_their_pages(build, cli, more):
    folder = build(f"seed: 1\nlessons: true\nhints: true\npuzzles: {{extreme: 2}}\n{more}").folder
    assert (ran := cli("verify", folder)).status == 0, ran.err
    assert "large" not in more or min(type_sizes(folder / "book.pdf")) >= 16


def test_a_chinese_book_has_no_english_word_and_breaks_lines_properly(build):
    sections = "- extreme: 1\n- {variant: killer, difficulty: hard, count: 1}\n"
    sections += "- {size: 4, symbols: shapes, difficulty: easy, count: 1}"
    folder = build(
        f"language: zh\nlessons: true\nhints: true\ncover: true\npuzzles:\n{sections}"
    ).folder
    text = " ".join(page_texts(folder / "book.pdf") + page_texts(folder / "cover.pdf"))
    assert re.findall("[A-Za-z]{2,}", text) == []
    assert "摒除法（宫）" in text
    assert not re.search(r"[一-鿿] [，。；]", text)


def test_without_the_extra_the_error_gives_the_install_command(build, monkeypatch):
    monkeypatch.setattr("publisher.layout.typefaces.east_asian_fonts", lambda _: [])
    monkeypatch.setattr(
        fonts, "find_spec", lambda name: None if name == fonts.EAST_ASIAN else find_spec(name)
    )
    err = build("puzzles: {easy: 1}\nlanguage: zh", status=2).err
    assert "line 2" in err and 'pip install "sudoku-publisher[zh]"' in err


def test_a_locale_of_ones_own(build, tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: de\ngrade: {easy: Gemütlich}", encoding="utf-8")
    pages = page_texts(build("puzzles: {easy: 1}\nlanguage: mine.yaml").folder / "book.pdf")
    assert "GEMÜTLICH" in pages[0] and pages[2].startswith("So geht’s")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_walk_through_has_every_step(cli, tmp_path, language):
    givens = grid_text(make_puzzle(Recipe("expert", "xy-wing"), "1").puzzle.givens)
    assert cli("explain", givens, "--language", language, "--pdf", "steps.pdf").status == 0
    text = "".join("".join(page_texts(tmp_path / "steps.pdf")).split())
    assert ("(rating4.2)" if language == "en" else "难度系数4.2") in text
    for at in (at for at, symbol in enumerate(givens) if symbol == "."):
        assert ("R{}C{}" if language == "en" else "{}行{}列").format(
            at // 9 + 1, at % 9 + 1
        ) in text
