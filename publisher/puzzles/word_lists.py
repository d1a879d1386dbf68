"""Checks that the list which is printed with an imported word puzzle has the grid's words."""

from collections.abc import Iterable

from publisher.base.errors import Problem, quoted
from publisher.puzzles.values import Verdict
from publisher.words.spelling import in_grid


def wrong_list(key: str, entries: Iterable[tuple[str, str]]) -> Verdict | None:
    """Return a fault if a word and its text in the field `key` have different letters."""
    for word, shown in entries:
        if in_grid(word, "en") != in_grid(shown, "en"):  # English drops every accent
            cause = f'"{key}" has {quoted(shown)} where "words" has {quoted(word)}.'
            return Verdict(0, None, Problem(cause, f'Correct one of the two, or remove "{key}".'))
    return None
