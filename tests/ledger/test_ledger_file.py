"""Where the ledger is, doing without it, and what happens when it cannot be written."""

import sqlite3
from pathlib import Path

import pytest
from helpers.desk import REFUSED, book, column, sheets


def test_it_is_beside_the_config(make):
    Path("books").mkdir()
    make(book(), name="books/it")
    assert list(Path().rglob("*.ledger")) == [Path("books/publisher.ledger")]


def test_configs_in_two_folders_can_share_one(make):
    made = []
    for name in ("one", "two"):
        Path(name).mkdir()
        made.append(make(book(title=name, seed=1, ledger="../all.ledger"), name=f"{name}/{name}"))
    assert list(Path().rglob("*.ledger")) == [Path("all.ledger")]
    assert "2 new" in made[1].out
    assert Path("output/one/puzzles.json").exists()


@pytest.mark.parametrize("word", ["none", "false", "None", "no", "off"])
def test_a_build_can_do_without_one(make, word):
    first = make(book(ledger=word))
    assert {path.name for path in Path().iterdir()} == {"it.yaml", "output"}
    assert make(book(ledger=word)).files == first.files


def test_without_one_the_folder_still_keeps_every_printing(make, cli):
    text = sheets(ledger="none")
    first, second = make(text), make(text, "--fresh")
    assert first.is_kept_whole() and not first.puzzles & second.puzzles
    assert "all new" in cli("history", "it.yaml").out
    assert make(text, "--restore", 1).files == first.files
    assert make(text).files == first.files


def test_without_one_a_column_runs_on_in_its_folder(make):
    first, second = (make(column(start, ledger="none")) for start in (4, 7))
    assert second.numbers() == [4, 5, 6] and second.answers(7, first)


def test_without_one_the_usual_ledger_is_neither_read_nor_changed(make):
    first = make(book(seed=1))
    before = Path("publisher.ledger").read_bytes()
    assert make(book(seed=1, title="Two", ledger="none"), name="two").puzzles == first.puzzles
    assert Path("publisher.ledger").read_bytes() == before


def test_a_book_built_without_one_keeps_its_puzzles_when_it_gets_one(make):
    assert make(book(ledger="none")).files == make(book()).files


@pytest.mark.parametrize("place", ["folder", "file/publisher.ledger"])
def test_one_that_cannot_be_opened_stops_the_build_and_says_what_to_do(cli, place):
    Path("folder").mkdir()
    Path("file").write_text("mine")
    Path("it.yaml").write_text(book(ledger=place), encoding="utf-8")
    ran = cli("build", "it.yaml", "--jobs", 1)
    assert ran.status != 0 and "cannot be written" in ran.err and "ledger: " in ran.err
    assert not list(Path().rglob("*.pdf"))


def test_one_that_is_read_only_stops_the_build_before_any_work(make, monkeypatch):
    first, connect = make(book()), sqlite3.connect
    # A file's mode does not bind root, who may be running the tests.
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: connect(f"file:{path}?mode=ro", uri=True, **how)
    )
    stopped = make(book(), "--fresh", status=1)
    assert "cannot be written" in stopped.err and "Making" not in stopped.err
    assert stopped.files == first.files


def test_a_file_that_is_no_ledger_is_left_alone(make):
    Path("publisher.ledger").write_text("my notes " * 40, encoding="utf-8")
    assert "not a ledger" in make(book(), status=REFUSED).err
    assert Path("publisher.ledger").read_text(encoding="utf-8") == "my notes " * 40
