"""The heading over a book's puzzle: its number, then its title, date or kind, then its grade."""

from collections.abc import Iterator, Sequence
from math import pi, sin
from typing import NamedTuple

from publisher.layout.badges import Badge, grade_style, number_badge, number_height
from publisher.layout.book.captions.facts import Facts
from publisher.layout.design import Design
from publisher.layout.grounds import band_color
from publisher.layout.rules import hairline, has_own_rule, top_rule
from publisher.layout.words import date_in_full
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Group, Item, Path, Stamp, Stroke

# These measures are shares of the number's height.
UNDER, UNDER_BAND, RULE, UNDER_RULE, IN_BAND = 0.31, 0.12, 0.1, 0.2, 0.66
TWO_TIERS = 2.3  # ems of small type; beside so tall a number, the marks go under the grade


class _Wording(NamedTuple):
    """One way to word a heading."""

    lead: str  # after the number
    words: str  # on the right
    style: Style  # of `words`
    has_marks: bool


def wanted_room(design: Design, width: float) -> float:
    """Return the height that the template would like for the heading of a puzzle this wide."""
    height = number_height(design, width)
    return height + _under(design, height) + (RULE + UNDER_RULE) * height * has_own_rule(design)


def _under(design: Design, height: float) -> float:
    """Return the space between a heading and its grid."""
    if design.template.caption.rule == "band":
        return max(2.5, UNDER_BAND * height)
    return max(0.42 * design.text.size, UNDER * height)


