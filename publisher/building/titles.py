"""Checks that a publication's title is true of its puzzles."""

from collections.abc import Iterator

from publisher.base.errors import Problem, quoted, removal, worded
from publisher.layout.edition import Edition
from publisher.layout.words import usual_title
from publisher.puzzles.registry import USUAL


def title_warnings(edition: Edition) -> Iterator[Problem]:
    """Yield a warning if the title names Sudoku, and none of the puzzles is one."""
    settings, sections, say = edition.settings, edition.lineup.orders.sections, edition.design.say
    names = (USUAL, say("book.title").casefold())
    is_named = any(name in settings.title.casefold() for name in names)
    if is_named and all(section.FAMILY != USUAL for section in sections):
        cause = f"The title is {quoted(settings.title)}, but none of the puzzles is a Sudoku."
        usual = quoted(usual_title(sections, say))
        fix = worded("Change it, or remove ", removal("title"), f" to have {usual}.")
        yield Problem(cause, fix, settings.place_of("title"))
