"""Loop puzzles, held to a SAT solver."""

from functools import cache
from random import Random

import pytest
from helpers.loop_sat import faults_of, solutions_of
from helpers.planting import Copy

from publisher.base.errors import Invalid, Place, Problem
from publisher.base.resources import shipped
from publisher.config.assets.locale import read_locale
from publisher.logic.examples import lesson_on
from publisher.logic.model import Recipe, Size
from publisher.puzzles.files import as_found, other_types_in
from publisher.puzzles.loop import quick
from publisher.puzzles.loop.family import FAMILY
from publisher.puzzles.loop.figure import TIGHT
from publisher.puzzles.loop.formats import link_for
from publisher.puzzles.loop.model import Loop
from publisher.puzzles.loop.proof_solver import loops
from publisher.verify.claims import Region, Statement


@cache
def made(grade, side=7):
    return FAMILY.make(Recipe("loop", grade, Size(side, side)), "1")


def typed(text):
    return Loop(tuple(tuple(None if c == "." else int(c) for c in row) for row in text.split()))


def read(line):
    (found,) = map(as_found, other_types_in(line, Place("line")))
    return found if isinstance(found, Problem) else found.puzzle


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_a_puzzle_has_one_solution_sound_steps_and_its_grade(grade):
    graded = made(grade)
    assert graded.difficulty == grade and not faults_of(graded)
    assert loops(graded.puzzle.givens) == [graded.solution]
    blanks = [cell is None for row in graded.puzzle.givens for cell in row]
    assert blanks == blanks[::-1]


def test_three_solvers_agree_on_small_grids_of_random_numbers():
    random, seen = Random(1), set()
    for _ in range(150):
        columns, rows = random.randint(1, 4), random.randint(1, 4)
        puzzle = typed(
            " ".join("".join(random.choices("...0112233", k=columns)) for _ in range(rows))
        )
        due, verdict = solutions_of(puzzle.givens), FAMILY.solve(puzzle)
        assert verdict.solutions == len(due) == len(loops(puzzle.givens)), puzzle
        assert len(due) != 1 or [verdict.graded.solution] == due == loops(puzzle.givens), puzzle
        seen.add(len(due))
    assert seen == {0, 1, 2}


@pytest.mark.parametrize(
    ("grade", "rules"), [("easy", quick.EASY), ("medium", quick.MEDIUM), ("hard", quick.HARD)]
)
def test_the_quick_solver_gets_as_far_as_the_ladder(grade, rules):
    for puzzle in (made("hard").puzzle, made("expert").puzzle):
        slow, fast = FAMILY.start(puzzle), FAMILY.start(puzzle)
        FAMILY.techniques.up_to(grade).finishes(slow)
        assert not quick.deduce(fast, rules) and fast.lines == slow.lines


@pytest.mark.parametrize(
    ("text", "solutions"), [("33", 1), (".... .33. ....", 2), ("00 00", 0), (".", 1), ("3", 0)]
)
def test_a_loop_may_go_round_two_threes_and_may_not_be_empty(text, solutions):
    assert FAMILY.solve(typed(text)).solutions == solutions == len(solutions_of(typed(text).givens))


def test_a_step_names_edges_by_the_cell_that_it_is_about():
    puzzle = typed("3.. ... ...")
    step = FAMILY.techniques.next_step(FAMILY.start(puzzle))
    assert FAMILY.Narrator(puzzle, read_locale("en")).told(step) == (
        "Count the lines at the corners: because of the dot, R1C1 (top left) has two lines or "
        "none; because of the 3, R1C1 (top left) has at least one line. "
        "So the loop runs along R1C1 (top, left)."
    )


@pytest.mark.thorough
def test_every_lesson_has_a_diagram():
    assert all(lesson_on(FAMILY, technique.name).scene for technique in FAMILY.techniques)


@pytest.mark.parametrize("language", shipped("locales"))
def test_verify_believes_only_a_true_hint(language):
    say, graded = read_locale(language), made("easy", 5)
    narrator = FAMILY.Narrator(graded.puzzle, say)
    for site, value in (one for _, step in FAMILY.path(graded) for one in step.placed):
        for said in (0, 1):
            hint = Statement(1, "hint", narrator.answer((site, said)), FAMILY.hints.naming(say))
            assert FAMILY.Proof().is_true_hint(hint, graded) == (said == value)


@pytest.mark.parametrize(
    ("text", "body"),
    [
        ("0.1 ..2 33.", "3/3/5b23d"),
        ("... ... ..3", "3/3/nd"),
        ("1.... ..... ..... ..... .....", "5/5/bzh"),
    ],
)
def test_a_link_is_written_and_read(text, body):
    link = link_for(FAMILY.dump(typed(text)))
    assert link == f"https://puzz.link/p?slither/{body}" and read(link) == typed(text)


@pytest.mark.parametrize(
    "line", ["3x2t0:a3b20", "3x2t0dh:a3b20", "http://pzv.jp/p.html?slitherlink/3/2/.d20"]
)
def test_other_programs_puzzles_are_read(line):
    assert read(line) == typed(".3. .20")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("3x2t2:a3b20", "not on a grid of squares"),
        ("3x2t0:a3b2", "cut short"),
        ("3x2t0:a4b20", "row 1, column 2"),
        ("40x40t0:z", "over the limit"),
        ("https://puzz.link/p?slither/3/2/g3", "cut short"),
        ("https://puzz.link/p?slither/3/2/z", "holds more"),
        ("https://puzz.link/p?slither/3/2/gf20", "damaged"),
    ],
)
def test_a_damaged_link_or_game_id_is_refused_with_the_cause(line, words):
    assert words in read(line).cause


def test_a_solution_holds_only_inside_and_outside():
    with pytest.raises(Invalid):
        FAMILY.load_solution({"solution": [[1, 2]]}, typed("33"))


@pytest.mark.thorough
def test_verify_catches_a_changed_clue_and_a_wrong_key(build):
    text = "seed: 1\npuzzles: [{type: loop, difficulty: easy, size: 5, count: 1}]"
    book = Copy(build(text).folder).without_digests()
    book.retype(book.page, "2", "1")
    with book.manifest() as manifest:
        regions = [Region(*each) for each in manifest["regions"]["book.pdf"]]
    ((left, top, width, _),) = (each.box for each in regions if each.page == book.answer_page)
    cell = width / (5 + 2 * TIGHT)
    x, y = left + TIGHT * cell, 792 - top - (1 + TIGHT) * cell
    book.draw(f"0 G 1 w 0 J {x} {y} m {x + 5 * cell} {y} l S", book.answer_page)
    faults = " ".join(book.faults())
    assert "is not the one in" in faults and "has a stray line" in faults
