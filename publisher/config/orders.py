"""Orders: which puzzles a publication wants. They say nothing of pages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from publisher.config.roster.classlist import Student
from publisher.config.settings.section import Section
from publisher.model.grades import GRADES, TECHNIQUES
from publisher.recipes.recipe import Recipe


class Sheet(NamedTuple):
    """One student's worksheet."""

    student: Student
    namesake: int  # 1 for the first student of that name, 2 for the second, and so on


class Order(NamedTuple):
    """Puzzles of one section that are printed together. A slot names a puzzle's place."""

    section: Section
    recipe: Recipe
    slots: Sequence[str]
    sheet: Sheet | None = None  # in a worksheet
    day: date | None = None  # in a column


class Orders(NamedTuple):
    """All that a publication wants."""

    sections: Sequence[Section]  # each with its count, size, variant and grade known
    puzzles: Sequence[Order]
    lessons: Sequence[Sequence[str]] = ()  # for each section, the techniques to teach before it
    example: Section | None = None  # the kind of puzzle to show beside its answer


class OwnPuzzles(Protocol):
    """Settles a section that takes its puzzles `from` a file, by looking at what is in the file."""

    def for_one_reader(self, section: Section) -> list[Section]: ...

    def for_a_class(self, section: Section) -> Section: ...

    def for_each_day(self, section: Section) -> Section: ...


def settled(sections: Iterable[Section], own: OwnPuzzles) -> list[Section]:
    """The sections, with each that names a file made into one for each kind of puzzle it takes."""
    return [
        part for each in sections for part in (own.for_one_reader(each) if each.source else [each])
    ]


def orders_for(sections: Iterable[Section]) -> list[Order]:
    """An order for each section. Twins get different slots, or they would make the same puzzles."""
    orders, met = [], Counter[Recipe]()
    for section in sections:
        met[recipe := section.recipe] += 1
        prefix = f"{met[recipe]}/" if met[recipe] > 1 else ""
        orders.append(Order(section, recipe, [f"{prefix}{at + 1}" for at in range(section.count)]))
    return orders


def syllabus(sections: Iterable[Section], from_scratch: bool) -> list[list[str]]:
    """For each section, the techniques of its grade that no earlier one has brought in.

    `from_scratch` adds the easier ones, which its puzzles also use.
    """
    lessons: list[list[str]] = []
    taught: set[str] = set()
    for recipe in (section.recipe for section in sections):
        low, high = GRADES[recipe.difficulty]
        needed = [
            technique
            for technique, span in TECHNIQUES.items()
            if recipe.variant.uses(technique) and (0 if from_scratch else low) <= span.low <= high
        ]
        if recipe.technique:
            needed = [recipe.technique]
        lessons.append([technique for technique in needed if technique not in taught])
        taught.update(needed)
    return lessons
