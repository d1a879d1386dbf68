import json

import pytest
from helpers import reference

import publisher
from publisher.base.resources import shipped


@pytest.mark.parametrize("kind", shipped("starters"))
def test_init_writes_a_config_that_builds_and_never_overwrites(cli, tmp_path, kind):
    assert cli("init", kind).status == 0
    assert cli("build", f"{kind}.yaml", "--jobs", 1).status == 0
    assert (tmp_path / "output" / kind / "puzzles.json").exists()
    (tmp_path / f"{kind}.yaml").write_text("mine")
    assert cli("init", kind).status == 2
    assert (tmp_path / f"{kind}.yaml").read_text(encoding="utf-8") == "mine"


def test_generate_prints_only_puzzles_and_rate_agrees(cli):
    arguments = "generate", "--count", 4, "--difficulty", "medium", "--seed", 1, "--jobs", 1
    lines = cli(*arguments).out.splitlines()
    assert cli(*arguments, "--output", "some.txt").out == ""
    rated = cli("rate", "some.txt", "--format", "json")
    rows = [json.loads(line) for line in rated.out.splitlines()]
    assert [row["givens"] for row in rows] == lines
    assert len(set(lines)) == 4
    for row in rows:
        assert row["difficulty"] == "medium"
        assert reference.solutions(row["givens"]) == [row["solution"]]


def test_generate_takes_a_variant_as_its_type(cli):
    arguments = "generate", "--count", 1, "--difficulty", "easy", "--seed", 1, "--jobs", 1
    ran = cli(*arguments, "--type", "killer")
    assert json.loads(ran.out)["variant"] == "killer"
    assert ran == cli(*arguments, "--variant", "killer")


def test_rate_reports_broken_puzzles_in_their_turn(cli, tmp_path):
    (tmp_path / "broken.txt").write_text("." * 81 + "\n" + "11" + "." * 79 + "\n", encoding="utf-8")
    ran = cli("rate", "broken.txt", "--format", "json")
    rows = [json.loads(line) for line in ran.out.splitlines()]
    assert ran.status == 1
    assert [(row["solutions"], row["solution"], row["rating"]) for row in rows] == [
        (2, None, None),
        (0, None, None),
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("build nothing.yaml", "There is no file"),
        ("generate --count 1 --difficulty meduim", "Did you mean medium?"),
        ("generate --count 1 --difficulty expert --clues 75", "The nearest that works"),
        ("generate --count 1 --difficulty easy --clues 12", "fewer than 17"),
        ("generate --count 1", "how hard"),
        ("generate --count 1 --difficulty easy --type kiler", "Did you mean killer?"),
        ("generate --count 1 --difficulty easy --type killer --variant xv", "The type is killer"),
        ("generate --count 1 --difficulty easy --type pyramid --clues 5", "--clues is not for"),
        ("generate --difficulty easy", "--count"),
    ],
)
def test_a_wrong_command_line_exits_with_2(cli, arguments, said):
    ran = cli(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_the_python_api(tmp_path):
    (sudoku,) = publisher.generate_puzzles(1, "hard", seed=4)
    assert publisher.rate_puzzle(sudoku.givens) == sudoku
    assert publisher.solve_puzzle(sudoku.givens) == reference.solutions(sudoku.givens)
    with pytest.raises(publisher.PublisherError, match="more than one"):
        publisher.rate_puzzle("." * 81)
    (tmp_path / "a.yaml").write_text("puzzles: {easy: 1}")
    result = publisher.build(
        publisher.load_config(tmp_path / "a.yaml"), out=tmp_path / "out", seed=9
    )
    assert result.seed == 9
    assert set(result.files) == set(result.folder.iterdir())
