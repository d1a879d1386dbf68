"""The file systems of macOS, and files that cannot be moved, imitated on any system.

Windows' own are in test_windows_files.py.
"""

import builtins
import errno
import io
import os
import shutil
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from unicodedata import normalize

import pytest

from publisher.base import retries
from publisher.base.errors import PublisherError
from publisher.building.folder import building_in
from publisher.ledger.file import read_only_address

BOOK = "title: One\npuzzles: {easy: 2}\n"
LEDGER = "ledger: all.ledger\n"
COLUMN = f"kind: column\nstart: 2027-01-04\ndays: 2\n{LEDGER}"
PUZZLE = ".3614.97...837....97.5.21.......42...2.....5...58.......97.6.82....857...57.9361."
needs_folded_accents = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows' locks bypass the imitation of a Mac's file names"
)


@pytest.fixture(params=["as typed", "decomposed"])
def folding(request, tmp_path, monkeypatch):
    """Names under `tmp_path` match in any case and Unicode form, as they do on a Mac.

    New ones are stored as typed (APFS), or decomposed (HFS+).
    """
    listdir = os.listdir

    def on_disk(path):
        if not isinstance(path, str | Path) or not Path(path).absolute().is_relative_to(tmp_path):
            return path
        found = tmp_path
        for part in Path(path).absolute().relative_to(tmp_path).parts:
            decomposed, names = normalize("NFD", part), []
            with suppress(OSError):
                names = listdir(found)
            alike = (each for each in names if normalize("NFD", each).lower() == decomposed.lower())
            found /= next(alike, part if request.param == "as typed" else decomposed)
        return str(found) if Path(path).is_absolute() else os.path.relpath(found)

    def fold(module, name, paths=1):
        real = getattr(module, name)

        def folded(*given, **named):
            if named.get("dir_fd") is None:
                given = (*map(on_disk, given[:paths]), *given[paths:])
            return real(*given, **named)

        monkeypatch.setattr(module, name, folded)

    for name in ("stat", "lstat", "open", "mkdir", "rmdir", "unlink", "listdir", "scandir"):
        fold(os, name)
    fold(os, "replace", paths=2)
    fold(io, "open")
    fold(builtins, "open")
    fold(sqlite3, "connect")


def assert_all_kept(ran):
    assert "0 new" in ran.out, ran.err
    assert "Warning" not in ran.err


@pytest.mark.parametrize(("first", "later"), [("a4", "A4"), ("Édition", "édition")])
def test_an_edition_keeps_its_puzzles_however_its_folder_is_spelt(
    folding, build, cli, first, later
):
    series = BOOK + "volumes: [{}]\neditions: {%s: {}}\n"
    build(series % first)
    for name in (first, later, later):
        assert_all_kept(build(series % name))
    assert cli("verify", "out").status == 0


@pytest.mark.parametrize("twin", ["ÉDITION", normalize("NFD", "édition")])
def test_two_editions_cannot_have_one_folder(build, tmp_path, twin):
    build(f"{BOOK}editions:\n  édition: {{}}\n  {twin}: {{}}\n", status=2)
    assert not (tmp_path / "out").exists()


@needs_folded_accents
def test_a_config_is_the_same_however_it_is_typed(folding, cli):
    Path("Été.yaml").write_text(BOOK + LEDGER, encoding="utf-8")
    assert cli("build", "Été.yaml").status == 0
    assert_all_kept(cli("build", normalize("NFD", "éTÉ.YAML")))
    assert len(cli("ledger", "list", "ALL.Ledger").out.splitlines()) == 1


@needs_folded_accents
def test_the_ledger_knows_a_deleted_folder_however_it_is_typed(folding, cli):
    Path("Été.yaml").write_text(BOOK + LEDGER, encoding="utf-8")
    assert cli("build", "Été.yaml").status == 0
    shutil.rmtree("output")
    again = cli("build", normalize("NFD", "été.yaml"))
    assert "This is a reprint" in again.err
    assert "0 new" in again.out


def test_the_ledger_knows_a_columns_config_however_it_is_typed(folding, cli):
    Path("Daily.yaml").write_text(COLUMN, encoding="utf-8")
    assert cli("build", "Daily.yaml", "--out", "first").status == 0
    assert "0 new" in cli("build", "daily.yaml", "--out", "second").out


def test_configs_that_differ_in_case_are_two_where_the_file_system_says_so(cli):
    Path("Book.yaml").write_text(BOOK + LEDGER, encoding="utf-8")
    if Path("book.yaml").exists():
        pytest.skip("this file system ignores case")
    shutil.copy("Book.yaml", "book.yaml")
    assert cli("build", "Book.yaml").status == 0
    shutil.rmtree("output")
    assert "2 new" in cli("build", "book.yaml").out


def test_a_users_file_is_not_overwritten_in_another_case(folding, build):
    Path("out").mkdir()
    Path("out/Book.PDF").write_bytes(b"mine")
    assert "has been left as it is" in build(BOOK, status=2).err
    assert Path("out/Book.PDF").read_bytes() == b"mine"


def test_a_folder_has_one_lock_however_it_is_typed(folding, tmp_path):
    with (
        building_in(tmp_path / "out", print),
        pytest.raises(PublisherError),
        building_in(tmp_path / "OUT", print),
    ):
        pass


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PurePosixPath("/a b/c?.ledger"), "file:///a%20b/c%3F.ledger"),
        (PureWindowsPath(r"C:\Books\all.ledger"), "file:///C:/Books/all.ledger"),
        (PureWindowsPath(r"\\school\staff\all.ledger"), "file:////school/staff/all.ledger"),
    ],
)
def test_a_ledgers_address_names_no_host_which_sqlite_would_refuse(path, address):
    assert read_only_address(path) == f"{address}?mode=ro"


def lock_files(monkeypatch, is_held):
    """Let some files be read, but neither moved nor replaced, like those locked in the Finder."""
    replace = Path.replace

    def refuse(path, target):
        if is_held(path.absolute()) or is_held(target.absolute()):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(retries, "PAUSES", ())


def test_a_locked_pdf_leaves_every_edition_and_the_ledger_as_they_were(build, cli, monkeypatch):
    def state():
        files = {path: path.read_bytes() for path in Path("out").glob("[ab]/**/*.*")}
        return files, cli("ledger", "list", "all.ledger").out.splitlines()[0].partition(": ")[2]

    text = BOOK + LEDGER + "editions: {a: {}, b: {}}\n"
    held, before = build(text).folder / "b/book.pdf", state()
    with monkeypatch.context() as patch:
        lock_files(patch, held.__eq__)
        said = build(text, "--replace", 1, status=1).err
    assert f"{Path('out/b/book.pdf')} cannot be written" in said
    assert "Close it" in said
    assert state() == before
    assert_all_kept(build(text))
    assert "1 kept" in build(text, "--replace", 1).out


def test_a_locked_walkthrough_is_left_as_it_is(cli, tmp_path, monkeypatch):
    (held := tmp_path / "steps.pdf").write_bytes(b"old")
    lock_files(monkeypatch, held.__eq__)
    ran = cli("explain", PUZZLE, "--pdf", "steps.pdf")
    assert (ran.status, "Close it" in ran.err) == (1, True)
    assert (list(tmp_path.iterdir()), held.read_bytes()) == ([held], b"old")
