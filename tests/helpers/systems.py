"""What tests must do differently on Windows."""

import shlex
import sys
from contextlib import contextmanager, suppress

import pytest

only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

READ, WRITE, DELETE = 1, 2, 4
# What each kind of program lets others do to a file that it has open.
SHARING = {"viewer": READ | WRITE, "spreadsheet": READ, "browser": READ | WRITE | DELETE, "lock": 0}


def words_of(command):
    """Split a command into its arguments, keeping the backslashes of Windows' paths."""
    return shlex.split(command.replace("\\", "\\\\"))


def link(path, target):
    """Make a symbolic link, or skip the test where that is not allowed."""
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("symbolic links cannot be made here")


@contextmanager
def held_open(path, by="viewer"):
    """Hold a real Windows handle on a file, as one of the programs in SHARING would."""
    import _winapi as api

    handle = api.CreateFile(str(path), api.GENERIC_READ, SHARING[by], 0, api.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        api.CloseHandle(handle)
