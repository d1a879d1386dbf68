"""Checks on rules and givens that come from outside, made before any table is built from them."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import compress, pairwise

from publisher.base.articles import with_article
from publisher.base.errors import Invalid, either, listing, quoted, worded
from publisher.puzzles.sudoku.model.areas import (
    canonical_direction,
    is_connected,
    neighbours,
    touch,
    whole_lines,
)
from publisher.puzzles.sudoku.model.houses import numbered_regions
from publisher.puzzles.sudoku.model.marks import (
    Cage,
    Edge,
    InCell,
    Line,
    Look,
    Mark,
    MarkKind,
    Outside,
)
from publisher.puzzles.sudoku.model.puzzle import Grid, Puzzle
from publisher.puzzles.sudoku.model.rules import Rules, shared_rules
from publisher.puzzles.sudoku.model.variant import Variant


def check_size(size: int, variant: Variant) -> None:
    """Raise `Invalid` if the variant does not come in this size."""
    if size not in variant.sizes:
        fix = worded(
            "Use ",
            either(f"size: {listing(variant.sizes)}", f"a grid of size {listing(variant.sizes)}"),
            ".",
        )
        raise Invalid(f"There is no {variant} puzzle of size {size}.", fix, "size")


def checked_rules(
    size: int, variant: Variant, regions: Sequence[Hashable] = (), marks: Sequence[Mark] = ()
) -> Rules:
    """Return rules made from outside data, or raise `Invalid` if they cannot be solved and drawn.

    `regions` has a label of any type for each cell.
    """
    check_size(size, variant)
    _check_part(variant, "regions", bool(regions), bool(variant.invent_regions))
    kinds = {kind.name: kind for kind in variant.marks}
    _check_kinds(variant, marks)
    if regions and list(Counter(regions).values()) != [size] * size:
        raise Invalid(f"Its regions are not {size} regions of {size} cells each.")
    numbered = numbered_regions(regions)
    checked = sorted({_checked_mark(mark, kinds[mark.kind], size) for mark in marks})
    _check_no_overlap(checked, kinds, size)
    areas = [
        [at for at, region in enumerate(numbered) if region == label] for label in set(numbered)
    ]
    cages = [mark.cells for mark in checked if isinstance(kinds[mark.kind].look, Cage)]
    if not all(is_connected(cells, size) for cells in (*areas, *cages)):
        cause = "One of its cages or regions is in several pieces, so it cannot be drawn."
        raise Invalid(cause, "Check its cells.")
    rules = shared_rules(size, variant, numbered, tuple(checked))
    if variant.is_complete and not variant.is_complete(rules):
        raise Invalid(
            f"It lacks some of the marks that every {variant} puzzle has.", "Check its marks."
        )
    return rules


def checked_puzzle(rules: Rules, givens: Grid) -> Puzzle:
    """Return a puzzle with these rules and givens, or raise `Invalid` if the givens do not fit."""
    if len(givens) != rules.side**2 or not 0 <= min(givens) <= max(givens) <= rules.size:
        raise Invalid(f"It is not {rules.side**2} cells, each blank or from 1 to {rules.size}.")
    if not all(compress(rules.houses_of, givens)):
        raise Invalid("It has a given outside its grids.")
    return Puzzle(rules, givens)


def _check_kinds(variant: Variant, marks: Sequence[Mark]) -> None:
    """Raise `Invalid` if a mark is foreign to the variant, or if required marks are absent."""
    names = [kind.name for kind in variant.marks]
    for mark in marks:
        called = "cages" if mark.kind == "cage" else f"mark {quoted(mark.kind)}"
        _check_part(variant, called, given=True, wanted=mark.kind in names)
    for part in variant.members:
        # With no marks, a Sudoku would be a plain one. A square with no boxes has no other name.
        if part.marks and (part.has_boxes or not part.marks[0].is_optional):
            called = "cages" if part.has_corner_labels else "marks"
            _check_part(variant, called, given=bool(part.own_marks(marks)), wanted=True)


def _check_part(variant: Variant, part: str, given: bool, wanted: bool) -> None:
    if given != wanted:
        verb = "has no" if given else "needs its"
        cause = f"{with_article(variant, capital=True)} puzzle {verb} {part}."
        raise Invalid(cause, "Check its variant.")


def _checked_mark(mark: Mark, kind: MarkKind, size: int) -> Mark:
    """Return the mark with its cells in standard order, or raise `Invalid` if it is malformed.

    The mark comes from outside, so its fields may be of any type.
    """
    cells, value, look = mark.cells, mark.value, kind.look
    if not (
        isinstance(cells, list | tuple)
        and 0 < len(cells) <= (size if look == Cage() else size * size)
        and all(type(cell) is int and 0 <= cell < size * size for cell in cells)
        and len(set(cells)) == len(cells)
        and type(value) is int
        and isinstance(mark.op, str)
        and (0 <= value < 10**9 if kind.has_value else not value)
        and _can_be_drawn(tuple(cells), look, size)
        and (kind.check(mark) if kind.check else not mark.op)
    ):
        if look == Cage():
            fix = f"Give it a whole sum, and up to {size} of the grid's cells."
            raise Invalid(f"The cage whose sum is {quoted(value)} is not well formed.", fix)
        raise Invalid(
            f"The {kind.name} mark at {quoted(cells)} is not well formed.",
            "Check its cells and its value.",
        )
    cells = tuple(cells)
    if isinstance(look, Cage):
        return mark._replace(cells=tuple(sorted(cells)))
    return mark._replace(cells=cells if kind.is_ordered else canonical_direction(cells))


def _can_be_drawn(cells: tuple[int, ...], look: Look, size: int) -> bool:
    if isinstance(look, Line):
        return len(cells) > 1 and all(touch(*pair, size) for pair in pairwise(cells))
    if isinstance(look, Edge):
        return len(cells) == 2 and cells[1] in neighbours(size)[cells[0]]
    if isinstance(look, Outside):
        return canonical_direction(cells) in whole_lines(size)
    return isinstance(look, Cage) or len(cells) == 1


def _check_no_overlap(marks: list[Mark], kinds: Mapping[str, MarkKind], size: int) -> None:
    """Raise `Invalid` if marks would be printed on top of one another.

    Solid cages must also cover every cell.
    """
    taken: set[object] = set()
    for mark in marks:
        look, places = kinds[mark.kind].look, list[object]()
        if isinstance(look, Line):  # lines may share cells, but not a stretch
            places += map(frozenset, pairwise(mark.cells))
        elif isinstance(look, Cage | InCell):
            places += mark.cells
        else:
            places.append(frozenset(mark.cells) if isinstance(look, Edge) else mark.cells)
        if not taken.isdisjoint(own := [(type(look), place) for place in places]):
            if isinstance(look, Cage):
                raise Invalid("Two of its cages share a cell.")
            raise Invalid(
                "Two of its marks lie on top of each other.", "Remove one, or draw it apart."
            )
        taken.update(own)
    if Cage(dashed=False) in (kind.look for kind in kinds.values()) and len(taken) < size * size:
        raise Invalid("Some of its cells are in no cage.", "Give every cell one.")
