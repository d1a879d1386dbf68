"""A printer's rules. `templates/printers/home.yaml` explains each rule."""

from math import ceil
from typing import Annotated, Any, NamedTuple

from pydantic import PrivateAttr

from publisher.base.errors import InputError, Place, Problem, setting, worded
from publisher.base.units import INCH, MM, Size
from publisher.config.assets.inherit import laid_over, read_inherited, read_once
from publisher.config.values.money import CURRENCIES, DOLLAR
from publisher.config.values.scalars import (
    Length,
    PageSize,
    Prose,
    ShortText,
    Truth,
    number,
    one_of,
    whole,
)
from publisher.config.values.schema import Settings, checked
from publisher.config.yaml.nodes import Keys, key_for, nodes_at

HOME, PAPERBACK = "home", "paperback"
OFFERED_AT = {PAPERBACK: ["kdp"], "hardcover": ["kdp", "lulu"], "coil": ["lulu"], "booklet": [HOME]}
SAME_TRIM = 0.5 * MM  # printers list a size in inches and in millimetres, each rounded

Pages = Annotated[int, whole(0, 1_000_000)]
Amount = Annotated[float, number(0, 1000)]


def _up_to_a_cent(amount: float) -> float:
    return ceil(round(100 * amount, 6)) / 100


class Gutter(Settings):
    up_to: Pages
    inside: Length


class Trim(Settings):
    size: PageSize
    most_pages: dict[str, Pages] = {}  # by paper, or "other"  # noqa: RUF012


class CustomTrims(Settings):
    smallest: PageSize
    largest: PageSize
    note: ShortText | None = None


class Cost(Settings):
    where: ShortText
    papers: list[ShortText] = []  # those that it is known for, if not all  # noqa: RUF012
    regular_up_to: PageSize = Size(6.12 * INCH, 9 * INCH)
    flat_up_to: Pages = 0
    flat: Amount = 0
    flat_large: Amount = 0
    fixed: Amount
    per_page: Amount
    per_page_large: Amount

    def of_one_copy(self, size: Size, pages: int) -> float:
        """Return the cost of printing one copy, rounded up to a cent."""
        large = any(a > b + 0.001 * INCH for a, b in zip(size, self.regular_up_to, strict=True))
        if pages <= self.flat_up_to:
            return self.flat_large if large else self.flat
        return _up_to_a_cent(self.fixed + pages * (self.per_page_large if large else self.per_page))


class Paper(Settings):
    name: ShortText
    per_page: Length | None = None  # None where the user must ask the printer for the spine
    most_pages: Pages
    fewest_pages: Pages = 0
    color: Truth = False
    cost: Cost | None = None  # in place of the printer's


class Royalty(Settings):
    from_price: Amount
    share: Annotated[float, number(0.01, 1)]


class Store(Settings):
    """The printer's terms where it sells in another currency than the US dollar."""

    currency: Annotated[str, one_of((one.code.lower() for one in CURRENCIES), "a currency")]
    costs: list[Cost]
    royalties: list[Royalty] = []  # noqa: RUF012


class Quote(NamedTuple):
    """What one copy of a book costs to print in one store, and what its author is paid."""

    cost: float
    where: str
    royalties: list[Royalty]

    @property
    def least_price(self) -> float:
        """The lowest list price that pays for the printing."""
        return min(
            max(royalty.from_price, _up_to_a_cent(self.cost / royalty.share))
            for royalty in self.royalties
        )

    def royalty(self, price: float) -> float:
        """Return what the author earns on one copy, at a list price of at least the least."""
        return round(self.share(price) * price - self.cost + 1e-9, 2)

    def share(self, price: float) -> float:
        """Return the royalty rate that applies at a list price."""
        return [royalty.share for royalty in self.royalties if price >= royalty.from_price][-1]


class SpineBand(Settings):
    up_to: Pages
    width: Length


class CoverRules(Settings):
    bleed: Length
    board_wider: Length = 0
    board_taller: Length = 0
    hinge: Length = 0
    spines: list[SpineBand] = []  # noqa: RUF012
    barcode_foot: Length | None = None
    margin: Length
    spine_extra: Length
    spine_text_from: Pages
    spine_margin: Length
    barcode: Length
    barcode_height: Length
    barcode_margin: Length
    most_ink: Annotated[int, whole(100, 400)] | None = None


