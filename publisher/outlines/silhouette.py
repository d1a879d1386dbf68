"""A shape as black and white pixels, and the ways in which it is made solid."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple, Self

from PIL import Image, ImageDraw

from publisher.outlines.paths import bounds_of, contours_of, fitted
from publisher.page.shapes import Outline, Point
from publisher.page.values import Box

SIDE = 360  # pixels along the longer side


class Silhouette(NamedTuple):
    """Pixels that are inside a shape or not, a bit to each, cropped to those that are."""

    width: int
    height: int
    bits: bytes

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        """Return the light pixels of a grey image."""
        image = image.convert("1", dither=Image.Dither.NONE)
        image = image.crop(image.getbbox())
        return cls(*image.size, image.tobytes())

    @property
    def image(self) -> Image.Image:
        """A grey image that is 255 inside the shape, and 0 outside."""
        return Image.frombytes("1", (self.width, self.height), self.bits).convert("L")


def filled(outline: Outline) -> Image.Image:
    """Return an image that is 255 inside an outline, and 0 outside and in its holes."""
    own = bounds_of(outline)
    room = Box(0, 0, SIDE - 1, SIDE - 1).fitting(own.width, own.height)
    contours = contours_of(fitted(outline, room._replace(left=0.5, top=0.5)))
    contours.sort(key=lambda contour: -abs(_area(contour)))
    image = Image.new("L", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    for contour in contours:  # a hole runs the other way round
        pen.polygon(contour, 255 if _area(contour) * _area(contours[0]) > 0 else 0)
    return image


def _area(polygon: Sequence[Point]) -> float:
    edges = zip(polygon, [*polygon[1:], polygon[0]], strict=True)
    return fsum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges) / 2


class Sheet:
    """A black and white image with a margin, held as the bits of one integer for quick editing."""

    MARGIN = 24

    def __init__(self, image: Image.Image) -> None:
        wide, high = (length + 2 * self.MARGIN for length in image.size)
        self._own_size = image.size
        self._size = wide + -wide % 8, high
        padded = Image.new("1", self._size)
        padded.paste(image.convert("1", dither=Image.Dither.NONE), (self.MARGIN,) * 2)
        self.ink = int.from_bytes(padded.tobytes())
        self._all = (1 << self._size[0] * high) - 1

    def silhouette(self, pixels: int) -> Silhouette:
        return Silhouette.of(self.image(pixels, self.MARGIN))

    def image(self, pixels: int, margin: int = 0) -> Image.Image:
        """Return the pixels as a grey image, of the first image's size with a margin round it."""
        whole = Image.frombytes("1", self._size, pixels.to_bytes(self._all.bit_length() // 8))
        start, ends = self.MARGIN - margin, (self.MARGIN + side + margin for side in self._own_size)
        return whole.crop((start, start, next(ends), next(ends))).convert("L")

    def closed(self, pixels: int, gap: int) -> int:
        """Return the pixels with any gap filled that is up to this wide."""
        return self.shrunk(self.grown(pixels, gap // 2), gap // 2)

    def holes_in(self, pixels: int) -> int:
        """Return the blank pixels that cannot be reached from the margin."""
        blank = self._all ^ pixels
        return blank ^ self._flooded(1, blank)

    def pieces_of(self, pixels: int) -> Iterator[int]:
        while pixels:
            yield (piece := self._flooded(pixels & -pixels, pixels))
            pixels ^= piece

    def shrunk(self, pixels: int, steps: int) -> int:
        """Return the pixels that are more than `steps` from any blank one."""
        return self._all ^ self.grown(self._all ^ pixels, steps)

    def grown(self, pixels: int, steps: int = 1) -> int:
        """Return the pixels with all those that are up to `steps` away."""
        row = self._size[0]
        for _ in range(steps):
            pixels |= pixels << 1 | pixels >> 1 | pixels << row | pixels >> row
        return pixels & self._all

    def _flooded(self, pixels: int, within: int) -> int:
        while (more := self.grown(pixels) & within) != pixels:
            pixels = more
        return pixels


def solid(image: Image.Image, fill: str) -> Silhouette:
    """Return an icon as a shape. `fill` is "nothing", "holes", or "slits" for both."""
    if fill == "nothing":
        return Silhouette.of(image)
    sheet = Sheet(image)
    pixels = sheet.closed(sheet.ink, SIDE // (12 if fill == "slits" else 30))
    return sheet.silhouette(pixels | sheet.holes_in(pixels))
