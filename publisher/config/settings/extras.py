"""What a book adds to its usual pages, and what it leaves off them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from publisher.base.errors import Invalid, Problem, choose, either, removal, setting, worded
from publisher.config.values.scalars import (
    Name,
    Prose,
    ShortText,
    Truth,
    or_written_as,
    scalar,
    whole,
)
from publisher.config.values.schema import Settings
from publisher.config.yaml.nodes import Items, Scalar, key_for, keys_at, text_at

READY_MADE = ("belongs-to", "notes", "progress", "certificate", "review", "terms")
_ALSO_CALLED = {
    "this-book-belongs-to": "belongs-to",
    "progress-log": "progress",
    "log": "progress",
    "terms-of-use": "terms",
}
LONGEST_LINK = 500
_LINK = re.compile(rf"https?://\S{{1,{LONGEST_LINK}}}")
_PUZZLE = r"(?:puzzles? ?|no\.? ?|#)?[0-9]{1,7}"
_PUZZLES = re.compile(rf"{_PUZZLE}(?:(?:[,;] ?|,? and | ){_PUZZLE})*", re.IGNORECASE)
_USED_BY: dict[str, tuple[str | None, ...]] = {
    "link": ("review",),
    "text": ("review", "certificate", "terms", None),
}  # None is a file


def _parse_page(text: str) -> str:
    name = key_for(text).replace("_", "-")
    return _ALSO_CALLED.get(name) or choose(text, READY_MADE, "a ready-made page")


def _numbers_joined(given: Any) -> Any:
    """Turn a list of puzzles' numbers into one text, as it could also have been typed."""
    if not isinstance(given, Items):
        return given
    if not (given and all(isinstance(item, str) and _PUZZLES.fullmatch(item) for item in given)):
        raise Invalid(
            "A list here takes only the numbers of puzzles.",
            "Give numbers such as 10, 20, 30, or the name of one part.",
        )
    return text_at(", ".join(map(str, given)), given.place)


_OR_NUMBERS = or_written_as(
    lambda _: [{"type": "integer"}, {"type": "array", "items": {"type": "integer"}}]
)


class Extra(Settings):
    file: Name | None = Field(default=None, description="A PDF of your own, or a picture.")
    page: Annotated[str, scalar(_parse_page, enum=list(READY_MADE))] | None = Field(
        default=None, description="A ready-made page."
    )
    before: ShortText | None = Field(default=None, description="The part that it goes before.")
    after: Annotated[ShortText, BeforeValidator(_numbers_joined), _OR_NUMBERS] | None = Field(
        default=None,
        description="The part that it goes after, or puzzles' numbers. By default, the last part.",
    )
    title: ShortText | None = Field(
        default=None, description="Its line in the contents, and a ready-made page's heading."
    )
    text: Prose | None = Field(
        default=None,
        description="Your own words, for a certificate, a review, the terms or a picture.",
    )
    link: Name | None = Field(
        default=None, description="The address that a review's QR code opens."
    )
    count: Annotated[int, whole(1, 200)] = Field(
        default=1, description="How many times it is printed."
    )

    @property
    def after_puzzles(self) -> list[int]:
        """The numbers of the puzzles that it follows, if `after` gives numbers."""
        if not _PUZZLES.fullmatch(self.after or ""):
            return []
        return sorted({int(number) for number in re.findall(r"\d+", self.after or "")})

    def mistakes(self) -> list[Problem]:
        if bool(self.file) == bool(self.page):
            fix = either(
                "Write file: ad.pdf, or page: notes.",
                "Choose a ready-made page, or a file of your own.",
            )
            return [Problem("An extra is either a file or a page.", fix, self.place_of())]
        if self.before and self.after:
            fix = worded("Remove ", removal("before"), " or ", removal("after"), ".")
            return [Problem("An extra has one place.", fix, self.place_of("after"))]
        if self.page == "review" and not _LINK.fullmatch(self.link or ""):
            cause = "A review page needs an address for its QR code."
            fix = worded(
                either("Add link: https://...", "Fill in ", setting("link")),
                f" with your book's page in the shop, in under {LONGEST_LINK} characters.",
            )
            return [Problem(cause, fix, self.place_of("link"))]
        idle = [
            key for key, pages in _USED_BY.items() if getattr(self, key) and self.page not in pages
        ]
        return [
            Problem(
                worded("This extra has no use for ", setting(key), "."),
                worded("Remove ", removal(), "."),
                self.place_of(key),
            )
            for key in idle
        ]


def as_extras(given: Any) -> Any:
    """Expand the `extras` setting to a list of maps.

    A bare name means a file if it has an extension, and otherwise a ready-made page.
    """
    return [
        keys_at(extra.place, **{"file" if "." in extra else "page": extra})
        if isinstance(extra, Scalar)
        else extra
        for extra in (given if isinstance(given, Items) else [given])
    ]


class Show(Settings):
    title_page: Truth = Field(default=True, description="The title page.")
    copyright: Truth = Field(default=True, description="The copyright page.")
    contents: Truth | None = Field(
        default=None, description="The contents. By default, with several parts."
    )
    how_to_play: Truth = Field(default=True, description="The rules.")
    openers: Truth | None = Field(
        default=None,
        description="A page before each part. By default, the template's, with several parts.",
    )
    running_head: Truth = Field(default=True, description="The title and the part, on each page.")
    grade: Truth = Field(default=True, description="Each puzzle's grade in words.")
    stars: Truth = Field(default=True, description="Its grade in stars.")
    estimate: Truth | None = Field(
        default=None, description="Its estimated time. By default, the template's."
    )
    answer_page: Truth = Field(default=True, description="The page of its answer.")
    puzzle_page: Truth = Field(default=True, description="The page of each answer's puzzle.")
    date_blank: Truth | None = Field(
        default=None,
        description="A blank for the date. By default, the template's, where there is room.",
    )
    time_blank: Truth | None = Field(
        default=None, description="A blank for the time taken. By default, as for the date."
    )
