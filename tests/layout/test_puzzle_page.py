import json
import re

import pikepdf
import pytest
from helpers.planting import Copy
from helpers.readback import page_sizes, page_texts
from PIL import Image

from publisher.base.units import PAPERS
from publisher.config.assets.locale import read_locale
from publisher.config.assets.printer import read_printer
from publisher.config.assets.template import read_template
from publisher.layout.design import Design
from publisher.layout.entry_cells import entry_cells
from publisher.page.values import Box, Text, flattened
from publisher.puzzles.extent import Blank
from publisher.puzzles.registry import family_named, family_names
from publisher.puzzles.section import Spot

COLUMN = "kind: column\nseed: 1\nstart: 2027-01-04\ntitle: Pastimes\n"
RED = 'color: "#c8102e"\nink: PANTONE 186 U\n'
PRIZE = "{title: Prize Sudoku, difficulty: easy, prize: true, answer_day: 2}"
MARK = re.compile(rb"\S+ \S+ m \S+ \S+ l \S+ \S+ l h f")


@pytest.mark.thorough
def test_a_page_has_one_masthead_and_names_the_answers_of_several_days(build, tmp_path):
    Image.new("L", (300, 300)).save(tmp_path / "logo.png")
    small = "{size: 4, difficulty: easy, title: Junior}"
    week = f"schedule: {{mon: [{PRIZE}, {small}], tue: &day [easy, {small}], wed: *day}}\n"
    more = "days: 3\nwidth: 150mm\ncredit: The Post\nlogo: logo.png\nprize_text: Write to us\n"
    built = build(COLUMN + "color: seagreen\n" + week + more)
    files = [built.folder / f"2027-01-0{day}.pdf" for day in (4, 5, 6)]
    monday, tuesday, wednesday = (" ".join(page_texts(file)[0].split()) for file in files)
    assert [monday.count(words) for words in ("Pastimes", "THE POST", "January 4, 2027")] == [1] * 3
    assert "Write to us. The answer appears on Wednesday, January 6." in monday
    assert "Monday’s answer" in tuesday and "Prize" not in tuesday
    assert "Answers" in wednesday and "Prize Sudoku No. 1" in wednesday
    assert len({page_sizes(file)[0] for file in files}) == 1
    assert Copy(built.folder).faults() == []


def test_days_with_the_same_puzzles_have_one_arrangement_whatever_their_answers(build):
    one, two = "{size: 4, difficulty: easy, title: Ann", "{size: 6, difficulty: easy, title: Bob}"
    other = f"[{two.replace('Bob', 'Cy')}, {two}, {two}]"
    week = f"schedule: {{mon: &day [{one}}}, {two}], tue: *day, wed: {other}, thu: *day}}"
    folder = build(f"{COLUMN}days: 4\nwidth: 150mm\n{week}").folder

    def boxes(day):
        return [
            due[-1] for due in says[f"2027-01-0{day}.pdf"] if {"Ann", "Bob"} & {*map(str, due)}
        ][:2]

    says = json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["print"]["says"]
    assert len(boxes(4)) == 2 and boxes(4) == boxes(5) == boxes(7)
    texts = [page_texts(folder / f"2027-01-0{day}.pdf")[0] for day in (4, 7)]
    assert "Notes" in texts[0] and "Cy" in texts[1]
    assert Copy(folder).faults() == []


@pytest.mark.parametrize(("papers", "status"), [("", 2), ("editions: {a: {prize_text: Us}}", 0)])
def test_a_prize_puzzle_with_no_address_is_refused(build, papers, status):
    built = build(f"{COLUMN}days: 1\nschedule: {{mon: {PRIZE}}}\n{papers}", status=status)
    assert ("no address or closing date" in " ".join(built.err.split())) == bool(status)


