"""The words of a title page, set as blocks in the way that the template's `title_page` says."""

import re
from collections.abc import Sequence

from publisher.config.settings.book import Book
from publisher.layout.book.ornaments import frame, headline, headline_style, rule
from publisher.layout.design import Design
from publisher.layout.rules import level_line, pen_of
from publisher.layout.words import dotted, edition_of, grade_span, summary_of, volume_of
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Color, Group
from publisher.puzzles.section import Section

WIDE_RULES = ("bar", "double")  # these also go over the title, and over the foot


class TitleWords:
    """Sets a title page's words in a width, at a share of their usual sizes."""

    def __init__(
        self, design: Design, config: Book, sections: Sequence[Section], width: float, share: float
    ) -> None:
        self._design, self._config, self._sections = design, config, sections
        self._look, self._width, self._share = design.template.title_page, width, share
        self._unit = share * design.text.size

    def head(self, most_height: float, color: Color | None = None) -> Block:
        """Set the series, title and subtitle. `color` is for words on a dark ground."""
        design, config, unit, kind = self._design, self._config, self._unit, self._look.rule
        blocks = []
        if kind in WIDE_RULES and not color:
            blocks.append(rule(design, kind, self._width, 1.5 * unit))
        if volume := volume_of(config.series, config.volume, design.say):
            blocks.append(self._line(design.capitals, 1.05, volume, 1.4, color))
        blocks.append(self._title(most_height, color)._replace(space_before=1.8 * unit))
        if kind != "bar" and not color:
            under = "line" if kind == "double" else kind
            blocks.append(rule(design, under, self._width, 1.25 * unit, 1.6 * unit))
        if config.subtitle:
            blocks.append(self._line(design.italic, 1.5, config.subtitle, 1.2, color, 3))
        return flow.joined(blocks)

    def foot(self, has_extras: bool) -> Block:
        """Set the author, edition and imprint. The extras are the count and any name blank."""
        design, config, unit, look = self._design, self._config, self._unit, self._look
        blocks = [self._count()] if has_extras else []
        if config.author:
            style = design.text._replace(face=design.faces.display, color=design.ink)
            blocks.append(self._line(style, 1.7, config.author, 1.2))
        if small := self._small_print():
            blocks.append(self._line(design.small, 0.85, small, 0.6 if config.author else 1.2))
        has_own_page = any(extra.page == "belongs-to" for extra in config.extras)
        if has_extras and look.name_blank and not has_own_page:
            blocks.append(self._name_blank())
        if blocks and look.rule in WIDE_RULES and (look.panel != "solid" or design.saves_toner):
            blocks[0] = blocks[0]._replace(space_before=1.1 * unit)
            blocks.insert(0, rule(design, look.rule, self._width, 0.7 * unit))
        return flow.joined(blocks)

    def texts(self, has_extras: bool) -> list[str | None]:
        """Return the words that `verify` should find on the page, besides the title."""
        config, say = self._config, self._design.say
        summary = summary_of(self._sections, say) if has_extras else None
        volume = volume_of(config.series, config.volume, say)
        return [config.subtitle, volume, summary, config.author, self._small_print()]

    def _small_print(self) -> str:
        edition = edition_of(self._config.edition_statement, self._design.say)
        return dotted(edition, self._config.imprint)

    def _line(
        self,
        style: Style,
        size: float,
        text: str,
        space: float,
        color: Color | None = None,
        most_lines: int = 2,
    ) -> Block:
        """Set a line or two. `size` and the `space` above are multiples of the text's size."""
        design = self._design
        style = Style(style.face, max(design.smallest, size * self._unit), color or style.color)
        return design.display(style, text, self._width, most_lines, space * self._unit)

    def _title(self, most_height: float, color: Color | None) -> Block:
        """Set the title as large as the template, the width and `most_height` allow."""
        design, title = self._design, self._config.title
        size = self._share * self._look.size * design.scale
        while True:
            style = headline_style(design, size)
            style = style._replace(color=color or style.color)
            room = self._width - 2 * style.overhang(title)
            style = style.fitted(title, room, 4, min(style.size, design.text.size))
            block = headline(design, style, style.balanced(title, room), self._width)
            if block.height <= most_height or style.size <= design.text.size:
                return block
            size = 0.95 * style.size

    def _count(self) -> Block:
        """Set the number of puzzles and their grades, as a line or beside a large numeral."""
        design, say, width = self._design, self._design.say, self._width
        count = say("book.count", count=sum(section.count for section in self._sections))
        parts = re.fullmatch(r"(\d+) (\D+)", count)
        if self._look.count == "numeral" and parts:
            size = max(design.smallest, 1.35 * self._unit)
            noun, grades = design.bold._replace(size=size), design.text._replace(size=size)
            numeral = design.numeral._replace(size=3 * size)
            span, high = grade_span(self._sections, say), numeral.ink_span("0")[0]
            left = numeral.width(parts[1]) + 0.6 * size
            own = left + max(noun.width(parts[2]), grades.width(span))
            if own <= width:
                high = max(high, 1.95 * size)
                items = [
                    *numeral.line(parts[1], 0, high),
                    *noun.line(parts[2], left, high - 1.2 * size),
                    *grades.line(span, left, high),
                ]
                return design.aligned(Block(high + 0.3 * size, items), own, width)
        return self._line(design.capitals, 1.05, summary_of(self._sections, say), 0)

    def _name_blank(self) -> Block:
        """Set "This book belongs to" in a dashed label, with a line to write on."""
        design, unit, width = self._design, self._unit, self._width
        style = design.bold._replace(size=max(design.smallest, unit))
        is_framed = self._look.art_ground != "squared"  # squared paper has a label already
        words, padding = design.say("extra.belongs_to"), 1.2 * unit if is_framed else 0
        lines = flow.joined(flow.paragraphs(style, words, width - 2 * padding))
        is_beside = style.width(words) < 0.5 * width
        left = padding + (style.width(words) + 0.6 * unit if is_beside else 0)
        top = 1.7 * unit if is_beside and is_framed else 0.8 * unit
        y = top + (1.1 * style.size if is_beside else lines.height + 2.2 * unit)
        box = Box(0, 0, width, y + padding)
        line = level_line(left, width - padding, y, pen_of(design, 0.9))
        items = [
            *frame(design, "dashed" if is_framed else "none", box),
            Group(lines.items, padding, top),
            line,
        ]
        return Block(box.height, items, 1.4 * unit)
