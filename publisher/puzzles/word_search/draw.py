"""A word search on a page: its letters in a frame, the blanks for a message, and its key."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import hypot
from textwrap import wrap

from publisher.config.values.type_size import LARGE_PRINT
from publisher.layout.design import GridStyle
from publisher.page import shapes
from publisher.page.fonts import Face
from publisher.page.text import Style
from publisher.page.values import BLACK, Color, Item, Path, Stroke, Text, tint
from publisher.puzzles.extent import Extent, line_scale
from publisher.puzzles.size import Size
from publisher.puzzles.word_search.frame import capsule, frame
from publisher.puzzles.word_search.grades import is_ideographic
from publisher.puzzles.word_search.model import NO_CELL, Cell, Find, Graded, WordSearch

# All in cells.
BORDER, MARGIN = 0.3, 0.22  # from the letters' cells to the drawing's edge, and to the frame
LARGEST_TYPE = 0.8
CAPSULE, SLANTING_CAPSULE = 0.41, 0.35  # their radii; diagonals lie closer together than rows
TYPE_IN_KEY, BLANK, MESSAGE_LINE = 0.6, 0.9, 1.25
NARROW_BLANK, UNDER_BLANKS = 0.64, 0.3  # blanks close up to this, if it saves a line
LABEL, LABEL_LINE, ARROW_LINE = 0.42, 0.8, 0.75
_HALF_ARROW = ((-0.32, 0.05), (0.05, 0.05), (0.05, 0.19))
ARROW = (*_HALF_ARROW, (0.32, 0), *((along, -out) for along, out in reversed(_HALF_ARROW)))

FILLER_IN_KEY, DARK_GREY = tint(0.55), tint(0.72)
SMALL_TYPE = 6.5  # points; paler letters than dark grey would break up under this size


def extent_of(
    size: Size, messages: Iterable[str], is_answer: bool = False, has_arrows: bool = False
) -> Extent:
    """Return the extent of a grid, with room under it for arrows and for any of these messages."""
    lines = max((len(_lines_of(message, size, is_answer)) for message in messages), default=0)
    under = lines * MESSAGE_LINE
    if not is_answer:
        under += ARROW_LINE * has_arrows + (LABEL_LINE + UNDER_BLANKS) * bool(lines)
    return Extent(size.columns + 2 * BORDER, size.rows + 2 * BORDER + under, LARGEST_TYPE)


def _lines_of(message: str, size: Size, is_answer: bool) -> list[str]:
    """Return a message in as few lines as will hold it, which are as even as can be."""
    most = int(size.columns / (BLANK if is_answer else NARROW_BLANK))
    fewest, longest = len(wrap(message, most)), max(map(len, message.split()), default=1)
    tries = (wrap(message, width) for width in range(min(longest, most), most + 1))
    return next(lines for lines in tries if len(lines) <= fewest)


class Sheet:
    """Places the parts of one word search."""

    def __init__(self, puzzle: WordSearch, width: float, style: GridStyle, is_lower: bool) -> None:
        self._puzzle, self._style, self._is_lower = puzzle, style, is_lower
        self.cell = cell = width / (puzzle.size.columns + 2 * BORDER)
        share = min(style.digit_size * (1.1 if is_lower else 1), LARGEST_TYPE - 0.06)
        self._type = max(share * cell, min(SMALL_TYPE, 0.7 * cell), style.smallest_type)
        self.grey = FILLER_IN_KEY if self._type > SMALL_TYPE else DARK_GREY
        if style.smallest_type >= LARGE_PRINT:  # its readers may not make out grey letters
            self.grey = BLACK
        self._at_origin = cache(self._letter_at_origin)

    def pen(self, weight: float) -> Stroke:
        """Return a pen that has this weight in half-inch cells, and is finer in smaller ones."""
        width = min(weight * line_scale(self.cell), 2 * (BORDER - MARGIN) * self.cell)
        return Stroke(max(width, self._style.finest_line), is_round=True)

    def frame(self) -> Path:
        """Draw the line round the letters."""
        outline = frame(self._puzzle.rows, self.cell, BORDER * self.cell, MARGIN * self.cell)
        return Path(outline, None, self.pen(0.8 * self._style.weights[2]))

    def middle(self, place: Cell) -> shapes.Point:
        """Return the middle of a cell."""
        return (BORDER + place[1] + 0.5) * self.cell, (BORDER + place[0] + 0.5) * self.cell

    def cells(self) -> Iterator[tuple[Cell, str]]:
        """Yield each cell and its letter, in reading order."""
        for row, letters in enumerate(self._puzzle.rows):
            yield from (((row, at), one) for at, one in enumerate(letters) if one != NO_CELL)

    def letter(self, letter: str, at: shapes.Point, face: Face, color: Color = BLACK) -> Text:
        """Draw a letter with its middle at a point. Those of a row share a baseline."""
        x, y, text, font, size, *_ = self._at_origin(letter, face)
        return Text(at[0] + x, at[1] + y, text, font, size, color)

    def _letter_at_origin(self, letter: str, face: Face) -> Text:
        text = Style(face, self._type).centred(
            letter.lower()[0] if self._is_lower else letter, 0, 0
        )
        _, low, _, high = face.font_for("H").ink("x" if self._is_lower else "H")
        rise = 0.38 if is_ideographic(letter) else (low + high) / 2 + 0.04 * self._is_lower
        return text._replace(y=rise * self._type)

    def band(self, find: Find, color: Color) -> Path:
        """Draw a stripe along a word, as a highlighter would."""
        pen = Stroke(2 * self._radius(find), color, is_round=True)
        return Path(shapes.line(self.middle(find.start), self.middle(find.end)), None, pen)

    def ring(self, find: Find, pen: Stroke, share: float = 1) -> Path:
        """Draw the capsule round a word."""
        ends = self.middle(find.start), self.middle(find.end)
        return Path(capsule(*ends, share * self._radius(find)), None, pen)

    def _radius(self, find: Find) -> float:
        return (SLANTING_CAPSULE if all(find.direction) else CAPSULE) * self.cell

    def arrows(self, ways: Sequence[Cell]) -> Iterator[Path]:
        """Draw a row of arrows under the grid, one for each step down and across."""
        size, cell = self._puzzle.size, self.cell
        y, pitch = size.rows + 2 * BORDER + 0.6 * ARROW_LINE, min(1, size.columns / 8)
        for at, (down, across) in enumerate(ways):
            x = BORDER + size.columns / 2 + (at + 0.5 - len(ways) / 2) * pitch
            dx, dy = (step * pitch / hypot(down, across) for step in (across, down))
            corners = [
                ((x + a * dx - b * dy) * cell, (y + a * dy + b * dx) * cell) for a, b in ARROW
            ]
            yield Path(shapes.polygon(corners), BLACK)

    def blanks(self, label: str, has_arrows: bool) -> Iterator[Item]:
        """Draw a label, and under it a blank for each letter of the message."""
        size, cell, pen = self._puzzle.size, self.cell, self.pen(1.4 * self._style.weights[0])
        if not self._puzzle.message:
            return
        top = size.rows + 2 * BORDER + ARROW_LINE * has_arrows + LABEL_LINE
        style = Style(self._style.given, max(LABEL * cell, self._style.smallest_type))
        label = style.shortened(label, size.columns * cell)
        yield from style.line(label, (BORDER + size.columns / 2) * cell, top * cell, "centre")
        for _, x, foot, pitch in self._message_places(top, is_answer=False):
            yield Path(shapes.line((x - 0.4 * pitch, foot), (x + 0.4 * pitch, foot)), None, pen)

    def message(self) -> Iterator[Item]:
        """Draw the letters of the message, for a key."""
        top = self._puzzle.size.rows + 2 * BORDER
        for letter, x, foot, _ in self._message_places(top, is_answer=True):
            yield self.letter(letter, (x, foot - 0.45 * self.cell), self._style.given)

    def _message_places(
        self, top: float, is_answer: bool
    ) -> Iterator[tuple[str, float, float, float]]:
        """Yield each letter of the message with its middle, its foot and its width, in points."""
        size, cell = self._puzzle.size, self.cell
        lines = _lines_of(self._puzzle.message, size, is_answer)
        pitch = min(BLANK, size.columns / max(map(len, lines), default=1))
        for row, line in enumerate(lines, 1):
            for at, letter in enumerate(line):
                x = BORDER + size.columns / 2 + (at + 0.5 - len(line) / 2) * pitch
                if letter != " ":
                    yield letter, x * cell, (top + row * MESSAGE_LINE - 0.1) * cell, pitch * cell


def puzzle_on(sheet: Sheet, style: GridStyle, label: str, ways: Sequence[Cell]) -> list[Item]:
    """Draw a word search to be solved, with arrows for any `ways`, and a label for any message."""
    letters = (sheet.letter(one, sheet.middle(at), style.given) for at, one in sheet.cells())
    return [sheet.frame(), *letters, *sheet.arrows(ways), *sheet.blanks(label, bool(ways))]


def key_on(sheet: Sheet, graded: Graded, style: GridStyle) -> list[Item]:
    """Draw a key: the words bold in shaded capsules, any message in black, and the filler grey."""
    spans = {find: set(find.cells) for find in graded.solution}
    used, pen = (
        set[Cell]().union(*spans.values()),
        sheet.pen(1.3 * style.weights[0])._replace(color=DARK_GREY),
    )
    items: list[Item] = [sheet.frame(), *(sheet.band(find, style.shade) for find in spans)]
    for find, cells in spans.items():
        is_inner = any(cells < other for other in spans.values())
        items.append(sheet.ring(find, pen, 0.82 if is_inner else 1))
    unspelt = len(graded.puzzle.message.replace(" ", ""))
    for at, letter in sheet.cells():
        face, color = style.given, BLACK
        if at not in used:
            face, color = style.solved, BLACK if unspelt > 0 else sheet.grey
            unspelt -= 1
        items.append(sheet.letter(letter, sheet.middle(at), face, color))
    return [*items, *sheet.message()]
