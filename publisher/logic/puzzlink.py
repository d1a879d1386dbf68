"""The parts that links to puzz.link share, whatever their kind of puzzle.

Other sites that run the same program, such as pzv.jp and pzprxs, differ only before the `?`.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from string import ascii_lowercase, digits
from typing import Any

from publisher.base.errors import Invalid, quoted
from publisher.logic.model import Size
from publisher.logic.packed import COPY_AGAIN, checked_size, cut_short, json_grid, too_long
from publisher.puzzles.notation import Notation

SITE = "https://puzz.link/p"
SYMBOLS = digits + ascii_lowercase
HEX, BLANKS = SYMBOLS[:16], SYMBOLS[16:]  # a number; 1 to 20 empty cells
TWO_DIGITS, QUESTION_MARK = "-", "."
_BITS = 5  # in one symbol
_SIZE = re.compile(r"(?:v:[^/]*/)?(\d+)/(\d+)(?:/|$)", re.ASCII)


class Body:
    """The part of a link that holds its puzzle, which is read from left to right."""

    def __init__(self, text: str, size: Size) -> None:
        self.size, self._text, self._at = size, text, 0

    @property
    def is_finished(self) -> bool:
        """Whether all is read, but for a closing slash or the full stop of a sentence."""
        return not self._text[self._at :].strip("/.")

    def take(self, allowed: str) -> str:
        """Return the next character, or raise Invalid if it is not one of those allowed."""
        symbol = self._text[self._at : self._at + 1]
        if not symbol or (symbol not in allowed and self.is_finished):
            raise cut_short("link")
        if symbol not in allowed:
            cause = f"This link is damaged: {quoted(symbol)} cannot stand where it does."
            raise Invalid(cause, COPY_AGAIN)
        self._at += 1
        return symbol

    def cells(self, piece: Callable[["Body"], list[Any]]) -> list[list[Any]]:
        """Return the grid's rows, given a function that reads the next cell or run of blanks."""
        cells: list[Any] = []
        while len(cells) < self.size.cells:
            cells += piece(self)
        if len(cells) > self.size.cells:
            raise too_long("link", self.size)
        return json_grid(cells, self.size)

    def numbers(self, allowed: str = SYMBOLS + TWO_DIGITS) -> list[int | None]:
        """Read the next number, or run of blanks. A question mark, if allowed, is one blank."""
        if (symbol := self.take(allowed)) in BLANKS + QUESTION_MARK:
            return [None] * (1 if symbol == QUESTION_MARK else BLANKS.index(symbol) + 1)
        return [int(self.take(HEX) + self.take(HEX) if symbol == TWO_DIGITS else symbol, 16)]

    def flags(self, count: int) -> list[bool]:
        """Return the next `count` answers of yes or no, which are packed five to a character."""
        values = [int(self.take(SYMBOLS[:32]), 32) for _ in range(0, count, _BITS)]
        return [bit == "1" for value in values for bit in f"{value:05b}"][:count]

    def regions(self) -> list[list[int]]:
        """Read the walls between cells, and return the regions, numbered in reading order."""
        joined: list[list[int]] = [[] for _ in range(self.size.cells)]
        for pairs in _neighbours(*self.size):
            for (first, second), is_wall in zip(pairs, self.flags(len(pairs)), strict=True):
                if not is_wall:
                    joined[first].append(second)
                    joined[second].append(first)
        regions, count = [-1] * len(joined), 0
        for start in range(len(joined)):
            if regions[start] < 0:
                waiting = [start]
                while waiting:
                    regions[cell := waiting.pop()] = count
                    waiting += (other for other in joined[cell] if regions[other] < 0)
                count += 1
        return json_grid(regions, self.size)


def links_to(genre: str, read: Callable[[Body], dict[str, Any]]) -> Notation:
    """Return the notation of links to one genre, given the function that reads their bodies.

    A genre with several names in links has a notation for each.
    """

    def fields(link: re.Match[str]) -> dict[str, Any]:
        if not (size := _SIZE.match(link[1])):
            raise Invalid("This link does not give its puzzle's size.", COPY_AGAIN)
        body = Body(link[1][size.end() :], checked_size(size[1], size[2]))
        puzzle = read(body)
        if not body.is_finished:
            raise too_long("link", body.size)
        return puzzle

    pattern = rf"""[?&]{genre}(?:_edit|_play)?(?![\w=-])/?([^\s,;|"'<>()\[\]&#]*)"""
    return Notation(genre, re.compile(pattern), fields)


def link_to(genre: str, columns: int, rows: int, body: str) -> str:
    """Return a puzzle's address. A slash guards any last dot or dash from being dropped."""
    return f"{SITE}?{genre}/{columns}/{rows}/{body}{'' if body[-1:].isalnum() else '/'}"


def cells_text(cells: Iterable[str | None], one_blank: str) -> str:
    """Join cells' symbols. A run of blanks takes a letter, from `one_blank` for one, up to z."""
    letters, text = SYMBOLS[SYMBOLS.index(one_blank) :], ""
    for symbol, run in groupby(cells):
        count = len(list(run))
        if symbol is None:
            whole, rest = divmod(count, len(letters))
            text += "z" * whole + (letters[rest - 1] if rest else "")
        else:
            text += symbol * count
    return text


def numbers_text(numbers: Iterable[int | None]) -> str:
    """Return numbers and blanks as `Body.numbers` reads them."""
    symbols = (None if n is None else f"{TWO_DIGITS * (n >= len(HEX))}{n:x}" for n in numbers)
    return cells_text(symbols, BLANKS[0])


def regions_text(regions: Sequence[Sequence[object]]) -> str:
    """Return the walls between a grid's regions, as `Body.regions` reads them."""
    cells, text = [region for row in regions for region in row], ""
    for pairs in _neighbours(len(regions[0]), len(regions)):
        bits = "".join("01"[cells[first] != cells[second]] for first, second in pairs)
        for start in range(0, len(bits), _BITS):
            text += SYMBOLS[int(bits[start : start + _BITS].ljust(_BITS, "0"), 2)]
    return text


def _neighbours(columns: int, rows: int) -> list[list[tuple[int, int]]]:
    """Return the pairs of cells that lie side by side, and then those one above the other."""
    cells = range(columns * rows)
    return [
        [(cell, cell + 1) for cell in cells if (cell + 1) % columns],
        [(cell, cell + columns) for cell in cells[:-columns]],
    ]
