import csv
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from helpers import reference
from helpers.planting import Copy
from helpers.readback import grids_on, page_sizes, page_texts, rendered
from PIL import Image, ImageChops, ImageFilter

from publisher.base.errors import Invalid
from publisher.config.values.dates import parse_date

COLUMN = "kind: column\nseed: 1\nstart: 2027-01-04\n"
ALL = "formats: [pdf, svg, eps, png, tiff]\ndpi: 300\n"


def test_a_week_climbs_and_each_day_answers_the_one_before(build, cli):
    built = build(COLUMN + "days: 7\ncredit: The Post")
    grades = [puzzle["difficulty"] for puzzle in built.puzzles]
    assert grades == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    days = [grids_on(built.folder / f"2027-01-{day:02}.pdf", 1) for day in range(4, 11)]
    assert [grids[0].cells for grids in days] == built.givens
    for before, today in pairwise(days):
        assert reference.solutions(before[0].cells) == [today[1].cells]
    (text,) = page_texts(built.folder / "2027-01-10.pdf")
    assert all(
        each in text for each in ("No. 7", "Expert", "Saturday’s answer", "The Post", "Fill")
    )
    assert (
        len({page_sizes(built.folder / each["printed"]["file"])[0] for each in built.puzzles}) == 1
    )
    assert "solves the previous day's puzzle" in cli("verify", built.folder).out


def test_days_off_and_holidays_have_no_issue(build):
    schedule = (
        "schedule: {Mon: easy, fri: {size: 6, difficulty: medium}}\nholidays: [15 Jan 2027]\n"
    )
    built = build(f"{COLUMN}days: 15\n{schedule}separate: true")
    with (built.folder / "schedule.csv").open(newline="", encoding="utf-8") as file:
        rows = [list(row.values())[:4] for row in csv.DictReader(file)]
    days = [(4, "Easy"), (8, "Medium"), (11, "Easy"), (18, "Easy")]
    assert rows == [
        [f"2027-01-{d:02}", str(n), g, f"2027-01-{d:02}.pdf"] for n, (d, g) in enumerate(days, 1)
    ]
    assert "Friday’s answer" in page_texts(built.folder / "2027-01-11.pdf")[0]
    assert "Answer for January 11" in page_texts(built.folder / "2027-01-18.pdf")[0]
    alone = [
        grids_on(built.folder / f"2027-01-11-{part}.pdf", 1)[0].cells for part in ("grid", "answer")
    ]
    assert alone == [built.puzzles[2][key] for key in ("givens", "solution")]


@pytest.mark.parametrize(
    ("typed", "points"), [("2.0625in", 148.5), ("83mm", 235.276), ("19p6", 234)]
)
def test_every_format_has_the_width(build, typed, points):
    day = build(f"{COLUMN}days: 1\n{ALL}width: {typed}").folder / "2027-01-04"
    svg = ElementTree.parse(day.with_suffix(".svg")).getroot()
    box = re.search(
        r"HiResBoundingBox: 0 0 (\S+) (\S+)", day.with_suffix(".eps").read_text(encoding="utf-8")
    )
    ((width, height),) = page_sizes(day.with_suffix(".pdf"))
    sizes = [(72 * width, 72 * height), tuple(map(float, box.groups()))]
    sizes.append(tuple(float(svg.get(side).removesuffix("pt")) for side in ("width", "height")))
    assert sizes == [pytest.approx((points, 72 * height), abs=0.01)] * 3
    for form in (".png", ".tiff"):
        image = Image.open(day.with_suffix(form))
        assert image.mode == "L" and tuple(map(round, image.info["dpi"])) == (300, 300)
        assert image.width == pytest.approx(points * 300 / 72, abs=1)
        assert ImageChops.invert(image).getbbox()[::2] == (0, image.width)


def differing_pixels(first, second):
    """Blurred, since renderers smooth edges in different ways."""
    first, second = (
        each.convert("L").crop((0, 0, *first.size)).filter(ImageFilter.GaussianBlur(2))
        for each in (first, second)
    )
    return sum(ImageChops.difference(first, second).histogram()[110:])


@pytest.mark.parametrize(
    "section",
    ["easy", "{variant: killer, difficulty: easy}", "{size: 6, symbols: shapes, difficulty: easy}"],
)
def test_svg_and_eps_look_like_the_pdf_in_black_ink(build, tool, tmp_path, section):
    folder = build(
        f"{COLUMN}days: 8\n{ALL}width: 3in\ntitle: Łódź 数独\nschedule: {{monday: {section}}}"
    ).folder
    day, pdf = folder / "2027-01-11", rendered(folder / "2027-01-11.pdf", dpi=288)
    tool("rsvg-convert", "-d", 288, "-p", 288, "-o", tmp_path / "svg.png", day.with_suffix(".svg"))
    smooth = "-dGraphicsAlphaBits=4", "-dEPSCrop"
    tool(
        "gs",
        "-q",
        "-sDEVICE=pnggray",
        "-r288",
        *smooth,
        "-o",
        tmp_path / "eps.png",
        day.with_suffix(".eps"),
    )
    for name in ("svg.png", "eps.png"):
        assert differing_pixels(pdf, Image.open(tmp_path / name)) == 0
    assert differing_pixels(pdf, rendered(folder / "2027-01-04.pdf", dpi=288)) > 1000
    for form in (".pdf", ".eps"):
        inks = tool("gs", "-q", "-o-", "-sDEVICE=inkcov", day.with_suffix(form)).split()
        assert inks[:3] == ["0.00000"] * 3 != inks[1:4]


