"""Templates and locales: ours by name or a user's by path, each laid over the one it extends."""

from functools import reduce
from pathlib import Path

from publisher.base.errors import InputError, Place, Problem, listing, quoted, suggestion
from publisher.base.resources import TEMPLATES, parts_of, shipped
from publisher.base.textfile import beside
from publisher.config.yaml.nodes import Keys, Scalar, keys_at, read_yaml

MOST_ANCESTORS = 10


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
            parts = [read_yaml(part, problems) for part in parts_of(paths[-1])]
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
