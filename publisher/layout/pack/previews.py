"""A pack's square pictures for a shop, in its cover's colours and type."""

from collections.abc import Sequence
from math import hypot

from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.layers.lettering import largest
from publisher.page import shapes
from publisher.page.fonts import Face
from publisher.page.values import BLACK, WHITE, Box, Color, Group, Item, Page, Path, Stroke, turn

SIDE = 600  # points
HEAD, FOOT = 84, 62  # the heights of the bands of words
MOST_LISTED = 6

Place = tuple[float, float, float, float]  # a page's centre, its longer side, and its tilt
# Where one to four sheets lie, the last on top.
_SCATTERED: tuple[tuple[Place, ...], ...] = (
    ((300, 312, 420, -2),),
    ((160, 306, 352, -4), (440, 316, 352, 4)),
    ((125, 290, 300, -7), (475, 290, 300, 7), (300, 362, 315, 0)),
    # The upper two hide only the headings of the lower two.
    ((190, 396, 268, 2), (428, 396, 268, -2), (168, 228, 268, -4), (412, 228, 268, 4)),
)
# Where one, two or four sheets lie behind the cover, and then the cover.
_WITH_COVER: dict[int, tuple[Place, ...]] = {
    1: ((425, 270, 390, 7), (215, 270, 450, -3)),
    2: ((150, 275, 350, -8), (450, 275, 350, 8), (300, 270, 430, 0)),
    4: (
        *((128, 190, 290, -12), (472, 190, 290, 12), (122, 375, 280, -7), (478, 375, 280, 7)),
        (300, 270, 430, 0),
    ),
}


class Previews:
    """Draws each kind of preview from finished pages."""

    def __init__(self, kit: Kit) -> None:
        self._kit, palette = kit, kit.palette
        self._band, self._table = palette.ground("deep"), palette("accent").towards(WHITE, 0.45)

    def with_cover(self, cover: Page, sheets: Sequence[Page], foot: str) -> list[Item]:
        """Draw the cover in front of some sheets."""
        count = max(count for count in _WITH_COVER if count <= len(sheets))
        pairs = zip([*sheets[:count], cover], _WITH_COVER[count], strict=True)
        return self._framed("", [self._laid(*pair) for pair in pairs], foot)

    def scattered(self, head: str, sheets: Sequence[Page], foot: str) -> list[Item]:
        """Draw up to four sheets, as if on a table."""
        places = _SCATTERED[len(sheets) - 1]
        laid = [self._laid(*pair) for pair in zip(reversed(sheets), places, strict=True)]
        return self._framed(head, laid, foot)

    def with_key(self, head: str, sheet: Page, key: Page, foot: str) -> list[Item]:
        """Draw a sheet that lies over part of a page of the key."""
        laid = [self._laid(key, (418, 308, 400, 4)), self._laid(sheet, (188, 316, 400, -4))]
        return self._framed(head, laid, foot)

    def with_list(
        self,
        head: str,
        sheet: Page,
        counts: Sequence[tuple[str, str]],
        notes: Sequence[str],
        foot: str,
    ) -> list[Item]:
        """Draw a sheet beside a card with the count of each kind of puzzle, and a few notes."""
        kit, counts, notes = self._kit, counts[:MOST_LISTED], list(filter(None, notes))
        pitch = min(56, 280 / len(counts))
        height = pitch * len(counts) + 30 * len(notes) + 44
        card = Box(356, (SIDE + HEAD - FOOT - height) / 2, 226, height)
        items = [self._laid(sheet, (178, 312, 390, -3)), Path(shapes.rounded(card, 12), self._band)]
        top, accent = card.top + 14, kit.palette.ink(["accent"], [self._band], 24)
        for count, name in counts:
            number = Box(card.left + 12, top + 8, 58, pitch - 16)
            words = Box(number.right + 10, top + 6, 134, pitch - 12)
            items.append(self._words(count, kit.display, number, 36, accent))
            items.append(self._words(name, kit.bold, words, 19, WHITE, is_left=True))
            top += pitch
        items.append(Path(shapes.rectangle(Box(card.left + 16, top + 5, 194, 1.5)), accent))
        for at, note in enumerate(notes):
            line = Box(card.left + 16, top + 20 + 30 * at, 194, 22)
            items.append(self._words(note, kit.bold, line, 16, WHITE))
        return self._framed(head, items, foot)

    def _framed(self, head: str, items: Sequence[Item], foot: str) -> list[Item]:
        """Put items on the background, between a band with a heading and a band with a line."""
        kit, whole = self._kit, Box(0, 0, SIDE, SIDE)
        top, bottom = whole._replace(height=HEAD), Box(0, SIDE - FOOT, SIDE, FOOT)
        drawn = [Path(shapes.rectangle(whole), self._table), *items]
        for text, face, box, size in (
            (head.upper(), kit.display, top, 46),
            (foot, kit.bold, bottom, 24),
        ):
            if text:
                drawn.append(Path(shapes.rectangle(box), self._band))
                drawn.append(self._words(text, face, box.inset(18), size, WHITE))
        return drawn

    def _words(
        self, text: str, face: Face, box: Box, most: float, ink: Color, is_left: bool = False
    ) -> Item:
        setting = largest(face, text, box.width, box.height, most, 2)
        block = setting.block(ink, box.width, "left" if is_left else "centre")
        return Group(block.items, box.left, box.middle - block.height / 2)

    def _laid(self, page: Page, place: Place) -> Item:
        """Draw a page as a sheet of paper with a shadow."""
        x, y, side, tilt = place
        (width, height), paper = page.size, Box(0, 0, *page.size)
        scale = side / max(height, 1.25 * width)
        shadow = paper._replace(left=3 / scale, top=4 / scale)
        items: list[Item] = [
            Path(shapes.rectangle(shadow), self._table.towards(BLACK, 0.35)),
            Path(
                shapes.rectangle(paper),
                WHITE,
                Stroke(0.8 / scale, self._table.towards(BLACK, 0.35)),
            ),
            Group(page.items, clip=paper),
        ]
        return Group([Group(items, -width / 2, -height / 2)], x, y, turn(tilt, scale))


def with_ribbon(page: Page, kit: Kit) -> Page:
    """Return a page with a ribbon across it that says it is a sample, so that it is not used."""
    (width, height), words = page.size, kit.design.say("pack.sample").upper()
    length, thick = hypot(width, height), 0.075 * min(page.size)
    setting = largest(kit.bold, words, 0.5 * width, 0.5 * thick, 99, 1)
    block = setting.block(WHITE, length, "centre")
    ribbon: list[Item] = [
        Path(
            shapes.rectangle(Box(-length / 2, -thick / 2, length, thick)),
            kit.palette.ground("deep"),
        ),
        Group(block.items, -length / 2, -block.height / 2),
    ]
    return Page(page.size, [*page.items, Group(ribbon, width / 2, 0.55 * height, turn(-30))])
