"""A page's images in grey, for formats that spell out their pixels."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from publisher.page.pictures import SHARP_DPI, Picture
from publisher.page.values import Image, Item, flattened

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap


def greys_in(items: Iterable[Item]) -> dict[Picture, tuple[int, "Bitmap"]]:
    """Each picture once, with a number, and with enough pixels for its largest box."""
    images = [item for item, *_ in flattened(items) if isinstance(item, Image)]
    largest = {each.picture: each.box for each in sorted(images, key=lambda each: each.box.width)}
    return {
        picture: (number, picture.filling(box.width, box.height, SHARP_DPI).convert("L"))
        for number, (picture, box) in enumerate(largest.items())
    }
