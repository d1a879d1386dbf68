"""Problems as the page shows them: in the form's own words, with buttons in place of commands."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from publisher.base.errors import (
    Action,
    Change,
    InputError,
    KeyPath,
    Problem,
    Setting,
    listing,
    pieces_of,
)
from publisher.web.editing.edits import longhand_key
from publisher.web.log import log_path
from publisher.web.studio.labels import ConfigForm, Labelled, layer_of

UNFORESEEN = Problem(
    "Something went wrong that should not have. Your files are as they were.",
    f"Please report it, with the file {log_path()}."
    if log_path()
    else "Please report it, with what the window that started the app now shows.",
)
MOST_PARTS_NAMED = 3


def described(problems: Iterable[Problem], name: str = "", text: str = "") -> list[dict[str, Any]]:
    """Return problems as plain values for the page to show, without duplicates.

    `name` and `text` are the open config's. A problem in it gets the key of its form field.
    """
    form = ConfigForm(text)
    return [_Notice(problem, name, text, form).values() for problem in dict.fromkeys(problems)]


class _Notice:
    def __init__(self, problem: Problem, name: str, text: str, form: ConfigForm) -> None:
        self._problem, self._form = problem, form
        self._is_here = bool(problem.place and problem.place.file == name)
        # The keys in a template or a printer's file are not the config's.
        self._is_editable = bool(name) and (self._is_here or not problem.key)
        self._key: KeyPath | None = None
        self._fields: dict[str, KeyPath] = {}
        if self._is_here:
            with suppress(InputError):
                self._key = longhand_key(text, problem.key)

    def values(self) -> dict[str, Any]:
        place = self._problem.place
        return {
            "cause": "\n".join(line["text"] for line in self._lines(self._problem.cause)),
            "fixes": self._lines(self._problem.fix),
            "key": self._key,
            "line": place.line if place and self._is_here else None,
            "place": "" if self._is_here else str(place or ""),
            "part": self._part(),
            "fields": self._fields,
        }

    def _lines(self, wording: str) -> list[dict[str, Any]]:
        """Return each line of a cause or a fix, with the action and the changes that it offers."""
        lines: list[dict[str, Any]] = [{"text": ""}]
        for piece in pieces_of(wording):
            line = lines[-1]
            if isinstance(piece, Setting):
                line["text"] += self._named(piece)
            elif isinstance(piece, Action):
                line |= {"action": piece.name} | ({"value": piece.value} if piece.value else {})
            elif isinstance(piece, Change):
                if button := self._button(piece):
                    line.setdefault("changes", []).append(button)
            else:
                first, *others = piece.split("\n")
                line["text"] += first
                lines += [{"text": other} for other in others]
        return [line | {"text": line["text"].strip()} for line in lines if line["text"].strip()]

    def _field(self, key: str) -> Labelled:
        if not key:
            return Labelled("", self._key)
        return self._form.find(key, self._key or (), self._problem.parts)

    def _named(self, setting: Setting) -> str:
        field = self._field(setting.key)
        if field.path and self._is_editable:
            self._fields[field.with_values(())] = field.path
        return field.with_values(setting.values)

    def _button(self, change: Change) -> dict[str, Any] | None:
        """Return the button for a change, or None if the form cannot make it or it does nothing."""
        edits, labels, expects = [], [], {}
        for key, value in change.values.items():
            field = self._field(key)
            if not (field.path and self._is_editable):
                return None
            if self._form.value_at(field.path) != value:
                edits.append((field.path, value))
                labels.append(_label(field, value))
                if item := _item_holding(field.path):
                    expects[item] = self._form.value_at(item)
        if not edits:
            return None
        label = labels[0] if len(labels) == 1 else "Make these changes"
        return {"label": label, "edits": edits, "expects": list(expects.items())}

    def _part(self) -> str:
        """Name the volumes, weeks or editions that the problem is in."""
        names = [part.name for part in self._problem.parts]
        if len(names) > MOST_PARTS_NAMED:
            names[MOST_PARTS_NAMED - 1 :] = [f"{len(names) - MOST_PARTS_NAMED + 1} more"]
        layer = layer_of(self._key or ())
        nouns = {"editions": "edition", "volumes": "volume", "weeks": "stretch of weeks"}
        typed_in = ", ".join(
            f"{nouns[str(kind)]} {which + 1 if isinstance(which, int) else which}"
            for kind, which in zip(layer[::2], layer[1::2], strict=True)
        )
        words = listing(names, "and") if names else typed_in
        return words[:1].upper() + words[1:]


def _label(field: Labelled, value: str | None) -> str:
    if value is None:
        return f"Clear “{field.label}”" if field.label else "Remove it"
    if field.is_switch:
        return f"Switch “{field.label}” {field.name_of(value)}"
    return f"Set “{field.label}” to {field.name_of(value)}" if field.label else f"Use {value}"


def _item_holding(path: KeyPath) -> KeyPath:
    """Return the path of the innermost list item on a path, or () if there is none."""
    ends = [at for at, step in enumerate(path, 1) if isinstance(step, int)]
    return path[: max(ends, default=0)]
