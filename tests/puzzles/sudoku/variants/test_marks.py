"""What the variants with marks promise: fair figures, rules that matter, and all a classic has."""

import json
import re
from functools import cache
from itertools import combinations, pairwise

import pytest
from helpers import sat
from helpers.readback import page_texts
from lzstring import LZString

from publisher.base.resources import shipped
from publisher.config.assets.locale import read_locale
from publisher.puzzles.sudoku.figures.links import LONGEST_LINK, SudokuLinks
from publisher.puzzles.sudoku.formats.record import graded_fields, puzzle_from
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.model.equivalence import fingerprint
from publisher.puzzles.sudoku.model.marks import Line
from publisher.puzzles.sudoku.narrate.hints import hints_for
from publisher.puzzles.sudoku.narrate.instructions import about
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import passages
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.variants import VARIANTS, parse_variant

MARKED = [
    name for name, variant in VARIANTS.items() if variant.uses("mark-limits") and variant.has_boxes
]
LINES = [name for name in MARKED if isinstance(VARIANTS[name].looks[0], Line)]
COMBINED = ["diagonal+killer", "anti-knight+thermo", "jigsaw+odd-even"]


@cache
def made(variant, grade="medium", seed="1", symmetry="rotational"):
    variant = parse_variant(variant)
    return make_puzzle(Recipe(grade, None, variant.usual_size, variant, symmetry), seed)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
@pytest.mark.parametrize("variant", COMBINED)
def test_a_combination_has_one_solution_and_needs_each_added_rule(variant, grade):
    entry = graded_fields(made(variant, grade))
    assert entry["variant"] == variant and sat.solutions(entry) == [entry["solution"]]
    for part in set(variant.split("+")) - {"jigsaw"}:
        (other,) = set(variant.split("+")) - {part}
        less = {**entry, "variant": other}
        if VARIANTS[part].marks:
            less |= {"marks": [], "cages": []}
        assert len(sat.solutions(less)) == 2


@pytest.mark.parametrize("variant", [*MARKED, "anti-knight"])
def test_the_rule_settles_more_than_the_last_cells(variant):
    graded = made(variant, "easy")
    plain = puzzle_from({"givens": graded_fields(graded)["givens"]})
    placed = 0
    for _, step in solving_path(plain):
        if step.rating > 1.2:
            break
        placed += len(step.placements)
    assert placed <= 2 / 3 * plain.givens.count(0)


@pytest.mark.parametrize("symmetry", ["rotational", "mirror", "none"])
@pytest.mark.parametrize("variant", LINES)
def test_lines_are_apart_varied_and_symmetric(variant, symmetry):
    lines = [mark.cells for mark in made(variant, symmetry=symmetry).puzzle.rules.marks]
    assert all(not set(a) & set(b) for a, b in combinations(lines, 2))
    slants = [a + b for line in lines for a, b in pairwise(line) if abs(a - b) in (8, 10)]
    assert len(set(slants)) == len(slants)
    assert len({len(line) for line in lines}) > 1
    image = {"rotational": lambda at: 80 - at, "mirror": lambda at: at + 8 - 2 * (at % 9)}
    shapes = {frozenset(line) for line in lines}
    assert {frozenset(map(image.get(symmetry, int), line)) for line in lines} == shapes


@pytest.mark.parametrize("grade", ["easy", "hard"])
@pytest.mark.parametrize("variant", [*LINES, "odd-even", "sandwich"])
def test_every_optional_mark_is_used(variant, grade):
    puzzle = made(variant, grade).puzzle
    used = {mark for _, step in solving_path(puzzle) for mark in step.marks}
    assert used == set(puzzle.rules.marks)


