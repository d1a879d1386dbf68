"""Checks that the title, contents, hints and codes around the grids are present and true."""

from collections.abc import Container, Sequence
from math import dist, inf

from publisher.base.characters import reads_from_right
from publisher.base.errors import quoted
from publisher.puzzles.registry import family_named
from publisher.puzzles.values import Puzzle
from publisher.verify.check import wording
from publisher.verify.check.notes import check_notes, report_notes
from publisher.verify.claims import Claim, Claims, Statement
from publisher.verify.examine import Examined
from publisher.verify.findings import Findings
from publisher.verify.read.cards import has_panel, squeezed
from publisher.verify.read.codes import Code
from publisher.verify.read.grids import PrintedGrid


class WordsCheck:
    """Checks the title, contents, hints, QR codes and blank pages of one file."""

    def __init__(self, claims: Claims, name: str, findings: Findings) -> None:
        self._claims, self._findings = claims, findings
        self._blanks = claims.asked.blanks.get(name)
        self._due: dict[int, list[Statement]] = {}
        for statement in claims.asked.says.get(name, ()):
            if statement.kind != "tab":  # these are checked with the printer's rules
                self._due.setdefault(statement.page, []).append(statement)
        self._listed = [
            said for some in self._due.values() for said in some if said.kind == "contents"
        ]
        self._has_codes = False
        self._noted: list[Claim] = []

    def read(self, page: Examined, numbered: Sequence[tuple[PrintedGrid, Claim]]) -> None:
        """Check the words and QR codes on a page, whose puzzles are in `numbered`."""
        number, fault = page.sheet.number, self._findings.fault
        if number in self._findings.foreign:
            return
        if page.is_blank and self._blanks is not None and number not in self._blanks:
            fault("blank", number, "The page is blank, and should not be.")
            return
        text = squeezed("".join(run.text for run in page.layout.loose))
        self._check_wording(page, numbered)
        for statement in self._due.get(number, ()):
            if statement.kind in wording.WHOLE:
                continue
            if statement.kind == "link":
                if statement.text not in (code.text for code in page.codes):
                    fault("code", number, f"It has no QR code for {quoted(statement.text)}.")
            elif not _contains(text, statement.text):
                cause = (
                    f"The {statement.kind} should say {quoted(statement.text, 100)}, and does not."
                )
                fault(statement.kind, number, cause)
            elif statement.puzzle is not None:
                claim = self._claims.puzzles[statement.puzzle]
                if not family_named(claim.puzzle.type).Proof().is_true_hint(statement, claim):
                    fault("hint", number, f"The hint {quoted(statement.text)} is wrong.")
        for line in self._listed:
            if line.leads_to == number and not (
                page.layout.grids or _contains(text, line.heading[:12])
            ):
                fault("contents", line.page, f"{quoted(line.heading)} is not on page {number}.")
        if numbered:
            check_notes(numbered, page.layout.loose, number, self._findings)
            self._noted += [claim for _, claim in numbered if claim.note]
            self._check_codes(number, page.codes, numbered)

    def _check_wording(self, page: Examined, numbered: Sequence[tuple[PrintedGrid, Claim]]) -> None:
        claims, findings, sheet = self._claims, self._findings, page.sheet
        due = self._due.get(sheet.number, [])
        free = (said for said in due if said.puzzle is None)
        wording.check_statements(free, page.layout.loose, sheet.height, findings)
        for grid, claim in numbered:
            own = (s for s in due if s.puzzle is not None and claims.puzzles[s.puzzle] is claim)
            wording.check_statements(own, grid.above, sheet.height, findings)
            wording.check_kind(grid, claim, claims.wording, sheet.number, findings)

    def finish(self, passed: Container[int]) -> None:
        """Judge the whole file. The pages in `passed` were not read, as they passed before."""
        unread = [claim for claim in self._claims.puzzles if claim.page in passed]
        wording.check_summary(self._claims, self._findings)
        if self._claims.wording.kinds:
            self._findings.passed("headings and captions are true", "blank", *wording.KINDS)
        kinds = {statement.kind for some in self._due.values() for statement in some}
        if self._blanks is not None:
            self._findings.passed("no page is blank by mistake", "blank")
        if "contents" in kinds:
            self._findings.passed("the contents give the true pages", "blank", "contents")
        if "hint" in kinds:
            self._findings.passed("each hint is its puzzle's, and each digit true", "blank", "hint")
        report_notes([*self._noted, *unread], self._findings)
        if self._has_codes or any(claim.has_code for claim in unread):
            self._findings.passed("each QR code opens its own puzzle", "code")

    def _check_codes(
        self, page: int, codes: list[Code], numbered: Sequence[tuple[PrintedGrid, Claim]]
    ) -> None:
        own: dict[int, str] = {}
        for code in codes:
            # A code hangs from its grid's bottom left corner, or stands by the bottom right,
            # or at the foot of its panel.
            corner, foot = (code.box.left, code.box.top), (code.box.left, code.box.bottom)
            gaps = [
                min(
                    dist(corner, grid.extent[:2]),
                    dist(foot, (grid.extent.right, grid.extent.bottom)),
                    abs(code.box.bottom - grid.extent.bottom) if has_panel(grid) else inf,
                )
                for grid, _ in numbered
            ]
            own[gaps.index(min(gaps))] = code.text
        for at, (_, claim) in enumerate(numbered):
            name, self._has_codes = f"puzzle {claim.number}", self._has_codes or at in own
            if at in own and not opens(own[at], claim.puzzle):
                does = "opens something else" if own[at] else "cannot be scanned"
                self._findings.fault("code", page, f"The QR code of {name} {does}.")
            elif at not in own and claim.has_code:
                self._findings.fault("code", page, f"The QR code of {name} is missing.")


def _contains(text: str, words: str) -> bool:
    """Tell whether a page's text contains these words."""
    words = squeezed(words)
    return set(words) <= set(text) if reads_from_right(words) else words in text


def opens(link: str, puzzle: Puzzle) -> bool:
    """Tell whether an address opens a puzzle for play."""
    return family_named(puzzle.type).Proof().opens(link, puzzle)
