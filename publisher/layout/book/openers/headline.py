"""The words and the colours of an opener's band, which a part's strip shares."""

from typing import NamedTuple

from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.values import BLACK, WHITE, Box, Color


class Headline(NamedTuple):
    """The words in a band, and the puzzles that they are about."""

    title: str
    span: range
    detail: str = ""  # the puzzles' numbers
    grade: str | None = None
    number: int = 0  # of the part, if the book's parts are numbered
    kicker: str = ""  # over the title
    peers: tuple[str, ...] = ()  # the parts' titles, which are all set in one size


class Inks(NamedTuple):
    """The colours of a band."""

    ground: Color
    title: Color
    words: Color
    art: Color


def inks_of(design: Design, is_small: bool = False) -> Inks:
    """Return a band's colours. Where toner is saved, only a small band may be dark."""
    look = design.template.opener
    if look.ground == "dark" and (is_small or not design.saves_toner):
        art = design.on_dark if look.art_ink == "full" else design.faint_on_dark
        return Inks(design.dark, design.on_dark, design.on_dark, art)
    ground = WHITE if look.ground in ("none", "squared") else design.wash
    art = design.ink if look.art_ink == "full" else ground.towards(design.ink, 0.5)
    return Inks(ground, design.ink, BLACK, art)


def band_outline(box: Box, corners: float) -> shapes.Outline:
    return shapes.rounded(box, min(corners, box.height / 2))
