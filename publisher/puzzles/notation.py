"""Other programs' ways to write a puzzle in one word, such as a link or a game ID.

A family that can be read so has a module `formats`, with a list of `NOTATIONS`. That module is
loaded without the rest of its family, so it should import little. It may also list
`DOCUMENTS`: formats that give a whole file to one puzzle, whose patterns search all of its text.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple


class Notation(NamedTuple):
    """How to find a family's puzzles in a line of text, and turn each into its JSON fields."""

    sign: str  # a line without this text is not searched, which keeps large files quick to read
    pattern: re.Pattern[str]
    read: Callable[[re.Match[str]], dict[str, Any] | None]  # None disowns it; may raise Invalid
