"""An edition as the editor shows it: a few views, each a run of pages."""

from typing import Any

from publisher.base.errors import KeyPath
from publisher.layout.edition import Edition
from publisher.layout.placement import Location, Placement, PlannedFile
from publisher.page.values import Document
from publisher.web.editing.edits import longhand_key

FRONT, INTERIOR = "cover.png", "book.pdf"
LABELS = {
    INTERIOR: "Book",
    "cover.pdf": "Whole cover",
    "cover-guide.pdf": "Cover guide",
    "worksheets.pdf": "Sheets",
    "answers.pdf": "Answer key",
}


def views_of(edition: Edition) -> list[dict[str, Any]]:
    """Return the views that the editor offers for an edition, such as its book or its cover.

    Each has a `label`, and `leaves` that give a file, a page number and a caption for each page.
    """
    views = []
    days = {
        placement.printed: placement.notes["date"]
        for placement in edition.placements
        if "date" in placement.notes
    }
    if all(edition.files[file].day for file, _ in days) and days:
        leaves = [(*page, day) for page, day in days.items()]
        views.append({"label": "Days", "leaves": leaves, "is_artwork": True})
    for file in edition.files.values():
        if file.name.endswith(".pdf") and not (file.day or "/" in file.name):
            views.append(_view_of(edition, file))
    return views


def first_puzzle(edition: Edition) -> Location:
    first: Placement = edition.placements[0]
    return first.printed


def section_pages(edition: Edition, text: str) -> dict[str, Location]:
    """Return the page of each section's first puzzle, by its path in the form, such as puzzles.2.

    The shared page or the day that holds a section is given too. `text` is the config's.
    """
    typed: dict[KeyPath, Location] = {}
    for placement in edition.placements:
        if place := placement.spot.section.place_of():
            typed.setdefault(place.key, placement.printed)
    pages: dict[str, Location] = {}
    for key, page in typed.items():
        path = longhand_key(text, key)
        for end in range(len(path)):
            pages.setdefault(".".join(map(str, path[: end + 1])), page)
    return pages


def face_of(edition: Edition) -> Location:
    """Return the page that best represents an edition: its cover, or else its first puzzle."""
    return Location(FRONT, 1) if FRONT in edition.files else first_puzzle(edition)


def _view_of(edition: Edition, file: PlannedFile) -> dict[str, Any]:
    count = file.pages
    if file.is_estimated and isinstance(content := edition.content(file.name), Document):
        count = len(content.pages)
    leaves = [(file.name, page, str(page)) for page in range(1, count + 1)]
    # A book for home has its cover as its first page.
    if file.name == INTERIOR and FRONT in edition.files and edition.design.printer.commercial:
        leaves.insert(0, (FRONT, 1, "Cover"))
    label = LABELS.get(file.name) or file.name.removesuffix(".pdf").replace("-", " ").capitalize()
    return {"label": label, "leaves": leaves, "is_bound": file.name == INTERIOR}
