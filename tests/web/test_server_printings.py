"""Nothing that the app has built is lost, repeated, or delivered with a later build."""

import io
import json
import os
from datetime import date
from pathlib import Path
from threading import Event
from time import time
from zipfile import ZipFile

import pytest
from PIL import Image

from publisher.base.errors import Cancelled
from publisher.base.job import VERIFYING, Job
from publisher.building.build import build
from publisher.building.options import BuildOptions
from publisher.config.reading import config_in_place_of
from publisher.web.editing.edits import values_of
from publisher.web.studio import outputs, projects

YEAR = date.today().year + 2  # so that none of a column's days has passed
SMALL = "{size: 4, difficulty: easy, count: 1}"
SHEETS = f"kind: worksheet\ntitle: Friday\nstudents: [Ann, Bne]\npuzzles: [{SMALL}]\nseed: 1\n"
BOOK = "title: Small\npuzzles: {easy: 2}\nseed: 1\n"
COLUMN = f"kind: column\ntitle: Post\nstart: {YEAR}-01-29\ndays: 3\nseed: 1\n"


class Project:
    """A config in the app, and what the page asks the server to do with it."""

    def __init__(self, served, name):
        self.served, self.name = served, name

    @property
    def text(self):
        return self.served.get("project", name=self.name).json["text"]

    @property
    def outputs(self):
        return self.served.get("outputs", name=self.name).json

    def write(self, text):
        (self.served.folder / self.name).write_text(text, encoding="utf-8")

    def edit(self, **settings):
        edits = [[[key], value] for key, value in settings.items()]
        self.write(self.served.post("edit", text=self.text, edits=edits).json["text"])

    def build(self, **options):
        state = self.served.build({"name": self.name, "text": self.text, "seed": 7}, **options)
        assert state["state"] == "done", state
        return state

    def copy(self):
        name = self.served.post("copy", name=self.name, text=self.text).json["name"]
        return Project(self.served, name)

    def download(self, **which):
        archive = ZipFile(io.BytesIO(self.served.get("zip", name=self.name, **which).body))
        return {name: archive.read(name) for name in archive.namelist()}

    def printing(self, number):
        return next(found for found in self.outputs["printings"] if found["number"] == number)

    def download_printing(self, number):
        folder = self.printing(number)["earlier"]
        assert folder
        return self.download(earlier=folder)

    @property
    def manifest(self):
        return json.loads(self.download()["puzzles.json"])


@pytest.fixture
def project(served, tmp_path):
    """Saves a config that has a ledger of its own."""
    ledger = f"ledger: {tmp_path.name}.ledger\n"
    return lambda text: Project(served, served.project(ledger + text)["name"])


@pytest.fixture
def project_alone(served_alone):
    """Saves a config in a folder and a server of its own."""
    return lambda text: Project(served_alone, served_alone.project(text)["name"])


def printed(files):
    return {name: data for name, data in files.items() if not name.endswith("puzzles.json")}


def test_new_puzzles_keeps_last_weeks_key(project):
    sheets = project(SHEETS)
    sheets.build()
    last_week = sheets.download()
    sheets.edit(seed="2")
    sheets.build()

    assert sheets.download().keys() == last_week.keys()
    assert sheets.download()["answers.pdf"] != last_week["answers.pdf"]
    assert sheets.download_printing(1) == last_week
    where = {"name": sheets.name, "earlier": sheets.printing(1)["earlier"]}
    assert sheets.served.get("file", **where, file="answers.pdf").body == last_week["answers.pdf"]
    assert [name for name, _ in sheets.served.get("files", **where).json] == list(last_week)

    sheets.write("kind: [")  # A mistake in the config hides the history, but not the files.
    assert sheets.outputs["set_aside"] == [where["earlier"]]
    assert sheets.download(earlier=where["earlier"]) == last_week


@pytest.mark.parametrize("change", ["a puzzle is replaced", "a name is corrected"])
@pytest.mark.thorough
def test_undoing_new_puzzles_gives_exactly_the_earlier_printing(project, change):
    sheets = project(SHEETS)
    sheets.build()
    if change == "a puzzle is replaced":
        sheets.build(replace="Ann/1")
    else:
        sheets.edit(students=["Ann", "Ben"])
        sheets.build()
    text, handed_out = sheets.text, printed(sheets.download())

    sheets.edit(seed="2")
    sheets.build()
    assert printed(sheets.download()) != handed_out
    sheets.write(text)
    sheets.build()
    assert printed(sheets.download()) == handed_out


