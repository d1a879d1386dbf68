"""Words for spans, and for the bridges on them."""

from collections.abc import Iterable

from publisher.logic.narrate import Narrator
from publisher.logic.steps import Candidate, Cells, Step
from publisher.puzzles.bridges.chart import FIRST_SITE, bounds, chart_of, span_at
from publisher.puzzles.bridges.model import EXACT, NAME

_AMOUNTS = {(0, 0): "none", (0, 1): "not-double", (1, 2): "some", (2, 2): "two"}


class BridgesNarrator(Narrator):
    def site(self, site: int) -> str:
        """Return an island's name, such as R2C3, or a span's, such as R2C3–R2C6."""
        if site < FIRST_SITE:
            return super().site(site)
        chart = chart_of(tuple(self.puzzle.islands))
        places = (chart.places[end] for end in chart.ends[span_at(site)[0]])
        start, end = (self.site(row * self.size.columns + column) for row, column in places)
        return self.say(f"{NAME}.span", start=start, end=end)

    def outcome(self, step: Step) -> str:
        is_counted = step.technique in EXACT
        return self.say("logic.so", outcome=self._clauses(step.placed, is_counted))

    def supposition(self, supposed: Candidate) -> str:
        return self.say(f"{NAME}.suppose", clause=self._clauses([supposed]))

    def _clauses(self, values: Iterable[Candidate], is_exact: bool = False) -> str:
        """Return words for how many bridges some spans have. `is_exact` if they can get no more."""
        spans: dict[str, list[int]] = {}
        for span, limits in bounds(values).items():
            amount = "one" if is_exact and limits[0] == 1 else _AMOUNTS[limits]
            spans.setdefault(amount, []).append(FIRST_SITE + 2 * span)
        clauses = (
            self.say(f"{NAME}.has.{amount}", spans=self.fact(Cells(sites)), count=len(sites))
            for amount, sites in spans.items()
        )
        return self.say.joined("list.semicolon", clauses)
