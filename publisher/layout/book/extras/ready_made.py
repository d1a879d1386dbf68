"""Pages for the reader to fill in, and a request for a review."""

from math import ceil, cos, pi, sin

from publisher.base.units import INCH
from publisher.config.settings.compilation import Compilation
from publisher.config.settings.extras import Extra
from publisher.layout.binding import Binding, placed
from publisher.layout.book.extras.terms import add_terms
from publisher.layout.due import Due
from publisher.layout.figures.codes import qr_code
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.richtext import rich
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Group, Item, Path, Stroke, tint

WRITING_ROOM = 0.36 * INCH
MOST_WITH_BLANKS = 400  # with more puzzles, the progress pages have no date and time blanks


class ReadyMade:
    """The builder of ready-made pages. `add` calls the method that is named after the page."""

    def __init__(self, binding: Binding, config: Compilation, puzzles: int) -> None:
        self._binding, self._config, self._puzzles = binding, config, puzzles
        self._design = design = binding.design
        self._say, self._unit = design.say, design.text.size
        self._pen = Stroke(max(0.6, self._design.printer.finest_line), tint(0.55))

    def add(self, extra: Extra) -> None:
        name = (extra.page or "").replace("-", "_")
        title = extra.title or self._say(f"extra.{name}")
        if name == "certificate":
            self._binding.turn_to_recto()  # so that the page before is not cut out with it
        if extra.title or name in ("notes", "progress", "terms"):
            self._binding.list_next(title)
        for _ in range(extra.count):
            getattr(self, f"_{name}")(title, extra)

    def add_notes(self, count: int) -> None:
        """Add ruled pages that the config did not ask for, with no line in the contents."""
        for _ in range(count):
            self._add_ruled(self._say("extra.notes"))

    def _terms(self, title: str, extra: Extra) -> None:
        add_terms(self._binding, self._config, title, extra.text)

    def _notes(self, title: str, _: Extra) -> None:
        self._add_ruled(title)

    def _add_ruled(self, title: str) -> None:
        body = self._binding.body
        heading = self._design.display(self._design.heading, title, body.width)
        pitch = max(WRITING_ROOM, 2 * self._unit)
        count = int((body.height - heading.height - 1) // (pitch + 1))
        lines = [self._rule(body.width, pitch)] * count
        self._binding.add_flow([heading, *lines], title, body.width)

    def _progress(self, title: str, _: Extra) -> None:
        """Add pages with a ring to tick for each puzzle, and date and time blanks if few enough."""
        design, body, small = self._design, self._binding.body, self._design.small
        heading = flow.joined(
            [design.display(design.heading, title, body.width), Block(self._unit, [])]
        )
        words = []
        if self._puzzles <= MOST_WITH_BLANKS:
            words = [self._say("book.date_blank"), self._say("book.time_blank")]
        pitch, start = 2.3 * small.size, small.width(str(self._puzzles)) + 2.2 * small.size
        blank = max((small.width(word) for word in words), default=0) + 2.6 * small.size
        columns = max(1, int(body.width // (start + len(words) * blank + small.size)))
        width, most = body.width / columns, max(1, int((body.height - heading.height) // pitch) - 1)
        rows = ceil(self._puzzles / columns / ceil(self._puzzles / columns / most))
        pitch = min(1.7 * pitch, (body.height - heading.height - 1) / (rows + 1))
        blank = (width - start - small.size) / max(1, len(words))
        for first in range(0, self._puzzles, rows * columns):
            items: list[Item] = []
            for at in range(min(rows * columns, self._puzzles - first)):
                x, y = at // rows * width, (at % rows + 1.8) * pitch
                items += small.line(str(first + at + 1), x + start - 2 * small.size, y, "right")
                middle = x + start - 1.1 * small.size, y - 0.33 * small.size
                items.append(Path(shapes.circle(*middle, 0.55 * small.size), None, self._pen))
                for order, word in enumerate(words):
                    left = x + start + order * blank
                    rule = shapes.line((left, y + 2), (left + blank - 0.6 * small.size, y + 2))
                    items.append(Path(rule, None, self._pen))
                    if at % rows == 0:
                        items += small._replace(face=design.faces.bold).line(word, left, y - pitch)
            self._binding.add_flow([heading, Block((rows + 1) * pitch, items)], title, body.width)

    def _belongs_to(self, title: str, _: Extra) -> None:
        width = 0.8 * self._binding.measure
        self._add_centred(
            [self._rosette(), self._heading(title, width), self._rule(width, 5 * self._unit)], width
        )

    def _certificate(self, title: str, extra: Extra) -> None:
        design, say, unit, width = self._design, self._say, self._unit, 0.8 * self._binding.measure
        reason = extra.text or say(
            "extra.awarded_for", count=self._puzzles, title=self._config.title
        )
        half = 0.44 * width
        blanks = [
            Group(
                [
                    *self._rule(half, 0).items,
                    *design.small.line(say(key), half / 2, 1.4 * design.small.size, "centre"),
                ],
                left,
                0,
            )
            for key, left in (("book.date_blank", 0), ("extra.signed", width - half))
        ]
        blocks = [
            self._rosette(),
            self._heading(title, width, design.title),
            *flow.paragraphs(design.text, say("extra.awarded_to"), width, "centre", 1.5 * unit),
            self._rule(width, 3.5 * unit),
            *rich(design.voices(design.text), reason, width, "centre", unit),
            Block(2 * design.small.size, blanks, 4 * unit),
        ]
        self._add_centred(blocks, width, is_framed=not self._binding.dressing.border)

    def _review(self, title: str, extra: Extra) -> None:
        design, unit, width = self._design, self._unit, 0.85 * self._binding.measure
        link, text = extra.link or "", extra.text or self._say("extra.review_text")
        side = min(width, (1.3 + len(link) / 500) * INCH)
        blocks = [
            self._heading(title, width),
            *rich(design.voices(design.text), text, width, "centre", unit),
            flow.indented(Block(side, qr_code(link, side), 2 * unit + 8), (width - side) / 2),
        ]
        if len(link) < 60:
            blocks += flow.paragraphs(design.small, link.partition("//")[2], width, "centre", 16)
        self._add_centred(blocks, width)
        self._binding.expect(self._binding.next_page - 1, [Due("link", link)])

    def _heading(self, text: str, width: float, style: Style | None = None) -> Block:
        style = (style or self._design.heading).fitted(text, width, 2, self._unit)
        return flow.heading(style, text, width, "centre")._replace(space_before=self._unit)

    def _rule(self, width: float, above: float) -> Block:
        return Block(
            above + 1, [Path(shapes.line((1, above), (width - 1, above)), None, self._pen)]
        )

    def _rosette(self) -> Block:
        design, x = self._design, 0.4 * self._binding.measure
        reach = 0.06 * self._binding.body.height
        points = (((1, 0.88)[at % 2] * reach, at * pi / 16) for at in range(32))
        seal = shapes.polygon(
            (x + radius * sin(angle), reach + radius * cos(angle)) for radius, angle in points
        )
        tails = [
            shapes.polygon(
                (x + way * a * reach, b * reach)
                for a, b in ((0.05, 1.5), (0.65, 1.3), (1, 2.5), (0.6, 2.35), (0.38, 2.7))
            )
            for way in (-1, 1)
        ]
        star = Path(shapes.polygon(shapes.star_points(x, 1.04 * reach, 0.6 * reach)), WHITE)
        return Block(
            2.7 * reach,
            [
                *(Path(tail, design.ink.towards(WHITE, 0.55)) for tail in tails),
                Path(seal, design.ink),
                star,
            ],
        )

    def _add_centred(self, blocks: list[Block], width: float, is_framed: bool = False) -> None:
        block, body = flow.joined(blocks), self._binding.body
        if block.height > body.height - 24:
            self._binding.add_flow(blocks, None, width)
            return
        items: list[Item] = [
            Group(block.items, (body.width - width) / 2, 0.42 * (body.height - block.height))
        ]
        if is_framed:
            for weight, by in ((2.4, 1.5), (self._pen.width, 6)):
                frame = shapes.rounded(Box(0, 0, body.width, body.height).inset(by), 16 - by)
                items.append(Path(frame, None, Stroke(weight, self._design.ink)))
        self._binding.add(placed(items))
