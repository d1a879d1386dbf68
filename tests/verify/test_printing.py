"""Breaches of a printer's rules, planted in finished files."""

import re

import pikepdf
import pytest
from pikepdf import Dictionary, Name


def text(x, y, size=10, matrix="1 0 0 1"):
    return f"BT 0 g FONT {size} Tf {matrix} {x} {y} Tm (Easy) Tj ET "


@pytest.mark.parametrize("printer", ["kdp", "ingramspark", "lulu", "home"])
def test_a_clean_build_passes_even_when_saved_by_another_program(copy_for, printer):
    book = copy_for(printer)
    assert book.faults() == []
    with book.pdf():
        pass
    assert book.faults() == []


@pytest.mark.parametrize(
    ("page", "operators", "told"),
    [
        (1, "0 g 22 40 10 10 re f", "Ink is in the gutter, 0.306 in from the left edge"),
        (2, "0 g 400 300 10 10 re f", "Ink is in the gutter, 0.306 in from the right edge"),
        (1, text(100, 10), '"Easy" is in the margin'),
        (1, "0 G 0.1 w 50 40 m 90 40 l S", "A line is only 0.1 pt thick"),
        (1, "0 G 0 w 50 40 m 90 40 l S", "A line is only 0 pt thick"),
        (1, "0.5 0 0 0.5 0 0 cm 0 G 1 w 90 80 m 150 80 l S", "A line is only 0.5 pt thick"),
        (1, "0 g 50 40 40 0.2 re f", "A line is only 0.2 pt thick"),
        (1, "0 0 0 rg 50 40 10 10 re f", "The page uses RGB colour"),
        (1, "0.5 0 0 1 k 50 40 10 10 re f", "The page uses coloured ink"),
        (1, "0.96 g 50 40 10 10 re f", "A grey of 4% is too faint"),
        (1, text(50, 40, 5), '"Easy" is in 5 pt type'),
        (1, text(50, 40, 10, "0.5 0 0 0.5"), '"Easy" is in 5 pt type'),
        (1, text(50, 40) + text(58, 42), '"Easy" and "Easy" overlap'),
        (1, "0.5 g 60 35 30 30 re f " + text(50, 40), '"Easy" overlaps a drawing'),
    ],
)
def test_bad_ink(book, page, operators, told):
    book.draw(operators, page)
    assert book.only_fault().startswith(f"book.pdf, page {page}: {told}")


def test_the_outer_margin_may_be_narrower_than_the_gutter(book):
    book.draw("0 0 0 1 k 400 40 10 10 re f")
    assert book.faults() == []


def test_text_off_the_page(book):
    book.draw(text(425, 40))
    assert any("runs off the page" in fault for fault in book.faults())


def test_the_templates_own_smallest_type(book):
    with book.manifest() as manifest:
        manifest["print"]["smallest_type"] = 16
    *told, rest = book.faults()
    assert len(told) == 5
    assert "under the 16 pt allowed" in told[0]
    assert "more of that kind" in rest


def test_a_font_that_is_listed_but_not_embedded(book):
    with book.pdf() as pdf:
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        pdf.pages[0].Resources.Font.Loose = font
    assert 'The font "Helvetica" is not embedded' in book.only_fault()


def test_a_font_whose_file_is_gone(book):
    with book.pdf() as pdf:
        del next(iter(pdf.pages[0].Resources.Font.values())).FontDescriptor.FontFile2
    assert any("is not embedded" in fault for fault in book.faults())


def test_transparency(book):
    with book.pdf() as pdf:
        pdf.pages[0].Resources.ExtGState = Dictionary(Faint=Dictionary(ca=0.5))
    book.draw("/Faint gs 0 g 50 40 10 10 re f")
    assert "uses transparency" in book.only_fault()


def test_a_wrong_page_size(book):
    with book.pdf() as pdf:
        pdf.pages[2].MediaBox = [0, 0, 441, 648]
    assert "page 3: The page is 6.125 x 9 in, and should be 6 x 9 in" in book.only_fault()


def test_too_many_pages_for_the_cover_and_too_many_blank(book):
    with book.pdf() as pdf:
        for _ in range(11):
            pdf.add_blank_page(page_size=(432, 648))
    odd, blank, cover = [each for each in book.faults() if not re.search("not be|more of", each)]
    assert "needs an even number" in odd
    assert "in a row are blank" in blank
    assert cover.startswith("cover.pdf: The cover is")


def test_links_bookmarks_and_metadata(book):
    with book.pdf() as pdf:
        pdf.docinfo.Title = "Sudoku"
        pdf.pages[0].Annots = [Dictionary(Subtype=Name.Link, Rect=[50, 50, 60, 60])]
        with pdf.open_outline() as outline:
            outline.root.append(pikepdf.OutlineItem("Start", 0))
    bookmarks, metadata, links = book.faults()
    assert "bookmarks" in bookmarks
    assert "metadata (title)" in metadata
    assert "links" in links


def test_pdfx_and_the_blank_last_page(copy_for):
    book = copy_for("ingramspark")
    with book.pdf() as pdf:
        del pdf.Root.OutputIntents
        pdf.pages[-1].contents_add(b"0 g 100 100 10 10 re f")
    blank, pdfx = book.faults()
    assert "last page must be blank" in blank
    assert "lacks an output intent" in pdfx


def test_a_wrong_cover_size(book):
    with book.pdf("cover.pdf") as pdf:
        pdf.pages[0].MediaBox[2] += 1
    assert book.only_fault().startswith("cover.pdf: The cover is 12.3")


@pytest.mark.parametrize(
    ("operators", "told"),
    [
        (text(15, 300), "within 0.25 in of where the cover is trimmed"),
        (text(441, 300, 7, "0 -1 1 0"), "is on the spine, which Amazon KDP allows from 80 pages"),
    ],
)
def test_cover_text_out_of_place(book, operators, told):
    book.draw(operators, name="cover.pdf")
    assert told in book.only_fault()


@pytest.mark.parametrize(
    ("color", "told"), [("1 1 0.5 0.5 k", "up to 300% ink"), ("1 0 0 rg", "uses RGB colour")]
)
def test_cover_inks(copy_for, color, told):
    book = copy_for("ingramspark")
    book.draw(f"{color} 0 0 9 9 re f", name="cover.pdf")
    assert told in book.only_fault()


def test_a_cover_picture_with_too_much_ink(copy_for):
    book = copy_for("ingramspark")
    with book.pdf("cover.pdf") as pdf:
        keys = {"Width": 2, "Height": 1, "BitsPerComponent": 8, "ColorSpace": Name.DeviceCMYK}
        picture = pdf.make_stream(bytes([0] * 4 + [204] * 4), Subtype=Name.Image, **keys)
        pdf.pages[0].add_resource(picture, Name.XObject)
    assert "up to 320% ink" in book.only_fault()


def test_a_change_that_breaks_no_rule_is_caught_by_its_digest(copy_for):
    book = copy_for("kdp")
    book.draw("0 0 0 1 k 400 40 10 10 re f")
    assert book.faults() == ["book.pdf: The file has changed since it was built."]
