"""The sets of pictures in `templates/pictures`.

In each file, `called` lists the set's names, of which the first is its label. `grounds` gives a
dark and a bright colour for a cover. For a season, `inside` gives the colours of a book's type,
accents and shading. Nine pictures follow. `cat: animals` borrows one from another set.

A picture has a `symbol`, the character that stands for it in a manifest and at a terminal, and
`parts`, which are painted in order. Each part is a paint with an outline in a square of 100:
SVG's `M`, `L`, `Q`, `C` and `Z`, and `O x y radius`, with a second radius for an ellipse. Or the
outline is one from `templates/shapes.yaml`, with its left, top and side: `heart 4 4 92`.

The paints are `line`; `white` and `black`, which fill and have a line round them; `dot`, a spot of
ink; `hole` and `gleam`, a spot and a line of paper on black; and `gap`, which only rubs out. One of
the `CRAYONS` may follow the paint, as in `black red`. It is the part's colour in a colour book.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from publisher.base.resources import shipped
from publisher.config.yaml.nodes import read_yaml
from publisher.outlines.paths import fitted, picture_outline
from publisher.page.crayons import CRAYONS
from publisher.page.shapes import ARC
from publisher.page.values import Box, Color, Segment

SIDE = 100
USUAL_SET = "everyday"
_ABOUT_A_SET = ("called", "grounds", "inside")
_COMPASS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Part(NamedTuple):
    paint: str
    color: Color | None
    typed: str  # its outline, as the file has it

    @property
    def outline(self) -> tuple[Segment, ...]:
        return _outline(self.typed)


class Drawing(NamedTuple):
    name: str
    symbol: str
    parts: tuple[Part, ...]


@cache
def _files() -> dict[str, Any]:
    return {name: read_yaml(path, []) for name, path in shipped("pictures").items()}


@cache
def drawing_sets() -> dict[str, tuple[Drawing, ...]]:
    return {
        name: tuple(_drawing(*entry) for entry in keys.items() if entry[0] not in _ABOUT_A_SET)
        for name, keys in _files().items()
    }


def set_called(typed: str) -> str | None:
    """Return the set that some words name, as `Valentine's Day` and `pictures/valentines` do."""
    wanted = _letters_of(typed.strip().lower().removeprefix("pictures/"))
    if re.search(r"[/\\]", wanted):
        return None
    names = (
        (name, called) for name, keys in _files().items() for called in (name, *keys["called"])
    )
    return next((name for name, called in names if _letters_of(called) == wanted), None)


def label_of_set(name: str) -> str:
    return str(_files()[name]["called"][0])


def ground_for_set(name: str, is_bright: bool) -> str:
    """Return the code of a dark or a bright colour that suits a set's pictures on a cover."""
    return str(_files()[name]["grounds"][is_bright])


def inside_of_set(name: str) -> list[str]:
    """Return the codes of a set's colours for type, accents and shading, if it is a season."""
    return [str(code) for code in _files()[name].get("inside", ())]


def drawing_for(symbol: str) -> Drawing | None:
    return None if symbol.isalnum() else _by_symbol().get(symbol)


def _letters_of(name: str) -> str:
    """Return a name in lower case, without its accents, spaces, apostrophes, stops or hyphens."""
    return re.sub(r"[\u0300-\u036f\s'’`._-]", "", unicodedata.normalize("NFD", name.lower()))


@cache
def _by_symbol() -> dict[str, Drawing]:
    return {drawing.symbol: drawing for drawings in drawing_sets().values() for drawing in drawings}


def _drawing(name: str, keys: Any) -> Drawing:
    if isinstance(keys, str):
        keys = _files()[keys][name]
    typed = ((*key.partition("_"), text) for part in keys["parts"] for key, text in part.items())
    parts = (
        Part(str(paint), CRAYONS[color] if color else None, str(text))
        for paint, _, color, text in typed
    )
    return Drawing(str(name), str(keys["symbol"]), tuple(parts))


@cache
def _outline(text: str) -> tuple[Segment, ...]:
    if text[0].isupper():
        return tuple(_moves(text))
    name, left, top, side = text.split()
    return fitted(picture_outline(name), Box(float(left), float(top), float(side), float(side)))


def _moves(text: str) -> Iterator[Segment]:
    last: list[float] = []
    for kind, numbers in re.findall(r"([A-Z])([^A-Z]*)", text):
        values = [float(number) for number in numbers.split()]
        if kind == "O":
            yield from _ellipse(values[0], values[1], values[2], values[-1])
        elif kind == "Q":
            handle, end = values[:2], values[2:]
            near = (
                (point + 2 * pull) / 3 for point, pull in zip(last + end, handle * 2, strict=True)
            )
            yield "C", *[*near, *end]
        else:
            yield kind, *values
        last = values[-2:]


def _ellipse(x: float, y: float, wide: float, high: float) -> Iterator[Segment]:
    yield "M", x + wide, y
    for (a, b), (c, d) in zip(_COMPASS, _COMPASS[1:] + _COMPASS[:1], strict=True):
        points = (a + ARC * c, b + ARC * d), (c + ARC * a, d + ARC * b), (c, d)
        yield "C", *(value for u, v in points for value in (x + wide * u, y + high * v))
    yield ("Z",)
