"""What each technique finds in a position. The ladder words these, and the maker only uses them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from publisher.logic.model import bits_in
from publisher.puzzles.star_battle.position import Band, Position

FEW = 5  # open cells; a unit with no more is taken in at a glance
MOST_LEFT_OVER = 2  # stars


class Finding(NamedTuple):
    """Cells that are stars, cells that are empty, and the evidence."""

    stars: int
    empty: int
    why: int  # the cells that must hold `need` stars
    need: int
    units: Sequence[int] = ()
    band: Band | None = None
    lines: int = 0  # the band's cells
    wording: str = ""


Finder = Callable[[Position], Iterator[Finding]]


def neighbours(position: Position) -> Iterator[Finding]:
    """Find the cells that touch a star."""
    if position.grid.spread(position.stars) & position.open:
        for site in bits_in(position.stars):
            if empty := position.grid.around[site] & position.open:
                yield Finding(0, empty, 1 << site, 1)


def full(position: Position) -> Iterator[Finding]:
    """Find the open cells of a unit that has all its stars."""
    for unit, cells, need in position.unfinished(position.units):
        if not need:
            yield Finding(0, cells, unit & position.stars, position.each, [unit])


def last_places(position: Position) -> Iterator[Finding]:
    """Find a unit that has just as many open cells as it lacks stars."""
    for unit, cells, need in position.unfinished(position.units):
        if cells.bit_count() == need:
            yield Finding(cells, 0, cells, need, [unit])


def confined(position: Position) -> Iterator[Finding]:
    """Find a region whose open cells lie in one line, and supply all that the line lacks."""
    grid = position.grid
    for region, cells, need in position.unfinished(position.regions):
        row, column = divmod(cells.bit_length() - 1, grid.side)
        for line in (grid.rows[row], grid.columns[column]):
            is_filled = not cells & ~line and position.need(line) == need
            if is_filled and (empty := line & position.open & ~cells):
                yield Finding(0, empty, cells, need, [region, line])


def squeezed(position: Position, most: int, gives_stars: bool) -> Iterator[Finding]:
    """Find the stars that a unit of up to `most` open cells must have, or the cells they bar."""
    units = position.unfinished(position.units)
    for unit, cells, need in sorted(units, key=lambda one: one[1].bit_count()):
        if need > 0 and cells.bit_count() <= most:
            stars, empty = position.grid.squeeze(cells, need) or (0, 0)
            if gives_stars and stars:
                yield Finding(stars, 0, cells, need, [unit], wording="needed-cell")
            elif not gives_stars and (empty := empty & position.open):
                yield Finding(0, empty, cells, need, [unit], wording="crowding")


def blocks(position: Position) -> Iterator[Finding]:
    """Find what follows from the ways in which a unit of any size can hold its stars."""
    for unit, cells, need in position.unfinished(position.units):
        if need > 0 and (found := _tight(position, cells, need)):
            yield Finding(
                *found, cells, need, [unit], wording="needed-cell" if found[0] else "crowding"
            )


def shut_out(position: Position) -> Iterator[Finding]:
    """Find the cells that are ruled out by every place for a unit's last star."""
    around = position.grid.around
    last = [(unit, cells) for unit, cells, need in position.unfinished(position.units) if need == 1]
    for unit, cells in last:
        empty, places = position.open & ~cells, cells
        while places and empty:
            site = places.bit_length() - 1
            places ^= (place := 1 << site)
            barred = around[site]
            for _, rivals in last:
                if rivals & place:
                    barred |= rivals
            empty &= barred
        if empty:
            yield Finding(0, empty, cells, 1, [unit])


def counted(position: Position, widths: range) -> Iterator[Finding]:
    """Find lines and regions that lack the same number of stars, where one lies in the other."""
    for band, lines, regions, rest, _, wording in _tallies(position, widths, 0):
        why = (sum(regions) if wording == "inside" else lines) & position.open
        need = sum(map(position.need, regions))
        yield Finding(0, rest, why, need, regions, band, lines, wording)


def leftovers(position: Position) -> Iterator[Finding]:
    """Find what follows where lines and regions differ by a few cells that hold a star or two."""
    widths = range(1, position.grid.side)
    for band, lines, regions, rest, need, _ in _tallies(position, widths, MOST_LEFT_OVER):
        if need and (found := _tight(position, rest, need)):
            yield Finding(*found, rest, need, regions, band, lines, "left")


def two_lines(position: Position) -> Iterator[Finding]:
    """Find what follows from the ways in which two lines side by side can hold their stars."""
    for band, lines, need in _bands(position, range(2, 3)):
        if need > 0 and (found := _tight(position, cells := lines & position.open, need)):
            wording = "two-lines-star" if found[0] else ""
            yield Finding(*found, cells, need, (), band, lines, wording)


def shares(position: Position) -> Iterator[Finding]:
    """Find lines that get all their stars from regions with too little room elsewhere."""
    room, regions = position.grid.room, position.unfinished(position.regions)
    for band, lines, need in _bands(position, range(1, 3)):
        givers, given = [], 0
        for region, cells, own in regions:
            if cells & lines and own > 0 and (share := own - room(cells & ~lines, own)):
                givers.append(region)
                given += share
        if given == need > 0 and (empty := lines & position.open & ~sum(givers)):
            yield Finding(0, empty, sum(givers) & position.open, need, givers, band, lines)


def _tight(position: Position, cells: int, need: int) -> tuple[int, int] | None:
    """Return the stars that `cells` must have, or else the open cells that they bar, if any."""
    stars, empty = position.grid.squeeze(cells, need) or (0, 0)
    if stars:
        return stars, 0
    return (0, empty & position.open) if empty & position.open else None


def _bands(position: Position, widths: range) -> Iterator[tuple[Band, int, int]]:
    """Yield each band whose outer lines have open cells, with its cells and the stars it lacks."""
    grid, free, stars = position.grid, position.open, position.stars
    for width in widths:
        for kind, lines, pace in (("row", grid.rows, grid.side), ("column", grid.columns, 1)):
            cells = sum(lines[:width])
            for first in range(grid.side - width + 1):
                if lines[first] & free and lines[first + width - 1] & free:
                    need = width * position.each - (cells & stars).bit_count()
                    yield Band(kind, first, first + width - 1), cells, need
                cells <<= pace


def _tallies(
    position: Position, widths: range, most: int
) -> Iterator[tuple[Band, int, list[int], int, int, str]]:
    """Yield bands and regions that differ by some open cells, which hold up to `most` stars.

    The regions lie "inside" the band, or else they "cover" it.
    """
    regions, free = position.unfinished(position.regions), position.open
    for band, lines, need in _bands(position, widths):
        inner = outer = 0
        spare, over, beyond = need, -need, ~lines
        for _, cells, own in regions:
            if cells & lines:
                outer |= cells
                over += own
                if not cells & beyond:
                    inner |= cells
                    spare -= own
        if inner and 0 <= spare <= most and (rest := lines & free & ~inner):
            yield band, lines, [r for r, _, _ in regions if r & inner], rest, spare, "inside"
        if 0 <= over <= most and (rest := outer & beyond):
            yield band, lines, [r for r, _, _ in regions if r & outer], rest, over, "cover"
