"""A book: its interior, held to the printer's limits, and its cover."""

from collections.abc import Sequence
from typing import Any

from publisher.base.errors import Change, InputError, Problem, counted, either, setting, worded
from publisher.base.units import Size, dimension
from publisher.config.assets.printer import Printer
from publisher.config.settings.book import Book
from publisher.config.settings.cover import CoverSettings
from publisher.layout.binding import Leaf
from publisher.layout.book.business import money_facts, shop_warnings
from publisher.layout.book.exports import booklet, booklet_sheets, image_files
from publisher.layout.book.extras.extras import Extras
from publisher.layout.book.interior import FILE, Interior
from publisher.layout.book.page_limits import check_page_count, trim_notes
from publisher.layout.cover.cover import Cover
from publisher.layout.cover.listing import listing_files
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.design import Design, paper_for
from publisher.layout.lineup import Lineup
from publisher.layout.placement import planned
from publisher.layout.words import grade_span
from publisher.page.values import Document, Item, Page, trimmed


class BookLayout:
    """The layout of a book: its interior, cover, exports and shop listing."""

    def __init__(self, config: Book, design: Design, lineup: Lineup) -> None:
        printer, sections = design.printer, lineup.orders.sections
        self.config, self._lineup = config, lineup
        self.paper = paper_for(printer, config)
        self.warnings = trim_notes(config, printer)
        has_color = self.paper.color or not printer.commercial
        if self.paper.color:
            design = design.with_grids(has_color=True)
        if has_color:
            design = design.in_colors_of(config)
        elif config.color:
            self.warnings.append(self._printed_in_black(printer))
        design.has_stars = config.show.stars
        self.design = design
        extras = Extras(config, design, has_color)
        self.interior = interior = Interior(config, design, lineup, extras, front=self._front)
        check_page_count(interior)
        self.placements = interior.placements()
        self.warnings += interior.grids.warnings + extras.warnings
        self.warnings += shop_warnings(config, design, self.paper, interior.pages, sections)
        pages = interior.binding.pages(lineup.puzzles)
        press = design.press._replace(color=has_color)
        book = Document(FILE, pages, config.title, config.author or "", design.say.code, press)
        self.files = [planned(book)]
        if config.binding == "booklet" or config.images:
            self._add_exports(book)
        self.cover: Cover | None = None
        if config.cover:
            self._add_cover(config.cover, pages)
        elif config.listing:
            switch = "Switch on ", setting("cover"), ".", Change({"cover": "true"})
            fix = either("Add cover: true.", *switch)
            raise InputError(Problem("A listing needs a cover.", fix, config.place_of("listing")))

    def facts(self) -> dict[str, str]:
        printer, size, interior = self.design.printer, self.design.size, self.interior
        least = dimension(printer.gutter_for(interior.pages))
        facts = {
            "Printer": printer.name,
            "Binding": self.config.binding,
            "Pages": f"{interior.pages:,}, of {size}",
            "Gutter": f"{dimension(interior.binding.inside)}; the printer's least is {least}",
            **interior.grids.layouts,
        }
        if interior.notes_pages:
            facts["Pages"] += f"; {interior.notes_pages} for notes, to reach the printer's least"
        if self.config.binding == "booklet":
            sheets = booklet_sheets(self._used_pages, bool(self.cover))
            facts["Binding"] += (
                f": {counted(sheets, 'sheet')} of {Size(2 * size.width, size.height)}, "
                f"flipped on the short edge"
            )
        if printer.commercial:
            facts["Bleed"] = "yes" if interior.binding.bleeds else "no"
            if self.config.tabs and not printer.bleed and interior.binding.bleeds:
                facts["Bleed"] += ', for the tabs; choose "bleed" when you upload'
        geometry = self.cover and self.cover.geometry
        spine = geometry.spine_width if geometry else printer.spine_for(interior.pages, self.paper)
        if spine:
            facts["Spine"] = f"{dimension(spine)}, on {self.paper.name} paper"
            if self.cover and not self.cover.wrap:
                facts["Spine"] += ", with text" if self.cover.has_spine_text else ", without text"
        if geometry:
            facts["Cover"] = str(geometry.size)
        return facts | money_facts(self.config, printer, self.paper, interior.pages)

    def record(self) -> dict[str, Any]:
        cover, record = self.cover, self.interior.binding.record(FILE)
        if cover and cover.is_lettered:
            record["says"]["cover.pdf"] = [due.on(1) for due in cover.due(self._lineup.puzzles)]
        if cover and cover.wrap:
            record["foreign"]["cover.pdf"] = [1]
        return {
            "paper": self.paper.name,
            "spine": self.config.cover and self.config.cover.spine,
            "pages": self.interior.pages,
            "barcode": cover.barcode if cover else "",
            "summary": [
                sum(section.count for section in self.interior.sections),
                grade_span(self.interior.sections, self.design.say),
            ],
            "bleed": self.interior.extras.dressing.bleed,
            "omits": [
                key
                for key in ("grade", "answer_page", "puzzle_page")
                if not getattr(self.config.show, key)
            ],
            **record,
        }

    @property
    def _used_pages(self) -> int:
        """The number of pages without a blank last one, whose place a back cover can take."""
        return self.interior.pages - (self.interior.binding.leaves[-1] == Leaf())

    def _printed_in_black(self, printer: Printer) -> Problem:
        papers = [paper.name for paper in printer.papers if paper.color]
        cause = f"On {self.paper.name} paper at {printer.name}, the inside is printed in black."
        fix = (
            worded("For colour, use ", setting("paper", *papers), ".")
            if papers
            else "Its interiors are black."
        )
        return Problem(cause, fix, self.config.place_of("color"))

    def _add_exports(self, book: Document) -> None:
        if self.config.binding == "booklet":
            back = self._back if self.config.cover else None
            self.files.append(planned(booklet(book, self._used_pages, back)))
        if formats := self.config.images:
            self.files += image_files(
                self.design, formats, self.interior.spots, self._lineup.puzzles
            )

    def _add_cover(self, settings: CoverSettings, pages: Sequence[Page]) -> None:
        config, interior, puzzles = self.config, self.interior, self._lineup.puzzles
        shown = interior.sample_pages()

        def samples() -> list[Page]:
            return [trimmed(pages[at - 1]) for at in dict.fromkeys(shown[:2])]

        promises = CoverFacts(config, self.design, interior.sections, interior.per_page)
        self.cover = cover = Cover(settings, promises, interior.pages, samples)
        self.warnings += cover.warnings
        self.files += map(planned, cover.documents(puzzles))
        has_listing = self.design.printer.commercial if config.listing is None else config.listing
        if has_listing:
            self.files += listing_files(cover, puzzles, pages, shown)

    def _front(self) -> list[Item]:
        """Draw the front cover, which is the first page of a book that is printed at home."""
        assert self.cover
        return [self.cover.front(self._lineup.puzzles)]

    def _back(self) -> Page:
        """Draw the back cover, which is the last page of a booklet."""
        assert self.cover
        return Page(self.design.size, [self.cover.back(self._lineup.puzzles)])
