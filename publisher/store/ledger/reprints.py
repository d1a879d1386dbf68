"""Whether a build with no manifest is a reprint of what the ledger has, or something new."""

import re
from pathlib import Path

from publisher.config.settings.publication import Publication
from publisher.errors import Problem, Warn, quoted
from publisher.formats.manifest import FILE, folders_with_manifests
from publisher.job import checkpoint
from publisher.store.entries import Entry, entry_from
from publisher.store.intent import Intent
from publisher.store.ledger.file import Appearance
from publisher.store.ledger.history import History
from publisher.store.manifest import has_puzzle

FOLDERS_TO_SEARCH = 2000  # for one that has been moved


def reprinted(
    history: History,
    settings: Publication,
    seed: int | None,
    intent: Intent,
    has_manifest: bool,
    is_listed: bool,
    warn: Warn,
) -> Appearance | None:
    """A row of the publication that this build prints again.

    `seed` is the one asked for. `is_listed` tells that it is one of a config's volumes.
    """
    row = history.last_built_here(seed, settings) or history.last_built_here(seed)
    if row is None:
        _warn_of_namesake(history, settings, seed, intent, warn)
        return None
    is_same = row.label == settings.label if row.label else row.title == settings.title
    moved = None if has_manifest else _moved_to(entry_from(row.entry), history.ledger.path.parent)
    where = f"is now in {moved}" if moved else "is no longer there"
    gone = f"{quoted(row.title)} was built in this folder, and {where}."
    if is_same and (seed is not None or is_listed or not moved):
        fix = f"For new ones, run: {intent.command(fresh=True)}"
        warn(Problem(f"{gone} This is a reprint, with the same puzzles.", fix))
        return row
    if not has_manifest and (is_same or not moved):
        again = intent.command(out=moved) if moved else intent.command(same_as=row.identity)
        cause = f"{gone} This is a new publication, with new puzzles."
        warn(Problem(cause, f"For that one, run: {again}"))
    return None


def _warn_of_namesake(
    history: History, settings: Publication, seed: int | None, intent: Intent, warn: Warn
) -> None:
    """Warn if the user may take this new publication for another config's of the same name."""
    if not (namesake := history.namesake(seed, settings.label)):
        return
    if not history.path_of(namesake.config or "").exists():
        cause = (
            f"{quoted(namesake.title)} was built from {namesake.config}, which is gone. "
            "This is a new publication."
        )
        top = re.split("/(?:volume|week)-", namesake.publication)[0]
        again = intent.command(out=history.path_of(top))
        warn(Problem(cause, f"If you only renamed the config, run: {again}"))
    elif seed is not None:
        cause = (
            f"{namesake.config} has the same title and seed, "
            "but the ledger gives this one other puzzles."
        )
        fix = "For the same puzzles in several forms, list them under editions: in one config."
        warn(Problem(cause, fix, settings.place_of("ledger")))


def _moved_to(entry: Entry, near: Path) -> Path | None:
    """A folder under this one, or under the one that we are in, that has the puzzle."""
    for top in dict.fromkeys((Path(), near)):
        for folder in folders_with_manifests(top, FOLDERS_TO_SEARCH):
            checkpoint()
            if has_puzzle(folder / FILE, entry):
                return folder
    return None
