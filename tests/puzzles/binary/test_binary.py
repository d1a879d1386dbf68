"""Binary puzzles, held to a SAT solver."""

from itertools import product
from random import Random

import pytest
from helpers.binary_sat import faults_of, solutions_of
from helpers.planting import Copy
from helpers.trials import assert_trials_reach_their_contradictions

from publisher.base.errors import Invalid
from publisher.logic.examples import lesson_on
from publisher.logic.ladder import Ladder
from publisher.logic.model import Recipe, Size, bits_in
from publisher.logic.rating import is_well_shaped
from publisher.logic.steps import Step
from publisher.puzzles.binary.board import places_for
from publisher.puzzles.binary.family import FAMILY, Binaries
from publisher.puzzles.binary.model import Binary


def made(grade, size=(8, 8), seed=1):
    return FAMILY.make(Recipe("binary", grade, Size(*size)), str(seed))


def typed(text, distinct=True):
    """Rows with spaces between, and blank ones added to make a square."""
    rows = text.split()
    rows += ["." * len(rows[0])] * (len(rows[0]) - len(rows))
    return Binary(tuple(tuple(None if c == "." else int(c) for c in row) for row in rows), distinct)


@pytest.mark.parametrize("size", [(6, 6), (8, 10)])
def test_a_puzzle_has_one_solution_and_needs_its_grade(size):
    for grade, seed in product(FAMILY.Section.OFFERS[size], (1, 2)):
        graded = made(grade, size, seed)
        assert graded.difficulty == grade and not faults_of(graded)


@pytest.mark.parametrize(
    ("technique", "rows", "placed", "near_miss"),
    [
        ("pair", ".00...", {0: 1, 3: 1}, ".....0 0....."),
        ("gap", "1.1...", {1: 0}, "....1. 1....."),
        ("last-cell", "01011.", {5: 0}, "0101.."),
        ("full-count", "0.0..0", {1: 1, 3: 1, 4: 1}, "0.0..."),
        ("one-left", "110...", {5: 0}, "1.0..."),
        ("equal-lines", "010011 01..1.", {11: 0}, "01001. 01..1."),
        ("several-left", "11.......1", {2: 0, 5: 0, 8: 0}, "1.......01"),
    ],
)
def test_a_technique_applies_where_it_should(technique, rows, placed, near_miss):
    find = FAMILY.techniques[technique].find
    assert dict(next(find(FAMILY.start(typed(rows)))).placed) == placed
    assert not list(find(FAMILY.start(typed(near_miss))))


def test_the_stretches_are_just_where_the_fewest_digits_can_go():
    for free in range(1 << 9):
        stretches = places_for(free, 1)
        lawful = [
            own
            for own in range(1 << 9)
            if own.bit_count() <= len(stretches) and own & free == own
            if "111" not in f"{free ^ own:b}"
        ]
        assert {own.bit_count() for own in lawful} == {len(stretches)}
        assert {site for own in lawful for site in bits_in(own)} == {*bits_in(sum(stretches))}


def test_equal_lines_are_allowed_where_the_puzzle_says_so():
    puzzle = typed("010011 01..1.", distinct=False)
    assert not list(FAMILY.techniques["equal-lines"].find(FAMILY.start(puzzle)))


def test_the_engine_and_the_proof_count_solutions_as_a_sat_solver_does():
    random, counts = Random(1), set()
    for seed in range(40):
        rows = [list(row) for row in made("medium", (6, 6), seed).puzzle.givens]
        for _ in range(3):
            random.choice(rows)[random.randrange(6)] = random.choice([0, 1, None, None, None])
        puzzle = Binary(tuple(map(tuple, rows)), distinct=seed % 4 > 0)
        due, verdict = solutions_of(puzzle.givens, puzzle.distinct), FAMILY.solve(puzzle)
        assert verdict.solutions == len(FAMILY.Proof().solutions(puzzle)) == len(due)
        assert [verdict.graded.solution] == due if len(due) == 1 else verdict.fault
        counts.add(len(due))
    assert counts == {0, 1, 2}


def test_a_trial_as_it_is_told_reaches_its_contradiction():
    for seed in range(3):
        assert_trials_reach_their_contradictions(FAMILY, made("expert", seed=seed))


def test_a_puzzle_beyond_the_ladder_is_solved_by_search():
    class Weak(Binaries):
        techniques = Ladder(*FAMILY.techniques.up_to("easy"))

    hard, weak = made("hard"), Weak()
    graded = weak.solve(hard.puzzle).graded
    assert graded[1:4] == (hard.solution, "extreme", "search")
    assert sum(len(step.placed) for _, step in weak.path(graded)) == 64 - hard.puzzle.clues


@pytest.mark.parametrize(("hard_at", "is_good"), [(1, False), (2, True), (14, True), (17, False)])
def test_the_hard_step_comes_neither_first_nor_last(hard_at, is_good):
    steps = [Step("one-left" if at == hard_at else "pair", [(at, 0)]) for at in range(20)]
    assert is_well_shaped(FAMILY.techniques, steps, 2) == is_good


def test_every_lesson_has_a_diagram():
    assert all(lesson_on(FAMILY, technique.name).scene for technique in FAMILY.techniques)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"givens": [[0, 1, None]] * 3}, "3×3"),
        ({"givens": [[0, 1], [None]]}, "Row 2"),
        ({"givens": [[0, "1"], [None, None]]}, "row 1, column 2"),
        ({"givens": [[0, True], [None, None]]}, "row 1, column 2"),
        ({"givens": [[None] * 32] * 32}, "32×32"),
        ({"givens": "0101"}, "not a list of rows"),
        ({"givens": [[0, 1], [None, None]], "distinct": "no"}, "distinct"),
    ],
)
def test_a_misshapen_puzzle_is_refused_with_the_place(fields, words):
    with pytest.raises(Invalid) as refusal:
        FAMILY.load(fields)
    assert words in refusal.value.at(None).cause


def test_a_broken_rule_is_named():
    assert "R1C2, R1C3 and R1C4 are three 1s" in FAMILY.solve(typed(".111..")).fault.cause


@pytest.mark.parametrize(
    ("where", "words"), [("printed", "is not the one in"), ("answer", "is wrong: row")]
)
def test_verify_catches_a_changed_clue_and_a_wrong_key(build, where, words):
    text = "seed: 1\npuzzles: [{type: binary, difficulty: easy, size: 6, count: 1}]"
    book = Copy(build(text).folder).without_digests()
    with book.texts(book.puzzles[0][where]["page"]) as texts:
        texts[texts.index("0")] = "1"
    assert any(words in fault for fault in book.faults())
