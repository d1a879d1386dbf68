"""Whole numbers, as people type them."""

import re

from publisher.base.errors import Invalid, quoted


def parse_whole(text: str, low: int, high: int) -> int:
    """Return a whole number from `low` to `high`, or raise Invalid."""
    typed = text.strip()
    if not re.fullmatch(r"[-+]?(\d{1,40}|\d{1,3}([,_ ]\d{3}){1,12})", typed):
        raise Invalid(f"{quoted(text)} is not a whole number.", "Write it in digits, such as 10.")
    number = int(re.sub("[,_ ]", "", typed))
    if not low <= number <= high:
        side = f"below the least, {low:,}" if number < low else f"over the limit of {high:,}"
        raise Invalid(f"{typed} is {side}.", f"Write a number from {low:,} to {high:,}.")
    return number
