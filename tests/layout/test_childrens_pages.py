"""A children's book has pictures, and a season's colours, mazes and words."""

import pytest
from helpers.manifests import entries

import publisher
from publisher.config.assets.drawings import drawing_sets
from publisher.layout.design import design_for
from publisher.layout.figures.mascots import mascot
from publisher.layout.matching import inside_colors
from publisher.outlines.library import all_pairs
from publisher.page.values import Box

BOX = Box(0, 0, 40, 40)


def settings_of(text):
    return (
        publisher.parse_config(f"{text}\npuzzles: [{{difficulty: easy, count: 1}}]")
        .volumes[0]
        .settings
    )


def test_pictures_vary_and_only_a_template_that_asks_has_them():
    kids, classic = (design_for(settings_of(f"template: {name}")) for name in ("kids", "classic"))
    assert mascot(kids, 0, BOX) != mascot(kids, 1, BOX) != []
    assert mascot(classic, 0, BOX) == []


def test_a_seasonal_cover_brings_its_pictures_and_colours():
    settings = settings_of("template: kids\nprinter: kdp\ncover: {design: christmas}")
    ink, accent, _ = inside_colors(settings)
    assert ink[0] == max(ink) and accent[1] == max(accent)  # red and green
    assert design_for(settings).picture_set == "christmas"


def test_every_seasonal_start_and_goal_is_in_its_set():
    drawn = {f"{name}/{one.name}" for name, some in drawing_sets().items() for one in some}
    assert {name for pair in all_pairs() if pair.season for name in pair[:2]} <= drawn


def test_a_season_gives_mazes_its_pictures(build):
    build("template: kids\npuzzles: [{type: maze, difficulty: easy, pictures: Xmas, count: 2}]")
    first, second = (entry["pictures"] for entry in entries("out"))
    assert first != second and all(name.startswith("christmas/") for name in first + second)


def test_a_set_with_no_starts_and_goals_is_refused():
    with pytest.raises(Exception, match="Mazes have no pictures called"):
        publisher.parse_config("puzzles: [{type: maze, difficulty: easy, pictures: food}]")


def test_puzzles_on_one_theme_share_out_its_words(build):
    build("puzzles: [{type: word-search, theme: christmas, difficulty: beginner, count: 3}]")
    words = [word for entry in entries("out") for word in entry["words"]]
    assert len(words) == len(set(words)) > 20
