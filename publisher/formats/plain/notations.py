"""Other programs' ways of writing a plain puzzle, turned into a line of cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits

from publisher.errors import Invalid
from publisher.formats.cells import RULES_BY_COUNT, puzzle_of
from publisher.model.rules import Rules
from publisher.solve.board.search import only_solution

Line = tuple[int, str]  # its number and its text
_HODOKU = re.compile(r":\d{4}(?:-\w+)?:[\dx]*:((?:\+\d|[\d.]){81}):")
_PLACED = re.compile(r"(?<![\d.+])(?:\+[1-9]|[\d.]){81}(?![\d.])")
_EXCHANGE = re.compile(r"sudokuexchange\.com/\S*[?&]s=([0-9A-Za-x]{14,80})(?:&|\s|$)")
_WIKI = re.compile(r"\b([A-Z])9B([0-9a-z]{162})")
_MARKS = re.compile(r"(?:[.0_1][.0_2][.0_3][.0_4][.0_5][.0_6][.0_7][.0_8][.0_9]){81}")
_CANDIDATES = re.compile(r"(?=\d)1?2?3?4?5?6?7?8?9?")
_LETTERS = re.compile(r"(?:[A-P._*-] ?){16}|[A-P._*-]{256}|[A-I._*-]{81}|(?:[A-I._*-] ?){9}")
_AS_DIGITS = str.maketrans(ascii_uppercase[:16], "123456789ABCDEFG")


def as_cells(text: str) -> str:
    """One line. What a player has placed or pencilled is no given."""
    if match := _HODOKU.match(text):
        text = match[1]
    if "+" in text:
        return _PLACED.sub(lambda run: re.sub(r"\+\d", ".", run[0]), text[:2000])
    if match := _EXCHANGE.search(text):
        # Each character is a digit, and as many blanks as it has tens.
        runs = (
            divmod((digits + ascii_uppercase + ascii_lowercase).index(each), 10)
            for each in match[1]
        )
        cells = "".join(f"{digit}{'0' * blanks}" for blanks, digit in runs)
        return cells if len(cells) == 81 or not match[1].isdigit() else text
    if match := _WIKI.search(text):
        if match[1] != "S":
            raise Invalid(
                "This SudokuWiki link is to a variant, whose packing we cannot read.",
                "Export it as f-puzzles text.",
            )
        values = (int(match[2][at : at + 2], 36) for at in range(0, 162, 2))
        cells = "".join(str(each) if each < 10 else "." for each in values)
        # The packing is inferred, so only a single solution shows that it was read right.
        if not only_solution(puzzle_of(cells)):
            raise Invalid(
                "This SudokuWiki link does not unpack to a sound puzzle.", "Export its 81 digits."
            )
        return cells
    if _MARKS.fullmatch(text):
        return _settled(re.sub(r"[.0_]", "", text[at : at + 9]) for at in range(0, 729, 9))
    return text


def has_pencil_marks(sample: Sequence[str]) -> bool:
    return any(len("".join(_candidates_in(each))) > 14 for each in sample)


def regrouped(lines: Iterable[Line], sample: Sequence[str]) -> Iterable[Line]:
    """With grids of candidates, of letters, or of rows that leave out the gaps, as plain cells."""
    rows = [
        each.strip()
        for each in sample
        if _LETTERS.fullmatch(each.strip()) and re.search("[A-P]", each)
    ]
    if (
        rows
        and any(re.search("[H-P]", each) for each in rows)
        and all(re.search(r"[._*-]", each) for each in rows[:3])
    ):
        return (
            (number, text.translate(_AS_DIGITS) if _LETTERS.fullmatch(text) else text)
            for number, text in lines
        )
    if has_pencil_marks(sample):
        return _without_candidates(lines)
    lengths = [len(each) for text in sample if (each := _packed(text))]
    for rules in RULES_BY_COUNT.values():
        wanted = list(map(len, _rows_of(rules)))
        if len(set(wanted)) > 1 and any(
            lengths[at : at + len(wanted)] == wanted for at in range(len(lengths))
        ):
            return _with_gaps(lines, rules)
    return lines


def _settled(candidates: Iterable[str]) -> str:
    return "".join(each if len(each) == 1 else "." for each in candidates)


def _candidates_in(text: str) -> list[str]:
    parts = re.findall(r"[^\s|:*#]+", text[:400])
    return parts if len(parts) == 9 and all(map(_CANDIDATES.fullmatch, parts)) else []


def _without_candidates(lines: Iterable[Line]) -> Iterator[Line]:
    return ((number, _settled(_candidates_in(text)) or text) for number, text in lines)


def _packed(text: str) -> str:
    cells = re.sub(r"[\s|]", "", text[:200])
    return cells if re.fullmatch(r"[\d._*Xx-]+", cells) and cells.strip("-") else ""


def _rows_of(rules: Rules) -> list[list[int]]:
    return [
        [cell for cell in rules.cells if cell // rules.side == row] for row in range(rules.side)
    ]


def _with_gaps(lines: Iterable[Line], rules: Rules) -> Iterator[Line]:
    rest, rows = (each for each in lines if each[1].strip("-+ ")), _rows_of(rules)
    for number, text in rest:
        if len(_packed(text)) != len(rows[0]):
            yield number, text
            continue
        grid = [(number, text), *islice(rest, len(rows) - 1)]
        if [len(_packed(each)) for _, each in grid] != list(map(len, rows)):
            yield from grid
            continue
        cells = dict(zip(rules.cells, "".join(_packed(each) for _, each in grid), strict=True))
        yield number, "".join(cells.get(at, ".") for at in range(rules.side**2))
