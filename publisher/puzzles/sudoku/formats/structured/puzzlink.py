"""Reads a Sudoku from a link to puzz.link, or to another site that runs PUZ-PRE."""

import re

from publisher.base.errors import Invalid
from publisher.puzzles.sudoku.formats.found import COPY_AGAIN
from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.model.wellformed import checked_puzzle, checked_rules
from publisher.puzzles.sudoku.variants import PLAIN

_LINK = re.compile(r"/p(?:\.html)?\?sudoku(?:_edit|_play)?/(\d\d?)/\1/([0-9a-z.-]*)", re.ASCII)
# A given is a hexadecimal digit, or two after a dash. The letters g to z are 1 to 20 blanks.
_PIECE = re.compile(r"-([0-9a-f]{2})|([1-9a-f])|([g-z])")


def link_in(text: str) -> re.Match[str] | None:
    """Return the match for such a link in the text, or None."""
    return _LINK.search(text[:2000]) if "?sudoku" in text else None


def puzzle_from(link: re.Match[str]) -> Puzzle:
    """Parse the link that `link_in` matched, or raise Invalid."""
    rules, body = checked_rules(int(link[1]), PLAIN), link[2].rstrip(".")
    givens: list[int] = []
    for large, small, blanks in _PIECE.findall(body):
        givens += [0] * (ord(blanks) - ord("f")) if blanks else [int(large or small, 16)]
    if _PIECE.sub("", body) or len(givens) != rules.size**2:
        cause = "This link is cut short, or has a cell that is neither a digit nor a blank."
        raise Invalid(cause, COPY_AGAIN)
    return checked_puzzle(rules, tuple(givens))
