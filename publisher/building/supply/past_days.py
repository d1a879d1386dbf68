"""A column's days that have run keep the issues that they had, whatever the schedule now says."""

from collections.abc import Collection

from publisher.building.supply.past import Past
from publisher.config.orders import Order, Orders, sections_on
from publisher.config.settings.any_section import daily
from publisher.config.settings.column import Column
from publisher.config.settings.publication import Publication
from publisher.config.values.answer_day import parse_answer_day
from publisher.ledger.column import turn_in_day
from publisher.ledger.entries import Entry
from publisher.puzzles.notes import Note
from publisher.puzzles.records import section_for
from publisher.puzzles.section import Section


def with_published_days(orders: Orders, settings: Publication, edition: str, past: Past) -> Orders:
    """Return the puzzles that a column's edition asks for, with published days left as printed."""
    closed: Collection[object] = past.closed_days.get(edition, ())
    if not (past.fixed or closed):
        return orders
    asked = {order.slots[0]: order for order in orders.puzzles}
    replaced, days_off = {entry.slot for entry in past.replaced}, set(settings.days_off)
    found = {
        slot: order for slot, order in asked.items() if order.day not in closed or slot in replaced
    }
    sections: dict[object, Section] = {}
    billed = {entry.key: entry for entry in past.billed.get(edition, ())}
    for entry in (billed.get(entry.key, entry) for entry in past.fixed):
        has_run = entry.day in closed and edition in entry.editions and entry.day not in days_off
        if has_run or entry.slot in found:
            order = asked.get(entry.slot)
            if not (order and _is_as_asked(entry, order)):
                section = _section_of(entry, order.section if order else None)
                section = sections.setdefault(repr(section), section)
                order = Order(section, section.recipe, [entry.slot], day=entry.day)
            if isinstance(settings, Column) and (promised := _promises(entry, order, settings)):
                section = order.section.model_copy(update=promised)
                section = sections.setdefault((id(order.section), *promised.items()), section)
                order = order._replace(section=section)
            found[entry.slot] = order
    for slot, note in published_notes(past, edition).items():
        if slot in found:
            found[slot] = _with_room_for(note, found[slot], sections)
    puzzles = sorted(found.values(), key=lambda order: (order.day, turn_in_day(order.slots[0])))
    days = [(order.day, order.section) for order in puzzles if order.day]
    return orders._replace(sections=sections_on(days), puzzles=puzzles) if puzzles else orders


def published_notes(past: Past, edition: str) -> dict[str, str]:
    """Return the note that each of an edition's published puzzles had, or "", by its slot."""
    entries = past.billed.get(edition, ())
    return {entry.slot: entry.note for entry in entries if edition in entry.editions}


def _with_room_for(note: str, order: Order, sections: dict[object, Section]) -> Order:
    """Return an order whose section lists a published note, or has no notes if there was none."""
    listed = order.section.notes or ()
    if any(own.text == note for own in listed) or not (note or listed):
        return order
    notes = (*listed, Note(note, None)) if note else None
    section = order.section.model_copy(update={"notes": notes})
    return order._replace(section=sections.setdefault((id(order.section), note), section))


def _is_as_asked(entry: Entry, order: Order) -> bool:
    return entry.recipe == order.recipe.key and entry.graded.difficulty in order.section.grades


def _promises(entry: Entry, order: Order, column: Column) -> dict[str, object]:
    """Return the settings that must change for a published puzzle to keep its answer day and prize.

    Readers have been told both, and a change could print the answer twice or never.
    """
    assert entry.day
    section, promised = order.section, dict[str, object]()
    if not entry.answer_due:
        if getattr(section, "answer_day", None):
            promised["answer_day"] = None
    elif entry.answer_due != column.answer_due(entry.day, section) or (
        entry.answer_due > entry.day and not getattr(section, "answer_day", None)
    ):
        promised["answer_day"] = parse_answer_day(str((entry.answer_due - entry.day).days))
    if (is_prize := bool(entry.fields.get("prize"))) != getattr(section, "prize", False):
        promised["prize"] = is_prize
    return promised


def _section_of(entry: Entry, asked: Section | None) -> Section:
    """Return config settings that describe a column's already printed puzzle.

    The title and size come from `asked`, the settings that the config now has for that day.
    """
    kind = daily(entry.puzzle.type)
    keys = ["title", "width", "height"]
    if asked and asked.rank == section_for(entry.graded).rank:
        keys.append("symbols")
    looks = {key: getattr(asked, key) for key in keys if hasattr(asked, key)}
    if entry.feature and not (asked and entry.puzzle.type == asked.FAMILY):
        looks["title"] = entry.fields.get("printed_title")  # another feature has taken its place
    return section_for(entry.graded, kind, **looks)
