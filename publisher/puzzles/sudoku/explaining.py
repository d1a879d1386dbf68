"""The `explain` command, which shows how to solve a puzzle step by step."""

import os
import re
import textwrap
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from unicodedata import east_asian_width

from publisher.base.errors import InputError, Invalid, Place, Problem, PublisherError, counted
from publisher.base.units import parse_page_size
from publisher.cli.explaining import explain_other, line_width
from publisher.cli.outputs import check_output, write_output
from publisher.cli.terminal import echo, warn
from publisher.config.assets.locale import Locale, read_locale
from publisher.config.values.countries import own_country, paper_in, parse_country
from publisher.config.values.own_pictures import OwnSymbols, with_names
from publisher.config.values.symbols import in_plain_text, parse_symbols, symbols_for
from publisher.puzzles.files import OtherType, other_types_in
from publisher.puzzles.sudoku.formats.found import Found, as_variant, attempt
from publisher.puzzles.sudoku.formats.plain.line import parse_line
from publisher.puzzles.sudoku.formats.reading import puzzles_in
from publisher.puzzles.sudoku.formats.structured import links
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.houses import BOX_SHAPES
from publisher.puzzles.sudoku.model.puzzle import SYMBOLS, Grid
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.narrate.faults import fault_of
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import overview, passages
from publisher.puzzles.sudoku.solve.rating.assess import assess
from publisher.puzzles.sudoku.teaching.walkthrough_file import walkthrough_pdf


class ExplainOptions(NamedTuple):
    """The options of `explain`."""

    variant: Variant | None
    number: int | None
    language: str
    country: str | None
    symbols: str | None
    pdf: Path | None
    page: str | None


def explain_puzzle(typed: str, asked: ExplainOptions) -> None:
    """Print the steps that solve a puzzle, or write them as a PDF.

    `typed` is a line of cells, a link or a file's name.
    """
    if asked.pdf and asked.pdf.is_file():
        check_output(asked.pdf, Path(typed), Path(asked.language))
    locale = read_locale(asked.language)
    found = _one_puzzle(typed, asked)
    if isinstance(found, OtherType):
        if asked.symbols or asked.variant:
            cause = f"--symbols and --variant are for Sudoku, and this is {found.fields['type']}."
            raise InputError(Problem(cause, "Leave them out."))
        explain_other(found, asked.language, asked.country, asked.pdf, asked.page)
        return
    if isinstance(found, Problem):
        raise InputError(found)
    assessment = assess(found.puzzle)
    if not assessment.graded:
        raise PublisherError(fault_of(assessment)).at(found.place)
    try:
        symbols = _symbols(found, asked.symbols)
        country = parse_country(asked.country) if asked.country else own_country(locale.code)
        size = parse_page_size(asked.page) if asked.page else paper_in(country)
    except Invalid as mistake:
        raise InputError(mistake.at(None)) from None
    if asked.pdf:
        data, pages = walkthrough_pdf(
            assessment.graded, asked.language, country, asked.pdf, size, symbols
        )
        write_output(asked.pdf, [data])
        echo(f"Wrote {asked.pdf} ({counted(pages, 'page')}).")
        return
    for line in _lines(assessment.graded, locale.as_written_in(country), symbols):
        echo(line)


def _one_puzzle(typed: str, asked: ExplainOptions) -> Found | Problem:
    place, variant = Place("The puzzle typed"), asked.variant
    if others := other_types_in(typed, place):
        return others[0]
    if find := links.reader_for(typed):
        return attempt(lambda: as_variant(find(place), variant), place)
    # Not Path.exists, which raises for a line of cells that is too long to be a file's name.
    # It must be a file, since Windows takes a row of dots for the current folder.
    if re.match(r"[\dA-Ga-g._*Xx\s|+-]{16}|https?://", typed) and not os.path.isfile(typed):  # noqa: PTH113
        return attempt(lambda: as_variant(Found(parse_line(typed), place), variant), place)
    puzzles = puzzles_in(Path(typed), warn, variant)
    if asked.number:
        *_, (count, chosen) = enumerate(islice(puzzles, asked.number), 1)
        cause = f"It has only {counted(count, 'puzzle')}."
        return chosen if count == asked.number else Problem(cause, "Lower --number.", Place(typed))
    first = next(puzzles)
    if isinstance(first, Found | OtherType) and next(puzzles, None):
        fix = "To explain another, add its place in the file, as in --number 2."
        warn(Problem("Only this first puzzle is explained.", fix, first.place))
    return first


def _symbols(found: Found, typed: str | None) -> str:
    """Return the symbols that were asked for, or else those that the puzzle was printed with."""
    size = found.puzzle.rules.size
    if typed:
        return symbols_for(parse_symbols(typed), size)
    symbols = found.symbols if len(found.symbols) == size else SYMBOLS[1:]
    if len(found.symbol_names) == len(symbols):
        return with_names(symbols, found.symbol_names)
    return symbols


def _lines(graded: Graded, say: Locale, symbols: str) -> Iterator[str]:
    rules = graded.puzzle.rules
    names = Names(say, rules, symbols)
    width = line_width(say)
    yield from _grid_lines(graded.puzzle.givens, rules, symbols)
    if isinstance(symbols, OwnSymbols):
        key = (f"{digit} = {picture.name}" for digit, picture in enumerate(symbols.pictures, 1))
        yield from (*textwrap.wrap(say.joined("list.comma", key), width), "")
    if rules.marks:
        for mark in rules.marks:
            yield f"{names.mark(mark)}: {' '.join(map(names.cell, mark.cells))}"
        yield ""
    yield from textwrap.wrap(overview(graded, names), width)
    for number, passage in enumerate(passages(graded.puzzle, names), 1):
        yield f"\n{number}. {passage.title} ({passage.rating:.1f})"
        for paragraph in passage.text.splitlines():
            yield from textwrap.wrap(
                paragraph, width, initial_indent="   ", subsequent_indent="   "
            )
    yield f"\n{say('explain.solution')}"
    yield from _grid_lines(graded.solution, rules, symbols)


def _grid_lines(grid: Grid, rules: Rules, symbols: str) -> Iterator[str]:
    """Yield a grid as lines of text. Uneven regions are shown by a map beside it."""
    side = rules.side
    high, wide = side, side
    if rules.variant.has_boxes and not rules.regions:
        high, wide = BOX_SHAPES[rules.size]
    plain = [" ", ".", *in_plain_text(symbols)]
    widths = [sum(1 + (east_asian_width(char) == "W") for char in cell) for cell in plain]
    padded = [" " * (max(widths) - own) + cell for cell, own in zip(plain, widths, strict=True)]
    text = [padded[digit + 1 if rules.houses_of[at] else 0] for at, digit in enumerate(grid)]
    for row in range(side):
        span = slice(row * side, (row + 1) * side)
        groups = [text[span][at : at + wide] for at in range(0, side, wide)]
        if rules.regions:
            groups.append(["|  ", *(str(region + 1) for region in rules.regions[span])])
        yield "   ".join(map(" ".join, groups)).rstrip()
        if row % high == high - 1:
            yield ""
