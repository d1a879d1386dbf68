"""What the hints of most families share."""

from collections.abc import Sequence
from typing import Any

from publisher.config.assets.locale import Locale


class PlainHints:
    """The part of `Hints` for hints of a steady length, which their family's `legend` explains."""

    EMS: Sequence[float]  # for each strength

    def key(self, own: Sequence[Any], strength: int, say: Locale) -> list[str]:
        return [say(f"{own[0].FAMILY}.legend")]

    def ems(self, section: Any, strength: int) -> float:
        return self.EMS[strength]


def naming_in(sample: str) -> str:
    """Return "row" if a hint about row 1, column 2 and any value 3 has them in order, or ""."""
    return "row" if "".join(filter(str.isdigit, sample)) in ("12", "123") else ""
