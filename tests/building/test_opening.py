"""A long section's first pages need few puzzles and are built as shown, and the section climbs."""

from collections import Counter
from pathlib import Path

import pytest

from publisher.base.job import MAKING, Job
from publisher.building.build import build
from publisher.building.dry_run import DryRun
from publisher.building.options import BuildOptions
from publisher.building.supply import gather, opening
from publisher.config.reading import config_in_place_of
from publisher.ledger.manifest import Manifest
from publisher.puzzles.registry import family_named
from publisher.web.studio.drafts import ConfigDraft
from publisher.web.studio.previews import Previews, RecentPuzzles

CONFIG, OUT, SEED = Path("config.yaml"), Path("output/config"), 11
FIRST, COUNT = 4, 70  # so many puzzles have a first batch of 32
BOOK = "page: {puzzles_per_page: 6}\npuzzles: [{%s, count: %d}]\n"
EASY = BOOK % ("difficulty: easy", COUNT)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def short_is_long(monkeypatch):
    monkeypatch.setattr(opening, "LEAST_BATCH", 8)
    monkeypatch.setattr(gather, "OPENING", FIRST)


def built(text, *replace, job=None):
    CONFIG.write_text(text, encoding="utf-8")
    options, job = BuildOptions(proposed_seed=SEED, replace=replace), job or Job()
    build(config_in_place_of(CONFIG, text), options, job)
    return job


def printed(folder=""):
    return [entry.graded for entry in Manifest(OUT / folder / "puzzles.json").puzzles]


def lineup(text, tries=None, folder="", job=None):
    project, options = config_in_place_of(CONFIG, text), BuildOptions(proposed_seed=SEED)
    dry_run = DryRun(project, options, job or Job(), tries or RecentPuzzles(1000))
    return dry_run.edition(folder).lineup.puzzles


def climbs(puzzles):
    efforts = [graded.effort for graded in puzzles]
    return efforts == sorted(efforts)


def first_shown(text, start=0, folder=""):
    """Return a section's first puzzles in a preview, and how many were made to show them."""
    puzzles = lineup(text, tries := RecentPuzzles(1000), folder)
    return [puzzles[start + at] for at in range(FIRST)], len(tries._kept)


def test_the_first_pages_of_a_thousand_need_an_eighth_of_them():
    text = "template: compact\ncover: true\n" + BOOK % ("difficulty: easy", 1000)
    previews, draft, grids = Previews(), ConfigDraft(CONFIG.name, text, SEED), 0
    file, first = previews.outline(draft)["first_puzzle"]
    for page in range(1, first + 2):
        grids += len(previews.page(draft, "", file, page, 100, 100)["grids"])
    assert grids == 12
    assert len(previews._puzzles._kept) <= 125


def test_no_puzzle_is_passed_over_where_puzzles_are_few():
    text = BOOK % ("size: 4, difficulty: beginner, clues: 12, symmetry: quarter", 250)
    _, made = first_shown(text)
    assert made == 250


@pytest.mark.usefixtures("short_is_long")
class TestALongSection:
    @pytest.mark.parametrize(
        "kind",
        [
            "difficulty: easy",
            "difficulty: easy, symbols: letters",
            "type: pyramid, difficulty: easy",
            "type: binary, difficulty: easy",
        ],
    )
    def test_is_built_as_previewed_and_climbs(self, kind):
        shown, made = first_shown(text := BOOK % (kind, COUNT))
        assert made == 32
        built(text)
        puzzles = printed()
        assert puzzles[:FIRST] == shown and puzzles == list(lineup(text))
        assert climbs(puzzles) and len({graded.puzzle for graded in puzzles}) == COUNT

    def test_is_the_same_on_two_cores(self, monkeypatch):
        monkeypatch.setattr("publisher.base.workers.spread.SECONDS_ALONE", 0)
        assert list(lineup(EASY, job=Job(2))) == list(lineup(EASY))

    def test_counts_its_progress_once(self):
        reports = []
        built(EASY, job=Job(progress=lambda *report: reports.append(report)))
        making = [report[1:] for report in reports if report[0] == MAKING]
        assert making == [(done + 1, COUNT) for done in range(COUNT)]

    @pytest.mark.parametrize("step", [0.5, 100])
    def test_keeps_tied_puzzles_in_place_when_rebuilt(self, monkeypatch, step):
        family = type(family_named("sudoku"))
        measured = family.with_effort

        def coarsely(self, graded):
            graded = measured(self, graded)
            return graded._replace(effort=step * (1 + graded.effort // step))

        monkeypatch.setattr(family, "with_effort", coarsely)
        shown, _ = first_shown(EASY)
        built(EASY)
        first = printed()
        assert first[:FIRST] == shown and climbs(first)
        assert Counter(graded.effort for graded in first[FIRST:])[shown[-1].effort] > 0
        assert list(lineup(EASY)) == first

    def test_climbs_with_stand_ins_for_rude_puzzles(self, monkeypatch):
        family = type(family_named("sudoku"))
        monkeypatch.setattr(family, "is_rude", lambda _, __, graded: graded.solution[0] < 4)
        monkeypatch.setattr(family, "disguises", lambda *_: ())
        shown, _ = first_shown(EASY)
        built(EASY)
        puzzles = printed()
        assert puzzles[:FIRST] == shown and climbs(puzzles)
        assert all(graded.solution[0] >= 4 for graded in puzzles)

    def test_grows_from_a_short_one_and_has_a_puzzle_replaced(self):
        built(BOOK % ("difficulty: easy", 10))
        kept, text = printed(), BOOK % ("difficulty: easy", 90)
        shown, made = first_shown(text)
        built(text)
        grown = printed()
        assert made == 36 and grown[:FIRST] == shown and climbs(grown) and set(kept) < set(grown)
        built(text, "2")
        assert [at for at, graded in enumerate(printed()) if graded != grown[at]] == [1]

    def test_does_not_mistake_the_puzzles_cached_for_another_count(self):
        longer, tries = BOOK % ("difficulty: easy", 90), RecentPuzzles(1000)
        for text in (BOOK % ("difficulty: easy", 60), EASY, longer, EASY):
            assert list(lineup(text, tries)) == list(lineup(text))

    def test_may_follow_another_in_a_later_volume(self):
        section = f"{{type: pyramid, difficulty: easy, count: {COUNT}}}"
        text = f"puzzles: [{section}, {section}]\nvolumes: [{{title: A}}, {{title: B}}]\n"
        shown, _ = first_shown(text, COUNT, "volume-2")
        built(text)
        first, second = printed("volume-1"), printed("volume-2")
        assert second[COUNT : COUNT + FIRST] == shown
        assert climbs(second[:COUNT]) and climbs(second[COUNT:])
        assert len({graded.puzzle for graded in first + second}) == 4 * COUNT
