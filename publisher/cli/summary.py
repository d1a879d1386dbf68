"""What `build` and `history` print."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from publisher.base.errors import counted, listing
from publisher.base.manifest import FILE
from publisher.building.build import Built
from publisher.building.folder import ASIDE
from publisher.building.history import History
from publisher.building.volume import BuiltVolume
from publisher.layout.placement import PlannedFile
from publisher.ledger.records import SendAgain
from publisher.verify.findings import NOT_READ

WIDTH = 76


def summary_of(built: Built) -> Iterator[str]:
    shown: list[str] = []
    for volume in built.volumes:
        yield from _puzzles(volume)
        if (names := volume.students) and names != shown:  # weeks mostly share one list
            shown = names
            yield from _wrapped("Students:", [*(f"{name}," for name in names[:-1]), names[-1]])
        for edition in volume.editions:
            yield from _files(built.folder / edition.folder, edition.files)
            yield f"  {built.folder / edition.folder / FILE}  (the list of its puzzles)"
    for pack in built.packs:
        yield from _files(built.folder / pack.folder, pack.files)
    yield from dict.fromkeys(pack.note for pack in built.packs if pack.note)
    if built.archive:
        yield f"This is printing {built.printing}. The last build's files are kept in:"
        yield f"  {built.folder / built.archive}"
    if built.restored_text:
        yield "It is laid out with the settings that it had. Your config differs, and is unchanged."
    verified = [
        edition for volume in built.volumes for edition in volume.editions if edition.verified
    ]
    if len(verified) == 1:
        yield "Verified from the finished files:"
        yield from (f"  {line}" for line in verified[0].verified)
    elif verified:
        yield from _wrapped(
            "Verified from the finished files:", [edition.folder for edition in verified]
        )
        for edition in verified:
            partly = (line for line in edition.verified if line.endswith(NOT_READ))
            yield from (f"  {edition.folder}/{line}" for line in partly)
    yield from _to_send(built.send_again)
    if built.retired:
        yield from _wrapped(f"No longer made, and moved to {ASIDE}:", built.retired)


def history_lines(history: History) -> Iterator[str]:
    if not history.printings:
        yield "Nothing has been built from this config yet."
    for number, made, dates, change, folder, is_current in history.printings:
        about = f"for {dates}: {change}" if dates else change
        yield f"{number:>3}  {made or ''!s:<10}  {about}{' (current)' if is_current else ''}"
        yield f"{'':<17}{folder or f'Its files are gone. Build with --restore {number} for them.'}"
    yield from _to_send(history.send_again)


def _to_send(send_again: SendAgain) -> Iterator[str]:
    if send_again.files:
        yield from _wrapped("Changed, so send these again:", send_again.files)
    if send_again.stale:
        heading = "These later ones now have a wrong answer, so build them again and send them:"
        yield from _wrapped(heading, send_again.stale)


def _puzzles(volume: BuiltVolume) -> Iterator[str]:
    total, (kept, imported, resumed) = volume.grades.total(), volume.tally
    grades = ", ".join(f"{count:,} {grade}" for grade, count in volume.grades.items())
    yield f"{volume.folder + ': ' if volume.folder else ''}{counted(total, 'puzzle')}: {grades}"
    others = {"resumed": resumed, "from your files": imported}
    middle = "".join(f"{count:,} {how}, " for how, count in others.items() if count)
    yield f"{total - sum(volume.tally):,} new, {middle}{kept:,} kept, seed {volume.seed}"
    if volume.replaced:
        yield f"Replaced {listing(volume.replaced, 'and')}."


def _files(folder: Path, files: list[PlannedFile]) -> Iterator[str]:
    if dated := [file.name for file in files if file.day]:
        span = f" to {dated[-1]}" if len(dated) > 1 else ""
        yield f"  {folder / dated[0]}{span}  ({counted(len(dated), 'file')})"
    nested = Counter(file.name.partition("/")[0] for file in files if "/" in file.name)
    for inner, count in nested.items():
        yield f"  {folder / inner}  ({counted(count, 'file')})"
    for file in files:
        if file.day or "/" in file.name:
            continue
        if file.name.endswith(".pdf") and not file.is_estimated:
            yield f"  {folder / file.name}  ({counted(file.pages, 'page')})"
        else:
            yield f"  {folder / file.name}"


def _wrapped(heading: str, names: list[str]) -> Iterator[str]:
    yield heading
    line = ""
    for name in names:
        if line and len(line) + len(name) > WIDTH:
            yield line
            line = ""
        line += f"  {name}"
    yield line
