"""Word searches in print, and what `verify` reads back from them."""

import shutil
from cmath import phase, pi
from ctypes import c_float
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium
import pytest
from helpers.manifests import entries
from helpers.planting import Copy
from helpers.readback import page_texts

import publisher

BOOK = """
title: Pets
seed: 1
page: {size: a5}
puzzles:
  - type: word-search
    difficulty: medium
    size: 9x7
    case: lower
    message: Good dog
    words: {At Home: [Guinea pig, kitten, kit, pup, mouse]}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("word-search")
    (folder / "book.yaml").write_text(BOOK, "utf-8")
    publisher.build(folder / "book.yaml", out=folder / "out")
    return folder / "out"


@pytest.fixture
def copy(built, tmp_path):
    return Copy(shutil.copytree(built, tmp_path / "out")).without_digests()


def test_the_page_has_the_title_the_grid_and_the_words_as_typed(copy):
    assert copy.faults() == []
    with copy.texts(copy.page) as texts:
        start = texts.index("At Home") + 1
        grid = [letter.lower() for row in copy.puzzles[0]["givens"] for letter in row]
        words = ["Guinea pig", "kit", "kitten", "mouse", "pup"]
    assert texts[start : start + 70] == ["MEDIUM", *grid, "Hidden message", *words]


@pytest.mark.parametrize("page", ["page", "answer_page"])
def test_a_changed_letter_is_caught(copy, page):
    copy.retype(getattr(copy, page), "u", "o")
    assert "has o in place of U" in copy.only_fault()


@pytest.mark.parametrize(("old", "new"), [("mouse", "moose"), ("At Home", "At Hom")])
def test_a_changed_word_or_title_is_caught(copy, old, new):
    copy.retype(copy.page, old, new)
    assert f'"{new}" in place of "{old}"' in copy.only_fault()


@pytest.mark.parametrize("cells", [0.5, 1])
def test_a_misplaced_capsule_is_caught(copy, cells):
    with copy.pdf() as pdf:
        sheet = pdf.pages[copy.answer_page - 1]
        steps = [(list(s.operands), s.operator) for s in pikepdf.parse_content_stream(sheet)]
        kinds = "".join(str(operator)[0] for _, operator in steps)
        start, cell = kinds.index("mcclcch"), _cell_in(copy)
        by = cells * cell * (1 if steps[start][0][1] < -3.5 * cell else -1)  # towards the middle
        for operands, _ in steps[start : start + 6]:
            operands[1::2] = [float(y) + by for y in operands[1::2]]
        sheet.Contents = pdf.make_stream(pikepdf.unparse_content_stream(steps))
    assert "a capsule is round letters that are not a listed word" in copy.only_fault()


def _cell_in(copy):
    with copy.manifest() as data:
        return data["regions"]["book.pdf"][-1][2][2] / 9.6


def _arrows_on(page):
    """Return the way that each seven-cornered shape points, from its tail to its tip."""
    arrows, raw = "", pdfium.raw
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        points, x, y = [], c_float(), c_float()
        for at in range(raw.FPDFPath_CountSegments(path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, at), x, y)
            points.append(complex(*path.get_matrix().on_point(x.value, y.value)))
        if len(set(points)) == 7:
            way = points[3] - (points[0] + points[6]) / 2
            arrows += "→↗↑↖←↙↓↘"[round(4 * phase(way) / pi)]
    return arrows


def test_each_pupil_gets_the_same_words_and_arrows_that_suit_their_level(build):
    build(
        "kind: worksheet\nstudents: [Ada, Ben: easier, Cy: harder]\n"
        "puzzles: [{type: word-search, difficulty: easy, count: 1}]"
    )
    assert len({tuple(entry["words"]) for entry in entries("out")}) == 1
    pages = page_texts(Path("out/worksheets.pdf"))
    with pdfium.PdfDocument("out/worksheets.pdf") as pdf:
        assert list(map(_arrows_on, pdf)) == ["→↓↘", "→↓", "→↓↘←↑↗"]
    assert not any("never" in page for page in pages)


def test_a_list_that_starts_above_a_shape_is_no_part_of_the_title(build, cli):
    build(
        "seed: 43\nlanguage: de\npage: {size: 8.5x8.5, puzzles_per_page: 1}\npuzzles:\n"
        "- {type: word-search, difficulty: beginner, shape: varied, message: Bravo, count: 2}"
    )
    assert cli("verify", "out", "--jobs", 1).status == 0


def test_puzzles_of_one_theme_have_no_second_number(build):
    built = build("puzzles: [{type: word-search, difficulty: easy, theme: birds, count: 2}]")
    with (copy := Copy(built.folder)).texts(copy.page) as texts:
        assert [text for text in texts if "Friends" in text] == ["Feathered Friends"]
