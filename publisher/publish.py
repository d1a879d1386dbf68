"""From an edition to files: written aside, checked, and only then put in place."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from publisher.edition import Edition
from publisher.errors import Problem, PublisherError
from publisher.formats import manifest
from publisher.job import WRITING, Job, checkpoint
from publisher.layout.placement import Placement
from publisher.page.values import LazyPages, Page, Table
from publisher.render.files import write_document, write_table
from publisher.store.folder import Folder
from publisher.store.manifest import Entry, fields_of
from publisher.textfile import digest_of


class Staged(NamedTuple):
    """An edition's files, waiting in its folder's staging place."""

    entries: list[dict[str, Any]]  # of the manifest
    verified: list[str]  # what was found to be right


def stage(
    edition: Edition, entries: Sequence[Entry], head: dict[str, Any], folder: Folder, job: Job
) -> Staged:
    """Write the files and their manifest, which starts with `head`. A printer's are verified."""
    _write_files(edition, folder, job)
    # `verify` cannot read these, so it checks that they are unchanged.
    unread = (
        name for name, file in edition.files.items() if file.pages and not name.endswith(".pdf")
    )
    digests = {name: digest_of(folder.staged / name) for name in unread}
    fields = {"kind": edition.settings.kind, "seed": head["seed"], "files": list(edition.files)}
    fields |= {"digests": digests, **edition.record(), **head}
    listed = list(map(_listed, edition.placements, entries))
    with folder.create(manifest.FILE) as stream:
        stream.write(manifest.manifest_text(fields, listed).encode())
    checkpoint()
    verified = _verified(folder.staged, job) if edition.design.printer.commercial else []
    folder.sync()
    return Staged(listed, verified)


def _write_files(edition: Edition, folder: Folder, job: Job) -> None:
    total, done = sum(file.pages for file in edition.files.values()), count(1)

    def counted_off(pages: Sequence[Page], at: int) -> Page:
        page = pages[at]
        job.advance(WRITING, next(done), total)
        return page

    for name in edition.files:
        content = edition.content(name)
        with folder.create(name) as stream, edition.tracing_characters():
            if isinstance(content, Table):
                write_table(content, stream)
            else:
                pages = LazyPages(len(content.pages), partial(counted_off, content.pages))
                write_document(
                    content._replace(pages=pages), stream, edition.design.faces.text.fonts[0]
                )
        checkpoint()


def _listed(placement: Placement, entry: Entry) -> dict[str, Any]:
    checkpoint()
    return {
        "number": placement.number,
        **fields_of(entry),
        **placement.notes,
        "printed": placement.printed._asdict(),
        "answer": placement.answer and placement.answer._asdict(),
    }


def _verified(staged: Path, job: Job) -> list[str]:
    """What was checked. Files that a printer would refuse never replace the last good ones."""
    from publisher.verify.folder import verify_folder

    checkpoint()
    report = verify_folder(staged, job)
    if report.problems:
        fix = "Try fewer puzzles a page or another template. The last build is unchanged."
        failure = Problem("The new files failed their check, and were not kept.", fix)
        raise PublisherError(*report.problems, failure)
    return report.checked
