"""Exports in the manner of other systems: their puzzles, rules, titles and credits."""

import json
from pathlib import Path
from random import Random

import openpyxl
import pytest

from publisher.base.errors import Problem
from publisher.puzzles.sudoku.formats.reading import puzzles_in
from publisher.puzzles.sudoku.formats.structured import lzstring
from publisher.puzzles.sudoku.model.puzzle import grid_text
from publisher.puzzles.sudoku.solve.rating.assess import assess

CASES = Path(__file__).parent / "cases"
P = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
S = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
Z = P.replace(".", "0")
X = (CASES / "variant-flag.adk").read_text(encoding="utf-8")[:81]
J, REGIONS = (CASES / "jigsaw-regions.txt").read_text(encoding="utf-8").split()[0].split("|")
SIXTEEN = (CASES / "sixteen-letters.txt.expected").read_text(encoding="utf-8").strip()
SAMURAI = (CASES / "samurai-ragged.txt.expected").read_text(encoding="utf-8").strip()


def rows(cells, side=9):
    return [cells[at : at + side] for at in range(0, len(cells), side)]


def block(cells):
    return "\n".join(rows(cells))


def numbers(cells):
    return rows([int(cell) for cell in cells.replace(".", "0")])


def ipuz(cells, kind="", **more):
    kinds = [f"http://ipuz.org/sudoku{kind}#1"]
    return json.dumps({"kind": kinds, "puzzle": numbers(cells), **more})


def fpuzzles(cells, **more):
    grid = [[{"value": n, "given": True} if n else {} for n in row] for row in numbers(cells)]
    return lzstring.compress(json.dumps({"size": 9, "grid": grid, **more}))


def ksudoku(cells, kind):
    columns = "".join(cells[at::9] for at in range(9))
    values = columns.translate(str.maketrans(".123456789", "_bcdefghij"))
    graph = f'<graph order="9" type="custom" specific-type="{kind}"/>'
    return f"<ksudoku><game><puzzle>{graph}<values>{values}</values></puzzle></game></ksudoku>"


def labelled(separator, labels, blank):
    cells = ([cell.replace(".", blank) for cell in row] for row in rows(P))
    lines = (separator.join([label, *row]) for label, row in zip(labels, cells, strict=True))
    return "\n".join([separator.join(["", *"123456789"]), *lines])


@pytest.fixture
def found(tmp_path):
    def read_text(text):
        path, warnings = tmp_path / "puzzles", []
        path.write_text(text, encoding="utf-8")
        every = list(puzzles_in(path, warnings.append))
        assert warnings == []
        return every

    return read_text


