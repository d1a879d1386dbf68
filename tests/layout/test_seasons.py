"""Pictures in colour, the seasons' sets on pages and covers, and covers that spoil nothing."""

import statistics
from itertools import combinations

import pytest
from helpers.readback import rendered
from PIL import ImageChops, ImageStat

import publisher
from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_sets, set_called
from publisher.config.settings.book import Book
from publisher.config.values.symbols import parse_set, parse_symbols, symbols_for
from publisher.layout.border import Border
from publisher.layout.cover.layers.art import CoverPuzzles, picture_of
from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.design import design_for
from publisher.layout.figures.symbols import drawn_picture, picture_set
from publisher.outlines.library import entries
from publisher.page.crayons import CRAYONS
from publisher.page.values import Box, Document, Group, Page, Path, Press, Stamp
from publisher.render.files import write_document

pytestmark = pytest.mark.usefixtures("small_cover_image")

PUZZLES = (
    "seed: 1\npuzzles:\n- {size: 4, symbols: halloween, difficulty: easy, count: 1}\n"
    "- {type: maze, pictures: true, difficulty: beginner, count: 1}\n"
)


def has(image, crayon):
    wanted = tuple(round(255 * channel) for channel in CRAYONS[crayon])
    colors = image.convert("RGB").getcolors(1 << 24)
    return any(max(abs(a - b) for a, b in zip(c, wanted, strict=True)) < 3 for _, c in colors)


def paths_in(items):
    for item in items:
        if isinstance(item, Group | Stamp):
            yield from paths_in(item.items)
        elif isinstance(item, Path):
            yield item


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Christmas", "christmas"),
        ("XMAS", "christmas"),
        ("pictures/Noël", "christmas"),
        ("圣诞节", "christmas"),
        ("Hallowe'en", "halloween"),
        ("Ostern", "easter"),
        ("Valentine’s", "valentines"),
        ("valentines-day", "valentines"),
        ("St. Valentine's Day", "valentines"),
        ("birthday", "birthday"),
        ("Birthdays", "birthday"),
    ],
)
def test_a_set_has_the_same_names_everywhere(typed, name):
    design, frame = design_for(Book.model_construct()), Box(0, 0, 300, 300)
    size = 6 if len(typed) == 9 else 9
    assert symbols_for(parse_symbols(typed), size) == picture_set(name)[:size]
    assert parse_set(typed) == name
    own, due = (Border(one, None, design, False) for one in (typed, f"pictures/{name}"))
    assert [*paths_in(own.draw(frame, frame))] == [*paths_in(due.draw(frame, frame))]


def test_a_sets_name_that_fits_the_grid_is_still_a_word():
    assert symbols_for(parse_symbols("birthday"), 8) == "BIRTHDAY"
    assert symbols_for(parse_symbols("xmas"), 4) == "XMAS"
    assert set_called("./christmas") is set_called("christmas/") is None


@pytest.mark.parametrize("setting", ["border: haloweeen", "cover: {pictures: haloweeen}"])
def test_a_misspelt_set_gets_a_suggestion(build, setting):
    assert "Did you mean halloween?" in build(f"{PUZZLES}{setting}", status=2).err


@pytest.mark.parametrize("name", drawing_sets())
def test_coloured_pictures_differ_on_a_photocopy(tmp_path, name):
    row = [
        drawn_picture(symbol, 24 * at + 12, 12, 24, 0.5, is_in_color=True)
        for at, symbol in enumerate(picture_set(name))
    ]
    with (path := tmp_path / "set.pdf").open("wb") as stream:
        page = Page(Size(216, 24), row)
        write_document(Document(path.name, [page], press=Press(color=True)), stream)
    copy = rendered(path, 1, 72).convert("L").point(lambda level: 255 * (level > 140))
    seen = [copy.crop((24 * at, 0, 24 * at + 24, 24)) for at in range(9)]
    for first, second in combinations(seen, 2):
        assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 40


