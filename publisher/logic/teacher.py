"""Worked examples, lessons and slides, as the layout asks for them."""

from collections.abc import Callable, Container, Sequence
from typing import TYPE_CHECKING, Any

from publisher.base import units
from publisher.base.errors import Place
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.lesson_heading import (
    lesson_heading,
    lesson_width,
    no_room_for_diagram,
    rules_before_lesson,
)
from publisher.layout.offers import Teacher, Worked
from publisher.layout.placement import PlannedFile
from publisher.logic.diagram import Scene, diagram, key_style, least_cell, legend
from publisher.logic.examples import CROWDED, Lesson, lesson_on, specimen
from publisher.logic.model import Graded, Recipe, Size
from publisher.logic.narrate import technique_phrase
from publisher.logic.section import LogicSection
from publisher.logic.slides import slides
from publisher.page import flow
from publisher.page.flow import Block
from publisher.puzzles.grades import GRADES
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Puzzle

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily


class LogicTeacher(Teacher):
    """A family with a table to refer to extends this, and names it as its `Teacher`."""

    def __init__(self, family: "LogicFamily[Any]") -> None:
        self.family = family

    def example_size(self, section: LogicSection) -> Size | None:
        """Return the size of a section's examples, if the smallest puzzles have other rules."""
        return None

    def example(self, section: LogicSection) -> tuple[Graded, object]:
        size = self.example_size(section) or section.sizes_for("easy")[0]
        graded, path = specimen(self.family, Recipe(self.family.name, "easy", size), -1)
        return graded, path[0]

    def step_of_grade(self, section: LogicSection) -> tuple[str, Graded, object] | None:
        grade, ladder = section.recipe.difficulty, self.family.techniques
        own = {technique.name for technique in ladder.techniques if technique.grade == grade}
        sizes = section.sizes_for(grade)
        if not (own and sizes) or self.example_size(section) or sizes[0].cells > CROWDED:
            return None
        graded, path = specimen(self.family, Recipe(self.family.name, grade, sizes[0]), 0)
        for scene in path:
            if scene.step and scene.step.technique in own and not scene.step.trial:
                return scene.step.technique, graded, scene
        return None

    def worked_example(
        self,
        design: Design,
        lesson: Scene,
        section: LogicSection,
        room: units.Size,
        needs_notes: bool,
    ) -> Worked | None:
        family, say = self.family, design.say
        assert lesson.step
        block, width, figure = diagram(family, design, lesson, *room)
        if figure.LARGEST_TYPE * figure.cell < design.smallest:
            return None
        if needs_notes and lesson.notes and not figure.fits_notes:
            return None
        words = family.Narrator(lesson.puzzle, say).told(lesson.step)
        key = say.sentences(*legend(family, [lesson], say, figure.fits_notes))
        is_first_step = lesson.step.sites  # or else the puzzle is finished
        return Worked(block, width, words, key, say("logic.for_example") if is_first_step else "")

    def has_table(self, section: LogicSection) -> bool:
        return False

    def add_table(self, binding: Binding, own: Sequence[LogicSection], head: str) -> None:
        raise NotImplementedError

    def lessons(
        self,
        own: Sequence[tuple[LogicSection, Sequence[Graded]]],
        printed: Container[Puzzle],
        has_hints: bool,
    ) -> list[list[Lesson]]:
        taught, lessons = set[str](), list[list[Lesson]]()
        easy = {technique.name for technique in self.family.techniques.up_to("easy")}
        for section, puzzles in own:
            new = self._needed(section, puzzles, taught)
            lessons.append([])
            for name in new:
                is_first = name not in easy and taught <= easy
                lesson = lesson_on(self.family, name, printed, self.example_size(section))
                lessons[-1].append(lesson._replace(teaches_notes=is_first))
                taught.add(name)
        return lessons

    def _needed(
        self, section: LogicSection, puzzles: Sequence[Graded], taught: set[str]
    ) -> list[str]:
        """Return the new techniques that a section's puzzles use, or may use if none is made."""
        ladder = self.family.techniques.up_to(max(section.grades, key=GRADES.index))
        new = [technique.name for technique in ladder if technique.name not in taught]
        unused = set(new) if puzzles else set()
        for graded in puzzles:
            if unused:
                unused -= {step.technique for _, step in self.family.path(graded)}
        return [name for name in new if name not in unused]

    def add_lessons(
        self,
        binding: Binding,
        lessons: Sequence[Lesson],
        section: LogicSection,
        head: str | None,
        place: Place | None,
        with_rules: bool = False,
    ) -> None:
        design, family, say = binding.design, self.family, binding.design.say
        width, unit = lesson_width(binding), design.text.size
        for at, (technique, scene, teaches_notes) in enumerate(lessons):
            kind = f"{say('logic.lesson_title')}  ·  {family.name_of(section, say)}"
            name = family.technique_name(section, technique, say)
            words = technique_phrase(family.name, "lesson", technique, say)
            if teaches_notes and say.has(marks := f"{family.name}.pencil_marks"):
                words = f"{say(marks)}\n{words}"
            above = [
                *(self._rules(design, section, width) if with_rules and not at else []),
                *lesson_heading(design, kind, name, width),
                *flow.paragraphs(design.text, words, width, "left", 0.6 * unit),
            ]
            shown = self._shown(binding, scene, above, width) if scene else []
            if scene and not shown:
                raise no_room_for_diagram(design, place)
            binding.add_flow([*above, *shown], head, width)

    def slides(
        self, design: Design, title: str, graded: Callable[[], Graded], spot: Spot
    ) -> PlannedFile:
        return slides(self.family, design, title, graded, spot)

    def _rules(self, design: Design, section: LogicSection, width: float) -> list[Block]:
        family, say = self.family, design.say
        title = say("how_to_play.variant", variant=family.name_of(section, say))
        return rules_before_lesson(design, title, family.instructions(section, say), width)

    def _shown(
        self, binding: Binding, scene: Scene, above: list[Block], width: float
    ) -> list[Block]:
        """Return a step's diagram and words, as large as fits under some blocks, or none."""
        design, body, family = binding.design, binding.body, self.family
        say, unit = design.say, design.text.size
        assert scene.step
        words = family.Narrator(scene.puzzle, say).told(scene.step)

        def below(has_notes: bool) -> list[Block]:
            key = say.sentences(*legend(family, [scene], say, has_notes))
            return [
                *flow.paragraphs(design.text, words, width, "left", unit),
                *flow.paragraphs(key_style(design), key, width, "left", 0.7 * unit),
            ]

        spare = body.height - flow.joined(above + below(True)).height - unit - 1
        rows = Size.of(scene.puzzle.givens).rows
        least = rows * least_cell(family, design, scene) + 2 * key_style(design).size
        height = min(max(spare, least, 0.3 * body.height), body.height)
        block, wide, figure = diagram(family, design, scene, width, height)
        if figure.LARGEST_TYPE * figure.cell < design.smallest:
            return []
        placed = flow.indented(block, (width - wide) / 2)._replace(space_before=unit)
        return [placed, *below(figure.fits_notes)]
