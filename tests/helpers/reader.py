"""A reader of a classic 9x9 who follows printed hints. It shares no code with the rater."""

import re
from itertools import combinations

DIGITS = set(range(1, 10))
HOUSES = {
    **{f"row {n + 1}": {9 * n + at for at in range(9)} for n in range(9)},
    **{f"column {n + 1}": {9 * at + n for at in range(9)} for n in range(9)},
    **{f"box {n + 1}": {c for c in range(81) if c // 27 * 3 + c % 9 // 3 == n} for n in range(9)},
}
BOXES = [name for name in HOUSES if "box" in name]
LINES = [name for name in HOUSES if "box" not in name]
PEERS = [set().union(*(h for h in HOUSES.values() if cell in h)) - {cell} for cell in range(81)]
# What a reader knows, easiest first, by the names that hints use.
KNOWN = {
    "full-house": ("Full house", HOUSES),
    "hidden-single-box": ("Hidden single", BOXES),
    "hidden-single-line": ("Hidden single", LINES),
    "direct-pointing": ("Direct pointing", BOXES),
    "direct-claiming": ("Direct claiming", LINES),
    "direct-hidden-pair": ("Direct hidden pair", HOUSES),
    "naked-single": ("Naked single", BOXES),
    "direct-hidden-triple": ("Direct hidden triple", HOUSES),
    "pointing": ("Pointing", BOXES),
    "claiming": ("Claiming", LINES),
    "naked-pair": ("Naked pair", HOUSES),
    "x-wing": ("X-Wing", LINES),
    "hidden-pair": ("Hidden pair", HOUSES),
    "naked-triple": ("Naked triple", HOUSES),
    "swordfish": ("Swordfish", LINES),
    "hidden-triple": ("Hidden triple", HOUSES),
    "xy-wing": ("XY-Wing", range(81)),
    "xyz-wing": ("XYZ-Wing", range(81)),
}


def pencilled(grid):
    return {c: DIGITS - {grid[p] for p in PEERS[c]} for c in range(81) if not grid[c]}


def places(marks, house, digit):
    return {cell for cell in HOUSES[house] if digit in marks.get(cell, ())}


def struck(marks, gone):
    return {cell: {d for d in digits if (cell, d) not in gone} for cell, digits in marks.items()}


def hidden(marks, houses, digits=DIGITS):
    found = ((places(marks, house, digit), digit) for house in houses for digit in digits)
    return {(min(cells), digit) for cells, digit in found if len(cells) == 1}


def patterns(name, marks, where, digits):
    """For each instance: its houses, its digits, and the candidates that it removes."""
    count = 3 if name.endswith(("triple", "fish")) else 2
    if name in ("pointing", "claiming"):
        for house, digit in ((house, digit) for house in where for digit in digits):
            cells = places(marks, house, digit)
            for other in LINES if name == "pointing" else BOXES:
                if len(cells) > 1 and cells <= HOUSES[other]:
                    yield [house], {digit}, {(cell, digit) for cell in HOUSES[other] - cells}
    elif name.startswith(("naked", "hidden")):
        for house in where:
            empty = HOUSES[house] & marks.keys()
            for some in map(set, combinations(digits & set().union(*map(marks.get, empty)), count)):
                own = {
                    c for c in empty if (marks[c] <= some if "naked" in name else marks[c] & some)
                }
                if len(own) == count:
                    cells, gone = (empty - own, some) if "naked" in name else (own, DIGITS - some)
                    yield [house], some, {(cell, digit) for cell in cells for digit in gone}
    elif name in ("x-wing", "swordfish"):
        for digit, way in ((digit, way) for digit in digits for way in ("row", "column")):
            for lines in combinations(
                [h for h in where if way in h and places(marks, h, digit)], count
            ):
                cells = set().union(*(places(marks, line, digit) for line in lines))
                across = [HOUSES[h] for h in LINES if way not in h and HOUSES[h] & cells]
                if len(across) == count:
                    yield lines, {digit}, {(cell, digit) for cell in set().union(*across) - cells}
    else:
        pairs = [cell for cell in where if len(marks.get(cell, ())) == 2]
        for pivot in (cell for cell in where if len(marks.get(cell, ())) == len(name) - 5):
            for a, b in combinations(PEERS[pivot].intersection(pairs), 2):
                shared, either = marks[a] & marks[b], marks[a] | marks[b]
                if len(shared) == 1 and marks[pivot] == (
                    either if "z" in name else either - shared
                ):
                    seen = PEERS[a] & PEERS[b] & (PEERS[pivot] if "z" in name else PEERS[a])
                    yield [], shared, {(cell, min(shared)) for cell in seen}


def look(technique, marks, where, digits=DIGITS):
    """The digits that it places, and the candidates that it removes."""
    name = technique.lower()
    if name == "hidden single":
        return hidden(marks, where, digits), set()
    if name in ("full house", "naked single"):
        empties = (HOUSES[house] & marks.keys() for house in where)
        cells = (cell for each in empties if "naked" in name or len(each) == 1 for cell in each)
        return {(cell, min(marks[cell])) for cell in cells if len(marks[cell]) == 1}, set()
    placed, removed = set(), set()
    for houses, own, gone in patterns(name.removeprefix("direct "), marks, where, digits):
        if not name.startswith("direct"):
            removed |= {(cell, digit) for cell, digit in gone if digit in marks.get(cell, ())}
        elif "hidden" in name:
            placed |= hidden(struck(marks, gone), houses)
        else:
            alike = [house for house in HOUSES if house[0] == houses[0][0]]
            placed |= hidden(struck(marks, gone), alike, own)
    return placed, removed


def stuck(givens, hardest, overlooked):
    """The grid of a reader who knows only what is easier, or if it is easy misses a cell's box."""
    grid = [0 if each == "." else int(each) for each in givens]
    easy = list(KNOWN).index(hardest) < 2
    known, marks = (
        list(KNOWN.values())[: 2 if easy else list(KNOWN).index(hardest)],
        pencilled(grid),
    )
    if easy:
        for cell, digit in hidden(marks, BOXES) | look("Full house", marks, HOUSES)[0]:
            grid[cell] = digit
        marks = pencilled(grid)
    (missed,) = (HOUSES[box] for box in BOXES if overlooked in HOUSES[box])
    while True:
        for technique, where in known:
            placed, removed = look(technique, marks, where)
            placed = {each for each in placed if not (easy and each[0] in missed)}
            if placed or removed:
                break
        else:
            return grid
        for cell, digit in placed:
            grid[cell] = digit
        marks = {c: marks[c] & each for c, each in pencilled(grid).items()}
        marks = struck(marks, removed)


def cells_in(text):
    return [9 * int(row) + int(column) - 10 for row, column in re.findall(r"R(\d)C(\d)", text)]


def follow(hint, marks):
    """The digits that doing just what a hint says leads to."""
    for text in hint.rstrip(".").split("; then "):
        technique, place, digits = re.fullmatch(
            r"(.+?) (?:in|at) (.+?)(?: \(look for (.+)\))?", text
        ).groups()
        where = cells_in(place) or re.findall(r"(?:row|column|box) \d", place)
        named = set(map(int, re.findall(r"\d", digits))) if digits else DIGITS
        placed, removed = look(technique, marks, where, named)
        assert placed or removed, text
        marks = struck(marks, removed)
    return placed
