"""A child's hints name the techniques in everyday words."""

import re

import pytest

from publisher.base.resources import shipped
from publisher.config.assets.locale import read_locale
from publisher.puzzles.sudoku.model.grades import GRADES
from publisher.puzzles.sudoku.model.rules import shared_rules
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.solve.rating.ladder import ladder
from publisher.puzzles.sudoku.variants import VARIANTS

JARGON = (
    "hidden|naked|pointing|claiming|house|candidate|innies|limits|bounds|combination|forced by a c"
)


def names_up_to_hard(say):
    return {
        (name, rung.technique): Names(say, shared_rules(variant.usual_size, variant)).technique(
            rung.technique
        )
        for name, variant in VARIANTS.items()
        for rung in ladder(variant)
        if rung.rating <= GRADES["hard"].high
    }


def test_no_technique_up_to_hard_has_a_solvers_name():
    names = names_up_to_hard(read_locale("en").preferring("child"))
    assert not {name for name in names.values() if re.search(JARGON, name, re.I)}


@pytest.mark.parametrize("language", sorted(shipped("locales").keys() - {"en"}))
def test_every_language_has_its_own_words_for_them(language):
    english, own = (
        names_up_to_hard(read_locale(code).preferring("child")) for code in ("en", language)
    )
    assert not {*english.values()} & {*own.values()}
