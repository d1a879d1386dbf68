"""Who is let in, what may be sent, and how the server starts and stops."""

import json
import os
import re
import signal
import time
from concurrent.futures import Executor
from contextlib import closing
from http.client import HTTPConnection

import pytest
from helpers.processes import private_environment

from publisher.web.http.calls import MOST_JSON
from publisher.web.http.routes import application
from publisher.web.server import _listening
from publisher.web.studio.builds import Builds
from publisher.web.studio.uploads import MOST_BYTES

ROUTES = {
    each.path: "POST" if "POST" in each.methods else "GET"
    for each in application(Builds(), Executor(), str).routes
    if "{" not in each.path
}
PATHS = [*ROUTES, "/", "/js/main.js", "/fonts/text.ttf", "/api", "/api/form/", "/no/such", "//"]
METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS", "PATCH", "BREW"]
BOOK = "title: Small\npuzzles: {easy: 1}\n"


def test_the_first_line_is_the_address(served):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{43}\n", served.first_line)
    assert served.request("GET", f"/?token={served.token}", headers={}).status == 200
    assert served.token not in served.log


def test_it_listens_on_loopback_alone():
    with _listening(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_told(served, cli, monkeypatch, tmp_path):
    for name, value in private_environment(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # so that it is put back
    ran = cli("web", "--port", served.port, "--no-browser")
    assert ran.status and not ran.out
    assert f"Port {served.port} cannot be used" in ran.err and "--port" in ran.err


@pytest.mark.parametrize("method", METHODS)
def test_nothing_answers_a_stranger(served, method):
    for path in PATHS:
        answer = served.request(method, path, headers={})
        assert answer.status == 401, path
        assert "Set-Cookie" not in answer.headers
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]


def test_a_wrong_token_or_cookie_is_refused(served):
    for wrong in ("", served.token[:-1], served.token + "x", "%C3%A9%FF"):
        cookie = {"Cookie": f"publisher-{served.port}={wrong}"}
        assert served.request("GET", f"/?token={wrong}", headers=cookie).status == 401
    assert served.request("GET", "/", headers={"Cookie": f"other={served.token}"}).status == 401


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "example.invalid:{port}"),
        ("Host", "127.0.0.1.example.invalid:{port}"),
        ("Host", "127.0.0.1"),
        ("Origin", "http://example.invalid"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ],
)
def test_another_site_is_refused_even_with_the_cookie(served, header, value):
    headers = {**served.cookie, header: value.format(port=served.port)}
    for path in PATHS:
        assert served.request(ROUTES.get(path, "GET"), path, headers=headers).status == 403
    if header != "Sec-Fetch-Site":  # the address may be clicked anywhere
        answer = served.request("GET", f"/?token={served.token}", headers=headers)
        assert answer.status == 403 and "Set-Cookie" not in answer.headers


def test_the_token_sets_a_cookie_that_scripts_and_other_sites_cannot_use(served):
    answer = served.request("GET", f"/?token={served.token}", headers={})
    cookie, *flags = answer.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Strict"} <= set(flags)
    host = f"localhost:{served.port}"
    own = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert served.request("GET", "/", headers={"Cookie": cookie, **own}).status == 200


def test_every_answer_has_the_policy(served):
    for path in PATHS:
        for method in ("GET", "POST", "DELETE"):
            answer = served.request(method, path)
            assert answer.status < 500
            assert "script-src 'self';" in answer.headers["Content-Security-Policy"]
            assert answer.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/js", "/%00"])
def test_only_the_front_end_is_served(served, path):
    assert served.request("GET", path).status == 404


posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot send SIGTERM")


@pytest.mark.parametrize(
    ("send", "is_building"),
    [
        pytest.param(lambda process: process.press_ctrl_c(), False, id="Ctrl-C, idle"),
        pytest.param(lambda process: process.press_ctrl_c(), True, id="Ctrl-C"),
        pytest.param(lambda process: process.terminate(), True, id="kill", marks=posix),
        pytest.param(
            lambda process: os.killpg(process.pid, signal.SIGTERM), True, id="logout", marks=posix
        ),
    ],
)
def test_a_signal_ends_it_cleanly(served_by_command, send, is_building):
    server = served_by_command
    draft = server.project("puzzles: {expert: 3000}\n")
    assert server.get("projects").status == 200
    if is_building:
        server.post("build", draft=draft)
        server.build_state(draft, until=lambda state: "progress" in state)
    send(server.process)
    assert server.process.wait(120) in (0, 130, 143)
    assert server.process.all_end()
    assert "Traceback" not in server.log
    assert not [*server.folder.rglob("*.pdf"), *server.folder.rglob("lock")]


@pytest.mark.parametrize("is_asked", [False, True])
def test_it_ends_only_once_its_threads_have(slow_to_draw, is_asked):
    """Python unloads PDFium as it exits, which would crash a thread that is still drawing."""
    server = slow_to_draw
    said = server.process.stdout
    assert said.readline() == "drawing\n"  # its own first page, to load the fonts
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        if is_asked:
            time.sleep(1.8)
            asked = {"draft": server.project(BOOK), "edits": [], "shows": "page"}
            body = json.dumps({**asked, "width": 99, "height": 99})
            connection.request("POST", "/api/sample", body, server.cookie)
            assert said.readline() == "drawing\n"
        server.process.press_ctrl_c()
        assert said.read() == "unfinished: 0\n"
    assert server.process.wait(120) == 130
    assert server.log.splitlines()[1:] == ["", "Stopped. No file is left half written."]


