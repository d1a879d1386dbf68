"""Windows' own file system, with real handles held on real files."""

import os
import shutil
import stat
from contextlib import ExitStack
from pathlib import Path

import pytest
from helpers.manifests import all_files
from helpers.systems import held_open, only_on_windows

from publisher.base import retries
from publisher.base.errors import PublisherError
from publisher.base.writing import write_whole
from publisher.building.folder import Folder

pytestmark = only_on_windows

BOOK = "title: One\nledger: all.ledger\npuzzles: [{size: 4, difficulty: easy, count: 2}]\n"
EDITIONS = BOOK + "editions: {a: {}, b: {}}\n"
COLUMN = "kind: column\nledger: all.ledger\nstart: 2027-01-04\ndays: 2\n"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(retries, "sleep", lambda _: None)


def delivered():
    """Return the build's files, without the puzzles that are saved for the next try."""
    files = all_files("out")
    files.pop(".unfinished/journal.jsonl", None)
    return files


@pytest.mark.parametrize(
    ("text", "name", "program"),
    [
        (EDITIONS, "b/book.pdf", "viewer"),
        (BOOK, "book.pdf", "lock"),
        (BOOK, "puzzles.json", "lock"),
        (COLUMN, "schedule.csv", "spreadsheet"),
    ],
    ids=["viewer", "locked PDF", "locked manifest", "spreadsheet"],
)
def test_a_held_file_is_named_and_nothing_is_lost(build, cli, text, name, program):
    def state():
        folders = {path for path in Path("out").rglob("*/") if path.name != ".unfinished"}
        return delivered(), folders, cli("ledger", "list", "all.ledger").out

    build(text)
    before = state()
    with held_open(Path("out", name), program):
        for _ in range(2):
            ran = cli("build", "config.yaml", "--out", "out", "--jobs", 1, "--fresh")
            assert ran.status and f"{Path('out', name)} cannot be" in ran.err
            assert "Close it" in ran.err
    assert state() == before
    build(text, "--fresh")
    assert delivered() != before[0] and not Path("out/.unfinished").exists()


def test_a_file_that_a_scanner_holds_for_a_moment_is_waited_for(build, monkeypatch):
    before = build(BOOK).givens
    with ExitStack() as scanner:
        scanner.enter_context(held_open("out/book.pdf"))
        monkeypatch.setattr(retries, "sleep", lambda _: scanner.close())
        assert build(BOOK, "--replace", 1).givens != before


def test_a_pdf_in_a_browser_does_not_stop_any_number_of_builds(build):
    build(BOOK)
    with held_open("out/book.pdf", "browser"):
        build(BOOK)
        build(BOOK)
    build(BOOK)
    assert sorted(os.listdir("out")) == ["book.pdf", "puzzles.json"]  # noqa: PTH208


def test_a_build_that_cannot_be_undone_is_finished_by_the_next(build, cli, monkeypatch):
    move, scanner = Folder._move, ExitStack()

    def move_and_scan(folder, source, target):
        move(folder, source, target)
        if target == "book.pdf":
            scanner.enter_context(held_open(folder.path / target))
            scanner.enter_context(held_open(folder.staged / "puzzles.json"))

    with monkeypatch.context() as patch, scanner:
        patch.setattr(Folder, "_move", move_and_scan)
        assert "None has been lost" in build(BOOK, status=1).err
    printed = Path("out/book.pdf").read_bytes()
    assert "0 new" in build(BOOK).out
    assert Path("out/book.pdf").read_bytes() == printed
    assert cli("verify", "out").status == 0


def test_read_only_files_are_replaced_and_leave_nothing_behind(build):
    build(BOOK)
    for _ in range(2):
        for path in Path("out").iterdir():
            path.chmod(stat.S_IREAD)
        build(BOOK)
        assert not Path("out/.unfinished").exists()


@pytest.mark.parametrize("backup", [None, "steps.backup-1.pdf"])
def test_a_single_held_file_is_left_as_it_is(tmp_path, backup):
    (held := tmp_path / "steps.pdf").write_bytes(b"old")
    with held_open(held), pytest.raises(PublisherError, match=r"steps\.pdf.*\s+Close it"):
        write_whole(held, [b"new"], backup and tmp_path / backup)
    assert all_files(tmp_path) == {"steps.pdf": b"old"}


def test_a_class_list_is_read_while_a_spreadsheet_has_it_open(build, tmp_path):
    (tmp_path / "class.csv").write_bytes("Name\r\nZoë\r\n".encode("cp1252"))
    text = "kind: worksheet\nstudents: class.csv\npuzzles: {size: 4, difficulty: easy, count: 1}\n"
    with held_open("class.csv", "lock"):
        assert "Close it" in build(text, status=2).err
    with held_open("class.csv", "spreadsheet"):
        assert len(build(text).puzzles) == 1


def test_a_locked_ledger_stops_the_build_before_it_changes_anything(build):
    build(BOOK)
    before = all_files(".")
    with held_open("all.ledger", "lock"):
        assert "no other program has it open" in build(BOOK, "--fresh", status=1).err
    assert all_files(".") == before


def test_a_folder_and_a_config_are_the_same_in_any_case(build, cli):
    build(BOOK, out="Été")
    ran = cli("build", "CONFIG.YAML", "--out", Path("éTÉ").absolute())
    assert "0 new" in ran.out and not ran.err
    shutil.rmtree("Été")
    assert "0 new" in build(BOOK, out="été").out


def test_a_name_that_windows_forbids_is_refused_in_plain_words(build):
    assert "Choose a name with none of" in build(BOOK, out="what?", status=1).err
