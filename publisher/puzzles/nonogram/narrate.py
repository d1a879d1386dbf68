"""A nonogram's steps as sentences, in which cells are shaded or blank."""

from collections.abc import Sequence

from publisher.config.assets.locale import Locale
from publisher.logic.hints import LogicHints
from publisher.logic.model import Graded
from publisher.logic.narrate import Narrator
from publisher.logic.steps import Candidate, Step
from publisher.puzzles.nonogram.model import BLANK, NAME, SHADED
from publisher.puzzles.section import Spot

STATES = {SHADED: "shaded", BLANK: "blank"}


class NonogramNarrator(Narrator):
    def outcome(self, step: Step) -> str:
        say, clauses = self.say, []
        for value, state in STATES.items():
            if sites := [site for site, own in step.placed if own == value]:
                cells = self._listed(self._spans(sites, step.area), "and")
                clauses.append(say(f"{NAME}.are_{state}", cells=cells, count=len(sites)))
        return say("logic.so", outcome=say.joined("list.semicolon", clauses))

    def supposition(self, supposed: Candidate) -> str:
        return self.say(f"{NAME}.suppose_{STATES[supposed[1]]}", cell=self.site(supposed[0]))

    def answer(self, placed: Candidate) -> str:
        return self.say(f"{NAME}.answer_{STATES[placed[1]]}", cell=self.site(placed[0]))

    def _spans(self, sites: Sequence[int], line: Sequence[int]) -> list[str]:
        """Return the names of some cells of a line, with three or more together as one span."""
        pace, groups = line[1] - line[0] if len(line) > 1 else 1, list[list[int]]()
        for site in sites:
            if groups and groups[-1][-1] + pace == site:
                groups[-1].append(site)
            else:
                groups.append([site])
        names: list[str] = []
        for first, *rest in (list(map(self.site, group)) for group in groups):
            is_span = len(rest) > 1
            names += (
                [self.say(f"{NAME}.span", first=first, last=rest[-1])]
                if is_span
                else [first, *rest]
            )
        return names


class NonogramHints(LogicHints):
    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        """Return hints that begin with a row or a column, since a cell lies in one of each."""
        narrator, looks = NonogramNarrator(graded.puzzle, say), dict[str, str]()
        for _, step in self._family.path(graded):
            if line := step.facts.get("line"):
                by_cell, by_line = (
                    say("logic.look", cell=place, technique=narrator.title(step))
                    for place in (narrator.site(step.sites[0]), narrator.fact(line))
                )
                looks[by_cell] = by_line[:1].upper() + by_line[1:]

        def reworded(hint: str) -> str:
            look = next(filter(hint.startswith, looks), "")
            return looks.get(look, "") + hint.removeprefix(look)

        return [[*map(reworded, own)] for own in super().wordings(spot, graded, say)]
