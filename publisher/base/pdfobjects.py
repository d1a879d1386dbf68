"""Looks into the objects that pypdf reads from a file."""

import logging
from typing import Any

# pypdf's complaints about a damaged file would go to the terminal, beside ours.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def value_at(holder: Any, *keys: str) -> Any:
    """Return the value under these nested keys, or None if any key is missing."""
    for key in keys:
        holder = holder[key] if isinstance(holder, dict) and key in holder else None
    return holder
