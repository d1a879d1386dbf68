"""Orders: which puzzles a publication wants. Of pages, they say only which are shared."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple, Protocol

from publisher.config.shared_pages import SharedPage, pages_of
from publisher.puzzles.section import Section
from publisher.puzzles.values import Recipe

if TYPE_CHECKING:
    from publisher.roster.students import Student


class Sheet(NamedTuple):
    """One student's worksheet."""

    student: "Student"
    namesake: int  # 1 for the first student of that name, 2 for the second, and so on


class Order(NamedTuple):
    """Puzzles of one section that are printed together. Each slot names one puzzle's position."""

    section: Section
    recipe: Recipe
    slots: Sequence[str]
    sheet: Sheet | None = None  # in a worksheet
    day: date | None = None  # in a column
    # Where the section takes turns, each slot has its own, and `recipe` is that of the first.
    turns: Sequence[int] = ()
    recipes: Sequence[Recipe] = ()

    def taking(self, turns: Sequence[int]) -> "Order":
        """Return this order with a turn, and so a recipe, for each slot."""
        if not (turns and self.section.takes_turns):
            return self
        recipes = [self.section.recipe_at(turn) for turn in turns]
        return self._replace(recipe=recipes[0], turns=turns, recipes=recipes)

    @property
    def places(self) -> list[tuple[Recipe, str]]:
        """Each puzzle's recipe and slot, by which a later build knows it again."""
        return list(zip(self.recipes or [self.recipe] * len(self.slots), self.slots, strict=True))

    @property
    def is_sorted(self) -> bool:
        """Whether the puzzles are printed easiest first, and not in the order of their slots."""
        are_alike = all(own == self.recipe for own in self.recipes)
        return self.section.order != "file" and (are_alike or not self.section.KEEPS_TURNS_IN_ORDER)


class Orders(NamedTuple):
    """All the puzzles that a publication wants, and the teaching aids that go with them."""

    sections: Sequence[Section]  # each with its count, size, variant and grade known
    puzzles: Sequence[Order]
    lessons: bool = False  # whether the techniques that the puzzles need are to be taught
    hints: bool = False
    examples: Sequence[Section] = ()  # the kinds of puzzle whose rules get a worked example
    mixed: Sequence[int] = ()  # the puzzles' indexes in print order, if that is not as listed
    notes: Sequence[str] = ()  # the user's note for each puzzle in print order, if any has one

    def shared_pages(self) -> list[SharedPage]:
        """Return the pages that `together` asks for, in printing order; or a page for each day."""
        return pages_of(self.puzzles, self.mixed)


class OwnPuzzles(Protocol):
    """Completes a section that takes its puzzles `from` a file, by reading that file."""

    def for_one_reader(self, section: Section) -> list[Section]: ...

    def for_a_class(self, section: Section) -> Section: ...

    def for_each_day(self, section: Section) -> Section: ...


def settled(sections: Iterable[Section], own: OwnPuzzles) -> list[Section]:
    """Return the config's sections, with the puzzle files that they name read in.

    A section whose file has several kinds of puzzle is split into one for each.
    """
    return [
        part
        for section in sections
        for part in (own.for_one_reader(section) if section.source else [section])
    ]


def settled_days(
    issues: Sequence[tuple[date, Section]], own: OwnPuzzles
) -> list[tuple[date, Section]]:
    """Return the (date, section) pairs, with the puzzle files that they name read in.

    A section that several days share is read only once.
    """
    ready = {
        id(section): own.for_each_day(section) for section in sections_on(issues) if section.source
    }
    return [(day, ready.get(id(section), section)) for day, section in issues]


def sections_on(issues: Iterable[tuple[date, Section]]) -> list[Section]:
    """Return the distinct sections (puzzle settings) in a list of (date, section) pairs."""
    return list({id(section): section for _, section in issues}.values())


def orders_for(sections: Iterable[Section]) -> list[Order]:
    """Return an order (a request for a number of like puzzles) for each config section.

    A slot is a puzzle's identifier within its order. Sections with the same recipe get different
    slots, or their puzzles would be the same.
    """
    return [
        Order(section, section.recipe, slots).taking(section.turns)
        for section, slots in with_slots(sections)
    ]


def with_slots(sections: Iterable[Section]) -> Iterator[tuple[Section, list[str]]]:
    """Yield each section with the slots of its puzzles."""
    met = Counter[Hashable]()
    for section in sections:
        # Any two sections that take turns may have a recipe in common.
        met[kind := section.FAMILY if section.has_turns() else section.recipe] += 1
        prefix = f"{met[kind]}/" if met[kind] > 1 else ""
        yield section, [f"{prefix}{at + 1}" for at in range(section.count)]


def day_slots(issues: Iterable[tuple[date, Section]]) -> Iterator[str]:
    """Yield an identifier for each dated puzzle: its date, or `date/2` for a day's second."""
    met = Counter[date]()
    for day, _ in issues:
        met[day] += 1
        yield f"{day}/{met[day]}" if met[day] > 1 else str(day)


def orders_by_day(issues: Sequence[tuple[date, Section]]) -> list[Order]:
    """Return a request for one puzzle for each (date, section), identified by its date."""
    turns = {id(section): cycle(section.turns or [0]) for section in sections_on(issues)}
    return [
        Order(section, section.recipe, [slot], day=day).taking([next(turns[id(section)])])
        for (day, section), slot in zip(issues, day_slots(issues), strict=True)
    ]
