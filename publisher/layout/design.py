"""A template and a locale, worked out for one size of page and one printer."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from publisher.base.errors import choose, traced
from publisher.base.units import PAPERS, Size
from publisher.config.assets.locale import Locale, read_locale
from publisher.config.assets.printer import Paper, Printer, read_printer
from publisher.config.assets.template import Template, read_template
from publisher.config.settings.book import Book
from publisher.config.settings.column import Column
from publisher.config.settings.compilation import Compilation
from publisher.config.settings.publication import Publication
from publisher.config.values.symbols import is_drawn, is_picture
from publisher.config.values.type_size import LARGE_PRINT
from publisher.layout.figures.meter import FAINT, grade_meter
from publisher.layout.figures.symbols import drawn_picture, shape_outline
from publisher.layout.matching import inside_colors, inside_pictures, with_cover_type
from publisher.layout.typefaces import face_for, faces_for
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.fonts import Face
from publisher.page.richtext import TextFaces
from publisher.page.shades import shade, warmed
from publisher.page.text import Align, Style
from publisher.page.values import BLACK, WHITE, Color, Item, Path, Press, Stamp, Stroke, tint
from publisher.puzzles.extent import Extent
from publisher.puzzles.registry import USUAL
from publisher.puzzles.section import Section, by_family
from publisher.puzzles.symbols import DIGITS

Shared = TypeVar("Shared")


class GridStyle(NamedTuple):
    """How a template draws puzzles, or answers."""

    weights: tuple[float, float, float]  # of fine, heavy and frame lines, for half-inch cells
    finest_line: float
    cell_color: Color
    shade: Color
    given: Face
    solved: Face
    digit_size: float  # as a share of a cell
    smallest_type: float
    checkered: bool
    symbols: str = DIGITS
    saves_toner: bool = False  # whether large areas are left white
    has_color: bool = False  # whether pictures have their own colours

    def rules_at(self, scale: float) -> tuple[float, float, float]:
        """Return the weights of the fine, heavy and frame lines, scaled.

        Where the printer's finest line thickens the fine ones, the others stay clearly heavier.
        """
        fine = max(scale * self.weights[0], self.finest_line)
        heavy = max(scale * self.weights[1], 2 * fine)
        return fine, heavy, max(scale * self.weights[2], 1.4 * heavy)


class Design:
    """The fonts, type sizes, grid styles and phrases that a publication is drawn with."""

    def __init__(self, template: Template, locale: Locale, size: Size, printer: Printer) -> None:
        self.template, self.say, self.size, self.printer = template, locale, size, printer
        self.press = Press(
            not printer.commercial, printer.metadata, printer.pdfx, lightest=printer.advised_tint
        )
        letter = PAPERS["letter"]
        self.scale = min(min(size) / letter.width, max(size) / letter.height)
        self.align: Align = "left" if template.page.align == "left" else "centre"
        self.smallest = max(template.type.smallest, printer.smallest_type)
        self.picture_set = ""  # the name of the set that decorates the pages, if one is chosen
        self.has_stars = True  # a book sets this from `show.stars`
        self.measure = 0.76 * size.width  # roughly the width that a puzzle can have
        self.ink = BLACK  # for headings, numbers and ornaments
        self.accent = tint(0.45)  # for shapes and rules, never for type on white
        self.bright = tint(0.25)  # a ground that carries no type, such as a frame
        self.wash = tint(max(0.1, printer.advised_tint))  # a pale ground for black type
        self.dark = tint(0.9)  # a dark ground, for type in `on_dark`
        self.on_dark, self.faint_on_dark = WHITE, tint(0.5)  # faint is for art, not for words
        self.is_large_print = is_large = self.smallest >= LARGE_PRINT
        self.quiet = BLACK if is_large else tint(template.type.quiet_ink)  # for asides
        self.saves_toner = not printer.commercial  # whether large solids are avoided
        self.faces = faces = faces_for(template.fonts, locale.code[:2])

        sizes = template.type
        self.title = self._style(faces.display, sizes.title, 0.8)
        self.heading = self._style(faces.display, sizes.heading, 0.7)
        self.numeral = self.heading._replace(face=faces.numerals)
        self.label = self._style(faces.bold, sizes.label, 0.5)
        self.text = self._style(faces.text, sizes.text, 0.4)
        self.small = self._style(faces.text, sizes.small, 0.35)
        self.bold = self.text._replace(face=faces.bold)
        self.italic = self.text._replace(face=faces.italic)
        # This style is small spaced capitals, or text as typed if the template has no spacing.
        self.capitals = self.small._replace(face=faces.capitals)
        if (spacing := sizes.letter_spacing) and not is_large:
            points = max(self.smallest, round(0.88 * self.small.size, 1))
            self.capitals = Style(faces.capitals.in_capitals(spacing), points)

        look = template.grid
        self.puzzle_grid = GridStyle(
            (look.cell, look.box, look.frame),
            printer.finest_line,
            tint(look.cell_ink),
            tint(look.shade),
            faces.puzzle_digits,
            faces.answer_digits,
            look.digit_size,
            self.smallest,
            look.checkered,
        )
        # Shared within one design only: which figures are one object decides a PDF's bytes.
        self._shared = lru_cache(maxsize=64)(lambda make, *values: make(*values))
        self._extents: dict[tuple[int, bool], tuple[Section, Extent]] = {}
        self._meter = cache(grade_meter)
        self.answer_grid = self.puzzle_grid._replace(
            weights=(0.9 * look.cell, 0.85 * look.box, 0.8 * look.frame),
            given=faces.answer_givens,
            checkered=False,  # a tint muddies small digits
        )

    def shared(self, make: Callable[..., Shared], *values: object) -> Shared:
        """Return `make(*values)`, cached so that the output file stores a repeated drawing once."""
        made: Shared = self._shared(make, *values)
        return made

    def measured(self, section: Section, is_answer: bool, measure: Callable[[], Extent]) -> Extent:
        """Return a section's extent, measuring it only once, since it may have many lists."""
        if (key := (id(section), is_answer)) not in self._extents:
            self._extents[key] = section, measure()  # while it is kept, no other has its id
        return self._extents[key][1]

    def with_puzzles_in(self, style: GridStyle) -> "Design":
        """Return a copy of this page design that draws puzzles in another style."""
        other = copy(self)
        other.puzzle_grid = style
        return other

    def in_colors_of(self, settings: Compilation) -> "Design":
        """Return this design in the config's colour, or else in its cover's, if it has either."""
        colors = inside_colors(settings)
        return self.colored(*colors) if colors else self

    def colored(
        self, color: Color, accent: Color | None = None, shading: Color | None = None
    ) -> "Design":
        """Return a copy with headings, stars and shading in a colour, kept dark enough to read."""
        other = copy(self)
        other.ink = ink = shade(warmed(color), 0, 0.09 if self.is_large_print else 0.19)
        other.title, other.heading, other.numeral, other.label = (
            style._replace(color=ink)
            for style in (self.title, self.heading, self.numeral, self.label)
        )
        if color.is_grey:  # the usual greys are ones that every printer can hold
            return other
        other.wash = wash = shade(shading or color, 0.78, 0.85)
        other.accent = shade(accent or color, 0.2, 0.62)
        other.bright = shade(accent or color, 0.2, 0.85)
        other.dark = shade(warmed(color), 0, 0.09)
        other.faint_on_dark = other.dark.towards(WHITE, 0.4)
        return other.with_grids(shade=wash, has_color=True)

    def with_grids(self, **changes: Any) -> "Design":
        """Return a copy in which the styles of both puzzles and answers have these changes."""
        other = self.with_puzzles_in(self.puzzle_grid._replace(**changes))
        other.answer_grid = self.answer_grid._replace(**changes)
        return other

    @property
    def is_in_color(self) -> bool:
        """Whether the palette has a colour, and not only greys."""
        return not self.wash.is_grey

    def readable_on(self, ground: Color) -> Color:
        """Return the colour for type on a ground: the ink if it stands out, or white or black."""
        if self.ink.contrast(ground) >= 4.5:
            return self.ink
        return max(WHITE, BLACK, key=ground.contrast)

    def meter(
        self,
        grade: str,
        beside: Style,
        ink: Color | None = None,
        faint: Color = FAINT,
        outline: Stroke | None = None,
    ) -> Stamp:
        """Return a grade's row of marks, as tall as the capitals of the text beside it.

        On a coloured ground, give the `ink` of the earned marks, and how to draw the others.
        """
        if not self.has_stars:
            return Stamp([], Size(0.1, 0.1))
        shape, height = self.template.page.marks, 0.78 * beside.size
        return self._meter(grade, shape, height, ink or self.ink, faint, outline)

    def voices(self, style: Style) -> TextFaces:
        """Return the plain, bold and stressed styles for a user's longer texts.

        Stress within italics is upright.
        """
        is_italic = style.face is self.faces.italic
        return TextFaces(
            style, self.faces.bold, self.faces.text if is_italic else self.faces.italic
        )

    def shape_key(self, symbols: str, width: float, is_left: bool = False) -> list[Block]:
        """Return a row of all the shapes or pictures, since a puzzle's givens may lack one."""
        if not (symbols and is_drawn(symbols[0])):
            return []
        are_pictures = is_picture(symbols[0])
        pitch = min((3.2 if are_pictures else 2.6) * self.text.size, width / (len(symbols) + 1))
        drawn: list[Item] = [
            drawn_picture(
                symbol,
                (at + 0.5) * pitch,
                pitch / 2,
                0.8 * pitch,
                self.printer.finest_line,
                is_in_color=self.puzzle_grid.has_color,
            )
            if are_pictures
            else Path(shape_outline(symbol, (at + 0.5) * pitch, pitch / 2, 0.36 * pitch), BLACK)
            for at, symbol in enumerate(symbols)
        ]
        row = Block(pitch, drawn, 0.4 * self.text.size)
        return [row if is_left else self.aligned(row, pitch * len(drawn), width)]

    def display(
        self, style: Style, text: str, width: float, most_lines: int = 2, space_before: float = 0
    ) -> Block:
        """Set a title or heading, shrunk if it is long, and kept with the block that follows."""
        room = width - 2 * style.overhang(text)
        style = style.fitted(text, room, most_lines, min(style.size, self.text.size))
        block = flow.heading(style, text, width, self.align)
        return block._replace(space_before=space_before, keep_with_next=True)

    def aligned(self, block: Block, block_width: float, width: float) -> Block:
        """Centre a block within `width`, unless the design is left-aligned."""
        return block if self.align == "left" else flow.indented(block, (width - block_width) / 2)

    def _style(self, face: Face, size: float, give: float) -> Style:
        """Return a style whose size is scaled by the page's scale to the power `give`.

        Large type has a higher power, so it follows the page's size more closely than small type.
        """
        return Style(face, max(self.smallest, round(size * self.scale**give, 1)))


