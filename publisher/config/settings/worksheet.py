"""A worksheet's settings."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import Field, WithJsonSchema

from publisher.base.errors import InputError, Problem, Warn, either, removal, setting, worded
from publisher.config.orders import Orders, OwnPuzzles, settled
from publisher.config.settings.compilation import Compilation
from publisher.config.settings.cover import CoverSettings
from publisher.config.settings.lacking import warn_of_what_is_lacking
from publisher.config.shared_pages import printing_order
from publisher.config.values.scalars import (
    Date,
    Truth,
    one_of,
    whole,
)
from publisher.config.values.symbols import is_drawn
from publisher.puzzles.section import MOST_PUZZLES
from publisher.roster.setting import StudentsSetting, class_for
from publisher.roster.sheets import orders_by_sheet
from publisher.roster.students import Student


class Worksheet(Compilation):
    USUAL_TEMPLATE = "classroom"
    SAVES_TONER = True

    students: StudentsSetting | None = Field(
        default=None,
        description="A count, a list of names, a class list's file, or a map of `file`, `sheet`, "
        "`name`, `level`, `encoding` and `pupils`. By default, one sheet.",
    )
    share: Annotated[str, one_of(("none", "level", "class"), "a way to share puzzles")] = Field(
        default="none", description="Who gets the same puzzles."
    )
    # Taken apart before the settings are read, and here for the reference and for editors.
    weeks: Annotated[None, WithJsonSchema({"type": ["integer", "array"]})] = Field(
        default=None,
        description="A count, or a list of the settings that differ. Each week gets a folder.",
    )
    week: Annotated[int, whole(1, 99)] | None = Field(
        default=None, description="The week's number; with `weeks`, that of the first."
    )
    start: Date | None = Field(
        default=None, description="The date on the sheets; with `weeks`, that of the first."
    )
    pack: Truth = Field(
        default=False,
        description="Whether to add pack.pdf, with the cover, every week's sheets and the keys. "
        "Extras and a listing add it too.",
    )
    duplex: Truth = Field(default=False, description="Whether it is printed on both sides.")
    tiles: Truth = Field(
        default=False, description="Whether to add a piece to cut out for each blank."
    )
    slides: Truth = Field(
        default=False, description="Whether to work through the first puzzle for a projector."
    )
    candidates: Truth = Field(
        default=False, description="Whether to print candidates in the cells."
    )

    @property
    def number_in_series(self) -> int | None:
        return self.week

    @property
    def sheet_date(self) -> date | None:
        return self.start

    @property
    def is_for_adults(self) -> bool:
        return self.audience == "adults"

    @property
    def has_pack(self) -> bool:
        """Whether there is one PDF of it all, which extra pages and a listing both need."""
        return self.pack or bool(self.extras or self.listing)

    @property
    def cover_settings(self) -> CoverSettings | None:
        """The cover's settings, if it has one. A listing always shows a cover."""
        return self.cover or (CoverSettings() if self.listing else None)

    @property
    def is_for_sale(self) -> bool:
        """Whether the pack is meant for strangers, and so must have no student's name."""
        return bool(self.listing) or any(extra.page in ("terms", "review") for extra in self.extras)

    def _fill_defaults(self) -> None:
        super()._fill_defaults()
        for section in self.puzzles:
            if self.week and section.own_count and not section.states("count"):
                vars(section)["count"] = 1  # each week takes the next list

    def voices(self, is_childs_template: bool) -> tuple[str, ...]:
        # A class may be of any age, so only the template asks for the simplest words.
        if is_childs_template or self.is_for_adults:
            return super().voices(is_childs_template)
        return ("familiar",)

    def pupils(self, warnings: list[Problem]) -> list[Student]:
        """Return the students who have joined by this week, or raise InputError if none has."""
        place = self.place_of("students")
        listed = class_for(self.students, place, warnings)
        joined = [
            student for student in listed if not self.week or student.needs.first_week <= self.week
        ]
        if not joined:
            cause = f"No student has joined by week {self.week}."
            fix = worded("Lower a student's ", either("first_week", "first week"), ".")
            raise InputError(Problem(cause, fix, place))
        return joined

    def orders(self, own: OwnPuzzles, warn: Warn) -> Orders:
        place, remarks = self.place_of("students"), list[Problem]()
        students = self.pupils(remarks)
        for remark in remarks:
            warn(remark)
        if len(students) > 1 or students[0].level:
            sections = [
                own.for_a_class(section) if section.source else section for section in self.sections
            ]
        else:
            sections = settled(self.sections, own)
        warn_of_what_is_lacking(self, sections, warn)
        if (total := len(students) * sum(section.count for section in sections)) > MOST_PUZZLES:
            cause = f"{total:,} puzzles are over the limit of {MOST_PUZZLES:,} in one build."
            fix = worded("Split the class over several ", either("configs", "projects"), ".")
            raise InputError(Problem(cause, fix, place))
        if self.share == "class" and any(student.level for student in students):
            cause = "The whole class gets the same puzzles, so levels are not used."
            verb = either("write ", "choose ")
            fix = worded("To use them, ", verb, setting("share", "level"), ".")
            warn(Problem(cause, fix, self.place_of("share")))
            students = [student._replace(level=0) for student in students]
        orders = orders_by_sheet(students, sections, warn, self.share != "none")
        return Orders(sections, orders, self.lessons, self.hints, mixed=printing_order(orders))

    def mistakes(self) -> list[Problem]:
        sound = (section for section in self.puzzles if not section.printing_mistakes())
        if self.candidates and any(
            is_drawn(s) for section in sound for s in section.printed_symbols
        ):
            cause = "Shapes and pictures are not printed as candidates."
            return [Problem(cause, "Remove one of the two.", self.place_of("candidates"))]
        return [*super().mistakes(), *self._pack_mistakes()]

    def _pack_mistakes(self) -> Iterator[Problem]:
        for key in ("spine", "wrap"):
            if self.cover and getattr(self.cover, key):
                cause = worded(
                    "A worksheet's cover is a front alone, so it has no use for ",
                    setting(f"cover.{key}"),
                    ".",
                )
                yield Problem(cause, worded("Remove ", removal(), "."), self.cover.place_of(key))
