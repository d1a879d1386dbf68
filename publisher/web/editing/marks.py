"""Finds where each value and comment lies in a config's text."""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate

import yaml

from publisher.config.yaml.nodes import events_in
from publisher.config.yaml.repairs import repaired


@dataclass
class MarkedValue:
    """A value's offsets. `head` is where its key or dash starts, and `body` is just after that."""

    start: int
    end: int
    kind: type = str
    is_flow: bool = False
    text: str = ""
    key: str = ""
    head: int = 0
    body: int = 0
    children: list["MarkedValue"] = field(default_factory=list)


class MarkedText:
    """A config's text, repaired line by line to strict YAML, with values and comments located."""

    def __init__(self, typed: str) -> None:
        self._typed = typed.split("\n")
        normal = unicodedata.normalize("NFC", typed)
        self.lines = list(map(_strict, normal.split("\n"), repaired(normal, "", [])))
        self.text = "\n".join(self.lines)
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self._events = events_in(self.text)
        self._bare = list(self.text)  # with the scalars blanked, so a # in it starts a comment
        found = [self._value(event) for event in self._events if isinstance(event, yaml.NodeEvent)]
        self.root = next((value for value in found if value.kind is dict), MarkedValue(0, 0, dict))
        bare = "".join(self._bare)
        self.comments = {self.row(match.start()): match[0] for match in re.finditer(" *#.*", bare)}
        self._signs = re.sub("#.*", lambda match: " " * len(match[0]), bare)
        self._find_heads(self.root)

    def row(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def column(self, offset: int) -> int:
        return offset - self.starts[self.row(offset)]

    def as_typed(self, lines: list[str], use_tabs: bool) -> str:
        """Join lines into a text, restoring each unchanged line to the way the user typed it."""
        typed = defaultdict(list)
        for strict, line in zip(self.lines, self._typed, strict=True):
            typed[strict].append(line)
        restored = []
        for line in lines:
            if typed[line]:
                line = typed[line].pop(0)
            elif use_tabs:
                line = re.sub("^(?:  )+", lambda match: "\t" * (len(match[0]) // 2), line)
            restored.append(line)
        return "\n".join(restored)

    def span(self, event: yaml.Event) -> tuple[int, int]:
        """Return the offsets at which an event starts and ends."""
        start, end = event.start_mark, event.end_mark
        assert start
        assert end
        return self.starts[start.line] + start.column, self.starts[end.line] + end.column

    def _value(self, event: yaml.NodeEvent) -> MarkedValue:
        node = MarkedValue(*self.span(event))
        if isinstance(event, yaml.ScalarEvent):
            node.text, start = event.value, node.start
            node.end = start + len(self.text[start : node.end].rstrip(" \n"))
            if event.style in ("|", ">"):  # its first line may have a comment
                start = min(self.starts[self.row(start) + 1], node.end)
            self._bare[start : node.end] = "x" * (node.end - start)
        elif isinstance(event, yaml.CollectionStartEvent):
            node.is_flow = bool(event.flow_style)
            node.kind = dict if isinstance(event, yaml.MappingStartEvent) else list
            while isinstance(inner := next(self._events), yaml.NodeEvent):
                child = self._value(inner)
                node.children.append(self._keyed(child) if node.kind is dict else child)
            node.end = self.span(inner)[1] if node.is_flow else node.children[-1].end
        return node

    def _keyed(self, key: MarkedValue) -> MarkedValue:
        event = next(self._events)
        assert isinstance(event, yaml.NodeEvent)
        value = self._value(event)
        value.key, value.head, value.body = key.text, key.start, key.end
        if colon := re.compile(" *:").match(self.text, key.end):
            value.body = colon.end()
        if value.start == value.end:
            value.start = value.end = value.body
            if ":" in key.text and not colon:  # {easy:10}
                value.key = key.text.partition(":")[0]
                value.start = value.body = key.start + len(value.key) + 1
        return value

    def _find_heads(self, node: MarkedValue) -> None:
        for child in node.children:
            if node.kind is list and node.is_flow:
                child.head = child.body = child.start
            elif node.kind is list:
                child.head = self._signs.rfind("-", 0, child.start)
                child.body = child.head + 1
            self._find_heads(child)


def _strict(typed: str, mended: str) -> str:
    """Return a repaired line of YAML, restoring any spacing and comment that the repair dropped."""
    loose, kept = (re.sub(": +", ": ", line).rstrip(" ") for line in (typed, mended))
    if loose.startswith(kept) and re.fullmatch("(?: +#.*)?", loose[len(kept) :]):
        return typed
    for match in re.finditer(r"""(?<=["'”’\]}])\s*(?=(#.*))""", typed):
        if typed.count("#", 0, match.end()) == mended.count("#"):
            return f"{mended}  {match[1]}"
    return mended
