"""A template's fonts, each backed by ours for the characters that it lacks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from publisher.base.errors import InputError, Place, Problem, Warn, either, quoted, suggestion
from publisher.base.textfile import beside, open_file
from publisher.config.assets.template import Fonts
from publisher.config.settings.publication import Publication
from publisher.page.fonts import (
    BOLD,
    LEAVING_OUT,
    REGULAR,
    Face,
    Font,
    MissingCharacter,
    font_at,
    packaged,
)
from publisher.page.named_fonts import NAMED_FONTS, east_asian_fonts

if TYPE_CHECKING:
    from publisher.roster.students import Student

_HEAVY_ROLES = ("bold", "display", "numerals", "capitals", "puzzle_digits", "answer_givens")


class Faces(NamedTuple):
    text: Face
    italic: Face
    bold: Face
    display: Face
    numerals: Face
    capitals: Face
    puzzle_digits: Face
    answer_givens: Face
    answer_digits: Face


def faces_for(fonts: Fonts, language: str) -> Faces:
    return Faces(
        *(
            face_for(getattr(fonts, role), fonts.place_of(role), role in _HEAVY_ROLES, language)
            for role in Faces._fields
        )
    )


def face_for(typed: str, place: Place | None, heavy: bool, language: str) -> Face:
    """Return the named font, with fallback fonts for the characters that it lacks."""
    stand_in = "source-sans-semibold" if heavy else "source-sans"
    eastern = east_asian_fonts("Bold" if heavy else "Regular")
    main = _font(typed, place, BOLD if heavy else REGULAR)
    # DM Serif has no Greek or Cyrillic, and a serif heading should stay one.
    serif = [_font("source-serif-semibold", None)] if _name(typed).startswith("dm-serif") else []
    return Face(main, *serif, _font(stand_in, None), *eastern, language=language)


def font_name(typed: str, place: Place | None) -> str:
    """Return a font's name in a form that works from any file: our name, or a full path."""
    return typed if _name(typed) in NAMED_FONTS else str(_font(typed, place, BOLD).path)


def _name(typed: str) -> str:
    return "-".join(typed.lower().split())


def _font(typed: str, place: Place | None, weight: int = REGULAR) -> Font:
    name = _name(typed)
    if name in NAMED_FONTS:
        if font := packaged(*NAMED_FONTS[name]):
            return font
        fix = either(
            "Run: pip install --force-reinstall sudoku-publisher", "Install Puzzle Publisher again."
        )
        raise InputError(Problem(f"The font {name} is not installed.", fix, place))
    path = beside(place, typed)
    if not path.suffix:
        fix = f"{suggestion(name, NAMED_FONTS)} For one of your own, name its .ttf or .otf file."
        raise InputError(Problem(f"{quoted(typed)} is not one of our fonts.", fix, place))
    try:
        open_file(path).close()
        font = font_at(path.resolve(), weight)
        font.check()
    except InputError as error:
        raise error.at(place) from None
    except Exception as error:  # the font libraries fail in many ways on a damaged font
        cause = f"{path.name} cannot be used as a font ({error})."
        fix = "Use a .ttf or .otf file that allows embedding."
        raise InputError(Problem(cause, fix, place)) from None
    return font


@contextmanager
def characters_traced(
    settings: Publication, students: Iterable["Student"] = (), warn: Warn | None = None
) -> Iterator[None]:
    """Turn a character that no font has into an InputError at the line that holds it.

    With `warn`, a symbol is left out with a warning, unless a name or the title has no words.
    """

    @cache
    def names() -> list[tuple[str, Place | None]]:
        pupils = ((student.name, student.place) for student in students)
        return [(settings.title, settings.place_of("title")), *pupils]

    def holders(missing: MissingCharacter) -> list[tuple[str, Place | None]]:
        texts = dict.fromkeys([*settings.texts(), *names()])
        return [(text, place) for text, place in texts if missing.character in text]

    def leave_out(missing: MissingCharacter) -> None:
        if not warn:
            raise missing
        if missing.character in told:
            return
        for text, place in holders(missing) or [(missing.text, None)]:
            found = MissingCharacter(missing.character, text).at(place)
            if (text, place) in names() and not any(map(str.isalnum, text)):
                raise InputError(found)
            fix = "It is left out. To print it, name a font that has it in a template."
            warn(found._replace(fix=fix))
            if place:
                told.add(missing.character)

    told: set[str] = set()
    before = LEAVING_OUT.set(leave_out)
    try:
        yield
    except MissingCharacter as missing:
        places = (place for _, place in holders(missing))
        raise InputError(missing.at(next(places, settings.place_of("language")))) from None
    finally:
        LEAVING_OUT.reset(before)
