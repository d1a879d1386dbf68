"""The techniques as steps, each with its evidence."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from publisher.logic.ladder import Ladder, Technique
from publisher.logic.model import bits_in
from publisher.logic.steps import Fault, Step, Trial, Values
from publisher.logic.trial import TRIAL
from publisher.puzzles.nonogram.board import Board
from publisher.puzzles.nonogram.lines import ways_of
from publisher.puzzles.nonogram.model import BLANK, SHADED
from publisher.puzzles.nonogram.probing import Refutation, refutations
from publisher.puzzles.nonogram.techniques import RULES, Finding, first_finding

MOST_WAYS = 3  # that a sentence lists


def _step(name: str, board: Board, line: int, found: Finding) -> Step:
    sites = board.sites_of(line)
    marks = (SHADED, found.shaded), (BLANK, found.blank)
    placed = [(sites[at], value) for value, cells in marks for at in bits_in(cells)]
    facts = {**board.facts_of(line), "run": found.run}
    if name == "whole-line" and not found.wording and (ways := _few_ways(board, line)):
        return Step(name, placed, area=sites, facts=facts | {"ways": ways}, wording="ways")
    return Step(name, placed, area=sites, facts=facts, wording=found.wording)


def _few_ways(board: Board, line: int) -> Values | None:
    """Return the ways for a line's runs to lie, such as "(1–2, 4)", if there are just a few."""
    every = ways_of(board.runs[line], board.lengths[line], board.shaded[line], board.blank[line])
    ways = [
        ", ".join(f"{run.start + 1}–{run.stop}" if len(run) > 1 else str(run.stop) for run in way)
        for way in islice(every, MOST_WAYS + 1)
    ]
    return Values([f"({way})" for way in ways], "or") if 1 < len(ways) <= MOST_WAYS else None


def _along_lines(name: str, board: Board) -> Iterator[Step]:
    for line, (runs, length, shaded, blank) in enumerate(board.lines()):
        if (shaded | blank) + 1 >> length == 0 and (
            found := first_finding(name, runs, length, shaded, blank)
        ):
            yield _step(name, board, line, found)


def _trials(board: Board) -> Iterator[Step]:
    for found in refutations(board, is_thorough=True):
        (site, value), sites = found.supposed, board.sites_of(found.broken)
        fault = Fault(sites, "no-fit", board.facts_of(found.broken))
        trial = Trial(found.supposed, _needed_steps(board, found), fault)
        yield Step(TRIAL, [(site, 1 - value)], why=sites, trial=trial)


def _needed_steps(board: Board, found: Refutation) -> list[Step]:
    """Return a trial's steps, cut down to the cells that lead to its broken line."""
    needed, steps = {*board.sites_of(found.broken)}, []
    for line, shaded, blank in reversed(found.moves):
        sites = board.sites_of(line)
        if used := sum(1 << at for at in bits_in(shaded | blank) if sites[at] in needed):
            finding = Finding(shaded & used, blank & used, wording="follows")
            steps.append(_step("whole-line", board, line, finding))
            needed.update(sites)
    return steps[::-1]


LADDER = Ladder(
    *(
        Technique(name, grade, rating, partial(_along_lines, name))
        for name, (grade, rating, _) in RULES.items()
    ),
    Technique(TRIAL, "expert", 5.0, _trials),
)
