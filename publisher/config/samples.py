"""Finds the sample text that examples suggest, or once filled in, so that it is never printed."""

from collections.abc import Iterator

from publisher.base.errors import Problem, either, quoted, worded
from publisher.config.project import Project
from publisher.config.settings.publication import Publication
from publisher.config.values.schema import in_file_order

_NOBODYS = (
    "Your Name",
    "Your Imprint",
    "Your subtitle",
    "Write a few lines about yourself here.",
    "Made for Margaret, 2027.",
    "For Margaret, who always finishes in *pen*.",
    "https://example.com/a-sudoku-a-day",
    "Write to puzzles@example.com by Thursday. The first right entry drawn wins a book.",
)
# These could be someone's own, so they are samples only under their example's opening comment.
# A class is given as its names in order.
_BY_COMMENT = {
    "# How many of each grade: beginner": ("A hundred puzzles for the train",),
    "# A 6 x 9 in paperback for Amazon KDP": (
        "978-0-306-40615-7",
        "For everyone who has missed their stop.",
        "Sudoku for the Beach",
        "Sudoku for Rainy Days",
    ),
    "# A birthday present: every puzzle has a shape": (
        "Sudoku for Margaret",
        "On her eightieth birthday",
        "With love from all of us",
    ),
    "# A month for a paper that has no Sunday edition": ("The Evening Post",),
    "# One column for three papers": ("The Evening Post",),
    "# A quarter of Saturday": ("The Evening Post",),
    "# Calcudoku for young children": ("Amara, Ben, Chloe, Dev",),
    "# Number pyramids: each brick": ("Amara, Ben, Chloe, Dev",),
    "# The week's spelling words": ("Amara, Ben, Chloe, Dev",),
    "# Twelve weeks that grow harder, with a week off": ("Ada, Ben, Chloé, Dev, Elif, Femi",),
    "# A different sheet for each pupil in class.csv": (
        "Ada, Ben, Chloé, Dev, Esra, Finn O'Brien, Grace, Hoa Nguyễn, Ivo, Jun",
    ),
}


def sample_text_in(project: Project) -> list[Problem]:
    """Return a problem for each setting that still holds an example's words."""
    fix = "Write your own in its place, or remove it."
    fixes = {words.casefold(): fix for words in _NOBODYS}
    for comment, samples in _BY_COMMENT.items():
        if comment in project.text:
            or_keep = worded(
                f"{fix} If it is your own, ",
                either(
                    "delete the line that starts",
                    "open the YAML tab, and delete the comment that starts",
                ),
                f" {quoted(comment, 60)}.",
            )
            fixes |= {words.casefold(): or_keep for words in samples}
    editions = (edition for volume in project.volumes for edition in volume.editions.values())
    return in_file_order(problem for edition in editions for problem in _found(edition, fixes))


def _found(settings: Publication, fixes: dict[str, str]) -> Iterator[Problem]:
    names = ", ".join(pupil.name or "" for pupil in settings.pupils([]))
    for text, place in (*settings.texts(), (names, settings.place_of("students"))):
        if fix := fixes.get(text.casefold()):
            cause = f"{quoted(text)} is an example's sample text, and would be printed."
            yield Problem(cause, fix, place)
