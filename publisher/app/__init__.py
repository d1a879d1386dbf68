"""Starts the web app for a user who has no terminal, as a shortcut or a double click does.

    python -m publisher.app [FOLDER]   opens the app, by default on a folder under Documents
    python -m publisher.app --quit     stops this Python's web apps, unless they are building

Whatever may fail to load is imported late, so that a dialog can report the failure.
"""

import os
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from publisher.app.dialog import show_error
from publisher.base.errors import PublisherError
from publisher.cli.stopping import stopping_cleanly
from publisher.web.log import start_log


def main(arguments: list[str]) -> int:
    """Run the app or stop it, and return the exit status."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # as the command does
    log = _opened_log()
    is_quitting = arguments == ["--quit"]
    try:
        return stopping_cleanly(_quit if is_quitting else lambda: _start(arguments))
    except Exception as error:
        traceback.print_exc()
        if not is_quitting:  # a silent installer must not wait on a dialog
            details = f"\n\nThe details are in {log}" if log else ""
            show_error(f"Puzzle Publisher could not start.\n\n{_explained(error)}{details}")
        return 1


def _start(arguments: list[str]) -> int:
    from publisher.app.opening import open_app

    open_app(Path(arguments[0]) if arguments else None)
    return 0


def _quit() -> int:
    from publisher.web.running import stop_all

    return 0 if stop_all() else 1


def _opened_log() -> Path | None:
    """Send all output to a log, among the temporary files if need be, and return its path."""
    with suppress(Exception):
        from publisher.web.places import private_folder

        return start_log(private_folder() / "app.log")
    with suppress(OSError):
        return start_log(Path(tempfile.mkdtemp(prefix="puzzle-publisher-")) / "app.log")
    return None


def _explained(error: Exception) -> str:
    """Return the cause of a failure and its fix, in plain words."""
    if isinstance(error, PublisherError):
        return "\n".join(map(str, error.problems))
    again = "Install it again. That leaves your projects as they are."
    if isinstance(error, ImportError | SyntaxError):
        return f"A part of the program is missing or damaged ({error}). {again}"
    return f"Something went wrong that should not have ({error}). {again}"
