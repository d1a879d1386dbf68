"""Number paths, held to a SAT solver."""

import json
from pathlib import Path
from random import Random

import pytest
from helpers.number_path_sat import faults_of, sat_solutions
from helpers.planting import Copy

import publisher
from publisher.base.errors import InputError, Invalid
from publisher.logic.examples import lesson_on
from publisher.logic.ladder import Ladder
from publisher.logic.model import Recipe, Size, bits_in
from publisher.logic.steps import apply
from publisher.puzzles.number_path.board import board_of
from publisher.puzzles.number_path.draw import PathFigure
from publisher.puzzles.number_path.family import FAMILY, NumberPaths


def made(grade, side=6, seed=1):
    return FAMILY.make(Recipe("number-path", grade, Size(side, side)), str(seed))


def typed(text):
    """Rows with / between, and a dot for a blank."""
    rows = [row.split() for row in text.split("/")]
    cells = [[None if c == "." else c if c == "#" else int(c) for c in row] for row in rows]
    return FAMILY.load({"givens": cells})


def book(more):
    return f"seed: 1\npuzzles: [{{type: number-path, count: 1, {more}}}]"


@pytest.mark.parametrize(
    ("grade", "side"), [("easy", 5), ("medium", 8), ("hard", 6), ("expert", 7)]
)
def test_a_new_puzzle_keeps_its_promises(grade, side):
    for seed in range(2):
        graded = made(grade, side, seed)
        assert graded.difficulty == grade and not faults_of(graded)
        assert FAMILY.solve(graded.puzzle).graded == graded


@pytest.mark.parametrize(("columns", "rows"), [(4, 3), (1, 4), (5, 1), (2, 2)])
def test_cells_touch_by_sides_and_corners_and_never_round_an_edge(columns, rows):
    board, random = board_of(columns, rows), Random(1)
    places = [divmod(cell, columns) for cell in range(columns * rows)]
    for cells in (random.getrandbits(len(places)) for _ in range(30)):
        chosen = [places[cell] for cell in bits_in(cells)]
        counts = [sum(max(abs(r - y), abs(c - x)) == 1 for y, x in chosen) for r, c in places]
        assert bits_in(board.around(cells)) == [at for at, n in enumerate(counts) if n]
        assert bits_in(board.twice_around(cells)) == [at for at, n in enumerate(counts) if n > 1]


def test_with_holes_and_missing_ends_solutions_are_counted_as_a_sat_solver_does():
    random, counts = Random(1), set()
    for seed in range(40):
        graded, last = made("easy", 5, seed), random.randint(21, 25)
        shown = {n for row in graded.puzzle.givens for n in row if random.random() < 0.9}
        shown -= {1, last} if seed % 2 else set()
        rows = [[n if n in shown else None for n in row] for row in graded.solution]
        for at, number in enumerate(n for row in graded.solution for n in row):
            if number > last:
                rows[at // 5][at % 5] = "#"
        if seed % 5 == 0:
            rows[2][2] = random.randint(1, last)
        puzzle = FAMILY.load({"givens": rows})
        given = [n for row in rows for n in row if isinstance(n, int)]
        due = sat_solutions(rows) if len(given) == len({*given}) else []
        verdict = FAMILY.solve(puzzle)
        assert verdict.solutions == len(FAMILY.Proof().solutions(puzzle)) == len(due)
        assert (
            [FAMILY.dump_solution(verdict.graded.solution)] == due
            if len(due) == 1
            else verdict.fault
        )
        counts.add(len(due))
    assert counts == {0, 1, 2}


def test_a_trial_as_it_is_told_reaches_its_contradiction():
    trials = 0
    for position, step in FAMILY.path(made("expert", 7)):
        if step.trial:
            supposed, trials = position.copy(), trials + 1
            supposed.place(*step.trial.supposed)
            for told in step.trial.steps:
                assert told in FAMILY.techniques[told.technique].find(supposed)
                apply(told, supposed)
            assert supposed.fault()
    assert trials


def test_a_puzzle_beyond_the_ladder_is_solved_by_search():
    class Weak(NumberPaths):
        techniques = Ladder(*FAMILY.techniques.up_to("easy"))

    expert = made("expert", 7)
    assert Weak().solve(expert.puzzle).graded[1:4] == (expert.solution, "extreme", "search")


def test_every_lesson_has_a_diagram():
    assert all(lesson_on(FAMILY, technique.name).scene for technique in FAMILY.techniques)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 . 2 / . . .", "1 does not touch 2"),
        ("3 . 3 / . . .", "R1C1 and R1C3 are both 3"),
        ("1 . . 3 / . . . .", "no cell is left for 2"),
        (". # 1 . / # # . .", "cannot take in R1C1"),
        ("1 . / . 4", "more than one solution"),
    ],
)
def test_what_is_wrong_with_a_puzzle_is_named(text, words):
    assert words in FAMILY.solve(typed(text)).fault.cause


