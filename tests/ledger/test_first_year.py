"""A book's copyright year is that of its first printing."""

import os
import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from helpers.readback import page_texts

FIXTURES = Path(__file__).parents[1] / "fixtures"
BOOK = """author: Ann Weaver
puzzles: {size: 6, difficulty: beginner, count: 1}
answers: false
show: {title_page: false, how_to_play: false}
"""


def year_in(folder):
    (year,) = re.findall(r"© (\d{4})", " ".join(page_texts(folder / "book.pdf")))
    return int(year)


@pytest.fixture
def next_year(build, today):
    """Builds a book in 2026, and then moves the calendar on."""
    assert year_in(build(BOOK).folder) == 2026
    today("2027-01-15")


def test_the_year_lasts_through_new_puzzles_and_a_restored_printing(build, next_year):
    for options in ((), ("--fresh",), ("--restore", 1)):
        assert year_in(build(BOOK + "edition: 2", *options).folder) == 2026


def test_the_year_lasts_if_the_ledger_or_the_folder_is_lost(build, next_year, tmp_path):
    (tmp_path / "publisher.ledger").unlink()
    assert year_in(build(BOOK).folder) == 2026
    shutil.rmtree(tmp_path / "out")
    assert year_in(build(BOOK).folder) == 2026


def test_the_year_lasts_in_a_moved_folder_with_a_new_title(build, next_year, tmp_path):
    (tmp_path / "out").rename(tmp_path / "moved")
    assert year_in(build(BOOK + "title: Renamed", out="moved").folder) == 2026


def test_a_stated_year_is_printed_and_is_not_recorded(build, next_year):
    assert year_in(build(BOOK + "year: 1999").folder) == 1999
    assert year_in(build(BOOK).folder) == 2026


def test_a_later_volume_has_its_own_year(build, today):
    build(BOOK + "volumes: [{title: One}]")
    today("2027-01-15")
    folder = build(BOOK + "volumes: [{title: One}, {title: Two}]").folder
    assert [year_in(volume) for volume in sorted(folder.glob("volume-*"))] == [2026, 2027]


@pytest.mark.parametrize("stored", ["format-1", "format-2"])
def test_a_book_in_an_early_ledger_is_as_old_as_its_manifest(cli, today, tmp_path, stored):
    shutil.copytree(FIXTURES / stored, tmp_path, dirs_exist_ok=True)
    then = datetime(2024, 6, 1).timestamp()
    os.utime(tmp_path / "book" / "puzzles.json", (then, then))
    (tmp_path / "book.yaml").write_text(
        "title: A Stored Book\nledger: all.ledger\npuzzles: {easy: 1}\nanswers: false\n"
        "show: {title_page: false, how_to_play: false}"
    )
    for day in ("2026-12-01", "2028-01-15"):
        today(day)
        ran = cli("build", "book.yaml", "--out", "book", "--jobs", 1)
        assert ran.status == 0, ran.err
        assert year_in(tmp_path / "book") == 2024
