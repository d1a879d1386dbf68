import json

import pytest
from helpers import reference

import publisher
from publisher.base.errors import InputError, Problem
from publisher.puzzles.sudoku.formats import reading
from publisher.puzzles.sudoku.formats.structured import jsonfile


def rows(cells, side=9):
    return [cells[at : at + side] for at in range(0, len(cells), side)]


def framed(cells, rule, edge="|"):
    lines = [
        f"{edge} {' | '.join(' '.join(part) for part in rows(row, 3))} {edge}"
        for row in rows(cells)
    ]
    return "\n".join([rule, *lines[:3], rule, *lines[3:6], rule, *lines[6:], rule])


def spread(cells, separator=",", blank="", side=9):
    return "\n".join(
        separator.join(cell.replace(".", blank) for cell in row) for row in rows(cells, side)
    )


def saved_game(cells, solution):
    """Every blank has been filled in by the player."""
    fields = (
        f"{digit}|-|{int(given == '.')}|" for given, digit in zip(cells, solution, strict=True)
    )
    return "version: 1&#10;" + "".join(fields)


def zeros(cells):
    return cells.replace(".", "0")


# What stands before, each puzzle given its cells and solution, and what stands after.
STYLES = {
    **{
        f"blank {mark}": ("", lambda p, s, mark=mark: p.replace(".", mark), "") for mark in "0_-*Xx"
    },
    "comment": ("# mine\n", lambda p, s: f"{p} # 12 clues, 2026-01-01", ""),
    "numbered": ("My puzzles\n\n", lambda p, s: f"12. {p}\t2.3", ""),
    "hash number": ("", lambda p, s: f"#12 {p}", ""),
    "hash number and dashes": ("", lambda p, s: f"#12 {p.replace('.', '-')}", ""),
    "number without a space": ("{Easy}\n", lambda p, s: f"7.{p}", ""),
    "sections": ("<<< Mine >>>\n", lambda p, s: f"[Colors]\n{p}", ""),
    "dated": ("", lambda p, s: "\n".join(["2027-01-01", *rows(p)]), ""),
    "numpy": (
        "",
        lambda p, s: "[" + "\n ".join(f"[{' '.join(row)}]" for row in rows(zeros(p))) + "]",
        "",
    ),
    "pandas": ("0,1,2,3,4,5,6,7,8\n", lambda p, s: spread(p, blank="NaN"), ""),
    "short fields": ("", lambda p, s: f"1,2,3,{p.replace('.', '-')},{s}.0", ""),
    "fenced json": (
        "```json\n",
        lambda p, s: json.dumps({"puzzle": zeros(p), "variant": "classic"}),
        "```",
    ),
    "tdoku": ("", lambda p, s: f"{p}:1:{s}", ""),
    "exchange": ("", lambda p, s: f"00015097c6c3 {zeros(p)}  7.2", ""),
    "link": ("", lambda p, s: f"https://sudokuexchange.com/play/?s={zeros(p)}", ""),
    "spaced": ("", lambda p, s: " ".join(rows(p)), ""),
    "word processor": ("", lambda p, s: p.replace("...", "…"), ""),
    "solution below": ("", lambda p, s: f"{p}\n{s}", ""),
    "solution first": ("solution,puzzle\n", lambda p, s: f"{s},{p}", ""),
    "kaggle": ("quizzes,solutions\n", lambda p, s: f"{zeros(p)},{s}", ""),
    "rounded solution": ("", lambda p, s: f"{p};6,1E+80", ""),
    "excel text": ("sep=;\nNr;Puzzle\n;\n", lambda p, s: f'1;="{zeros(p)}";"a; b"', ";\n"),
    "sdk": ("#Aauthor\n#B25-12-2026\n", lambda p, s: "\n".join(rows(p)), ""),
    "sudocue": (
        "",
        lambda p, s: "\n".join(["[Puzzle]", *rows(p), "[State]", *rows(s[:40] + p[40:])]),
        "",
    ),
    "headed": ("2026\n", lambda p, s: "\n".join(["Grid 01", *rows(zeros(p))]), ""),
    "dashes": ("", lambda p, s: "\n".join(rows(p.replace(".", "-"))) + "\n", ""),
    "bands": (
        "",
        lambda p, s: "\n\n".join("\n".join(rows(band)) for band in rows(p, 27)) + "\n",
        "",
    ),
    "double spaced": ("", lambda p, s: "\n\n".join(rows(p)) + "\n", ""),
    "plus frame": ("", lambda p, s: framed(p, "+-------+-------+-------+"), ""),
    "star frame": ("", lambda p, s: framed(p, "*-----------*") + "\n", ""),
    "dot frame": ("", lambda p, s: framed(p, ".-------.-------.-------."), ""),
    "box frame": ("", lambda p, s: framed(p, "├───────┼───────┼───────┤", "│"), ""),
    "cells": ("Title,,,,,,,,\n,,,,,,,,\n", lambda p, s: spread(p) + "\n,,,,,,,,", ""),
    "cells and answers": ("", lambda p, s: f"{spread(p, ';', '0')}\n\n{spread(s, ';')}\n", ""),
    "cells under letters": ("", lambda p, s: "\t".join("ABCDEFGHI") + "\n" + spread(p, "\t"), ""),
    "indented cells": (
        "",
        lambda p, s: "\n".join(f",{row}," for row in spread(p).split()) + "\n",
        "",
    ),
    "81 columns": (
        ",".join(f"c{at}" for at in range(81)) + "\n",
        lambda p, s: spread(p, side=81),
        "",
    ),
    "opensudoku 1": (
        '\n<?xml version="1.0"?>\n<opensudoku>',
        lambda p, s: f'<game data="{zeros(p)}"/>',
        "</opensudoku>",
    ),
    "opensudoku 2": (
        '<opensudoku version="2"><folder name="A &amp; B">',
        lambda p, s: f'<game state="1" data="{saved_game(p, s)}" note=""/>',
        "</folder></opensudoku>",
    ),
    "json lines": ("", lambda p, s: json.dumps({"givens": p, "solution": s}), ""),
    "json rows": (
        "",
        lambda p, s: json.dumps([list(map(int, row)) for row in rows(zeros(p))], indent=1),
        "",
    ),
    "ipuz": (
        "",
        lambda p, s: (
            "ipuz("
            + json.dumps(
                {
                    "kind": ["http://ipuz.org/sudoku#1"],
                    "empty": ".",
                    "puzzle": [[{"given": cell} for cell in row] for row in rows(p)],
                },
                indent=1,
            )
            + ")"
        ),
        "",
    ),
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8-sig", "\r")]
)
def test_every_style_reads_to_its_puzzles(read, three, style, encoding, end):
    before, write, after = STYLES[style]
    text = (
        before + "".join(write(sudoku.givens, sudoku.solution) + "\n" for sudoku in three) + after
    )
    assert read(text.replace("\n", end).encode(encoding)) == [sudoku.givens for sudoku in three]


