"""A word search's three hints, all about its hardest word: its row, its direction and its start."""

from collections.abc import Sequence

from publisher.config.assets.locale import Locale
from publisher.layout.offers import Hints
from publisher.puzzles.hints import PlainHints, naming_in
from publisher.puzzles.section import Spot
from publisher.puzzles.word_search.grades import GRADES
from publisher.puzzles.word_search.model import NAME, Find, Graded
from publisher.puzzles.word_search.solve import grade_of


def way_of(find: Find, say: Locale) -> str:
    """Return the words for the direction in which a word runs."""
    down, across = find.direction
    parts = ("up", "", "down")[down + 1], ("left", "", "right")[across + 1]
    return say(f"{NAME}.way.{'_'.join(filter(None, parts))}")


def start_of(find: Find, word: str, say: Locale) -> str:
    """Return the sentence that says where a word starts."""
    return say(f"{NAME}.start", word=word, row=find.start[0] + 1, column=find.start[1] + 1)


class WordSearchHints(PlainHints, Hints):
    EMS = (16, 18, 18)

    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        find, (_, word) = max(
            zip(graded.solution, graded.puzzle.words, strict=True),
            key=lambda pair: (GRADES.index(grade_of(pair[0])), -len(pair[1].typed)),
        )
        return [
            [say(f"{NAME}.runs", word=word, way=way_of(find, say))],
            [say(f"{NAME}.in_row", word=word, row=find.start[0] + 1)],
            [start_of(find, word, say)],
        ]

    def naming(self, say: Locale) -> str:
        return naming_in(say(f"{NAME}.start", word="", row=1, column=2))
