"""Shares out the turns of sections whose puzzles each take a list of words, a text or a shape."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from publisher.base.digest import short_digest
from publisher.base.errors import Problem, counted, removal, setting, worded
from publisher.config.orders import day_slots, with_slots
from publisher.puzzles.rota import Draw, dealt_seed
from publisher.puzzles.section import Section

if TYPE_CHECKING:
    from publisher.config.settings.publication import Publication


Wanted = Sequence[tuple[Section, str]]  # each puzzle's section and slot


class Lot(NamedTuple):
    """What one volume brings to the sharing out, once its seed and its past are known."""

    seed: str
    # By type and slot, the name on the rota and the seed that puzzles have drawn before.
    drawn: Mapping[tuple[str, str], Mapping[str, str]]

    def drawn_at(self, section: Section, slot: str) -> Mapping[str, str]:
        return self.drawn.get((section.FAMILY, slot), {}) if section.draws_lots else {}


NO_LOT = Lot("", {})


class Turns:
    """A count of how often each thing on the sections' rotas has been taken."""

    def __init__(self, taken: Iterable[str] = (), seed: str = "") -> None:
        self._taken, self._seed = Counter(taken), seed
        self._orders: dict[int, Sequence[int]] = {}
        self._cycled = Counter[Hashable]()

    def take(self, section: Section) -> int:
        """Return the turn of the first thing on a section's rota that has been taken least."""
        if id(section) not in self._orders:
            self._orders[id(section)] = section.rota_order(self._seed)
        counts = [self._taken[name] for name in section.rota_names]
        return self._take_at(section, min(self._orders[id(section)], key=counts.__getitem__))

    def _take_at(self, section: Section, at: int) -> int:
        names = section.rota_names
        self._taken[names[at]] += 1
        return (self._taken[names[at]] - 1) * len(names) + at

    def take_again(self, wanted: Wanted, lot: Lot) -> dict[int, int]:
        """Give puzzles what they drew in an earlier build. Return their turns, by their indexes."""
        turns = {}
        for at, (section, slot) in enumerate(wanted):
            drawn = lot.drawn_at(section, slot)
            if name := next((name for name in drawn if name in section.rota_names), None):
                turns[at] = self._take_at(section, section.rota_names.index(name))
        return turns

    def give(self, wanted: Wanted, lot: Lot, again: Mapping[int, int]) -> list[int]:
        """Take a turn for each puzzle that lacks one, and tell the sections. Return every turn."""
        turns = dict(again)
        # A theme that is named goes first, so that `varied` passes over it.
        for at in sorted(range(len(wanted)), key=lambda at: len(wanted[at][0].rota_names) > 1):
            if at not in turns:
                turns[at] = self.take(wanted[at][0])
        sections = {id(section): section for section, _ in wanted}
        draws: dict[int, dict[int, Draw]] = {key: {} for key in sections}
        for at, (section, slot) in enumerate(wanted):
            new = short_digest(f"{lot.seed} {section.FAMILY} {slot}", 6).hex()
            if section.draws_lots and len(section.rota_names) == 1:
                new = dealt_seed(f"{lot.seed} {section.FAMILY} {section.rota_names[0]}", turns[at])
            seed = next(iter(lot.drawn_at(section, slot).values()), new)
            draws[id(section)][turns[at]] = Draw(self._cycled[section.cycle], seed)
            self._cycled[section.cycle] += 1
        for key, section in sections.items():
            section.take_turns(draws[key])
        return [turns[at] for at in range(len(wanted))]

    def run_on(self, section: Section) -> None:
        """Start a section's cycle after as many puzzles as have been taken from its rota."""
        self._cycled[section.cycle] = sum(self._taken[name] for name in section.rota_names)

    def skip(self, section: Section, count: int) -> None:
        """Pass over the turns of puzzles that are not in this build."""
        self._cycled[section.cycle] += count
        rounds, rest = divmod(count, len(section.rota_names))
        self._taken.update(dict.fromkeys(section.rota_names, rounds))
        for _ in range(rest):
            self.take(section)

    def close_gaps(self, section: Section) -> None:
        """Count a list as taken if a later one is, since it has only been corrected since."""
        names = section.rota_names[::-1]
        counts = list(accumulate((self._taken[name] for name in names), max))
        self._taken |= Counter(dict(zip(names, counts, strict=True)))

    def left_out(self, section: Section) -> int:
        return sum(not self._taken[name] for name in section.rota_names)


