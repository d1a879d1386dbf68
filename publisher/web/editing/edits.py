"""Reads a config's text as longhand values, and applies a form's edits to that text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from secrets import token_hex

import yaml

from publisher.base.errors import InputError, KeyPath, Problem
from publisher.config.yaml.nodes import parse_yaml
from publisher.web.editing.anchors import unshared_texts
from publisher.web.editing.longhand import Value, longhand, plain
from publisher.web.editing.marks import MarkedText
from publisher.web.editing.paths import changed, longhand_path, value_at
from publisher.web.editing.shorthand import shorthand
from publisher.web.editing.splicing import Splicer

_NAME = "config"


def values_of(text: str) -> dict[str, Value]:
    """Return a config's settings with short forms spelled out. Raise InputError for bad YAML."""
    values = longhand(_typed(text))
    assert isinstance(values, dict)
    return values


def edited(text: str, edits: Sequence[tuple[KeyPath, Value | None]]) -> str:
    """Return a config's text with each edit applied. A value of None removes the setting.

    An edit is a longhand path and a value. A group that is removed takes its comments with it.
    """
    old = _typed(text)
    wanted = before = longhand(old)
    removes_group = False
    for at, (path, value) in enumerate(edits):
        after = longhand(changed(wanted, path, value))
        if value is None and (unlike := _unlike_its_equals(wanted, path)):
            return edited(edited(text, [*edits[:at], (path, unlike)]), edits[at:])
        removes_group |= _removes_group(value_at(wanted, path), path, value)
        wanted = after
    if wanted == before:
        return text
    new = shorthand(wanted, old)
    with suppress(yaml.YAMLError, InputError):
        for start in unshared_texts(text):
            for version in _candidate_texts(start, old, new, removes_group):
                with suppress(InputError):
                    if values_of(version) == wanted:
                        return version
    cause = "The form cannot make this change to the config as it is written."
    raise InputError(Problem(cause, "Make this change in the YAML tab."))


def longhand_key(text: str, key: KeyPath) -> KeyPath:
    """Convert a setting's path as typed, such as a problem's key, to its longhand path."""
    return longhand_path(_typed_or_nothing(text), key)


def _removes_group(old: Value | None, path: KeyPath, new: Value | None) -> bool:
    """Tell whether an edit takes away a map, a list or a list's item, and not just one value."""
    if new is None:
        return isinstance(old, dict | list) or isinstance(path[-1], int)
    return isinstance(old, list) and isinstance(new, list) and len(new) < len(old)


def _unlike_its_equals(values: Value, path: KeyPath) -> Value | None:
    """Return a changed form of a list's item if the list has another just like it, or else None.

    Lines are matched with items by value, so this one must differ before its own lines can go.
    """
    items, item = value_at(values, path[:-1]), value_at(values, path)
    if not isinstance(items, list) or item is None or items.count(item) < 2:
        return None
    return {**item, "title": token_hex()} if isinstance(item, dict) else token_hex()


def _candidate_texts(text: str, old: Value, new: Value, removes_group: bool) -> Iterator[str]:
    """Yield candidate texts that change the values from `old` to `new`, the best first."""
    source = MarkedText(text)
    tab_choices = [False]
    if "\n\t" in text and "\n " not in text:  # it is indented with tabs alone
        tab_choices.insert(0, True)
    for is_cautious in (False, True):
        lines = Splicer(source, is_cautious, removes_group).lines(old, new)
        for use_tabs in tab_choices:
            version = source.as_typed(lines, use_tabs)
            yield version
            yield version + "\n"  # a | block at the very end needs it


@lru_cache(maxsize=8)  # what it returns is shared, and is never changed
def _typed(text: str) -> Value:
    try:
        return plain(parse_yaml(text, _NAME, []))
    except InputError:
        if re.sub(r"#.*|[\s\ufeff]", "", text).removeprefix("---") in ("", "{}"):
            return {}
        raise


@lru_cache(maxsize=8)
def _typed_or_nothing(text: str) -> Value:
    try:
        return _typed(text)
    except InputError:
        return {}
