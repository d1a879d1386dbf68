"""Numbers a column's puzzles, a feature at a time. A number changes only when the user asks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from itertools import count
from typing import NamedTuple

from publisher.building.supply.slots import Slot, kind_of
from publisher.config.features import WHOLE_COLUMN
from publisher.ledger.column import Printed
from publisher.ledger.entries import Entry
from publisher.ledger.records import Days, FeatureStart, Part

RECENT = timedelta(weeks=5)  # a new feature runs on from puzzles of its kind that are no older


class Numbering(NamedTuple):
    starts: Sequence[FeatureStart]  # a first number's day may since have become a holiday
    by_slot: Mapping[str, int]
    features: Mapping[str, str]  # by slot

    @property
    def first(self) -> int:
        return min((start.first or 1 for start in self.starts), default=1)


def numbers_for(
    slots: Sequence[Slot],
    days: Days,
    issues: Sequence[Printed],
    stated: int | None,
    renumber: bool = False,
) -> Numbering:
    """Return the number of each puzzle in a range of a newspaper column's days.

    `issues` is the whole column as it stands, and `stated` is the column's own first_number.
    """
    kind = cache(kind_of)
    own = [issue for issue in issues if days.holds(issue.day)]
    before = [issue for issue in issues if issue.day < days.first]
    kept = _kept(slots, own, {issue.entry.feature for issue in issues}, kind)
    moved_to = {id(kept[slot.name]): slot.feature for slot in slots if slot.name in kept}
    recent = [issue for issue in before if issue.day >= before[-1].day - RECENT]
    nearest = next(iter(own or before[-1:]), None)
    is_left_in = bool(nearest and stated == nearest.part.first_number)
    starts, numbers = [], dict[str, int]()
    for feature in dict.fromkeys(slot.feature for slot in slots):
        its = [slot for slot in slots if slot.feature == feature]
        names = {feature, *_forerunners(its[0], recent, kind)}
        history = [
            issue
            for issue in issues
            if (
                moved_to[id(issue)] == feature
                if id(issue) in moved_to
                else issue.entry.feature in names
            )
        ]
        start = its[0].first_number or (None if is_left_in else stated)
        first, given = _sequence(its, days, history, kept, start, renumber)
        starts.append(FeatureStart(feature, its[0].first_number or stated, first))
        numbers |= given
    return Numbering(starts, numbers, {slot.name: slot.feature for slot in slots})


def numbers_of(part: Part, slots: Sequence[Slot]) -> Numbering:
    """Return the numbers as an earlier printing had them. A slot that it lacks gets 0."""
    numbers = {entry.slot: entry.number for entry in part.entries}
    first = part.numbered_from or min(numbers.values())
    return Numbering(
        part.features or [FeatureStart(WHOLE_COLUMN, part.first_number, first)],
        {slot.name: 0 for slot in slots} | numbers,
        {entry.slot: entry.feature for entry in part.entries},
    )


def _kept(
    slots: Sequence[Slot], own: Sequence[Printed], known: set[str], kind: Callable[[Entry], str]
) -> dict[str, Printed]:
    """Return, by slot, the puzzle already numbered on its day whose number the slot takes.

    That is one of its feature. Failing that, it is one of its kind from the column's single
    sequence, or from a feature that has only been renamed.
    """
    wanted = {slot.feature for slot in slots}

    def is_same(slot: Slot, entry: Entry) -> bool:
        return slot.feature == entry.feature and (bool(slot.feature) or slot.name == entry.slot)

    def is_kin(slot: Slot, entry: Entry) -> bool:
        is_renamed = slot.feature not in known and entry.feature not in wanted
        may_move = is_renamed or WHOLE_COLUMN in (slot.feature, entry.feature)
        return may_move and slot.feature != entry.feature and slot.kind == kind(entry)

    free: dict[str, list[Printed]] = {}
    for issue in own:
        free.setdefault(str(issue.day), []).append(issue)
    kept: dict[str, Printed] = {}
    for matches in (is_same, is_kin):
        for slot in (slot for slot in slots if slot.name not in kept):
            left = free.get(slot.name.partition("/")[0], [])
            at = next((at for at, issue in enumerate(left) if matches(slot, issue.entry)), None)
            if at is not None:
                kept[slot.name] = left.pop(at)
    return kept


def _forerunners(
    slot: Slot, recent: Sequence[Printed], kind: Callable[[Entry], str]
) -> Iterable[str]:
    """Return the sequence that a feature runs on from, when a column becomes a page or the reverse.

    It is the one in which the feature's kind of puzzle was last printed.
    """
    for entry in (issue.entry for issue in reversed(recent)):
        if entry.feature == slot.feature:
            break
        if WHOLE_COLUMN in (slot.feature, entry.feature) and kind(entry) == slot.kind:
            return [entry.feature]
    return []


def _sequence(
    slots: Sequence[Slot],
    days: Days,
    issues: Sequence[Printed],
    kept: Mapping[str, Printed],
    stated: int | None,
    renumber: bool,
) -> tuple[int, dict[str, int]]:
    """Return one feature's first number in these days, and the number of each of its slots."""
    before = [issue for issue in issues if issue.day < days.first]
    own = [issue for issue in issues if days.holds(issue.day)]
    last = before[-1].entry.number if before else 0
    # A first_number left in the config from an earlier build is ignored.
    nearest = next(iter(own or before[-1:]), None)
    if stated and not (nearest and stated == _start_of(nearest).stated):
        last, renumber = stated - 1, renumber or not own or own[0].entry.number != stated
    elif own and (not before or _starts_again(own[0])):
        last = (_start_of(own[0]).first or own[0].entry.number) - 1
    if renumber:
        return last + 1, {slot.name: at for at, slot in enumerate(slots, last + 1)}
    first, numbers, used = last + 1, {}, _numbers_in_use(issues, days.first)
    for slot in slots:
        if slot.name in kept:
            last = numbers[slot.name] = kept[slot.name].entry.number
        elif slot.is_printed:
            last = numbers[slot.name] = next(free for free in count(last + 1) if free not in used)
            used.add(last)
        elif last + 1 not in used:  # so that a weekly's numbers go up in sevens
            last += 1
    return first, numbers


def _start_of(issue: Printed) -> FeatureStart:
    return issue.part.start_of(issue.entry.feature)


def _starts_again(issue: Printed) -> bool:
    """Tell whether a puzzle is its feature's first in a build that began at a first_number."""
    entries = (entry for entry in issue.part.entries if entry.feature == issue.entry.feature)
    first, start = min(entries, key=lambda entry: (entry.day, entry.number)), _start_of(issue)
    return issue.entry is first and start.stated == (start.first or first.number)


def _numbers_in_use(issues: Sequence[Printed], day: date) -> set[int]:
    """Return the numbers used in the stretch of a feature's numbering that includes a day.

    A build that restarts at its own first_number begins a new stretch.
    """
    used: set[int] = set()
    for at, issue in enumerate(issues):
        if at and issue.entry.number <= issues[at - 1].entry.number and _starts_again(issue):
            if issue.day > day:
                break
            used.clear()
        used.add(issue.entry.number)
    return used
