"""Keeps a column's puzzles with hidden words clear of the answers that are printed beside them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta

from publisher.base.errors import InputError, Problem, Warn, either, listing, setting, worded
from publisher.building.supply.past import Past
from publisher.config.orders import Orders
from publisher.config.settings.column import Column
from publisher.ledger.column import day_in, turn_in_day
from publisher.ledger.entries import Entry
from publisher.puzzles.section import Section

Turn = tuple[Section, int]
MOST_NAMED = 5


def answers_beside(
    editions: Mapping[str, Orders], columns: Mapping[str, Column], past: Past
) -> dict[str, set[str]]:
    """Return, for each slot, the other slots whose answers any edition prints on the same day."""
    beside: dict[str, set[str]] = {}
    for name, orders in editions.items():
        column = columns[name]
        due = {
            order.slots[0]: column.answer_due(order.day, order.section)
            for order in orders.puzzles
            if order.day
        }
        billed = [entry for entry in past.billed.get(name, ()) if name in entry.editions]
        slots = [*due, *(entry.slot for entry in (*billed, *past.following))]
        usual = (entry for entry in past.previous.get(name, ()) if not entry.answer_due)
        for entry in (*billed, *usual, *past.held.get(name, ())):
            due[entry.slot] = entry.answer_due or day_in(entry.slot) + timedelta(1)
        days = sorted(set(map(day_in, slots)))
        printed: dict[int, set[str]] = {}  # by the index of the day
        for slot, day in due.items() if column.answers else ():
            printed.setdefault(bisect_left(days, day), set()).add(slot)
        for slot in slots:
            answers = printed.get(bisect_left(days, day_in(slot)), set())
            beside.setdefault(slot, set()).update(answers - {slot})
    return beside


def avoid_giveaways(
    turns: Mapping[str, Turn], beside: Mapping[str, set[str]], past: Past, warn: Warn
) -> None:
    """Give each new puzzle that hides its words none that is in an answer beside it.

    `turns` is by slot, in date order. A puzzle that is already built stays, with a warning if it
    has yet to run. Raise InputError if a list has too few other words.
    """
    built = _built(turns, past)
    waiting = {slot for slot, (own, _) in turns.items() if own.hides_words and slot not in built}
    has_run = {entry.slot for entry in past.fixed}
    on_day: dict[date, set[str]] = {}
    for slot in turns:
        on_day.setdefault(day_in(slot), set()).add(slot)

    def words_of(slots: Iterable[str], among: frozenset[str]) -> set[str]:
        """Return those of some words that are in the settled puzzles at these slots."""
        found = set[str]()
        for slot in set(slots) - waiting:
            if slot in built:
                found.update(built[slot].fields.get("words", ()))
            elif slot in turns and turns[slot][0].offered_at(turns[slot][1]) & among:
                found.update(turns[slot][0].words_at(turns[slot][1]))
        return found & among

    for slot, (section, turn) in turns.items():
        if not section.hides_words or slot in has_run:
            continue
        offered = section.offered_at(turn)
        answers = words_of(beside[slot], offered)
        if slot in built:
            if shown := words_of([slot], frozenset(answers)):
                warn(_kept_remark(slot, shown, section))
            continue
        # If there are words enough, it also avoids today's lists, and puzzles beside its answer.
        later = (other for other in built if slot in beside.get(other, ()))
        today, after = (words_of(some, offered) for some in (on_day[day_in(slot)], later))
        wishes = (answers | today | after, answers | after, answers | today, answers)
        if not any(section.avoid(turn, barred) for barred in wishes):
            raise InputError(_shortage(slot, answers, section))
        waiting.remove(slot)


def _built(turns: Mapping[str, Turn], past: Past) -> dict[str, Entry]:
    """Return the puzzles that this build keeps, and those of the builds before and after it."""
    kept = (
        entry
        for entry in (*past.dropped, *past.kept)
        if entry.slot in turns and entry.recipe == _key_of(*turns[entry.slot])
    )
    earlier = _all_of(past.previous, past.held)
    return {entry.slot: entry for entry in (*earlier, *past.following, *kept, *past.fixed)}


def _all_of(*by_edition: Mapping[str, Iterable[Entry]]) -> Iterator[Entry]:
    return (entry for some in by_edition for entries in some.values() for entry in entries)


def _key_of(section: Section, turn: int) -> str:
    return section.recipe_at(turn).key


def _cause(slot: str, words: set[str], section: Section) -> str:
    more = [f"{len(words) - MOST_NAMED} more"] if len(words) > MOST_NAMED else []
    named = listing([*sorted(words)[:MOST_NAMED], *more], "and")
    return f"The {section.FAMILY} of {day_in(slot)} is printed beside answers that show {named}"


def _shortage(slot: str, answers: set[str], section: Section) -> Problem:
    """Return the problem of a list that has too few words besides those in the answers."""
    cause = _cause(slot, answers, section)
    if section.draws_lots:
        smaller = worded(", or a smaller ", setting("size"), ", which takes fewer words.")
        fix = worded("Use ", setting("theme", "varied"), smaller)
        cause += ", and its theme has too few other words."
        return Problem(cause, fix, section.place_of("theme"))
    bank = worded(" Or print a word bank, with ", setting("difficulty", "easy"), ".")
    fix = worded("Give each day a list of other ", setting("words"), ".", bank)
    return Problem(f"{cause}, which gives its clues away.", fix, section.place_of("words"))


def _kept_remark(slot: str, shown: set[str], section: Section) -> Problem:
    """Return the warning about a puzzle that is already built, and whose words are given away."""
    cause = f"{_cause(slot, shown, section)}, which gives its clues away."
    which = f" with --replace {day_in(slot)}/{turn_in_day(slot)}"
    fix = worded("For other words, replace that puzzle", either(which), ".")
    if not section.draws_lots:
        fix = worded("Change its list in ", setting("words"), ".")
    return Problem(cause, fix, section.place_of())
