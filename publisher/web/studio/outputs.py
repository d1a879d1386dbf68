"""A project's built files and its printings, as the Files tab lists and downloads them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from publisher.base.confinement import permitted
from publisher.base.errors import InputError, Problem, PublisherError, quoted
from publisher.base.manifest import EARLIER, FILE, folders_with_manifests
from publisher.base.textfile import is_same_file
from publisher.building.history import History, Printing, history_of
from publisher.building.options import BuildOptions
from publisher.config.reading import config_in_place_of
from publisher.ledger.file import ledger_copy
from publisher.ledger.manifest import Manifest
from publisher.ledger.packs import pack_files
from publisher.ledger.restoring import build_holding, export_in
from publisher.web.editing.edits import values_of
from publisher.web.studio.named_files import files_named_by, last_change
from publisher.web.studio.projects import opened, path_of


def outputs_of(name: str) -> dict[str, Any]:
    """Return the current files, those to send again, and the printings, the latest first.

    `set_aside` names the folders in `earlier/` that no listed printing accounts for. So files can
    still be had while the config has a mistake, or after it has become another publication.
    """
    folder, history = output_folder(name), saved_history(name)
    files, earlier = files_of(name), _earlier_folders(name)
    printings = [_described(printing, earlier) for printing in history.printings] if history else []
    claimed = {printing["earlier"] for printing in printings}
    return {
        "folder": str(folder.absolute()),
        "files": files,
        "is_up_to_date": is_up_to_date(name),
        "send_again": history.send_again.files if history else [],
        "stale": history.send_again.stale if history else [],
        "printings": printings[::-1],
        "set_aside": [key for key in earlier if key not in claimed and files_of(name, key)],
    }


def is_up_to_date(name: str) -> bool:
    """Tell whether a project has files that were built from its settings as they are now saved.

    Comments and spacing do not count. Where no ledger has the build, the files' times decide.
    They always decide for a file that the settings name, such as a class list.
    """
    try:
        path, folder, text = path_of(name), output_folder(name), opened(name)["text"]
        if not (built := next(folders_with_manifests(folder), None)):
            return False
        project, built_at = config_in_place_of(path, text), last_change(built / FILE)
        for file in files_named_by(path):
            is_ledger = project.ledger and is_same_file(file, project.ledger)
            if last_change(file) > built_at and not is_ledger:
                return False
        ledger = ledger_copy(project.ledger, lambda _: None)
        build = build_holding(ledger, export_in(folder), ledger.name_for(folder))
        if recorded := build and ledger.config_text(build):
            return values_of(recorded) == values_of(text)
        return (built / FILE).stat().st_mtime >= path.stat().st_mtime
    except PublisherError:
        return False


def has_other_settings(name: str, printing: int) -> bool:
    """Tell whether restoring a printing may change the settings, as it was built from others."""
    with suppress(PublisherError):
        path, folder, text = path_of(name), output_folder(name), opened(name)["text"]
        ledger = ledger_copy(config_in_place_of(path, text).ledger, lambda _: None)
        held = build_holding(ledger, export_in(folder), ledger.name_for(folder))
        for build in reversed(ledger.builds_of(held.publication) if held else []):
            if build.printing == printing:
                return values_of(ledger.config_text(build) or text) != values_of(text)
    return True


def files_of(name: str, earlier: str = "") -> list[tuple[str, int]]:
    """Return the name and size of each current file, or of each in one folder of `earlier/`."""
    folder = output_folder(name, earlier)
    return [(file, (folder / file).stat().st_size) for file in listed_files(folder)]


def output_folder(name: str, earlier: str = "") -> Path:
    """Return the project's output folder, or the folder of the given name in its `earlier/`."""
    if not earlier:
        return permitted(BuildOptions(path_of(name)).folder)
    if folder := _earlier_folders(name).get(earlier):
        return folder
    raise InputError(
        Problem(f"There is no earlier printing {quoted(earlier)}.", "Reload the page.")
    )


def listed_files(top: Path) -> list[str]:
    """Return the files that the manifests in and below a folder list, by their paths from it."""
    paths: list[Path] = []
    for folder in folders_with_manifests(top) if top.is_dir() else ():
        with suppress(InputError):
            names = [*Manifest(folder / FILE).files, FILE]
            paths += [permitted(folder / name) for name in names]
    with suppress(InputError):
        paths += [permitted(top / name) for name in pack_files(top)]
    return [path.relative_to(top).as_posix() for path in paths if path.is_file()]


def files_to_send(top: Path) -> list[str]:
    """Return a folder's listed files, without any manifest that has an answer not yet due."""
    return [
        file
        for file in listed_files(top)
        if not (Path(file).name == FILE and Manifest(top / file).holds_answers_back)
    ]


def saved_history(name: str) -> History | None:
    """Return the history of a saved project, or None if an error prevents reading it."""
    path = path_of(name)
    try:
        return history_of(config_in_place_of(path, opened(name)["text"]), BuildOptions(path))
    except PublisherError:
        return None  # The preview reports the mistake.


def _earlier_folders(name: str) -> dict[str, Path]:
    folders = {}
    for folder in sorted((output_folder(name) / EARLIER).glob("*/")):
        with suppress(InputError):
            folders[folder.name] = permitted(folder)
    return folders


def _described(printing: Printing, earlier: dict[str, Path]) -> dict[str, Any]:
    return {
        "number": printing.number,
        "made": printing.made and printing.made.isoformat(),
        "dates": printing.dates,
        "change": printing.change,
        "is_current": printing.is_current,
        "earlier": _folder_name(printing, earlier),
    }


def _folder_name(printing: Printing, earlier: dict[str, Path]) -> str | None:
    """Return the name of the folder in `earlier/` that holds a printing's files, if one does.

    The history gives one folder for all printings of the same puzzles, as after a restore. Their
    pages can differ, so a folder that is named after this very printing comes first.
    """
    if printing.is_current or not printing.folder:
        return None
    given = [name for name, path in earlier.items() if path.resolve() == printing.folder.resolve()]
    own = [name for name in (*given, *earlier) if re.match(rf"printing-{printing.number}\b", name)]
    return next(iter(own or given), None)
