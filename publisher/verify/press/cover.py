"""Checks that a cover fits the book that it wraps."""

import re

from publisher.base.errors import counted, quoted
from publisher.base.units import Size, measure
from publisher.verify.check.wording import check_statements
from publisher.verify.claims import Intended, PrintOrder
from publisher.verify.findings import Findings
from publisher.verify.press import legibility
from publisher.verify.press.interior import SAME, is_size
from publisher.verify.read.codes import Code
from publisher.verify.read.lines import lines_of, text_of
from publisher.verify.read.page import PrintedPage, Rect

FIGURES_WITHIN = 6  # points of a barcode's bars


def check_cover(sheet: PrintedPage, order: PrintOrder, pages: int, findings: Findings) -> None:
    """Check a cover's size and the placing of its text, for a book of `pages` actual pages."""
    printer, rules = order.printer, order.printer.cover
    spine = printer.spine_for(pages, order.paper) if order.spine is None else order.spine
    if spine is None:
        fix = f"Get it from {printer.name}, give it as cover.spine, and build again."
        findings.fault("size", None, "The width of the spine is not known.", fix)
        return
    width, height = order.trim.width + rules.board_wider, order.trim.height + rules.board_taller
    size = Size(2 * (width + rules.bleed) + spine, height + 2 * rules.bleed)
    book = f"{counted(pages, 'page')} of {order.paper.name} paper"
    if not is_size(sheet, size):
        cause = f"The cover is {Size(sheet.width, sheet.height)}, but {book} need {size}."
        findings.fault("size", None, cause)
        return
    if not findings.foreign:  # a designer may lay words over one another
        legibility.check_text(sheet, printer.smallest_type, findings)
    _check_text_is_safe(sheet, order, pages, spine, findings)
    findings.passed(f"{size}, with a spine of {measure(spine)} for {book}")
    line = "text is inside the safe margins, and none overlaps"
    findings.passed(line, "margin", "spine", "type", *legibility.KINDS)


def _check_text_is_safe(
    sheet: PrintedPage, order: PrintOrder, pages: int, spine: float, findings: Findings
) -> None:
    name, rules = order.printer.name, order.printer.cover
    safe = Rect(0, 0, sheet.width, sheet.height).grown(SAME - rules.bleed - rules.margin)
    back_fold, front_fold = (sheet.width - spine) / 2, (sheet.width + spine) / 2
    right = back_fold - rules.hinge - rules.barcode_margin
    foot = rules.bleed + (rules.barcode_foot or rules.barcode_margin)
    code = Rect(right - rules.barcode, foot, right, foot + rules.barcode_height)
    for run in sheet.runs:
        words, box = quoted(run.text), run.box
        is_covered = order.printer.commercial and findings.foreign and code.overlaps(box)
        if is_covered and not re.fullmatch(r"(ISBN)?[-\d\s:：>]*", run.text):
            findings.fault("margin", None, f"{words} is where the barcode goes.")
        if not safe.holds(box):
            cause = f"{words} is within {measure(rules.margin)} of where the cover is trimmed."
            findings.fault("margin", None, cause)
        if (clear := max(back_fold - box.right, box.left - front_fold)) >= 0:
            if clear < rules.hinge - SAME:
                findings.fault("margin", None, f"{words} is on the hinge, beside the spine.")
            continue
        if pages < rules.spine_text_from:
            cause = (
                f"{words} is on the spine, which {name} allows from {rules.spine_text_from} pages."
            )
            findings.fault("spine", None, cause)
        elif min(box.left - back_fold, front_fold - box.right) < rules.spine_margin - SAME:
            cause = f"{words} is within {measure(rules.spine_margin)} of a fold of the spine."
            findings.fault("spine", None, cause)


def check_cover_words(
    sheet: PrintedPage, codes: list[Code], asked: Intended, findings: Findings
) -> None:
    """Check that a cover's front is not blank, and that its words and barcode are the book's."""
    front = sheet.picture.within(Rect(0.6 * sheet.width, 4, sheet.width - 4, sheet.height - 4), 0)
    is_lettered = bool(asked.says.get("cover.pdf"))
    if not sheet.ink or (is_lettered and (front.count(front[:1]) == len(front) or not sheet.runs)):
        findings.fault("blank", None, "The front of the cover is blank.")
    else:
        check_statements(asked.says.get("cover.pdf", ()), sheet.runs, sheet.height, findings)
    if asked.barcode:
        scans = [code.text.replace(" ", "") for code in codes if code.text]
        if asked.barcode not in scans:
            does = f"reads {scans[0]}, not {asked.barcode}" if scans else "cannot be scanned"
            findings.fault("barcode", None, f"The barcode {does}.")
        else:
            bars = next(code.box for code in codes if code.text.replace(" ", "") == asked.barcode)
            _check_figures(sheet, bars, asked.barcode, findings)
        findings.passed(f"the barcode scans as {asked.barcode}", "barcode")


def _check_figures(sheet: PrintedPage, bars: Rect, barcode: str, findings: Findings) -> None:
    """Check that the figures above and below a barcode are those that its bars hold."""
    near = bars.grown(FIGURES_WITHIN)
    for line in lines_of(run for run in sheet.runs if near.overlaps(run.box)):
        figures = re.sub(r"\D", "", text_of(line))
        is_ours = not findings.foreign or len(figures) == 13
        if is_ours and figures not in ("", barcode[:13], barcode[13:]):
            cause = f"The figures by the barcode read {figures}, but its bars hold {barcode}."
            findings.fault("barcode", None, cause)
