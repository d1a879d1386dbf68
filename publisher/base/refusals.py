"""Retries the changes to files that the system refuses, and explains those that still fail.

Windows will not move or delete a file that a program has open, nor delete a read-only one. It
gives much the same error in both cases as it does for a folder or a lack of permission.
"""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import sleep

IS_WINDOWS = sys.platform == "win32"
PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5, 1.0)  # seconds
LONGEST_PATH = 247  # characters in a folder's path, unless Windows is set to allow more
CLOSE_IT = "Close it in any program that has it open, and try again."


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


def reason_for(error: OSError) -> str:
    """Return the system's words for an error, or truer ones where Windows' would mislead."""
    if _is_too_long(error):
        return "Its path is too long"
    return str(error.strerror or error).rstrip(".")


def fix_for_writing(path: Path, error: OSError) -> str:
    """Return what to do about an error in writing `path`."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Free some space on the disk, and try again."
    if _is_too_long(error):
        return "Use a shorter name, or a folder that is inside fewer others."
    if IS_WINDOWS and error.errno == errno.EINVAL:
        return 'Choose a name with none of < > : " | ? * in it.'
    if not (isinstance(error, PermissionError) and os.path.isfile(path)):  # noqa: PTH113
        return "Choose a place that you can write to."
    if IS_WINDOWS and not os.access(path, os.W_OK):
        return f"Clear Read-only in its Properties. {CLOSE_IT}"
    return CLOSE_IT


def fix_for_reading(path: Path, error: Exception) -> str:
    """Return what to do about an error in opening `path` to read it."""
    if IS_WINDOWS and isinstance(error, PermissionError) and path.is_file():
        return CLOSE_IT
    return "Name a file that you are allowed to read."


def _is_too_long(error: OSError) -> bool:
    """Tell whether an error was caused by a long path, which Windows reports as a missing one."""
    if IS_WINDOWS and isinstance(error, FileNotFoundError):
        paths = (Path(name).absolute() for name in (error.filename, error.filename2) if name)
        return any(len(str(path)) > LONGEST_PATH for path in paths)
    return error.errno == errno.ENAMETOOLONG
