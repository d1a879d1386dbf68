"""Checks that every word on a page is large enough, whole, and clear of other ink."""

from collections.abc import Iterator
from itertools import combinations
from math import inf
from operator import attrgetter, gt, itemgetter
from unicodedata import category

from publisher.base.errors import quoted
from publisher.verify.findings import Findings
from publisher.verify.read.grids import PageContents
from publisher.verify.read.page import PrintedPage, Rect, TextRun

KINDS = ("overlap", "clipped")
ROUNDING = 0.01
# Boxes hold more than their letters' ink, so neighbours may share this much of the type size.
NESTLING = 0.1
STRIP, MOST_STRIPS = 24, 200
MAKE_ROOM = "Shorten the text, put fewer grids on a page, or choose a larger page."


def check_text(sheet: PrintedPage, smallest: float, findings: Findings) -> None:
    """Check that no text on a page is too small, off the page, overlapping or painted over."""
    page, fault = sheet.number, findings.fault
    least = min(sheet.runs, key=attrgetter("size"), default=None)
    if least and least.size < smallest - ROUNDING:
        sizes = f"{least.size:.3g} pt type, under the {smallest:g} pt allowed"
        cause = f"{quoted(least.text)} is in {sizes}."
        fault("type", page, cause, "Raise the type sizes in the template, and build again.")
    width, height = sheet.width, sheet.height
    for run in sheet.runs:
        left, bottom, right, top = run.box
        if not (left >= 0 <= bottom and right <= width and top <= height):
            fault("clipped", page, f"{quoted(run.text)} runs off the page.", MAKE_ROOM)
    for first, second in _collisions(_crowded(sheet.runs)):
        if _is_accent(first) or _is_accent(second):
            continue
        # pdfium reads no text from an exact double.
        words = quoted(first.text or second.text), quoted(second.text or first.text)
        fault("overlap", page, f"{words[0]} and {words[1]} overlap.", MAKE_ROOM)
    for shape in sheet.shapes:
        if not shape.solid:
            continue
        for run in sheet.runs:
            if run.order < shape.order and shape.box.overlaps(run.box, NESTLING * run.size):
                fault("overlap", page, f"{quoted(run.text)} is painted over.")


def check_figures(sheet: PrintedPage, layout: PageContents, findings: Findings) -> None:
    """Check that grids do not overlap, and no text crosses a grid's lines or a panel's edge."""
    page, fault = sheet.number, findings.fault
    for grid in layout.grids:
        for run in grid.reading.strays:
            fault("overlap", page, f"{quoted(run.text)} lies across a grid's lines.", MAKE_ROOM)
    for first, second in combinations(layout.grids, 2):
        if first.frame.overlaps(second.frame):
            fault("overlap", page, "Two grids overlap.", MAKE_ROOM)
    drawings = [shape.box for shape in sheet.shapes if shape.filled and not shape.white]
    for run in layout.loose:
        room, (_, bottom, _, top) = NESTLING * run.size, run.box
        level = [box for box in drawings if box.bottom < top and bottom < box.top]
        if any(box.overlaps(run.box, room) and not box.grown(room).holds(run.box) for box in level):
            fault("overlap", page, f"{quoted(run.text)} overlaps a drawing.", MAKE_ROOM)


def _is_accent(run: TextRun) -> bool:
    """Tell whether a run is only marks, such as Arabic vowels, that belong on another's letters."""
    marks = run.text.replace(" ", "")
    return bool(marks) and all(category(mark) == "Mn" for mark in marks)


def _crowded(runs: list[TextRun]) -> list[TextRun]:
    """Return the runs that may overlap another.

    Clear paper divides a page into bands, such as the rows of its grids. A band is left out if
    each run in it ends before the next begins.
    """
    bands: list[list[Rect]] = []
    reach = -inf
    for box in sorted([run.box for run in runs], key=itemgetter(1)):
        _, bottom, _, top = box
        if bottom > reach or not bands:
            bands.append([])
        bands[-1].append(box)
        if top > reach:
            reach = top
    crowded = set[Rect]()
    for band in bands:
        lefts, _, rights, _ = zip(*sorted(band, key=itemgetter(0)), strict=True)
        if any(map(gt, rights, lefts[1:])):
            crowded.update(band)
    return [run for run in runs if run.box in crowded] if crowded else []


def _collisions(runs: list[TextRun]) -> Iterator[tuple[TextRun, TextRun]]:
    """Yield each pair of text runs that overlap.

    A run is compared only with those that reach it in the same horizontal strips of the page.
    """
    strips: dict[float, list[TextRun]] = {}
    for run in sorted(runs, key=lambda run: run.box[0]):
        left, bottom, _, top = run.box
        first = strip = bottom // STRIP
        while strip <= top // STRIP and strip - first < MOST_STRIPS:
            near = strips[strip] = [other for other in strips.get(strip, ()) if other.box[2] > left]
            for other in near:
                if other.box[3] <= bottom or top <= other.box[1]:
                    continue
                is_first_met = strip == max(first, other.box.bottom // STRIP)
                room = NESTLING * min(run.size, other.size)
                if is_first_met and run.box.overlaps(other.box, room):
                    yield other, run
            near.append(run)
            strip += 1
