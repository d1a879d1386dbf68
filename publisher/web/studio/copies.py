"""Makes a config a publication of its own, which shares no ISBN or column name with another."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from publisher.base.errors import InputError, KeyPath, PublisherError
from publisher.config.reading import config_in_place_of
from publisher.config.settings.column import Column
from publisher.ledger.file import ledger_copy
from publisher.web.editing.edits import edited, values_of
from publisher.web.editing.longhand import Value
from publisher.web.studio.projects import added, listed, opened, path_of
from publisher.web.studio.vacancies import free_stem


def copied(name: str, text: str) -> dict[str, str]:
    """Save a copy of a project with a new seed. Return its name, and a note of other changes."""
    stem = re.sub(r"-\d+$", "", path_of(name).stem)
    values = values_of(text)
    text = as_new_publication(text, taken=_column_name(values))
    note = ""
    if _column_name(values):
        note = f"It is a separate column, recorded as “{_column_name(values_of(text))}”."
    elif any(_paths_to("isbn", values)):
        note = "It needs an ISBN of its own."
    return {"name": added(free_stem(stem), text), "note": note}


def as_new_publication(text: str, taken: str = "") -> str:
    """Return the config with no ISBN and, for a column, with a name that no other column has."""
    values = values_of(text)
    text = edited(text, [(path, None) for path in _paths_to("isbn", values)])
    if not (name := _column_name(values)):
        return text
    others = (taken, *_column_names_in_folder(), *_column_names_in_ledger(text))
    in_use = {other.casefold() for other in others}
    if name.casefold() not in in_use:
        return text
    stem = re.sub(r" \(\d+\)$", "", name)
    numbered = (f"{stem} ({number})" for number in count(2))
    series = next(choice for choice in numbered if choice.casefold() not in in_use)
    in_editions = [(path, None) for path in _paths_to("series", values) if len(path) > 1]
    return edited(text, [*in_editions, (("series",), series)])


def _paths_to(key: str, values: Value, path: KeyPath = ()) -> Iterator[KeyPath]:
    """Yield the path of a setting wherever it is stated: at the top, in editions and in volumes."""
    if not isinstance(values, dict):
        return
    if key in values:
        yield (*path, key)
    if isinstance(editions := values.get("editions"), dict):
        for name, edition in editions.items():
            yield from _paths_to(key, edition, (*path, "editions", name))
    if isinstance(volumes := values.get("volumes"), list):
        for index, volume in enumerate(volumes):
            yield from _paths_to(key, volume, (*path, "volumes", index))


def _column_name(values: dict[str, Value]) -> str:
    """Return the name by which the ledger knows a column. Other kinds have an empty one."""
    if str(values.get("kind")).lower() != "column":
        return ""
    return str(values.get("series") or values.get("title") or Column.model_fields["title"].default)


def _column_names_in_folder() -> Iterator[str]:
    for project in listed()["projects"]:
        with suppress(InputError):
            yield _column_name(values_of(opened(project["name"])["text"]))


def _column_names_in_ledger(text: str) -> list[str]:
    """Return the column names in a config's ledger, even those whose configs have gone."""
    try:
        ledger = ledger_copy(config_in_place_of(Path("new.yaml"), text).ledger, lambda _: None)
    except PublisherError:
        return []
    return [part.series for build in ledger.builds for part in build.parts if part.series]
