"""Pictures, a user's own pictures and numbers of two figures, as they are printed."""

import json
import re
from itertools import combinations

import pikepdf
import pytest
from helpers.planting import Copy
from helpers.readback import page_texts, rendered
from PIL import Image, ImageChops, ImageDraw, ImageStat

from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_sets
from publisher.config.assets.locale import read_locale
from publisher.config.settings.book import Book
from publisher.config.values.symbols import parse_symbols, symbols_for
from publisher.layout.design import design_for
from publisher.layout.figures.symbols import drawn_symbol, picture_set
from publisher.page.values import Document, Group, Page, Stamp
from publisher.render.files import write_document
from publisher.verify.read.pdf import read_pages

TOYS = ("ball", "box", "kite", "tent")
COLUMN = "kind: column\nstart: 2027-01-04\ndays: 1\n"


def section(symbols, size=4, count=2):
    return f"{{size: {size}, symbols: {symbols}, difficulty: easy, count: {count}}}"


def book(*sections, more=""):
    return f"seed: 1\n{more}\npuzzles: [{', '.join(sections)}]"


def text_in(path):
    return " ".join(page_texts(path))


@pytest.fixture
def toys(tmp_path):
    (folder := tmp_path / "toys").mkdir()
    images = [Image.new("RGBA", (300, 200)) for _ in TOYS]
    ball, box, kite, tent = map(ImageDraw.Draw, images)
    ball.ellipse((20, 20, 180, 180), "red")
    box.rectangle((20, 20, 280, 150), "blue")
    kite.polygon([(150, 0), (200, 60), (150, 199), (100, 60)], "green")
    tent.polygon([(150, 0), (280, 190), (20, 190)], "black")
    for name, image in zip(TOYS, images, strict=True):
        image.save(folder / f"{name}.png")
    return folder


def drawn_alone(path, symbols, side):
    """A page for each. They are in stamps, as a border would have them."""
    style, size = design_for(Book.model_construct()).text._replace(size=side), Size(200, 200)
    pages = [
        Page(size, [Group([Stamp([drawn_symbol(each, style, 100, 100)], size)])])
        for each in symbols
    ]
    with path.open("wb") as stream:
        write_document(Document(path.name, pages), stream)
    return path


def test_the_sets_have_nine_each_with_names_and_characters_of_their_own():
    every = {each for some in drawing_sets().values() for each in some}
    assert {len(set(picture_set(name))) for name in (*drawing_sets(), "shapes", "pictures")} == {9}
    assert len({each.symbol for each in every}) == len(every) >= 71
    for say in map(read_locale, ("en", "de", "es", "fr", "zh")):
        assert len({say(f"pictures.{each.name}") for each in every}) == len(every)


@pytest.mark.parametrize("name", list(drawing_sets()))
def test_a_drawing_fills_its_square_and_is_not_cut_off_by_it(tmp_path, name):
    for page in read_pages(drawn_alone(tmp_path / "set.pdf", picture_set(name), 100)):
        ((left, bottom, right, top),) = (each.box for each in page.shapes)
        assert min(left, bottom) > 49.9 and max(right, top) < 150.1, page.number
        assert max(right - left, top - bottom) > 85, page.number


@pytest.mark.parametrize("name", list(drawing_sets()))
def test_the_pictures_of_a_set_differ_in_a_small_cell(tmp_path, name):
    path = drawn_alone(tmp_path / "set.pdf", picture_set(name), 16)
    seen = [rendered(path, at, 72).convert("L").crop((92, 92, 108, 108)) for at in range(1, 10)]
    for first, second in combinations(seen, 2):
        assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 40


def test_a_word_keeps_its_meaning_beside_a_folder_of_that_name(cli, toys):
    assert [parse_symbols(each) for each in ("toys", "garden")] == ["TOYS", "GARDEN"]
    assert [each.name for each in symbols_for(parse_symbols("toys/"), 4)] == list(TOYS)


