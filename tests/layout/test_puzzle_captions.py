"""A book's puzzle pages: the number, the heading, the side panel and the blanks."""

import pypdfium2 as pdfium
import pytest
from helpers.planting import Copy
from helpers.readback import page_texts

from publisher import parse_config
from publisher.layout import lists
from publisher.layout.badges import number_badge
from publisher.layout.cards import Cards
from publisher.layout.design import design_for
from publisher.page.text import Style
from publisher.page.values import Text
from publisher.puzzles.extent import Listing

BARE = "title_page: false, copyright: false, contents: false, how_to_play: false, openers: false"


def book(puzzles, per_page=1, template="classic", show=""):
    return (
        f"title: Quiet\nseed: 1\ntemplate: {template}\npuzzles: {puzzles}\n"
        f"page: {{size: letter, puzzles_per_page: {per_page}}}\nshow: {{{BARE}, {show}}}\n"
    )


def design(template):
    settings = parse_config(f"template: {template}\npuzzles: {{easy: 1}}").volumes[0].settings
    return design_for(settings, settings.sections)


def text_with(built, at=0):
    page = built.puzzles[at]["printed"]["page"]
    return page_texts(built.folder / "book.pdf")[page - 1].replace(" ", "").lower()


def characters(built, at=0):
    """Each character on a puzzle's page, with its box: left, bottom, right and top."""
    with pdfium.PdfDocument(built.folder / "book.pdf") as pdf:
        text = pdf[built.puzzles[at]["printed"]["page"] - 1].get_textpage()
        every = range(text.count_chars())
        return [(text.get_text_range(one, 1), text.get_charbox(one)) for one in every]


def grids(built):
    with pdfium.PdfDocument(built.folder / "book.pdf") as pdf:
        page = pdf[built.puzzles[0]["printed"]["page"] - 1]
        boxes = [form.get_bounds() for form in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_FORM], 1)]
    return [
        box for box in boxes if box[2] - box[0] > 150 and abs(box[2] - box[0] - box[3] + box[1]) < 1
    ]


@pytest.mark.parametrize(("per_page", "least"), [(1, 45), (2, 40), (4, 25), (6, 16)])
def test_the_number_is_large_and_costs_the_grid_nothing(build, tmp_path, per_page, least):
    (tmp_path / "slight.yaml").write_text("caption: {number_height: 4, fill_in: none}")
    usual = build(book("{easy: 1}", per_page))
    slight = build(book("{easy: 1}", per_page, "slight.yaml"), out="slight")
    [(left, _, right, _)], [other] = grids(usual), grids(slight)
    assert right - left == pytest.approx(other[2] - other[0], abs=0.01)
    assert max(box[3] - box[1] for one, box in characters(usual) if one == "1") > least


def test_panels_take_turns_on_each_side(build):
    first, second = grids(build(book("{easy: 2}", 2, "modern")))
    assert abs(first[0] - second[0]) > 100


@pytest.mark.parametrize("per_page", [1, 2])
def test_blanks_come_with_the_template_unless_they_are_switched_off(build, per_page):
    text = text_with(build(book("{easy: 1}", per_page, show="time_blank: false")))
    assert "date" in text and "time" not in text


def test_a_title_stands_beside_its_number_and_is_still_checked(build, monkeypatch):
    config, title = book("[{type: word-search, difficulty: easy, count: 1}]"), "All Aboard"
    built = build(config)
    found = characters(built)
    start = "".join(one for one, _ in found).index(title)
    number = max((box for one, box in found if one == "1"), key=lambda box: box[3] - box[1])
    assert found[start][1][1] == pytest.approx(number[1], abs=1)

    line = Style.line
    monkeypatch.setattr(Style, "line", lambda s, text, *at: line(s, text.replace(title, "X"), *at))
    assert "its title is" in " ".join(Copy(build(config, out="bad").folder).faults())


def test_sudoku_is_named_only_among_other_kinds(build):
    mixed = "[{difficulty: easy, count: 1}, {type: maze, difficulty: easy, count: 1}]"
    assert "1sudokueasy" in text_with(build(book(mixed)))
    assert "sudoku" not in text_with(build(book("{easy: 1}"), out="plain"))


def test_a_child_is_told_what_to_do(build):
    text = text_with(build(book("[{size: 4, difficulty: easy, count: 1}]", template="kids")))
    assert "filleveryemptysquare!" in text and "done?colorthestars!" in text


@pytest.mark.parametrize("template", ["large-print", "kids", "classroom", "newspaper"])
def test_a_number_is_never_under_the_smallest_type(template):
    own = design(template)
    badge = number_badge(own, 1008, 3)
    assert min(item.size for item in badge.items if isinstance(item, Text)) >= own.smallest


@pytest.mark.parametrize("template", ["classic", "kids", "large-print"])
def test_an_answers_title_is_no_larger_than_its_label(template):
    own = design(template)
    [title] = lists.title(own, "Cat", 100, is_answer=True)
    assert title.size <= Cards(own).answer_label.size
    assert lists.size_of(own, [Listing(title="Cat")], True).title < 2 * title.size


@pytest.mark.parametrize("template", ["classic", "compact", "modern", "newspaper", "pocket"])
def test_six_a_page_have_their_numbers_beside_them(build, cli, template):
    built = build(book("{easy: 6}", 6, template))
    assert cli("verify", built.folder).status == 0
    boxes = [box for one, box in characters(built) if one in "eE" and box[1] > 150]
    assert boxes and all(box[2] < 125 or box[0] > 487 or box[1] > 735 for box in boxes)


def test_an_exercise_header_has_a_name_one_date_and_the_rule(build):
    text = text_with(build(book("{easy: 4}", 4, "classroom")))
    assert (text.count("name"), text.count("date"), text.count("filleachrow")) == (1, 1, 1)


def test_an_exercise_header_gives_no_rule_that_is_untrue_of_a_puzzle(build):
    mixed = "[{size: 6, count: 1, difficulty: easy}, {size: 4, count: 1, difficulty: easy}]"
    text = text_with(build(book(mixed, 2, "classroom") + "interleave: true"))
    assert "name" in text and "filleachrow" not in text


def test_a_masthead_names_the_book_on_both_sides(build):
    built = build(book("{easy: 2}", 1, "newspaper"))
    assert "quiet" in text_with(built, 0) and "quiet" in text_with(built, 1)


@pytest.mark.parametrize("per_page", [1, 2])
@pytest.mark.parametrize("setting", ["words: [WONDERFUL]", "symbols: WONDERFUL"])
def test_a_sudoku_of_letters_lists_them(build, setting, per_page):
    built = build(book(f"[{{count: 1, difficulty: easy, {setting}}}]", per_page))
    assert "letters:d,e,f,l,n,o,r,u,w" in "".join(text_with(built).split())


def test_an_exercise_header_does_not_give_a_hidden_word_the_usual_letters(build):
    text = text_with(
        build(book("[{count: 1, difficulty: easy, words: [WONDERFUL]}]", 1, "classroom"))
    )
    assert "the9lettersthatareshown" in text and "atoi" not in text
