"""A word fit's three hints: where to start, where its hardest step is, and what that gives."""

from collections.abc import Sequence

from publisher.config.assets.locale import Locale
from publisher.layout.offers import Hints
from publisher.puzzles.hints import PlainHints
from publisher.puzzles.section import Spot
from publisher.puzzles.word_fit.model import Graded
from publisher.puzzles.word_fit.solve import TECHNIQUES, Step, steps_for


def place_of(step: Step, say: Locale) -> str:
    """Return the words that name a step's slot, by its first cell and its direction."""
    slot = step.slot
    way = say("word-fit.down" if slot.is_down else "word-fit.across")
    return say("word-fit.place", row=slot.row + 1, column=slot.column + 1, way=way)


def answer_of(step: Step, say: Locale) -> str:
    return say("word-fit.answer", place=place_of(step, say), word=step.word)


def _look(step: Step, say: Locale) -> str:
    technique = say(f"word-fit.technique.{step.technique}")
    return say("word-fit.look", place=place_of(step, say), technique=technique)


class WordFitHints(PlainHints, Hints):
    EMS = (24, 24, 20)

    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        steps = steps_for(graded.puzzle, graded.solution)
        assert steps
        hardest = max(steps[1:] or steps, key=lambda step: TECHNIQUES[step.technique].rating)
        looks = [[_look(step, say), place_of(step, say)] for step in (steps[0], hardest)]
        return [*looks, [answer_of(hardest, say)]]

    def naming(self, say: Locale) -> str:
        """Return the word for "down". Every language names the row before the column."""
        return say("word-fit.down")
