"""Finds the form's field for a setting that a message names, and so its label and its path."""

from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from publisher.base.errors import InputError, Invalid, KeyPath, Part, listing
from publisher.config.reading import TYPES
from publisher.config.values.scalars import TRUTHS
from publisher.puzzles.registry import USUAL, family_for
from publisher.web.editing.edits import values_of
from publisher.web.editing.paths import value_at
from publisher.web.studio.choices import label_for
from publisher.web.studio.form import groups_for

LAYERS = ("editions", "volumes", "weeks")


class Labelled(NamedTuple):
    """A setting as the form shows it. It has no path if this form has no field for it."""

    label: str
    path: KeyPath | None = None
    names: tuple[tuple[str, str], ...] = ()  # each choice's value and label
    is_switch: bool = False

    def name_of(self, value: str) -> str:
        if self.is_switch:
            return "on" if TRUTHS.get(value) else "off"
        return dict(self.names).get(value, value)

    def with_values(self, values: tuple[str, ...]) -> str:
        """Word the setting with the values that would work, as in '4 or 6 for “Size”'."""
        if not values:
            return f"“{self.label}”"
        names = listing(map(self.name_of, values))
        return (
            f"“{self.label}” switched {names}" if self.is_switch else f"{names} for “{self.label}”"
        )


def layer_of(key: KeyPath) -> KeyPath:
    """Return the start of a path that leads to an edition, a volume or a stretch of weeks."""
    if len(key) > 1 and key[0] in LAYERS:
        return (*key[:2], *layer_of(key[2:]))
    return ()


class ConfigForm:
    """The form for one config's text."""

    def __init__(self, text: str) -> None:
        self._text = text

    def value_at(self, path: KeyPath) -> Any:
        """Return the longhand value at a path, or None if it is not set."""
        return value_at(self._values, path)

    def find(self, key: str, fault: KeyPath, parts: tuple[Part, ...] = ()) -> Labelled:
        """Return the field for `key` that is nearest the setting at fault."""
        layer = layer_of(fault)
        rest = fault[len(layer) :]
        indexes = [at for at, step in enumerate(rest) if isinstance(step, int)]
        members = [at for at in indexes if rest[at - 1] == "together"]
        record = (*layer, *rest[: (members or indexes)[0] + 1]) if indexes else None
        holders = [field for field in self._fields if tuple(field["path"]) == rest[:1]]
        if record and (field := self._inner(holders, key, record)):
            return _labelled(field, (*record, *field["path"]))
        steps = tuple(key.split("."))
        fitting = [field for field in self._fields if tuple(field["path"][-len(steps) :]) == steps]
        if not fitting:
            field = self._inner(self._fields, key, ())
            return _labelled(field, None) if field else Labelled(label_for(steps[-1]))
        field = min(fitting, key=lambda one: (one["path"][0] not in rest[:1], len(one["path"])))
        # An edition's own value overrules the shared one, so that is the one to change.
        layers = [own for part in parts[:1] for own in part.keys if own == layer_of(own)]
        stating = (own for own in layers if own and self.value_at((*own, *field["path"])))
        return _labelled(field, (*next(stating, layer), *field["path"]))

    def _inner(
        self, holders: list[dict[str, Any]], key: str, record: KeyPath
    ) -> dict[str, Any] | None:
        """Return the form's field for a setting in a list's item, preferring its puzzle type's."""
        family = USUAL
        with suppress(Invalid):
            family = family_for(str(self.value_at((*record, "type")) or USUAL)).name
        item = self.value_at(record) if record else None
        sorts = ["fields", "panel_fields"]
        if isinstance(item, dict) and "together" in item:
            sorts.insert(0, "page_fields")
        elif isinstance(item, dict) and item.keys() & {"text", "file"}:
            sorts.reverse()
        inner = (field for sort in sorts for holder in holders for field in holder.get(sort) or ())
        fitting = [field for field in inner if tuple(field["path"]) == (key,)]
        return min(fitting, key=lambda one: family not in one.get("types", [family]), default=None)

    @cached_property
    def _values(self) -> Any:
        try:
            return values_of(self._text)
        except InputError:
            return {}

    @cached_property
    def _fields(self) -> list[dict[str, Any]]:
        kind = str(self.value_at(("kind",))).lower()
        kind = kind if kind in TYPES else "book"
        return [
            field | {"label": field["label"] or group["title"]}
            for group in groups_for(kind, TYPES[kind])
            for field in (*group["fields"], *group["more"])
        ]


def _labelled(field: dict[str, Any], path: KeyPath | None) -> Labelled:
    names = tuple((choice["value"], choice["label"]) for choice in field["choices"])
    return Labelled(field["label"], path, names, field["widget"] in ("switch", "presence"))
