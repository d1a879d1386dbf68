"""The names of cells, digits, houses and marks, in the reader's language."""

from collections.abc import Iterable

from publisher.config.assets.drawings import drawing_for
from publisher.config.assets.locale import BASE, Locale, read_locale
from publisher.config.values.own_pictures import OwnPicture
from publisher.config.values.symbols import SHAPE_NAMES, SHAPES, is_drawn
from publisher.puzzles.sudoku.model.houses import House, house_total
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.model.puzzle import SYMBOLS
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.narrate.instructions import wording_for
from publisher.puzzles.sudoku.solve.board.board import Candidate
from publisher.puzzles.symbols import TWO_FIGURES

_OPERATIONS = {"+": "sum", "-": "difference", "*": "product", "/": "quotient"}


class Names:
    """Names the parts of a puzzle in one locale, with the symbols that it is printed in."""

    def __init__(
        self, locale: Locale, rules: Rules, symbols: str = SYMBOLS[1:], spelled_out: bool = False
    ) -> None:
        if symbols[0] == SYMBOLS[1]:
            locale = locale.preferring("in_digits")
        self.say, self.rules, self._symbols = wording_for([rules.variant], locale), rules, symbols
        self.spelled_out = spelled_out
        if is_drawn(symbols[0]):
            self.say = self.say.preferring("drawn")

    def cell(self, cell: int) -> str:
        row, column = divmod(cell, self.rules.side)
        key = "name.cell_in_full" if self.spelled_out else "name.cell"
        return self.say(key, row=row + 1, column=column + 1)

    def digit(self, digit: int) -> str:
        symbol = self._symbols[digit - 1]
        if isinstance(symbol, OwnPicture):
            return symbol.name
        if drawing := drawing_for(symbol):
            return self.say(f"pictures.{drawing.name}")
        if symbol not in SHAPES:
            return TWO_FIGURES.get(symbol, symbol)
        return self.say(f"the_shape.{SHAPE_NAMES[digit - 1]}")

    def placed(self, cell: int, digit: int) -> str:
        """Return the sentence that says which digit a cell holds."""
        row, column = (1 + at for at in divmod(cell, self.rules.side))
        name, symbol = self.cell(cell), self.digit(digit)
        return self.say("hints.digit", cell=name, row=row, column=column, digit=symbol)

    def house(self, house: House) -> str:
        """Return a house's name.

        A locale may give one house a name of its own, as `name.<kind>_<number>`.
        """
        key = f"name.{house.kind}"
        if self.say.has(own := f"{key}_{house.number}"):
            key = own
        name = self.say(key, number=house.number, cell=self.cell(house.cells[0]))
        return self.say(f"name.{house.grid}", house=name) if house.grid else name

    def mark(self, mark: Mark, group: str = "name") -> str:
        """Return a mark's name or, if `group` is "why", the sentence that states its rule."""
        keys = [f"{group}.{member}_{mark.kind}" for member in self.rules.variant.members]
        if mark.op:
            keys.append(
                f"{group}.{mark.kind}_{_OPERATIONS[mark.op] if len(mark.cells) > 1 else 'given'}"
            )
        line = (
            house
            for house in self.rules.houses
            if len(mark.cells) > 2 and set(house.cells) == set(mark.cells)
        )
        return self.say(
            next(filter(self.say.has, keys), f"{group}.{mark.kind}"),
            total=mark.value,
            label=mark.label,
            cell=self.cell(mark.cells[0]),
            other=self.cell(mark.cells[-1]),
            line=next(map(self.house, line), ""),
            last=self.rules.size,
        )

    def technique(self, technique: str) -> str:
        """Return a technique's name. A locale may give it another name in one variant."""
        own = f"technique.{self.rules.variant}_{technique}"
        key = self.wording(own, f"technique.{technique}")
        return self.say(key, total=house_total(self.rules.size))

    def wording(self, special: str, general: str) -> str:
        """Return the phrase key `special` if the locale has it, and otherwise `general`.

        If only the general phrase is translated, it wins over a special one in English.
        """
        english = read_locale(BASE).phrases

        def is_english(key: str) -> bool:
            key = key.replace("-", "_")
            return self.say.phrases[key].place.file == english[key].place.file

        is_apt = self.say.has(special) and (is_english(general) or not is_english(special))
        return special if is_apt else general

    def area(self, area: House | Mark) -> str:
        return self.house(area) if isinstance(area, House) else self.mark(area)

    def cells(self, cells: Iterable[int], last: str = "and") -> str:
        return self.say.listed(map(self.cell, sorted(cells)), last)

    def digits(self, digits: Iterable[int], last: str = "and") -> str:
        return self.say.listed(map(self.digit, sorted(digits)), last)

    def houses(self, houses: Iterable[House]) -> str:
        return self.say.listed(map(self.house, houses))

    def removal(self, candidates: Iterable[Candidate]) -> str:
        """Return a sentence that tells the reader to strike out these candidates.

        Digits that leave the same cells are named together.
        """
        cells_by_digit: dict[int, list[int]] = {}
        for cell, digit in sorted(candidates):
            cells_by_digit.setdefault(digit, []).append(cell)
        digits_by_cells: dict[tuple[int, ...], list[int]] = {}
        for digit, cells in sorted(cells_by_digit.items()):
            digits_by_cells.setdefault(tuple(cells), []).append(digit)
        parts = [
            self.say("step.digits_from", digits=self.digits(digits), cells=self.cells(cells))
            for cells, digits in digits_by_cells.items()
        ]
        return self.say("step.remove", candidates=self.say.joined("list.semicolon", parts))
