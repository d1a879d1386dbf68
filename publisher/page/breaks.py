"""The places where a line of text may end."""

import re
from unicodedata import east_asian_width

from unicode_segmentation_rs import line_break_units

_AFTER_A_WORD = re.compile(r"(?: |\w\w-)$")
# Unicode cannot tell which curly quote opens, but in Chinese they act as these brackets do.
_AS_BRACKETS = str.maketrans("“”", "「」")


def pieces_of(text: str) -> list[str]:
    """Split text at every place where a line may end.

    Of the places that Unicode allows, only those after a space or a hyphenated word, or beside a
    wide character, are used. That keeps "X-wing", "1–9" and "and/or" whole.
    """
    pieces, start = list[str](), 0
    is_chinese = not text.isascii() and has_wide(text)
    for length in map(len, line_break_units(text.translate(_AS_BRACKETS) if is_chinese else text)):
        before, unit = pieces[-1][-3:] if pieces else " ", text[start : start + length]
        if _AFTER_A_WORD.search(before) or (is_chinese and has_wide(before + unit[:2])):
            pieces.append(unit)
        else:
            pieces[-1] += unit
        start += length
    return pieces


def has_wide(text: str) -> bool:
    """Tell whether text has a Chinese, Japanese or Korean character."""
    return any(east_asian_width(character) in "WF" for character in text)
