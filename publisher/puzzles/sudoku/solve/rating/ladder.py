"""The techniques in the order a solver reaches for them."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import inf
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.puzzles.sudoku.model.grades import TECHNIQUES
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.solve.board.board import State
from publisher.puzzles.sudoku.solve.board.watch import Depth
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.step import Step
from publisher.puzzles.sudoku.solve.techniques.chaining import chains, trial
from publisher.puzzles.sudoku.solve.techniques.marks import cages, general, innies, totals
from publisher.puzzles.sudoku.solve.techniques.patterns import (
    aligned,
    locked,
    singles,
    subsets,
    sweeps,
    wings,
)
from publisher.puzzles.sudoku.solve.techniques.uniqueness import bug, loops

Finder = Callable[[Position], Iterator[Step]]


class Rung(NamedTuple):
    """One technique of the ladder, with its lowest rating and the function that finds its steps."""

    technique: str
    rating: float
    find: Finder


def _finders_by_size(
    find: Callable[[str, int, Position], Iterator[Step]], *ids: str
) -> dict[str, Finder]:
    """Return a finder for each technique in `ids`, binding `find` to sizes 2, 3 and so on."""
    return {name: partial(find, name, size) for size, name in enumerate(ids, 2)}


FINDERS: dict[str, Finder] = {
    "full-house": singles.full_house,
    "hidden-single-box": singles.hidden_single_box,
    "hidden-single-line": singles.hidden_single_line,
    "naked-single": singles.naked_single,
    "direct-pointing": locked.direct_pointing,
    "direct-claiming": locked.direct_claiming,
    "pointing": locked.pointing,
    "claiming": locked.claiming,
    **_finders_by_size(subsets.direct_hidden, "direct-hidden-pair", "direct-hidden-triple"),
    **_finders_by_size(subsets.naked, "naked-pair", "naked-triple", "naked-quad"),
    **_finders_by_size(subsets.hidden, "hidden-pair", "hidden-triple", "hidden-quad"),
    **_finders_by_size(subsets.fish, "x-wing", "swordfish", "jellyfish"),
    "xy-wing": wings.xy_wing,
    "xyz-wing": wings.xyz_wing,
    "unique-rectangle": loops.unique_rectangle,
    "unique-loop": loops.unique_loop,
    "bug": bug.bug,
    "aligned-pair-exclusion": aligned.aligned_pair_exclusion,
    "x-chain": chains.x_chain,
    "y-cycle": chains.y_cycle,
    "forcing-chain": chains.forcing_chain,
    "trial": trial.trial,
    "line-scan": singles.line_scan,
    "mark-single": partial(general.mark_single, "mark-single"),
    "mark-limits": general.mark_limits,
    "mark-candidates": partial(general.by_candidates, "mark-candidates", Depth.BOUNDS),
    "mark-fillings": partial(general.by_candidates, "mark-fillings", Depth.FEW_FILLINGS),
    "wide-fillings": partial(general.by_candidates, "wide-fillings", Depth.FILLINGS),
    "mark-pointing": general.mark_pointing,
    "sight-pointing": general.sight_pointing,
    "line-total": totals.line_total,
    "cage-remainder": partial(general.mark_single, "cage-remainder"),
    "cage-combination": cages.cage_combination,
    "cage-pointing": cages.cage_pointing,
    "rule-of-45": innies.rule_of_45,
    "innies-outies": partial(innies.innies_outies, "innies-outies", range(2, 3)),
    "wide-innies-outies": partial(innies.innies_outies, "wide-innies-outies", range(3, 5)),
}
# Each of these takes all of a technique's steps at once, and saves gathering their evidence.
SWEEPS: dict[str, Callable[[Position], State]] = {
    "direct-pointing": partial(sweeps.direct_locked, False),
    "direct-claiming": partial(sweeps.direct_locked, True),
    "pointing": partial(sweeps.locked, False),
    "claiming": partial(sweeps.locked, True),
    "direct-hidden-pair": partial(sweeps.direct_hidden, 2),
    "direct-hidden-triple": partial(sweeps.direct_hidden, 3),
    "naked-pair": sweeps.naked_pairs,
    "cage-combination": cages.after_cage_combinations,
    "rule-of-45": innies.after_rule_of_45,
}


@cache
def ladder(variant: Variant) -> tuple[Rung, ...]:
    """Return the techniques that are sound for the variant, easiest first."""
    return tuple(
        Rung(name, span.low, FINDERS[name])
        for name, span in TECHNIQUES.items()
        if variant.uses(name)
    )


def next_step(position: Position, rungs: tuple[Rung, ...], ceiling: float = inf) -> Step | None:
    """Return the easiest available step, or None if none is rated at or below `ceiling`."""
    easiest, to_beat = None, inf
    for rung in rungs:
        # Spans overlap, so a long pattern may lose to a short one from the next rung.
        if rung.rating > ceiling or rung.rating >= to_beat:
            break
        checkpoint()
        step = next(rung.find(position), None)
        if step and step.rating < to_beat:
            easiest, to_beat = step, step.rating
    return easiest if to_beat <= ceiling else None
