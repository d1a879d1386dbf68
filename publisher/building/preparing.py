"""Prepares each volume of a build: its earlier puzzles and its seed. Nothing is written."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial

from publisher.base.confinement import permitted
from publisher.base.errors import (
    InputError,
    Problem,
    PublisherError,
    Setting,
    either,
    listing,
    quoted,
    run,
    setting,
    worded,
)
from publisher.base.job import Job
from publisher.base.manifest import WORK
from publisher.building import journal
from publisher.building.first_year import recorded_first_year
from publisher.building.identity import Wanted, part_for
from publisher.building.isbns import check_against_others, check_isbns, isbns_of, other_holder
from publisher.building.options import BuildOptions, today
from publisher.building.packs import packs_of
from publisher.building.pasts import (
    Start,
    column_start,
    restored,
    start_from,
    with_replaced,
    without_puzzles,
)
from publisher.building.publication import Found
from publisher.building.supply.gather import PuzzleCache
from publisher.building.supply.imports import Banks
from publisher.building.supply.lots import draw_lots
from publisher.building.supply.numbering import numbers_for, numbers_of
from publisher.building.supply.replace import named_puzzles
from publisher.building.supply.siblings import Siblings
from publisher.building.supply.supply import Numberer, own_files_of
from publisher.building.volume import Seeding, VolumeBuild
from publisher.config.project import Project, Volume
from publisher.config.settings.book import Book
from publisher.ledger.column import builds_by_day, issues_of
from publisher.ledger.file import Ledger
from publisher.ledger.manifest import part_folder
from publisher.ledger.records import Build, Part
from publisher.puzzles.values import Puzzle


class Prepared:
    """A project's volumes, ready to be laid out."""

    def __init__(
        self,
        project: Project,
        ledger: Ledger,
        found: Found,
        options: BuildOptions,
        job: Job,
        restoring: Build | None = None,
        fixed_until: date | None = None,
    ) -> None:
        """Prepare every volume of a project for building, from the ledger's earlier builds.

        With `restoring`, each volume gets the puzzles that it had in that build.
        """
        self.project, self._ledger, self._found = project, ledger, found
        self._options, self._job, self.siblings = options, job, Siblings()
        self._builds = ledger.live_builds(found.publication)
        starts = [self._start(volume) for volume in project.volumes]
        if restoring:
            pairs = zip(starts, restoring.parts, strict=True)
            starts = [restored(start, part, fixed_until or today()) for start, part in pairs]
        elif not options.same_as:
            self._check_volumes(starts)
        self.journal_start = self._seed_for_new_puzzles()
        self.volumes = [
            VolumeBuild(
                volume,
                self._avoiding_published(start),
                self._seeding(volume, start.part),
                self._numberer(volume, start.part if restoring else None),
                self._first_year(volume, start.part),
                options,
                job,
            )
            for volume, start in zip(project.volumes, self._with_replacements(starts), strict=True)
        ]

    def lay_out(self, tries: PuzzleCache, banks: Banks | None = None) -> None:
        """Plan every volume's pages and check the ISBNs.

        `banks` supplies puzzles in place of the user's puzzle files.
        """
        banks, found = banks or own_files_of(self.project, self._job), self._found
        draw_lots([(build.volume, build.seed, build.start.past) for build in self.volumes])
        for volume in self.volumes:
            volume.lay_out(banks, self.siblings, tries)
        editions = {
            build.volume.folder_of(name): edition
            for build in self.volumes
            for name, edition in build.editions.items()
        }
        self.packs = packs_of(self.project, editions, self._job)
        check_isbns(claims := isbns_of(self.project, editions))
        parts = {build.volume.folder: build.start.part for build in self.volumes}
        for claim in claims:
            check_against_others(claim, self._ledger, found.publication, found.request.folder)
            holder = other_holder(claim, parts[claim.volume.folder], self._builds)
            if holder and not (self._options.same_as or self._options.restore):
                cause = f"This ISBN is on {quoted(holder.label)}, which has other puzzles."
                own = parts[claim.volume.folder] or holder
                fix = worded(
                    "Each book needs its own. To keep a volume's number and puzzles when "
                    "another is taken out, give it ",
                    either("the line "),
                    either(
                        f"volume: {holder.number or 1}",
                        Setting("volume", (str(holder.number or 1),)),
                    ),
                    ".\n  If that book never went out",
                    run(self._options.command(same_as=own.id, fresh=self._options.fresh)),
                )
                raise InputError(Problem(cause, fix, claim.place))

    def _asked_seed(self, volume: Volume) -> int | None:
        return volume.settings.seed if self._options.seed is None else self._options.seed

    def _start(self, volume: Volume) -> Start:
        found, seed, is_fresh = self._found, self._asked_seed(volume), self._options.fresh
        present = set(found.present)
        # A withdrawn part is continued only when its own folder is built again.
        builds = [
            build
            for build in self._ledger.builds_of(found.publication)
            if build in self._builds or any(part.id in present for part in build.parts)
        ]
        if days := found.request.days:
            builds = [
                build for build in builds if build in self._builds or build.is_superseded_by(days)
            ]
            editions = {name: settings.appears_on for name, settings in volume.editions.items()}
            start = column_start(days, builds, editions, seed, is_fresh, today())
            self._check_delivered(start)
            return start
        settings, is_first = volume.settings, volume is self.project.volumes[0]
        wanted = Wanted(
            settings.label, settings.number_in_series, settings.sheet_date, None, is_first
        )
        current = part_for(wanted, builds, found.request.folder, present)
        part = part_for(wanted._replace(seed=seed), builds, found.request.folder, present)
        return start_from(None if is_fresh else part, current, builds)

    def _check_delivered(self, start: Start) -> None:
        """Raise PublisherError if the previous issue's build may not have delivered its files."""
        covered = builds_by_day(self._builds)
        for entry in (entry for entries in start.past.previous.values() for entry in entries):
            build = covered.get(entry.day) if entry.day else None
            if build and not (
                build.is_delivered or build.signature <= self._found.export.signature
            ):
                cause = f"The build of {build.days} was stopped as it finished, so it is in doubt."
                raise PublisherError(Problem(cause, "Run that build again first."))

    def _check_volumes(self, starts: Sequence[Start]) -> None:
        """Raise InputError if adding or moving a volume would make another lose its puzzles."""
        pairs, options = list(zip(self.project.volumes, starts, strict=True)), self._options
        replaced = [v.folder for v, start in pairs if start.past.printed and not start.part]
        added = [volume.folder for volume, start in pairs if not start.past.printed]
        if replaced and added:
            cause = (
                f"That would add {listing(added, 'and')}, and also replace every puzzle of "
                f"{listing(replaced, 'and')}."
            )
            how = (
                either("without --fresh", "with the puzzles as they were")
                if options.fresh
                else "with the seed as it was"
            )
            fix = worded(
                "Build ", how, ": what is added gets new puzzles anyway. Then the rest can change."
            )
            raise InputError(Problem(cause, fix))
        names = Counter(_unnumbered(volume.settings.label) for volume, _ in pairs)
        built = {_unnumbered(p.label): p for b in self._builds for p in b.parts if p.folder}
        for volume, (part, *_) in pairs:
            name = _unnumbered(label := volume.settings.label)
            was = built.get(name) if volume.number and not volume.is_week else None
            if (
                was
                and part
                and part.label != label
                and was.number != volume.number
                and names[name] == 1
            ):
                cause = (
                    f"{quoted(name)} was built as volume {was.number}, and is now volume "
                    f"{volume.number}."
                )
                fix = worded(
                    "To keep its number and its puzzles, put it back in its place, with new "
                    "volumes at the end, or give it ",
                    either("the line "),
                    setting("volume", was.number),
                    f".\n  If it is to have those of volume {volume.number}",
                    run(options.command(same_as=part.id)),
                )
                raise InputError(Problem(cause, fix, volume.settings.place_of()))

    def _with_replacements(self, starts: Sequence[Start]) -> list[Start]:
        """Return each volume's starting state, with the puzzles that --replace names rejected."""
        # An old ledger has a shared puzzle once, and the folder has it on each sheet.
        listed = [entry for part in self._found.export.parts for entry in part.entries]
        printed = {}
        for volume, (_, past, _) in zip(self.project.volumes, starts, strict=True):
            shared = {entry.key for entry in past.printed if entry.is_shared}
            copies = (entry for entry in listed if shared and entry.key in shared)
            printed[volume.number] = [*past.printed, *copies]
        keys = {e.key for typed in self._options.replace for e in named_puzzles(typed, printed)}
        return [s._replace(past=with_replaced(s.past, keys)) if keys else s for s in starts]

    def _avoiding_published(self, start: Start) -> Start:
        """Return a volume's starting state, changed to avoid every puzzle already published.

        After a withdrawal, the volume also gives up its own puzzles that have since been used
        elsewhere.
        """
        ledger, publication, (part, past, _) = self._ledger, self._found.publication, start

        def published(puzzle: Puzzle, fingerprint: int) -> str | None:
            places = ledger.appearances(puzzle, fingerprint)
            return f"The ledger has this puzzle already, as {places[0]}." if places else None

        def in_publication(puzzle: Puzzle, fingerprint: int) -> bool:
            places = ledger.appearances(puzzle, fingerprint)
            return any(place.build.publication == publication for place in places)

        if any(key[0] == publication for key in ledger.withdrawals):
            taken = {
                entry.key
                for entry in (*past.kept, *past.dropped)
                for place in ledger.appearances(entry.puzzle, entry.fingerprint)
                if place.build.publication != publication
                or not (entry.day or (part and place.part.id == part.id))
            }
            past = without_puzzles(past, taken)
        return start._replace(
            past=past._replace(published=published, in_publication=in_publication)
        )

    def _seed_for_new_puzzles(self) -> journal.Start:
        """Return the seed for new puzzles: the one asked for, an earlier build's, or a new one.

        A finished build's seed is preferred to a stopped build's, except with --fresh.
        """
        options = self._options
        if (asked := self._found.request.seed) is not None:
            return journal.Start(asked)
        last = self._builds[-1].parts[0].seed if self._builds else None
        stopped = journal.journal_start(permitted(options.folder / WORK / journal.FILE).parent)
        if not options.fresh and last is not None:
            return journal.Start(last)
        if stopped and (not options.fresh or (stopped.redrawn and last != stopped.seed)):
            return stopped
        return journal.Start(options.drawn_seed(), redrawn=options.fresh)

    def _seeding(self, volume: Volume, part: Part | None) -> Seeding:
        asked = self._asked_seed(volume)
        if part:
            return Seeding(part.seed, part.asked_seed if asked is None else asked, part.draw)
        seed = self.journal_start.seed if asked is None else asked
        number, days = volume.settings.number_in_series or 1, self._found.request.days
        drawn = {
            own.id
            for build in self._builds
            for own in build.parts
            if (own.seed, own.number or 1) == (seed, number) and build.is_superseded_by(days)
        }
        return Seeding(seed, asked, len(drawn))

    def _first_year(self, volume: Volume, part: Part | None) -> int | None:
        """Return the year of a book's first printing, or None for another kind of publication."""
        if not isinstance(volume.settings, Book):
            return None
        # Early ledgers have no dates, but a book is at least as old as its manifest.
        folder, manifests = self._options.folder, self._found.export.manifests
        written = (own.written for own in manifests if part_folder(folder, own) == volume.folder)
        return recorded_first_year(volume.settings, part, self._builds, written) or today().year

    def _numberer(self, volume: Volume, restoring: Part | None) -> Numberer | None:
        days, dates = self._found.request.days, volume.settings.date_range
        if not (days and dates):
            if self._options.renumber:
                cause = "--renumber is for a column. These numbers have no gaps."
                raise InputError(Problem(cause, "Leave it out."))
            return None
        if restoring:
            return partial(numbers_of, restoring)
        issues, renumber = issues_of(self._builds), self._options.renumber
        return partial(
            numbers_for, days=days, issues=issues, stated=dates.first_number, renumber=renumber
        )


def _unnumbered(label: str) -> str:
    """Return a volume's label without its number."""
    return label.rpartition(" / ")[0]
