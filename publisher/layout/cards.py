"""A card is a grid with its line above and its line below. Cards are arranged on a page."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from publisher.config.settings.section import PER_PAGE
from publisher.figures.codes import play_code
from publisher.layout.design import Design
from publisher.model.graded import Graded
from publisher.narrate.instructions import about, kind_of
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item, Link
from publisher.solve.rating.effort import minutes_for

CODE_GAP = 7  # a QR code needs four modules of white around it


class Surround(NamedTuple):
    """The room that a card needs around its grid."""

    above: float
    below: float
    gap: float
    beside: float = 0  # on the right
    least: float = 0  # the width that its words or its code need


class Arrangement(NamedTuple):
    columns: int
    rows: int
    width: float  # of each grid
    surround: Surround

    @property
    def per_page(self) -> int:
        return self.columns * self.rows

    def place(self, cards: Sequence[Sequence[Item]], body: Box) -> list[Item]:
        """Share out the spare room, and centre a last page that is not full."""
        height = self.surround.above + self.width + self.surround.below
        width = self.width + self.surround.beside
        across = _spacing(body.width, width, self.columns, self.surround.gap)
        down = _spacing(body.height, height, self.rows, self.surround.gap)
        rows = [cards[at : at + self.columns] for at in range(0, len(cards), self.columns)]
        # A little above the middle looks like the middle.
        top = body.top + 0.45 * (body.height - len(rows) * (height + down) + down)
        placed: list[Item] = []
        for row in rows:
            left = body.centre - (len(row) * (width + across) - across) / 2
            for at, card in enumerate(row):
                placed.append(Group(card, left + at * (width + across), top + self.surround.above))
            top += height + down
        return placed


def arrange(per_page: int, body: Box, surround: Surround) -> Arrangement:
    """The columns and rows that make the grids largest."""

    def with_columns(columns: int) -> Arrangement:
        rows = per_page // columns
        wide = (body.width + surround.gap) / columns - surround.gap - surround.beside
        high = (body.height + surround.gap) / rows - surround.gap - surround.above - surround.below
        return Arrangement(columns, rows, min(wide, high), surround)

    options = [with_columns(each) for each in range(1, per_page + 1) if per_page % each == 0]
    return max(options, key=lambda option: option.width)


def roomiest(least_width: float, body: Box, surround: Surround) -> Arrangement:
    """As many to a page as keep the grids this wide, or else one."""
    options = [arrange(per_page, body, surround) for per_page in PER_PAGE]
    return next((each for each in reversed(options) if each.width >= least_width), options[0])


def spread(arrangement: Arrangement, count: int, body: Box) -> Arrangement:
    """Fewer and larger to a page, where that takes no more pages."""
    pages = ceil(count / arrangement.per_page)
    enough = next(each for each in PER_PAGE if each * pages >= count and each >= 4)
    return arrange(min(enough, arrangement.per_page), body, arrangement.surround)


def _spacing(room: float, each: float, count: int, least: float) -> float:
    spare = room - count * each
    return max(least, spare / (count + 0.6))


class CardStyle(NamedTuple):
    """How the cards of one section are drawn."""

    width: float
    symbols: str
    code: float = 0  # the width of a QR code, if there is one
    code_beside: bool = False


class Cards:
    """Draws cards from the top left corner of their grids."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.answer_label = design.bold._replace(size=max(design.small.size * 1.1, design.smallest))
        gap = max(11, 21 * design.scale, 1.8 * design.small.size)
        self.puzzle_surround = Surround(1.35 * design.label.size, 1.65 * design.small.size, gap)
        self.answer_surround = Surround(1.3 * self.answer_label.size, 0, 0.8 * gap)

    def reference_width(self, phrase: str) -> float:
        """The least that "answer_on" or "puzzle_on" can take, in a book of hundreds of pages."""
        style = self.design.small._replace(size=self.design.smallest)
        return style.width(self.design.say(f"book.{phrase}", page="000"))

    def surround_with_code(self, width: float) -> Surround:
        return self.puzzle_surround._replace(below=CODE_GAP + width, least=width)

    def is_code_lowered(self, code: float, width: float) -> bool:
        """Whether the line under a grid has no room beside the code, and so goes above it."""
        return code + CODE_GAP + self.reference_width("answer_on") > width

    def with_codes_beside(self, below: Arrangement, code: float, body: Box) -> Arrangement:
        """If that makes the grids larger."""
        surround = self.puzzle_surround._replace(beside=CODE_GAP + code)
        return max(below, arrange(below.per_page, body, surround), key=lambda each: each.width)

    def puzzle(
        self, graded: Graded, number: int, card_style: CardStyle, answer_page: int | None = None
    ) -> list[Item]:
        design, (width, symbols, code, beside), rules = self.design, card_style, graded.puzzle.rules
        baseline = -0.5 * design.label.size
        figure = design.figure(rules, width, design.puzzle_grid._replace(symbols=symbols))
        room = width - design.label.width(f"{number} ")
        time = ""
        if design.template.page.times and rules.is_standard:
            low, high = minutes_for(graded.effort)  # only these were timed
            time = design.say("book.time", low=low, high=high)
        below = design.say("book.answer_on", page=answer_page) if answer_page else ""
        drop = self.puzzle_surround.below if below and self.is_code_lowered(code, width) else 0
        left = code + CODE_GAP if code and not (beside or drop) else 0
        note = self._fitting(design.small, f"{time}  {below}".strip(), width - left)
        foot = width + 1.35 * design.small.size
        if note.width(f"{time}  {below}") > width - left + 1:
            time = ""
        items = [
            *design.label.line(str(number), 0, baseline),
            *self._grade(graded, width, baseline, room),
            *figure.draw(graded.puzzle.givens),
            *note.line(time, left, foot),
            *_reference(note, below, width, foot, answer_page),
        ]
        corner = (width + CODE_GAP, width - code) if beside else (0, width + drop + CODE_GAP)
        return (
            [*items, Group(play_code(graded.puzzle, about(rules, design.say)), *corner)]
            if code
            else items
        )

    def answer(
        self, graded: Graded, number: int, card_style: CardStyle, puzzle_page: int
    ) -> list[Item]:
        label, beside = self.answer_label, self.design.say("book.puzzle_on", page=puzzle_page)
        baseline, width = -0.45 * label.size, card_style.width
        note = self._fitting(self.design.small, beside, width - label.width(f"{number} "))
        # Next to its own number, not to the neighbour's.
        right = min(width, label.width(str(number)) + 1.2 * label.size + note.width(beside))
        return [
            *label.line(str(number), 0, baseline),
            *_reference(note, beside, right, baseline, puzzle_page),
            *self.design.answer(graded, width, card_style.symbols),
        ]

    def _grade(self, graded: Graded, right: float, baseline: float, room: float) -> list[Item]:
        """The word and its meter. Where both will not fit, the word matters more."""
        design, grade = self.design, graded.difficulty
        word, kind = design.say(f"grade.{grade}"), kind_of(graded.puzzle.rules, design.say)
        full = f"{kind}  ·  {word}" if kind else word
        for style, text in ((design.text, full), (design.small, full), (design.small, word)):
            meter = design.meter(grade, style)
            meter_width, meter_height = meter.size
            taken = meter_width + 0.55 * style.size
            if style.width(text) + taken <= room:
                top = baseline - 0.92 * meter_height
                placed = Group([meter], right - meter_width, top)
                return [*style.line(text, right - taken, baseline, "right"), placed]
        return [*self._fitting(design.small, word, room).line(word, right, baseline, "right")]

    def _fitting(self, style: Style, text: str, width: float) -> Style:
        if (natural := style.width(text)) <= width:
            return style
        return style._replace(size=max(self.design.smallest, style.size * width / natural))


def _reference(
    style: Style, text: str, right: float, baseline: float, page: int | None
) -> list[Item]:
    if page is None:
        return []
    width = style.width(text)
    area = Box(right - width, baseline - style.size, width, 1.35 * style.size)
    return [*style.line(text, right, baseline, "right"), Link(area, page)]