@pytest.mark.parametrize(
    ("text", "words"), [("1 . / # 4", "row 2, column 2"), ("0 . / . .", "row 1"), ("1 #", "two")]
)
def test_a_misshapen_puzzle_is_refused_with_the_place(text, words):
    with pytest.raises(Invalid) as refusal:
        typed(text)
    assert words in refusal.value.cause


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("difficulty: easy, shape: dragon", "this one needs 25"),
        ("difficulty: easy, shape: heart, size: 5", "size: 9"),
        ("difficulty: easy, shape: heart, size: 20", "up to 15"),
        ("difficulty: expert, shape: cross, size: 5", "at expert"),
        ("difficulty: master, shape: heart", "do not come as master"),
        ("difficulty: easy, shape: varied, size: 6", "size: 9"),
        (
            "difficulty: easy, shape: ['#########', '#...#...#', '#...#...#', '#...#...#']",
            "No path",
        ),
    ],
)
def test_a_shape_that_cannot_be_filled_is_refused_with_the_cause(more, words):
    with pytest.raises(InputError) as refusal:
        publisher.parse_config(book(more))
    assert any(words in f"{one.cause} {one.fix}" for one in refusal.value.problems)


def test_varied_shapes_differ_and_keep_their_promises():
    settings = publisher.parse_config(book("difficulty: easy, shape: varied")).volumes[0].settings
    puzzles = [FAMILY.make(settings.sections[0].recipe_at(turn), "1") for turn in range(3)]
    holes = {tuple(cell == "#" for row in one.solution for cell in row) for one in puzzles}
    assert len(holes) == 3 and all(map(any, holes)) and not any(map(faults_of, puzzles))


def test_holes_and_missing_ends_are_printed_and_read_back(build):
    texts = ". 2 3 / 8 # . / . 6 .", "# # # # / # 1 . 3 / # 6 5 .", "# 2 . / 1 # 4 / 7 . 5"
    lines = (json.dumps(FAMILY.dump(typed(text))) for text in texts)
    Path("own.json").write_text("\n".join(lines), encoding="utf-8")
    assert not Copy(build("puzzles: [{from: own.json}]").folder).faults()


@pytest.mark.parametrize(
    ("where", "words"), [("printed", "is not the one in"), ("answer", "is wrong: row")]
)
def test_verify_catches_a_changed_clue_and_a_wrong_key(build, where, words):
    copy = Copy(build(book("difficulty: easy, size: 5")).folder).without_digests()
    with copy.texts(copy.puzzles[0][where]["page"]) as texts:
        texts[texts.index("25")] = "24"
    assert any(words in fault for fault in copy.faults())


def test_verify_catches_a_line_that_goes_astray(build, monkeypatch):
    trail = PathFigure._trail
    monkeypatch.setattr(PathFigure, "_trail", lambda self, path: trail(self, sorted(path)))
    faults = Copy(build(book("difficulty: easy, size: 5")).folder).faults()
    assert any("goes astray" in fault for fault in faults)
