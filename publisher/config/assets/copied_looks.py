"""Fills in the settings that a user's template leaves out, to suit the ones that it has."""

from collections.abc import Iterator

from publisher.config.assets.inherit import is_shipped
from publisher.config.yaml.nodes import Keys, Node, keys_at, text_at

LARGE_PRINT = 16  # points
# The first release had these settings, so a copy that lacks one has always inherited classic's.
_FIRST_KEYS = {
    "fonts": "text italic bold display puzzle_digits answer_givens answer_digits",
    "type": "title heading label text small smallest",
    "margins": "top bottom inside outside",
    "grid": "frame box cell cell_ink shade checkered digit_size",
    "page": "puzzle_cell answer_cell puzzles_per_page answers_per_page align running_head times "
    "marks openers spacing border voice",
}
_LEAST_COPIED = 15  # settings; a template with fewer is taken to be written from scratch
_FOLLOWING = {
    ("fonts", "numerals"): "display",
    ("fonts", "capitals"): "bold",
    ("fonts", "column_title"): "display",
    ("type", "column_title"): "heading",
}


def is_old_copy(given: Keys) -> bool:
    """Tell whether a user's template was copied from ours before `fonts.numerals` existed."""
    own = dict(_own_values(given))
    return len(own) >= _LEAST_COPIED and ("fonts", "numerals") not in own


def with_later_keys(given: Keys, looks: list[Keys]) -> Keys:
    """Return an old copy of a template, with the newer settings of the most similar of `looks`.

    Those settings would otherwise come from classic, whose grey type and solid fills would spoil
    large print or a worksheet. `looks` starts with classic.
    """
    values, own, base = dict(_values(given)), dict(_own_values(given)), looks[0]
    if any(value.place.file != base.place.file for at, value in values.items() if at not in own):
        return given  # it extends another look

    def likeness(look: Keys) -> tuple[bool, int]:
        its = dict(_values(look))
        same = sum(its.get(path) == value for path, value in own.items())
        return _is_large(its) == _is_large(values), same if 2 * same > len(own) else 0

    filled = _copy(given)
    for (group, key), value in _values(max(looks, key=likeness)):
        into = filled.get(group)
        is_later = key not in _FIRST_KEYS.get(group, "").split()
        if is_later and (group, key) not in own and isinstance(into, Keys):
            into[key] = value
    return filled


def with_fonts_following(given: Keys) -> Keys:
    """Return a template in which the `_FOLLOWING` settings that were left out copy their leaders.

    A setting may also name its leader, as in `numerals: display`.
    """
    own, filled = dict(_own_values(given)), _copy(given)
    for (name, key), leader in _FOLLOWING.items():
        if isinstance(group := filled.get(name), Keys) and leader in group:
            is_left_out = (name, leader) in own and (name, key) not in own
            if is_left_out or str(group.get(key)).lower() == leader:
                group[key] = group[leader]
    return filled


def without_ornament(given: Keys) -> Keys:
    """Return a template without the old setting `page.ornament`, which `art` has replaced.

    `ornament: none` turns the art off, except in large print, where `none` was the shipped value.
    """
    own, filled = dict(_own_values(given)), _copy(given)
    page = filled.get("page")
    ornament = page.pop("ornament", None) if isinstance(page, Keys) else None
    if ornament and str(ornament).lower() == "none" and not _is_large(dict(_values(given))):
        for name in ("title_page", "opener"):
            if isinstance(group := filled.get(name), Keys) and (name, "art") not in own:
                group["art"] = text_at("none", ornament.place)
    return filled


def _is_large(values: dict[tuple[str, str], Node]) -> bool:
    smallest = str(values.get(("type", "smallest"))).partition(".")[0]
    return smallest.isdecimal() and float(smallest) >= LARGE_PRINT


def _copy(given: Keys) -> Keys:
    """Return a copy of a template whose groups can be changed."""
    groups = {
        name: keys_at(group.place, **group) if isinstance(group, Keys) else group
        for name, group in given.items()
    }
    return keys_at(given.place, **groups)


def _values(given: Keys) -> Iterator[tuple[tuple[str, str], Node]]:
    for name, group in given.items():
        if isinstance(group, Keys):
            yield from (((name, key), value) for key, value in group.items())


def _own_values(given: Keys) -> Iterator[tuple[tuple[str, str], Node]]:
    return ((path, value) for path, value in _values(given) if not is_shipped(value.place))
