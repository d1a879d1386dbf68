"""A section's `type` chooses its family, and may name a variant of Sudoku."""

import pytest

from publisher.base.errors import InputError
from publisher.config.reading import read_config
from publisher.config.settings.any_section import is_section_key
from publisher.puzzles.grades import GRADES

BOOK = "title: Book\npuzzles:\n  - difficulty: easy\n    count: 2\n"
COLUMN = """\
kind: column
start: 2027-01-04
days: 3
schedule:
  monday: {type: pyramid, difficulty: easy}
  tuesday: [easy, {type: killer, difficulty: hard}]
  2027-01-06: {type: thermo, difficulty: easy}
"""


def book_with(*lines):
    """Return a config whose one section has these settings too, from line 5."""
    return BOOK + "".join(f"    {line}\n" for line in lines)


def kinds_in(path):
    sections = read_config(path).volumes[0].settings.sections
    return [(section.family.name, str(section.kind)) for section in sections]


def only_problem_in(path):
    with pytest.raises(InputError) as caught:
        read_config(path)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(
    ("lines", "family", "kind"),
    [
        ([], "sudoku", "classic"),
        (["type: killer"], "sudoku", "killer"),
        (["type: Killer Sudoku"], "sudoku", "killer"),
        (["type: KenKen"], "sudoku", "calcudoku"),
        (["type: killer+diagonal"], "sudoku", "diagonal+killer"),
        (["type: Sudoku", "variant: killer"], "sudoku", "killer"),
        (["type: killer", "variant: killer"], "sudoku", "killer"),
        (["type: Number Pyramid"], "pyramid", "pyramid"),
    ],
)
def test_a_type_names_a_family_or_a_variant(saved, lines, family, kind):
    assert kinds_in(saved(book_with(*lines))) == [(family, kind)]


@pytest.mark.parametrize(
    ("named", "variant", "advice"),
    [
        ("killer", "diagonal", " To combine them, make the type diagonal+killer, with no variant."),
        ("killer", "samurai", ""),
        ("classic", "killer", ""),
    ],
)
def test_a_clash_with_variant_offers_only_a_combination_that_exists(saved, named, variant, advice):
    problem = only_problem_in(saved(book_with(f"type: {named}", f"variant: {variant}")))
    assert problem.place.line == 6
    assert problem.cause == f"The type is {named}, but the variant is {variant}."
    assert problem.fix == f"Remove one of the two.{advice}"


@pytest.mark.parametrize(
    ("lines", "cause", "fix"),
    [
        (["type: kiler"], '"kiler" is not a type of puzzle.', "Did you mean killer?"),
        (["type: pyramd", "size: 5"], "is not a type of puzzle.", "Did you mean pyramid?"),
        (["type: jumble"], '"jumble" is not a type of puzzle.', "Use sudoku, "),
        (["type: killer+diagnal"], '"diagnal" is not a variant.', "Did you mean diagonal?"),
        (["type: killer+diagnal", "variant: xv"], "is not a variant.", "Did you mean diagonal?"),
        (["type: killer+samurai"], "cannot be combined", "a section of its own"),
        (["type: [pyramid, killer]"], "One value is expected", "same line"),
        (["typ: killer"], 'no setting "typ"', "Did you mean type?"),
        (["variant: killer", "type: pyramid"], 'no setting "variant"', "write type: sudoku"),
    ],
)
def test_a_wrong_type_gets_one_message_at_its_line(saved, lines, cause, fix):
    problem = only_problem_in(saved(book_with(*lines)))
    assert problem.place.line == 5
    assert cause in problem.cause
    assert fix in problem.fix


def test_each_puzzle_in_a_schedule_has_its_own_type(saved):
    assert kinds_in(saved(COLUMN)) == [
        ("pyramid", "pyramid"),
        ("sudoku", "classic"),
        ("sudoku", "killer"),
        ("sudoku", "thermo"),
    ]
    problem = only_problem_in(saved(COLUMN.replace("killer", "kiler")))
    assert (problem.place.line, problem.fix) == (6, "Did you mean killer?")


@pytest.mark.parametrize("grade", GRADES)
def test_no_family_has_a_setting_that_looks_like_a_grade(grade):
    assert not is_section_key(grade)
