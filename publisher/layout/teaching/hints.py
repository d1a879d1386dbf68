"""Three lists of hints. Each has a fixed room, so pages can be counted before puzzles are made."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from publisher.config.settings.section import Section
from publisher.layout.binding import Binding
from publisher.model.graded import Graded
from publisher.narrate.hints import Hints, hints_for
from publisher.narrate.names import Names
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item

# The room for a hint in ems: for the first, for the second by grade, and for the third.
FIRST_EMS, THIRD_EMS = 22, 9
SECOND_EMS = {"beginner": 30, "easy": 30, "medium": 32, "hard": 64, "expert": 80}
MOST_EMS = 100
LEADING = 1.3


class HintBox(NamedTuple):
    puzzle: int  # an index
    box: Box  # from the top left of the page's body


class HintPages:
    def __init__(
        self, binding: Binding, sections: Sequence[Section], labels: Sequence[str]
    ) -> None:
        """`sections` and `labels` have an entry for each puzzle."""
        self._binding, self._sections, self._labels = binding, sections, labels
        design = binding.design
        self._style = design.text._replace(size=max(design.smallest, 0.88 * design.text.size))
        self._bold = self._style._replace(face=design.faces.bold)
        self._indent = min(
            max(map(self._bold.width, labels)) + 0.8 * self._style.size, 0.3 * binding.body.width
        )
        self._hints: dict[int, Hints] = {}

    def add(self, head: str | None) -> None:
        design, body = self._binding.design, self._binding.body
        terms = {"full_house": "full-house", "hidden": "hidden-single", "naked": "naked-single"}
        names = {key: design.say(f"technique.{term}") for key, term in terms.items()}
        singles = design.say("hints.singles", **names)
        for strength, name in enumerate(Hints._fields):
            title = design.display(design.label, design.say(f"hints.{name}"), body.width)
            key = [design.say("lesson.legend")]
            if name != "third":
                key.append(singles)
            legend = flow.paragraphs(design.small, "\n".join(key), body.width, design.align, 4)
            heading = flow.joined([title, *legend, Block(design.text.size, [])])
            for slots in self._pages(strength, heading.height):
                self._binding.add(partial(self._draw, heading, strength, slots), head)

    def _ems(self, strength: int, section: Section) -> float:
        second = SECOND_EMS.get(section.recipe.difficulty, MOST_EMS)
        long_names = section.variant.has_long_names and strength < 2
        return (FIRST_EMS, second, THIRD_EMS)[strength] * (1.6 if long_names else 1)

    def _pages(self, strength: int, top: float) -> list[list[HintBox]]:
        body, size = self._binding.body, self._style.size
        ems = [self._ems(strength, section) for section in self._sections]
        columns = max(1, int(body.width // (self._indent + max(ems) * size + size)))
        width, pages, column, y = body.width / columns, [list[HintBox]()], 0, top
        per_column = max(8, ceil(len(ems) / columns))
        for at, room in enumerate(ems):
            height = (LEADING * ceil(room * size / (width - self._indent)) + 0.35) * size
            in_column = sum(slot.box.left == column * width for slot in pages[-1])
            if y + height > body.height or in_column == per_column:
                column, y = (column + 1) % columns, top
                if not column:
                    pages.append([])
            pages[-1].append(
                HintBox(at, Box(column * width, y, width - (size if columns > 1 else 0), height))
            )
            y += height
        return pages

    def _draw(
        self,
        heading: Block,
        strength: int,
        slots: list[HintBox],
        body: Box,
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        items = list(heading.items)
        for at, box in slots:
            if at not in self._hints:
                names = Names(
                    self._binding.design.say,
                    puzzles[at].puzzle.rules,
                    self._sections[at].printed_symbols,
                )
                self._hints[at] = hints_for(puzzles[at], names)
            label = self._bold.shortened(self._labels[at], self._indent - 0.5 * self._style.size)
            number = flow.lines(self._bold, [label], 0, leading=LEADING)[0]
            text = self._fitted(self._hints[at][strength], box.width - self._indent, box.height)
            items += [
                Group(number.items, box.left, box.top),
                Group(text.items, box.left + self._indent, box.top),
            ]
        return [Group(items, body.left, body.top)]

    def _fitted(self, wordings: list[str], width: float, height: float) -> Block:
        """The fullest wording that fits, in somewhat smaller type if need be."""
        smallest, size = self._binding.design.smallest, self._style.size
        for wording in wordings:
            for share in (1, 0.92, 0.84, 0.76):
                style = self._style._replace(size=max(smallest, share * size))
                lines = style.wrap(wording, width)
                if (room := int(height // (LEADING * style.size))) >= len(lines):
                    return flow.joined(flow.lines(style, lines, width, leading=LEADING))
        lines[room - 1 :] = [style.shortened(" ".join(lines[room - 1 :]), width)]
        return flow.joined(flow.lines(style, lines, width, leading=LEADING))
