"""Writing documents and tables to streams, each in the format that it asks for."""

import codecs
import csv
import io
from collections.abc import Callable
from itertools import islice
from typing import BinaryIO

from publisher.page.values import Document, Table
from publisher.render.eps import write_eps
from publisher.render.pdf import write_pdf
from publisher.render.raster import write_picture, write_tiff
from publisher.render.svg import write_svg

_WRITERS: dict[str, Callable[[Document, BinaryIO], str | None]] = {
    "pdf": write_pdf,
    "svg": write_svg,
    "eps": write_eps,
    "png": write_picture,
    "tiff": write_tiff,
    "jpg": write_picture,
}


def write_document(document: Document, stream: BinaryIO) -> str | None:
    """Write a document in the format that its file name ends with.

    For a PDF without pictures, return a digest of its pages, which survives re-saving the file.
    For a PNG or a JPEG, return a digest of its drawing.
    """
    extension = document.name.rpartition(".")[2]
    return _WRITERS[extension](document, stream)


def write_table(table: Table, stream: BinaryIO) -> None:
    """Write a table as plain lines, as CSV, or as a tab-separated file for a data merge."""
    if table.form == "text":
        stream.write("".join(f"{line}\n" for (line,) in table.rows).encode())
        return
    text, rows = io.StringIO(), iter(table.rows)
    writer = csv.writer(text, delimiter="\t" if table.form == "merge" else ",")
    writer.writerows(islice(rows, 1))  # the headings are ours, and a layout program needs their @
    # A spreadsheet would run a cell that starts like a formula.
    writer.writerows(
        ["'" + cell if cell.startswith(("=", "+", "-", "@")) else cell for cell in row]
        for row in rows
    )
    written = text.getvalue()
    if table.form == "merge":
        stream.write(codecs.BOM_UTF16_LE + written.encode("utf-16-le"))  # as InDesign needs
    else:
        # Excel reads UTF-8 only after a byte-order mark, which other programs may trip on.
        stream.write(written.encode("ascii" if written.isascii() else "utf-8-sig"))
