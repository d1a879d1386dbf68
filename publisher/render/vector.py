"""What SVG and EPS share: each glyph and picture is defined once, and then placed by its number."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image as Bitmap

from publisher.base.units import INCH
from publisher.page.borrowed import PdfPage
from publisher.page.outlines import EM, Letter, letters_in, outline_of
from publisher.page.pictures import SHARP_DPI, Picture, RenderedPicture
from publisher.page.printout import Area
from publisher.page.shapes import Outline
from publisher.page.values import Borrowed, Box, Group, Image, Item, Page, Path, Text, flattened
from publisher.render.ink import number


class Origin(NamedTuple):
    """The position and turn that an item's enclosing groups give it."""

    x: str
    y: str
    is_upside_down: bool


class Syntax(NamedTuple):
    """The functions with which a format places a path, an image and a glyph."""

    path: Callable[[Path, Origin], str]
    image: Callable[[int, Box, Origin], str]
    glyph: Callable[[int, Text, str, str, float], str]  # its number, run, x, y and scale


class VectorPage(NamedTuple):
    """A page's glyphs and grey images, to be defined once, and the commands that draw it."""

    glyphs: list[Outline]  # `drawn` refers to glyphs and greys by their places in these lists
    greys: list[Bitmap]
    drawn: list[str]


def vector_page(page: Page, syntax: Syntax) -> VectorPage:
    """Return a page's drawing commands in a format's syntax, with the glyphs and images used."""
    items = list(flattened(_as_pictures(page.items)))
    boxes = _largest_boxes([item for item, *_ in items if isinstance(item, Image)])
    pictures = {picture: at for at, picture in enumerate(boxes)}
    letters: dict[Letter, int] = {}
    drawn = []
    for item, x, y, way in items:
        if isinstance(item, Text):
            scale = way * item.size / EM
            for letter, left, baseline in letters_in(item):
                name = letters.setdefault(letter, len(letters))
                across, down = number(x + way * left), number(y + way * baseline)
                drawn.append(syntax.glyph(name, item, across, down, scale))
            continue
        origin = Origin(number(x), number(y), way < 0)
        if isinstance(item, Path):
            drawn.append(syntax.path(item, origin))
        else:
            drawn.append(syntax.image(pictures[item.picture], item.box, origin))
    greys = [
        picture.filling(box.width, box.height, SHARP_DPI).convert("L")
        for picture, box in boxes.items()
    ]
    return VectorPage(list(map(outline_of, letters)), greys, drawn)


def _as_pictures(items: Iterable[Item]) -> Iterator[Item]:
    """Yield the items, with a picture in place of each page that is borrowed from a PDF."""
    for item in items:
        if isinstance(item, Group):
            yield item._replace(items=list(_as_pictures(item.items)))
        elif isinstance(item, Borrowed):
            yield Image(_picture_of(item.page, item.box.width), item.box)
        else:
            yield item


@lru_cache(maxsize=4)
def _picture_of(page: PdfPage, width: float) -> Picture:
    shrink = width / page.size.width
    pixels = page.printout.pixels(Area(0, 0, *page.size), shrink * SHARP_DPI / INCH, False, shrink)
    return RenderedPicture(page.path.name, pixels)


def _largest_boxes(images: list[Image]) -> dict[Picture, Box]:
    """Return the widest box in which each picture is shown."""
    return {image.picture: image.box for image in sorted(images, key=lambda image: image.box.width)}