class Head:
    """Draws the headings of puzzles of one width, each with a number of the same height."""

    def __init__(self, design: Design, samples: Sequence[Facts], width: float, room: float) -> None:
        """Choose the tallest number that fits in `room` and leaves space for any sample's words."""
        self._design, self._width, self._samples = design, width, samples
        rule, label = design.template.caption.rule, design.label.size
        self._is_band, self._has_leader = rule == "band", rule in ("leader", "route")
        self._ground = band_color(design)
        self._reversed = design.readable_on(self._ground) if self._is_band else None
        ruled = room / (1 + UNDER + RULE + UNDER_RULE)
        is_ruled = has_own_rule(design) and ruled >= 1.1 * label
        over = (RULE + UNDER_RULE) * ruled * is_ruled
        self._under = _under(design, ruled if is_ruled else room / (1 + UNDER))
        self._rule = top_rule(design, width, max(1.5, RULE * ruled))[0] if is_ruled else []
        self._height = tallest = room - over - self._under
        self._is_cramped = False
        for least, is_whole in ((max(label, 0.55 * tallest), True), (0.8 * label, False)):
            while self._height > least and not self._holds_samples(is_whole):
                self._height = max(least, 0.92 * self._height)
        self._is_cramped = not self._holds_samples(False)
        self.room = self._height + self._under + over

    @property
    def _inset(self) -> float:
        return 0.3 * self._height if self._is_band and not self._is_cramped else 0

    @property
    def _space(self) -> float:
        return max(0.5 * self._design.small.size, 0.26 * self._height)

    @property
    def _has_tiers(self) -> bool:
        is_tall = self._height >= TWO_TIERS * self._design.small.size
        return is_tall and not (self._is_band or self._has_leader)

    def holds_title(self, width: float) -> bool:
        """Tell whether a title that is this wide in the smallest type fits beside the number."""
        design = self._design
        needed = width * design.text.size / design.smallest
        style = grade_style(design)
        return all(
            self._left_for_lead(
                self._number(facts.number), facts, _Wording("", _aside(design, facts), style, True)
            )
            >= needed
            for facts in self._samples
        )

    def draw(self, facts: Facts) -> tuple[list[Item], Box]:
        """Draw a heading above the top of its grid. Return its items and its title's box."""
        design, height, badge = self._design, self._height, self._number(facts.number)
        for wording in self._wordings(facts):
            room = self._left_for_lead(badge, facts, wording)
            if room >= self._lead_style._replace(size=design.text.size).width(wording.lead):
                break
        top = -self._under - height
        items: list[Item] = [Group(self._rule, 0, -self.room)] if self._rule else []
        if self._is_band:
            items.append(Path(shapes.rectangle(Box(0, top, self._width, height)), self._ground))
        lift = (height + badge.height) / 2 if self._is_band else height
        items.append(Group(badge.items, self._inset, top + lift - badge.height))
        left = self._inset + badge.width + self._space
        style = self._lead_style
        if facts.title and facts.longest_title:
            style = style._replace(size=self._title_size(facts, wording))
        style = style.narrowed(
            wording.lead, room - self._clearance, min(style.size, design.text.size)
        )
        style = style.narrowed(wording.lead, room, design.smallest)
        baseline = self._baseline(style)
        items += style.line(wording.lead, left, baseline)
        items += self._grade(facts, wording)
        if self._has_leader:
            start = left + (style.width(wording.lead) + self._space if wording.lead else 0)
            if left + room - start > 2 * design.small.size:
                items.append(self._leader(start, left + room, top + height / 2))
        return items, Box(left, baseline - style.size, style.width(wording.lead), style.size)

    @property
    def _clearance(self) -> float:
        """The extra space between the words after the number and the grade, where it fits."""
        return 0.9 * self._design.text.size

    def _title_size(self, facts: Facts, wording: _Wording) -> float:
        """Return the size at which a section's longest title fits, but never a very small one."""
        design, usual = self._design, self._lead_style.size
        widest = self._number(self._samples[0].number)
        room = self._left_for_lead(widest, facts, wording) - self._clearance
        least = max(design.text.size, 0.65 * usual)
        return round(min(usual, max(least, design.smallest * room / facts.longest_title)), 1)

    def _leader(self, left: float, right: float, y: float) -> Item:
        design = self._design
        if design.template.caption.rule == "route":
            return _route(design, left, right, y, self._height)
        return hairline(design, left, right, y, design.ink)

    def _number(self, number: int) -> Badge:
        design = self._design
        if self._is_cramped:
            style = design.label._replace(color=self._reversed or design.label.color)
            text, height = str(number), style.ink_span("1")[0]
            return Badge(style.width(text), height, height, [*style.line(text, 0, height)])
        height = self._height * (IN_BAND if self._is_band else 1)
        return number_badge(design, number, height, self._reversed)

    @property
    def _lead_style(self) -> Style:
        design = self._design
        size = min(1.15 * design.heading.size, (0.52 if self._is_band else 0.58) * self._height)
        color = self._reversed or design.heading.color
        return Style(design.heading.face, max(design.text.size, round(size, 1)), color)

    def _wordings(self, facts: Facts) -> Iterator[_Wording]:
        """Yield ever shorter wordings: the task goes first, then the weekday, marks and kind."""
        design, say = self._design, self._design.say
        usual = grade_style(design, self._height * (1.3 if self._is_band else 1))
        small, tiny = grade_style(design), design.small._replace(size=design.smallest)
        both = facts.kind_and_grade
        if facts.title:
            leads = [(facts.title, _aside(design, facts))]
        elif facts.day:
            leads = [
                (date_in_full(facts.day, say, form), both) for form in ("day_of_year", "short")
            ]
        else:
            leads = [(facts.task, both)] * bool(facts.task) + [(facts.kind, facts.grade)]
        for lead, words in leads:
            large = _Wording(lead, words, usual, True)
            room = self._left_for_lead(self._number(facts.number), facts, large)
            needed = 0.85 * self._lead_style.width(lead)  # or the grade would dwarf the lead
            if facts.title:  # the longest title decides, so that facing pages match
                needed = 0.65 * facts.longest_title * self._lead_style.size / design.smallest
            if room >= needed:
                yield large
            yield large._replace(style=small)
        yield _Wording(lead, words, small, False)
        if facts.title:
            yield _Wording(lead, words, tiny, False)
            return
        day = lead if facts.day else ""
        for words in (both, facts.grade):
            yield _Wording("", _after_day(day, words), design.small, True)
            yield _Wording("", _after_day(day, words), tiny, False)

    def _holds_samples(self, is_whole: bool) -> bool:
        """Tell whether each sample's date and grade fit, and its kind and marks if `is_whole`."""
        design = self._design
        style = design.small if is_whole else design.small._replace(size=design.smallest)
        for facts in self._samples:
            words = _aside(design, facts if is_whole else facts._replace(kind=""))
            wording = _Wording("", words, style, is_whole)
            if self._left_for_lead(self._number(facts.number), facts, wording) < 0:
                return False
        return True

    def _left_for_lead(self, badge: Badge, facts: Facts, wording: _Wording) -> float:
        """Return the width that is free between the number and the grade."""
        words, marks = wording.style.width(wording.words), self._marks(facts, wording)
        taken = marks.size.width if marks else 0
        gap = 0.6 * wording.style.size if marks else 0
        right = max(words, taken) if self._has_tiers else words + gap + taken
        spaces = (2 if wording.lead or self._has_leader else 1) * self._space
        return self._width - 2 * self._inset - badge.width - spaces - right

    def _marks(self, facts: Facts, wording: _Wording) -> Stamp | None:
        design = self._design
        if not (wording.has_marks and facts.marked and design.has_stars):
            return None
        size = max(design.small.size, wording.style.size) * (1.1 if self._has_tiers else 1)
        style = design.small._replace(size=round(size, 1))
        if self._reversed == WHITE:
            return design.meter(facts.marked, style, WHITE, self._ground.towards(WHITE, 0.35))
        return design.meter(facts.marked, style)

    def _baseline(self, style: Style) -> float:
        """Return the baseline for words: the bare number's own, or one that centres them on it."""
        look = self._design.template.caption
        if look.number == "plain" and not (self._is_band or self._has_leader):
            return -self._under
        return -self._under - (self._height - style.ink_span("H")[0]) / 2

    def _grade(self, facts: Facts, wording: _Wording) -> list[Item]:
        """Draw the words and marks at the heading's right."""
        style = wording.style._replace(color=self._reversed or wording.style.color)
        marks, baseline = self._marks(facts, wording), self._baseline(style)
        right = self._width - self._inset
        if not marks:
            return [*style.line(wording.words, right, baseline, "right")]
        (wide, high), capital = marks.size, style.ink_span("H")[0]
        if self._has_tiers and wording.words:
            step = high + 0.5 * style.size
            foot = min(-self._under, baseline + step / 2)
            words = style.line(wording.words, right, foot - step, "right")
            return [*words, Group([marks], right - wide, foot - high)]
        words = style.line(wording.words, right - wide - 0.6 * style.size, baseline, "right")
        return [*words, Group([marks], right - wide, baseline - (capital + high) / 2)]


def _aside(design: Design, facts: Facts) -> str:
    """Return a puzzle's date, kind and grade as one line, to stand to the right of a title."""
    day = date_in_full(facts.day, design.say, "short") if facts.day else ""
    return _after_day(day, facts.kind_and_grade)


def _after_day(day: str, words: str) -> str:
    return "  ".join(filter(None, (day, words)))


def _route(design: Design, left: float, right: float, y: float, height: float) -> Path:
    """Draw a dotted line that winds about `y`, beside a number of this height."""
    bends = max(2, round((right - left) / (2.2 * height)))
    steps = [at / (12 * bends) for at in range(12 * bends + 1)]
    swing = min(0.16 * height, 0.06 * (right - left))
    points = [(left + t * (right - left), y + swing * sin(pi * bends * t)) for t in steps]
    weight = max(1.3, 0.04 * height, design.printer.finest_line)
    return Path(shapes.polyline(points), None, Stroke(weight, design.ink, (0.01, 3 * weight), True))
