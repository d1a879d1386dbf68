"""Writing a page as pixels, rendered from its PDF so that the two cannot differ."""

import io
from contextlib import closing
from typing import BinaryIO

import pypdfium2 as pdfium
from PIL.Image import Image

from publisher.base.job import checkpoint
from publisher.base.pdfium import PDFIUM_LOCK
from publisher.base.units import INCH
from publisher.page.values import Document
from publisher.render.ink import NEWSPRINT_INK, cmyk_pixels
from publisher.render.pdf import write_pdf


def write_png(document: Document, stream: BinaryIO) -> None:
    pixels_of(document).save(
        stream,
        "PNG",
        compress_level=1 if document.press.color else 6,
        dpi=(document.dpi, document.dpi),
    )


def write_jpg(document: Document, stream: BinaryIO) -> None:
    pixels_of(document).save(stream, "JPEG", quality=90, subsampling=0)


def write_tiff(document: Document, stream: BinaryIO) -> None:
    data = io.BytesIO()  # libtiff would bypass the stream, and write straight to its file
    pixels = pixels_of(document)
    if document.press.spot:  # in RGB, a press would print the black type in four inks
        pixels = cmyk_pixels(pixels.convert("RGB"), NEWSPRINT_INK)
    pixels.save(data, "TIFF", dpi=(document.dpi, document.dpi), compression="tiff_lzw")
    stream.write(data.getvalue())


def pixels_of(document: Document) -> Image:
    """Render a document's first page as an image, at the document's resolution."""
    vector, press = io.BytesIO(), document.press
    # Pixels show a spot ink's own colour, and not that of the process inks that stand in for it.
    write_pdf(document._replace(press=press._replace(spot=None)), vector)
    with PDFIUM_LOCK, pdfium.PdfDocument(vector.getvalue()) as pdf, closing(pdf[0]) as page:
        # PDFium rounds a size up, which would add a blank pixel to an exact one.
        scale = document.dpi / INCH - 1e-5
        paper = 255, 255, 255, 0 if press.is_clear else 255
        is_grey = not (press.color or press.is_clear or press.spot)
        # Closed here, since whichever thread collected it would call PDFium without the lock.
        with closing(page.render(scale=scale, grayscale=is_grey, fill_color=paper)) as bitmap:
            image: Image = bitmap.to_pil().copy()
    checkpoint()
    return image
