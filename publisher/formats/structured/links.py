"""A whole puzzle in one word or link, with its rules: f-puzzles text, or a game ID."""

import re
from collections.abc import Callable

from publisher.errors import Invalid, Place
from publisher.formats.found import Found
from publisher.formats.structured import fpuzzles, game_ids
from publisher.model.marks import Mark
from publisher.model.puzzle import Puzzle
from publisher.model.wellformed import checked_rules
from publisher.variants import VARIANTS
from publisher.variants.parts.combining import combined


def reader_for(text: str) -> Callable[[Place], Found] | None:
    """If a line holds one, what reads it."""
    if packed := fpuzzles.packed_in(text):
        return lambda place: fpuzzles.found_in(fpuzzles.unpacked(packed), place)
    if code := _CAGES.search(text[:2000]):
        return lambda place: Found(_caged(code), place, True)
    if match := game_ids.id_in(text):
        return lambda place: Found(game_ids.puzzle_from(match), place, True)
    return None


_CAGES = re.compile(r"3x3:(d?):k:([\d:]*)")


def _caged(code: re.Match[str]) -> Puzzle:
    """JSudoku's code gives each cell 256 times its cage's sum, plus the number of the cage."""
    values = [int(each[:9]) for each in code[2].split(":") if each]
    if len(values) != 81:
        raise Invalid(
            f"This code of cages has {len(values)} of its 81 cells.", "Copy the whole of it again."
        )
    parts = [each for each in VARIANTS.values() if each.game_id in ("k", "x" if code[1] else "k")]
    variant = combined(parts)
    cages = (
        (tuple(at for at, each in enumerate(values) if each == value), value >> 8)
        for value in dict.fromkeys(values)
    )
    marks = [Mark(variant.marks[0].name, cells, total) for cells, total in cages]
    return Puzzle(checked_rules(9, variant, (), marks), (0,) * 81)
