"""The panel beside a book's puzzle, which holds its number and all its other captions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from publisher.config.values.dates import WEEKDAYS
from publisher.config.values.symbols import is_picture
from publisher.layout.badges import Badge, grade_style, number_badge
from publisher.layout.book.captions.facts import LINE, Blanks, Facts
from publisher.layout.book.captions.fill_ins import blank, empty_stars, stars_width
from publisher.layout.design import Design
from publisher.layout.figures.mascots import mascot, picture_key
from publisher.layout.grounds import band_color, has_sides, panel_ground
from publisher.layout.jotting import lines_to_write_on
from publisher.layout.notes import NoteSetter
from publisher.layout.rules import has_own_rule, round_pen
from publisher.layout.words import date_in_full
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Group, Item, Link, Path

BYLINE = 6  # ems of height that are kept for a credit


class Fullness(NamedTuple):
    """The size of a panel's number and padding, and whether it has its optional parts."""

    number: float  # the number's height
    padding: float = 0  # with none, the panel has no ground
    has_extras: bool = False  # the template's blanks, stars and task, and larger type


class SidePanel:
    """Draws the panels beside puzzles, as fully as the room allows."""

    def __init__(
        self, design: Design, samples: Sequence[Facts], blanks: Blanks, notes: NoteSetter
    ) -> None:
        self._design, self._samples, self._blanks, self._notes = design, samples, blanks, notes
        self._barest = Fullness(0.85 * design.label.size)

    def least_height(self, width: float) -> float:
        """Return the height of the barest panel of this width."""
        return self.height(width, self._barest)

    def fullest(self, width: float, height: float, number: float) -> Fullness:
        """Return the fullest form that fits every sample, with a number at most `number` tall."""
        fitting = (
            form
            for form in self._forms(width, number)
            if self._is_wide_enough(width, form) and self.height(width, form) <= height
        )
        return next(fitting, self._barest)

    def draw(
        self, facts: Facts, form: Fullness, width: float, height: float, has_lines: bool
    ) -> list[Item]:
        """Draw a puzzle's panel, with its blanks and its answer's page at the foot.

        If `has_lines`, any room in the middle is ruled to write on.
        """
        design, inner, pad = self._design, self._inner(width, form), form.padding
        has_pictures = design.template.caption.pictures
        key = facts.symbols if has_pictures and any(map(is_picture, facts.symbols[:1])) else ""
        top = self._top(facts._replace(symbols="") if key else facts, inner, form)
        foot = self._foot(facts, inner, form)
        height = max(height, top.height + foot.height + 2 * pad)
        left, foot_top = (width - inner) / 2, height - pad - foot.height
        look = design.template.caption
        is_open = look.panel == "none" or (
            look.panel == "ruled" and look.rule in ("thick", "double") and not has_own_rule(design)
        )
        items = panel_ground(design, Box(0, 0, width, height), True) if pad and not is_open else []
        foot_top += (pad - 2) * bool(is_open and pad)
        if self._is_banded(form):
            band = Box(0, 0, width, self._number(facts, form).height + 2 * pad)
            items.append(Path(shapes.rectangle(band), band_color(design)))
        items.append(Group(top.items, left, 0 if is_open else pad))
        free = Box(left, pad + top.height, inner, foot_top - pad - top.height)
        if key:
            items += picture_key(design, key, free.inset(min(3, 0.05 * free.height)))
        elif has_pictures:
            room = free.inset(0.3 * design.text.size)
            items += [] if facts.has_pictures else mascot(design, facts.number - 1, room)
        elif has_lines and form.has_extras:
            start = pad * (not is_open) + top.height + 1.4 * design.text.size
            end = foot_top - 0.6 * design.text.size * bool(foot.height)
            items += lines_to_write_on(design, Box(left, start, inner, end - start), 3)
        return [*items, Group(foot.items, left, foot_top)]

    def _is_banded(self, form: Fullness) -> bool:
        look = self._design.template.caption
        return bool(form.padding) and look.rule == "band" and has_sides(self._design)

    def _number(self, facts: Facts, form: Fullness) -> Badge:
        design = self._design
        color = design.readable_on(band_color(design)) if self._is_banded(form) else None
        return number_badge(design, facts.number, form.number, color)

    def _forms(self, width: float, number: float) -> Iterator[Fullness]:
        em = min(self._design.text.size, 13)
        usual = min(1.2 * em, 0.09 * width) if has_sides(self._design) else 1.2 * em
        for shares, has_extras in (((1, 0.8, 0.65), True), ((1, 0.8, 0.65, 0.5, 0.4, 0.3), False)):
            for share in shares:
                for padding in (usual, max(5.5, 0.6 * usual)):
                    yield Fullness(max(share * number, self._barest.number), padding, has_extras)

    def _inner(self, width: float, form: Fullness) -> float:
        return width - 2 * form.padding * has_sides(self._design)

    def _is_wide_enough(self, width: float, form: Fullness) -> bool:
        """Tell whether the number fits, and no word need be broken."""
        design, inner = self._design, self._inner(width, form)
        least = design.bold._replace(size=design.smallest)
        return all(
            self._number(facts, form).width <= inner
            and least.longest_piece(
                " ".join((facts.kind, facts.grade, facts.answer, *self._day(facts)))
            )
            <= inner
            for facts in self._samples
        )

    def height(self, width: float, form: Fullness) -> float:
        """Return the least height that holds any sample's panel in this form."""
        inner, em = self._inner(width, form), self._design.text.size
        tallest = max(
            self._top(facts._replace(byline=""), inner, form).height
            + self._foot(facts, inner, form).height
            + BYLINE * em * bool(facts.byline)
            for facts in self._samples
        )
        return tallest + 2 * form.padding + (self._notes.height(inner) + em if self._notes else 0)

    def _day(self, facts: Facts) -> tuple[str, str]:
        """Return a puzzle's weekday and its date, which are empty if it has none."""
        if not facts.day:
            return "", ""
        say = self._design.say
        weekday = say(f"date.weekday.{WEEKDAYS[facts.day.weekday()]}")
        return weekday, date_in_full(facts.day, say, "short")

    def _day_style(self, width: float, form: Fullness) -> Style:
        """Return the type for dates, which is as large as the longest month's name allows."""
        design = self._design
        days = [self._day(facts)[1] for facts in self._samples]
        if not form.padding:
            return design.bold.narrowed(max(days, key=len), width - 1, design.smallest)
        style = design.heading._replace(size=1.7 * design.text.size)
        longest = max(" ".join(days).split(), key=style.width, default="")
        return style.narrowed(longest, width - 1, design.smallest)

    def _top(self, facts: Facts, width: float, form: Fullness) -> Block:
        design, em = self._design, self._design.text.size
        badge, (weekday, day) = self._number(facts, form), self._day(facts)
        name = design.heading._replace(size=1.3 * em) if form.has_extras else design.bold
        # A combination breaks between its names, and not at a hyphen within one.
        kinds = (
            re.split(r"(?<= \+) ", facts.kind) if name.width(facts.kind) > width else [facts.kind]
        )
        under = (0.5 if form.padding else 0.2) * em + form.padding * self._is_banded(form)
        blocks = [
            Block(badge.height + under, badge.items),
            *self._lines(design.text, weekday, width, 0.2),
            *self._lines(self._day_style(width, form), day, width, 0),
            *self._lines(name, kinds[0], width, 0.2),
            *(line for kind in kinds[1:] for line in self._lines(name, kind, width, 0)),
            *self._lines(
                grade_style(design, (4 if form.has_extras else 2.7) * em), facts.grade, width, 0.2
            ),
        ]
        if facts.marked and design.has_stars:
            marks = design.meter(facts.marked, design.text)
            if form.padding and design.template.caption.panel == "tint":  # pale marks would vanish
                pen = round_pen(design, color=design.ink)
                marks = design.meter(facts.marked, design.text, faint=WHITE, outline=pen)
            blocks.append(Block(marks.size.height, [marks], 0.25 * em))
        has_room = form.has_extras and design.bold.width(facts.letters) <= 3 * width
        byline = facts.letters if facts.letters and has_room else facts.byline
        # A picture takes the task's room.
        has_task = form.has_extras and not design.template.caption.pictures
        blocks += [
            *self._lines(design.text, facts.task if has_task else "", width, 0.7),
            *self._lines(design.bold, design.bold.shortened(byline, 3 * width), width, 0.8),
            *self._key(facts.symbols, width),
            *self._lines(design.small, facts.time, width, 0.6),
        ]
        if facts.note:
            blocks.append(self._notes.block(facts.note, width, "left")._replace(space_before=em))
        return flow.joined(blocks)

    def _foot(self, facts: Facts, width: float, form: Fullness) -> Block:
        design, line = self._design, LINE * self._design.small.size
        blocks = [Block(0, [])]
        if form.has_extras and design.template.caption.fill_in == "stars":
            stars = empty_stars(design, min(2.4 * design.text.size, width / stars_width(1)))
            blocks += self._lines(design.small, design.say("book.color_stars"), width, 0.6)
            blocks.append(stars._replace(space_before=0.2 * line))
        pitch = max(1.4 * line, 28 * form.has_extras)
        labels = self._blanks.offered if form.has_extras else self._blanks.asked
        style = design.small
        if form.has_extras:
            style = design.bold._replace(size=max(style.size, round(0.88 * design.bold.size, 1)))
        half = (width - style.size) / 2
        if len(labels) == 2 and all(style.width(one) + 4.2 * style.size <= half for one in labels):
            first = blank(design, labels[0], 0, half, pitch, style)
            second = blank(design, labels[1], width - half, half, pitch, style)
            blocks.append(Block(pitch + 2, [*first, *second]))
        else:
            blocks += [
                Block(pitch + 2, blank(design, one, 0, width, pitch, style)) for one in labels
            ]
        plain = design.small._replace(size=style.size)
        plain = plain.narrowed(self._samples[0].answer, width - 1, design.small.size)
        for one in self._lines(plain, facts.answer, width, 0.8):
            link = Link(Box(0, 0, width, one.height), facts.answer_page)
            blocks.append(one._replace(items=[*one.items, link]))
        return flow.joined(blocks)

    def _lines(self, style: Style, text: str, width: float, space: float) -> list[Block]:
        if not text:
            return []
        style = style.fitted(text, width, 9, self._design.smallest)
        before = space * self._design.text.size
        return flow.lines(style, style.balanced(text, width), width, "left", before, 1.25)

    def _key(self, symbols: str, width: float) -> list[Block]:
        """Return a key of any picture symbols, three or four to a row.

        The key is needed because a puzzle's givens may lack one of the pictures.
        """
        per_row = 4 if len(symbols) == 4 else 3
        rows = (symbols[at : at + per_row] for at in range(0, len(symbols), per_row))
        return [block for row in rows for block in self._design.shape_key(row, width, True)]
