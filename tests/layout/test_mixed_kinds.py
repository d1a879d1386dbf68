"""Books and columns that hold several types of puzzle."""

from types import SimpleNamespace

import pytest
from helpers.readback import page_texts

import publisher
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.design import design_for
from publisher.puzzles.registry import family_named

pytestmark = pytest.mark.usefixtures("small_cover_image")

KAKURO = "{type: kakuro, difficulty: easy, size: 5, count: 1}"
BINARY = "{type: binary, difficulty: easy, size: 6, count: 1}"
MIXED = f"seed: 1\npuzzles: [{KAKURO}, {BINARY}]\n"


def test_the_front_cover_names_the_kinds(build, cli):
    built = build(MIXED + "title: Sums and Bits\ncover: {design: bold}")
    assert "KAKURO · BINARY" in page_texts(built.folder / "book.pdf")[0]
    assert cli("verify", built.folder).status == 0


def test_a_title_that_names_the_kinds_is_not_repeated(build):
    built = build(MIXED + "title: Kakuro and Binary\ncover: {design: bold}")
    assert page_texts(built.folder / "book.pdf")[0].count("BINARY") == 1


def test_cover_art_is_the_largest_grid_of_its_family():
    puzzles = [
        SimpleNamespace(puzzle=SimpleNamespace(type=name, givens=[[0] * side] * side))
        for name, side in (("kakuro", 5), ("binary", 10), ("kakuro", 8), ("kakuro", 6))
    ]
    assert family_named("kakuro").cover_art.best_of(puzzles, 1) == 2


@pytest.mark.parametrize(
    ("config", "per_page"),
    [
        (MIXED, 1),
        (MIXED.replace("count: 1", "count: 2"), 2),
        (MIXED + "page: {puzzles_per_page: 4}", 4),
        (MIXED.replace("count: 1", "count: 1, puzzles_per_page: 4"), 4),
        ("puzzles: [{difficulty: easy, size: 6, count: 1}]", 4),
    ],
)
def test_a_short_section_has_fewer_and_larger_places(plan, config, per_page):
    layout = next(text for label, text in plan(config).items() if label.startswith("Puzzles 1"))
    assert f"{per_page} a page" in layout


def test_a_column_names_the_kind_of_an_answer_that_is_not_todays(build, cli):
    kakuro, binary = (one.replace(", count: 1", "") for one in (KAKURO, BINARY))
    built = build(
        "kind: column\nseed: 1\nstart: 2027-01-04\ndays: 3\nwidth: 5in\n"
        f"schedule: {{mon: {kakuro}, tue: {binary}, wed: {binary}}}"
    )
    tuesday, wednesday = (page_texts(built.folder / f"2027-01-0{day}.pdf")[0] for day in (5, 6))
    assert "Monday’s answer: Kakuro" in tuesday
    assert "Tuesday’s answer" in wednesday and "answer:" not in wednesday
    assert cli("verify", built.folder).status == 0


def test_a_cover_states_a_shared_size_once(tmp_path):
    text = MIXED.replace("size: 5", "size: 6")
    book = publisher.parse_config(text, folder=tmp_path).volumes[0].settings
    assert CoverFacts(book, design_for(book, book.sections), book.sections).facts["sizes"] == "6×6"
