"""Reads a finished PDF with PDFium alone, to check it against nothing of ours."""

from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw


class ReadGrid(NamedTuple):
    cells: str
    above: str
    below: str


def page_texts(path):
    with pdfium.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def grids_on(path, page_number, side=9):
    """Each square drawing on a page, with the characters in its cells and the lines around it."""
    with pdfium.PdfDocument(path) as pdf:
        page = pdf[page_number - 1]
        text = page.get_textpage()
        characters = [
            (chr(raw.FPDFText_GetUnicode(text, at)), text.get_charbox(at))
            for at in range(text.count_chars())
        ]
        grids, wall = [], 0
        for form in page.get_objects([raw.FPDF_PAGEOBJ_FORM], max_depth=1):
            left, bottom, right, top = form.get_bounds()
            if right - left < 50 or abs((right - left) - (top - bottom)) > 1:
                continue
            cell, cells = (right - left) / side, ["."] * side**2
            for character, box in characters:
                x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
                if left < x < right and bottom < y < top and not character.isspace():
                    cells[int((top - y) / cell) * side + int((x - left) / cell)] = character
            above = text.get_text_bounded(left, top, right, top + 9)
            if not above.strip():  # an answer's label may be on its left
                start = max(left - 60, wall if wall < left else 0)
                above = " ".join(text.get_text_bounded(start, bottom, left, top).split())
            wall = right
            below = text.get_text_bounded(left, bottom - 10, right, bottom)
            grids.append(ReadGrid("".join(cells), above, below))
        return grids


def rendered(path, page_number=1, dpi=300):
    with pdfium.PdfDocument(path) as pdf:
        return pdf[page_number - 1].render(scale=dpi / 72).to_pil()


def page_sizes(path):
    """In inches."""
    with pdfium.PdfDocument(path) as pdf:
        return [tuple(side / 72 for side in page.get_size()) for page in pdf]


def type_sizes(path):
    with pdfium.PdfDocument(path) as pdf:
        return {
            round(each.get_font_size(), 2)
            for page in pdf
            for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        }
