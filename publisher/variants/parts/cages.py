"""Cutting a grid into cages, and cutting a patch of it again."""

from collections.abc import Sequence
from random import Random

from publisher.chance import shuffled
from publisher.model.areas import neighbours
from publisher.model.marks import Mark
from publisher.model.rules import Rules
from publisher.model.variant import Draft

LARGEST_CAGE = 6


def patch_round(cell: int, rules: Rules, kind: str) -> tuple[list[Mark], list[int]]:
    """The marks that stay, and the cells of the cages at a cell and beside it."""
    near = {cell, *neighbours(rules.side)[cell]}
    cut = [mark for mark in rules.marks if mark.kind == kind and not near.isdisjoint(mark.cells)]
    return [mark for mark in rules.marks if mark not in cut], [
        each for cage in cut for each in cage.cells
    ]


def cut(
    cells: Sequence[int], draft: Draft, sizes: Sequence[int], may_repeat: bool = False
) -> list[tuple[int, ...]]:
    """Groups of these cells. Unless digits may repeat in one, none is left alone as a given."""
    labels = range(len(draft.solution)) if may_repeat else draft.solution
    while not (groups := _groups(cells, labels, draft.rules.side, sizes, draft.random, may_repeat)):
        pass
    return [tuple(sorted(group)) for group in groups]


def _groups(
    cells: Sequence[int],
    labels: Sequence[int],
    side: int,
    sizes: Sequence[int],
    random: Random,
    may_be_alone: bool,
) -> list[list[int]] | None:
    """Groups whose labels all differ, or None if a cell was stranded."""
    beside, free = neighbours(side), set(cells)
    groups: list[list[int]] = []
    # Going row by row leaves fewer cells stranded than going at random.
    for start in sorted(cells):
        if start not in free:
            continue
        free.remove(start)
        group, wanted = [start], random.choice(sizes)
        while len(group) < wanted:
            taken = [labels[cell] for cell in group]
            room = [
                c for cell in group for c in beside[cell] if c in free and labels[c] not in taken
            ]
            if not room:
                break
            group.append(random.choice(room))
            free.remove(group[-1])
        if len(group) > 1 or may_be_alone:
            groups.append(group)
            continue
        hosts = [
            host
            for host in groups
            if len(host) < LARGEST_CAGE
            and any(cell in host for cell in beside[start])
            and all(labels[cell] != labels[start] for cell in host)
        ]
        if not hosts:
            return None
        min(shuffled(hosts, random), key=len).append(start)
    return groups