def test_a_restore_returns_the_settings_that_the_printing_needs(project):
    book = project(BOOK)
    book.build()
    text, first = book.text, printed(book.download())
    book.edit(puzzles=[{"difficulty": "medium", "count": "3"}])
    book.build()

    assert book.build(restore=1)["restored_text"] == text
    assert not book.outputs["is_up_to_date"]
    book.write(text)
    assert book.outputs["is_up_to_date"]
    assert printed(book.download()) == first
    assert [found["is_current"] for found in book.outputs["printings"]] == [True, False, False]
    assert printed(book.download_printing(1)) == first
    assert book.outputs["set_aside"] == []


@pytest.mark.thorough
def test_the_next_month_leaves_the_last_one_whole(project):
    column = project(COLUMN)
    column.build()
    january = column.download()
    column.edit(start=f"{YEAR}-02-01")
    column.build()

    assert column.printing(1)["dates"] == f"{YEAR}-01-29 to {YEAR}-01-31"
    assert column.download_printing(1) == january
    assert {"proof.pdf", "merge.txt", f"{YEAR}-01-31.pdf"} <= january.keys()
    assert not [name for name in column.download() if f"{YEAR}-01" in name]
    assert column.outputs["send_again"] == []


@pytest.mark.thorough
def test_a_later_months_stale_answer_is_listed(project):
    column = project(COLUMN)
    column.build()
    column.edit(start=f"{YEAR}-02-01")
    column.build()
    column.edit(start=f"{YEAR}-01-29")
    column.build(replace="3")
    assert f"{YEAR}-01-31.pdf" in column.outputs["send_again"]
    assert f"{YEAR}-02-01.pdf" in " ".join(column.outputs["stale"])


@pytest.mark.thorough
def test_a_gap_in_a_columns_numbers_is_closed_only_when_asked(project):
    column = project(COLUMN)
    column.build()
    column.edit(holidays=[f"{YEAR}-01-30"])
    column.build()
    assert [puzzle["number"] for puzzle in column.manifest["puzzles"]] == [1, 3]
    column.build(renumber=True)
    assert [puzzle["number"] for puzzle in column.manifest["puzzles"]] == [1, 2]


def test_a_shortened_term_is_not_in_download_all(project):
    term = project(SHEETS + "weeks: 3\n")
    term.build()
    whole = term.download()
    term.edit(weeks="2")
    term.build()

    assert {name.partition("/")[0] for name in term.download()} == {"week-01", "week-02"}
    assert term.download_printing(1) == whole


@pytest.mark.thorough
def test_the_files_to_send_again_are_whole_and_outlast_a_rebuild_and_a_restart(project_alone):
    column = project_alone(COLUMN.replace("days: 3", "days: 12"))
    column.build()
    before = column.download()
    column.edit(seed="2")
    column.build()
    changed = {name for name, data in printed(column.download()).items() if data != before[name]}
    column.build()

    column.served.close()
    column.served.start()
    assert len(changed) > 12
    assert set(column.outputs["send_again"]) == changed
    assert column.download(only_changed=True).keys() == changed
    assert column.outputs["is_up_to_date"]
    column.edit(title="Herald")
    assert not column.outputs["is_up_to_date"]


@pytest.mark.thorough
def test_a_copied_column_has_its_own_chain_of_answers(project_alone):
    first = project_alone(COLUMN)
    second = first.copy()
    first.build()
    last_issue = first.manifest["puzzles"][-1]
    second.build()
    assert second.manifest["puzzles"][0]["number"] == 1
    assert second.manifest["puzzles"][-1]["givens"] != last_issue["givens"]

    first.edit(start=f"{YEAR}-02-01")
    first.build()
    assert first.manifest["previous"]["solution"] == last_issue["solution"]
    assert values_of(second.copy().text)["series"] == "Post (3)"


def test_a_new_column_takes_no_name_that_the_folder_or_the_ledger_has(project_alone):
    gone = project_alone(COLUMN)
    gone.build()
    (gone.served.folder / gone.name).unlink()

    def series_of_a_new(title):
        name = gone.served.post("create", example="column", title=title).json["name"]
        return values_of(Project(gone.served, name).text).get("series")

    titles = ["Herald", "HERALD", "Post", "Post"]
    assert [*map(series_of_a_new, titles)] == [None, "HERALD (2)", "Post (2)", "Post (3)"]


