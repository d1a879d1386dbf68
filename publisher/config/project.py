"""A project: all that one config describes, as volumes that each come in one or more editions."""

from collections import Counter
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.config.settings.publication import Publication


class Volume(NamedTuple):
    """One set of puzzles, which is one publication to the ledger."""

    settings: Publication  # what its editions share
    editions: dict[str, Publication]  # by name; a lone edition has none
    number: int | None = None  # if it is one of the config's `volumes` or `weeks`
    is_week: bool = False

    @property
    def folder(self) -> str:
        """Its place within the build's folder."""
        if self.is_week:
            return f"week-{self.number:02}"
        return f"volume-{self.number}" if self.number else ""

    def folder_of(self, edition: str) -> str:
        return "/".join(filter(None, (self.folder, edition)))

    @property
    def days(self) -> list[date]:
        """The days that take a number, whichever editions appear on them; once for each puzzle."""
        sharing = [*self.editions.values()]
        if self.settings.states("schedule"):
            sharing.append(self.settings)
        counts = Counter[date]()
        for each in sharing:
            counts |= Counter(day for day, _ in each.issues)
        return sorted(counts.elements())


class Project(NamedTuple):
    volumes: list[Volume]
    file: Path | None = None  # unless the config came as text
