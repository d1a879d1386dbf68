"""Panels of the user's own: their words, or their picture."""

from functools import cache
from math import sqrt

from publisher.base.units import INCH
from publisher.layout.due import Due
from publisher.layout.panels.look import Look, measure_for
from publisher.layout.panels.panel import Panel, Shape
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.pictures import Picture
from publisher.page.richtext import rich
from publisher.page.values import Box, Group, Image, Item, Path

GROWTH = (0.85, 1, 1.15, 1.3, 1.5)  # the sizes of type that text may take, over the usual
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
        look, shape = self.look, self.fitted(box.width, box.height)
        assert shape, "the packer gives no panel a box that is too small"
        block, _ = self._block(measure_for(shape.width - 2 * self._margin), shape.form)
        ground = Path(shapes.rectangle(box), look.wash)
        if not look.wash:
            outline = shapes.rounded(box.inset(look.rule.width), self._margin / 2)
            ground = Path(outline, None, look.rule._replace(is_round=True))
        return [ground, Group(block.items, box.left + self._margin, box.middle - block.height / 2)]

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
    """The user's picture, whole and in its own proportions."""

    def __init__(self, look: Look, picture: Picture, is_larger: bool = False) -> None:
        self.picture, self.is_larger = picture, is_larger
        self._ratio = picture.height / picture.width
        self.least_width = min(INCH / sqrt(self._ratio), 2 * INCH)
        self.comfortable_width = 7 * look.cell / sqrt(self._ratio)

    def shape(self, width: float, form: int) -> Shape | None:
        height = width * self._ratio
        return Shape(width, height, width * height, width / self.comfortable_width)

    def picture_box(self, box: Box) -> Box:
        """Return where the picture is drawn, when the panel has this box."""
        return box.fitting(1, self._ratio)

    def draw(self, box: Box) -> list[Item]:
        """Draw the picture in the middle of a box."""
        return [Image(self.picture, self.picture_box(box))]

    def due(self, box: Box) -> list[Due]:
        """Return no words, since a picture has none for `verify` to find."""
        return []
