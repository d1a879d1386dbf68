"""A user's image file."""

import warnings
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from publisher.errors import Invalid
from publisher.textfile import open_file
from publisher.units import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF")  # Pillow hands others to outside programs
MOST_PIXELS = 150_000_000


_OPENING = Lock()  # the filters that hush Pillow's warnings belong to the whole process


class Picture:
    """Upright, and with any transparency laid on white."""

    def __init__(self, path: Path) -> None:
        from PIL import Image, ImageOps

        with open_file(path) as stream, _OPENING, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                image = Image.open(stream, formats=FORMATS)
                if image.width * image.height > MOST_PIXELS:
                    raise ValueError
                upright = ImageOps.exif_transpose(image)
                if upright.mode.startswith("I"):  # 16-bit grey, which would be clipped to white
                    upright = upright.point(lambda value: value / 256)
                layer = upright.convert("RGBA")
            except Exception:  # Pillow fails in many ways on a damaged file
                raise Invalid(
                    f"{path.name} cannot be read as a picture.",
                    f"Save it as a JPEG or PNG of under {MOST_PIXELS // 10**6} megapixels.",
                ) from None
        self._pixels = Image.new("RGB", layer.size, "white")
        self._pixels.paste(layer, mask=layer)

    def dpi(self, width: float, height: float) -> float:
        """Its resolution when it fills a box of this size."""
        return INCH * min(self._pixels.width / width, self._pixels.height / height)

    def filling(self, width: float, height: float, most_dpi: int) -> "Image":
        from PIL import ImageOps

        scale = min(self.dpi(width, height), most_dpi) / INCH
        return ImageOps.fit(self._pixels, (round(width * scale) or 1, round(height * scale) or 1))
