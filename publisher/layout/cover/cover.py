"""A wrap-around cover: a design's layers, or the user's own art, on the printer's measures."""

from collections.abc import Callable, Iterator, Sequence

from publisher.config.assets.cover_design import ART, Layer
from publisher.config.settings.cover import CoverSettings
from publisher.errors import InputError, Problem, quoted
from publisher.figures.codes import barcode_area
from publisher.layout.cover import guide
from publisher.layout.cover.geometry import (
    barcode_box,
    doubtful_spine,
    geometry_for,
    paper_for,
    safe_areas,
)
from publisher.layout.cover.kit import Kit
from publisher.layout.cover.lettering import SMALLEST_TYPE
from publisher.layout.cover.own_art import front_picture, whole_wrap
from publisher.layout.cover.panel import Frame, Panel
from publisher.layout.cover.promises import Promises
from publisher.layout.cover.spine import Spine
from publisher.layout.design import design_for
from publisher.layout.typefaces import face_for
from publisher.model.graded import Graded
from publisher.page import shapes
from publisher.page.outlines import outlined
from publisher.page.pictures import SHARP_DPI
from publisher.page.text import Style
from publisher.page.values import (
    WHITE,
    Box,
    Document,
    Group,
    Item,
    LazyPages,
    Page,
    Path,
    Press,
    Stroke,
    turn,
)
from publisher.units import INCH

FILE, FRONT_FILE = "cover.pdf", "cover.png"
MOST_FRONTS = 4  # of other volumes, on the back


