"""Items as a PDF's drawing operators.

They are written here and not by reportlab, since a book repeats the same few hundred digits at the
same places on every page.
"""

import io
import zlib
from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFStream

from publisher.job import checkpoint
from publisher.page.values import (
    Borrowed,
    Emblem,
    Group,
    Image,
    Item,
    Link,
    Path,
    Press,
    Stamp,
    Text,
    Turn,
)
from publisher.render.embedding import Embedded
from publisher.render.ink import cmyk_pixels, color_operator, number

MOST_DPI = 600
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


@lru_cache(maxsize=64)
def _matrix(turn: Turn) -> str:
    a, b, c, d = turn
    return " ".join(f"{each:z.6f}".rstrip("0").rstrip(".") for each in (a, -b, -c, d))


class _Annotation(PDFObject):
    """A link. A book has hundreds, and reportlab's own are slow to spell out."""

    def __init__(self, corners: str, target: Any) -> None:
        self._corners, self._target = corners, target

    def format(self, document: Any) -> bytes:
        checkpoint()
        page = document.Reference(self._target.page).format(document)
        head = f"<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [{self._corners}]"
        return b"%s /Dest [%s /Fit] >>" % (head.encode(), page)


class Painter:
    """Our y runs down and a PDF's runs up, so every y is negated."""

    def __init__(self, canvas: Any, press: Press) -> None:
        self._canvas, self._press = canvas, press
        self._forms: dict[object, str] = {}
        self._borrower: Any = None
        self.has_pictures, self.fonts = False, Embedded(canvas._doc)
        self._text = lru_cache(maxsize=20_000)(self._text_operators)
        self._path = lru_cache(maxsize=256)(self._path_operators)

    def paint(self, items: Iterable[Item], x: float = 0, y: float = 0) -> None:
        """`x` and `y` are how far the groups around these items have moved them."""
        write = self._canvas.addLiteral
        for item in items:
            if isinstance(item, Text):
                write(self._text(item))
            elif isinstance(item, Path):
                write(self._path(item))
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

    def _stamp(self, stamp: Stamp) -> None:
        canvas = self._canvas
        if stamp not in self._forms:
            self._forms[stamp] = f"S{len(self._forms)}"
            canvas.beginForm(self._forms[stamp], 0, -stamp.size.height, stamp.size.width, 0)
            self.paint(stamp.items)
            canvas.endForm()
        if isinstance(stamp, Emblem):
            canvas.addLiteral("/Emblem BMC")
        canvas.doForm(self._forms[stamp])
        if isinstance(stamp, Emblem):
            canvas.addLiteral("EMC")

    def _link(self, link: Link, x: float, y: float) -> None:
        box = link.box
        corners = x + box.left, -y - box.bottom, x + box.right, -y - box.top
        target = self._canvas._bookmarkReference(str(link.page))
        self._canvas._addAnnotation(_Annotation(" ".join(map(number, corners)), target))

    def _image(self, image: Image) -> None:
        box, self.has_pictures = image.box, True
        size = () if image.keeps_pixels else (round(box.width, 2), round(box.height, 2))
        key = image.picture, size, image.veils
        if key not in self._forms:
            self._forms[key] = f"S{len(self._forms)}"
            self._canvas._doc.addForm(self._forms[key], self._packed(image))
        self._place(self._forms[key], box.width, 0, 0, box.height, box.left, -box.bottom)

    def _packed(self, image: Image) -> Any:
        dpi = inf if image.keeps_pixels else MOST_DPI
        pixels = image.picture.filling(image.box.width, image.box.height, dpi, image.veils)
        if most_ink := self._press.most_ink:
            space, packing = "DeviceCMYK", "FlateDecode"
            data = zlib.compress(cmyk_pixels(pixels, most_ink).tobytes(), 3)
        elif not self._press.color:
            space, packing, data = (
                "DeviceGray",
                "FlateDecode",
                zlib.compress(pixels.convert("L").tobytes()),
            )
        else:
            space, packing, jpeg = "DeviceRGB", "DCTDecode", io.BytesIO()
            pixels.save(jpeg, "JPEG", quality=95, subsampling=0)
            data = jpeg.getvalue()
        names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": space, "Filter": packing}
        about: dict[str, Any] = {key: PDFName(name) for key, name in names.items()}
        about.update(Width=pixels.width, Height=pixels.height, BitsPerComponent=8)
        return PDFStream(PDFDictionary(about), data)

    def _borrowed(self, borrowed: Borrowed) -> None:
        from publisher.render.borrowing import Borrower, placing_of

        (page, box), self.has_pictures = borrowed, True
        self._borrower = self._borrower or Borrower(self._canvas._doc)
        if page not in self._forms:
            self._forms[page] = f"S{len(self._forms)}"
            self._borrower.add_form(self._forms[page], page)
        *turn, x, y = placing_of(page, box.width, box.height)
        # A form starts with whatever state it finds, and a page expects the first.
        self._canvas.addLiteral("0 g 0 G 1 w 0 J 0 j [] 0 d")
        self._place(self._forms[page], *turn, x + box.left, y - box.bottom)

    def _place(self, name: str, *matrix: float) -> None:
        self._canvas.addLiteral(f"q {' '.join(f'{each:z.5f}' for each in matrix)} cm")
        self._canvas.doForm(name)
        self._canvas.addLiteral("Q")

    def _text_operators(self, text: Text) -> str:
        color, shown = color_operator(text.color, self._press), self.fonts.shown(text)
        place = f"{number(text.narrowing)} 0 0 1 {number(text.x)} {number(-text.y)}"
        return f"BT {color} {place} Tm {shown} ET"

    def _path_operators(self, path: Path) -> str:
        operators, press = [], self._press
        if path.fill:
            operators.append(color_operator(path.fill, press))
        if stroke := path.stroke:
            color, dash = (
                color_operator(stroke.color, press).upper(),
                " ".join(map(number, stroke.dash)),
            )
            operators.append(f"{color} {number(stroke.width)} w {stroke.cap} J [{dash}] 0 d")
        for kind, *values in path.segments:
            operators += [number(-value if at % 2 else value) for at, value in enumerate(values)]
            operators.append(_OPERATORS[kind])
        operators.append("B" if path.fill and stroke else "f" if path.fill else "S")
        return (
            f"1 j {' '.join(operators)} 0 j" if stroke and stroke.is_round else " ".join(operators)
        )
