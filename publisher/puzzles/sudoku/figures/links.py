"""The addresses at which a Sudoku can be played, and their QR codes."""

from publisher.config.assets.locale import Locale
from publisher.config.values.symbols import is_drawn, is_picture
from publisher.layout.figures.codes import qr_code
from publisher.layout.offers import Links
from publisher.page.values import Item
from publisher.puzzles.sudoku.formats.structured.fpuzzles import packed
from publisher.puzzles.sudoku.formats.writing import holds
from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.narrate.instructions import about, brief_ruleset
from publisher.puzzles.sudoku.settings.section import SudokuSection

PLAY_AT = "https://sudokuexchange.com/play/?s="
PLAY_VARIANT_AT = "https://sudokupad.app/fpuzzles"
# The characters in a wide code of 89 modules, and of 97 where the rules would not fit otherwise.
USUAL_LINK, LONGEST_LINK = 718, 858
# Modules of over 0.4 mm, which a phone reads from uncoated paper; or 89 modules of 0.38 mm.
QR_WIDTH, WIDE_QR_WIDTH = 46.0, 96.0


class SudokuLinks(Links):
    needs = "A code needs digits, one grid of up to 9x9, and few enough marks to scan."

    def width(self, section: SudokuSection) -> float:
        is_small = section.variant.has_short_links and section.size <= 9
        if not is_small or section.symbols != "digits" or section.words:
            return 0
        return QR_WIDTH if section.is_standard else WIDE_QR_WIDTH

    def name_of(self, section: SudokuSection) -> str:
        name, symbols = section.recipe.name, section.printed_symbols
        if section.symbols == "digits" and not section.words:
            return name
        if section.words or not is_drawn(symbols[0]):
            return f"{name} of letters"
        return f"{name} of {'pictures' if is_picture(symbols[0]) else 'shapes'}"

    def is_sure(self, section: SudokuSection) -> bool:
        return section.is_standard

    def link(self, puzzle: Puzzle, say: Locale, longest: int) -> str | None:
        """Return a URL at which the puzzle can be played online, or None if none can hold it.

        It always carries the rules: in brief, and then without the title, if room is short.
        """
        if puzzle.rules.is_standard:
            return PLAY_AT + "".join(map(str, puzzle.givens))
        if not holds("fpuzzles", puzzle.rules):
            return None
        words = about(puzzle.rules, say)
        brief = {"ruleset": brief_ruleset(puzzle.rules, say)}
        briefer = (words, words | brief, brief)
        links = (PLAY_VARIANT_AT + packed(puzzle, some) for some in briefer)
        return next((link for link in links if len(link) <= longest), None)

    def has_code(self, puzzle: Puzzle, say: Locale) -> bool:
        return bool(self.link(puzzle, say, LONGEST_LINK))

    def code(self, puzzle: Puzzle, say: Locale) -> list[Item]:
        link = self.link(puzzle, say, USUAL_LINK) or self.link(puzzle, say, LONGEST_LINK)
        if not link:
            return []
        # Any mask suits digits as mixed as these, and choosing the best is most of the work.
        if puzzle.rules.is_standard:
            return qr_code([PLAY_AT, link.removeprefix(PLAY_AT)], QR_WIDTH, "l", 2)
        return qr_code(link, WIDE_QR_WIDTH, "l", 2)
