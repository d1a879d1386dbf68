"""Makes a Star Battle: stars, then regions, whose borders move until the grade can solve it."""

from random import Random

from publisher.base.job import checkpoint
from publisher.logic.model import Recipe
from publisher.logic.rating import LEFT_AT_CRUX
from publisher.logic.regions import numbered
from publisher.puzzles.star_battle import quick
from publisher.puzzles.star_battle.grid import grid_of
from publisher.puzzles.star_battle.model import EMPTY, StarBattle, stars_of
from publisher.puzzles.star_battle.position import Position
from publisher.puzzles.star_battle.regions import grown, moves, scattered

FINDERS = {"medium": quick.MEDIUM, "hard": quick.HARD}
BELOW = {"medium": quick.EASY, "hard": quick.MEDIUM, "expert": quick.HARD}
BORDER = 2  # the open cells that a move must settle for each side of a cell that it adds
PATIENCE = 6  # moves that are tried with no gain, for each row of the grid
WANDERING = 40  # moves that are tried to make a puzzle harder, for each row of the grid
SLACK = 2  # sides of cells by which those moves may lengthen the borders
MOST_TRIALS = 2  # in an expert puzzle


def attempt(recipe: Recipe, random: Random) -> StarBattle | None:
    """Return a puzzle that its grade solves and the grade below does not, or None."""
    grid, each, grade = grid_of(recipe.size.rows), stars_of(recipe), recipe.difficulty
    stars, least = scattered(grid, each, random), 1 if grade == "easy" else 2
    if not (regions := grown(grid, stars, each, least, random)):
        return None
    solved = _made_easy(Position(grid, regions, each), stars, least, random)
    if solved and grade != "easy":
        solved = _made_harder(solved, grade, least, random)
    if not solved:
        return None
    names = (
        next(region for region in solved.regions if region >> site & 1)
        for site in range(recipe.size.cells)
    )
    return StarBattle(numbered(names, grid.side), each)


def _opened(like: Position, regions: list[int]) -> Position:
    """Return the position in which the easy steps end, for a puzzle with other regions."""
    checkpoint()
    quick.settle(position := Position(like.grid, regions, like.each), quick.EASY)
    return position


def _made_easy(start: Position, stars: int, least: int, random: Random) -> Position | None:
    """Move undecided cells between regions until the easy steps finish, or return None."""
    grid, position = start.grid, _opened(start, start.regions)
    if position.open == grid.every:
        return None
    patience = PATIENCE * grid.side
    while left := position.open.bit_count():
        for moved, added in moves(grid, position.regions, position.open & ~stars, least, random):
            if added > 1:
                continue
            if (patience := patience - 1) < 0:
                return None
            other = _opened(start, moved)
            if (gain := left - other.open.bit_count() - BORDER * added) >= 0:
                position, patience = other, PATIENCE * grid.side if gain else patience
                break
        else:
            return None
    return position


def _made_harder(solved: Position, grade: str, least: int, random: Random) -> Position | None:
    """Move cells while `grade` still finishes, until the grade below is stuck early enough."""
    grid, best, longer, tries = solved.grid, (0, 0), 0, WANDERING * solved.grid.side
    while best[0] < LEFT_AT_CRUX * grid.side**2:
        for moved, added in moves(grid, solved.regions, grid.every ^ solved.stars, least, random):
            if longer + added > SLACK:
                continue
            if (tries := tries - 1) < 0:
                return None
            position = _opened(solved, moved)
            after_easy = position.open.bit_count()
            if position.open == grid.every or after_easy < best[1] / 2:
                continue
            if BELOW[grade] and after_easy:
                quick.settle(position, BELOW[grade])
            left = position.open.bit_count()
            if left >= best[0] and (not left or _finishes(position, grade)):
                solved, best, longer = position, (left, after_easy), longer + added
                break
        else:
            return None
    return solved


def _finishes(position: Position, grade: str) -> bool:
    """Take a grade's steps where the grade below is stuck, and tell whether they finish."""
    if grade != "expert":
        quick.settle(position, FINDERS[grade])
    for _ in range(MOST_TRIALS if grade == "expert" else 0):
        if (site := next(quick.dead_ends(position, quick.EASY), None)) is None:
            break
        position.place(site, EMPTY)
        quick.settle(position, quick.HARD)
    return not position.open
