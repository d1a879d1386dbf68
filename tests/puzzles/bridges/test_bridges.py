"""Bridges, held to a SAT solver. The links here are as pzprjs reads and writes them."""

import re
from random import Random

import pikepdf
import pytest
from helpers.bridges_sat import faults_of, solutions_of
from helpers.planting import Copy
from helpers.trials import assert_trials_reach_their_contradictions

from publisher.base.errors import Invalid, Place
from publisher.config.assets.locale import read_locale
from publisher.logic.examples import lesson_on
from publisher.logic.ladder import Ladder
from publisher.logic.model import Recipe, Size
from publisher.puzzles.bridges.family import FAMILY, BridgesFamily
from publisher.puzzles.bridges.formats import link_for
from publisher.puzzles.bridges.model import Bridges
from publisher.puzzles.bridges.network import is_spread
from publisher.puzzles.bridges.proof_solver import Recount
from publisher.puzzles.files import as_found, other_types_in
from publisher.verify.claims import Statement

BOOK = "seed: 1\npuzzles: [{type: bridges, difficulty: easy, size: 7, count: 1}]"


def made(grade, size=(7, 7), seed=1):
    return FAMILY.make(Recipe("bridges", grade, Size(*size)), str(seed))


def typed(text):
    return Bridges(tuple(tuple(None if c == "." else int(c) for c in row) for row in text.split()))


def read(line):
    (found,) = map(as_found, other_types_in(line, Place("a file")))
    return found


@pytest.mark.parametrize("size", [(7, 7), (10, 14)])
def test_a_puzzle_has_one_solution_needs_its_grade_and_fills_its_grid(size):
    for grade in FAMILY.Section.OFFERS[size]:
        graded = made(grade, size)
        assert graded.difficulty == grade and not faults_of(graded)
        assert is_spread({*graded.puzzle.islands}, Size(*size))


@pytest.mark.parametrize(
    ("rows", "is_good"),
    [("1.1.1 ..... 1.1.1", True), ("1.1.. ..... 1.1.1", False), ("1....1 ...... 1....1", False)],
)
def test_islands_must_reach_every_edge_and_leave_no_wide_sea(rows, is_good):
    puzzle = typed(rows)
    assert is_spread({*puzzle.islands}, Size.of(puzzle.givens)) == is_good


@pytest.mark.parametrize(
    ("technique", "rows", "outcome", "near_miss"),
    [
        ("one-partner", "2.3.1", "R1C1–R1C3 has two bridges", "2.2 ... 2.2"),
        (
            "just-enough",
            "3.1 ... 3.1",
            "R1C1–R1C3 has one bridge; R1C1–R3C1 has two",
            "3.3 ... 3.3",
        ),
        ("one-each-way", "3.2 ... 3.2", "each have at least one bridge", "2.2 ... 2.2"),
        ("leftover", "2.1 ... 2.1", "R1C1–R3C1 has at least one bridge", "2.2 ... 2.2"),
        ("lonely-pair", "1.1 ... 2.2", "R1C1–R1C3 has no bridge", "1.1"),
        ("lonely-pair", "2.2 ... 3.3", "R1C1–R1C3 has at most one bridge", "2.3 ... 3.2"),
        ("closed-group", "1.1 ... 2.2", "R1C1–R1C3 has no bridge", "2.2"),
        ("only-exit", "2.4.2", "has at least one bridge", "2.2 ... 2.2"),
        ("reaching-out", "1.2.1 ..... ..1..", "has at least one bridge", "2.3.2 ..... ..2.."),
    ],
)
def test_a_technique_applies_where_it_should(technique, rows, outcome, near_miss):
    find, puzzle = FAMILY.techniques[technique].find, typed(rows)
    step = next(find(FAMILY.start(puzzle)))
    assert outcome in FAMILY.Narrator(puzzle, read_locale("en")).told(step)
    assert not list(find(FAMILY.start(typed(near_miss))))


def test_the_engine_and_the_proof_count_solutions_as_a_sat_solver_does():
    random, counts = Random(1), set()
    for seed in range(60):
        puzzle = made("medium", seed=seed % 6).puzzle
        rows = [list(row) for row in puzzle.givens]
        for row, column in random.sample([*puzzle.islands], 2):
            rows[row][column] = max(1, rows[row][column] - 1)
        changed = Bridges(tuple(map(tuple, rows)))
        due, verdict = solutions_of(changed.givens), FAMILY.solve(changed)
        assert verdict.solutions == len(Recount(changed.islands).solutions()) == len(due)
        assert [verdict.graded.solution] == due if len(due) == 1 else verdict.fault
        counts.add(len(due))
    assert counts == {0, 1, 2}


