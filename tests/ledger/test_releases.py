"""What the released commits themselves built still verifies, keeps its puzzles and runs on."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRST, SECOND = "05d8864", "267d19d"
FORMATS = {FIRST: 1, SECOND: 2}
# One process for all of a release's builds, since starting it takes longer than they do.
DRIVER = """
import json, pathlib, runpy, sys
for config, text, arguments in json.load(sys.stdin):
    pathlib.Path(config).write_text(text)
    sys.argv = ["publisher", "build", config, "--jobs", "1", *arguments]
    try:
        runpy.run_module("publisher", run_name="__main__")
    except SystemExit as end:
        assert not end.code, sys.argv
"""


def easy(count):
    return f"puzzles: [{{size: 6, difficulty: easy, count: {count}}}]\n"


def month(title, start, more=""):
    return f"kind: column\ntitle: {title}\ndays: 3\nstart: {start}\n{more}"


JANUARY, FEBRUARY, MARCH = "2027-01-29", "2027-02-26", "2027-03-01"
BOOK = "title: Book\nprinter: press.yaml\ncover: true\npage: {size: a6}\npuzzles: {easy: 3}\n"
CLASS = "kind: worksheet\ntitle: Class\nstudents: [Ada, Ben]\n" + easy(1)
SHARED = "kind: worksheet\ntitle: Shared\nshare: class\nstudents: [Ada, Ben]\n" + easy(2)
TERM = "kind: worksheet\ntitle: Term\nstudents: [Ada, Ben]\nweeks: 2\nstart: 2027-01-04\n" + easy(1)
SERIES = "title: Series\neditions: {a: {}, b: {page: {size: a5}}}\nvolumes: [{}, {}]\n" + easy(2)
PAPERS = "editions: {post: {}, weekly: {weekdays: [fri, mon]}}\n"

# A config's name, its text, its folder, and any options.
BUILDS = {
    FIRST: [
        ("book", BOOK, "book"),
        ("seeded", "title: Seeded\nseed: 7\n" + easy(2), "seeded"),
        ("renewed", "title: Renewed\n" + easy(2), "renewed"),
        ("renewed", "title: Renewed\n" + easy(2), "renewed", "--fresh"),
        ("cut", "title: Cut\n" + easy(3), "cut"),
        ("cut", "title: Cut\n" + easy(2), "cut"),
        ("class", CLASS, "class"),
        ("daily", month("Daily", JANUARY), "daily"),
        ("daily", month("Daily", FEBRUARY), "daily"),
        ("jan", month("Monthly", JANUARY), "jan"),
        ("feb", month("Monthly", FEBRUARY), "feb"),
    ]
}
BUILDS[SECOND] = [
    *BUILDS[FIRST],
    ("series", SERIES, "series"),
    ("series", SERIES, "series", "--replace", "2/1"),
    ("shared", SHARED, "shared"),
    ("term", TERM, "term"),
    ("papers", month("Papers", JANUARY, PAPERS), "papers"),
    ("papers", month("Papers", FEBRUARY, PAPERS), "papers"),
]


def manifests(folder):
    paths = (path for path in Path(folder).rglob("puzzles.json") if "earlier" not in path.parts)
    return {
        path.parent.relative_to(folder).as_posix(): json.loads(path.read_bytes())
        for path in sorted(paths)
    }


def printed(folder):
    return {
        (inner, entry.get("student"), entry.get("date"), entry["number"]): entry["givens"]
        for inner, manifest in manifests(folder).items()
        for entry in manifest["puzzles"]
    }


def givens_in(paths):
    return {entry["givens"] for path in paths for entry in json.loads(path.read_bytes())["puzzles"]}


def names_of(release):
    return list(dict.fromkeys(name for name, *_ in BUILDS[release]))


@pytest.fixture(scope="session")
def built_by(tmp_path_factory):
    """Gives a project that a released commit has built, with a ledger or with none."""

    @cache
    def code_of(release):
        command = ["git", "archive", release, "publisher", "templates"]
        try:
            archive = subprocess.check_output(command, cwd=ROOT, stderr=subprocess.DEVNULL)
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("the released commit is not here")
        code = tmp_path_factory.mktemp("release")
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(code, filter="data")
        return code

    @cache
    def project_of(release, has_ledger):
        code, project = code_of(release), tmp_path_factory.mktemp("old") / "project"
        project.mkdir()
        shutil.copy(code / "templates/printers/home.yaml", project / "press.yaml")
        line = "ledger: old.ledger\n" if has_ledger else ""
        builds = [
            (f"{name}.yaml", text + line, ["--out", folder, *options])
            for name, text, folder, *options in BUILDS[release]
        ]
        ran = subprocess.run(
            [sys.executable, "-c", DRIVER],
            input=json.dumps(builds),
            cwd=project,
            env=os.environ | {"PYTHONPATH": str(code)},
            capture_output=True,
            text=True,
        )
        assert ran.returncode == 0, ran.stderr
        assert manifests(project / "book")["."]["format"] == FORMATS[release]
        return project.rename(project.with_name("moved"))  # so that any path it stored is dead

    return project_of


class Upgraded:
    """A copy of an old project, in the hands of the present code."""

    def __init__(self, cli, follow, ledger):
        self.cli, self.follow, self.ledger = cli, follow, ledger

    def build(self, name, *options, out=None):
        ran = self.cli("build", f"{name}.yaml", "--out", out or name, "--jobs", 1, *options)
        assert ran.status == 0, ran.err
        return ran

    def edit(self, name, old, new):
        text = Path(f"{name}.yaml").read_text(encoding="utf-8")
        assert old in text
        Path(f"{name}.yaml").write_text(text.replace(old, new), encoding="utf-8")

    def verify(self, folder):
        ran = self.cli("verify", folder, "--jobs", 1)
        assert ran.status == 0, ran.err


ADDED = [pytest.param(way, marks=pytest.mark.thorough) for way in ("restored", "none-then-added")]


@pytest.fixture(params=["kept", "none", *ADDED])
def old(request, release, built_by, cli, follow, tmp_path):
    ledger = request.param
    shutil.copytree(built_by(release, "none" not in ledger), tmp_path, dirs_exist_ok=True)
    if ledger == "restored":
        Path("old.ledger").unlink()
    if path := {"restored": "old.ledger", "none-then-added": "publisher.ledger"}.get(ledger):
        ran = cli("ledger", "add", path, ".")
        assert ran.status == 0, ran.err
    return Upgraded(cli, follow, ledger)


both_releases = pytest.mark.parametrize("release", [FIRST, SECOND])
second_release = pytest.mark.parametrize("release", [SECOND])


@both_releases
@pytest.mark.thorough
def test_every_folder_verifies_and_is_rebuilt_with_every_puzzle(old, release):
    for name in names_of(release):
        before, listed = printed(name), givens_in(Path(name).rglob("puzzles*.json"))
        old.verify(name)
        ran = old.build(name)
        assert set(re.findall(r"(\d+) new", ran.out)) == {"0"}, name
        assert printed(name) == before
        assert givens_in(Path(name).rglob("puzzles.json")) == listed
        assert not list(Path(name).rglob("puzzles.backup-*"))
        if "none" not in old.ledger:
            assert not re.findall("Warning(?!.*now in format).*", ran.err), name
        old.verify(name)


@pytest.mark.parametrize("release", [FIRST])
def test_files_whose_digests_were_not_stored_are_never_overwritten(old):
    for name in ("book", "jan", "feb"):
        before = {path.read_bytes() for path in Path(name).glob("*.pdf")}
        old.build(name)
        assert before <= {path.read_bytes() for path in Path(name).rglob("*.pdf")}


@both_releases
def test_new_puzzles_keep_the_old_files_whole_and_can_be_undone(old, release):
    for name in sorted(
        {"book", "seeded", "class", "series", "shared", "term"} & {*names_of(release)}
    ):
        before = printed(name)
        files = {path.read_bytes() for path in Path(name).rglob("*.pdf")}
        old.build(name, "--fresh")
        assert not {*before.values()} & {*printed(name).values()}
        (kept,) = Path(name).glob("earlier/printing-*")
        number = kept.name.split("-")[1]
        assert {path.read_bytes() for path in Path(name).glob("earlier/**/*.pdf")} == files
        old.build(name, "--restore", number)
        assert printed(name) == before


@both_releases
def test_an_old_backup_is_a_printing_that_can_be_restored(old):
    first, second = (givens_in(Path("renewed").glob(f"puzzles{s}.json")) for s in (".backup-*", ""))
    assert len(first) == 2 and not first & second
    listed = old.cli("history", "renewed.yaml", "--out", "renewed").out
    assert re.findall(r"^ +(\d+)  ", listed, re.M) == ["1", "2"]
    for number, puzzles in ((1, first), (2, second)):
        old.build("renewed", "--restore", number)
        assert {*printed("renewed").values()} == puzzles


@both_releases
def test_a_book_and_a_class_grow_around_their_puzzles(old):
    for name, was, now in (("cut", "count: 2", "count: 4"), ("class", "Ada,", "Cy, Ada,")):
        before = printed(name)
        old.edit(name, was, now)
        old.build(name)
        assert {*before.values()} < {*printed(name).values()}


@both_releases
def test_a_retitled_copy_of_a_seeded_book_shares_nothing_with_it(old):
    if old.ledger == "none":
        old.build("seeded")
    shutil.copy("seeded.yaml", "sequel.yaml")
    old.edit("sequel", "Seeded", "Sequel")
    old.build("sequel")
    assert not {*printed("seeded").values()} & {*printed("sequel").values()}


@second_release
def test_a_series_gains_a_volume_and_its_rejected_puzzle_stays_out(old):
    before, (rejected,) = printed("series"), manifests("series")["volume-2/a"]["rejected"]
    old.edit("series", "[{}, {}]", "[{}, {}, {}]")
    old.build("series")
    after = printed("series")
    assert before.items() < after.items()
    assert len({*after.values()} - {rejected["givens"]}) == 6


@second_release
def test_a_shared_class_gives_a_new_pupil_the_same_puzzles(old):
    before = printed("shared")
    old.edit("shared", "Ada, Ben", "Ben, Cy")
    old.build("shared")
    assert {*printed("shared").values()} == {*before.values()}


@second_release
@pytest.mark.parametrize("start", ["2027-01-11", "2027-04-05", "2028-01-04"])
def test_a_term_gets_new_puzzles_for_new_dates_and_the_old_for_the_old(old, start):
    before = printed("term")
    if start.startswith("2028"):  # the release stored no year, so it must be learnt first
        old.build("term")
    old.edit("term", "2027-01-04", start)
    old.build("term")
    assert not {*before.values()} & {*printed("term").values()}
    old.edit("term", start, "2027-01-04")
    old.build("term")
    assert printed("term") == before


def assert_runs_on(before, after):
    for edition, manifest in after.items():
        assert manifest["previous"]["solution"] == before[edition]["puzzles"][-1]["solution"]
    last = max(entry["number"] for found in before.values() for entry in found["puzzles"])
    numbers = {entry["number"] for found in after.values() for entry in found["puzzles"]}
    assert sorted(numbers) == [last + 1, last + 2, last + 3]


@pytest.mark.parametrize(
    ("release", "name"), [(FIRST, "daily"), (SECOND, "daily"), (SECOND, "papers")]
)
def test_a_column_runs_on_in_its_one_folder(old, name):
    before = manifests(name)
    days = {path.read_bytes() for path in Path(name).rglob("2027-*.pdf")}
    old.edit(name, FEBRUARY, MARCH)
    old.build(name)
    assert_runs_on(before, manifests(name))
    assert days <= {path.read_bytes() for path in Path(name).glob("earlier/**/*.pdf")}
    assert not [
        path for path in Path(name).rglob("2027-0[12]-*.pdf") if "earlier" not in path.parts
    ]
    old.verify(name)


@both_releases
def test_a_column_goes_back_to_the_month_that_its_folder_had_before(old):
    january = givens_in(Path("daily").glob("puzzles.backup-*.json"))
    old.edit("daily", FEBRUARY, JANUARY)
    old.build("daily")
    assert len(january) == 3 and {*printed("daily").values()} == january


@both_releases
def test_a_column_runs_on_in_a_new_folder(old):
    shutil.copy("feb.yaml", "mar.yaml")
    old.edit("mar", FEBRUARY, MARCH)
    if old.ledger == "none":
        stopped = old.cli("build", "mar.yaml", "--out", "mar", "--jobs", 1)
        assert stopped.status, "it started again at No. 1"
        old.follow(stopped.err, "To run on")
    old.build("mar")
    assert_runs_on(manifests("feb"), manifests("mar"))


@both_releases
def test_one_manifest_is_enough_for_a_column_to_run_on(release, built_by, cli, build, tmp_path):
    shutil.copytree(built_by(release, True) / "feb", tmp_path / "feb")
    assert cli("ledger", "add", "publisher.ledger", "feb/puzzles.json").status == 0
    build(month("Monthly", MARCH), out="mar")
    assert_runs_on(manifests("feb"), manifests("mar"))
