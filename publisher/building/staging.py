"""Writes an edition's files to the staging folder, and checks them before they go in place."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple, cast

from publisher.base import manifest
from publisher.base.errors import Problem, PublisherError
from publisher.base.job import WRITING, Job, checkpoint
from publisher.base.textfile import digest_of
from publisher.building.folder import Folder
from publisher.building.pictures import DRAWN_FROM, EarlierPictures
from publisher.building.placing import inside
from publisher.layout.edition import Edition
from publisher.layout.placement import Placement, PlannedFile
from publisher.ledger.entries import Entry
from publisher.page.values import Box, LazyPages, Page, Table, subjects_in
from publisher.puzzles.registry import family_named
from publisher.puzzles.values import Graded
from publisher.render.files import write_document, write_table
from publisher.render.raster import is_picture, write_picture
from publisher.verify.claims import Region
from publisher.verify.findings import MEND_YOUR_OWN
from publisher.verify.tree import verify_tree


class Staged(NamedTuple):
    """An edition's files, waiting to go into their folder."""

    manifest: dict[str, Any]
    verified: list[str]  # what was found to be right


class Written(NamedTuple):
    """What the manifest says of a PDF or a picture."""

    digest: str | None = None  # of its pages
    regions: Sequence[Region] = ()
    drawing: str | None = None  # a digest of what a picture was made from


def stage(
    edition: Edition,
    entries: Sequence[Entry],
    head: dict[str, Any],
    folder: Folder,
    within: str,
    job: Job,
) -> Staged:
    """Write an edition's files and manifest to a temporary folder, and verify any for a printer.

    The manifest's fields start with `head`. `within` is the edition's folder inside the build's.
    """
    written = write_files(edition, edition.files, folder, within, job)
    job.warn(*edition.missing_codes())
    regions = {name: file.regions for name, file in written.items() if file.regions}
    drawings = {name: file.drawing for name, file in written.items() if file.drawing}
    digests = {name: digest_of(folder.staged / within / name) for name in edition.files}
    fields = {
        **head,
        "count": len(entries),
        "files": list(edition.files),
        "digests": digests,
        "page_digests": {name: file.digest for name, file in written.items() if file.digest},
        **({DRAWN_FROM: drawings} if drawings else {}),
        **({"regions": regions} if regions else {}),
        **edition.record(),
    }
    listed = list(map(listed_fields, edition.placements, entries))
    with folder.create(inside(within, manifest.FILE)) as stream:
        stream.write(manifest.manifest_text(fields, listed).encode())
    checkpoint()
    verified = (
        verify_staged(folder.staged / within, job) if edition.design.printer.commercial else []
    )
    folder.sync([inside(within, name) for name in (*edition.files, manifest.FILE)])
    return Staged({**fields, "puzzles": listed}, verified)


def write_files(
    edition: Edition, files: Mapping[str, PlannedFile], folder: Folder, within: str, job: Job
) -> dict[str, Written]:
    """Write the files of an edition or its pack, and return the manifest's data on each."""
    total, done = sum(file.pages for file in files.values()), count(1)
    earlier = EarlierPictures(folder.path / within)

    def write(name: str) -> Written:
        checkpoint()
        with edition.drawing():
            content = edition.content(name) if name in edition.files else files[name].content()
        regions = dict[int, list[Region]]()

        def page_at(pages: Sequence[Page], at: int) -> Page:
            regions[at] = list(_regions_on(page := pages[at], at + 1))
            job.advance(WRITING, min(next(done), total), total)  # the total may be an estimate
            return page

        with folder.create(inside(within, name)) as stream, edition.drawing():
            if isinstance(content, Table):
                write_table(content, stream)
                return Written()
            pages = LazyPages(len(content.pages), partial(page_at, content.pages))
            document = content._replace(pages=pages)
            if is_picture(name):
                return Written(drawing=write_picture(document, stream, earlier.data_of))
            digest = write_document(document, stream)
        return Written(digest, list(chain(*regions.values())) if name.endswith(".pdf") else ())

    written = {name: write(name) for name in files}
    job.warn(*edition.warnings)  # drawing may have added some
    return written


def _regions_on(page: Page, number: int) -> Iterator[Region]:
    """Yield the position of each puzzle on a page that `verify` could not find by itself."""
    for box, shown, is_upside_down, title in subjects_in(page.items):
        name = cast(Graded, shown).puzzle.type
        if not family_named(name).Proof.finds_its_own:
            yield Region(number, name, _rounded(box), is_upside_down, title and _rounded(title))


def _rounded(box: Box) -> Box:
    return Box(*(round(length, 3) for length in box))


def listed_fields(placement: Placement, entry: Entry) -> dict[str, Any]:
    """Return the fields that a manifest lists for one placed puzzle."""
    checkpoint()
    spot = placement.spot
    return {
        "number": placement.number,
        **entry.fields,
        **placement.notes,
        **({"note": spot.note} if spot.note else {}),
        **spot.section.family.printing_fields(spot, entry.graded),
        "printed": placement.printed._asdict(),
        "answer": placement.answer and placement.answer._asdict(),
    }


def verify_staged(staged: Path, job: Job) -> list[str]:
    """Verify staged files and return what was checked, or raise PublisherError on a fault.

    This keeps faulty files from replacing the last good ones.
    """
    checkpoint()
    report = verify_tree(staged, job)
    if report.problems:
        fix = "The last build is unchanged."
        if any(problem.fix not in ("", MEND_YOUR_OWN) for problem in report.problems):
            fix = f"Try fewer puzzles a page or another template. {fix}"
        failure = Problem("The new files failed their check, and were not kept.", fix)
        raise PublisherError(*report.problems, failure)
    return report.checked
