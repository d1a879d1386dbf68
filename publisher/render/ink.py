"""Numbers, colours and pixels as PDF and PostScript take them."""

import io
import zlib
from functools import lru_cache

from PIL import Image, ImageChops, ImageMath

from publisher.page.values import Color, Press, SpotInk, tint

STRIP = 256  # rows of a picture that are converted at a time, to spare memory
SPOT = "Spot"  # the name by which a file's operators refer to its spot ink
NEWSPRINT_INK = 240  # the most ink that newsprint takes, in per cent

PdfImage = tuple[tuple[int, int], str, str, bytes]  # its size, colour space, filter and data


@lru_cache(maxsize=16_384)
def number(value: float) -> str:
    """Format a number with at most three decimal places, and no trailing zeros."""
    # Always round a half up. Otherwise the float's last bit decides, and computers differ in that.
    return f"{value + 1e-8:z.3f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def color_operator(color: Color, press: Press) -> str:
    """Return the PDF operator that sets a fill colour for this press.

    Greys take black ink alone, since a printer would make an RGB black out of four inks.
    """
    if press.spot and not color.is_grey:
        return f"/{SPOT} cs {number(press.spot.share_in(color))} scn"
    if color.is_grey and press.lightest and 0 < (ink := 1 - color.red) < 0.35:
        color = tint(max(ink, press.lightest + 0.6 * max(0, ink - 0.1)))  # each stays distinct
    if press.most_ink:
        return f"{' '.join(map(number, _cmyk(color, press.most_ink)))} k"
    return f"{number(color.red)} g" if color.is_grey else f"{' '.join(map(number, color))} rg"


def stroke_operator(color: Color, press: Press) -> str:
    """Return the PDF operator that sets a line's colour for this press."""
    return color_operator(color, press).upper().replace(SPOT.upper(), SPOT)


def process_inks(spot: SpotInk) -> tuple[float, ...]:
    """Return the cyan, magenta, yellow and black that stand in for a spot ink."""
    return tuple(round(ink, 3) for ink in _cmyk(spot.color, NEWSPRINT_INK))


@lru_cache(maxsize=1024)
def _cmyk(color: Color, most_ink: int) -> tuple[float, ...]:
    """Convert a flat colour as a pixel of it would be, so that a picture's ground matches it."""
    pixel = Image.new("RGB", (1, 1), tuple(round(255 * channel) for channel in color))
    return tuple(level / 255 for level in cmyk_pixels(pixel, most_ink).tobytes())


def packed(pixels: Image.Image, as_jpeg: bool = False, level: int = -1) -> PdfImage:
    """Encode an image for a PDF, as a JPEG or else at one of zlib's levels of compression."""
    space = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}[pixels.mode]
    if not as_jpeg:
        return pixels.size, space, "FlateDecode", zlib.compress(pixels.tobytes(), level)
    pixels.save(jpeg := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return pixels.size, space, "DCTDecode", jpeg.getvalue()


def cmyk_pixels(image: Image.Image, most_ink: int) -> Image.Image:
    """Convert an RGB image to CMYK, with no more than `most_ink` per cent of ink in all.

    Black gives the darkness, and the coloured inks are thinned to keep under that limit.
    """
    inked = Image.new("CMYK", image.size)
    for top in range(0, image.height, STRIP):
        strip = image.crop((0, top, image.width, min(top + STRIP, image.height)))
        inked.paste(_separated(strip, int(2.55 * (most_ink - 1))), (0, top))
    return inked


def _separated(image: Image.Image, most: int) -> Image.Image:
    """Convert an RGB image to CMYK whose four levels add up to no more than `most`."""
    red, green, blue = image.split()
    brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    black = ImageChops.invert(brightest)
    cyan, magenta, yellow = (
        ImageMath.lambda_eval(
            lambda it: (it["top"] - it["own"]) * 255 / it["max"](it["top"], 1),
            top=brightest,
            own=channel,
        )
        for channel in (red, green, blue)
    )
    room = black.point([max(1, most - level) for level in range(256)], "I")
    total = ImageMath.lambda_eval(
        lambda it: it["max"](it["c"] + it["m"] + it["y"], it["room"]),
        c=cyan,
        m=magenta,
        y=yellow,
        room=room,
    )
    thinned = (
        ImageMath.lambda_eval(
            lambda it: it["ink"] * it["room"] / it["total"], ink=ink, room=room, total=total
        ).convert("L")
        for ink in (cyan, magenta, yellow)
    )
    return Image.merge("CMYK", [*thinned, black])
