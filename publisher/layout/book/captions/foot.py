"""Draws what goes under a book's puzzle: a credit, blanks, the answer's page, a note, lines."""

from collections.abc import Sequence

from publisher.layout.book.captions.facts import LINE, Blanks, Facts
from publisher.layout.book.captions.fill_ins import blank, empty_stars, stars_width
from publisher.layout.design import Design
from publisher.layout.figures.mascots import mascot
from publisher.layout.grounds import has_sides, panel_ground
from publisher.layout.jotting import lines_to_write_on
from publisher.layout.notes import NoteSetter
from publisher.layout.rules import hairline
from publisher.layout.words import dotted
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item, Link

# These heights are in lines of small print.
BYLINE, BLANKS, ROOMY_BLANKS, BEFORE_NOTE, BEFORE_RULED_NOTE = 1.1, 1.25, 1.9, 0.5, 2.4
# These lengths are in ems of small print.
SHORTEST_BLANK, LONGEST_BLANK = 5, 14
WIDE = 40  # a puzzle this wide has larger small print, and more room over its blanks
ENLARGED = 1.22  # times the size of small print
ROOMY_BYLINE = 2.4  # ems of text
TALLEST_BAR, LOWEST_PARADE = 4.4, 4
STARS_IN_BAR = 0.8  # as a share of its height
STAR_PANEL = 6.5, 9.5  # its least and greatest heights, in ems of text


def least_height(design: Design, samples: Sequence[Facts], blanks: Blanks, note: float) -> float:
    """Return the least height under a puzzle. `note` is the height of the tallest note."""
    lines = BYLINE * any(facts.byline for facts in samples) + BLANKS * bool(blanks.asked)
    lines += any(facts.time or facts.answer for facts in samples) + BEFORE_NOTE * bool(note)
    return lines * LINE * design.small.size + note


