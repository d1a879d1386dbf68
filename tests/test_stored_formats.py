"""What a release stored still opens. Never remake these fixtures: add a folder for a new format."""

import json
import re
import shutil
from pathlib import Path

import pytest

FORMATS = sorted((Path(__file__).parent / "fixtures").glob("format-*"))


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
    assert (ran.status, ran.out.count("0 new"), ran.err) == (0, 2, "")
    for folder in ("series/volume-1/a4", "series/volume-2/letter"):
        assert puzzles(tmp_path / folder) == puzzles(stored / folder)
    assert cli("build", "book.yaml", "--out", "book").status == 0
    before, after = (
        json.loads((each / "book/puzzles.json").read_text()) for each in (stored, tmp_path)
    )
    assert (after["id"], after["rejected"]) == (before["id"], before["rejected"])
