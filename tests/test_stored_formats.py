"""What a release stored still opens. Never remake these fixtures: add a folder for a new format."""

import json
import re
import shutil
from pathlib import Path

import pytest

from publisher.base.manifest import FORMAT, sealed_head
from publisher.config.assets.cover_design import read_cover_design
from publisher.config.assets.locale import read_locale
from publisher.config.assets.printer import read_printer
from publisher.config.assets.template import read_template
from publisher.ledger import storage
from publisher.ledger.file import ledger_copy
from publisher.ledger.manifest import Manifest
from publisher.puzzles.registry import USUAL, family_names

pytestmark = pytest.mark.usefixtures("small_cover_image")

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = sorted(FIXTURES.glob("format-*"))
# What `templates copy` gave, by its folder: how it is read, and how a config names it.
COPIED = {
    "covers": (read_cover_design, "cover: {{design: {}}}"),
    "locales": (read_locale, "language: {}"),
    "looks": (read_template, "template: {}"),
    "printers": (read_printer, "cover: {{spine: 0.2in}}\nprinter: {}"),
}


def every(pattern):
    paths = sorted(FIXTURES.glob(f"format-*/{pattern}"))
    assert paths
    names = [path.relative_to(FIXTURES).as_posix() for path in paths]
    return pytest.mark.parametrize("path", paths, ids=names)


def puzzles(folder):
    entries = json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["puzzles"]
    keys = ("number", "givens", "solution", "regions", "cages", "student", "date")
    return [{key: entry.get(key) for key in keys} for entry in entries]


@pytest.fixture(params=FORMATS, ids=lambda path: path.name)
def stored(request, tmp_path):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    return request.param


@pytest.mark.parametrize("kind", ["book", "worksheet", "column"])
def test_a_rebuild_keeps_every_stored_puzzle(cli, tmp_path, stored, kind):
    ran = cli("build", f"{kind}.yaml", "--out", kind, "--jobs", 1)
    warnings = [
        line
        for line in ran.err.splitlines()
        if re.match("Warning(?!.*(now in format|no QR code))", line)
    ]
    assert (ran.status, "0 new" in ran.out, warnings) == (0, True, []), ran.err
    assert puzzles(tmp_path / kind) == puzzles(stored / kind)
    assert cli("verify", kind).status == 0


def test_the_ledger_still_knows_its_puzzles(cli, stored):
    for kind in ("book", "worksheet", "column"):
        assert "Added 0 puzzles" in cli("ledger", "add", "all.ledger", f"{kind}/puzzles.json").out


def test_a_stored_column_is_continued(build, stored):
    text = (stored / "column.yaml").read_text(encoding="utf-8")
    built, last = build(text.replace("2027-01-04", "2027-01-11")), puzzles(stored / "column")[-1]
    assert built.puzzles[0]["number"] == last["number"] + 1
    assert built.manifest["previous"]["solution"] == last["solution"]


def test_a_stored_series_keeps_its_puzzles_and_its_rejected_one(cli, tmp_path):
    stored = FORMATS[1]
    shutil.copytree(stored, tmp_path, dirs_exist_ok=True)
    ran = cli("build", "series.yaml", "--out", "series", "--jobs", 1)
    assert (ran.status, ran.out.count("0 new"), ran.err.count("Warning")) == (0, 2, 1)
    assert "now in format" in ran.err
    for folder in ("series/volume-1/a4", "series/volume-2/letter"):
        assert puzzles(tmp_path / folder) == puzzles(stored / folder)
    assert cli("build", "book.yaml", "--out", "book").status == 0
    before, after = (
        json.loads((folder / "book/puzzles.json").read_bytes()) for folder in (stored, tmp_path)
    )
    assert (after["id"], after["rejected"]) == (before["id"], before["rejected"])


def test_the_latest_formats_have_fixtures():
    assert FORMATS[-1].name == f"format-{max(FORMAT, storage.FORMAT)}"


@every("**/puzzles.json")
def test_a_manifest_gives_back_every_puzzle_as_it_was_stored(path):
    manifest, stored = Manifest(path).fields, json.loads(path.read_bytes())
    assert f"format-{stored['format']}" in path.parts
    for name in ("puzzles", "rejected"):
        for read, fields in zip(manifest.get(name, ()), stored.get(name, ()), strict=True):
            # A field that came later is worked out, and changes the checksum.
            assert read.keys() - fields.keys() <= {"ladder", "grids"}
            assert all(read[key] == fields[key] for key in fields.keys() - {"check"})