def test_every_start_and_goal_is_dark_enough_to_be_seen():
    assert [name for name, entry in entries().items() if entry.color.lightness > 0.59] == []


@pytest.mark.parametrize("color", ["", "color: navy"])
def test_a_sheets_pictures_have_colour_only_if_it_has(build, cli, color):
    folder = build(f"kind: worksheet\nborder: easter\n{PUZZLES}{color}").folder
    assert cli("verify", "out").status == 0
    first = rendered(folder / "worksheets.pdf", 1, 100).convert("RGB")
    if color:
        assert has(first, "purple") and has(first, "sky")  # the witch's hat, and the border's egg
    else:
        assert not ImageChops.difference(*first.split()[:2]).getbbox()


def test_a_season_can_be_a_covers_design(build):
    folder = build(f"title: Sudoku\n{PUZZLES}cover: {{design: Xmas}}").folder
    cover = rendered(folder / "cover.pdf", 1, 50)
    assert has(cover, "green") and has(cover, "peach")  # the tree, and Santa's face


def art_on_cover(tmp_path, kind, family, seed):
    """Return a function from the share that is pencilled to the paths of a cover's puzzle."""
    text = f"kind: {kind}\ncover: true\npuzzles: [{{type: {family}, difficulty: easy, count: 1}}]"
    config = publisher.parse_config(text, folder=tmp_path).volumes[0].settings
    (section,) = sections = config.sections
    graded = section.family.make(section.recipe_at(0), seed)
    kit = Kit(config.cover, CoverFacts(config, design_for(config, sections), sections))
    layer = next(layer for layer in kit.look.front if layer.kind == "puzzle")

    def paths(pencilled):
        own = layer.model_copy(update={"pencilled": pencilled, "pencil": False})
        exhibits = CoverPuzzles([graded], sections)
        return [*paths_in(picture_of(kit, own, Box(0, 0, 300, 300), exhibits, False))]

    return paths


def test_a_logic_books_cover_pencils_the_example_and_none_of_its_puzzles(tmp_path):
    one, other = (art_on_cover(tmp_path, "book", "binary", seed) for seed in "12")
    assert one(0.5) == other(0.5) != one(0.9)
    assert one(0) != other(0)


@pytest.mark.parametrize(("kind", "family"), [("worksheet", "sudoku"), ("book", "nonogram")])
def test_a_pack_and_a_nonogram_show_nothing_of_an_answer(tmp_path, kind, family):
    paths = art_on_cover(tmp_path, kind, family, "1")
    assert paths(0.9) == paths(0)


def test_a_packs_maze_has_no_crayon_line(tmp_path):
    in_book, in_pack = (
        art_on_cover(tmp_path, kind, "maze", "1")(0.5) for kind in ("book", "worksheet")
    )
    for paths, crayons in ((in_book, 1), (in_pack, 0)):
        widths = [path.stroke.width for path in paths if path.stroke]
        wall = statistics.mode(widths)  # pictures' outlines are finer, and a crayon much bolder
        assert sum(width > wall for width in widths) == crayons


@pytest.mark.parametrize(
    ("cover", "pictures"),
    [
        ("{design: mine.yaml}", "halloween"),
        ("{design: mine.yaml, pictures: easter}", "easter"),
        ("{design: christmas, pictures: none}", ""),
    ],
)
def test_the_inside_has_the_pictures_and_the_colour_that_the_cover_has(tmp_path, cover, pictures):
    (tmp_path / "mine.yaml").write_text("pictures: halloween\ncolor: '#0000aa'", encoding="utf-8")
    text = f"cover: {cover}\n{PUZZLES}"
    config = publisher.parse_config(text, folder=tmp_path).volumes[0].settings
    design = design_for(config).in_colors_of(config)
    assert design.picture_set == pictures
    assert not pictures or design.ink.blue > design.ink.red == design.ink.green