class Printer(Settings):
    name: ShortText
    commercial: Truth
    bleed: Length
    margin: Length
    gutters: list[Gutter]
    fewest_pages: Pages
    even_pages: Truth
    last_page_blank: Truth
    most_blanks: Pages
    most_blanks_at_end: Pages
    finest_line: Length
    smallest_type: Length
    lightest_tint: Annotated[float, number(0, 1)]
    metadata: Truth
    pdfx: ShortText | None = None
    papers: list[Paper]
    trims: list[Trim] = []  # noqa: RUF012
    custom_trims: CustomTrims | None = None
    cover: CoverRules
    cost: Cost | None = None
    royalties: list[Royalty] = []  # noqa: RUF012
    stores: list[Store] = []  # noqa: RUF012
    advised_tint: Annotated[float, number(0, 0.3)] = 0
    bleed_if_needed: Length = 0
    margin_with_bleed: Length = 0
    policies: list[Prose] = []  # noqa: RUF012
    most_title: Pages = 0

    _as_typed: dict[str, Any] = PrivateAttr(default_factory=dict)

    @property
    def as_typed(self) -> dict[str, Any]:
        """All the printer's rules as text, including inherited ones, for storing in a manifest."""
        return self._as_typed

    def gutter_for(self, pages: int) -> float:
        return next(
            (gutter for gutter in self.gutters if pages <= gutter.up_to), self.gutters[-1]
        ).inside

    def listed_trim(self, size: Size) -> Trim | None:
        return next(
            (
                trim
                for trim in self.trims
                if max(abs(a - b) for a, b in zip(trim.size, size, strict=True)) < SAME_TRIM
            ),
            None,
        )

    def takes(self, size: Size) -> bool:
        """Tell whether the printer accepts this trim size."""
        custom = self.custom_trims
        if self.listed_trim(size) or not (custom or self.trims):
            return True
        return custom is not None and all(
            low - SAME_TRIM < side < high + SAME_TRIM
            for low, side, high in zip(custom.smallest, size, custom.largest, strict=True)
        )

    def most_pages(self, size: Size, paper: Paper) -> int:
        """Return the most pages that the printer allows for this trim size and paper.

        A custom trim has the limits of the narrowest listed trim that is at least as wide.
        """
        listed = self.listed_trim(size)
        wider = [trim for trim in self.trims if trim.size.width > size.width - SAME_TRIM]
        trim = listed or min(wider, key=lambda trim: trim.size.width, default=None)
        limits = trim.most_pages if trim else {}
        return limits.get(key_for(paper.name), limits.get("other", paper.most_pages))

    def least_pages(self, paper: Paper) -> int:
        return max(self.fewest_pages, paper.fewest_pages)

    def spine_for(self, pages: int, paper: Paper) -> float | None:
        """Return the spine's width, or None if the user must ask the printer for it."""
        if bands := self.cover.spines:
            return next((band for band in bands if pages <= band.up_to), bands[-1]).width
        return None if paper.per_page is None else pages * paper.per_page + self.cover.spine_extra

    def quote(self, size: Size, pages: int, paper: Paper, currency: str) -> Quote | None:
        """Return the terms for a book in the store that sells in `currency`, if they are known."""
        offers = [
            (cost, store.royalties)
            for store in self.stores
            if store.currency == currency.lower()
            for cost in store.costs
        ]
        if currency == DOLLAR.code and (own := paper.cost or self.cost):
            offers.append((own, self.royalties))
        for cost, royalties in offers:
            if not cost.papers or paper.name in cost.papers:
                return Quote(cost.of_one_copy(size, pages), cost.where, royalties)
        return None


def read_printer(
    typed: str,
    place: Place | None = None,
    binding: str = PAPERBACK,
    binding_place: Place | None = None,
) -> Printer:
    """Read a printer's rules for one binding, which are laid over its rules for a paperback."""
    if binding == PAPERBACK:
        return read_once(_read_printer, "printers", typed, place)
    return _read_printer(typed, place, binding, binding_place)


def _read_printer(
    typed: str, place: Place | None, binding: str = PAPERBACK, binding_place: Place | None = None
) -> Printer:
    problems: list[Problem] = []
    keys = read_inherited("printers", "printer", HOME, typed, place, problems)
    listed = keys.pop("bindings", None)
    others = {}
    if isinstance(listed, Keys):
        others = {name: own for name, own in listed.items() if isinstance(own, Keys)}
    if binding != PAPERBACK and binding not in others:
        cause = f"There is no {binding} binding for {keys.get('name', typed)}."
        fix = worded(
            "Use ",
            setting("binding", PAPERBACK, *others),
            ", or ",
            setting("printer", *OFFERED_AT[binding]),
            ".",
        )
        raise InputError(Problem(cause, fix, binding_place or place))
    if binding in others:
        keys = laid_over(keys, others[binding])
    if keys.get("custom_trims") == "none":
        del keys["custom_trims"]
    printer = checked(Printer, keys, problems)
    printer._as_typed = keys
    return printer


def printer_from(rules: dict[str, Any], place: Place) -> Printer:
    """Rebuild a printer from the rules that its `as_typed` property gave."""
    keys = nodes_at(place, rules)
    assert isinstance(keys, Keys)
    return checked(Printer, keys, [])
