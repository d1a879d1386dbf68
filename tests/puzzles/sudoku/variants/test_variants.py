import json

import pytest
from helpers import sat

from publisher.config.assets.locale import read_locale
from publisher.puzzles.sudoku.formats.record import graded_fields, puzzle_from
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.model.grades import GRADES
from publisher.puzzles.sudoku.model.puzzle import grid_text
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import sentences_for
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.rating.assess import assess
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.variants import VARIANTS

OFFERED = [
    (name, size, grade)
    for name, variant in VARIANTS.items()
    for size, offer in variant.offers.items()
    for grade in offer.grades
]


@pytest.mark.parametrize(("variant", "size", "grade"), OFFERED)
def test_one_solution_that_the_raters_own_steps_reach(variant, size, grade):
    graded = make_puzzle(Recipe(grade, size=size, variant=VARIANTS[variant]), "1")
    entry = graded_fields(graded)
    assert sat.solutions(entry) == [entry["solution"]]
    assert puzzle_from(json.loads(json.dumps(entry))) == graded.puzzle
    assert assess(graded.puzzle).graded[:4] == graded[:4]

    grid, hardest = list(graded.puzzle.givens), 0
    names = Names(read_locale("en"), graded.puzzle.rules)
    for _, step in solving_path(graded.puzzle):
        assert all(graded.solution[cell] != digit for cell, digit in step.eliminations)
        assert "{" not in sentences_for(step, names)
        for cell, digit in step.placements:
            grid[cell] = digit
        hardest = max(hardest, step.rating)
    assert grid_text(grid) == entry["solution"]
    assert hardest == graded.rating and GRADES[grade].holds(hardest)

    classics = [entry["givens"]] if variant in ("diagonal", "windoku", "killer") else []
    for top, left in sat.GRIDS.get(variant, ()):
        classics.append(
            "".join(
                entry["givens"][graded.puzzle.rules.side * (top + y) + left :][:9] for y in range(9)
            )
        )
    for givens in classics:
        assert len(sat.solutions({"size": size, "variant": "classic", "givens": givens})) == 2


def test_the_grades_that_each_kind_must_offer():
    for variant in ("classic", "diagonal", "windoku", "jigsaw", "killer", "samurai"):
        assert "expert" in VARIANTS[variant].offers[9].grades
    for variant in VARIANTS:
        assert {"easy", "medium", "hard"} <= set(
            VARIANTS[variant].offers[VARIANTS[variant].usual_size].grades
        )
    for size in (6, 12, 16):
        assert {"beginner", "easy", "medium", "hard"} <= set(
            VARIANTS["classic"].offers[size].grades
        )


def test_jigsaws_have_fresh_connected_regions_and_are_no_classics():
    entries = [
        graded_fields(make_puzzle(Recipe("easy", variant=VARIANTS["jigsaw"]), str(n)))
        for n in range(12)
    ]
    assert len({entry["regions"] for entry in entries}) == 12
    for entry in entries:
        assert all(len(house) == 9 and sat.is_connected(house, 9) for house in sat.houses_of(entry))
        assert len(sat.solutions({**entry, "variant": "classic"})) != 1


@pytest.mark.parametrize("grade", VARIANTS["killer"].offers[9].grades)
def test_a_killers_cages_are_connected_and_cover_it(grade):
    entry = graded_fields(make_puzzle(Recipe(grade, variant=VARIANTS["killer"]), "2"))
    assert sorted(cell for cage in entry["cages"] for cell in cage["cells"]) == list(range(81))
    assert all(
        len(cage["cells"]) > 1 and sat.is_connected(cage["cells"], 9) for cage in entry["cages"]
    )
    assert (entry["givens"] == "." * 81) == (grade != "easy")


@pytest.mark.parametrize("technique", sorted(VARIANTS["killer"].techniques))
def test_a_killer_can_be_made_for_each_cage_technique(technique):
    size = 4 if technique in ("cage-remainder", "cage-combination") else 9
    grade = next(
        grade
        for grade in VARIANTS["killer"].offers[9].grades
        if Recipe(grade, technique).ratings.low <= GRADES[grade].high
    )
    assert (
        make_puzzle(Recipe(grade, technique, size, VARIANTS["killer"]), "1").technique == technique
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--size 4 --difficulty hard", "Use beginner or easy."),
        ("--size 16 --variant killer --difficulty easy", "Use --size 4, --size 6 or --size 9."),
        ("--size 5 --difficulty easy", "Use --size 4, --size 6, --size 8"),
        ("--technique rule-of-45", "Add --variant killer."),
        ("--variant killer --difficulty hard --clues 20", "no clues from medium up"),
        ("--variant jigsaw --difficulty easy --grid rotation", "Use --grid random."),
        ("--variant jigsaw --difficulty easy --format line", "cannot hold"),
        ("--variant arrow --difficulty easy --operators +", "An arrow puzzle has no operators."),
        ("--variant kenken --difficulty easy --pattern heart", "An easy calcudoku puzzle"),
        ("--size 8 --difficulty easy --format opensudoku", "cannot hold an 8x8 puzzle"),
        ("--difficulty easy --technique=", "not a technique"),
        ("--difficulty=", "not a difficulty"),
    ],
)
def test_what_is_not_offered_is_refused_with_what_is(cli, options, said):
    ran = cli("generate", "--count", 1, *options.split())
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_small_grids_repeat_only_in_disguise_and_say_when_they_run_out(cli):
    options = (
        "generate",
        "--size",
        4,
        "--difficulty",
        "beginner",
        "--symmetry",
        "quarter",
        "--seed",
        1,
    )
    assert len(set(cli(*options, "--count", 300).out.split())) == 300
    ran = cli(*options, "--count", 5000)
    assert ran.status == 1 and "have run out" in ran.err


@pytest.mark.parametrize("variant", ["windoku", "jigsaw"])
def test_digging_does_not_trust_steps_that_assume_one_solution(variant):
    for seed in range(30):
        entry = graded_fields(make_puzzle(Recipe("master", variant=VARIANTS[variant]), str(seed)))
        assert sat.solutions(entry) == [entry["solution"]]
