"""What runs through a book: tabs, running heads, and the headings of its answers."""

import pypdfium2
import pytest

from publisher.base.units import INCH, Size
from publisher.config.assets.locale import read_locale
from publisher.config.assets.printer import read_printer
from publisher.config.assets.template import read_template
from publisher.layout import tabs
from publisher.layout.binding import Binding, PageDecoration
from publisher.layout.book.answers.sheets import AnswerSheets, answer_number
from publisher.layout.cards import Cards
from publisher.layout.design import Design
from publisher.layout.page_headings import page_heading
from publisher.page.values import Box, Path, Text, flattened
from publisher.verify.read.pdf import read_pages

LETTER = Size(8.5 * INCH, 11 * INCH)
LOOKS = ["classic", "modern", "kids", "large-print", "compact", "pocket", "classroom", "newspaper"]
BOOK = """
title: Thumbs
printer: kdp
seed: 1
show: {how_to_play: false}
page: {size: 8.5x11, puzzles_per_page: 1, answers_per_page: 6}
puzzles:
  - {size: 4, difficulty: beginner, count: 7, title: Dawn}
  - {size: 4, difficulty: easy, count: 7, title: Dusk}
"""


def design_of(look="classic", printer="kdp", size=LETTER):
    template, locale = read_template(look), read_locale("en", None)
    return Design(template, locale, size, read_printer(printer, None, "paperback", None))


def bound(design, bleed=0, asked=None):
    return Binding(design, "Title", 0.375 * INCH, dressing=PageDecoration(bleed, tabs=asked))


@pytest.mark.parametrize(
    ("look", "printer", "bleed", "asked", "has_tabs"),
    [
        ("classic", "kdp", 0, None, False),
        ("classic", "kdp", 9, None, True),
        ("classic", "kdp", 9, False, False),
        ("classic", "lulu", 0, None, True),
        ("classic", "home", 0, True, False),
        ("classroom", "lulu", 0, None, False),
        ("classroom", "lulu", 0, True, True),
    ],
)
def test_tabs_need_bleed(look, printer, bleed, asked, has_tabs):
    assert bound(design_of(look, printer), bleed, asked).has_tabs is has_tabs


@pytest.mark.parametrize("look", LOOKS)
def test_tabs_take_no_room_from_the_puzzles(look):
    plain, tabbed = (bound(design_of(look), 9, asked).body for asked in (False, True))
    assert tabbed[2:] == pytest.approx(plain[2:])


@pytest.mark.parametrize("count", [1, 3, 32, 200])
def test_each_part_has_a_step_of_its_own(count):
    parts = [name for at in range(count) for name in (f"Part {at}", "", f"Part {at}")]
    track = Box(0, 50, 500, 700)
    drawn = tabs.Tabs(design_of(), parts, track, INCH, 30)
    dues = [drawn.draw(page, Box(0, -9, 621, 810))[1] for page in range(1, len(parts) + 1)]
    tops = [due.box.top for due in dues[::3]]
    assert not any(dues[1::3])
    assert tops == [due.box.top for due in dues[2::3]] == sorted(set(tops))
    assert tops[0] == track.top
    assert dues[-1].box.bottom <= track.bottom + 1e-6


def test_a_ground_reaches_the_edge_only_with_bleed():
    design = design_of()
    assert bound(design, 9).ground(2) == Box(-9, -9, 621, 810)
    odd, even = bound(design).ground(1), bound(design).ground(2)
    assert min(odd.left, LETTER.width - even.right) >= 0.375 * INCH
    assert min(odd.top, even.left, LETTER.width - odd.right) >= 0.25 * INCH


def test_a_book_grows_only_when_it_asks_for_tabs(plan):
    assert plan(BOOK)["Bleed"] == "no"
    assert 'choose "bleed"' in plan(BOOK + "tabs: true")["Bleed"]


