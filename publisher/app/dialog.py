"""Shows an error in the system's own dialog, with nothing but the standard library."""

import subprocess
import sys
from contextlib import suppress

TITLE = "Puzzle Publisher"
_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
# The text is an argument, so that nothing in it is read as AppleScript.
_ALERT = "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_)\nend run"


def show_error(text: str) -> None:
    """Show `text`, and wait until the user has closed it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, _ERROR_ICON | _IN_FRONT)
    else:
        if sys.__stderr__:
            with suppress(OSError):
                print(text, file=sys.__stderr__, flush=True)
        for command in _commands(text):
            with suppress(OSError):  # this desktop lacks the program
                subprocess.run(command, check=False)
                return


def _commands(text: str) -> list[list[str]]:
    return [
        ["osascript", "-e", _ALERT, TITLE, text],
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", text],
        ["kdialog", "--title", TITLE, "--error", text],
        ["notify-send", "--urgency=critical", TITLE, text],
        ["xmessage", "-center", text],
    ]
