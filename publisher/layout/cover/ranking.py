"""Which words of a title matter most."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_PUNCTUATION = ":;,.–—-·|：，、 "
_UNSPACED = "\u2e80-\u9fff"


class Ranks(NamedTuple):
    before: str
    hero: str
    after: str


def ranks_in(title: str, names: Iterable[str]) -> Ranks:
    """The hero is the first of these names that the title has, or else its longest word."""
    words = [each.strip(_PUNCTUATION) for each in title.split()]
    for name in (*names, max(words, key=len, default="")):
        # The whole word that has it, such as "Sudokus!". Chinese has no spaces to tell words by.
        is_unspaced = not name.isascii() and re.search(f"[{_UNSPACED}]", name)
        rest = "" if is_unspaced else rf"[^\s{_UNSPACED}:;,–—-]*"
        if name and (found := re.search(f"{rest}(?i:{re.escape(name)}){rest}", title)):
            before, after = title[: found.start()], title[found.end() :]
            return Ranks(before.strip(_PUNCTUATION), found[0], after.strip(_PUNCTUATION))
    return Ranks("", title, "")


def ranks_in_badge(text: str) -> Ranks:
    """A number is the hero, if there is one."""
    text = re.sub(r"(?<=\d) ?(?:to|bis|a|à|至|到) ?(?=\d)", "-", text, flags=re.I)
    if found := re.search(r"[$€£]?\d[\d.,]*(?: ?[-–] ?\d+)?[+%]?(?![A-Za-z])", text):
        return Ranks(
            text[: found.start()].strip(), found[0].replace("-", "–"), text[found.end() :].strip()
        )
    return Ranks("", text, "")
