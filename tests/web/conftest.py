"""A real `publisher web` in a temporary folder, and a plain HTTP client for it."""

import json
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPMessage
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from helpers.serving import COMMAND, CommandServer, QuickServer

PATIENCE = 120  # seconds, after which something has hung
# The command, but each picture takes long, and one that the command leaves unfinished is reported.
SLOW_TO_DRAW = """
import sys, time
from publisher.cli import main
from publisher.web.studio import pictures

drawing, draw = [], pictures.pixels_of

def slowly(document):
    drawing.append(document)
    print("drawing", flush=True)
    try:
        time.sleep(2)
        return draw(document)
    finally:
        drawing.pop()

pictures.pixels_of = slowly
try:
    main()
finally:
    print("unfinished:", len(drawing))
"""


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Served:
    """It works in `folder`. Its home is `outside`, which stands beside that."""

    def __init__(self, root):
        self.folder, self.outside, self._log = root / "studio", root / "outside", root / "log"
        self.outside.mkdir()
        self._numbers = count(1)
        self.start()

    def start(self):
        address = urlsplit(self._launch())
        self.port, (self.token,) = address.port, parse_qs(address.query)["token"]
        self.cookie = {"Cookie": f"publisher-{self.port}={self.token}"}

    def _launch(self):
        self._server = QuickServer(self.folder, self._log, home=self.outside)
        return self._server.address

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def close(self):
        self._server.stop()

    def request(self, method, path, body=None, headers=None):
        """With the cookie, unless other headers are given."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            # A refusal may come before all of the body has gone.
            with suppress(ConnectionError):
                connection.request(method, path, body, self.cookie if headers is None else headers)
            answer = connection.getresponse()
            return Answer(answer.status, answer.headers, answer.read())

    def get(self, route, /, **arguments):
        return self.request("GET", f"/api/{route}?{urlencode(arguments)}")

    def post(self, route, /, **arguments):
        return self.request("POST", f"/api/{route}", json.dumps(arguments))

    def upload(self, name, data, **more):
        return self.request("POST", f"/api/upload?{urlencode({'name': name, **more})}", data)

    def project(self, text):
        """Saves a config under a new name, and gives its draft."""
        name = f"project-{next(self._numbers)}.yaml"
        (self.folder / name).write_text(text, encoding="utf-8")
        return {"name": name, "text": text, "seed": 7}

    def build_state(self, draft, until=lambda state: state["state"] != "running"):
        deadline = time.monotonic() + PATIENCE
        while not until(state := self.get("status", name=draft["name"]).json["build"]):
            assert time.monotonic() < deadline, state
            time.sleep(0.05)
        return state

    def build(self, draft, **options):
        started = self.post("build", draft=draft, **options)
        assert started.status == 200, started.body
        return self.build_state(draft)


class ServedByCommand(Served):
    """A server that starts as a user's does, for the tests of starting and stopping."""

    def __init__(self, root, command=COMMAND):
        self._command = command
        super().__init__(root)

    def _launch(self):
        self._server = CommandServer(self.folder, self._log, 0, self.outside, self._command)
        self.process, self.first_line = self._server.process, self._server.first_line
        return self._server.address


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """One server for all the tests that leave it running."""
    with closing(ServedByCommand(tmp_path_factory.mktemp("served"))) as server:
        yield server


@pytest.fixture
def served_alone(tmp_path):
    with closing(Served(tmp_path)) as server:
        yield server


@pytest.fixture
def served_by_command(tmp_path):
    with closing(ServedByCommand(tmp_path)) as server:
        yield server


@pytest.fixture
def slow_to_draw(tmp_path):
    with closing(ServedByCommand(tmp_path, [sys.executable, "-c", SLOW_TO_DRAW, "web"])) as server:
        yield server
