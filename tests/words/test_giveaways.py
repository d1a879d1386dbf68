"""No answer in a column shows a word of the crossword that is printed beside it."""

from itertools import pairwise

import pytest

from publisher.base.errors import InputError
from publisher.base.job import Job
from publisher.building.supply.past import Past
from publisher.building.supply.supply import supply
from publisher.config.reading import config_from_text

FRUIT = "type: crossword, difficulty: hard, size: 11, theme: fruit"
OWN = "type: crossword, difficulty: hard, words: {otter: It swims, heron: It wades}"


def column(*puzzles, start=4, days=8, more=""):
    listed = ", ".join(f"{{{puzzle}}}" for puzzle in puzzles)
    return (
        f"kind: column\nseed: 1\nstart: 2027-01-{start:02}\ndays: {days}\n"
        f"width: 260mm\nschedule: {{together: [{listed}]}}\n{more}"
    )


@pytest.fixture
def words(tmp_path):
    """Gives the words of each of a column's puzzles, which it makes without laying out a page."""

    def made(text):
        (volume,) = config_from_text(text, tmp_path).volumes
        stock = supply(volume, None, "1", Past(), Job()).stock
        return [set(entry.fields["words"]) for entry in stock.entries()]

    return made


@pytest.mark.parametrize("wait", [1, 3])
def test_a_theme_gives_words_that_the_answer_does_not_show(words, wait):
    days = words(column(f"{FRUIT}, answer_day: {wait}"))
    assert [len(day) for day in days] == [9] * 8
    assert not any(old & new for old, new in zip(days, days[wait:], strict=False))


@pytest.mark.parametrize("other", ["word-fit", "word-search"])
def test_the_answer_to_another_type_counts(words, other):
    made = words(column(FRUIT, f"type: {other}, difficulty: easy, size: 9, theme: fruit", days=3))
    for at in (2, 4):
        assert not made[at] & (made[at - 2] | made[at - 1])


def test_two_crosswords_with_their_answers_on_the_same_day(words):
    made = words(column(FRUIT, f"{FRUIT}, title: Extra", days=3, more="answer_day: same"))
    assert not any(made[at] & made[at + 1] for at in (0, 2, 4))


@pytest.mark.parametrize(
    ("puzzles", "said"),
    [
        ([OWN], "show HERON and OTTER, which gives its clues away.\n  Give each day"),
        ([f"{FRUIT}, title: {title}" for title in "ABC"], "too few other words.\n  Use theme"),
    ],
)
def test_too_few_words_are_refused(words, puzzles, said):
    with pytest.raises(InputError, match=said):
        words(column(*puzzles, days=2))


@pytest.mark.parametrize(
    "text",
    [
        column(OWN.replace("hard", "easy"), days=2),
        column(OWN, days=2, more="answer_day: same"),
        column(OWN, days=2, more="answers: false"),
    ],
)
def test_words_may_repeat_where_nothing_is_given_away(words, text):
    assert words(text) == [{"OTTER", "HERON"}] * 2


def test_a_later_build_avoids_the_last_answer_and_is_kept(build, monkeypatch):
    monkeypatch.setattr("publisher.config.turns.dealt_seed", lambda *_: "alike+0")
    first = build(column(FRUIT, days=1), out="first")
    second = build(text := column(FRUIT, start=5, days=1), out="second")
    old, new = (set(built.puzzles[0]["words"]) for built in (first, second))
    assert not old & new
    before = second.givens
    again = build(text, out="second")
    assert again.givens == before and "clues away" not in again.err


def test_a_built_issue_stays_until_it_is_replaced(build, monkeypatch):
    monkeypatch.setattr("publisher.config.turns.dealt_seed", lambda *_: "alike+0")
    with monkeypatch.context() as patch:
        patch.setattr("publisher.building.supply.column_turns.avoid_giveaways", lambda *_: None)
        before = build(text := column(FRUIT, days=2)).puzzles
    again = build(text)
    assert again.puzzles == before and "--replace 2027-01-05/1" in again.err
    after = build(text, "--replace", "2027-01-05/1").puzzles
    assert after[0]["givens"] == before[0]["givens"]
    assert not any(set(old["words"]) & set(new["words"]) for old, new in pairwise(after))
