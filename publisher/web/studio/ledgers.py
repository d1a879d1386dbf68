"""The ledgers that the folder's projects use: what they hold, and withdrawing from them."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from publisher.base.confinement import permitted
from publisher.base.errors import InputError, Problem, PublisherError
from publisher.base.textfile import relative
from publisher.config.reading import config_in_place_of
from publisher.config.settings.publication import USUAL_LEDGER
from publisher.ledger.commands import Listed, listed_parts
from publisher.ledger.file import ledger_copy, open_ledger
from publisher.ledger.ledger import Ledger
from publisher.web.editing.edits import values_of
from publisher.web.studio.projects import listed, opened, path_of


def publications() -> list[dict[str, Any]]:
    """Return every book, week and month in the folder's ledgers, the latest first in each."""
    found = []
    for name, path in ledger_paths().items():
        ledger = ledger_copy(path, lambda _: None)
        items = sorted(listed_parts(ledger), key=lambda item: -ledger.latest[item.key][0].row)
        found += [{"ledger": name, **_described(item, ledger)} for item in items]
    return found


def withdraw(ledger: str, publication: int, part: str) -> None:
    """Record that a book, week or month never went out, so that its puzzles and ISBN are free."""
    key = publication, part
    with open_ledger(ledger_paths().get(ledger), lambda _: None) as records:
        if key not in records.latest:
            raise InputError(Problem("The ledger has no such publication.", "Reload the page."))
        if not records.is_withdrawn(key):
            records.withdraw(key)
            records.commit()


def ledger_paths() -> dict[str, Path]:
    """Return the folder's own ledger and any other that a project names, if they exist, by name."""
    paths = [_usual_ledger(), *(ledger_of(project["name"]) for project in listed()["projects"])]
    return {relative(path, Path.cwd()): path for path in paths if path}


def ledger_of(name: str) -> Path | None:
    """Return a project's ledger, if it exists. One that cannot be read is given the usual one."""
    with suppress(PublisherError):
        text = opened(name)["text"]
        if "ledger" in values_of(text):
            path = config_in_place_of(path_of(name), text).ledger
            return permitted(path) if path and path.is_file() else None
    return _usual_ledger()


def _usual_ledger() -> Path | None:
    with suppress(InputError):
        if (path := permitted(Path(USUAL_LEDGER))).is_file():
            return path
    return None


def _described(item: Listed, ledger: Ledger) -> dict[str, Any]:
    build, part = ledger.latest[item.key]
    return {
        "publication": build.publication,
        "part": part.id,
        "title": part.title,
        "kind": build.kind,
        "number": part.number,
        "dates": part.dates,
        "folder": item.folder,
        "puzzles": len({entry.key for entry in part.entries}),
        "isbns": sorted({use.digits for use in part.isbns}),
        "made": build.made and build.made.isoformat(),
        "state": item.state,
    }
