"""A whole puzzle in one word or link, with its rules: f-puzzles text, or a game ID."""

from collections.abc import Callable
from functools import partial

from publisher.formats.structured import fpuzzles, game_ids
from publisher.model.puzzle import Puzzle


def reader_for(text: str) -> Callable[[], Puzzle] | None:
    """If a line holds one, what reads it."""
    if packed := fpuzzles.packed_in(text):
        return partial(fpuzzles.unpack, packed)
    if match := game_ids.id_in(text):
        return partial(game_ids.puzzle_from, match)
    return None
