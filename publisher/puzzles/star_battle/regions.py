"""Scatters stars, grows regions round them, and moves the regions' borders."""

from collections.abc import Iterator
from random import Random

from publisher.base.chance import shuffled
from publisher.logic.model import bits_in
from publisher.puzzles.star_battle.grid import Grid

LARGEST = 2.2  # times the average region
UNEVEN = 2.0  # the higher, the more the regions differ in how fast they grow


def scattered(grid: Grid, each: int, random: Random) -> int:
    """Return stars that do not touch, with `each` in every row and column."""

    def finished(free: int, stars: int) -> int:
        lacking = [
            ((line & free).bit_count() - need, line & free)
            for line in (*grid.rows, *grid.columns)
            if (need := each - (line & stars).bit_count())
        ]
        if not lacking:
            return stars
        spare, cells = min(lacking, key=lambda line: line[0])
        for site in shuffled(bits_in(cells), random)[: max(0, spare + 1)]:
            more, left = stars | 1 << site, free & ~grid.around[site]
            for line in (grid.rows[site // grid.side], grid.columns[site % grid.side]):
                if (line & more).bit_count() == each:
                    left &= ~line
            if found := finished(left, more):
                return found
            free ^= 1 << site
        return 0

    return finished(grid.every, 0)


def grown(grid: Grid, stars: int, each: int, least: int, random: Random) -> list[int] | None:
    """Return compact regions of at least `least` cells with `each` stars, or None on failure."""
    regions = _paired(grid, stars, random) if each == 2 else [1 << at for at in bits_in(stars)]
    if not regions:
        return None
    free, largest = grid.every & ~sum(regions), LARGEST * grid.side
    speeds = [0.02 + random.random() ** UNEVEN for _ in regions]
    while free:
        small = [at for at, region in enumerate(regions) if region.bit_count() < least]
        (at,) = small[:1] or random.choices(range(len(regions)), speeds)
        region = regions[at]
        if not (edge := grid.widened(region) & free) or region.bit_count() + 1 > largest:
            speeds[at] = 0
            if small or not any(speeds):
                return None
            continue
        site = max(
            bits_in(edge),
            key=lambda site: (grid.around[site] & region).bit_count() + 2 * random.random(),
        )
        regions[at] |= 1 << site
        free ^= 1 << site
    return regions


def _paired(grid: Grid, stars: int, random: Random) -> list[int] | None:
    """Return paths that join the stars in near pairs, or None if some star is cut off."""
    paths, free = [], grid.every & ~stars
    while stars:
        near = {
            site: (grid.spread(grid.around[site]) & stars).bit_count() + random.random()
            for site in bits_in(stars)
        }
        start = 1 << min(near, key=near.__getitem__)
        stars ^= start
        rings = [start]
        while not (ends := grid.widened(rings[-1]) & stars):
            if not (ring := grid.widened(rings[-1]) & free & ~sum(rings)):
                return None
            rings.append(ring)
        path = 1 << (site := random.choice(bits_in(ends)))
        for ring in reversed(rings):
            path |= 1 << (site := random.choice(bits_in(grid.beside[site] & ring)))
        paths.append(path)
        stars &= ~path
        free &= ~path
    return paths


def moves(
    grid: Grid, regions: list[int], cells: int, least: int, random: Random
) -> Iterator[tuple[list[int], int]]:
    """Yield the regions with one of `cells` handed to a neighbour, and how much border that adds.

    Every region stays in one piece, and between `least` cells and the largest size.
    """
    largest = LARGEST * grid.side - 1
    offers = [
        (site, taker)
        for taker, region in enumerate(regions)
        if region.bit_count() <= largest
        for site in bits_in(grid.widened(region) & cells & ~region)
    ]
    for site, taker in shuffled(offers, random):
        cell, beside = 1 << site, grid.beside[site]
        giver = next(at for at, region in enumerate(regions) if region & cell)
        rest = regions[giver] ^ cell
        if rest.bit_count() >= least and grid.piece(rest, rest & -rest) == rest:
            moved = regions.copy()
            moved[giver], moved[taker] = rest, regions[taker] | cell
            yield moved, (beside & rest).bit_count() - (beside & regions[taker]).bit_count()
