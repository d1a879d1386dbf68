"""YAML as plain text, lists and maps that remember their lines. Types are left to the schema."""

import re
import unicodedata
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import TypeVar, cast

import yaml

from publisher.base.characters import visible
from publisher.base.errors import InputError, KeyPath, Place, Problem, either, quoted, worded
from publisher.base.textfile import read_text
from publisher.config.yaml.repairs import repaired, text_on
from publisher.config.yaml.typed import inside_curly_quotes

MOST_BYTES = 1_000_000
MOST_DEPTH = 20
MOST_VALUES = 100_000

_WORD_BREAK = re.compile(r"[\s-][\s_-]*|_[\s_-]+")  # unless it is one _ already
_DOUBTFUL_COMMENT = re.compile(r" (#[^\s#].*)")


class Scalar(str):
    """A single YAML value, as text that knows where it was typed."""

    place: Place
    spelling = ""  # of a key, as it was typed
    is_quoted = False
    doubtful_comment = ""
    """The #fun of `Puzzles #fun`. After a number it is a comment, but it may belong to a title."""


class Items(list["Node"]):
    """A YAML list that knows where it was typed."""

    place: Place


class Keys(dict[str, "Node"]):
    """A YAML map that knows where it was typed. Its keys are `Scalar`s normalized by `key_for`."""

    place: Place
    as_text: Scalar | None = None
    """The map's one line, if it could as well be a text with a colon, such as `Mazes: Book 1`."""

    def typed(self) -> list[tuple[str, "Node"]]:
        """Return the entries with their keys spelt as typed, for maps whose keys are names."""
        return [(getattr(key, "spelling", key), value) for key, value in self.items()]


Node = Scalar | Items | Keys
SomeNode = TypeVar("SomeNode", bound=Node)


def key_for(typed: str) -> str:
    """Normalize a typed key, so that `Puzzles-per page` becomes `puzzles_per_page`."""
    return _WORD_BREAK.sub("_", visible(typed).strip().lower())


def text_at(value: str, place: Place) -> Scalar:
    """Return a `Scalar` node with this text and place."""
    text = Scalar(value)
    text.place = place
    return text


def keys_at(place: Place, /, **entries: Node) -> Keys:
    """Return a `Keys` node with these entries and this place."""
    keys = Keys(entries)
    keys.place = place
    return keys


def without(given: Keys, *keys: str) -> Keys:
    """Return a copy of a map without the given keys."""
    return keys_at(given.place, **{key: value for key, value in given.items() if key not in keys})


def copy_of(node: SomeNode) -> SomeNode:
    """Return a copy of a node whose maps and lists can be changed. Its scalars are shared."""
    if isinstance(node, Scalar):
        return node
    copied = copy(node)
    if isinstance(copied, Keys):
        copied.update({key: copy_of(value) for key, value in copied.items()})
    elif isinstance(copied, Items):
        copied[:] = map(copy_of, copied)
    return copied


def nodes_at(place: Place, value: object) -> Node:
    """Convert plain text, lists and dicts to nodes that all have the given place."""
    if isinstance(value, dict):
        return keys_at(place, **{key: nodes_at(place, child) for key, child in value.items()})
    if isinstance(value, list):
        items = Items(nodes_at(place, child) for child in value)
        items.place = place
        return items
    return text_at(str(value), place)


def read_yaml(path: Path, problems: list[Problem]) -> Keys:
    """Read the map in a YAML file. Mistakes that do not stop the reading go into `problems`."""
    return parse_yaml(read_text(path, MOST_BYTES), str(path), problems)


def parse_yaml(text: str, name: str, problems: list[Problem]) -> Keys:
    """Parse YAML text with plain line ends into a map, whose places name the file `name`."""
    text = unicodedata.normalize("NFC", text)
    lines = repaired(text, name, problems)
    try:
        root = _Composer(name, text, lines, problems).document()
    except yaml.YAMLError as error:
        raise InputError(*problems, _syntax_problem(error, lines, name)) from None
    if not isinstance(root, Keys):
        cause = "The file has no settings in it." if not root else "This is not a list of settings."
        fix = worded(
            "Write one setting a line, as in title: My Puzzles.",
            either(" `publisher init` makes a start."),
        )
        raise InputError(Problem(cause, fix, root.place))
    return root


def events_in(text: str) -> Iterator[yaml.Event]:
    """Yield the parser's events for strict YAML, using libyaml if PyYAML has it."""
    yield from yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


