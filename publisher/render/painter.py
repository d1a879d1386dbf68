"""Turning a page's items into PDF drawing operators.

The operators are written here, since reportlab's canvas cannot set text by glyph number.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from math import inf
from operator import neg

from PIL.Image import Image as Bitmap

from publisher.base.pdffile import PdfFile
from publisher.page.values import (
    Artwork,
    Borrowed,
    Emblem,
    Group,
    Image,
    Item,
    Link,
    Path,
    Press,
    Segment,
    Stamp,
    Text,
    Turn,
    flattened,
)
from publisher.render.borrowing import Borrower, picture_of, placing_of
from publisher.render.embedding import Embedded
from publisher.render.ink import (
    PdfImage,
    cmyk_pixels,
    color_operator,
    number,
    packed,
    stroke_operator,
)

MOST_DPI = 600
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_TAGS: dict[type, str] = {Emblem: "Emblem", Artwork: "Artifact"}


@lru_cache(maxsize=64)
def _matrix(turn: Turn) -> str:
    a, b, c, d = turn
    return " ".join(f"{value:z.6f}".rstrip("0").rstrip(".") for value in (a, -b, -c, d))


@lru_cache(maxsize=16_384)
def _segment_operator(segment: Segment) -> str:
    kind, *values = segment
    values[1::2] = map(neg, values[1::2])
    return " ".join([*map(number, values), _OPERATORS[kind]])


class Painter:
    """Paints items on a file's page. Our y runs down and a PDF's runs up, so every y is negated."""

    def __init__(self, file: PdfFile, press: Press) -> None:
        self._file, self._press = file, press
        self._forms: dict[object, str] = {}
        self._borrower = Borrower(file)
        self.has_pictures, self.fonts = False, Embedded(file)
        # Each digit stands at the same places in every grid.
        self._text = lru_cache(maxsize=8192)(self._text_operators)

    def paint(self, items: Iterable[Item], x: float = 0, y: float = 0) -> None:
        """Paint items in order. `x` and `y` are how far the enclosing groups have moved them."""
        for kind, run in groupby(items, type):
            if kind is Text:
                self._file.write("\n".join(map(self._text, run)))
            else:
                for item in run:
                    self._paint_one(item, x, y)

    def _paint_one(self, item: Item, x: float, y: float) -> None:
        write = self._file.write
        if isinstance(item, Path):
            write(self._path_operators(item))
        elif isinstance(item, Group):
            write(f"q {_matrix(item.turn)} {number(item.x)} {number(-item.y)} cm")
            if clip := item.clip:
                sides = clip.left, -clip.bottom, clip.width, clip.height
                write(f"{' '.join(map(number, sides))} re W n")
            self.paint(item.items, x + item.x, y + item.y)
            write("Q")
        elif isinstance(item, Stamp):
            self._stamp(item)
        elif isinstance(item, Image):
            self._image(item)
        elif isinstance(item, Borrowed):
            self._borrowed(item)
        elif isinstance(item, Link) and self._press.navigation:
            self._link(item, x, y)

    def _new_form(self, shown: object) -> str:
        """Return a new form name for something that the file is to hold only once."""
        self._forms[shown] = f"S{len(self._forms)}"
        return self._forms[shown]

    def _stamp(self, stamp: Stamp) -> None:
        file = self._file
        if self._press.spot and stamp not in self._forms and _has_color(stamp):
            self.paint(stamp.items)  # only a page lists the spot ink among its resources
            return
        if stamp not in self._forms:
            with file.form(self._new_form(stamp), (0, -stamp.size.height, stamp.size.width, 0)):
                self.paint(stamp.items)
        if tag := _TAGS.get(type(stamp)):
            file.write(f"/{tag} BMC")
        file.show(self._forms[stamp])
        if tag:
            file.write("EMC")

    def _link(self, link: Link, x: float, y: float) -> None:
        box = link.box
        corners = x + box.left, -y - box.bottom, x + box.right, -y - box.top
        self._file.add_link(corners, link.target)

    def _image(self, image: Image) -> None:
        box, self.has_pictures = image.box, True
        size = () if image.keeps_pixels else (round(box.width, 2), round(box.height, 2))
        key = image.picture, size, image.veils
        if key not in self._forms:
            dpi = inf if image.keeps_pixels else MOST_DPI
            pixels = image.picture.filling(box.width, box.height, dpi, image.veils)
            self._file.add_image(self._new_form(key), *_for_press(pixels, self._press))
        self._place(self._forms[key], box.width, 0, 0, box.height, box.left, -box.bottom)

    def _borrowed(self, borrowed: Borrowed) -> None:
        (page, box, part), self.has_pictures = borrowed, True
        if part:
            shrink = box.width / page.size.width
            if (key := (page, part, shrink)) not in self._forms:
                picture = picture_of(page, part, shrink, self._press)
                self._file.add_image(self._new_form(key), *picture)
            left, top, right, bottom = part.scaled(shrink)
            x, y = box.left + left, -box.top - bottom
            self._place(self._forms[key], right - left, 0, 0, bottom - top, x, y)
            return
        if page not in self._forms:
            self._borrower.add_form(self._new_form(page), page)
        *turn, x, y = placing_of(page, box.width, box.height)
        # A form inherits the graphics state, but the borrowed page expects the default one.
        self._file.write("0 g 0 G 1 w 0 J 0 j [] 0 d")
        self._place(self._forms[page], *turn, x + box.left, y - box.bottom)

    def _place(self, name: str, *matrix: float) -> None:
        self._file.write(f"q {' '.join(f'{value:z.5f}' for value in matrix)} cm")
        self._file.show(name)
        self._file.write("Q")

    def _text_operators(self, text: Text) -> str:
        color, shown = color_operator(text.color, self._press), self.fonts.shown(text)
        place = f"{number(text.narrowing)} 0 0 1 {number(text.x)} {number(-text.y)}"
        return f"BT {color} {place} Tm {shown} ET"

    def _path_operators(self, path: Path) -> str:
        operators, press = [], self._press
        if path.fill:
            operators.append(color_operator(path.fill, press))
        if stroke := path.stroke:
            color = stroke_operator(stroke.color, press)
            dash = " ".join(map(number, stroke.dash))
            operators.append(f"{color} {number(stroke.width)} w {stroke.cap} J [{dash}] 0 d")
        operators += map(_segment_operator, path.segments)
        operators.append("B" if path.fill and stroke else "f" if path.fill else "S")
        painted = " ".join(operators)
        return f"1 j {painted} 0 j" if stroke and stroke.is_round else painted


def _has_color(stamp: Stamp) -> bool:
    colors = []
    for item, *_ in flattened(stamp.items):
        if isinstance(item, Path):
            colors += [item.fill, item.stroke.color if item.stroke else None]
        elif isinstance(item, Text):
            colors.append(item.color)
    return any(color and not color.is_grey for color in colors)


def _for_press(pixels: Bitmap, press: Press) -> PdfImage:
    """Encode an image in the inks that a press takes."""
    if press.most_ink:
        return packed(cmyk_pixels(pixels, press.most_ink), level=3)
    return packed(pixels, as_jpeg=True) if press.color else packed(pixels.convert("L"))
