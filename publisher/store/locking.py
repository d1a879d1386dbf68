"""A lock on a folder, which holds against other processes and against other threads."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import BinaryIO

from publisher.errors import PublisherError
from publisher.store.spellings import is_same_place
from publisher.store.writing import writing

# The system's lock may not tell one thread from another, so this does.
_held: set[Path] = set()
_held_guard = Lock()


@contextmanager
def exclusive(file: Path, busy: PublisherError) -> Iterator[None]:
    """Hold a lock that is kept as `file`, or raise `busy`. The file is removed afterwards."""
    key = file.resolve()
    with _held_guard:
        if any(is_same_place(key, each) for each in _held):
            raise busy
        stream = _opened_and_locked(file, busy)
        _held.add(key)
    try:
        with stream:
            try:
                yield
            finally:
                _remove(file)  # while it is held, so that nobody locks a file that is about to go
        if sys.platform == "win32":  # where an open file cannot be removed
            _remove(file)
    finally:
        with _held_guard:
            _held.remove(key)


def _opened_and_locked(file: Path, busy: PublisherError) -> BinaryIO:
    while True:
        with writing(file.parent.parent):
            file.parent.mkdir(parents=True, exist_ok=True)
            stream = file.open("wb")
        if not _locked(stream):
            stream.close()
            raise busy
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(stream.fileno()), file.stat()):
                return stream
        stream.close()  # its last holder removed it just as we opened it


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _locked(stream: BinaryIO) -> bool:
    """Try to take the system's lock, which it lets go of however the process ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.EACCES, errno.EAGAIN)  # some drives have no locks
    return True
