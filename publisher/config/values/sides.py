"""A grid's size as people type it: 15, or 15x20 for columns by rows."""

import re

from publisher.base.errors import Invalid, quoted
from publisher.config.values.wholes import parse_whole


def parse_sides(
    text: str, least: int, most: int, what: str = "grid", examples: tuple[int, int] = (15, 20)
) -> tuple[int, int]:
    """Return the columns and rows in a typed size, or raise Invalid."""
    if not (typed := re.fullmatch(r"(\d+)(?:\s*(?:[x×*]|by)\s*(\d+))?", text.strip().lower())):
        across, down = examples
        fix = f"Write one number, such as {across}, or columns by rows, such as {across}x{down}."
        raise Invalid(f"{quoted(text)} is not the size of a {what}.", fix)
    columns, rows = (parse_whole(side or typed[1], least, most) for side in typed.groups())
    return columns, rows
