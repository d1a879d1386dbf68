"""Files in other people's notations, damaged at random."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from publisher.base.errors import InputError, Problem
from publisher.puzzles.sudoku.formats.reading import puzzles_in
from publisher.puzzles.sudoku.formats.record import puzzle_fields, puzzle_from

FILES = ["calcudoku-letters", "futoshiki-drawn", "puzzlink", "samurai-five-grids"]
STRAYS = [*"0159.aAzv^<>+-*/:,x \t\n×٣", "", "99999999999"]


def damaged(text, random):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(text) + 1)
        new = random.choice([random.choice(STRAYS), text[at // 2 : at]])
        text = text[:at] + new + text[at + random.choice([0, 1, 1, 9]) :]
    return text


@pytest.mark.parametrize("name", FILES)
def test_each_puzzle_is_well_formed_or_has_a_problem_with_a_place(name, tmp_path, tries=60):
    sound = (Path(__file__).parent / "brought" / f"{name}.txt").read_text("utf-8")
    random, path = Random(name), tmp_path / "in.txt"
    for _ in range(tries):
        path.write_text(text := damaged(sound, random), "utf-8")
        with suppress(InputError):
            for found in puzzles_in(path, lambda _: None):
                assert found.place, text
                if not isinstance(found, Problem):
                    assert puzzle_from(puzzle_fields(found.puzzle)) == found.puzzle, text
