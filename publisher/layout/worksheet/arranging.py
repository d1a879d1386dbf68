"""The columns and rows of a sheet's grids, with room for their notes, codes and tiles."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import ceil

from publisher.base.errors import Problem, setting, worded
from publisher.base.units import INCH, measure
from publisher.config.settings.worksheet import Worksheet
from publisher.layout.cards import Arrangement, Cards, Surround, arrange, roomiest
from publisher.layout.design import Design
from publisher.layout.drawing import extent_of
from publisher.layout.fitting import NEARLY, GridRequest, enough_for, fit
from publisher.layout.notes import NoteSetter
from publisher.layout.offers import Aids, Passages
from publisher.layout.room import NoRoom
from publisher.layout.words import own_title_of
from publisher.layout.worksheet.tiles import tiles_height
from publisher.page.values import Box
from publisher.puzzles.section import PER_PAGE, Section

LARGEST_CELL, SMALLEST_TILE = 1.25 * INCH, 0.25 * INCH
NOTE_LINE = 1.6  # the room for a note under a grid, in sizes of its type
OVER_NOTE = 0.7  # the space over the user's note, in sizes of the text
MOST_FOR_NOTE = 0.6  # of a puzzle's width
NOTE_SIZE = 0.85  # of the sheet's text
LOW_ROW = 0.7  # of the room's height; a lone row of mazes that is lower looks lost
PENCIL_LINE = 0.7  # of a cell for a digit; a passage so wide is still easy to draw in


def sheet_notes(design: Design, sections: Sequence[Section]) -> NoteSetter:
    """Return the object that typesets the user's `notes` under a worksheet's puzzles."""
    return NoteSetter(design, sections, max(design.smallest, NOTE_SIZE * design.text.size))


class Arranger:
    """Fits grids of one size into the room under a sheet's heading."""

    def __init__(self, config: Worksheet, design: Design, room: Box, is_numbered: bool) -> None:
        self.config, self.design, self._room, self._is_numbered = config, design, room, is_numbered

    def arranged_or_refused(self, own: Sequence[Section]) -> Arrangement:
        """Return an arrangement with the count a page that was asked for, or raise NoRoom.

        If no count was asked for, use as many puzzles a page as leave room for everything.
        """
        asker = own[0] if own[0].puzzles_per_page else self.config.page
        asked = asker.puzzles_per_page or self.design.template.page.puzzles_per_page
        try:
            return self._arranged(own, asked)
        except NoRoom as refusal:
            problem = refusal.problems[0]
        for fewer in (count for count in reversed(PER_PAGE) if count < (asked or len(own))):
            with suppress(NoRoom):
                arrangement = self._arranged(own, fewer)
                break
        else:
            has_own_fix = isinstance(own[0].family, Passages)  # a smaller size
            raise NoRoom(problem if has_own_fix else problem._replace(fix=""))
        if not asked:
            return arrangement
        fix = worded("Use ", setting("puzzles_per_page", fewer), ".")
        raise NoRoom(Problem(problem.cause, fix, asker.place_of("puzzles_per_page")))

    def with_notes(
        self, own: Sequence[Section], arrange_in: Callable[[Surround], Arrangement]
    ) -> Arrangement:
        """Return an arrangement with room under each puzzle for the user's longest note.

        A note makes its grid narrower, and so may take another line. This goes on until it fits.
        """
        bare, notes, kept = self._surround(own), sheet_notes(self.design, own), 0.0
        arrangement = arrange_in(bare)
        while (needed := notes.height(arrangement.width)) > kept:
            notes.check(arrangement.width, MOST_FOR_NOTE * arrangement.width)
            kept, space = needed, OVER_NOTE * self.design.text.size
            arrangement = arrange_in(bare._replace(below=bare.below + space + kept))
        return arrangement

    def _surround(self, own: Sequence[Section]) -> Surround:
        """Return the room round each of some puzzles, for its number, byline and code."""
        config, design, cards = self.config, self.design, Cards(self.design)
        codes = [section.code_width for section in own if section.code_width]
        has_notes = any(section.has_note for section in own)
        surround = cards.puzzle_surround._replace(
            below=NOTE_LINE * design.bold.size if has_notes else 0
        )
        if config.qr and codes:
            coded = cards.surround_with_code(max(codes))
            surround = coded._replace(below=surround.below + coded.below)
        if not (self._is_numbered or own_title_of(own[0], design.say)):
            surround = surround._replace(above=0)
        return surround._replace(gap=1.4 * surround.gap)

    def _arranged(self, own: Sequence[Section], asked: int | None) -> Arrangement:
        """Return the columns and rows for some of a worksheet's puzzles, given their sections."""
        return self.with_notes(own, partial(self._arranged_in, own, asked))

    def _arranged_in(
        self, own: Sequence[Section], asked: int | None, surround: Surround
    ) -> Arrangement:
        config, design, room = self.config, self.design, self._room
        look, extent = design.template.page, extent_of(design, own)
        cell = max(look.puzzle_cell, design.smallest / extent.largest_type)
        cell *= max(1, 6 / extent.across)
        if extent.across > 1.5 * extent.down:  # so wide that two may be as large as one alone
            cell = min(cell, NEARLY * arrange(1, room, surround, extent).cell)
        roomy = roomiest(cell, room, surround, extent)
        is_lone_row = roomy.rows == 1 < roomy.columns and roomy.height < LOW_ROW * room.height
        if is_lone_row and all(isinstance(section.family, Passages) for section in own):
            roomy = roomiest(PENCIL_LINE * cell, room, surround, extent)
        wanted = GridRequest(
            asked or min(enough_for(len(own)), roomy.per_page), 0, config.page.place_of("size")
        )
        arrangement = fit(design, room, extent, lambda _: [surround], wanted, own)
        widest = extent.across * LARGEST_CELL + arrangement.extent.beside
        fills_page = asked == 1 and not config.tiles
        # A narrower list is longer.
        if not fills_page and arrangement.extent.height(widest) <= arrangement.height:
            arrangement = arrangement._replace(width=min(arrangement.width, widest))
        aided = [(section, aids) for section in own if (aids := section.family.aids)]
        if config.tiles and aided:
            arrangement = self._with_tiles(arrangement, aided)
        if config.candidates and not all(
            aids.has_room_for_candidates(section, arrangement.width, design)
            for section, aids in aided
        ):
            cause = f"The cells are too small for candidates in {design.smallest:g} pt type."
            raise NoRoom(Problem(cause, place=config.place_of("candidates")))
        return arrangement

    def _with_tiles(self, alone: Arrangement, aided: Sequence[tuple[Section, Aids]]) -> Arrangement:
        """Return a worksheet's layout with its grids shrunk until cut-out tiles fit under them."""
        design, extent, width, room = self.design, alone.extent, alone.width, self._room
        most = max(aids.most_tiles(section) for section, aids in aided)
        blanks = ceil(min(alone.per_page, len(aided)) * most)
        smallest = min(extent_of(design, [section], True).across for section, _ in aided)
        least = max(extent.least_width(design.smallest), alone.surround.least)
        while width >= max(least, extent.across * SMALLEST_TILE):
            tall = tiles_height(design, blanks, width / smallest, room.width)
            above = room._replace(height=room.height - tall)
            found = arrange(alone.per_page, above, alone.surround, extent)
            # A list may keep its width while the grid over it shrinks to nothing.
            shrunk = found._replace(width=width)
            if found.width >= width >= shrunk.extent.least_width(design.smallest):
                return shrunk
            width *= 0.98
        cause = f"The tiles would be under {measure(SMALLEST_TILE)} wide, too small to cut out."
        raise NoRoom(Problem(cause, place=self.config.place_of("tiles")))
