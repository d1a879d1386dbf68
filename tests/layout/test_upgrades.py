"""Configs, templates and locales that were written for earlier releases still print properly."""

import pytest
from helpers.readback import page_sizes, page_texts

from publisher import parse_config
from publisher.config.assets.locale import read_locale
from publisher.config.assets.template import read_template

pytestmark = pytest.mark.usefixtures("small_cover_image")

BOOK = "seed: 1\ntitle: Rainy Days\npuzzles: [{size: 4, difficulty: easy, count: 2}]\n"


@pytest.fixture
def locale(tmp_path):
    """Read a locale that is given as text."""

    def read(text):
        (tmp_path / "words.yaml").write_text(text, encoding="utf-8")
        return read_locale(str(tmp_path / "words.yaml"))

    return read


def test_a_template_loses_its_cover_and_keeps_the_rest(tmp_path):
    rest = "type: {text: 13}\n"
    (tmp_path / "old.yaml").write_text(
        rest + "cover: {color: red, accent: blue, font: lilita}", encoding="utf-8"
    )
    (tmp_path / "new.yaml").write_text(rest, encoding="utf-8")
    old, new = (read_template(str(tmp_path / name)) for name in ("old.yaml", "new.yaml"))
    assert old.model_dump() == new.model_dump() and old.type.text == 13


def test_paper_under_cover_gives_the_same_spine_as_paper_at_the_top(build):
    def cover_size(name, settings):
        notes = "extras: [{page: notes, count: 20}]"
        text = f"{BOOK}printer: kdp\n{notes}\n{settings}".replace("Rainy", name)
        return page_sizes(build(text, out=name).folder / "cover.pdf")

    cream = cover_size("Top", "paper: cream\ncover: true")
    assert cover_size("Under", "cover: {paper: cream}") == cream
    assert cover_size("Usual", "cover: true") != cream


@pytest.mark.parametrize(
    "papers",
    [
        "cover: {design: kids, paper: cream}",
        "paper: Cream\ncover: {design: kids, paper: cream}",
        "paper: cream\ncover:\n  design: kids\n  paper:",
    ],
)
def test_paper_moves_to_the_top_and_the_cover_keeps_the_rest(papers):
    settings = parse_config(f"{BOOK}printer: kdp\n{papers}").volumes[0].settings
    assert (settings.paper, settings.cover.design) == ("cream", "kids")


def test_two_papers_that_differ_are_refused_at_the_covers(build):
    refusal = build(f"{BOOK}paper: white\ncover: {{paper: cream}}", status=2).err
    assert "line 5: paper is set both at the top and under cover" in refusal


def test_an_old_name_for_one_shape_leaves_the_others_alone(locale):
    say = locale("shape: {circle: the ring}")
    assert say("the_shape.circle") == "the ring" and say("the_shape.star") == "the star"
    assert not say.has("shape.circle")


@pytest.mark.parametrize(
    ("old", "later"),
    [
        ("book.answer_on", "book.answers_on"),
        ("book.answer_on", "book.answers_on_pages"),
        ("column.calcudoku", "column.calcudoku_sums"),
        ("shape.circle", "the_shape.circle"),
    ],
)
def test_an_old_phrase_serves_for_a_later_one_unless_the_user_wrote_both(locale, old, later):
    alone = f"{old}: Old"
    assert locale(alone)(later) == locale(f"extends: de\n{alone}")(later) == "Old"
    assert locale(f"{alone}\n{later}: New")(later) == "New"
    assert locale("extends: de").phrases[later] == read_locale("de").phrases[later]


def test_an_old_phrase_for_the_answers_page_is_printed_in_footers(build, cli, tmp_path):
    (tmp_path / "words.yaml").write_text("book: {answer_on: 'Turn to {page}'}")
    built = build(f"{BOOK}language: words.yaml\npage: {{puzzles_per_page: 6}}")
    text = "".join(page_texts(built.folder / "book.pdf"))
    assert f"Turn to {built.puzzles[0]['answer']['page']}" in text and "on page" not in text
    assert cli("verify", built.folder).status == 0


@pytest.mark.parametrize(
    ("typed", "marks", "sees"),
    [
        ("Uno. Due.  Vede tutto.", "Uno. Due.", "Vede tutto."),
        ("一。二。三“看到”。", "一。二。", "三“看到”。"),
        ("One. Two.", "One. Two.", "A cell sees those in its row, column and box."),
    ],
)
def test_an_old_legend_says_only_once_what_a_cell_sees(locale, typed, marks, sees):
    say = locale(f"lesson:\n  legend_marks: {typed}")
    assert (say("lesson.legend_marks"), say("lesson.legend_sees")) == (marks, sees)
