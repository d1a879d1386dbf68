"""Chooses the seed from which a build's new puzzles are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.confinement import permitted
from publisher.base.manifest import WORK
from publisher.building.journal import FILE, JournalSeed, journal_seed
from publisher.building.options import BuildOptions
from publisher.ledger.records import Build, Days


class Seeding(NamedTuple):
    """The seed and draw for a volume's new puzzles. `Part` explains the fields."""

    seed: int
    asked_seed: int | None
    draw: int


def seed_for_new_puzzles(
    asked: int | None, builds: Sequence[Build], options: BuildOptions
) -> JournalSeed:
    """Return the seed for new puzzles: the one asked for, an earlier build's, or a new one.

    A finished build's seed is preferred to a stopped build's, except with --fresh.
    """
    if asked is not None:
        return JournalSeed(asked)
    last = builds[-1].parts[0].seed if builds else None
    stopped = journal_seed(permitted(options.folder / WORK / FILE).parent)
    if not options.fresh and last is not None:
        return JournalSeed(last)
    if stopped and (not options.fresh or (stopped.redrawn and last != stopped.seed)):
        return stopped
    return JournalSeed(options.drawn_seed(), redrawn=options.fresh)


def sets_drawn(seed: int, number: int, days: Days | None, builds: Sequence[Build]) -> int:
    """Return how many sets of puzzles a seed has already given to a volume or to some days."""
    parts = (part for build in builds if build.is_superseded_by(days) for part in build.parts)
    return len({part.id for part in parts if (part.seed, part.number or 1) == (seed, number)})
