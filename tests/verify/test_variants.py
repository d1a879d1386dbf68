import re

import pikepdf
import pytest
from helpers.planting import Copy
from helpers.readback import page_texts

from publisher.base.resources import shipped

MIXED = """seed: 1
page: {puzzles_per_page: 1}
puzzles:
- {variant: killer, difficulty: medium, count: 1}
- {variant: jigsaw, difficulty: easy, count: 1}
- {variant: diagonal, difficulty: easy, count: 1}
- {variant: windoku, difficulty: easy, count: 1}
- {size: 4, symbols: shapes, difficulty: easy, count: 3, puzzles_per_page: 4}
- {size: 6, symbols: Planet, difficulty: easy, count: 2, puzzles_per_page: 2}
- {size: 16, difficulty: easy, count: 1}
- {variant: samurai, difficulty: easy, count: 1}
"""


@pytest.fixture
def mixed(build):
    return Copy(build(MIXED).folder)


def redraw(book, number, change):
    """Edits the operators of one puzzle's empty grid."""
    with book.pdf() as pdf:
        page = pdf.pages[book.puzzles[number - 1]["printed"]["page"] - 1]
        form = max(page.Resources.XObject.values(), key=lambda each: each.BBox[2])
        form.write(change(form.read_bytes()))


@pytest.mark.parametrize("template", shipped("looks"))
@pytest.mark.thorough
def test_a_mixed_book_passes_with_each_sections_rules_and_layout(build, template):
    book = Copy(build(f"{MIXED}template: {template}\nprinter: kdp\ncover: true").folder)
    assert book.faults() == []
    texts, pages = (
        page_texts(book.folder / "book.pdf"),
        [p["printed"]["page"] for p in book.puzzles],
    )
    for page, rule in zip(
        pages, ("dashed cage", "heavy border", "diagonals", "window"), strict=False
    ):
        assert rule in " ".join(texts[max(0, page - 9) : page - 1])
    assert pages[4] == pages[6] != pages[7] == pages[8]


def test_a_wrong_cage_sum(mixed):
    with mixed.texts(mixed.page) as texts:
        at = next(at for at, text in enumerate(texts) if re.fullmatch(r"1\d", text))
        old, texts[at] = texts[at], "9"
    assert f"shows 9 in place of {old}" in mixed.only_fault()


def test_a_cage_that_has_lost_its_outline(mixed):
    redraw(mixed, 1, lambda ops: b"\n".join(ops.splitlines()[:-12]))
    assert "has other cells" in mixed.only_fault()


def test_regions_are_read_from_the_page(mixed):
    with mixed.manifest() as manifest:
        regions = manifest["puzzles"][1]["regions"]
        side = manifest["puzzles"][1]["size"]
        manifest["puzzles"][1]["regions"] = "".join(regions[at::side] for at in range(side))
    assert "Puzzle 2 is not ruled" in mixed.faults()[0]


def test_missing_shading(mixed):
    redraw(mixed, 3, lambda ops: ops.replace(b"0.87 g", b"1 g"))
    assert "Puzzle 3 is not ruled" in mixed.only_fault()


def test_a_missing_shape(mixed):
    with mixed.pdf() as pdf:
        page = pdf.pages[mixed.puzzles[4]["printed"]["page"] - 1]
        lines = page.Contents.read_bytes().splitlines()
        grid = next(at for at, line in enumerate(lines) if line.endswith(b" Do"))  # after the band
        del lines[next(at for at in range(grid, len(lines)) if lines[at].endswith(b" f"))]
        page.Contents = pikepdf.Stream(pdf, b"\n".join(lines))
    assert "has a blank in place of" in mixed.faults()[0]


@pytest.mark.parametrize(
    ("section", "said"),
    [
        ("symbols: banana, size: 6", "has A twice"),
        ("symbols: planet", "has 6 letters, and the grid needs 9"),
        ("symbols: shapes, size: 12", "only 9 shapes"),
        ("symbols: letters, variant: killer", "are about digits"),
    ],
)
def test_symbols_that_do_not_suit(build, section, said):
    assert said in build(f"puzzles:\n- {{difficulty: easy, count: 1, {section}}}", status=2).err
