"""The one way through: settings, orders, puzzles, an edition, files."""

from collections import Counter
from contextlib import ExitStack, closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from publisher.chance import new_seed
from publisher.config.settings.publication import Publication
from publisher.edition import Edition
from publisher.errors import InputError, Problem
from publisher.formats import manifest
from publisher.job import Job, checkpoint
from publisher.layout.placement import PlannedFile
from publisher.publish import stage
from publisher.store.folder import building_in
from publisher.store.journal import Journal, Start, journal_start
from publisher.store.manifest import Entry, Manifest, issue_from, read_manifest
from publisher.supply.gather import Past, Tally
from publisher.supply.make import NotFound
from publisher.supply.supply import supply
from publisher.textfile import beside

if TYPE_CHECKING:
    from publisher.store.history import History


class Options(NamedTuple):
    out: Path | None = None
    seed: int | None = None
    fresh: bool = False


class Built(NamedTuple):
    folder: Path
    files: list[PlannedFile]
    grades: Counter[str]
    tally: Tally
    seed: int
    backup: str | None
    verified: list[str]


def preview(settings: Publication, seed: int, job: Job, past: Past | None = None) -> Edition:
    """The edition that a build would make, with no folder. Puzzles are made as pages need them."""
    with job.running():
        lineup, _ = supply(settings, seed, past or Past(), job)
        return Edition(settings, lineup)


def build(settings: Publication, options: Options, job: Job) -> Built:
    """Make the files. The layout's warnings are given before any time is spent on puzzles."""
    path = options.out or Path("output", settings.file.stem if settings.file else "sudoku")
    with job.running(), building_in(path) as folder, ExitStack() as stack:
        last = _last_build(path / manifest.FILE, options.fresh)
        asked = settings.seed if options.seed is None else options.seed
        start = _start(asked, options.fresh, last, journal_start(folder.work))
        earlier = last.puzzles if last and last.seed == start.seed and not options.fresh else []
        history = _history(settings, path, start.seed, earlier, stack, job)
        past, previous = Past(earlier), None
        if history:
            if settings.date_range:
                earlier = earlier + ([] if options.fresh else history.own_issues(asked))
                previous = history.previous_issue()
            issue = issue_from(previous) if previous else None
            past = Past(earlier, history.published, history.published_elsewhere, issue)
        journal = stack.enter_context(closing(Journal(folder.work, start)))
        lineup, stock = supply(settings, start.seed, past, job, journal)
        edition = Edition(settings, lineup)
        job.warn(*edition.warnings)
        if options.fresh and any(section.source for section in settings.sections):
            fix = "For its next puzzles, add a ledger, and build into a new folder with --out."
            job.warn(Problem("--fresh does not move on through a file of puzzles.", fix))
        try:
            entries = stock.entries()
        except NotFound:
            if asked is None and not earlier:
                journal.discard()  # or the next run would be held to an unlucky seed
            raise
        changes = stock.warnings()
        head = {"seed": start.seed, **({"previous": previous} if previous else {})}
        staged = stage(edition, entries, head, folder, job)
        backup = folder.back_up(manifest.FILE) if _loses_puzzles(path, last, entries) else None
        checkpoint()  # the last: from here on, the build is finished whatever is asked
        with history.recording(staged.entries, previous) if history else nullcontext():
            folder.commit(filter(None, [backup, *edition.files, manifest.FILE]))
        journal.discard()
        folder.retire(_outdated(settings, last) - {*edition.files, manifest.FILE})
        job.warn(*changes, *(history.warnings if history else []))
    grades = Counter(each.graded.difficulty for each in entries)
    files = list(edition.files.values())
    return Built(path, files, grades, stock.tally, start.seed, backup, staged.verified)


def _history(
    settings: Publication, folder: Path, seed: int, earlier: list[Entry], stack: ExitStack, job: Job
) -> "History | None":
    if not settings.ledger:
        return None
    from publisher.store.history import History
    from publisher.store.ledger import open_ledger

    path = beside(settings.place_of("ledger"), settings.ledger)
    waiting = Problem(f"Another build is using {path}. This one will go on when it has finished.")
    ledger = stack.enter_context(open_ledger(path, lambda: job.warn(waiting)))
    if ledger.is_new:
        job.warn(Problem(f"There was no ledger at {path}, so a new one is started."))
    return History(ledger, settings, folder, seed, earlier)


def _loses_puzzles(folder: Path, last: Manifest | None, now: list[Entry]) -> bool:
    if last is None:
        return (folder / manifest.FILE).exists()
    printed = {each.graded.puzzle for each in now}
    return any(each.graded.puzzle not in printed for each in last.puzzles)


def _outdated(settings: Publication, last: Manifest | None) -> set[str]:
    """The last build's files, but for a column's other dates, which may not be in print yet."""
    if last is None:
        return set()
    dates = settings.date_range
    days = (each.day for each in last.puzzles if each.day)
    others = tuple(str(day) for day in days if dates and not dates.first <= day <= dates.last)
    return {name for name in last.files if not name.startswith(others)}


def _start(asked: int | None, fresh: bool, last: Manifest | None, stopped: Start | None) -> Start:
    """The seed to use. A finished build outranks a stopped one; --fresh continues a --fresh."""
    if asked is not None:
        return Start(asked)
    if not fresh:
        return Start(last.seed) if last else stopped or Start(new_seed())
    if stopped and stopped.redrawn and not (last and last.seed == stopped.seed):
        return stopped
    return Start(new_seed(), redrawn=True)


def _last_build(path: Path, fresh: bool) -> Manifest | None:
    try:
        return read_manifest(path) if path.exists() else None
    except InputError:
        if fresh:
            return None
        raise
