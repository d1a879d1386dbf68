"""The puzzles that a build's other volumes have taken, which the ledger does not have yet."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from publisher.base.job import checkpoint
from publisher.building.supply.past import Past
from publisher.config.project import Volume
from publisher.puzzles.repeats import Seen
from publisher.puzzles.values import Graded, Puzzle


class Siblings:
    """The puzzles that each volume of a build has taken, so that the others can avoid them."""

    def __init__(self) -> None:
        self._seen: Seen[str] = Seen()
        self._waiting: list[tuple[str, Iterable[Graded]]] = []

    def remember(self, folder: str, puzzles: Iterable[Graded]) -> None:
        """Record a volume's puzzles. They are indexed only when another volume looks one up."""
        self._waiting.append((folder, puzzles))

    def holding(self, asker: str, puzzle: Puzzle, digest: int | None = None) -> str | None:
        """Return a sentence naming a volume other than `asker` that has this puzzle, or None."""
        for folder, puzzles in [pair for pair in self._waiting if pair[0] != asker]:
            for graded in puzzles:
                checkpoint()
                self._seen.admit(graded.puzzle, folder)
            with suppress(ValueError):  # a preview's other thread may have been quicker
                self._waiting.remove((folder, puzzles))
        others = (label for label in self._seen.labels_of(puzzle, digest) if label != asker)
        return next((f"{label} has this puzzle already." for label in others), None)

    def added_to(self, past: Past, volume: Volume) -> Past:
        """Return a copy of a volume's puzzle history that also bars the other volumes' puzzles."""
        held = partial(self.holding, volume.folder)
        return past._replace(
            published=lambda puzzle, digest: held(puzzle, digest) or past.published(puzzle, digest),
            in_publication=lambda *found: bool(held(*found)) or past.in_publication(*found),
        )
