"""Writing single files, so that a failure loses nothing and says what to do."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import get_ident

from publisher.base.confinement import permitted
from publisher.base.errors import InputError, Problem, PublisherError
from publisher.base.refusals import fix_for_writing, reason_for
from publisher.base.retries import move


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` within this block into an error that says what to do."""
    permitted(path)
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"{path} cannot be written: {reason_for(error)}. What was there is unchanged."
        raise PublisherError(Problem(cause, fix_for_writing(path, error))) from None


def write_new(path: Path, data: bytes, otherwise: str) -> None:
    """Write a file that must not exist yet. If it does, raise InputError advising `otherwise`."""
    if path.exists():
        raise InputError(Problem(f"{path} already exists, and has been left as it is.", otherwise))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as stream:
            stream.write(data)


def write_whole(path: Path, chunks: Iterable[bytes], backup: Path | None = None) -> None:
    """Replace a file only once all of the new one is written, moving the old to any `backup`.

    The new file has the old one's permissions.
    """
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as stream:
                stream.writelines(chunks)
            return
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}-{get_ident()}.part")
        try:
            with partial.open("wb") as stream:
                if os.name == "posix":
                    with suppress(OSError):  # the file is new, or its disk has no modes
                        shutil.copymode(path, partial)
                stream.writelines(chunks)
            if backup:
                move(path, backup)
            try:
                move(partial, path)
            except OSError:
                if backup:
                    _put_back(backup, path)
                raise
        finally:
            with suppress(OSError):
                partial.unlink()


def _put_back(backup: Path, path: Path) -> None:
    """Move a backup to `path` again, or raise an error that says where the old file now is."""
    try:
        move(backup, path)
    except OSError as error:
        cause = f"{path} cannot be written: {reason_for(error)}. What was there is now {backup}."
        fix = f"Rename that file to {path.name}. {fix_for_writing(path, error)}"
        raise PublisherError(Problem(cause, fix)) from None


def backup_name(path: Path, stem: str, suffix: str) -> Path:
    """Return a free name beside a file, such as bank.backup-1.txt."""
    names = (path.with_name(f"{stem}.backup-{number}{suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