def test_a_spot_colour_has_its_own_plate_in_every_format(build):
    folder = build(f"{COLUMN}{RED}days: 1\nformats: [pdf, svg, eps, png, tiff]\ndpi: 150").folder
    day = folder / "2027-01-04"
    with pikepdf.open(day.with_suffix(".pdf")) as pdf:
        ((kind, name, alternate, tints),) = pdf.pages[0].Resources.ColorSpace.values()
        assert (kind, name, alternate) == ("/Separation", "/PANTONE 186 U", "/DeviceCMYK")
        assert list(map(float, tints.C1)) == pytest.approx([0, 0.92, 0.77, 0.22], abs=0.01)
        operators = pdf.pages[0].Contents.read_bytes()
    assert operators.count(b"/Spot cs 1 scn") == 1 and b" rg" not in operators  # the title alone
    eps = day.with_suffix(".eps").read_text(encoding="utf-8")
    assert "%%DocumentCustomColors: (PANTONE 186 U)" in eps and " 1 Spot " in eps
    assert 'fill="#c8102e"' in day.with_suffix(".svg").read_text(encoding="utf-8")
    with Image.open(day.with_suffix(".png")) as png, Image.open(day.with_suffix(".tiff")) as tiff:
        assert (200, 16, 46) in {color for _, color in png.getcolors(10_000)}
        grid = tiff.crop((0, tiff.height // 4, *tiff.size))
        assert tiff.mode == "CMYK" and tiff.getextrema()[1][1] > 200
        assert [most for _, most in grid.getextrema()] == [0, 0, 0, 255]


def test_a_pdf_advert_is_also_in_the_svg(build, tmp_path):
    Image.new("L", (300, 200), 90).save(tmp_path / "advert.pdf")
    page = "schedule: {mon: [{size: 4, difficulty: easy}, {file: advert.pdf}]}"
    folder = build(f"{COLUMN}days: 1\nformats: svg\n{page}").folder
    assert (folder / "2027-01-04.svg").read_text(encoding="utf-8").count("<image") == 1


@pytest.mark.parametrize("fault", ["no marks", "a marked given", "another ink", "RGB"])
def test_verify_sees_wrong_marks_and_inks(build, fault):
    built = build(f"{COLUMN}{RED}days: 3\nprize_text: Us\nschedule: {{mon: {PRIZE}, wed: easy}}")
    copy = Copy(built.folder).without_digests()
    with copy.pdf("2027-01-04.pdf") as pdf:
        page = pdf.pages[0]
        operators = page.Contents.read_bytes()
        if fault == "no marks":
            operators, count = MARK.subn(b"", operators)
            assert count == 3
        elif fault == "a marked given":
            row, column = divmod(re.search("[1-9]", built.givens[0]).start(), 9)
            x, y = (column + 0.93) * 25.8 + 1, -(row + 0.93) * 25.8 - 1
            moved = f"{x} {y} m {x - 10.3} {y} l {x} {y + 10.3} l h f".encode()
            operators = MARK.sub(moved, operators, 1)
        elif fault == "RGB":
            operators = operators.replace(b"/Spot cs 1 scn", b"0.8 0 0.2 rg", 1)
        else:
            page.Resources.ColorSpace.Spot[1] = pikepdf.Name("/Blue")
        page.Contents.write(operators)
    said = {"no marks": "no entry cells", "a marked given": "already filled in"}
    assert any(said.get(fault, "coloured ink") in found for found in copy.faults())


@pytest.mark.parametrize("name", [name for name in family_names() if family_named(name).has_blanks])
def test_a_familys_blanks_are_the_cells_that_only_its_answer_fills(name):
    family = family_named(name)
    fruits = ("apple", "pear", "plum", "lemon", "melon", "grape")
    words = {"words": "\n".join(f"{one}: a fruit" for one in fruits)} if "word" in name else {}
    section = family.typed_section({"difficulty": "easy", **words})
    design = Design(
        read_template("newspaper"), read_locale("en"), PAPERS["a4"], read_printer("home")
    )
    spot, graded = Spot(section), family.make(section.recipe_at(0), "1")
    blanks = family.blanks(spot, graded, 400, design)

    def filled(is_answer):
        texts = [
            (x + item.x + 0.3 * item.size, y + item.y - 0.3 * item.size)
            for item, x, y, _ in flattened(family.draw(spot, graded, 400, design, is_answer))
            if isinstance(item, Text) and item.size > 0.42 * blanks[0].box.height
        ]
        return [
            any(box.left < x < box.right and box.top < y < box.bottom for x, y in texts)
            for _, _, box, _ in blanks
        ]

    assert len(blanks) >= 3 and not any(filled(False)) and all(filled(True))


@pytest.mark.parametrize(("values", "count"), [(9, 3), (4, 4), (2, 8)])
def test_entry_cells_are_too_many_to_guess_and_lie_in_different_rows(values, count):
    blanks = [Blank(*divmod(at, 5), Box(0, 0, 1, 1), at % values) for at in range(80)]
    for seed in range(20):
        assert len({blank.row for blank in entry_cells(blanks, seed)}) == count


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (
            "prize_text: Write to us\n"
            "schedule: {mon: {type: maze, difficulty: easy, prize: true, answer_day: 7}}",
            "Maze has no cells that each take a digit or a letter",
        ),
        ("color: red\nink: None", '"None" cannot be the name of a second ink'),
        ("ink: Warm Red", "The ink has a name but no color"),
        (
            "width: 83mm\nschedule: {mon: easy, fri: {type: nonogram, difficulty: hard, size: 20}}",
            "On Friday 2027-01-08, the hard 20×20 nonogram does not fit a width of 83 mm",
        ),
        (
            "width: 2in\ncountry: DE\nschedule: {tue: [easy, {variant: killer, difficulty: easy}]}",
            "On Tuesday 2027-01-05, a width of 2 in has no room for the easy killer 9x9",
        ),
    ],
)
def test_a_refusal_names_its_cause(build, settings, said):
    assert said in " ".join(build(f"{COLUMN}days: 5\n{settings}", status=2).err.split())


def test_the_height_that_a_refusal_names_is_enough(build, plan):
    page = f"{COLUMN}days: 2\nwidth: 120mm\nschedule: {{together: [easy, medium, hard]}}\n"
    (height,) = re.findall(r"height: (\d+)mm", build(f"{page}height: 60mm", status=2).err)
    assert f"{height}.0 mm" in plan(f"{page}height: {height}mm")["Height"]
