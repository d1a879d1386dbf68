"""Finds the web app that already serves a folder, so that each folder has only one.

A running app holds a lock, which the system frees even after a crash. The record beside the lock
gives the app's address. The address holds the token, so both files are in a private folder.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from hashlib import sha256
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from time import monotonic, sleep
from typing import NamedTuple
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from publisher.base.errors import Problem, PublisherError
from publisher.web.places import private_folder

LOOPBACK = "127.0.0.1"
PATIENCE = 60  # seconds for another app to start or to stop


class Running(NamedTuple):
    """The record of a running app."""

    address: str
    pid: int
    installation: str

    @property
    def port(self) -> int | None:
        return urlsplit(self.address).port

    def ask(self, route: str, body: str | None = None) -> bytes | None:
        """Send the app a request with its token, and return the answer, or None on a failure."""
        path = f"{route}?{urlsplit(self.address).query}"
        try:
            with closing(HTTPConnection(LOOPBACK, self.port, timeout=10)) as connection:
                connection.request("POST" if body else "GET", path, body)
                answer = connection.getresponse()
                return answer.read() if answer.status == 200 else None
        except (OSError, HTTPException, ValueError):
            return None


class Claim(NamedTuple):
    """The app that already serves a folder, or else the file in which to record our own."""

    running: Running | None = None
    file: Path | None = None

    def record(self, address: str) -> None:
        """Write our address where a second start will find it. The app runs even if that fails."""
        if self.file:
            ours = Running(address, os.getpid(), sys.prefix)
            with suppress(OSError):
                self.file.touch(0o600)
                self.file.write_text(json.dumps(ours._asdict()), encoding="ascii")


@contextmanager
def claim(folder: Path) -> Iterator[Claim]:
    """Yield the app that serves `folder`, or keep others from serving it until the block ends."""
    with ExitStack() as ending:
        try:
            name = sha256(os.fsencode(os.path.normcase(os.path.realpath(folder)))).hexdigest()
            file = _records() / f"{name[:16]}.json"
            lock = FileLock(file.with_suffix(".lock"))
            if running := _lock_or_find(lock, file):
                claimed = Claim(running)
            else:
                ending.callback(lock.release)
                ending.callback(_discard, file)
                _discard(file)  # a crash may have left one
                claimed = Claim(file=file)
        except OSError:
            claimed = Claim()  # with no private folder the app still works, but cannot be found
        yield claimed


def stop_all() -> bool:
    """Stop the web apps that this installation runs, and tell whether all of them have ended.

    An app that is building is left running, since only its user may give that work up.
    """
    locks = list(_records().glob("*.lock"))
    have_ended = [_stop(FileLock(path), path.with_suffix(".json")) for path in locks]
    return all(have_ended)


def _records() -> Path:
    folder = private_folder() / "running"
    folder.mkdir(0o700, exist_ok=True)
    return folder


def _lock_or_find(lock: FileLock, file: Path) -> Running | None:
    """Take the lock, or return the app that holds it. Wait for one that is starting or stopping."""
    deadline = monotonic() + PATIENCE
    while monotonic() < deadline:
        with suppress(Timeout):
            lock.acquire(timeout=0)
            return None
        if (running := _read(file)) and running.ask("/icon.svg"):
            return running
        sleep(0.1)
    cause = "Puzzle Publisher is already running for this folder, but does not answer."
    raise PublisherError(Problem(cause, "Try again in a minute, or restart the computer."))


def _stop(lock: FileLock, file: Path) -> bool:
    """Ask the app that holds a lock to quit, and tell whether it has ended."""
    try:
        if running := _lock_or_find(lock, file):
            if not _is_ours(running):
                return True
            answer = running.ask("/api/quit", json.dumps({"stops_builds": False}))
            if answer and json.loads(answer)["building"]:
                return False
            lock.acquire(timeout=PATIENCE)
            _wait_for_exit(running.pid)
    except (PublisherError, Timeout):
        return False
    _discard(file)
    lock.release()
    return True


def _is_ours(running: Running) -> bool:
    with suppress(OSError):
        return Path(running.installation).samefile(sys.prefix)
    return False


def _wait_for_exit(pid: int) -> None:
    """Wait until a process has ended, since Windows locks the program's files until then."""
    if sys.platform == "win32":
        import _winapi

        with suppress(OSError):  # it has gone already
            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
            _winapi.WaitForSingleObject(process, 1000 * PATIENCE)
            _winapi.CloseHandle(process)


def _read(file: Path) -> Running | None:
    try:
        return Running(**json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError):
        return None  # it is not written yet, or only in part


def _discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
