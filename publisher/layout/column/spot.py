"""A column's spot colour: the ink itself, and what is printed in it."""

from copy import copy

from publisher.base.errors import InputError, Problem, quoted, setting, worded
from publisher.config.settings.column import Column
from publisher.layout.design import Design
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Color, SpotInk

USUAL_NAME = "Spot color"
RESERVED = ("all", "none", "black")  # a press takes these for every plate, no plate, and the first
LEAST_CONTRAST = 3  # with white, for large type
LEAST_SIZE = 10  # points, of type in the spot colour
WASH = 0.9  # the lightness of a tint that black type stands on


def black_if_small(style: Style) -> Style:
    """Return a style in black if it is small, since a press puts its two inks slightly apart."""
    return style if style.size >= LEAST_SIZE else style._replace(color=BLACK)


def spot_ink(config: Column) -> SpotInk | None:
    """Return a column's second ink, or None if black ink can print its colour."""
    if config.ink and not config.color:
        fix = worded("Add a ", setting("color"), " that looks like it, for screens and proofs.")
        raise InputError(Problem("The ink has a name but no color.", fix, config.place_of("ink")))
    if (name := config.ink or USUAL_NAME).casefold() in RESERVED:
        fix = "Use the name that your printer gives it, such as PANTONE 186 U."
        cause = f"{quoted(name)} cannot be the name of a second ink."
        raise InputError(Problem(cause, fix, config.place_of("ink")))
    color = Color(*config.color or BLACK)
    return None if color.is_grey else SpotInk(name, color)


def in_spot_color(design: Design, color: Color) -> Design:
    """Return a design whose titles and tints are in one colour. Its `ink` stays black, for grids.

    A spot ink cannot be darkened, so one that is too pale to read is used only for tints.
    """
    if color.is_grey:  # newsprint would break grey type into dots
        return design
    other = copy(design)
    if color.contrast(WHITE) >= LEAST_CONTRAST:
        other.title = design.title._replace(color=color)
    other.wash = WHITE.towards(color, min(0.5, (1 - WASH) / (1 - color.lightness)))
    return other