@pytest.mark.parametrize("printer", ["home", "kdp", "ingramspark"])
def test_a_book_of_every_kind_of_symbol_verifies(build, cli, toys, printer):
    sections = [section(f"pictures/{name}", 9, 1) for name in drawing_sets()]
    sections += [section("toys/"), section("shapes"), section("numbers", 12, 1)]
    more = f"printer: {printer}\nhints: true\npage: {{size: 6x9, answers_per_page: 4}}"
    built = build(book(*sections, more=more))
    assert "No faults found" in cli("verify", "out").out
    with pikepdf.open(built.folder / "book.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        spaces = [str(each.ColorSpace) for each in streams if each.get("/Subtype") == "/Image"]
    assert len(spaces) == len(TOYS)
    assert printer == "home" or set(spaces) == {"/DeviceGray"}


def with_emblems_changed(copy, page, change):
    """`change` is given the names of the page's pictures, in the order that they are painted."""
    with copy.pdf() as pdf:
        sheet = pdf.pages[page - 1]
        parts = re.split(rb"(?<=/Emblem BMC\n)(/\S+ Do)", sheet.Contents.read_bytes())
        parts[1::2] = change(parts[1::2])
        sheet.Contents = pdf.make_stream(b"".join(parts))


@pytest.mark.parametrize("symbols", ["pictures", "toys/"])
@pytest.mark.parametrize("where", ["printed", "answer"])
def test_verify_catches_a_swapped_picture(build, toys, symbols, where):
    copy = Copy(build(book(section(symbols, count=3))).folder).without_digests()
    assert copy.faults() == []

    last = copy.puzzles[-1]
    shown = last["solution"] if where == "answer" else last["givens"].replace(".", "")

    def swapped(names):
        own = names[-len(shown) :]
        return [*names[:-1], next(n for n, d in zip(own, shown, strict=True) if d != shown[-1])]

    with_emblems_changed(copy, last[where]["page"], swapped)
    assert any(re.search(r"(?i)puzzle 3 is .* in place of", each) for each in copy.faults())


def test_verify_catches_a_picture_that_is_painted_out(build):
    copy = Copy(build(book(section("pictures"))).folder).without_digests()
    (page,) = read_pages(copy.folder / "book.pdf", range(copy.page, copy.page + 1))
    left, bottom, right, top = next(each.box for each in page.shapes if each.likeness)
    copy.draw(f"1 g {left} {bottom} {right - left} {top - bottom} re f", copy.page)
    assert "hidden or cut off" in copy.only_fault()


@pytest.mark.parametrize("symbols", ["pictures/food", "toys/"])
def test_in_an_answer_a_given_has_more_ink_than_the_same_picture_solved(build, toys, symbols):
    built = build(
        f"{COLUMN}seed: 1\nseparate: true\nschedule: {{monday: {section(symbols, 4, 1)}}}"
    )
    (puzzle,), grid = built.puzzles, rendered(built.folder / "2027-01-04-answer.pdf").convert("L")
    pitch, inks = grid.width / 4, {}
    for cell, key in enumerate(zip(puzzle["solution"], puzzle["givens"], strict=True)):
        x, y = (cell % 4 + 0.08) * pitch, (cell // 4 + 0.08) * pitch
        inks[key] = (
            255 - ImageStat.Stat(grid.crop((x, y, x + 0.84 * pitch, y + 0.84 * pitch))).mean[0]
        )
    pairs = [(inks[each, each], inks[each, "."]) for each in "1234" if (each, each) in inks]
    assert pairs and all(given > 1.5 * solved for given, solved in pairs)


@pytest.mark.parametrize(
    ("language", "rule", "hint"),
    [
        ("en", "all 4 pictures", "is the (sun|house|fish|apple)"),
        ("de", "alle 4 Bilder", "ist (die Sonne|das Haus|der Fisch|der Apfel)"),
        ("es", "los 4 dibujos", "(el sol|la casa|el pez|la manzana)"),
        ("fr", "les 4 dessins", "(le soleil|la maison|le poisson|la pomme)"),
        ("zh", "4种图案", "(太阳|房子|鱼|苹果)"),
    ],
)
def test_pictures_are_named_in_each_language(build, language, rule, hint):
    built = build(book(section("pictures"), more=f"language: {language}\nhints: true"))
    text = text_in(built.folder / "book.pdf")
    assert rule.replace(" ", "") in text.replace(" ", "") and re.search(hint, text)


def test_a_worksheet_has_a_key_to_each_set_and_a_tile_for_each_blank(build, cli, toys):
    sections = section("pictures", count=1), section("toys/", count=1)
    built = build(book(*sections, more="kind: worksheet\ntiles: true"))
    (page,) = read_pages(built.folder / "worksheets.pdf")
    assert sum(bool(each.likeness) for each in page.shapes) == 2 * (4 + 16)
    assert cli("verify", "out").status == 0


def test_own_pictures_go_by_their_files_names(build, cli, toys):
    built = build(book(section("./toys"), more="hints: true"))
    assert re.search(r"C\d is (ball|box|kite|tent)\.", text_in(built.folder / "book.pdf"))
    said = cli("explain", "out/puzzles.json", "--number", 1).out
    assert "1 = ball, 2 = box" in said and "".join(said.split()[:16]) == built.givens[0]
    drawn = "explain", "out/puzzles.json", "--number", 1, "--pdf", "steps.pdf"
    assert "Name the folder with --symbols" in cli(*drawn).err
    assert cli(*drawn, "--symbols", "toys/").status == 0


def test_own_pictures_are_in_a_file_managers_order(cli, toys):
    for old, new in zip(TOYS, ("10", "9", "b", "A"), strict=True):
        (toys / f"{old}.png").rename(toys / f"{new}.PNG")
    (toys / "._9.png").write_text("")
    assert [each.name for each in symbols_for(parse_symbols("toys/"), 4)] == ["9", "10", "A", "b"]


def smaller_copy(toys):
    flat = Image.new("RGBA", (300, 200), "white")
    flat.alpha_composite(Image.open(toys / "ball.png"))
    flat.convert("RGB").resize((225, 150)).save(toys / "bat.jpg", quality=90)


@pytest.mark.parametrize(
    ("symbols", "spoil", "cause"),
    [
        ("./tous", None, "Did you mean toys?"),
        ("toys/box.png", None, "box.png is a file"),
        ("pictures/animal", None, "Did you mean pictures/animals?"),
        ("animls", None, "Did you mean pictures/animals?"),
        ("toys/", lambda toys: (toys / "box.png").unlink(), "has 3 pictures"),
        ("toys/", lambda toys: (toys / "box.png").write_text("?"), "box.png cannot be read"),
        ("toys/", lambda toys: Image.new("L", (9, 9), 255).save(toys / "box.png"), "too pale"),
        (
            "toys/",
            lambda toys: (toys / "box.png").write_bytes((toys / "ball.png").read_bytes()),
            "ball.png and box.png look the same",
        ),
        ("toys/", smaller_copy, "ball.png and bat.jpg look the same"),
    ],
)
def test_a_mistake_in_the_pictures_is_traced_to_its_line(build, toys, symbols, spoil, cause):
    if spoil:
        spoil(toys)
    said = build(book(section(symbols)), status=2).err
    assert cause in said and re.search(r"config\.yaml\D+3", said)


@pytest.mark.parametrize(("symbols", "size"), [("pictures", 6), ("toys/", 4), ("numbers", 12)])
def test_svg_and_eps_look_like_the_pdf(build, tool, toys, symbols, size):
    schedule = f"schedule: {{monday: {section(symbols, size, 1)}}}"
    folder = build(f"{COLUMN}formats: [pdf, svg, eps]\n{schedule}").folder
    day = folder / "2027-01-04"
    tool("rsvg-convert", "-d", 300, "-p", 300, "-o", folder / "svg.png", f"{day}.svg")
    options = "-q -dSAFER -dEPSCrop -r300 -dGraphicsAlphaBits=4 -sDEVICE=pnggray -o"
    tool("gs", *options.split(), folder / "eps.png", f"{day}.eps")
    due = rendered(f"{day}.pdf").convert("L").reduce(12)
    for name in ("svg.png", "eps.png"):
        seen = Image.open(folder / name).convert("L").reduce(12)
        assert ImageChops.difference(seen, due).getextrema()[1] < 90, name


@pytest.mark.parametrize("symbols", ["toys/", "digits"])
def test_a_columns_next_run_answers_a_puzzle_of_own_pictures(build, cli, toys, symbols):
    config = (
        "kind: column\nledger: all.ledger\ndays: 1\nstart: 2027-01-{}\nschedule: {{monday: {}}}"
    )
    build(config.format("04", section("toys/", 4, 1)), out="first")
    built = build(config.format("11", section(symbols, 4, 1)))
    (page,) = read_pages(built.folder / "2027-01-11.pdf")
    pictures = sum(bool(each.likeness) for each in page.shapes)
    assert pictures > 16 + 4 if symbols == "toys/" else "is in digits" in built.err
    assert cli("verify", "out").status == 0


def test_numbers_are_printed_named_and_checked(build, cli):
    built = build(book(section("numbers", 16, 1), more="hints: true"))
    copy, text = Copy(built.folder).without_digests(), text_in(built.folder / "book.pdf")
    assert "the numbers 1 to 16" in text and re.search(r"R\d+C\d+ is \d+\.", text)
    with copy.texts(copy.answer_page) as texts:
        assert all(texts.count(str(each)) >= 16 for each in range(1, 17)) and "A" not in texts
    rows = cli("explain", "out/puzzles.json").out.split()[:256]
    assert rows == [each if each == "." else str(int(each, 17)) for each in built.givens[0]]
    copy.retype(copy.answer_page, "12", "11")
    assert "The answer to puzzle 1 is wrong" in copy.only_fault()


def test_numbers_are_candidates_and_go_with_marks(build, cli):
    build(book(section("numbers", 12, 1), more="kind: worksheet\ncandidates: true"))
    assert cli("verify", "out").status == 0
    small = "{symbols: numbers, variant: killer, difficulty: easy, count: 1}"
    assert "symbols" not in json.dumps(build(book(small), out="small").puzzles)


@pytest.mark.parametrize("symbols", ["pictures", "./toys"])
def test_a_column_shows_a_key_of_its_pictures(build, toys, symbols):
    built = build(
        "kind: column\nstart: 2027-01-04\ndays: 1\n"
        f"schedule: {{monday: {section(symbols, count=1)}}}"
    )
    (page,) = read_pages(built.folder / "2027-01-04.pdf")
    givens = len(built.givens[0].replace(".", ""))
    assert sum(bool(shape.likeness) for shape in page.shapes) == givens + 4


@pytest.mark.parametrize("symbols", ["shapes", "pictures", "./toys"])
def test_drawn_symbols_are_refused_as_candidates(build, toys, symbols):
    config = book(section(symbols), more="kind: worksheet\ncandidates: true")
    assert "not printed as candidates" in build(config, status=2).err
