"""What `explain` prints."""

import os
import re
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from unicodedata import east_asian_width

from publisher.cli.terminal import echo, warn
from publisher.config.assets.locale import Locale, read_locale
from publisher.errors import InputError, Place, Problem, PublisherError, counted
from publisher.formats.found import Found, as_variant, attempt
from publisher.formats.plain.line import parse_line
from publisher.formats.reading import puzzles_in
from publisher.formats.structured import links
from publisher.model.graded import Graded
from publisher.model.houses import BOX_SHAPES
from publisher.model.puzzle import Grid, grid_text
from publisher.model.rules import Rules
from publisher.model.variant import Variant
from publisher.narrate.faults import fault_of
from publisher.narrate.names import Names
from publisher.narrate.steps import overview, passages
from publisher.solve.rating.assess import assess

WIDEST = 100


def explain_puzzle(typed: str, variant: Variant | None, language: str, pdf: Path | None) -> None:
    locale = read_locale(language)
    found = _one_puzzle(typed, variant)
    if isinstance(found, Problem):
        raise InputError(found)
    assessment = assess(found.puzzle)
    if not assessment.graded:
        raise PublisherError(fault_of(assessment)).at(found.place)
    if pdf:
        from publisher.walkthrough import write_walkthrough

        echo(
            f"Wrote {pdf} ({counted(write_walkthrough(assessment.graded, language, pdf), 'page')})."
        )
        return
    for line in _lines(assessment.graded, locale):
        echo(line)


def _one_puzzle(typed: str, variant: Variant | None) -> Found | Problem:
    place = Place("The puzzle typed")
    if read_link := links.reader_for(typed):
        return attempt(lambda: Found(read_link(), place, True), place)
    # Not Path.exists, which raises for a line of cells that is too long to be a file's name.
    if re.match(r"[\dA-Ga-g._*Xx\s|+-]{16}|https?://", typed) and not os.path.exists(typed):  # noqa: PTH110
        return attempt(lambda: as_variant(Found(parse_line(typed), place), variant), place)
    puzzles = puzzles_in(Path(typed), warn, variant)
    first = next(puzzles)
    if isinstance(first, Found) and next(puzzles, None):
        fix = "To explain another, type its cells in place of the file's name."
        warn(Problem("Only this first puzzle is explained.", fix, first.place))
    return first


def _lines(graded: Graded, say: Locale) -> Iterator[str]:
    rules = graded.puzzle.rules
    names = Names(say, rules)
    width = max(40, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns - 1))
    if east_asian_width(say("explain.solution")[0]) == "W":
        width //= 2
    yield from _picture(graded.puzzle.givens, rules)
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
    yield from _picture(graded.solution, rules)


def _picture(grid: Grid, rules: Rules) -> Iterator[str]:
    """A grid in lines of text. Uneven regions are shown by a map beside it."""
    side = rules.side
    high, wide = (
        (side, side) if rules.regions or not rules.variant.has_boxes else BOX_SHAPES[rules.size]
    )
    text = [
        each if used else " " for each, used in zip(grid_text(grid), rules.houses_of, strict=True)
    ]
    for row in range(side):
        span = slice(row * side, (row + 1) * side)
        groups = [text[span][at : at + wide] for at in range(0, side, wide)]
        if rules.regions:
            groups.append(["|  ", *(str(each + 1) for each in rules.regions[span])])
        yield "   ".join(map(" ".join, groups)).rstrip()
        if row % high == high - 1:
            yield ""
