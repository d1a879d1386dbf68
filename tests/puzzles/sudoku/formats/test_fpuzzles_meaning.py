"""Exports and links, judged by f-puzzles' meaning of each key and never by our own reader."""

import json
from itertools import pairwise, product

import pytest
from lzstring import LZString

from publisher.config.assets.locale import read_locale
from publisher.puzzles.sudoku.figures.links import LONGEST_LINK, USUAL_LINK, SudokuLinks
from publisher.puzzles.sudoku.formats.files import in_english
from publisher.puzzles.sudoku.formats.structured import fpuzzles
from publisher.puzzles.sudoku.generate.maker import make_sample
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.variants import READABLE, VARIANTS, variant_named

EXPORTED = [name for name, own in READABLE.items() if own.has_boxes and len(own.grids) == 1]
KINDS = [
    *((name, 9) for name in [*EXPORTED, "diagonal+killer", "anti-knight+thermo"]),
    *((name, 6) for name in ("greater-than", "sandwich", "kropki", "jigsaw+odd-even")),
    *(("jigsaw", size) for size in (4, 5, 7, 8)),
    ("classic", 12),
]


def sample(name, size=9, grade="easy"):
    return make_sample(Recipe(grade, None, size, variant_named(name)), "1")


def unpacked(text):
    return json.loads(LZString().decompressFromBase64(text.strip().split("fpuzzles")[-1]))


def exported(graded):
    return unpacked(*fpuzzles.write([graded], in_english))


class Screen:
    """An f-puzzles text with its solution filled in."""

    def __init__(self, fields):
        self.fields, self.size = fields, fields["size"]
        self.places = list(product(range(1, self.size + 1), repeat=2))
        self.digit = dict(zip(self.places, fields["solution"], strict=True))

    def place(self, name):
        return tuple(map(int, name[1:].split("C")))

    def digits(self, names):
        return [self.digit[self.place(name)] for name in names]

    def differ(self, places):
        digits = [self.digit[place] for place in places]
        return len(set(digits)) == len(digits)

    def pairs(self, steps):
        for (row, column), (down, across) in product(self.places, steps):
            if (other := (row + down, column + across)) in self.digit:
                yield (row, column), other

    def unmarked(self, *keys):
        items = (item for key in keys for item in self.fields.get(key, ()))
        marked = [set(map(self.place, item["cells"])) for item in items]
        bare = (pair for pair in self.pairs([(0, 1), (1, 0)]) if set(pair) not in marked)
        return [sorted(map(self.digit.get, pair)) for pair in bare]

    def grid_holds(self, grid):
        high = max(n for n in range(1, self.size) if n * n <= self.size and not self.size % n)
        houses = {}
        for row, column in self.places:
            cell = grid[row - 1][column - 1]
            if cell.get("given") and cell["value"] != self.digit[row, column]:
                return False
            box = (row - 1) // high * high + (column - 1) // (self.size // high)
            for house in (("row", row), ("column", column), ("region", cell.get("region", box))):
                houses.setdefault(house, []).append(self.digit[row, column])
        return all(sorted(own) == list(range(1, self.size + 1)) for own in houses.values())

    def sandwich(self, name):
        row, column = self.place(name)
        line = [self.digit[row or at, column or at] for at in range(1, self.size + 1)]
        first, last = sorted((line.index(1), line.index(self.size)))
        return sum(line[first + 1 : last])

    def item_holds(self, key, item):
        cells = self.digits(item.get("cells", ()))
        lines = [self.digits(line) for line in item.get("lines", ())]
        steps = [after - before for line in lines for before, after in pairwise(line)]
        return {
            "thermometer": lambda: min(steps) > 0,
            "whispers": lambda: min(map(abs, steps)) >= 5,
            "line": lambda: item["lines"] in [own["lines"] for own in self.fields["whispers"]],
            "arrow": lambda: all([line[0]] == [sum(line[1:])] == cells for line in lines),
            "killercage": lambda: sum(set(cells)) == sum(cells) == int(item["value"]),
            "extraregion": lambda: len(set(cells)) == self.size,
            "difference": lambda: max(cells) - min(cells) == int(item.get("value", 1)),
            "ratio": lambda: max(cells) == min(cells) * int(item.get("value", 2)),
            "xv": lambda: sum(cells) == {"X": 10, "V": 5}[item["value"]],
            "odd": lambda: self.digits([item["cell"]])[0] % 2 == 1,
            "even": lambda: self.digits([item["cell"]])[0] % 2 == 0,
            "sandwichsum": lambda: self.sandwich(item["cell"]) == int(item["value"]),
        }[key]()

    def negative_holds(self, rule):
        if rule == "xv":
            return all(sum(pair) not in (5, 10) for pair in self.unmarked("xv"))
        dotless = self.unmarked("difference", "ratio")
        return rule == "ratio" and all(high != 2 * low for low, high in dotless)

    def holds(self, key, value):
        knights, dotless = [(1, 2), (2, 1), (1, -2), (2, -1)], self.unmarked("difference", "ratio")
        whole = {
            "grid": lambda: self.grid_holds(value),
            "diagonal-": lambda: self.differ(at for at in self.places if at[0] == at[1]),
            "diagonal+": lambda: self.differ(at for at in self.places if sum(at) == self.size + 1),
            "antiknight": lambda: all(map(self.differ, self.pairs(knights))),
            "nonconsecutive": lambda: all(high - low != 1 for low, high in dotless),
            "negative": lambda: all(map(self.negative_holds, value)),
        }
        return whole[key]() if key in whole else all(self.item_holds(key, one) for one in value)

    def broken_keys(self):
        rules = self.fields.keys() - {"size", "solution", "title", "author", "ruleset"}
        return sorted(key for key in rules if not self.holds(key, self.fields[key]))


