"""Whether each name's sheet goes with that name's key."""

from collections.abc import Iterator

from publisher.errors import counted, quoted
from publisher.formats.manifest import FILE
from publisher.verify.check.proof import Proved, Prover, Recovered
from publisher.verify.claims import Claim, Claims
from publisher.verify.findings import Findings
from publisher.verify.read.cards import number_of, squeezed
from publisher.verify.read.grids import PageContents, PrintedGrid, lines_of, text_of
from publisher.verify.read.page import PrintedPage

Proofs = dict[tuple[str, int], Proved | None]  # by sheet and number


class _NumberedGrids:
    """Pairs the numbered grids of each page, in reading order, with those that should be there."""

    def __init__(self, findings: Findings, due: list[tuple[int | None, Claim]]) -> None:
        self._findings = findings
        self._due: dict[int | None, list[Claim]] = {}
        for page, claim in due:
            self._due.setdefault(page, []).append(claim)
        self._due.pop(None, None)

    def pairs(self, page: int, layout: PageContents) -> Iterator[tuple[PrintedGrid, Claim]]:
        grids = [grid for grid in layout.grids if number_of(grid)]
        claims = self._due.pop(page, [])
        if [number_of(grid) for grid in grids] == [each.number for each in claims]:
            yield from zip(grids, claims, strict=True)
        else:
            self._findings.fault(
                "missing", page, f"The grids here are not those that {FILE} lists."
            )

    def finish(self) -> None:
        for page in self._due:
            self._findings.fault("missing", page, "The page is missing.")


class SheetsCheck:
    def __init__(self, claims: Claims, findings: Findings, prover: Prover, proofs: Proofs) -> None:
        self._findings, self._prover, self._proofs = findings, prover, proofs
        self._grids = _NumberedGrids(findings, [(claim.page, claim) for claim in claims.puzzles])

    def read(self, printed: PrintedPage, layout: PageContents) -> list[tuple[PrintedGrid, Claim]]:
        pairs = list(self._grids.pairs(printed.number, layout))
        lines = [
            text_of(line[at:end])
            for line in lines_of(layout.loose)[:6]
            for end in range(len(line) + 1)
            for at in range(end)
        ]
        for grid, claim in pairs:
            if claim.sheet and not any(_names(line, claim.sheet) for line in lines):
                self._findings.fault(
                    "name", printed.number, f"The sheet should be for {quoted(claim.sheet)}."
                )
            recovered = Recovered.of(grid, printed.number)
            self._proofs[claim.sheet, claim.number] = self._prover.puzzle(
                _called(claim), recovered, claim
            )
        return pairs

    def finish(self) -> None:
        self._grids.finish()
        sheets, unproved = {sheet for sheet, _ in self._proofs}, ("missing", "puzzle", "solution")
        counts = f"{counted(len(self._proofs), 'puzzle')} on {counted(len(sheets), 'sheet')}"
        line = f"{counts}, each with one solution"
        self._findings.passed(line, *unproved, "name")
        self._findings.passed("no puzzle repeats another", *unproved, "repeat")


class KeyCheck:
    def __init__(self, claims: Claims, findings: Findings, prover: Prover, proofs: Proofs) -> None:
        self._findings, self._prover, self._proofs = findings, prover, proofs
        self._grids = _NumberedGrids(
            findings, [(claim.answer_page, claim) for claim in claims.puzzles]
        )
        self._words = claims.wording.grades

    def read(self, printed: PrintedPage, layout: PageContents) -> list[tuple[PrintedGrid, Claim]]:
        page, fault = printed.number, self._findings.fault
        for grid, claim in self._grids.pairs(page, layout):
            name, proved = text_of(grid.above[1:]), self._proofs.get((claim.sheet, claim.number))
            if not _names(name, claim.sheet):
                fault("name", page, f"The answer to {_called(claim)} is headed {quoted(name)}.")
            self._prover.answer(_called(claim), Recovered.of(grid, page), claim, proved)
            marked = text_of(grid.below[0]) if grid.below else ""
            if proved and squeezed(marked) != squeezed(self._words.get(proved.grade, "")):
                fault(
                    "grade", page, f"The answer to {_called(claim)} is not marked {proved.grade}."
                )
        return []

    def finish(self) -> None:
        self._grids.finish()
        self._findings.passed(
            "each name's key solves that name's sheet", "missing", "name", "answer", "grade"
        )


def _called(claim: Claim) -> str:
    return f"puzzle {claim.number} of {claim.sheet}" if claim.sheet else f"puzzle {claim.number}"


def _names(printed: str, label: str) -> bool:
    """A very long name ends in an ellipsis."""
    printed, label = squeezed(printed), squeezed(label)
    if any("\u0590" <= each < "\u0900" for each in label):  # set from the right, in another order
        return sorted(printed) == sorted(label) or (
            "..." in printed and set(printed) <= {*label, "."}
        )
    return label.startswith(printed[:-3]) if printed.endswith("...") else printed == label