@pytest.mark.parametrize("title", ["</text><script>", "(a\\b)", "=1+1"])
def test_a_title_stays_text(build, tool, title):
    folder = build(f"{COLUMN}days: 1\nformats: svg, eps, pdf\ntitle: '{title}'").folder
    svg = ElementTree.parse(folder / "2027-01-04.svg").getroot()
    assert {each.tag.split("}")[1] for each in svg.iter()} == {
        "svg",
        "title",
        "desc",
        "defs",
        "path",
        "use",
    }
    assert svg[0].text == title and svg[1].text.startswith(
        f"{title}, number 1, Monday, January 4, 2027"
    )
    assert page_texts(folder / "2027-01-04.pdf")[0].startswith(title)
    with (folder / "schedule.csv").open(newline="", encoding="utf-8") as file:
        assert next(csv.DictReader(file))["title"] == title.replace("=", "'=")
    assert tool("gs", "-q", "-o-", "-sDEVICE=nullpage", folder / "2027-01-04.eps") == ""


def test_verify_notices_a_swapped_day_and_a_changed_file(build):
    column = Copy(build(f"{COLUMN}days: 4\nformats: [pdf, svg]").folder)
    other = build(f"{COLUMN}days: 4", "--seed", 2, out="other").folder
    (other / "2027-01-06.pdf").replace(column.folder / "2027-01-06.pdf")
    (column.folder / "2027-01-05.svg").write_text("<svg/>")
    faults = "\n".join(column.faults())
    assert "2027-01-06.pdf, page 1: The answer to the puzzle of 2027-01-05 is wrong" in faults
    assert "2027-01-07.pdf, page 1: The answer to the puzzle of 2027-01-06 is wrong" in faults
    assert "2027-01-05.svg: The file has changed" in faults


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("", "needs the setting days"),
        ("days: 1\nschedule: {friday: easy}", "None of these days"),
        ("days: 7\nschedule: {fridya: easy}", "Did you mean friday?"),
        ("days: 7\nwidth: 3", "has no unit"),
        (
            "days: 7\nwidth: 2in\nschedule: {monday: {variant: samurai, difficulty: easy}}",
            "width: 2.45in",
        ),
        ("days: 7\nformats: [tif]", "Did you mean tiff?"),
        ("days: 7\npuzzles: {easy: 7}", "under schedule"),
    ],
)
def test_mistakes(build, more, said):
    assert said in build(COLUMN + more, status=2).err


@pytest.mark.parametrize(
    "typed",
    [
        "2027-01-04",
        "4 Jan 2027",
        "2027/01/04",
        "04.01.2027",
        "Monday, January 4th, 2027",
        "2027年1月4日",
    ],
)
def test_ways_to_write_a_date(typed):
    assert str(parse_date(typed)) == "2027-01-04"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("04/01/2027", "ambiguous"),
        ("2027-02-30", "not a date"),
        ("soon", "not a date"),
        ("4 Jan 27", "not a date"),
        ("Friday 4 Jan 2027", "is a Monday"),
    ],
)
def test_what_is_not_one_date(typed, said):
    with pytest.raises(Invalid, match=said):
        parse_date(typed)


@pytest.mark.parametrize(
    "typed", ["Montag, den 1. März 2027", "le 1er mars 2027", "lunes 1 de marzo de 2027"]
)
def test_a_date_in_another_of_our_languages(typed):
    assert str(parse_date(typed)) == "2027-03-01"


@pytest.mark.parametrize(
    ("template", "narrow", "wide"),
    [
        ("classic", 5.764, 9.875),
        ("modern", 5.889, 10.375),
        ("large-print", 8.208, 10.861),
        ("pocket", 5.694, 9.819),
        ("compact", 5.708, 9.819),
        ("kids", 6.083, 10.653),
        ("classroom", 5.778, 9.917),
        ("newspaper", 5.583, 9.764),
    ],
)
def test_a_column_with_no_fixed_height_keeps_its_size(plan, template, narrow, wide):
    long = "width: 6in\ntitle: The Evening Post's Jolly Good Puzzle\ncredit: Post"
    for settings, height in (("width: 3.25in", narrow), (long, wide)):
        facts = plan(f"kind: column\nstart: 2040-01-02\ndays: 7\ntemplate: {template}\n{settings}")
        assert facts["Height"].startswith(f"{height} in")
