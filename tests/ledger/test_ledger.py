import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest
from helpers import reference
from helpers.readback import grids_on, page_texts

from publisher.base.errors import Problem, PublisherError
from publisher.building.folder import Folder

BOOK = "seed: 1\nledger: all.ledger\npuzzles: {easy: 6}\n"
JANUARY = "kind: column\nseed: 1\nledger: all.ledger\nstart: 2027-01-29\ndays: 3\n"
FEBRUARY = JANUARY.replace("01-29", "02-01")


def remembered(tmp_path):
    with closing(sqlite3.connect(tmp_path / "all.ledger")) as ledger:
        return [
            json.loads(entry)["givens"] for (entry,) in ledger.execute("SELECT entry FROM puzzles")
        ]


def test_a_series_never_repeats_and_a_rebuild_is_not_held_against_itself(build, tmp_path):
    first, second = build(BOOK, out="one"), build(BOOK + "title: Two", out="two")
    assert not set(first.givens) & set(second.givens)
    before = first.contents
    assert build(BOOK, out="one").contents == before
    assert sorted(remembered(tmp_path)) == sorted(first.givens + second.givens)


def test_puzzles_added_from_a_file_are_avoided_in_any_disguise(build, cli, tmp_path):
    plain = build(BOOK.replace("all.ledger", "none"), out="plain").givens
    (tmp_path / "old.txt").write_text(
        "\n".join(each[::-1].translate(str.maketrans("12", "21")) for each in plain),
        encoding="utf-8",
    )
    assert "Added 6 puzzles" in cli("ledger", "add", "all.ledger", "old.txt").out
    assert "Added 0 puzzles" in cli("ledger", "add", "all.ledger", "old.txt").out
    assert not set(build(BOOK).givens) & set(plain)
    assert cli("ledger", "list", "all.ledger").out.count("6 puzzles") == 2


@pytest.mark.parametrize("folder", ["jan", "feb"])
def test_two_months_join_up(build, cli, folder):
    january = build(JANUARY, out="jan")
    givens, february = january.givens, build(FEBRUARY, out=folder)
    assert [puzzle["number"] for puzzle in february.puzzles] == [4, 5, 6]
    assert not set(givens) & set(february.givens)
    (last,), first = january.folder.rglob("2027-01-31.pdf"), february.folder / "2027-02-01.pdf"
    assert reference.solutions(grids_on(last, 1)[0].cells) == [grids_on(first, 1)[1].cells]
    assert "Sunday’s answer" in page_texts(first)[0]
    assert cli("verify", february.folder).status == 0
    assert build(JANUARY, out="jan").givens == givens


def test_changing_a_month_warns_of_the_next_which_then_follows_it(build):
    build(JANUARY, out="jan")
    givens = build(FEBRUARY, out="feb").givens
    january = build(JANUARY + "holidays: 2027-01-31", out="jan")
    assert "2027-02-01, in feb, does not follow" in january.err and "2027-02-01.pdf" in january.out
    assert not (january.folder / "2027-01-31.pdf").exists()
    february = build(FEBRUARY, out="feb")
    assert february.givens == givens and february.puzzles[0]["number"] == 4
    assert (
        grids_on(february.folder / "2027-02-01.pdf", 1)[1].cells == january.puzzles[-1]["solution"]
    )


def test_another_title_is_another_column(build):
    build(JANUARY, out="jan")
    other = build(FEBRUARY + "title: Other", out="other")
    assert other.puzzles[0]["number"] == 1 and 'series: "sudoku"' in other.err
    assert build(FEBRUARY + "title: New\nseries: Sudoku", out="feb").puzzles[0]["number"] == 4


@pytest.mark.parametrize(
    "failure", [PublisherError(Problem("The disk is full.")), KeyboardInterrupt()]
)
def test_a_month_that_never_reached_its_folder_is_not_continued(build, monkeypatch, failure):
    def fail(*_):
        raise failure

    printed, handled = build(JANUARY, out="jan").puzzles[-1], isinstance(failure, PublisherError)
    with monkeypatch.context() as patch:
        patch.setattr(Folder, "commit", fail)
        build(JANUARY, "--seed", 2, out="jan", status=1 if handled else 130)
    february = build(FEBRUARY, out="feb", status=0 if handled else 1)
    assert february.manifest["previous"] == printed if handled else "in doubt" in february.err


def other_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE recipes (name)")


def later_format(path):
    with closing(sqlite3.connect(path)) as ledger:
        ledger.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda path: path.write_text("my notes"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-3000]), "damaged"),
        (
            lambda path: path.write_bytes(
                path.read_bytes()[:4096] + b"x" * 4096 + path.read_bytes()[8192:]
            ),
            "damaged",
        ),
        (other_database, "not a ledger"),
        (later_format, "later release"),
    ],
)
def test_a_damaged_ledger_is_reported_and_left_alone(build, tmp_path, damage, said):
    build(BOOK)
    damage(path := tmp_path / "all.ledger")
    before = path.read_bytes()
    assert said in build(BOOK, out="next", status=2).err
    assert path.read_bytes() == before


def start_build(tmp_path, out):
    config = tmp_path / f"{out}.yaml"
    config.write_text(BOOK.replace("easy: 6", "easy: 40") + f"title: {out}", encoding="utf-8")
    command = [sys.executable, "-m", "publisher", "build", config, "--out", out, "--jobs", "1"]
    return subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def printed_in(tmp_path):
    manifests = (
        json.loads(path.read_text(encoding="utf-8")) for path in tmp_path.glob("*/puzzles.json")
    )
    return [puzzle["givens"] for manifest in manifests for puzzle in manifest["puzzles"]]


def test_builds_at_once_lose_nothing_and_repeat_nothing(tmp_path):
    builds = [start_build(tmp_path, out) for out in "abc"]
    assert [each.wait(120) for each in builds] == [0, 0, 0]
    assert len(set(printed_in(tmp_path))) == 120
    assert sorted(remembered(tmp_path)) == sorted(printed_in(tmp_path))


@pytest.mark.thorough
def test_builds_killed_at_random_moments(tmp_path):
    started, random = time.monotonic(), Random(1)
    assert start_build(tmp_path, "first").wait(120) == 0
    whole = time.monotonic() - started
    for at in range(8):
        build = start_build(tmp_path, f"out{at % 4}")
        time.sleep(whole * random.uniform(0.5, 1.1))
        build.kill()
        build.wait()
        assert set(printed_in(tmp_path)) <= set(remembered(tmp_path))
    assert [start_build(tmp_path, f"out{at}").wait(120) for at in range(4)] == [0] * 4
    assert len(set(printed_in(tmp_path))) == 200
    assert set(printed_in(tmp_path)) <= set(remembered(tmp_path))
