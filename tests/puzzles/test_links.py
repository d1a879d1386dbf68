"""Links and game IDs. The grids here are as the other program reads them: pzprjs, or Unruly."""

import json

import pytest

from publisher.base.errors import Place
from publisher.puzzles.files import OtherType, other_types_in
from publisher.puzzles.kakuro import formats as kakuro
from publisher.puzzles.records import puzzle_from
from publisher.puzzles.registry import family_named
from publisher.puzzles.suguru import formats as suguru

_ = None
SITE = "https://puzz.link/p?"
SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
KAKURO = "kakuro/3/3/l3-m-al4C7c"
SUGURU = "suguru/4/3/901s1l2g4h"
UNRULY = "6x6:ABBgCDCdbbFa"
KINDS = ("kakuro", "suguru", "binary")
# What we write, what pzprjs writes, and the puzzle.
LINKS = [
    (
        KAKURO,
        "kakuro/3/3/l30m0al4C7c",
        [
            ["#", [4, 0], [22, 0], "#"],
            [[0, 7], _, _, [3, 0]],
            [[0, 12], _, _, _],
            ["#", [0, 10], _, _],
        ],
        None,
    ),
    (
        "kakuro/3/2/l.k39kZjA-/",
        "kakuro/3/2/l.k39kZjA0",
        [["#", [45, 0], [19, 0], "#"], [[0, 20], _, _, "#"], ["#", _, [3, 9], _]],
        None,
    ),
    (
        "kakuro/9/2/zl3456789abZ-/",
        "kakuro/9/2/zl3456789abZ0",
        [["#", *([n, 0] for n in range(3, 12))], [[0, 45], *[_] * 9], ["#", *[_] * 9]],
        None,
    ),
    (
        SUGURU,
        SUGURU,
        [[1, _, _, _], [_, _, _, 2], [_, 4, _, _]],
        [[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 2, 2]],
    ),
    (
        "suguru/7/4/0018c00u40zh-11j3",
        "suguru/7/4/0018c00u40zh-11j3",
        [[_] * 7, [_] * 7, [_] * 7, [_, 17, _, _, _, _, 3]],
        [[0] * 7, [0] * 7, [0, 0, 0, 1, 1, 2, 2], [0, 0, 0, 0, 1, 2, 2]],
    ),
]


def read(line):
    claimed = other_types_in(line, Place("a file"))
    return [found.fields if isinstance(found, OtherType) else found.cause for found in claimed]


@pytest.mark.parametrize(("ours", "theirs", "givens", "regions"), LINKS)
def test_a_link_is_written_and_read_as_pzprjs_has_it(ours, theirs, givens, regions):
    kind = {"type": "suguru", "regions": regions} if regions else {"type": "kakuro"}
    fields = {"givens": givens, **kind}
    assert (suguru if regions else kakuro).link_for(fields) == SITE + ours
    assert read(SITE + ours) == read(f"http://pzv.jp/p.html?{theirs}") == [fields]


@pytest.mark.parametrize(
    "line",
    [
        f"https://pzprxs.vercel.app/p?{KAKURO}/",
        f"http://pzv.jp/p.html?type=player&{KAKURO}",
        SITE + KAKURO.replace("kakuro", "kakuro_edit"),
        SITE + KAKURO.replace("kakuro", "kakuro/v:"),
        f"Try [this one]({SITE}{KAKURO}), or {SITE}masyu/2/2/b3.",
        f'7,"{SITE}{KAKURO}",easy',
        f"It is at {SITE}{KAKURO}.",
    ],
)
def test_a_link_is_found_in_any_of_its_forms(line):
    assert read(line) == [{"type": "kakuro", "givens": LINKS[0][2]}]


def test_a_game_id_is_read_as_unruly_prints_it():
    rows = [".0..0.0.", "...1....", "0...1..0", "0.....0.", "..1.....", "1......."]
    givens = [[None if cell == "." else int(cell) for cell in row] for row in rows]
    assert read("8x6u:bcbEeDcafDFh") == [{"type": "binary", "givens": givens, "distinct": True}]
    assert read("unruly.html#8x6:bcbEeDcafDFh")[0]["distinct"] is False
    assert read("6x6:zBj")[0]["givens"][4] == [_, _, 1, _, _, _]


