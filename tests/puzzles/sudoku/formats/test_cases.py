"""Files as other programs write them, each beside what it must give."""

import json
from pathlib import Path
from random import Random

import pytest

from publisher.base.errors import InputError, Problem
from publisher.puzzles.sudoku.formats.reading import puzzles_in
from publisher.puzzles.sudoku.formats.record import puzzle_fields
from publisher.puzzles.sudoku.model.puzzle import grid_text

CASES = sorted(
    path.with_suffix("") for path in (Path(__file__).parent / "cases").glob("*.expected")
)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_a_case_gives_its_puzzles_and_no_warning(path):
    expected, warnings = Path(f"{path}.expected").read_text(encoding="utf-8").splitlines(), []
    found = list(puzzles_in(path, warnings.append))
    assert [item for item in found if isinstance(item, Problem)] + warnings == []
    if expected[0].startswith("{"):
        assert [puzzle_fields(item.puzzle) for item in found] == list(map(json.loads, expected))
    else:
        assert [grid_text(item.puzzle.givens) for item in found] == expected


def spoiled(data, random):
    for _ in range(random.randint(1, 3)):
        start, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        pieces = [b"", data[other : other + 12], b"null", b"[]", b"{}", b"99", "²".encode()]
        piece = random.choice([*pieces, bytes([random.choice(b'0159.|:+,"\n <>x-#')])])
        data = data[:start] + piece + data[start + random.choice([0, 1, 1, 2, 9, 200]) :]
    return data


@pytest.mark.parametrize("path", CASES, ids=lambda item: item.name)
def test_a_spoiled_case_gives_only_puzzles_and_clear_errors(path, read):
    random = Random(path.name)
    for _ in range(25):
        try:
            found = read(spoiled(path.read_bytes(), random))
        except InputError as error:
            found = error.problems
        assert found
        assert all(isinstance(item, str) or (item.cause and item.place) for item in found)
