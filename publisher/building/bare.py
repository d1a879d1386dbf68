"""What `generate` makes: puzzles of any type, from options and with no config."""

from collections.abc import Callable, Mapping
from typing import Any

from publisher.base.errors import InputError, Problem, Warn, traced
from publisher.puzzles.readers import Readers, written_for
from publisher.puzzles.registry import USUAL, family_for
from publisher.puzzles.values import Recipe

MOST_BARE = 10_000_000


def recipes_for(
    typed: Mapping[str, Any], language: str, warn: Warn, dashes: str = ""
) -> tuple[Recipe, Callable[[int], Recipe] | None]:
    """Return the recipe for some options, and any function that gives each puzzle its own.

    Raise InputError if they are wrong. Its message puts `dashes` before an option's name.
    """
    with traced(None):
        family = family_for(typed.get("type", USUAL))
    own = {"type", "difficulty", *(option.name for option in family.options)}
    for key, value in typed.items():
        if key not in own and not (key == "size" and family.has_size):
            cause = f"{dashes}{key} is not for puzzles of type {family.name}."
            raise InputError(Problem(cause, f"Leave it out, or choose another {dashes}type."))
        if not (isinstance(value, str) or family.Section.has_turns()):
            raise InputError(Problem(f"{key} cannot be a list.", "Give one number or text."))
    with written_for(Readers(language)):
        return family.typed_recipe(typed), family.typed_turns(typed, warn)
