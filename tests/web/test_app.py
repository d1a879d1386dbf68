"""The app as a double click starts it, with no terminal: a second start, Quit and failures."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from helpers.processes import ProcessGroup, private_environment
from helpers.serving import redeemed

from publisher import app
from publisher.app import opening
from publisher.base.errors import PublisherError
from publisher.web import places, running, tickets

WINDOWLESS = Path(sys.executable).with_name("pythonw.exe") if os.name == "nt" else sys.executable
# The app, with no streams, as under pythonw.exe. A file takes the place of the browser.
APP = """
import runpy, sys, webbrowser
from pathlib import Path
sys.stdin = sys.stdout = sys.stderr = None
tab = Path(sys.argv.pop())
webbrowser.open = lambda address: tab.write_text(address)
runpy.run_module("publisher.app", run_name="__main__")
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "Zoë Müller"
    home.mkdir()
    for name, value in private_environment(home).items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("XDG_DOCUMENTS_DIR", raising=False)
    return home


@pytest.fixture
def double_click(home):
    """Starts the app. The process has `tab`, the file that gets the address that it opens."""
    started = []

    def start():
        tab = home / f"tab-{len(started)}"
        started.append(process := ProcessGroup([WINDOWLESS, "-c", APP, tab]))
        process.tab = tab
        return process

    yield start
    for process in started:
        process.kill_all()