PLAIN = {
    "dosuku": json.dumps(
        {"newboard": {"grids": [{"value": numbers(P), "solution": numbers(S)}], "results": 1}}
    ),
    "sudoku.com": json.dumps({"id": 7, "mission": Z, "solution": S, "win_rate": 51.2}),
    "sugoku": json.dumps({"response": {"board": numbers(P)}}),
    "a count of clues": json.dumps({"clues": 30, "grid": "9x9", "data": Z, "full": S}),
    "squares": json.dumps(
        {
            "size": "9",
            "squares": [
                {"x": at % 9, "y": at // 9, "value": int(n)} for at, n in enumerate(Z) if n != "0"
            ],
        }
    ),
    "an object a cell": json.dumps(
        rows([{"value": int(s), "isGiven": p == s} for p, s in zip(P, S, strict=True)])
    ),
    "xml rows": "<sudoku>" + "".join(f"<row>{row}</row>" for row in rows(Z)) + "</sudoku>",
    "xml cells": "<grid>"
    + "".join(
        f'<cell row="{at // 9 + 1}" col="{at % 9 + 1}">{n}</cell>'
        for at, n in enumerate(P)
        if n != "."
    )
    + "</grid>",
    "xml nested cells": "<grid>"
    + "".join("<r>" + "".join(f"<c>{n.strip('.')}</c>" for n in row) + "</r>" for row in rows(P))
    + "</grid>",
    "xml text": f"<a><givens>\n{block(Z)}\n</givens><solution>{S}</solution></a>",
    "hodoku alone": "53+4" + P[3:],
    "hodoku step": f":0100:4:53+4{P[3:]}:124 125:414::",
    "exchange": "https://sudokuexchange.com/play/?d=2&s=5NlQ19j9mGca3OIN1bWGk2m41TjS79",
    "sudokuwiki": "S9B" + "".join("0a" if n == "." else f"0{n}" for n in P),
    "candidates on a line": " ".join(n.replace(".", "123456789") for n in P),
    "lettered rows": labelled(" ", "ABCDEFGHJ", "."),
    "numbered rows": labelled(" | ", "123456789", "0"),
    "lettered cells": labelled(";", "ABCDEFGHI", ""),
    "indexed cells": labelled(",", "012345678", "0"),
    "remarks": "\n".join(f"{row}  (row {at})" for at, row in enumerate(rows(P), 1)),
    "boxes as regions": P + "|" + "".join(str(at // 27 * 3 + at % 9 // 3) for at in range(81)),
    "a title that names a rule": f"{P} # Killer",
    "symmetry": json.dumps({"puzzle": P, "symmetry": "diagonal", "type": "easy"}),
    "ordinary instructions": fpuzzles(P, ruleset="Normal sudoku rules apply. Have fun!"),
}


@pytest.mark.parametrize("name", PLAIN)
def test_an_ordinary_puzzle(found, name):
    (one,) = found(PLAIN[name])
    assert not isinstance(one, Problem), one
    assert (grid_text(one.puzzle.givens), one.puzzle.rules.variant.name) == (P, "classic")


LETTERS = REGIONS.translate(str.maketrans("123456789", "ABCDEFGHI"))
FROM_ZERO = REGIONS.translate(str.maketrans("123456789", "012345678"))
RULED = [
    (f"{J} {LETTERS}", J, "jigsaw"),
    (f"{J},{FROM_ZERO}", J, "jigsaw"),
    (f"{block(J)}\n\n{block(REGIONS)}", J, "jigsaw"),
    (f"{block(J)}\n\n{block(FROM_ZERO)}", J, "jigsaw"),
    (f"puzzle,regions\n{J},{REGIONS}", J, "jigsaw"),
    (json.dumps({"puzzle": J, "type": "jigsaw", "regions": numbers(REGIONS)}), J, "jigsaw"),
    (f"{J}|{REGIONS}|X", J, "diagonal+jigsaw"),
    (f"{block(J)}\n\n{block(LETTERS)}", J, "jigsaw"),
    (f"Sudoku X puzzles\n\n{X}", X, "diagonal"),
    (f"{X}||H", X, "windoku"),
    (f"{X} Sudoku X", X, "diagonal"),
    (f"{X} X", X, "diagonal"),
    (f"# Variant: diagonal\n{block(X)}", X, "diagonal"),
    (f"puzzle,type\n{X},X-Sudoku", X, "diagonal"),
    (json.dumps({"variant": "X", "list": [{"q": X}]}), X, "diagonal"),
    (json.dumps({"diagonal": [X]}), X, "diagonal"),
    (f'<set type="diagonal"><s>{X}</s></set>', X, "diagonal"),
    (ipuz(X, "/diagonalsudoku"), X, "diagonal"),
    (ipuz(X, "/hypersudoku"), X, "windoku"),
    (ksudoku(X, "XSudoku"), X, "diagonal"),
    (SIXTEEN.translate(str.maketrans("123456789ABCDEFG", "ABCDEFGHIJKLMNOP")), SIXTEEN, "classic"),
    (
        "".join((CASES / "samurai-ragged.txt").read_text(encoding="utf-8").split()),
        SAMURAI,
        "samurai",
    ),
]


@pytest.mark.parametrize(("text", "givens", "variant"), RULED, ids=range(len(RULED)))
def test_a_stated_rule_is_honoured(found, text, givens, variant):
    (one,) = found(text)
    assert not isinstance(one, Problem), one
    assert (grid_text(one.puzzle.givens), one.puzzle.rules.variant.name) == (givens, variant)


REFUSED = [
    (f"{P}||P", "percent"),
    (f"{X} # anti-king", "anti-king"),
    (f"puzzle,variant\n{P},toroidal", "toroidal"),
    (f"puzzle,variant\n{P},killer", "killer"),
    (f"{J}|{REGIONS[:-1]}9", "regions"),
    (f"{J}|{REGIONS[:-1]}", "9 regions"),
    (ipuz(P, "/latinsquare"), "latinsquare"),
    (fpuzzles(P, ruleset="Cells a knight's move apart differ."), "knight"),
    (fpuzzles(X, metadata={"rules": "Opposite cells add up to ten."}), "Opposite cells"),
    (fpuzzles(P, cage=[{"cells": ["R1C1"], "value": "rules: Anti-king."}]), "Anti-king"),
    (json.dumps({"antiKing": True, "levels": [{"cells": P}]}), "antiKing"),
    (f'<s><grid>{P}</grid><cage sum="3">1 2</cage></s>', "cage"),
    (f'<s><game data="{P}"><cage sum="3">1 2</cage></game></s>', "cage"),
    (ksudoku(P, "Aztec"), "Aztec"),
    ("123456789" * 81, "Sukaku"),
    ("3x3::k:2560:4097:", "2 cells"),
    ("3x3#123456789", "seed"),
    ("https://sudokupad.app/abcdef1234", "does not hold it"),
    ("https://sudokuexchange.com/play/?s=5NlQ19j9mG", "cut short"),
    (json.dumps({"a": {"b": Z[:-1]}}), "80 cells"),
]


@pytest.mark.parametrize(("text", "said"), REFUSED, ids=[said for _, said in REFUSED])
def test_what_cannot_be_read_is_refused_by_name(found, text, said):
    problem = found(text)[-1]
    assert isinstance(problem, Problem)
    assert said in problem.cause


BYLINED = [
    f"#AAnn Lee\n#DDawn, again\n{block(P)}",
    f"Author: Ann Lee\nDawn, again\n{block(P)}",
    f"# Author: Ann Lee\n00015097c6c3 {Z} 7.2 # Dawn, again",
    f'Title,Puzzle,Setter,Note\n"Dawn, again",{P},Ann Lee,check it',
    ipuz(P, title="Dawn, again", author="Ann Lee"),
    fpuzzles(P, title="Dawn, again", author="Ann Lee"),
    fpuzzles(P, metadata={"title": "Dawn, again", "author": "Ann Lee"}),
    json.dumps({"author": "Ann Lee", "title": "All", "puzzles": [{"name": "Dawn, again", "q": P}]}),
    f'<opensudoku><author>Ann Lee</author><game data="{Z}" note="Dawn, again"/></opensudoku>',
]


@pytest.mark.parametrize("text", BYLINED, ids=range(len(BYLINED)))
def test_a_puzzle_keeps_its_title_and_credit(found, text):
    assert [(item.title, item.credit) for item in found(text)] == [("Dawn, again", "Ann Lee")]


def test_each_grid_has_its_own_heading_and_a_repeat_is_still_read(found):
    text = f"Grid 01\n{block(P)}\nGrid 02\n{block(P)}\n{block(X)}"
    assert [item.title for item in found(text)] == ["Grid 01", "Grid 02", ""]


def test_a_link_that_cannot_be_read_is_a_warning_beside_puzzles(read):
    warnings = []
    assert read(f"From https://sudokupad.app/abcdef1234\n{block(P)}", warnings) == [P]
    assert ["does not hold it" in warning.cause for warning in warnings] == [True]


def test_any_json_gives_only_puzzles_and_clear_errors(read):
    random = Random(1)
    keys = "givens puzzle puzzles grid size kind variant regions rules graph values cage metadata"
    keys = [*keys.split(), "value", "position", "row", "col", "title", "diagonal", "a"]
    leaves = [P, S, REGIONS, numbers(P), "", "x", 9, 0, None, True, 1e99, "ipuz.org/sudoku"]

    def value(depth):
        if not depth or random.random() < 0.3:
            return random.choice(leaves)
        if random.random() < 0.3:
            return [value(depth - 1)] * random.choice([0, 1, 2, 9])
        return {key: value(depth - 1) for key in random.sample(keys, 3)}

    for _ in range(300):
        found = read(json.dumps({"a": P}) + "\n" + json.dumps(value(3)))
        assert all(isinstance(item, str) or (item.cause and item.place) for item in found)


def test_a_small_puzzle_with_few_zeros_is_not_taken_for_regions(read):
    assert read("0000003421434321,1234341221434321") == ["......3421434321"]


def test_each_puzzle_in_xml_has_its_own_line(found):
    assert [item.place.line for item in found(f"<a>\n<b>{P}</b>\n\n<b d='{X}'/></a>")] == [2, 4]


def test_every_sheet_of_a_workbook_is_read(tmp_path):
    book = openpyxl.Workbook()
    for row in numbers(P):
        book.active.append([cell or None for cell in row])
    answer, listed = book.create_sheet("Answer"), book.create_sheet("More")
    for row in numbers(S):
        answer.append(row)
    for row in (["Puzzle", "Author", "Variant"], [X, "Lee, Ann", "X"], [float(Z), "Bo"]):
        listed.append(row)
    book.save(tmp_path / "a.xlsx")
    grid, line, rounded = puzzles_in(tmp_path / "a.xlsx", pytest.fail)
    assert [grid_text(item.puzzle.givens) for item in (grid, line)] == [P, X]
    assert (line.credit, line.puzzle.rules.variant.name) == ("Lee, Ann", "diagonal")
    assert "rounded" in rounded.cause
    assert str(rounded.place).endswith("sheet More, line 3")


def test_solo_ids_of_each_mode(found):
    text = (CASES / "solo-modes.txt").read_text(encoding="utf-8")
    puzzles = [item.puzzle for item in found(text)]
    assert len(puzzles) == len(text.split())
    assert {puzzle.rules.variant.name for puzzle in puzzles} >= {"diagonal", "jigsaw", "killer"}
    assert all(assess(puzzle).graded for puzzle in puzzles)
