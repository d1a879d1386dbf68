"""The setting `picture`: a name, `varied`, a drawing, a picture's file or a folder of them."""

import re
from pathlib import Path, PurePath
from typing import Annotated, Any
from unicodedata import normalize

from publisher.base.characters import without_strays
from publisher.base.digest import short_digest
from publisher.base.errors import (
    InputError,
    Invalid,
    Place,
    as_word,
    quoted,
    setting,
    suggestion,
    worded,
)
from publisher.base.textfile import beside, digest_of
from publisher.config.values.scalars import read_by
from publisher.logic.model import LONGEST_SIDE
from publisher.puzzles.nonogram import own_pictures, pictures
from publisher.puzzles.nonogram.model import VARIED, Choice, Source

MOST_IN_A_FOLDER = 1000
LONGEST_TITLE = 40
FORMS = "Use a name such as cat or anchor, varied, a picture's file, or a folder of pictures."


def parse_picture(text: str, place: Place | None = None) -> Choice:
    """Return the pictures that were asked for, or raise Invalid. Files are beside `place`."""
    typed = normalize("NFC", without_strays(text)).strip()
    if "#" in typed and re.fullmatch(r"[#.\s/,]+", typed):
        return _drawn(typed)
    if as_word(typed) == VARIED.name:
        return VARIED
    if PurePath(typed).suffix.lower() == ".non":
        cause = f"{quoted(typed)} is a finished nonogram, and not a picture."
        raise Invalid(cause, worded("Use ", setting("from", typed), " in place of this setting."))
    is_path = bool(PurePath(typed).suffix or re.search(r"[/\\]", typed))
    key = None if is_path else pictures.find_key(typed)
    if key:
        return Choice(key, (Source(key),))
    try:
        path = beside(place, typed)
        name = f"own-{short_digest(typed, 6).hex()}"
        if typed and _is_folder(path):
            return Choice(name, _in_folder(path), is_folder=True)
        if is_path:
            return Choice(name, (_own(path),))
    except InputError as error:  # so that it is reported at the setting, with any others
        raise Invalid(error.problems[0].cause, error.problems[0].fix) from None
    names = [VARIED.name, *pictures.picture_keys()]
    cause = f"{quoted(text)} is neither one of our pictures nor a folder."
    raise Invalid(cause, suggestion(as_word(typed), names, FORMS))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # the name is too long for a file
        return False


def _in_folder(folder: Path) -> tuple[Source, ...]:
    paths = own_pictures.pictures_in(folder)
    if len(paths) > MOST_IN_A_FOLDER:
        cause = f"The folder {folder.name} is over the limit of {MOST_IN_A_FOLDER:,} pictures."
        raise Invalid(cause, "Split it into several folders.")
    return tuple(map(_own, paths))


def _own(path: Path) -> Source:
    """Return a user's file as a source. Its title is its name, without any number that sorts it."""
    words = " ".join(normalize("NFC", without_strays(path.stem)).replace("_", " ").split())
    title = re.sub(r"^\d{1,3}(?:[.-] ?| - )(?=[^\W\d])", "", words)[:LONGEST_TITLE].strip()
    return Source(f"file-{digest_of(path)[:16]}", title, str(path))


def _drawn(text: str) -> Choice:
    picture = own_pictures.from_drawing(text)
    if max(picture.size) > LONGEST_SIDE:
        cause = f"The drawing is over the limit of {LONGEST_SIDE} cells each way."
        raise Invalid(cause, "Draw it smaller.")
    return Choice(picture.key, (Source(picture.key, drawing=text),))


def _read(given: Any) -> Choice:
    if isinstance(given, Choice):
        return given
    if isinstance(given, str):
        return parse_picture(given, getattr(given, "place", None))
    if isinstance(given, list) and all(
        isinstance(row, str) and re.fullmatch("[#. ]+", row) for row in given
    ):
        return _drawn("\n".join(given))
    raise Invalid("One name, file or folder is expected here.", FORMS)


_SCHEMA = [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]
PictureSetting = Annotated[Choice, read_by(_read, anyOf=_SCHEMA)]
