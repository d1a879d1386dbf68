"""What a shop's page for a pack needs: square previews, a short sample, and a true description."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain

from publisher.base.packfile import SAMPLE
from publisher.base.units import INCH, PAPERS, Size
from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.listing import FOLDER
from publisher.layout.cover.listing_text import description_of, full_name_of
from publisher.layout.pack.previews import SIDE, Previews, with_ribbon
from publisher.layout.pack.stock import SHOWN_ONE_IN, Sheet, Stock
from publisher.layout.placement import PlannedFile, planned
from publisher.page.values import Document, Item, LazyPages, Page, Table

PIXELS = 2000  # along each side, as Etsy advises
MOST_TAGS, LONGEST_TAG = 13, 20  # Etsy's form takes thirteen tags of twenty characters
_PAPER_NAMES = {"letter": "US Letter", "legal": "US Legal"}


class Listing:
    def __init__(
        self,
        kit: Kit,
        stock: Stock,
        cover: Sequence[Page],
        weeks: int,
        pages: int,
        papers: Sequence[Size],
    ) -> None:
        """Plan the listing of a pack with so many weeks and pages, in these sizes of paper."""
        self._kit, self._cover, self._weeks, self._pages = kit, cover, weeks, pages
        self._say, self._promises = kit.design.say, kit.promises
        self._samples, self._sheets = stock.samples(), len(stock.sheets())
        self._papers = " + ".join(dict.fromkeys(map(_paper_name, papers)))
        self._kinds = Counter[str]()
        for section in stock.sections:
            self._kinds[full_name_of(section, self._say)] += section.count

    def files(self, document: Callable[[str, Sequence[Page]], Document]) -> Iterator[PlannedFile]:
        """Yield the listing's files. `document` gives some pages the pack's title and author."""
        for number, draw in enumerate(self._previews(), 1):
            pages = LazyPages(1, partial(_square, draw))
            picture = document(f"{FOLDER}/preview-{number}.jpg", pages)
            yield planned(picture._replace(dpi=round(INCH * PIXELS / SIDE)))
        sheets = list(self._samples)

        def sample_page(at: int) -> Page:
            return with_ribbon(sheets[at - 1].page(), self._kit) if at else self._cover[0]

        yield planned(document(SAMPLE, LazyPages(1 + len(sheets), sample_page)))
        name = f"{FOLDER}/listing.txt"
        yield PlannedFile(name, 0, lambda: Table(name, [[line] for line in self._text()], "text"))

    def _previews(self) -> Iterator[Callable[[], list[Item]]]:
        """Yield a function that draws each preview. They show only the sample's sheets."""
        art, say, facts = Previews(self._kit), self._say, self._promises.facts
        sheets = cache(lambda: [self._shown(sheet) for sheet in self._samples])
        foot = "  ·  ".join(filter(None, (facts["puzzles"], facts["answers"], self._papers)))
        counts = [(str(count), name) for name, count in self._kinds.items()]
        notes = [facts["grades"], facts["answers"], f"PDF  ·  {self._papers}"]
        yield lambda: art.with_cover(self._cover[0], sheets(), foot)
        yield lambda: art.scattered(say("pack.inside"), sheets(), facts["summary"])
        yield lambda: art.with_list(say("pack.ready"), sheets()[-1], counts, notes, facts["title"])
        first, placement = next(iter(self._samples.items()))
        if self._kit.config.answers and placement.answer:
            key = Sheet(first.edition, *placement.answer)
            yield lambda: art.with_key(say("pack.keys"), sheets()[0], self._shown(key), foot)

    def _shown(self, sheet: Sheet) -> Page:
        """Draw a page for a preview, with a ribbon over it if the pack has few others."""
        is_scarce = self._sheets < SHOWN_ONE_IN
        return with_ribbon(sheet.page(), self._kit) if is_scarce else sheet.page()

    def _text(self) -> Iterator[str]:
        say, facts = self._say, self._promises.facts
        yield from filter(None, (facts[key] for key in ("title", "subtitle", "author")))
        yield from description_of(self._promises)
        if self._weeks > 1:
            yield f"• {say('pack.weeks', count=self._weeks)}"
        yield f"• {say('pack.sheets', count=self._sheets)}"
        yield f"• PDF: {say('cover.format', pages=self._pages, size=self._papers)}"
        if len(self._kinds) > 1:
            yield ""
            for name, count in self._kinds.items():
                yield f"{name} – {say('book.count', count=count)}"
        yield from ("", say("pack.download"), "", say("pack.keywords"), "")
        fitting = (tag.lower() for tag in self._tags() if len(tag) <= LONGEST_TAG)
        yield from list(dict.fromkeys(fitting))[:MOST_TAGS]

    def _tags(self) -> Iterator[str]:
        """Yield words that a buyer might search for: the title, then each kind of puzzle."""
        say, names = self._say, list(self._kinds)
        phrases = (say(f"pack.{key}", name=n) for key in ("printable", "worksheets") for n in names)
        hero = self._kit.settings.hero
        themed = [hero, *(f"{hero} {name}" for name in names)] if hero else []
        return chain([self._promises.facts["title"]], themed, names, phrases)


def _square(draw: Callable[[], list[Item]], _: int) -> Page:
    return Page(Size(SIDE, SIDE), draw())


def _paper_name(size: Size) -> str:
    name = next((name for name, paper in PAPERS.items() if paper == size), None)
    return _PAPER_NAMES.get(name, name.capitalize()) if name else str(size)
