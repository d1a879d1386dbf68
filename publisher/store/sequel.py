"""How a column's build follows on: the number that it starts from, and each edition's last issue.

The ledger knows best. Where it knows nothing of the issue before, the folder's own manifest does.
"""

from collections.abc import Callable, Iterable
from datetime import date
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from publisher.config.project import Volume
from publisher.config.settings.publication import DateRange
from publisher.errors import Problem, Warn
from publisher.store.manifest import Manifest
from publisher.store.standing import Standing

if TYPE_CHECKING:
    from publisher.store.ledger.file import Appearance

Fields = dict[str, Any]
LONG_PAUSE = 100  # days


class Sequel(NamedTuple):
    first_number: int
    previous: dict[str, Fields]  # by edition, the entry of the issue before its first


def sequel_of(volume: Volume, dates: DateRange, standing: Standing, warn: Warn) -> Sequel:
    past = _EarlierIssues(dates, standing)
    previous = {}
    for name, settings in volume.editions.items():
        own = [each for each in past.manifests if each.edition == name or not name]
        fields = past.from_manifests(own or [each for each in past.manifests if not each.edition])
        if fields and not own and not settings.appears_on(date.fromisoformat(fields["date"])):
            fields = None
        row = past.from_ledger(name, settings.appears_on)
        if fields := _later(fields, row):
            previous[name] = fields
    return Sequel(past.first_number(warn), previous)


def _later(fields: Fields | None, row: "Appearance | None") -> Fields | None:
    return row.entry if row and not (fields and fields["date"] > row.date) else fields


class _EarlierIssues:
    def __init__(self, dates: DateRange, standing: Standing) -> None:
        self._dates = dates
        self._ledger = standing.history.ledger if standing.history else None
        self.manifests = standing.manifests if standing.is_same_stretch else []

    def from_ledger(
        self, edition: str = "", appears_on: Callable[[date], bool] = bool
    ) -> "Appearance | None":
        if not self._ledger:
            return None
        from publisher.store.ledger.chain import issue_before

        return issue_before(self._ledger, self._dates, edition, appears_on)

    def from_manifests(self, manifests: Iterable[Manifest]) -> Fields | None:
        """The latest of their previous issues that the ledger has never heard of."""
        before = [each.previous for each in manifests if each.previous]
        before = [each for each in before if each["date"] < str(self._dates.first)]
        if self._ledger:
            from publisher.store.ledger.chain import knows_date

            before = [
                each for each in before if not knows_date(self._ledger, self._dates, each["date"])
            ]
        return max(before, key=itemgetter("date"), default=None)

    def first_number(self, warn: Warn) -> int:
        stated, row = self._dates.first_number, self.from_ledger()
        fields = self.from_manifests(self.manifests)
        if fields and _later(fields, row) is fields:
            last = self.manifests[0]
            first = int(last.fields.get("numbered_from") or last.puzzles[0].number or 1)
            then = last.fields.get("first_number")
            is_unchanged = (stated or 0) <= first if then is None else then == (stated or 0)
            return first if is_unchanged else stated or int(fields["number"]) + 1
        if not self._ledger:
            return stated or 1
        from publisher.store.ledger.chain import other_column, stated_first_number

        if not row:
            if not stated:
                for warning in other_column(self._ledger, self._dates):
                    warn(warning)
            return stated or 1
        if (pause := (self._dates.first - date.fromisoformat(row.date or "")).days) > LONG_PAUSE:
            cause = f"This starts {pause} days after the last issue, {row}."
            warn(
                Problem(
                    cause,
                    "If start is wrong, correct it, and use publisher ledger withdraw on this "
                    "build.",
                )
            )
        following = int(row.entry["number"]) + 1
        if stated and (stated >= following or stated != stated_first_number(self._ledger, row)):
            return stated
        if stated:
            cause = (
                f"first_number: {stated} was for an earlier build, so this runs on from "
                f"{following}."
            )
            warn(Problem(cause, "Remove that line. To start again, give another number."))
        return following