class _Composer:
    """A builder of nodes from the parser's events, which stops early if there are too many."""

    def __init__(self, name: str, typed: str, lines: list[str], problems: list[Problem]) -> None:
        self._typed = typed.split("\n")
        self._row = 0  # where the latest text ended
        self._name, self._lines, self._problems = name, lines, problems
        self._events = events_in("\n".join(lines))
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def document(self) -> Node:
        found = [
            self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
        ]
        first, *others = [node for node in found if node] or [text_at("", Place(self._name, 1))]
        if others:
            cause = "A second document starts here, after a line of three dashes."
            raise InputError(Problem(cause, "Remove the --- line.", others[0].place))
        return first

    def _node(self, event: yaml.NodeEvent, depth: int, place: Place | None = None) -> Node:
        """Build the node that starts with `event`. A map's value takes the `place` of its key."""
        place = place or self._place(event)
        if depth > MOST_DEPTH:
            raise InputError(_depth_problem(place))
        values_before = self._values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", place)
        self._count(1, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._text(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(
                self._node(item, depth + 1, self._place(item, (*place.key, at)))
                for at, item in enumerate(self._children())
            )
        else:
            node = self._keys(depth, place.key)
            node.as_text = self._as_text(event, node, place)
        node.place = place
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before
        return node

    def _text(self, event: yaml.ScalarEvent) -> Scalar:
        inside = None if event.style else inside_curly_quotes(event.value)
        text = Scalar(event.value if inside is None else inside)
        text.is_quoted, end = bool(event.style) or inside is not None, event.end_mark
        self._row = end.line if end else 0
        if text and end and end.column and end.line < len(self._lines):
            comment = _DOUBTFUL_COMMENT.match(self._lines[end.line], end.column)
            text.doubtful_comment = comment[1] if comment else ""
        return text

    def _as_text(self, start: yaml.NodeEvent, keys: Keys, place: Place) -> Scalar | None:
        is_one_line = start.start_mark and start.start_mark.line == self._row
        if len(keys) != 1 or not is_one_line or getattr(start, "flow_style", False):
            return None
        ((key, value),) = keys.typed()
        if re.fullmatch("[a-z_]+", key):  # spelt as a setting is
            return None
        typed = text_on(self._typed[self._row])
        text = text_at(inside_curly_quotes(typed) or typed, place)
        text.doubtful_comment = getattr(value, "doubtful_comment", "")
        return text

    def _keys(self, depth: int, path: KeyPath) -> Keys:
        keys, merged = Keys(), Keys()
        lines: dict[str, int | None] = {}
        children = self._children()
        for event in children:
            typed = self._node(event, depth + 1, self._place(event, path))
            if isinstance(typed, Scalar):
                typed = text_at(typed, typed.place.under(key_for(typed.partition(":")[0])))
            value = self._node(next(children), depth + 1, typed.place)
            if isinstance(typed, Scalar) and ":" in typed and value == "":  # {easy:10}
                typed, value = (text_at(part, typed.place) for part in typed.split(":", 1))
            key = key_for(typed) if isinstance(typed, Scalar) else ""
            sources = value if isinstance(value, Items) else [value]
            if key == "<<" and all(isinstance(source, Keys) for source in sources):
                for source in reversed(sources):
                    merged.update(cast(Keys, source))
            elif not key:
                fix = "Start the line with the name of a setting, or put the text in quotes."
                self._problems.append(Problem("This is not a setting's name.", fix, typed.place))
            elif key in keys:
                cause = f"{quoted(typed)} is set twice; the first is on line {lines[key]}."
                self._problems.append(Problem(cause, "Keep one of the two.", typed.place))
            else:
                name = text_at(key, typed.place)
                name.spelling = str(typed)
                keys[name] = value
                lines[key] = typed.place.line
        return Keys({**merged, **keys})

    def _children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event

    def _alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self._anchors:
            cause = f"{quoted('*' + anchor)} starts with a star, which YAML reads as a reference."
            raise InputError(Problem(cause, "Put the text in quotes.", place))
        node, values = self._anchors[anchor]
        self._count(values, place)
        return node

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            cause = f"The file comes to more than the limit of {MOST_VALUES:,} values."
            raise InputError(Problem(cause, "Shorten it, or remove its * references.", place))

    def _place(self, event: yaml.Event, path: KeyPath = ()) -> Place:
        return Place(self._name, event.start_mark.line + 1 if event.start_mark else None, path)


def _syntax_problem(error: yaml.YAMLError, lines: list[str], name: str) -> Problem:
    line, detail = 1, "it holds a character that is not text"
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        # An open quote or bracket is only noticed later; the context is where it began.
        unclosed = error.context and "block" not in error.context
        line = ((unclosed and error.context_mark) or error.problem_mark).line + 1
        detail = error.problem or ""
        if "nesting depth" in detail:  # the parser looks ahead, so may meet its own limit first
            return _depth_problem(Place(name, line))
        if line <= len(lines) and re.search("mapping values|expected (key|'-'|<block end)", detail):
            return _indent_problem(lines[line - 1].strip(), Place(name, line))
    fix = "Write name: value, line up the indents, and put text with punctuation in 'quotes'."
    return Problem(f"This line cannot be read as YAML ({detail}).", fix, Place(name, line))


def _depth_problem(place: Place) -> Problem:
    cause = f"The settings are nested deeper than the limit of {MOST_DEPTH} levels."
    return Problem(cause, "Check the brackets and the indents.", place)


def _indent_problem(typed: str, place: Place) -> Problem:
    fix = (
        "Start it in the same column as the settings it belongs with. Only a name with nothing "
        "after its colon can have lines indented under it, and a dash needs a space after it."
    )
    return Problem(f"The indent of {quoted(typed)} does not fit the lines above it.", fix, place)
