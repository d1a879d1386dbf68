"""What a sheet takes from a book's settings: its colour, border, logo and copyright line."""

from publisher.base.errors import InputError, Problem
from publisher.config.settings.worksheet import Worksheet
from publisher.layout.border import Border
from publisher.layout.design import Design
from publisher.page import flow
from publisher.page.pictures import read_picture, resolution_warnings
from publisher.page.richtext import rich
from publisher.page.values import Box, Group, Image, Item

MOST_FOR_NOTICE = 0.15  # of a sheet's height
LOGO_WIDTH, LOGO_HEIGHT = 0.22, 1.7  # as a share of the sheet, and in sizes of its title


def logo_for(config: Worksheet, design: Design, width: float) -> Image | None:
    """Return the logo, placed at the top right of a heading of this width."""
    if not config.logo:
        return None
    picture = design.shared(read_picture, config.logo, config.place_of("logo"))
    room = Box(0, 0, LOGO_WIDTH * width, LOGO_HEIGHT * design.heading.size)
    box = room.fitting(picture.width, picture.height)
    return Image(picture, box._replace(left=width - box.width, top=0))


class Dressing:
    """The border round one sheet and the copyright line at its foot, with the room they leave."""

    def __init__(
        self, config: Worksheet, design: Design, frame: Box, border: Border | None
    ) -> None:
        self._border, self._rim = border, border.thickness if border else 0
        inside, small = frame.inset(self._rim), design.small
        self._notice = flow.joined(
            rich(design.voices(small), config.copyright or "", inside.width, "left", 0)
        )
        if self._notice.height > MOST_FOR_NOTICE * frame.height:
            cause = "The copyright notice is too long for the foot of a sheet."
            fix = "Shorten it to a line or two. Longer terms can have a page of their own."
            raise InputError(Problem(cause, fix, config.place_of("copyright")))
        self._foot = self._notice.height + small.size if config.copyright else 0
        self.warnings = list(border.warnings) if border else []
        if logo := logo_for(config, design, inside.width):
            size, place = (logo.box.width, logo.box.height), config.place_of("logo")
            self.warnings += resolution_warnings(logo.picture, *size, place)

    def body(self, frame: Box) -> Box:
        """Return the room for the heading and the puzzles, given the sheet's printable area."""
        inside = frame.inset(self._rim)
        return inside._replace(height=inside.height - self._foot)

    def draw(self, frame: Box) -> list[Item]:
        items = self._border.draw(frame, frame) if self._border else []
        if self._foot:
            inside = frame.inset(self._rim)
            items.append(
                Group(self._notice.items, inside.left, inside.bottom - self._notice.height)
            )
        return items
