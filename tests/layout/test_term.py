"""A term of worksheets: weeks, shared puzzles, cut pages and settings for one student."""

import json
import sqlite3
from contextlib import closing

import pytest
from helpers import reference
from helpers.planting import Copy
from helpers.readback import grids_on, page_texts

SHEET = "kind: worksheet\npuzzles: {size: 6, difficulty: easy, count: 1}\n"
TERM = f"{SHEET}seed: 1\nstart: 2027-01-08\n"
FOUR = "page: {students_per_page: 4}\nstudents: [Ann, Ben, Cy, Di, Ed]\n"


def listed(folder):
    return json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["puzzles"]


def givens(folder):
    return {each["sheet"]: each["givens"] for each in listed(folder)}


def test_weeks_are_dated_and_rise_and_repeat_nothing(build, cli):
    later = "{start: 2027-02-05, weeks: 2, puzzles: {size: 6, difficulty: medium, count: 1}}"
    built = build(f"{TERM}students: [Ann, Ben]\nweeks: [{{weeks: 2}}, {later}]")
    weeks = sorted(built.folder.glob("week-*"))
    assert [each.name for each in weeks] == ["week-01", "week-02", "week-03", "week-04"]
    dates = ["January 8", "January 15", "February 5", "February 12"]
    for number, (week, date) in enumerate(zip(weeks, dates, strict=True), 1):
        for text in (*page_texts(week / "worksheets.pdf"), *page_texts(week / "answers.pdf")):
            assert f"Week {number}" in text and date in text
    assert [listed(each)[0]["difficulty"] for each in weeks] == ["easy", "easy", "medium", "medium"]
    assert len({each for week in weeks for each in givens(week).values()}) == 8
    assert "no puzzle is in two weeks" in cli("verify", built.folder).out
    weeks[0].rename(built.folder / "week-09")
    ran = cli("verify", built.folder)
    assert ran.status and "It holds the sheets of week 1" in ran.out + ran.err


def test_a_newcomer_or_a_replacement_changes_no_other_sheet(build):
    config = f"{SHEET}ledger: all.ledger\nweeks: 2\nstudents: [Ann, Ben]"
    weeks = sorted(build(config).folder.glob("week-*"))
    before, first = list(map(givens, weeks)), (weeks[0] / "worksheets.pdf").read_bytes()
    config = config.replace("Ann,", "Ann, {name: Al, first_week: 2},")
    assert "arning" not in build(config).err
    assert (weeks[0] / "worksheets.pdf").read_bytes() == first
    joined = givens(weeks[1])
    assert joined == {**before[1], "Al": joined["Al"]}
    build(config, "--replace", "week-02/Ben")
    assert givens(weeks[0]) == before[0]
    assert [name for name, each in givens(weeks[1]).items() if each != joined[name]] == ["Ben"]


@pytest.mark.parametrize(("share", "count"), [("level", 2), ("class", 1)])
def test_shared_puzzles_are_kept_recorded_and_verified(build, cli, tmp_path, share, count):
    config = f"{SHEET}share: {share}\nledger: all.ledger\nstudents: [Ann, Ben, Cy: harder]"
    before = givens(build(config).folder)
    assert before["Ann"] == before["Ben"] and len(set(before.values())) == count
    with closing(sqlite3.connect(tmp_path / "all.ledger")) as ledger:
        assert ledger.execute("SELECT count(*) FROM puzzles").fetchone() == (count,)
    config = config.replace("]", ", Di]")
    built = build(config)
    assert givens(built.folder) == {**before, "Di": before["Ann"]}
    assert "another place" not in built.err
    after = givens(build(config, "--replace", "Ben").folder)
    assert after["Ann"] == after["Di"] != before["Ann"]
    assert cli("verify", built.folder).status == 0
    assert cli("ledger", "add", "other.ledger", built.folder).status == 0


def test_four_a_page_have_their_own_names_and_keys(build, cli):
    week = build(f"{TERM}{FOUR}weeks: 1").folder / "week-01"
    assert len(page_texts(week / "worksheets.pdf")) == 2
    sheets, key = grids_on(week / "worksheets.pdf", 1, 6), grids_on(week / "answers.pdf", 1, 6)
    for name, grid, answer in zip(["Ann", "Ben", "Cy", "Di"], sheets, key[:4], strict=True):
        assert reference.solutions(grid.cells) == [answer.cells] and name in answer.above
    assert cli("verify", week).status == 0
    book = Copy(week)
    with book.texts(1, "worksheets.pdf") as texts:
        texts[:] = [{"Ann": "Di", "Di": "Ann"}.get(text, text) for text in texts]
    faults = "\n".join(book.faults())
    assert 'should be for "Ann"' in faults and 'should be for "Di"' in faults
    assert '"Ben"' not in faults


def test_verify_notices_another_week_on_one_sheet_or_the_key(build):
    book = Copy(build(f"{TERM}{FOUR}weeks: 1").folder / "week-01")
    for name in ("worksheets.pdf", "answers.pdf"):
        with book.texts(1, name) as texts:
            texts[texts.index("Week 1")] = "Week 11"
    faults = "\n".join(book.faults())
    assert 'The sheet of Ann should say "Week 1"' in faults and "Ben" not in faults
    assert 'The key should say "Week 1"' in faults


def test_a_class_list_gives_one_student_settings(build, cli, tmp_path):
    (tmp_path / "class.csv").write_text(
        "Name,Large print,Grid size,Symbols,Size\nAnn,yes,,,M\nBen,,4x4,pictures,S\nCy,,,,L\n"
    )
    built = build(
        f"{TERM}students: class.csv\nlessons: true\nhints: true\npage: {{students_per_page: 2}}"
    )
    ann, ben, cy = built.puzzles
    assert [len(each["givens"]) for each in built.puzzles] == [36, 16, 36]
    assert "symbols" in ben and "symbols" not in cy
    assert ben["printed"] == cy["printed"] != ann["printed"] and "part" not in ann
    assert "Ann (large print)" in built.out
    assert cli("verify", built.folder).status == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("weeks: many", "many"),
        ("weeks: [{ledger: a}]", "Every week has the same ledger"),
        ("students: [Ann: {sise: 4}]", "Did you mean size?"),
        ("students: [Ann: {large_print: big}]", "Write yes or no"),
        ("students: [Ann: {size: 9, symbols: cat}]", "Remove this student's symbols"),
        ("page: {students_per_page: 3}", "number of sheets"),
        (
            "page: {students_per_page: 4, size: a6}\ntemplate: large-print",
            "Use students_per_page: 1",
        ),
    ],
)
def test_a_mistake_is_told_with_its_line(build, line, words):
    said = build(SHEET + line, status=2).err
    assert words in said and "line 3" in said
