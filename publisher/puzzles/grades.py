"""The grades, which every family of puzzles shares."""

from collections.abc import Collection, Iterable

from publisher.base.errors import Invalid, listing

GRADES = ("beginner", "easy", "medium", "hard", "expert", "master", "extreme")


def nearest_grade(grade: str, offered: Iterable[str]) -> str:
    """Return the offered grade that is closest to this one, or the easier of two."""
    return min(offered, key=lambda other: abs(GRADES.index(other) - GRADES.index(grade)))


def check_offered(grade: str, offered: Collection[str], puzzles: str, meanings: str = "") -> None:
    """Raise Invalid unless a grade is offered. `puzzles` is a plural, such as "Pyramids"."""
    if grade not in offered:
        fix = f"Use {listing(offered)}{meanings and ': '}{meanings}."
        raise Invalid(f"{puzzles} do not come as {grade}.", fix, "difficulty")
