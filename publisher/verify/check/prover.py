"""Checks a printed puzzle and its printed answer against a solver and the manifest."""

from collections.abc import Hashable, Iterable
from contextlib import closing
from functools import cache
from typing import NamedTuple

from publisher.base.errors import Action, either
from publisher.base.manifest import FILE
from publisher.base.workers.spread import ordered_map
from publisher.puzzles.registry import family_named
from publisher.puzzles.repeats import Seen
from publisher.puzzles.values import Puzzle
from publisher.verify.claims import Claim
from publisher.verify.findings import Findings
from publisher.verify.proof import AsPrinted, Solved
from publisher.verify.read.grids import Recovered

UNPROVED = ("missing", "puzzle", "solution")  # faults that leave a puzzle in doubt

Question = tuple[str, Hashable]  # a family's name, and what its proof needs


class Proved(NamedTuple):
    solution: Hashable
    grade: str


class Prover:
    """Judges the puzzles of one file."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self.proof_of = cache(lambda name: family_named(name).Proof())
        self._seen: Seen[str] = Seen()
        self._has_one_each = True
        self._shared: dict[str, Puzzle] = {}
        self._printed: dict[int, AsPrinted] = {}  # by number
        self._solved: dict[Question, Solved] = {}

    @property
    def assurance(self) -> str:
        """The words that say what has been shown of every puzzle so far."""
        return "each with one solution" if self._has_one_each else "each checked against its answer"

    def prepare(self, puzzles: Iterable[tuple[Recovered, Claim]], cores: int) -> None:
        """Solve and rate a book's puzzles in parallel, and keep the results for `puzzle` to use."""
        questions = []
        for grid, claim in puzzles:
            if not self._misdrawn(grid, claim):
                found = self.proof_of(grid.type).as_printed(grid.contents, claim)
                self._printed[claim.number] = found
                if found.puzzle:
                    questions.append((grid.type, found.question))
        with closing(ordered_map(_solve, questions, cores, len(questions))) as solved:
            self._solved = dict(zip(questions, solved, strict=True))

    def puzzle(self, name: str, grid: Recovered, claim: Claim) -> Proved | None:
        """Check a printed puzzle, and return its solution and grade if it has just one solution.

        `name` is what messages call the puzzle, such as "puzzle 7".
        """
        fault, page, subject = self._findings.fault, grid.page, name[0].upper() + name[1:]
        self._has_one_each &= family_named(claim.puzzle.type).truths.one_solution
        if misdrawn := self._misdrawn(grid, claim):
            fault("puzzle", page, f"{subject} {misdrawn}.")
            return None
        proof = self.proof_of(grid.type)
        printed = self._printed.pop(claim.number, None) or proof.as_printed(grid.contents, claim)
        puzzle, difference, question = printed
        if difference:
            fault("puzzle", page, f"{subject} is not the one in {FILE}: {difference}.")
        if not puzzle:
            return None
        self._check_repeats(name, puzzle, claim, page)
        found, grade = self._solved.get((grid.type, question)) or proof.solve(question)
        if found is None:
            fault("solution", page, f"{subject} could not be shown to have one solution.")
            return None
        if len(found) != 1:
            count = "more than one solution" if found else "no solution"
            fault("solution", page, f"{subject}, as printed, has {count}.")
            return None
        is_graded_anew = claim.is_rated_as_now or difference
        proved = Proved(found[0], grade if is_graded_anew else claim.difficulty)
        if not difference and proved.solution != claim.solution:
            fault("manifest", page, f"{FILE} has the wrong solution for {name}.")
        if not difference and proved.grade != claim.difficulty:
            fault("manifest", page, f"{subject} is {proved.grade}, but {FILE} says otherwise.")
        for words in proof.aid_faults(grid.contents, claim, proved.solution):
            fault("puzzle", page, f"{subject} {words}.")
        return proved

    def recall(self, name: str, claim: Claim) -> None:
        """Count in a puzzle that was proved before, and check that it repeats no other."""
        self._has_one_each &= family_named(claim.puzzle.type).truths.one_solution
        self._check_repeats(name, claim.puzzle, claim, claim.page)

    def answer(self, name: str, grid: Recovered, claim: Claim, proved: Proved | None) -> None:
        """Check a printed answer against its puzzle's proved solution, or else the manifest's."""
        solution, proof = proved.solution if proved else claim.solution, self.proof_of(grid.type)
        if misdrawn := self._misdrawn(grid, claim):
            self._findings.fault("answer", grid.page, f"The answer to {name} {misdrawn}.")
        elif difference := proof.answer_difference(grid.contents, claim, solution):
            cause = f"The answer to {name} is wrong: {difference}."
            self._findings.fault("answer", grid.page, cause)

    def _misdrawn(self, grid: Recovered, claim: Claim) -> str:
        if grid.type != claim.puzzle.type:
            return f"is of type {grid.type}, and not {claim.puzzle.type}"
        words: str = self.proof_of(grid.type).misdrawn(grid.contents, claim)
        return words

    def _check_repeats(self, name: str, puzzle: Puzzle, claim: Claim, page: int) -> None:
        subject = name[0].upper() + name[1:]
        known_as = f"the shared {claim.shared} puzzle {claim.number}" if claim.shared else name
        if claim.shared and self._shared.setdefault(known_as, puzzle) != puzzle:
            cause = f"{subject} is not {known_as} that the others have."
            self._findings.fault("puzzle", page, cause)
        if (earlier := self._seen.admit(puzzle, known_as)) not in (None, known_as):
            cause = f"{subject} is {earlier} again, perhaps turned or with its digits exchanged."
            fix = either(
                "Build with --fresh, to make new puzzles.",
                "Make new puzzles, and build again:",
                Action("fresh"),
            )
            self._findings.fault("repeat", page, cause, fix)


def _solve(question: Question) -> Solved:
    return family_named(question[0]).Proof().solve(question[1])
