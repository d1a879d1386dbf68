import pickle
import re
from math import cos, dist, sin, tau

import pytest
from PIL import Image, ImageDraw

from publisher.base.confinement import confined_to
from publisher.base.errors import InputError, Invalid, Place
from publisher.base.resources import shipped
from publisher.config.values.schema import Settings, checked
from publisher.config.yaml.nodes import read_yaml
from publisher.outlines.library import entries, pairs, shape_names
from publisher.outlines.masks import cells_inside, mask_of
from publisher.outlines.paths import bounds_of, drawn
from publisher.outlines.setting import KeepsEmptyShape, ShapeSetting, parse_shape
from publisher.outlines.shape import VARIED, Shape, shape_at
from publisher.page.values import Box
from publisher.web.studio.choices import choices_named


class Shaped(KeepsEmptyShape, Settings):
    shape: ShapeSetting | None = None


@pytest.fixture
def typed(tmp_path):
    def read(text):
        (path := tmp_path / "book.yaml").write_text(f"shape: {text}\n", encoding="utf-8")
        return checked(Shaped, read_yaml(path, []), []).shape

    return read


@pytest.fixture
def picture(tmp_path):
    def save(*discs, name="own.png", ink="black", ground="white", mode="RGB", width=None):
        image = Image.new(mode, (300, 200), ground)
        for x, y, radius in discs:
            ImageDraw.Draw(image).circle((x, y), radius, None if width else ink, ink, width or 1)
        image.save(tmp_path / name)
        return parse_shape(str(tmp_path / name))

    return save


def is_one_piece(cells, touch=lambda a, b: dist(a, b) < 1.1):
    reached, left = [min(cells)], set(cells) - {min(cells)}
    for cell in reached:
        near = {other for other in left if touch(cell, other)}
        left -= near
        reached += near
    return not left


def is_disc(mask):
    grid = [(row, column) for row in range(15) for column in range(15)]
    inner, outer = ({cell for cell in grid if dist(cell, (7, 7)) < far} for far in (7.2, 7.8))
    return inner <= mask <= outer


def test_every_shape_is_one_piece_at_its_least_size_and_unlike_the_others():
    shapes = [Shape("picture", name) for name in shape_names()]
    masks = {mask_of(shape, *shape.grid(shape.least)) for shape in shapes}
    assert len(masks) == len(shapes) >= 60
    assert all(map(is_one_piece, masks))


def test_pictures_and_pairs_are_worded_in_every_language():
    texts = [entry.names for entry in entries().values()] + [pair.lines for pair in pairs()]
    assert all(set(text) == set(shipped("locales")) and all(text.values()) for text in texts)
    assert len({pair[:2] for pair in pairs()}) >= 24
    assert {name for pair in pairs() for name in pair[:2]} <= set(entries())
    assert pairs()[0].line("en-GB") == "Help the dog find its bone"


def test_every_picture_is_drawn_to_fit_its_box():
    for name in entries():
        (path,) = drawn(name, Box(10, 20, 50, 50))
        ink = bounds_of(path.segments)
        assert (ink.centre, ink.middle, max(ink[2:])) == pytest.approx((35, 45, 50))


def test_a_heart_is_symmetrical_and_has_its_notch_at_every_size():
    for side in range((heart := parse_shape("heart")).least, 26):
        mask = mask_of(heart, *heart.grid(side))
        assert mask == {(row, side - 1 - column) for row, column in mask}
        assert (0, side // 4) in mask and (0, side // 2) not in mask


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Ice Cream", "ice-cream"),
        ("Katze", "cat"),
        ("猫", "cat"),
        ("ñ", "Ñ"),
        ("40", "40"),
        ("Varied", "varied"),
    ],
)
def test_a_typed_shape(typed, text, key):
    assert typed(text).key == key


@pytest.mark.parametrize("text", ["|\n  ##.\n  ###", "['##.', '###']", "'##./###'", "'##. ###'"])
def test_a_drawing_is_used_cell_for_cell(typed, text):
    shape = typed(text)
    assert mask_of(shape, *shape.own_size) == {(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("haert", "Did you mean heart?"),
        ("12345", "up to 9999"),
        ("ж", "no shape for"),
        ("gone.png", "There is no file"),
        ("book.yaml", "cannot be read as a picture"),
        ("{a: b}", "is expected here"),
        ("['##', '#x']", "Row 2"),
        ("['##', '##', '#']", "Row 3"),
        ("['..', '..']", "blank"),
        (f"['{'#' * 201}']", "limit"),
        ("\n  ..#..\n  .###.\n  #####", "comment"),
        ("\n  - ..#..\n  - #####\n  - .###.", "comment"),
        ("\n  ###\n  ###", "comment"),
    ],
)
def test_a_mistake_is_named_at_its_place(typed, text, words):
    with pytest.raises(InputError) as error:
        typed(text)
    assert words in str(error.value) and error.value.problems[0].place.line


