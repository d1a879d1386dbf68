"""One page as Encapsulated PostScript, with its text as outlines."""

from functools import lru_cache
from math import ceil
from typing import BinaryIO

from publisher.page.fonts import Font
from publisher.page.outlines import EM, Letter, letters_in, outline_of
from publisher.page.values import Color, Document, Path, Segment, flattened
from publisher.render.ink import number

_OPERATORS = {"M": "moveto", "L": "lineto", "C": "curveto", "Z": "closepath"}


def write_eps(document: Document, stream: BinaryIO, _: Font) -> None:
    """None of a user's text is written as text, so none can be taken for code."""
    (page,) = document.pages
    width, height = page.size
    numbers: dict[Letter, int] = {}
    drawn = []
    for item, x, y, way in flattened(page.items):
        turn = " 180 rotate" if way < 0 else ""
        if isinstance(item, Path):
            drawn.append(
                f"gsave {number(x)} {number(y)} translate{turn}\n{_painted(item)} grestore"
            )
            continue
        for glyph, left, baseline in letters_in(item):
            place = f"{number(x + way * left)} {number(y + way * baseline)} translate "
            place += f"{way * item.size / EM:.6f} dup scale"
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
        f"save {len(numbers) + 1} dict begin",
        *(
            f"/g{name} {{\n{_outline(outline_of(glyph))}\n}} bind def"
            for glyph, name in numbers.items()
        ),
        f"0 {number(height)} translate 1 -1 scale",
        *drawn,
        "end restore showpage",
        "%%EOF\n",
    ]
    stream.write("\n".join(lines).encode("ascii"))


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
