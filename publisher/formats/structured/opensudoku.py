"""Open Sudoku's XML, in versions 1 and 2."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile
from xml.parsers import expat

from publisher.errors import InputError, Invalid, Place, Problem
from publisher.formats.cells import puzzle_of, puzzle_of_values
from publisher.formats.found import Found, Reading, attempt
from publisher.model.graded import Graded, bare
from publisher.model.puzzle import Puzzle, grid_text


def read(lines: Iterable[str], name: str) -> Reading:
    parser, found, skipped = expat.ParserCreate(), list[Found | Problem](), None

    def here() -> Place:
        return Place(name, parser.CurrentLineNumber + (skipped or 0))

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag.lower().rpartition(":")[2] == "game":
            found.append(attempt(lambda: Found(_game(attributes.get("data", "")), here()), here()))

    def refuse_entity(*_: object) -> None:
        cause = "The file declares an XML entity, which could expand without limit."
        raise InputError(Problem(cause, "Remove its DOCTYPE.", here()))

    parser.StartElementHandler, parser.EntityDeclHandler = start, refuse_entity
    try:
        for at, text in dropwhile(lambda each: not each[1].strip(), enumerate(lines)):
            if skipped is None:  # XML allows nothing before its declaration
                skipped, text = at, text.lstrip()
            parser.Parse(text + "\n")
            yield from found
            found.clear()
        parser.Parse("", True)
        yield from found
    except expat.ExpatError as error:
        yield from found
        cause = f"The XML is cut short or damaged here ({expat.ErrorString(error.code)})."
        yield Problem(cause, "Nothing after this was read. Export it again.", here())


def _game(data: str) -> Puzzle:
    """A saved game gives each cell's value, then its notes, then 0 if it is a given."""
    if "|" not in data:
        return puzzle_of("".join(data.split()))
    fields = re.sub(r"^\s*version: *\d+\s*", "", data).strip().removesuffix("|").split("|")
    each, spare = divmod(len(fields), 81)
    if spare or each < 3:
        raise Invalid("This game does not have 81 cells.", "Export it again.")
    cells = zip(fields[::each], fields[each - 1 :: each], strict=True)
    return puzzle_of_values(value if editable == "0" else 0 for value, editable in cells)


def write(puzzles: Iterable[Puzzle | Graded]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Sudoku</name>\n'
    for each in puzzles:
        yield f'  <game data="{grid_text(bare(each).givens).replace(".", "0")}"/>\n'
    yield "</opensudoku>\n"
