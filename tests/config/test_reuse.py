"""What is kept from one build to the next never hides an edit."""

import io
import shutil

import pytest

from publisher.base import resources
from publisher.base.units import Size
from publisher.config.assets import inherit
from publisher.config.assets.template import read_template
from publisher.page import shapes
from publisher.page.values import BLACK, Box, Document, Page, Path
from publisher.render.raster import write_picture


@pytest.fixture
def looks(tmp_path, monkeypatch):
    """Puts a copy of the shipped looks in their place."""
    for module in (resources, inherit):
        monkeypatch.setattr(module, "TEMPLATES", tmp_path)
    return shutil.copytree(resources.EXAMPLES.with_name("templates") / "looks", tmp_path / "looks")


def test_a_shipped_look_is_read_again_only_once_it_or_its_parent_is_edited(looks):
    (looks / "new.yaml").write_text("description: New")
    assert read_template("new") is read_template("new")
    (looks / "new.yaml").write_text("extends: base")
    for description in ("One", "Other"):
        (looks / "base.yaml").write_text(f"description: {description}")
        assert read_template("new").description == description


def test_a_users_look_is_read_every_time(tmp_path):
    for description in ("One", "Two"):
        (tmp_path / "own.yaml").write_text(f"extends: kids\ndescription: {description}")
        assert read_template(str(tmp_path / "own.yaml")).description == description


def test_changing_what_was_read_leaves_the_next_reading_alone():
    def read():
        return inherit.read_inherited("looks", "template", "classic", "classic", None, [])

    del read()["fonts"]["text"]
    assert "text" in read()["fonts"]


def test_an_image_follows_its_page_and_its_resolution():
    def image(width, dpi):
        page = Page(Size(20, 20), [Path(shapes.rectangle(Box(0, 0, width, 9)), BLACK)])
        write_picture(Document("a.png", [page], dpi=dpi), stream := io.BytesIO())
        return stream.getvalue()

    assert len({image(5, 72), image(5, 72), image(6, 72), image(5, 144)}) == 3
