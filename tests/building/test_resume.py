"""A build that is stopped after some puzzles, and what the next one makes of its journal."""

import json

import pytest

from publisher.base.errors import Problem, PublisherError
from publisher.puzzles.sudoku.family import FAMILY as SUDOKU

BOOK = "puzzles: {easy: 6, medium: 4}\n"


@pytest.fixture
def stopped(build, monkeypatch):
    """Builds until `after` puzzles are made, and gives the journal's path."""

    def build_some(text, *options, after=4, failure=KeyboardInterrupt, status=130):
        make, allowed = SUDOKU.make, iter(range(after))

        def make_or_stop(*arguments):
            if next(allowed, None) is None:
                raise failure
            return make(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(SUDOKU, "make", make_or_stop)
            return build(text, *options, status=status).folder / ".unfinished" / "journal.jsonl"

    return build_some


def seed_in(journal):
    return json.loads(journal.read_text(encoding="utf-8").splitlines()[0])["seed"]


def unbroken(build, seed, text=BOOK):
    return build(text + "ledger: none", "--seed", seed, out="unbroken").contents


def test_a_drawn_seed_is_continued_through_two_stops_and_a_torn_line(build, stopped):
    journal = stopped(BOOK)
    seed = seed_in(journal)
    journal.write_bytes(journal.read_bytes()[:-40])
    stopped(BOOK, after=3)
    built = build(BOOK)
    assert "4 new, 6 resumed, 0 kept" in built.out
    assert built.contents == unbroken(build, seed)
    assert not journal.parent.exists()


def test_fresh_is_continued_and_the_last_build_stays_whole_until_then(build, stopped):
    first = build(BOOK)
    before = first.contents
    seed = seed_in(stopped(BOOK, "--fresh"))
    assert first.contents == before
    built = build(BOOK, "--fresh")
    assert "4 resumed" in built.out
    assert built.contents == unbroken(build, seed)


def test_a_plain_build_after_a_stopped_fresh_keeps_the_finished_puzzles(build, stopped):
    before = build(BOOK).contents
    journal = stopped(BOOK, "--fresh")
    assert build(BOOK).contents == before
    assert not journal.exists()


def test_fresh_does_not_continue_a_plain_build(build, stopped):
    seed = seed_in(stopped(BOOK))
    assert build(BOOK, "--fresh").manifest["seed"] != seed


def test_another_seed_takes_nothing_from_the_journal(build, stopped):
    stopped(BOOK, "--seed", 1)
    assert build(BOOK, "--seed", 2).contents == unbroken(build, 2)


def test_a_changed_config_takes_only_what_it_would_have_made(build, stopped):
    stopped(BOOK, "--seed", 1, after=9)
    other = "puzzles: [{difficulty: easy, count: 3, clues: 34}, {difficulty: medium, count: 2}]\n"
    built = build(other, "--seed", 1)
    assert "3 new, 2 resumed" in built.out
    assert built.contents == unbroken(build, 1, other)


def test_damaged_entries_are_made_again(build, stopped):
    journal = stopped(BOOK, "--seed", 1)
    head, first, _, _, last = journal.read_bytes().splitlines()
    wrong = json.loads(first)
    wrong["solution"] = wrong["solution"][::-1]
    journal.write_bytes(b"\n".join([head, json.dumps(wrong).encode(), b"\xff\0\0", b"[]", last]))
    built = build(BOOK, "--seed", 1)
    assert "9 new, 1 resumed" in built.out
    assert built.contents == unbroken(build, 1)


@pytest.mark.parametrize("head", [b"", b'{"format": 4, "se', b"[]", b'{"format": 4, "seed": "1"}'])
def test_a_journal_without_a_seed_is_passed_over(build, stopped, head):
    stopped(BOOK).write_bytes(head)
    assert "10 new, 0 kept" in build(BOOK).out


def test_a_drawn_seed_that_leads_nowhere_is_not_tried_again(stopped):
    assert not stopped(BOOK, failure=PublisherError(Problem("None turned up.")), status=1).exists()


def test_warnings_come_before_the_work_and_pages_are_counted_off(build, monkeypatch):
    monkeypatch.setattr("publisher.cli.terminal.QUIET_AT_FIRST", {})
    built = build(BOOK + "page: {size: a5, puzzles_per_page: 6}\n")
    pages = built.puzzles[-1]["answer"]["page"]
    said = ["Warning", "Making puzzles", "Writing pages: 1 of", f"pages: {pages} of {pages}"]
    assert sorted(said, key=built.err.index) == said
