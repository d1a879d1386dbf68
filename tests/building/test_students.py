"""What a build makes of a class list, and what it says of it."""

import json

import pytest
from openpyxl import Workbook

from publisher.config.yaml.nodes import read_yaml

SHEET = "kind: worksheet\npuzzles: [{size: 4, difficulty: easy, count: 1}]\n"


def puzzles_by_student(folder):
    manifest = json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))
    return {each["student"]: each["check"] for each in manifest["puzzles"]}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Points Possible", "Quill, Ada", "Marsh, Ben"], ["Ada Quill", "Ben Marsh"]),
        (["Nazwisko", "Micha³", "£ucja"], ["Michał", "Łucja"]),
        (["Points", "1001", "1002"], ["Ada", "Ben"]),
    ],
)
def test_a_name_that_is_read_anew_keeps_its_puzzle(build, tmp_path, before, after):
    build(f"{SHEET}students: {json.dumps(before, ensure_ascii=False)}")
    old = puzzles_by_student(tmp_path / "out")
    build(f"{SHEET}students: {json.dumps(after, ensure_ascii=False)}")
    new = puzzles_by_student(tmp_path / "out")
    assert [new[name] for name in after] == [old[name] for name in before[1:]]


def test_build_shows_the_names_and_what_was_passed_over(cli, tmp_path):
    (tmp_path / "class.csv").write_text('Student\nPoints Possible\n"Quill, Ada"\n"Marsh, Ben"')
    (tmp_path / "config.yaml").write_text(f"{SHEET}students: class.csv", encoding="utf-8")
    ran = cli("build", "config.yaml", "--jobs", 1)
    assert "Ada Quill,  Ben Marsh" in ran.out
    assert 'line 2: "Points Possible" is not a pupil' in ran.err


def test_a_map_overrules_the_guesses(plan, tmp_path):
    book = Workbook()
    book.active.append(["Name"])
    sheet = book.create_sheet("5b")
    for row in (["Name", "Called", "Set"], ["Quill", "Ada", "easier"], ["Marsh", "Ben"]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    facts = plan(f"{SHEET}students: {{file: a.xlsx, sheet: 5B, name: [called, A], level: Set}}")
    assert facts["Students"] == "Ada Quill (-1), Ben Marsh"
    (tmp_path / "a.csv").write_bytes("Kamiński".encode("cp1250"))
    assert plan(f"{SHEET}students: {{file: a.csv, encoding: cp1250}}")["Students"] == "Kamiński"
    assert plan(f"{SHEET}students: {{File: easier, Ben: }}")["Students"] == "File (-1), Ben"


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("encoding: utf-8", "line 2: This line is not in utf-8"),
        ("encoding: klingon", "is not an encoding"),
        ("name: Pupil", 'no column "Pupil"'),
        ("sheet: 5b", "not a workbook"),
        ("shet: 5b", "Did you mean sheet"),
    ],
)
def test_mistakes_in_the_map(cli, tmp_path, setting, said):
    (tmp_path / "a.csv").write_bytes(b"Name\nZo\xeb")
    (tmp_path / "config.yaml").write_text(
        f"{SHEET}students: {{file: a.csv, {setting}}}", encoding="utf-8"
    )
    ran = cli("plan", "config.yaml")
    assert (ran.status, said in ran.err) == (2, True)


def test_a_config_in_a_windows_code_page_is_read(tmp_path):
    (path := tmp_path / "config.yaml").write_bytes(f"{SHEET}title: Łamigłówki".encode("cp1250"))
    assert read_yaml(path, [])["title"] == "Łamigłówki"


@pytest.mark.parametrize("share", ["", "share: class\n", "share: level\n"])
@pytest.mark.parametrize(
    ("students", "first", "second"),
    [
        ("[{Ada: easier}, Ben]", "technique: pointing", "technique: claiming"),
        ("[{Ada: harder}, Ben]", "difficulty: easy", "difficulty: easy, clues: 30"),
        ("[{name: Ada, size: 6}, Ben]", "difficulty: easy, size: 4", "difficulty: easy, size: 6"),
        ("[Ben, {name: Ada, size: 6}]", "difficulty: easy, size: 4", "difficulty: easy, size: 6"),
    ],
)
def test_sections_that_become_alike_for_one_student_do_not_repeat(
    build, cli, share, students, first, second
):
    sections = f"[{{{first}, count: 2}}, {{{second}, count: 3}}]"
    text = f"kind: worksheet\nseed: 1\n{share}students: {students}\npuzzles: {sections}"
    before = build(text).manifest["puzzles"]
    for name in ("Ada", "Ben"):
        assert len({each["givens"] for each in before if each["student"] == name}) == 5
    assert cli("verify", "out").status == 0
    assert build(text).manifest["puzzles"] == before
