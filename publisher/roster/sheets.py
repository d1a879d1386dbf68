"""The orders for each student's sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence

from publisher.base.errors import InputError, Invalid, Problem, Warn, listing
from publisher.base.manifest import SHARED
from publisher.config.orders import Order, Sheet, orders_for
from publisher.puzzles.grades import GRADES
from publisher.puzzles.section import Section
from publisher.puzzles.values import Recipe
from publisher.roster.needs import Needs
from publisher.roster.students import Student


def orders_by_sheet(
    students: Iterable[Student], sections: Sequence[Section], warn: Warn, is_shared: bool
) -> list[Order]:
    """Return the orders (requests for puzzles) for each student's worksheet in turn.

    A slot is the name under which a puzzle is stored. Slots are named after students, so adding a
    student changes nobody else's puzzles. Shared slots have no name in them, so that students with
    the same recipe get the same puzzle.
    """
    orders, met, by_needs = [], Counter[str](), dict[Needs, list[Order]]()
    for student in students:
        met[student.name] += 1
        sheet = Sheet(student, met[student.name])
        if student.needs not in by_needs:
            by_needs[student.needs] = _orders_of(student, sections)
        owner = SHARED if is_shared else f"{student.name}#{sheet.namesake}/"
        taken = set[tuple[Recipe, str, str]]()
        _warn_of_missing_grades(student, by_needs[student.needs], warn)
        for at, order in enumerate(by_needs[student.needs]):
            section, recipe, slots = order[:3]
            prefix = f"{owner}{recipe.difficulty}"
            own, *others = _levelled(order, student)
            # A size or a level can make two sections alike, and their puzzles must still differ.
            if section.rank != sections[at].rank or (own, prefix, slots[0]) in taken:
                prefix += f" section-{at + 1}"
            taken.add((own, prefix, slots[0]))
            slots, recipes = [f"{prefix} {slot}" for slot in slots], [own, *others]
            orders.append(
                Order(section, own, slots, sheet, None, order.turns, recipes if order.turns else ())
            )
    return orders


def _orders_of(student: Student, sections: Sequence[Section]) -> list[Order]:
    try:
        own = [usual.for_pupil(student.needs.size, student.needs.symbols) for usual in sections]
    except Invalid as mistake:
        raise InputError(mistake.at(student.place)) from None
    return [
        order._replace(section=section, recipe=section.recipe).taking(order.turns)
        for order, section in zip(orders_for(sections), own, strict=True)
    ]


def _grade_for(order: Order, student: Student) -> tuple[str, bool]:
    """Return a student's grade for an order, and whether it falls short of their level."""
    if not isinstance(student.level, int):
        return student.level, False
    section, recipe = order.section, order.recipe
    grades = GRADES if section.source else section.family.grades(recipe)
    wanted = grades.index(recipe.difficulty) + student.level
    return grades[min(max(wanted, 0), len(grades) - 1)], not 0 <= wanted < len(grades)


def _warn_of_missing_grades(student: Student, orders: Iterable[Order], warn: Warn) -> None:
    """Warn once of all the puzzles that have no grade as easy, or as hard, as a student's level."""
    found = ((order.recipe.name, *_grade_for(order, student)) for order in orders)
    short = {name: grade for name, grade, is_short in found if is_short}
    if short and isinstance(student.level, int):
        way, other_way = ("easier", "a harder") if student.level < 0 else ("harder", "an easier")
        grades, names = listing(dict.fromkeys(short.values()), "and"), listing(short, "and")
        cause = f"{student.name} gets {grades}: {names} puzzles come no {way}."
        fix = f"To keep the levels apart, give the class {other_way} grade, if there is one."
        warn(Problem(cause, fix, student.place))


def _levelled(order: Order, student: Student) -> list[Recipe]:
    """Return an order's recipe, or that of each turn, made to suit a student's level."""
    section, recipe = order.section, order.recipe
    grade, _ = _grade_for(order, student)
    try:
        own = [section.family.for_pupil(usual, grade) for usual in order.recipes or [recipe]]
        if order.turns and (student.level or student.needs.size):
            for levelled in own:
                section.family.check(levelled)
    except Invalid as mistake:
        fix = "Remove this student's level, or the setting under puzzles that does not suit it."
        raise InputError(Problem(mistake.cause, fix, student.place)) from None
    return own
