"""When a build may not be the publication that is in its folder.

No published puzzle is repeated or replaced in silence. Where the user could mean either, the build
stops, and gives the command for each meaning.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from publisher.config.project import Volume
from publisher.errors import InputError, Place, Problem, Warn, counted, quoted
from publisher.store.intent import Intent
from publisher.store.manifest import Manifest
from publisher.textfile import as_path, is_same_file


class Doubts:
    """Of one volume's settings against the last build in its folder."""

    def __init__(self, volume: Volume, last: Manifest, intent: Intent, warn: Warn) -> None:
        self._settings, self._folder = volume.settings, intent.folder / volume.folder
        self._last, self._intent, self._warn = last, intent, warn

    def check_config(self, config: Path | None, title: str) -> None:
        """Stop if the folder is another volume's or config's. The ledger may name its `config`."""
        intent, last = self._intent, self._last
        if not config and last.fields.get("config") and not intent.out:
            config = last.folder / as_path(last.fields["config"])
        called = quoted(title) if title else "a publication"
        if last.volume and self._settings.number_in_series not in (None, last.volume):
            what = "week" if last.fields.get("kind") == "worksheet" else "volume"
            self._stop(f"{self._folder} holds {what} {last.volume} of {called}.")
        if config and intent.config and not is_same_file(config, intent.config):
            cause = (
                f"{self._folder} holds {called}, which was built from {os.path.normpath(config)}."
            )
            # Any one of these alone is usual: a renamed config, a new title, a folder by default.
            signs = config.exists(), title not in ("", self._settings.title), not intent.out
            if sum(signs) >= 2:
                self._stop(cause)
            if config.exists() and not intent.fresh:
                self._warn(
                    Problem(cause, "Its puzzles are kept. For new ones, use another folder.")
                )

    def check_alone(self, manifests: Sequence[Manifest], original: Path | None) -> None:
        """Stop if the folder is a copy, or its editions are of different publications."""
        command, last = self._intent.command, self._last
        if original:
            fix = (
                f"If it is the same publication, run: {command(same_as=last.id)}\n"
                f"  If it is to be a new one, with new puzzles, run: {command(fresh=True)}"
            )
            raise InputError(
                Problem(f"{self._folder} is a copy of {os.path.normpath(original)}.", fix)
            )
        if other := next((each for each in manifests if each.id != last.id), None):
            fix = "\n  ".join(
                f"To give all the puzzles of {each.folder}, run: {command(same_as=each.id)}"
                for each in (last, other)
            )
            cause = (
                f"{last.folder} and {other.folder} hold different puzzles, and editions have the "
                "same."
            )
            raise InputError(Problem(cause, fix))

    def remark_on_changes(self) -> None:
        """Warn of what a user may have done in the hope of new puzzles, which are kept."""
        intent, last = self._intent, self._last
        label = last.fields.get("label") or ""
        is_retitled = last.title not in ("", self._settings.title)
        if is_retitled or not self._settings.label.startswith(label):
            cause = f"{self._folder} held {quoted(label)}, whose puzzles are kept."
            fix = f"If this is a new publication, run: {intent.command_for_a_new_folder()}"
            self._warn(Problem(cause, fix))
        if last.lacking:
            cause = (
                f"{counted(last.lacking, 'puzzle')} had been deleted from it, which changes "
                "nothing."
            )
            fix = f"To swap one for another, give its number to: {intent.command(replace='')}"
            self._warn(Problem(cause, fix, Place(str(last.path))))

    def _stop(self, cause: str) -> NoReturn:
        intent = self._intent
        again = intent.command(same_as=self._last.id, fresh=intent.fresh)
        fix = (
            f"If this is a new publication, run: {intent.command_for_a_new_folder()}\n"
            f"  If it is that one, run: {again}"
        )
        raise InputError(Problem(cause, fix))
