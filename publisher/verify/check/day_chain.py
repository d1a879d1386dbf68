"""Checks that a column's puzzles are sound, and that each day's answers solve the right ones."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.errors import counted
from publisher.base.manifest import FILE
from publisher.verify.check.answer_days import ColumnDay, is_held, mistimed, name_of
from publisher.verify.check.prover import UNPROVED, Proved, Prover
from publisher.verify.claims import Claim, Claims
from publisher.verify.findings import Findings
from publisher.verify.press import sight
from publisher.verify.read.grids import PageContents, PrintedGrid, Recovered
from publisher.verify.read.page import PrintedPage

IN_DOUBT = (*UNPROVED, "file")


class FoundGrid(NamedTuple):
    """A listed puzzle, with the grid that prints it or its answer."""

    claim: Claim
    grid: PrintedGrid
    proved: Proved | None = None


class DayChain:
    """Checks a column's days in order, remembering what was proved of the unanswered puzzles."""

    def __init__(self, claims: Claims, findings: Findings) -> None:
        self._claims, self._findings, self._prover = claims, findings, Prover(findings)
        self._proved: dict[int, Proved | None] = {}  # without one, the manifest's solution serves

    def read(
        self, grids: Sequence[PrintedGrid], page: int, days: Sequence[ColumnDay]
    ) -> tuple[list[FoundGrid], list[FoundGrid]]:
        """Check the grids of the days on one page, and return its puzzles and its answers.

        Both are empty if the page has too many grids or too few.
        """
        puzzles, answers = ([one for one in grids if one.is_full == full] for full in (False, True))
        listed = [claim for day in days for claim in day.puzzles]
        due = [claim for day in days for claim in day.due] if self._claims.asked.answers else []
        if (len(puzzles), len(answers)) != (len(listed), len(due)):
            cause = f"The grids here are not those that {FILE} lists."
            self._findings.fault("missing", page, cause)
            self._explain(grids, page, days)
            return [], []
        found, answered = [], []
        for claim in listed:
            grid = self._take_grid(puzzles, claim, is_answer=False)
            proved = self._prover.puzzle(name_of(claim), grid.on(page), claim)
            self._proved[id(claim)] = proved
            found.append(FoundGrid(claim, grid, proved))
        faults = len(self._findings.every)
        for claim in due:
            answered.append(
                FoundGrid(claim, grid := self._take_grid(answers, claim, is_answer=True))
            )
            upright, proved = self._upright(grid, claim, page), self._proved.pop(id(claim), None)
            self._prover.answer(name_of(claim), upright, claim, proved)
        if len(self._findings.every) > faults:
            self._explain(grids, page, days)
        return found, answered

    def read_alone(self, grids: Sequence[PrintedGrid], claim: Claim, is_answer: bool) -> None:
        """Check a file that holds only a day's puzzle, or only its answer."""
        if len(grids) != 1:
            self._findings.fault("missing", 1, "It does not hold one grid.")
        elif is_answer:
            self._prover.answer(name_of(claim), grids[0].on(1), claim, None)
        else:
            self._prover.puzzle(name_of(claim), grids[0].on(1), claim)

    def finish(self) -> None:
        claims, passed = self._claims, self._findings.passed
        passed(f"{counted(len(claims.puzzles), 'puzzle')}, {self._prover.assurance}", *IN_DOUBT)
        if claims.asked.answers:
            whose = "its own" if claims.asked.answer_day == "same" else "the previous day's"
            line = f"each day's answer solves {whose} puzzle"
            if any(map(is_held, (*claims.previous, *claims.puzzles))):
                line = "each answer solves its puzzle, and is printed on its own day and no other"
            passed(line, *IN_DOUBT, "answer")
        passed("no puzzle repeats another", *IN_DOUBT, "repeat")

    def _explain(self, grids: Sequence[PrintedGrid], page: int, days: Sequence[ColumnDay]) -> None:
        """Say which answers on a faulty day's page are early, late or missing."""
        if len(days) > 1:
            return
        every = [*self._claims.previous, *self._claims.puzzles]
        shown = [
            next((claim for claim in every if self._solves(grid, claim)), None)
            for grid in grids
            if grid.is_full
        ]
        known = [claim for claim in shown if claim]
        for cause in mistimed(known, days[0], self._claims, len(known) == len(shown)):
            self._findings.fault("answer", page, cause)

    def _solves(self, grid: PrintedGrid, claim: Claim) -> bool:
        proof, contents = self._prover.proof_of(grid.type), self._upright(grid, claim).contents
        return grid.type == claim.puzzle.type and not (
            proof.misdrawn(contents, claim)
            or proof.answer_difference(contents, claim, claim.solution)
        )

    def _take_grid(self, grids: list[PrintedGrid], claim: Claim, is_answer: bool) -> PrintedGrid:
        """Remove and return the grid, of those on a page, that best matches a listed puzzle."""

        def unlikeness(at: int) -> tuple[float, ...]:
            grid = self._upright(grids[at], claim) if is_answer else grids[at].on(1)
            return self._prover.proof_of(grid.type).unlikeness(grid.contents, claim, is_answer)

        alike = [at for at, grid in enumerate(grids) if grid.type == claim.puzzle.type] or [0]
        return grids.pop(min(alike, key=unlikeness) if len(alike) > 1 else alike[0])

    def _upright(self, grid: PrintedGrid, claim: Claim, page: int = 1) -> Recovered:
        """Return an answer's grid the right way up. One on its puzzle's own day is upside down."""
        found = grid.on(page)
        if not _is_turned(claim):
            return found
        return found._replace(contents=self._prover.proof_of(grid.type).upright(found.contents))


def _is_turned(claim: Claim) -> bool:
    return claim.answer_due == claim.date


def turned_on(days: Sequence[ColumnDay], claims: Claims) -> set[bool]:
    """Return, for the answers that these days print, whether they are upside down."""
    return {_is_turned(claim) for day in days for claim in day.due if claims.asked.answers}


def check_day_sight(
    sheet: PrintedPage, layout: PageContents, turned: set[bool], findings: Findings
) -> None:
    """Check that a page's contents are visible, and that only a same-day answer is upside down."""
    sight.check_sight(sheet, layout, findings, ("up", "down") if True in turned else ("up",))
    answers = [grid.extent for grid in layout.grids if grid.is_full]
    if True in turned and any(
        (run.facing == "down")
        not in (turned if any(answer.holds(run.box) for answer in answers) else {False})
        for run in sheet.runs
    ):
        findings.fault(sight.KIND, sheet.number, "The answer should be upside down, and only it.")
