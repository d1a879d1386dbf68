"""Settings that a config lays over a class list."""

import pytest

from publisher.base.errors import InputError
from publisher.config.reading import config_in_place_of
from publisher.config.settings.worksheet import Worksheet
from publisher.config.yaml.nodes import parse_yaml
from publisher.roster.setting import class_for
from publisher.roster.students import display_names

LIST = "Name,Level,Large print,Grid size\nAda Quill,harder,yes,4\nSam,,,\nSam,,,\n"
ADA = "Ada Quill (+1; large print; 4x4)"


def read(tmp_path, pupils):
    (tmp_path / "4b.csv").write_text(LIST, encoding="utf-8")
    text, warnings = f"students: {{file: 4b.csv, pupils: {pupils}}}", []
    given = parse_yaml(text, str(tmp_path / "class.yaml"), [])["students"]
    students = class_for(Worksheet.value_of("students", given), given.place, warnings)
    return display_names(students), warnings


@pytest.mark.parametrize(
    ("pupils", "expected"),
    [
        ("{}", [ADA, "Sam", "Sam"]),
        ("{Sam (1 of 2): easier}", [ADA, "Sam (-1)", "Sam"]),
        ("{Sam (2 of 2): {large_print: true}}", [ADA, "Sam", "Sam (large print)"]),
        ("{ada quill: {First week: 3}}", [f"{ADA[:-1]}; from week 3)", "Sam", "Sam"]),
        ("{Ada Quill: {level: same, large_print: false, size: ''}}", ["Ada Quill", "Sam", "Sam"]),
    ],
)
def test_only_what_is_stated_overrules_the_list(tmp_path, pupils, expected):
    assert read(tmp_path, pupils) == (expected, [])


@pytest.mark.parametrize("name", ["Sam", "Sam (2)", "Sam (1 of 3)", "Ada Quill (1 of 2)"])
def test_settings_never_pass_to_a_namesake(tmp_path, name):
    with pytest.raises(InputError, match="not clear which pupil"):
        read(tmp_path, f"{{{name}: easier}}")


def test_a_name_that_is_not_in_the_list_gets_a_warning_and_no_sheet(tmp_path):
    names, (warning,) = read(tmp_path, "{Ada Quil: easier}")
    assert names == [ADA, "Sam", "Sam"]
    assert "Ada Quil" in warning.cause and "Did you mean Ada Quill?" in str(warning)


@pytest.mark.parametrize(
    ("pupils", "cause"),
    [("[Sam]", "cannot be read"), ("{Sam: {colour: red}}", "no setting"), ("{Sam: x}", "a level")],
)
def test_a_mistake_is_named(tmp_path, pupils, cause):
    text = f"kind: worksheet\npuzzles: {{easy: 1}}\nstudents: {{file: a.csv, pupils: {pupils}}}"
    with pytest.raises(InputError, match=cause):
        config_in_place_of(tmp_path / "class.yaml", text)
