"""A cryptogram's three hints, each of which gives away a commoner letter than the last."""

from collections.abc import Sequence

from publisher.config.assets.locale import Locale
from publisher.layout.offers import Hints
from publisher.puzzles.cryptogram.model import Graded
from publisher.puzzles.hints import PlainHints
from publisher.puzzles.section import Spot


class CryptogramHints(PlainHints, Hints):
    EMS = (5, 5, 5)

    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        letters, meanings = (3 * graded.puzzle.hidden)[:3], graded.puzzle.meanings
        return [[f"{letter} = {meanings[letter]}"] for letter in reversed(letters)]

    def naming(self, say: Locale) -> str:
        return ""
