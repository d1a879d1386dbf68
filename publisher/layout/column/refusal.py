"""The words for a day whose artwork does not fit: which day, which puzzle, and what would fit."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from datetime import date

from publisher.base.errors import Place, either, quoted, setting, together, worded
from publisher.base.units import INCH, MM, Size, at_least, measure, measuring
from publisher.config.settings.column import Column
from publisher.config.settings.own_panel import OwnPanel
from publisher.config.values.dates import WEEKDAYS
from publisher.layout.column.day import Day, Feature
from publisher.puzzles.section import Section


def in_typed_units(config: Column, day: Day) -> AbstractContextManager[None]:
    """Word lengths in the unit of which a day's size is a round number, or else the country's."""
    for length in filter(None, (day.height, day.width)):
        is_metric, is_inches = _is_whole(2 * length / MM), _is_whole(10_000 * length / INCH)
        if is_metric != is_inches:
            return measuring(is_metric)
    return measuring(config.is_metric)


def _is_whole(number: float) -> bool:
    return abs(number - round(number)) < 1e-6


def day_named(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()].capitalize()} {day}"


def member_named(member: Feature | OwnPanel) -> str:
    """Return what a message calls one of a day's puzzles or panels."""
    if isinstance(member, OwnPanel):
        return f"the panel {quoted(member.title or member.file or member.text or '')}"
    title, recipe = member.section.title, member.section.recipe
    return f"the {recipe.difficulty} {recipe.name}" + (f" {quoted(title)}" if title else "")


def room_named(day: Day) -> str:
    return str(Size(day.width, day.height)) if day.height else f"a width of {measure(day.width, 2)}"


def larger_size(width: float | None, height: float | None) -> str:
    """Return the start of a fix that asks for a larger width, height, or both."""
    sides = ("width", width), ("height", height)
    first, *second = (setting(key, at_least(length)) for key, length in sides if length)
    both = worded(" and ", *second) if second else ""
    return worded("Use ", together(first, both), either(" or more", ", or more"))


def place_of_size(config: Column, sections: Sequence[Section], key: str) -> Place | None:
    """Return where a day's width or height is set: in one of its puzzles, or for the column."""
    own = (section for section in sections if getattr(section, key, None))
    return next(own, config).place_of(key)
