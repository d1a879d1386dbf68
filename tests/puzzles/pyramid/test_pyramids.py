"""Number pyramids, held to a search that shares nothing with the code that makes them."""

import json
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest
from helpers.planting import Copy
from helpers.readback import page_texts
from PIL import Image

from publisher.building.supply.make import NotFound, bare_puzzles
from publisher.puzzles.pyramid.make import GRADES, every, make
from publisher.puzzles.pyramid.model import SIZES, Pyramid, Recipe
from publisher.puzzles.pyramid.proof import PyramidProof
from publisher.puzzles.pyramid.solve import solve

pytestmark = pytest.mark.usefixtures("small_cover_image")


def stacked(bottom):
    rows = [tuple(bottom)]
    while len(rows[0]) > 1:
        rows.insert(0, tuple(map(sum, pairwise(rows[0]))))
    return tuple(rows)


def searched(rows, numbers):
    """Every pyramid with these givens whose bottom row is among some numbers."""
    choices = (numbers if given is None else [given] for given in rows[-1])
    return [
        full
        for full in map(stacked, product(*choices))
        if all(g in (None, n) for own in zip(rows, full) for g, n in zip(*own))  # noqa: B905
    ]


def can_fill(rows, may_subtract):
    known = {(r, b) for r, row in enumerate(rows) for b, n in enumerate(row) if n is not None}
    trios = [
        ((r, b), (r + 1, b), (r + 1, b + 1)) for r in range(len(rows) - 1) for b in range(r + 1)
    ]
    for _ in trios:
        for trio in trios:
            missing = {*trio} - known
            if len(missing) == 1 and (may_subtract or trio[0] in missing):
                known |= missing
    return len(known) == sum(map(len, rows))


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("low", "room"), [(0, 9), (1, 0), (1, 60), (10, 900)])
def test_each_is_in_its_range_and_needs_the_step_of_its_grade(size, grade, low, room):
    high = low * 2 ** (size - 1) + room
    for seed in "123":
        made = make(Recipe(grade, size, low, high), seed)
        assert made.solution == stacked(made.solution[-1])
        assert low <= min(made.solution[-1]) <= made.solution[0][0] <= high
        needs = [can_fill(made.puzzle.rows, may_subtract) for may_subtract in (False, True)]
        assert grade == ("easy" if needs[0] else "medium" if needs[1] else "hard")
        assert PyramidProof().solve(made.puzzle) == ([made.solution], grade)


@pytest.mark.parametrize("grade", GRADES)
def test_a_search_finds_one_solution_even_outside_the_range(grade):
    for seed in "1234":
        made = make(Recipe(grade, 4, 1, 24), seed)
        assert searched(made.puzzle.rows, range(-3, 19)) == [made.solution]


def test_any_pyramid_is_judged_as_a_search_judges_it():
    random, met = Random(1), set()
    for _ in range(150):
        full = stacked(random.choices(range(4), k=3))
        rows = tuple(
            tuple(random.choice([None] * 4 + [number] * 4 + [number + 1]) for number in row)
            for row in full
        )
        found = searched(rows, range(-5, 10))
        count, is_negative = min(2, len(found)), len(found) == 1 and min(found[0][-1]) < 0
        assert solve(Pyramid(rows)).solutions == (0 if is_negative else count), rows
        assert len(PyramidProof().solve(Pyramid(rows)).solutions) == count, rows
        met.add(count)
    assert met == {0, 1, 2}


def rated(cli, givens):
    Path("own.json").write_text(json.dumps({"type": "pyramid", "givens": givens}), encoding="utf-8")
    return cli("rate", "own.json", "--format", "json")


