"""What all of a book's answer pages have: a heading, rows from the top down, and numbers."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import inf

from publisher.layout.badges import Badge, number_badge
from publisher.layout.binding import Binding, HeadAndFooter
from publisher.layout.cards import Cards
from publisher.layout.design import Design
from publisher.layout.due import headings
from publisher.layout.page_headings import HEIGHT, page_heading, usual_size
from publisher.layout.words import numbers_of
from publisher.page.values import Box, Group, Item
from publisher.puzzles.values import Graded

# Draws a page's answers, given its body and the top of each row.
DrawRows = Callable[[Box, Sequence[float], Sequence[Graded]], list[Item]]

TIGHTEST = 0.5  # the least space between rows, in ems of the answers' numbers
OVER_FOOTER = 0.3  # the ems of small type that a full page may take from the space under it


class AnswerSheets:
    """Adds answer pages, each under a heading that says which answers it has.

    A heading never makes an answer smaller. It takes the running head's place, any spare room,
    some of the space round the rows, and at last some of the top margin. If that is too little,
    the running head gives the numbers.
    """

    def __init__(self, binding: Binding, title: str) -> None:
        self._binding, self._design, self._title = binding, binding.design, title
        cards = Cards(binding.design)
        self._gap, self._tightest = cards.answer_surround.gap, TIGHTEST * cards.answer_label.size
        self._least = cards.answer_label.size

    def add(self, span: range, heights: Sequence[float], width: float, draw: DrawRows) -> None:
        """Add a page for the answers in `span`, whose rows have these heights and this width."""
        binding, design, title = self._binding, self._design, self._title
        numbers = f"{span.start + 1}–{span.stop}" if span[1:] else numbers_of(span, design.say)
        width = width if width > 0.7 * binding.body.width else binding.body.width
        spare = binding.body.height - sum(heights)
        if spare < len(heights) * self._gap:
            spare += OVER_FOOTER * design.small.size
        room = spare + binding.head_room - len(heights) * self._tightest
        size = min(usual_size(design), (room + binding.spare_margin) / HEIGHT)
        heading = page_heading(design, title, numbers, width, max(size, self._least))
        if heading.height > room + binding.spare_margin + 0.01:
            head, rise, over, items = f"{title} {numbers}", 0.0, 0.0, list[Item]()
        else:
            head = "" if binding.head_place == "top" else title
            rise = binding.head_room + max(0, heading.height - room)
            over, items = heading.height, list(heading.items)
            binding.expect(binding.next_page, headings(title))
        gaps = max(1, len(heights) - (not items))
        between = min((spare + rise - over) / gaps, 2 * self._gap)
        first = over - rise + (min(between, 1.2 * self._gap) if items else 0)
        tops = list(accumulate((height + between for height in heights[:-1]), initial=first))

        def across(body: Box) -> Box:
            return body._replace(left=body.centre - width / 2, width=width)

        def page(body: Box, puzzles: Sequence[Graded]) -> list[Item]:
            answers = draw(body, [body.top + top for top in tops], puzzles)
            return [Group(items, across(body).left, body.top - rise), *answers]

        binding.add(page, head, HeadAndFooter(across), title)


def answer_number(design: Design, number: int, last: int, widest: float = inf) -> Badge:
    """Draw an answer's number above its grid's top left corner, with a space after it.

    It is drawn as a puzzle's is, unless the `last` number would then be wider than `widest`.
    """
    label = Cards(design).answer_label
    is_bare = design.template.caption.number == "plain"
    height, clear = (0.88, 0.42) if is_bare else (1.08, 0.22)  # in ems; the label has 1.3
    space = 0.45 * label.size
    if number_badge(design, "0" * len(str(last)), height * label.size).width + space > widest:
        text, baseline = str(number), -0.45 * label.size
        items: list[Item] = [*label.line(text, 0, baseline)]
        return Badge(label.width(f"{text} "), label.size, baseline, items)
    badge = number_badge(design, number, height * label.size)
    top = -badge.height - clear * label.size
    return Badge(
        badge.width + space, badge.height, top + badge.baseline, [Group(badge.items, 0, top)]
    )
