"""`verify` tells a lesson's or an opener's example from a numbered puzzle."""

import json
from pathlib import Path

import pypdfium2
import pytest
from helpers.manifests import entries


@pytest.mark.thorough
def test_a_diagrams_clues_are_no_puzzle_number(build, cli):
    # The Sudoku makes `verify` look for grids of squares on every page.
    build(
        "seed: 1\npage: {size: 8x10}\nlessons: true\npuzzles:\n"
        "- {size: 4, difficulty: easy, count: 1}\n"
        "- {type: nonogram, size: 10, difficulty: easy, count: 2}"
    )
    ran = cli("verify", "out", "--jobs", 1)
    assert ran.status == 0, ran.err


def test_a_puzzle_in_an_openers_place_is_caught(build, cli):
    build(
        "puzzles: [{size: 4, difficulty: easy, count: 1}, {size: 6, difficulty: easy, count: 1}]\n"
        "show: {openers: true}"
    )
    said = json.loads(Path("out/puzzles.json").read_text("utf-8"))["print"]["says"]["book.pdf"]
    opener = max(page for page, kind, *_ in said if kind == "opener")
    original = Path("out/book.pdf").read_bytes()
    with pypdfium2.PdfDocument(original) as pdf, pypdfium2.PdfDocument(original) as source:
        pdf.del_page(opener - 1)
        pdf.import_pages(source, [entries("out")[0]["printed"]["page"] - 1], opener - 1)
        pdf.save("out/book.pdf")
    assert "Puzzle 1 is printed here and on page" in cli("verify", "out", "--jobs", 1).err
