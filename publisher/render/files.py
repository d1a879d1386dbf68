"""A document in the format that its name ends with."""

import codecs
import csv
import io
from importlib import import_module
from itertools import islice
from typing import BinaryIO

from publisher.page.values import Document, Table

# Each is loaded only when it is needed, with the library behind it.
_MODULES = {
    "pdf": "pdf",
    "svg": "svg",
    "eps": "eps",
    **dict.fromkeys(("png", "tiff", "jpg"), "raster"),
}


def write_document(document: Document, stream: BinaryIO) -> str | None:
    """Write the file. For a PDF, give the digest of its pages, which saving it again preserves."""
    form = document.name.rpartition(".")[2]
    write = getattr(import_module(f"publisher.render.{_MODULES[form]}"), f"write_{form}")
    digest: str | None = write(document, stream)
    return digest


def write_table(table: Table, stream: BinaryIO) -> None:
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
