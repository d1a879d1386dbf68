"""The narrow strip beside a small puzzle, which holds its number and its grade."""

from collections.abc import Sequence
from functools import cache

from publisher.layout.badges import Badge, grade_style, number_badge, number_height
from publisher.layout.book.captions.facts import Facts
from publisher.layout.design import Design
from publisher.layout.grounds import band_color
from publisher.layout.rules import has_own_rule, top_rule
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Align, Style
from publisher.page.values import Box, Group, Item, Path

NARROWEST, TALLEST = 2.7, 2.5  # the strip's width and its number's height, in ems of text
IN_BAND = 4  # points of padding round a number that stands on a bar


class Flank:
    """Draws the strips of one width, each with a number of the same height."""

    def __init__(self, design: Design, samples: Sequence[Facts], width: float, grid: float) -> None:
        """Choose the tallest number that fits in `width`, beside a puzzle that is `grid` wide."""
        self._design, self._samples, self._width = design, samples, width
        self._lines = cache(self._set_lines)  # every puzzle of a grade has the same words
        self._is_band = design.template.caption.rule == "band"
        self._height = min(TALLEST * design.text.size, 1.5 * number_height(design, grid))
        while self._height > design.text.size and not self._holds_numbers():
            self._height *= 0.94

    def holds_samples(self, height: float) -> bool:
        """Tell whether all of every sample's captions fit, with no word broken."""
        design = self._design
        if self._width < NARROWEST * design.text.size or not self._holds_numbers():
            return False
        tiny = design.bold._replace(size=design.smallest)
        return all(
            not (facts.day or facts.byline or facts.answer)
            and tiny.longest_piece(f"{facts.kind} {facts.grade} {facts.time}") <= self._width
            and self.draw(facts, "left").height <= height
            for facts in self._samples
        )

    def draw(self, facts: Facts, align: Align) -> Block:
        """Draw a puzzle's strip, with its words ranged left or right."""
        design, em = self._design, self._design.text.size
        blocks = [
            *self._number(facts.number, align),
            Block(0.35 * em, []),
            *self._lines(design.bold, facts.kind, align),
            *self._lines(grade_style(design, self._height), facts.grade, align),
        ]
        if facts.marked and design.has_stars:
            size = em * min(1, self._width / design.meter(facts.marked, design.text).size.width)
            marks = design.meter(facts.marked, design.text._replace(size=round(size - 0.1, 1)))
            placed = Group([marks], self._left(marks.size.width, align), 0)
            blocks.append(Block(marks.size.height + 0.4 * em, [placed], 0.25 * em))
        return flow.joined([*blocks, *self._lines(design.small, facts.time, align)])

    def _badge(self, number: int) -> Badge:
        design = self._design
        color = design.readable_on(band_color(design)) if self._is_band else None
        return number_badge(design, number, self._height, color, has_prefix=False)

    def _holds_numbers(self) -> bool:
        room = self._width - 2 * IN_BAND * self._is_band
        return all(self._badge(facts.number).width <= room for facts in self._samples)

    def _number(self, number: int, align: Align) -> list[Block]:
        """Return the number on a bar, or else below the template's rule and "No.", if any."""
        design, badge, width = self._design, self._badge(number), self._width
        if self._is_band:
            bar = Box(0, 0, width, badge.height + 3 * IN_BAND)
            items: list[Item] = [
                Path(shapes.rectangle(bar), band_color(design)),
                Group(badge.items, (width - badge.width) / 2, 1.5 * IN_BAND),
            ]
            return [Block(bar.height, items)]
        blocks, look = list[Block](), design.template.caption
        if has_own_rule(design):
            rule, weight = top_rule(design, width, 4)
            blocks.append(Block(weight + 0.5 * design.text.size, rule))
        if look.prefix and look.number == "plain":
            style = design.numeral._replace(size=design.label.size)
            capital, prefix = style.ink_span("N")[0], design.say("book.number_prefix")
            words = style.line(prefix, self._left(style.width(prefix), align), capital)
            blocks.append(Block(capital + 0.35 * style.size, words))
        placed = Group(badge.items, self._left(badge.width, align), 0)
        return [*blocks, Block(badge.height, [placed])]

    def _left(self, width: float, align: Align) -> float:
        return self._width - width if align == "right" else 0

    def _set_lines(self, style: Style, text: str, align: Align) -> list[Block]:
        """Set words in the strip, in type that is small enough for the longest of them."""
        if not text:
            return []
        design, width = self._design, self._width
        if style._replace(size=design.smallest).longest_piece(text) > width:
            style = design.bold  # spaced capitals are too wide
        style = style.narrowed(max(text.split(), key=style.width), width - 0.1, design.smallest)
        blocks = []
        for line in style.wrap(text, width):
            left = self._left(style.width(line), align)
            blocks.append(Block(1.3 * style.size, style.line(line, left, style.size)))
        return blocks
