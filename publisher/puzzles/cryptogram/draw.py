"""A cryptogram as a card of blanks over letters, and its answer as plain text."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from publisher.base.units import INCH
from publisher.layout.cover.layers.art import in_pencil
from publisher.layout.design import Design, GridStyle
from publisher.layout.offers import CoverArt, Paint
from publisher.page import shapes
from publisher.page.fonts import Face
from publisher.page.text import Style
from publisher.page.values import Box, Color, Item, Path, Stroke
from publisher.puzzles.cryptogram.model import Cryptogram, Graded, Saying, alphabet_for
from publisher.puzzles.cryptogram.section import CryptogramSection
from publisher.puzzles.extent import Extent, line_scale
from publisher.puzzles.section import Spot

# All in pitches, from one blank to the next.
TYPE, RIM, ROW, BLANK, AUTHOR, STRIP, ABOVE_STRIP = 0.72, 0.55, 2.3, 1.2, 1.1, 2.15, 0.3
SIDE = 1  # between the frame and each end of a full line
ROOMINESS = 1.3  # a blank has no walls, so it is as easy to write in as a cell this much wider
COMFORTABLE_PITCH, NEWSPAPER_PITCH = 0.24 * INCH, 0.18 * INCH
NARROWEST_WITH_STRIP = 3.6 * INCH
FEWEST_COLUMNS, MOST_COLUMNS = 13, 26
# An answer is measured in ems.
ANSWER_WIDTH, ANSWER_RIM, LEADING = 15, 0.7, 1.3


class Card(NamedTuple):
    """The layout that all of a section's puzzles share."""

    columns: int
    text_height: float  # of the tallest, with its author
    strip_rows: int

    @property
    def across(self) -> float:
        return self.columns + 2 * SIDE

    @property
    def down(self) -> float:
        strip = self.strip_rows and ABOVE_STRIP + self.strip_rows * STRIP
        return self.text_height + strip + 2 * RIM


def lines_of(text: str, room: float, width_of: Callable[[str], float] = len) -> list[str]:
    """Break a text into lines between its words."""
    lines: list[str] = []
    for word in text.split():
        # French sets a space before some marks, which must not start a line.
        if word in ("!", "?", ":", ";", "»") and lines and width_of(f"{lines[-1]} {word}") > room:
            lines[-1], _, last = lines[-1].rpartition(" ")
            lines += [f"{last} {word}"] if width_of(f"{last} {word}") <= room else [last, word]
        elif lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return list(filter(None, lines))


def _signature(saying: Saying, face: Face, ems: float) -> list[str]:
    return Style(face, 1).wrap(f"—\u00a0{saying.author}", ems) if saying.author else []


def _text_height(saying: Saying, columns: int, italic: Face) -> float:
    signature = _signature(saying, italic, columns / TYPE)
    return ROW * len(lines_of(saying.text, columns)) + AUTHOR * len(signature)


@lru_cache(maxsize=32)
def _card(sayings: Sequence[Saying], fitting: int, has_strip: bool, italic: Face) -> Card:
    texts = [saying.text for saying in sayings]
    longest_word = max(len(word) for text in texts for word in text.split())
    columns = max(FEWEST_COLUMNS, longest_word, min(fitting, MOST_COLUMNS))
    letters = max(len(alphabet_for(text)) for text in texts)
    strip_rows = ceil(letters / (1.16 * columns)) if has_strip else 0
    return Card(columns, max(_text_height(one, columns, italic) for one in sayings), strip_rows)


def card_for(section: CryptogramSection, design: Design) -> Card:
    """Return a layout with as many blanks to a line as the page has comfortable room for."""
    has_strip = design.measure >= NARROWEST_WITH_STRIP and not section.is_exhibit
    pitch = max(COMFORTABLE_PITCH if has_strip else NEWSPAPER_PITCH, 1.06 * design.smallest / TYPE)
    fitting = FEWEST_COLUMNS if section.is_exhibit else int(design.measure / pitch)
    return _card(section.sayings, fitting, has_strip, design.faces.italic)


