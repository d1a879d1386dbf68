"""What every reader gives."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from publisher.errors import Invalid, Place, Problem, quoted
from publisher.model.puzzle import Puzzle
from publisher.model.rules import Rules
from publisher.model.variant import Variant
from publisher.model.wellformed import checked_rules
from publisher.solve.board.search import only_solution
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


def under_heading(found: Found, lines: Sequence[str]) -> Found:
    """With the title, the author and any rule that the lines above it give."""
    about: dict[str, str] = {}
    for line in lines:
        for phrase in re.split(r"[,:;()|–]| - ", line):
            if len(phrase.strip()) > 1:
                found = under_rule(found, phrase.strip())
        if keyed := re.fullmatch(
            r"(?i)(title|author|setter|by|von|par|por)(?::\s*|(?<=by) |(?<=von) |(?<=p[ao]r) )(.+)",
            line,
        ):
            about["title" if keyed[1].lower() == "title" else "author"] = keyed[2]
        else:
            title, _, author = line.rstrip(":").partition(", by ")
            about |= {"title": title, "author": author or about.get("author", "")}
    return with_byline(found, about)


def check_worded_rules(puzzle: Puzzle, words: str) -> None:
    """Refuse an ordinary puzzle whose file tells of another rule."""
    rest = _ORDINARY.sub("", words[:2000]).strip(" .\n")
    if (
        rest
        and puzzle.rules.variant.is_plain
        and (_RULE_WORDS.search(rest) or not only_solution(puzzle))
    ):
        cause = f"It has a rule that is only written in words: {quoted(rest, 120)}"
        raise Invalid(
            cause, "Switch that rule on in the program that made it, and export it again."
        )


_ORDINARY = re.compile(
    r"(normal|standard|classic|regular) (sudoku )?rules( apply)?|[^.]*every box holds[^.]*", re.I
)
_FLAGGED = (name for name, each in VARIANTS.items() if each.fpuzzles_flags)
_RULE_WORDS = re.compile("|".join(["knight|king'?s? move|anti-?king|adjacent", *_FLAGGED]), re.I)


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
