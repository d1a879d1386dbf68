"""Checks that the contents by kind give each kind of puzzle the pages where it is printed."""

import re
from collections.abc import Mapping

from publisher.base.errors import quoted
from publisher.verify.check.wording import kind_of, runs_of
from publisher.verify.claims import Claims
from publisher.verify.findings import Findings
from publisher.verify.read.grids import PageContents
from publisher.verify.read.page import PrintedPage

_PAGES = re.compile(r"(\d{1,4})(?:\s*–\s*(\d{1,4}))?")


class KindsCheck:
    """Reads the pages that a book's contents list for each kind, and then judges them."""

    def __init__(self, claims: Claims, findings: Findings) -> None:
        self._claims, self._findings = claims, findings
        said = claims.asked.says.get("book.pdf", ())
        self._rows = [row for row in said if row.kind == "contents" and row.box]
        self._listed: dict[str, set[int]] = {}

    def read(self, sheet: PrintedPage, layout: PageContents) -> None:
        for row in self._rows:
            if row.page == sheet.number:
                text = " ".join(run.text for run in runs_of(row, layout.loose, sheet.height))
                pages = self._listed.setdefault(row.heading, set())
                for first, last in _PAGES.findall(text):
                    pages.update(range(int(first), int(last or first) + 1))

    def finish(self, found: Mapping[int, int]) -> None:
        """Compare the lists with `found`, which has the page where each puzzle was read."""
        if not self._rows:
            return
        true: dict[str, set[int]] = {}
        for claim in self._claims.puzzles:
            name = " + ".join(kind_of(claim, self._claims.wording)[0])
            true.setdefault(name, set()).add(found.get(claim.number, claim.page))
        # Ordinary Sudoku has no name among the kinds, so it takes the one that is left over.
        if "" in true:
            true[next((name for name in self._listed if name not in true), "Sudoku")] = true.pop("")
        for name in true | self._listed:
            listed, due = self._listed.get(name, set()), true.get(name, set())
            page = next((row.page for row in self._rows if row.heading == name), self._rows[0].page)
            if wrong := listed - due:
                cause = f"The contents put {quoted(name)} on page {min(wrong)}, which has none."
                self._findings.fault("contents", page, cause)
            elif missed := due - listed:
                cause = f"The contents leave out the {quoted(name)} on page {min(missed)}."
                self._findings.fault("contents", page, cause)
        self._findings.passed("the contents give each kind's true pages", "blank", "contents")
