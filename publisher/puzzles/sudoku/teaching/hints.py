"""Sudoku's hints, with their key and the room that they take."""

from collections.abc import Sequence

from publisher.config.assets.locale import Locale
from publisher.layout.offers import Hints
from publisher.puzzles.section import Spot
from publisher.puzzles.sudoku.figures.puzzle import symbols_at
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.narrate.hints import hints_for
from publisher.puzzles.sudoku.narrate.instructions import wording_for
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.settings.section import SudokuSection

# The room for a hint in ems: for the first, for the third, and for the second by grade.
FIRST_EMS, THIRD_EMS = 22, 9
SECOND_EMS = {"beginner": 26, "easy": 26, "medium": 30, "hard": 60, "expert": 90}
# At these grades, the second hint or the first seldom names a cell.
BOXED_SECOND = {"beginner", "easy", "medium"}
BOXED_FIRST = BOXED_SECOND | {"hard", "expert"}
MOST_EMS = 120  # for a harder grade
MARKED_EMS = 36  # at least, for a second hint that names a mark and then a line


def _names_no_cell(section: SudokuSection, strength: int) -> bool:
    """Tell whether a section's hints of this strength usually name only rows, columns and boxes."""
    grades = (BOXED_FIRST, BOXED_SECOND, set[str]())[strength]
    return section.is_standard and grades.issuperset(section.grades)


class SudokuHints(Hints):
    def wordings(self, spot: Spot, graded: Graded, say: Locale) -> Sequence[Sequence[str]]:
        return hints_for(graded, Names(say, graded.puzzle.rules, symbols_at(spot, graded)))

    def key(self, own: Sequence[SudokuSection], strength: int, say: Locale) -> list[str]:
        variants = {section.variant for section in own}
        say = wording_for(variants, say)
        is_spelled_out = strength == 2 and "{cell}" not in say.phrases["hints.digit"]
        key = [] if is_spelled_out else [say("lesson.legend")]
        if key and all(_names_no_cell(section, strength) for section in own):
            namer = Names(say, own[0].recipe.rules, own[0].printed_symbols)
            key = [say(namer.wording("lesson.legend_boxes", "lesson.legend"))]
        if any(len(variant.grids) > 1 for variant in variants):
            key.append(say("hints.overlapping"))
        if strength < 2:
            terms = {"full_house": "full-house", "hidden": "hidden-single", "naked": "naked-single"}
            names = {name: say(f"technique.{term}") for name, term in terms.items()}
            key.append(say("hints.singles", **names))
        return key

    def ems(self, section: SudokuSection, strength: int) -> float:
        second = SECOND_EMS.get(section.recipe.difficulty, MOST_EMS)
        if section.variant.has_limiting_marks:
            second = max(second, MARKED_EMS)
        has_long_names = section.variant.has_long_names and strength < 2
        return (FIRST_EMS, second, THIRD_EMS)[strength] * (1.6 if has_long_names else 1)

    def sample(self, section: SudokuSection, strength: int, say: Locale) -> str:
        """Return a first hint of the usual length, for a grid of digits with no marks."""
        variant = section.variant
        is_plain = not (variant.has_long_names or variant.has_limiting_marks)
        if strength or not (is_plain and section.printed_symbols.isdecimal()):
            return ""
        single, column = say("technique.hidden-single"), say("name.column", number=8)
        look = say("hints.in_house", technique=single, houses=column)
        return say("hints.start", look=say("hints.with_digit", look=look, digits=8))

    def naming(self, say: Locale) -> str:
        """Return "row" or "column": the coordinate that this language's hints give first.

        Return "" if that is unclear, or if a hint does not end with the cell's digit.
        """
        cell = say("name.cell", row=1, column=2)
        order = {"12": "row", "21": "column"}.get("".join(filter(str.isdigit, cell)), "")
        hint = say("hints.digit", cell=1, row=1, column=1, digit=2)
        return order if hint.rstrip(".。").endswith("2") else ""
