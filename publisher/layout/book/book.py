"""A book: its interior, held to the printer's limits, and its cover."""

from typing import Any

from publisher.config.settings.book import Book
from publisher.errors import InputError, Problem
from publisher.layout.book.business import money_facts, shop_warnings
from publisher.layout.book.interior import FILE, Interior
from publisher.layout.book.page_limits import check_page_count, trim_notes
from publisher.layout.cover.cover import Cover
from publisher.layout.cover.geometry import paper_for
from publisher.layout.cover.listing import listing_files
from publisher.layout.cover.promises import Promises
from publisher.layout.design import Design
from publisher.layout.placement import planned
from publisher.lineup import Lineup
from publisher.page.values import Box, Document, Group, Page
from publisher.units import INCH, Size, inches


class BookLayout:
    def __init__(self, config: Book, design: Design, lineup: Lineup) -> None:
        self.config, self.design, printer = config, design, design.printer
        self.paper = paper_for(printer, config.cover)
        self.warnings = trim_notes(config, printer)
        self.interior = interior = Interior(config, design, lineup)
        check_page_count(interior)
        self.placements, sections = interior.placements(), lineup.orders.sections
        self.warnings += interior.warnings + shop_warnings(
            config, printer, self.paper, interior.pages, sections
        )
        pages, author = interior.binding.pages(lineup.puzzles), config.author or ""
        press = design.press._replace(color=self.paper.color or not printer.commercial)
        self.files = [planned(Document(FILE, pages, config.title, author, design.say.code, press))]
        self.cover = None
        if not config.cover:
            if config.listing:
                raise InputError(
                    Problem(
                        "A listing needs a cover.", "Add cover: true.", config.place_of("listing")
                    )
                )
            return
        shown = interior.sample_pages()
        promises = Promises(config, design, sections, interior.per_page)
        self.cover = cover = Cover(
            config.cover,
            promises,
            interior.pages,
            lambda: [_trimmed(pages[at - 1]) for at in dict.fromkeys((shown[0], shown[-1]))],
        )
        interior.front = lambda: [cover.part(cover.geometry.front, lineup.puzzles)]
        self.warnings += cover.warnings
        self.files += map(planned, cover.documents(lineup.puzzles))
        if printer.commercial if config.listing is None else config.listing:
            self.files += listing_files(cover, lineup.puzzles, pages, shown)

    def facts(self) -> dict[str, str]:
        printer, size, interior = self.design.printer, self.design.size, self.interior
        least = inches(printer.gutter_for(interior.pages))
        facts = {
            "Printer": printer.name,
            "Binding": self.config.binding,
            "Pages": f"{interior.pages:,}, of {size}",
            "Gutter": f"{inches(interior.binding.inside)}; the printer's least is {least}",
            **interior.layouts,
        }
        geometry = self.cover and self.cover.geometry
        if (
            spine := geometry.spine_width
            if geometry
            else printer.spine_for(interior.pages, self.paper)
        ):
            facts["Spine"] = f"{inches(spine)}, on {self.paper.name} paper"
            if self.cover and not self.cover.wrap:
                facts["Spine"] += ", with text" if self.cover.has_spine_text else ", without text"
        if geometry:
            facts["Cover"] = (
                f"{geometry.size.width / INCH:.3f} x {geometry.size.height / INCH:.3f} in"
            )
        return facts | money_facts(self.config, printer, self.paper, interior.pages)

    def record(self) -> dict[str, Any]:
        cover, record = self.cover, self.interior.binding.record(FILE)
        if cover and cover.is_lettered:
            record["says"]["cover.pdf"] = [[1, "title", self.config.title]]
        if cover and cover.wrap:
            record["foreign"]["cover.pdf"] = [1]
        return {
            "paper": self.paper.name,
            "spine": self.config.cover and self.config.cover.spine,
            "barcode": cover.barcode if cover else "",
            **record,
        }


def _trimmed(page: Page) -> Page:
    trim = page.trim or Box(0, 0, *page.size)
    return Page(Size(trim.width, trim.height), [Group(page.items, -trim.left, -trim.top)])
