"""An answer waits for its day, and is then printed once, in each paper and across builds."""

import json
import shutil
from datetime import date

import pytest
from helpers.readback import page_texts

from publisher.base.errors import Invalid
from publisher.config.values.answer_day import due_after, parse_answer_day
from publisher.layout.column.answers import answers_by_issue
from publisher.ledger.manifest import Manifest

SMALL = "size: 6, difficulty: easy"


def column(first, days, answer_day="thursday", more=""):
    """Saturday the 9th has the prize puzzle, and Monday, Thursday and Friday have others."""
    plain = "".join(f"  {day}: {{{SMALL}}}\n" for day in ("mon", "thu", "fri"))
    return (
        f"kind: column\nstart: 2027-01-{first:02}\ndays: {days}\nwidth: 120mm\n{more}\nschedule:\n"
        f"{plain}  sat: {{{SMALL}, title: Trophy, answer_day: {answer_day}}}\n"
    )


def days_with_trophy(folder):
    days = sorted(folder.rglob("????-??-??.pdf"), key=lambda path: path.name)
    return [int(path.stem[-2:]) for path in days if "Trophy" in page_texts(path)[0]]


@pytest.mark.parametrize(
    ("typed", "due"),
    [("next", 10), ("Same", 9), ("0", 9), ("Thu", 14), ("saturdays", 16), ("12 days", 21)],
)
def test_when_the_answer_to_a_saturday_is_due(typed, due):
    assert due_after(date(2027, 1, 9), parse_answer_day(typed)) == date(2027, 1, due)


@pytest.mark.parametrize("typed", ["soon", "-1", "367", "1.5", ""])
def test_what_is_no_answer_day(typed):
    with pytest.raises(Invalid):
        parse_answer_day(typed)


@pytest.mark.parametrize("answer_day", ["same", "null"])
def test_a_prize_needs_a_later_answer_day(build, answer_day):
    text = column(9, 1, f"{answer_day}, prize: true").replace("answer_day: null, ", "")
    assert "until entries have closed" in build(text, status=2).err


def test_a_prize_answer_is_not_printed_before_entries_close(build, cli):
    built = build(
        "kind: column\ntitle: Daily Sudoku\nstart: 2027-01-08\ndays: 8\nwidth: 83mm\n"
        "separate: true\nschedule:\n  friday: medium\n  monday: easy\n  saturday: {difficulty: "
        'hard, title: "Prize Sudoku: entries close Thursday", answer_day: friday}\n'
    )
    answers = [puzzle["answer"] and puzzle["answer"]["file"] for puzzle in built.puzzles]
    assert answers == ["2027-01-09.pdf", "2027-01-15.pdf", "2027-01-15.pdf", None]
    assert "entries close" not in page_texts(built.folder / "2027-01-11.pdf")[0]
    assert "entries close" in page_texts(built.folder / "2027-01-15.pdf")[0]
    assert "2027-01-09-answer.pdf" not in built.contents
    assert "2027-01-15-answer-to-2027-01-09.pdf" in built.contents
    assert "01-09-answer" not in (built.folder / "merge.txt").read_text("utf-16")
    assert cli("verify", "out", "--jobs", 1).status == 0


@pytest.mark.thorough
def test_an_answer_waits_through_a_build_and_a_holiday_in_each_paper(build, cli, tmp_path):
    more = "editions: {post: {holidays: 2027-01-14}, weekly: {weekdays: 'mon, sat'}, all: {}}"
    for first, days in ((9, 1), (10, 3), (13, 4)):
        build(column(first, days, more=more), out=f"months/{first}")
    for paper, answered in (("all", [14]), ("post", [15]), ("weekly", [])):
        days = [
            day for at in (9, 10, 13) for day in days_with_trophy(tmp_path / f"months/{at}/{paper}")
        ]
        assert days == [9, *answered, 16]
    assert page_texts(tmp_path / "months/13/weekly/2027-01-16.pdf")[0].count("Trophy") == 2
    manifests = [Manifest(tmp_path / f"months/{at}/post/puzzles.json") for at in (9, 10)]
    assert all(manifest.holds_answers_back for manifest in manifests)
    assert cli("verify", "months", "--jobs", 1).status == 0


@pytest.mark.thorough
def test_replacing_a_held_puzzle_names_the_later_file_that_is_now_wrong(build, cli):
    for first, days in ((9, 3), (12, 4)):
        build(column(first, days, "friday"), out=f"months/{first}")
    again = build(column(9, 3, "friday"), "--replace", "2027-01-09", out="months/9")
    assert "does not follow any more" in again.err
    assert "2027-01-15.pdf" in again.out and "2027-01-14.pdf" not in again.out
    assert "does not follow from 9" in cli("verify", "months", "--jobs", 1).err
    build(column(12, 4, "friday"), out="months/12")
    assert cli("verify", "months", "--jobs", 1).status == 0


def test_a_published_puzzle_keeps_the_answer_day_that_it_had(build, today):
    build(column(9, 7))
    today("2027-01-12")
    assert days_with_trophy(build(column(9, 7, "next")).folder) == [9, 14]


def test_a_held_answer_outlives_the_ledger(build, tmp_path):
    build(column(9, 1), out="a")
    before = build(column(10, 2), out="b").manifest["held"]
    shutil.rmtree(tmp_path / "a")
    (tmp_path / "publisher.ledger").unlink()
    assert build(column(10, 2), out="b").manifest["held"] == before
    assert days_with_trophy(build(column(12, 4), out="c").folder) == [14]


def test_one_feature_may_have_its_answer_upside_down_beside_the_others(build, cli):
    built = build(column(8, 4, "same"))
    answers = [puzzle["answer"] and puzzle["answer"]["file"] for puzzle in built.puzzles]
    assert answers == ["2027-01-09.pdf", "2027-01-09.pdf", None]
    assert cli("verify", "out", "--jobs", 1).status == 0


@pytest.mark.parametrize(
    ("day", "faults"),
    [
        (11, ["2027-01-09 is printed early", "2027-01-09 is missing"]),
        (15, ["2027-01-09 is missing", "2027-01-09 is printed late"]),
    ],
)
def test_verify_catches_an_answer_on_another_day(build, cli, monkeypatch, day, faults):
    def moved(config, days, answers):
        wrong = date(2027, 1, day)
        printed = answers_by_issue(config, days, [one for one in answers if not one.held_until])
        printed[days.index(wrong)] += [one for one in answers if one.held_until]
        return printed

    monkeypatch.setattr("publisher.layout.column.column.answers_by_issue", moved)
    build(column(9, 7))
    report = cli("verify", "out", "--jobs", 1).err
    assert all(fault in report for fault in faults), report


def test_verify_catches_an_early_file_and_a_misnamed_answer(build, cli):
    folder = build(column(9, 3, "monday", "separate: true")).folder
    shutil.copy(folder / "2027-01-11-answer-to-2027-01-09.pdf", folder / "2027-01-09-answer.pdf")
    manifest = json.loads((path := folder / "puzzles.json").read_bytes())
    manifest["puzzles"][0]["printed_title"] = "Cup"
    path.write_text(json.dumps(manifest), encoding="utf-8")
    report = cli("verify", "out", "--jobs", 1).err
    assert "which is due on 2027-01-11" in report and "is not headed" in report
    manifest["puzzles"][0] |= {"printed_title": "Trophy", "number": 7}
    path.write_text(json.dumps(manifest), encoding="utf-8")
    assert "is not headed 'No. 7'" in cli("verify", "out", "--jobs", 1).err.replace('"', "'")
