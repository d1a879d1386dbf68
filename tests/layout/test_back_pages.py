"""Hints fill their pages evenly, and answers have labels that `verify` can read."""

import random

import pytest
from helpers.planting import Copy
from helpers.readback import page_texts

from publisher.base.units import Size
from publisher.layout.book.answers.rows import AnswerRows, Need
from publisher.layout.hints.columns import Table
from publisher.puzzles.extent import Extent


def test_a_list_that_just_overflows_a_page_is_shared_evenly():
    pages = Table(10, 2, [1] * 76).shared_out([600, 600])
    assert [[len(column) for column in page] for page in pages] == [[19, 19], [19, 19]]


@pytest.mark.parametrize("seed", range(20))
def test_every_hint_is_placed_once_and_no_page_is_empty_or_overfull(seed):
    draw = random.Random(seed)
    table = Table(10, draw.randint(1, 3), draw.choices([1, 1, 2, 4], k=draw.randint(5, 90)))
    rooms = [200.0, 300.0, 300.0]
    while not table.fits(rooms):
        rooms.append(300.0)
    pages, heights = table.shared_out(rooms), table.heights(table.widest_pad(rooms))
    assert [at for page in pages for column in page for at in column] == [*range(len(heights))]
    for page, room in zip(pages, rooms, strict=True):
        assert page[0] and all(sum(heights[at] for at in one) <= room + 1 for one in page)


def test_rows_of_answers_are_shared_evenly_and_a_lone_answer_is_centred():
    pages = AnswerRows([Need(Extent(9, 4), 300, 50)] * 5, Size(400, 620), 10, 12).pages()
    assert sorted(map(len, pages)) == [2, 3]
    assert all(2 * row.lefts[0] + row.widths[0] == pytest.approx(400) for row in pages[0])


def test_verify_reads_the_label_beside_an_answer(build):
    built = build(
        "seed: 1\nshow: {how_to_play: false}\npage: {size: letter, answers_per_page: 6}\n"
        "puzzles: [{size: 4, difficulty: beginner, count: 2}]"
    )
    page, copy = built.puzzles[0]["answer"]["page"], Copy(built.folder).without_digests()
    assert not copy.faults()
    with copy.texts(page) as texts:
        texts[texts.index("2")] = "1"
    assert copy.faults()


def test_a_word_searchs_answer_has_its_title(build):
    built = build(
        "seed: 1\nshow: {how_to_play: false}\n"
        "puzzles: [{type: word-search, theme: christmas, difficulty: beginner, count: 1}]"
    )
    (puzzle,), pages = built.puzzles, page_texts(built.folder / "book.pdf")
    assert "Christmas" in pages[puzzle["answer"]["page"] - 1]
