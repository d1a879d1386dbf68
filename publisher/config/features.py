"""A column's features: the puzzles that share one sequence of numbers."""

from publisher.config.assets.locale import read_locale
from publisher.puzzles.section import Section

WHOLE_COLUMN = ""  # the one feature of a column that has one puzzle a day


def feature_named(name: str) -> str:
    """Return a name as the ledger stores it, whatever its capitals, spaces and apostrophes."""
    return " ".join(name.casefold().replace("\u2019", "'").split())


def kind_name(section: Section) -> str:
    """Return the name of a section's kind of puzzle, which is the same in every language."""
    return feature_named(section.family.name_of(section, read_locale("en")))


def feature_name(section: Section) -> str:
    """Return the name under which a puzzle on a page of several is numbered."""
    return feature_named(section.title or "") or kind_name(section)
