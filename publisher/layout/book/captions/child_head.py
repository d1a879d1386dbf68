"""The heading over a child's puzzle: its number, a title with the grade under it, and a picture."""

from collections.abc import Sequence

from publisher.layout.badges import number_badge
from publisher.layout.book.captions.facts import Facts
from publisher.layout.book.captions.head import Head
from publisher.layout.design import Design
from publisher.layout.figures.mascots import SMALLEST, mascot
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item

# These measures are shares of the number's height.
UNDER, SPACE, LEAD = 0.2, 0.22, 0.56
TWO_TIERS = 2.7  # ems of small type: the least height for a title over a grade
CHEERS = 5  # the phrases that take turns with a puzzle's task


def _widest_aside(design: Design, samples: Sequence[Facts]) -> float:
    """Return the width of the longest kind and grade, with the grade's marks."""
    return (
        max(design.small.width(facts.kind_and_grade) for facts in samples) + 5 * design.small.size
    )


def _picture(design: Design, facts: Facts, box: Box) -> list[Item]:
    return [] if facts.has_pictures else mascot(design, facts.number - 1, box, facts.symbols)


class PicturedHead:
    """Draws the usual heading, with a picture at its right end."""

    def __init__(self, design: Design, samples: Sequence[Facts], width: float, room: float) -> None:
        self._design, self._width = design, width
        self._head = Head(design, samples, width - 1.1 * room, room)
        self.room, self.holds_title = self._head.room, self._head.holds_title

    def draw(self, facts: Facts) -> tuple[list[Item], Box]:
        """Draw a heading above the top of its grid. Return its items and its title's box."""
        (items, title), side = self._head.draw(facts), 0.9 * self.room
        box = Box(self._width - side, -self.room, side, side)
        return [*items, *_picture(self._design, facts, box)], title


class ChildHead:
    """Draws a heading in two tiers, so that the grade never crowds the title."""

    def __init__(self, design: Design, samples: Sequence[Facts], width: float, room: float) -> None:
        self._design, self._width, self.room = design, width, room
        self._height = height = room / (1 + UNDER)
        number = max(number_badge(design, facts.number, height).width for facts in samples)
        self._free = width - number - SPACE * height
        self.is_of_use = (
            height >= TWO_TIERS * design.small.size
            and self._free - room >= _widest_aside(design, samples)
            and all(facts.is_headed and not facts.day for facts in samples)
        )

    def holds_title(self, width: float) -> bool:
        """Tell whether a title that is this wide in the smallest type fits beside the number."""
        return width * self._design.small.size / self._design.smallest <= self._free

    def draw(self, facts: Facts) -> tuple[list[Item], Box]:
        """Draw a heading above the top of its grid. Return its items and its title's box."""
        design, height, top = self._design, self._height, -self.room
        badge, lead = number_badge(design, facts.number, height), self._lead(facts)
        left, side = badge.width + SPACE * height, 1.1 * height
        size = min(design.heading.size, LEAD * height, (height - 1.3 * design.small.size) / 1.05)
        style = Style(design.heading.face, round(size, 1), design.heading.color)
        room, picture = self._width - left, list[Item]()
        if 0.7 * style.width(lead) <= room - self.room:
            picture = _picture(design, facts, Box(self._width - side, top, side, side))
        style = style.narrowed(
            lead, room - (side + 2 * SPACE * height) * bool(picture), design.smallest
        )
        baseline, foot = top + 0.06 * height + 0.76 * size, top + 0.95 * height
        small = design.small._replace(face=design.faces.bold)
        items: list[Item] = [
            Group(badge.items, 0, top),
            *style.line(lead, left, baseline),
            *small.line(facts.kind_and_grade, left, foot),
            *picture,
        ]
        if facts.marked and design.has_stars:
            marks = design.meter(facts.marked, design.small)
            after = small.width(facts.kind_and_grade) + 0.6 * small.size * bool(
                facts.kind_and_grade
            )
            items.append(Group([marks], left + after, foot - marks.size.height))
        return items, Box(left, baseline - 0.8 * style.size, style.width(lead), style.size)

    def _lead(self, facts: Facts) -> str:
        """Return a puzzle's title, or else by turns its task or a cheer ("You can do it!")."""
        turn = (facts.number - 1) % (CHEERS + 1)
        return facts.title or (
            self._design.say(f"book.cheer_{turn}") if turn and facts.task else facts.task
        )


AnyHead = Head | ChildHead | PicturedHead


def head_for(design: Design, samples: Sequence[Facts], width: float, room: float) -> AnyHead:
    """Return the kind of heading that suits the template and fits in `room`."""
    if not design.template.caption.pictures:
        return Head(design, samples, width, room)
    if (tiered := ChildHead(design, samples, width, room)).is_of_use:
        return tiered
    # In a tall heading the marks go under the grade, and so take no width of their own.
    marks = 5 * design.small.size if room >= TWO_TIERS * design.small.size else 0
    least = max(marks, _widest_aside(design, samples) - marks)
    has_room = room >= SMALLEST / 0.9 and width - 2.2 * room >= least
    return (PicturedHead if has_room else Head)(design, samples, width, room)
