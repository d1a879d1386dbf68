"""Finds the settings that a section lacks or cannot use, whatever its type of puzzle."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from publisher.base.errors import Problem, Setting, either, listing, removal, setting, worded
from publisher.puzzles.grades import GRADES
from publisher.puzzles.registry import families

if TYPE_CHECKING:
    from publisher.puzzles.section import Section


def missing(section: "Section") -> Iterator[Problem]:
    """Yield a problem if a section of new puzzles has no count, and if it has no grade."""
    if not (section.count or section.states("count")):
        cause = worded("The setting ", setting("count"), " is missing.")
        fix = either("Add a line for count.", "Fill it in.")
        yield Problem(cause, fix, section.place_of("count"))
    if not section.hardness:
        cause = "This section does not say how hard its puzzles should be."
        in_app = worded("Choose a grade in ", setting("difficulty"), ".")
        fix = either("Add a line such as difficulty: medium.", in_app)
        yield Problem(cause, fix, section.place_of("difficulty"))


def only_for_files(section: "Section") -> Problem | None:
    """Return a problem if a section of new puzzles has a setting for puzzles from a file."""
    if not (key := next(filter(section.states, ("order", "credits")), None)):
        return None
    other_way = either("add from", "choose a file in ", setting("from"))
    fix = worded("Remove ", removal(), ", or ", other_way, ".")
    return Problem(worded(setting(key), " is for puzzles from a file."), fix, section.place_of(key))


def only_for_new(section: "Section") -> list[Problem]:
    """Return a problem for each setting that means nothing for puzzles from a file."""
    choosing = listing(map(setting, ("difficulty", *section.KIND_KEYS)), "and")
    fix = worded("Remove ", removal(), ". Only ", choosing, " choose among a file's puzzles.")
    cause = " is for new puzzles, and these are from a file."
    stated = filter(section.states, section.MAKING_KEYS)
    return [Problem(setting(key) + cause, fix, section.place_of(key)) for key in stated]


def advice_on(key: str, known: Container[str]) -> str:
    """Return the fix for an unknown key that is a grade or another type's setting, or else ""."""
    if key in GRADES:
        return f"Beside other settings, write difficulty: {key}, and count: on the next line."
    if not (owners := [family.name for family in families() if key in family.Section.known_keys()]):
        return ""
    if key == "theme" and "pictures" in known:
        return worded("It chooses words. Here, use ", setting("pictures"), ".")
    if owners[1:]:
        return worded(f"It is for other types: {listing(owners, 'and')}. Remove ", removal(), ".")
    other_way = either(f"write type: {owners[0]}", "use ", Setting("type", (owners[0],)))
    return worded("It is for another type. Remove ", removal(), ", or ", other_way, ".")
