"""Reads the edition on a book's copyright page: a number, a year or the user's own words."""

import re

from publisher.base.errors import Invalid, quoted
from publisher.config.values.scalars import TRUTHS

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
LONGEST = 120
FIRST_YEAR = 1900  # a number from here on is a year
_NUMBER = re.compile(r"([-+]?\d{1,40}) ?(?:st|nd|rd|th|e|re|ème|\.?[ªºa]|\.)?")


def parse_edition(typed: str) -> int | str:
    """Return the number in 2, 2nd or second, the year in 2027, or else the words as typed."""
    text = " ".join(typed.split())
    fix = "Write its number, such as 2, or the words to print, such as Revised edition."
    if text.lower() in ORDINALS:
        return ORDINALS.index(text.lower()) + 1
    if match := _NUMBER.fullmatch(text.lower()):
        if 1 <= (number := int(match[1])) < 100 or FIRST_YEAR <= number <= 9999:
            return number
        raise Invalid(f"{quoted(text)} is not the number or the year of an edition.", fix)
    if text.lower() in TRUTHS:
        raise Invalid(f"{quoted(text)} does not say which edition this is.", fix)
    if len(text) > LONGEST:
        raise Invalid(f"The text is over the limit of {LONGEST} characters.", "Shorten it.")
    return text