def test_tabs_are_printed_at_the_edge_and_step_down(build):
    built = build(BOOK + "tabs: true")
    pdf = pypdfium2.PdfDocument(built.folder / "book.pdf")

    def start_of_tab(number):
        picture = pdf[number - 1].render(scale=0.5, grayscale=True).to_pil()
        x = picture.width - 2 if number % 2 else 0
        return next(y for y in range(picture.height) if picture.getpixel((x, y)) < 99)

    pages = [puzzle["printed"]["page"] for puzzle in built.puzzles]
    dawn, dusk = (set(map(start_of_tab, some)) for some in (pages[:7], pages[7:]))
    assert len(dawn) == len(dusk) == 1
    assert min(dawn) < min(dusk) < start_of_tab(built.puzzles[0]["answer"]["page"])
    assert pdf[0].get_size() == (621, 810)
    assert "each tab is its part's" in built.out


@pytest.mark.thorough
def test_verify_finds_tabs_that_are_wrong(build, monkeypatch):
    true = tabs.Tabs.draw

    def planted(self, number, paper):
        items, due = true(self, number, paper)
        if not due or due.text != "Dawn":
            return items, due
        ground, words = items
        other = true(self, max(self._tops), paper)[0][1]
        wrong = (
            [],
            [ground._replace(clip=paper.inset(4)), words],
            [ground, words._replace(items=other.items)],
            [ground, words._replace(x=words.x + (12 if number % 2 else -12))],
        )
        return wrong[number % 4], due

    monkeypatch.setattr(tabs.Tabs, "draw", planted)
    said = build(BOOK + "tabs: true", status=1).err
    for fault in ("tab is missing", "stops short", 'should say "Dawn"', "is in the margin"):
        assert fault in said


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("filled", [0.3, 0.95, 1])
def test_an_answer_page_starts_at_the_top_and_says_what_it_has(look, filled):
    binding, placed = bound(design_of(look)), []
    heights = [filled * binding.body.height / 2] * 2

    def draw(body, tops, puzzles):
        placed.extend(tops)
        return []

    AnswerSheets(binding, "Answers", [heights]).add(
        range(12, 24), heights, binding.body.width, draw
    )
    texts = [item for item, *_ in flattened(binding.pages([])[0].items) if isinstance(item, Text)]
    assert "13–24" in "".join(text.text for text in texts)
    assert placed[0] < binding.body.top + INCH
    assert placed[0] + heights[0] <= placed[1] + 1e-6
    assert placed[1] + heights[1] <= binding.body.bottom + 0.31 * binding.design.small.size


@pytest.mark.parametrize("look", LOOKS)
def test_a_long_heading_keeps_within_a_small_page(look):
    design, title = design_of(look), "Zweite Hinweise: die schwierigste Stelle"
    block = page_heading(design, title, "101–148", 190, 15)
    texts = [item for item, *_ in flattened(block.items) if isinstance(item, Text)]
    assert " ".join(text.text for text in texts).startswith(title)
    assert all(text.x >= 0 and text.y < block.height for text in texts)
    assert min(text.size for text in texts) >= design.smallest


def test_a_heading_has_no_solid_band_at_home():
    def fills(printer):
        items = page_heading(design_of("compact", printer), "Answers", "", 400, 20).items
        return [item.fill.lightness for item in items if isinstance(item, Path)]

    assert max(fills("kdp")) < 0.2 < 0.8 < min(fills("home"))


def test_large_print_answers_have_no_grey_letters_or_walls(build):
    built = build(
        """
        title: Clear
        template: large-print
        seed: 1
        show: {how_to_play: false}
        page: {size: letter}
        puzzles:
          - {type: word-search, difficulty: easy, size: 10, count: 1}
          - {type: maze, difficulty: medium, count: 1}
        """
    )
    search, maze = (puzzle["answer"]["page"] for puzzle in built.puzzles)
    (letters,) = read_pages(built.folder / "book.pdf", [search])
    assert {run.tone for run in letters.runs if not run.white} == {1}
    (walls,) = read_pages(built.folder / "book.pdf", [maze])
    assert min(shape.tone for shape in walls.shapes if shape.is_round and shape.weight < 1.2) > 0.7


@pytest.mark.parametrize("look", LOOKS)
def test_an_answers_number_keeps_within_the_line_over_its_grid(look):
    design = design_of(look, size=Size(5 * INCH, 8 * INCH))
    (badge,) = answer_number(design, 108, 108).items
    assert -badge.y <= Cards(design).answer_surround.above + 0.1
