"""A damaged picture, PDF or font is either used or refused with a message."""

import io
from pathlib import Path
from random import Random

import pytest
from helpers.spoiling import with_bytes_spoilt, with_token_spoilt
from PIL import Image

from publisher.base.errors import Invalid
from publisher.base.units import Size
from publisher.page import shapes, values
from publisher.page.borrowed import pages_of
from publisher.page.fonts import Face, Font
from publisher.page.pictures import Picture
from publisher.page.text import Style
from publisher.render.pdf import write_pdf

MATERIAL = Path(__file__).parents[1] / "fixtures" / "material"
BOX = values.Box(5, 5, 30, 30)


def pdf_of(items):
    write_pdf(values.Document("a.pdf", [values.Page(Size(60, 60), items)]), stream := io.BytesIO())
    return stream.getvalue()


def saved_as(kind):
    Image.radial_gradient("L").resize((12, 9)).save(stream := io.BytesIO(), kind)
    return stream.getvalue()


def print_picture(path):
    pdf_of([values.Image(Picture(path), BOX)])


def print_pages(path):
    for page in pages_of(path):
        is_simple = page.survey.marks is not None and page.vectors
        pdf_of([values.Borrowed(page, BOX, None if is_simple else page.inked)])


def print_in_font(path):
    font = Font(path, 400)
    try:
        font.check()
    except Exception:  # as `layout/typefaces.py` takes it
        raise Invalid("It is not a font.") from None
    pdf_of(Style(Face(font), 9).line("THE TILE", 0, 9))


CASES = {
    **{
        kind: (saved_as(kind), with_bytes_spoilt, print_picture, 30)
        for kind in ("PNG", "JPEG", "TIFF", "WEBP")
    },
    "SVG": ((MATERIAL / "vector-logo.svg").read_bytes(), with_token_spoilt, print_picture, 3),
    "PDF": (
        pdf_of([values.Path(shapes.rectangle(BOX), values.BLACK)]),
        with_token_spoilt,
        print_pages,
        40,
    ),
    "font": ((MATERIAL / "cff-font.otf").read_bytes(), with_bytes_spoilt, print_in_font, 40),
}


@pytest.mark.parametrize("kind", CASES)
def test_a_spoilt_file_is_printed_or_refused(tmp_path, kind):
    (good, spoil, use, count), random = CASES[kind], Random(1)
    (path := tmp_path / "own").write_bytes(good)
    use(path)
    for _ in range(count):
        path.write_bytes(spoil(good, random))
        try:
            use(path)
        except Invalid as mistake:
            assert mistake.cause
