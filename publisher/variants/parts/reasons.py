"""Why a mark forbids a digit, or forces one, where its kind has a reason of its own."""

from typing import NamedTuple

from publisher.model.marks import Mark


class Reason(NamedTuple):
    phrase: str  # under `step` in a locale
    number: int = 0


def why_not(mark: Mark, cell: int, digit: int, size: int) -> Reason | None:
    at = mark.cells.index(cell)
    if mark.kind == "greater":
        return Reason("too_big" if at else "too_small")
    most_seen = at + 1 + size - digit  # those in front, itself, and the taller ones
    if mark.kind == "skyscraper" and most_seen < mark.value:
        return Reason("too_tall", most_seen)
    return None


def why_forced(mark: Mark, cell: int, size: int) -> Reason | None:
    if mark.kind != "skyscraper":
        return None
    if mark.value == 1 and cell == mark.cells[0]:
        return Reason("hides_all")
    return Reason("all_seen" if mark.value == size else "other_count")