def test_rate_needs_only_the_type_and_the_givens(cli):
    row = json.loads(rated(cli, [[20], [None, None], [3, None, 5]]).out)
    assert (row["solution"], row["technique"]) == ([[20], [9, 11], [3, 6, 5]], "across-a-gap")
    blank = [[None] * length for length in range(1, 4)]
    row = json.loads(rated(cli, [[29], *blank[1:], [1, None, None, 4]]).out)
    assert row["solutions"] == 2
    row = json.loads(rated(cli, [[20], blank[1], [None, None, 7], [1, None, None, 4]]).out)
    assert (row["difficulty"], row["solution"][-1]) == ("expert", [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ([[21], [None, None], [3, None, 5]], "no solution"),
        ([[9], [None, None], [1, 2, 3]], "no solution"),
        ([[6], [None, None], [3, None, 5]], "would be -1"),
        ([[1], [1, 2]], "3 to 7 rows"),
        ([[1], [1, 2], [1, 2]], "3 to 7 rows"),
        ("123", "3 to 7 rows"),
        ([[None], [None, None], [1, "2", 3]], "whole numbers"),
        ([[None], [None, None], [1, 2.5, True]], "whole numbers"),
    ],
)
def test_a_broken_one_is_told_why(cli, givens, words):
    ran = rated(cli, givens)
    assert ran.status and words in ran.err


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("difficulty: expert", "easy, medium or hard"),
        ("difficulty: easy, size: 8", "not a number of rows"),
        ("difficulty: easy, size: 6, numbers: 20", "numbers: 1-64"),
        ("difficulty: easy, numbers: 20-5", "5-20"),
        ("difficulty: easy, numbers: lots", "not a range"),
        ("difficulty: easy, symmetry: none", "type: sudoku"),
        ("difficulty: easy, size: 3, numbers: 5", "have run out"),
    ],
)
def test_a_section_that_cannot_be_had_says_what_to_write(cli, settings, words):
    Path("a.yaml").write_text(
        f"puzzles: [{{type: pyramid, count: 4, {settings}}}]", encoding="utf-8"
    )
    ran = cli("build", "a.yaml", "--jobs", 1)
    assert ran.status and words in ran.err and "line 1" in ran.err


MIXED = """
seed: 1
cover: {design: collage}
hints: true
puzzles: [{difficulty: easy, count: 1}, {type: number pyramid, difficulty: medium, count: 2}]
"""


def test_a_mixed_book_names_and_explains_both(build):
    built = build(MIXED)
    text = " ".join(" ".join(page_texts(built.folder / "book.pdf")).split())
    for words in ("Sudoku and Number Pyramids", "Sudoku: Easy", "Each brick is the sum"):
        assert words in text
    assert [entry.get("type") for entry in built.puzzles] == [None, "pyramid", "pyramid"]


@pytest.mark.parametrize(
    ("where", "words"), [("printed", "is not the one"), ("answer", "is wrong")]
)
def test_verify_catches_a_wrong_brick(build, cli, where, words):
    book = Copy(build(MIXED).folder).without_digests()
    page = book.puzzles[1][where]["page"]
    with book.manifest() as data:
        left, top, width, _ = next(r[2] for r in data["regions"]["book.pdf"] if r[0] == page)
    # One more figure in the top brick.
    book.draw(
        f"0 g BT FONT 8 Tf {left + 0.41 * width} {792 - top - 0.1 * width} Td (7) Tj ET", page
    )
    ran = cli("verify", "out", "--jobs", 1)
    assert ran.status and words in ran.err and "row 1, brick 1" in ran.err


def test_a_book_with_a_picture_verifies(build, cli):
    Image.new("L", (1800, 2400), 90).save("own.png")
    build(MIXED + "extras: [own.png]")
    assert cli("verify", "out", "--jobs", 1).status == 0


def test_verify_catches_a_wrong_solution_in_the_manifest(build, cli):
    with Copy(build(MIXED).folder).manifest() as data:
        data["puzzles"][1]["solution"][0][0] += 1
    assert "wrong solution for puzzle 2" in cli("verify", "out", "--jobs", 1).err


def test_two_classes_share_none_and_a_small_sheet_is_one_page(build):
    text = "kind: worksheet\nseed: 1\nstudents: 2\ntitle: %s\n"
    text += "puzzles: [{type: pyramid, size: 4, difficulty: easy, count: 4}]"
    first, second = (build(text % name, out=name) for name in "ab")
    assert not {*map(str, first.givens)} & {*map(str, second.givens)}
    assert len(page_texts(first.folder / "worksheets.pdf")) == 2


def test_the_last_pyramid_is_used_before_they_run_out(monkeypatch):
    monkeypatch.setattr("publisher.building.supply.make.MOST_REPEATS", 5)
    wanted = {own for own in map(stacked, product(range(1, 11), repeat=3)) if own[0][0] <= 10}
    made = bare_puzzles(Recipe("easy", 3, 1, 10), 51, seed=1, jobs=1)
    assert {next(made).solution for _ in range(50)} == wanted
    with pytest.raises(NotFound, match="run out"):
        next(made)


@pytest.mark.parametrize("grade", GRADES)
def test_the_list_of_every_pyramid_has_all_that_are_made(grade):
    recipe = Recipe(grade, 3, 2, 11)
    listed = list(every(recipe))
    assert all(one.difficulty == grade and one.solution[0][0] <= 11 for one in listed)
    assert {make(recipe, str(at)).puzzle for at in range(30)} <= {one.puzzle for one in listed}
