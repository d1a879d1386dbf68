"""Words a loop puzzle's steps and hints. An edge or a dot is named by a cell: R2C3 (top)."""

from collections.abc import Sequence
from copy import copy

from publisher.config.assets.locale import Locale
from publisher.logic.hints import LogicHints
from publisher.logic.model import Graded
from publisher.logic.narrate import Narrator
from publisher.logic.section import LogicSection
from publisher.logic.steps import Candidate, Cells, Fault, Step
from publisher.puzzles.hints import naming_in
from publisher.puzzles.loop.chains import Link
from publisher.puzzles.loop.lattice import lattice_of
from publisher.puzzles.loop.model import CROSS, LINE, SIDES, Loop

CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
MARKS = {CROSS: "cross", LINE: "line"}
AMOUNTS: dict[tuple[int, ...], str] = {  # the words for the counts of lines that a corner may have
    (0,): "none",
    (1,): "single",
    (2,): "both",
    (0, 1): "not-both",
    (0, 2): "even",
    (1, 2): "some",
    (0, 1, 2): "any",
}


class LoopNarrator(Narrator):
    def __init__(self, puzzle: Loop, say: Locale) -> None:
        super().__init__(puzzle, say)
        self.lattice = lattice_of(self.size)
        stride = self.lattice.stride
        paces = (*self.lattice.paces, -stride - 1, 1 - stride, stride + 1, stride - 1)
        self._parts = dict(zip(paces, (*SIDES, *CORNERS), strict=True))
        self._subject: Sequence[int] = ()  # the sites that the present sentence is about

    def site(self, site: int) -> str:
        return super().site(site) if site < self.size.cells else self._places([site])

    def reason(self, step: Step) -> str:
        return Narrator.reason(self._about(() if step.trial else step.why), step)

    def fault(self, fault: Fault) -> str:
        return Narrator.fault(self._about(fault.sites), fault)

    def supposition(self, supposed: Candidate) -> str:
        return self.say(f"loop.suppose.{MARKS[supposed[1]]}", edge=self.site(supposed[0]))

    def outcome(self, step: Step) -> str:
        if step.wording == "closed":
            return self.say("loop.finished")
        own = self._about(() if step.trial else step.why)
        clauses = (
            self.say(f"loop.so.{MARKS[mark]}", edges=own._places(sites))
            for mark in (LINE, CROSS)
            if (sites := [site for site, value in step.placed if value == mark])
        )
        return self.say("logic.so", outcome=self.say.joined("list.semicolon", clauses))

    def answer(self, placed: Candidate) -> str:
        mark = self.say(f"loop.mark.{MARKS[placed[1]]}")
        return self.say("loop.answer", edge=self.site(placed[0]), mark=mark)

    def fact(self, fact: object) -> object:
        if isinstance(fact, Cells) and fact.sites and fact.sites[0] >= self.size.cells:
            return self._places(fact.sites)
        if not isinstance(fact, Link):
            return super().fact(fact)
        if not self.lattice.cells >> fact.cell & 1:
            return self.say("loop.link.rim", dot=self.site(self.lattice.site(fact.dot)))
        return self.say(
            "loop.link.dot" if fact.number is None else "loop.link.number",
            corner=self._place(self.lattice.site(fact.cell), [self._parts[fact.dot - fact.cell]]),
            number=fact.number,
            counts=self.say(f"loop.lines.{AMOUNTS[tuple(fact.counts)]}"),
        )

    def _about(self, sites: Sequence[int]) -> "LoopNarrator":
        """Return a narrator that names edges and dots by the cells among some sites, if it can."""
        narrator = copy(self)
        narrator._subject = sites
        return narrator

    def _places(self, sites: Sequence[int]) -> str:
        """Return the names of some edges or dots, with those of one cell together."""
        choices, parts = [self._cells_at(site) for site in sites], dict[int, list[str]]()

        def aptness(cell: int) -> tuple[bool, int, bool]:
            row, column = divmod(cell, self.size.columns)
            shared = sum(cell in options for options in choices)
            return cell in self._subject, shared, self.puzzle.givens[row][column] is not None

        for options in choices:
            cell = max(options, key=aptness)
            parts.setdefault(cell, []).append(options[cell])
        return self._listed([self._place(*pair) for pair in parts.items()], "and")

    def _cells_at(self, site: int) -> dict[int, str]:
        """Return the cells that have an edge or a dot, and which part of each it is."""
        lattice, spot = self.lattice, self.lattice.spot(site)
        near = {spot - pace: part for pace, part in self._parts.items()}
        return {lattice.site(at): part for at, part in near.items() if lattice.cells >> at & 1}

    def _place(self, cell: int, parts: Sequence[str]) -> str:
        words = self.say.joined("list.comma", (self.say(f"loop.part.{part}") for part in parts))
        return self.say("loop.place", cell=self.site(cell), parts=words)


class LoopHints(LogicHints):
    def ems(self, section: LogicSection, strength: int) -> float:
        """Allow for the side's name after each cell's."""
        return super().ems(section, strength) + (4, 8, 5)[strength]

    def given_away(self, placed: Sequence[Candidate], graded: Graded, narrator: Narrator) -> str:
        """Return the next line, other than at the place that the second hint names."""
        return narrator.answer(next(one for one in placed if one[1] == LINE and one != placed[0]))

    def key(self, own: Sequence[LogicSection], strength: int, say: Locale) -> list[str]:
        """Say also what a cross means."""
        legend, *rest = super().key(own, strength, say)
        return [say.sentences(legend, say("loop.legend_cross")), *rest]

    def naming(self, say: Locale) -> str:
        """Return the words by which a third hint can be read: the four sides, cross and line."""
        keys = (*(f"part.{side}" for side in SIDES), *(f"mark.{mark}" for mark in MARKS.values()))
        is_readable = naming_in(say("logic.cell", row=1, column=2))
        return "|".join(say(f"loop.{key}") for key in keys) if is_readable else ""
