"""Dashed cages hold different digits that make a sum. From medium up there are no givens."""

from collections.abc import Sequence
from random import Random

from publisher.chance import shuffled
from publisher.model.areas import neighbours
from publisher.model.constraints import Sum
from publisher.model.marks import Cage, Mark, MarkKind
from publisher.model.puzzle import Grid
from publisher.model.variant import Draft, Variant, offer

# The sizes that a cage is grown to, by grade. Larger cages say less.
CAGE_SIZES = {
    "beginner": (2, 2, 3),
    "easy": (2, 2, 3, 3),
    "medium": (2, 2, 2, 3, 3),
    "hard": (2, 2, 3, 3, 4),
    "expert": (2, 2, 3, 3, 4, 5),
}
SMALL_CAGES = (2, 2, 3)  # for a patch where the solver is stuck
LARGEST_CAGE = 6


CAGE = MarkKind(
    "cage",
    Cage(),
    lambda mark, size: [Sum(mark.cells, mark.value, size, mark)],
    field="cages",
    value_name="sum",
    fpuzzles_key="killercage",
)


def cut_up(draft: Draft) -> list[Mark]:
    """Random cages over the whole grid."""
    return _cut(draft.rules.cells, draft, CAGE_SIZES[draft.grade])


def cut_again(draft: Draft, cell: int, is_stuck: bool) -> list[Mark]:
    """The same cages, but for those at a cell and beside it."""
    near, cages = {cell, *neighbours(draft.rules.side)[cell]}, draft.rules.marks
    kept = [cage for cage in cages if near.isdisjoint(cage.cells)]
    patch = [each for cage in cages if cage not in kept for each in cage.cells]
    return kept + _cut(patch, draft, SMALL_CAGES if is_stuck else CAGE_SIZES[draft.grade])


def _cut(cells: Sequence[int], draft: Draft, sizes: Sequence[int]) -> list[Mark]:
    """Cages over these cells. None has just one cell, since that would be a given."""
    rules, solution, _, random = draft
    while not (groups := _groups(cells, solution, rules.side, sizes, random)):
        pass
    return [
        Mark(CAGE.name, tuple(sorted(group)), sum(solution[cell] for cell in group))
        for group in groups
    ]


def _groups(
    cells: Sequence[int], solution: Grid, side: int, sizes: Sequence[int], random: Random
) -> list[list[int]] | None:
    beside, free = neighbours(side), set(cells)
    groups: list[list[int]] = []
    # Going row by row leaves fewer cells stranded than going at random.
    for start in sorted(cells):
        if start not in free:
            continue
        free.remove(start)
        group, wanted = [start], random.choice(sizes)
        while len(group) < wanted:
            digits = [solution[cell] for cell in group]
            room = [
                c for cell in group for c in beside[cell] if c in free and solution[c] not in digits
            ]
            if not room:
                break
            group.append(random.choice(room))
            free.remove(group[-1])
        if len(group) > 1:
            groups.append(group)
            continue
        hosts = [
            host
            for host in groups
            if len(host) < LARGEST_CAGE
            and any(cell in host for cell in beside[start])
            and all(solution[cell] != solution[start] for cell in host)
        ]
        if not hosts:
            return None
        min(shuffled(hosts, random), key=len).append(start)
    return groups


VARIANT = Variant(
    "killer",
    rank=4,
    offers={
        4: offer("easy", "medium", 1, 3, easy=(2, 4)),
        6: offer("easy", "hard", 4, 3, easy=(8, 12)),
        9: offer("easy", "expert", 10, 2, easy=(20, 26)),
    },
    marks=(CAGE,),
    invent_marks=cut_up,
    vary_marks=cut_again,
    no_givens_from="medium",
    techniques=frozenset(
        (
            "cage-remainder",
            "cage-combination",
            "rule-of-45",
            "cage-pointing",
            "innies-outies",
            "wide-innies-outies",
        )
    ),
    why_digits="A killer's cages add up digits.",
    has_long_names=True,
)
