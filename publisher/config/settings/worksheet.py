"""A worksheet's settings."""

from pydantic import Field

from publisher.config.orders import Orders, OwnPuzzles, settled
from publisher.config.roster.classlist import Student
from publisher.config.roster.sheets import orders_by_sheet
from publisher.config.roster.students import StudentsSetting, class_for
from publisher.config.settings.publication import Compilation
from publisher.config.settings.section import MOST_PUZZLES
from publisher.config.values.scalars import (
    Truth,
)
from publisher.config.values.symbols import is_drawn
from publisher.errors import InputError, Problem, Warn


class Worksheet(Compilation):
    USUAL_TEMPLATE = "classroom"

    students: StudentsSetting | None = Field(
        default=None,
        description="A count, a list of names, a class list's file, or a map of `file`, `sheet`, "
        "`name`, `level` and `encoding`. By default, one sheet.",
    )
    duplex: Truth = Field(default=False, description="Whether it is printed on both sides.")
    tiles: Truth = Field(
        default=False, description="Whether to add a piece to cut out for each blank."
    )
    candidates: Truth = Field(
        default=False, description="Whether to print candidates in the cells."
    )

    def pupils(self, warnings: list[Problem]) -> list[Student]:
        return class_for(self.students, self.place_of("students"), warnings, self.language)

    def orders(self, own: OwnPuzzles, warn: Warn) -> Orders:
        place, remarks = self.place_of("students"), list[Problem]()
        students = self.pupils(remarks)
        for remark in remarks:
            warn(remark)
        if len(students) > 1 or students[0].level:
            sections = [own.for_a_class(each) if each.source else each for each in self.sections]
        else:
            sections = settled(self.sections, own)
        self.warn_of_missing_codes(sections, warn)
        if (total := len(students) * sum(each.count for each in sections)) > MOST_PUZZLES:
            cause = f"{total:,} puzzles are over the limit of {MOST_PUZZLES:,} in one build."
            raise InputError(Problem(cause, "Split the class over several configs.", place))
        return Orders(sections, orders_by_sheet(students, sections, warn), self.lessons, self.hints)

    def mistakes(self) -> list[Problem]:
        sound = (each for each in self.puzzles if not each.symbol_mistakes())
        if self.candidates and any(is_drawn(each.printed_symbols[0]) for each in sound):
            cause = "Shapes and pictures are not printed as candidates."
            return [Problem(cause, "Remove one of the two.", self.place_of("candidates"))]
        return super().mistakes()