@pytest.mark.parametrize(("name", "size"), KINDS)
def test_every_exported_rule_holds_in_the_exported_solution(name, size):
    graded = sample(name, size)
    fields = exported(graded)
    assert Screen(fields).broken_keys() == []
    lists = fields.keys() - {"grid", "solution", "negative", "line", "extraregion"}
    count = sum(len(fields[key]) for key in lists if isinstance(fields[key], list))
    assert count == len(graded.puzzle.rules.marks)
    assert fpuzzles.unpack(LZString().compressToBase64(json.dumps(fields))) == graded.puzzle


def test_the_check_sees_a_thermometer_that_is_backwards():
    fields = exported(sample("greater-than", 6))
    fields["thermometer"][0]["lines"][0].reverse()
    assert Screen(fields).broken_keys() == ["thermometer"]


@pytest.mark.parametrize(
    ("name", "size", "shown", "printed"),
    [
        ("whispers", 9, "green line", "grey"),
        ("consecutive", 6, "white dot", "bar"),
        ("greater-than", 6, "thermometer", "sign"),
        ("diagonal", 6, "diagonal lines", "shaded"),
        ("classic", 12, "1 to 12", "A to"),
    ],
)
def test_exported_rules_name_what_the_screen_shows(name, size, shown, printed):
    ruleset = exported(sample(name, size))["ruleset"]
    assert shown in ruleset and printed not in ruleset


@pytest.mark.parametrize("name", [name for name, own in VARIANTS.items() if own.has_short_links])
@pytest.mark.thorough
def test_a_code_carries_the_rules_in_every_language(name):
    size = 6 if name == "classic" else 9
    puzzle = sample(name, size, VARIANTS[name].offers[size].grades[0]).puzzle
    for say in map(read_locale, ("en", "de", "fr", "es", "zh")):
        links = [SudokuLinks().link(puzzle, say, room) for room in (USUAL_LINK, LONGEST_LINK)]
        assert links[-1] and SudokuLinks().code(puzzle, say)
        for link in filter(None, links):
            fields = unpacked(link)
            assert fpuzzles.unpack(link.split("fpuzzles")[-1]) == puzzle
            brief = say(f"brief.{name}", last=size)
            assert fields["ruleset"].endswith(brief) or len(fields["ruleset"]) > 2 * len(brief)


@pytest.mark.parametrize(("name", "size"), [("calcudoku", 4), ("futoshiki", 4), ("twin", 9)])
def test_there_is_no_link_where_the_screen_would_show_another_puzzle(name, size):
    assert SudokuLinks().link(sample(name, size).puzzle, read_locale("en"), 8000) is None
