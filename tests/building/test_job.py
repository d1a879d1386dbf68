"""Progress, cancelling, and builds side by side in one process."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import publisher
from publisher.base.job import MAKING, RATING, VERIFYING, WRITING
from publisher.base.workers import spread
from publisher.page.fonts import packaged

BOOK = (
    "printer: kdp\npage: {size: 6x9, puzzles_per_page: 1}\npuzzles: [{easy: 14}, {from: mine.txt}]"
)
SIDE_BY_SIDE = [
    "title: One\ncover: true\npage: {size: a6}\npuzzles: {easy: 2}",
    "hints: true\npuzzles: [{variant: jigsaw, size: 6, difficulty: easy, count: 3}]",
    "kind: worksheet\nstudents: 2\n"
    "puzzles: [{size: 4, symbols: shapes, difficulty: easy, count: 1}]",
    "kind: column\nstart: 2027-01-04\ndays: 2\nformats: [pdf, svg, png]\ndpi: 100",
]


class SetAfter(Event):
    """An event that is set once it has been asked so many times."""

    def __init__(self, times):
        super().__init__()
        self.left = times

    def is_set(self):
        self.left -= 1
        return self.left < 0


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def book(tmp_path):
    mine = publisher.generate_puzzles(2, "medium", seed=1)
    (tmp_path / "mine.txt").write_text("\n".join(each.givens for each in mine), encoding="utf-8")
    return publisher.parse_config(BOOK, folder=tmp_path)


def test_every_stage_is_counted_to_its_end(book, tmp_path):
    heard = {}
    publisher.build(
        book,
        out=tmp_path / "out",
        progress=lambda stage, *counts: heard.setdefault(stage, []).append(counts),
    )
    assert list(heard) == [RATING, MAKING, WRITING, VERIFYING]
    for counts in heard.values():
        total = counts[0][1]
        assert counts == [(done, total) for done in range(1, total + 1)]


@pytest.mark.parametrize("stage", [RATING, MAKING, WRITING, VERIFYING])
def test_cancelling_any_stage_leaves_the_last_build_whole(book, tmp_path, stage):
    out, cancel, heard = tmp_path / "out", Event(), []
    before = contents(publisher.build(book, out=out).folder)

    def progress(doing, *_):
        heard.append(doing)
        if doing == stage:
            cancel.set()

    with pytest.raises(publisher.Cancelled):
        publisher.build(book, out=out, fresh=True, progress=progress, cancel=cancel)
    assert heard.count(stage) == 1 and heard[-1] == stage
    assert contents(out) == before
    assert publisher.verify_build(out) == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_search_for_one_rare_puzzle_can_be_cancelled(tmp_path, monkeypatch, jobs):
    monkeypatch.setattr(spread, "SECONDS_ALONE", -1)
    config = publisher.parse_config("puzzles: [{technique: hidden-quad, count: 1}]")
    publisher.build(publisher.parse_config("puzzles: {easy: 1}"), out=tmp_path / "warm")
    with pytest.raises(publisher.Cancelled):
        publisher.build(config, out=tmp_path / "out", seed=1, jobs=jobs, cancel=SetAfter(40))
    assert not (tmp_path / "out").exists()


def test_four_threads_give_the_same_bytes_as_one(tmp_path):
    def built(text, out):
        folder = publisher.build(publisher.parse_config(text), out=tmp_path / out, seed=5).folder
        assert publisher.verify_build(folder) == []
        return contents(folder)

    alone = list(map(built, SIDE_BY_SIDE, "abcd"))
    for turn in range(3):
        with ThreadPoolExecutor(4) as threads:
            assert (
                list(threads.map(built, SIDE_BY_SIDE, (f"{each}{turn}" for each in "abcd")))
                == alone
            )


def test_a_folder_is_locked_against_another_thread(tmp_path):
    config, refusals = publisher.parse_config("puzzles: {easy: 1}"), []

    def build_again(*_):
        with ThreadPoolExecutor(1) as thread:
            refusals.append(thread.submit(publisher.build, config, out=tmp_path).exception())

    publisher.build(config, out=tmp_path, progress=build_again)
    assert all("Another build is using this folder" in str(each) for each in refusals) and refusals
    assert publisher.verify_build(tmp_path) == []


def test_an_earlier_builds_font_of_the_same_name_changes_nothing(tmp_path):
    ours = packaged("font_source_serif_pro", "files/SourceSerifPro-Regular.ttf")
    results = []
    for name in ("first", "second"):
        shutil.copy(ours.path, tmp_path / f"{name}.ttf")
        (tmp_path / "look.yaml").write_text(f"fonts: {{text: {name}.ttf}}", encoding="utf-8")
        config = publisher.parse_config("template: look.yaml\npuzzles: {easy: 1}", folder=tmp_path)
        results.append(contents(publisher.build(config, out=tmp_path / name, seed=1).folder))
    assert results[0] == results[1]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """A config that is given as text has its ledger in the working folder."""
    monkeypatch.chdir(tmp_path)