class Cover:
    def __init__(
        self,
        settings: CoverSettings,
        promises: Promises,
        pages: int,
        sample_pages: Callable[[], list[Page]],
    ) -> None:
        self.config, self.design, self.pages = promises.config, promises.design, pages
        self.kit, self._sample_pages = Kit(settings, promises), sample_pages
        printer, self.rules = self.design.printer, self.design.printer.cover
        paper = paper_for(printer, self.config)
        self.geometry = geometry = geometry_for(printer, self.design.size, pages, settings, paper)
        self.warnings = doubtful_spine(printer, pages, settings, paper)
        self._allows_spine_text = pages >= self.rules.spine_text_from and geometry.spine_width > 0
        self._margin = max(self.rules.margin + 0.1 * INCH, 0.065 * min(geometry.trim))
        self.wrap, self.has_spine_text = whole_wrap(settings, geometry, pages, self.warnings), False
        self._code = self._barcode()
        if self.wrap:
            return
        if settings.hero and settings.hero.casefold() not in self.config.title.casefold():
            cause = f"{quoted(settings.hero)} is not in the title."
            raise InputError(
                Problem(cause, "Copy the words from the title.", settings.place_of("hero"))
            )
        self.warnings += self.kit.changed_color()
        self._front = self._front_of(self.kit, self.warnings)
        self._spine = Spine(self.kit, geometry, self._margin, self._allows_spine_text)
        self._back, self.has_spine_text = self._back_panel(), self._spine.has_title
        self._tell_what_is_left_out()

    @property
    def barcode(self) -> str:
        """The ISBN's digits, then a 5 and the price in cents, as the US trade asks."""
        isbn, price = (self.config.isbn or "").replace("-", ""), self.config.price
        return isbn + (f"5{min(9999, round(100 * price)):04}" if isbn and price else "")

    @property
    def is_lettered(self) -> bool:
        return not self.wrap and (self.kit.settings.lettering or not self.kit.settings.image)

    def items(self, puzzles: Sequence[Graded]) -> list[Item]:
        if self.wrap:
            return [self.wrap, *self._code]
        ground = Path(shapes.rectangle(Box(0, 0, *self.geometry.size)), self.kit.ground)
        return [
            ground,
            *self._spine.grounds,
            *self._front.items(puzzles),
            *self._back.items(puzzles),
            *self._spine.items,
            *self._code,
        ]

    def part(self, box: Box, puzzles: Sequence[Graded]) -> Group:
        """A part of it alone, from that part's own corner."""
        if box == self.geometry.front and not self.wrap:
            items = [
                Path(shapes.rectangle(box.inset(-1)), self.kit.ground),
                *self._front.items(puzzles),
            ]
            return Group(items, -box.left, -box.top, clip=box)
        if box == self.geometry.spine and not self.wrap:
            items = [
                Path(shapes.rectangle(box), self.kit.ground),
                *self._spine.grounds,
                *self._spine.items,
            ]
            return Group(items, -box.left, -box.top, clip=box)
        return Group(self.items(puzzles), -box.left, -box.top, clip=box)

    def documents(self, puzzles: Sequence[Graded]) -> Iterator[Document]:
        """The whole cover, its front alone, and the guide."""
        geometry, config, printer = self.geometry, self.config, self.design.printer
        trim = Box(0, 0, *geometry.size).inset(geometry.bleed) if geometry.bleed else None
        whole = LazyPages(1, lambda _: Page(geometry.size, self.items(puzzles), trim))
        press = self.design.press._replace(most_ink=self.rules.most_ink, color=True, lightest=0)
        yield Document(FILE, whole, config.title, config.author or "", press=press)
        alone = LazyPages(1, lambda _: Page(geometry.trim, [self.part(geometry.front, puzzles)]))
        yield Document(FRONT_FILE, alone, press=Press(color=True), dpi=SHARP_DPI)
        if printer.commercial:
            about = f"{printer.name} {config.binding}: {self.pages} pages of {self.design.size}"
            page = guide.guide(
                geometry,
                self.rules,
                about,
                self._allows_spine_text,
                face_for("source-sans", None, False, "en"),
            )
            yield Document(guide.FILE, [page], "A guide for the cover", press=Press(color=True))

    def _front_of(self, kit: Kit, warnings: list[Problem]) -> Panel:
        geometry = self.geometry
        safe, column = (
            safe_areas(geometry, self.rules, each)[1]
            for each in (self.rules.margin + 2, self._margin)
        )
        backdrop = front_picture(kit.settings, geometry, warnings)
        layers = kit.look.front if kit.settings.lettering or not backdrop else []
        frame = Frame(geometry.front, geometry.front_with_bleed, safe, column)
        if layers and (number := kit.config.volume):
            words = kit.design.say("book.volume", number=number)
            # A trial, on a copy of the picture, since setting words veils it.
            trial = Panel(kit, layers, frame, backdrop and backdrop.unveiled())
            if not (trial.says(words) or trial.says(kit.promises.facts["volume_short"])):
                layers = _with_line(layers, words)
        return Panel(kit, layers, frame, backdrop)

    def _back_panel(self) -> Panel:
        geometry, code = self.geometry, barcode_box(self.geometry, self.rules)
        room = safe_areas(geometry, self.rules, 1.25 * self._margin)[0]
        foot = (
            code.top - 0.03 * geometry.trim.height
            if self._code or self.config.logo or self.config.imprint
            else room.bottom
        )
        # What has a box of its own, such as the logo, is kept beside the barcode.
        beside_code = Box(
            room.left,
            code.top,
            code.left - room.left - 12,
            min(room.bottom, code.bottom) - code.top,
        )
        frame = Frame(
            geometry.back,
            Box(0, 0, geometry.back.right, geometry.size.height),
            beside_code,
            room._replace(height=foot - room.top),
        )
        return Panel(self.kit, self.kit.look.back, frame, samples=self._samples)

    def _barcode(self) -> list[Item]:
        if not (self.barcode or (self.design.printer.commercial and not self.wrap)):
            return []
        caption = self.design.say("book.isbn", isbn=self.config.isbn)
        style = Style(face_for("source-sans", None, False, "en"), 9)
        return barcode_area(barcode_box(self.geometry, self.rules), self.barcode, caption, style)

    def _samples(self, room: Box, puzzles: Sequence[Graded]) -> list[Item]:
        """The fronts of the nearest other volumes, or else two of the book's pages."""
        pages = self._other_fronts(puzzles) or self._sample_pages()
        (width, height), gap = pages[0].size, 0.035 * room.width
        scale = min(room.height / height, (room.width + gap) / len(pages) / width - gap / width)
        left, items = room.centre - (len(pages) * (scale * width + gap) - gap) / 2, list[Item]()
        for at, page in enumerate(pages):
            box = Box(
                left + at * (scale * width + gap),
                room.middle - scale * height / 2,
                scale * width,
                scale * height,
            )
            paper, rim = (
                Box(0, 0, width, height),
                Stroke(
                    0.75,
                    self.kit.ground.towards(self.kit.palette.ink([], [self.kit.ground], 0), 0.5),
                ),
            )
            items.append(
                Group(
                    [Path(shapes.rectangle(paper), WHITE), *outlined(page.items)],
                    box.left,
                    box.top,
                    turn(scale=scale),
                    paper,
                )
            )
            items.append(Path(shapes.rectangle(box), None, rim))
        return items

    def _other_fronts(self, puzzles: Sequence[Graded]) -> list[Page]:
        """Their puzzles may not be made yet, so each shows one of this book's."""
        own, front, pages = self.config.volume or 0, self.geometry.front, []
        others = [
            each
            for each in self.config.siblings
            if each.cover and not each.cover.wrap and not any(part.source for part in each.sections)
        ]
        nearest = sorted(others, key=lambda each: abs((each.volume or 0) - own))[:MOST_FRONTS]
        for other in sorted(nearest, key=lambda each: each.volume or 0):
            assert other.cover
            kit = Kit(
                other.cover,
                Promises(
                    other,
                    design_for(other, [each.variant for each in other.sections]),
                    other.sections,
                ),
            )
            panel = self._front_of(kit, [])
            kit.promises.sections = self.kit.promises.sections
            items = [Path(shapes.rectangle(front), kit.ground), *panel.items(puzzles)]
            pages.append(Page(self.geometry.trim, [Group(items, -front.left, -front.top)]))
        return pages

    def _tell_what_is_left_out(self) -> None:
        settings, small = self.kit.settings, f"{SMALLEST_TYPE} pt type"
        if any(each.kind == "copy" for each in self._back.left_out):
            cause = f"The blurb does not fit the back cover, even in {small}."
            raise InputError(Problem(cause, "Shorten it.", settings.place_of("blurb")))
        for layer in self._front.left_out:
            if layer.kind == "title":
                cause = f"The title does not fit the cover, even in {small}."
                raise InputError(
                    Problem(
                        cause,
                        "Shorten it, or move a part to subtitle.",
                        self.config.place_of("title"),
                    )
                )
            for key in ("subtitle", "author", "badge"):
                if self.kit.promises.facts[key] and f"{{{key}}}" in "".join(layer.text[:1]):
                    place = (settings if key == "badge" else self.config).place_of(key)
                    self.warnings.append(
                        Problem(
                            f"The {key} is left off the cover: it does not fit in {small}.",
                            "Shorten it.",
                            place,
                        )
                    )
        if self._allows_spine_text and not self.has_spine_text:
            cause = f"The spine is left blank: the title does not fit it in {small}."
            self.warnings.append(Problem(cause, "For spine text, add pages or shorten the title."))


def _with_line(layers: Sequence[Layer], words: str) -> list[Layer]:
    """With one more line above the art, in the manner of the title."""
    line = Layer.model_construct(kind="text", text=[words], font="bold", size=0.06, height=0.04)
    if title := next((each for each in layers if each.kind == "title"), None):
        ink = title.outline or title.second_ink or title.ink
        line = line.model_copy(update={"ink": ink, "align": title.align, "caps": title.caps})
    at = next((at for at, each in enumerate(layers) if each.kind in ART), len(layers))
    return [*layers[:at], line, *layers[at:]]