def until(value):
    deadline = time.monotonic() + 120
    while not (found := value()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def opened_by(process):
    """The app's own address, which a browser earns by visiting the one that it was given."""
    given = until(lambda: process.tab.exists() and process.tab.read_text(encoding="utf-8"))
    return redeemed(given)


def call(address, route, query="", **arguments):
    url = address.replace("/?", f"/api/{route}?") + query
    body = json.dumps(arguments).encode() if arguments else None
    with build_opener(ProxyHandler({})).open(url, body) as answer:
        return json.load(answer)


@pytest.mark.thorough
def test_two_starts_share_one_app_which_only_its_user_stops_in_mid_build(home, double_click):
    both = double_click(), double_click()
    (address,) = set(map(opened_by, both))
    (second,) = until(lambda: [process for process in both if process.poll() is not None])
    (first,) = set(both) - {second}
    folder = home / "Documents" / "Puzzle Publisher"
    assert second.returncode == 0
    assert folder.samefile(call(address, "projects")["folder"])

    draft = {"name": "big.yaml", "text": "puzzles: {expert: 3000}\n", "seed": 7}
    (folder / "big.yaml").write_text(draft["text"], encoding="utf-8")
    call(address, "build", draft=draft)
    until(lambda: "progress" in call(address, "status", "&name=big.yaml")["build"])
    assert call(address, "quit", stops_builds=False) == {"building": ["big.yaml"]}

    token = address.partition("=")[2].encode()
    files = [*folder.rglob("*.*"), *places.private_folder().rglob("*.json")]
    log = places.private_folder() / "app.log"
    (record,) = (file for file in [*files, log] if file.is_file() and token in file.read_bytes())
    assert record.parent == places.private_folder() / "running"
    assert os.name == "nt" or record.stat().st_mode & 0o077 == 0

    assert not running.stop_all() and first.poll() is None
    assert call(address, "quit", stops_builds=True)["how_to_start"] == opening.HOW_TO_START
    assert first.wait(120) == 0 and first.all_end()
    assert not record.exists() and not list(folder.rglob("*.pdf"))
    assert "Traceback" not in log.read_text(encoding="utf-8")


@pytest.mark.thorough
def test_it_starts_after_a_crash_and_an_installer_ends_it(double_click):
    old = opened_by(crashed := double_click())
    crashed.kill_all()
    assert list(places.private_folder().rglob("*.json"))
    new = opened_by(process := double_click())
    assert new != old
    subprocess.run([WINDOWLESS, "-m", "publisher.app", "--quit"], check=True, timeout=120)
    assert process.wait(0 if os.name == "nt" else 10) == 0 and process.all_end()


@pytest.mark.parametrize("left", [b"", b"{", b"[1]", b"\xff", b'{"address": 1}'])
def test_a_damaged_record_is_no_obstacle(home, left):
    with running.claim(home) as claimed:
        file = claimed.file
    file.write_bytes(left)
    with running.claim(home) as claimed:
        assert claimed == (None, file) and not file.exists()
    assert running.stop_all()


def test_an_app_that_does_not_answer_is_reported(home, monkeypatch):
    monkeypatch.setattr(running, "PATIENCE", 0.05)
    with running.claim(home):
        with pytest.raises(PublisherError, match="does not answer"), running.claim(home / "a/.."):
            pass
        assert not running.stop_all()


def test_with_no_private_folder_the_app_goes_unrecorded(home):
    for name in ("state", "Library"):
        (home / name).touch()
    with running.claim(home) as claimed:
        assert claimed == (None, None)


def test_the_command_finds_the_app_that_serves_its_folder(served, cli, monkeypatch):
    for name, value in private_environment(served.outside).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    ran = cli("web", served.folder)
    assert (ran.status, ran.out) == (0, served.first_line)
    assert served.token not in opened[0] and redeemed(opened[0]) == served.first_line.strip()
    with pytest.raises(HTTPError, match="401"):
        redeemed(opened[0])
    assert "already running" in ran.err
    ran = cli("web", served.folder, "--port", served.port - 1)
    assert ran.status and f"on port {served.port}" in ran.err

    monkeypatch.setattr(sys, "prefix", str(served.outside))  # another installation leaves it be
    assert running.stop_all() and served.get("projects").status == 200


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux names Documents in a file")
def test_documents_may_have_another_name(home):
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME/Meine Dokumente"\n')
    assert places.projects_folder() == home / "Meine Dokumente" / "Puzzle Publisher"


@pytest.fixture
def failed_start(home, monkeypatch):
    """Starts an app that must fail, and gives the text of its dialog and of the log it names."""
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr("faulthandler.enable", lambda stream: None)
    monkeypatch.setattr("tempfile.tempdir", str(home))
    monkeypatch.setattr(app, "stopping_cleanly", lambda command: command())
    monkeypatch.setattr(app, "show_error", (shown := []).append)

    def start():
        assert app.main([]) == 1
        sys.stderr.close()
        (text,) = shown
        return text, Path(text.partition("The details are in ")[2]).read_text(encoding="utf-8")

    return start


@pytest.mark.parametrize("module", ["publisher.web.server", "publisher.web.places"])
def test_a_failed_import_is_told_in_a_dialog(failed_start, monkeypatch, module):
    monkeypatch.delitem(sys.modules, "publisher.app.opening")
    monkeypatch.setattr(app, "opening", opening)  # so that it is put back
    monkeypatch.setitem(sys.modules, module, None)
    text, log = failed_start()
    assert "missing or damaged" in text and "Install it again" in text
    assert "Traceback" in log and module in log


def test_a_folder_that_cannot_be_made_is_told_in_a_dialog(failed_start, home):
    (home / "Documents").touch()
    text, _ = failed_start()
    assert f"{places.projects_folder()}, cannot be made" in text


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for Linux's xdg-open")
def test_open_folder_shows_the_folder_or_says_where_it_is(home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.setenv("PATH", str(home))
    for script in (None, "exit 3"):
        if script:
            (home / "xdg-open").write_text(f"#!/bin/sh\n{script}", encoding="utf-8")
            (home / "xdg-open").chmod(0o755)
        with pytest.raises(PublisherError, match=f"Your projects are in {home}"):
            places.open_folder()
    (home / "xdg-open").write_text('#!/bin/sh\nprintf %s "$1" > shown')
    places.open_folder()
    assert (home / "shown").read_text(encoding="utf-8") == str(home)


def test_a_record_that_cannot_be_written_is_no_obstacle(home, monkeypatch):
    def serve(folder, port, announce, how_to_start):
        announce("address")
        started.append(folder)

    started = []
    monkeypatch.setattr("publisher.web.server.serve", serve)
    monkeypatch.setattr(opening, "_browse", lambda address: None)
    monkeypatch.setattr(running, "_discard", lambda file: file.mkdir(exist_ok=True))
    opening.open_app(home)
    assert started == [home]


@pytest.mark.skipif(os.name == "nt", reason="Windows' dialog has no command line")
def test_the_token_is_kept_out_of_a_dialogs_command_line(home, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: False)
    monkeypatch.setattr(opening, "show_error", (shown := []).append)
    opening._browse(address := "http://127.0.0.1:8765/?token=secret")
    file = Path(shown[0].splitlines()[-1])
    assert "secret" not in shown[0] and file.read_text(encoding="utf-8").strip() == address
    assert file.stat().st_mode & 0o077 == 0


def test_a_ticket_needs_the_token_and_expires(monkeypatch):
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    for life in (tickets.LIFE, -1):
        monkeypatch.setattr(tickets, "LIFE", life)
        tickets.open_browser("http://127.0.0.1:8765/?token=secret")
    good, late = (address.partition("?ticket=")[2] for address in opened)
    door = tickets.Tickets("secret")
    assert not any(map(door.spend, (late, "", ".", "é.é", f"9{good}", good[:-1])))
    assert not tickets.Tickets("other").spend(good)
    assert door.spend(good) and not door.spend(good)
