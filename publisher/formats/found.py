"""What every reader gives."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from publisher.errors import Invalid, Place, Problem, quoted
from publisher.model.puzzle import Puzzle
from publisher.model.rules import Rules
from publisher.model.variant import Variant
from publisher.model.wellformed import checked_rules
from publisher.variants import VARIANTS

About = Callable[[Rules], Mapping[str, str]]  # a puzzle's title, author and ruleset, in words


class Found(NamedTuple):
    puzzle: Puzzle
    place: Place
    states_rules: bool = False  # bare cells do not say what variant they are
    symbols: str = ""  # that it was printed with, if not digits
    symbol_names: tuple[str, ...] = ()  # where those were a user's pictures
    title: str = ""
    credit: str = ""


Reading = Iterator[Found | Problem]  # each puzzle in turn, or in its turn why it cannot be read


def attempt(read: Callable[[], Found], place: Place) -> Found | Problem:
    try:
        return read()
    except Invalid as mistake:
        return mistake.at(place)


def as_variant(found: Found, variant: Variant | None) -> Found:
    """Bare cells taken as a variant whose name is all that they do not tell."""
    rules, givens = found.puzzle
    if not (variant and variant.is_told_by_name and rules.variant.is_plain) or found.states_rules:
        return found
    return found._replace(puzzle=Puzzle(checked_rules(rules.size, variant), givens))


def with_byline(found: Found, fields: Mapping[str, object]) -> Found:
    """With the title and the credit that are among some fields, unless it has its own."""
    texts = {
        key.lower(): " ".join(each.split())[:200]
        for key, each in fields.items()
        if isinstance(each, str)
    }
    title, credit = (
        next(filter(None, map(texts.get, keys)), "")
        for keys in (("title", "name"), ("author", "setter", "creator", "credit", "by"))
    )
    return found._replace(title=found.title or title, credit=found.credit or credit)


def under_rule(found: Found, stated: str) -> Found:
    """Bare cells under a rule that their file names. Any other word changes nothing."""
    word = re.sub(r"[\W_]|sudoku", "", stated.lower())
    variant = _BY_WORD.get(word)
    if variant and variant.is_told_by_name:
        return as_variant(found, variant)._replace(states_rules=True)
    if word in _OTHER_RULES or (
        variant and not variant.is_plain and variant is not found.puzzle.rules.variant
    ):
        cause = f"The file says that this is {quoted(stated)}, and its cells do not give that rule."
        raise Invalid(cause, "Export it as f-puzzles text, which carries the rules that we have.")
    return found


_BY_WORD = {
    re.sub(r"\W|sudoku", "", name): each
    for each in VARIANTS.values()
    for name in (
        each.name,
        each.game_id if len(each.game_id) > 1 or each.is_told_by_name else each.name,
        *each.aliases,
    )
    if name and re.sub(r"\W|sudoku", "", name)
}
_OTHER_RULES = {
    "latinsquare",
    "antiking",
    "nonconsecutive",
    "disjoint",
    "asterisk",
    "centerdot",
    "girandola",
    "toroidal",
    "roxdoku",
    "custom",
}
