"""Checks that an ISBN is on one book, in one binding and trim. Home editions do not count."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from publisher.base.errors import (
    InputError,
    Place,
    Problem,
    Setting,
    either,
    quoted,
    run,
    setting,
    worded,
)
from publisher.building.options import BuildOptions
from publisher.config.project import Project, Volume
from publisher.layout.edition import Edition
from publisher.ledger.commands import withdrawing
from publisher.ledger.ledger import Ledger
from publisher.ledger.manifest import form_of
from publisher.ledger.records import Build, IsbnUse, Part

_OWN_ISBN = worded(
    "Give each its own ", setting("isbn"), ", or ", either("remove the line", "leave it empty"), "."
)


class Claim(NamedTuple):
    """An ISBN that a build is about to print."""

    use: IsbnUse
    volume: Volume
    place: Place | None


def isbns_of(project: Project, editions: Mapping[str, Edition]) -> list[Claim]:
    """Return the ISBNs of a project, whose editions are given by folder."""
    claims = []
    for volume in project.volumes:
        for name, settings in volume.editions.items():
            if digits := settings.isbn_digits:
                design = editions[volume.folder_of(name)].design
                form = form_of(settings.binding_name, design.size)
                use = IsbnUse(digits, form if design.printer.commercial else "")
                claims.append(Claim(use, volume, settings.place_of("isbn")))
    return claims


def check_isbns(claims: Sequence[Claim]) -> None:
    """Raise InputError if one config puts an ISBN on two books, bindings or trims."""
    firsts: dict[str, Claim] = {}
    for claim in (claim for claim in claims if claim.use.form):
        first = firsts.setdefault(claim.use.digits, claim)
        if first.volume is not claim.volume:
            raise InputError(Problem("Two volumes have this ISBN.", _OWN_ISBN, claim.place))
        if first.use.form != claim.use.form:
            cause = f"This ISBN is on a {first.use.form} and on a {claim.use.form}."
            fix = worded(
                "An ISBN is for one binding and trim. Give each edition its own ",
                setting("isbn"),
                ".",
            )
            raise InputError(Problem(cause, fix, claim.place))


def check_against_others(claim: Claim, ledger: Ledger, publication: int, folder: str) -> None:
    """Raise InputError if the ledger has the claimed ISBN on another publication.

    It is also an error if the ISBN is in another folder with a different binding or trim.
    """
    for build, part, use in _in_print(ledger, claim.use.digits):
        is_other_form = build.folder != folder and use.form != claim.use.form
        is_other = build.publication != publication or (
            is_other_form and ledger.path_of(build.folder).exists()
        )
        if is_other and use.form and claim.use.form:
            where = ledger.path_of(build.folder) / part.folder
            cause = f"This ISBN is already on {quoted(part.label)}, a {use.form}, in {where}."
            fix = worded(_OWN_ISBN, " If that book never went out", withdrawing(ledger, part))
            raise InputError(Problem(cause, fix, claim.place))


def _in_print(ledger: Ledger, digits: str) -> Iterator[tuple[Build, Part, IsbnUse]]:
    """Yield the uses of an ISBN in the latest state of each book in each folder."""
    latest, met = [], set[object]()
    for build, part in ((b, p) for b in reversed(ledger.builds) for p in b.parts):
        names = {(build.publication, build.folder, name) for name in (part.id, part.label)}
        if not names & met:
            latest.append((build, part))
        met |= names
    for build, part in latest:
        newest = ledger.latest[build.publication, part.id][0]
        has_moved = newest.folder != build.folder and not ledger.path_of(build.folder).exists()
        if not (has_moved or ledger.is_withdrawn((build.publication, part.id))):
            yield from ((build, part, use) for use in part.isbns if use.digits == digits)


def check_own_volumes(
    claim: Claim, own: Part | None, builds: Sequence[Build], options: BuildOptions
) -> None:
    """Raise InputError if another book of the same publication last had the claimed ISBN."""
    if holder := other_holder(claim, own, builds):
        cause = f"This ISBN is on {quoted(holder.label)}, which has other puzzles."
        number = str(holder.number or 1)
        fix = worded(
            "Each book needs its own. To keep a volume's number and puzzles when "
            "another is taken out, give it ",
            either(f"the line volume: {number}", Setting("volume", (number,))),
            ".\n  If that book never went out",
            run(options.command(same_as=(own or holder).id, fresh=options.fresh)),
        )
        raise InputError(Problem(cause, fix, claim.place))


def other_holder(claim: Claim, own: Part | None, builds: Sequence[Build]) -> Part | None:
    """Return another book of the same publication that last had an ISBN, if there is one.

    A book stays the same if it keeps its puzzles, or its number and its title.
    """
    parts = (part for build in reversed(builds) for part in build.parts)
    holder = next((p for p in parts if any(u.digits == claim.use.digits for u in p.isbns)), None)
    if not holder or (own and own.id == holder.id):
        return None
    is_same = holder.label == claim.volume.settings.label
    return None if is_same else holder
