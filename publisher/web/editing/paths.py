"""Follows a path through a config's values: to change one, or to find its longhand path."""

from typing import Any

from publisher.base.errors import InputError, KeyPath, Problem, quoted
from publisher.config.yaml.nodes import MOST_DEPTH, key_for
from publisher.web.editing.longhand import (
    Value,
    is_by_grade,
    listed,
    longhand,
    name_for,
    role_under,
    sections_in,
)


def changed(values: Value, path: KeyPath, value: Value | None) -> Value:
    """Return a copy of longhand values with `value` set at `path`. None removes the setting."""
    is_sound = 0 < len(path) <= MOST_DEPTH and all(type(step) in (str, int) for step in path)
    try:
        if is_sound and (value is None or _is_value(value, MOST_DEPTH - len(path))):
            return _changed(values, path, value, "config") or {}
    except LookupError:
        pass
    where = quoted(".".join(map(str, path)))
    raise InputError(
        Problem(f"This change to {where} does not fit the config.", "Reload the form.")
    )


def value_at(values: Value, path: KeyPath) -> Value | None:
    """Return the value at a longhand path, or None if there is none."""
    for step in path:
        children: Any = dict(enumerate(values)) if isinstance(values, list) else values
        if isinstance(children, str) or step not in children:
            return None
        values = children[step]
    return values


def _is_value(value: object, depth: int) -> bool:
    if depth >= 0 and isinstance(value, dict):
        are_names = all(isinstance(key, str) and key.strip() for key in value)
        return are_names and all(_is_value(child, depth - 1) for child in value.values())
    if depth >= 0 and isinstance(value, list):
        return all(_is_value(item, depth - 1) for item in value)
    return isinstance(value, str)


def _changed(old: Value | None, path: KeyPath, value: Value | None, role: str) -> Value | None:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if old in (None, "") or (role == "cover" and old == "false"):
        if value is None:
            return old
        old = [] if isinstance(step, int) else {}
    new: Value
    if isinstance(old, list) and isinstance(step, int) and 0 <= step <= len(old):
        was = old[step] if step < len(old) else None
        child = _changed(was, rest, value, role_under(role, step))
        new = [item for item in (*old[:step], child, *old[step + 1 :]) if item is not None]
    elif isinstance(old, dict) and isinstance(step, str) and step.strip():
        name = name_for(role, step)
        child = _changed(old.get(name), rest, value, role_under(role, name))
        new = {key: item for key, item in {**old, name: child}.items() if item is not None}
    else:
        raise LookupError(step)
    return new if new or not old or role in ("cover", "config") else None


def longhand_path(typed: Value | None, path: KeyPath, role: str = "config") -> KeyPath:
    """Convert a setting's path in a config as typed to its path once short forms are expanded."""
    if role == "config" and path == ("cover", "paper"):
        return ("paper",)
    if role == "config" and path == ("edition",) and value_at(longhand(typed or {}), path) is None:
        return ("edition_statement",)
    if role in ("puzzles", "together") and path and isinstance(typed, list | dict):
        return _section_path(typed, path)
    if role in ("day", "extras") and typed and not isinstance(typed, list):
        is_indexed = bool(path) and isinstance(path[0], int)
        if not is_indexed and longhand(typed, role):
            path = (0, *path)
        typed = [typed]
    if role in ("member", "extra") and isinstance(typed, str) and not path:
        spelled = longhand(typed, role)
        return tuple(spelled) if isinstance(spelled, dict) else ()
    if not path:
        return ()
    step, child = path[0], None
    if isinstance(step, str):
        entries = typed if isinstance(typed, dict) else {}
        key = next((key for key in entries if key_for(key) == key_for(str(step))), step)
        step, child = name_for(role, key), entries.get(key)
    elif isinstance(typed, list) and 0 <= step < len(typed):
        child = typed[step]
    return (step, *longhand_path(child, path[1:], role_under(role, step)))


def _section_path(typed: Value, path: KeyPath) -> KeyPath:
    items, is_alone, at = listed(typed), isinstance(typed, dict), 0
    if isinstance(path[0], int):
        at, path = path[0], path[1:]
    if not 0 <= at < len(items):
        return (at, *path)
    first, item = sum(len(sections_in(earlier, is_alone)) for earlier in items[:at]), items[at]
    if not (path and isinstance(item, dict) and is_by_grade(item, is_alone)):
        return (first, *longhand_path(item, path, ""))
    grades = [(key_for(key), value) for key, value in item.items() if key_for(key) != "pattern"]
    for index, (grade, value) in enumerate(grades, first):
        if path == (grade,) and not isinstance(value, dict):
            return (index, "count")
        if path[0] == grade:
            return (index, *path[1:])
        if path[0] == "pattern" and not (isinstance(value, dict) and "pattern" in value):
            return (index, *path)
    return (first, *path)
