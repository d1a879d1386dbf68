"""Upgrades a user's template that was copied from an earlier release's."""

from collections.abc import Callable

from publisher.config.assets.inherit import is_shipped
from publisher.config.values.type_size import LARGE_PRINT
from publisher.config.yaml.nodes import Keys, Node, text_at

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

Values = dict[tuple[str, str], Node]  # by group and key


def upgrade_look(given: Keys, read_looks: Callable[[], list[Keys]]) -> None:
    """Change a template to today's settings. `read_looks` gives ours, starting with classic."""
    own = {path: value for path, value in _values(given).items() if not is_shipped(value.place)}
    if len(own) >= _LEAST_COPIED and ("fonts", "numerals") not in own:
        _add_later_keys(given, own, read_looks())
    _replace_ornament(given, own)
    given.pop("cover", None)  # its colours now belong to a cover's design


def _add_later_keys(given: Keys, own: Values, looks: list[Keys]) -> None:
    """Give an old copy of a template the newer settings of the most similar of `looks`.

    Those settings would otherwise come from classic, whose grey type and solid fills would spoil
    large print or a worksheet.
    """
    values, base = _values(given), looks[0]
    if any(value.place.file != base.place.file for at, value in values.items() if at not in own):
        return  # it extends another look

    def likeness(look: Values) -> tuple[bool, int]:
        same = sum(look.get(path) == value for path, value in own.items())
        return _is_large(look) == _is_large(values), same if 2 * same > len(own) else 0

    for (group, key), value in max(map(_values, looks), key=likeness).items():
        into = given.get(group)
        is_later = key not in _FIRST_KEYS.get(group, "").split()
        if is_later and (group, key) not in own and isinstance(into, Keys):
            into[key] = value


def _replace_ornament(given: Keys, own: Values) -> None:
    """Remove the old setting `page.ornament`, which `art` has replaced.

    `ornament: none` turns the art off, except in large print, where `none` was the shipped value.
    """
    page = given.get("page")
    ornament = page.pop("ornament", None) if isinstance(page, Keys) else None
    if ornament and str(ornament).lower() == "none" and not _is_large(_values(given)):
        for name in ("title_page", "opener"):
            if isinstance(group := given.get(name), Keys) and (name, "art") not in own:
                group["art"] = text_at("none", ornament.place)


def _is_large(values: Values) -> bool:
    smallest = str(values.get(("type", "smallest"))).partition(".")[0]
    return smallest.isdecimal() and float(smallest) >= LARGE_PRINT


def _values(given: Keys) -> Values:
    groups = {name: group for name, group in given.items() if isinstance(group, Keys)}
    return {(name, key): value for name, group in groups.items() for key, value in group.items()}
