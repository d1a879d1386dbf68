"""The symbols that are printed in place of the digits."""

import os
import re

from publisher.base.errors import Invalid, closest, listing, quoted, suggestion
from publisher.base.textfile import beside
from publisher.config.assets.drawings import USUAL_SET, drawing_for, drawing_sets, set_called
from publisher.config.values.own_pictures import OwnPicture, PictureFolder, read_folder
from publisher.puzzles.symbols import DIGITS, OWN_SYMBOLS, TWO_FIGURES

NAMED = ("digits", "numbers", "letters", "shapes", "pictures")
SHAPES = "●▲■★♥◆✚☾✿"  # they stand for drawings, and are never set in a font
SHAPE_NAMES = (
    "circle",
    "triangle",
    "square",
    "star",
    "heart",
    "diamond",
    "cross",
    "moon",
    "flower",
)


class Numerals(str):
    """The setting `numbers`. It equals `digits`, since only 10 to 16 look different."""


def parse_symbols(text: str) -> str:
    """Parse the `symbols` setting, or raise Invalid.

    The result is one of `NAMED`, a set such as `pictures/food`, a `PictureFolder`, or a word in
    capitals. A set's name with no repeated letter is returned as a word, and `symbols_for` uses
    the set if that word's length is not the grid's size.
    """
    typed, place = "".join(text.split()), getattr(text, "place", None)
    if typed.lower() == "numbers":
        return Numerals("digits")
    if typed.lower() in NAMED:
        return typed.lower()
    word = typed.upper()
    repeated = [letter for at, letter in enumerate(word) if letter in word[:at]]
    has_case = word != word.lower()  # a set's Chinese name always means the set
    if word.isalpha() and not repeated and (has_case or not set_called(word)):
        return word
    is_there = bool(typed) and os.path.isdir(beside(place, text))  # noqa: PTH112 (it never raises)
    if (name := set_called(typed)) and (not is_there or typed.lower() in picture_sets()):
        return f"pictures/{name}"
    if not is_there and re.match(r"pictures/[^/]+$", typed.lower()):
        cause = f"{quoted(text)} is neither one of our sets nor a folder."
        raise Invalid(cause, suggestion(typed, picture_sets()))
    if is_there or re.search(r"[/\\]", typed):
        return read_folder(text.strip(), place)
    cause = f"has {repeated[0]} twice" if repeated and word.isalpha() else "is not a word"
    fix = f"Use {listing((*NAMED, 'a folder of pictures', 'a word whose letters all differ'))}."
    raise Invalid(f"{quoted(text)} {cause}.", _did_you_mean(typed) or fix)


def parse_set(text: str) -> str:
    """Return the name of one of our sets of pictures, or "" for `none`. Otherwise raise Invalid."""
    if text.lower() in ("none", "false", "no"):
        return ""
    if name := USUAL_SET if text.lower() == "pictures" else set_called(text):
        return name
    raise Invalid(f"{quoted(text)} is not a set of pictures.", suggestion(text, drawing_sets()))


def symbols_for(setting: str, size: int) -> str:
    """Return the symbols that a setting gives for the digits from 1 to `size`, in order."""
    if isinstance(setting, PictureFolder):
        return setting.first(size)
    if isinstance(setting, Numerals):
        return (DIGITS[:9] + "".join(TWO_FIGURES))[:size]
    if setting.isupper() and len(setting) != size and (name := set_called(setting)):
        setting = f"pictures/{name}"
    if setting.startswith("pictures"):
        drawings = drawing_sets()[setting.partition("/")[2] or USUAL_SET]
        if size > len(drawings):
            fix = f"Use a folder of {size} pictures of your own, or a smaller size."
            raise Invalid(f"There are only {len(drawings)} pictures in a set.", fix)
        return "".join(drawing.symbol for drawing in drawings[:size])
    named = {"digits": DIGITS, "letters": "ABCDEFGHIJKLMNOP", "shapes": SHAPES}
    if setting == "shapes" and size > len(SHAPES):
        raise Invalid(f"There are only {len(SHAPES)} shapes.", "Use letters, or a smaller size.")
    if setting not in named and len(setting) != size:
        fix = (
            f"Choose a word of {size} different letters. For a folder of pictures, put ./ before "
            "its name."
        )
        raise Invalid(
            f"{quoted(setting)} has {len(setting)} letters, and the grid needs {size}.",
            _did_you_mean(setting) or fix,
        )
    return named.get(setting, setting)[:size]


def is_picture(symbol: str) -> bool:
    return isinstance(symbol, OwnPicture) or (bool(symbol) and drawing_for(symbol) is not None)


def is_drawn(symbol: str) -> bool:
    """Tell whether a symbol is drawn as a shape or a picture, and not set in a font."""
    return bool(symbol) and (symbol in SHAPES or is_picture(symbol))


def has_two_figures(symbols: str) -> bool:
    """Tell whether any of the symbols is printed as a two-digit number, from 10 to 16."""
    return any(symbol in symbols for symbol in TWO_FIGURES)


def in_plain_text(symbols: str) -> list[str]:
    """Return each symbol as plain text, for output in which nothing can be drawn.

    A user's own picture becomes the number that it stands for.
    """
    return [
        str(digit) if ord(symbol) in OWN_SYMBOLS else TWO_FIGURES.get(symbol, symbol)
        for digit, symbol in enumerate(symbols, 1)
    ]


def picture_sets() -> list[str]:
    return [f"pictures/{name}" for name in drawing_sets()]


def _did_you_mean(typed: str) -> str:
    if not (near := closest(typed, (*NAMED, *drawing_sets()))):
        return ""
    return f"Did you mean {near}?" if near in NAMED else f"Did you mean pictures/{near}?"
