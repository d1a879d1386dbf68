"""Finds the positions that teach: one for each technique, in a small puzzle made for it."""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from publisher.logic.diagram import Scene, scenes
from publisher.logic.model import Graded, Recipe, Size
from publisher.puzzles.grades import GRADES

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily

SEEDS = 12  # for each size and grade that is tried
CROWDED = 64  # cells, beyond which an example is a last resort
CHOICES = 3  # puzzles from which the clearest step is taken


class Lesson(NamedTuple):
    technique: str
    scene: Scene | None  # None if the technique is too rare to be found in a small puzzle
    teaches_notes: bool = False  # whether it is the first that may rely on pencil marks


@lru_cache(maxsize=256)
def specimen(family: "LogicFamily[Any]", recipe: Recipe, number: int) -> tuple[Graded, list[Scene]]:
    """Return a puzzle that is only for teaching, and its steps."""
    graded = family.teaching_puzzle(recipe, f"lesson {number}")
    return graded, scenes(family, graded)


def lesson_on(
    family: "LogicFamily[Any]",
    technique: str,
    printed: Container[Any] = (),
    size: Size | None = None,
) -> Lesson:
    """Return the lesson on a technique, which gives away none of the `printed` puzzles.

    Its example is a small puzzle, unless a `size` is given.
    """
    found: list[tuple[tuple[float, ...], Scene]] = []
    for graded, path in _specimens(family, family.techniques[technique].grade, size):
        is_crowded = Size.of(graded.puzzle.givens).cells > CROWDED
        own = [
            (
                (not family.is_typical(scene.step), is_crowded, *_murkiness(scene, at / len(path))),
                scene,
            )
            for at, scene in enumerate(path)
            if scene.step and scene.step.technique == technique
        ]
        if own and graded.puzzle not in printed:
            found.append(min(own, key=lambda pair: pair[0]))
        if sum(not is_odd for (is_odd, *_), _ in found) == CHOICES:
            break
    return Lesson(technique, min(found, key=lambda pair: pair[0])[1] if found else None)


def _specimens(
    family: "LogicFamily[Any]", grade: str, only: Size | None
) -> Iterator[tuple[Graded, list[Scene]]]:
    """Yield small puzzles of a grade, then ones of the usual size, and then harder ones.

    If `only` is given, they all have that size.
    """
    section, next_grade = family.Section, GRADES[GRADES.index(grade) + 1]
    small = [size for size in section.sizes_for(grade) if size.cells <= section.USUAL.cells]
    sizes = dict.fromkeys([*section.sizes_for(grade)[:3], *small[-1:]])
    harder = [(next_grade, size) for size in section.sizes_for(next_grade)[:1]]
    wanted = [*((grade, size) for size in sizes), *harder]
    for own, size in dict.fromkeys((own, only or size) for own, size in wanted):
        for number in range(SEEDS):
            yield specimen(family, Recipe(family.name, own, size), number)


def _murkiness(scene: Scene, progress: float) -> tuple[float, ...]:
    """Return a key that is least for a short step that comes early, and needs few candidates."""
    assert scene.step
    chain = abs(len(scene.step.trial.steps) - 2) if scene.step.trial else 0
    notes = sum(map(len, (scene.notes or {}).values()))
    return chain, not (scene.step.why or scene.step.area), progress + notes / 40
