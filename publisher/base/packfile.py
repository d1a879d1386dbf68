"""`pack.json` as a file: the list of a worksheet's cover, pack and listing, and of their pages.

It is apart from `puzzles.json` because one pack holds many weeks, each with a folder of its own.
"""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from publisher.base.errors import InputError, Place, Problem
from publisher.base.manifest import MOST_BYTES
from publisher.base.textfile import read_text

FILE = "pack.json"
PACK, COVER, FRONT, SAMPLE = "pack.pdf", "cover.pdf", "cover.png", "listing/sample.pdf"

_Name = Annotated[str, StringConstraints(pattern=r"^(listing/)?[a-z0-9-]+\.[a-z]+$")]
_Offset = Annotated[float, Field(ge=-5000, le=5000)]
_Side = Annotated[float, Field(ge=0, le=5000)]
_Area = tuple[_Offset, _Offset, _Side, _Side]  # its left, top, width and height, from the top left


class Run(BaseModel):
    """The pages that a pack takes from one file, which are all of them, in order."""

    week: Annotated[str, StringConstraints(pattern=r"^(week-\d\d)?$")]  # the week's folder
    file: _Name
    digest: str  # of that file, as it was built
    pages: list[Annotated[int, Field(ge=1)]]  # in the pack
    # Where pupils' names are left out: for each page, the areas that are as in the file.
    alike: list[list[_Area]] | None = None


class PackRecord(BaseModel):
    """What a build says of a pack. `verify` trusts none of it."""

    edition: Annotated[str, StringConstraints(pattern=r"^([^/\\:\x00.][^/\\:\x00]*)?$")]
    digests: dict[_Name, str]
    page_digests: dict[_Name, str] = {}
    weeks: list[Annotated[str, StringConstraints(pattern=r"^(week-\d\d)?$")]] = Field(min_length=1)
    count: int  # of different puzzles, as the cover and the listing give it
    is_for_sale: bool = False
    pages: int = 0
    runs: list[Run] = []
    says: dict[_Name, list[list[object]]] = {}  # as in a manifest


def read_pack_record(folder: Path) -> PackRecord:
    """Read the record in a folder, or raise InputError if it is missing or damaged."""
    try:
        return PackRecord.model_validate_json(read_text(folder / FILE, MOST_BYTES))
    except ValueError:
        place = Place(str(folder / FILE))
        raise InputError(Problem("It is cut short or damaged.", "Build again.", place)) from None
