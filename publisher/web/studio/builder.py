"""One build and its check, in a process of their own, so that the server is never kept waiting."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from publisher.base.confinement import confined_to
from publisher.base.errors import Cancelled, PublisherError
from publisher.base.job import Job
from publisher.base.workers.spread import all_cores
from publisher.building.build import build
from publisher.building.options import BuildOptions
from publisher.config.reading import config_in_place_of
from publisher.web.log import join_log
from publisher.web.studio.messages import described

SECONDS_BETWEEN = 0.05  # reports of progress, and looks at the pipe


class BuildRequest(NamedTuple):
    """The config to build, and the options for each build to run on it."""

    name: str
    text: str
    steps: list[BuildOptions]  # a puzzle that was never built is built, and then replaced


class _ServerPipe:
    """The builder's pipe to the server. Any message on it, or its closing, cancels the work."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._is_set = pipe, False
        self._next_look = self._next_report = 0.0

    def is_set(self) -> bool:
        if not self._is_set and monotonic() > self._next_look:
            self._next_look = monotonic() + SECONDS_BETWEEN
            try:
                if self._pipe.poll():
                    self.set()
            except OSError:
                self.set()
        return self._is_set

    def set(self) -> None:
        self._is_set = True

    def report(self, stage: str, done: int, total: int) -> None:
        if monotonic() > self._next_report:
            self._next_report = monotonic() + SECONDS_BETWEEN
            self.send({"progress": (stage, done, total)})

    def send(self, news: dict[str, Any]) -> None:
        with suppress(OSError):
            self._pipe.send(news)


def run_build(commission: BuildRequest, pipe: Connection) -> None:
    """Build and verify a config in this process, sending progress and the result to `pipe`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server handles Ctrl-C and cancels us
    join_log()
    server, (name, text, steps) = _ServerPipe(pipe), commission
    signal.signal(signal.SIGTERM, lambda *_: server.set())  # logging out sends it to every process
    job = Job(all_cores(), server.report, server)
    outcome: dict[str, Any] = {"state": "done"}
    try:
        with confined_to(Path.cwd()):
            for options in steps:
                built = build(config_in_place_of(Path(name), text), options, job, verify=True)
        outcome |= {"checked": built.checked, "restored_text": built.restored_text}
    except Cancelled:
        outcome["state"] = "cancelled"
    except PublisherError as error:
        outcome = {"state": "failed", "problems": described(error.problems, name, text)}
    server.send({**outcome, "warnings": described(job.warnings.values(), name, text)})
