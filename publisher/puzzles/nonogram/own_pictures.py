"""Turns a user's own picture, or a drawing typed in # and dots, into a nonogram's cells."""

import re
from functools import lru_cache
from pathlib import Path

from PIL import Image

from publisher.base.digest import short_digest
from publisher.base.errors import Invalid
from publisher.base.picturefile import HEIC_SUFFIXES, SUFFIXES
from publisher.base.textfile import digest_of
from publisher.outlines.setting import parse_drawing
from publisher.outlines.shape import INSIDE, NEXT_ROW
from publisher.puzzles.nonogram.fitting import coverage_of
from publisher.puzzles.nonogram.pictures import Picture
from publisher.puzzles.nonogram.tracing import USE, figure_in
from publisher.puzzles.size import Size

_SUFFIXES = SUFFIXES + HEIC_SUFFIXES  # so that a phone's picture is refused, and not passed over
_LEAST_SHADED, _MOST_SHADED = 0.06, 0.97  # of the grid's cells


def from_file(path: Path, size: Size) -> Picture:
    """Return a photograph, drawing or logo as a grid, or raise Invalid if it would show nothing.

    The picture's key comes from the file's contents, so a renamed file keeps its puzzle.
    """
    return _from_file(path, digest_of(path), size)


@lru_cache(maxsize=256)
def _from_file(path: Path, digest: str, size: Size) -> Picture:
    figure, key = figure_in(path, size), f"file-{digest}"
    coverage = _pixels_of(figure) if figure.size == size else coverage_of(figure, size)
    picture = Picture.covering(key, coverage)
    shaded = [row for row in picture.rows if any(row)]
    share = sum(map(sum, shaded)) / (size[0] * size[1])
    if share < _LEAST_SHADED:
        cause = f"{path.name} is too thin to be made out at {size[0]} x {size[1]} cells."
        raise Invalid(cause, USE)
    if share > _MOST_SHADED or (len(set(shaded)) == 1 and figure.size != size):
        raise Invalid(f"{path.name} comes out as a plain block, with no picture in it.", USE)
    return picture


def _pixels_of(figure: Image.Image) -> list[list[float]]:
    levels, wide = [level / 255 for level in figure.tobytes()], figure.width
    return [levels[at : at + wide] for at in range(0, len(levels), wide)]


def from_drawing(text: str) -> Picture:
    """Return a drawing cell for cell, or raise Invalid. Its rows are lines, or are split by /."""
    lines = text.strip().splitlines()
    drawing = parse_drawing(lines if len(lines) > 1 else re.split(r"[\s/,]+", text)).value
    rows = tuple(tuple(int(mark == INSIDE) for mark in row) for row in drawing.split(NEXT_ROW))
    return Picture(f"drawing-{short_digest(drawing, 8).hex()}", rows)


def pictures_in(folder: Path) -> list[Path]:
    """Return a folder's picture files in order of name, or raise Invalid if it has none.

    Hidden files are left out, and so is a second copy of a file.
    """
    try:
        paths = sorted(folder.iterdir(), key=_in_natural_order)
    except OSError:
        raise Invalid(f"The folder {folder.name} cannot be read.", "Check its name.") from None
    found: dict[str, Path] = {}
    for path in paths:
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file():
            found.setdefault(digest_of(path), path)
    if not found:
        cause = f"The folder {folder.name} has no pictures in it."
        raise Invalid(cause, "Put PNG, JPEG or SVG files in it, and not in folders inside it.")
    return list(found.values())


def _in_natural_order(path: Path) -> tuple[str, str]:
    """Return a key that sorts 2.png before 10.png, in the same way on every system."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), path.name.casefold()), path.name
