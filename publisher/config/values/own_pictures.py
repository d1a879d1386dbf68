"""A folder of the user's pictures as symbols. Their pixels are read in `figures`."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import SupportsIndex

from publisher.base.errors import Invalid, Place, counted, suggestion
from publisher.base.picturefile import HEIC_SUFFIXES, SUFFIXES, refuse_heic
from publisher.base.textfile import as_text, beside, digest_of
from publisher.puzzles.symbols import DIGITS, OWN_SYMBOLS

_PREFERRED = (".png", ".jpg", ".jpeg")
UNLIKE = "Replace one of the two, so that a child can tell them apart."


class OwnPicture(str):
    """A character that stands for a picture file.

    The character is derived from the file's bytes, so it is the same in every run.
    """

    name: str
    path: Path | None = None  # None if the picture is known only from a manifest
    digest = ""
    place: Place | None = None


class OwnSymbols(str):
    """A string whose characters stay `OwnPicture`s when it is indexed, sliced or iterated."""

    pictures: tuple[OwnPicture, ...]

    def __getitem__(self, at: SupportsIndex | slice) -> str:
        return _joined(self.pictures[at]) if isinstance(at, slice) else self.pictures[at]

    def __iter__(self) -> Iterator[OwnPicture]:
        return iter(self.pictures)


class PictureFolder(str):
    """A folder's name as it was typed, with the folder's pictures sorted by name."""

    symbols: OwnSymbols

    def first(self, count: int) -> str:
        """Return the first `count` pictures as symbols, or raise Invalid if there are too few."""
        if len(self.symbols) < count:
            has = counted(len(self.symbols), "picture")
            cause = f"The folder {self} has {has}, and the grid needs {count}."
            raise Invalid(cause, "Add pictures to it, or choose a smaller size.")
        return self.symbols[:count]


def read_folder(typed: str, place: Place | None) -> PictureFolder:
    pictures: dict[str, OwnPicture] = {}
    for path in _files_in(beside(place, typed))[: len(DIGITS)]:
        refuse_heic(path, b"")
        if same := pictures.get(digest := digest_of(path)):
            assert same.path
            raise Invalid(f"{same.path.name} and {path.name} look the same.", UNLIKE)
        number = int(digest, 16)
        while (character := chr(OWN_SYMBOLS[number % len(OWN_SYMBOLS)])) in pictures.values():
            number += 1
        picture = pictures[digest] = OwnPicture(character)
        picture.name = unicodedata.normalize("NFC", as_text(path.stem))
        picture.path, picture.digest, picture.place = path, digest, place
    folder = PictureFolder(typed)
    folder.symbols = _joined(pictures.values())
    return folder


def with_names(symbols: str, names: Iterable[str]) -> str:
    """Return symbols as pictures that have names but no files, as a manifest records them.

    Such pictures can be named in text, but cannot be drawn.
    """
    pictures = [OwnPicture(symbol) for symbol in symbols]
    for picture, name in zip(pictures, names, strict=True):
        picture.name = name
    return _joined(pictures)


def _joined(pictures: Iterable[OwnPicture]) -> OwnSymbols:
    pictures = tuple(pictures)
    symbols = OwnSymbols("".join(pictures))
    symbols.pictures = pictures
    return symbols


def _files_in(folder: Path) -> list[Path]:
    if os.path.isfile(folder):  # noqa: PTH113 (Path.is_file can raise)
        raise Invalid(f"{folder} is a file.", "Name the folder that holds the pictures.")
    try:
        paths = [
            path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES + HEIC_SUFFIXES
        ]
    except FileNotFoundError:
        siblings = (sibling.name for sibling in folder.parent.glob("*/"))
        fix = suggestion(folder.name, siblings, "Its path starts from the config's own folder.")
        raise Invalid(f"There is no folder {folder}.", fix) from None
    except (OSError, ValueError) as error:
        cause = f"{folder} cannot be read: {getattr(error, 'strerror', None) or error}."
        raise Invalid(cause, "Name a folder that you are allowed to read.") from None
    # Clip art often comes in several formats, and an exported JPEG lies beside its original.
    stems = {path.stem for path in paths if path.suffix.lower() in _PREFERRED}
    paths = [path for path in paths if path.suffix.lower() in _PREFERRED or path.stem not in stems]
    # A Mac leaves a hidden file beside each one that it copies to a stick.
    return sorted((path for path in paths if not path.name.startswith(".")), key=_natural_order)


def _natural_order(path: Path) -> tuple[str, str]:
    """Return a key that sorts files as a file manager does, with 2 before 10."""
    return re.sub(r"\d+", lambda match: match[0].zfill(20), path.stem.casefold()), path.name
