"""Templates and locales: ours by name or a user's by path, each laid over the one it extends."""

from collections.abc import Callable
from functools import lru_cache, reduce
from pathlib import Path
from typing import TypeVar, cast

from publisher.base.errors import InputError, Place, Problem, listing, quoted, suggestion
from publisher.base.resources import TEMPLATES, parts_of, puzzle_folders, shipped
from publisher.base.textfile import beside, decoded, start_of
from publisher.config.yaml.nodes import (
    MOST_BYTES,
    Keys,
    Scalar,
    copy_of,
    keys_at,
    parse_yaml,
    read_yaml,
)

MOST_ANCESTORS = 10

Asset = TypeVar("Asset")


def is_shipped(place: Place | None) -> bool:
    """Tell whether a value was typed in one of our own files."""
    return place is not None and Path(place.file).is_relative_to(TEMPLATES)


def locate(folder: str, what: str, typed: str, place: Place | None) -> Path:
    """Return the path of the shipped file that `typed` names, or else of the user's own file."""
    ours = shipped(folder)
    name = "-".join(typed.lower().replace("_", " ").split())
    if name in ours:
        return ours[name]
    path = beside(place, typed)
    if not path.suffix:
        fix = f"{suggestion(name, ours)} For one of your own, name its .yaml file."
        raise InputError(Problem(f"{quoted(typed)} is not a {what}.", fix, place))
    return path


def read_once(
    read: Callable[[str, Place | None], Asset], folder: str, typed: str, place: Place | None
) -> Asset:
    """Return `read(typed, place)`, reusing a shipped file's result until its folder is edited.

    Callers share the result, and must not change it. A user's own file is read every time.
    """
    ours = shipped(folder)
    if typed not in ours:
        return read(typed, place)
    files = [part.stat() for path in ours.values() for part in parts_of(path)]
    version = tuple((file.st_mtime_ns, file.st_size) for file in files)
    return cast(Asset, _read_shipped(read, typed, version))


@lru_cache(maxsize=128)
def _read_shipped(read: Callable[[str, None], object], name: str, version: object) -> object:
    return read(name, None)


def _read_layer(path: Path, problems: list[Problem]) -> Keys:
    """Read a YAML file. A shipped one is parsed only once, unless it is edited.

    `read_once` cannot keep a user's file, which would otherwise be eight times slower to read.
    """
    if not path.is_relative_to(TEMPLATES) and path.parent.parent not in puzzle_folders():
        return read_yaml(path, problems)
    keys, mistakes = _parsed(start_of(path, MOST_BYTES + 1), str(path))
    problems += mistakes
    return copy_of(keys)


@lru_cache(maxsize=256)
def _parsed(data: bytes, name: str) -> tuple[Keys, list[Problem]]:
    problems: list[Problem] = []
    return parse_yaml(decoded(data, name, MOST_BYTES, "utf-8"), name, problems), problems


def read_inherited(
    folder: str, what: str, base: str, typed: str, place: Place | None, problems: list[Problem]
) -> Keys:
    """Read a template or locale, and merge it with those that it inherits from.

    Keys that a file leaves out come from the file that it `extends`, and finally from `base`.
    """
    base_path = shipped(folder)[base]
    layers: list[Keys] = []
    paths: list[Path] = []
    while base_path not in paths:
        if len(paths) == MOST_ANCESTORS:
            names = listing(dict.fromkeys(path.name for path in paths), "and")
            cause = f"extends goes round in a circle, or over {MOST_ANCESTORS} deep, in {names}."
            raise InputError(Problem(cause, f"End it with extends: {base}.", place))
        paths.append(locate(folder, what, typed, place))
        try:
            parts = [_read_layer(part, problems) for part in parts_of(paths[-1])]
            layers.append(reduce(laid_over, parts[1:], parts[0]))
        except InputError as error:
            raise error.at(place) from None
        parent = layers[-1].pop("extends", None)
        if parent is not None and not isinstance(parent, Scalar):
            raise InputError(Problem("extends takes one name.", "Name one file.", parent.place))
        typed, place = (parent, parent.place) if parent else (base, place)
    merged = layers.pop()
    while layers:
        merged = laid_over(merged, layers.pop(), keeps_empty=folder == "locales")
    return merged


def laid_over(under: Keys, over: Keys, keeps_empty: bool = False) -> Keys:
    """Return two maps merged recursively, with the values in `over` taking priority.

    An empty value changes nothing, unless `keeps_empty` is set and the value is a quoted ''.
    """
    merged = keys_at(over.place, **under)
    for key, value in over.items():
        old = merged.get(key)
        is_blanked = isinstance(old, Scalar) and isinstance(value, Scalar) and value.is_quoted
        if isinstance(old, Keys) and isinstance(value, Keys):
            merged[key] = laid_over(old, value, keeps_empty)
        elif value != "" or (keeps_empty and is_blanked):
            merged[key] = value
    return merged
