"""A book: its interior, held to the printer's limits, and its cover."""

from typing import Any

from publisher.config.settings.book import Book
from publisher.layout.book.interior import FILE, Interior
from publisher.layout.book.page_limits import check_page_count, trim_notes
from publisher.layout.cover.cover import Cover, CoverCopy
from publisher.layout.cover.geometry import paper_for
from publisher.layout.design import Design
from publisher.layout.placement import planned
from publisher.layout.words import title_of
from publisher.lineup import Lineup
from publisher.page.values import Document
from publisher.units import INCH, inches


class BookLayout:
    def __init__(self, config: Book, design: Design, lineup: Lineup) -> None:
        self.config, self.design = config, design
        self.paper = paper_for(design.printer, config.cover)
        self.warnings = trim_notes(config, design.printer)
        self.interior = interior = Interior(config, design, lineup)
        check_page_count(interior)
        self.placements = interior.placements()
        self.warnings += interior.warnings
        pages, author = interior.binding.pages(lineup.puzzles), config.author or ""
        self.files = [
            planned(Document(FILE, pages, config.title, author, design.say.code, design.press))
        ]
        self.cover = None
        if config.cover:
            sections = lineup.orders.sections
            counts = [
                (title_of(section, design.say), design.say("book.count", count=section.count))
                for section in sections
            ]
            copy = CoverCopy(interior.summary(), counts, sections[0].printed_symbols)
            self.cover = Cover(config, config.cover, design, interior.pages, copy)
            self.warnings += self.cover.warnings
            self.files += map(planned, self.cover.documents(lineup.puzzles))

    def facts(self) -> dict[str, str]:
        printer, size, interior = self.design.printer, self.design.size, self.interior
        least = inches(printer.gutter_for(interior.pages))
        facts = {
            "Printer": printer.name,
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
        if self.cover and geometry:
            facts["Spine"] += ", with text" if self.cover.has_spine_text else ", without text"
            facts["Cover"] = (
                f"{geometry.size.width / INCH:.3f} x {geometry.size.height / INCH:.3f} in"
            )
        if printer.cost and (price := printer.price(size, interior.pages, self.paper)):
            facts["Printing cost"] = f"about ${price:.2f} a copy, {printer.cost.where}"
        return facts

    def record(self) -> dict[str, Any]:
        cover = self.config.cover
        record = self.interior.binding.record(FILE)
        if cover and cover.lettering:
            record["says"]["cover.pdf"] = [[1, "title", self.config.title]]
        barcode = (self.config.isbn or "").replace("-", "") if cover else ""
        return {
            "paper": self.paper.name,
            "spine": cover and cover.spine,
            "barcode": barcode,
            **record,
        }
