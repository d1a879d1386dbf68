"""XML: Open Sudoku's, in versions 1 and 2, and any other that holds plain cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import dropwhile
from xml.parsers import expat

from publisher.errors import InputError, Invalid, Place, Problem
from publisher.formats.cells import is_whole_grid, puzzle_of, puzzle_of_values
from publisher.formats.found import Found, Reading, attempt, under_rule, with_byline
from publisher.model.graded import Graded, bare
from publisher.model.puzzle import Puzzle, grid_text
from publisher.variants import VARIANTS


def read(lines: Iterable[str], name: str) -> Reading:
    """Any attribute or text that is a puzzle's cells is one, unless it is named as an answer."""
    parser, found, skipped = expat.ParserCreate(), list[Found | Problem](), None
    open_tags: list[tuple[str, dict[str, str]]] = []
    texts: list[str] = []

    def here() -> Place:
        return Place(name, parser.CurrentLineNumber + (skipped or 0))

    def add(read_cells: Callable[[], Puzzle]) -> None:
        about = {
            key: value for _, each in open_tags for key, value in each.items() if key != "name"
        }
        found.append(attempt(lambda: _described(Found(read_cells(), here()), about), here()))

    def start(tag: str, attributes: dict[str, str]) -> None:
        tag = tag.lower().rpartition(":")[2]
        if tag == "graph" and open_tags:  # KSudoku states the kind beside the cells
            open_tags[-1][1].update(attributes)
        open_tags.append((tag, attributes))
        if tag not in _PIECES:
            texts.clear()
        if _RULE_TAGS.fullmatch(tag):
            cause = f"The file has <{tag}>, a rule that cannot be read from XML."
            raise InputError(Problem(cause, "Export it as f-puzzles text.", here()))
        if tag == "game" and ("data" in attributes or open_tags[0][0] == "opensudoku"):
            add(partial(_game, attributes.get("data", "")))
        elif not _ANSWER.search(tag):
            for key, value in attributes.items():
                if is_whole_grid(value) and not _ANSWER.search(key):
                    add(partial(puzzle_of, value.replace(" ", ".")))

    def end(_: str) -> None:
        tag, text = open_tags[-1][0], "".join("".join(texts).split())
        if tag in _PIECES and not is_whole_grid(text):  # its parent has the whole
            open_tags.pop()
            return
        if tag in ("title", "author", "variant", "type") and len(open_tags) > 1:
            open_tags[-2][1][tag] = "".join(texts)
        elif open_tags[0][0] == "ksudoku" and tag == "values":
            add(_refuse_ksudoku)
        elif is_whole_grid(text) and not any(_ANSWER.search(each) for each, _ in open_tags):
            add(partial(puzzle_of, text))
        open_tags.pop()
        texts.clear()

    def refuse_entity(*_: object) -> None:
        cause = "The file declares an XML entity, which could expand without limit."
        raise InputError(Problem(cause, "Remove its DOCTYPE.", here()))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = texts.append, refuse_entity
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


_PIECES = ("row", "r", "line", "cell", "c")
_ANSWER = re.compile("solution|solved|answer|current|history", re.I)
_RULE_TAGS = re.compile(
    f"(cage|region|constraint|{'|'.join(name for name, each in VARIANTS.items() if each.marks)})s?"
)


def _described(found: Found, about: dict[str, str]) -> Found:
    for key in ("variant", "type", "kind", "rules"):
        found = under_rule(found, about.get(key, ""))
    return with_byline(found, about)


def _refuse_ksudoku() -> Puzzle:
    cause = "This is a game saved by KSudoku, whose order of cells we have not confirmed."
    raise Invalid(cause, "Type its givens as nine lines, with a dot for a blank.")


def _game(data: str) -> Puzzle:
    """A saved game gives each cell's value, then its notes, then 0 if it is a given."""
    if "|" not in data:
        return puzzle_of("".join(data.split()))
    fields = re.sub(r"^\s*version: *\d+\s*", "", data).strip().removesuffix("|").split("|")
    if len(fields) % 81:  # some versions end a cell's notes with a bar of their own
        fields = [each for each in fields if each]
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
