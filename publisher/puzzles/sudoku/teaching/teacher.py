"""Sudoku's worked examples, lessons and slides, as the layout asks for them."""

from collections.abc import Sequence

from publisher.layout.binding import Binding
from publisher.layout.book.sums_table import add_sums_table
from publisher.layout.offers import Teacher
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.settings.section import SudokuSection
from publisher.puzzles.sudoku.teaching import examples, lessons, slides


class SudokuTeacher(Teacher):
    worked_example = staticmethod(lessons.worked_example)
    add_lessons = staticmethod(lessons.add_lessons)
    lessons = staticmethod(examples.lessons_for)
    slides = staticmethod(slides.slides)

    def example(self, section: SudokuSection) -> tuple[Graded, object]:
        lesson = examples.example_for(section)
        return lesson.source, None if section.is_ordinary else lesson

    def step_of_grade(self, section: SudokuSection) -> tuple[str, Graded, object] | None:
        lesson = examples.lesson_of_grade(section)
        return (lesson.step.technique, lesson.source, lesson) if lesson else None

    def has_table(self, section: SudokuSection) -> bool:
        return section.variant.uses("cage-combination")

    def add_table(self, binding: Binding, own: Sequence[SudokuSection], head: str) -> None:
        section = own[0]
        longest = min(5, section.size - 2)  # cells in a cage
        advice = binding.design.say("how_to_play.sums_note")
        add_sums_table(binding, section.size, longest, advice, head)
