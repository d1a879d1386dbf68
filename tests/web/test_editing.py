"""Editing a config's text from a form."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

import pytest
import yaml

from publisher import parse_config
from publisher.base.errors import InputError, KeyPath
from publisher.web.editing.edits import edited, longhand_key, values_of
from publisher.web.editing.longhand import Value, longhand
from publisher.web.editing.paths import changed
from publisher.web.studio.drafts import edited_text

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("configs/*.yaml"), *ROOT.glob("templates/starters/*.yaml")])
NASTY = [
    *("", " a ", "7", "hard", "A: b", "Book #1", "#fff", "a #fun", "“curly”", "Ann's", '"q"', "-"),
    *("[x]", "{page}", "*a", "&b c", "a, b", "Tip:this", "C:\\new.txt", "a\tb.txt", "e\u0301"),
    *("a\nb", "# a\n\n  b: c\n", " a\nb\n\n", "数独：一", "😀\u2028", "|", "null", "---"),
]
SHORT = "puzzles:\n  easy: 40  # few\n  hard: 2\n"
EXPERT: Value = {"difficulty": "expert", "count": "10"}


@pytest.mark.parametrize(
    ("text", "path", "value", "expected"),
    [
        ("", ("page", "size"), "a4", "page:\n  size: a4\n"),
        (SHORT, ("puzzles", 0, "count"), "41", SHORT.replace("40", "41")),
        (SHORT, ("puzzles", 0, "difficulty"), "medium", SHORT.replace("easy", "medium")),
        (SHORT, ("puzzles", 2), EXPERT, SHORT + "  expert: 10\n"),
        (SHORT, ("puzzles", 0), None, "puzzles:\n  hard: 2\n"),
        ("a: 1  # why\nb: 2\n", ("a",), None, "# a:  # why\nb: 2\n"),
        ("a:\n# x\n- b: x # y\n  # z\n# w\n- w\n", ("a", 0), None, "a:\n# w\n- w\n"),
        ("a:\n# - v\n# x\n- x\n- w\n", ("a", 0), None, "a:\n# - v\n- w\n"),
        ("a:\n- b: x # 1\n- b: x # 2\n", ("a", 0), None, "a:\n- b: x # 2\n"),
        ("a: [\n  # x\n  x, # 1\n  y # 2\n]\n", ("a", 0), None, "a: [\n  y # 2\n]\n"),
        ("a: [x, y] # both\n", ("a", 0), None, "a: [y] # both\n"),
        ("a:\n  # one\n  b: {c: d} # 1\n  e: {c: d}\n", ("a", "b"), None, "a:\n  e: {c: d}\n"),
        (
            SHORT,
            ("puzzles", 2),
            {"from": "a.txt"},
            "puzzles:\n  - easy: 40  # few\n    hard: 2\n  - from: a.txt\n",
        ),
        ("a:\n# x\n- x\n- y # y\n", ("a",), ["y", "x"], "a:\n- y # y\n# x\n- x\n"),
        ("a: [\n  x, # x\n  y # y\n]\n", ("a",), ["y", "x"], "a: [\n  y, # y\n  x # x\n]\n"),
        ("a: 1\n# b: 2\nc: 3\n", ("b",), "4", "a: 1\n# b: 2\nb: 4\nc: 3\n"),
        ("title: A: b\np:\n\tcount:5\n", ("p", "m"), "6", "title: A: b\np:\n\tcount:5\n\tm: 6\n"),
        ('Title:  "A"  # c\n', ("title",), "B", 'Title:  "B"  # c\n'),
        ("p:\n\ta: 'x #1' # c\n", ("p", "a"), "y", "p:\n\ta: 'y'  # c\n"),
        ("title: 5 #fun\n", ("title",), "B", "title: B  #fun\n"),
        ("puzzles: {easy:10}\n", ("puzzles", 0, "count"), "9", "puzzles: {easy: 9}\n"),
        ("cover:\n  color: red\n", ("cover", "color"), None, "cover: true\n"),
        ("volumes:\n  - title: A\n", ("volumes", 0, "title"), None, "volumes:\n  - {}\n"),
        ("schedule:\n  Mon: easy\n", ("schedule", "monday"), [], "schedule:\n  Mon: none\n"),
        ("a: {b: c}\n", ("a", "pattern"), "x.\n.x", "a: {b: c, pattern: ['x.', '.x']}\n"),
        (SHORT, ("pattern",), "#.\n.#", SHORT + "pattern: |\n  #.\n  .#\n"),
    ],
)
def test_an_edit(text: str, path: KeyPath, value: Value | None, expected: str) -> None:
    assert edited(text, [(path, value)]) == expected


def test_a_count_that_is_cleared_and_typed_again_keeps_its_short_form() -> None:
    cleared = edited(SHORT, [(("puzzles", 0, "count"), None)])
    assert edited(cleared, [(("puzzles", 0, "count"), "25")]) == SHORT.replace("40", "25")


@pytest.mark.parametrize("path", [(), (0,), ("puzzles", 3), ("puzzles", -1), ("puzzles", "a")])
def test_a_senseless_path_is_refused(path: KeyPath) -> None:
    with pytest.raises(InputError):
        edited(SHORT, [(path, "1")])


@pytest.mark.parametrize(
    ("text", "path", "value", "expected"),
    [
        ("a: &x {b: c}\nd: *x\n", ("a", "b"), "e", "a: {b: e}\nd: {b: c}\n"),
        ("a: &x [b]\nc: &y [d]\ne: *y\nf: *x", ("c", 0), "g", "a: &x [b]\nc: [g]\ne: [d]\nf: *x"),
        ("a:\n- &x {b: c}\n- *x  # too\n- d\n", ("a", 0), None, "a:\n- {b: c}  # too\n- d\n"),
        ("a: &x\n  b: c\nd: {<<: *x}\n", ("a", "b"), "e", "a:\n  b: e\nd: {<<: {b: c}}\n"),
    ],
)
def test_a_shared_value_changes_in_one_place(text, path, value, expected) -> None:
    assert edited(text, [(path, value)]) == expected


def test_a_users_own_words_reach_the_form_as_they_were_typed() -> None:
    text = "puzzles:\n- words: {Guinea Pig: A pet}\n  notes:\n  - Fun Fact: Bees dance\n"
    assert values_of(text)["puzzles"] == [
        {"words": {"Guinea Pig": "A pet"}, "notes": [{"Fun Fact": "Bees dance"}]}
    ]


def test_edition_fills_the_field_of_its_full_name() -> None:
    text = "edition: 2\npuzzles: {easy: 1}\nvolumes: [{}, {edition: 4}]\n"
    assert values_of(text)["edition_statement"] == "2"
    assert longhand_key(text, ("edition",)) == ("edition_statement",)
    volumes = parse_config(edited(text, [(("edition_statement",), "3")])).volumes
    assert [volume.settings.edition_statement for volume in volumes] == [3, 4]


def test_a_problem_gets_its_longhand_key() -> None:
    text = SHORT + "schedule: {mon: easy}\neditions: {Big One: {extras: notes}}\n"
    assert longhand_key(text, ("puzzles", "hard")) == ("puzzles", 1, "count")
    assert longhand_key(text, ("schedule", "mon")) == ("schedule", "monday", 0, "difficulty")
    key = longhand_key(text, ("editions", "big_one", "extras"))
    assert key == ("editions", "Big One", "extras", 0, "page")


@pytest.mark.parametrize(
    ("before", "to", "after"),
    [
        (
            "variant: killer, size: 9, pattern: varied, difficulty: expert, title: A",
            "pyramid",
            "difficulty: hard, title: A, type: pyramid",
        ),
        ("size: 4, technique: x-wing", "pyramid", "difficulty: easy, type: pyramid"),
        (
            "size: 6, words: planet, difficulty: easy",
            "word-search",
            "difficulty: easy, type: word-search",
        ),
        (
            "type: word-search, size: 12, words: [cat, act], case: lower, difficulty: easy",
            "word-fit",
            "type: word-fit, words: [cat, act], difficulty: easy",
        ),
        (
            "type: maze, size: 20, shape: heart, difficulty: easy",
            "word-search",
            "type: word-search, shape: heart, difficulty: easy",
        ),
        ("type: pyramid, size: 7, numbers: 900, difficulty: hard", None, "difficulty: hard"),
        ("type: killer, size: 5, clues: 2", "sudoku", "type: sudoku, size: 5, clues: 2"),
    ],
)
@pytest.mark.parametrize(
    ("config", "path"),
    [
        ("puzzles: [{%s}]", ("puzzles", 0)),
        ("schedule: {Mon: {%s}}", ("schedule", "monday", 0)),
        ("weeks: [{puzzles: [{%s}]}]", ("weeks", 0, "puzzles", 0)),
    ],
)
def test_another_family_keeps_only_what_suits_it(
    config: str, path: KeyPath, before: str, to: str | None, after: str
) -> None:
    found = edited_text(config % before, [((*path, "type"), to)])
    assert found["values"] == values_of(config % after)


def test_another_family_loses_the_old_ones_comments_and_gives_a_pupil_one_list() -> None:
    sudoku = """\
  - size: 6  # or 9
    difficulty: easy  # for now
    count: 2
    # Ask Sam.
    # symbols: shapes
