"""What a publication must keep and avoid, as the supply of puzzles needs to know it."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from publisher.lineup import Issue
from publisher.model.puzzle import Puzzle
from publisher.store.entries import Entry
from publisher.supply.deal import Published


class Past(NamedTuple):
    earlier: Sequence[Entry] = ()
    rejected: Sequence[Entry] = ()  # they never come back
    vacated: Sequence[Entry] = ()  # just rejected: their successors take their numbers
    # Each gives a sentence that says where a puzzle is published, if that bars it from here.
    published: Callable[[Puzzle, int], str | None] = lambda *_: None  # given its fingerprint too
    published_elsewhere: Published = lambda _: None  # for one of the user's own
    previous: Mapping[str, Issue] = MappingProxyType({})  # by edition
    first_number: int | None = None

    def barring_own_puzzles(self) -> Published:
        """What bars a puzzle in a user's file."""
        rejected = {each.puzzle for each in self.rejected}
        return lambda puzzle: (
            "This puzzle was rejected with --replace."
            if puzzle in rejected
            else self.published_elsewhere(puzzle)
        )
