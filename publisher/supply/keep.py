"""Which puzzles of the last build this one keeps."""

from collections.abc import Sequence

from publisher.model.equivalence import Seen
from publisher.model.graded import Graded
from publisher.recipes.patterns import VARIED
from publisher.recipes.reach import wanted_clues
from publisher.recipes.recipe import FROM_FILE, Recipe
from publisher.store.entries import Entry


def kept_puzzles(
    places: Sequence[tuple[Recipe, str]], earlier: Sequence[Entry], seen: Seen[str]
) -> dict[int, Graded]:
    """By index into `places`. A puzzle keeps its own place, or else takes a free one it fits."""
    free = {
        (recipe.key, slot): at
        for at, (recipe, slot) in enumerate(places)
        if recipe.grid != FROM_FILE
    }
    kept: dict[int, Graded] = {}

    def keep(at: int, graded: Graded) -> bool:
        recipe, slot = places[at]
        fits = recipe.grade_fits(graded) and recipe.shape_fits(graded)
        if fits and seen.admit(graded.puzzle, slot) is None:
            kept[at] = graded
            del free[recipe.key, slot]
        return at in kept

    spare = []
    for entry in earlier:
        at = free.get((entry.recipe, entry.slot))
        is_kept = at is not None and keep(at, entry.graded)
        # A day's puzzle may have been printed already, so it never moves to another day.
        if not (is_kept or entry.day):
            spare.append(entry)
    vacancies: dict[Recipe, list[int]] = {}
    for at in reversed(free.values()):
        vacancies.setdefault(places[at][0], []).append(at)
    for entry in spare:
        for recipe, open_places in vacancies.items():
            if open_places and _suits(recipe, entry) and keep(open_places[-1], entry.graded):
                open_places.pop()
                break
    return kept


def _suits(recipe: Recipe, entry: Entry) -> bool:
    """Only its record tells how a puzzle's grid was made, or that it was dug to the end."""
    settings = entry.recipe.split() or ["grid=random"]
    if f"grid={recipe.grid}" not in settings or (recipe.even and "even=True" not in settings):
        return False
    # One that was dug can pass for `varied`, and a shape for no pattern, but neither is wanted.
    was = next((each.partition("=")[2] for each in settings if each.startswith("pattern=")), "")
    if not recipe.has_fixed_pattern and was not in (recipe.pattern, VARIED):
        return False
    if recipe.clues == "minimal":
        return "clues=minimal" in settings
    wanted = wanted_clues(recipe)
    return wanted is None or wanted.low <= entry.graded.puzzle.clues <= wanted.high
