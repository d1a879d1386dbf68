"""Warns of puzzles that cannot have an aid that the settings ask for, such as hints or QR codes."""

from collections.abc import Iterable, Sequence

from publisher.base.errors import Place, Problem, Warn, listing, removal, setting, worded
from publisher.config.settings.publication import Publication
from publisher.puzzles.section import Section

# For each setting, what a family must offer.
_OFFERS = {"hints": "hints", "lessons": "teacher", "tiles": "aids", "candidates": "aids"}


def warn_of_what_is_lacking(settings: Publication, sections: Sequence[Section], warn: Warn) -> None:
    if settings.qr:
        _warn_of_missing_codes(sections, settings.place_of("qr"), warn)
    for key, offer in _OFFERS.items():
        if not getattr(settings, key, False):
            continue
        if lacking := [one.FAMILY for one in sections if not getattr(one.family, offer)]:
            types = listing(dict.fromkeys(lacking), "and")
            cause = worded(f"Puzzles of type {types} get no ", setting(key), ".")
            fix = worded("Remove ", removal(key), ".")
            if len(lacking) < len(sections):
                fix = "The others do."
            warn(Problem(cause, fix, settings.place_of(key)))


def _warn_of_missing_codes(sections: Iterable[Section], place: Place | None, warn: Warn) -> None:
    lacking: dict[str, list[str]] = {}
    for section in sections:
        if not section.code_width:
            links = section.family.links
            reason = links.needs if links else "This type of puzzle has no link to play it online."
            name = links.name_of(section) if links else section.recipe.name
            lacking.setdefault(reason, []).append(name)
    for reason, names in lacking.items():
        cause = f"These get no QR code: {listing(dict.fromkeys(names), 'and')}."
        warn(Problem(cause, reason, place))
