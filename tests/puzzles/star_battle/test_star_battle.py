"""Star Battle, held to a SAT solver."""

import pytest
from helpers.planting import Copy
from helpers.readback import page_texts
from helpers.star_battle_sat import faults_of

from publisher.ledger.entries import Entry
from publisher.logic.model import Recipe, Size
from publisher.puzzles.star_battle.family import FAMILY

BOOK = "seed: 1\nqr: true\npuzzles: [{type: star-battle, difficulty: easy, size: 6, count: 1}]"


@pytest.mark.parametrize(("side", "grade"), [(5, "easy"), (6, "medium"), (10, "hard"), (9, "easy")])
def test_a_puzzle_has_one_solution_and_needs_its_grade(side, grade):
    graded = FAMILY.make(Recipe(FAMILY.name, grade, Size(side, side)), "1")
    assert not faults_of(Entry.of(graded).fields, [step for _, step in FAMILY.path(graded)])
    assert not FAMILY.techniques.below(grade).finishes(FAMILY.start(graded.puzzle))
    assert FAMILY.Proof().solutions(graded.puzzle) == [graded.solution]


@pytest.mark.parametrize(
    ("where", "mark", "words"),
    [
        ("printed", "3 w {x} {y} m {x} {low} l S", "heavy lines"),
        ("answer", "{a} {y} m {b} {y} l {b} {c} l f", "is wrong: row"),
    ],
)
def test_verify_catches_a_stray_border_and_a_stray_star(build, where, mark, words):
    book = Copy(build(BOOK).folder).without_digests()
    assert not book.faults()
    page, column = book.puzzles[0][where]["page"], book.puzzles[0]["solution"][0].index(0)
    with book.manifest() as data:
        left, top, width, _ = next(r[2] for r in data["regions"]["book.pdf"] if r[0] == page)
    cell, y = width / 6, 792 - top - 4
    a, b = (left + (column + share) * cell for share in (0.2, 0.8))
    places = {"x": left + width / 2, "low": y - width + 7, "a": a, "b": b, "c": y - 0.7 * cell}
    book.draw("0 G 0 g " + mark.format(y=y, **places), page)
    assert words in " ".join(book.faults())


def test_a_book_of_one_star_shows_a_finished_puzzle_and_speaks_of_one_star(build):
    folder = build("lessons: true\n" + BOOK).folder
    text = " ".join(" ".join(page_texts(folder / "book.pdf")).split())
    assert "a finished puzzle" in text and "already has its star" in text
    assert "Battle, 1" not in text and "all its stars" not in text and "just one cell" not in text
