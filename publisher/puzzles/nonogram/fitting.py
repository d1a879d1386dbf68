"""Lays a grid over a black and white figure, so that its edges and thin gaps fall on whole cells.

As in a font's hinting, each line of the grid may move a little to meet an edge of the figure.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import inf

from PIL import Image, ImageChops, ImageOps

from publisher.puzzles.size import Size

FINE = 10  # pixels along a cell's side
_WIDTHS = range(6, 15)  # the pixels that a cell may take
_DRIFT = 6  # the most pixels by which a line of the grid may move
_STIFFNESS = 0.03  # with more, the grid's lines stay more even
_SHARPEN = 0.6  # of the difference between a cell and its neighbours, added to keep thin lines

Coverage = list[list[float]]


def coverage_of(figure: Image.Image, size: Size) -> Coverage:
    """Return how much of each cell a figure covers, when it is centred and as large as fits.

    The figure is 255 where it has ink.
    """
    figure = figure.crop(figure.getbbox())
    scale = min(size[0] / figure.width, size[1] / figure.height)
    wide, high = (max(1.0, scale * length) for length in figure.size)
    fine = figure.resize(
        (2 * round(FINE * wide / 2), 2 * round(FINE * high / 2)), Image.Resampling.BOX
    )
    fine, is_even_across = _evened(fine)
    turned, is_even_down = _evened(fine.transpose(Image.Transpose.TRANSPOSE))
    fine = turned.transpose(Image.Transpose.TRANSPOSE)
    across = _cuts(turned, size[0], is_even_across)
    down = _cuts(fine, size[1], is_even_down)
    pixels, pitch = fine.tobytes(), fine.width
    left, top = (size[0] + 1 - len(across)) // 2, (size[1] + 1 - len(down)) // 2
    shares = [[0.0] * size[0] for _ in range(size[1])]
    for row, (above, below) in enumerate(pairwise(down), top):
        for column, (start, end) in enumerate(pairwise(across), left):
            ink = sum(sum(pixels[y * pitch + start : y * pitch + end]) for y in range(above, below))
            shares[row][column] = ink / (255 * (below - above) * (end - start))
    return _sharpened(shares)


def _evened(image: Image.Image) -> tuple[Image.Image, bool]:
    """Make an image symmetrical from left to right if it nearly is, and tell whether it was."""
    mirrored = ImageOps.mirror(image)
    unlike = sum(ImageChops.difference(image, mirrored).histogram()[200:])
    if unlike > 0.003 * image.width * image.height:
        return image, False
    return ImageChops.add(image, mirrored, 2), True


def _cuts(image: Image.Image, most: int, is_symmetrical: bool) -> list[int]:
    """Return where to cut an image into at most `most` rows, so that each is nearly uniform."""
    packed = image.convert("1", dither=Image.Dither.NONE).tobytes()
    length, pitch = image.height, len(packed) // image.height
    lines = [int.from_bytes(packed[at : at + pitch]) for at in range(0, len(packed), pitch)]

    @cache
    def blur(start: int, end: int) -> float:
        middle = lines[(start + end) // 2]
        return sum((line ^ middle).bit_count() for line in lines[start:end]) / image.width

    def best_of(count: int) -> tuple[float, list[int]]:
        usual = length / count

        def cost(start: int, end: int) -> float:
            return blur(start, end) + _STIFFNESS * (end - start - usual) ** 2

        ways = {0: (0.0, [0])}
        for step in range(1, (count // 2 if is_symmetrical else count) + 1):
            near = round(step * usual)
            ways = {
                end: min(options)
                for end in range(near - _DRIFT, min(length, near + _DRIFT) + 1)
                if (
                    options := [
                        (total + cost(start, end), [*cuts, end])
                        for start, (total, cuts) in ways.items()
                        if end - start in _WIDTHS
                    ]
                )
            }
        if not is_symmetrical:
            return ways.get(length, (inf, []))
        wholes = (
            (2 * total + cost(end, length - end), sorted({*cuts, *(length - cut for cut in cuts)}))
            if count % 2
            else (2 * total, sorted({*cuts, *(length - cut for cut in cuts)}))
            for end, (total, cuts) in ways.items()
            if length - 2 * end in (_WIDTHS if count % 2 else (0,))
        )
        return min(wholes, default=(inf, []))

    # One row more or fewer may suit the figure better, but it stretches the figure.
    natural = length / FINE
    counts = [count for count in range(1, most + 1) if abs(count - natural) <= 1]
    found = ((count, *best_of(count)) for count in counts)
    return min((total + 1.5 * (count - natural) ** 2, cuts) for count, total, cuts in found)[1]


def _sharpened(shares: Sequence[Sequence[float]]) -> Coverage:
    """Push each cell away from its neighbours, so that a line or a gap half a cell wide is kept."""
    blank = [0.0] * (len(shares[0]) + 2)
    padded = [blank, *([0.0, *row, 0.0] for row in shares), blank]

    def sharpened(y: int, x: int) -> float:
        around = (padded[y - 1][x] + padded[y + 1][x]) + (padded[y][x - 1] + padded[y][x + 1])
        return min(1.0, max(0.0, padded[y][x] + _SHARPEN * (padded[y][x] - around / 4)))

    return [[sharpened(y, x) for x in range(1, len(blank) - 1)] for y in range(1, len(padded) - 1)]
