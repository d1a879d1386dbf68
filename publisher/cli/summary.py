"""What `build` prints when it has finished."""

from collections.abc import Iterator

from publisher.building import Built
from publisher.errors import counted
from publisher.formats.manifest import FILE


def summary_of(built: Built) -> Iterator[str]:
    total, (kept, imported, resumed) = built.grades.total(), built.tally
    grades = ", ".join(f"{count:,} {grade}" for grade, count in built.grades.items())
    yield f"{counted(total, 'puzzle')}: {grades}"
    others = {"resumed": resumed, "from your files": imported}
    middle = "".join(f"{count:,} {how}, " for how, count in others.items() if count)
    yield f"{total - sum(built.tally):,} new, {middle}{kept:,} kept, seed {built.seed}"
    if dated := [file.name for file in built.files if file.day]:
        yield f"  {built.folder / dated[0]} to {dated[-1]}  ({counted(len(dated), 'file')})"
    for file in built.files:
        if not file.day:
            extent = f"  ({counted(file.pages, 'page')})" if file.name.endswith(".pdf") else ""
            yield f"  {built.folder / file.name}{extent}"
    yield f"  {built.folder / FILE}  (keep it: it holds your puzzles)"
    if built.backup:
        yield f"  {built.folder / built.backup}  (the last build's puzzles)"
    if built.verified:
        yield "Verified from the finished files:"
        yield from (f"  {line}" for line in built.verified)
