"""The ladder of techniques, which turns each finding into a step."""

from collections.abc import Iterator
from functools import partial

from publisher.logic.ladder import Ladder, Technique
from publisher.logic.model import bits_in
from publisher.logic.steps import Candidate, Cells, Step
from publisher.logic.trial import trial
from publisher.puzzles.star_battle import deductions, quick
from publisher.puzzles.star_battle.deductions import FEW, Finder, Finding
from publisher.puzzles.star_battle.model import EMPTY, STAR
from publisher.puzzles.star_battle.position import Position, regions_named

LONGEST_TRIAL = 24  # steps, in a puzzle from elsewhere


def _technique(name: str, grade: str, rating: float, finder: Finder) -> Technique:
    def find(position: Position) -> Iterator[Step]:
        return (_step(name, position, found) for found in finder(position))

    return Technique(name, grade, rating, find)


def _step(technique: str, position: Position, found: Finding) -> Step:
    why, area, wording = bits_in(found.why), found.lines, found.wording
    facts: dict[str, object] = {"count": found.need, "cells": Cells(why)}
    facts |= {"places": Cells(why, "or"), "targets": Cells(bits_in(found.empty), "or")}
    if found.band:
        facts |= {"lines": found.band, "regions": regions_named(found.units)}
    else:
        facts |= zip(("unit", "line"), map(position.name_of, found.units), strict=False)
    for unit in found.units:
        area |= unit
    if technique == "last-places" and len(bits_in(area)) == 1:
        wording = "one-cell"
    placed = [(site, STAR) for site in bits_in(found.stars)]
    placed += [(site, EMPTY) for site in bits_in(found.empty)]
    return Step(technique, placed, (), why, bits_in(area), facts, wording)


def _suspects(position: Position) -> Iterator[Candidate]:
    """Yield the stars that easy steps refute, or if there are none, those that medium steps do."""
    sites = list(quick.dead_ends(position, quick.EASY)) or quick.dead_ends(position, quick.MEDIUM)
    return ((site, STAR) for site in sites)


_PLAIN = Ladder(
    _technique("touching", "easy", 1.0, deductions.neighbours),
    _technique("full", "easy", 1.1, deductions.full),
    _technique("last-places", "easy", 1.2, deductions.last_places),
    _technique("confined", "easy", 1.4, deductions.confined),
    _technique(
        "needed-cell", "easy", 1.5, partial(deductions.squeezed, most=FEW, gives_stars=True)
    ),
    _technique("crowding", "easy", 1.6, partial(deductions.squeezed, most=FEW, gives_stars=False)),
    _technique("blocks", "medium", 2.0, deductions.blocks),
    _technique("counting", "medium", 2.6, quick.NARROW),
    _technique("shut-out", "hard", 3.0, deductions.shut_out),
    _technique("wide-counting", "hard", 3.1, quick.WIDE),
    _technique("two-lines", "hard", 3.2, deductions.two_lines),
    _technique("shares", "hard", 3.4, deductions.shares),
    _technique("leftovers", "hard", 3.7, deductions.leftovers),
)
LADDER = Ladder(*_PLAIN, trial(_PLAIN.up_to("medium"), LONGEST_TRIAL, _suspects))