class Foot:
    """Draws what goes under puzzles of one width, with as many extras as there is room for."""

    def __init__(
        self,
        design: Design,
        samples: Sequence[Facts],
        blanks: Blanks,
        notes: NoteSetter,
        room: Box,
        has_lines: bool,
    ) -> None:
        """Share out the height of `room`. If `has_lines`, what is left is ruled to write on."""
        self._design, self._notes, self._width = design, notes, room.width
        small, self._line = design.small, LINE * design.small.size
        self._has_byline = any(facts.byline for facts in samples)
        self._words = max(small.width(dotted(one.time, one.answer)) for one in samples)
        note = notes.height(room.width)
        bare = least_height(design, samples, Blanks((), ()), note)
        spare = room.height - bare
        self._is_wide = room.width >= WIDE * small.size
        tallest = (ROOMY_BLANKS if self._is_wide else BLANKS) * self._line

        self._blanks, self._shares_line, self._blanks_height = blanks.asked, False, 0.0
        for labels in (blanks.offered, blanks.asked):
            needed = sum(small.width(one) + (SHORTEST_BLANK + 1.5) * small.size for one in labels)
            shares = bool(labels and self._words) and needed + self._words <= room.width
            most = spare + shares * self._line
            if (
                labels == blanks.asked
                or shares
                or (most >= BLANKS * self._line and needed <= room.width)
            ):
                self._blanks, self._shares_line = labels, shares
                self._blanks_height = min(tallest, most) if labels else 0
                spare = most - self._blanks_height
                break

        self._byline_height = BYLINE * self._line * self._has_byline
        roomy = ROOMY_BYLINE * design.text.size
        if self._has_byline or any(facts.letters for facts in samples):
            extra = max(0, min(roomy - self._byline_height, spare))
            if self._byline_height + extra >= BYLINE * self._line:
                self._has_byline, self._byline_height = True, self._byline_height + extra
                spare -= extra

        self._bar = self._star_bar(samples, spare)
        self._stars = Block(0, []) if self._bar else self._stars_to_color(spare)
        spare -= self._bar.bottom - self._line if self._bar else self._stars.height
        self._is_note_ruled = bool(note) and spare >= (BEFORE_RULED_NOTE - BEFORE_NOTE) * self._line
        spare -= self._is_note_ruled * (BEFORE_RULED_NOTE - BEFORE_NOTE) * self._line
        self._parade = self._parade_height(samples, spare)
        spare -= self._parade
        self._lines = self._jotting(spare if has_lines else 0)
        self.height = room.height - spare + self._lines.height

    def draw(self, facts: Facts) -> list[Item]:
        """Draw a puzzle's foot, downwards from the bottom of its grid."""
        blocks = [self._byline(facts)] if self._has_byline else []
        if self._bar:
            blocks.append(self._in_bar(facts, self._bar))
        elif self._words or self._blanks:
            blocks.append(self._small_print(facts))
        blocks += [self._stars, self._pictures(facts), self._lines]
        if facts.note:
            blocks.append(self._note(facts.note))
        return list(flow.joined(blocks).items)

    def _byline(self, facts: Facts) -> Block:
        """Draw a puzzle's letters with their label if that fits, or else its byline."""
        design, width, height = self._design, self._width, self._byline_height
        text, style = facts.byline, design.bold
        if facts.letters and style._replace(size=design.smallest).width(facts.letters) <= width:
            text = facts.letters
            style = style._replace(size=max(style.size, min(1.25 * style.size, 0.55 * height)))
        style = style.narrowed(text, width, design.smallest)
        baseline = height - 0.2 * self._line
        return Block(
            height, style.line(style.shortened(text, width), width / 2, baseline, "centre")
        )

    def _small_print(self, facts: Facts) -> Block:
        """Draw the blanks, the likely time and the answer's page, on one line or on two."""
        design, width, em = self._design, self._width, self._design.small.size
        own_line = self._line if self._words and not self._shares_line else 0
        height = own_line + self._blanks_height
        baseline = (own_line or height) - 0.18 * self._line
        both, usual = dotted(facts.time, facts.answer), self._print_style()
        style = usual.narrowed(both, width, design.smallest)
        items: list[Item] = []
        if self._shares_line:
            items += style.line(both, width, baseline, "right")
        else:
            items += style.line(facts.time if style.width(both) <= width + 1 else "", 0, baseline)
            items += style.line(facts.answer, width, baseline, "right")
        if wide := style.width(facts.answer):
            area = Box(width - wide, baseline - style.size, wide, 1.35 * style.size)
            items.append(Link(area, facts.answer_page))
        if self._blanks:
            words = self._words * usual.size / em
            room = width - words - 0.5 * em if self._shares_line else width + em
            pitch = min(room / len(self._blanks), (LONGEST_BLANK + 1) * usual.size)
            for at, label in enumerate(self._blanks):
                y = height - 0.18 * self._line
                items += blank(design, label, at * pitch, pitch - em, y, usual)
        return Block(height, items)

    def _print_style(self) -> Style:
        """Return the style of the small print, which is larger where its one line has room."""
        small = self._design.small
        size = max(small.size, round(min(ENLARGED * small.size, self._design.text.size), 1))
        blanks = sum(small.width(one) + (SHORTEST_BLANK + 1.5) * small.size for one in self._blanks)
        has_room = ENLARGED * (blanks + self._words) <= self._width
        has_room &= self._shares_line and self._blanks_height >= BLANKS * self._line
        return small._replace(size=size) if self._is_wide and has_room else small

    def _note(self, text: str) -> Block:
        design, width = self._design, self._width
        before = (BEFORE_RULED_NOTE if self._is_note_ruled else BEFORE_NOTE) * self._line
        note = self._notes.block(text, width, design.align)
        items: list[Item] = [Group(note.items, 0, before)]
        if self._is_note_ruled:
            left = 0 if design.align == "left" else 0.43 * width
            y = before - 0.6 * self._line
            items.append(hairline(design, left, left + 0.14 * width, y, design.ink))
        return Block(before + note.height, items)

    def _parade_height(self, samples: Sequence[Facts], spare: float) -> float:
        """Return the height of a row of pictures in the room that is left, or 0 for no row."""
        if not self._design.template.caption.pictures or any(one.has_pictures for one in samples):
            return 0
        height = min(spare, self._width / 3.3)
        return height if height >= LOWEST_PARADE * self._design.small.size else 0

    def _pictures(self, facts: Facts) -> Block:
        """Draw a row of pictures, high and low in turn. The puzzle's number chooses which."""
        height, items = self._parade, list[Item]()
        count = min(6, int(self._width / (0.85 * height))) if height else 0
        for at in range(count):
            pitch, top = self._width / count, (0.18 + 0.12 * (at % 2)) * height
            box = Box(at * pitch, top, pitch, 0.68 * height)
            items += mascot(self._design, 4 * facts.number + at, box, facts.symbols)
        return Block(height, items)

    def _star_bar(self, samples: Sequence[Facts], spare: float) -> Box | None:
        """Return the place of a bar that holds stars to color and the answer's page, if it fits."""
        design, em = self._design, self._design.small.size
        if design.template.caption.fill_in != "stars" or self._blanks or not self._words:
            return None
        gap = min(0.9 * em, 0.15 * em + 0.35 * spare)
        words = design.small.width(design.say("book.color_stars")) + self._words + 3.6 * em
        widest = (self._width - words) / stars_width(STARS_IN_BAR)
        height = min(TALLEST_BAR * em, self._line + spare - gap, widest)
        if height < 1.45 * em or any(facts.time for facts in samples):
            return None
        return Box(0, gap, self._width, height) if gap + height >= self._line - 0.01 else None

    def _in_bar(self, facts: Facts, bar: Box) -> Block:
        """Draw the bar, with stars to color at its left and the answer's page at its right."""
        design, style = self._design, self._design.small
        words, em = design.say("book.color_stars"), style.size
        baseline, right = bar.middle + 0.35 * em, bar.right - em
        stars, wide = empty_stars(design, STARS_IN_BAR * bar.height), style.width(facts.answer)
        items = [
            *panel_ground(design, bar),
            *style.line(words, em, baseline),
            Group(stars.items, 1.6 * em + style.width(words), bar.middle - 0.52 * stars.height),
            *style.line(facts.answer, right, baseline, "right"),
            Link(Box(right - wide, bar.top, wide, bar.height), facts.answer_page),
        ]
        return Block(bar.bottom, items)

    def _stars_to_color(self, spare: float) -> Block:
        """Draw stars and the words that ask a child to color them, or nothing if they don't fit.

        The stars get a panel or a row of their own, or else the free end of the small print.
        """
        design, words, gap = self._design, self._design.say("book.color_stars"), 0.4 * self._line
        if design.template.caption.fill_in != "stars":
            return Block(0, [])
        if (
            spare >= STAR_PANEL[0] * design.text.size
            and design.text.width(words) < 0.9 * self._width
        ):
            return self._star_panel(words, min(spare, STAR_PANEL[1] * design.text.size))
        rooms = [
            (style, Box(0, gap, self._width, spare - gap)) for style in (design.text, design.small)
        ]
        if self._words and not self._blanks:
            free = self._width - self._words - design.small.size
            rooms.append((design.small, Box(0, 1 - self._line, free, self._line + spare - 1)))
        for style, room in rooms:
            left = style.width(words) + 0.6 * style.size
            height = min(2.8 * style.size, room.height, (room.width - left) / stars_width(1))
            if height >= 1.4 * style.size:
                start = (room.width - left - stars_width(height)) / 2 if room.top > 0 else 0
                stars = Group(empty_stars(design, height).items, start + left, room.top)
                baseline = room.top + 0.5 * height + 0.33 * style.size
                return Block(
                    max(0, room.top + height), [*style.line(words, start, baseline), stars]
                )
        return Block(0, [])

    def _star_panel(self, words: str, room: float) -> Block:
        """Draw a panel of large stars, under the words that ask a child to color them."""
        design, em = self._design, self._design.text.size
        box = Box(0, 0.7 * em, self._width, room - 0.7 * em)
        height = min(box.height - 3.2 * em, 0.9 * box.width / stars_width(1))
        stars = empty_stars(design, height).items
        items = [
            *panel_ground(design, box),
            *design.text.line(words, box.centre, box.top + 1.6 * em, "centre"),
            Group(stars, box.centre - stars_width(height) / 2, box.top + 2.3 * em),
        ]
        return Block(room, items)

    def _jotting(self, room: float) -> Block:
        """Draw a panel of ruled lines that fills the room, or only the lines, or else nothing."""
        design, box = self._design, Box(0, self._line, self._width, room - self._line)
        pad = 1.2 * design.small.size if has_sides(design) else 0
        if pad and (lines := lines_to_write_on(design, box.inset(pad), 2)):
            return Block(room, [*panel_ground(design, box), *lines])
        lines = lines_to_write_on(design, box, 2)
        return Block(room if lines else 0, lines)
