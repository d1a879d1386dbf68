"""A book claims that logic is enough only if the ladder finishes all of its puzzles."""

import json

from helpers.readback import page_texts

BEYOND_THE_LADDER = "...0...1 ........ ..1..... 1....... ........ ........ ...0...1 .11.0.0."


def test_a_puzzle_that_needs_a_search_is_not_said_to_be_graded_by_technique(build, tmp_path):
    givens = [[None if c == "." else int(c) for c in row] for row in BEYOND_THE_LADDER.split()]
    (tmp_path / "own.json").write_text(
        json.dumps({"type": "binary", "givens": givens}), encoding="utf-8"
    )
    own = build("puzzles: [{from: own.json}]")
    ours = build("puzzles: [{type: binary, difficulty: easy, size: 6, count: 1}]", out="ours")
    said = [" ".join(page_texts(book.folder / "book.pdf")) for book in (own, ours)]
    assert own.puzzles[0]["technique"] == "search"
    assert ["graded by the" in text for text in said] == [False, True]
