"""The title page and its art, the edition statement, and the contents."""

import pypdfium2
import pytest
from helpers.readback import page_texts

import publisher
from publisher.base.errors import InputError
from publisher.base.resources import shipped
from publisher.config.assets.locale import read_locale
from publisher.config.assets.template import read_template
from publisher.layout.words import edition_of, told_apart

TINY = "seed: 1\npuzzles: {size: 4, difficulty: beginner, count: 2}\n"
BARE = "answers: false\nshow: {how_to_play: false}\n"


def settings(text):
    return publisher.parse_config(TINY + text).volumes[0].settings


def test_no_two_templates_have_the_same_title_page():
    looks = [read_template(name).title_page for name in shipped("looks")]
    assert len({(look.art, look.art_ground, look.rule) for look in looks}) == len(looks)


@pytest.mark.parametrize("template", shipped("looks"))
def test_the_art_is_on_the_page_but_is_not_read_as_a_puzzle(build, cli, tmp_path, template):
    def picture(look, out):
        built = build(f"{TINY}{BARE}title: Tiny\nauthor: Ann\ntemplate: {look}", out=out)
        return built.folder, pypdfium2.PdfDocument(built.folder / "book.pdf")[0].render(0.3)

    (tmp_path / "plain.yaml").write_text(
        f"extends: {template}\ntitle_page: {{art: none}}", encoding="utf-8"
    )
    (folder, with_art), (_, without) = picture(template, "art"), picture("plain.yaml", "plain")
    assert with_art.to_pil().tobytes() != without.to_pil().tobytes()
    assert [c for c in page_texts(folder / "book.pdf")[0] if c.isdigit()] == ["2"]  # the count
    assert cli("verify", folder).status == 0


@pytest.mark.parametrize(
    ("typed", "language", "printed"),
    [
        ("edition: 2", "en", "Second edition"),
        ("edition: 2nd", "de", "Zweite Auflage"),
        ("edition: Third", "en", "Third edition"),
        ("edition_statement: 2e", "fr", "Deuxième édition"),
        ("edition_statement: 12", "es", "12.ª edición"),
        ("edition_statement: 2", "zh", "第二版"),
        ("edition: 2028", "en", "2028 edition"),
        ("edition: Second edition, revised", "de", "Second edition, revised"),
    ],
)
def test_an_edition_is_worded_as_typed_or_in_the_language(typed, language, printed):
    assert edition_of(settings(typed).edition_statement, read_locale(language)) == printed


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("edition: 0", "such as 2"),
        ("edition: yes", "such as 2"),
        ("edition: {large: {template: large-print}}", "use editions"),
        ("edition: 2\nedition_statement: 3", "edition_statement, once"),
        ("editions: 2", "use edition_statement"),
    ],
)
def test_a_mistaken_edition_gets_advice(typed, advice):
    with pytest.raises(InputError, match=advice):
        settings(typed)


def test_the_edition_is_on_the_title_page_and_the_copyright_page(build):
    pages = page_texts(build(f"{TINY}{BARE}edition: 2").folder / "book.pdf")
    assert ["Second edition" in page for page in pages[:3]] == [True, True, False]


def test_the_contents_do_not_say_puzzles_twice(build):
    mixed = "seed: 1\npuzzles: {beginner: 1, easy: 1}\ninterleave: true\nshow: {contents: true}"
    pages = page_texts(build(mixed).folder / "book.pdf")
    contents = next(page for page in pages if "Contents" in page)
    assert contents.count("Puzzles") == contents.count("Puzzles 1–2") == 1


def test_parts_of_one_name_are_numbered():
    named = told_apart(["Easy", "Hard", "Easy"], read_locale("en"))
    assert named == ["Easy, set 1", "Hard", "Easy, set 2"]
