"""Star Battle's worked example, and its lessons in words that suit the number of stars."""

from collections.abc import Sequence
from typing import Any

from publisher.base.errors import Place
from publisher.layout.binding import Binding
from publisher.logic.diagram import Scene
from publisher.logic.examples import Lesson
from publisher.logic.model import Graded, Size, bits_in
from publisher.logic.steps import Step
from publisher.logic.teacher import LogicTeacher
from publisher.puzzles.star_battle.model import NAME, STAR, TWO_STARS
from publisher.puzzles.star_battle.narrate import SINGLE
from publisher.puzzles.star_battle.position import Position, regions_named


class StarTeacher(LogicTeacher):
    def example_size(self, section: Any) -> Size | None:
        return TWO_STARS if section.each > 1 else None

    def example(self, section: Any) -> tuple[Graded, object]:
        """Return a finished puzzle, which shows the rules better than a first step would."""
        graded, _ = super().example(section)
        cells = (cell for row in graded.solution for cell in row)
        stars = {site: STAR for site, cell in enumerate(cells) if cell}
        region = Position.of(graded.puzzle).regions[0]
        facts = {"unit": regions_named([region]), "count": graded.puzzle.stars}
        step = Step("full", area=bits_in(region), facts=facts, wording="example")
        return graded, Scene(graded.puzzle, stars, step)

    def add_lessons(
        self,
        binding: Binding,
        lessons: Sequence[Lesson],
        section: Any,
        head: str | None,
        place: Place | None,
        with_rules: bool = False,
    ) -> None:
        def reworded(lesson: Lesson) -> Lesson:
            single = lesson.technique + SINGLE
            is_simpler = section.each == 1 and binding.design.say.has(f"{NAME}.lesson.{single}")
            return lesson._replace(technique=single) if is_simpler else lesson

        super().add_lessons(binding, [*map(reworded, lessons)], section, head, place, with_rules)
