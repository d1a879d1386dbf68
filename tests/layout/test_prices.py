"""Prices, costs and barcodes by country, and the limits of each printer's bindings."""

from pathlib import Path

import pytest
import zxingcpp
from helpers.readback import page_sizes, rendered

import publisher
from publisher.base.errors import InputError
from publisher.base.units import parse_page_size
from publisher.config.assets.printer import read_printer
from publisher.config.reading import config_from_text

pytestmark = pytest.mark.usefixtures("small_cover_image")

BOOK = "puzzles: [{difficulty: beginner, size: 4, count: 24}]\nseed: 1\nlisting: false\n"
A5 = "page: {size: a5, puzzles_per_page: 1}\n"


def paper_of(printer, name):
    return next(paper for paper in printer.papers if paper.name == name)


def quote(currency, binding, paper, size, pages, printer="kdp"):
    rules = read_printer(printer, None, binding)
    return rules.quote(parse_page_size(size), pages, paper_of(rules, paper), currency)


@pytest.mark.parametrize("paper", ["white", "cream"])
@pytest.mark.parametrize(
    ("currency", "binding", "pages", "regular", "large"),
    [
        ("GBP", "paperback", 110, 1.93, 2.15),
        ("GBP", "paperback", 112, 1.97, 2.20),
        ("GBP", "paperback", 500, 5.85, 6.85),
        ("EUR", "paperback", 110, 2.05, 2.48),
        ("EUR", "paperback", 112, 2.10, 2.55),
        ("EUR", "paperback", 500, 6.75, 8.75),
        ("CAD", "paperback", 110, 2.99, 3.53),
        ("CAD", "paperback", 112, 3.06, 3.62),
        ("CAD", "paperback", 500, 9.26, 11.76),
        ("AUD", "paperback", 110, 4.74, 5.28),
        ("AUD", "paperback", 112, 4.89, 5.45),
        ("AUD", "paperback", 500, 13.42, 15.92),
        ("GBP", "hardcover", 108, 5.23, 5.45),
        ("GBP", "hardcover", 110, 5.25, 5.47),
        ("GBP", "hardcover", 500, 9.15, 10.15),
        ("EUR", "hardcover", 108, 5.95, 6.35),
        ("EUR", "hardcover", 110, 5.97, 6.41),
        ("EUR", "hardcover", 500, 10.65, 12.65),
    ],
)
def test_kdps_costs_outside_the_us(currency, binding, paper, pages, regular, large):
    costs = [quote(currency, binding, paper, size, pages).cost for size in ("6x9", "7x10")]
    assert costs == [regular, large]


@pytest.mark.parametrize(
    ("currency", "binding", "paper"),
    [
        *(
            (currency, "paperback", paper)
            for currency in ("GBP", "EUR", "CAD", "AUD")
            for paper in ("groundwood", "standard-color", "premium-color")
        ),
        ("CAD", "hardcover", "white"),
        ("AUD", "hardcover", "white"),
        ("USD", "hardcover", "premium-color"),
        ("GBP", "hardcover", "premium-color"),
        ("NZD", "paperback", "white"),
    ],
)
def test_an_unsure_cost_has_no_estimate(currency, binding, paper):
    assert quote(currency, binding, paper, "6x9", 100) is None


@pytest.mark.parametrize(
    ("currency", "price", "at", "a_cent_below"),
    [
        ("GBP", 7.99, 2.86, 2.06),
        ("EUR", 9.99, 3.94, 2.94),
        ("CAD", 13.99, 5.40, 4.00),
        ("AUD", 13.99, 3.65, 2.25),
    ],
)
def test_the_higher_royalty_starts_at_each_stores_price(currency, price, at, a_cent_below):
    terms = quote(currency, "paperback", "white", "6x9", 100)
    assert (terms.royalty(price), terms.royalty(price - 0.01)) == (at, a_cent_below)


def test_plan_speaks_in_the_countrys_currency(plan):
    facts = plan(f"{BOOK}{A5}printer: kdp\ncountry: GB\nprice: £7.99")
    assert facts["Printing cost"].startswith("about £1.93 a copy, in the UK")
    assert (facts["Least price"], facts["Royalty"]) == (
        "£3.86",
        "£2.86 a copy, at £7.99 (60% of that, less £1.93)",
    )
    assert "$" not in str(facts)
    assert "calculator" in plan(f"{BOOK}{A5}printer: kdp\ncountry: KE\nprice: 900")["Printing cost"]


