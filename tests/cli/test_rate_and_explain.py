import csv
import json
import re

import pytest
from helpers import reference
from helpers.readback import page_texts

import publisher


@pytest.fixture(scope="module")
def sudoku():
    return publisher.generate_puzzles(1, technique="xy-wing", seed=2)[0]


def rated(cli, tmp_path, lines, form="json"):
    (tmp_path / "in.txt").write_text("\n".join(lines), encoding="utf-8")
    return cli("rate", "in.txt", "--format", form, "--jobs", 1)


def with_cell(givens, row, column, symbol):
    at = (int(row) - 1) * 9 + int(column) - 1
    return givens[:at] + symbol + givens[at + 1 :]


def test_the_three_formats_say_the_same(cli, tmp_path, sudoku):
    row = json.loads(rated(cli, tmp_path, [sudoku.givens]).out)
    (from_csv,) = csv.DictReader(rated(cli, tmp_path, [sudoku.givens], "csv").out.splitlines())
    assert row.pop("size") == 9  # JSON has every field that `generate` writes
    assert from_csv == {key: "" if value is None else str(value) for key, value in row.items()}
    table = rated(cli, tmp_path, [sudoku.givens], "table").out
    assert re.search(r"expert +4\.2 .* xy-wing", table)
    assert table.endswith("1 puzzle: 1 expert\n")


def test_clashing_givens_are_named(cli, tmp_path):
    problem = json.loads(rated(cli, tmp_path, ["7.......7" + "." * 72]).out)["problem"]
    assert "row 1 has 7 at both R1C1 and R1C9" in problem


def test_several_solutions_come_with_two_of_them_and_a_clue_that_mends_it(cli, tmp_path, sudoku):
    fewer = (sudoku.givens[:at] + "." + sudoku.givens[at + 1 :] for at in range(81))
    broken = next(grid for grid in fewer if len(reference.solutions(grid)) > 1)
    problem = json.loads(rated(cli, tmp_path, [broken]).out)["problem"]
    shown = set(re.findall(r"\d{81}", problem))
    assert len(shown) == 2
    assert shown <= set(reference.solutions(broken, 10_000))
    digit, row, column = re.search(r"Add the clue (\d) at R(\d)C(\d)", problem).groups()
    assert len(reference.solutions(with_cell(broken, row, column, digit))) == 1


def test_an_unreadable_line_is_reported_and_the_rest_are_rated(cli, tmp_path, sudoku):
    ran = rated(cli, tmp_path, [sudoku.givens, sudoku.givens[:80], sudoku.givens])
    assert (ran.status, len(ran.out.splitlines())) == (2, 2)
    assert "in.txt, line 2" in ran.err


def test_the_explanation_fills_every_blank_with_its_solution(cli, sudoku):
    text = " ".join(cli("explain", sudoku.givens).out.split())
    assert "XY-Wing (4.2)" in text
    for at, given in enumerate(sudoku.givens):
        cell, digit = f"R{at // 9 + 1}C{at % 9 + 1}", sudoku.solution[at]
        said = (
            rf"{cell} is {digit}\b|So {digit} cannot be [^.]* is {cell}\.|{cell}, so it \D*{digit}"
        )
        assert given != "." or re.search(said, text)


def test_a_typed_code_is_explained_under_the_variant_that_is_named(cli):
    cells = cli("generate", "--count", 1, "--difficulty", "easy", "--variant", "x", "--seed", 1).out
    code = "S9B" + "".join(f"0{cell}" for cell in cells.strip().replace(".", "a"))
    assert cli("explain", code).status == 1
    assert cli("explain", code, "--variant", "diagonal").status == 0


def test_a_broken_puzzle_is_not_explained(cli):
    ran = cli("explain", "." * 81)
    assert (ran.status, ran.out) == (1, "")
    assert "more than one solution" in ran.err


def test_a_section_climbs_by_effort_and_can_print_times(build, tmp_path):
    (tmp_path / "timed.yaml").write_text("page: {times: true}")
    built = build("template: timed.yaml\npuzzles:\n- {technique: naked-single, count: 8}\n")
    efforts = [puzzle["effort"] for puzzle in built.puzzles]
    assert efforts == sorted(efforts) != efforts[::-1]
    assert {puzzle["technique"] for puzzle in built.puzzles} == {"naked-single"}
    texts = page_texts(built.folder / "book.pdf")
    assert re.search(r"\d+–\d+ min", texts[built.puzzles[0]["printed"]["page"] - 1])
    assert any("is an estimate" in text for text in texts)


def test_a_cryptogram_is_no_formula_in_csv(cli, saved):
    file = saved('{"type": "cryptogram", "givens": "=IFMMP", "solution": "=HELLO"}')
    assert "'=IFMMP,,'=HELLO" in cli("rate", file, "--format", "csv").out
