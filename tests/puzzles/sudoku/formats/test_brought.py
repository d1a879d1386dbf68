"""Puzzles as setters type them and as other sites link to them."""

import json
from pathlib import Path

import pytest
from helpers.readback import page_texts
from lzstring import LZString

from publisher.base.errors import Problem

BROUGHT = Path(__file__).with_name("brought")
# Each has its givens, its regions and its solution.
JIGSAWS = {
    4: ("1.....4..2.....1", "1223124312431443", "1432214332144321"),
    5: ("..34.5.............5.12..", "1111234122344423354235555", "2534154132135243241541253"),
    7: (
        ".....4....5..2.5.63...4...3...57.1.5..2....1.....",
        "1112222111133244555326445332645553364477776666777",
        "6273145431567215463277421536365721457324612164753",
    ),
}


def text_of(name):
    return (BROUGHT / f"{name}.txt").read_text(encoding="utf-8")


def solution_of(name):
    return (BROUGHT / f"{name}.txt.expected").read_text(encoding="utf-8").strip()


def rows(cells, size):
    return "".join(cells[at : at + size] + "\n" for at in range(0, len(cells), size))


@pytest.fixture
def solved(cli, tmp_path):
    def rate(text):
        (tmp_path / "in.txt").write_text(text, encoding="utf-8")
        ran = cli("rate", "in.txt", "--format", "json", "--jobs", 1)
        assert ran.status == 0 and "passed over" not in ran.err, ran.err
        return [json.loads(line)["solution"] for line in ran.out.splitlines()]

    return rate


@pytest.mark.parametrize("name", sorted(path.stem for path in BROUGHT.glob("*.txt")))
def test_rate_finds_the_one_puzzle_and_its_solution(solved, name):
    assert solved(text_of(name)) == [solution_of(name)]


@pytest.mark.parametrize("order", ["01423", "40123"])
def test_a_samurai_may_have_its_centre_elsewhere_and_a_grid_to_a_line(solved, three, order):
    grids = ["".join(part.split()[1:]) for part in text_of("samurai-five-grids").split("\n\n")]
    lines = [three[0].givens, *(grids[int(at)] for at in order), three[1].givens]
    expected = [three[0].solution, solution_of("samurai-five-grids"), three[1].solution]
    assert solved("\n".join(lines)) == expected


def test_five_grids_that_only_share_empty_corners_stay_apart(read):
    assert len(read("\n".join(f"....{digit}".ljust(81, ".") for digit in "12345"))) == 5


def test_typed_puzzles_may_follow_one_another_with_titles_and_other_signs(solved):
    cages = text_of("calcudoku-letters").replace("*", "×").replace("/", "÷").replace(": ", " = ")
    text = f"Easy\n{cages}\nTuesday's\n{text_of('futoshiki-drawn')}\n{cages.upper()}"
    names = ["calcudoku-letters", "futoshiki-drawn", "calcudoku-letters"]
    assert solved(text) == list(map(solution_of, names))


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("calcudoku-letters", "h: 4/", "", "has no clue"),
        ("calcudoku-letters", "7+", "7", "needs one sign"),
        ("calcudoku-letters", "h: 4/", "a: 4/", "no cage of its own"),
        ("calcudoku-letters", "abde", "abd", "as many rows"),
        ("futoshiki-drawn", "v   ^", "v ^", "not in line"),
        ("futoshiki-drawn", "2   .   3   .", "", "as many rows"),
        ("puzzlink", "i8i", "", "cut short"),
        ("puzzlink", "sudoku", "nurikabe", "puzzles that cannot be read"),
    ],
)
def test_a_slip_is_named(read, name, old, new, cause):
    (problem,) = read(text_of(name).replace(old, new))
    assert isinstance(problem, Problem) and cause in problem.cause


@pytest.mark.parametrize("size", JIGSAWS)
def test_a_small_jigsaw_is_read_however_it_is_written(solved, size):
    givens, regions, solution = JIGSAWS[size]
    lettered = regions.translate(str.maketrans("1234567", "ABCDEFG"))
    cells = [
        {"region": int(region) - 1} | ({} if given == "." else {"value": int(given), "given": True})
        for given, region in zip(givens, regions, strict=True)
    ]
    grid = [cells[at : at + size] for at in range(0, size * size, size)]
    for text in (
        f"{givens}|{regions}",
        f"{rows(givens, size)}\n{rows(regions, size)}",
        f"{rows(givens, size)}\n{rows(lettered, size)}",
        json.dumps({"puzzle": givens, "regions": regions}),
        LZString().compressToBase64(json.dumps({"size": size, "grid": grid}, separators=",:")),
    ):
        assert solved(text) == [solution], text


def test_a_grid_of_five_needs_its_regions(read):
    (problem,) = read(rows(JIGSAWS[5][0], 5))
    assert "regions" in problem.fix


def test_what_is_only_read_is_printed_with_its_own_rules_and_verified(cli, build, tmp_path):
    lines = [f"{givens}|{regions}\n" for givens, regions, _ in JIGSAWS.values()]
    (tmp_path / "own.txt").write_text("".join(lines) + text_of("some-dots"), encoding="utf-8")
    build("title: Own\nlessons: true\npuzzles:\n- {from: own.txt}\n")
    assert cli("verify", "out").status == 0
    words = " ".join(" ".join(page_texts(next((tmp_path / "out").glob("*.pdf")))).split())
    assert "Not all dots are given" in words and "no dot, neither" not in words
    assert all(f"1 to {size}" in words for size in JIGSAWS)


@pytest.mark.parametrize(("variant", "size"), [("jigsaw", 5), ("kropki-pairs", 9)])
def test_what_is_only_read_is_not_made(cli, variant, size):
    ran = cli(
        "generate", "--variant", variant, "--size", size, "--difficulty", "easy", "--count", 1
    )
    assert ran.status and "from a file, but not made" in ran.err
