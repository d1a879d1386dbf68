"""Kakuro, beside a SAT solver and brute force."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

import pytest
from helpers.kakuro_sat import faults_of, solutions
from helpers.planting import Copy
from helpers.readback import page_texts, rendered

from publisher.base.errors import Invalid
from publisher.base.resources import shipped
from publisher.config.assets.locale import read_locale
from publisher.logic.ladder import Ladder
from publisher.logic.model import Recipe, Size
from publisher.puzzles.kakuro import sums
from publisher.puzzles.kakuro.family import FAMILY, Kakuros
from publisher.puzzles.kakuro.techniques import areas

_ = None
BOOK = "seed: 1\npuzzles: [{type: kakuro, difficulty: easy, size: 5, count: 1}]"


@cache
def made(grade, side, seed="1"):
    return FAMILY.make(Recipe("kakuro", grade, Size(side, side)), seed)


def square(downs, acrosses, corner=None):
    (left, right), (top, bottom) = downs, acrosses
    rows = [["#", [left, 0], [right, 0]], [[0, top], corner, _], [[0, bottom], _, _]]
    return FAMILY.load({"givens": rows})


@pytest.mark.parametrize(
    ("grade", "side"),
    [("easy", 5), ("easy", 10), ("medium", 5), ("medium", 8), ("hard", 6), ("expert", 8)],
)
def test_a_puzzle_is_symmetric_sound_and_needs_its_grade(grade, side):
    assert made(grade, side).difficulty == grade and faults_of(made(grade, side)) == []


def test_fitting_is_exact_and_no_rule_removes_more():
    random = Random(1)
    for _attempt in range(80):
        digits = random.sample(range(1, 10), random.randint(2, 4))
        notes = tuple(random.getrandbits(10) & sums.ALL | 1 << digit for digit in digits)
        fillings = [
            filling
            for filling in permutations(range(1, 10), len(digits))
            if sum(filling) == sum(digits)
            and all(note >> digit & 1 for note, digit in zip(notes, filling, strict=True))
        ]
        due = tuple(sum({1 << digit for digit in cell}) for cell in zip(*fillings, strict=True))
        assert sums.by_fitting(sum(digits), notes) == due
        for rule in (sums.by_sum, sums.by_only_place, sums.by_partners, sums.by_limits):
            kept = rule(sum(digits), notes)
            assert all(true & ~left == 0 for true, left in zip(due, kept, strict=True))


def test_an_area_gives_the_cell_that_joins_it():
    givens = [
        ["#", [10, 0], [11, 0], "#", "#"],
        [[0, 9], _, _, [13, 0], "#"],
        [[0, 20], _, _, _, [11, 0]],
        ["#", "#", [0, 9], _, _],
        ["#", "#", [0, 7], _, _],
    ]
    puzzle = FAMILY.load({"givens": givens})
    step = next(areas(FAMILY.start(puzzle)))
    assert step.placed == [(13, 9 + 20 - 10 - 11)]
    for language in shipped("locales"):
        told = FAMILY.Narrator(puzzle, read_locale(language)).told(step)
        assert "{" not in told and str(step.facts["more"]) in told


def test_the_proof_and_the_search_count_as_the_sat_solver_does():
    random, counts = Random(2), set()
    for _attempt in range(40):
        left, right, top = (random.randint(3, 17) for _sum in range(3))
        puzzle = square((left, right), (top, max(1, left + right - top)))
        due = len(solutions(FAMILY.dump(puzzle)["givens"]))
        assert len(FAMILY.Proof().solutions(puzzle)) == FAMILY.solve(puzzle)[0] == due
        counts.add(due)
    assert counts == {0, 1, 2}


def test_a_puzzle_beyond_the_ladder_is_solved_by_search():
    class Weak(Kakuros):
        techniques = Ladder(*FAMILY.techniques.up_to("easy"))

    expert = made("expert", 8)
    assert Weak().solve(expert.puzzle).graded[1:4] == (expert.solution, "extreme", "search")


def test_a_given_digit_and_a_run_with_no_sum_are_understood():
    puzzle = square((10, 0), (9, 11), corner=4)  # two 5s would share the run
    assert FAMILY.solve(puzzle)[0] == 0 and FAMILY.Proof().solutions(puzzle) == []
    puzzle, due = square((10, 0), (9, 13), corner=4), (("#",) * 3, ("#", 4, 5), ("#", 6, 7))
    assert [FAMILY.solve(puzzle).graded.solution] == FAMILY.Proof().solutions(puzzle) == [due]


def test_an_impossible_sum_is_named():
    assert "the 18 across from R2C2" in FAMILY.solve(square((9, 12), (18, 3))).fault.cause


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ([[[0, 46], _, _]], "row 1, column 1"),
        ([[[3], _, _]], "row 1, column 1"),
        ([[[0, 3], 0, _]], "row 1, column 2"),
        ([[[3, 0], _, _]], "The 3 down in row 1, column 1 has no cells"),
        ([["#", [0, 0]]], "no cell to fill"),
    ],
)
def test_a_misshapen_puzzle_is_refused_with_the_place(givens, words):
    with pytest.raises(Invalid) as refusal:
        FAMILY.load({"givens": givens})
    assert words in refusal.value.at(None).cause


@pytest.mark.parametrize(
    ("where", "is_sum", "words"),
    [
        ("printed", True, "is not the one in"),
        ("answer", True, "is wrong: row"),
        ("answer", False, "is wrong: row"),
    ],
)
def test_verify_catches_a_changed_clue_and_a_wrong_key(build, where, is_sum, words):
    book = Copy(build(BOOK).folder).without_digests()
    puzzle = book.puzzles[0]
    totals = {str(total) for row in puzzle["givens"] for c in row if c and c != "#" for total in c}
    digits = {str(digit) for row in puzzle["solution"] for digit in row}
    with book.texts(puzzle[where]["page"]) as texts:
        # A number that is on the page for no other reason.
        own = (totals - digits if is_sum else digits - totals) - {"1", str(puzzle[where]["page"])}
        at = next(at for at, text in enumerate(texts) if text in own)
        texts[at] = texts[at][:-1] + "1" if texts[at][-1] != "1" else "12"
    assert any(words in fault for fault in book.faults())


def test_a_book_has_the_table_of_sums(build):
    text = " ".join(" ".join(page_texts(build(BOOK).folder / "book.pdf")).split())
    assert "The ways to make each sum" in text and "14 5+9, 6+8" in text
    assert "10 1234" in text.replace("+", "")


def test_the_parts_of_a_large_grid_are_searched_apart():
    expert = made("expert", 8)
    givens, solution = (tuple(row * 3 for row in g) * 3 for g in (expert[0].givens, expert[1]))
    puzzle = replace(expert.puzzle, givens=givens)
    (full,) = FAMILY.search(FAMILY.start(puzzle))
    assert FAMILY.solution_in(puzzle, full) == solution
    assert FAMILY.Proof().solutions(puzzle) == [solution]


def test_a_coloured_books_example_has_coloured_blocks(build):
    config = "color: teal\npuzzles: [{type: kakuro, difficulty: easy, count: 1}]"
    book = build(config).folder / "book.pdf"
    page = next(at for at, text in enumerate(page_texts(book), 1) if "first step" in text)
    colors = sorted(rendered(book, page, dpi=40).convert("RGB").getcolors(1 << 20))
    _, (red, green, _) = colors[-2]  # the commonest after the paper's
    assert green > red + 20
