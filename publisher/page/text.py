"""Setting text: measuring, placing, wrapping and shrinking it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from publisher.page.fonts import Face
from publisher.page.punctuation import polished
from publisher.page.values import BLACK, Color, Text

Align = Literal["left", "centre", "right"]

SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING, _CLOSING = "（［｛〈《「『【“‘(", "，。、；：？！）］｝〉》」』】”’…·,.;:?!)"
# A line may end after a space or a hyphen, and beside a Chinese character, though not before
# closing punctuation or after opening.
_PIECE = (
    r"[^ ]+?(?:(?<=\w\w-)(?=[^\W\d])| +|$"
    rf"|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_OPENING}])(?![{_CLOSING}]))"
)
# The same where nothing is wide. Most builds need no more, and the other is slow to compile.
_NARROW_PIECE = re.compile(r"[^ ]+?(?:(?<=\w\w-)(?=[^\W\d])| +|$)")
_RANGE = re.compile(r"\b[1A] (?:to|bis|al?|à) (?:la )?\w\w?\b")


class Style(NamedTuple):
    face: Face
    size: float
    color: Color = BLACK

    def width(self, text: str) -> float:
        return self.size * self.face.width(text)

    def line(self, text: str, x: float, baseline: float, align: Align = "left") -> list[Text]:
        runs = self.face.runs(text)
        x -= SHARE_BEFORE[align] * self.size * sum(run.width for run in runs)
        placed = []
        for font, words, is_from_right, width in runs:
            placed.append(Text(x, baseline, words, font, self.size, self.color, is_from_right))
            x += self.size * width
        return placed

    def centred(self, character: str, x: float, y: float, reach: float = inf) -> Text:
        """One character with the middle of its ink at a point. Digits share a baseline.

        So do capitals, unless an accent or a tail would then be beyond `reach` of the point.
        """
        font = self.face.font_for(character)
        left, low, right, high = font.ink(character)
        model = "8" if character.isdigit() else "H" if character.isupper() else character
        _, bottom, _, top = font.ink(model if font.has(model) else character)
        middle = (bottom + top) / 2
        if self.size * max(high - middle, middle - low) > reach and not character.isdigit():
            middle = (low + high) / 2
        x, y = x - self.size * (left + right) / 2, y + self.size * middle
        return Text(x, y, character, font, self.size, self.color)

    def centred_number(self, figures: str, x: float, y: float, room: float) -> Text:
        """Like `centred`, for several digits, which are narrowed to a width of `room`."""
        first = self.centred(figures[0], x, y)
        font, size = first.font, self.size
        left = size * font.ink(figures[0])[0]
        before = sum(each.advance for each in font.shaped(figures)[:-1])
        right = size * (before + font.ink(figures[-1])[2])
        narrowing = min(1, round(room / self.width(figures), 3))
        return first._replace(
            x=x - narrowing * (left + right) / 2, text=figures, narrowing=narrowing
        )

    def ink_span(self, text: str) -> tuple[float, float]:
        """How far the text reaches above its baseline, and below it."""
        inks = [self.face.font_for(each, text).ink(each) for each in text]
        return self.size * max(ink[3] for ink in inks), -self.size * min(ink[1] for ink in inks)

    def overhang(self, text: str) -> float:
        """The most that any of its letters could stick out at either end of a line."""
        fonts = ((each, self.face.font_for(each, text)) for each in set(text) if each.isalpha())
        ends = (
            max(-font.ink(each)[0], font.ink(each)[2] - font.shaped(each)[0].advance)
            for each, font in fonts
        )
        return self.size * max([0, *ends])

    def wrap(self, text: str, width: float) -> list[str]:
        """No line breaks a range such as "1 to 9", and the last has two words if it can."""
        return list(_wrapped(self, text, width))

    def _wrap(self, text: str, width: float) -> list[str]:
        lines: list[list[str]] = [[]]
        used = 0.0
        for piece in self._pieces(text, width):
            if lines[-1] and piece != " " and used + self.width(piece.rstrip(" ")) > width:
                lines.append([])
                used = 0.0
            lines[-1].append(piece)
            used += self.width(piece)
        is_alone = len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 3
        if is_alone and used + self.width(lines[-2][-1]) <= width:
            lines[-1].insert(0, lines[-2].pop())
        return ["".join(line).rstrip(" ") for line in lines]

    def _pieces(self, text: str, width: float) -> Iterator[str]:
        """What no line may break, unless it is wider than a line."""
        tied = _RANGE.sub(
            lambda each: each[0].replace(" ", "\0"), polished(text, self.face.language)
        )
        for whole in (each.replace("\0", " ") for each in _pieces(tied)):
            if self.width(whole.rstrip(" ")) <= width:
                yield whole
                continue
            for piece in _pieces(whole):
                yield from piece if self.width(piece.rstrip(" ")) > width else [piece]

    def balanced(self, text: str, width: float) -> list[str]:
        """As few lines as `wrap` gives, but of even lengths, as a heading wants."""
        lines = self.wrap(text, width)
        longest_piece = self.longest_piece(text)
        while len(lines) > 1 and (width := width * 0.95) >= longest_piece:
            narrower = self.wrap(text, width)
            if len(narrower) > len(lines):
                break
            lines = narrower
        return lines

    def fitted(self, text: str, width: float, most_lines: int, smallest: float) -> "Style":
        """Shrunk, down to `smallest`, until the text fits so many lines with no word broken."""
        style = self
        while style.size > smallest and (
            style.longest_piece(text) > width or len(style.wrap(text, width)) > most_lines
        ):
            style = style._replace(size=max(smallest, style.size * 0.95))
        return style

    def narrowed(self, text: str, width: float, smallest: float) -> "Style":
        """Shrunk, down to `smallest`, just enough for the text to fit one line."""
        natural = self.width(text)
        if natural <= width:
            return self
        return self._replace(size=max(smallest, self.size * width / natural))

    def shortened(self, text: str, width: float) -> str:
        """The text, or as much of it as fits before an ellipsis."""
        if self.width(text) <= width:
            return text
        return self.wrap(text, width - self.width("…"))[0].rstrip(",;:") + "…"

    def longest_piece(self, text: str) -> float:
        return max((self.width(piece.rstrip(" ")) for piece in _pieces(text)), default=0)


_wrapped = lru_cache(maxsize=512)(Style._wrap)


def _pieces(text: str) -> list[str]:
    """The parts between which a line may end."""
    is_narrow = max(text, default="") < _WIDE[0]
    return _NARROW_PIECE.findall(text) if is_narrow else re.findall(_PIECE, text)
