"""One pupil's pages: the name, the date, the rules, the grids and any tiles."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from math import ceil

from publisher.config.settings.section import PER_PAGE, Section
from publisher.config.settings.worksheet import Worksheet
from publisher.errors import InputError, Problem
from publisher.figures.codes import code_width, play_code
from publisher.figures.frame import cells_across
from publisher.figures.grid import GridFigure
from publisher.figures.notes import Notes
from publisher.layout.cards import CODE_GAP, Arrangement, Cards, arrange, roomiest
from publisher.layout.design import Design
from publisher.layout.fitting import GridsAPage, cramped, fit_grids, largest_type
from publisher.layout.words import numbers_of, own_title_of
from publisher.model.constraints.constraint import members
from publisher.model.graded import Graded
from publisher.narrate.instructions import about, instructions_for
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, Path, Stroke
from publisher.solve.board.marked import board_for
from publisher.units import INCH

LARGEST_CELL = 1.25 * INCH


class SheetLayout:
    """All pupils' sheets have the same layout, whatever their level."""

    def __init__(
        self, config: Worksheet, design: Design, parts: Sequence[Section], body: Box
    ) -> None:
        self._parts = parts
        self.config, self.design, self._body = config, design, body
        self.sections = [each for each in self._parts for _ in range(each.count)]
        self.side = max(cells_across(each.recipe.rules) for each in self._parts)
        self._head = self._heading()
        top = self._head.height + 1.2 * design.text.size
        self._room = body._replace(top=body.top + top, height=body.height - top)
        self.arrangement = self._arranged()
        self.warnings = cramped(
            self.arrangement, self._room, self.side, config.page.place_of("puzzles_per_page")
        )
        per_page = self.arrangement.per_page
        self.pages = [
            range(len(self.sections))[at : at + per_page]
            for at in range(0, len(self.sections), per_page)
        ]

    def draw(
        self, label: str, named: bool, first: int, span: range, body: Box, puzzles: Sequence[Graded]
    ) -> list[Item]:
        """`first` is the index of this pupil's first puzzle, and `span` counts from it."""
        design, room, width = self.design, self._room, self.arrangement.width
        own = [(at, puzzles[first + at], self._figure(at, puzzles[first + at])) for at in span]
        tiles = self._tiles(own) if self.config.tiles else Block(0, [])
        room = room._replace(height=room.height - tiles.height)
        items = [
            Group([*self._head.items, *self._blanks(label, named)], body.left, body.top),
            *self.arrangement.place([self._card(*each, width) for each in own], room),
            Group(tiles.items, body.left, room.bottom),
        ]
        if label and not named:
            items += design.small.line(label, body.right, body.top + design.heading.size, "right")
        return items

    def _heading(self) -> Block:
        config, design, width = self.config, self.design, self._body.width
        say, unit = design.say, design.text.size
        style = design.heading.fitted(config.title, 0.8 * width, 2, unit)
        blocks = flow.lines(style, style.balanced(config.title, 0.8 * width), width, leading=1.2)
        blocks += flow.paragraphs(design.text, config.subtitle or "", width)
        self._name_line = flow.joined(blocks).height + 2.1 * unit
        spans = zip(self._parts, accumulate(each.count for each in self._parts), strict=True)
        parts = [
            (instructions_for(section, say), range(end - section.count, end))
            for section, end in spans
        ]
        runs = [
            (instructions, [span for _, span in run])
            for instructions, run in groupby(parts, lambda part: part[0])
        ]
        text = [
            say(
                "worksheet.rules_for",
                puzzles=numbers_of(range(spans[0].start, spans[-1].stop), say),
                rules=instructions,
            )
            if len(runs) > 1
            else instructions
            for instructions, spans in runs
        ]
        text[-1] = say.sentences(
            text[-1],
            *(say(f"worksheet.{key}") for key in ("tiles", "candidates") if getattr(config, key)),
        )
        return flow.joined(
            [
                *blocks,
                *flow.paragraphs(design.text, "\n".join(text), width, "left", 3.4 * unit),
                *design.shape_key(
                    max(
                        (each.printed_symbols for each in self._parts if each.symbols == "shapes"),
                        default="",
                    ),
                    width,
                ),
            ]
        )

    def _blanks(self, label: str, named: bool) -> list[Item]:
        design, width, y = self.design, self._body.width, self._name_line
        pen, unit, items = (
            Stroke(max(0.6, design.printer.finest_line)),
            design.text.size,
            list[Item](),
        )
        for key, left, right in (("name", 0, 0.62 * width), ("date", 0.66 * width, width - 1)):
            word = design.say(f"worksheet.{key}")
            start = left + design.text.width(word) + 0.5 * unit
            items += [
                *design.text.line(word, left, y),
                Path(shapes.line((start, y + 0.45 * unit), (right, y + 0.45 * unit)), None, pen),
            ]
            if named and key == "name":
                room = right - start - unit
                style = design.bold._replace(size=1.25 * unit).fitted(
                    label, room, 1, design.smallest
                )
                items += style.line(style.shortened(label, room), start + 0.4 * unit, y)
        return items

    def _arranged(self) -> Arrangement:
        config, design, room, cards = self.config, self.design, self._room, Cards(self.design)
        codes = [code_width(each.recipe.rules) for each in self.sections if each.opens_online]
        surround = cards.puzzle_surround._replace(below=0)
        if config.qr and codes:
            surround = cards.surround_with_code(max(codes))
        surround = surround._replace(gap=1.4 * surround.gap)
        look, place = design.template.page, config.page.place_of("puzzles_per_page")
        asked = [each.puzzles_per_page for each in self._parts]
        asked += [config.page.puzzles_per_page, look.puzzles_per_page]
        enough = next((each for each in PER_PAGE if each >= len(self.sections)), PER_PAGE[-1])
        most = roomiest(max(self.side, 6) * look.puzzle_cell, room, surround).per_page
        wanted = GridsAPage(next(filter(None, asked), min(enough, most)), 0, place)
        has_marks = any(each.variant.marks for each in self._parts)
        arrangement = fit_grids(
            design,
            room,
            surround,
            self.side,
            wanted,
            min(largest_type(each.variant) for each in self._parts),
        )
        width = min(arrangement.width, self.side * LARGEST_CELL)
        if config.tiles:
            # A fifth of the cells are given, at the least, unless there are marks.
            blanks = (
                min(arrangement.per_page, len(self.sections))
                * self.side**2
                * (1 if has_marks else 0.8)
            )
            smallest = min(each.recipe.rules.side for each in self._parts)
            while True:
                tall = self._tiles_height(ceil(blanks), width / smallest)
                arrangement = arrange(
                    arrangement.per_page, room._replace(height=room.height - tall), surround
                )
                if arrangement.width >= width:
                    break
                width *= 0.98
        arrangement = arrangement._replace(width=width)
        figures = (GridFigure(each.recipe.rules, width, design.puzzle_grid) for each in self._parts)
        if config.candidates and not all(Notes(figure).fit for figure in figures):
            cause = f"The cells are too small for candidates in {design.smallest:g} pt type."
            raise InputError(
                Problem(cause, "Print fewer puzzles a page.", config.place_of("candidates"))
            )
        return arrangement

    def _figure(self, at: int, graded: Graded) -> GridFigure:
        style = self.design.puzzle_grid._replace(symbols=self.sections[at].printed_symbols)
        return self.design.figure(graded.puzzle.rules, self.arrangement.width, style)

    def _card(self, at: int, graded: Graded, figure: GridFigure, width: float) -> list[Item]:
        """A numbered grid. It shows no grade, so that nobody can tell who has an easier one."""
        design, section, (rules, givens) = self.design, self.sections[at], graded.puzzle
        baseline = -0.5 * design.label.size
        items = [*design.label.line(str(at + 1), 0, baseline), *figure.draw(givens)]
        if title := own_title_of(section, design.say):
            items += design.text.line(
                design.text.shortened(title, 0.8 * width), width, baseline, "right"
            )
        if self.config.candidates:
            board, notes = board_for(rules), Notes(figure)
            masks = enumerate(board.candidates(board.start(givens) or 0))
            items += [notes.draw((cell, digit)) for cell, mask in masks for digit in members(mask)]
        if self.config.qr and section.opens_online:
            items.append(
                Group(play_code(graded.puzzle, about(rules, design.say)), 0, width + CODE_GAP)
            )
        return items

    def _tiles_height(self, count: int, cell: float) -> float:
        return 2 * self.design.text.size + cell * ceil(count / max(1, self._body.width // cell))

    def _tiles(self, own: list[tuple[int, Graded, GridFigure]]) -> Block:
        """One for each blank, the size of a cell, edge to edge so that one cut serves two."""
        cell = max(figure.cell for _, _, figure in own) * 0.96
        pieces = sorted(
            (
                (digit, at, figure)
                for at, graded, figure in own
                for digit, given in zip(graded.solution, graded.puzzle.givens, strict=True)
                if digit and not given
            ),
            key=lambda piece: piece[:2],
        )
        rows = ceil(len(pieces) / max(1, self._body.width // cell))
        across, top = ceil(len(pieces) / rows), 2 * self.design.text.size
        left, edges, items = (self._body.width - across * cell) / 2, set(), list[Item]()
        for at, (digit, _, figure) in enumerate(pieces):
            y, x = divmod(at, across)
            items.append(
                figure.symbol(
                    digit, left + (x + 0.5) * cell, top + (y + 0.5) * cell, figure.digit_size, True
                )
            )
            edges |= {(x, y, 1, 0), (x, y, 0, 1), (x + 1, y, 0, 1), (x, y + 1, 1, 0)}
        outline = tuple(
            each
            for x, y, wide, high in sorted(edges)
            for each in shapes.line(
                (left + x * cell, top + y * cell),
                (left + (x + wide) * cell, top + (y + high) * cell),
            )
        )
        pen = Stroke(max(0.6, self.design.printer.finest_line), dash=(4, 3))
        return Block(top + rows * cell + 1, [Path(outline, None, pen), *items])
