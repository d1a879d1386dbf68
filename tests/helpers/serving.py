"""Starts the web app's server for a test: as a user does, or as quickly as the system can."""

import os
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from helpers.forking import ForkedServer
from helpers.processes import ProcessGroup, private_environment

COMMAND = [sys.executable, "-m", "publisher", "web"]


class CommandServer:
    """A server that the command `publisher web` runs. Its errors go to `log`."""

    def __init__(self, folder, log, port=0, home=None, command=COMMAND):
        with log.open("w") as errors:
            self.process = ProcessGroup(
                [*command, folder, "--port", str(port), "--no-browser"],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=os.environ | private_environment(home or log.parent),
            )
        self.first_line = self.process.stdout.readline()
        self.address = self.first_line.strip()
        assert self.address, log.read_text()

    def stop(self, is_gentle=False):
        """Kills it and its builds, or sends Ctrl-C, and waits. A second stop does nothing."""
        if process := self.process:
            self.process = None
            if is_gentle:
                process.press_ctrl_c()
                process.wait()
            process.kill_all()


QuickServer = ForkedServer if hasattr(os, "fork") else CommandServer


def redeemed(address):
    """Visits an address with a ticket, and returns one with the token from the cookie."""
    with build_opener(ProxyHandler({})).open(address) as answer:
        token = answer.headers["Set-Cookie"].partition("=")[2].partition(";")[0]
    return f"{address.partition('?')[0]}?token={token}"