def share_turns(volumes: Sequence["Publication"]) -> None:
    """Give the sections of a config their turns, and warn of lists that are repeated or unused."""
    volumes = sorted(volumes, key=lambda volume: volume.number_in_series or 1)
    turns = draw_turns([(volume, NO_LOT) for volume in volumes], "")
    for volume in volumes:
        for section in {id(section): section for section, _ in _turn_takers(volume)}.values():
            if repeated := repeat_remark(section, section.draws):
                section.add_remark(repeated)
    if len(volumes) > 1 or (volumes[-1].number_in_series or 1) == 1:
        _remark_on_left_out(volumes, turns)


def draw_turns(volumes: Sequence[tuple["Publication", Lot]], seed: str) -> Turns:
    """Give each section of a book, series or term its turns, so that they run on through it."""
    turns, before = Turns(seed=seed), 0
    volumes = sorted(volumes, key=lambda pair: pair[0].number_in_series or 1)
    last = volumes[-1][0].number_in_series or 1
    takers = [(volume, _turn_takers(volume), lot) for volume, lot in volumes]
    kept = [turns.take_again(wanted, lot) for _, wanted, lot in takers]
    for (volume, wanted, lot), again in zip(takers, kept, strict=True):
        number = volume.number_in_series or 1
        for section in {id(section): section for section, _ in wanted}.values():
            if before or _starts_at_number_one(section, volume, last):
                turns.skip(section, max(0, number - before - 1) * section.count)
        turns.give(wanted, lot, again)
        before = number
    return turns


def _turn_takers(volume: "Publication") -> Wanted:
    """Return the puzzles that take a turn. A column's turns come from its ledger."""
    if volume.date_range:
        return []
    if issues := volume.issues:
        dated = zip(issues, day_slots(issues), strict=True)
        return [(section, slot) for (_, section), slot in dated if section.takes_turns]
    slotted = with_slots(section for section in volume.sections if section.has_turns())
    return [(section, slot) for section, slots in slotted if section.takes_turns for slot in slots]


def _starts_at_number_one(section: Section, volume: "Publication", last: int) -> bool:
    """Tell whether a rota also covers the volumes or weeks before those in the config."""
    has_every_week = volume.kind == "worksheet" and section.own_count >= last * section.count
    return has_every_week or not section.own_count


def repeat_remark(section: Section, turns: Iterable[int]) -> Problem | None:
    """Return a warning if these turns go round the user's own lists more than once."""
    if section.own_count < 2 or max(turns, default=0) < section.own_count:
        return None
    cause = f"All {section.own_count:,} of your {section.OWN}s have been used, so they start again."
    return Problem(cause, "Add more, or ask for fewer puzzles.", section.place_of())


def _remark_on_left_out(volumes: Sequence["Publication"], turns: Turns) -> None:
    met = set()
    for volume in volumes:
        for section, _ in _turn_takers(volume):
            if section.own_count and section.rota_names not in met:
                met.add(section.rota_names)
                if left := turns.left_out(section):
                    last = counted(left, section.OWN).removeprefix("1 ")
                    cause = f"No puzzle is made from your last {last}."
                    fix = worded("To use them all, raise ", setting("count"), ".")
                    if len(volumes) > 1:
                        fix = "They are kept for further volumes or weeks."
                    elif section.seat:
                        fix = "To use them all, ask for more pages."
                    elif section.states("count") and not volume.issues:
                        fix = worded("To use them all, remove ", removal("count"), ".")
                    section.add_remark(Problem(cause, fix, section.place_of("count")))
