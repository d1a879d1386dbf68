"""The form for each kind, worked out from its settings' schema.

`templates/web/form.yaml` adds only wording, order and pickers. A setting that it does not mention
still gets a field, under "More".
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

import yaml

from publisher.config.reading import TYPES
from publisher.config.settings.publication import Publication
from publisher.config.values.schema import VALIDATING
from publisher.puzzles.registry import family_named, family_names, folder_of
from publisher.roster.setting import PUPIL_KEYS
from publisher.web.studio.choices import choice, choices_named, label_for
from publisher.web.studio.uploads import ACCEPTED, MOST_BYTES
from publisher.web.studio.wording import web_file

Schema = dict[str, Any]
FormField = dict[str, Any]


def forms() -> dict[str, Any]:
    return {
        "kinds": {kind: groups_for(kind, settings) for kind, settings in TYPES.items()},
        "most_bytes": MOST_BYTES,
    }


@cache
def groups_for(kind: str, settings: type[Publication]) -> list[dict[str, Any]]:
    """Return the groups of form fields for one kind of publication.

    Each group has a `title`, the `fields` that it shows at once, and `more` that are folded away.
    """
    hints = web_file("form")
    with VALIDATING:
        schema = settings.model_json_schema()
    reader = _SchemaReader(schema["$defs"], hints["settings"], kind)
    left = {".".join(field["path"]): field for field in reader.fields(schema, "", ())}
    left["template"]["default"] = settings.USUAL_TEMPLATE

    def taken(patterns: list[str]) -> list[FormField]:
        return [
            left.pop(key) for pattern in patterns for key in list(left) if fnmatchcase(key, pattern)
        ]

    groups = [
        {**group, "fields": taken(group.get("fields", [])), "more": taken(group.get("more", []))}
        for group in hints["groups"][kind]
    ]
    return [*groups, {"title": "More", "fields": list(left.values()), "more": []}]


class _SchemaReader:
    def __init__(self, definitions: dict[str, Schema], hints: dict[str, Any], kind: str) -> None:
        self._definitions, self._hints, self._kind = definitions, hints, kind

    def fields(self, settings: Schema, prefix: str, path: tuple[str, ...]) -> Iterator[FormField]:
        """Yield a form field for each setting in a schema, with nested settings flattened."""
        for key, about in settings["properties"].items():
            name = prefix + key
            hint = self._hints.get(name, {}) | self._hints.get(f"{self._kind}/{name}", {})
            forms = list(self._forms(about))
            inner = forms[0] if "properties" in forms[0] else None
            if hint.get("hidden"):
                continue
            if not inner or "widget" in hint:
                yield {"path": (*path, key), **self._field(name, about, forms, hint)}
            if inner and hint.get("widget") != "schedule":
                marks = {"is_switched": True} if hint.get("widget") == "presence" else {}
                yield from (field | marks for field in self.fields(inner, f"{name}.", (*path, key)))

    def _field(self, name: str, about: Schema, forms: list[Schema], hint: Schema) -> FormField:
        text, _, usual = about.get("description", "").partition("By default, ")
        default = about.get("default")
        field = {
            "label": label_for(name.rpartition(".")[2]),
            "help": text.replace("`", "").strip(),
            "usual": usual.rstrip("."),
            "default": "" if usual or default in (None, []) else _as_typed(default),
            **self._control(name, forms),
            **hint,
        }
        if field["widget"] == "students":
            pupil = {"properties": {key: {"type": "string"} for key in PUPIL_KEYS}}
            field["pupil_fields"] = list(self.fields(pupil, "pupil.", ()))
        field["choices"] = _choices(field)
        field["accept"] = [suffix for group in hint.get("accept", ()) for suffix in ACCEPTED[group]]
        return field

    def _control(self, name: str, forms: list[Schema]) -> FormField:
        """Return the widget for a setting, chosen from the first and fullest of its `forms`."""
        first = forms[0]
        if "patternProperties" in first or "monday" in first.get("properties", ()):
            return self._control(name, list(self._forms(first["properties"]["monday"])))
        if "items" in first:
            item, *others = self._forms(first["items"])
            if "difficulty" in item.get("properties", ()):
                return {"widget": "records", **self._puzzle_list([item, *others])}
            if "properties" in item:
                return {"widget": "records", "fields": list(self.fields(item, f"{name}.", ()))}
            return {"widget": "several" if "enum" in item else "lines", "choices": item.get("enum")}
        if "enum" in first:
            return {"widget": "select", "choices": first["enum"]}
        if first.get("type") == "boolean":
            return {"widget": "switch"}
        return {"widget": "number" if first.get("type") == "integer" else "text"}

    def _puzzle_list(self, schemas: list[Schema]) -> FormField:
        """Return the fields of whatever a list of puzzles holds: sections, pages and panels."""
        page = next(schema for schema in schemas if "together" in schema["properties"])
        members = next(self._forms(page["properties"]["together"]))
        *_, panel = self._forms(members["items"])
        return {
            "fields": self._section_fields(schemas),
            "page_fields": list(self.fields(page, "together.", ())),
            "panel_fields": list(self.fields(panel, "panel.", ())),
        }

    def _section_fields(self, schemas: list[Schema]) -> list[FormField]:
        """Return the section fields of all puzzle families, merged into one list.

        A field that is not the same in every family lists the `types` that it applies to.
        """
        found: list[tuple[FormField, list[str]]] = []
        for name, schema in zip(family_names(), schemas, strict=False):
            own = {f"section.{key}": hint for key, hint in _hints_of(name).items()}
            hints = {key: self._hints.get(key, {}) | hint for key, hint in own.items()}
            if self._kind == "column":
                refused = family_named(name).Section.NOT_FOR_A_COLUMN
                hints |= {f"section.{key}": {"hidden": True} for key in refused}
            reader = _SchemaReader(self._definitions, self._hints | hints, self._kind)
            for field in reader.fields(schema, "section.", ()):
                if not (types := next((names for known, names in found if known == field), None)):
                    found.append((field, types := []))
                types.append(name)
        found.sort(key=lambda pair: pair[0]["widget"] == "words")  # it is tall, so it comes last
        found.sort(key=lambda pair: not pair[0].get("leads"))
        found.sort(key=lambda pair: pair[0]["path"] not in (("type",), ("count",)))
        return [
            field | ({"types": types} if len(types) < len(family_names()) else {})
            for field, types in found
        ]

    def _forms(self, about: Schema) -> Iterator[Schema]:
        """Yield the schema of each form in which a setting may be written, except null."""
        if "$ref" in about:
            yield self._definitions[about["$ref"].rpartition("/")[2]]
        elif "anyOf" in about:
            yield from (form for option in about["anyOf"] for form in self._forms(option))
        elif about.get("type") != "null":
            yield about


def _hints_of(family: str) -> dict[str, Any]:
    """Return a family's wording for its own settings, if it has any."""
    path = folder_of(family) / "form.yaml"
    return dict(yaml.safe_load(path.read_bytes())) if path.exists() else {}


def _choices(field: FormField) -> list[dict[str, Any]]:
    """Return a field's choices, from a named list or its schema, labelled as its hints say."""
    listed, names = field.get("choices") or [], field.pop("names", {})
    found = choices_named(listed) if isinstance(listed, str) else list(map(choice, listed or names))
    labels = {str(value): label for value, label in names.items()}
    return [option | {"label": labels.get(option["value"], option["label"])} for option in found]


def _as_typed(default: object) -> str:
    if isinstance(default, list):
        return ", ".join(map(str, default))
    return str(default).lower() if isinstance(default, bool) else str(default)
