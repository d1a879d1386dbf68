"""A book's numbered grids and page numbers, read as a reader would read them."""

import re
from typing import NamedTuple
from unicodedata import normalize

from publisher.verify.check.proof import Recovered
from publisher.verify.claims import Wording
from publisher.verify.read.grids import PageContents, PrintedGrid, lines_of, text_of
from publisher.verify.read.page import PrintedPage

_NUMBER = r"\d{1,3}(?:,\d{3}){1,2}|\d{1,7}"


_TYPESET = re.compile(r"""[\s"'‘’‚“”„«»\-–—\u00ad\u200b]""")


class Card(NamedTuple):
    number: int
    is_answer: bool
    grid: Recovered
    grade: str | None
    refers_to: int | None  # the page of its answer, or of its puzzle


class CardReader:
    def __init__(self, wording: Wording) -> None:
        self._answer_on, self._puzzle_on = _pattern(wording.answer_on), _pattern(wording.puzzle_on)
        # The longest first, since "very hard" also ends in "hard".
        words = ((squeezed(word), grade) for grade, word in wording.grades.items())
        self._grades = sorted(words, key=lambda pair: -len(pair[0]))

    def card(self, grid: PrintedGrid, page: int) -> Card | None:
        """None for a grid with no number, such as an example."""
        if (number := number_of(grid)) is None:
            return None
        beside, recovered = text_of(grid.above[1:]), Recovered.of(grid, page)
        puzzle_page = _reference(self._puzzle_on, beside)
        if puzzle_page is not None or grid.is_full:
            return Card(number, True, recovered, None, puzzle_page)
        words = squeezed(beside)
        grade = next((grade for word, grade in self._grades if words.endswith(word)), None)
        pages = (_reference(self._answer_on, text_of(line)) for line in grid.below)
        return Card(number, False, recovered, grade, next(filter(None, pages), None))


def number_of(grid: PrintedGrid) -> int | None:
    """It stands over the grid's corner. A diagram's column labels stand over their columns."""
    first = grid.above[0] if grid.above else None
    return (
        _number(first.text)
        if first and first.box.left < grid.extent.left + 0.2 * first.size
        else None
    )


def page_number(sheet: PrintedPage, layout: PageContents) -> int | None:
    """The number in the outer bottom corner, if there is one."""
    lines = lines_of(run for run in layout.loose if run.baseline < sheet.height / 4)
    if not lines:
        return None
    run = lines[-1][-1 if sheet.number % 2 else 0]
    from_edge = sheet.width - run.box.right if sheet.number % 2 else run.box.left
    return _number(run.text) if from_edge < sheet.width / 3 else None


def _number(text: str) -> int | None:
    return int(text.replace(",", "")) if re.fullmatch(_NUMBER, text) else None


def squeezed(text: str) -> str:
    """Without what setting it in type may change."""
    return _TYPESET.sub("", normalize("NFKC", text).casefold())


def _pattern(wording: str) -> re.Pattern[str]:
    """Spaces do not count, since a change of font splits a line anywhere."""
    if "{page}" not in wording:
        return re.compile("(?!)")
    before, _, after = (
        r"\s*".join(map(re.escape, squeezed(part))) for part in wording.partition("{page}")
    )
    return re.compile(rf"{before}\s*(?<!\d)({_NUMBER})(?!\d)\s*{after}")


def _reference(pattern: re.Pattern[str], text: str) -> int | None:
    match = pattern.search(_TYPESET.sub(" ", normalize("NFKC", text).casefold()))
    return _number(match[1]) if match else None
