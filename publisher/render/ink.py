"""Numbers and colours as PDF and PostScript take them."""

from functools import lru_cache
from typing import TYPE_CHECKING

from publisher.page.values import Color, Press, tint

if TYPE_CHECKING:
    from PIL.Image import Image


@lru_cache(maxsize=1024)
def number(value: float) -> str:
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def color_operator(color: Color, press: Press) -> str:
    """Greys take black ink alone: a printer would make an RGB black out of four inks."""
    if color.is_grey and press.lightest and 0 < (ink := 1 - color.red) < 0.35:
        color = tint(max(ink, press.lightest + 0.6 * max(0, ink - 0.1)))  # each stays distinct
    if press.most_ink:
        return f"{' '.join(map(number, _cmyk(color, press.most_ink / 100)))} k"
    return f"{number(color.red)} g" if color.is_grey else f"{' '.join(map(number, color))} rg"


def _cmyk(color: Color, most: float) -> list[float]:
    brightest = max(color)
    black = 1 - brightest
    inks = [1 - each / brightest if brightest else 0 for each in color]
    thinned = min(1, (most - 0.01 - black) / (sum(inks) or 1))
    return [*(ink * thinned for ink in inks), black]


def cmyk_pixels(image: "Image", most_ink: int) -> "Image":
    """Black takes over enough of what the three colours share to keep under the limit."""
    from PIL import Image, ImageChops

    inks = ImageChops.invert(image).split()
    black = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
    share = min(1, (410 - most_ink) / 300)
    removed = black.point([round(value * share) for value in range(256)])
    return Image.merge("CMYK", [*(ImageChops.subtract(ink, removed) for ink in inks), black])
