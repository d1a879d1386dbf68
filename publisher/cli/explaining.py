"""`explain` for the logic puzzles. Sudoku's command reads the puzzle, and hands these on."""

import io
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width

from publisher.base.errors import InputError, Invalid, Problem, PublisherError, counted
from publisher.base.units import Size, parse_page_size
from publisher.cli.outputs import write_output
from publisher.cli.terminal import echo
from publisher.config.assets.locale import Locale, read_locale
from publisher.config.settings.book import Book
from publisher.config.settings.publication import PageSettings
from publisher.config.values.countries import own_country, paper_in, parse_country
from publisher.layout.design import design_for
from publisher.layout.typefaces import characters_traced
from publisher.logic.family import LogicFamily
from publisher.logic.model import Graded
from publisher.logic.walkthrough import grid_lines, verdict, walkthrough
from publisher.puzzles.files import OtherType, as_found
from publisher.puzzles.records import family_in, section_for
from publisher.puzzles.section import Spot
from publisher.render.pdf import write_pdf

WIDEST = 100


def explain_other(
    other: OtherType, language: str, country: str | None, pdf: Path | None, page: str | None
) -> None:
    """Print the steps that solve a logic puzzle, or write them as a PDF."""
    if not isinstance(family := family_in(other.fields), LogicFamily):
        cause = f"A puzzle of type {family.name} cannot be explained step by step."
        raise InputError(Problem(cause, other.fix, other.place))
    if isinstance(found := as_found(other), Problem):
        raise InputError(found)
    graded: Any
    _, graded, fault = family.solve(found.puzzle)
    if fault:
        raise PublisherError(fault).at(found.place)
    locale = read_locale(language)
    try:
        country = parse_country(country) if country else own_country(locale.code)
        size = parse_page_size(page) if page else paper_in(country)
    except Invalid as mistake:
        raise InputError(mistake.at(None)) from None
    if pdf:
        _write(family, graded, language, country, size, pdf)
        return
    for line in _lines(family, graded, locale.as_written_in(country)):
        echo(line)


def line_width(say: Locale) -> int:
    """Return how many of a language's characters suit a line of the terminal."""
    width = max(40, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns - 1))
    return width // 2 if east_asian_width(say("logic.solution")[0]) == "W" else width


def _write(
    family: LogicFamily[Any], graded: Graded, language: str, country: str, size: Size, pdf: Path
) -> None:
    page, data = PageSettings.model_construct(size=size), io.BytesIO()
    book = Book.model_construct(language=language, country=country, template="modern", page=page)
    with characters_traced(book):
        document = walkthrough(family, graded, design_for(book), pdf.name)
        write_pdf(document, data)
    write_output(pdf, [data.getvalue()])
    echo(f"Wrote {pdf} ({counted(len(document.pages), 'page')}).")


def _lines(family: LogicFamily[Any], graded: Graded, say: Locale) -> Iterator[str]:
    width, (legend, steps) = line_width(say), family.reasons(Spot(section_for(graded)), graded, say)
    yield from (*grid_lines(graded.puzzle.givens), "")
    if regions := family.dump(graded.puzzle).get("regions"):
        yield from (say("logic.regions"), *grid_lines(regions), "")
    yield from textwrap.wrap(say.sentences(verdict(family, graded, say), legend), width)
    for number, step in enumerate(steps, 1):
        yield f"\n{number}. {step['title']} ({step['rating']:.1f})"
        yield from textwrap.wrap(step["text"], width, initial_indent="   ", subsequent_indent="   ")
    yield from (
        f"\n{say('logic.solution')}",
        *grid_lines(family.solution_grid(graded.puzzle, graded.solution)),
    )
