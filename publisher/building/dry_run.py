"""A dry run: the same pages and puzzles as a real build would print, with nothing written."""

from collections.abc import Iterator
from threading import RLock
from typing import NamedTuple

from publisher.base.job import Job
from publisher.building.limits import check_total
from publisher.building.options import BuildOptions
from publisher.building.packs import show_in_first_weeks
from publisher.building.preparing import Prepared
from publisher.building.publication import find_publication
from publisher.building.remarks import remarks_before
from publisher.building.supply.gather import PuzzleCache
from publisher.building.supply.replace import handle_for
from publisher.building.volume import VolumeBuild
from publisher.config.project import Project
from publisher.config.samples import sample_text_in
from publisher.layout.edition import Edition
from publisher.ledger.file import ledger_copy


class Replacement(NamedTuple):
    """The arguments that make a build replace one puzzle."""

    which: str  # for --replace
    is_built: bool  # if not, it must be built first


class DryRun:
    """A project's editions, laid out in memory and looked up by their folder in the build.

    Puzzles are made only when a page needs them.
    """

    def __init__(
        self, project: Project, options: BuildOptions, job: Job, tries: PuzzleCache
    ) -> None:
        self.project, options = project, options._replace(config=project.file)
        check_total(project)
        job.warn(*sample_text_in(project))
        ledger = ledger_copy(project.ledger, job.warn)
        found = find_publication(project, ledger, options, job.warn)
        prepared = Prepared(project, ledger, found, options, job)
        job.warn(*remarks_before(prepared, ledger, found, options))
        prepared.lay_out(tries)
        show_in_first_weeks(prepared.packs)
        self._volumes, self._siblings = prepared.volumes, prepared.siblings
        self._homes = {
            volume.volume.folder_of(name): (volume, name)
            for volume in self._volumes
            for name in volume.editions
        }
        self._unmade, self._making = list(self._volumes), RLock()

    @property
    def folders(self) -> list[str]:
        return list(self._homes)

    def edition(self, folder: str) -> Edition:
        volume, name = self._homes[folder]
        if _may_repeat(volume):
            self._make_earlier_volumes(volume)
        return volume.editions[name]

    def puzzles_on(self, folder: str, file: str, page: int) -> Iterator[int]:
        """Yield the index of each puzzle that is printed or answered on a page."""
        for at, placement in enumerate(self.edition(folder).placements):
            if (file, page) in (placement.printed, placement.answer):
                yield at

    def replacement(self, folder: str, at: int) -> Replacement:
        volume, _ = self._homes[folder]
        puzzle = self.edition(folder).lineup.puzzles[at].puzzle
        is_built = any(entry.puzzle == puzzle for entry in volume.start.past.printed)
        return Replacement(handle_for(puzzle), is_built)

    def _make_earlier_volumes(self, volume: VolumeBuild) -> None:
        """Make the puzzles of the earlier volumes whose puzzles could repeat.

        Small grids do repeat, and the volume that is built first has first choice.
        """
        with self._making:
            while volume in self._unmade[1:]:
                if _may_repeat(self._unmade[0]):
                    self._unmade[0].make_puzzles(self._siblings)
                del self._unmade[0]


def _may_repeat(volume: VolumeBuild) -> bool:
    orders = (
        order for edition in volume.editions.values() for order in edition.lineup.orders.puzzles
    )
    return any(order.section.family.may_repeat(order.recipe) for order in orders)
