"""The builds that the web app has started, one at a time for each project."""

import multiprocessing
from contextlib import suppress
from secrets import token_hex
from threading import Lock, Thread
from typing import Any, Self

from pydantic import PositiveInt

from publisher.base.errors import InputError, Problem
from publisher.base.workers.interrupts import deaf_children
from publisher.building.options import BuildOptions
from publisher.web.studio.builder import BuildRequest, run_build
from publisher.web.studio.drafts import ConfigDraft
from publisher.web.studio.messages import UNFORESEEN, described
from publisher.web.studio.projects import opened

RUNNING = "running"


class BuildProcess:
    """A build running in another process, and the latest state that it has reported."""

    def __init__(self, commission: BuildRequest) -> None:
        self.state: dict[str, Any] = {"state": RUNNING, "id": token_hex(8)}
        context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
        self._pipe, theirs = context.Pipe()
        with theirs, deaf_children("spawn"):
            self._process = context.Process(target=run_build, args=(commission, theirs))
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
    """The web app's builds, by project. Leaving the `with` block stops running ones cleanly."""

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
        restore: PositiveInt | None = None,
        renumber: bool = False,
    ) -> dict[str, Any]:
        """Start building a draft in another process, and return the build's state.

        The draft must have been saved, so that the output always matches the config file.
        """
        if opened(draft.name)["text"].rstrip("\n") != draft.text.rstrip("\n"):
            cause = f"{draft.name} is not as it is shown here."
            raise InputError(Problem(cause, "Choose which version to keep, and build again."))
        options = BuildOptions(
            same_as=same_as, restore=restore, renumber=renumber, proposed_seed=draft.seed
        )
        steps = [options]
        if replace:
            swap = options._replace(replace=[replace])
            steps = [swap] if is_built else [options, swap]
        with self._starting:
            if (run := self._runs.get(draft.name)) and run.is_running:
                raise InputError(Problem("It is being built already.", "Wait, or cancel that."))
            commission = BuildRequest(draft.name, draft.text, steps)
            self._runs[draft.name] = run = BuildProcess(commission)
        return run.state

    def cancel(self, name: str) -> None:
        if run := self._runs.get(name):
            run.cancel()

    def running(self) -> list[str]:
        """Return the names of the projects that are being built."""
        with self._starting:
            return [name for name, run in self._runs.items() if run.is_running]

    def state_of(self, name: str) -> dict[str, Any] | None:
        return self._runs[name].state if name in self._runs else None
