"""The picture of a Loop or Bridges lesson shows what its words say."""

from publisher.config.assets.locale import read_locale
from publisher.logic.diagram import legend
from publisher.logic.examples import lesson_on
from publisher.puzzles.bridges.family import FAMILY as BRIDGES
from publisher.puzzles.loop.family import FAMILY as LOOP
from publisher.puzzles.loop.model import CROSS

SAY = read_locale("en")


def test_two_threes_show_both_crosses():
    assert [mark for _, mark in lesson_on(LOOP, "threes").scene.step.placed].count(CROSS) == 2


def test_a_bridges_legend_names_only_the_marks_in_its_picture():
    exact, some = (
        legend(BRIDGES, [lesson_on(BRIDGES, name).scene], SAY)
        for name in ("one-partner", "one-each-way")
    )
    assert SAY("bridges.legend_cross") not in exact
    assert [SAY("bridges.legend_some") in key for key in (exact, some)] == [False, True]
