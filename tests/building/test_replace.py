"""`--replace` swaps what it names, for good, and moves nothing else."""

from pathlib import Path

import pytest
from helpers.manifests import givens, numbered

import publisher

BOOK = "seed: 2\npuzzles: {easy: 8, medium: 3}\n"
CLASS = (
    "kind: worksheet\nstudents: [Ada, Ben, Ada]\npuzzles: [{size: 6, difficulty: easy, count: 2}]\n"
)
COLUMN = "kind: column\nstart: 2027-01-04\ndays: 4\nfirst_number: 10\n"
SERIES = "volumes: [{title: A}, {title: B}]\npuzzles: {easy: 3}\n"


@pytest.mark.parametrize("ledger", ["", "ledger: l"])
@pytest.mark.parametrize(
    ("text", "which", "changed"),
    [
        (BOOK, ["3"], [(None, 3)]),
        (BOOK, ["1", "11"], [(None, 1), (None, 11)]),
        (CLASS, ["ben"], [("Ben", 1), ("Ben", 2)]),
        (CLASS, ["Ada (2)/1"], [("Ada (2)", 1)]),
        (COLUMN, ["5 Jan 2027"], [(None, 11)]),
        (COLUMN, ["13"], [(None, 13)]),
    ],
)
def test_only_what_is_named_changes_and_stays_changed(build, cli, ledger, text, which, changed):
    build(text + ledger)
    rejected = set()
    for _ in range(2):
        before = numbered("out")
        built = build(text + ledger, *(part for each in which for part in ("--replace", each)))
        after = numbered("out")
        assert [key for key in before if before[key] != after[key]] == changed
        rejected |= {before[key] for key in changed}
        assert not rejected & set(after.values()) and "Warning" not in built.err
    build(text + ledger)
    assert numbered("out") == after
    assert cli("verify", "out").status == 0
    assert not rejected & set(build(text + ledger, "--fresh").givens)


def test_in_a_series_a_number_needs_its_volume(build):
    build(SERIES)
    first, second = givens("out/volume-1"), givens("out/volume-2")
    assert "--replace 1/2" in build(SERIES, "--replace", 2, status=2).err
    build(SERIES, "--replace", "2/3")
    assert givens("out/volume-1") == first
    assert [a == b for a, b in zip(second, givens("out/volume-2"), strict=True)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "which", "said"),
    [
        (BOOK, "12", "from 1 to 11"),
        (BOOK, "Ada", "not a puzzle's number"),
        (CLASS, "Bem", "Did you mean Ben"),
        (CLASS, "1", "--replace Ada/1"),
        (COLUMN, "2027-02-01", "no issue on 2027-02-01"),
    ],
)
def test_what_names_no_one_puzzle_changes_nothing(build, text, which, said):
    assert "no earlier build" in build(text, "--replace", which, status=2).err
    before = build(text).contents
    built = build(text, "--replace", which.replace("Bem", "Benn"), status=2)
    assert said in built.err and built.contents == before


def test_a_files_puzzle_gives_way_to_the_next_of_its_grade(build):
    easy, medium = (publisher.generate_puzzles(3, grade, seed=1) for grade in ("easy", "medium"))
    Path("mine.txt").write_text(
        "\n".join(each.givens for each in (*easy[:2], *medium, easy[2])), encoding="utf-8"
    )
    text = "puzzles: [{from: mine.txt, count: 3}]"
    before = build(text).givens
    assert build(text, "--replace", 1).givens == [easy[2].givens, *before[1:]]
    assert "add one of the same grade" in build(text, "--replace", 1, status=2).err


def test_a_puzzle_of_an_earlier_week_says_which_days_to_go_back_to(build, cli, tmp_path):
    text = "kind: column\nstart: 2027-01-0{}\ndays: 1\nschedule: {{mon: EASY, tue: EASY}}"
    text = text.replace("EASY", "{{size: 4, difficulty: easy}}")
    build(text.format(4), out="first")
    build(text.format(5), out="second")
    (config,) = tmp_path.glob("*.yaml")
    for which in ("1", "2027-01-04"):
        ran = cli("build", config, "--out", "first", "--replace", which)
        assert ran.status == 2 and "go back to start: 2027-01-04 and days: 1" in ran.err
    assert "There is no puzzle 9" in cli("build", config, "--out", "second", "--replace", 9).err
