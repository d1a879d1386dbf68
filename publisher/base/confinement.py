"""Keeps a piece of work to the files of one folder, whatever paths its config names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from publisher.base.errors import InputError, Place, Problem, quoted
from publisher.base.resources import TEMPLATES, puzzle_folders

_folder: ContextVar[Path | None] = ContextVar("folder", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Make `permitted` refuse any path outside the folder, for the length of this block."""
    before = _folder.set(folder.resolve())
    try:
        yield
    finally:
        _folder.reset(before)


def permitted(path: Path, place: Place | None = None, or_shipped: bool = False) -> Path:
    """Return the path, or raise InputError if it leads outside the folder set by `confined_to`.

    Links are followed. With `or_shipped`, the shipped templates are allowed too.
    """
    if (folder := _folder.get()) is None:
        return path
    shipped = (TEMPLATES, *puzzle_folders()) if or_shipped else ()
    roots = [(folder, folder), *((root, root.resolve()) for root in shipped)]
    if not any(_is_within(path, *root) for root in roots):
        cause = f"{quoted(path, 120)} is outside the folder that the web app works in."
        raise InputError(Problem(cause, "Put it in that folder, and name it from there.", place))
    return path


def _is_within(path: Path, folder: Path, real: Path) -> bool:
    """Tell whether `path` is in `folder`. `real` is `folder` resolved, perhaps to another drive."""
    # Merely to resolve a path on a network share would have Windows log in there.
    if path.drive.lower() not in ("", folder.drive.lower(), real.drive.lower()):
        return False
    # A path that goes out and comes back would have folders made or listed on its way.
    turns = [path, *(parent for parent in path.parents if parent.name == "..")]
    try:
        return all(Path(os.path.realpath(turn)).is_relative_to(real) for turn in turns)
    except (OSError, ValueError):
        return False
