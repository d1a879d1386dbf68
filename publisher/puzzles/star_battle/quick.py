"""Solves as the ladder does, but many steps at a time and with no record of them."""

from collections.abc import Iterator, Sequence
from functools import partial

from publisher.base.job import checkpoint
from publisher.logic.model import LONGEST_SIDE, bits_in
from publisher.logic.steps import Candidate
from publisher.puzzles.star_battle import deductions
from publisher.puzzles.star_battle.deductions import FEW, Finder
from publisher.puzzles.star_battle.model import EMPTY, STAR
from publisher.puzzles.star_battle.position import Position

NARROW = partial(deductions.counted, widths=range(1, 3))
WIDE = partial(deductions.counted, widths=range(3, LONGEST_SIDE))

# The finders that each grade has besides the easy ones.
EASY: Sequence[Finder] = ()
MEDIUM: Sequence[Finder] = (deductions.blocks, deductions.shut_out, NARROW)
HARD: Sequence[Finder] = (
    *MEDIUM,
    deductions.two_lines,
    WIDE,
    deductions.shares,
    deductions.leftovers,
)


def settle(position: Position, finders: Sequence[Finder] = MEDIUM) -> bool:
    """Take all the easy steps and those of `finders`, and tell whether the rules can be kept."""
    unsettled = position.grid.every
    while _settle_easily(position, unsettled):
        stars = empty = 0
        for find in finders if position.open else ():
            for found in find(position):
                stars |= found.stars
                empty |= found.empty
            if stars or empty:
                break
        if not (unsettled := stars | empty):
            return True
        if stars & empty:
            break
        position.stars |= stars
        position.open &= ~unsettled
    return False


def _settle_easily(position: Position, changed: int) -> bool:
    """Take the easy steps that follow from the `changed` cells, and tell if the rules hold."""
    grid, each, stars, free = position.grid, position.each, position.stars, position.open
    squeeze, side = grid.squeeze, grid.side
    for site in bits_in(stars & changed):
        if grid.around[site] & stars != 1 << site:
            return False
    changed |= free & grid.spread(stars)
    free &= ~grid.spread(stars)
    while changed:
        before = free
        for unit in position.units:
            if not unit & changed:
                continue
            cells, need = unit & free, each - (unit & stars).bit_count()
            if need <= 0:
                if need:
                    return False
                free ^= cells
            elif (count := cells.bit_count()) <= FEW or count <= need:
                if not (found := squeeze(cells, need)):
                    return False
                stars |= found[0]
                free &= ~(found[0] | found[1])
        for region in position.regions:
            if cells := region & free:
                row, column = divmod(cells.bit_length() - 1, side)
                for line in (grid.rows[row], grid.columns[column]):
                    if cells & line == cells and (
                        (line & stars).bit_count() == (region & stars).bit_count()
                    ):
                        free &= ~line | cells
        changed = before ^ free
    position.stars, position.open = stars, free
    return True


def dead_ends(position: Position, finders: Sequence[Finder]) -> Iterator[int]:
    """Yield the open sites at which a star would break a rule, by the steps of `finders`."""
    for site in bits_in(position.open):
        checkpoint()
        supposed = position.copy()
        supposed.place(site, STAR)
        if not settle(supposed, finders):
            yield site


def choices(position: Position) -> list[Candidate]:
    """Return both values of a cell in the unit that has least room to spare, for a search."""
    units = position.unfinished(position.units)
    _, cells, _ = min(units, key=lambda one: one[1].bit_count() / max(1, one[2]))
    around = position.grid.around
    site = max(bits_in(cells), key=lambda site: (around[site] & position.open).bit_count())
    return [(site, EMPTY), (site, STAR)]
