"""The builds that the web app has started, one at a time for each project, and their files."""

import multiprocessing
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from threading import Lock, Thread
from typing import Any, Self

from publisher.confinement import permitted
from publisher.errors import InputError, Problem
from publisher.formats.manifest import FILE, folders_with_manifests
from publisher.store.intent import Intent
from publisher.store.manifest import Manifest
from publisher.web.studio.builder import Commission, carry_out
from publisher.web.studio.drafts import ConfigDraft
from publisher.web.studio.messages import UNFORESEEN, described
from publisher.web.studio.projects import opened, path_of
from publisher.workers.interrupts import deaf_children

RUNNING = "running"


class BuildProcess:
    """A builder's process, and the latest that it has said."""

    def __init__(self, commission: Commission, version: str) -> None:
        self.state: dict[str, Any] = {"state": RUNNING, "id": token_hex(8), "version": version}
        context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
        self._pipe, theirs = context.Pipe()
        with theirs, deaf_children("spawn"):
            self._process = context.Process(target=carry_out, args=(commission, theirs))
            self._process.start()
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def is_running(self) -> bool:
        return bool(self.state["state"] == RUNNING)

    def cancel(self) -> None:
        with suppress(OSError):
            self._pipe.send("stop")

    def wait(self) -> None:
        self._listener.join()

    def _listen(self) -> None:
        with self._pipe:
            try:
                while self.is_running:
                    self.state = self.state | self._pipe.recv()
            except (EOFError, OSError):
                self.state = self.state | {"state": "failed", "problems": described([UNFORESEEN])}
        self._process.join()


class Builds:
    """On leaving its block, any that are running are stopped cleanly."""

    def __init__(self) -> None:
        self._runs: dict[str, BuildProcess] = {}
        self._starting = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for run in self._runs.values():
            run.cancel()
        for run in self._runs.values():
            run.wait()

    def start(
        self,
        draft: ConfigDraft,
        same_as: str | None = None,
        replace: str = "",
        is_built: bool = True,
    ) -> dict[str, Any]:
        """Build a draft that has been saved, so that the files are always those of the file."""
        saved = opened(draft.name)
        if saved["text"].rstrip("\n") != draft.text.rstrip("\n"):
            cause = f"{draft.name} is not as it is shown here."
            raise InputError(Problem(cause, "Choose which version to keep, and build again."))
        intents = [Intent(same_as=same_as, proposed_seed=draft.seed)]
        if replace:
            swap = intents[0]._replace(replace=[replace])
            intents = [swap] if is_built else [*intents, swap]
        with self._starting:
            if (run := self._runs.get(draft.name)) and run.is_running:
                raise InputError(Problem("It is being built already.", "Wait, or cancel that."))
            commission = Commission(draft.name, draft.text, intents)
            self._runs[draft.name] = run = BuildProcess(commission, saved["version"])
        return run.state

    def cancel(self, name: str) -> None:
        if run := self._runs.get(name):
            run.cancel()

    def state_of(self, name: str) -> dict[str, Any] | None:
        return self._runs[name].state if name in self._runs else None


def outputs_of(name: str) -> dict[str, Any]:
    """Where a project's files are, and each one's name and size."""
    folder = output_folder(name)
    files = [(file, (folder / file).stat().st_size) for file in built_names(name)]
    return {"folder": str(folder.absolute()), "files": files}


def output_folder(name: str) -> Path:
    return permitted(Intent(path_of(name)).folder)


def built_names(name: str) -> list[str]:
    """The files that the manifests in a project's folder list, by their paths from it."""
    top, paths = output_folder(name), list[Path]()
    for folder in folders_with_manifests(top) if top.is_dir() else ():
        with suppress(InputError):
            manifest = Manifest(folder / FILE)
            earlier = manifest.fields.get("other_dates") or ()  # a column's other months
            listed = [*(each for each in manifest.files if each not in earlier), FILE]
            paths += [permitted(folder / each) for each in listed]
    return [each.relative_to(top).as_posix() for each in paths if each.is_file()]
