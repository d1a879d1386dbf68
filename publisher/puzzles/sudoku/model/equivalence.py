"""When two puzzles are the same one relabelled, turned or shuffled.

A quick fingerprint that no such disguise changes tells nearly all puzzles apart. Only puzzles
that share one are compared exactly, as graphs of cells, houses and digits.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import compress
from typing import NamedTuple

from publisher.base.digest import short_digest
from publisher.puzzles.sudoku.model.marks import Cage
from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Variant

# Up to this size there are too few essentially different puzzles, so only copies are repeats.
LARGEST_SMALL_GRID = 6


def fingerprint(puzzle: Puzzle) -> int:
    """Return a 63-bit number that equivalent puzzles share.

    Fingerprints are stored, so the way that they are computed must never change.
    """
    rules, givens = puzzle
    if rules.size <= LARGEST_SMALL_GRID:
        marks = ((mark.cells, mark.value) for mark in rules.marks)
        features: object = (*givens, *rules.regions, *marks)
    elif _is_rigid(rules.variant):
        features = _canonical_form(puzzle)
    elif rules.marks:
        features = puzzle.clues, sorted((len(mark.cells), mark.value) for mark in rules.marks)
    else:
        features = _crowding_by_digit(puzzle)
    text = f"{rules.size} {rules.variant} {features}"
    return int.from_bytes(short_digest(text, 8)) >> 1


def _crowding_by_digit(puzzle: Puzzle) -> list[int]:
    """Return for each digit a measure of how crowded the houses of its givens are.

    The list is sorted, so that relabelling the digits does not change it.
    """
    rules, givens = puzzle
    size, houses_of = rules.size, rules.houses_of
    weights = [2 * (size - pick(givens).count(0)) + 31 for pick in rules.pickers]
    digits = [0] * (size + 1)
    for digit, houses in compress(zip(givens, houses_of, strict=True), givens):
        crowding = 1
        for house in houses:
            crowding *= weights[house]
        digits[digit] += crowding * crowding
    return sorted(digits)


def equivalent(first: Puzzle, second: Puzzle) -> bool:
    """Tell whether two puzzles are the same, apart from relabelling, turning or shuffling.

    Small grids are equivalent only if they are identical.
    """
    if first == second:
        return True
    if first.rules.size <= LARGEST_SMALL_GRID or fingerprint(first) != fingerprint(second):
        return False
    if _is_rigid(first.rules.variant):
        return _canonical_form(first) == _canonical_form(second)
    return _isomorphic(_graph(first), _graph(second))


def _is_rigid(variant: Variant) -> bool:
    """Tell whether a variant can only be turned and mirrored, as shuffling lines would break it."""
    return bool(variant.sight) or any(look != Cage() for look in variant.looks)


def _canonical_form(puzzle: Puzzle) -> object:
    """Return a puzzle's canonical form: the least under rotation, mirroring and relabelling.

    Only the relabellings that its marks allow are tried.
    """
    rules, givens = puzzle
    relabellings = {kind.relabelling for kind in rules.variant.marks}
    ways = [(False, givens)]
    if "none" not in relabellings:
        ways.append((True, tuple(digit and rules.size + 1 - digit for digit in givens)))
    forms = []
    for moved in _turns(rules.side):
        order = sorted(range(len(moved)), key=moved.__getitem__)
        regions = []
        if rules.regions:
            regions = _renumbered_in_order(rules.regions[cell] + 1 for cell in order)
        for is_reversed, grid in ways:
            digits = [grid[cell] for cell in order]
            if relabellings <= {"any"}:
                digits = _renumbered_in_order(digits)
            forms.append(((digits, regions), moved, is_reversed))
    # Marks are slow to move, and matter only between the forms that tie without them.
    least = min(cells for cells, _, _ in forms)
    tied = (_moved_marks(rules, moved, back) for cells, moved, back in forms if cells == least)
    return (*least, min(tied))


def _moved_marks(
    rules: Rules, moved: list[int], is_reversed: bool
) -> list[tuple[list[int], str, int, str]]:
    kinds, marks = {kind.name: kind for kind in rules.variant.marks}, []
    for mark in rules.marks:
        kind, cells = kinds[mark.kind], [moved[cell] for cell in mark.cells]
        if isinstance(kind.look, Cage):
            cells.sort()
        elif not kind.is_ordered:
            cells = min(cells, cells[::-1])
        elif is_reversed:
            cells.reverse()
        marks.append((cells, mark.kind, mark.value, mark.op))
    return sorted(marks)


def _renumbered_in_order(labels: Iterable[int]) -> list[int]:
    numbers = {0: 0}
    return [numbers.setdefault(label, len(numbers)) for label in labels]


@cache
def _turns(side: int) -> list[list[int]]:
    """Return, for each of the eight ways to turn or mirror a square, where each cell goes."""
    places, found = [divmod(cell, side) for cell in range(side * side)], []
    for _ in range(4):
        places = [(column, side - 1 - row) for row, column in places]
        found += [[y * side + x for y, x in places], [x * side + y for y, x in places]]
    return found


class _Graph(NamedTuple):
    colours: list[int]
    neighbours: list[list[int]]


def _graph(puzzle: Puzzle) -> _Graph:
    rules, givens = puzzle
    groups = [("line" if house.is_line else "box", house.cells) for house in rules.houses]
    groups += [(f"{mark.kind} of {mark.value}", mark.cells) for mark in rules.marks]
    groups += [
        (
            f"digit {digit}" if rules.marks else "digit",
            tuple(cell for cell in rules.cells if givens[cell] == digit),
        )
        for digit in range(1, rules.size + 1)
    ]
    node_of = {cell: node for node, cell in enumerate(rules.cells)}
    graph = _Graph([0] * len(node_of), [[] for _ in node_of])
    for kind, cells in groups:
        for cell in cells:
            graph.neighbours[node_of[cell]].append(len(graph.colours))
        graph.colours.append(hash(kind))
        graph.neighbours.append([node_of[cell] for cell in cells])
    return graph


def _refined(graph: _Graph) -> _Graph:
    """Recolour each node by its neighbours' colours until that tells no more nodes apart."""
    colours = graph.colours
    while True:
        finer = [
            hash((colour, *sorted(colours[node] for node in nodes)))
            for colour, nodes in zip(colours, graph.neighbours, strict=True)
        ]
        if len(set(finer)) == len(set(colours)):
            return graph._replace(colours=finer)
        colours = finer


def _isomorphic(first: _Graph, second: _Graph) -> bool:
    first, second = _refined(first), _refined(second)
    counts = Counter(first.colours)
    if counts != Counter(second.colours):
        return False
    shared = next((colour for colour, count in counts.items() if count > 1), None)
    if shared is None:
        return True
    pinned = _pinned(first, first.colours.index(shared))
    return any(
        _isomorphic(pinned, _pinned(second, node))
        for node, colour in enumerate(second.colours)
        if colour == shared
    )


def _pinned(graph: _Graph, node: int) -> _Graph:
    colours = graph.colours.copy()
    colours[node] = hash((colours[node], "pinned"))
    return graph._replace(colours=colours)
