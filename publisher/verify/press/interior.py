"""A printer's rules for a book's pages: their size and number, the margins and the lines."""

from publisher.base.errors import counted, quoted
from publisher.base.units import INCH, Size, measure
from publisher.config.assets.printer import Printer
from publisher.verify.claims import PrintOrder
from publisher.verify.findings import REBUILD, Findings
from publisher.verify.press import legibility, sight
from publisher.verify.read.grids import PageContents
from publisher.verify.read.page import PrintedPage, Rect, TextRun

SAME = 0.001 * INCH


def is_size(sheet: PrintedPage, size: Size) -> bool:
    return abs(sheet.width - size.width) < SAME and abs(sheet.height - size.height) < SAME


def check_page(
    sheet: PrintedPage,
    layout: PageContents | None,
    order: PrintOrder,
    pages: int,
    findings: Findings,
) -> None:
    """Check the size, margins, lines and legibility of one page in a book of `pages` pages.

    A page of the user's own has no `layout`, and only its size and margins are checked.
    """
    if not is_size(sheet, order.page):
        cause = f"The page is {Size(sheet.width, sheet.height)}, and should be {order.page}."
        findings.fault("size", sheet.number, cause)
    _check_margins(sheet, order, pages, findings)
    if layout:
        _check_lines(sheet, order.printer, findings)
        legibility.check_text(sheet, order.least_type, findings)
        legibility.check_figures(sheet, layout, findings)


def _check_margins(sheet: PrintedPage, order: PrintOrder, pages: int, findings: Findings) -> None:
    printer, page, ink = order.printer, sheet.number, sheet.ink
    trim, paper = Rect(*order.trimmed(page)), Rect(0, 0, sheet.width, sheet.height).grown(-SAME)
    margin = printer.margin
    if order.bleed:
        margin = max(margin, printer.margin_with_bleed)
    if order.bleed or printer.bleed:
        # Art that runs off an edge is meant to be cut.
        ink = [item for item in ink if isinstance(item, TextRun) or paper.holds(item.box)]
    bound = "left" if page % 2 else "right"
    sides = zip(*(mark.box for mark in ink), strict=True)
    for edge, limit, places in zip(Rect._fields, trim, sides, strict=False):
        nearest = min(places) if edge in ("left", "bottom") else max(places)
        clear = nearest - limit if edge in ("left", "bottom") else limit - nearest
        needed = printer.gutter_for(pages) if edge == bound else margin
        if clear > needed - SAME:
            continue
        mark = ink[places.index(nearest)]
        what = quoted(mark.text) if isinstance(mark, TextRun) else "Ink"
        where = f"{measure(max(0, clear))} from the {edge} edge"
        needs = f"{printer.name} needs {measure(needed)}"
        fix = "Widen the margins in the template, and build again."
        if edge == bound:
            cause = f"{what} is in the gutter, {where}; {needs} at {pages:,} pages."
            findings.fault("gutter", page, cause, fix)
        else:
            findings.fault("margin", page, f"{what} is in the margin, {where}; {needs}.", fix)


def _check_lines(sheet: PrintedPage, printer: Printer, findings: Findings) -> None:
    name, finest = printer.name, printer.finest_line
    weights = [shape.weight for shape in sheet.shapes if shape.weight is not None]
    if weights and min(weights) < finest - legibility.ROUNDING:
        cause = f"A line is only {min(weights):.2g} pt thick; {name} needs {finest:g} pt."
        findings.fault("line", sheet.number, cause)


class InteriorCheck:
    """Checks the rules that concern all the pages together, such as their count and blank runs."""

    def __init__(self, order: PrintOrder, pages: int, findings: Findings) -> None:
        self._order, self._pages, self._findings = order, pages, findings
        self._printer = order.printer
        self._blanks = 0  # in a row, so far

    def read(self, page: int, is_blank: bool) -> None:
        if not is_blank and self._blanks > self._printer.most_blanks:
            self._too_many_blanks(page - self._blanks, self._printer.most_blanks)
        self._blanks = self._blanks + 1 if is_blank else 0

    def finish(self) -> None:
        self._check_count()
        order, printer, passed = self._order, self._printer, self._findings.passed
        pages = f"{counted(self._pages, 'page')} of {order.page}, which suits {printer.name}"
        passed(pages, "size", "count", "blanks")
        gutter = measure(printer.gutter_for(self._pages))
        margins = f"{measure(printer.margin)} from the edges and {gutter} from the binding"
        passed(f"ink is at least {margins}", "margin", "gutter")
        finest = f"no line is under {printer.finest_line:g} pt"
        passed(f"{finest}, and no type under {order.least_type:g} pt", "line", "type")
        passed("no text overlaps or is cut off", *legibility.KINDS)
        passed("every letter, line and mark can be seen on a picture of its page", sight.KIND)

    def _check_count(self) -> None:
        printer, pages, order = self._printer, self._pages, self._order

        def fault(rule: str, fix: str = REBUILD) -> None:
            cause = f"The book has {counted(pages, 'page')}; {printer.name} {rule}."
            self._findings.fault("count", None, cause, fix)

        most = printer.most_pages(order.trim, order.paper)
        if pages < (least := printer.least_pages(order.paper)):
            fault(f"needs at least {least}", "Add puzzles, or put fewer on a page.")
        if pages > most:
            fault(f"takes at most {most:,}", "Take out puzzles, or put more on a page.")
        if printer.even_pages and pages % 2:
            fault("needs an even number")
        if not printer.takes(order.trim):
            cause = f"Pages of {order.trim} are not a size that {printer.name} prints."
            self._findings.fault("size", None, cause, "Change page.size, and build again.")
        if printer.last_page_blank and not self._blanks:
            self._findings.fault(
                "blanks", pages, f"The last page must be blank for {printer.name}."
            )
        if self._blanks > printer.most_blanks_at_end:
            self._too_many_blanks(pages - self._blanks + 1, printer.most_blanks_at_end)

    def _too_many_blanks(self, first: int, most: int) -> None:
        cause = f"{self._blanks} pages in a row are blank; {self._printer.name} allows {most}."
        self._findings.fault("blanks", first, cause)
