import json

import pytest
from helpers.manifests import all_files

from publisher.base.workers import spread as workers

BOOK = "title: One\npuzzles:\n  easy: 5\n  medium: 4\n"


def test_the_same_seed_gives_the_same_bytes_on_one_core_or_two(build, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_ALONE", 0)
    one, two = (build(BOOK, "--seed", 3, "--jobs", jobs, out=f"j{jobs}") for jobs in (1, 2))
    assert one.contents == two.contents


def test_a_rebuild_gives_the_same_bytes(build):
    first = build(BOOK).contents
    assert build(BOOK).contents == first


def test_a_new_title_and_layout_keep_every_puzzle(build):
    first = build(BOOK).givens
    again = build(BOOK.replace("One", "Two") + "page: {size: a5, puzzles_per_page: 2}\n")
    assert again.givens == first
    assert "0 new, 9 kept" in again.out


def test_a_larger_count_keeps_every_puzzle_and_equals_a_first_build(build):
    first = build(BOOK, "--seed", 1).givens
    larger = BOOK.replace("easy: 5", "easy: 8")
    grown = build(larger).givens
    assert set(first) < set(grown)
    assert grown == build(larger, "--seed", 1, out="other").givens


def test_puzzles_are_kept_even_if_the_generator_would_make_others(build):
    built = build(BOOK, "--seed", 1)
    first, path = built.givens, built.folder / "puzzles.json"
    path.write_text(
        path.read_text(encoding="utf-8").replace('"seed": 1', '"seed": 2'), encoding="utf-8"
    )
    assert build(BOOK).givens == first


def test_puzzles_that_still_fit_new_settings_are_kept(build):
    first = build("puzzles:\n- {difficulty: easy, count: 6, clues: 34}\n").givens
    assert build("puzzles:\n- {difficulty: easy, count: 6, clues: 30-36}\n").givens == first
    assert not set(first) & set(
        build("puzzles:\n- {difficulty: easy, count: 6, clues: 30}\n").givens
    )


def test_twin_sections_do_not_repeat_each_other(build):
    assert len(set(build("puzzles:\n" + "- {difficulty: easy, count: 3}\n" * 2).givens)) == 6


@pytest.mark.parametrize(
    ("text", "options"),
    [(BOOK, ["--fresh"]), (BOOK, ["--seed", 2]), (BOOK.replace("easy: 5", "easy: 2"), [])],
)
def test_a_printing_that_loses_puzzles_is_kept_whole(build, text, options):
    first = build(BOOK, "--seed", 1).contents
    assert build(text, *options).contents != first == all_files("out/earlier/printing-1")


def truncated(text):
    return text[: len(text) // 2]


def wrong_solution(text):
    solution = json.loads(text)["puzzles"][1]["solution"]
    return text.replace(solution, solution[1] + solution[0] + solution[2:])


def wrong_grade(text):
    return text.replace('"difficulty": "easy"', '"difficulty": "hard"', 1)


def later_format(text):
    return text.replace('"format": 4', '"format": 99')


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (truncated, "cut short"),
        (wrong_solution, "line 3: Puzzle 2"),
        (wrong_grade, "It is easy"),
        (later_format, "later release"),
    ],
)
def test_a_damaged_manifest_that_no_ledger_has_is_left_alone(build, tmp_path, damage, said):
    built = build(BOOK)
    (tmp_path / "publisher.ledger").unlink()
    path = built.folder / "puzzles.json"
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    before = built.contents
    assert said in build(BOOK, status=2).err
    assert built.contents == before
    build(BOOK, "--fresh")
    assert set(before.values()) <= set(all_files("out/earlier").values())


@pytest.mark.parametrize("damage", [truncated, wrong_solution, wrong_grade])
def test_the_ledger_mends_a_damaged_manifest_and_keeps_it(build, damage):
    built = build(BOOK)
    path, before = built.folder / "puzzles.json", built.contents
    damaged = damage(path.read_text(encoding="utf-8")).encode()
    path.write_bytes(damaged)
    assert "had been changed" in build(BOOK).err
    assert built.contents == before
    assert all_files("out/earlier") == {"other-files/puzzles.json": damaged}
