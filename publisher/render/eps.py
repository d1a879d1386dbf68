"""One page as Encapsulated PostScript, with its text as outlines."""

from functools import lru_cache, partial
from math import ceil
from typing import BinaryIO

from PIL.Image import Image as Bitmap

from publisher.page.values import Box, Color, Document, Path, Segment, SpotInk, Text
from publisher.render.ink import SPOT, number, process_inks
from publisher.render.vector import Origin, Syntax, vector_page

_OPERATORS = {"M": "moveto", "L": "lineto", "C": "curveto", "Z": "closepath"}


def write_eps(document: Document, stream: BinaryIO) -> None:
    """Write a one-page document as EPS.

    A user's text is written only as outlines, so none of it can be taken for PostScript code.
    """
    (page,) = document.pages
    width, height = page.size
    spot = document.press.spot
    syntax = Syntax(partial(_place_path, spot), _place_image, partial(_place_glyph, spot))
    glyphs, greys, drawn = vector_page(page, syntax)
    lines = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        f"%%BoundingBox: 0 0 {ceil(round(width, 3))} {ceil(round(height, 3))}",
        f"%%HiResBoundingBox: 0 0 {number(width)} {number(height)}",
        f"%%Creator: {document.press.creator}",
        "%%LanguageLevel: 2",
        "%%DocumentProcessColors: Black",
        *(_spot_comments(spot) if spot else ()),
        "%%EndComments",
        f"save {len(glyphs) + 3 * len(greys) + 2} dict begin",
        *([_spot_procedure(spot)] if spot else ()),
        *(f"/g{name} {{\n{_outline(glyph)}\n}} bind def" for name, glyph in enumerate(glyphs)),
        *(_image(name, pixels) for name, pixels in enumerate(greys)),
        f"0 {number(height)} translate 1 -1 scale",
        *drawn,
        "end restore showpage",
        "%%EOF\n",
    ]
    stream.write("\n".join(lines).encode("ascii"))


def _string(text: str) -> str:
    """Return text as a PostScript string, with all but letters, digits and spaces escaped."""
    plain = (
        chr(byte) if byte == 32 or bytes([byte]).isalnum() else f"\\{byte:03o}"
        for byte in text.encode()
    )
    return f"({''.join(plain)})"


def _spot_comments(spot: SpotInk) -> list[str]:
    name, inks = _string(spot.name), " ".join(map(number, process_inks(spot)))
    return [f"%%DocumentCustomColors: {name}", f"%%CMYKCustomColor: {inks} {name}"]


def _spot_procedure(spot: SpotInk) -> str:
    """Return PostScript that defines a procedure to set a tint of the spot ink."""
    tints = " ".join(f"dup {number(ink)} mul exch" for ink in process_inks(spot))
    space = f"[/Separation {_string(spot.name)} /DeviceCMYK {{ {tints} pop }}]"
    return f"/{SPOT} {{ {space} setcolorspace setcolor }} bind def"


def _moved(origin: Origin) -> str:
    return f"{origin.x} {origin.y} translate{' 180 rotate' if origin.is_upside_down else ''}"


def _place_path(spot: SpotInk | None, path: Path, origin: Origin) -> str:
    return f"gsave {_moved(origin)}\n{_painted(path, spot)} grestore"


def _place_image(name: int, box: Box, origin: Origin) -> str:
    left, top, wide, high = map(number, box)
    return f"gsave {_moved(origin)} {left} {top} translate {wide} {high} scale p{name} grestore"


def _place_glyph(spot: SpotInk | None, name: int, text: Text, x: str, y: str, scale: float) -> str:
    place = f"{x} {y} translate {scale:.6f} dup scale"
    if text.narrowing != 1:
        place += f" {number(text.narrowing)} 1 scale"
    return f"gsave {place} {_ink(text.color, spot)} g{name} fill grestore"


def _image(name: int, pixels: Bitmap) -> str:
    """Return PostScript that defines a procedure to paint a grey image in a unit square.

    A PostScript string is limited in length, so each row of pixels has its own.
    """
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


def _painted(path: Path, spot: SpotInk | None) -> str:
    steps = [_outline(path.segments)]
    if path.fill:
        steps.append(f"gsave {_ink(path.fill, spot)} fill grestore")
    if pen := path.stroke:
        dash = f"[{' '.join(map(number, pen.dash))}] 0 setdash {pen.cap} setlinecap"
        dash += " 1 setlinejoin" if pen.is_round else ""
        steps.append(f"{_ink(pen.color, spot)} {number(pen.width)} setlinewidth {dash} stroke")
    return "\n".join(steps)


@lru_cache(maxsize=512)
def _outline(segments: tuple[Segment, ...]) -> str:
    return "\n".join(
        " ".join([*map(number, values), _OPERATORS[kind]]) for kind, *values in segments
    )


def _ink(color: Color, spot: SpotInk | None) -> str:
    if spot and not color.is_grey:
        return f"{number(spot.share_in(color))} {SPOT}"
    return f"{number(color.lightness)} setgray"
