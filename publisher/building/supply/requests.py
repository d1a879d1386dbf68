"""What it takes to make one puzzle."""

from typing import NamedTuple

from publisher.base.errors import Place
from publisher.puzzles.values import Recipe


class Request(NamedTuple):
    """A request for one new puzzle. A recipe gets fewer attempts until it is `proven` to work."""

    recipe: Recipe
    seed: str  # the build's, and the puzzle's slot
    proven: bool
    place: Place | None = None
    measured: bool = True  # whether its effort is needed
    near: float | None = None  # an effort to come close to, to keep a section's order
    least: float | None = None  # the least effort that sorts after its section's opening

    @property
    def key(self) -> tuple[Recipe, str]:
        """Return the key under which the first puzzle made for this request is cached."""
        return self.recipe, self.seed if self.least is None else f"{self.seed} from {self.least}"
