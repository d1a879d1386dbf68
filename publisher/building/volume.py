"""One volume's part in a build: from its past to its editions' files, staged and recorded."""

from collections import Counter
from typing import TYPE_CHECKING, Any, NamedTuple

from publisher.building.changes import changes_to
from publisher.building.refusals import check_inputs_stay, check_unrepeated
from publisher.building.staging import stage
from publisher.building.students import renaming, students_of
from publisher.config.project import Volume
from publisher.edition import Edition
from publisher.errors import Place
from publisher.job import Job
from publisher.layout.placement import PlannedFile
from publisher.store.entries import Entry, fields_of, issue_from
from publisher.store.folder import Folder
from publisher.store.intent import Intent
from publisher.store.manifest import Manifest
from publisher.store.placing import Placing
from publisher.store.sequel import sequel_of
from publisher.store.standing import Standing
from publisher.supply.gather import FirstTries, Tally
from publisher.supply.imports import Banks
from publisher.supply.past import Past
from publisher.supply.siblings import Siblings
from publisher.supply.supply import supply
from publisher.textfile import is_same_file, relative

if TYPE_CHECKING:
    from publisher.store.ledger.recording import Record


class BuiltEdition(NamedTuple):
    folder: str  # within the build's
    files: list[PlannedFile]
    verified: list[str]


class BuiltVolume(NamedTuple):
    folder: str
    grades: Counter[str]
    tally: Tally
    seed: int
    replaced: list[Entry]
    editions: list[BuiltEdition]
    students: list[str]  # as they are shown


