"""Panels of the user's own: their words, or their picture."""

from functools import cache
from math import sqrt

from publisher.base.errors import Place, Problem, traced
from publisher.base.units import INCH
from publisher.config.settings.own_panel import OwnPanel
from publisher.layout.borrowing import picture_warnings, suits_as_vectors
from publisher.layout.due import Due
from publisher.layout.panels.look import Look, measure_for
from publisher.layout.panels.panel import Panel, Shape
from publisher.page import flow
from publisher.page.borrowed import PdfPage, is_pdf, pages_of
from publisher.page.flow import Block
from publisher.page.pictures import Picture, resolution_warnings
from publisher.page.richtext import rich
from publisher.page.values import Borrowed, Box, Group, Image, Item

GROWTH = (0.85, 1, 1.12, 1.25)  # the sizes of type that text may take, over the usual
LEAST_TEXT, LONGEST_WORD = 9, 16  # ems across


class TextPanel(Panel):
    """The user's words on a tint, under a title if there is one. Spare room enlarges the type."""

    is_boxed, forms = True, len(GROWTH)

    def __init__(self, look: Look, text: str, title: str = "", is_larger: bool = False) -> None:
        self.look, self.text, self.title, self.is_larger = look, text, title, is_larger
        self._margin, self._block = 0.8 * look.text.size, cache(self._set)
        em = look.text.size
        word = max(look.text.longest_piece(text.replace("\n", " ")), look.name.longest_piece(title))
        self._least = min(max(LEAST_TEXT * em, 1.15 * word), LONGEST_WORD * em)
        self.least_width = self._least * self._growth(0) + 2 * self._margin + 0.01
        self.comfortable_width = 18 * em + 2 * self._margin

    def shape(self, width: float, form: int) -> Shape | None:
        room, growth = width - 2 * self._margin, self._growth(form)
        if room < self._least * growth:
            return None
        block, longest = self._block(measure_for(room), form)
        height = block.height + 2 * self._margin
        return Shape(width, height, min(width, longest + 2 * self._margin) * height, growth, form)

    def draw(self, box: Box) -> list[Item]:
        """Draw the words, on a tint that fills the box."""
        look, shape = self.look, self.shape_in(box)
        block, _ = self._block(measure_for(shape.width - 2 * self._margin), shape.form)
        top = box.middle - block.height / 2
        return [*look.ground(box), Group(block.items, box.left + self._margin, top)]

    def due(self, box: Box) -> list[Due]:
        """Return the title, with the box in which `verify` is to find it."""
        return [Due("heading", self.title, box=box)] if self.title else []

    def _growth(self, form: int) -> float:
        return max(GROWTH[form], self.look.design.smallest / self.look.text.size)

    def _set(self, width: float, form: int) -> tuple[Block, float]:
        """Return the title and the words at a width, and the most that a line can take of it."""
        look, growth = self.look, self._growth(form)
        name, text = (style._replace(size=growth * style.size) for style in (look.name, look.text))
        blocks = flow.lines(name, name.wrap(self.title, width), width, leading=1.2)
        words = rich(look.design.voices(text), self.text, width, "left", 0.3 * text.size)
        longest = max(name.width(self.title), *map(text.width, self.text.split("\n")))
        return flow.joined([*(blocks if self.title else ()), *words]), longest


class PicturePanel(Panel):
    """The user's picture or a page of their PDF, whole, under a title if there is one."""

    def __init__(
        self,
        look: Look,
        picture: Picture | PdfPage,
        is_larger: bool = False,
        title: str = "",
        has_color: bool = False,
    ) -> None:
        self.look, self.picture, self.is_larger, self.title = look, picture, is_larger, title
        self._has_color = has_color
        wide, high = (
            (picture.width, picture.height) if isinstance(picture, Picture) else picture.size
        )
        self._ratio = high / wide
        word = min(1.15 * look.name.longest_piece(title), LONGEST_WORD * look.text.size)
        self.least_width = max(min(INCH / sqrt(self._ratio), 2 * INCH), word)
        self.comfortable_width = 7 * look.cell / sqrt(self._ratio)

    def shape(self, width: float, form: int) -> Shape | None:
        height = self._heading(width).height + width * self._ratio
        return Shape(width, height, width * height, width / self.comfortable_width)

    def picture_box(self, box: Box) -> Box:
        """Return where the picture is drawn, when the panel has this box."""
        shape = self.shape_in(box)
        high = shape.width * self._ratio
        top = box.top + shape.height - high if self.title else box.middle - high / 2
        return Box(box.centre - shape.width / 2, top, shape.width, high)

    def draw(self, box: Box) -> list[Item]:
        """Draw the picture in a box."""
        picture, at = self.picture, self.picture_box(box)
        heading = Group(self._heading(at.width).items, at.left, box.top)
        if isinstance(picture, Picture):
            return [heading, Image(picture, at)]
        if not picture.survey.ink:
            return [heading]
        pictured = None if self._is_copied(picture, at) else picture.inked
        return [heading, Group([Borrowed(picture, at, pictured)], clip=at)]

    def due(self, box: Box) -> list[Due]:
        """Return the title, with the box in which `verify` is to find it."""
        return [Due("heading", self.title, box=box)] if self.title else []

    def warnings(self, box: Box, place: Place | None) -> list[Problem]:
        """Return what the user should know of how the picture prints in a box."""
        picture, at = self.picture, self.picture_box(box)
        if isinstance(picture, Picture):
            return resolution_warnings(picture, at.width, at.height, place)
        is_pictured = picture.survey.ink and not self._is_copied(picture, at)
        return picture_warnings([picture] if is_pictured else [], self._has_color, place)

    def _is_copied(self, page: PdfPage, at: Box) -> bool:
        scale = at.width / page.size.width
        return suits_as_vectors(page, self.look.design.printer, scale, self._has_color)

    def _heading(self, width: float) -> Block:
        if not self.title:
            return Block(0, [])
        block = self.look.wrapped(self.look.name, self.title, width)
        return block._replace(height=block.height + 2)


def own_panel(look: Look, own: OwnPanel, has_color: bool = False) -> TextPanel | PicturePanel:
    """Return the panel for the user's text or picture. Of a PDF, it shows the first page."""
    if not (path := own.path):
        return TextPanel(look, own.text or "", own.title or "", own.larger)
    with traced(own.place_of("file")):
        picture = pages_of(path)[0] if is_pdf(path) else Picture(path)
    return PicturePanel(look, picture, own.larger, own.title or "", has_color)
