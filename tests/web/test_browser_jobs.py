"""Each user's job, from the start page to the files that the command line would have made."""

import csv
import io
import json
import re
import shutil
import zipfile
from datetime import date

import pytest
from helpers.readback import page_texts
from PIL import Image
from playwright.sync_api import expect
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

pytest_plugins = ["helpers.browsing"]


@pytest.fixture
def build_both_ways(tab, cli, tmp_path, monkeypatch, today):
    """Builds in the browser, and then from a copy of what it had saved, by command."""
    today(date.today())  # as the server has it, since a book prints the year

    def compare():
        elsewhere = shutil.copytree(tab.folder, tmp_path / "elsewhere")
        tab.build()
        assert (elsewhere / tab.name).read_bytes() == tab.path.read_bytes()
        monkeypatch.chdir(elsewhere)
        for command in (["verify", tab.output], ["build", tab.name, "--jobs", 1]):
            ran = cli(*command)
            assert ran.status == 0, ran.out + ran.err
        ours, theirs = tab.built(), tab.built(elsewhere / "output" / tab.path.stem)
        assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []
        return ours

    return compare


def puzzles_of(tab):
    return json.loads((tab.output / "puzzles.json").read_bytes())["puzzles"]


@pytest.mark.thorough
def test_a_book_for_kdp(tab, build_both_ways):
    page, picture = tab.page, io.BytesIO()
    Image.new("RGB", (1900, 2800), "teal").save(picture, "PNG")
    tab.start("Paperback for KDP", "Platform Nine")
    for last in (4, 3):
        tab.button(f"Remove group of puzzles {last}").click()
        expect(page.get_by_label("How many")).to_have_count(last - 1)
    page.get_by_label("How many").nth(0).fill("12")
    page.get_by_label("How many").nth(1).fill("8")
    tab.field("Title").fill("Platform Ten")
    tab.pick("Pattern of clues", "Heart")
    tab.pick("Page design", "Modern")
    tab.pick("Cover design", "Bold")
    page.locator(".group", has_text="Make a cover").get_by_text("More", exact=True).click()
    zone = page.get_by_role("group", name="Your picture for the front").locator(".drop")
    tab.drop(zone, "My front.png", picture.getvalue())
    tab.saves("My-front.png")
    values = tab.values
    assert (values["template"], values["cover"]["design"]) == ("modern", "bold")
    assert (tab.folder / values["cover"]["image"]).read_bytes() == picture.getvalue()
    assert "heart" in tab.text

    files = build_both_ways()
    assert len(puzzles_of(tab)) == 20
    assert "platform ten" in " ".join(page_texts(tab.output / "book.pdf")[0].lower().split())
    with page.expect_download() as download:
        page.get_by_role("link", name="Download cover.pdf").click()
    assert download.value.path().read_bytes() == files["cover.pdf"]


@pytest.mark.thorough
def test_a_term_from_a_class_list(tab, build_both_ways):
    page = tab.page
    rows = "Name;Rufname\r\nMüller;Zoë\r\nGroß;André\r\nÖztürk;Jürgen\r\n"
    tab.start("Worksheets A different", "Freitag")
    tab.button("A class list").click()
    tab.drop(page.locator(".drop", has_text="class list"), "4b.csv", rows.encode("cp1252"))
    names = page.locator(".pupils bdi")
    expect(names).to_contain_text(["Müller", "Groß", "Öztürk"])
    tab.unfold("Are the names wrong")
    tab.field("Column of names").select_option(index=2)
    expect(names).to_have_text(["Zoë", "André", "Jürgen"])
    tab.field("Large print for André").check()
    tab.unfold("A term")
    tab.field("How many weeks").fill("2")
    tab.saves("weeks: 2")

    files = build_both_ways()
    sheets = [name for name in files if name.endswith("/worksheets.pdf")]
    assert len(sheets) == 2
    printed = " ".join(page_texts(tab.output / sheets[1]))
    assert "Zoë" in printed
    assert "Müller" not in printed
    assert tab.values["students"]["pupils"] == {"André": {"large_print": "true"}}
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert files[sheets[1]] in map(archive.read, archive.namelist())

    tab.show("Settings")
    tab.button("Let later weeks differ").click()
    tab.saves("weeks: 1")
    assert tab.values["weeks"] == [{"weeks": "1"}, {"weeks": "1", "puzzles": tab.values["puzzles"]}]