@pytest.mark.parametrize(
    "isbns",
    [
        "isbn: 978-0-306-40615-7\n",
        "editions:\n  soft: {isbn: 978-0-306-40615-7}\n  hard: {isbn: 978-1-4028-9462-6}\n",
        "volumes:\n- isbn: 978-0-306-40615-7\n- editions: {soft: {isbn: 978-1-4028-9462-6}}\n",
    ],
)
def test_a_copied_book_has_a_new_seed_and_no_isbn(served, isbns):
    book = Project(served, served.project(BOOK + isbns)["name"])
    original, copy = values_of(book.text), values_of(text := book.copy().text)
    assert "isbn" not in text
    assert copy["seed"] != original["seed"]
    for key in ("editions", "volumes"):
        assert len(copy.get(key, ())) == len(original.get(key, ()))


def test_a_book_with_an_isbn_and_its_copy_both_build(project):
    book = project(BOOK + "isbn: 978-0-306-40615-7\n")
    book.build()
    copy = book.copy()
    copy.build()
    assert copy.manifest["puzzles"][0]["givens"] != book.manifest["puzzles"][0]["givens"]
    assert [found["number"] for found in copy.outputs["printings"]] == [1]


@pytest.fixture
def book(tmp_path, monkeypatch):
    """The path of a config in the working folder, for tests that need no server."""
    monkeypatch.chdir(tmp_path)
    return Path("book.yaml")


def build_here(path, text, job=None):
    path.write_text(text, encoding="utf-8")
    return build(config_in_place_of(path, text), BuildOptions(), job or Job(), verify=True)


def test_a_build_that_is_cancelled_in_its_check_leaves_the_last_one(book):
    built = build_here(book, BOOK)
    assert built.checked
    before, cancel = (built.folder / "book.pdf").read_bytes(), Event()
    job = Job(1, lambda stage, *_: stage == VERIFYING and cancel.set(), cancel)
    with pytest.raises(Cancelled):
        build_here(book, BOOK.replace("seed: 1", "seed: 2"), job)
    assert (built.folder / "book.pdf").read_bytes() == before
    assert len(outputs.outputs_of(book.name)["printings"]) == 1


def test_files_are_up_to_date_until_a_setting_changes(book):
    book.write_text(text := "puzzles: {easy: 1, medium: 1}\n", encoding="utf-8")
    assert not outputs.is_up_to_date(book.name)
    build_here(book, text)
    for now, is_so in [
        (text + "title: New\n", False),
        ("puzzles: {medium: 1, easy: 1}\n", False),
        ("puzzles: [", False),
        ("# A note.\n" + text, True),
    ]:
        book.write_text(now, encoding="utf-8")
        assert outputs.is_up_to_date(book.name) == is_so, now


@pytest.mark.parametrize("edited", ["class.csv", "logo.png", "looks/parent.yaml", "art/2.png"])
def test_files_are_up_to_date_until_a_file_that_the_config_names_changes(book, edited):
    for folder in ("art", "looks"):
        Path(folder).mkdir()
    for shade, name in enumerate(["logo.png", *(f"art/{at}.png" for at in range(4))]):
        Image.new("L", (600, 600), 40 * shade).save(name)
    Path("class.csv").write_text("name\nAnn\nBen\n", encoding="utf-8")
    Path("looks/own.yaml").write_text("extends: parent.yaml\n", encoding="utf-8")
    Path("looks/parent.yaml").write_text("extends: classic\n", encoding="utf-8")
    text = (
        "kind: worksheet\nstudents: class.csv\nlogo: logo.png\ntemplate: looks/own.yaml\n"
        "ledger: all.ledger\npuzzles: [{size: 4, difficulty: easy, count: 1, symbols: ./art}]\n"
    )
    build_here(book, text)
    os.utime("all.ledger")  # as another project's build would
    Path("unused.csv").write_text("name\nCy\n", encoding="utf-8")
    assert outputs.is_up_to_date(book.name)
    os.utime(edited, (now := time(), now))
    assert not outputs.is_up_to_date(book.name)
    build_here(book, text)
    assert outputs.is_up_to_date(book.name)


def test_with_no_ledger_files_are_up_to_date_until_the_config_is_saved(book):
    build_here(book, BOOK + "ledger: none\n")
    assert outputs.is_up_to_date(book.name)
    os.utime(book, (later := book.stat().st_mtime + 3600, later))
    assert not outputs.is_up_to_date(book.name)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_saving_keeps_a_files_mode(book, mode):
    book.write_text(BOOK, encoding="utf-8")
    book.chmod(mode)
    assert projects.saved(book.name, SHEETS, projects.version_of(book.name))["is_saved"]
    assert (book.read_text(encoding="utf-8"), book.stat().st_mode & 0o777) == (SHEETS, mode)
