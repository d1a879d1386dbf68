"""What stops a volume's build before any puzzle is made: a repeat, or an input in the way."""

import re
from collections.abc import Sequence
from pathlib import Path

from publisher.config.project import Volume
from publisher.edition import Edition
from publisher.errors import InputError, Problem, as_typed, counted
from publisher.model.equivalence import fingerprint
from publisher.store.entries import Entry
from publisher.store.intent import Intent
from publisher.store.placing import in_the_way
from publisher.supply.past import Past
from publisher.supply.replace import name_for
from publisher.textfile import beside, is_same_file


def check_unrepeated(
    volume: Volume, earlier: Sequence[Entry], past: Past, ledger: Path | None, intent: Intent
) -> None:
    """Stop if a puzzle that would be kept has since gone into another publication."""
    if not (ledger or volume.number):
        return
    due = (each for each in earlier if each.is_within(volume.settings.date_range))
    repeats = [
        (each, why)
        for each in due
        if (why := past.published(each.puzzle, fingerprint(each.puzzle)))
    ]
    if not repeats:
        return
    (entry, why), folder = repeats[0], intent.folder / volume.folder
    ways = [
        f"To swap that one, run: {intent.command(replace=name_for(entry, volume))}",
        f"To give this publication all new puzzles, run: {intent.command(fresh=True)}",
    ]
    if ledger:
        add = f"publisher ledger add {as_typed(ledger)} {as_typed(folder)}"
        ways.append(f"If both are in print already, run: {add}")
    cause = (
        f"{folder} has {counted(len(repeats), 'puzzle')} that would be repeats, the first being "
        f"{entry}. {why}"
    )
    raise InputError(Problem(cause, "\n  ".join(ways)))


def check_inputs_stay(edition: Edition, folder: Path) -> None:
    """Stop if a file that the config reads is one that the build would write."""
    for text, place in edition.settings.texts():
        name = re.split(r"[/\\]", text)[-1].lower()
        try:
            clashes = name in edition.files and is_same_file(beside(place, text), folder / name)
        except InputError:  # it lies outside a confined folder, and so not in the build's
            continue
        if clashes:
            raise InputError(in_the_way(folder / name, "this config uses it")._replace(place=place))
