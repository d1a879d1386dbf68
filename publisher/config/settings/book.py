"""A book's settings."""

from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field, PrivateAttr, WithJsonSchema

from publisher.config.assets.printer import OFFERED_AT, PAPERBACK
from publisher.config.assets.template import BASE
from publisher.config.orders import Orders, OwnPuzzles, orders_for, settled
from publisher.config.settings.cover import CoverSettings, as_cover
from publisher.config.settings.publication import Compilation, Publication
from publisher.config.values.isbn import parse_isbn
from publisher.config.values.scalars import (
    OR_TEXT,
    Name,
    OneOrMore,
    Prose,
    ShortText,
    Truth,
    one_of,
    or_written_as,
    parse_price,
    scalar,
    whole,
)
from publisher.errors import Problem, Warn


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
    binding: Annotated[str, one_of(OFFERED_AT, "a binding")] = Field(
        default=PAPERBACK, description="How it is bound."
    )
    imprint: ShortText | None = Field(default=None, description="The publisher's name.")
    logo: Name | None = Field(
        default=None, description="A picture, for the cover's back and spine."
    )
    year: Annotated[int, whole(1000, 9999)] | None = Field(
        default=None, description="For the copyright notice."
    )
    price: Annotated[float, scalar(parse_price, type=["number", "string"])] | None = Field(
        default=None, description="The list price in US dollars, for the royalty and the barcode."
    )
    listing: Truth | None = Field(
        default=None,
        description="Whether to write the shop's listing. By default, with a printer and a cover.",
    )
    cover: Annotated[
        CoverSettings | None,
        BeforeValidator(as_cover),
        or_written_as(lambda _: [{"type": "boolean"}]),
    ] = Field(default=None, description="true, or the cover's settings.")

    series: ShortText | None = Field(default=None, description="The name of the book's series.")
    volume: Annotated[int, whole(1, 9999)] | None = Field(
        default=None, description="Its number in the series."
    )
    # As with `editions`, no value ever arrives here.
    volumes: Annotated[None, WithJsonSchema({"type": "array"})] = Field(
        default=None, description="A list of books, each with the settings that differ."
    )

    _volumes: list[tuple[int, str]] = PrivateAttr(default_factory=list)
    _siblings: Callable[[], Sequence["Book"]] = PrivateAttr(default_factory=lambda: tuple)

    @property
    def siblings(self) -> Sequence["Book"]:
        """The other volumes."""
        return self._siblings()

    @property
    def binding_name(self) -> str:
        return self.binding

    @property
    def number_in_series(self) -> int | None:
        return self.volume

    @property
    def other_volumes(self) -> list[tuple[int, str]]:
        """The number of each, and its title and subtitle."""
        return self._volumes

    def join_series(self, volumes: Sequence[Publication]) -> list[Problem]:
        others = [each for each in volumes if isinstance(each, Book) and each is not self]
        self._siblings = others.copy  # behind a call, or comparing two would never end
        for each in others:
            words = [each.title]
            if each.subtitle:
                words.append(each.subtitle)
            self._volumes.append((each.volume or 0, ": ".join(words)))
        self._volumes.sort()
        if self.isbn and any(each.isbn == self.isbn for each in others):
            fix = "Each book needs its own. Put an isbn under each volume."
            return [Problem("Two volumes have this ISBN.", fix, self.place_of("isbn"))]
        return []

    @property
    def printer_name(self) -> str:
        return self.printer

    def orders(self, own: OwnPuzzles, warn: Warn) -> Orders:
        sections = settled(self.sections, own)
        self.warn_of_missing_codes(sections, warn)
        # "How to play" shows an ordinary grid if there is one. Each variant then has its own page.
        plain = sorted(
            (each for each in sections if each.variant.is_plain), key=lambda each: each.size > 9
        )
        firsts = {each.variant: each for each in reversed([*plain[:1], *sections])}
        examples = [
            firsts[variant]
            for variant in dict.fromkeys(each.variant for each in (*plain, *sections))
        ]
        return Orders(sections, orders_for(sections), self.lessons, self.hints, examples)
