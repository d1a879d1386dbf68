"""Codes for a scanner: a QR code, and an ISBN's barcode."""

from collections.abc import Iterable
from itertools import chain, groupby
from typing import Any

from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Item, Link, Path

# Seven dots at 600 dpi, or 90% of GS1's nominal width, and its height for that.
BAR, BAR_HEIGHT, ADD_ON_GAP = 0.84, 58.2, 9
# GS1's tables: each digit's bars, then the sets to use, by the first digit or an add-on's checksum.
_SET_A = [f"{bars:07b}" for bars in (13, 25, 19, 61, 35, 49, 47, 59, 55, 11)]
_LEFT_SETS = (  # noqa: SIM905
    "AAAAAA AABABB AABBAB AABBBA ABAABB ABBAAB ABBBAA ABABAB ABABBA ABBABA"
).split()
_ADD_ON_SETS = "BBAAA BABAA BAABA BAAAB ABBAA AABBA AAABB ABABA ABAAB AABAB".split()  # noqa: SIM905


def qr_code(
    content: str | list[str], width: float, error: str = "m", mask: int | None = None
) -> list[Item]:
    """Draw the QR code of a web address, which may be in parts. On a screen it is a link too."""
    import segno  # slow to load, and few pages have a code

    parts: Any = content
    rows = segno.make_qr(parts, error=error, mask=mask).matrix
    module = width / len(rows)
    boxes = (_runs(row, Box(0, at * module, module, module)) for at, row in enumerate(rows))
    link = Link(Box(0, 0, width, width), "".join(content))
    return [Path(tuple(chain.from_iterable(boxes)), BLACK), link]


def barcode_area(area: Box, digits: str, caption: str, style: Style) -> list[Item]:
    """Draw a white area with an EAN-13 barcode and any add-on.

    Without digits, the area is left empty for the printer to fill.
    """
    items: list[Item] = [Path(shapes.rectangle(area), WHITE)]
    if not digits:
        return items
    bars, extra, figures = _ean_13(digits[:13]), _ean_5(digits[13:]), style._replace(size=8)
    length = len(bars) + (ADD_ON_GAP + len(extra) if extra else 0)
    left, top = area.centre - BAR * (length - 6) / 2, area.middle - BAR_HEIGHT / 2 + 2.5
    foot = top + BAR_HEIGHT + 7.2
    guards = [bar and (at < 3 or 45 <= at < 50 or at >= 92) for at, bar in enumerate(bars)]
    outline = _runs(bars, Box(left, top, BAR, BAR_HEIGHT))
    outline += _runs(guards, Box(left, top + BAR_HEIGHT, BAR, 5 * BAR))
    start = left + (len(bars) + ADD_ON_GAP) * BAR
    outline += _runs(extra, Box(start, top + 8, BAR, BAR_HEIGHT - 8 + 5 * BAR))
    items += [Path(outline, BLACK), *style.line(caption, area.centre, top - 3.5, "centre")]
    for at, digit in enumerate(digits[:13]):
        module = 7 * at - 0.5 + (-4 if at == 0 else 4 if at > 6 else 0)
        items += figures.line(digit, left + module * BAR, foot, "centre")
    for at, digit in enumerate(digits[13:]):
        items += figures.line(digit, start + (7.5 + 9 * at) * BAR, top + 6.2, "centre")
    return items


def _ean_5(digits: str) -> list[bool]:
    if not digits:
        return []
    check = sum(int(digit) * (9 if at % 2 else 3) for at, digit in enumerate(digits)) % 10
    codes = map(_bars_of, digits, _ADD_ON_SETS[check])
    return [bit == "1" for bit in "1011" + "01".join(codes)]


def _ean_13(digits: str) -> list[bool]:
    left = map(_bars_of, digits[1:7], _LEFT_SETS[int(digits[0])])
    right = (_bars_of(digit, "C") for digit in digits[7:])
    return [bit == "1" for bit in "".join(["101", *left, "01010", *right, "101"])]


def _bars_of(digit: str, number_set: str) -> str:
    """Return a digit's seven modules. Set C is the negative of set A, and B is C backwards."""
    bars = _SET_A[int(digit)]
    negative = bars.translate(str.maketrans("01", "10"))
    return {"A": bars, "B": negative[::-1], "C": negative}[number_set]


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
