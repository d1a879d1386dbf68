"""Lists the places in a column that get a number, each with the feature that it belongs to."""

from collections.abc import Collection
from typing import NamedTuple

from publisher.building.supply.past import Past
from publisher.config.features import WHOLE_COLUMN, feature_name, kind_name
from publisher.config.orders import day_slots
from publisher.config.project import Volume
from publisher.config.settings.column import Column
from publisher.ledger.column import turn_in_day
from publisher.ledger.entries import Entry
from publisher.puzzles.records import section_for


class Slot(NamedTuple):
    """One puzzle's place in a column."""

    name: str  # its date, or `date/2` for a day's second puzzle
    is_printed: bool = True  # a day in the shared schedule counts even if no edition prints it
    feature: str = WHOLE_COLUMN
    kind: str = ""
    first_number: int | None = None  # the feature's own


def slots_of(volume: Volume, printed: Collection[str], past: Past) -> list[Slot]:
    """Return a volume's dated slots in order. `printed` names those that some edition prints.

    The shared schedule names a feature, so an edition's own title leaves the numbers alone.
    """
    shared = [volume.settings] if volume.settings.states("schedule") else []
    schedules = [*shared, *volume.editions.values()]
    pages = [own for own in schedules if isinstance(own, Column) and own.has_features]
    firsts = {name: at for own in reversed(pages) for name, at in own.first_numbers.items()}
    found: dict[str, tuple[str, str]] = {}
    for settings in schedules:
        issues = settings.issues
        names = {
            key: (feature_name(section) if pages else WHOLE_COLUMN, kind_name(section))
            for key, section in {id(section): section for _, section in issues}.items()
        }
        for name, (_, section) in zip(day_slots(issues), issues, strict=True):
            found.setdefault(name, names[id(section)])
    for entry in (entry for entry in past.fixed if entry.slot in printed):
        # A day that has run keeps its puzzle, though the schedule now has another kind there.
        if entry.slot not in found or found[entry.slot][1] != kind_of(entry):
            found[entry.slot] = entry.feature, kind_of(entry)
    in_order = sorted({*found, *printed}, key=lambda name: (name[:10], turn_in_day(name)))
    named = ((name, *found.get(name, (WHOLE_COLUMN, ""))) for name in in_order)
    return [
        Slot(name, name in printed, feature, kind, firsts.get(feature))
        for name, feature, kind in named
    ]


def kind_of(entry: Entry) -> str:
    return kind_name(section_for(entry.graded))
