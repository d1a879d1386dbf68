"""A position, and the steps that change it. A step carries evidence, and no prose."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol, Self

Candidate = tuple[int, int]  # a site and a value
Facts = Mapping[str, object]

NO_FACTS: Facts = MappingProxyType({})


class Line(NamedTuple):
    """A fact that is worded as "row 3" or "column 3"."""

    kind: str  # "row" or "column"
    at: int  # from 0


class Cells(NamedTuple):
    """A fact that is worded as "R1C2 and R1C3", or with "or"."""

    sites: Sequence[int]
    joint: str = "and"


class Values(NamedTuple):
    """A fact that is worded as "1, 2 and 4", or with "or"."""

    values: Sequence[object]
    joint: str = "and"


class Fault(NamedTuple):
    """A rule that a position breaks.

    Its sentence is the phrase `FAMILY.fault.WORDING`, filled with its facts. With no wording, it
    says that nothing is left for its first site.
    """

    sites: Sequence[int]
    wording: str = ""
    facts: Facts = NO_FACTS


class Step(NamedTuple):
    """One use of a technique. It must place or remove something.

    Its reason is the phrase `FAMILY.step.TECHNIQUE`, filled with its facts, and a sentence on what
    is placed or removed follows that. `why` and `area` together hold every site that it relies on.
    """

    technique: str
    placed: Sequence[Candidate] = ()
    removed: Sequence[Candidate] = ()
    why: Sequence[int] = ()  # the sites that show why, which a diagram shades
    area: Sequence[int] = ()  # the line, run or region to look at, which is shaded lightly
    facts: Facts = NO_FACTS  # a list of facts is worded with semicolons between
    wording: str = ""  # in place of the technique's name in its phrase's key
    trial: "Trial | None" = None

    @property
    def sites(self) -> list[int]:
        """The sites that the step changes."""
        return list(dict.fromkeys(site for site, _ in (*self.placed, *self.removed)))

    @property
    def supposed(self) -> list[Candidate]:
        """The value that the step's trial supposes, and the values that would follow."""
        if not self.trial:
            return []
        return [self.trial.supposed, *(one for step in self.trial.steps for one in step.placed)]


class Trial(NamedTuple):
    """A supposition, the steps that follow from it, and the rule that is then broken."""

    supposed: Candidate
    steps: Sequence[Step]
    fault: Fault


class Position(Protocol):
    """A puzzle that is partly solved. It changes in place, and may come to break the rules."""

    def copy(self) -> Self: ...

    def place(self, site: int, value: int) -> None: ...

    def remove(self, site: int, value: int) -> None:
        """Rule a value out at a site."""

    def value(self, site: int) -> int | None:
        """Return what is given or placed at a site, or None if it is open or is no site."""

    def candidates(self, site: int) -> Sequence[int]:
        """Return the values that are left for an open site."""

    def open_sites(self) -> Iterable[int]:
        """Return the sites that have no value yet."""

    def fault(self) -> Fault | None:
        """Return a rule that is broken, if any. With no site open, it must check every rule."""


class TwoValued:
    """The base of a `Position` in which each site is 0 or 1."""

    __slots__ = ()

    def place(self, site: int, value: int) -> None:
        raise NotImplementedError

    def remove(self, site: int, value: int) -> None:
        self.place(site, 1 - value)

    def candidates(self, site: int) -> Sequence[int]:
        return 0, 1


def apply(step: Step, position: Position) -> None:
    """Make a step's changes to a position."""
    for site, value in step.removed:
        position.remove(site, value)
    for site, value in step.placed:
        position.place(site, value)


def is_full(position: Position) -> bool:
    """Tell whether a position has no open site."""
    return next(iter(position.open_sites()), None) is None
