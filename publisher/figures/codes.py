"""Codes for a scanner: a QR code that opens a puzzle, and an ISBN's barcode."""

from collections.abc import Iterable, Mapping
from itertools import chain, groupby
from typing import Any

from publisher.model.puzzle import Puzzle
from publisher.model.rules import Rules
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Item, Path

PLAY_AT = "https://sudokuexchange.com/play/?s="
QR_WIDTH = 46.0  # modules of over 0.4 mm, which a phone reads from uncoated paper
PLAY_VARIANT_AT = "https://sudokupad.app/fpuzzles"
WIDE_QR_WIDTH, LONGEST_LINK = 96.0, 718  # characters, in 89 modules of 0.38 mm
BAR = 1.2  # five dots at 300 dpi
_BARS = 95


def code_width(rules: Rules) -> float:
    return QR_WIDTH if rules.is_standard else WIDE_QR_WIDTH


def play_link(puzzle: Puzzle, about: Mapping[str, str], longest: int | None = None) -> str | None:
    """An address at which to play it, with as much of its title and rules as there is room for."""
    if puzzle.rules.is_standard:
        return PLAY_AT + "".join(map(str, puzzle.givens))
    from publisher.formats.structured.fpuzzles import packed

    briefer = ({key: about[key] for key in keys} for keys in (about, ["title"], []))
    links = (PLAY_VARIANT_AT + packed(puzzle, each) for each in briefer)
    return next((link for link in links if len(link) <= (longest or len(link))), None)


def play_code(puzzle: Puzzle, about: Mapping[str, str]) -> list[Path]:
    """A QR code, unless it would be too fine to scan."""
    import segno

    if not (link := play_link(puzzle, about, LONGEST_LINK)):
        return []
    parts: Any = [PLAY_AT, link.removeprefix(PLAY_AT)] if link.startswith(PLAY_AT) else link
    # Any mask suits digits as mixed as these, and choosing the best is most of the work.
    rows = segno.make_qr(parts, error="l", mask=2).matrix
    module = code_width(puzzle.rules) / len(rows)
    boxes = (_runs(row, Box(0, at * module, module, module)) for at, row in enumerate(rows))
    return [Path(tuple(chain.from_iterable(boxes)), BLACK)]


def barcode_area(area: Box, isbn: str | None, caption: str, style: Style) -> list[Item]:
    """A white area, with the EAN-13 in it if there is an ISBN. Otherwise the printer adds one."""
    items: list[Item] = [Path(shapes.rectangle(area), WHITE)]
    if not isbn:
        return items
    digits = isbn.replace("-", "")
    left, top = area.centre - BAR * _BARS / 2 + 2, area.top + 2.3 * style.size
    foot = area.bottom - 0.9 * style.size
    bars = _ean_13(digits)
    guards = [bar and (at < 3 or 45 <= at < 50 or at >= 92) for at, bar in enumerate(bars)]
    height = foot - top - style.size
    outline = _runs(bars, Box(left, top, BAR, height))
    outline += _runs(guards, Box(left, top + height, BAR, 0.7 * style.size))
    items += [
        Path(outline, BLACK),
        *style.line(caption, area.centre, top - 0.6 * style.size, "centre"),
    ]
    for at, digit in enumerate(digits):
        module = 7 * at - 0.5 + (-4 if at == 0 else 4 if at > 6 else 0)
        items += style.line(digit, left + module * BAR, foot, "centre")
    return items


def _ean_13(digits: str) -> list[bool]:
    """Only the code tables are reportlab's: its drawing would bring in an unembedded font."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    tables = vars(Ean13BarcodeWidget)
    sets = tables["_lhconvert"][digits[0]]
    left = [tables["_left"][sets[at]][int(digit)] for at, digit in enumerate(digits[1:7])]
    right = [tables["_right"][int(digit)] for digit in digits[7:]]
    return [bit == "1" for bit in "".join(["101", *left, "01010", *right, "101"])]


def _runs(modules: Iterable[int], first: Box) -> shapes.Outline:
    outline: shapes.Outline = ()
    at = 0
    for dark, run in groupby(modules):
        length = len(list(run))
        if dark:
            box = first._replace(left=first.left + at * first.width, width=length * first.width)
            outline += shapes.rectangle(box)
        at += length
    return outline
