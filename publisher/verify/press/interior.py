"""A printer's rules for a book's pages: their size and number, the margins and the lines."""

from publisher.errors import counted, quoted
from publisher.units import INCH, Size
from publisher.verify.claims import PrintOrder
from publisher.verify.findings import REBUILD, Findings
from publisher.verify.press import legibility
from publisher.verify.read.grids import PageContents
from publisher.verify.read.page import PrintedPage, Rect, TextRun

SAME = 0.001 * INCH


def inches(points: float) -> str:
    return f"{round(points / INCH, 3):g} in"


def is_size(sheet: PrintedPage, size: Size) -> bool:
    return abs(sheet.width - size.width) < SAME and abs(sheet.height - size.height) < SAME


class InteriorCheck:
    def __init__(self, order: PrintOrder, pages: int, findings: Findings) -> None:
        self._order, self._pages, self._findings = order, pages, findings
        self._printer = printer = order.printer
        self._size = Size(*(side + 2 * printer.bleed for side in order.trim))
        self._gutter = printer.gutter_for(pages)
        self._smallest = max(printer.smallest_type, order.smallest_type)
        self._blanks = 0  # in a row, so far

    def read(self, sheet: PrintedPage, layout: PageContents) -> None:
        if not is_size(sheet, self._size):
            cause = f"The page is {Size(sheet.width, sheet.height)}, and should be {self._size}."
            self._findings.fault("size", sheet.number, cause)
        self._check_margins(sheet)
        self._check_lines(sheet)
        legibility.check_text(sheet, self._smallest, self._findings)
        legibility.check_figures(sheet, layout, self._findings)

    def finish(self) -> None:
        self._check_count()
        printer, passed = self._printer, self._findings.passed
        pages = f"{counted(self._pages, 'page')} of {self._size}, which suits {printer.name}"
        passed(pages, "size", "count", "blanks")
        margins = (
            f"{inches(printer.margin)} from the edges and {inches(self._gutter)} from the binding"
        )
        passed(f"ink is at least {margins}", "margin", "gutter")
        finest = (
            f"no line is under {printer.finest_line:g} pt, and no type under {self._smallest:g} pt"
        )
        passed(finest, "line", "type")
        passed("no text overlaps or is cut off", *legibility.KINDS)

    def _check_margins(self, sheet: PrintedPage) -> None:
        printer, page, ink = self._printer, sheet.number, sheet.ink
        if not ink:
            self._blanks += 1
            return
        if self._blanks > printer.most_blanks:
            self._too_many_blanks(page - self._blanks, printer.most_blanks)
        self._blanks = 0
        trim = Rect(0, 0, sheet.width, sheet.height).grown(-printer.bleed)
        bound = "left" if page % 2 else "right"
        sides = zip(*(mark.box for mark in ink), strict=True)
        for edge, limit, places in zip(Rect._fields, trim, sides, strict=True):
            nearest = min(places) if edge in ("left", "bottom") else max(places)
            clear = nearest - limit if edge in ("left", "bottom") else limit - nearest
            needed = self._gutter if edge == bound else printer.margin
            if clear > needed - SAME:
                continue
            mark = ink[places.index(nearest)]
            what = quoted(mark.text) if isinstance(mark, TextRun) else "Ink"
            where = f"{inches(max(0, clear))} from the {edge} edge"
            needs = f"{printer.name} needs {inches(needed)}"
            fix = "Widen the margins in the template, and build again."
            if edge == bound:
                cause = f"{what} is in the gutter, {where}; {needs} at {self._pages:,} pages."
                self._findings.fault("gutter", page, cause, fix)
            else:
                cause = f"{what} is in the margin, {where}; {needs}."
                self._findings.fault("margin", page, cause, fix)

    def _check_lines(self, sheet: PrintedPage) -> None:
        name, finest = self._printer.name, self._printer.finest_line
        weights = [shape.weight for shape in sheet.shapes if shape.weight is not None]
        if weights and min(weights) < finest - legibility.ROUNDING:
            cause = f"A line is only {min(weights):.2g} pt thick; {name} needs {finest:g} pt."
            self._findings.fault("line", sheet.number, cause)

    def _check_count(self) -> None:
        printer, pages, order = self._printer, self._pages, self._order

        def fault(rule: str, fix: str = REBUILD) -> None:
            cause = f"The book has {counted(pages, 'page')}; {printer.name} {rule}."
            self._findings.fault("count", None, cause, fix)

        most = printer.most_pages(order.trim, order.paper)
        if pages < printer.fewest_pages:
            fault(f"needs at least {printer.fewest_pages}", "Add puzzles, or put fewer on a page.")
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