class VolumeBuild:
    """Takes one volume through a build. Its public methods are called in the order written."""

    def __init__(
        self,
        volume: Volume,
        standing: Standing,
        seed: int,
        vacated: list[Entry],
        intent: Intent,
        job: Job,
    ) -> None:
        self.volume, self.standing, self.seed = volume, standing, seed
        self._vacated, self._intent, self._job = vacated, intent, job
        self.earlier = [each for each in standing.earlier if each not in vacated]
        dates = volume.settings.date_range
        self._sequel = sequel_of(volume, dates, standing, job.warn) if dates else None

    def lay_out(self, banks: Banks | None, siblings: Siblings, journal: FirstTries) -> None:
        """Plan every edition's pages. No puzzle is made yet, so a mistake costs no time."""
        self._students = students_of(self.volume)
        past = siblings.added_to(self._past(), self.volume)
        ledger = self.standing.history.ledger.path if self.standing.history else None
        check_unrepeated(self.volume, self.earlier, past, ledger, self._intent)
        self.supplied = supply(self.volume, banks, self.seed, past, self._job, journal)
        siblings.remember(self.volume.folder, self.supplied.stock.ready)
        self.editions = {
            name: Edition(settings, self.supplied.lineups[name])
            for name, settings in self.volume.editions.items()
        }
        for name, edition in self.editions.items():
            self._job.warn(*edition.warnings)
            check_inputs_stay(edition, self._intent.folder / self.volume.folder_of(name))

    def make_puzzles(self, siblings: Siblings) -> None:
        self._entries = self.supplied.stock.entries()
        siblings.remember(self.volume.folder, [each.graded for each in self._entries])

    def stage(self, folder: Folder, taken_ids: set[str], labels: dict[str, str]) -> None:
        """Write each edition's files aside.

        `labels` has those of the series' volumes, by folder.
        """
        self._labels = labels
        self.identity = self.standing.identity or self.standing.new_identity(
            self._entries, taken_ids
        )
        taken_ids.add(self.identity)
        self._staged = {}
        for name, edition in self.editions.items():
            entries = [self._entries[at] for at in self.supplied.places[name]]
            within = self.volume.folder_of(name)
            self._staged[name] = stage(
                edition, entries, self._head(name), folder, within, self._job
            )
        self.changes = changes_to(
            self.standing,
            self._vacated,
            [each.manifest for each in self._staged.values()],
            self._intent,
            self.volume.settings.date_range,
        )
        if self.volume.folder:
            self.changes = [each._replace(place=Place(self.volume.folder)) for each in self.changes]

    def place(self, placing: Placing) -> None:
        """Plan the moves that put the staged files in place of the last build's."""
        standing, dates = self.standing, self.volume.settings.date_range
        printed, old = {each.puzzle for each in self._entries}, list(standing.manifests)
        days = {each.day for each in standing.earlier if each.day}
        for name, staged in self._staged.items():
            if last := self._last_of(name):
                old.remove(last)
            # Format 1 forgot the files of an earlier month in the same folder.
            ours = [file.name for file in self.editions[name].files.values() if file.day in days]
            within, digests = self.volume.folder_of(name), staged.manifest["digests"]
            changed = placing.put_edition(within, digests, last, ours, dates, printed)
            if standing.manifests and standing.is_same_stretch:
                placing.changed += changed
        for last in old:
            placing.retire_edition(last, dates)

    def _last_of(self, edition: str) -> Manifest | None:
        folder = self._intent.folder / self.volume.folder_of(edition)
        return next(
            (each for each in self.standing.manifests if is_same_file(each.folder, folder)), None
        )

    def record(self) -> "Record | None":
        """Write its rows into the ledger, as pending."""
        if not (history := self.standing.history):
            return None
        from publisher.store.ledger.recording import Record

        manifests = [each.manifest for each in self._staged.values()]
        record = Record(history.ledger, manifests, history.folder, history.config)
        record.write(history.identity, history.predecessor)
        return record

    def confirm(self, record: "Record") -> None:
        from publisher.store.ledger.chain import broken_links

        history = self.standing.history
        assert history
        dates = history.dates
        record.confirm((str(dates.first), str(dates.last)) if dates else None, history.predecessor)
        if dates:
            numbers = [
                each["number"] for one in self._staged.values() for each in one.manifest["puzzles"]
            ]
            last = max((each.number or 0 for each in self.standing.earlier), default=0)
            self.changes += broken_links(history.ledger, dates, last != max(numbers), self.identity)

    def result(self) -> BuiltVolume:
        editions = [
            BuiltEdition(
                self.volume.folder_of(name), list(each.files.values()), self._staged[name].verified
            )
            for name, each in self.editions.items()
        ]
        grades = Counter(each.graded.difficulty for each in self._entries)
        tally = self.supplied.stock.tally
        students = []
        if self._students:
            from publisher.config.roster.students import roll_of

            students = roll_of(self._students)
        return BuiltVolume(
            self.volume.folder, grades, tally, self.seed, self._vacated, editions, students
        )

    def _past(self) -> Past:
        rename = renaming(self.standing.earlier, [each.name for each in self._students])
        earlier, vacated = list(map(rename, self.earlier)), list(map(rename, self._vacated))
        past = Past(earlier, [*self.standing.rejected, *self._vacated], vacated)
        if history := self.standing.history:
            past = past._replace(
                published=history.published, published_elsewhere=history.published_elsewhere
            )
        if self._sequel:
            previous = {name: issue_from(fields) for name, fields in self._sequel.previous.items()}
            past = past._replace(previous=previous, first_number=self._sequel.first_number)
        return past

    def _head(self, edition: str) -> dict[str, Any]:
        """The manifest's fields that say what publication it is."""
        settings, intent = self.volume.settings, self._intent
        dates = settings.date_range
        folder = intent.folder / self.volume.folder_of(edition)
        last = self._last_of(edition)
        # With --out, the user has chosen the folder, and equal builds give equal bytes anywhere.
        config = relative(intent.config, folder) if intent.config and not intent.out else None
        rejected = [_rejected_fields(each) for each in (*self.standing.rejected, *self._vacated)]
        head = {
            "id": self.identity,
            "kind": settings.kind,
            "seed": self.seed,
            "title": settings.title,
            "label": settings.label,
        }
        more = {
            "volume": settings.number_in_series,
            "edition": edition,
            "volumes": self._labels,
            "config": config or (last and last.id == self.identity and last.fields.get("config")),
            "rejected": rejected,
            "other_dates": last and last.files_outside(dates),
        }
        if dates and self._sequel:
            head |= {
                "series": dates.series,
                "dates": [str(dates.first), str(dates.last)],
                "first_number": dates.first_number or 0,
                "numbered_from": self._sequel.first_number,
            }
            more["previous"] = self._sequel.previous.get(edition)
        return head | {key: value for key, value in more.items() if value}


def _rejected_fields(entry: Entry) -> dict[str, Any]:
    place = {"number": entry.number, "sheet": entry.sheet, "date": entry.day and str(entry.day)}
    return {**fields_of(entry), **{key: value for key, value in place.items() if value}}
