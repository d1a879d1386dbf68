"""Starts the web app's server by forking a process that has already loaded it.

Loading takes seconds and a fork takes milliseconds, so each test can have a server of its own.
"""

import atexit
import json
import os
import signal
import subprocess
import sys
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path

AGAIN = "run the test again"


class ForkedServer:
    """A server in a process group of its own. Its errors go to `log`."""

    def __init__(self, folder, log, port=0, home=None):
        self.pid, self.address = _ask("start", str(folder), str(log), port, home and str(home))
        assert self.address, Path(log).read_text()

    def stop(self, is_gentle=False):
        """Kills it and its builds, or sends Ctrl-C, and waits. A second stop does nothing."""
        if pid := self.pid:
            self.pid = None
            with suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGINT if is_gentle else signal.SIGKILL)
            _ask("wait", pid)


@cache
def _parent():
    root = Path(__file__).parents[2]
    parent = subprocess.Popen(
        [sys.executable, "-c", "from helpers.forking import _obey; _obey()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(root), str(root / "tests")])},
    )
    atexit.register(parent.communicate)  # it ends when its input closes
    return parent


def _ask(*order):
    print(json.dumps(order), file=_parent().stdin, flush=True)
    return json.loads(_parent().stdout.readline())


def _obey():
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # as the command does
    from publisher.web import server
    from publisher.web.studio import examples, form

    form.forms()
    examples.gallery()
    server.warm_up()
    server.warm_up = lambda: None
    for line in sys.stdin:
        verb, *arguments = json.loads(line)
        answer = _fork(server.serve, *arguments) if verb == "start" else os.waitpid(*arguments, 0)
        print(json.dumps(answer), flush=True)


def _fork(serve, folder, log, port, home):
    hearing, telling = os.pipe()
    if pid := os.fork():
        os.close(telling)
        with os.fdopen(hearing) as pipe:
            return pid, pipe.readline().strip()
    try:
        os.setsid()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        written = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        for stream in (1, 2):
            os.dup2(written, stream)
        if home:
            os.environ["HOME"] = home
        serve(Path(folder), port, lambda address: os.write(telling, f"{address}\n".encode()), AGAIN)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)
