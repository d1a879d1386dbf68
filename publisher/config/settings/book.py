"""A book's settings."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from publisher.config.assets.template import BASE
from publisher.config.orders import Orders, OwnPuzzles, orders_for, settled, syllabus
from publisher.config.settings.cover import CoverSettings, as_cover
from publisher.config.settings.publication import Compilation
from publisher.config.settings.section import Section
from publisher.config.values.isbn import parse_isbn
from publisher.config.values.scalars import (
    OR_TEXT,
    Name,
    OneOrMore,
    Prose,
    ShortText,
    or_written_as,
    scalar,
)
from publisher.errors import Warn


class Book(Compilation):
    USUAL_TEMPLATE = BASE

    isbn: Annotated[str, scalar(parse_isbn, type=["string", "integer"])] | None = Field(
        default=None, description="An ISBN-13 or ISBN-10, for the copyright page and the barcode."
    )
    copyright: Prose | None = Field(
        default=None, description="The copyright notice. By default, one that names the author."
    )
    dedication: Prose | None = Field(default=None, description="Text for a page of its own.")
    introduction: Prose | None = Field(default=None, description="Text before How to play.")
    about_the_author: Prose | None = Field(default=None, description="Text after the answers.")
    also_by: Annotated[list[ShortText], OneOrMore, OR_TEXT] = Field(
        default_factory=list, description="Other titles, for the last page."
    )
    printer: Name = Field(
        default="home", description="home, kdp, ingramspark, lulu, or a printer file."
    )
    cover: Annotated[
        CoverSettings | None,
        BeforeValidator(as_cover),
        or_written_as(lambda _: [{"type": "boolean"}]),
    ] = Field(default=None, description="true, or the cover's settings.")

    @property
    def printer_name(self) -> str:
        return self.printer

    def orders(self, own: OwnPuzzles, warn: Warn) -> Orders:
        sections = settled(self.sections, own)
        lessons = syllabus(sections, from_scratch=True) if self.lessons else []
        # "How to play" shows the first ordinary kind of puzzle that is not large.
        plain = (each for each in sections if each.variant.is_plain and each.size <= 9)
        example = next(plain, None) or Section.model_construct(count=1, difficulty="easy")
        return Orders(sections, orders_for(sections), lessons, example)
