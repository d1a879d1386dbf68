"""Adds a book's answer pages, placing the heading and the rows on each."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import inf

from publisher.layout.badges import Badge, number_badge
from publisher.layout.binding import Binding, HeadAndFooter
from publisher.layout.cards import Cards
from publisher.layout.design import Design
from publisher.layout.due import headings
from publisher.layout.page_headings import HEIGHT, page_heading, usual_size
from publisher.page.values import Box, Group, Item
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded

# This function draws a page's answers, given the page's body and the top of each row.
DrawRows = Callable[[Box, Sequence[float], Sequence[Graded]], list[Item]]

# Rows are TIGHT apart, in ems of the answers' numbers, or TIGHTEST if a heading needs the room.
TIGHT, TIGHTEST = 0.8, 0.5
UNDER_HEADING = 0.5  # the extra space under a heading, in the same ems
OVER_FOOTER = 0.3  # the ems of small type that a full page may take from the space under it


class AnswerSheets:
    """Adds answer pages, each under a heading that says which answers it has.

    A heading never makes an answer smaller. It takes the running head's place, any spare room,
    some of the space round the rows, and at last some of the top margin. If that is too little,
    the running head gives the numbers. Every page's heading has the same size.
    """

    def __init__(self, binding: Binding, title: str, pages: Sequence[Sequence[float]]) -> None:
        """`pages` has the heights of the rows on each page that is to be added."""
        self._binding, self._design, self._title = binding, binding.design, title
        cards, usual = Cards(binding.design), usual_size(binding.design)
        self._gap, self._em = cards.answer_surround.gap, cards.answer_label.size
        for least in (TIGHT, TIGHTEST):
            self._least = least * self._em
            rooms = [self._room(heights) - UNDER_HEADING * self._em for heights in pages]
            size = min(usual, (min(rooms) + binding.spare_margin) / HEIGHT)
            if size >= max(0.65 * usual, self._em):
                break
        if binding.dressing.border:  # only a heading that would be small goes near the border
            size = min(size, max(0.65 * usual, min(rooms) / HEIGHT))
        self._size = max(size, self._em)

    def _spare(self, heights: Sequence[float]) -> float:
        """Return the height that rows leave on their page."""
        spare = self._binding.body.height - sum(heights)
        return spare + OVER_FOOTER * self._design.small.size * (spare < len(heights) * self._gap)

    def _room(self, heights: Sequence[float]) -> float:
        """Return the height that a heading can have, under the top margin and over these rows."""
        return self._spare(heights) + self._binding.head_room - len(heights) * self._least

    def add(self, span: range, heights: Sequence[float], width: float, draw: DrawRows) -> None:
        """Add a page for the answers in `span`, whose rows have these heights and this width."""
        binding, design, title = self._binding, self._design, self._title
        numbers = f"{span.start + 1}–{span.stop}" if span[1:] else str(span.stop)
        width = width if width > 0.7 * binding.body.width else binding.body.width
        spare, room = self._spare(heights), self._room(heights)
        heading = page_heading(design, title, numbers, width, self._size)
        if heading.height > room + binding.spare_margin + 0.01:
            head, rise, over, items = f"{title} {numbers}", 0.0, 0.0, list[Item]()
        else:
            head = "" if binding.head_place == "top" else title
            over = min(heading.height + UNDER_HEADING * self._em, room + binding.spare_margin)
            rise, items = binding.head_room + max(0, over - room), list(heading.items)
            binding.expect(binding.next_page, headings(title))
        gaps = max(1, len(heights) - (not items))
        between = min((spare + rise - over) / gaps, 3 * self._gap)
        under = min(between, max(0, 1.2 * self._gap - UNDER_HEADING * self._em))
        first = over - rise + (under if items else 0)
        tops = list(accumulate((height + between for height in heights[:-1]), initial=first))

        def across(body: Box) -> Box:
            return body._replace(left=body.centre - width / 2, width=width)

        def page(body: Box, puzzles: Sequence[Graded]) -> list[Item]:
            answers = draw(body, [body.top + top for top in tops], puzzles)
            return [Group(items, across(body).left, body.top - rise), *answers]

        binding.add(page, head, HeadAndFooter(across), title)


def answer_number(design: Design, number: int, last: int, widest: float = inf) -> Badge:
    """Draw an answer's number above its grid's top left corner, with a space after it.

    The number looks like a puzzle's, but is bare if two digits would clog a small disc or box.
    It is in the label's plain type if the `last` number would otherwise be wider than `widest`.
    """
    label, look = Cards(design).answer_label, design.template.caption.number
    is_bare = look == "plain" or (look in ("disc", "box") and last > 9)
    color = design.ink if is_bare else None
    height, clear = (0.88, 0.42) if is_bare else (1.08, 0.22)  # in ems; the label has 1.3
    space = 0.45 * label.size
    longest = design.shared(number_badge, design, "0" * len(str(last)), height * label.size, color)
    if longest.width + space > widest:
        text, baseline = str(number), -0.45 * label.size
        items: list[Item] = [*label.line(text, 0, baseline)]
        return Badge(label.width(f"{text} "), label.size, baseline, items)
    badge = number_badge(design, number, height * label.size, color)
    top = -badge.height - clear * label.size
    return Badge(
        badge.width + space, badge.height, top + badge.baseline, [Group(badge.items, 0, top)]
    )


def answer_title(design: Design, spot: Spot, graded: Graded) -> str:
    """Return the title of a puzzle's list for its answer's label, unless the answer draws it."""
    if spot.section.family.extent(spot.section, design, True).list_size:
        return ""
    title = spot.section.family.listed(spot, graded, design, True).title
    page = design.say("book.puzzle_on", page="").strip().casefold()
    # A title such as "Page 3" would be taken for the puzzle's page.
    return "" if page in title.casefold() and any(map(str.isdigit, title)) else title
