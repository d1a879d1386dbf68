"""An ordinary Sudoku is named among other types of puzzle, and only there."""

import pytest
from helpers.planting import Copy
from helpers.readback import page_texts

SUDOKU = "{size: 4, difficulty: easy, count: 1}"
MAZE = "{type: maze, difficulty: beginner, count: 1}"


@pytest.mark.parametrize(("other", "is_named"), [(MAZE, True), (SUDOKU.replace("4", "6"), False)])
def test_a_worksheet_names_a_sudoku_among_other_types(build, other, is_named):
    built = build(
        "kind: worksheet\nseed: 1\ntitle: Friday\nstudents: 1\npage: {puzzles_per_page: 2}\n"
        f"puzzles: [{SUDOKU}, {other}]"
    )
    assert ("Sudoku" in page_texts(built.folder / "worksheets.pdf")[0]) == is_named
    assert not Copy(built.folder).faults()


@pytest.mark.parametrize(
    ("schedule", "words"),
    [
        ("monday: easy, friday: {type: maze, difficulty: easy}", "No. 1 Sudoku · Easy"),
        (
            "monday: {size: 4, difficulty: easy}, friday: {type: maze, difficulty: easy}",
            "No. 1 Sudoku 4×4 · Easy",
        ),
        ("2027-02-01: {type: maze, difficulty: easy}", "No. 1 Sudoku · Easy"),
        ("monday: easy, friday: {type: killer, difficulty: easy}", "No. 1 Easy"),
    ],
)
def test_a_column_names_a_sudoku_if_any_day_has_another_type(build, cli, schedule, words):
    head = "kind: column\nseed: 1\ntitle: Daily\nstart: 2027-01-04\ndays: 1\n"
    built = build(f"{head}schedule: {{{schedule}}}")
    assert words in page_texts(built.folder / "2027-01-04.pdf")[0]
    assert cli("verify", built.folder).status == 0


def test_a_book_names_a_sudoku_among_other_types(build):
    built = build(f"seed: 1\ntitle: Friday\ncover: false\npuzzles: [{SUDOKU}, {MAZE}]")
    printed = built.puzzles[0]["printed"]
    assert "Sudoku 4×4" in page_texts(built.folder / printed["file"])[printed["page"] - 1]
