"""A panel of the user's own text or picture, among the puzzles of a shared page."""

from pathlib import Path, PurePath

from pydantic import Field

from publisher.base.errors import Problem, either, quoted, removal, setting, worded
from publisher.base.textfile import beside
from publisher.config.values.scalars import Name, Prose, ShortText, Truth
from publisher.config.values.schema import Settings
from publisher.config.yaml.nodes import Keys

_NO_PICTURES = (".txt", ".csv", ".json", ".sdk", ".sdm", ".xlsx", ".doc", ".docx")


class OwnPanel(Settings):
    text: Prose | None = Field(default=None, description="Your own words, in a panel.")
    file: Name | None = Field(default=None, description="Your own picture, or a PDF's first page.")
    title: ShortText | None = Field(default=None, description="The panel's heading.")
    larger: Truth = Field(default=False, description="Whether it gets more of the page.")

    @property
    def path(self) -> Path | None:
        """Where the picture is, or None for a panel of text."""
        return beside(self.place_of("file"), self.file) if self.file else None

    def mistakes(self) -> list[Problem]:
        if self.text and self.file:
            fix = worded("Remove ", removal("text"), ", and give it a panel of its own.")
            return [Problem("A panel has either text or a picture.", fix, self.place_of("text"))]
        if not (self.text or self.file):
            fix = either(
                "Write your words after text:, or a picture's name after file:.",
                "Fill it in, or remove it.",
            )
            return [Problem("This panel is empty.", fix, self.place_of())]
        if self.file and PurePath(self.file).suffix.lower() in _NO_PICTURES:
            fix = worded(
                "Use a PNG, a JPEG or a PDF. Words go under ",
                setting("text"),
                either(", and a file of puzzles under from"),
                ".",
            )
            return [Problem(f"{quoted(self.file)} is not a picture.", fix, self.place_of("file"))]
        return []


def is_own_panel(given: object) -> bool:
    """Tell whether an item of a list is meant as text or a picture, and not as a puzzle."""
    if not isinstance(given, Keys):
        return False
    return bool(given.keys() & {"text", "file"}) and not given.keys() & {"type", "difficulty"}
