"""A pyramid's three hints: where to start, where its hardest step is, and what that gives."""

from collections.abc import Sequence

from publisher.config.assets.locale import Locale
from publisher.layout.offers import Hints
from publisher.puzzles.hints import PlainHints, naming_in
from publisher.puzzles.pyramid.model import Graded, Place
from publisher.puzzles.pyramid.section import PyramidSection
from publisher.puzzles.pyramid.solve import TECHNIQUES, Step, steps_for
from publisher.puzzles.section import Spot


def place_name(place: Place, say: Locale) -> str:
    """Return the words that name a brick of a number pyramid by its row and position."""
    return say("pyramid.place", row=place[0] + 1, brick=place[1] + 1)


def _look(step: Step, say: Locale) -> str:
    technique = say(f"pyramid.technique.{step.technique}")
    return say("pyramid.look", place=place_name(step.place, say), technique=technique)


class PyramidHints(PlainHints, Hints):
    EMS = (20, 20, 12)

    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        steps = steps_for(graded.puzzle)
        hardest = max(reversed(steps), key=lambda step: TECHNIQUES[step.technique].rating)
        looks = [_look(step, say) for step in (steps[0], hardest)]
        answer = say("pyramid.answer", place=place_name(hardest.place, say), number=hardest.number)
        return [[words] for words in (*looks, answer)]

    def key(self, own: Sequence[PyramidSection], strength: int, say: Locale) -> list[str]:
        return [say("pyramid.legend"), *([say("pyramid.gap")] if strength == 1 else [])]

    def naming(self, say: Locale) -> str:
        return naming_in(say("pyramid.answer", place=place_name((0, 1), say), number=3))