def design_for(settings: Publication, sections: Sequence[Section] = ()) -> Design:
    """Return the design for a publication, reading its template, locale and printer."""
    template = read_template(
        settings.template or settings.USUAL_TEMPLATE, settings.place_of("template")
    )
    template = with_cover_type(template, settings)
    locale = read_locale(settings.language, settings.place_of("language"))
    locale = locale.as_written_in(settings.country_code)
    printer = read_printer(
        settings.printer_name,
        settings.place_of("printer"),
        settings.binding_name,
        settings.place_of("binding"),
    )
    grid = template.grid
    if any(section.family.shades_by_rule(section) for section in sections):
        grid = grid.model_copy(update={"checkered": False})
    if isinstance(settings, Book) and grid.book_cell_ink:
        grid = grid.model_copy(update={"cell_ink": grid.book_cell_ink})
    template = template.model_copy(update={"grid": grid})
    if any(section.FAMILY != USUAL for section in sections):
        locale = locale.preferring("any_puzzle")
    for voice in settings.voices(template.page.voice == "child"):
        locale = locale.preferring(voice)
    for family, own in by_family(sections).items():
        locale = family.reworded(own, locale)
    if not all(all(section.truths) for section in sections):
        locale = locale.preferring("no_claims")
    if isinstance(settings, Book) and len(by_family(sections)) == 1:
        locale = Locale(locale.phrases, only_type=sections[0].FAMILY)
    design = Design(template, locale, settings.page.size, printer)
    design.picture_set = inside_pictures(settings)
    if isinstance(settings, Column):
        design.measure = settings.width
        typed, place = template.fonts.column_title, template.fonts.place_of("column_title")
        design.title = design.title._replace(face=face_for(typed, place, True, locale.code[:2]))
    if settings.SAVES_TONER:
        design.saves_toner = True
        return design.with_grids(saves_toner=True)
    return design


def paper_for(printer: Printer, config: Book) -> Paper:
    """Return the paper that a book is printed on."""
    if not config.paper:
        return printer.papers[0]
    papers = {paper.name: paper for paper in printer.papers}
    with traced(config.place_of("paper")):
        return papers[choose(config.paper, papers, f"a paper of {printer.name}")]
