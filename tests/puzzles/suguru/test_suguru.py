"""Suguru, held to a SAT solver."""

from functools import cache
from random import Random

import pytest
from helpers.planting import Copy
from helpers.suguru_sat import faults_of, solutions

from publisher.base.errors import Invalid
from publisher.ledger.entries import Entry
from publisher.logic.model import Recipe, Size
from publisher.logic.steps import apply
from publisher.puzzles.suguru.family import FAMILY
from publisher.puzzles.values import as_lists

BOOK = "seed: 1\npuzzles: [{type: suguru, difficulty: easy, size: 6, count: 1}]"


@cache
def made(grade, size=(7, 7), seed=1):
    return FAMILY.make(Recipe("suguru", grade, Size(*size)), str(seed))


def typed(regions, givens=""):
    """Return a puzzle's fields, from rows with spaces between. A letter names a region."""
    givens = givens.split() or ["." * len(row) for row in regions.split()]
    return {
        "givens": [[None if cell == "." else int(cell) for cell in row] for row in givens],
        "regions": [[ord(letter) - ord("a") for letter in row] for row in regions.split()],
    }


@pytest.mark.parametrize("size", [(5, 5), (7, 7), (8, 10)])
def test_a_puzzle_has_one_solution_and_needs_its_grade(size):
    for grade in FAMILY.Section.OFFERS[size]:
        graded = made(grade, size)
        steps = [step for _, step in FAMILY.path(graded)]
        assert graded.difficulty == grade and not faults_of(Entry.of(graded).fields, steps)


@pytest.mark.parametrize(
    ("technique", "left", "removed", "near_miss"),
    [
        ("touching", {0: "2345", 3: "2345", 4: "2345"}, {(6, 1), (7, 1)}, {0: "2345", 4: "2345"}),
        (
            "pair",
            {0: "12", 6: "12"},
            {(cell, digit) for cell in (1, 2, 5) for digit in (1, 2)},
            {0: "12", 7: "12"},  # they do not touch
        ),
        (
            "hidden-pair",
            {0: "345", 1: "345", 2: "345"},
            {(cell, digit) for cell in (3, 4) for digit in (3, 4, 5)},
            {0: "345", 1: "345", 2: "2345"},
        ),
        (
            "triple",
            {0: "12", 2: "23", 4: "13"},
            {(cell, digit) for cell in (1, 3) for digit in (1, 2, 3)} | {(6, 2), (8, 3)},
            {0: "12", 2: "23", 4: "14"},
        ),
        (
            "hidden-triple",
            {0: "45", 1: "45"},
            {(cell, digit) for cell in (2, 3, 4) for digit in (4, 5)},
            {0: "45", 1: "345"},
        ),
    ],
)
def test_a_technique_applies_where_it_should(technique, left, removed, near_miss):
    def found(left):
        position = FAMILY.start(FAMILY.load(typed("aaaaa bbbbb")))
        for cell, digits in left.items():
            for digit in {*"12345"} - {*digits}:
                position.remove(cell, int(digit))
        return {one for step in FAMILY.techniques[technique].find(position) for one in step.removed}

    assert found(left) == removed
    assert found(near_miss) == ({(7, 1)} if technique == "touching" else set())


def test_a_trial_as_it_is_told_reaches_its_contradiction():
    paths = (FAMILY.path(made("expert", size)) for size in ((7, 7), (8, 10)))
    trials = [(at.copy(), step.trial) for path in paths for at, step in path if step.trial]
    assert trials
    for position, trial in trials:
        position.place(*trial.supposed)
        for told in trial.steps:
            found = FAMILY.techniques[told.technique].find(position)
            assert any(one.placed == told.placed for one in found)
            apply(told, position)
        assert position.fault()


def test_the_engine_and_the_proof_count_solutions_as_a_sat_solver_does():
    random, counts = Random(1), set()
    for seed in range(30):
        fields = FAMILY.dump(made("medium", (5, 5), seed).puzzle)
        for _ in range(2):
            random.choice(fields["givens"])[random.randrange(5)] = random.choice([1, None, None])
        puzzle, due = FAMILY.load(fields), solutions(fields)
        verdict = FAMILY.solve(puzzle)
        assert verdict.solutions == len(FAMILY.Proof().solutions(puzzle)) == len(due)
        assert [as_lists(verdict.graded.solution)] == due if len(due) == 1 else verdict.fault
        counts.add(len(due))
    assert counts == {0, 1, 2}


def test_a_puzzle_from_elsewhere_may_have_nine_cells_in_a_region_with_any_number():
    fields = typed("zzzkk zzzkk zzzck", "9.721 41.3. 286.5")
    puzzle = FAMILY.load(fields)
    (due,) = solutions(fields)
    assert as_lists(FAMILY.solve(puzzle).graded.solution) == due
    assert [*map(as_lists, FAMILY.Proof().solutions(puzzle))] == [due]
    assert puzzle.regions[2] == (0, 0, 0, 2, 1)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"givens": [[1, None]]}, '"regions" is not a list'),
        (typed("aab", ".. .."), '"regions" is 3×1, and the puzzle is 2×2'),
        (typed("aaaaa aaaaa"), "Region 0 has 10 cells"),
        (typed("ab ba"), "Row 2, column 2 is not joined"),
        (typed("aab", ".3."), "Row 1, column 2 has a 3, in a region of 2"),
        (typed("aab", ".0."), "row 1, column 2"),
        ({"givens": [[1, None]], "regions": [[0, None]]}, "row 1, column 2"),
    ],
)
def test_a_misshapen_puzzle_is_refused_with_the_place(fields, words):
    with pytest.raises(Invalid) as refusal:
        FAMILY.load(fields)
    assert words in refusal.value.at(None).cause


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ("2.... .2...", "R1C1 and R2C2 touch, and are both 2"),
        ("2..2. .....", "R1C1 and R1C4 are both 2, in one region"),
        ("...12 .3...", "the region of R1C1 has no place for a 3"),
    ],
)
def test_a_broken_rule_is_named(givens, words):
    assert words in FAMILY.solve(FAMILY.load(typed("aaaaa bbbbb", givens))).fault.cause


@pytest.mark.parametrize(
    ("where", "words"), [("printed", "is not the one in"), ("answer", "is wrong: row")]
)
def test_verify_catches_a_changed_clue_and_a_wrong_key(build, where, words):
    book = Copy(build(BOOK).folder).without_digests()
    with book.texts(book.puzzles[0][where]["page"]) as texts:
        texts[texts.index("4")] = "5"
    assert any(words in fault for fault in book.faults())


def test_verify_catches_a_stray_border(build):
    book = Copy(build(BOOK).folder).without_digests()
    page = book.puzzles[0]["printed"]["page"]
    with book.manifest() as data:
        left, top, width, _ = next(r[2] for r in data["regions"]["book.pdf"] if r[0] == page)
    x, y = left + width / 2, 792 - top
    book.draw(f"0 G 3 w {x} {y - 2} m {x} {y - width + 2} l S", page)
    assert any("heavy lines" in fault for fault in book.faults())
