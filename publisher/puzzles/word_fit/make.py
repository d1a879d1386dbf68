"""Makes a word fit: crosses its words, and gives a starting word if the grade needs one."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from publisher.base.chance import shuffled
from publisher.base.errors import Problem, PublisherError, quoted, setting, worded
from publisher.puzzles.grades import check_offered
from publisher.puzzles.word_fit.model import GRADES, Graded, listed_in_order
from publisher.puzzles.word_fit.solve import TECHNIQUES, graded_by, steps_for
from publisher.words.crossed import Grid, Slot, emptied, slots_of
from publisher.words.crossed_recipe import CrossedRecipe, check_words
from publisher.words.crossing import whole_boards

TRIES, TRIES_OF_A_CHOICE = 60, 2  # at crossing the words
PATIENT_TRIES = 2000  # for words that are known to make the grade
STARTS = 5  # how many of the longest words are tried as the starting word


def check(recipe: CrossedRecipe) -> None:
    """Raise Invalid if no word fit has a recipe's grade, or its words cannot cross."""
    check_offered(recipe.difficulty, GRADES, "Word fits")
    check_words(recipe)


def make(recipe: CrossedRecipe, seed: str, is_proven: bool = False) -> Graded:
    """Return a word fit of just the recipe's grade, or raise PublisherError."""
    words, random = words_for(recipe), Random(f"{recipe.key} {seed}")
    tries = PATIENT_TRIES if is_proven or recipe.wanted else TRIES
    if words and (graded := next(_puzzles(recipe, words, random, tries), None)):
        return graded
    these = f"The words of {quoted(recipe.title)}" if recipe.title else "These words"
    cause = f"{these} make no {recipe.difficulty} word fit."
    fix = worded("Add longer words, or use a larger ", setting("size"), ".")
    if easier := GRADES[: GRADES.index(recipe.difficulty)]:
        fix = worded(
            "Use ", setting("difficulty", *easier), ", or give more words of the same length."
        )
    raise PublisherError(Problem(cause, fix))


@lru_cache(maxsize=256)
def words_for(recipe: CrossedRecipe) -> tuple[str, ...]:
    """Return a user's own words, or the first choice of a theme's that can have the grade."""
    for words in recipe.choices():
        is_sure = not recipe.wanted or recipe.difficulty == "easy"  # given enough starting words
        if is_sure or next(_puzzles(recipe, words, Random(0), TRIES_OF_A_CHOICE), None):
            return words
    return ()


def _puzzles(
    recipe: CrossedRecipe, words: tuple[str, ...], random: Random, tries: int
) -> Iterator[Graded]:
    spelt = recipe.spelt
    shown = {word: spelt[word].text for word in words}
    boards = whole_boards(words, recipe.room_for(words), recipe.language, random, tries)
    for attempt, board in enumerate(boards):
        solution = board.grid(recipe.size)
        # Words that are much alike, such as a spelling list's rhymes, may need several given.
        most = min(1 + attempt // 30, max(1, len(words) // 3))
        for starts in _starting_words(solution, most, random):
            grid = emptied(solution, (cell for slot in starts for cell in slot.cells))
            steps = steps_for(puzzle := listed_in_order(grid, shown, recipe.title))
            if not steps or TECHNIQUES[steps[0].technique].grade != "easy":
                continue  # there must be a plain place to start
            graded = graded_by(puzzle, steps)
            if graded.difficulty == recipe.difficulty:
                yield graded
            if GRADES.index(graded.difficulty) <= GRADES.index(recipe.difficulty) and not starts:
                break  # a starting word would only make it easier


def _starting_words(solution: Grid, most: int, random: Random) -> Iterator[list[Slot]]:
    """Yield the slots that might be given: none, and then one, and then up to `most`."""
    slots = sorted(shuffled(slots_of(solution), random), key=lambda slot: -slot.length)
    yield []
    yield from ([slot] for slot in slots[:STARTS])
    for count in range(2, most + 1):
        yield shuffled(slots, random)[:count]
