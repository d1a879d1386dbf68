"""A puzzle's three hints: where to start, where its hardest step is, and what that gives."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from publisher.config.assets.locale import Locale
from publisher.layout.offers import Hints
from publisher.logic.model import Graded
from publisher.logic.narrate import Narrator, legend_phrase, technique_phrase
from publisher.logic.rating import rating_of
from publisher.logic.section import LogicSection
from publisher.logic.steps import Candidate, Step
from publisher.puzzles.hints import naming_in
from publisher.puzzles.section import Spot

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily

FIRST_EMS, THIRD_EMS = 16, 8
EASY_EMS, HARD_EMS = 20, 90  # for a second hint, which gives the reason for a harder step


class LogicHints(Hints):
    def __init__(self, family: "LogicFamily[Any]") -> None:
        self._family = family

    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        narrator = self._family.Narrator(graded.puzzle, say)
        steps = [step for _, step in self._family.path(graded)]
        at = self._crux(steps)
        crux, look = steps[at], _look(steps[at], narrator)
        second = [look]
        if crux.trial:
            supposed = narrator.supposition(crux.trial.supposed)
            ending = say("logic.in_the_end", fault=narrator.fault(crux.trial.fault))
            second[:0] = _shortening(say, look, supposed, ending, self.upshot(crux, narrator))
        elif graded.difficulty != "easy":
            second[:0] = _shortening(say, look, narrator.reason(crux), self.upshot(crux, narrator))
        placed = [one for step in steps[at:] + steps for one in step.placed]
        return [[_look(steps[0], narrator)], second, [self.given_away(placed, graded, narrator)]]

    def upshot(self, step: Step, narrator: Narrator) -> str:
        """Return what follows from a step. A value that it places is kept for the third hint."""
        if step.placed:
            return narrator.say("logic.settles", cell=narrator.site(step.placed[0][0]))
        return narrator.outcome(step)

    def given_away(self, placed: Sequence[Candidate], graded: Graded, narrator: Narrator) -> str:
        """Return the third hint. `placed` has the values in order, from the hardest step on."""
        return narrator.answer(placed[0])

    def _crux(self, steps: list[Step]) -> int:
        """Return where the hardest technique is first needed; in an easy solve, past the start."""
        ladder = self._family.techniques
        ratings = [rating_of(ladder, step) for step in steps]
        hardest = [at for at, rating in enumerate(ratings) if rating == max(ratings)]
        is_easy = max(ratings) <= ladder.up_to("easy").techniques[-1].rating
        return next((at for at in hardest if not is_easy or at >= len(steps) / 4), hardest[-1])

    def key(self, own: Sequence[LogicSection], strength: int, say: Locale) -> list[str]:
        """Return how cells are named, and what the easy techniques are, as no hint says that."""
        family = self._family
        legend = legend_phrase(family.name, "legend", say)
        if strength == 2:
            return [legend]
        gists = (
            say(
                "logic.gist",
                technique=technique_phrase(family.name, "technique", easy.name, say),
                gist=technique_phrase(family.name, "gist", easy.name, say),
            )
            for easy in family.techniques.up_to("easy")
        )
        name = family.name_of(own[0], say)
        return [legend, say("logic.gists", name=name, gists=say.sentences(*gists))]

    def ems(self, section: LogicSection, strength: int) -> float:
        second = EASY_EMS if section.grades == {"easy"} else HARD_EMS
        return (FIRST_EMS, second, THIRD_EMS)[strength]

    def naming(self, say: Locale) -> str:
        return naming_in(say("logic.answer", cell=say("logic.cell", row=1, column=2), value=3))


def _shortening(say: Locale, *sentences: str) -> list[str]:
    """Return all the sentences, and then one fewer each time, down to the first two."""
    return [say.sentences(*sentences[:count]) for count in range(len(sentences), 1, -1)]


def _look(step: Step, narrator: Narrator) -> str:
    cell = narrator.site(step.sites[0])
    return narrator.say("logic.look", cell=cell, technique=narrator.title(step))