def test_an_upload_is_limited_by_its_stated_length(served):
    headers = {**served.cookie, "Content-Length": str(MOST_BYTES + 1)}
    answer = served.request("POST", "/api/upload?name=stated.png", headers=headers)
    assert answer.status == 413 and "50 MB" in answer.json["problems"][0]["cause"]


def test_a_chunked_body_is_limited_too(served):
    chunks = (b"x" * 10**6 for _ in range(MOST_BYTES // 10**6 + 1))
    assert served.upload("chunked.png", chunks).status == 413
    assert not list(served.folder.rglob("chunked*"))
    assert served.request("POST", "/api/edit", iter([b" " * (MOST_JSON + 1)])).status == 413


@pytest.mark.parametrize("name", ["a.py", "a.html", "a.js", "a.png.exe", "a", "", ".png", ".."])
def test_other_types_are_refused(served, name):
    assert served.upload(name, b"x").status == 422


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("../../up.png", "up.png"),
        ("C:\\Users\\me\\Class 3B.CSV", "Class-3B.csv"),
        ("con.txt", "my-con.txt"),
        ("a\0b\n.png", "a-b.png"),
        ("???.png", "my-file.png"),
        ("Zoe\u0308.png", "Zoë.png"),
        ("数" * 300 + ".png", "数" * 50 + ".png"),
    ],
)
def test_an_odd_name_is_made_plain(served, name, stored):
    assert served.upload(name, b"x").json["path"] == f"files/{stored}"
    assert (served.folder / "files" / stored).read_bytes() == b"x"


def test_an_upload_never_overwrites(served):
    paths = [served.upload("same.png", each, folder="../set").json["path"] for each in (b"1", b"2")]
    assert paths == ["files/set/same.png", "files/set/same-2.png"]
    assert served.upload("same.png", b"2", folder="set").json["path"] == paths[1]
    assert [(served.folder / each).read_bytes() for each in paths] == [b"1", b"2"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b"\xff", b"[" * 10**5, b"{}", b'{"self": 1}'], ids=len
)
def test_malformed_json_is_refused(served, body):
    for path in (path for path, method in ROUTES.items() if method == "POST"):
        if (path, body) != ("/api/open-folder", b"{}"):  # it takes no arguments
            assert served.request("POST", path, body).status in (400, 422), path


ODD = [None, True, -1, 10**30, 1.5, "", "\0", "\ud800", "x" * 300, [], [[1]], {}, {"a": {"b": 1}}]


def calls_with_an_odd_argument(draft):
    where = {"draft": draft, "edition": ""}
    size = {"width": 50, "height": 50}
    sound = {
        "create": {"example": "book", "title": "Odd"},
        "copy": {"name": "odd.yaml", "text": BOOK},
        "save": {"name": "odd-saved.yaml", "text": BOOK, "version": ""},
        "edit": {"text": BOOK, "edits": []},
        "preview": where,
        "page": {**where, "file": "book.pdf", "page": 1, **size},
        "sample": {"draft": draft, "edits": [], "shows": "puzzle", **size},
        "puzzle": {**where, "at": 0},
        "class": {"name": draft["name"], "students": "3"},
        "rename": {"name": "odd-saved.yaml", "to": "odd-saved"},
        "delete": {"name": "gone.yaml"},
        "restore": {"key": "gone"},
        "withdraw": {"ledger": "publisher.ledger", "publication": 0, "part": "none"},
        "cancel": {"name": draft["name"]},
    }
    for odd in ODD:
        for route, arguments in sound.items():
            yield from ((route, {**arguments, key: odd}) for key in arguments)
        for key in draft:
            yield "preview", {"draft": {**draft, key: odd}}
        for key in ("file", "sheet", "name", "level", "encoding"):
            yield "class", {**sound["class"], "students": {"file": "odd.csv", key: odd}}
        for path in ([], ["title"], ["puzzles"], ["puzzles", 0], ["puzzles", 0, "count"]):
            yield "edit", {"text": BOOK, "edits": [[path, odd]]}
        for path in ([odd], ["title", odd], ["puzzles", odd], ["puzzles", odd, "count"]):
            yield "edit", {"text": BOOK, "edits": [[path, "1"]]}
    yield "page", {**sound["page"], "file": "puzzles.csv"}


def test_no_argument_causes_a_failure(served):
    (served.folder / "odd.csv").write_text("Name\nAnn\nBen\n")
    calls = calls_with_an_odd_argument(served.project(BOOK))
    failed = [
        f"{route} {json.dumps(given)[-110:]}"
        for route, given in calls
        if served.post(route, **given).status == 500
    ]
    assert not failed, "\n".join(failed)
    for route in ("project", "status", "freshness", "outputs", "zip", "file"):
        for name in ("", "\0.yaml", "gone.yaml", "x" * 300 + ".yaml"):
            more = {"file": "\0"} if route == "file" else {}
            assert served.get(route, name=name, **more).status < 500
