"""A shape as a value, and the choice of one for each puzzle of a section."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from PIL import Image

from publisher.base.digest import short_digest
from publisher.base.errors import Invalid
from publisher.outlines.library import entries, least_sides, name_in
from publisher.outlines.paths import picture_outline, text_outline
from publisher.outlines.silhouette import Silhouette, filled, solid

INSIDE, OUTSIDE, NEXT_ROW = "#", ".", "/"


@dataclass(frozen=True)
class Shape:
    """What a puzzle fills. It can be hashed, and sent to another process."""

    kind: Literal["picture", "text", "drawing", "file", "varied"]
    value: str  # the picture's name, the text, the rows joined by /, or the file's digest
    file_name: str = field(default="", compare=False)
    pixels: Silhouette | None = field(default=None, compare=False, repr=False)  # a file's

    @property
    def key(self) -> str:
        """One short word for a recipe's key. It is stored, so it must never change."""
        if self.kind == "drawing":
            return f"drawing-{short_digest(self.value, 8).hex()}"
        return f"file-{self.value[:16]}" if self.kind == "file" else self.value

    @property
    def silhouette(self) -> Silhouette:
        return self.pixels or _silhouette(self)

    @property
    def aspect(self) -> float:
        """Its width divided by its height. For `varied` it is 1, since a square holds them all."""
        return 1 if self == VARIED else self.silhouette.width / self.silhouette.height

    @property
    def least(self) -> int:
        """The fewest cells along its longer side at which it reads, or 1 if that is not known."""
        if self.kind == "picture":
            return entries()[self.value].least
        return 6 * len(self.value) + 6 if self.kind == "text" else 1

    @property
    def own_size(self) -> tuple[int, int] | None:
        """A drawing's columns and rows, at which it is used cell for cell. Others have none."""
        return self.silhouette[:2] if self.kind == "drawing" else None

    def grid(self, side: int) -> tuple[int, int]:
        """Return the columns and rows that it fills, with `side` cells along its longer side."""
        across, down = min(1, self.aspect), min(1, 1 / self.aspect)
        return max(1, round(side * across)), max(1, round(side * down))

    def title(self, language: str) -> str:
        """Return what a reader would call it, or "" for a drawing, a file or `varied`."""
        if self.kind == "picture":
            return name_in(self.value, language)
        return self.value if self.kind == "text" else ""


VARIED = Shape("varied", "varied")


def shape_at(shape: Shape, turn: int, side: int) -> Shape:
    """Return the shape of a section's puzzle, counting from 0. Only `varied` has several.

    It takes the pictures that read in a square of `side` cells, and none twice while they last.
    Raise Invalid if the square is too small for any.
    """
    if shape != VARIED:
        return shape
    sizes = least_sides()
    names = [name for name, least in sizes.items() if least <= side]
    if not names:
        cause = f"No picture can be made out at {side} cells across."
        raise Invalid(cause, f"Use a size of {min(sizes.values())} or more.", "size")
    return Shape("picture", names[turn % len(names)])


@lru_cache(maxsize=256)
def _silhouette(shape: Shape) -> Silhouette:
    if shape.kind == "picture":
        return solid(filled(picture_outline(shape.value)), entries()[shape.value].fill)
    if shape.kind == "text":
        return Silhouette.of(filled(text_outline(shape.value)))
    assert shape.kind == "drawing", "`shape_at` turns `varied` into one shape"
    rows = shape.value.split(NEXT_ROW)
    levels = bytes(255 * (sign == INSIDE) for row in rows for sign in row)
    return Silhouette.of(Image.frombytes("L", (len(rows[0]), len(rows)), levels))
