"""A wrap-around cover: a large title over a real puzzle, the spine, and the back."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from publisher.config.settings.book import Book
from publisher.config.settings.cover import CoverSettings
from publisher.errors import InputError, Invalid, Problem
from publisher.figures.codes import barcode_area
from publisher.layout.cover.geometry import doubtful_spine, geometry_for
from publisher.layout.design import Design
from publisher.layout.typefaces import face_for
from publisher.layout.words import volume_of
from publisher.model.graded import Graded
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.pictures import Picture
from publisher.page.text import Style
from publisher.page.values import (
    BLACK,
    WHITE,
    Box,
    Color,
    Document,
    Group,
    Image,
    Item,
    LazyPages,
    Page,
    Path,
    Press,
    turn,
)
from publisher.textfile import beside
from publisher.units import INCH

FILE, FRONT_FILE = "cover.pdf", "cover.png"
SHARP_DPI = 300
SMALLEST_TYPE = 7


class CoverCopy(NamedTuple):
    """What the cover says of the puzzles."""

    summary: str
    sections: Sequence[tuple[str, str]]  # title and count
    symbols: str  # of the first puzzle


class Cover:
    def __init__(
        self, config: Book, settings: CoverSettings, design: Design, pages: int, copy: CoverCopy
    ) -> None:
        self.config, self.settings, self.design, self.copy = config, settings, design, copy
        self.rules, look = design.printer.cover, design.template.cover
        self.geometry = geometry_for(design.printer, design.size, pages, settings)
        self.warnings = doubtful_spine(design.printer, pages, settings)
        self.color, accent = Color(*(settings.color or look.color)), Color(*look.accent)
        ink = _ink_on(self.color)
        self.accent = accent if abs(accent.lightness - self.color.lightness) > 0.25 else ink
        self.unit = min(design.size.width, 0.72 * design.size.height) / 36
        self.margin = max(self.rules.margin + 0.1 * INCH, 3 * self.unit)
        self.heavy = Style(
            face_for(look.font, look.place_of("font"), True, design.say.code[:2]), self.unit, ink
        )
        self.text = Style(design.faces.text, self.unit, ink)
        self.picture = self._picture()
        self._spine = self._spine_text() if pages >= self.rules.spine_text_from else []
        self._back = self._back_items()
        self._front, self._grid_room = self._front_items()

    @property
    def has_spine_text(self) -> bool:
        return bool(self._spine)

    def documents(self, puzzles: Sequence[Graded]) -> Iterator[Document]:
        """The whole cover, and its front alone."""
        geometry = self.geometry

        @cache
        def front() -> list[Item]:
            ground = Path(shapes.rectangle(Box(0, 0, *geometry.size)), self.color)
            return [ground, *self._front, *self._grid(puzzles[0])]

        whole = LazyPages(
            1,
            lambda _: Page(
                geometry.size,
                [*front(), *self._spine, *self._back],
                Box(0, 0, *geometry.size).inset(geometry.bleed),
            ),
        )
        press = self.design.press._replace(most_ink=self.rules.most_ink, color=True, lightest=0)
        yield Document(FILE, whole, self.config.title, self.config.author or "", press=press)
        corner = -geometry.front.left, -geometry.front.top
        alone = LazyPages(1, lambda _: Page(geometry.trim, [Group(front(), *corner)]))
        yield Document(FRONT_FILE, alone, press=Press(color=True), dpi=SHARP_DPI)

    def _picture(self) -> Picture | None:
        if not self.settings.image:
            return None
        place = self.settings.place_of("image")
        try:
            picture = Picture(beside(place, self.settings.image))
        except Invalid as mistake:
            raise InputError(mistake.at(place)) from None
        except InputError as error:
            raise error.at(place) from None
        _, _, width, height = self.geometry.front_with_bleed
        if (dpi := picture.dpi(width, height)) < SHARP_DPI - 0.5:
            wide, high = (round(side * SHARP_DPI / INCH) for side in (width, height))
            cause = f"The image comes to {dpi:.0f} dpi. Under {SHARP_DPI} it may print blurred."
            self.warnings.append(
                Problem(cause, f"Use one of {wide} x {high} pixels or more.", place)
            )
        return picture

    def _sized(self, style: Style, units: float, text: str, width: float, height: float) -> Block:
        """The text as large as will fit the room, up to so many units."""
        style = style._replace(size=units * self.unit).fitted(text, width, 99, SMALLEST_TYPE)
        while style.size * 0.96 > SMALLEST_TYPE and (
            1.12 * style.size * len(style.wrap(text, width)) > height
        ):
            style = style._replace(size=style.size * 0.96)
        lines = style.balanced(text, width)
        return flow.joined(
            flow.lines(style, lines, width, self.design.align, 0.6 * self.unit, 1.12)
        )

    def _front_items(self) -> tuple[list[Item], Box]:
        config, unit, full = self.config, self.unit, self.geometry.front_with_bleed
        room = self.geometry.front.inset(self.margin)
        if self.picture and config.cover and not config.cover.lettering:
            return [Image(self.picture, full)], room
        sized = partial(self._sized, width=room.width)
        tall = 0.2 if self.picture else 0.25
        head = [sized(self.heavy, 7, config.title, height=tall * room.height)]
        if volume := volume_of(config.series, config.volume, self.design.say):
            above = self.text._replace(face=self.design.faces.bold, color=self.accent)
            head.insert(0, sized(above, 1.5, volume, height=2 * unit))
        if config.subtitle:
            head.append(sized(self.text, 1.6, config.subtitle, height=4 * unit))
        heading = flow.joined(head)
        on_band = self.heavy._replace(color=_ink_on(self.accent))
        summary = sized(on_band, 1.9, self.copy.summary, height=2.2 * unit)
        author = Block(0, [])
        if config.author:
            author = sized(
                self.text._replace(face=self.design.faces.bold), 1.6, config.author, height=2 * unit
            )
        band_height = summary.height + 1.8 * unit
        foot = room.bottom - (author.height + 1.3 * unit if config.author else 0)
        band = full._replace(top=foot - band_height, height=band_height)
        top = room.top + heading.height + 1.8 * unit
        items: list[Item] = []
        if self.picture:
            panels = full._replace(height=top), full._replace(top=foot, height=full.bottom - foot)
            items = [Image(self.picture, full)]
            items += [Path(shapes.rectangle(panel), self.color) for panel in panels]
        items += [
            Group(heading.items, room.left, room.top),
            Path(shapes.rectangle(band), self.accent),
            Group(summary.items, room.left, band.top + 0.9 * unit),
            Group(author.items, room.left, room.bottom - author.height),
        ]
        return items, room._replace(top=top, height=band.top - 2.2 * unit - top)

    def _grid(self, graded: Graded) -> list[Item]:
        room, design = self._grid_room, self.design
        side = min(room.width, room.height)
        if self.picture or side < 9 * self.unit:
            return []
        shade = max(self.color, self.accent, key=lambda each: (not each.is_grey, each.lightness))
        look = design.puzzle_grid._replace(
            shade=shade.towards(WHITE, 0.72),
            checkered=True,
            smallest_type=SMALLEST_TYPE,
            symbols=self.copy.symbols,
        )
        rim = 0.45 * self.unit
        figure = design.figure(graded.puzzle.rules, side - 2 * rim, look)
        left = room.left if design.align == "left" else room.centre - side / 2
        card = Box(left, room.top + (room.height - side) / 2, side, side)
        grid = Group(figure.draw(graded.puzzle.givens), card.left + rim, card.top + rim)
        return [Path(shapes.rectangle(card), WHITE), grid]

    def _spine_text(self) -> list[Item]:
        spine, title, author = self.geometry.spine, self.config.title, self.config.author or ""
        if self.config.volume:
            title = f"{title}  ·  {self.config.volume}"
        across, along = (
            spine.width - 2 * self.rules.spine_margin - 0.5,
            spine.height - 2 * self.margin,
        )
        for byline in dict.fromkeys((author, "")):
            one_point = self.heavy._replace(size=1)
            above, below = one_point.ink_span(title + byline)
            length = one_point.width(title) + (one_point.width(byline) + 3 if byline else 0)
            size = min(across / (above + below), along / length, 2.2 * self.unit)
            if size >= SMALLEST_TYPE:
                style, baseline = one_point._replace(size=size), size * (above - below) / 2
                items = style.line(title, 0, baseline) + style.line(
                    byline, along, baseline, "right"
                )
                if not byline:
                    items = style.line(title, along / 2, baseline, "centre")
                return [Group(items, spine.centre, spine.top + self.margin, turn(90))]
        cause = f"The spine is left blank: the title does not fit it in {SMALLEST_TYPE} pt type."
        self.warnings.append(Problem(cause, "For spine text, add pages or shorten the title."))
        return []

    def _back_items(self) -> list[Item]:
        back, rules, design = self.geometry.back, self.rules, self.design
        inset = rules.barcode_margin
        area = Box(
            back.right - inset - rules.barcode,
            back.bottom - inset - rules.barcode_height,
            rules.barcode,
            rules.barcode_height,
        )
        room = back.inset(self.margin + self.unit)
        room = room._replace(height=area.top - self.unit - room.top)
        caption = design.say("book.isbn", isbn=self.config.isbn)
        code = barcode_area(
            area, (self.config.isbn or "").replace("-", ""), caption, Style(design.faces.text, 9)
        )
        for listed in (True, False):
            size = 1.3 * self.unit
            while size >= (9 if listed else SMALLEST_TYPE):
                if (block := self._back_text(size, room.width, listed)).height <= room.height:
                    top = room.top + 0.4 * (room.height - block.height)
                    return [Group(block.items, room.left, top), *code]
                size *= 0.94
        cause = f"The blurb does not fit the back cover, even in {SMALLEST_TYPE} pt type."
        raise InputError(Problem(cause, "Shorten it.", self.settings.place_of("blurb")))

    def _back_text(self, size: float, width: float, listed: bool) -> Block:
        say, style = self.design.say, self.text._replace(size=size)
        answers = say("cover.answers") if self.config.answers else ""
        blurb = self.settings.blurb or say.sentences(say("cover.blurb"), answers)
        heading = self.heavy._replace(color=self.accent)
        blocks = [
            self._sized(heading, 2 * size / self.unit, self.config.title, width, 5 * size),
            *flow.paragraphs(style, blurb, width, "left", 1.4 * size),
        ]
        bold, sections = (
            style._replace(face=self.design.faces.bold),
            self.copy.sections if listed else [],
        )
        for at, (title, count) in enumerate(sections):
            rule = Path(
                shapes.rectangle(Box(0, 0, width, 0.8)), self.color.towards(self.text.color, 0.4)
            )
            name = bold.shortened(title, width - style.width(count) - size)
            row = [*bold.line(name, 0, 1.4 * size), *style.line(count, width, 1.4 * size, "right")]
            blocks.append(Block(2.1 * size, [rule, *row], 0 if at else 1.8 * size))
        return flow.joined(blocks)


def _ink_on(ground: Color) -> Color:
    return BLACK if ground.lightness > 0.55 else WHITE
