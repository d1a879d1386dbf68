"""The head of a puzzle page: its logo, title, credit and date, between two rules."""

from datetime import date
from math import inf

from publisher.base.units import INCH
from publisher.config.settings.column import Column
from publisher.layout.column.day import Day
from publisher.layout.column.spot import black_if_small
from publisher.layout.design import Design
from publisher.layout.due import Due, headings
from publisher.layout.rules import bars
from publisher.layout.words import date_in_full
from publisher.page import flow, shapes
from publisher.page.pictures import Picture
from publisher.page.text import Style
from publisher.page.values import BLACK, Box, Color, Group, Image, Item, Path

INSET = 1.0  # of text, so that no letter overhangs the edge
FINE_RULE = 0.6
LONGEST_DATE = date(2027, 9, 29)  # a Wednesday, for keeping room


class Masthead:
    """A masthead for days of one size. It has the same height every day.

    The credit and the date stand on the title's right if there is room, and otherwise under it.
    """

    def __init__(
        self,
        config: Column,
        design: Design,
        day: Day,
        title: str,
        logo: Picture | None,
        is_tight: bool = False,
    ) -> None:
        width, height = day.width, day.height or inf
        self._design, self._width, self._logo = design, width, logo
        self._color = Color(*config.color or BLACK)
        size = min(48, max(14, height / 17), 17 * (width / (3.25 * INCH)) ** 0.85) * (
            0.7 if is_tight else 1
        )
        self._bar, self._pad = max(2, size / 9), 0.2 * size
        small = max(design.smallest, min(11, 0.27 * size))
        self._date = Style(design.faces.italic, small)
        self._credit = Style(design.faces.bold, small)
        self.logo_size = logo_size(logo, 0.22 * width, 1.15 * size)
        self._left = INSET + (self.logo_size[0] + 0.3 * size if logo else 0)
        self._credit_text = credit = config.credit or config.author or ""
        self._dated = 1.08 * self._date.width(date_in_full(LONGEST_DATE, design.say))
        room = width - self._left - INSET
        style = design.title._replace(size=max(size, design.smallest))
        beside = room - max(self._dated, self._credit.width(credit)) - size / 2
        self._is_beside = style.width(title) * 0.75 <= beside
        room = (beside if self._is_beside else room) - 2 * style.overhang(title)
        style = style.fitted(title, room, 1, max(0.7 * size, design.smallest))
        style = style.fitted(title, room, 2, design.smallest)
        lines = flow.lines(black_if_small(style), style.balanced(title, room), room, leading=1.2)
        self._title = flow.indented(flow.joined(lines), style.overhang(title))
        self._baseline = self._title.height - 0.27 * style.size
        self._row = max(self._title.height, self.logo_size[1], 2.7 * small * self._is_beside)
        self._under = self._credit_lines()
        self._rule = self._bar + self._row + 2 * self._pad + 1.3 * small * len(self._under)
        self.height, self.foot_height = self._rule + FINE_RULE, self._bar / 2
        self._name = title

    def draw(self, day: date) -> list[Item]:
        """Return the masthead of one day, from the artwork's top left corner."""
        width, top, right = self._width, self._bar + self._pad, self._width - 2 * INSET
        down = top + (self._row - self._title.height) / 2
        items: list[Item] = [
            *self._top_rule(),
            Group(self._title.items, self._left, down),
            Path(shapes.rectangle(Box(0, self._rule, width, FINE_RULE)), BLACK),
        ]
        if self._logo:
            wide, high = self.logo_size
            items.append(Image(self._logo, Box(0, top + (self._row - high) / 2, wide, high)))
        line = 1.3 * self._date.size
        baseline = down + self._baseline
        if self._is_beside:
            baseline = max(baseline, top + 2.2 * self._date.size)
            items += self._beside().line(self._credit_text, right, baseline - line, "right")
        else:
            baseline = top + self._row - 0.2 * line
            for text in self._under:
                items += self._credit.line(text, INSET, baseline := baseline + line)
        today = self._date_of(day)
        style = self._date.narrowed(today, right - INSET, self._design.smallest)
        return [*items, *style.line(today, right, baseline, "right")]

    def foot(self, height: float) -> Item:
        """Return the rule that closes artwork of this height."""
        box = Box(0, height - self.foot_height, self._width, self.foot_height)
        return Path(shapes.rectangle(box), self._color)

    def due(self, day: date) -> list[Due]:
        """Return the title, credit and date that `verify` is to find in the masthead."""
        texts = headings(self._name, self._credit_text, self._date_of(day))
        return [words._replace(box=Box(0, 0, self._width, self.height)) for words in texts]

    def _date_of(self, day: date) -> str:
        """Return a day's date in full, or in its short form if the smallest type is too wide."""
        design, whole = self._design, date_in_full(day, self._design.say)
        fits = self._date._replace(size=design.smallest).width(whole) <= self._width - 3 * INSET
        return whole if fits else date_in_full(day, design.say, "short")

    def _top_rule(self) -> list[Item]:
        """Draw the bar over the title: thick and thin, if the template's rules are double."""
        spans = [(0.0, self._bar)]
        fine = max(FINE_RULE, self._design.printer.finest_line)
        if self._design.template.caption.rule == "double" and self._bar >= 4 * fine:
            spans = [(0.0, 0.7 * self._bar), (self._bar + fine, fine)]
        return bars(0, self._width, self._color, *spans)

    def _beside(self) -> Style:
        """Return the credit's style beside the title, in spaced capitals if they fit there."""
        capitals = self._credit._replace(face=self._design.capitals.face)
        return capitals if capitals.width(self._credit_text) <= self._dated else self._credit

    def _credit_lines(self) -> list[str]:
        """Return the credit's lines under the title. The last leaves room for the date."""
        if self._is_beside:
            return []
        room = self._width - 3 * INSET
        lines = self._credit.wrap(self._credit_text, room)
        is_shared = self._credit.width(lines[-1]) + self._dated + self._date.size <= room
        return lines if is_shared else [*lines, ""]


def logo_size(logo: Picture | None, width: float, height: float) -> tuple[float, float]:
    """Return a logo's size when scaled to fit `width` by `height`, or zeros for no logo."""
    box = Box(0, 0, width, height).fitting(logo.width, logo.height) if logo else Box(0, 0, 0, 0)
    return box.width, box.height
