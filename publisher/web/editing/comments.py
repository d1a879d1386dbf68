"""Removes the comments about settings that a section can no longer have."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

import yaml

from publisher.base.errors import InputError, KeyPath
from publisher.config.yaml.nodes import key_for
from publisher.web.editing.edits import longhand_key, values_of
from publisher.web.editing.marks import MarkedText, MarkedValue

_COMMENTED_SETTING = re.compile(r" *# *(\w+):")


def without_comments_on(text: str, section: KeyPath, keys: Collection[str]) -> str:
    """Return a config's text without one section's comments on some settings.

    These are the comments beside those settings, and the lines that comment one out.
    """
    with suppress(yaml.YAMLError, InputError):
        source = MarkedText(text)
        for path, node in _block_sections(source.root, ()):
            if longhand_key(text, (*path, "type")) == (*section, "type"):
                version = source.as_typed(_lines_without(source, node, keys), use_tabs=False)
                return version if values_of(version) == values_of(text) else text
    return text


def _block_sections(node: MarkedValue, path: KeyPath) -> Iterator[tuple[KeyPath, MarkedValue]]:
    """Yield each section that has a line for each setting, with its path as typed."""
    if node.is_flow:
        return
    if any(key_for(child.key) in ("type", "difficulty") for child in node.children):
        yield path, node
    for at, child in enumerate(node.children):
        yield from _block_sections(child, (*path, child.key or at))


def _lines_without(source: MarkedText, section: MarkedValue, keys: Collection[str]) -> list[str]:
    lines = dict(enumerate(source.lines))
    for child in section.children:
        if key_for(child.key) in keys:
            row = source.row(child.head)
            lines[row] = lines[row].removesuffix(source.comments.get(row, ""))
    first, stop = section.children[0].head, source.row(section.end) + 1
    while lines.get(stop, "").startswith(" " * source.column(first) + "#"):
        stop += 1
    for row in range(source.row(first), stop):
        match = row in source.comments and _COMMENTED_SETTING.match(lines[row])
        if match and key_for(match[1]) in keys:
            del lines[row]
    return list(lines.values())
