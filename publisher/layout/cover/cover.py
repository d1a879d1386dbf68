"""A wrap-around cover: a design's layers, or the user's own art, on the printer's measures."""

from collections.abc import Callable, Iterator, Sequence

from publisher.config.settings.book import Book
from publisher.config.settings.cover import CoverSettings
from publisher.config.values.money import price_add_on
from publisher.layout.cover import guide
from publisher.layout.cover.geometry import barcode_box, geometry_for, spine_warnings
from publisher.layout.cover.layers.designed import DesignedCover
from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.own_art import whole_wrap
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.design import paper_for
from publisher.layout.due import Due
from publisher.layout.figures.codes import barcode_area
from publisher.layout.typefaces import face_for
from publisher.page.pictures import SHARP_DPI
from publisher.page.text import Style
from publisher.page.values import Box, Document, Group, Item, LazyPages, Page, Press, phrases_in
from publisher.puzzles.values import Graded

FILE, FRONT_FILE = "cover.pdf", "cover.png"


class Cover:
    def __init__(
        self,
        settings: CoverSettings,
        promises: CoverFacts,
        pages: int,
        sample_pages: Callable[[], list[Page]],
    ) -> None:
        assert isinstance(promises.config, Book)
        self.config, self.design, self.pages = promises.config, promises.design, pages
        self.kit = Kit(settings, promises)
        printer, self.rules = self.design.printer, self.design.printer.cover
        paper = paper_for(printer, self.config)
        self.geometry = geometry = geometry_for(printer, self.design.size, pages, settings, paper)
        self.warnings = spine_warnings(printer, pages, settings, paper)
        self._allows_spine_text = pages >= self.rules.spine_text_from and geometry.spine_width > 0
        self.wrap = whole_wrap(settings, printer, geometry, pages, self.warnings)
        self._code = self._barcode()
        self._designed = None
        if not self.wrap:
            self._designed = DesignedCover(
                self.kit, geometry, self._allows_spine_text, bool(self._code), sample_pages
            )
            self.warnings += self._designed.warnings

    @property
    def has_spine_text(self) -> bool:
        return bool(self._designed and self._designed.has_spine_text)

    @property
    def barcode(self) -> str:
        """The barcode's digits: the ISBN, then any add-on that the country's shops expect."""
        isbn = self.config.isbn_digits
        return isbn + price_add_on(self.config.price, self.config.country_code) if isbn else ""

    @property
    def is_lettered(self) -> bool:
        return not self.wrap and (self.kit.settings.lettering or not self.kit.settings.image)

    def front(self, puzzles: Sequence[Graded]) -> Group:
        """Draw the front cover alone, with its top left corner at the origin."""
        items = self._designed.front(puzzles) if self._designed else self._whole(puzzles)
        return _cut_out(items, self.geometry.front)

    def back(self, puzzles: Sequence[Graded]) -> Group:
        """Draw the back cover alone, with its top left corner at the origin."""
        items = [*self._designed.back(puzzles), *self._code] if self._designed else self._whole([])
        return _cut_out(items, self.geometry.back)

    def spine(self) -> Group:
        """Draw the spine alone, with its top left corner at the origin."""
        items = self._designed.spine() if self._designed else self._whole([])
        return _cut_out(items, self.geometry.spine)

    def documents(self, puzzles: Sequence[Graded]) -> Iterator[Document]:
        """Yield the whole cover, an image of its front and, for a commercial printer, a guide."""
        geometry, config, printer = self.geometry, self.config, self.design.printer
        trim = Box(0, 0, *geometry.size).inset(geometry.bleed) if geometry.bleed else None
        whole = LazyPages(1, lambda _: Page(geometry.size, self._whole(puzzles), trim))
        press = self.design.press._replace(most_ink=self.rules.most_ink, color=True, lightest=0)
        yield Document(FILE, whole, config.title, config.author or "", press=press)
        alone = LazyPages(1, lambda _: Page(geometry.trim, [self.front(puzzles)]))
        yield Document(FRONT_FILE, alone, press=Press(color=True), dpi=SHARP_DPI)
        if printer.commercial:
            about = f"{printer.name} {config.binding}: {self.pages} pages of {self.design.size}"
            face = face_for("source-sans", None, False, "en")
            page = guide.guide(geometry, self.rules, about, self._allows_spine_text, face)
            yield Document(guide.FILE, [page], "A guide for the cover", press=Press(color=True))

    def due(self, puzzles: Sequence[Graded]) -> list[Due]:
        """Return the words that `verify` should find on the whole cover."""
        return [Due("cover", text, box=box) for box, text in phrases_in(self._whole(puzzles))]

    def _whole(self, puzzles: Sequence[Graded]) -> list[Item]:
        if self._designed:
            return [*self._designed.whole(puzzles), *self._code]
        assert self.wrap
        return [self.wrap, *self._code]

    def _barcode(self) -> list[Item]:
        if not (self.barcode or (self.design.printer.commercial and not self.wrap)):
            return []
        caption = self.design.say("book.isbn", isbn=self.config.isbn)
        style = Style(face_for("source-sans", None, False, "en"), 9)
        return barcode_area(barcode_box(self.geometry, self.rules), self.barcode, caption, style)


def _cut_out(items: list[Item], box: Box) -> Group:
    return Group(items, -box.left, -box.top, clip=box)
