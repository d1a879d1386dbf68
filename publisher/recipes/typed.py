"""A recipe from settings typed as text, on the command line or in a call."""

from publisher.errors import InputError, Invalid, choose
from publisher.model.grades import GRADES
from publisher.model.symmetry import SYMMETRIES
from publisher.recipes.patterns import RIVALS, parse_pattern
from publisher.recipes.reach import check_reach
from publisher.recipes.recipe import (
    GRID_METHODS,
    Recipe,
    grade_for,
    parse_clues,
    parse_operators,
    size_for,
)
from publisher.recipes.techniques import parse_technique
from publisher.variants import PLAIN, parse_variant


def recipe_for(
    difficulty: str | None,
    technique: str | None,
    symmetry: str | None,
    clues: str | None,
    grid: str | None,
    size: int | None,
    variant: str | None = None,
    operators: str | None = None,
    pattern: str | None = None,
) -> Recipe:
    try:
        pattern = "" if pattern is None else parse_pattern(pattern)
        for name, stated in (("clues", clues), ("symmetry", symmetry), ("grid", grid)):
            if pattern and stated:
                raise Invalid(RIVALS[name], f"Leave out {name}, or the pattern.")
        technique = technique and parse_technique(technique)
        chosen = PLAIN if variant is None else parse_variant(variant)
        recipe = Recipe(
            grade_for(difficulty and choose(difficulty, GRADES, "a difficulty"), technique),
            technique,
            size_for(chosen, pattern) if size is None else size,
            chosen,
            symmetry=choose(
                "rotational" if symmetry is None else symmetry, SYMMETRIES, "a symmetry"
            ),
            clues=parse_clues(clues) if clues else None,
            grid=choose("random" if grid is None else grid, GRID_METHODS, "a way to make a grid"),
            pattern=pattern,
        ).with_operators(parse_operators(operators) if operators else "")
        check_reach(recipe)
    except Invalid as mistake:
        raise InputError(mistake.at(None)) from None
    return recipe
