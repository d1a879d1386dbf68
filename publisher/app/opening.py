"""Opens the browser on the user's projects, starting the web app unless it is running."""

import sys
from pathlib import Path
from threading import Thread

from publisher.app.dialog import show_error
from publisher.base.errors import Problem, PublisherError
from publisher.web.places import private_folder, projects_folder
from publisher.web.running import claim
from publisher.web.tickets import open_browser

HOW_TO_START = (
    "choose Puzzle Publisher in the Start menu"
    if sys.platform == "win32"
    else "double-click the file that you started it with"
)


def open_app(folder: Path | None) -> None:
    """Serve `folder`, or the usual projects folder, until the user quits."""
    folder = folder or projects_folder()
    _make(folder)
    with claim(folder) as claimed:
        if claimed.running:
            _browse(claimed.running.address)
            return
        from publisher.web.server import serve  # slow to load, and a second start needs none of it

        def announce(address: str) -> None:
            claimed.record(address)
            Thread(target=_browse, args=[address], daemon=True).start()

        serve(folder, None, announce, HOW_TO_START)


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"The folder for your projects, {folder}, cannot be made: {error.strerror}."
        fix = (
            "Check that its drive is connected, that no file has its name, and that your "
            "security settings let this program save there."
        )
        raise PublisherError(Problem(cause, fix)) from error


def _browse(address: str) -> None:
    if not open_browser(address):
        show_error(
            "Puzzle Publisher is running, but could not open your browser.\n\n"
            "Choose a default browser in your computer's settings, and start Puzzle Publisher "
            f"again.{_way_to(address)}"
        )


def _way_to(address: str) -> str:
    """Return a sentence that leads the user to `address`, and hides its token from other users."""
    if sys.platform == "win32":
        return f" Or type this address into a browser:\n\n{address}"
    # Here a dialog's text goes on a command line, which every user of the computer can read.
    try:
        file = private_folder() / "address.txt"
        file.touch(0o600)
        file.write_text(f"{address}\n", encoding="utf-8")
    except OSError:
        return ""
    return f" Or copy the address in this file into a browser:\n\n{file}"