def test_varied_repeats_nothing_while_the_pictures_last():
    shapes = [shape_at(VARIED, turn, 15) for turn in range(80)]
    count = len(set(shapes))
    assert count >= 30 and len(set(shapes[:count])) == count
    assert max(shape.least for shape in shapes) == 15
    with pytest.raises(Invalid, match="size of 9"):
        shape_at(VARIED, 0, 8)


@pytest.mark.parametrize(
    "saved",
    [
        {},
        {"name": "own.jpg", "ink": "yellow"},
        {"name": "own.gif", "ink": "white", "ground": "navy"},
        {"mode": "RGBA", "ink": "white", "ground": (255, 255, 255, 0)},
        {"mode": "RGBA", "ground": (0, 0, 0, 0)},
        {"width": 2},
    ],
)
def test_a_picture_gives_its_figure_however_it_was_saved(picture, saved):
    assert is_disc(mask_of(picture((100, 100, 80), (280, 20, 2), **saved), 15, 15))


def test_an_svg(typed, tmp_path):
    (tmp_path / "own.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<circle cx="4" cy="4" r="3"/></svg>'
    )
    assert is_disc(mask_of(typed("own.svg"), 15, 15))


def test_a_files_key_follows_its_contents_and_it_needs_the_file_no_more(picture, tmp_path):
    first, copy = picture((99, 99, 80)), picture((99, 99, 80), name="copy.png")
    assert first.key == copy.key != picture((99, 99, 70)).key
    (tmp_path / "own.png").unlink()
    sent = pickle.loads(pickle.dumps(first))
    assert (sent, hash(sent), sent.silhouette) == (first, hash(first), first.silhouette)


def test_a_file_outside_the_web_apps_folder_is_refused(picture, tmp_path):
    picture((99, 99, 80))
    (folder := tmp_path / "app").mkdir()
    with confined_to(folder), pytest.raises(Invalid, match="outside the folder"):
        parse_shape("../own.png", Place(str(folder / "book.yaml")))


def test_near_pieces_are_bridged_and_far_ones_refused(picture):
    mask = mask_of(picture((70, 100, 60), (215, 100, 60)), 24, 11)
    assert is_one_piece(mask) and {(5, 0), (5, 23)} <= mask
    with pytest.raises(Invalid, match=r"own\.png is in pieces"):
        mask_of(picture((40, 100, 30), (260, 100, 30)), 24, 24)
    with pytest.raises(Invalid, match=r"own\.png is blank"):
        picture()


@pytest.mark.parametrize("text", ["cat", "100", "/".join(["#" * 21, *["#..." * 5 + "#"] * 20])])
def test_a_fine_shape_is_refused_with_a_size_that_works(text):
    with pytest.raises(Invalid, match="too fine") as error:
        mask_of(shape := parse_shape(text), 8, 8)
    side = int(re.search(r"\d+", error.value.fix)[0])
    assert is_one_piece(mask_of(shape, side, side))


@pytest.mark.parametrize("corners", [1, 6])
def test_hexagons_inside_a_shape(corners):
    centres = [(x + y % 2 / 2, y * 0.866) for y in range(18) for x in range(16)]
    far, angles = 0.577 * (corners > 1), [tau * at / 6 for at in range(corners)]
    cells = [[(x + far * sin(to), y + far * cos(to)) for to in angles] for x, y in centres]
    neighbours = [[at for at, b in enumerate(centres) if 0 < dist(a, b) < 1.1] for a in centres]
    inside = cells_inside(parse_shape("circle"), cells, neighbours, Box(0, 0, 14, 14), 14)
    away = [dist(centre, (7, 7)) for centre in centres]
    assert all((at in inside) == (far < 7) for at, far in enumerate(away) if abs(far - 7) > 0.2)
    two = cells_inside(parse_shape("Ä"), cells, neighbours, Box(0, 0, 14, 14), 14)
    assert is_one_piece({centres[at] for at in two}) and min(centres[at][1] for at in two) < 1


def test_the_form_offers_every_shape():
    offered = {parse_shape(choice["value"]).key for choice in choices_named("shapes")}
    assert offered == {"varied", *shape_names()}
