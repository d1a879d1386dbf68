"""The pictures that are offered, and the pairs of them that make a start and a goal."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from publisher.base.resources import TEMPLATES, strictly_read
from publisher.page.crayons import CRAYONS
from publisher.page.values import Color


class Entry(NamedTuple):
    """A picture in the library."""

    glyph: str  # its name in the icon font, unless it is a figure that is worked out
    least: int  # cells along its longer side at which it still reads; 0 if it makes no shape
    is_plain: bool  # a figure such as a circle, which `varied` leaves out
    fill: str  # what is filled in to make it solid: "nothing", "holes", or "slits" as well
    names: Mapping[str, str]  # by language
    color: Color  # in a colour book


class Pair(NamedTuple):
    """A start and a goal that belong together, as the names of two pictures."""

    start: str
    goal: str
    lines: Mapping[str, str]

    @property
    def season(self) -> str:
        """The set that the pictures are from, if they are not the library's."""
        return season_of(self.start)

    def line(self, language: str) -> str:
        """Return a line such as 'Help the dog find its bone', in English if there is no other."""
        return _in_language(self.lines, language)


@cache
def _shipped() -> Any:
    return strictly_read(TEMPLATES / "shapes.yaml")


@cache
def entries() -> Mapping[str, Entry]:
    """Return every picture by name, in the order in which `varied` takes them."""
    return {
        name: Entry(
            about.get("glyph", name),
            int(about.get("least", 0)),
            group == "figures",
            about.get("fill", "holes"),
            dict(zip(_shipped()["languages"], about["names"], strict=True)),
            CRAYONS[about.get("color", "blue")],
        )
        for group in ("figures", "pictures")
        for name, about in _shipped()[group].items()
    }


@cache
def pairs(season: str = "") -> tuple[Pair, ...]:
    """Return the pairs of a start and a goal for a season, or else those for any time."""
    return tuple(pair for pair in all_pairs() if pair.season == season)


@cache
def all_pairs() -> tuple[Pair, ...]:
    """Return every pair of a start and a goal."""
    languages = _shipped()["languages"]
    return tuple(
        Pair(pair["start"], pair["goal"], dict(zip(languages, pair["lines"], strict=True)))
        for pair in _shipped()["pairs"]
    )


def season_of(picture: str) -> str:
    """Return the set in a name such as `christmas/santa`, or "" for a picture of the library."""
    return picture.rpartition("/")[0]


def shape_names() -> list[str]:
    """Return the names of the figures and pictures that make good shapes."""
    return [name for name, entry in entries().items() if entry.least]


def least_sides() -> dict[str, int]:
    """Return the pictures that `varied` takes, each with the fewest cells at which it reads."""
    return {name: one.least for name, one in entries().items() if one.least and not one.is_plain}


def name_in(name: str, language: str) -> str:
    """Return what a picture is called in a language, or in English if it has no name there."""
    return _in_language(entries()[name].names, language)


def _in_language(texts: Mapping[str, str], language: str) -> str:
    return texts.get(language[:2].lower(), texts["en"])
