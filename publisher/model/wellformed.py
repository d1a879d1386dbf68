"""Rules and givens that come from outside, checked before any table is built from them."""

from collections import Counter
from collections.abc import Hashable, Sequence

from publisher.errors import Invalid, listing, quoted
from publisher.model.areas import is_connected
from publisher.model.marks import Mark
from publisher.model.puzzle import Grid, Puzzle
from publisher.model.rules import Rules, shared_rules
from publisher.model.variant import Variant


def check_size(size: int, variant: Variant) -> None:
    if size not in variant.offers:
        fix = f"Use size: {listing(variant.offers)}."
        raise Invalid(f"There is no {variant} puzzle of size {size}.", fix)


def checked_rules(
    size: int, variant: Variant, regions: Sequence[Hashable] = (), marks: Sequence[Mark] = ()
) -> Rules:
    """Rules that can be solved and drawn. `regions` has a label of any kind for each cell."""
    check_size(size, variant)
    _check_part(variant, "regions", bool(regions), bool(variant.invent_regions))
    names = {kind.name: kind.field for kind in variant.marks}
    for mark in marks:
        _check_part(variant, f"{mark.kind}s", True, mark.kind in names)
    if names:
        _check_part(variant, listing(dict.fromkeys(names.values()), "and"), bool(marks), True)
    if regions and list(Counter(regions).values()) != [size] * size:
        raise Invalid(f"Its regions are not {size} regions of {size} cells each.")
    numbers: dict[Hashable, int] = {}
    numbered = tuple(numbers.setdefault(label, len(numbers)) for label in regions)
    cages = sorted(_cage(mark, size) for mark in marks)
    caged = [cell for cage in cages for cell in cage.cells]
    if len(set(caged)) < len(caged):
        raise Invalid("Two of its cages share a cell.")
    areas = [[at for at, each in enumerate(numbered) if each == label] for label in set(numbered)]
    if not all(is_connected(cells, size) for cells in (*areas, *(each.cells for each in cages))):
        cause = "One of its cages or regions is in several pieces, so it cannot be drawn."
        raise Invalid(cause, "Check its cells.")
    return shared_rules(size, variant, numbered, tuple(cages))


def checked_puzzle(rules: Rules, givens: Grid) -> Puzzle:
    if len(givens) != rules.side**2 or not 0 <= min(givens) <= max(givens) <= rules.size:
        raise Invalid(f"It is not {rules.side**2} cells, each blank or from 1 to {rules.size}.")
    if any(digit and not houses for digit, houses in zip(givens, rules.houses_of, strict=True)):
        raise Invalid("It has a given outside its grids.")
    return Puzzle(rules, givens)


def _check_part(variant: Variant, part: str, given: bool, wanted: bool) -> None:
    if given != wanted:
        cause = f"A {variant} puzzle {'has no' if given else 'needs its'} {part}."
        raise Invalid(cause, "Check its variant.")


def _cage(mark: Mark, size: int) -> Mark:
    """The mark with its cells in order. They come from a file, so they may be of any type."""
    cells, total = mark.cells, mark.value
    if not (
        isinstance(cells, list | tuple)
        and 0 < len(cells) <= size
        and all(type(cell) is int and 0 <= cell < size * size for cell in cells)
        and type(total) is int
        and 0 < total < 1000
    ):
        fix = f"Give it a whole sum, and up to {size} of the grid's cells."
        raise Invalid(f"The cage whose sum is {quoted(total)} is not well formed.", fix)
    return mark._replace(cells=tuple(sorted(cells)))
