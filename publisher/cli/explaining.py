"""What `explain` does with a puzzle once it is read. The command itself is Sudoku's."""

import io
import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from publisher.base.errors import InputError, Problem, PublisherError, counted, traced
from publisher.base.units import parse_page_size
from publisher.cli.outputs import write_output
from publisher.cli.terminal import echo
from publisher.config.assets.locale import Locale, read_locale
from publisher.config.settings.book import Book
from publisher.config.settings.publication import PageSettings
from publisher.config.values.countries import own_country, paper_in, parse_country
from publisher.layout.design import Design, design_for
from publisher.layout.typefaces import characters_traced
from publisher.logic.family import LogicFamily
from publisher.logic.model import Graded
from publisher.logic.walkthrough import grid_lines, verdict, walkthrough
from publisher.page.values import Document
from publisher.puzzles.files import OtherType, as_found
from publisher.puzzles.records import family_in, section_for
from publisher.puzzles.section import Spot
from publisher.render.pdf import write_pdf

WIDEST = 100


class Output(NamedTuple):
    """The options that say in what language and form an explanation is given."""

    language: str
    country: str | None
    pdf: Path | None
    page: str | None

    def deliver(
        self, lines: Callable[[Locale], Iterable[str]], pages: Callable[[Design, str], Document]
    ) -> None:
        """Write `pages` as a PDF if one was asked for, and otherwise print `lines`."""
        locale = read_locale(self.language)
        with traced(None):
            country = parse_country(self.country) if self.country else own_country(locale.code)
            size = parse_page_size(self.page) if self.page else paper_in(country)
        if not self.pdf:
            for line in lines(locale.as_written_in(country)):
                echo(line)
            return
        page, data = PageSettings.model_construct(size=size), io.BytesIO()
        book = Book.model_construct(
            language=self.language, country=country, template="modern", page=page
        )
        with characters_traced(book):
            document = pages(design_for(book), self.pdf.name)
            write_pdf(document, data)
        write_output(self.pdf, [data.getvalue()])
        echo(f"Wrote {self.pdf} ({counted(len(document.pages), 'page')}).")


def explain_other(other: OtherType, output: Output) -> None:
    """Explain a logic puzzle that is no Sudoku."""
    if not isinstance(family := family_in(other.fields), LogicFamily):
        cause = f"A puzzle of type {family.name} cannot be explained step by step."
        raise InputError(Problem(cause, other.fix, other.place))
    if isinstance(found := as_found(other), Problem):
        raise InputError(found)
    graded: Any
    _, graded, fault = family.solve(found.puzzle)
    if fault:
        raise PublisherError(fault).at(found.place)
    output.deliver(partial(_lines, family, graded), partial(walkthrough, family, graded))


def line_width(say: Locale) -> int:
    """Return how many of a language's characters suit a line of the terminal."""
    width = max(40, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns - 1))
    return width // 2 if east_asian_width(say("logic.solution")[0]) == "W" else width


def step_lines(steps: Iterable[tuple[str, float, str]], width: int) -> Iterator[str]:
    """Yield the lines that `explain` prints for steps, each a title, a rating and a text."""
    for number, (title, rating, text) in enumerate(steps, 1):
        yield f"\n{number}. {title} ({rating:.1f})"
        for words in text.splitlines():
            yield from textwrap.wrap(words, width, initial_indent="   ", subsequent_indent="   ")


def _lines(family: LogicFamily[Any], graded: Graded, say: Locale) -> Iterator[str]:
    width, (legend, steps) = line_width(say), family.reasons(Spot(section_for(graded)), graded, say)
    yield from (*grid_lines(graded.puzzle.givens), "")
    if regions := family.dump(graded.puzzle).get("regions"):
        yield from (say("logic.regions"), *grid_lines(regions), "")
    yield from textwrap.wrap(say.sentences(verdict(family, graded, say), legend), width)
    yield from step_lines(((step["title"], step["rating"], step["text"]) for step in steps), width)
    yield f"\n{say('logic.solution')}"
    yield from grid_lines(family.solution_grid(graded.puzzle, graded.solution))
