"""JSON files: our own records and manifests, ipuz, unpacked f-puzzles, and lists of cells."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, product
from typing import Any

from publisher.errors import InputError, Invalid, Place, Problem, quoted
from publisher.formats import manifest, record
from publisher.formats.cells import RULES_BY_COUNT, is_whole_grid, puzzle_of_values
from publisher.formats.found import (
    Found,
    Reading,
    attempt,
    check_worded_rules,
    under_rule,
    with_byline,
)
from publisher.formats.plain.line import parse_line
from publisher.formats.structured import fpuzzles, ipuz
from publisher.model.puzzle import Puzzle
from publisher.variants import VARIANTS

MOST_CHARACTERS = 200_000_000  # of one value, which must be read whole
MOST_DEPTH = 20

_START = re.compile(
    r"""(?:ipuz\(\s*)?(?:\[\s*)*+(?:$|\{\s*(?:$|["}])|(?<!^)(?:["\]]|(?:\d+|null)\s*,))"""
)
_BETWEEN = re.compile(r"(?:[\s,;)\]]|ipuz\()*")
_CELL_KEYS = ("givens", "puzzle", "quiz", "quizzes", "grid", "board")
_ANSWER_KEYS = re.compile(
    "solution|solved|answer|current|progress|state$|user|notes|candidates|mask", re.I
)
_ABOUT_KEYS = ("title", "author", "setter", "type", "rules", "mode")
# A key with one of these in it states a rule, which must not be passed over.
_RULE_WORDS = (
    *(
        name.replace("-", ".?")
        for name, each in VARIANTS.items()
        if len(each.grids) == 1 and not each.is_plain
    ),
    *("knight", "cage", "constraint"),
)
_RULE_KEYS = re.compile("|".join(_RULE_WORDS), re.I)


def is_json(first_line: str) -> bool:
    return bool(first_line and _START.match(first_line[:1000]))


def read(lines: Iterable[str], name: str) -> Reading:
    """A value on each line streams. From the first line that is not one, the rest is read whole."""
    numbered = enumerate(lines, 1)
    streamed = False
    for number, text in numbered:
        if not text.strip():
            continue
        try:
            value = json.loads(text)
        except (ValueError, RecursionError) as error:
            if not streamed:
                rest = chain([text], (text for _, text in numbered))
                yield from _values(_whole(rest, name), Place(name, number))
                return
            yield _damaged(error, Place(name, number))
        else:
            streamed = True
            yield from _puzzles(value, _Finder(text, Place(name, number)))


class _Finder:
    """The parser does not keep lines, so each puzzle's text is looked up again."""

    def __init__(self, text: str, place: Place) -> None:
        self._text, self._at, self.place = text, 0, place

    def move_to(self, at: int) -> None:
        lines = self._text.count("\n", self._at, at)
        self._at, self.place = at, self.place._replace(line=(self.place.line or 1) + lines)

    def place_of(self, cells: object) -> Place:
        if isinstance(cells, str):
            at = self._text.find(cells, self._at + 1, self._at + 100_000)
            self.move_to(max(at, self._at))
        return self.place


def _whole(lines: Iterable[str], name: str) -> str:
    parts, length = [], 0
    for text in lines:
        parts.append(text)
        if (length := length + len(text) + 1) > MOST_CHARACTERS:
            cause = f"The JSON is over the limit of {MOST_CHARACTERS:,} characters."
            raise InputError(Problem(cause, "Write one puzzle on each line.", Place(name)))
    return "\n".join(parts)


def _values(text: str, start: Place) -> Reading:
    finder, at, is_first = _Finder(text, start), 0, True
    while (at := _skip(text, at)) < len(text):
        finder.move_to(at)
        try:
            value, end = json.JSONDecoder().raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            finder.move_to(getattr(error, "pos", at))
            yield _damaged(error, finder.place)
            return
        if is_first and isinstance(value, list) and not _is_grid(value):
            at += 1  # step inside, so that each puzzle has its own line
        else:
            at = end
            yield from _puzzles(value, finder)
        is_first = False


def _skip(text: str, at: int) -> int:
    match = _BETWEEN.match(text, at, at + 100_000)
    return match.end() if match else at


def _damaged(error: Exception, place: Place) -> Problem:
    if isinstance(error, RecursionError):
        return _too_deep(place)
    return Problem("The JSON is cut short or damaged here.", "Export it again.", place)


def _too_deep(place: Place) -> Problem:
    cause = f"The JSON is nested deeper than the limit of {MOST_DEPTH} levels."
    return Problem(cause, "Check that this is the right file.", place)


def _puzzles(value: Any, finder: _Finder, depth: int = 0) -> Reading:
    if depth > MOST_DEPTH:
        yield _too_deep(finder.place)
    elif isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        manifest.refuse_later_format(value, finder.place)
        about = {key: value[key] for key in _ABOUT_KEYS[1:] if key in value}
        for each in value["puzzles"]:
            each = (
                {**about, **each}
                if isinstance(each, dict)
                else {**about, "givens": each}
                if about
                else each
            )
            yield from _puzzles(each, finder, depth + 1)
    elif isinstance(value, list) and not _is_grid(value):
        for each in value:
            yield from _puzzles(each, finder, depth + 1)
    elif inner := _within(value):
        for each in inner:
            yield from _puzzles(each, finder, depth + 1)
    else:
        place = finder.place_of(_cells_of(value))
        yield attempt(partial(_puzzle, value, place), place)


def _within(value: Any) -> list[Any]:
    """What an object holds that has puzzles in it, if it is none itself."""
    if not isinstance(value, dict) or _is_game(value) or _is_cells(_cells_of(value)):
        return []
    if (
        not isinstance(_cells_of(value), dict | None)
        or (record.states_rules(value) and not _holds_cells(value.get("grids")))
        or _rule_in(value)
    ):
        return []
    inner = [
        each for key, each in value.items() if not _ANSWER_KEYS.search(key) and _holds_cells(each)
    ]
    # Bare cells keep what is said beside them.
    about = {key: each for key, each in value.items() if key.lower() in _ABOUT_KEYS}
    return [
        {**about, "givens": each}
        if _is_cells(each)
        else {**about, **each}
        if isinstance(each, dict)
        else each
        for each in inner
    ]


def _holds_cells(value: Any, depth: int = 0) -> bool:
    if _is_cells(value) or depth > MOST_DEPTH:
        return depth <= MOST_DEPTH
    if isinstance(value, dict):
        inner = (each for key, each in value.items() if not _ANSWER_KEYS.search(key))
        return _is_game(value) or any(_holds_cells(each, depth + 1) for each in inner)
    return isinstance(value, list) and any(_holds_cells(each, depth + 1) for each in value)


def _is_cells(value: Any) -> bool:
    if isinstance(value, str):
        return is_whole_grid(value)
    if not (isinstance(value, list) and value and _is_grid(value)):
        return False
    rows = [
        each if isinstance(each, list) or (isinstance(each, str) and len(each) > 2) else [each]
        for each in value
    ]
    return (
        (count := sum(map(len, rows))) in RULES_BY_COUNT
        and count >= 36
        and len(set(map(len, rows))) == 1
    )


def _is_game(fields: dict[str, Any]) -> bool:
    """A saved game of GNOME Sudoku's lists the cells that have something in them."""
    cells = fields.get("cells")
    return (
        isinstance(cells, list)
        and bool(cells)
        and isinstance(cells[0], dict)
        and "position" in cells[0]
    )


def _game(cells: list[Any]) -> Puzzle:
    try:
        givens = {tuple(each["position"]): each["value"] for each in cells if each["fixed"]}
        if not givens.keys() <= set(places := list(product(range(9), repeat=2))):
            raise KeyError
    except (KeyError, TypeError):
        raise Invalid(
            "This saved game is not a 9x9 whose cells say if they are fixed.", "Export it again."
        ) from None
    return puzzle_of_values(map(givens.get, places))


def _rule_in(fields: dict[str, Any]) -> str | None:
    return next((key for key in fields if fields[key] and _RULE_KEYS.search(key)), None)


def _cells_of(value: Any) -> Any:
    if isinstance(value, dict):
        return next((value[key] for key in _CELL_KEYS if key in value), None)
    return value


def _is_grid(values: list[Any]) -> bool:
    """Cells, or rows of them; not a list of puzzles."""
    first = values[0] if values else {}
    if isinstance(first, list):
        is_row = isinstance(first[0], str | list | dict) and len(first[0]) > 3 if first else True
        return len(first) <= 21 and not is_row
    return len(first) < 16 if isinstance(first, str) else not isinstance(first, dict)


def _puzzle(value: Any, place: Place) -> Found:
    fields = value if isinstance(value, dict) else {}
    symbols, names = fields.get("symbols"), fields.get("symbol_names")
    found = with_byline(_bare_puzzle(value, place), fields)
    for key in ("type", "rules", "mode") if not found.states_rules else ():
        found = under_rule(found, str(fields.get(key, "")))
    if isinstance(words := fields.get("rules"), str) and " " in words:
        check_worded_rules(found.puzzle, words)
    return found._replace(
        symbols=symbols if isinstance(symbols, str) else "",
        symbol_names=tuple(map(str, names)) if isinstance(names, list) else (),
    )


def _bare_puzzle(value: Any, place: Place) -> Found:
    fields, cells = value if isinstance(value, dict) else {}, _cells_of(value)
    if "ipuz.org" in str(fields.get("kind")):
        return ipuz.found_in(fields, place)
    if "size" in fields and isinstance(cells, list) and "{" in str(cells[:1]):
        return fpuzzles.found_in(fields, place)
    if record.states_rules(fields):
        return Found(record.puzzle_from(fields), place, True)
    if rule := _rule_in(fields):
        fix = 'State its rules with "variant", "regions" and "cages", or remove it from the file.'
        raise Invalid(f"The puzzle has {quoted(rule)}, which is not a rule that can be read.", fix)
    if _is_game(fields):
        return Found(_game(fields["cells"]), place)
    if isinstance(cells, str):
        cells = cells.replace(" ", ".") if is_whole_grid(cells) else cells
        return Found(parse_line(cells), place, "variant" in fields)
    if isinstance(cells, list):
        return Found(puzzle_of_values(_flattened(cells)), place)
    raise Invalid("This JSON value is not a puzzle.", 'Give its cells as "givens", row by row.')


def _flattened(rows: list[Any]) -> Iterator[Any]:
    for row in rows:
        is_row = isinstance(row, list) or (isinstance(row, str) and len(row) > 2)
        if is_row and len(row) != len(rows):
            raise Invalid(f"One of its {len(rows)} rows has {len(row)} cells.", "Make it square.")
        yield from row if is_row else [row]
