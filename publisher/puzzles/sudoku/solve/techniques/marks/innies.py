"""The rule of 45: whole houses have a known sum, so the cells that their cages miss have one too.

*Innies* are the cells of the houses that lie in no cage wholly inside. *Outies* are the cells by
which the cages that cover the houses stick out. A step's `marks` are those that are added up, its
`partners` the innies or outies already filled, and its `cells` the empty ones, which make `total`.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, compress
from typing import NamedTuple

from publisher.puzzles.sudoku.model.constraints.constraint import highest
from publisher.puzzles.sudoku.model.constraints.sums import reachable
from publisher.puzzles.sudoku.model.houses import BOX_SHAPES, House, house_total
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.solve.board.board import Candidate, State
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.step import Step
from publisher.puzzles.sudoku.solve.techniques.marks.cages import lost_candidates

MOST_LINES = 4  # side by side; a person does not add up more


class Area(NamedTuple):
    """Some whole houses to add up."""

    houses: tuple[House, ...]
    cells: int  # a mask, with a bit for each cell
    total: int


# An area, "innies" or "outies", a mask of those cells, and what they must add up to.
Leftover = tuple[Area, str, int, int]


def rule_of_45(position: Position) -> Iterator[Step]:
    """Yield a placement wherever the innies or outies of some houses have just one empty cell."""
    for leftover, cells, total in _open_sums(position, range(1, 2)):
        step = _step("rule-of-45", position.rules, leftover, cells, total)
        yield step._replace(digits=(total,), placements=((cells[0], total),))


def after_rule_of_45(position: Position) -> State:
    """Return the state after every step of `rule_of_45`."""
    state, keep = position.state, position.board.keep
    for _, (cell,), digit in _open_sums(position, range(1, 2)):
        state &= keep[cell][digit]
    return state


def innies_outies(technique: str, counts: range, position: Position) -> Iterator[Step]:
    """Yield steps that remove the candidates with which innies or outies cannot make their total.

    `counts` is the range of how many of those cells may be empty.
    """
    for leftover, cells, total in _open_sums(position, counts):
        if victims := _out_of_reach(position, cells, total):
            step = _step(technique, position.rules, leftover, cells, total)
            yield step._replace(eliminations=victims)


def _out_of_reach(position: Position, cells: tuple[int, ...], total: int) -> tuple[Candidate, ...]:
    """Return the candidates with which `cells` cannot add up to `total`."""
    peers, candidates = position.rules.peers, position.candidates
    before = tuple([candidates[cell] for cell in cells])
    apart = [(a, b) for a, b in combinations(range(len(cells)), 2) if cells[a] in peers[cells[b]]]
    after = reachable(before, tuple(apart), total)
    return lost_candidates(cells, before, after) if after != before else ()


def _open_sums(
    position: Position, counts: range
) -> Iterator[tuple[Leftover, tuple[int, ...], int]]:
    """Yield each leftover that has one of `counts` of empty cells, those cells, and their total."""
    empty = sum(compress(_cell_bits(position.rules.side), position.candidates))
    for leftover in _leftovers(position.rules):
        if (leftover[2] & empty).bit_count() in counts:
            _, _, cells, total = leftover
            for cell in _cells_in(cells & ~empty):
                total -= highest(position.options[cell])
            yield leftover, _cells_in(cells & empty), total


def _step(
    technique: str, rules: Rules, leftover: Leftover, empty: tuple[int, ...], total: int
) -> Step:
    """Return a step with the evidence that the `empty` cells of a leftover make `total`."""
    area, form, cells, _ = leftover
    added = area.cells ^ cells  # the cells of the cages that are added up
    cages = tuple([cage.mark for cage in rules.sums if added >> cage.cells[0] & 1])
    filled = _cells_in(cells ^ _mask(empty))
    return Step(
        technique, area.houses, cells=empty, form=form, partners=filled, marks=cages, total=total
    )


@lru_cache(maxsize=8)
def _leftovers(rules: Rules) -> list[Leftover]:
    """Return the innies and the outies of each area, where its cages give them a total."""
    plain, shift = rules.unmarked, rules.side**2
    areas, every_cell = _areas(plain), (1 << shift) - 1
    # Cages never overlap, so one addition joins their masks and, above those, adds their sums.
    inner, outer = [0] * len(areas), [0] * len(areas)
    for cage in rules.sums:
        mask, holding, touching = _areas_round(plain, cage.cells)
        tally = cage.mark.value << shift | mask
        for at in holding:
            inner[at] += tally
        for at in touching:
            outer[at] += tally
    found = []
    for area, inside, around in zip(areas, inner, outer, strict=True):
        _, cells, total = area
        if inside:
            found.append((area, "innies", inside & every_cell ^ cells, total - (inside >> shift)))
        if around & cells == cells:
            found.append((area, "outies", around & every_cell ^ cells, (around >> shift) - total))
    return found


@lru_cache(maxsize=4096)
def _areas_round(rules: Rules, cage: tuple[int, ...]) -> tuple[int, list[int], list[int]]:
    """Return a cage's mask, the indexes of the areas that hold it, and of all that it touches."""
    mask, areas = _mask(cage), _areas(rules)
    touching = [at for at, area in enumerate(areas) if area.cells & mask]
    return mask, [at for at in touching if areas[at].cells & mask == mask], touching


@lru_cache(maxsize=8)
def _areas(rules: Rules) -> list[Area]:
    """Return the groups of houses to add up.

    Single houses come first, then pairs of neighbouring boxes, then lines side by side.
    """
    houses, across = rules.houses, rules.size // BOX_SHAPES[rules.size][1]
    areas: list[tuple[House, ...]] = [(house,) for house in houses]
    boxes = [house for house in houses if house.kind == "box"]
    areas += [(box, boxes[at + 1]) for at, box in enumerate(boxes) if (at + 1) % across]
    areas += list(zip(boxes, boxes[across:], strict=False))
    for count in range(2, min(MOST_LINES, rules.size // 2) + 1):
        for lines in chain.from_iterable(rules.grid_lines):
            areas += [houses[at : at + count] for at in lines[: len(lines) - count + 1]]
    total = house_total(rules.size)
    return [
        Area(area, sum(_mask(house.cells) for house in area), total * len(area)) for area in areas
    ]


@lru_cache(maxsize=8)
def _cell_bits(side: int) -> list[int]:
    return [1 << cell for cell in range(side**2)]


def _mask(cells: tuple[int, ...]) -> int:
    return sum([1 << cell for cell in cells])


def _cells_in(mask: int) -> tuple[int, ...]:
    """Return the cells whose bits are set in `mask`, lowest first."""
    cells = []
    while mask:
        cells.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return tuple(cells)
