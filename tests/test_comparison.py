"""The comparison of Linux's builds with Windows' must notice a real difference."""

import shutil
from math import inf, nextafter

from PIL import Image

from publisher.render.ink import number
from windows.compare import compared

COLUMN = "kind: column\nledger: none\nstart: 2027-01-04\ndays: 1\nformats: [pdf, png]\ndpi: 150\n"


def test_other_bytes_pass_only_with_the_same_pixels_and_puzzles(build, tmp_path):
    first = build(COLUMN, "--seed", 1).folder
    packed = shutil.copytree(first, tmp_path / "packed")
    with Image.open(first / "2027-01-04.png") as picture:
        picture.save(packed / "2027-01-04.png", compress_level=0, dpi=picture.info["dpi"])
    assert list(compared(first, packed)) == []

    other = build(COLUMN, "--seed", 2, out="other").folder
    (other / "merge.txt").unlink()
    assert {
        "merge.txt is in only one out",
        *(f"out/{name} differs" for name in ("2027-01-04.pdf", "2027-01-04.png", "puzzles.json")),
    } <= set(compared(first, other))


def test_a_printed_number_does_not_hang_on_its_last_bit():
    for half in (35.9215, -13.3905, 0.0625, 1179.4295):
        assert len({number(nextafter(half, toward)) for toward in (-inf, half, inf)}) == 1
