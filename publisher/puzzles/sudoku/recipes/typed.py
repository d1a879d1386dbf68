"""A recipe from settings typed as text, on the command line or in a call."""

from publisher.base.errors import InputError, Invalid, choose
from publisher.config.values.wholes import parse_whole
from publisher.puzzles.sudoku.model.grades import GRADES
from publisher.puzzles.sudoku.model.symmetry import SYMMETRIES
from publisher.puzzles.sudoku.recipes.patterns import CONFLICTING_SETTINGS, parse_pattern
from publisher.puzzles.sudoku.recipes.reach import check_reach
from publisher.puzzles.sudoku.recipes.recipe import (
    GRID_METHODS,
    Recipe,
    grade_for,
    one_side,
    parse_clues,
    parse_operators,
    size_for,
)
from publisher.puzzles.sudoku.recipes.techniques import parse_technique
from publisher.puzzles.sudoku.variants import PLAIN, parse_variant


def recipe_for(
    difficulty: str | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    clues: str | None = None,
    grid: str | None = None,
    size: int | str | None = None,
    variant: str | None = None,
    operators: str | None = None,
    pattern: str | None = None,
) -> Recipe:
    """Return the recipe for these settings, or raise InputError if it cannot be met.

    None leaves a setting at its default.
    """
    try:
        pattern = "" if pattern is None else parse_pattern(pattern)
        for name, stated in (("clues", clues), ("symmetry", symmetry), ("grid", grid)):
            if pattern and stated:
                raise Invalid(CONFLICTING_SETTINGS[name], f"Leave out {name}, or the pattern.")
        if technique is not None:
            technique = parse_technique(technique)
        chosen = PLAIN if variant is None else parse_variant(variant)
        if difficulty is not None:
            difficulty = choose(difficulty, GRADES, "a difficulty")
        size = (
            size_for(chosen, pattern)
            if size is None
            else parse_whole(one_side(str(size).strip()), 0, 999)
        )
        recipe = Recipe(grade_for(difficulty, technique), technique, size, chosen, pattern=pattern)
        if symmetry is not None:
            recipe = recipe._replace(symmetry=choose(symmetry, SYMMETRIES, "a symmetry"))
        if clues:
            recipe = recipe._replace(clues=parse_clues(clues))
        if grid is not None:
            recipe = recipe._replace(grid=choose(grid, GRID_METHODS, "a way to make a grid"))
        if operators:
            recipe = recipe.with_operators(parse_operators(operators))
        check_reach(recipe)
    except Invalid as mistake:
        raise InputError(mistake.at(None)) from None
    return recipe