@every("*.ledger")
def test_every_puzzle_in_a_ledger_is_found_by_its_fingerprint(path):
    ledger = ledger_copy(path, pytest.fail)
    entries = [entry for _, part in ledger.latest.values() for entry in part.entries]
    assert entries
    for entry in entries:
        found = ledger.appearances(entry.puzzle, entry.fingerprint)
        assert entry.key in [appearance.entry.key for appearance in found]


@every("copied/*/*.yaml")
def test_a_file_that_was_copied_out_still_lays_out_a_book(plan, path):
    read, setting = COPIED[path.parent.name]
    read(str(path))
    shutil.copytree(path.parent, "own")
    size = "155x220mm" if path.stem == "bod" else "6x9"
    book = f"page: {{size: {size}}}\npuzzles: {{easy: 60}}\n"
    assert plan(book + setting.format(f"own/{path.name}"))["Puzzles"] == "60"


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "zh"])
def test_a_language_that_is_copied_out_today_has_all_its_phrases(cli, language):
    assert cli("templates", "copy", language, "own").status == 0
    assert read_locale(f"own/{language}.yaml").phrases == read_locale(language).phrases


@pytest.mark.parametrize("name", ["shop", "term", "papers"])
def test_what_format_2_added_is_rebuilt_with_the_same_puzzles(cli, tmp_path, name):
    stored = FORMATS[1]
    shutil.copytree(stored, tmp_path, dirs_exist_ok=True)
    ran = cli("build", f"{name}.yaml", "--out", name, "--jobs", 1)
    assert (ran.status, set(re.findall(r"(\d+) new", ran.out))) == (0, {"0"}), ran.err
    for path in (stored / name).rglob("puzzles.json"):
        before, after = Manifest(path), Manifest(tmp_path / path.relative_to(stored))
        assert after.fields["id"] == before.fields["id"]
        assert puzzles(after.folder) == puzzles(before.folder)
    assert "Added 0 puzzles" in cli("ledger", "add", "shop.ledger", name).out
    assert cli("verify", name, "--jobs", 1).status == 0


def test_a_stored_page_is_continued_with_its_features_and_its_held_answer(build, tmp_path):
    shutil.copytree(FORMATS[3], tmp_path, dirs_exist_ok=True)
    text = (tmp_path / "page.yaml").read_text(encoding="utf-8") + "prize_text: Write to us\n"
    built = build(text.replace("2027-01-04", "2027-01-06").replace("days: 2", "days: 1"))
    assert [puzzle["number"] for puzzle in built.puzzles] == [3, 42]
    assert [held["number"] for held in built.manifest["held"]] == [40, 41]


def test_a_stored_printing_is_listed_and_restored(cli, tmp_path):
    shutil.copytree(FORMATS[2], tmp_path, dirs_exist_ok=True)
    (earlier,) = (FORMATS[2] / "book/earlier").iterdir()
    assert "replaced puzzle 2" in cli("history", "book.yaml", "--out", "book").out
    assert cli("build", "book.yaml", "--out", "book", "--restore", 1).status == 0
    assert puzzles(tmp_path / "book") == puzzles(earlier) != puzzles(FORMATS[2] / "book")


@every("**/puzzles.json")
def test_a_manifest_loses_none_of_its_other_fields(path):
    manifest, stored = Manifest(path), json.loads(path.read_bytes())
    assert not manifest.is_edited
    for name in stored.keys() - {"format", "puzzles", "rejected", "previous"}:
        if isinstance(stored[name], dict):
            assert stored[name].items() <= manifest.fields[name].items(), name
        else:
            assert stored[name] == manifest.fields[name], name


def test_every_type_has_a_stored_puzzle():
    manifests = FIXTURES.glob("format-*/*/puzzles.json")
    entries = [entry for path in manifests for entry in json.loads(path.read_bytes())["puzzles"]]
    assert {entry.get("type", USUAL) for entry in entries} == set(family_names())


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["every", "pack"])
def test_what_format_4_added_is_rebuilt_with_the_same_puzzles(cli, tmp_path, name):
    stored = FORMATS[3]
    shutil.copytree(stored, tmp_path, dirs_exist_ok=True)
    ran = cli("build", f"{name}.yaml", "--out", name)
    assert (ran.status, set(re.findall(r"(\d+) new", ran.out))) == (0, {"0"}), ran.err
    for path in (stored / name).rglob("puzzles.json"):
        rebuilt = tmp_path / path.relative_to(stored)
        assert puzzles(rebuilt.parent) == puzzles(path.parent)
        before, after = sealed_head(path), sealed_head(rebuilt)
        assert (after["id"], after.get("first_year")) == (before["id"], before.get("first_year"))
    assert cli("verify", name).status == 0


def test_a_stored_book_says_what_its_pictures_were_drawn_from():
    assert list(sealed_head(FORMATS[3] / "every/puzzles.json")["drawn_from"]) == ["cover.png"]