@pytest.mark.parametrize(
    "line",
    [SUDOKU, "3x3:a1b2c3zzz", "4x4:zzzzzzzzzv", "16x16:Hard", "10x10: easy", SITE + "kakuru/2/2/j"],
)
def test_no_family_claims_what_is_not_its_own(line):
    assert read(line) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (SITE + KAKURO[:-1], "cut short"),
        (SITE + KAKURO + "7", "more than a grid of 3×3"),
        (SITE + "kakuro/3/3/z", "more than a grid of 3×3"),
        (SITE + KAKURO.replace("m", "%"), "cannot stand"),
        (SITE + "kakuro", "size"),
        (SITE + "kakuro/0/3/", "no cells"),
        (SITE + "kakuro/31/5/z", "31×5, which is over the limit of 30×30"),
        (SITE + f"suguru/{'9' * 5000}/5/z", "far over the limit"),
        (SITE + SUGURU[:-1], "cut short"),
        (SITE + SUGURU + "1", "more than a grid of 4×3"),
        (SITE + SUGURU + "g00", "left out"),
        (UNRULY[:-1], "cut short"),
        (UNRULY + "a", "more than a grid of 6×6"),
        (UNRULY.replace("g", "9"), "not a letter"),
        ("32x32u:zzz", "over the limit"),
    ],
)
def test_a_damaged_or_huge_one_is_refused_with_its_line(line, cause, cli, tmp_path):
    (tmp_path / "mine.txt").write_text(f"{SUDOKU}\n{line}\n", encoding="utf-8")
    ran = cli("rate", "mine.txt", "--jobs", 1)
    assert ran.status == 2
    assert "mine.txt, line 2" in ran.err
    assert cause in " ".join(ran.err.split())


@pytest.mark.parametrize(
    "shape", ["{}\n{}\n{}\n", "1,2,3,{}\n2,2,3,{}\n3,2,3,{}\n", '["{}",\n"{}",\n"{}"]']
)
def test_one_file_may_mix_families(shape, cli, tmp_path):
    (tmp_path / "mine").write_text(shape.format(SITE + KAKURO, SUDOKU, UNRULY), encoding="utf-8")
    ran = cli("rate", "mine", "--format", "json", "--jobs", 1)
    rows = [json.loads(line) for line in ran.out.splitlines()]
    assert [row.get("type") for row in rows] == ["kakuro", None, "binary"]
    assert [row["solutions"] for row in rows] == [1, 1, 1]


def test_a_code_opens_its_own_puzzle_and_no_other():
    proof = family_named("kakuro").Proof()
    puzzle = puzzle_from({"type": "kakuro", "givens": LINKS[0][2]})
    assert proof.opens(SITE + KAKURO, puzzle)
    for other in (KAKURO.replace("7c", "8b"), KAKURO[:-1], SUGURU, ""):
        assert not proof.opens(SITE + other, puzzle)


def test_codes_are_printed_and_scanned_where_a_family_has_links(build, cli):
    sections = (f"{{type: {kind}, difficulty: easy, count: 1}}" for kind in KINDS)
    book = build(f"title: Codes\nqr: true\nseed: 1\npuzzles: [{', '.join(sections)}]")
    assert [puzzle.get("code", False) for puzzle in book.puzzles] == [True, True, False]
    assert "has no link" in book.err
    ran = cli("verify", book.folder, "--jobs", 1)
    assert ran.status == 0
    assert "each QR code opens its own puzzle" in " ".join(ran.out.split())


def test_a_kakuro_may_be_30_cells_besides_its_margin_of_clues():
    (fields,) = read(f"{SITE}kakuro/30/30/k{'.' * 899}55")
    assert len(puzzle_from(fields).givens) == 31


def test_verify_catches_a_code_that_opens_another_puzzle(build, cli, monkeypatch):
    monkeypatch.setattr(family_named("suguru").links, "_link_for", lambda fields: SITE + SUGURU)
    book = build("title: Codes\nqr: true\npuzzles: [{type: suguru, difficulty: easy, count: 1}]")
    ran = cli("verify", book.folder, "--jobs", 1)
    assert ran.status == 1
    assert "puzzle 1 opens something else" in ran.out + ran.err
