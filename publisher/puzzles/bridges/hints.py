"""A Bridges puzzle's hints, which speak of spans."""

from collections.abc import Sequence

from publisher.logic.hints import LogicHints
from publisher.logic.model import Graded
from publisher.logic.narrate import Narrator
from publisher.logic.section import LogicSection
from publisher.logic.steps import Candidate, Step
from publisher.puzzles.bridges.chart import chart_of, span_at
from publisher.puzzles.bridges.model import NAME

SPAN_EMS = 5  # how much longer a hint is for naming two islands


class BridgesHints(LogicHints):
    def upshot(self, step: Step, narrator: Narrator) -> str:
        """Return all that follows from a step, since a hard one seldom settles its span."""
        return narrator.outcome(step)

    def given_away(self, placed: Sequence[Candidate], graded: Graded, narrator: Narrator) -> str:
        """Return how many bridges there are in the end on a span after the second hint's."""
        named, bridged = span_at(placed[0][0])[0], [site for site, value in placed if value]
        site = next((site for site in bridged if span_at(site)[0] != named), bridged[0])
        built = chart_of(tuple(graded.puzzle.islands)).built_in(graded.solution)
        number = (built >> 2 * span_at(site)[0] & 3).bit_count()
        return narrator.say(f"{NAME}.answer", span=narrator.site(site), number=number)

    def ems(self, section: LogicSection, strength: int) -> float:
        return super().ems(section, strength) + SPAN_EMS
