"""Drives the system's Firefox through Marionette, the remote control that is built into it.

Playwright needs a Firefox of its own making, or one newer than Debian's.
"""

import json
import socket
import subprocess
from contextlib import contextmanager, suppress
from time import monotonic, sleep

PATIENCE = 60  # seconds: only a failing test waits this long
PREFERENCES = {
    "marionette.port": 0,  # any that is free, which it writes in the profile
    "browser.download.folderList": 2,
    "browser.download.open_pdf_attachments_inline": False,
    "pdfjs.disabled": True,
    "ui.prefersReducedMotion": 1,
    # Spare processes only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class Firefox:
    """One tab. Elements are named by XPath, and waited for."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()  # its greeting
        self._send("NewSession", timeouts={"implicit": 1000 * PATIENCE})

    def visit(self, address):
        self._send("Navigate", url=address)

    def find(self, path):
        (element,) = self._send("FindElement", using="xpath", value=path)["value"].values()
        return element

    def click(self, path):
        self._send("ElementClick", id=self.find(path))

    def type(self, path, text):
        self._send("ElementSendKeys", id=self.find(path), text=text)

    def _send(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error["message"]
        return result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


def once_written(path):
    """Waits for a file that Firefox is writing, and gives its bytes."""
    end = monotonic() + PATIENCE
    while True:
        with suppress(FileNotFoundError):
            if data := path.read_bytes():
                return data
        assert monotonic() < end, f"Firefox never wrote {path}"
        sleep(0.05)


@contextmanager
def running_firefox(program, profile, downloads):
    profile.mkdir()
    preferences = {**PREFERENCES, "browser.download.dir": str(downloads)}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
    (profile / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            port = int(once_written(profile / "MarionetteActivePort"))
            with (
                socket.create_connection(("127.0.0.1", port), 2 * PATIENCE) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.kill()
