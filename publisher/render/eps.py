"""One page as Encapsulated PostScript, with its text as outlines."""

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, BinaryIO

from publisher.page.fonts import Font
from publisher.page.outlines import EM, Letter, letters_in, outline_of
from publisher.page.values import Color, Document, Image, Path, Segment, flattened
from publisher.render.greys import greys_in
from publisher.render.ink import number

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

_OPERATORS = {"M": "moveto", "L": "lineto", "C": "curveto", "Z": "closepath"}


def write_eps(document: Document, stream: BinaryIO, _: Font) -> None:
    """None of a user's text is written as text, so none can be taken for code."""
    (page,) = document.pages
    width, height = page.size
    numbers: dict[Letter, int] = {}
    drawn, greys = [], greys_in(page.items)
    for item, x, y, way in flattened(page.items):
        turn = " 180 rotate" if way < 0 else ""
        if isinstance(item, Path):
            drawn.append(
                f"gsave {number(x)} {number(y)} translate{turn}\n{_painted(item)} grestore"
            )
            continue
        if isinstance(item, Image):
            west, top, wide, high = map(number, item.box)
            place = f"{number(x)} {number(y)} translate{turn} {west} {top} translate"
            drawn.append(f"gsave {place} {wide} {high} scale p{greys[item.picture][0]} grestore")
            continue
        for glyph, left, baseline in letters_in(item):
            place = f"{number(x + way * left)} {number(y + way * baseline)} translate "
            place += f"{way * item.size / EM:.6f} dup scale"
            if item.narrowing != 1:
                place += f" {number(item.narrowing)} 1 scale"
            name = numbers.setdefault(glyph, len(numbers))
            drawn.append(f"gsave {place} {_ink(item.color)} g{name} fill grestore")
    lines = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        f"%%BoundingBox: 0 0 {ceil(round(width, 3))} {ceil(round(height, 3))}",
        f"%%HiResBoundingBox: 0 0 {number(width)} {number(height)}",
        "%%Creator: sudoku-publisher",
        "%%LanguageLevel: 2",
        "%%DocumentProcessColors: Black",
        "%%EndComments",
        f"save {len(numbers) + 3 * len(greys) + 1} dict begin",
        *(
            f"/g{name} {{\n{_outline(outline_of(glyph))}\n}} bind def"
            for glyph, name in numbers.items()
        ),
        *(_image(*each) for each in greys.values()),
        f"0 {number(height)} translate 1 -1 scale",
        *drawn,
        "end restore showpage",
        "%%EOF\n",
    ]
    stream.write("\n".join(lines).encode("ascii"))


def _image(name: int, pixels: "Bitmap") -> str:
    """A procedure that paints it in a unit square. A string holds little, so each row has one."""
    (wide, high), data = pixels.size, pixels.tobytes()
    rows = (data[at : at + wide].hex("\n", -100) for at in range(0, len(data), wide))
    return "\n".join(
        [
            f"/rows{name} {high} array def",
            *(f"rows{name} {at} <{row}> put" for at, row in enumerate(rows)),
            f"/p{name} {{ /row 0 def {wide} {high} 8 [{wide} 0 0 {high} 0 0]",
            f"{{ rows{name} row get /row row 1 add def }} image }} bind def",
        ]
    )


def _painted(path: Path) -> str:
    steps = [_outline(path.segments)]
    if path.fill:
        steps.append(f"gsave {_ink(path.fill)} fill grestore")
    if pen := path.stroke:
        dash = f"[{' '.join(map(number, pen.dash))}] 0 setdash {pen.cap} setlinecap"
        dash += " 1 setlinejoin" if pen.is_round else ""
        steps.append(f"{_ink(pen.color)} {number(pen.width)} setlinewidth {dash} stroke")
    return "\n".join(steps)


@lru_cache(maxsize=512)
def _outline(segments: tuple[Segment, ...]) -> str:
    return "\n".join(
        " ".join([*map(number, values), _OPERATORS[kind]]) for kind, *values in segments
    )


def _ink(color: Color) -> str:
    return f"{number(color.lightness)} setgray"
