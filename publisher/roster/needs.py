"""Settings for one student: large print, another grid, other symbols, a later start."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from publisher.base.errors import Invalid, quoted
from publisher.config.values.symbols import parse_symbols
from publisher.config.values.wholes import parse_whole
from publisher.config.yaml.nodes import Scalar
from publisher.roster.headings import folded

SMALLEST_SIZE = 3
# A plain "Size" in a school's list is more likely that of a shirt.
_HEADINGS = {
    "large print": "large_print",
    "grid size": "size",
    "symbols": "symbols",
    "first week": "first_week",
}
_YES, _NO = "yes y true on x 1 ja oui si 是".split(), "no n false off - 0 nein non 否".split()  # noqa: SIM905


class Needs(NamedTuple):
    large_print: bool = False
    size: int | None = None
    symbols: str | None = None
    first_week: int = 1

    def described(self) -> list[str]:
        """Return a short phrase for each of a pupil's special needs, such as "large print"."""
        words = {
            "large print": self.large_print,
            f"{self.size}x{self.size}": self.size,
            str(self.symbols): self.symbols,
            f"from week {self.first_week}": self.first_week > 1,
        }
        return [word for word, is_set in words.items() if is_set]


NO_NEEDS = Needs()


def need_headed(heading: str) -> str | None:
    """Return the name of the setting that a class list's column holds, by its heading, or None."""
    return _HEADINGS.get(folded(heading).replace("_", " ").replace("-", " "))


def parse_needs(typed: Mapping[str, Scalar]) -> Needs:
    large, size, symbols, week = (typed.get(key) for key in Needs._fields)
    if large and folded(large) not in (*_YES, *_NO):
        cause = f"{quoted(large)} does not say whether to use large print."
        raise Invalid(cause, "Write yes or no, or leave it empty.")
    return Needs(
        folded(large or "") in _YES,
        _parse_size(size) if size else None,
        parse_symbols(symbols) if symbols else None,
        parse_whole(week, 1, 99) if week else 1,
    )


def _parse_size(text: str) -> int:
    side = re.sub(r"^(\d+)\s*[x×]\s*\1$", r"\1", text.strip().lower())
    if not (re.fullmatch(r"\d\d?", side) and int(side) >= SMALLEST_SIZE):
        raise Invalid(f"{quoted(text)} is not a size of grid.", "Write a number such as 4 or 6.")
    return int(side)
