"""The puzzles that teach: an example of each kind, and the lessons that a family offers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice

from publisher.config.orders import Orders
from publisher.layout.lineup import Example
from publisher.puzzles.registry import family_named
from publisher.puzzles.section import Section, Spot, by_family
from publisher.puzzles.values import Graded, Recipe


def example_for(section: Section) -> Example:
    """Return an easy puzzle of a section's kind, for the page on how to play."""
    family = section.family
    if family.teacher:
        graded, step = family.teacher.example(section)
        spot = Spot(section)
        ways = chain([graded], () if step else family.disguises(graded, "how to play", [spot]))
        decent = (way for way in ways if not family.is_rude(spot, way))
        return Example(next(decent, graded), step)
    return Example(_example(family.example_recipe(section)))


@lru_cache(maxsize=64)
def _example(recipe: Recipe) -> Graded:
    graded: Graded = family_named(recipe.type).make(recipe, "how to play")
    return graded


def lessons_for(orders: Orders, puzzles: Sequence[Graded]) -> list[Sequence[object]]:
    """Return the lessons to print before each section, in the order of the sections."""
    own: dict[int, list[Graded]] = {id(section): [] for section in orders.sections}
    every = iter(puzzles)
    for order in orders.puzzles:
        # A section that is one student's own brings in no lesson for the class.
        own.setdefault(id(order.section), []).extend(islice(every, len(order.slots)))
    printed = {graded.puzzle for some in own.values() for graded in some}
    lessons: dict[int, Sequence[object]] = {}
    for family, sections in by_family(orders.sections).items():
        if family.teacher:
            taught = [(one, own[id(one)]) for one in sections]
            found = family.teacher.lessons(taught, printed, orders.hints)
            lessons |= {id(one): some for (one, _), some in zip(taught, found, strict=True)}
    return [lessons.get(id(section), ()) for section in orders.sections]