@pytest.mark.parametrize("stored", ["format-1", "format-2"])
def test_a_copied_printer_file_keeps_its_dollars_for_the_us_alone(stored):
    path = str(Path(__file__).parents[1] / "fixtures" / stored / "copied/printers/kdp.yaml")
    assert quote("USD", "paperback", "white", "6x9", 200, path).cost == 3.40
    assert quote("EUR", "paperback", "white", "6x9", 200, path) is None


@pytest.mark.parametrize(
    ("more", "typed"),
    [
        ("", "$7.99"),
        ("", "USD 7.99"),
        ("country: GB", "£7.99"),
        ("country: GB", "7.99"),
        ("language: de", "7,99 €"),
        ("language: fr", "7,99\u00a0€"),
        ("country: IE", "€7.99"),
        ("country: CA", "7,99 $"),
        ("country: CH", "Fr. 7.99"),
    ],
)
def test_a_price_is_read_as_people_write_it(tmp_path, more, typed):
    project = config_from_text(f"{BOOK}{more}\nprice: {typed}", tmp_path)
    assert project.volumes[0].settings.price.amount == 7.99


@pytest.mark.parametrize(
    ("more", "typed", "words"),
    [
        ("", "£6.99", "such as GB"),
        ("language: de", "$7.99", "such as US"),
        ("country: GB", "7,99 €", "as in £9.99"),
        ("country: CA", "US$7.99", "Canadian dollars"),
        ("country: KE", "$7.99", "a number alone"),
        ("country: GB", "99p", "in pounds"),
        ("editions: {uk: {country: GB}}", "$7.99", "in pounds"),
        ("language: klingon", "$7.99", "klingon"),
        *(("", bad, "not a price") for bad in ("$.99", "0", "-5", "$7.99 €", "1,000", "free")),
    ],
)
def test_a_price_in_another_currency_is_refused_with_the_fix(more, typed, words):
    with pytest.raises(InputError) as refused:
        publisher.parse_config(f"{BOOK}{more}\nprice: {typed}")
    (problem,) = refused.value.problems
    assert words in problem.cause + problem.fix


@pytest.mark.parametrize(
    ("more", "add_on"),
    [
        ("price: $7.99", "50799"),
        ("", "90000"),
        ("language: de\nprice: 7,99", ""),
        ("country: GB\nprice: £6.99", "00699"),
        ("country: GB\nprice: 120", ""),
        ("country: GB", ""),
        ("country: CA\nprice: 13.99", "61399"),
        ("country: AU\nprice: $19.95", "31995"),
        ("country: NZ\nprice: 25", "42500"),
    ],
)
def test_the_barcode_scans_with_its_countrys_add_on(build, more, add_on):
    text = f"puzzles: {{easy: 1}}\n{A5}cover: {{design: plain}}\nisbn: 978-3-16-148410-0\n{more}"
    picture = rendered(build(text).folder / "cover.pdf")
    codes = zxingcpp.read_barcodes(picture, ean_add_on_symbol=zxingcpp.EanAddOnSymbol.Read)
    assert max((code.text.replace(" ", "") for code in codes), key=len) == f"9783161484100{add_on}"


@pytest.mark.parametrize("size", ["9x7", "11x8.5", "297x210mm"])
@pytest.mark.parametrize(
    ("binding", "most"), [("paperback", 250), ("hardcover", 800), ("coil", 470)]
)
def test_each_of_lulus_bindings_has_its_own_limit_in_landscape(size, binding, most):
    lulu = read_printer("lulu", None, binding)
    assert lulu.most_pages(parse_page_size(size), lulu.papers[0]) == most
    assert [trim.size for trim in lulu.trims] == [trim.size for trim in read_printer("lulu").trims]


@pytest.mark.parametrize(("printer", "bleed"), [("bod", 5), ("bookvault", 3)])
def test_a_european_printer_gets_its_bleed_and_the_spine_given(build, printer, bleed):
    text = f"{BOOK}{A5}printer: {printer}\nisbn: 978-3-16-148410-0\n"
    assert "spine" in build(f"{text}cover: true", status=2).err
    folder = build(f"{text}cover: {{spine: 3mm}}").folder
    for name, width in (("book.pdf", 148), ("cover.pdf", 299)):
        inches = [(side + 2 * bleed) / 25.4 for side in (width, 210)]
        assert page_sizes(folder / name)[0] == pytest.approx(inches, abs=0.003)
