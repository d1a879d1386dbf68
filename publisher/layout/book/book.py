"""A book: its interior, held to the printer's limits, and its cover."""

from math import ceil
from typing import Any

from publisher.config.settings.book import Book
from publisher.config.values.symbols import is_drawn
from publisher.errors import InputError, Problem, listing
from publisher.layout.book.business import money_facts, shop_warnings
from publisher.layout.book.exports import booklet, image_files
from publisher.layout.book.extras import Extras
from publisher.layout.book.interior import FILE, Interior
from publisher.layout.book.page_limits import check_page_count, trim_notes
from publisher.layout.cover.geometry import paper_for
from publisher.layout.cover.promises import Promises
from publisher.layout.design import Design
from publisher.layout.placement import planned
from publisher.lineup import Lineup
from publisher.page.values import Color, Document, trimmed
from publisher.units import INCH, Size, inches


class BookLayout:
    def __init__(self, config: Book, design: Design, lineup: Lineup) -> None:
        self.config, printer = config, design.printer
        self.paper = paper_for(printer, config)
        self.warnings = trim_notes(config, printer)
        has_color = self.paper.color or not printer.commercial
        if config.color and not has_color:
            papers = [each.name for each in printer.papers if each.color]
            fix = (
                f"For colour, use paper: {listing(papers)}."
                if papers
                else "Its interiors are black."
            )
            self.warnings.append(
                Problem(
                    f"On {self.paper.name} paper at {printer.name}, the inside is printed in "
                    f"black.",
                    fix,
                    config.place_of("color"),
                )
            )
        self.design = design = (
            design.colored(Color(*config.color)) if config.color and has_color else design
        )
        design.has_stars = config.show.stars
        design.has_digits = not all(
            is_drawn(each.printed_symbols[0]) for each in lineup.orders.sections
        )
        self.interior = interior = Interior(
            config, design, lineup, Extras(config, design, has_color)
        )
        check_page_count(interior)
        self.placements, sections = interior.placements(), lineup.orders.sections
        self.warnings += (
            interior.grids.warnings
            + interior.extras.warnings
            + shop_warnings(config, design, self.paper, interior.pages, sections)
        )
        pages, author = interior.binding.pages(lineup.puzzles), config.author or ""
        press = design.press._replace(color=has_color)
        book = Document(FILE, pages, config.title, author, design.say.code, press)
        self.files = [planned(book), *[planned(booklet(book))] * (config.binding == "booklet")]
        if config.images:
            self.files += image_files(design, config.images, interior.spots, lineup.puzzles)
        self.cover = None
        if not config.cover:
            if config.listing:
                raise InputError(
                    Problem(
                        "A listing needs a cover.", "Add cover: true.", config.place_of("listing")
                    )
                )
            return
        from publisher.layout.cover.cover import Cover
        from publisher.layout.cover.listing import listing_files

        shown = interior.sample_pages()
        promises = Promises(config, design, sections, interior.per_page)
        self.cover = cover = Cover(
            config.cover,
            promises,
            interior.pages,
            lambda: [trimmed(pages[at - 1]) for at in dict.fromkeys(shown[:2])],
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
            **interior.grids.layouts,
        }
        if self.config.binding == "booklet":
            facts["Binding"] += (
                f": {ceil(interior.pages / 4)} sheets of {Size(2 * size.width, size.height)}, "
                f"flipped on the short edge"
            )
        if printer.commercial:
            facts["Bleed"] = "yes" if interior.binding.paper(1).top else "no"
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
            "bleed": self.interior.extras.dressing.bleed,
            "omits": [
                key
                for key in ("grade", "answer_page", "puzzle_page")
                if not getattr(self.config.show, key)
            ],
            **record,
        }
