"""The paths of the files that ship with the program."""

from functools import cache
from pathlib import Path
from time import time_ns
from typing import Any

import yaml

NAME = "Puzzle Publisher"  # of the folders that the program keeps for a user
STARTED = time_ns()  # about when the program began to load
PACKAGE = Path(__file__).parents[1]
# A wheel holds the templates inside the package; a checkout holds them beside it.
TEMPLATES = next(
    folder for folder in (PACKAGE / "templates", PACKAGE.parent / "templates") if folder.is_dir()
)
EXAMPLES = TEMPLATES.with_name("configs")
SCHEMA = "config.schema.json"  # in TEMPLATES


def shipped(kind: str) -> dict[str, Path]:
    """Return the paths of the YAML files in the folder `templates/<kind>`, by name."""
    return {path.stem: path for path in sorted((TEMPLATES / kind).glob("*.yaml"))}


@cache
def family_folders() -> tuple[Path, ...]:
    """Return the package of each family of puzzles."""
    return tuple(sorted(path.parent for path in PACKAGE.glob("puzzles/*/family.py")))


def puzzle_folders() -> list[Path]:
    """Return the packages that hold phrases or other data: each family's, and `logic`."""
    return [*family_folders(), PACKAGE / "logic"]


def parts_of(path: Path) -> list[Path]:
    """Return a file's path and, for a shipped locale, each puzzle family's file of phrases too."""
    if path.parent != TEMPLATES / "locales":
        return [path]
    return [path, *_phrase_files(path.name)]


@cache
def _phrase_files(name: str) -> tuple[Path, ...]:
    return tuple(filter(Path.exists, (folder / "phrases" / name for folder in puzzle_folders())))


def strictly_read(path: Path) -> Any:
    """Load one of our own YAML files as plain strings, lists and dicts, with no repairs."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
