"""Sets the user's notes: a fact, quotation or greeting with each puzzle."""

from collections.abc import Callable, Iterable
from functools import cache

from publisher.base.errors import InputError, Problem, counted, quoted, worded
from publisher.layout.design import Design
from publisher.layout.lineup import Lineup
from publisher.layout.room import NoRoom
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.richtext import emphasised, without_emphasis
from publisher.page.text import Align, Style
from publisher.page.values import Group
from publisher.puzzles.notes import Note
from publisher.puzzles.section import Section

LEADING = 1.3
NEW_LINE = " // "  # as typed in a note, such as between a joke and its answer
EDGE = 0.15  # ems kept clear on each side, where an italic letter may overhang


class NoteSetter:
    """Measures and sets the notes of some sections. A setter with no notes is falsy.

    A puzzle's own note is `spot.note`. `size` is the type size, which defaults to the text's.
    """

    def __init__(self, design: Design, sections: Iterable[Section], size: float = 0) -> None:
        face = design.faces.text if design.is_large_print else design.faces.italic
        self.style = Style(face, size or design.text.size)
        self._voices = design.voices(self.style)
        if design.is_large_print:  # large print has no italics
            self._voices = self._voices._replace(italic=design.faces.bold)
        distinct = {id(section): section for section in sections}.values()
        notes = [note for section in distinct for note in section.notes or ()]
        self._marked = [note for note in notes if _is_marked(note.text)]
        widths = ((self.style.width(one.text), one) for one in notes if not _is_marked(one.text))
        self._widest_first = sorted(widths, key=lambda pair: -pair[0])
        self._longest = cache(self._find_longest)

    def __bool__(self) -> bool:
        return bool(self._widest_first or self._marked)

    def height(self, width: float) -> float:
        """Return the height of the tallest note at a width, or 0 if there are no notes."""
        return self._longest(width)[0] * LEADING * self.style.size

    def check(self, width: float, room: float) -> None:
        """Raise NoRoom, naming the tallest note, if it needs more height than `room`."""
        lines, note = self._longest(width)
        if note and self.height(width) > room:
            most = max(0, int(room / (LEADING * self.style.size)))
            cause = (
                f"{_named(note)} takes {counted(lines, 'line')}, "
                f"and its puzzle has room for {most or 'none'}."
            )
            raise NoRoom(Problem(cause, "", note.place))

    def block(self, note: str, width: float, align: Align = "centre") -> Block:
        """Set one note, whole, in a block that is no taller than `height(width)`."""
        room = self._room(width)
        return flow.indented(flow.joined(self._lines(note, room, align)), (width - room) / 2)

    def _lines(self, note: str, room: float, align: Align) -> list[Block]:
        """Return a note's printed lines, with its emphasis and the breaks that were typed."""
        style, pitch, lines = self.style, LEADING * self.style.size, list[Block]()
        wrap = style.balanced if align == "centre" else style.wrap
        for part in filter(None, note.split(NEW_LINE)):
            if _is_marked(part):
                lines += (
                    Block(pitch, [Group(line.items, 0, (pitch - line.height) / 2)])
                    for line in emphasised(self._voices, part, room, align)
                )
            else:
                lines += flow.lines(style, wrap(part, room), room, align, leading=LEADING)
        return lines

    def _room(self, width: float) -> float:
        return max(self.style.size, width - 2 * EDGE * self.style.size)

    def _find_longest(self, width: float) -> tuple[int, Note | None]:
        """Return the most lines that a note takes at a width, and that note."""
        most, longest, room = 0, None, self._room(width)
        for note in self._marked:
            if (lines := len(self._lines(note.text, room, "left"))) > most:
                most, longest = lines, note
        for natural, note in self._widest_first:
            # Any two lines in a row hold more than one line's worth, so no shorter note takes more.
            if 2 * int(natural / room) + 1 <= most:
                break
            if (lines := len(self.style.wrap(note.text, room))) > most:
                most, longest = lines, note
        return most, longest


def blaming_notes(problem: Problem, lineup: Lineup, lay_out: Callable[[Lineup], object]) -> Problem:
    """Return a problem that names the longest note, if the pages can be laid out without notes."""
    orders = lineup.orders
    notes = [note for section in orders.sections for note in section.notes or ()]
    if not notes:
        return problem
    if named := next((note for note in notes if _named(note) in problem.cause), None):
        return Problem(problem.cause, _or_shorter(problem.fix), named.place)
    every = (*orders.sections, *(order.section for order in orders.puzzles))
    bare = {id(section): section.model_copy(update={"notes": None}) for section in every}
    without = orders._replace(
        sections=[bare[id(section)] for section in orders.sections],
        puzzles=[order._replace(section=bare[id(order.section)]) for order in orders.puzzles],
        notes=(),
    )
    try:
        lay_out(lineup._replace(orders=without))
    except InputError:
        return problem
    longest = max(notes, key=lambda note: len(note.text))
    cause = worded(f"{_named(longest)} leaves too little room. ", problem.cause)
    # A fix that changes a section's own setting must point at that section.
    key = problem.place.key if problem.place else ()
    is_own = bool(key) and str(key[-1]).endswith("_per_page") and "page" not in key
    return Problem(cause, _or_shorter(problem.fix), problem.place if is_own else longest.place)


def _is_marked(text: str) -> bool:
    return NEW_LINE in text or without_emphasis(text) != text


def _named(note: Note) -> str:
    return f"The note {quoted(note.text, 40)}"


def _or_shorter(fix: str) -> str:
    return worded(fix, " Or shorten the longest notes.") if fix else "Shorten the longest notes."