@lru_cache(maxsize=32)
def _answer_size(sayings: Sequence[Saying], face: Face, italic: Face) -> tuple[float, float]:
    words = {word for saying in sayings for word in saying.text.split()}
    ems = max(ANSWER_WIDTH, *map(face.width, words))
    lines = max(
        len(lines_of(saying.text, ems, face.width)) + len(_signature(saying, italic, ems))
        for saying in sayings
    )
    return ems + 2 * ANSWER_RIM, lines * LEADING + 2 * ANSWER_RIM


def extent_of(section: CryptogramSection, design: Design, is_answer: bool) -> Extent:
    """Return a size that holds the longest of a section's texts."""
    if is_answer:
        across, down = _answer_size(section.sayings, design.faces.text, design.faces.italic)
        return Extent(across / 1.6, down / 1.6, 1 / 1.6)
    card = card_for(section, design)
    return Extent(card.across / ROOMINESS, card.down / ROOMINESS, TYPE / ROOMINESS)


def _section_at(spot: Spot) -> CryptogramSection:
    assert isinstance(spot.section, CryptogramSection)
    return spot.section


def _pen(style: GridStyle, weight: float, pitch: float) -> Stroke:
    return Stroke(max(weight * line_scale(pitch), style.finest_line), is_round=True)


def _frame(width: float, height: float, corner: float, pen: Stroke) -> Path:
    return Path(shapes.rounded(Box(0, 0, width, height).inset(pen.width / 2), corner), None, pen)


def draw_answer(spot: Spot, saying: Saying, width: float, design: Design) -> list[Item]:
    """Draw a cryptogram's text and author in a frame."""
    face, italic = design.faces.text, design.faces.italic
    across, down = _answer_size(_section_at(spot).sayings, face, italic)
    em, ems, style = width / across, across - 2 * ANSWER_RIM, design.answer_grid
    lines = [(face, line) for line in lines_of(saying.text, ems + 1e-6, face.width)]
    lines += [(italic, line) for line in _signature(saying, italic, ems + 1e-6)]
    top = (down - LEADING * len(lines)) / 2
    items: list[Item] = [_frame(width, down * em, em / 2, _pen(style, style.weights[1] / 2, em))]
    for at, (own, line) in enumerate(lines):
        items += Style(own, em).line(line, width / 2, (top + at * LEADING + 0.98) * em, "centre")
    return items


