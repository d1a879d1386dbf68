"""What is printed in place of the digits."""

from publisher.errors import Invalid, closest, listing, quoted
from publisher.model.puzzle import SYMBOLS

NAMED = ("digits", "letters", "shapes")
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


def parse_symbols(text: str) -> str:
    """One of `NAMED`, or a word in capitals."""
    typed = "".join(text.split())
    if typed.lower() in NAMED or typed.lower() == "numbers":
        return typed.lower().replace("numbers", "digits")
    word = typed.upper()
    repeated = [letter for at, letter in enumerate(word) if letter in word[:at]]
    if repeated or not word.isalpha():
        near = closest(typed, NAMED)
        cause = f"has {repeated[0]} twice" if repeated else "is not a word"
        fix = f"Use {listing((*NAMED, 'a word whose letters all differ'))}."
        raise Invalid(f"{quoted(text)} {cause}.", f"Did you mean {near}?" if near else fix)
    return word


def symbols_for(setting: str, size: int) -> str:
    """The symbol for each digit from 1."""
    named = {"digits": SYMBOLS[1:], "letters": "ABCDEFGHIJKLMNOP", "shapes": SHAPES}
    if setting == "shapes" and size > len(SHAPES):
        raise Invalid(f"There are only {len(SHAPES)} shapes.", "Use letters, or a smaller size.")
    if setting not in named and len(setting) != size:
        near = closest(setting, NAMED)
        raise Invalid(
            f"{quoted(setting)} has {len(setting)} letters, and the grid needs {size}.",
            f"Did you mean {near}?" if near else f"Choose a word of {size} different letters.",
        )
    return named.get(setting, setting)[:size]