@pytest.mark.thorough
def test_a_worksheet_of_pyramids(tab):
    page = tab.page
    sudoku = "{type: killer, size: 9, difficulty: easy, count: 1}"
    tab.open(text := f"kind: worksheet\nstudents: 1\npuzzles: [{sudoku}]\nseed: 7\n", "sums.yaml")
    kind = page.get_by_role("button", name=re.compile("^Kind Killer"))
    expect(kind).to_be_visible()
    expect(tab.field("Type of puzzle")).to_have_value("sudoku")
    tab.field("Type of puzzle").focus()
    tab.field("Type of puzzle").select_option(label="Number pyramid")
    expect(kind).to_have_count(0)
    expect(tab.field("Type of puzzle")).to_be_focused()
    tab.saves("{type: pyramid, difficulty: easy, count: 1}")
    tab.button("Undo").click()
    tab.until(lambda: tab.text == text)
    tab.button("Redo").click()

    tab.field("Rows").select_option("3")
    tab.field("Difficulty").select_option("medium")
    tab.field("Numbers up to").fill("20")
    tab.button("Add a group of puzzles").click()
    expect(page.locator(".sheet .grid")).to_have_count(2)
    page.locator(".sheet .grid").first.click()
    expect(tab.dialog.locator("blockquote")).to_contain_text(re.compile(r"Row \d, brick \d is"))
    tab.build("Replace this puzzle")
    first, second = puzzles_of(tab)
    assert (first["type"], second["type"], len(first["solution"])) == ("pyramid", "pyramid", 3)
    assert first["solution"][0][0] <= 20
    assert len(json.loads((tab.output / "puzzles.json").read_bytes())["rejected"]) == 1


@pytest.mark.thorough
def test_a_column(tab, build_both_ways):
    tab.start("A newspaper column", "Daily Nine")
    tab.field("Days").fill("7")
    tab.field("Width").fill("4in")
    tab.field("Monday").select_option(label="Beginner")
    tab.field("Sunday").select_option(label="No puzzle")
    expect(tab.page.locator(".thumbnail")).to_have_count(6)
    expect(tab.page.locator(".sheet")).to_have_attribute("data-width", "288")
    tab.saves("beginner")
    assert [each.name for each in tab.folder.iterdir()] == [tab.name]  # so no ledger

    files = build_both_ways()
    days = list(csv.reader(files["schedule.csv"].decode("utf-8-sig").splitlines()))[1:]
    assert len(days) == 6
    assert "beginner" in " ".join(days[0]).lower()
    assert (tab.folder / "publisher.ledger").stat().st_size > 0


@pytest.mark.thorough
def test_own_pages_and_puzzles_are_dropped_in(tab, cli, build_both_ways):
    pdf, page = io.BytesIO(), tab.page
    registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(pdf, pagesize=(432, 648), initialFontName="Vera")
    canvas.drawString(100, 400, "For my mother")
    canvas.save()
    lines = cli("generate", "--count", 2, "--difficulty", "easy", "--seed", 1).out
    tab.open("title: Mine\npage: {size: 6x9}\npuzzles: [{difficulty: easy, count: 2}]\nseed: 7\n")
    page.get_by_role("group", name="Group of puzzles").get_by_text("More", exact=True).click()
    zone = page.get_by_role("group", name="Your own puzzles").locator(".drop")
    tab.drop(zone, "mine.txt", lines.encode())
    tab.saves("mine.txt")
    tab.unfold("Front and back pages")
    tab.drop(page.locator(".drop", has_text="dedication page"), "a.pdf", pdf.getvalue())
    tab.saves("a.pdf")
    expect(page.locator(".position")).to_contain_text(re.compile("^2.3 of"))

    build_both_ways()
    assert sorted(each["givens"] for each in puzzles_of(tab)) == sorted(lines.split())
    assert "For my mother" in page_texts(tab.output / "book.pdf")[2]  # after title and copyright


