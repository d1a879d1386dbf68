"""One day's artwork: heading, grid, instructions, credit, and the previous issue's answer."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from math import ceil

from publisher.config.settings.column import Column
from publisher.config.settings.section import Section
from publisher.config.values.symbols import is_picture
from publisher.errors import InputError, Problem
from publisher.figures.frame import cells_across
from publisher.layout.design import Design
from publisher.layout.fitting import LARGEST_DIGIT, largest_type
from publisher.layout.words import answer_heading
from publisher.lineup import Issue, Lineup
from publisher.narrate.instructions import brief_instructions_for, kind_of, name_of
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Group, Item, Page, Path
from publisher.units import INCH, MM, Size

HAIR = 0.1  # between any ink and the edge


class DayLayout:
    """Draws each day. All are the same size, so that they drop into the same frame."""

    def __init__(self, config: Column, design: Design, lineup: Lineup) -> None:
        self.config, self.design, self.width = config, design, config.width
        self._title, self._label, self._text = (
            style._replace(size=self._type_size(size, self.width))
            for style, size in (
                (design.heading, design.template.type.heading),
                (design.bold, design.template.type.text),
                (design.small, design.template.type.small),
            )
        )
        self._gap = 0.7 * self._text.size
        self._inset = 0.11 * self._text.size  # of text, so that no letter overhangs the edge
        sections, previous = lineup.orders.sections, lineup.previous
        sides = [each.recipe.rules.side for each in sections]
        if previous:
            sides.append(previous.graded.puzzle.rules.side)
        self._least_answer = 2 + max(sides) * design.smallest / LARGEST_DIGIT
        self._beside = config.answers and config.answer_position == "beside"
        self._grid, self._answer = self._grid_widths(self.width, self._beside)
        self._check_room(sections)
        self.smallest_cell = min(
            self._grid / max(cells_across(each.recipe.rules) for each in sections),
            self._answer / max(sides) or self.width,
        )
        self._head = max(self._heading("0" * 4, each).height for each in sections)
        sample = date(2000, 9, 27)  # a Wednesday in September: the longest words
        labels = [answer_heading(sample, day, design.say) for day in (date(2000, 9, 28), date.max)]
        self._foot_height = foot = max(
            self._foot(each, label, []).height for each in sections for label in (*labels, None)
        )
        body = max(self._grid, foot) if self._beside else self._grid + self._gap + foot
        self.size = Size(self.width, ceil(self._head + body))

    def page(self, issue: Issue, section: Section, previous: Issue | None) -> Page:
        label, answer = None, []
        if previous and self.config.answers:
            label = answer_heading(previous.day, issue.day, self.design.say)
            answer = self.design.answer(previous.graded, self._answer, previous.symbols)
        foot = self._foot(section, label, answer, self._foot_height)
        x, y = (self.width - self._answer, 0.0) if self._beside else (0.0, self._grid + self._gap)
        items = [
            *self._heading(str(issue.number), section, issue.graded.difficulty).items,
            Group(self._puzzle(issue, self._grid), 0, self._head),
            Group(foot.items, x, self._head + y),
        ]
        return _on_white(self.size, items)

    def grid_alone(self, issue: Issue) -> Page:
        return _on_white(Size(self.width, self.width), self._puzzle(issue, self.width))

    def answer_alone(self, issue: Issue) -> Page:
        items = self.design.answer(issue.graded, self.width, issue.symbols)
        return _on_white(Size(self.width, self.width), items)

    def _type_size(self, usual: float, width: float) -> float:
        return max(self.design.smallest, round(usual * (width / (3.25 * INCH)) ** 0.5, 1))

    def _grid_widths(self, width: float, beside: bool) -> tuple[float, float]:
        """Of the puzzle and of the answer, in a column of this width."""
        if not self.config.answers:
            return width, 0
        answer = max(self._least_answer, (0.33 if beside else 0.47) * width)
        gap = 0.98 * self._type_size(self.design.template.type.small, width)
        return width - answer - gap if beside else width, answer

    def _check_room(self, sections: Sequence[Section]) -> None:
        def needs(section: Section) -> float:
            cells = cells_across(section.recipe.rules)
            return 2 + cells * self.design.smallest / largest_type(section.variant)

        def fits(width: float, beside: bool) -> bool:
            grid, answer = self._grid_widths(width, beside)
            return grid >= max(needs(widest), answer)

        widest = max(sections, key=needs)
        if not fits(self.width, self._beside):
            # The answer and the gap grow with the column, so each width is tried.
            widths = (twentieths * INCH / 20 for twentieths in count(ceil(20 * self.width / INCH)))
            least = next(each for each in widths if fits(each, self._beside))
            other = ", or answer_position: beneath" if fits(self.width, False) else ""
            cause = (
                f"The column is too narrow for its grids in {self.design.smallest:g} pt type: "
                f"a {widest.recipe.name} needs {ceil(least / MM)} mm."
            )
            fix = f"Use width: {least / INCH:g}in or more{other}, or another puzzle."
            raise InputError(Problem(cause, fix, self.config.place_of("width")))

    def _puzzle(self, issue: Issue, width: float) -> list[Item]:
        rules, givens = issue.graded.puzzle
        return self.design.figure(
            rules, width, self.design.puzzle_grid._replace(symbols=issue.symbols)
        ).draw(givens)

    def _heading(self, number: str, section: Section, grade: str | None = None) -> Block:
        """The title, then the number on the left and the grade on the right."""
        design, say, room = self.design, self.design.say, self.width - 2 * self._inset
        title, grade = section.title or self.config.title, grade or section.recipe.difficulty
        clear = room - 2 * self._more_inset(self._title, title)
        style = self._title.fitted(title, clear, 1, 0.7 * self._title.size).fitted(
            title, clear, 2, design.smallest
        )
        top = self._wrapped(style, title, room)
        label, meter = self._label, design.meter(grade, self._label)
        text, word = say("column.number", number=number), say(f"grade.{grade}")
        plain, right = label._replace(face=design.faces.text), room - meter.size.width
        rules, beside = section.recipe.rules, label.width(text) + 1.5 * label.size
        # The size gives way first, then the meter, and only then the variant's name.
        name = "" if rules.variant.is_plain else name_of(rules.variant, say)
        for kind, most in ((kind_of(rules, say), right), (name, room + label.size)):
            if kind and beside + plain.width(f"{kind} · {word}") < most:
                word = f"{kind} · {word}"
                break
        baseline = top.height + 0.95 * label.size
        line: list[Item] = [
            *label.line(text, 0, baseline),
            *plain.line(word, room, baseline, "right"),
        ]
        if label.width(text) + plain.width(word) + 1.5 * label.size < right:
            line[len(label.line(text, 0, 0)) :] = [
                *plain.line(word, right - 0.5 * label.size, baseline, "right"),
                Group([meter], right, baseline - 0.92 * meter.size.height),
            ]
        return Block(baseline + 0.55 * label.size, [Group([*top.items, *line], self._inset, 0)])

    def _foot(
        self, section: Section, label: str | None, answer: list[Item], tall: float = 0
    ) -> Block:
        """The answer, with the words beside it where there is room, and otherwise under it."""
        config, say, text = self.config, self.design.say, self._text
        width = self._answer if self._beside else self.width
        left = self._answer + 1.2 * self._gap
        side_by_side = bool(label) and width - left > 7.5 * text.size
        room = (width - left if side_by_side else width) - 2 * self._inset
        instructions = self._lines(text, brief_instructions_for(section, say), room)
        if is_picture(section.printed_symbols[0]):
            key = self.design.shape_key(section.printed_symbols, room)
            instructions = flow.joined([instructions, *key])
        credit = self._lines(
            text._replace(face=self.design.faces.italic), config.credit or config.author or "", room
        )
        if not label:
            note = self._lines(text, say("column.answer_next") if config.answers else "", room)
            return flow.joined([instructions, note, credit])
        heading = self._lines(text._replace(face=self.design.faces.bold), label, room)
        if not side_by_side:
            # The answer is in the same place each day, however long the instructions are.
            below = [heading, Block(self._answer, answer, 2)]
            spare = max(0, tall - flow.joined([instructions, credit, *below]).height)
            return flow.joined([instructions, credit, Block(spare, []), *below])
        words = flow.joined([instructions, credit])
        height = max(self._answer, heading.height + self._gap + words.height)
        # Today's rules stand under today's grid, and never under the answer's heading.
        beside = [*words.items, Group(heading.items, 0, height - heading.height)]
        return Block(height, [*answer, Group(beside, left, 0)])

    def _more_inset(self, style: Style, text: str) -> float:
        return max(0, style.overhang(text) + HAIR - self._inset)

    def _wrapped(self, style: Style, text: str, room: float) -> Block:
        """With room for the tail of a j and the ring of an Å, which the edge would cut off."""
        inset = self._more_inset(style, text)
        lines = style.wrap(text, room - 2 * inset)
        block = flow.joined(flow.lines(style, lines, room, leading=1.25))
        above, below = style.ink_span(text)
        rise = max(0, above + HAIR - 0.955 * style.size)  # the first baseline is that far down
        sink = max(0, below + HAIR - 0.295 * style.size)
        return Block(rise + block.height + sink, [Group(block.items, inset, rise)])

    def _lines(self, style: Style, text: str, room: float) -> Block:
        block = self._wrapped(style, text, room) if text else Block(0, [])
        return flow.indented(block, self._inset)._replace(
            space_before=0.6 * self._gap if text else 0
        )


def _on_white(size: Size, items: list[Item]) -> Page:
    """So that it stays legible on a tinted page."""
    return Page(size, [Path(shapes.rectangle(Box(0, 0, *size)), WHITE), *items])
