"""A build's folder. New files wait in a hidden folder inside it, then replace the old together."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from publisher.errors import Place, Problem, PublisherError
from publisher.store.locking import exclusive
from publisher.store.writing import writing
from publisher.workers.interrupts import uninterrupted

WORK = ".unfinished"
BACKUPS = "backups"
SYNCS_AT_ONCE = 16


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.work = path / WORK
        self.staged = self.work / "new"
        self._replaced = self.work / "old"

    @contextmanager
    def create(self, name: str) -> Iterator[BinaryIO]:
        with writing(self.path / name), (self.staged / name).open("wb") as stream:
            yield stream

    def sync(self) -> None:
        """Wait until the staged files are on the disk. For many, the waits overlap."""
        names = [path.name for path in self.staged.iterdir()]
        if len(names) <= SYNCS_AT_ONCE:
            for name in names:
                self._sync(name)
            return
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(SYNCS_AT_ONCE) as threads:
            list(threads.map(self._sync, names))

    def _sync(self, name: str) -> None:
        with writing(self.path / name), (self.staged / name).open("r+b") as stream:
            os.fsync(stream.fileno())

    def back_up(self, name: str) -> str:
        """Stage a copy of a file under the first backup name that is free."""
        old = self.path / name
        names = (f"{old.stem}.backup-{number}{old.suffix}" for number in count(1))
        backup = next(each for each in names if not (self.path / each).exists())
        with self.create(backup) as stream:
            stream.write(old.read_bytes())
        return backup

    def commit(self, names: Iterable[str]) -> None:
        """Put the staged files in place, in this order: all of them, or none."""
        done: list[str] = []
        with uninterrupted():
            try:
                for name in names:
                    with writing(self.path / name):
                        self._keep_old(name)
                        (self.staged / name).replace(self.path / name)
                    done.append(name)
            except PublisherError:
                for name in done:
                    if (self._replaced / name).exists():
                        (self._replaced / name).replace(self.path / name)
                    else:
                        (self.path / name).unlink()
                raise

    def retire(self, names: Iterable[str]) -> None:
        """Move aside files that an earlier build made, so that none is mistaken for current."""
        for old in set(self.path.iterdir()) & {self.path / name for name in names}:
            with suppress(OSError):
                (self.path / BACKUPS).mkdir(exist_ok=True)
                old.replace(self.path / BACKUPS / old.name)

    def _keep_old(self, name: str) -> None:
        if (self.path / name).is_file():
            try:
                (self._replaced / name).hardlink_to(self.path / name)
            except OSError:
                shutil.copyfile(self.path / name, self._replaced / name)

    def _clear(self) -> None:
        for each in (self.staged, self._replaced):
            shutil.rmtree(each, ignore_errors=True)


@contextmanager
def building_in(path: Path) -> Iterator[Folder]:
    """The folder, for one build at a time. If it is new and stays empty, it is removed again."""
    folder = Folder(path)
    fix = "Wait for it to finish, or choose another folder with --out."
    busy = PublisherError(Problem("Another build is using this folder.", fix, Place(str(path))))
    with writing(path):
        is_new = not path.exists()
    try:
        with exclusive(folder.work / "lock", busy):
            try:
                with writing(path):
                    folder._clear()
                    folder.staged.mkdir()
                    folder._replaced.mkdir()
                yield folder
            finally:
                folder._clear()
    finally:
        with suppress(OSError):
            folder.work.rmdir()
            if is_new:
                path.rmdir()
