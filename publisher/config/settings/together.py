"""`together`: puzzles, texts and pictures that share a page."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from pydantic import (
    BeforeValidator,
    Field,
)

from publisher.base.errors import Invalid, Problem, closest, either, removal, setting, worded
from publisher.config.settings.any_section import daily, is_section_key, section_or, undated
from publisher.config.settings.own_panel import OwnPanel, is_own_panel
from publisher.config.settings.short_forms import (
    is_together,
    key_for_word,
    spelled_out,
)
from publisher.config.values.scalars import Length, ShortText, or_written_as, whole
from publisher.config.values.schema import Settings
from publisher.config.yaml.nodes import Items, Keys, Scalar, keys_at, text_at
from publisher.puzzles.section import MOST_PUZZLES, Seat, Section

MOST_ON_A_PAGE = 8  # puzzles
MOST_OWN_PANELS = 4


def as_member(given: Any) -> Any:
    """Return an item of a page's list, with a bare word spelled out as a map."""
    if is_together(given):
        fix = "List all of the page's puzzles under one together."
        raise Invalid("A shared page cannot hold another.", either(fix, "Remove the inner one."))
    if not isinstance(given, Scalar):
        return given
    return keys_at(given.place, **{key_for_word(given): given})


def _listed(given: Any) -> list[Any]:
    if isinstance(given, Scalar):
        fix = either(
            "Put each on a line below, after a dash, as in - {type: maze, difficulty: easy}.",
            "Add its puzzles.",
        )
        raise Invalid("A shared page takes a list of puzzles.", fix)
    listed = given if isinstance(given, Items) else [given]
    if len(listed) > MOST_ON_A_PAGE + MOST_OWN_PANELS:
        cause = f"A page has at most {MOST_ON_A_PAGE} puzzles and {MOST_OWN_PANELS} other panels."
        raise Invalid(cause, "List fewer.")
    return list(map(as_member, listed))


def _as_members(given: Any) -> list[Any]:
    """Spell out the list of a book's or a worksheet's page. A puzzle's count is 1 by default."""
    members = []
    for item in _listed(given):
        if is_own_panel(item) or not isinstance(item, Keys):
            members.append(item)
            continue
        for section in spelled_out(item, is_alone=False):
            count = section.get("count") or text_at("1", section.place.under("count"))
            members.append(keys_at(section.place, **{**section, "count": count}))
    return members


# The schema describes the long form alone, since each copy of it would slow the web form.
_OR_SHORT = or_written_as(lambda _: [{"type": "array", "items": {"type": ["string", "object"]}}])
Member = Annotated[Section | OwnPanel, section_or(undated, OwnPanel, is_own_panel)]
DailyMember = Annotated[Section | OwnPanel, section_or(daily, OwnPanel, is_own_panel)]


class Together(Settings):
    """A list of what shares a page. Each of its sections is given a `Seat`."""

    TOO_MANY: ClassVar[str] = f"A page has at most {MOST_ON_A_PAGE} puzzles."

    together: Annotated[list[Member], BeforeValidator(_as_members), _OR_SHORT] = Field(
        default_factory=list,
        description="The puzzles, texts and pictures that share each page, in reading order.",
    )
    title: ShortText | None = Field(default=None, description="The heading of these pages.")

    @property
    def members(self) -> Sequence[Section | OwnPanel]:
        return self.together

    @property
    def sections(self) -> list[Section]:
        return [member for member in self.members if isinstance(member, Section)]

    @property
    def own_panels(self) -> list[OwnPanel]:
        return [member for member in self.members if isinstance(member, OwnPanel)]

    def _fill_defaults(self) -> None:
        if not any(section.count for section in self.sections):
            fix = either("List at least one, as in - {difficulty: easy}.", "Add one.")
            raise Invalid("This page has no puzzle.", fix)
        for at, member in enumerate(self.members):
            if isinstance(member, Section):
                member.take_seat(Seat(self, at, member.count))

    def mistakes(self) -> list[Problem]:
        place = self.place_of("together")
        puzzles = sum(section.seat.each for section in self.sections if section.seat)
        if puzzles > MOST_ON_A_PAGE:
            return [Problem(self.TOO_MANY, self._how_to_have_fewer(), place)]
        if len(self.own_panels) > MOST_OWN_PANELS:
            cause = f"A page has at most {MOST_OWN_PANELS} panels of text or pictures."
            return [Problem(cause, "List fewer.", place)]
        cause = worded(setting("puzzles_per_page"), " is not for a puzzle on a shared page.")
        fix = worded("Remove ", removal(), ".")
        return [
            Problem(cause, fix, section.place_of("puzzles_per_page"))
            for section in self.sections
            if section.puzzles_per_page and isinstance(self, SharedPages)
        ]

    def _how_to_have_fewer(self) -> str:
        if all(section.seat and section.seat.each <= 1 for section in self.sections):
            return "List fewer."
        return "A puzzle's count is how many of it each page has. Lower it, and ask for more pages."

    @classmethod
    def _advice_on(cls, key: str) -> tuple[str | None, str]:
        if not closest(key, cls.known_keys()) and is_section_key(key):
            return None, "It is a puzzle's setting: give it to each puzzle in the list."
        return super()._advice_on(key)


class SharedPages(Together):
    """An item of `puzzles`. Its sections' counts are those of all its pages."""

    count: Annotated[int, whole(0, MOST_PUZZLES)] = Field(
        default=1,
        description="How many such pages; in a worksheet, for each student. By default, 1.",
    )

    def _fill_defaults(self) -> None:
        super()._fill_defaults()
        for section in self.sections:
            vars(section)["count"] *= self.count

    def mistakes(self) -> list[Problem]:
        # What was sound for one page may not be for all of them.
        again = self.sections if self.count > 1 else []
        return super().mistakes() or [found for section in again for found in section.mistakes()]


class SharedDay(Together):
    """A day of a schedule whose puzzles share a page."""

    TOO_MANY = f"A day has at most {MOST_ON_A_PAGE} puzzles."

    together: Annotated[list[DailyMember], BeforeValidator(_listed), _OR_SHORT] = Field(
        default_factory=list, description="The day's puzzles, texts and pictures."
    )
    width: Length | None = Field(default=None, description="This day's own.")
    height: Length | None = Field(default=None, description="This day's own.")

    def _fill_defaults(self) -> None:
        super()._fill_defaults()
        for key in filter(self.states, ("width", "height")):
            for section in self.sections:
                section.inherit(key, self)

    @classmethod
    def _advice_on(cls, key: str) -> tuple[str | None, str]:
        if key == "count":
            return None, worded("A day has one page. Remove ", removal(), ".")
        return super()._advice_on(key)


def sections_in(items: Sequence[Section | Together]) -> list[Section]:
    """Return the sections in a list, with each shared page replaced by its own."""
    return [
        section
        for item in items
        for section in (item.sections if isinstance(item, Together) else [item])
    ]


def seating_mistakes(sections: Sequence[Section]) -> list[Problem]:
    """Return a problem for each section that asks to be larger, but shares no page."""
    cause = worded(setting("larger"), " is for a puzzle that shares a page with others.")
    fix = worded("Remove ", removal(), either(", or list the page's puzzles under together"), ".")
    alone = (section for section in sections if section.larger and not section.seat)
    return [Problem(cause, fix, section.place_of("larger")) for section in alone]
