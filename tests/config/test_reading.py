"""A config from text, the type chosen for it, and the key that each problem names."""

import pytest

import publisher
from publisher.config.reading import TYPES

COLUMN = "kind: column\nstart: 2027-01-04\ndays: 3\n"


def problems_in(text):
    with pytest.raises(publisher.PublisherError) as raised:
        publisher.parse_config(text)
    return raised.value.problems


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("puzzles: {easy: 1}", "book"),
        ("Kind: Worksheet\r\npuzzles: {easy: 1}", "worksheet"),
        (COLUMN, "column"),
    ],
)
def test_each_kind_has_a_type(text, kind):
    assert type(publisher.parse_config(f"\ufeff{text}").volumes[0].settings) is TYPES[kind]


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("puzzles:\n  easy: ten", ("puzzles", "easy"), 2),
        (
            "puzzles:\n- easy: 1\n- {difficulty: easy, count: 1, Size: 5x4}",
            ("puzzles", 1, "size"),
            3,
        ),
        ("puzzles:\n- difficulty: easy", ("puzzles", 0, "count"), 2),
        ("puzzles: {easy: 1}\npage:\n  puzzles-per-page: 5", ("page", "puzzles_per_page"), 3),
        ("puzzles: {easy: 1}\ntitel: A", ("titel",), 2),
        ("puzzles: {easy: 1}\nstudents: 3", ("students",), 2),
        ("title: A", ("puzzles",), 1),
        ("kind: column\ndays: 3", ("start",), 1),
        (COLUMN + "schedule: {mon: tough}", ("schedule", "mon"), 4),
        (COLUMN + "holidays: [2027-01-05, never]", ("holidays", 1), 4),
        ("kind: colum\nstart: 2027-01-04\ndays: 3", ("kind",), 1),
        ("knd: column\nstart: 2027-01-04\ndays: 3", ("knd",), 1),
    ],
)
def test_a_problem_carries_its_keys_path(text, key, line):
    assert [(problem.key, problem.place.line) for problem in problems_in(text)] == [(key, line)]


@pytest.mark.parametrize(
    "text",
    [
        COLUMN + "printer: home\ncover: false\nhints: no\nsubtitle:\nalso_by: []",
        "puzzles: {easy: 1}\nduplex: false\ndpi: 600\nformats: [pdf]\nwidth: 3.25in",
    ],
)
def test_another_kinds_setting_may_restate_its_default(text):
    assert publisher.parse_config(text).volumes[0].settings.title == "Sudoku"


def test_an_unknown_key_is_offered_only_its_own_kinds_keys():
    (problem,) = problems_in(COLUMN + "zzz: 1")
    assert "holidays" in problem.fix and "isbn" not in problem.fix


def test_paths_in_text_are_relative_to_the_folder(tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAda\nBen\n")
    config = publisher.parse_config(
        "kind: worksheet\nstudents: class.csv\npuzzles: {easy: 1}", folder=tmp_path
    )
    built = publisher.build(config, out=tmp_path / "out")
    assert '"student": "Ben"' in (built.folder / "puzzles.json").read_text(encoding="utf-8")
    (built.folder / "answers.pdf").unlink()
    assert ["missing" in str(fault) for fault in publisher.verify_build(built.folder)] == [True]


def test_the_base_language_reads_the_same_strictly_and_loosely():
    from publisher.config.assets import locale

    assert locale.read_locale("en").phrases == locale._phrases("en", None, [])
