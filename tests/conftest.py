import gc
import json
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pytest
from helpers.systems import words_of

from publisher.cli import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str


class Built(NamedTuple):
    folder: Path
    out: str
    err: str

    @property
    def manifest(self):
        return json.loads((self.folder / "puzzles.json").read_text(encoding="utf-8"))

    @property
    def puzzles(self):
        return self.manifest["puzzles"]

    @property
    def givens(self):
        return [puzzle["givens"] for puzzle in self.puzzles]

    @property
    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}


@pytest.fixture(scope="session")
def shared_data():
    """Public reference data, which is kept outside the project."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data is not here")
    return folder


@pytest.fixture(autouse=True)
def today(monkeypatch):
    """Holds the calendar before the dates in the tests' configs. Call it to move the day on."""

    class Calendar(date):
        day_now = date(2026, 12, 1)

        @classmethod
        def today(cls):
            return cls.day_now

    monkeypatch.setattr("publisher.building.options.date", Calendar)
    return lambda day: setattr(Calendar, "day_now", date.fromisoformat(str(day)))


@pytest.fixture(autouse=True, scope="session")
def unsynced():
    """Spares the wait for the disk, which matters only if the power fails."""
    connect = sqlite3.connect

    def connect_unsynced(*arguments, **options):
        connection = connect(*arguments, **options)
        with suppress(sqlite3.Error):  # a damaged or busy file is for the program to report
            connection.execute("PRAGMA synchronous = OFF")
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        patch.setattr(sqlite3, "connect", connect_unsynced)
        yield


@pytest.fixture(autouse=True, scope="session")
def records(tmp_path_factory):
    """Keeps the records of pages that passed out of the user's cache, and gives their folder."""
    folder = tmp_path_factory.mktemp("records")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("publisher.verify.memory.records_folder", lambda: folder)
        yield folder


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, on one core unless it has `--jobs`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("publisher.cli.options.all_cores", lambda: 1)  # other tests have the rest
    monkeypatch.setattr("publisher.cli.terminal.monotonic", lambda: 0.0)  # so no progress is shown

    def run_command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run_command


@pytest.fixture
def small_cover_image(monkeypatch):
    """Makes cover.png with few pixels, for tests that read only the PDFs."""
    monkeypatch.setattr("publisher.layout.cover.cover.SHARP_DPI", 30)


@pytest.fixture
def build(cli, tmp_path):
    """Builds a config, given as text, into the folder `out`."""

    def build_config(text, *options, out="out", status=0):
        (tmp_path / "config.yaml").write_text(text, encoding="utf-8")
        ran = cli("build", "config.yaml", "--out", out, "--jobs", 1, *options)
        assert ran.status == status, ran.err
        return Built(tmp_path / out, ran.out, ran.err)

    return build_config


@pytest.fixture
def follow(cli):
    """Runs the command that a message gives after these words."""

    def run_advice(message, words):
        (command,) = re.findall(rf"{re.escape(words)}.*?publisher (.*)", message)
        ran = cli(*words_of(command))
        assert ran.status == 0, ran.err
        return ran

    return run_advice


@pytest.fixture
def plan(cli, tmp_path):
    """What `plan` says of a config, by label."""

    def plan_config(text):
        (tmp_path / "config.yaml").write_text(text, encoding="utf-8")
        ran = cli("plan", "config.yaml")
        assert ran.status == 0, ran.err
        return dict(re.split(r"  +", line, maxsplit=1) for line in ran.out.splitlines())

    return plan_config


@pytest.fixture
def tool():
    """Runs an outside program and gives its output. Skips the test if it is not installed."""

    def run_tool(name, *arguments, given=None):
        if not shutil.which(name):
            pytest.skip(f"{name} is not installed")
        command = [name, *map(str, arguments)]
        return subprocess.run(
            command, input=given, capture_output=True, encoding="utf-8", check=True
        ).stdout

    return run_tool


@pytest.fixture
def saved(tmp_path):
    """Save text or bytes as a file, and give its path."""

    def save(content):
        path = tmp_path / "book.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def pytest_make_parametrize_id(val, argname):
    """Name a long value by its length: a test's name goes in a variable, which Windows limits."""
    if isinstance(val, str | bytes) and len(val) > 1000:
        return f"{argname}-of-{len(val)}"
    return None


def pytest_collection_finish():
    """Collect garbage as seldom as the command does, and never search the tests themselves."""
    gc.freeze()
    gc.set_threshold(100_000)
