"""What the pages and the commands say of word puzzles, and how they share a sheet."""

import json
import re

import pytest
from helpers.readback import page_texts

from publisher.puzzles.sudoku.figures.rude import decent_symbols
from publisher.puzzles.sudoku.variants import plain_rules
from publisher.words.rude import rude_spans

SEARCH = "{type: word-search, difficulty: easy, count: 1, puzzles_per_page: 4}"


def test_a_book_of_word_searches_names_no_type_in_captions_and_has_no_cells_to_write_in(build):
    built = build(f"title: Quiet\nhints: true\npuzzles: [{SEARCH}]")
    text = " ".join(page_texts(built.folder / "book.pdf"))
    assert "Easy" in text
    assert not re.search("WORDSEARCH[·:]?EASY", text.replace(" ", "").upper())
    assert "Third hints" in text
    assert "digit" not in text
    assert "hard to write in" not in built.err


def test_a_mixed_book_names_the_type(build):
    built = build(f"puzzles: [{SEARCH}, {{size: 4, difficulty: beginner, count: 1}}]")
    page = page_texts(built.folder / "book.pdf")[built.puzzles[0]["printed"]["page"] - 1]
    assert re.search("WORDSEARCH[·:]?EASY", page.replace(" ", "").upper())


def test_a_large_print_pupil_can_have_a_word_fit_and_a_crossword(build, cli):
    built = build(
        "kind: worksheet\nseed: 1\nstudents: [{name: Ann, large_print: true}]\npuzzles:\n"
        "- {type: word-fit, difficulty: easy, count: 1}\n"
        "- {type: crossword, difficulty: easy, count: 1, words: {rabbit: It has long ears, "
        "parrot: It talks, tortoise: Slow with a shell, hamster: It runs in a wheel}}"
    )
    assert [puzzle["type"] for puzzle in built.puzzles] == ["word-fit", "crossword"]
    assert cli("verify", "out", "--jobs", 1).status == 0


@pytest.mark.parametrize(
    ("fields", "lacking"),
    [
        ({"type": "word-search", "givens": ["CAT", "XOY", "ZQW"]}, '"words"'),
        ({"type": "cryptogram", "givens": "IFMMP UIFSF"}, '"solution"'),
    ],
)
def test_rate_says_what_bare_givens_lack(fields, lacking, cli, tmp_path):
    (tmp_path / "bare.json").write_text(json.dumps(fields), encoding="utf-8")
    row = json.loads(cli("rate", "bare.json", "--format", "json", "--jobs", 1).out)
    assert (row["solutions"], row["difficulty"]) == (None, None)
    assert lacking in row["problem"]


def test_a_lesson_s_letters_change_places_only_if_they_spell_a_rude_word():
    grid = (1, 2, 3, 4, *[0] * 77)
    assert decent_symbols(grid, plain_rules(), "ABCDEFGHI", "en") == "ABCDEFGHI"
    letters = decent_symbols(grid, plain_rules(), "TURDABCEF", "en")
    assert sorted(letters) == sorted("TURDABCEF")
    assert not rude_spans(letters[:4], "en")


def test_tiles_for_a_sudoku_leave_room_for_a_word_fit_s_grid(build, cli):
    build(
        "kind: worksheet\nseed: 187\nlanguage: de\ntemplate: pocket\npage: {size: a5}\n"
        "tiles: true\npuzzles:\n- {type: word-fit, difficulty: medium, count: 1}\n"
        "- {variant: xv, size: 6, difficulty: medium, count: 1}"
    )
    assert cli("verify", "out", "--jobs", 1).status == 0
