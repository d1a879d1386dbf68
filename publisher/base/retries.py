"""Moving and deleting files, with the second tries that Windows needs.

Windows will not move or delete a file that a program has open, nor delete a read-only one.
"""

import shutil
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import sleep

from publisher.base.refusals import IS_WINDOWS

PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5, 1.0)  # seconds


def patiently(change: Callable[[], object]) -> None:
    """Move or delete a file by calling `change`, trying for two seconds if Windows refuses.

    Virus scanners, search and OneDrive all open a new file for a moment.
    """
    for pause in PAUSES if IS_WINDOWS else ():
        try:
            change()
            return
        except PermissionError:
            sleep(pause)
    change()


def move(source: Path, target: Path) -> None:
    """Move a file, replacing any that is at `target`."""
    patiently(lambda: source.replace(target))


def delete_folder(folder: Path) -> None:
    """Delete as much of a folder as can be deleted, read-only files included."""
    shutil.rmtree(folder, ignore_errors=True)
    if IS_WINDOWS and folder.exists():
        for path in folder.rglob("*"):
            with suppress(OSError):
                if path.resolve().is_relative_to(folder.resolve()):  # a link may lead outside
                    path.chmod(stat.S_IWRITE)
        shutil.rmtree(folder, ignore_errors=True)
