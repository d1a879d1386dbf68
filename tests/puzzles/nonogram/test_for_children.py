"""The pictures that `varied` passes over for children."""

import pytest

from publisher.puzzles.nonogram import make

BOOK = """seed: 1
audience: {}
show: {{how_to_play: false, title_page: false, copyright: false, openers: false}}
puzzles: [{{type: nonogram, size: 5, difficulty: easy, count: {}}}]
"""


@pytest.fixture(autouse=True)
def two_pictures(monkeypatch):
    monkeypatch.setattr(make, "_shipped", lambda _: [make.Source("skull"), make.Source("heart")])


def shown(built):
    return sorted(puzzle["picture"] for puzzle in built.puzzles)


def test_children_get_no_skull_even_to_fill_a_count(build):
    assert "at most 1" in " ".join(build(BOOK.format("children", 2), status=2).err.split())
    assert shown(build(BOOK.format("children", 1))) == ["heart"]


def test_a_skull_can_be_asked_for_by_name(build):
    assert shown(build(BOOK.format("children", "1, picture: skull"))) == ["skull"]


def test_a_rebuild_keeps_a_stored_skull(build):
    assert shown(build(BOOK.format("adults", 2))) == ["heart", "skull"]
    assert shown(build(BOOK.format("children", 2))) == ["heart", "skull"]
