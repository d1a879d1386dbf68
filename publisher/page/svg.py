"""A user's SVG drawing, turned into pixels. It reads no other file, and its text has our fonts."""

import io
import json
import re
import subprocess
import sys
import zlib
from base64 import b64decode, b64encode
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from PIL import Image

from publisher.base.errors import Invalid, quoted
from publisher.base.picturefile import FORMATS
from publisher.page.fonts import Font, packaged
from publisher.page.named_fonts import NAMED_FONTS, east_asian_fonts

MOST_SECONDS = 120  # for rendering a drawing once
MOST_NESTED = 8  # drawings, each embedded in the one before
MOST_UNPACKED = 50_000_000  # bytes of an embedded drawing that is compressed

_SANS, _SERIF = "Source Sans Pro", "Source Serif Pro"
_EXPORT = "Export it with its text turned into outlines, or as a PNG."
_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<")  # after any byte order mark
# resvg takes any other address of a picture for a file's path, and reads that file.
_EMBEDDED = re.compile(r" *data:[^,#]*,")
_OWN_PART = re.compile(r" *#[^/\\]*")
_SERIF_NAMES = re.compile(r"(?<![\w-])(serif|Times New Roman|Times|Georgia)(?![\w-])")
_RESVG_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_RENDER = """
import json, sys
sys.path, options = json.load(sys.stdin.buffer)
import resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**options))
"""


def is_svg(start: bytes) -> bool:
    """Tell whether a picture's first bytes are those of an SVG."""
    return bool(_START.match(start))


class Svg:
    """An SVG drawing that can be rendered at any size."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name, (self._text, words) = name, _checked(name, data)
        self._fonts = [str(font.path) for font in _fonts_for(name, words)]

    def pixels(self, side: int) -> Image.Image:
        """Render the drawing, with its transparency, so that its longer side is `side` pixels."""
        options = {
            "svg_string": self._text,
            "width": side,
            "height": side,
            "dpi": 96,
            "skip_system_fonts": True,
            "font_files": self._fonts,
            "font_family": _SANS,
            "serif_family": _SANS,  # resvg uses this one for every font that it lacks
            "sans_serif_family": _SANS,
            "monospace_family": _SANS,
            "cursive_family": "Caveat",
            "fantasy_family": "Lilita One",
        }
        # resvg gets a process of its own, because some drawings make it abort or run for hours.
        command = [sys.executable, "-I", "-c", _RENDER]
        task = json.dumps([sys.path, options], default=str)
        try:
            png = subprocess.run(
                command, input=task.encode(), capture_output=True, timeout=MOST_SECONDS, check=True
            ).stdout
        except subprocess.SubprocessError:
            cause = f"{self._name} cannot be read as a picture, or is too intricate to draw."
            raise Invalid(cause, "Export it as a PNG.") from None
        return Image.open(io.BytesIO(png), formats=["PNG"])


def _checked(name: str, data: bytes, depth: int = 0) -> tuple[str, str]:
    """Return a drawing's source for resvg, and its words. Raise Invalid if part would be lost.

    `depth` is the number of drawings in which this one is embedded.
    """
    if depth > MOST_NESTED:
        cause = f"{name} has drawings inside drawings, over the limit of {MOST_NESTED} deep."
        raise Invalid(cause, "Export it as a PNG.")
    root = ElementTree.fromstring(data)
    words = "".join("".join(text.itertext()) for text in root.iterfind(".//{*}text"))
    if depth and words.strip():  # resvg leaves it out
        cause = f"{name} has text in a drawing that is embedded in it, which cannot be drawn."
        raise Invalid(cause, _EXPORT)
    for element in root.iter():
        _check_links(name, element, depth)
        _name_our_serif(element)
    # A switch offers plain text in its place, as diagram programs write it.
    replaced = root.findall(".//{*}switch/{*}foreignObject")
    if root.findall(".//{*}foreignObject") != replaced:
        raise Invalid(f"{name} holds part of a web page, which cannot be drawn.", _EXPORT)
    boxes = (box for tag in ("flowRoot", "textArea") for box in root.iterfind(f".//{{*}}{tag}"))
    if any("".join(box.itertext()).strip() for box in boxes):
        raise Invalid(f"{name} has text that flows in a frame, which cannot be drawn.", _EXPORT)
    return ElementTree.tostring(root, encoding="unicode"), words


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _check_links(name: str, element: ElementTree.Element, depth: int) -> None:
    """Make sure that any picture in an element will show. Raise Invalid if it is another file."""
    tag = _local(element.tag)
    for key, address in list(element.items()):
        if _local(key) != "href" or tag not in ("image", "feImage", "use"):
            continue
        if _EMBEDDED.match(address):
            element.set(key, _drawable(name, address, depth))
        elif tag == "image" or not _OWN_PART.fullmatch(address):
            cause = f"{name} links to {quoted(address)}, and an SVG may not read other files."
            raise Invalid(cause, "Export it with its pictures embedded, or as a PNG.")


def _drawable(name: str, address: str, depth: int) -> str:
    """Return the address of an embedded picture, in a form that resvg draws.

    resvg silently leaves out a picture that is damaged, mislabelled or of a kind that it lacks.
    """
    label, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    if label.lower().endswith("base64"):
        data = b64decode(data + b"==")  # some programs leave out the padding
    if data.startswith(b"\x1f\x8b"):  # gzip, as in an .svgz file
        data = zlib.decompressobj(wbits=31).decompress(data, MOST_UNPACKED)
    if is_svg(data):
        source, _ = _checked(name, data, depth + 1)
        return f"data:image/svg+xml;base64,{b64encode(source.encode()).decode()}"
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    image.load()
    kind = str(image.format)
    if kind not in _RESVG_FORMATS or image.mode == "CMYK":
        image.convert("RGBA").save(png := io.BytesIO(), kind := "PNG", compress_level=1)
        data = png.getvalue()
    return f"data:image/{kind.lower()};base64,{b64encode(data).decode()}"


def _name_our_serif(element: ElementTree.Element) -> None:
    """Put our serif font in the place of the common ones that an element's styles ask for."""
    for key in ("font-family", "style"):
        if value := element.get(key):
            element.set(key, _SERIF_NAMES.sub(_SERIF, value))
    if _local(element.tag) == "style":
        element.text = _SERIF_NAMES.sub(_SERIF, element.text or "")


def _fonts_for(name: str, words: str) -> list[Font]:
    """Return our fonts for a drawing's words, or raise Invalid if none has one of the letters."""
    letters = [letter for letter in words if letter.isprintable() and not letter.isspace()]
    fonts = [font for file in NAMED_FONTS.values() if (font := packaged(*file))]
    fonts += east_asian_fonts("Regular") + east_asian_fonts("Bold")
    for letter in dict.fromkeys(letters):
        if not any(font.has(letter) for font in fonts):
            cause = f"No font has the character {quoted(letter)} in {name}."
            raise Invalid(cause, _EXPORT)
    return fonts
