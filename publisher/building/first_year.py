"""The year of a book's first printing, which its copyright notice gives."""

from collections.abc import Sequence
from datetime import date

from publisher.config.settings.publication import Publication
from publisher.ledger.records import Build, Part


def first_year(settings: Publication, part: Part | None, builds: Sequence[Build], by: date) -> int:
    """Return the year in which a volume was first built. `part` has its puzzles, if it keeps them.

    `builds` are those of its publication that have not been withdrawn. A volume is the same book
    while it keeps its puzzles, or else its title and number. It was built `by` that day at the
    latest, which counts only if the ledger has no record of the year.
    """
    records = [(build, own) for build in builds for own in build.parts]
    number = settings.number_in_series or 1
    same = [(build, own) for build, own in records if part and own.id == part.id] or [
        (build, own)
        for build, own in records
        if own.label in (settings.label, "") and (own.number or 1) == number
    ]
    if stated := [own.first_year for _, own in same if own.first_year]:
        return stated[-1]
    labels = {own.label for _, own in same}
    days = [build.made for build, own in records if build.made and own.label in labels]
    return min([*days, by]).year
