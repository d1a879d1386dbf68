"""The printed hints work, for a reader who has only the page."""

import os
import re

import pytest
from helpers import reader
from helpers.readback import page_texts

from publisher.puzzles.sudoku.teaching.hints import SudokuHints

COUNT = int(os.environ.get("HINTED", "25"))  # puzzles of each grade


def printed_hints(pages, heading, pattern):
    text = " ".join(each for each in pages if heading in each)
    return {int(number): rest for number, *rest in re.findall(rf"(\d+) {pattern}", text)}


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_doing_what_the_second_hint_says_gives_the_third_hints_digit(build, grade):
    built = build(f"seed: 1\nhints: true\nanswers: false\npuzzles: {{{grade}: {COUNT}}}")
    pages = page_texts(built.folder / "book.pdf")
    firsts = printed_hints(pages, "First hints", r"([A-Z][\w -]+ in [^.]+)\.")
    seconds = printed_hints(pages, "Second hints", r"With (\d+) cells? left: ([^.]+)\.")
    thirds = printed_hints(pages, "Third hints", r"(R\dC\d) is (\d)\.")
    assert len(seconds) == len(thirds) == COUNT
    for puzzle in built.puzzles:
        (left, hint), (name, digit) = seconds[puzzle["number"]], thirds[puzzle["number"]]
        (cell,), givens = reader.cells_in(name), puzzle["givens"]
        grid = reader.stuck(givens, puzzle["technique"], cell)
        assert grid.count(0) == int(left), (hint, puzzle)
        assert (cell, int(digit)) in reader.follow(hint, reader.pencilled(grid)), puzzle
        start = reader.pencilled([int(each) for each in givens.replace(".", "0")])
        assert (cell, int(digit)) not in reader.hidden(
            start, reader.HOUSES if grade == "easy" else reader.BOXES
        )
        assert int(left) > 3
        assert grade != "easy" or reader.follow(firsts[puzzle["number"]][0], start)


def test_a_direct_step_after_the_hardest_is_named(build, tmp_path):
    cells = "...16.........92....9..364..4.2.8..9.32...41.5..3.7.2..258..9....39.........25..."
    (tmp_path / "one.txt").write_text(cells, encoding="utf-8")
    text = " ".join(
        page_texts(build("hints: true\npuzzles: [{from: one.txt}]").folder / "book.pdf")
    )
    assert re.search(r"Pointing in box 3 \(look for \d\); then Direct hidden pair in row 7\.", text)


def test_the_rule_of_45_has_the_total_of_its_size(build):
    section = "{size: 6, variant: killer, technique: rule-of-45, count: 1}"
    folder = build(f"seed: 1\nhints: true\nlessons: true\npuzzles: [{section}]").folder
    text = " ".join(page_texts(folder / "book.pdf"))
    assert "Rule of 21" in text and "of 45" not in text


def test_shapes_have_articles_and_explain_keeps_them(build, cli):
    built = build(
        "seed: 1\nhints: true\npuzzles: [{size: 4, symbols: shapes, difficulty: easy, count: 2}]"
    )
    assert re.search(r"R\dC\d is the [a-z]+\.", " ".join(page_texts(built.folder / "book.pdf")))
    said = cli("explain", "out/puzzles.json", "--number", 2).out
    rows = "".join(said.split()[:16]).translate(str.maketrans("●▲■★", "1234"))
    assert rows == built.givens[1] and "is the circle" in " ".join(said.split())
    assert cli("explain", "out/puzzles.json", "--number", 3).status == 2


def test_a_locale_without_articles_takes_none_from_english(build, tmp_path):
    names = "{circle: cerchio, triangle: triangolo, square: quadrato, star: stella}"
    (tmp_path / "it.yaml").write_text(f"shape: {names}", encoding="utf-8")
    section = "{size: 4, symbols: shapes, difficulty: easy, count: 1}"
    folder = build(f"language: it.yaml\nhints: true\npuzzles: [{section}]").folder
    assert re.search(r"C\d is [cqst][a-z]+[oa]\.", " ".join(page_texts(folder / "book.pdf")))


@pytest.mark.parametrize(("size", "language"), [("4x6", "de"), ("a6", "de"), ("5x8", "en")])
def test_large_hints_on_a_small_page_are_whole_and_have_their_key(build, size, language):
    built = build(
        f"seed: 1\ntemplate: large-print\nlanguage: {language}\nhints: true\nanswers: false\n"
        f"page: {{size: {size}}}\npuzzles: [{{size: 6, difficulty: easy, count: 23}}]"
    )
    text = " ".join(page_texts(built.folder / "book.pdf"))
    assert "…" not in text
    assert re.search("Z2S3 bedeutet|R2C3 (is|means)", text)


def test_cells_are_explained_over_the_first_list_that_names_one(build):
    built = build("seed: 1\nhints: true\npuzzles: [{difficulty: easy, count: 2}]")
    text = " ".join(page_texts(built.folder / "book.pdf"))
    hints = text[text.index("(look for") :]
    assert hints.index("cells left") < hints.index("R2C3 means")


def large_print_hints(build, status=0):
    section = "{size: 4, symbols: halloween, difficulty: easy, count: 30}"
    return build(
        "seed: 1\ntemplate: large-print\nlanguage: es\nhints: true\nanswers: false\n"
        f"page: {{size: 4x6}}\nshow: {{how_to_play: false}}\npuzzles: [{section}]",
        status=status,
    )


def test_long_hints_in_narrow_lines_are_whole(build):
    text = " ".join(page_texts(large_print_hints(build).folder / "book.pdf"))
    assert "sombrero de bruja" in text and "…" not in text


def test_hints_that_outgrow_their_pages_are_refused_and_never_cut(build, monkeypatch):
    monkeypatch.setattr(SudokuHints, "ems", lambda *_: 1)
    assert "too long to be printed whole" in large_print_hints(build, status=2).err
