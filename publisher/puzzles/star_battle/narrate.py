"""A Star Battle's steps and hints as sentences, which speak of stars and empty cells."""

from collections.abc import Sequence

from publisher.logic.hints import LogicHints
from publisher.logic.model import Graded
from publisher.logic.narrate import Narrator
from publisher.logic.steps import Candidate, Cells, Facts, Line, Step
from publisher.puzzles.star_battle.model import NAME
from publisher.puzzles.star_battle.position import Band, Regions

SINGLE = "_single"  # ends the key of a simpler phrase, for puzzles with one star in each row


class StarNarrator(Narrator):
    def phrase(self, key: str, facts: Facts) -> str:
        if self.puzzle.stars == 1 and self.say.has(f"{NAME}.{key}{SINGLE}"):
            key += SINGLE
        if "count" in facts:
            facts = {**facts, "stars": self.say(f"{NAME}.stars", count=facts["count"])}
        return super().phrase(key, facts)

    def supposition(self, supposed: Candidate) -> str:
        return self.phrase("suppose", {"cell": self.site(supposed[0])})

    def outcome(self, step: Step) -> str:
        """Return what a step finds, which is either stars or empty cells."""
        key = "so_stars" if step.placed[0][1] else "so_empty"
        return self.phrase(key, {"cells": Cells(step.sites), "count": len(step.sites)})

    def answer(self, placed: Candidate) -> str:
        return self.phrase("answer", {"cell": self.site(placed[0])})

    def fact(self, fact: object) -> object:
        if isinstance(fact, Regions):
            cells = self.fact(Cells(fact.sites))
            return self.say(f"{NAME}.areas", cells=cells, count=len(fact.sites))
        if isinstance(fact, Band) and fact.first == fact.last:
            return self.fact(Line(fact.kind, fact.first))
        if isinstance(fact, Band):
            return self.say(f"{NAME}.{fact.kind}s", first=fact.first + 1, last=fact.last + 1)
        return super().fact(fact)


class StarHints(LogicHints):
    def given_away(self, placed: Sequence[Candidate], graded: Graded, narrator: Narrator) -> str:
        """Return the next star, as an empty cell would be little help."""
        return narrator.answer(next(one for one in placed if one[1]))