@pytest.mark.thorough
def test_patterns_are_drawn_refused_and_give_way_to_a_kind(tab):
    page = tab.page
    tab.open("title: Drawn\npuzzles: [{size: 4, difficulty: easy, count: 1}]\nseed: 7\n")
    page.get_by_role("button", name="Pattern of clues").click()
    tab.button("Row 1, column 1").click()
    tab.button("Use this drawing").click()
    expect(tab.dialog.locator(".notice.mistake")).to_be_visible()
    assert "pattern" not in tab.text
    for row, column in ((2, 2), (3, 2), (4, 1)):  # the mirror does the other half
        tab.button(f"Row {row}, column {column}").click()
    tab.button("Use this drawing").click()
    tab.build()
    (puzzle,) = puzzles_of(tab)
    assert re.sub("[1-4]", "#", puzzle["givens"]) == "#..#.##..##.#..#"

    tab.path.write_text("puzzles: [{pattern: varied, difficulty: easy, count: 1}]\nseed: 7\n")
    tab.show("Settings")
    expect(page.get_by_role("button", name="Pattern of clues Varied")).to_be_visible()
    tab.pick("Kind", "Killer")
    tab.saves("killer")
    assert "varied" not in tab.text


@pytest.mark.thorough
def test_a_build_starts_once_outlives_a_reload_and_is_corrected_or_cancelled(tab):
    tab.open()
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    release = tab.hold("build")
    tab.button("Build").dblclick()
    tab.field("Title").wait_for(state="hidden")
    with tab.page.expect_response(re.compile("/api/build")):
        release()
    tab.reload()
    tab.show("Files")
    tab.expect_outcome("Your files are ready")
    assert sum("/api/build" in url for url in asked) == 1

    first = [each["givens"] for each in puzzles_of(tab)]
    tab.page.get_by_role("button", name="Puzzle 1:").click()
    expect(tab.dialog.locator(".figures")).to_contain_text(re.compile("Grade.?easy", re.I))
    tab.build("Replace this puzzle")
    second = [each["givens"] for each in puzzles_of(tab)]
    assert [old == new for old, new in zip(first, second, strict=True)] == [False, True, True, True]
    before = tab.built()
    assert "book.pdf" in before

    tab.show("Settings")
    tab.field("Difficulty").select_option("extreme")
    tab.field("How many").fill("3000")  # far more than can be made before it is cancelled
    tab.button("Build").click()
    expect(tab.page.locator(".outcome.running")).to_contain_text("of 3,000")
    tab.page.reload()
    tab.button("Building…").click()
    tab.button("Cancel").click()
    tab.expect_outcome("The build was cancelled")
    # The puzzles made so far are kept there, for the next build to go on from.
    left = {name: data for name, data in tab.built().items() if not name.startswith(".unfinished/")}
    assert left == before
    expect(tab.page.get_by_role("link", name="Download book.pdf")).to_be_visible()


def test_users_text_stays_text(tab):
    page, markup = tab.page, "<img id=planted src=x>"
    name, roll = f"{markup}.yaml", f"Name\n{markup}\nBen\n"
    tab.open(f"kind: worksheet\ntitle: {markup}\nstudents: 2\npuzzles: {{easy: 1}}\n", name)

    def shows_it(selector):
        expect(page.locator(selector).first).to_contain_text(markup)
        assert page.locator("#planted").count() == 0

    shows_it("h1")
    shows_it(".saving")
    tab.button("A class list").click()
    tab.drop(page.locator(".drop", has_text="class list"), f"{markup}.csv", roll.encode())
    shows_it(".pupils bdi")
    tab.field("How many").fill(markup)
    shows_it(".form .mistake")
    tab.saves(".csv")
    tab.path.write_text(f"title: {markup}\npuzzles: {{easy: 1}}\n", encoding="utf-8")
    shows_it(".toast")
    page.get_by_role("link", name="Projects").click()
    shows_it("a.card strong")
    shows_it("a.card span:has-text('Name:')")
