"""Explains why the system refused to read or write a file, and what to do about it.

Windows gives much the same error for an open file, a read-only one and a lack of permission.
"""

import errno
import os
import sys
from pathlib import Path

IS_WINDOWS = sys.platform == "win32"
LONGEST_PATH = 247  # characters in a folder's path, unless Windows is set to allow more
CLOSE_IT = "Close it in any program that has it open, and try again."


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
