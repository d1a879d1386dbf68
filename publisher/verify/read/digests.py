"""A digest of everything in a PDF that decides what each page is."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from pypdf.generic import IndirectObject, StreamObject, TextStringObject

from publisher.base.job import checkpoint
from publisher.verify.read.structure import PAGES_IN_MEMORY, opened

NO_PART_OF_A_PAGE = ("/Pages", "/Outlines")  # in the catalog


def whole_page_digests(path: Path) -> list[str]:
    """Return a digest of each page, with its fonts, forms and pictures and the file's catalog.

    Raise Unreadable if the file needs any mending, since PDFium might mend it in another way.
    """
    with opened(path, is_strict=True) as reader:
        objects, digests = _Objects(reader.pages), []
        catalog = {
            key: it for key, it in reader.root_object.items() if key not in NO_PART_OF_A_PAGE
        }
        shared = f"{reader.pdf_header} {reader.is_encrypted} {objects.text_of(catalog)}"
        for number, page in enumerate(reader.pages, 1):
            checkpoint()
            # pypdf has copied into the page whatever it inherits from its parent.
            own = {key: value for key, value in page.items() if key != "/Parent"}
            digests.append(sha256(f"{shared} {objects.text_of(own)}".encode()).hexdigest())
            if number % PAGES_IN_MEMORY == 0:
                reader.resolved_objects.clear()
        return digests


class _Objects:
    """Describes a PDF's objects by what they hold, however the file numbers them."""

    def __init__(self, pages: Any) -> None:
        # A link depends on which page it leads to, and not on what is there.
        self._known = {
            page.indirect_reference.idnum: f"page {number}" for number, page in enumerate(pages, 1)
        }

    def text_of(self, value: Any) -> str:
        """Return a text that differs for any two values that differ, at any depth."""
        if isinstance(value, IndirectObject):
            if value.idnum not in self._known:
                text = self.text_of(value.get_object())
                self._known[value.idnum] = sha256(text.encode()).hexdigest()
            return self._known[value.idnum]
        if isinstance(value, dict):
            pairs = " ".join(f"{key!r} {self.text_of(inner)}" for key, inner in value.items())
            if isinstance(value, StreamObject):  # the base class gives the bytes as they are stored
                return f"<{pairs}>{sha256(StreamObject.get_data(value)).hexdigest()}"
            return f"<{pairs}>"
        if isinstance(value, list):
            return f"[{' '.join(map(self.text_of, value))}]"
        if isinstance(value, float):
            return float.hex(value)  # pypdf's `repr` rounds
        return repr(value.original_bytes if isinstance(value, TextStringObject) else value)
