"""Renames projects, and moves them into and out of the bin, each with its output folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock

from publisher.base.confinement import permitted
from publisher.base.errors import InputError, Problem, PublisherError, quoted
from publisher.building.folder import building_in
from publisher.ledger.file import open_ledger
from publisher.ledger.ledger import Ledger
from publisher.ledger.records import Build
from publisher.ledger.restoring import build_holding, export_in
from publisher.web.studio.binned import Home, home_in_bin, new_home_in_bin
from publisher.web.studio.builds import RUNNING, Builds
from publisher.web.studio.ledgers import ledger_of
from publisher.web.studio.names import safe_stem
from publisher.web.studio.projects import SUFFIXES, path_of
from publisher.web.studio.vacancies import free_stem, home_of, stems_in_use


class Moves:
    """Moves one project at a time, and never one that is being built."""

    def __init__(self, builds: Builds) -> None:
        self._builds = builds
        self.lock = Lock()  # whoever starts a build holds it too

    def rename(self, name: str, to: str) -> dict[str, str]:
        """Give a project's file and output folder a name made from `to`, and return it."""
        typed = to.strip()
        if typed.lower().endswith(SUFFIXES):
            typed = typed.rpartition(".")[0]
        if not any(map(str.isalnum, typed)):
            raise InputError(Problem("A name needs a letter or a digit.", "Type another."))
        with self._at_rest(name) as old:
            if old.config.stem in (typed, stem := safe_stem(typed)):
                return {"name": name}
            if stem.casefold() in stems_in_use(old.config):
                cause = f"Another project has, or once had, the name {quoted(stem)}."
                raise InputError(Problem(cause, f"Try {quoted(free_stem(stem, old.config))}."))
            new = home_of(path_of(stem + old.config.suffix))
            with open_ledger(ledger_of(name), lambda _: None) as ledger:
                folder = ledger.name_for(old.output)
                here = [build for build in ledger.builds if build.folder == folder]
                _move(old, new)
                _record_move(ledger, here[-1] if here else None, new)
        return {"name": new.config.name}

    def delete(self, name: str) -> dict[str, str]:
        """Move a project to the bin, and return its key there. The ledger keeps its puzzles."""
        with self._at_rest(name) as home:
            _move(home, binned := new_home_in_bin(home.config))
        return {"key": binned.config.parent.name}

    def restore(self, key: str) -> dict[str, str]:
        """Bring a project back from the bin, and return its name, which is new if it was taken."""
        with self.lock:
            binned = home_in_bin(key)
            old = new = home_of(path_of(binned.config.name))
            rivals = (old.output, *(old.config.with_suffix(suffix) for suffix in SUFFIXES))
            if any(map(os.path.lexists, (old.config, *rivals))):
                new = home_of(old.config.with_stem(free_stem(old.config.stem)))
            _move(binned, new)
            if new != old:
                with open_ledger(ledger_of(new.config.name), lambda _: None) as ledger:
                    held = build_holding(ledger, export_in(new.output), ledger.name_for(old.output))
                    _record_move(ledger, held, new)
            with suppress(OSError):
                binned.config.parent.rmdir()
                binned.config.parent.parent.rmdir()
        return {"name": new.config.name}

    @contextmanager
    def _at_rest(self, name: str) -> Iterator[Home]:
        """Yield a project's home, and keep it from being built. Refuse if it is being built."""
        with self.lock:
            home = home_of(path_of(name))
            if not home.config.is_file():
                raise InputError(Problem(f"{quoted(name)} is gone.", "Reload the page."))
            state = self._builds.state_of(name)
            if (state and state["state"] == RUNNING) or _is_locked(permitted(home.output)):
                cause = "This project is being built."
                raise InputError(Problem(cause, "Wait for its build to finish, or cancel it."))
            yield home


def _is_locked(output: Path) -> bool:
    """Tell whether a build, such as one in a terminal, keeps others out of an output folder."""
    if not output.is_dir():
        return False
    with suppress(PublisherError), building_in(output, lambda _: None):
        return False
    return True


def _move(old: Home, new: Home) -> None:
    """Move a config and its output folder, both or neither."""
    steps = [
        (permitted(source), permitted(target)) for source, target in zip(old, new, strict=True)
    ]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in steps:
            if source.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                done.append((source.rename(target), source))
    except OSError as error:
        for moved, origin in done:
            moved.rename(origin)
        cause = f"{source} cannot be moved: {error.strerror or error}. Nothing has changed."
        raise PublisherError(Problem(cause, "Close any of its files, and try again.")) from None


def _record_move(ledger: Ledger, last: Build | None, new: Home) -> None:
    """Record a project's last build again under its new names, as the same printing."""
    # If another config has since carried the publication on, that build must stay the latest.
    if not last or last is not ledger.builds_of(last.publication)[-1]:
        return
    keys = [(last.publication, part.id) for part in last.parts]
    withdrawn = list(filter(ledger.is_withdrawn, keys))
    moved = replace(last, folder=ledger.name_for(new.output), config=ledger.name_for(new.config))
    ledger.add(moved, ledger.config_text(last))
    for key in withdrawn:
        ledger.withdraw(key)
    ledger.commit()
