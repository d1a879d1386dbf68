"""The families of puzzles. Each is a package here, whose `family` module has a `FAMILY`."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from publisher.base.errors import Invalid, as_word, quoted, suggestion
from publisher.base.resources import family_folders

if TYPE_CHECKING:
    from publisher.config.assets.locale import Locale
    from publisher.puzzles.family import Family
    from publisher.puzzles.notation import Notation

USUAL = "sudoku"  # where a section or a stored puzzle names no type


@cache
def family_names() -> tuple[str, ...]:
    """Return the name of every puzzle type, the default first, without importing any."""
    names = (folder.name.replace("_", "-") for folder in family_folders())
    return tuple(sorted(names, key=lambda name: name != USUAL))


def folder_of(name: str) -> Path:
    """Return the package folder of a puzzle type, which also holds its phrases and web form."""
    return Path(__file__).with_name(name.replace("-", "_"))


@cache
def family_named(name: str = USUAL) -> "Family[Any, Any, Any, Any]":
    """Return the puzzle family, such as Sudoku, that has exactly this name."""
    family: Family[Any, Any, Any, Any] = import_module(
        f"{__package__}.{folder_of(name).name}.family"
    ).FAMILY
    return family


def families() -> "list[Family[Any, Any, Any, Any]]":
    """Return every puzzle family (type of puzzle), with the default, Sudoku, first."""
    return [family_named(name) for name in family_names()]


def family_for(typed: str) -> "Family[Any, Any, Any, Any]":
    """Return the puzzle family that a user's `type` setting means, or raise Invalid."""
    if (word := as_word(typed)) in family_names():
        return family_named(word)
    for family in map(family_named, family_names()):  # each is loaded only if it is reached
        if family.answers_to(word):
            return family
    known = [*family_names(), *(kind for family in families() for kind in family.kinds)]
    raise Invalid(f"{quoted(typed)} is not a type of puzzle.", suggestion(word, known))


def kind_names(name: str, say: "Locale") -> dict[str, str]:
    """Return each name that a caption may give a family's puzzles, by the key in their `Proof`.

    A family with several has them in its `names` module. Every manifest lists the names of all
    families, and loading each whole family for that would be slow.
    """
    folder = folder_of(name)
    if not (folder / "names.py").exists():
        return {name: say(f"{name}.name")}
    names: dict[str, str] = import_module(f"{__package__}.{folder.name}.names").kind_names(say)
    return names


def own_commands() -> list[Any]:
    """Return the command-line commands that the puzzle families add.

    Each is listed in `COMMANDS` in its family's `commands` module.
    """
    return _gathered("commands", "COMMANDS")


@cache
def notations() -> "list[Notation]":
    """Return the links and game IDs that families read, from each one's `formats` module."""
    return _gathered("formats", "NOTATIONS")


@cache
def documents() -> "list[Notation]":
    """Return the formats in which a whole file holds one puzzle, from the `formats` modules."""
    return _gathered("formats", "DOCUMENTS")


def _gathered(module: str, name: str) -> list[Any]:
    """Return all that is in one list of one module, in every family that has such a module."""
    folders = (folder for folder in family_folders() if (folder / f"{module}.py").exists())
    modules = (import_module(f"{__package__}.{folder.name}.{module}") for folder in folders)
    return [item for found in modules for item in getattr(found, name, ())]
