"""Titles, warnings and hints are true of publications that have other puzzles than Sudoku."""

import json

import pytest
from helpers.readback import page_texts

from publisher.web.studio import previews
from publisher.web.studio.drafts import ConfigDraft

MAZE = "{type: maze, difficulty: easy, count: 1}"
SUDOKU = "{size: 4, difficulty: easy, count: 1}"
LOOP = "{type: loop, difficulty: easy, count: 1}"
PYRAMID = "{type: pyramid, difficulty: easy, count: 1}"


@pytest.fixture
def outline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(previews, "path_of", tmp_path.joinpath)
    return lambda text: previews.Previews().outline(ConfigDraft("a.yaml", text, 1))


def test_the_preview_knows_each_groups_first_page(outline):
    found = outline(f"puzzles: [{SUDOKU}, {MAZE}]")
    pages = found["section_pages"]
    assert found["first_puzzle"] == pages["puzzles.0"] < pages["puzzles.1"]


@pytest.mark.parametrize(("puzzles", "count"), [(MAZE, 1), (f"{MAZE}, {SUDOKU}", 0)])
def test_a_title_that_promises_sudoku_in_vain_is_warned_of(outline, puzzles, count):
    warnings = outline(f"title: My Sudoku\npuzzles: [{puzzles}]")["warnings"]
    assert str(warnings).count("none of the puzzles is a Sudoku") == count


def test_an_untitled_book_is_recorded_by_its_printed_title_and_keeps_its_label(build):
    folder = build(f"seed: 1\npuzzles: [{MAZE}]").folder
    manifest = json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))
    assert (manifest["title"], manifest["label"]) == ("Mazes", "Sudoku")


def test_a_picture_under_from_is_pointed_to_nonograms(outline):
    assert "can become a nonogram" in str(outline("puzzles: [{from: boat.PNG}]")["problems"])


def test_a_pupil_below_the_easiest_grade_gets_one_warning(outline):
    text = f"kind: worksheet\nstudents: [{{Al: easier}}]\npuzzles: [{LOOP}, {PYRAMID}]"
    (warning,) = outline(text)["warnings"]
    assert "pyramid puzzles come no easier" in str(warning) and "size" not in str(warning)


def test_the_key_to_the_hints_is_printed_once(build):
    pages = page_texts(build(f"seed: 1\nhints: true\npuzzles: [{SUDOKU}]").folder / "book.pdf")
    (page,) = [page for page in pages if "row 2, column 3" in page]
    assert "First hints" in page