@pytest.mark.parametrize("variant", MARKED)
def test_a_repeat_is_told_by_its_marks_too(variant):
    entry = graded_fields(made(variant))

    def turned(cells):
        return [cell % 9 * 9 + cell // 9 for cell in cells]

    mirrored = {
        **entry,
        "givens": "".join(entry["givens"][cell] for cell in turned(range(81))),
        "marks": [{**mark, "cells": turned(mark["cells"])} for mark in entry["marks"]],
    }
    assert fingerprint(puzzle_from(mirrored)) == fingerprint(made(variant).puzzle)
    other = {**entry, "marks": graded_fields(made(variant, seed="2"))["marks"]}
    assert fingerprint(puzzle_from(other)) != fingerprint(made(variant).puzzle)


@pytest.mark.parametrize("language", shipped("locales"))
def test_every_variant_is_told_in_every_language(language):
    say = read_locale(language)
    for variant in [*VARIANTS, *COMBINED]:
        graded = made(variant, "hard")
        names = Names(say, graded.puzzle.rules)
        texts = [passage.text for passage in passages(graded.puzzle, names)]
        texts += [sentence for hint in hints_for(graded, names) for sentence in hint]
        texts += about(graded.puzzle.rules, say).values()
        assert not re.search("[{}]|[A-Za-z]{2}" if language == "zh" else "[{}]", " ".join(texts))


@pytest.mark.parametrize(
    ("variant", "said"),
    [
        ("[thermo, windoku]", "both are drawn in grey"),
        ("[kropki, xv]", "along the edges"),
        ("[samurai, killer]", "several grids"),
        ("[anti-knight, diagonal], size: 6", "size: 9"),
        ("[thermo, knigt]", "knight"),
        ("thermo, symbols: letters", "about digits"),
    ],
)
def test_what_cannot_be_is_refused_at_once(build, variant, said):
    error = build(f"puzzles:\n- {{difficulty: easy, count: 1, variant: {variant}}}", status=2).err
    assert said in error and "line 2" in error


def test_the_shops_names():
    names = ["Hyper", "Sudoku X", "Irregular", "Squiggly", "Comparison", "Gattai-5"]
    meant = ["windoku", "diagonal", "jigsaw", "jigsaw", "greater-than", "samurai"]
    assert [parse_variant(name).name for name in names] == meant


@pytest.mark.parametrize(
    ("variant", "keys"),
    [
        ("thermo", {"thermometer"}),
        ("greater-than", {"thermometer"}),
        ("arrow", {"arrow"}),
        ("whispers", {"whispers", "line"}),
        ("kropki", {"difference", "ratio", "negative", "nonconsecutive"}),
        ("consecutive", {"difference", "nonconsecutive"}),
        ("xv", {"xv", "negative"}),
        ("odd-even", {"odd", "even"}),
        ("sandwich", {"sandwichsum"}),
        ("anti-knight", {"antiknight"}),
    ],
)
def test_fpuzzles_has_the_marks_a_title_an_author_and_the_rules(cli, variant, keys):
    options = ("--variant", variant, "--difficulty", "easy", "--count", 1, "--format", "fpuzzles")
    fields = json.loads(LZString().decompressFromBase64(cli("generate", *options).out.strip()))
    assert set(fields) == keys | {"size", "grid", "solution", "title", "author", "ruleset"}


@pytest.mark.parametrize(
    "variant", [n for n, variant in VARIANTS.items() if variant.has_short_links]
)
def test_a_variant_that_promises_a_code_has_a_link_that_fits(variant):
    for grade in ("easy", "hard"):
        assert SudokuLinks().link(made(variant, grade).puzzle, read_locale("en"), LONGEST_LINK)


def test_a_book_gives_rules_and_an_example_where_a_variant_starts_and_sums_for_a_killer(build):
    sections = "".join(
        f"\n- {{variant: {variant}, difficulty: {grade}, count: 1}}"
        for variant, grade in [
            ("classic", "easy"),
            ("xv", "easy"),
            ("xv", "hard"),
            ("killer", "easy"),
        ]
    )
    built = build(f"seed: 1\npuzzles:{sections}")
    pages = page_texts(built.folder / "book.pdf")
    (at,) = [at for at, text in enumerate(pages, 1) if "add up to 10" in text]
    assert at < built.puzzles[1]["printed"]["page"] <= at + 2
    assert "XV: Easy" in pages[at - 1] and "An example:" in pages[at - 1]
    (table,) = [text for text in pages if "The ways to make each sum" in text]
    assert "9 1+2+6, 1+3+5, 2+3+4" in table and "35 56789" in table.replace("+", "")


@pytest.mark.parametrize(
    "kind",
    [
        "kind: worksheet\nstudents: [Ann, Bo]\nhints: true\npuzzles:\n- {count: 1, difficulty: "
        "easy, VARIANT}",
        "kind: column\nwidth: 75mm\nstart: 2027-01-04\ndays: 2\nformats: [pdf, svg, eps]\n"
        "schedule: {monday: {difficulty: easy, VARIANT}, tuesday: easy}",
    ],
    ids=["worksheet", "column"],
)
@pytest.mark.parametrize("variant", ["kropki", "sandwich", "arrow", "butterfly"])
def test_worksheets_and_columns_take_them_with_a_ledger(build, cli, kind, variant):
    config = f"ledger: all.ledger\nseed: 1\n{kind.replace('VARIANT', f'variant: {variant}')}"
    assert (ran := cli("verify", build(config).folder)).status == 0, ran.err
