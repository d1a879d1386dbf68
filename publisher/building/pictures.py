"""The last build's pictures, which are copied where they would be drawn just the same."""

from functools import cached_property
from pathlib import Path
from typing import Any

from publisher.base.errors import InputError
from publisher.base.manifest import FILE, sealed_head
from publisher.base.textfile import digest_of_bytes, open_file

DRAWN_FROM = "drawn_from"  # the manifest's field, with a digest of each picture's drawing


class EarlierPictures:
    """The PNG and JPEG files that a build has left in an edition's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _head(self) -> dict[str, Any]:
        return sealed_head(self._folder / FILE)

    def data_of(self, name: str, drawing: str) -> bytes | None:
        """Return a picture's bytes, if it was made from this drawing and has not been edited."""
        if self._head.get(DRAWN_FROM, {}).get(name) != drawing:
            return None
        try:
            with open_file(self._folder / name) as stream:
                data = stream.read()
        except (InputError, OSError):
            return None
        return data if digest_of_bytes(data) == self._head["digests"].get(name) else None
