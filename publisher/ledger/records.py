"""What the ledger holds: builds, each with a part for every volume, week or month that it made.

A publication is a run of builds. Builds that print the same puzzles in the same places share one
printing's number.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from types import MappingProxyType
from typing import Any, NamedTuple

from publisher.ledger.entries import Entry, short_id


class Days(NamedTuple):
    """A stretch of the calendar, with both ends included."""

    first: date
    last: date

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last

    def overlaps(self, other: "Days | None") -> bool:
        return other is not None and self.first <= other.last and other.first <= self.last

    def each_day(self) -> Iterator[date]:
        return (self.first + timedelta(at) for at in range((self.last - self.first).days + 1))

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last}"


class IsbnUse(NamedTuple):
    """An ISBN on one edition. A home edition has no `form`."""

    digits: str
    form: str  # its binding and trim, in words


class FeatureStart(NamedTuple):
    """Where one of a column's sequences of numbers began in a build."""

    name: str
    stated: int | None  # the config's first_number
    first: int | None


# The fields in which editions may differ.
BILLING = ("printed_title", "answer_due", "prize", "note")


class EditionRecord(NamedTuple):
    files: dict[str, str | None]  # each with its digest, if that is known
    previous: list[Entry]  # in a column, the issue before its first
    answers_next_day: bool
    held: Sequence[Entry] = ()  # from before its first day, with answers that were still held back
    billing: Mapping[str, Mapping[str, Any]] = MappingProxyType({})  # BILLING's fields, by slot

    def billed(self, entry: Entry) -> Entry:
        """Return one of the part's puzzles with the title, answer day and note of this edition."""
        own = self.billing.get(entry.slot, {})
        if all(entry.fields.get(key) == own.get(key) for key in BILLING):
            return entry
        shared = {key: value for key, value in entry.fields.items() if key not in BILLING}
        return Entry({**shared, **own}, entry.editions)


class Contents(NamedTuple):
    """The bulk of a part, which is read only when it is needed."""

    entries: list[Entry]
    rejected: list[Entry]  # by --replace
    editions: dict[str, EditionRecord]
    pupils: list[dict[str, Any]]  # as a config would list them, with what tells namesakes apart


@dataclass(frozen=True, kw_only=True)
class Part:
    """One set of puzzles as one build printed it: a book, a week's sheets or a column's month."""

    id: str  # as in its manifests; it lasts through corrections, and new puzzles get another
    signature: str  # of its puzzles and their places
    load: Callable[[], Contents] = field(compare=False, repr=False)
    folder: str = ""  # within the build's
    title: str = ""
    label: str = ""  # its title, subtitle and number
    number: int | None = None  # of its volume or week
    day: date | None = None  # on its worksheets
    seed: int = 0
    asked_seed: int | None = None  # what the config said, which a restored printing differs from
    draw: int = 0  # how many sets of puzzles its seed had given before this one
    first_year: int | None = None  # of a book's first printing, for its copyright notice
    isbns: tuple[IsbnUse, ...] = ()
    series: str | None = None  # the rest are for a column; this is empty if it is not known
    days: Days | None = None
    cut: Days | None = None  # days that the build before it had, and that were taken off its end
    first_number: int | None = None  # as its config stated it
    numbered_from: int | None = None
    features: tuple[FeatureStart, ...] = ()  # where a day has several puzzles

    def start_of(self, feature: str) -> FeatureStart:
        whole = FeatureStart("", self.first_number, self.numbered_from)
        return next((start for start in self.features if start.name == feature), whole)

    @property
    def entries(self) -> list[Entry]:
        return self.load().entries

    @property
    def answered(self) -> dict[str, set[str]]:
        """A map from each edition of a column to the keys of the earlier puzzles it takes over."""
        editions = self.load().editions.items() if self.days else ()
        return {
            name: {entry.key for entry in (*own.previous, *own.held)}
            for name, own in editions
            if own.previous
        }

    @property
    def dates(self) -> str:
        return str(self.days or self.day or "")

    def has_seed(self, seed: int | None) -> bool:
        """Tell whether a build with this seed, or with none, may reuse these recorded puzzles."""
        return seed in (None, self.seed, self.asked_seed)


class SendAgain(NamedTuple):
    """The files that have changed, and so must be sent out again."""

    files: list[str]  # within the build's folder
    stale: list[str]  # of later dates, which must be built again first


@dataclass(frozen=True, kw_only=True)
class Build:
    """One run of `build`. Its folder and config paths are relative to the ledger's folder."""

    publication: int
    printing: int
    kind: str
    folder: str
    parts: tuple[Part, ...]
    config: str | None = None
    settings: str = ""  # a digest of the config
    send_again: tuple[str, ...] = ()
    made: date | None = field(default=None, compare=False)
    row: int = field(default=0, compare=False)
    is_delivered: bool = field(default=True, compare=False)  # unless it was killed as it finished

    @property
    def days(self) -> Days | None:
        return self.parts[0].days

    @property
    def signature(self) -> frozenset[str]:
        return frozenset(part.signature for part in self.parts)

    def folder_of(self, part: Part) -> str:
        return "/".join(filter(None, (self.folder, part.folder)))

    def is_superseded_by(self, days: Days | None) -> bool:
        """Tell whether a later build of `days` would supersede this one. An undated one would."""
        return days is None or days.overlaps(self.days)


def signature_of(entries: Iterable[Entry]) -> str:
    """Return a digest of a set of puzzles and their places."""
    return short_id(sorted({(entry.key, *entry.place) for entry in entries}))


def previous_build(builds: Sequence[Build], days: Days | None) -> Build | None:
    """Return the latest of a publication's builds that a new build of `days` would supersede."""
    return next((build for build in reversed(builds) if build.is_superseded_by(days)), None)


def printing_number(builds: Sequence[Build], parts: Sequence[Part]) -> int:
    """Return a new build's printing number.

    It keeps the number of the build that it supersedes, unless a puzzle or an answer changed.
    """
    before = previous_build(builds, parts[0].days)
    if before and prints_the_same(before.parts, parts):
        return before.printing
    return next_printing(builds)


def prints_the_same(before: Sequence[Part], now: Sequence[Part]) -> bool:
    """Tell whether two builds' volumes have the same puzzles in the same places.

    For a column, they must also answer the same earlier puzzles.
    """
    if {part.signature for part in before} != {part.signature for part in now}:
        return False
    answered = before[0].answered
    return all(answered.get(name, keys) == keys for name, keys in now[0].answered.items())


def next_printing(builds: Sequence[Build]) -> int:
    return max((build.printing for build in builds), default=0) + 1