def test_a_trial_as_it_is_told_reaches_its_contradiction():
    for seed in range(4):
        assert_trials_reach_their_contradictions(FAMILY, made("expert", (9, 9), seed))


def test_a_puzzle_beyond_the_ladder_is_solved_by_search():
    class Weak(BridgesFamily):
        techniques = Ladder(*FAMILY.techniques.up_to("easy"))

    hard, weak = made("hard"), Weak()
    graded = weak.solve(hard.puzzle).graded
    assert graded[1:4] == (hard.solution, "extreme", "search")
    *_, (position, _) = weak.path(graded)
    assert weak.solution_in(hard.puzzle, position) == hard.solution


@pytest.mark.thorough
def test_every_lesson_has_a_diagram():
    assert all(lesson_on(FAMILY, technique.name).scene for technique in FAMILY.techniques)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("3.2", "R1C1 cannot reach its total of 3"),
        ("1.1.. ...11", "are cut off"),
        (".1. 1.1 .1.", "cut off"),
        ("3.3 ... 3.3", "differ in row 1, column 2"),
    ],
)
def test_a_broken_puzzle_is_told_why(rows, words):
    fault = FAMILY.solve(typed(rows)).fault
    assert words in f"{fault.cause} {fault.fix}"


@pytest.mark.parametrize(
    ("givens", "words"),
    [([[1, 0, 1]], "column 2"), ([[9, None, 1]], "column 1"), ([[None, 1]], "fewer than two")],
)
def test_a_misshapen_puzzle_is_refused_with_the_place(givens, words):
    with pytest.raises(Invalid) as refusal:
        FAMILY.load({"givens": givens})
    assert words in refusal.value.at(None).cause


def test_links_and_game_ids_are_read_and_a_link_is_written():
    puzzle, link = typed("3.4.1 ..... 2.2.."), "https://puzz.link/p?hashi/5/3/3g4g1k2g2h"
    others = link.replace("hashi", "hashikake"), "5x3m2:3a4a1e2a2b", "5x3i30e10m2d1:3a4a1e2a2b"
    assert link_for(FAMILY.dump(puzzle)) == link
    assert [read(line).puzzle for line in (link, *others)] == [puzzle] * 4


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("5x3m3:3a4a1e2a2b", "not two bridges"),
        ("5x3m2L:3a4a1e2a2b", "forbids loops"),
        ("5x3m2:3a4a1e2a2", "cut short"),
        ("5x3m2:3a4a1e2a2c", "holds more"),
        ("5x3m2:9a4a1e2a2b", "damaged"),
        ("99x3m2:3", "over the limit"),
        ("https://puzz.link/p?hashi/5/3/.g4g1k2g2h", "question mark"),
    ],
)
def test_a_link_or_game_id_that_cannot_be_used_says_why(line, words):
    assert words in read(line).cause


def test_a_false_hint_is_caught():
    graded = FAMILY.solve(typed("2.3.1")).graded
    texts = (f"7 Bridges on {words}." for words in ("R1C1–R1C3: 2", "R1C1–R1C3: 1", "R1C2–R1C3: 0"))
    found = [FAMILY.Proof().is_true_hint(Statement(1, "hint", t, "row"), graded) for t in texts]
    assert found == [True, False, False]


@pytest.mark.parametrize(
    ("where", "words"), [("printed", "is not the one in"), ("answer", "is wrong: row")]
)
def test_verify_catches_a_changed_number(build, where, words):
    book = Copy(build(BOOK).folder).without_digests()
    with book.texts(book.puzzles[0][where]["page"]) as texts:
        texts[texts.index("3")] = "2"
    assert any(words in fault for fault in book.faults())


def test_verify_catches_a_key_that_lacks_a_bridge(build):
    book = Copy(build(BOOK).folder).without_digests()
    with book.pdf() as pdf:
        page = pdf.pages[book.answer_page - 1]
        steps = pikepdf.parse_content_stream(page)
        names = "".join(str(step.operator)[0] for step in steps)
        lines = [found.start() for found in re.finditer("mlS", names)]  # paths of just one line
        start = lines[len(lines) // 2]  # a bridge, and not the heading's rule
        del steps[start : start + 3]
        page.Contents = pdf.make_stream(pikepdf.unparse_content_stream(steps))
    assert any("the bridges between row" in fault for fault in book.faults())
