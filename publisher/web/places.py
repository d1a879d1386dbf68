"""Finds the web app's folders, and shows the projects folder in the file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from publisher.base.errors import Problem, PublisherError
from publisher.base.resources import NAME


def projects_folder() -> Path:
    """Return the usual folder for projects, under Documents wherever that has been moved."""
    return platformdirs.user_documents_path() / NAME


def private_folder() -> Path:
    """Make and return a folder that only this user can read, and that is not synced."""
    folder = platformdirs.user_state_path(NAME, appauthor=False)
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def open_folder() -> None:
    """Show the folder that the web app works in, in the system's file manager."""
    folder = Path.cwd()
    try:
        _show(folder)
    except (OSError, subprocess.CalledProcessError):
        cause = "No file manager could be opened."
        raise PublisherError(Problem(cause, f"Your projects are in {folder}.")) from None


def _show(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
        quiet = subprocess.DEVNULL
        # In a session of its own, the file manager outlives a Ctrl-C.
        opener = subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
        with suppress(subprocess.TimeoutExpired):  # some stay until their window is closed
            if status := opener.wait(2):
                raise subprocess.CalledProcessError(status, command)
