"""Each feature of a puzzle page has its own numbers, which run on from build to build."""

import json
import shutil
from pathlib import Path

import pytest

SMALL = "size: 6, difficulty: easy"
SUDOKU, JUNIOR = f"{{{SMALL}}}", f"{{{SMALL}, title: Junior}}"
PYRAMID = "{type: pyramid, difficulty: easy}"


def page(first, *members, days=2, more=""):
    return (
        f"kind: column\nstart: 2027-01-{first:02}\ndays: {days}\nwidth: 170mm\n{more}\n"
        f"schedule:\n  together: [{', '.join(members)}]\n"
    )


def numbers(built):
    found = {}
    for puzzle in built.puzzles:
        found.setdefault(puzzle.get("feature", ""), []).append(puzzle["number"])
    return found


@pytest.mark.thorough
def test_each_name_runs_on_whatever_its_place_on_the_page(build, cli):
    own = JUNIOR.replace("}", ", first_number: 40}")
    first = build(page(4, SUDOKU, own, more="first_number: 500"), out="all/a")
    assert numbers(first) == {"sudoku": [500, 501], "junior": [40, 41]}
    second = build(page(6, PYRAMID, own, SUDOKU, more="first_number: 500"), out="all/b")
    assert numbers(second) == {"number pyramid": [1, 2], "junior": [42, 43], "sudoku": [502, 503]}
    assert "Warning" not in second.err and cli("verify", "all", "--jobs", 1).status == 0


def test_one_puzzle_a_day_has_one_sequence_which_its_kinds_carry_on_to_a_page(build):
    week = f"schedule:\n  mon: {SUDOKU}\n  tue: {PYRAMID}\n  wed: {JUNIOR}\n"
    assert numbers(build(f"kind: column\nstart: 2027-01-04\ndays: 3\n{week}")) == {"": [1, 2, 3]}
    binary = "{type: binary, size: 6, difficulty: easy, title: Bits}"
    assert numbers(build(page(7, binary, SUDOKU), out="b")) == {"bits": [1, 2], "sudoku": [4, 5]}
    assert numbers(build(page(9, SUDOKU, days=1), out="c")) == {"": [6]}


def test_a_built_month_keeps_its_numbers_when_it_is_reordered_or_a_feature_is_renamed(build):
    build(page(4, SUDOKU, JUNIOR.replace("}", ", first_number: 40}")))
    again = build(page(4, JUNIOR.replace("Junior", "Young"), SUDOKU))
    assert numbers(again) == {"young": [40, 41], "sudoku": [1, 2]}


@pytest.mark.thorough
def test_a_gap_stays_until_the_month_is_renumbered_and_an_old_printing_comes_back(build):
    first = build(page(4, SUDOKU, PYRAMID, days=3)).puzzles
    text = page(4, SUDOKU, PYRAMID, days=3, more="holidays: 2027-01-05")
    assert numbers(build(text)) == {"sudoku": [1, 3], "number pyramid": [1, 3]}
    assert numbers(build(text, "--renumber")) == {"sudoku": [1, 2], "number pyramid": [1, 2]}
    assert build(text, "--restore", 1).puzzles == first


def test_replace_names_one_puzzle_of_a_page(build):
    text = page(4, SUDOKU, JUNIOR)
    before = build(text).givens
    assert "--replace junior/2" in build(text, "--replace", 2, status=2).err
    assert "no feature" in build(text, "--replace", "senior/2", status=2).err
    for typed, at in (("Junior/2", 3), ("2027-01-04/1", 0)):
        after = build(text, "--replace", typed).givens
        assert [old != new for old, new in zip(before, after, strict=True)] == [
            place == at for place in range(4)
        ]
        before = after


@pytest.mark.parametrize(("start", "expected"), [("04", [1, 2, 3, 4]), ("06", [5, 5, 6, 6])])
def test_a_page_that_had_one_sequence_keeps_it_and_runs_on(build, tmp_path, start, expected):
    stored = Path(__file__).parents[1] / "fixtures/format-3"
    shutil.copytree(stored / "page", tmp_path / "page")
    shutil.copy(stored / "page.ledger", tmp_path)
    text = (stored / "page.yaml").read_text(encoding="utf-8")
    built = build(text.replace("01-04", f"01-{start}"), out="page")
    assert [puzzle["number"] for puzzle in built.puzzles] == expected
    old = json.loads((stored / "page/puzzles.json").read_bytes())["puzzles"]
    assert (built.givens == [puzzle["givens"] for puzzle in old]) == (start == "04")


def test_two_first_numbers_for_one_feature_are_refused(build):
    twins = (SUDOKU.replace("}", f", first_number: {number}}}") for number in (3, 9))
    assert "cannot start at both 3 and 9" in build(page(4, *twins), status=2).err
