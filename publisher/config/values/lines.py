"""Reads a setting that holds one text to a line: a list, a block of lines, or a file."""

import re
from collections.abc import Iterator

from publisher.base.errors import Invalid, Place, quoted, traced
from publisher.base.textfile import beside, read_text
from publisher.config.yaml.nodes import Items, Node, Scalar

MOST_BYTES = 2_000_000
_BULLET = re.compile(r"^(?:\d{1,4}[.)]|[-*•])\s+")


def typed_lines(given: Node) -> Iterator[tuple[str, Place]]:
    """Yield each text of a setting with its place, reading any files that it names."""
    for item in given if isinstance(given, Items) else [given]:
        typed = item if isinstance(item, Scalar) else getattr(item, "as_text", None)
        if typed is None:
            raise Invalid("A text is expected here.", "Put each in 'quotes', or name a file.")
        if re.fullmatch(r".*\S\.(txt|text|md|csv|tsv|xlsx?|ods|docx?|rtf|pdf)", typed, re.I):
            with traced(item.place):
                if not typed.lower().endswith((".txt", ".text", ".md")):
                    fix = "Save it as a .txt file, with one text on each line."
                    raise Invalid(f"{quoted(typed)} is not plain text.", fix)
                text = read_text(path := beside(item.place, typed), MOST_BYTES)
            lines = [(line, Place(str(path), at)) for at, line in enumerate(text.split("\n"), 1)]
        else:
            lines = [(line, item.place) for line in typed.split("\n")]
            if isinstance(given, Items):  # an item is one text, however it is wrapped
                lines = [(typed, item.place)]
        for line, place in lines:
            if (tidy := " ".join(line.split())) and not tidy.startswith("# "):
                yield _BULLET.sub("", tidy), place
