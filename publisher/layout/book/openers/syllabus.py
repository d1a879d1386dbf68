"""What a book has to tell its reader about each section, and what it has already told."""

from functools import cache
from typing import NamedTuple

from publisher.config.settings.book import Book
from publisher.layout.book.openers.illustrations import Illustration
from publisher.layout.design import Design
from publisher.layout.lineup import Example, Lineup
from publisher.layout.words import instructions_for
from publisher.puzzles.grades import GRADES
from publisher.puzzles.section import Section


class Brief(NamedTuple):
    """What a page says of one section."""

    section: Section
    rules: str = ""
    tips: str = ""
    promise: str = ""  # what its grade asks of the reader
    is_harder: bool = False  # whether it is harder than every earlier section of its kind
    illustration: Illustration | None = None
    is_terse: bool = False  # whether the promise has no heading, and may be left out for room


class Syllabus:
    """Follows a book's sections in order, to find where each kind and each rule is new."""

    def __init__(self, config: Book, design: Design, lineup: Lineup) -> None:
        self._design, self._lineup, self._teaches = design, lineup, config.show.how_to_play
        orders = lineup.orders
        self._examples = {
            section.kind: (section, Illustration(design, section, example))
            for section, example in zip(orders.examples, lineup.examples, strict=False)
        }
        self.is_of_one_kind = len(orders.examples) == 1
        told = {self._rules_of(orders.examples[0])} if self.is_of_one_kind else set()
        self._news: dict[int, Brief] = {}
        hardest: dict[object, int] = {}
        for section in orders.sections:
            level = max(map(GRADES.index, section.grades))
            is_harder = level > hardest.get(section.kind, level)
            hardest[section.kind] = max(level, hardest.get(section.kind, level))
            self._news[id(section)] = self._brief(section, is_harder, told)
            told.add(self._rules_of(section))
        self._step_for = cache(self._step_at)

    @property
    def front(self) -> Illustration:
        """The example on the page at the front of a book of one kind."""
        return next(iter(self._examples.values()))[1]

    @property
    def has_one_grade_each(self) -> bool:
        """Whether all the puzzles of each kind have the same grade."""
        sections = self._lineup.orders.sections
        graded = {(section.kind, grade) for section in sections for grade in section.grades}
        return len(graded) == len(self._examples)

    def news(self, section: Section) -> Brief:
        """Return a section's promise, with its rules and an example only if they are new."""
        return self._news[id(section)]

    def in_full(self, section: Section) -> Brief:
        """Return the brief for a section's own opener, including any rules given earlier."""
        brief, say = self.news(section), self._design.say
        if not self._teaches or brief.illustration:
            return brief
        tips = "\n".join(section.family.tips(section, say))
        brief = brief._replace(rules=instructions_for(section, say), tips=tips)
        model, example = self._examples[section.kind]
        if model is section and not section.family.teacher:  # it may replace the page at the front
            return brief._replace(illustration=example)
        return brief._replace(illustration=self._step_for(self._index_of(section)))

    def has_lessons(self, section: Section) -> bool:
        """Tell whether any lessons come before a section's puzzles."""
        lessons = self._lineup.lessons
        return bool(lessons and lessons[self._index_of(section)])

    def _index_of(self, section: Section) -> int:
        return next(at for at, one in enumerate(self._lineup.orders.sections) if one is section)

    def _step_at(self, at: int) -> Illustration | None:
        """Return an example of the grade of the section at this index, if its family has one."""
        design, section = self._design, self._lineup.orders.sections[at]
        if not section.family.teacher:
            return self._harder_example(section)
        has_lessons = any(self._lineup.lessons)
        if has_lessons and section.recipe.technique:
            return None
        teacher = section.family.teacher if len(section.grades) == 1 else None
        if not (found := teacher and teacher.step_of_grade(section)):
            return None
        technique, graded, step = found
        name = section.family.technique_name(section, technique, design.say)
        # The lessons show that step, so the opener shows its whole puzzle with the answer.
        return Illustration(design, section, Example(graded, None if has_lessons else step), name)

    def _harder_example(self, section: Section) -> Illustration | None:
        """Return a small solved puzzle, if it is harder than the first example of its kind."""
        family, (model, _) = section.family, self._examples[section.kind]
        recipe = family.example_recipe(section)
        grades = (one.difficulty for one in (recipe, family.example_recipe(model)))
        own, first = map(GRADES.index, grades)
        if own <= first:
            return None
        example = Example(family.make(recipe, "how to play"))
        return Illustration(self._design, section, example, recipe.difficulty)

    def _brief(self, section: Section, is_harder: bool, told: set[tuple[str, str]]) -> Brief:
        say, family = self._design.say, section.family
        promise = family.promise(section, say) if len(section.grades) == 1 else ""
        if technique := getattr(section.recipe, "technique", None):
            name = family.technique_name(section, technique, say)
            promise = say("opener.technique", technique=name)
        brief = Brief(section, promise=promise, is_harder=is_harder)
        if not self._teaches:
            return brief
        model, illustration = self._examples[section.kind]
        if model is section and not self.is_of_one_kind:
            advice = say("how_to_play.advice") if section.is_ordinary else ""
            tips = "\n".join(family.tips(section, say)) or advice
            brief = brief._replace(tips=tips, illustration=illustration)
        elif self._rules_of(section) in told:
            return brief
        return brief._replace(rules=instructions_for(section, say))

    def _rules_of(self, section: Section) -> tuple[str, str]:
        return instructions_for(section, self._design.say), section.printed_symbols
