"""Finds the year of a book's first printing, for its copyright notice."""

from collections.abc import Iterable, Sequence
from datetime import date

from publisher.config.settings.publication import Publication
from publisher.ledger.records import Build, Part


def recorded_first_year(
    settings: Publication, part: Part | None, builds: Sequence[Build], written: Iterable[date]
) -> int | None:
    """Return the year in which a volume was first built, or None if it is new or has no date.

    A volume is the same book while it keeps the puzzles of `part`, or else its title and number.
    `builds` are those of its publication that have not been withdrawn. `written` has the days on
    which its files were written, which count only if the ledger does not state the year.
    """
    records = [(build, own) for build in builds for own in build.parts]
    number = settings.number_in_series or 1
    same = [own for _, own in records if part and own.id == part.id] or [
        own
        for _, own in records
        if own.label in (settings.label, "") and (own.number or 1) == number
    ]
    if not same:
        return None
    if stated := [own.first_year for own in same if own.first_year]:
        return stated[-1]
    names = {(own.label, own.number) for own in same}
    days = [build.made for build, own in records if build.made and (own.label, own.number) in names]
    return min((day.year for day in (*days, *written)), default=None)
