"""The quick ways of reading a page give what the plain ways would."""

from itertools import combinations
from random import Random

import pikepdf
import pytest

from publisher.puzzles.sudoku.proof.grids import find_grids
from publisher.verify.press.legibility import _crowded
from publisher.verify.read.inks import colors_in
from publisher.verify.read.page import Rect, TextRun
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.shapes import ShapeNames

GRID = " ".join(f"{at} 0 m {at} 80 l 0 {at} m 80 {at} l" for at in range(0, 81, 20))


def pages_of(tmp_path, *streams):
    pdf = pikepdf.new()
    for stream in streams:
        pdf.add_blank_page(page_size=(100, 100)).Contents = pikepdf.Stream(pdf, stream.encode())
    pdf.save(tmp_path / "pages.pdf")
    return list(read_pages(tmp_path / "pages.pdf"))


@pytest.mark.parametrize(
    "changed",
    [
        f"{GRID.replace('40 80 l', '40 60 l')} S",
        f"0.2 w {GRID} S",
        f"1 G {GRID} S",
        f"1 J {GRID} S",
        f"[2 2] 0 d {GRID} S",
        f"1 0 0 1 0.5 0 cm {GRID} S",
    ],
)
def test_a_path_that_differs_on_one_page_is_read_afresh(tmp_path, changed):
    first, odd, last = pages_of(tmp_path, f"{GRID} S", changed, f"{GRID} S")
    assert len(first.rules) == 10
    assert first.rules == last.rules != odd.rules


def test_a_line_lost_from_one_page_changes_only_its_grid(tmp_path):
    lacking = GRID.replace("40 0 m 40 80 l", "")
    pages = pages_of(tmp_path, f"{GRID} S", f"{lacking} S", f"{GRID} S")
    assert [len(find_grids(page, ShapeNames())[0]) for page in pages] == [1, 0, 1]


def test_every_run_that_overlaps_another_is_crowded():
    random, spared = Random(1), 0
    for _ in range(200):
        corners = [(random.randrange(60), random.randrange(60)) for _ in range(8)]
        boxes = [
            Rect(x, y, x + random.randint(1, 20), y + random.randint(1, 9)) for x, y in corners
        ]
        runs = [TextRun("x", box, 0, 9, False, order) for order, box in enumerate(boxes)]
        pairs = (pair for pair in combinations(runs, 2) if pair[0].box.overlaps(pair[1].box))
        assert set().union(*pairs) <= set(_crowded(runs))
        spared += len(runs) - len(_crowded(runs))
    assert spared > 400


@pytest.mark.parametrize(
    ("content", "colors"),
    [
        (b"0.25 g", {(0.25,)}),
        (b"1 0 .5 RG/F1 9 Tf", {(1, 0, 0.5)}),
        (b"5 w 1 2 3 0 0 0 1 k\n", {(0, 0, 0, 1)}),
        (b"[1]0.5 G[2]", {(0.5,)}),
        (b"/DeviceRGB cs 0 1 0 scn 1 0 0 SC", {(0, 1, 0), (1, 0, 0)}),
        (b"/G1 gs /P1 g 1 gs 2 kg", set()),
    ],
)
def test_colours_are_read_from_their_operators(content, colors):
    assert colors_in(content) == colors
