"""Other programs' notations, taken through the commands."""

import json
import re
from pathlib import Path

import openpyxl
import pytest
from helpers.readback import page_texts

import publisher
from publisher.puzzles.sudoku.formats.reading import puzzles_in
from publisher.puzzles.sudoku.formats.structured import lzstring

FOLDER = Path(__file__).parent / "cases"
CELLS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ROWS = re.findall("." * 9, CELLS)
NUMBERS = [int(cell) for cell in CELLS.replace(".", "0")]
DIAGONAL = (FOLDER / "variant-flag.adk").read_text(encoding="utf-8")[:81]


def fpuzzles(cells, **more):
    grid = [
        [{"value": int(cell), "given": True} if cell != "." else {} for cell in row]
        for row in re.findall("." * 9, cells)
    ]
    return lzstring.compress(json.dumps({"size": 9, "grid": grid, **more}))


def ipuz(cells, kind):
    return json.dumps(
        {
            "kind": [f"http://ipuz.org/sudoku/{kind}#1"],
            "puzzle": [list(row) for row in re.findall("." * 9, cells.replace(".", "0"))],
        }
    )


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {
                "newboard": {
                    "grids": [
                        {
                            "value": [NUMBERS[at : at + 9] for at in range(0, 81, 9)],
                            "difficulty": "Easy",
                        }
                    ],
                    "results": 1,
                }
            }
        ),
        json.dumps({"id": 7, "mission": CELLS.replace(".", "0"), "win_rate": 61.2}),
        json.dumps({"data": {"board": ROWS}, "ok": True}),
        f"<puzzles><puzzle "
        f"id='1'><question>{CELLS}</question><answer>{'1' * 81}</answer></puzzle></puzzles>",
        "<sudoku>\n<grid>\n" + "\n".join(ROWS) + "\n</grid></sudoku>",
        CELLS[:2] + "+4" + CELLS[3:],
        "Puzzle No. 12\n" + "\n".join([*ROWS[:4], ROWS[4] + " (middle)", *ROWS[5:]]),
        ";"
        + ";".join("ABCDEFGHI")
        + "\n"
        + "\n".join(f"{at + 1};" + ";".join(row).replace(".", "") for at, row in enumerate(ROWS)),
        fpuzzles(CELLS, ruleset="Normal sudoku rules apply. Have fun!"),
        ipuz(CELLS, "wordoku"),
        f"{CELLS} # a real killer",
        "<s><title>A</title>" + "".join(f"<row>{row}</row>" for row in ROWS) + "</s>",
    ],
    ids=range(12),
)
def test_another_programs_export(cli, tmp_path, text):
    (tmp_path / "in.txt").write_text(text, encoding="utf-8")
    assert cli("convert", "in.txt", "--format", "line")[:] == (0, CELLS + "\n", "")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (ipuz(DIAGONAL, "diagonalsudoku"), '"variant": "diagonal"'),
        (f"{DIAGONAL};Sudoku X", '"variant": "diagonal"'),
        (f"<a><b type='diagonal' data='{DIAGONAL}'/></a>", '"variant": "diagonal"'),
        (json.dumps({"type": "diagonal", "game": {"cells": DIAGONAL}}), '"variant": "diagonal"'),
        ("Sudoku X, by Jo\n" + "\n".join(re.findall("." * 9, DIAGONAL)), '"variant": "diagonal"'),
        (f"Sudoku-X: {DIAGONAL}", '"variant": "diagonal"'),
        (f"puzzle,type\n{DIAGONAL},Diagonal", '"variant": "diagonal"'),
        (
            json.dumps({"givens": CELLS, "rules": "A knight's move differs"}),
            "Only its instructions",
        ),
        (ipuz(CELLS, "latinsquare"), '"latinsquare"'),
        (f"{DIAGONAL}|anti-king", '"anti-king"'),
        (fpuzzles(DIAGONAL, ruleset="Both long diagonals hold 1 to 9."), "Only its instructions"),
        (json.dumps({"cages": [1], "game": {"cells": CELLS}}), '"cages"'),
    ],
    ids=range(12),
)
def test_a_stated_rule_is_honoured_or_refused_by_name(cli, tmp_path, text, result):
    (tmp_path / "in.txt").write_text(text, encoding="utf-8")
    ran = cli("convert", "in.txt", "--format", "json")
    assert result in (ran.out if "variant" in result else ran.err)


def test_every_sheet_of_a_workbook_is_read(cli, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["puzzle", "author"])
    book.active.append([CELLS, "Ann"])
    sheet = book.create_sheet("Grid")
    for at in range(0, 81, 9):
        sheet.append([number or None for number in NUMBERS[at : at + 9]])
    book.save(tmp_path / "in.xlsx")
    assert cli("convert", "in.xlsx", "--format", "line").out.split() == [CELLS, CELLS]


def test_rate_reports_a_repeat_in_disguise(cli, tmp_path):
    other = publisher.generate_puzzles(1, "easy", seed=1)[0].givens
    (tmp_path / "in.txt").write_text(f"{CELLS}\n{other}\n{CELLS[::-1]}", encoding="utf-8")
    ran = cli("rate", "in.txt")
    assert ran.status == 0 and ran.err.count("Warning") == 1
    assert "line 3: This puzzle repeats the one on line 1" in ran.err


@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_a_setters_order_titles_and_credits(build, cli, tmp_path, per_page):
    cells = [
        publisher.generate_puzzles(1, grade, seed=1)[0].givens
        for grade in ("hard", "easy", "medium")
    ]
    for order in (cells, cells[::-1]):
        rows = (f'{givens},"Opus {cells.index(givens)}, revised",Ann' for givens in order)
        (tmp_path / "mine.csv").write_text(
            "puzzle,title,author\n" + "\n".join(rows), encoding="utf-8"
        )
        built = build(
            f"page: {{puzzles_per_page: {per_page}}}\npuzzles: "
            f"[{{from: mine.csv, order: file, credits: true}}]"
        )
        assert built.givens == order
    text = page_texts(built.folder / "book.pdf")[built.puzzles[0]["printed"]["page"] - 1]
    assert "Opus 2, revised · Ann" in text
    assert cli("verify", built.folder).status == 0


def test_numbered_puzzles_are_not_cells(cli, tmp_path):
    (tmp_path / "in.json").write_text(
        json.dumps({"puzzles": [{"number": 1, "givens": CELLS}]}), encoding="utf-8"
    )
    assert cli("convert", "in.json", "--format", "line").out == CELLS + "\n"


def test_one_puzzles_author_is_not_given_to_the_next(tmp_path):
    (tmp_path / "in.txt").write_text(
        f"{CELLS} Dawn, by Jo\nTitle: Dusk\nAuthor: Al\n{CELLS}\n{CELLS}", encoding="utf-8"
    )
    bylines = [(item.title, item.credit) for item in puzzles_in(tmp_path / "in.txt", print)]
    assert bylines == [("Dawn", "Jo"), ("Dusk", "Al"), ("", "")]