class Sheet:
    """Draws one cryptogram on its card."""

    def __init__(self, card: Card, puzzle: Cryptogram, width: float, design: Design) -> None:
        self._card, self._puzzle, self._italic = card, puzzle, design.faces.italic
        self._look = look = design.puzzle_grid
        self._pitch = pitch = width / card.across
        self._code, self._plain = Style(look.solved, TYPE * pitch), Style(look.given, 0.85 * pitch)
        self._pen = _pen(look, 0.55 * look.weights[1], pitch)
        height = _text_height(puzzle.saying, card.columns, self._italic)
        self._top = RIM + (card.text_height - height) / 2
        self._lines = lines_of(puzzle.code, card.columns)

    def places(self) -> list[tuple[str, float, float]]:
        """Return each character of the code, with the middle of the blank that is over it."""
        return [
            (
                sign,
                (self._card.across / 2 - len(line) / 2 + at + 0.5) * self._pitch,
                (self._top + row * ROW + BLANK) * self._pitch,
            )
            for row, line in enumerate(self._lines)
            for at, sign in enumerate(line)
            if sign != " "
        ]

    def text(self, code: Face | None = None) -> list[Item]:
        """Draw the blanks, the code, the given letters and the author."""
        items, pitch, meanings = list[Item](), self._pitch, self._puzzle.meanings
        style = self._code._replace(face=code or self._code.face)
        for sign, x, y in self.places():
            if sign.isalpha():
                blank = shapes.line((x - 0.39 * pitch, y), (x + 0.39 * pitch, y))
                items.append(Path(blank, None, self._pen))
            if sign in self._puzzle.given:
                items += self._plain.line(meanings[sign], x, y - 0.2 * pitch, "centre")
            items += style.line(sign, x, y + 0.78 * pitch, "centre")
        top = self._top + ROW * len(self._lines)
        signature = _signature(self._puzzle.saying, self._italic, self._card.columns / TYPE)
        for at, line in enumerate(signature):
            baseline, middle = (top + at * AUTHOR + 0.85) * pitch, self._card.across * pitch / 2
            items += Style(self._italic, TYPE * pitch).line(line, middle, baseline, "centre")
        return items

    def strip(self) -> list[Item]:
        """Draw the alphabet of the code, with a box over each letter for what it stands for."""
        card, pitch, items = self._card, self._pitch, list[Item]()
        if not card.strip_rows:
            return []
        alphabet, meanings = alphabet_for(self._puzzle.saying.text), self._puzzle.meanings
        in_row = ceil(len(alphabet) / card.strip_rows)
        step = min(1.3, card.columns / in_row) * pitch
        pen = _pen(self._look, self._look.weights[0], pitch)
        for at, letter in enumerate(alphabet):
            row, column = divmod(at, in_row)
            left = card.across * pitch / 2 + (column - in_row / 2) * step
            top = (RIM + card.text_height + ABOVE_STRIP + row * STRIP + 0.15) * pitch
            box = Box(left + 0.04 * step, top, 0.92 * step, 1.15 * pitch)
            # A letter that the code does not use is shaded, as there is nothing to find.
            fill = None if letter in meanings else self._look.shade
            items.append(Path(shapes.rounded(box, 0.12 * pitch), fill, pen))
            if letter in self._puzzle.given:
                bold = self._plain._replace(size=TYPE * pitch)
                items += bold.line(meanings[letter], box.centre, top + 0.85 * pitch, "centre")
            items += self._code.line(letter, box.centre, top + 1.92 * pitch, "centre")
        return items

    def frame(self) -> Path:
        pitch = self._pitch
        return _frame(self._card.across * pitch, self._card.down * pitch, pitch / 2, self._pen)

    def tile(self, x: float, y: float, color: Color) -> Path:
        """Draw a patch of colour on a blank."""
        pitch = self._pitch
        box = Box(x - 0.45 * pitch, y - 1.1 * pitch, 0.9 * pitch, 1.1 * pitch)
        return Path(shapes.rounded(box, 0.12 * pitch), color)


def draw(spot: Spot, puzzle: Cryptogram, width: float, design: Design) -> list[Item]:
    """Draw a cryptogram to be solved."""
    sheet = Sheet(card_for(_section_at(spot), design), puzzle, width, design)
    return [sheet.frame(), *sheet.text(), *sheet.strip()]


class CryptogramCoverArt(CoverArt):
    is_drawn_alone = True

    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        card, puzzle, look = card_for(_section_at(spot), design), graded.puzzle, design.puzzle_grid
        sheet, meanings = Sheet(card, puzzle, width, design), puzzle.meanings
        written = puzzle.hidden[: round(paint.pencilled * len(puzzle.hidden) / 2)]
        hand, items = Style(look.solved, 1.05 * width / card.across), list[Item]()
        for sign, x, y in sheet.places():
            if sign.isalpha():
                tint = paint.tints[list(meanings).index(sign) % len(paint.tints)]
                items.append(sheet.tile(x, y, tint))
            if sign in written:
                letter = hand.line(meanings[sign], x, y - 0.2 * hand.size, "centre")
                items += [in_pencil(text, paint.pencil) for text in letter]
        return [*items, *sheet.text(design.faces.text)]
