"""An edition gives any one page, with no folder, and it is the page that a build prints."""

import io
import os

import pytest
from helpers.readback import rendered

import publisher
from publisher.base.job import Job
from publisher.building.plan import planned_editions
from publisher.page.values import Document, Press
from publisher.puzzles.sudoku.family import FAMILY as SUDOKU
from publisher.render.pdf import write_pdf

BOOK = "hints: true\ncover: true\npuzzles: {easy: 9, medium: 8, hard: 3}"
SMALL = "puzzles: [{size: 4, difficulty: easy, count: 30}, {size: 4, difficulty: easy, count: 30}]"
CLASS = "kind: worksheet\nstudents: 5\npuzzles: [{size: 6, difficulty: easy, count: 2}]"
COLUMN = "kind: column\nstart: 2027-01-04\ndays: 4"


@pytest.fixture
def made(monkeypatch):
    """The grade of each puzzle that is made."""
    grades, make_puzzle = [], SUDOKU.make

    def counted(recipe, seed, *more):
        if seed != "how to play":
            grades.append(recipe.difficulty)
        return make_puzzle(recipe, seed, *more)

    monkeypatch.setattr(SUDOKU, "make", counted)
    return grades


def edition_of(text):
    return planned_editions(publisher.parse_config(text), 3, Job())[""]


@pytest.mark.parametrize("text", [BOOK, SMALL, CLASS, COLUMN])
def test_the_last_puzzles_page_alone_is_the_one_that_is_built(tmp_path, monkeypatch, text):
    monkeypatch.chdir(tmp_path)
    edition, alone = edition_of(text), io.BytesIO()
    name, number = edition.placements[-1].printed
    page = edition.page(name, number)
    assert not os.listdir()  # noqa: PTH208
    write_pdf(Document(name, [page], press=Press(navigation=False)), alone)
    built = publisher.build(publisher.parse_config(text), seed=3)
    assert rendered(alone.getvalue(), 1, 60) == rendered(built.folder / name, number, 60)


def test_only_the_section_of_a_page_is_made(made):
    edition = edition_of(BOOK)
    assert edition.facts()["Puzzles"] == "20"
    edition.page("book.pdf", edition.part_pages["copyright"])
    assert made == []
    edition.page(*edition.placements[12].printed)
    edition.page(*edition.placements[13].printed)
    assert made == ["medium"] * 8


def test_a_day_needs_only_its_own_puzzle_and_the_one_before(made):
    edition_of(COLUMN).page("2027-01-06.pdf", 1)
    assert sorted(made) == ["easy", "medium"]


@pytest.mark.parametrize(
    ("name", "number"), [("proof.pdf", 0), ("proof.pdf", 2), ("schedule.csv", 1)]
)
def test_a_page_that_is_not_there(name, number):
    with pytest.raises(IndexError):
        edition_of(COLUMN).page(name, number)