def test_the_public_samples(read, shared_data):
    folder = shared_data / "samples"
    three = (folder / "three.txt").read_text(encoding="utf-8").split()
    tdoku = [
        line[:81]
        for line in (folder / "tdoku-test-puzzles.txt").read_text(encoding="utf-8").split()
    ]
    for path in folder.iterdir():
        expected = {"first": three[:1], "tdoku": tdoku}.get(path.name[:5], three)
        warnings = []
        assert (read(path, warnings), warnings) == (expected, []), path


@pytest.mark.parametrize("style", ["--one-line", "--compact", "--readable", "--csv"])
@pytest.mark.parametrize(
    "more", [[], ["--solution"], ["--solution", "--stats", "--instructions", "--timer"]]
)
def test_what_qqwing_prints(read, tool, three, style, more):
    givens = [sudoku.givens for sudoku in three]
    assert (
        read(
            tool(
                "qqwing",
                "--solve",
                "--puzzle",
                "--nosolution",
                style,
                *more,
                given="\n".join(givens),
            )
        )
        == givens
    )


@pytest.mark.parametrize(
    "style", ["sdk", "plus frame", "cells", "kaggle", "tdoku", "opensudoku 1", "json lines"]
)
def test_a_slip_in_one_puzzle_is_never_passed_over(read, three, style):
    before, write, after = STYLES[style]
    first, second, third = (write(sudoku.givens, sudoku.solution) for sudoku in three)
    cells = [at for at, char in enumerate(second) if char in "123456789"][
        : 81 - three[1].givens.count(".")
    ]
    for at in cells:
        for slip in ("l", "?", "55"):
            found = read(
                f"{before}{first}\n{second[:at]}{slip}{second[at + 1 :]}\n{third}\n{after}"
            )
            assert any(isinstance(item, Problem) for item in found), (at, slip)
            assert {item for item in found if isinstance(item, str)} <= {
                three[0].givens,
                three[2].givens,
            }


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("puzzle\n5.3E+80\n", 2, "rounded"),
        ("a;b\n1;5,30070E+80;" + "123456789" * 9, 2, "rounded"),
        ("\n" + "1..2." * 16, 2, "it has 80 cells"),
        ("1.2......\n" * 3 + "1.2.....\n" + "1.2......\n" * 5, 4, "8 cells, not 9"),
        ("title\n" + "1.2......\n" * 8, 2, "8 of its 9 rows"),
        ("1..2..5.........", 1, 'column 3 has "5"'),
        ('<a>\n<game data="123"/></a>', 2, "3 cells"),
        ("<opensudoku>\n<game data=", 2, "cut short"),
        ('{\n"givens": "12",\n', 2, "cut short"),
        ('{"kind": ["http://ipuz.org/crossword#1"]}', 1, "not a Sudoku"),
        ('{"kind": ["http://ipuz.org/sudoku#1"], "cages": [{}]}', 1, "cages"),
        ('{"givens": "1...............", "thermometers": [[0, 1]]}', 1, "thermometers"),
        ("[" * 100_000, 1, "limit of 20"),
        ("N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZ", 1, "cut short"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_problem_names_line_and_cause(read, text, line, said):
    (problem,) = read(text)
    assert (problem.place.line, said in problem.cause) == (line, True), problem


def test_dropped_zeros_are_put_back_with_a_warning(read):
    sudoku = next(
        sudoku
        for sudoku in publisher.generate_puzzles(20, "hard", seed=1)
        if sudoku.givens[:2] == ".."
    )
    warnings = []
    assert read(f"{int(zeros(sudoku.givens))},{sudoku.solution}", warnings) == [sudoku.givens]
    assert "leading zeros" in warnings[0].cause


def test_empty_rows_at_the_edge_of_a_spreadsheet_belong_to_the_grid(read, three):
    first, last = "." * 9 + three[0].solution[9:], three[1].solution[:72] + "." * 9
    assert len(reference.solutions(first)) == len(reference.solutions(last)) == 1
    assert read(f"{spread(first)}\n,,,,,,,,\n{spread(last)}\n,,,,,,,,\n{spread(first)}") == [
        first,
        last,
        first,
    ]


def test_a_16x16_in_any_digits(read):
    (sudoku,) = publisher.generate_puzzles(1, "beginner", size=16, seed=1)
    cells = sudoku.givens
    from_zero = cells.translate(str.maketrans("123456789ABCDEFG", "0123456789abcdef"))
    numbers = "\n".join(
        " ".join(str(int(cell, 17)) for cell in row) for row in rows(zeros(cells), 16)
    )
    for text in (
        from_zero,
        zeros(cells),
        "\n".join(rows(from_zero, 16)),
        numbers,
        numbers.replace(" ", ","),
    ):
        assert read(text) == [cells]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda cells: cells.replace(".", "?"),
        lambda cells: " ".join(cells) + " easy",
        lambda cells: "\n".join(rows(cells.replace(".", "o"))),
        lambda cells: spread(cells).replace("\n", ",easy\n", 1),
        lambda cells: spread(cells, blank="O"),
        lambda cells: spread(cells, blank="0", side=81) + ",25,47",
        lambda cells: json.dumps([f"{cells} {cells}"]),
    ],
)
@pytest.mark.parametrize("beside", [str, spread])
def test_a_puzzle_in_an_unknown_style_is_reported_wherever_it_stands(read, three, spoil, beside):
    odd, sound = spoil(three[0].givens), beside(three[1].givens)
    for text in (f"{odd}\n{sound}", f"{sound}\n{odd}"):
        warnings = []
        found = read(text, warnings)
        puzzles = [item for item in found if isinstance(item, str)]
        assert set(puzzles) <= {three[0].givens, three[1].givens}
        assert warnings or len(puzzles) < len(found) or len(set(puzzles)) == 2


def test_each_puzzle_of_a_json_list_has_its_own_line(read, three):
    text = json.dumps([rows(three[0].givens), rows(three[1].givens[:80])], indent=1)
    sound, problem = read(text)
    assert (sound, problem.place.line) == (three[0].givens, 13)


def test_text_among_puzzles_is_counted(read, three):
    warnings = []
    assert len(read(f"Title\n{three[0].givens}\nhello\n{three[1].givens}\nbye", warnings)) == 2
    assert [(warning.place.line, "2 lines" in warning.cause) for warning in warnings] == [(3, True)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no puzzle"),
        ("just words\n", "no puzzle"),
        (b"PK\x03\x04\0\0\0\x08" * 3, "not a workbook"),
        (b"%PDF-1.4", "not a plain text file"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a/>', "entity"),
        ('{"format": 99, "puzzles": []}', "later release"),
        ("." * 2000, "limit of 1,000 bytes"),
        ("[\n" + "0,\n" * 200, "limit of 500 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_whole_file_is_refused(read, monkeypatch, text, said):
    monkeypatch.setattr(reading, "MOST_BYTES", 1000)
    monkeypatch.setattr(jsonfile, "MOST_CHARACTERS", 500)
    with pytest.raises(InputError, match=said):
        read(text)
