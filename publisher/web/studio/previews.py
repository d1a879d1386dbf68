"""Previews of drafts. Layouts and puzzles are cached, so an edit costs little."""

import gc
from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

from publisher.base.errors import InputError, Problem, PublisherError
from publisher.base.job import Job
from publisher.building.dry_run import DryRun
from publisher.building.options import BuildOptions
from publisher.config.reading import config_in_place_of
from publisher.layout.edition import Edition
from publisher.layout.placement import Location
from publisher.page.values import subjects_in
from publisher.puzzles.values import Graded, Recipe
from publisher.web.editing.edits import edited
from publisher.web.studio.drafts import ConfigDraft, Edit
from publisher.web.studio.grading import reasons_for
from publisher.web.studio.messages import described
from publisher.web.studio.pictures import page_at, picture_of
from publisher.web.studio.projects import path_of
from publisher.web.studio.views import face_of, first_puzzle, section_pages, views_of

Key = TypeVar("Key")
Kept = TypeVar("Kept")
Pixels = Annotated[int, Field(ge=16, le=4000)]

MOST_DRAFTS, MOST_PUZZLES = 4, 12_000


class Recent(Generic[Key, Kept]):
    """A thread-safe cache that keeps only the most recently used values."""

    def __init__(self, most: int) -> None:
        self._most, self._kept, self._lock = most, OrderedDict[Key, Kept](), Lock()

    def get(self, key: Key) -> Kept | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, key: Key, kept: Kept) -> None:
        with self._lock:
            self._kept[key] = kept
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)


class RecentPuzzles(Recent[tuple[Recipe, str], Graded]):
    """A cache of puzzles by recipe and seed, which serves previews as the journal does builds."""

    def saved(self, recipe: Recipe, seed: str) -> Graded | None:
        return self.get((recipe, seed))

    def save(self, recipe: Recipe, seed: str, graded: Graded) -> None:
        self.put((recipe, seed), graded)


class Previews:
    def __init__(self) -> None:
        self._dry_runs = Recent[ConfigDraft, tuple[DryRun, Job]](MOST_DRAFTS)
        self._puzzles = RecentPuzzles(MOST_PUZZLES)
        self._progress: dict[str, tuple[str, int, int]] = {}

    def outline(self, draft: ConfigDraft, edition: str = "") -> dict[str, Any]:
        """Return an edition's facts, views and warnings, or the problems that stop its layout."""
        try:
            dry_run, job = self._dry_run_of(draft)
            folder = edition if edition in dry_run.folders else dry_run.folders[0]
            chosen = dry_run.edition(folder)
            views = views_of(chosen)
        except PublisherError as error:
            return {"problems": described(error.problems, draft.name, draft.text)}
        return {
            "problems": [],
            "warnings": described(job.warnings.values(), draft.name, draft.text),
            "editions": dry_run.folders,
            "edition": folder,
            "facts": sorted(chosen.facts().items(), key=_is_about_a_range),
            "views": views,
            "first_puzzle": first_puzzle(chosen),
            "section_pages": section_pages(chosen, draft.text),
            "part_pages": chosen.part_pages,
        }

    def page(
        self, draft: ConfigDraft, edition: str, file: str, page: int, width: Pixels, height: Pixels
    ) -> dict[str, Any]:
        """Return a picture of one page of a draft, with the position of each puzzle on it."""
        try:
            dry_run, chosen = self._edition(draft, edition)
            document, drawn = page_at(chosen, Location(file, page))
            picture = picture_of(chosen, document, drawn, width, height)
        except PublisherError as error:  # a puzzle that cannot be found is met only here
            return {"problems": described(error.problems, draft.name, draft.text)}
        waiting, grids = list(dry_run.puzzles_on(edition, file, page)), []
        for box, shown, *_ in subjects_in(drawn.items):
            alike = [at for at in waiting if chosen.lineup.puzzles[at] == shown]
            if alike:
                grids.append({"at": alike[0], "box": box, "label": _label(chosen, alike[0])})
            if alike[1:]:  # several pupils share it
                waiting.remove(alike[0])
        return {**picture, "grids": grids, "problems": []}

    def puzzle(self, draft: ConfigDraft, edition: str, at: int) -> dict[str, Any]:
        """Return a puzzle's label, the reasons for its grade, and how to have it replaced."""
        dry_run, chosen = self._edition(draft, edition)
        if not 0 <= at < len(chosen.placements):
            raise InputError(Problem("There is no such puzzle.", "Reload the page."))
        return {
            "label": _label(chosen, at),
            "replacement": dry_run.replacement(edition, at)._asdict(),
            **reasons_for(chosen.placements[at].spot, chosen.lineup.puzzles[at]),
        }

    def sample(
        self,
        draft: ConfigDraft,
        edits: list[Edit],
        shows: Literal["face", "page", "puzzle", "answer"],
        width: Pixels,
        height: Pixels,
    ) -> dict[str, Any]:
        """Return a picture of the cover, a page, a puzzle or its answer, after some edits."""
        dry_run, _ = self._run_dry(replace(draft, text=edited(draft.text, edits)))
        edition = dry_run.edition(dry_run.folders[0])
        pages = {"face": face_of(edition), "page": first_puzzle(edition)}
        where = pages.get(shows, Location(f"images/{shows}-1.png", 1))
        return picture_of(edition, *page_at(edition, where), width, height)

    def progress_of(self, name: str) -> tuple[str, int, int] | None:
        """Return the latest progress of a project's preview, or None if there is nothing new."""
        return self._progress.pop(name, None)

    def _edition(self, draft: ConfigDraft, folder: str) -> tuple[DryRun, Edition]:
        dry_run, _ = self._dry_run_of(draft)
        if folder not in dry_run.folders:
            raise InputError(Problem("There is no such edition.", "Reload the page."))
        return dry_run, dry_run.edition(folder)

    def _dry_run_of(self, draft: ConfigDraft) -> tuple[DryRun, Job]:
        if not (found := self._dry_runs.get(draft)):
            self._dry_runs.put(draft, found := self._run_dry(draft))
        return found

    def _run_dry(self, draft: ConfigDraft) -> tuple[DryRun, Job]:
        job = Job(progress=lambda *progress: self._progress.update({draft.name: progress}))
        project = config_in_place_of(path_of(draft.name), draft.text)
        dry_run = DryRun(project, BuildOptions(proposed_seed=draft.seed), job, self._puzzles)
        return dry_run, job


def _label(edition: Edition, at: int) -> str:
    placement = edition.placements[at]
    whose = placement.notes.get("sheet") or placement.notes.get("date")
    return f"Puzzle {placement.number}" + (f", {whose}" if whose else "")


def _is_about_a_range(fact: tuple[str, str]) -> bool:
    """Tell whether a fact is about a range, such as "Puzzles 1-40".

    There can be many such facts, so they are listed last.
    """
    return any(map(str.isdigit, fact[0]))


def warm_up() -> None:
    """Load the fonts and the layout while the start page is read, so that no preview waits."""
    draft = ConfigDraft("(sample).yaml", "puzzles: {easy: 1}\ncover: {design: bold}", 1)
    with suppress(PublisherError):
        Previews().sample(draft, [], "face", 16, 16)
    gc.freeze()  # what has been loaded stays, and need not be searched for garbage
