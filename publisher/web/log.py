"""Sends the web app's output to a file when the app has no terminal."""

import faulthandler
import os
import sys
from contextlib import suppress
from pathlib import Path
from time import strftime

_VARIABLE = "SUDOKU_PUBLISHER_LOG"  # it tells a build's process where the log is
MOST_BYTES = 10**6


def start_log(path: Path) -> Path:
    """Send the output of this process and its builds to the end of `path`, and return `path`."""
    with suppress(OSError):
        if path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
    _write_to(path)
    os.environ[_VARIABLE] = str(path)
    print(f"{strftime('%Y-%m-%d %H:%M:%S')} Started by {sys.executable}")
    return path


def join_log() -> None:
    """Send this process's output to the log of the app that started it, if that has one."""
    if path := log_path():
        with suppress(OSError):
            _write_to(path)


def log_path() -> Path | None:
    """Return the path of the app's log, or None if its output goes to a terminal."""
    return Path(name) if (name := os.environ.get(_VARIABLE)) else None


def _write_to(path: Path) -> None:
    stream = path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")
    sys.stdout = sys.stderr = stream
    if sys.platform != "win32":  # there it also reports the system's harmless exceptions
        faulthandler.enable(stream)
