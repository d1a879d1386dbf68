"""Steps as sentences."""

from collections.abc import Iterable, Sequence
from typing import Any

from publisher.config.assets.locale import Locale
from publisher.logic.model import Size
from publisher.logic.steps import Candidate, Cells, Facts, Fault, Line, Step, Values
from publisher.logic.trial import TRIAL

SEARCH = "search"  # the technique of a puzzle from elsewhere that the ladder cannot finish


def technique_phrase(family: str, group: str, technique: str, say: Locale) -> str:
    """Return a technique's name or its lesson. A family may leave those of a trial to us."""
    own = f"{family}.{group}.{technique}".replace("-", "_")
    is_shared = technique in (TRIAL, SEARCH) and not say.has(own)
    return say(f"logic.{group}.{technique}" if is_shared else own)


def legend_phrase(family: str, key: str, say: Locale) -> str:
    """Return a sentence of the legend, in a family's own words if it has any."""
    return say(f"{family}.{key}" if say.has(f"{family}.{key}") else f"logic.{key}")


class Narrator:
    """Words one puzzle's steps.

    A family of edges or shading extends `site`, `supposition`, `outcome` and `answer`.
    """

    def __init__(self, puzzle: Any, say: Locale) -> None:
        self.puzzle, self.say, self.size = puzzle, say, Size.of(puzzle.givens)

    def site(self, site: int) -> str:
        """Return a site's name, such as R2C3."""
        row, column = divmod(site, self.size.columns)
        return self.say("logic.cell", row=row + 1, column=column + 1)

    def title(self, step: Step) -> str:
        return technique_phrase(self.puzzle.type, "technique", step.technique, self.say)

    def told(self, step: Step) -> str:
        """Return a step's reason, and then what follows from it."""
        is_example = not step.sites  # it points out a rule in a finished puzzle
        return self.say.sentences(self.reason(step), "" if is_example else self.outcome(step))

    def reason(self, step: Step) -> str:
        """Return the sentences that say why a step can be taken."""
        if step.technique == SEARCH:
            return self.say("logic.searched")
        if not step.trial:
            return self.phrase(f"step.{step.wording or step.technique}", step.facts)
        supposed, steps, fault = step.trial
        return self.say.sentences(
            self.supposition(supposed),
            *map(self.told, steps),
            self.say("logic.but", fault=self.fault(fault)),
        )

    def supposition(self, supposed: Candidate) -> str:
        """Return the sentence with which a trial begins."""
        return self.say("logic.suppose", cell=self.site(supposed[0]), value=supposed[1])

    def outcome(self, step: Step) -> str:
        """Return the sentences that say what a step places and removes."""
        say = self.say
        placed = [
            say("logic.is", cells=self.fact(Cells(sites)), value=value, count=len(sites))
            for value, sites in _grouped((value, site) for site, value in step.placed).items()
        ]
        at_each = _grouped(step.removed)
        removed = [
            say(
                "logic.is_not",
                cells=self.fact(Cells(sites)),
                values=self.fact(Values(values, "or")),
                count=len(sites),
            )
            for values, sites in _grouped((tuple(v), site) for site, v in at_each.items()).items()
        ]
        return say("logic.so", outcome=say.joined("list.semicolon", [*placed, *removed]))

    def answer(self, placed: Candidate) -> str:
        """Return the sentence that gives one value away."""
        return self.say("logic.answer", cell=self.site(placed[0]), value=placed[1])

    def fault(self, fault: Fault) -> str:
        """Return a clause that says which rule is broken, with no capital and no full stop."""
        if not fault.wording:
            return self.say("logic.nothing_left", cell=self.site(fault.sites[0]))
        facts = {name: self.fact(fact) for name, fact in fault.facts.items()}
        return self.say(f"{self.puzzle.type}.fault.{fault.wording}", **facts)

    def phrase(self, key: str, facts: Facts) -> str:
        """Return one of the family's sentences, filled with facts. A `count` of 1 is singular."""
        words = self.say(f"{self.puzzle.type}.{key}", **{k: self.fact(v) for k, v in facts.items()})
        return words[:1].upper() + words[1:]

    def fact(self, fact: object) -> object:
        """Return a fact in words. A number stays as it is."""
        if isinstance(fact, Line):
            return self.say(f"logic.{fact.kind}", number=fact.at + 1)
        if isinstance(fact, Cells):
            return self._listed([self.site(site) for site in fact.sites], fact.joint)
        if isinstance(fact, Values):
            return self._listed([str(self.fact(value)) for value in fact.values], fact.joint)
        if isinstance(fact, list):
            return self.say.joined("list.semicolon", (str(self.fact(part)) for part in fact))
        return fact

    def _listed(self, words: Sequence[str], joint: str) -> str:
        if len(words) < 2:
            return "".join(words)
        first = self.say.joined("list.comma", words[:-1])
        return self.say(f"list.{joint}", first=first, last=words[-1])


def _grouped(pairs: Iterable[tuple[Any, int]]) -> dict[Any, list[int]]:
    groups: dict[Any, list[int]] = {}
    for key, member in pairs:
        groups.setdefault(key, []).append(member)
    return groups
