"""Reads a user's picture as a shape."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from publisher.base.errors import Invalid
from publisher.base.textfile import digest_of
from publisher.outlines.shape import Shape
from publisher.outlines.silhouette import SIDE, Sheet, Silhouette
from publisher.page.pictures import Levels, Picture

_FIRST_SIDE = 2 * SIDE  # pixels, before the margins are cropped
_FAINTEST = 24  # levels from the background; less is a scan's noise
_MOST_PIECES = 400
_SPECK = 0.01  # of the largest piece
_SMALL_HOLE = 0.03  # of the whole shape
_LINES = 0.4  # of the whole shape; with less ink, the picture is an outline to be filled
_USE = "Use one solid figure on a plain background, such as black on white."


def read_shape(path: Path) -> Shape:
    """Return the figure in a picture's file, or raise Invalid if there is none."""
    digest = digest_of(path)
    return Shape("file", digest, path.name, _silhouette_in(path, digest))


@lru_cache(maxsize=16)
def _silhouette_in(path: Path, _digest: str) -> Silhouette:
    sheet = Sheet(_figure_in(path))
    pieces = []
    for piece in sheet.pieces_of(sheet.closed(sheet.ink, 4)):
        pieces.append(piece | sheet.holes_in(piece) if piece.bit_count() > 40 else piece)
        if len(pieces) > _MOST_PIECES:
            raise Invalid(f"{path.name} is in hundreds of pieces.", _USE)
    if not pieces:
        raise Invalid(f"{path.name} has only specks in it.", _USE)
    # Specks go first, or one near an edge would be joined on as a bump.
    least = _SPECK * max(piece.bit_count() for piece in pieces)
    kept = 0
    for piece in pieces:
        kept |= piece if piece.bit_count() >= least else 0
    ink = sheet.closed(sheet.ink & kept, SIDE // 40)
    holes = sheet.holes_in(ink)
    area = (ink | holes).bit_count()
    is_outline = ink.bit_count() < _LINES * area
    for hole in sheet.pieces_of(holes):
        if is_outline or hole.bit_count() < _SMALL_HOLE * area:
            ink |= hole
    return sheet.silhouette(ink)


def _figure_in(path: Path) -> Image.Image:
    """Return an image that is 255 where a picture is not its background, cropped to that."""
    pixels, opaque = opaque_part(path)
    figure = opaque or _unlike_background(pixels)
    if not (box := figure.getbbox()):
        raise Invalid(f"{path.name} is blank, or too faint to show a shape.", _USE)
    figure = figure.crop(box)
    return above(figure.resize(scaled(figure.size, SIDE), Image.Resampling.BILINEAR), 63)


def opaque_part(path: Path) -> tuple[Image.Image, Image.Image | None]:
    """Return a picture's pixels on white, and an image that is 255 where they are opaque.

    If no transparency outlines a figure, the second is None, and transparent margins are cropped.
    """
    on_white, on_black = (_pixels(path, (level,) * 3) for level in (255, 0))
    opaque = above(ImageChops.invert(ImageChops.difference(on_white, on_black).convert("L")), 127)
    box = opaque.getbbox()
    if box and ImageStat.Stat(opaque.crop(box)).mean[0] > 250:
        return on_white.crop(box), None
    return on_white, opaque


def _pixels(path: Path, ground: Levels) -> Image.Image:
    picture = Picture(path, ground)
    return picture.filling(*scaled((picture.width, picture.height), _FIRST_SIDE), 72)


def scaled(size: tuple[int, int], side: int) -> tuple[int, int]:
    """Return a size in the same proportions, whose longer side is `side`."""
    wide, high = (max(1, round(length * side / max(size))) for length in size)
    return wide, high


def _unlike_background(image: Image.Image) -> Image.Image:
    """Mark the pixels that differ from the corners, of which the figure may cover two if dark."""
    corners = [image.crop((x, y, x + 1, y + 1)) for x, y in _corners(*image.size)]
    ground = sorted(corners, key=lambda corner: sum(corner.tobytes()))[2].resize(image.size)
    red, green, blue = ImageChops.difference(image, ground).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    furthest = max(level for level, count in enumerate(distance.histogram()) if count)
    return above(distance, max(_FAINTEST, furthest // 3))


def _corners(wide: int, high: int) -> list[tuple[int, int]]:
    return [(x, y) for x in (0, wide - 1) for y in (0, high - 1)]


def above(image: Image.Image, level: int) -> Image.Image:
    """Return an image that is 255 where a grey one is lighter than `level`, and 0 elsewhere."""
    return image.point([0] * (level + 1) + [255] * (255 - level))
