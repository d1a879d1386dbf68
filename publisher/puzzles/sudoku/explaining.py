"""The `explain` command, which shows how to solve a puzzle step by step."""

import os
import re
import textwrap
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from unicodedata import east_asian_width

from publisher.base.errors import (
    InputError,
    Place,
    Problem,
    PublisherError,
    counted,
    traced,
)
from publisher.cli.explaining import Output, explain_other, line_width, step_lines
from publisher.cli.outputs import check_output
from publisher.cli.terminal import warn
from publisher.config.assets.locale import Locale
from publisher.config.values.own_pictures import OwnSymbols, with_names
from publisher.config.values.symbols import in_plain_text, parse_symbols, symbols_for
from publisher.layout.figures.pictures import check_pictures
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
from publisher.puzzles.sudoku.teaching.walkthrough import walkthrough


def explain_puzzle(
    typed: str, variant: Variant | None, number: int | None, symbols: str | None, output: Output
) -> None:
    """Print the steps that solve a puzzle, or write them as a PDF.

    `typed` is a line of cells, a link or a file's name. `number` picks one of a file's puzzles.
    """
    if output.pdf and output.pdf.is_file():
        check_output(output.pdf, Path(typed), Path(output.language))
    found = _one_puzzle(typed, variant, number)
    if isinstance(found, OtherType):
        if symbols or variant:
            cause = f"--symbols and --variant are for Sudoku, and this is {found.fields['type']}."
            raise InputError(Problem(cause, "Leave them out."))
        explain_other(found, output)
        return
    if isinstance(found, Problem):
        raise InputError(found)
    assessment = assess(found.puzzle)
    if not (graded := assessment.graded):
        raise PublisherError(fault_of(assessment)).at(found.place)
    with traced(None):
        symbols = _symbols(found, symbols)
    if output.pdf:
        check_pictures(symbols)
    output.deliver(partial(_lines, graded, symbols), partial(walkthrough, graded, symbols))


def _one_puzzle(typed: str, variant: Variant | None, number: int | None) -> Found | Problem:
    place = Place("The puzzle typed")
    if others := other_types_in(typed, place):
        return others[0]
    if find := links.reader_for(typed):
        return attempt(lambda: as_variant(find(place), variant), place)
    # Not Path.exists, which raises for a line of cells that is too long to be a file's name.
    # It must be a file, since Windows takes a row of dots for the current folder.
    if re.match(r"[\dA-Ga-g._*Xx\s|+-]{16}|https?://", typed) and not os.path.isfile(typed):  # noqa: PTH113
        return attempt(lambda: as_variant(Found(parse_line(typed), place), variant), place)
    puzzles = puzzles_in(Path(typed), warn, variant)
    if number:
        *_, (count, chosen) = enumerate(islice(puzzles, number), 1)
        cause = f"It has only {counted(count, 'puzzle')}."
        return chosen if count == number else Problem(cause, "Lower --number.", Place(typed))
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


def _lines(graded: Graded, symbols: str, say: Locale) -> Iterator[str]:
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
    steps = passages(graded.puzzle, names)
    yield from step_lines(((step.title, step.rating, step.text) for step in steps), width)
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
