"""Seeded mutations of the titles, badges and borders that layout itself has to read."""

import os
import re
from contextlib import suppress
from random import Random

from publisher import PublisherError
from publisher.layout.book.business import _wrong_counts
from publisher.layout.border import _symbols_of
from publisher.layout.cover.ranking import ranks_in, ranks_in_badge

COUNT = int(os.environ.get("MUTATIONS", "150"))
PIECES = [*"0189 .,:-–+%$×x#()[]*?\\/İßǆ́数独²٣\u00a0🙂", " to ", "1,000", "9" * 30, "Sudoku", "of "]


def mutations(*good):
    random = Random(1)
    for _ in range(COUNT):
        text = random.choice(good)
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(PIECES) + text[at + random.choice((0, 1, 5)) :]
        yield text


def letters(*texts):
    return re.sub(r"[\W_]", "", "".join(texts))


def test_a_title_keeps_every_letter_when_its_largest_words_are_chosen():
    titles = mutations("The Big Sudoku Book: Volume 2", "A Word Search a Day", "数独大全")
    for title, hero in zip(titles, mutations("Sudoku", "word search", "数独"), strict=True):
        assert letters(*ranks_in(title, [hero, "Sudoku"])) == letters(title)


def test_a_badge_keeps_every_digit():
    for badge in mutations("Ages 4 to 8", "Only $9.99", "100+ puzzles"):
        assert re.findall(r"\d", "".join(ranks_in_badge(badge))) == re.findall(r"\d", badge)


def test_a_wrong_count_is_quoted_from_its_title():
    for title in mutations("Over 1,000 Puzzles for 2027", "Book 2 of 300 Sudoku"):
        assert all(said in title for said in _wrong_counts(title, 60, {30}))


def test_a_border_names_some_symbols_or_is_refused():
    for typed in mutations("christmas", "pictures/animals", "shapes"):
        with suppress(PublisherError):
            assert _symbols_of(typed, None)
