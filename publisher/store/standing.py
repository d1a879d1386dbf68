"""Which publication a build is: the one in its folder, one that the ledger has, or a new one."""

import itertools
from collections.abc import Container, Iterable
from datetime import date
from typing import TYPE_CHECKING

from publisher.config.project import Volume
from publisher.errors import Problem, Warn
from publisher.store.doubts import Doubts
from publisher.store.entries import Entry, entry_from, identity_for
from publisher.store.intent import Intent
from publisher.store.ledger.states import PENDING, PRINTED, REJECTED, SUPERSEDED, WITHDRAWN
from publisher.store.manifest import Manifest, holds_any

if TYPE_CHECKING:
    from publisher.store.ledger.file import Appearance
    from publisher.store.ledger.history import History


class Standing:
    """One volume's past."""

    def __init__(
        self,
        volume: Volume,
        manifests: list[Manifest],
        history: "History | None",
        intent: Intent,
        is_confirmed: bool,
        warn: Warn,
    ) -> None:
        """`is_confirmed` tells that the user has said that it is the publication in its folder."""
        self.manifests, self.history = manifests, history
        self._settings, self._intent, self._warn = volume.settings, intent, warn
        self._is_listed = bool(volume.number)
        self.asked = volume.settings.seed if intent.seed is None else intent.seed
        self.seed: int | None = None  # of the build that this one follows
        self.identity: str | None = None  # unless it is a new publication
        self.earlier: list[Entry] = []
        self.rejected = [entry for each in manifests for entry in each.rejected]
        if manifests:
            self._follow_folder(volume, is_confirmed)
        if history and not intent.fresh:
            self._follow_ledger(history, is_confirmed)
        self.rejected = list({each.puzzle: each for each in self.rejected}.values())
        rejected = {each.puzzle for each in self.rejected}
        kept = {each.puzzle: each for each in reversed(self.earlier) if each.puzzle not in rejected}
        self.earlier = [each for each in self.earlier if kept.get(each.puzzle) is each]
        if history:
            history.held = set(kept)

    @property
    def as_printed(self) -> list[Entry]:
        """`earlier`, with a shared puzzle once for each sheet that has it."""
        kept = {each.puzzle for each in self.earlier if each.is_shared}
        copies = (each for one in self.manifests for each in one.puzzles if each.puzzle in kept)
        every = (*self.earlier, *copies)
        return list({(each.puzzle, each.sheet): each for each in every}.values())

    @property
    def is_same_stretch(self) -> bool:
        """Whether the folder's last build has no dates, or some of this one's."""
        dates = self._settings.date_range
        days = [entry.day for each in self.manifests for entry in each.puzzles if entry.day]
        return not (dates and days) or (min(days) <= dates.last and dates.first <= max(days))

    def new_identity(self, entries: Iterable[Entry], taken: Container[str]) -> str:
        """An id from a new publication's puzzles, with a number after it if another has that."""
        first = identity_for(each.puzzle for each in entries)
        numbered = (f"{first}-{number}" for number in itertools.count(2))
        choices = itertools.chain([first], numbered)
        return next(each for each in choices if each not in taken and self._is_free(each))

    def _is_free(self, identity: str) -> bool:
        if not (self.history and (row := self.history.latest(identity))):
            return True
        # The same issues, or the same puzzles from a file, are still the same publication.
        return bool(row.date) or row.state == WITHDRAWN or identity == self.history.predecessor

    def _follow_folder(self, volume: Volume, is_confirmed: bool) -> None:
        intent, history, dates = self._intent, self.history, volume.settings.date_range
        last = next(
            (each for each in self.manifests if each.id == intent.same_as), self.manifests[0]
        )
        known_as = history.identity_of(last) if history else None
        row = history.latest(known_as) if history and known_as else None
        doubts, self.seed = Doubts(volume, last, intent, self._warn), last.seed
        is_next_month = (
            not self.is_same_stretch and dates and last.fields.get("series") in (None, dates.series)
        )
        if not (is_confirmed or is_next_month):
            config = history.path_of(row.config) if history and row and row.config else None
            doubts.check_config(config, last.title or (row.title if row else ""))
        if not self.is_same_stretch:
            return
        original = history.path_of(row.publication) if history and row and not dates else None
        if original and not holds_any(original, last.puzzles, apart_from=self.manifests):
            original = None
        if intent.fresh or self.asked not in (None, last.seed):
            if history and not original:
                history.predecessor = known_as
            if intent.fresh and self.asked == last.seed and not history:
                cause = f"The seed {last.seed} fixes the puzzles, so --fresh makes the same again."
                self._warn(Problem(cause, "For new ones, change the seed or remove it."))
            return
        if not is_confirmed:
            doubts.check_alone(self.manifests, original)
            doubts.remark_on_changes()
        self.identity = last.id
        self.earlier = [
            entry for each in self.manifests if each.id == last.id for entry in each.puzzles
        ]
        if history:
            history.identity = known_as

    def _follow_ledger(self, history: "History", is_confirmed: bool) -> None:
        """Take up what the ledger has of this publication, even if its folder is gone."""
        from publisher.store.ledger import chain, reprints

        states = [PRINTED, PENDING]
        if (named := self._intent.same_as) and not is_confirmed:
            from publisher.store.ledger.mending import publication_named  # it loads every reader

            row = history.latest(publication_named(history.ledger, named).identity or "")
            history.predecessor = history.predecessor or history.identity
            self.earlier, states = [], [*states, SUPERSEDED, WITHDRAWN]
            self._take_up(row, history)
        elif not (self.identity or history.dates):
            has_manifest = bool(self.manifests)
            row = reprints.reprinted(
                history,
                self._settings,
                self.asked,
                self._intent,
                has_manifest,
                self._is_listed,
                self._warn,
            )
            self._take_up(row, history)
            states.append(SUPERSEDED)
        self.rejected += history.entries(REJECTED)
        self.earlier += history.entries(*states)
        if history.dates:
            history.held = {each.puzzle for each in self.earlier}
            issues = chain.own_issues(history, history.dates, self.asked, self._warn)
            days: dict[tuple[date | None, str], Entry] = {}
            for entry in (*self.earlier, *(entry_from(row.entry) for row in issues)):
                days.setdefault((entry.day, entry.slot.partition("/")[2]), entry)
            self.earlier = list(days.values())
            if issues and not self.identity and len({row.identity for row in issues}) == 1:
                self._take_up_issues(issues[0], history)
            if issues and self.seed is None:
                self.seed = issues[0].seed

    def _take_up_issues(self, row: "Appearance", history: "History") -> None:
        """Dates that were all in one earlier build are that publication again."""
        self.identity = history.identity = row.identity
        if (
            row.publication != history.folder
            and (folder := history.path_of(row.publication)).exists()
        ):
            cause = f"These dates were built in {folder}, and keep their puzzles."
            self._warn(Problem(cause, "If you meant other dates, correct start and days."))

    def _take_up(self, row: "Appearance | None", history: "History") -> None:
        if row:
            self.identity = history.identity = row.identity
            self.seed = row.seed
