"""The preview shows the very pages and puzzles of the build that follows, and writes nothing."""

import io
import json
import shutil
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image

from publisher.base.errors import Cancelled
from publisher.base.job import Job
from publisher.building.build import build
from publisher.building.dry_run import DryRun
from publisher.building.options import BuildOptions
from publisher.config.reading import config_in_place_of
from publisher.ledger.file import ledger_copy
from publisher.ledger.manifest import Manifest
from publisher.puzzles.sudoku.model.equivalence import fingerprint
from publisher.web.studio.drafts import ConfigDraft
from publisher.web.studio.previews import Previews, RecentPuzzles

CONFIG, OUT, SEED = Path("config.yaml"), Path("output/config"), 11
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
BOOK = "title: Mine\npuzzles: {easy: 3}\n"
SERIES = BOOK + "volumes: [{title: A}, {title: B}]\n"
EDITIONS = "editions:\n  big: {}\n  small: {page: {size: a5}}\n"
SHEETS = "kind: worksheet\npuzzles: [{size: 6, difficulty: easy, count: 2}]\n"
# So few of these exist that the weeks' first tries are often the same.
TERM = (
    "kind: worksheet\nstudents: 6\nweeks: 4\n"
    "puzzles: [{size: 4, difficulty: beginner, count: 2, clues: 12, symmetry: quarter}]\n"
)
COLUMN = (
    "kind: column\nstart: 2027-01-04\ndays: 2\n"
    "schedule: {monday: easy, tuesday: easy, wednesday: easy, thursday: easy}\n"
    "ledger: all.ledger\n"
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def built(text, *replace):
    CONFIG.write_text(text, encoding="utf-8")
    build(
        config_in_place_of(CONFIG, text), BuildOptions(proposed_seed=SEED, replace=replace), Job()
    )


def rehearsed(text):
    project = config_in_place_of(CONFIG, text)
    return DryRun(project, BuildOptions(proposed_seed=SEED), Job(), RecentPuzzles(1000))


def shown(dry_run, folder):
    return [each.puzzle for each in dry_run.edition(folder).lineup.puzzles]


def printed(folder):
    return [each.puzzle for each in Manifest(OUT / folder / "puzzles.json").puzzles]


def contents():
    return {each: each.is_file() and each.read_bytes() for each in Path().rglob("*")}


def pictures(previews, text, folders):
    """Every page that the editor shows, by its path and number."""
    draft = ConfigDraft(CONFIG.name, text, SEED)
    return {
        (Path(folder, file), page): previews.page(draft, folder, file, page, 400, 400)["png"]
        for folder in folders
        for view in previews.outline(draft, folder)["views"]
        for file, page, _ in view["leaves"]
    }


def assert_true_to_its_build(text):
    """The last edition is looked at first."""
    before, dry_run = contents(), rehearsed(text)
    puzzles = {each: shown(dry_run, each) for each in reversed(dry_run.folders)}
    pages = pictures(Previews(), text, dry_run.folders[-1:])
    assert contents() == before
    built(text)
    assert puzzles == {each: printed(each) for each in puzzles}
    for (file, page), png in pages.items():
        seen = Image.open(io.BytesIO(b64decode(png)))
        with pdfium.PdfDocument(OUT / file) as pdf:
            dpi = round(400 / max(pdf[page - 1].get_size()) * 72)
            real = pdf[page - 1].render(scale=dpi / 72 - 1e-5, grayscale=seen.mode == "L").to_pil()
            assert seen.tobytes() == real.tobytes(), (file, page)


@pytest.mark.parametrize(
    "text",
    [
        BOOK,
        SERIES + EDITIONS,
        TERM,
        "lessons: true\nhints: true\npuzzles: {easy: 1, hard: 2}\n",
        "puzzles: [{from: own.sdm}, {difficulty: easy, count: 1}]\n",
    ],
    ids=["seedless", "series", "term", "lessons", "own"],
)
def test_a_first_build_is_as_previewed(text):
    Path("own.sdm").write_text(PUZZLE, encoding="utf-8")
    assert_true_to_its_build(text)


def test_the_term_does_meet_repeats():
    dry_run, tries = rehearsed(TERM), RecentPuzzles(1000)
    dry_run = DryRun(dry_run.project, BuildOptions(proposed_seed=SEED), Job(), tries)
    puzzles = {each for folder in dry_run.folders for each in shown(dry_run, folder)}
    assert puzzles != {each.puzzle for each in tries._kept.values()}


def test_a_rebuild_is_as_previewed():
    built(BOOK)
    built(BOOK, "2")
    assert_true_to_its_build(BOOK.replace("3", "5"))


def test_a_columns_months_are_as_previewed():
    assert_true_to_its_build(COLUMN)  # with no ledger yet
    assert_true_to_its_build(COLUMN.replace("01-04", "01-06"))
    assert (
        json.loads((OUT / "puzzles.json").read_text(encoding="utf-8"))["puzzles"][0]["number"] == 3
    )


def test_an_old_ledger_is_left_as_it_is():
    shutil.copy(Path(__file__).parents[1] / "fixtures/format-1/all.ledger", "all.ledger")
    assert_true_to_its_build(BOOK + "ledger: all.ledger\n")


class After:
    """A request to stop that comes at a given checkpoint."""

    def __init__(self, checkpoints):
        self._left = count(checkpoints, -1)

    def is_set(self):
        return next(self._left) <= 0


@pytest.mark.parametrize("text", [TERM, BOOK + "lessons: true\n"], ids=["term", "book"])
def test_cancelled_requests_leave_later_ones_right(text):
    last, previews = rehearsed(text).folders[-1:], Previews()
    for checkpoints in (round(1.3**power) for power in count()):
        with suppress(Cancelled, KeyError), Job(cancel=After(checkpoints)).running():
            pictures(previews, text, last)  # which has no "png" or "views" once it is cancelled
            break
        assert checkpoints < 10**7
    assert pictures(previews, text, last) == pictures(Previews(), text, last)


@pytest.mark.parametrize(
    "text",
    [TERM + "ledger: all.ledger\n", COLUMN.replace("days: 2", "days: 16")],
    ids=["term", "column"],
)
def test_pages_may_be_asked_for_at_once(text):
    alone = rehearsed(text)
    wanted = pictures(Previews(), text, alone.folders)
    previews, draft = Previews(), ConfigDraft(CONFIG.name, text, SEED)
    previews.outline(draft)

    def picture(key):
        file, page = key
        folder = next(each for each in alone.folders if file.is_relative_to(each))
        name = file.relative_to(folder).as_posix()
        return key, previews.page(draft, folder, name, page, 400, 400)["png"]

    with ThreadPoolExecutor(6) as threads:
        assert dict(threads.map(picture, reversed(wanted))) == wanted


def test_threads_may_share_a_ledgers_copy():
    built(BOOK + "ledger: all.ledger\n")
    ledger, puzzles = ledger_copy(Path("all.ledger"), print), printed("")
    wanted = puzzles * 500
    with ThreadPoolExecutor(6) as threads:
        found = threads.map(lambda puzzle: ledger.appearances(puzzle, fingerprint(puzzle)), wanted)
        assert [place.entry.puzzle for places in found for place in places] == wanted


REPLACED = {
    "book": BOOK,
    "numbered book": BOOK + "series: Mine\nvolume: 3\n",
    "volume": SERIES,
    "no givens": "puzzles: [{variant: calcudoku, size: 4, difficulty: easy, count: 3}]\n",
    "mixed edition": (
        "puzzles: {easy: 2, medium: 2}\ninterleave: true\neditions:\n  a: {}\n  b: {language: de}\n"
    ),
    "pupil": SHEETS + "students: [Ann, Ben]\n",
    "unnamed pupil": SHEETS + "students: 2\n",
    "shared": SHEETS + "students: [Ann, Ben]\nshare: class\n",
    "namesake": SHEETS + "students: [Ann, Ann]\n",
    "name in another case": SHEETS + "students: [Ann Lee, ann lee]\n",
    "name with a slash": SHEETS + "students: [Ann, Jo/Joanna]\n",
    "name like another's puzzle": SHEETS + "students: [Ann/1, Ann]\n",
    "week": SHEETS + "students: [Ann, Zoë O'Neil // 3B]\nweeks: 2\n",
    "week of one sheet": SHEETS + "weeks: 2\n",
    "day": COLUMN,
}


@pytest.mark.parametrize("name", ["Jo/Joanna", "ann lee"])
def test_an_odd_name_may_be_typed_too(name):
    built(text := SHEETS + "students: [Ann Lee, ann lee, Jo/Joanna]\n")
    built(text, f"{name}/2")
    (rejected,) = json.loads((OUT / "puzzles.json").read_text(encoding="utf-8"))["rejected"]
    assert (rejected["sheet"], rejected["number"]) == (name, 2)


@pytest.mark.parametrize("case", REPLACED)
def test_the_puzzle_that_is_clicked_is_replaced(case):
    text = REPLACED[case]
    dry_run = rehearsed(text)
    folder = dry_run.folders[-1]
    for is_built in (False, True):
        before = {each: set(shown(dry_run, each)) for each in dry_run.folders}
        puzzles = shown(dry_run, folder)
        at = len(puzzles) - 2
        replacement = dry_run.replacement(folder, at)
        assert replacement.is_built == is_built
        if not is_built:
            built(text)
        built(text, replacement.which)
        gone = {each for name, old in before.items() for each in old - set(printed(name))}
        assert gone == {puzzles[at]}
        dry_run = rehearsed(text)
