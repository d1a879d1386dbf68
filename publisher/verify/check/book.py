"""Checks that a book's puzzles, answers, grades and page references are true."""

import re
from collections.abc import Container

from publisher.base.errors import counted, quoted
from publisher.base.manifest import FILE
from publisher.verify.check.kinds import KindsCheck
from publisher.verify.check.prover import UNPROVED, Prover
from publisher.verify.claims import Claim, Claims
from publisher.verify.findings import Findings
from publisher.verify.read.cards import Card, CardReader, has_column_labels, page_number
from publisher.verify.read.grids import PageContents, PrintedGrid, with_wide_captions
from publisher.verify.read.page import PrintedPage


class BookCheck:
    """Checks a book by reading each page in turn, and then judging the whole."""

    def __init__(
        self, claims: Claims, findings: Findings, cores: int, passed: Container[int]
    ) -> None:
        """Prepare to read every page but those in `passed`, which print what `claims` says."""
        self._passed = passed
        self._claims, self._findings, self._cores = claims, findings, cores
        self._due = {claim.number: claim for claim in claims.puzzles}
        self._reader, self._prover = CardReader(claims.wording), Prover(findings)
        self._puzzles: dict[int, Card] = {}
        self._answers: dict[int, Card] = {}
        self._kinds = KindsCheck(claims, findings)
        said = claims.asked.says.get("book.pdf", ())
        self._openers = {statement.page for statement in said if statement.kind == "opener"}

    def read(self, sheet: PrintedPage, layout: PageContents) -> list[tuple[PrintedGrid, Claim]]:
        page, fault = sheet.number, self._findings.fault
        self._kinds.read(sheet, layout)
        is_opener = page in self._openers
        footnote = range(0) if is_opener else self._reader.footnote(layout)
        cards = [
            (grid, card)
            for grid in layout.grids
            if (card := self._card(grid, layout, page, footnote))
            # Examples and diagrams stand among other digits, so a bare number is no caption there.
            and (
                card.grade
                or card.refers_to
                or not (is_opener or has_column_labels(grid, layout.loose))
            )
        ]
        for _, card in cards:
            name, claim = _subject(card.number, card.is_answer), self._due.get(card.number)
            met = self._answers if card.is_answer else self._puzzles
            first = met.setdefault(card.number, card)
            if first is not card:
                fault("extra", page, f"{name} is printed here and on page {first.grid.page}.")
            elif not claim or (card.is_answer and claim.answer_page is None):
                fault("extra", page, f"{name} is printed, but is not in {FILE}.")
        printed = page_number(sheet, layout)
        if printed is None and cards:
            fault("page number", page, "The page has no number in its outer bottom corner.")
        elif printed not in (None, page):
            fault("page number", page, f"The page is numbered {printed}.")
        known = ((grid, card) for grid, card in cards if card.number in self._due)
        return [(grid, self._due[card.number]) for grid, card in known if not card.is_answer]

    def _card(
        self, grid: PrintedGrid, layout: PageContents, page: int, footnote: range
    ) -> Card | None:
        """Read a grid's captions, and look further right for any that its puzzle is due to have."""
        card = self._reader.card(grid, page, footnote)
        claim = self._due.get(card.number) if card else None
        if not (card and claim and claim.page == page) or card.is_answer:
            return card
        omits = self._claims.asked.omits
        lacks_page = claim.answer_page and not card.refers_to and "answer_page" not in omits
        if not (lacks_page or (card.grade is None and "grade" not in omits)):
            return card
        wide = self._reader.card(with_wide_captions(grid, layout), page, footnote)
        return wide if wide and wide[:2] == card[:2] else card

    def finish(self) -> None:
        known = (card for card in self._puzzles.values() if card.number in self._due)
        self._prover.prepare(((card.grid, self._due[card.number]) for card in known), self._cores)
        for number, claim in self._due.items():
            self._judge(number, claim)
        self._kinds.finish({number: card.grid.page for number, card in self._puzzles.items()})
        passed = self._findings.passed
        passed(f"{counted(len(self._due), 'puzzle')}, {self._prover.assurance}", *UNPROVED, "extra")
        if answers := sum(claim.answer_page is not None for claim in self._due.values()):
            line = f"{counted(answers, 'answer')}, each the solution of its puzzle"
            passed(line, *UNPROVED, "answer", "extra")
        passed("every printed grade is true", *UNPROVED, "grade")
        passed("no puzzle repeats another", *UNPROVED, "repeat", "extra")
        passed("page numbers and references are true", "missing", "reference", "page number")

    def _judge(self, number: int, claim: Claim) -> None:
        name = f"puzzle {number}"
        puzzle, answer = self._puzzles.get(number), self._answers.get(number)
        self._check_page(_subject(number, False), puzzle, claim.page)
        self._check_page(_subject(number, True), answer, claim.answer_page)
        proved = self._prover.puzzle(name, puzzle.grid, claim) if puzzle else None
        if puzzle:
            page = answer.grid.page if answer else claim.answer_page
            self._check_reference(puzzle, "its answer", page)
            self._check_date(puzzle, claim)
            if proved:
                self._check_grade(puzzle, proved.grade)
        elif claim.page in self._passed:
            self._prover.recall(name, claim)
        if answer:
            self._prover.answer(name, answer.grid, claim, proved)
            self._check_reference(answer, "its puzzle", puzzle.grid.page if puzzle else claim.page)

    def _check_page(self, name: str, card: Card | None, page: int | None) -> None:
        if page is None or (card is None and page in self._passed):
            return
        if card is None:
            self._findings.fault("missing", page, f"{name} is missing, or cannot be read.")
        elif card.grid.page != page:
            cause = f"{name} is here, but {FILE} puts it on page {page}."
            self._findings.fault("moved", card.grid.page, cause)

    def _check_date(self, card: Card, claim: Claim) -> None:
        if claim.date and str(int(claim.date[-2:] or 0)) not in re.findall(r"\d+", card.words):
            self._findings.fault(
                "reference", card.grid.page, f"Puzzle {card.number} is not dated {claim.date}."
            )

    def _check_reference(self, card: Card, partner: str, page: int | None) -> None:
        wording = self._claims.wording
        phrase = wording.puzzle_on if card.is_answer else wording.answer_on
        caption = "puzzle_page" if card.is_answer else "answer_page"
        is_omitted = caption in self._claims.asked.omits
        is_true = page in card.refers_to if card.refers_to else page is None or is_omitted
        if not is_true and "{page}" in phrase:
            says = f"names page {card.refers_to[0]}" if card.refers_to else "names no page"
            truth = f"is on page {page}" if page else "is not in the book"
            cause = f"{_subject(card.number, card.is_answer)} {says}, but {partner} {truth}."
            self._findings.fault("reference", card.grid.page, cause)

    def _check_grade(self, card: Card, grade: str) -> None:
        words = self._claims.wording.grades
        true_word = words.get(grade, grade)
        if card.grade is None and "grade" in self._claims.asked.omits:
            return
        # A locale may give two grades one name.
        if card.grade is None or words[card.grade] != true_word:
            says = f"is marked {quoted(words[card.grade])}" if card.grade else "shows no grade"
            cause = f"Puzzle {card.number} {says}, but its grade is {quoted(true_word)}."
            self._findings.fault("grade", card.grid.page, cause)


def _subject(number: int, is_answer: bool) -> str:
    return f"The answer to puzzle {number}" if is_answer else f"Puzzle {number}"
