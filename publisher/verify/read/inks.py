"""The colours that a PDF asks for. PDFium turns them all into RGB, so they are read at source."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from PIL import Image, ImageChops

Ink = tuple[float, ...]  # grey, RGB or CMYK, by its length

DEVICE_SPACES = {"/DeviceGray": 1, "/DeviceRGB": 3, "/DeviceCMYK": 4}
OTHER: Ink = ()  # a spot colour, a pattern or a profile
STRIP = 256  # rows of a picture that are weighed at a time

_STRING = re.compile(rb"\((?:\\.|[^\\()])*+\)", re.DOTALL)
_OPERATORS = (b"g", b"G", b"rg", b"RG", b"k", b"K", b"sc", b"SC", b"scn", b"SCN")
# These read backwards, from an operator to its numbers, as a search for fixed letters is quickest.
_SETTINGS = {
    operator: re.compile(
        rb"%b(?<![^\s/\[(<]%b)((?:\s++[-+.\d]++){1,4})(?![^\s\])>])" % ((operator[::-1],) * 2)
    )
    for operator in _OPERATORS
}
_SPACE = re.compile(rb"(/\w++)\s++(?:cs|CS)\b")
_INLINE = re.compile(
    rb"(?<![^\s\])>])BI(?=[\s/])(\s*+/.{,2000}?)(?<![^\s\]>])ID\s.*?\sEI(?!\S)", re.DOTALL
)
_INLINE_SPACE = re.compile(rb"/(?:CS|ColorSpace)\s*+(/\w++|\[)")
_INLINE_COLORS: dict[bytes, Ink] = {
    b"/G": (0,),
    b"/DeviceGray": (0,),
    b"/RGB": (0, 0, 0),
    b"/DeviceRGB": (0, 0, 0),
}
_OPERANDS = {b"g": 1, b"rg": 3, b"k": 4}


def colors_in(content: bytes) -> set[Ink]:
    """Return every colour that a content stream sets, or that a picture written in it has."""
    colors, removed = set[Ink](), 1
    if b"BI" in content:  # a quick test, since few streams have such a picture
        spaces = _INLINE_SPACE.findall(b" ".join(_INLINE.findall(content)))
        colors = {_INLINE_COLORS.get(space, OTHER) for space in spaces}
        content = _INLINE.sub(b" ", content)
    while removed:  # strings nest, and may hold anything
        content, removed = _STRING.subn(b" ", content)
    for numbers, operator in _settings_in(content):
        values = tuple(map(float, numbers.split()))
        colors.add(values[-_OPERANDS.get(operator.lower(), 4) :])
    if any(space.decode() not in DEVICE_SPACES for space in _SPACE.findall(content)):
        colors.add(OTHER)
    return colors


def _settings_in(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the numbers and operator of each different colour that a stream sets."""
    backwards = content[::-1]
    for operator, setting in _SETTINGS.items():
        if operator in content:
            yield from ((numbers[::-1], operator) for numbers in set(setting.findall(backwards)))


def black_in(color: Ink) -> float | None:
    """Return a colour's tint of black ink, from 0 to 1, or None if it takes other inks."""
    if len(color) == 1:
        return 1 - color[0]
    return color[3] if len(color) == 4 and not any(color[:3]) else None


def color_of(picture: Any) -> Ink:
    """Return one colour that stands for a picture's. In CMYK it is as heavy as any pixel."""
    channels = DEVICE_SPACES.get(str(picture.get("/ColorSpace")))
    if channels == 1 or "/ImageMask" in picture:
        return (0,)
    if channels != 4 or "/JPXDecode" in str(picture.get("/Filter")):
        return (0, 0, 0) if channels == 3 else OTHER
    data = picture.get_data()
    # Both a PDF's /Decode and Pillow's reading of a JPEG turn the inks over.
    inverted = "/Decode" in picture and picture["/Decode"][0] == 1
    image: Image.Image
    if "/DCTDecode" in str(picture.get("/Filter")):
        image, inverted = Image.open(BytesIO(data)), not inverted
    else:
        size = picture["/Width"], picture["/Height"]
        image = Image.frombuffer("CMYK", size, data, "raw", "CMYK", 0, 1)
    strips = (
        image.crop((0, top, image.width, min(top + STRIP, image.height)))
        for top in range(0, image.height, STRIP)
    )
    return (
        max(_heaviest(ImageChops.invert(strip) if inverted else strip) for strip in strips),
    ) * 4


def _heaviest(image: Image.Image) -> float:
    """Return the highest mean of the four inks in any pixel, from 0 to 1.

    Halving rounds down, which hides at most 2% of ink.
    """
    cyan, magenta, yellow, black = image.split()
    mean = ImageChops.add(ImageChops.add(cyan, magenta, 2), ImageChops.add(yellow, black, 2), 2)
    return max(level for level, count in enumerate(mean.histogram()) if count) / 255
