"""Finds the text that belongs to a grid: above it, below it or beside it."""

import re

from publisher.verify.read.lines import TextLine, lines_of, text_of
from publisher.verify.read.page import Rect, TextRun

_PREFIX = re.compile(r"[^\W\d]{1,3}[.°]?º?")  # such as No., Nr. or N.º
FIGURE = 0.7  # the height of a digit, as a share of its type size
REACH = 2.2  # the line above is within this many times its type size of the grid


def from_number(line: TextLine) -> TextLine:
    """Return a line that starts with a number, less any prefix such as "No.", or else []."""
    for at, run in enumerate(line[:2]):
        if run.text.strip().isdecimal():
            return line[at:] if not at or _PREFIX.fullmatch(line[0].text.strip()) else []
    return []


def line_above(box: Rect, loose: list[TextRun]) -> TextLine:
    """Return the line over a grid. Words that stand beside a tall number count as on its line."""
    over = [
        run
        for run in loose
        # A number starts at the outside of the frame, and a large grid's frame is thick.
        if run.baseline > box.top and box.left - run.size / 2 < run.box.x < box.right
    ]
    near = [run for run in over if run.baseline - box.top < REACH * run.size]
    if not near:
        return []
    line = lines_of(near)[-1]
    top = max(line[0].baseline, *(run.box.top for run in line))
    if from_number(line):  # then a number that stands over it is a title, such as a year
        near = [run for run in near if run in line or run.box.right <= line[0].box.left]
    numbers = [
        run
        for run in near
        if run.baseline <= top + run.size
        and run.box.left < box.left + 2.5 * run.size
        and run.text.strip().isdecimal()
    ]
    if not numbers:
        return line
    number = max(numbers, key=lambda run: run.size)
    top = number.baseline + FIGURE * number.size
    level = sorted((run for run in over if run.baseline < top), key=lambda run: run.box.left)
    return level if from_number(level)[:1] == [number] else line


def label_beside(box: Rect, loose: list[TextRun], grids: list[Rect]) -> TextLine:
    """Return the label that stands close to an answer's left: a number, and any words under it."""
    level = (one for one in grids if one.bottom < box.top and box.bottom < one.top)
    wall = max((one.right for one in level if one.right < box.left), default=0)
    lines = lines_of(
        run
        for run in loose
        if box.bottom < run.baseline < box.top
        and max(wall, box.left - 6 * run.size) < run.box.left
        and run.box.right < box.left
        and run.facing == "up"
    )
    if not lines or len(lines) > 4 or len(lines[0]) > 1 or not lines[0][0].text.isdecimal():
        return []
    number = lines[0][0]
    down, across = box.top - number.box.top, box.left - number.box.right
    is_near = down < 1.2 * number.size and across < 2.2 * number.size  # with room for an eyelet
    if not is_near or _labels_rows(number, lines[1:]):
        return []
    return [run for line in lines for run in line]


def panel_beside(box: Rect, loose: list[TextRun], grids: list[Rect]) -> list[TextLine]:
    """Return the lines of a panel that starts with a number, on a side that has no other grid."""
    others = [one for one in grids if one.bottom < box.top and box.bottom < one.top]
    level = [run for run in loose if box.bottom < run.baseline < box.top and run.facing == "up"]
    sides = (
        [run for run in level if run.box.left > box.right]
        if all(one.left < box.right for one in others)
        else [],
        [run for run in level if run.box.right < box.left]
        if all(one.right > box.left for one in others)
        else [],
    )
    for lines in filter(None, map(lines_of, sides)):
        top = lines[0][0].box.top
        if len(lines) > 1 and _PREFIX.fullmatch(text_of(lines[0]).strip()):
            del lines[0]
        first = from_number(lines[0])
        is_at_top = len(first) == 1 and box.top - max(top, first[0].box.top) < REACH * first[0].size
        if is_at_top and not _labels_rows(first[0], lines[1:]):
            return [first, *lines[1:], *_rest_of_panel(first[0], box, loose, grids)]
    return []


def _rest_of_panel(
    number: TextRun, box: Rect, loose: list[TextRun], grids: list[Rect]
) -> list[TextLine]:
    """Return a panel's lines below a low puzzle, down to the next grid or the footer."""
    footer = min(run.baseline for run in loose) + 1
    floor = max((one.top for one in grids if one.top < box.bottom), default=footer)
    is_on_left = number.box.right < box.left
    return lines_of(
        run
        for run in loose
        if floor < run.baseline <= box.bottom
        and run.facing == "up"
        and (run.box.right < box.left if is_on_left else run.box.left > box.right)
    )


def is_number_like(run: TextRun, other: TextRun) -> bool:
    """Tell whether a run is a number in type of the same size as `other`."""
    return run.size == other.size and run.text.replace(" ", "").isdecimal()


def _labels_rows(first: TextRun, lines: list[TextLine]) -> bool:
    """Tell whether a number is the first of a diagram's row labels, or of its rows' clues.

    Labels are a 1 with a 2 under it. Clues have more numbers of their size on the lines below.
    """
    if sum(any(is_number_like(run, first) for run in line) for line in lines) > 1:
        return True
    under = (run for line in lines for run in line if abs(run.box.x - first.box.x) < first.size)
    return first.text == "1" and any(run.text == "2" and run.size == first.size for run in under)


def lines_below(box: Rect, loose: list[TextRun], frames: list[Rect]) -> list[TextLine]:
    under = [frame for frame in frames if frame.top < box.bottom]
    floor = max((b.top for b in under if b.left < box.right and b.right > box.left), default=0)
    return lines_of(
        run
        for run in loose
        if floor < run.baseline < box.bottom and box.left < run.box.x < box.right
    )
