"""The files that a config takes puzzles `from`: read, checked and rated."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from publisher.base.errors import (
    InputError,
    Place,
    Problem,
    PublisherError,
    Warn,
    either,
    setting,
    worded,
)
from publisher.base.job import RATING, Job
from publisher.base.textfile import beside
from publisher.base.workers.spread import ordered_map
from publisher.building.supply.imports import Banks, Owned
from publisher.puzzles.files import puzzles_in, usual_files
from publisher.puzzles.registry import family_named
from publisher.puzzles.repeats import Seen, repeat_of
from publisher.puzzles.section import MOST_PUZZLES, Section
from publisher.puzzles.values import Found

MOST_REPORTED = 20  # faults; `rate` lists them all
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic", ".svg")


def read_own_files(sections: Iterable[Section], job: Job) -> Banks:
    """Read and rate the sections' puzzle files, and return a lookup of puzzles by section.

    Raise PublisherError if any puzzle is broken or repeated, even one that is not needed.
    """
    banks: dict[tuple[Path, str | None], list[Owned]] = {}
    seen: Seen[tuple[Path, int, Place]] = Seen()
    for section in sections:
        if section.source and (key := _key(section)) not in banks:
            found = _read(section, key[1], job.warn)
            banks[key], faults = [], list[Problem]()
            with closing(ordered_map(_rated, found, job.cores, len(found))) as results:
                for at, result in enumerate(results):
                    job.advance(RATING, at + 1, len(found))
                    if isinstance(result, Problem):
                        faults.append(result)
                        continue
                    first = seen.admit(result.graded.puzzle, (key[0], at, result.place))
                    if first and first[:2] != (key[0], at):  # one file may be read in two ways
                        faults.append(repeat_of(first[2], result.place))
                    banks[key].append(result)
            if faults:
                raise PublisherError(*_first_few(faults))
    return lambda section: banks[_key(section)]


def _path(section: Section) -> Path:
    path = beside(section.place_of("from"), section.source or "")
    return path.absolute() if str(path) == "-" else path  # a config never reads standard input


def _key(section: Section) -> tuple[Path, str | None]:
    try:
        path = _path(section).resolve()
    except (OSError, ValueError, RuntimeError):  # opening it will say why
        path = _path(section)
    is_unstated = str(section.kind) in usual_files().unstated_rules and not section.is_ordinary
    return path, str(section.kind) if is_unstated else None


def _read(section: Section, rules: str | None, warn: Warn) -> list[Found]:
    if _path(section).suffix.lower() in PICTURES:
        cause = f"{section.source} is a picture, and not a file of puzzles."
        fix = worded(
            "A picture can become a nonogram: ",
            either(
                "write type: nonogram, and picture in place of from.",
                "choose that type of puzzle, and give the file under ",
                setting("picture"),
                ".",
            ),
        )
        raise InputError(Problem(cause, fix, section.place_of("from")))
    try:
        found = list(islice(puzzles_in(_path(section), warn, rules), MOST_PUZZLES + 1))
    except InputError as error:
        raise error.at(section.place_of("from")) from None
    if len(found) > MOST_PUZZLES:
        cause = f"{section.source} is over the limit of {MOST_PUZZLES:,} puzzles."
        raise InputError(Problem(cause, "Split it into several.", section.place_of("from")))
    if unreadable := [item for item in found if isinstance(item, Problem)]:
        raise InputError(*_first_few(unreadable))
    return [item for item in found if isinstance(item, Found)]


def _rated(found: Found) -> Owned | Problem:
    _, graded, fault = family_named(found.puzzle.type).solve(found.puzzle)
    if fault or not graded:
        return (fault or Problem("It cannot be graded."))._replace(place=found.place)
    if found.puzzle.is_full:
        cause = "This grid is full, and is not the answer to the puzzle before it."
        return Problem(cause, "Remove it, or blank some of its cells.", found.place)
    return Owned(graded, found.place, found.byline)


def _first_few(faults: list[Problem]) -> Iterator[Problem]:
    yield from faults[:MOST_REPORTED]
    if len(faults) > MOST_REPORTED:
        fix = either(
            "publisher rate checks a whole file.", "Mend these, and the next will be shown."
        )
        yield Problem(f"And {len(faults) - MOST_REPORTED:,} more.", fix)
