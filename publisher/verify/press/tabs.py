"""Checks a page's tab: its place, its words, and that it will survive being trimmed."""

from publisher.base.errors import quoted
from publisher.base.units import INCH, measure
from publisher.verify.check.wording import shows
from publisher.verify.claims import PrintOrder, Statement
from publisher.verify.findings import Findings
from publisher.verify.read.page import PrintedPage, Rect, Shape, TextRun

KIND = "tab"
LEAST_DEPTH = 0.125 * INCH  # within the trimmed edge, since the knife may stray that far
NEAR = 0.5  # points
PALEST = 240  # of 255; a tab's darkest pixel at the paper's edge may be no paler


def check_tab(sheet: PrintedPage, due: Statement, order: PrintOrder, findings: Findings) -> None:
    """Check the tab that is due on a page. Its words are held to the margins like any others."""

    def fault(cause: str) -> None:
        findings.fault(KIND, sheet.number, cause)

    if not (tab := _tab_at(sheet, due)):
        fault("The tab is missing, or is not at its part's step.")
        return
    trim, box, is_recto = Rect(*order.trimmed(sheet.number)), tab.box, sheet.number % 2
    edge = sheet.width - 1.5 if is_recto else 0.5
    shown = sheet.picture.within(Rect(edge, box.y, edge, box.y), 0)
    depth = trim.right - box.left if is_recto else box.right - trim.left
    if min(shown, default=255) > PALEST:
        fault("The tab stops short of the paper's edge, so trimming may leave a white line.")
    elif depth < LEAST_DEPTH:
        fault(f"The tab is {measure(max(0, depth))} deep, and may be trimmed off.")
    others = (mark for mark in sheet.ink if mark is not tab and not mark.box.holds(_on(sheet, box)))
    if any(box.overlaps(mark.box, NEAR) for mark in others):
        fault("The tab runs into other ink.")
    words = [run for run in sheet.runs if _is_on(run, due, sheet)]
    if not shows(words, due.text) or (words and not due.text):
        fault(f"The tab should say {quoted(due.text) if due.text else 'nothing'}, and does not.")


def without_tab_words(sheet: PrintedPage, due: Statement) -> PrintedPage:
    """Return a page without its tab's words, which are sideways and are no caption."""
    return sheet._replace(runs=[run for run in sheet.runs if not _is_on(run, due, sheet)])


def _is_on(run: TextRun, due: Statement, sheet: PrintedPage) -> bool:
    return run.facing == "sideways" and _box_of(due, sheet).overlaps(run.box)


def _tab_at(sheet: PrintedPage, due: Statement) -> Shape | None:
    """Return the filled shape that is level with the tab that is due, and overlaps it."""
    box = _box_of(due, sheet)
    for shape in sheet.shapes:
        is_level = max(abs(shape.box.top - box.top), abs(shape.box.bottom - box.bottom)) < NEAR
        if shape.filled and not shape.white and is_level and shape.box.overlaps(box):
            return shape
    return None


def _box_of(due: Statement, sheet: PrintedPage) -> Rect:
    return sheet.from_top_left(*due.box or (0, 0, 0, 0))


def _on(sheet: PrintedPage, box: Rect) -> Rect:
    """Return the part of a box that is well within the paper."""
    return box._replace(left=max(box.left, NEAR), right=min(box.right, sheet.width - NEAR))
