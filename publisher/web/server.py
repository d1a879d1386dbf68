"""Starts the web app on this computer's loopback address."""

import gc
import logging
import os
import secrets
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from publisher.base.errors import InputError, Problem
from publisher.base.writing import writing
from publisher.web.http.guard import Guard
from publisher.web.http.routes import application
from publisher.web.running import LOOPBACK
from publisher.web.studio.builds import Builds
from publisher.web.studio.previews import warm_up

USUAL_PORT = 8765
MOST_THREADS = 40


class Connection(H11Protocol):
    """An HTTP connection that ignores what arrives after it has closed.

    Windows still delivers a request that crosses with Quit or the idle timeout. It would be carried
    out with no answer, and leave a traceback in the log.
    """

    def data_received(self, data: bytes) -> None:
        if not self.transport.is_closing():
            super().data_received(data)


def serve(
    folder: Path, port: int | None, announce: Callable[[str], object], how_to_start: str
) -> None:
    """Serve the web app until Quit or an interrupt, with `folder` as the working directory.

    After Quit, the page says "To start it again, `how_to_start`."
    """
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
    os.environ["PYTHONSAFEPATH"] = "1"  # or a builder would import the folder's own random.py
    gc.set_threshold(5_000, 5, 5)  # a command hardly collects at all, but a server runs for days
    # Its threads are waited for, since one that is still in PDFium as Python exits would crash.
    threads = ThreadPoolExecutor(MOST_THREADS)
    with Builds() as builds, threads, _listening(port) as listener:
        threads.submit(warm_up)
        port, token = listener.getsockname()[1], secrets.token_urlsafe(32)
        address = f"http://{LOOPBACK}:{port}/?token={token}"
        announce(address)

        def stop() -> str:
            server.should_exit = True
            return how_to_start

        config = uvicorn.Config(
            Guard(application(builds, threads, stop), token, port),
            http=Connection,
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,  # it would hold the token
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(config)
        # A request that is cut short by Quit or Ctrl-C is no failure.
        logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
        server.run([listener])


def _listening(port: int | None) -> socket.socket:
    """Return a socket listening on `port`, or by default on the usual port or any free one.

    The usual port is tried first, since a browser keeps its history of edits by port.
    """
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        reason = str(error.strerror).partition(" (while")[0]
        cause = f"Port {port} cannot be used: {reason}."
        raise InputError(Problem(cause, "Choose another with --port, or leave it out.")) from None
