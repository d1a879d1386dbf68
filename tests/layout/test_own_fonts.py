"""CFF and variable fonts, as Poppler shows them."""

import shutil
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import Image, ImageChops

from publisher.page.fonts import packaged

MATERIAL = Path(__file__).parents[1] / "fixtures" / "material"
BOOK = "title: THE TILE\nseed: 1\npuzzles: {easy: 1}\npage: {size: 6x9}\ncover: false\n"


@pytest.fixture
def printed(build, tool, tmp_path):
    """Builds a book with these fonts, and gives Poppler's picture of its title page."""

    def title_page(fonts, out):
        (tmp_path / "look.yaml").write_text(f"fonts: {{{fonts}}}", encoding="utf-8")
        pdf = build(BOOK + "author: THE LITHE\ntemplate: look.yaml", out=out).folder / "book.pdf"
        assert "THE TILE" in tool("pdftotext", pdf, "-")
        tool("pdftoppm", "-gray", "-r", 300, "-singlefile", pdf, tmp_path / out)
        return Image.open(tmp_path / f"{out}.pgm")

    return title_page


def are_alike(first, second):
    return ImageChops.difference(first, second).reduce(3).getextrema()[1] < 64


def test_an_otf_prints_like_the_ttf_of_the_same_font(printed, tmp_path):
    for suffix in ("otf", "ttf"):
        font = packaged("font_source_serif_pro", f"files/SourceSerifPro-Black.{suffix}")
        shutil.copy(font.path, tmp_path / f"own.{suffix}")
    otf = printed("display: own.otf", "otf")
    assert are_alike(otf, printed("display: own.ttf", "ttf"))
    assert not are_alike(otf, printed(f"display: {MATERIAL / 'cff-font.otf'}", "other"))


def test_a_variable_font_prints_like_its_regular_and_its_bold(printed, tmp_path):
    shutil.copy(MATERIAL / "variable-font.ttf", path := tmp_path / "all.ttf")
    for weight in (400, 700):
        instantiateVariableFont(TTFont(path), {"wght": weight}).save(tmp_path / f"{weight}.ttf")
    ours = printed("text: all.ttf, italic: all.ttf, display: all.ttf", "ours")
    assert are_alike(ours, printed("text: 400.ttf, italic: 400.ttf, display: 700.ttf", "both"))
    assert not are_alike(ours, printed("text: 400.ttf, italic: 400.ttf, display: 400.ttf", "one"))


@pytest.mark.parametrize("fault", ["forbidden", "cut short"])
def test_an_otf_that_cannot_be_embedded_is_refused(build, tmp_path, fault):
    font = TTFont(MATERIAL / "cff-font.otf")
    font["OS/2"].fsType = 2 if fault == "forbidden" else 0
    font.save(path := tmp_path / "own.otf")
    if fault == "cut short":
        path.write_bytes(path.read_bytes()[:-40])
    (tmp_path / "look.yaml").write_text("fonts: {display: own.otf}")
    assert "line 1: own.otf cannot be used" in build(BOOK + "template: look.yaml", status=2).err
