"""One page as SVG, with its text as outlines and a description in words."""

import io
from base64 import b64encode
from functools import lru_cache
from typing import TYPE_CHECKING, BinaryIO
from xml.sax.saxutils import escape

from publisher.page.fonts import Font
from publisher.page.outlines import EM, Letter, letters_in, outline_of
from publisher.page.values import Color, Document, Image, Path, Segment, flattened
from publisher.render.greys import greys_in
from publisher.render.ink import number

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap


def write_svg(document: Document, stream: BinaryIO, _: Font) -> None:
    (page,) = document.pages
    width, height = map(number, page.size)
    numbers: dict[Letter, int] = {}
    drawn, greys = [], greys_in(page.items)
    for item, x, y, way in flattened(page.items):
        turn = " rotate(180)" if way < 0 else ""
        if isinstance(item, Path):
            drawn.append(
                f'<path transform="translate({number(x)} {number(y)}){turn}" {_attributes(item)}/>'
            )
            continue
        if isinstance(item, Image):
            west, top, wide, high = map(number, item.box)
            place = f"translate({number(x)} {number(y)}){turn} translate({west} {top})"
            name = greys[item.picture][0]
            drawn.append(f'<use xlink:href="#p{name}" transform="{place} scale({wide} {high})"/>')
            continue
        for glyph, left, baseline in letters_in(item):
            place = f"translate({number(x + way * left)} {number(y + way * baseline)})"
            place += f" scale({way * item.size / EM:.6g})"
            if item.narrowing != 1:
                place += f" scale({number(item.narrowing)} 1)"
            name = numbers.setdefault(glyph, len(numbers))
            drawn.append(
                f'<use xlink:href="#g{name}" transform="{place}" fill="{_color(item.color)}"/>'
            )
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" role="img">',
        f"<title>{_text(document.title)}</title>",
        f"<desc>{_text(document.description)}</desc>",
        "<defs>",
        *(
            f'<path id="g{name}" d="{_data(outline_of(glyph))}"/>'
            for glyph, name in numbers.items()
        ),
        *(_image(*each) for each in greys.values()),
        "</defs>",
        *drawn,
        "</svg>\n",
    ]
    stream.write("\n".join(lines).encode())


def _image(name: int, pixels: "Bitmap") -> str:
    png = io.BytesIO()
    pixels.save(png, "PNG")
    return (
        f'<image id="p{name}" width="1" height="1" preserveAspectRatio="none" '
        f'xlink:href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
    )


def _text(text: str) -> str:
    return escape("".join(each if each.isprintable() else " " for each in text))


def _attributes(path: Path) -> str:
    attributes = f'd="{_data(path.segments)}" fill="{_color(path.fill) if path.fill else "none"}"'
    if pen := path.stroke:
        attributes += f' stroke="{_color(pen.color)}" stroke-width="{number(pen.width)}"'
        attributes += ' stroke-miterlimit="10"'  # as in a PDF
        if pen.dash:
            attributes += f' stroke-dasharray="{" ".join(map(number, pen.dash))}"'
        if pen.is_round:
            attributes += ' stroke-linecap="round" stroke-linejoin="round"'
        elif not pen.dash:
            attributes += ' stroke-linecap="square"'
    return attributes


@lru_cache(maxsize=512)
def _data(segments: tuple[Segment, ...]) -> str:
    return "".join(kind + " ".join(map(number, values)) for kind, *values in segments)


def _color(color: Color) -> str:
    return "#" + bytes(round(255 * each) for each in color).hex()