"""
    search = (
        "  - difficulty: easy  # for now\n    count: 1\n    # Ask Sam.\n    type: word-search\n"
    )
    head, edit = "kind: worksheet\npuzzles:\n" + sudoku, (("puzzles", 1, "type"), "word-search")
    assert edited_text(head + sudoku + sudoku, [edit])["text"] == head + search + sudoku
    book = edited_text("puzzles:\n" + sudoku * 2, [edit])
    assert book["values"]["puzzles"][1]["count"] == "2"


def test_each_type_is_explained_as_it_was_typed() -> None:
    text = "puzzles: [{type: Number Wall}, {type: killer+diagonal}, {type: nonsense}]"
    assert edited_text(text, [])["types"] == {
        "Number Wall": {"family": "pyramid", "is_kind": False},
        "killer+diagonal": {"family": "sudoku", "is_kind": True},
    }


def test_every_paper_under_a_cover_moves_to_the_top_with_the_first_edit() -> None:
    text = "cover: {design: kids, paper: cream}\neditions: {a: {cover: {paper: white}}}\n"
    assert values_of(text)["paper"] == "cream"
    assert longhand_key(text, ("cover", "paper")) == ("paper",)
    assert yaml.safe_load(edited(text, [(("paper",), "groundwood")])) == {
        "cover": {"design": "kids"},
        "editions": {"a": {"cover": True, "paper": "white"}},
        "paper": "groundwood",
    }


def places(value: Value, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Value]]:
    yield path, value
    if isinstance(value, dict):
        for key, each in value.items():
            yield from places(each, (*path, key))
    elif isinstance(value, list):
        for at, each in enumerate(value):
            yield from places(each, (*path, at))


def random_edit(values: Value, chance: random.Random) -> tuple[KeyPath, Value | None]:
    path, value = chance.choice(list(places(values)))
    if path and chance.random() < 0.2:
        return path, None
    if isinstance(value, dict):
        return (*path, chance.choice(["title", "color", "pattern", "size"])), chance.choice(NASTY)
    if isinstance(value, list) and chance.random() < 0.5:
        return path, chance.sample(value, len(value))
    if isinstance(value, list):
        return (*path, len(value)), chance.choice([*value, EXPERT])
    return path, chance.choice(NASTY)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_random_edits_change_no_other_setting(file: Path) -> None:
    chance, text = random.Random(file.name), file.read_text("utf-8")
    for _ in range(10):
        before = values_of(text)
        path, value = random_edit(before, chance)
        result = edited(text, [(path, value)])
        after = values_of(result)
        assert after == longhand(changed(before, path, value))
        assert longhand(yaml.load(result, yaml.BaseLoader) or {}) == after
        if value is not None:
            assert all(comment in result for comment in re.findall(r"(?:^| )(# .*)", text, re.M))
        assert [key for key in after if key in before] == [key for key in before if key in after]
        lines = iter(result.split("\n"))
        for part in re.split(r"(?m)^(?=\w)", text):
            if not part.startswith(f"{path[0]}:"):
                assert all(line in lines for line in part.splitlines())
        text = result


def with_comments(text: str) -> str:
    """Put a numbered comment above each line that starts a setting or an item, and one after it."""
    lines = []
    for at, line in enumerate(text.split("\n")):
        if start := re.match(r"( *)(?:- |[\w-]+:)", line):
            lines.append(f"{start[1]}# Above {at}.")
            line += "" if "#" in line else f"  # Beside {at}."
        lines.append(line)
    return "\n".join(lines)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_new_value_changes_its_own_line_and_no_other(file: Path) -> None:
    chance, text = random.Random(file.name), with_comments(file.read_text("utf-8"))
    for number in range(9001, 9009):
        values = values_of(text)
        singles = [(path, old) for path, old in places(values) if isinstance(old, str)]
        # A grade, a shared pattern or a kind of page may be a key, or stand for several.
        path, old = chance.choice(
            [each for each in singles if each[0][-1] not in ("difficulty", "pattern", "page")]
        )
        result = edited(text, [(path, str(number))])
        assert values_of(result) == longhand(changed(values, path, str(number)))
        if "\n" not in old:
            pairs = zip(text.split("\n"), result.split("\n"), strict=True)
            ((was, now),) = [(was, now) for was, now in pairs if was != now]
            head, tail = now.split(str(number))
            assert was.startswith(head), path
            assert was.endswith(tail), path
        text = result


@pytest.mark.parametrize("seed", range(20))
def test_random_removals_take_a_groups_lines_and_no_others(seed: int) -> None:
    chance = random.Random(seed)
    forms = [
        "  - easy: 2  # Beside {0}.\n",
        "  - {{difficulty: easy, count: 2}}  # Beside {0}.\n",
        "  - difficulty: hard  # Beside {0}.\n    # Inside {0}.\n    count: 2\n",
    ]
    groups = [f"  # Above {at}.\n" + chance.choice(forms).format(at) for at in range(5)]
    config = "# Head.\npuzzles:  # All.\n{}\n# Foot.\nseed: 1\n"
    while len(groups) > 1:
        text, at = config.format("".join(groups)), chance.randrange(len(groups))
        del groups[at]
        assert edited(text, [(("puzzles", at), None)]) == config.format("".join(groups))


@pytest.mark.parametrize(
    "text",
    [
        "editions:\n  # Ours.\n  post:  # daily\n    width: 70mm  # narrow\n  echo: {}\nseed: 1\n",
        "editions:\n  echo: {}\n  post:  # as it is\n  sun: {}\n",
        "editions: {post: {width: 70mm}, echo: {}}  # both\n",
    ],
)
def test_an_edition_is_renamed_in_place_with_its_comments(text):
    editions = values_of(text)["editions"]
    renamed = {name.replace("post", "times"): own for name, own in editions.items()}
    assert edited(text, [(("editions",), renamed)]) == text.replace("post", "times")
