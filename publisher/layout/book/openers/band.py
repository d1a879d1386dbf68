"""The band across the top of an opener, and the strip that heads a part which has no opener."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from publisher.layout.badges import number_badge
from publisher.layout.binding import Binding
from publisher.layout.book.art import Exhibit, puzzle_art, tiled_art, upright_crop
from publisher.layout.book.ornaments import label, squared_paper
from publisher.layout.design import Design
from publisher.layout.figures.mascots import large_picture, mascots_of
from publisher.layout.figures.meter import FAINT
from publisher.layout.rules import bars, hairline
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Color, Group, Item, Path, Stroke, turn

FOR_WORDS = 0.58  # of a band's width, when it has art
SLIM = 0.16  # of the page's height; a lower band has smaller art, and so more room for words
TALL = 0.52  # of a band's width; with this much room over its words, the art goes there
LEAST_SHARED = 0.65  # of its size, to which a title shrinks to match a longer one
FRAMES = ("frame", "dashed")


class Headline(NamedTuple):
    """The words in a band, and the puzzles that they are about."""

    title: str
    span: range
    detail: str = ""  # the puzzles' numbers
    grade: str | None = None
    number: int = 0  # of the part, if the book's parts are numbered
    kicker: str = ""  # over the title
    peers: tuple[str, ...] = ()  # the parts' titles, which are all set in one size


class Inks(NamedTuple):
    """The colours of a band."""

    ground: Color
    title: Color
    words: Color
    art: Color


def inks_of(design: Design, is_small: bool = False) -> Inks:
    """Return a band's colours. Where toner is saved, only a small band may be dark."""
    look = design.template.opener
    if look.ground == "dark" and (is_small or not design.saves_toner):
        art = design.on_dark if look.art_ink == "full" else design.faint_on_dark
        return Inks(design.dark, design.on_dark, design.on_dark, art)
    ground = WHITE if look.ground in ("none", "squared") else design.wash
    art = design.ink if look.art_ink == "full" else ground.towards(design.ink, 0.5)
    return Inks(ground, design.ink, BLACK, art)


class Band:
    """Draws an opener's band on a binding's next page. Heights start at the top of the body."""

    def __init__(self, binding: Binding, headline: Headline) -> None:
        self._design = design = binding.design
        self._headline, self._look, self._inks = headline, design.template.opener, inks_of(design)
        look, page, unit = self._look, binding.next_page, design.text.size
        self._page = page
        self._body = body = binding.on_page(binding.body, page)
        is_filled = look.ground != "none"
        is_panel = look.corners or look.rule in FRAMES or binding.dressing.border
        self._has_label = look.ground == "squared"
        self._area = binding.ground(page) if is_filled and not is_panel else body
        self._safe = body if binding.bleeds else self._area  # for art that is not to be cut
        self._padding = min(1.5 * unit, 0.05 * body.width)
        self.column = body  # for the words under the band, which line up with those in it
        if is_filled and not is_panel:
            inner = binding.on_ground(page)
            self._text = inner
            self.column = body._replace(left=inner.left, width=inner.width)
        elif is_filled or look.rule in FRAMES:
            self._text = body.inset(self._padding)
        else:
            top = self._padding if look.rule == "double" else 0
            self._text = body._replace(top=body.top + top)
        if self._has_label:
            self._text = self._text.inset(0.8 * self._padding)
        style = design.heading._replace(size=unit)
        width = FOR_WORDS * self._text.width
        is_long = len(style.wrap(headline.title, width)) > 3
        is_long = is_long or style.longest_piece(headline.title) > width
        self._has_art = look.art != "none" and not is_long
        self.least = self._height_for(self._words(0.9 * design.heading.size, is_slim=True))

    def draw(self, height: float, exhibits: Sequence[Exhibit]) -> list[Item]:
        """Draw the band, with art that is made from the puzzles in `exhibits`."""
        design, look, inks = self._design, self._look, self._inks
        box = self._area._replace(height=self._body.top + height - self._area.top)
        is_slim = height < max(SLIM * design.size.height, 1.25 * self.least)
        size = self._shared_size(look.title_size * design.title.size, self._width(is_slim))
        while self._height_for(words := self._words(size, is_slim)) > height + 0.01:
            if size <= 0.9 * design.heading.size:
                words, is_slim = self._words(0.9 * design.heading.size, is_slim=True), True
                break
            size *= 0.94
        spare = height - self._height_for(words)
        lowest = self._text.top + spare
        is_over = self._has_art and lowest - box.top > TALL * box.width
        top = lowest if is_over else self._text.top + 0.55 * spare
        items: list[Item] = []
        if inks.ground != WHITE:
            items.append(Path(_outline(box, look.corners), inks.ground))
        rim = 0.8 * self._padding if self._has_label else 0
        if self._has_label:
            patch = Box(self._text.left, top, self._width(is_slim) - rim, words.height)
            items += [*squared_paper(design, box), *label(design, patch.inset(-rim))]
        if is_over:
            left = box.left + (0.2 * box.width if look.art == "cropped" else 0)
            over = Box(left, box.top, box.right - left, top - box.top - 0.5 * self._padding - rim)
            items += self._art(over, exhibits, is_over=True)
        elif self._has_art:
            left = self._text.left + self._width(is_slim) + 0.5 * self._padding
            items += self._art(box._replace(left=left, width=box.right - left), exhibits)
        return [*items, *_rules(design, box), Group(words.items, self._text.left, top)]

    def _shared_size(self, size: float, width: float) -> float:
        """Return the size, up to `size`, at which the titles of all the book's parts fit."""
        style, least = self._design.title._replace(size=size), LEAST_SHARED * size
        fitted = (_title_lines(style, one, width - 2, 2, least) for one in self._headline.peers)
        return max(least, min((own.size for own, _ in fitted), default=size))

    def _width(self, is_slim: bool) -> float:
        share = (FOR_WORDS + 0.16 if is_slim else FOR_WORDS) if self._has_art else 1
        return share * self._text.width

    def _height_for(self, words: Block) -> float:
        under = (1.8 if self._has_label else 1) * self._padding
        return self._text.top - self._body.top + words.height + under

    def _words(self, size: float, is_slim: bool) -> Block:
        """Stack the part's number, its title at up to `size`, its grade and its numbers."""
        design, headline, inks = self._design, self._headline, self._inks
        width, unit, blocks = self._width(is_slim), design.text.size, list[Block]()
        width -= 0.8 * self._padding if self._has_label else 0
        space, kicker = (0.2 if is_slim else 0.8) * unit, headline.kicker
        if headline.number and self._look.number == "large" and not is_slim:
            is_bare = design.template.caption.number == "plain"
            on_dark = inks.title if inks.ground == design.dark else None
            badge = number_badge(design, headline.number, (1.7 if is_bare else 0.9) * size, on_dark)
            blocks.append(Block(badge.height + 0.15 * size * is_bare, badge.items))
        elif headline.number and self._look.number != "none":
            kicker = design.say("opener.part", number=headline.number)
        small = design.capitals._replace(size=max(design.capitals.size, 0.85 * unit))
        blocks += flow.paragraphs(small._replace(color=inks.words), kicker, width)
        style = design.title._replace(size=max(size, unit), color=inks.title)
        style, lines = _title_lines(style, headline.title, width - 2, 2 if is_slim else 3, unit)
        blocks += flow.lines(style, lines, width, "left", 0.6 * space, leading=1.16)
        aside = design.italic._replace(color=inks.words)
        if not is_slim:
            aside = aside._replace(size=1.15 * unit)
        detail = flow.joined(flow.paragraphs(aside, headline.detail, width, "left", space))
        if headline.grade and design.has_stars:
            marks = _marks(design, headline.grade, (1.1 if is_slim else 1.5) * unit, inks, space)
            blocks.append(marks)
        return flow.joined([*blocks, *([detail] if headline.detail else [])])

    def _art(self, box: Box, exhibits: Sequence[Exhibit], is_over: bool = False) -> list[Item]:
        """Draw the art in a box that is beside the words, or over them."""
        design, look, inks = self._design, self._look, self._inks
        if look.art == "picture":
            return self._picture(box.inset(0.7 * self._padding).within(self._safe))
        if look.art == "whole":
            return self._card(box.inset(self._padding), exhibits[0], is_over)
        if look.corners or look.rule in (*FRAMES, "double"):
            box = box.inset(max(0.5 * self._padding, 0.35 * look.corners))
            if look.rule == "double":
                box = box._replace(width=box.width + 0.5 * self._padding)
        if look.art == "tiled":
            side = 0.3 * box.width if is_over else max(0.6 * box.width, 0.45 * box.height)
            return [tiled_art(design, exhibits, box, side, inks.art, inks.ground, -look.tilt)]
        if not look.tilt:
            return [upright_crop(design, exhibits[0], box, inks.art, inks.ground, 1)]
        section = exhibits[0].spot.section
        extent = section.family.extent(section, design)
        across, down = box.width / extent.across, box.height / extent.down
        zoom, anchor = 1.35 * max(across, down) / min(across, down), (0, 1 if is_over else 0.5)
        return [
            puzzle_art(design, exhibits[0], box, inks.art, inks.ground, -look.tilt, zoom, anchor)
        ]

    def _picture(self, room: Box) -> list[Item]:
        """Draw one of our pictures on a white disc. The part's number or page chooses which."""
        symbols, side = mascots_of(self._design), min(room.width, room.height)
        disc = Box(room.centre - side / 2, room.middle - side / 2, side, side)
        symbol = symbols[(self._headline.number or self._page // 2) % len(symbols)]
        picture = large_picture(self._design, symbol, disc.inset(0.13 * side), -self._look.tilt)
        return [Path(shapes.rounded(disc, side / 2), WHITE), picture]

    def _card(self, room: Box, exhibit: Exhibit, is_centred: bool) -> list[Item]:
        """Draw a whole puzzle in its own colours, on a white card if the band has a ground."""
        design, look, section = self._design, self._look, exhibit.spot.section
        room = room.within(self._safe)
        extent, angle = section.family.extent(section, design), radians(look.tilt)
        wide = extent.across * cos(angle) + extent.down * sin(angle)
        high = extent.across * sin(angle) + extent.down * cos(angle)
        cell = min(room.width / wide, room.height / high)
        card = Box(0, 0, cell * extent.across, cell * extent.down)
        card = card._replace(left=-card.width / 2, top=-card.height / 2)
        x, y = room.centre if is_centred else room.right - cell * wide / 2, room.middle
        rim, items = 0.0, list[Item]()
        if look.ground != "none":
            rim = 0.05 * min(card.width, card.height)
            white = Path(_outline(card, min(look.corners, 1.5 * rim)), WHITE)
            items.append(Group([white], x, y, turn(-look.tilt)))
        box = Box(x - cell * wide / 2, y - cell * high / 2, cell * wide, cell * high)
        ink = None if look.art_ink == "full" else self._inks.art
        return [*items, puzzle_art(design, exhibit, box.inset(1.2 * rim), ink, WHITE, -look.tilt)]


def strip_height(design: Design, room: float = 0) -> float:
    """Return the height of a part's heading, which grows with the `room` that is free."""
    least = 2.1 * design.label.size + 0.8 * design.text.size
    return max(least, min(0.45 * room, 1.8 * least))


def strip(design: Design, headline: Headline, area: Box) -> list[Item]:
    """Draw a part's title and its puzzles' numbers in one line, over its first puzzles."""
    unit, items = design.text.size, list[Item]()
    box, look = area._replace(height=area.height - 0.8 * unit), design.template.opener
    inks = inks_of(design, is_small=box.height < 2.5 * design.label.size)
    side = 0.0 if inks.ground == WHITE else 0.8 * unit
    if side:
        items.append(Path(_outline(box, look.corners), inks.ground))
    else:
        items.append(hairline(design, box.left, box.right, box.bottom, design.ink))
    style = design.heading._replace(size=0.62 * box.height, color=inks.title)
    aside = design.capitals._replace(color=inks.words)
    room = box.width - 2 * side - 2
    if style.width(headline.title) + 2 * unit + aside.width(headline.detail) <= room:
        x, baseline = box.right - side - 1, box.middle + 0.33 * aside.size
        items += aside.line(headline.detail, x, baseline, "right")
    style = style.narrowed(headline.title, room, unit)
    baseline = box.middle + style.ink_span("H")[0] / 2
    return [*items, *style.line(style.shortened(headline.title, room), box.left + side, baseline)]


def _title_lines(
    style: Style, title: str, width: float, most: int, smallest: float
) -> tuple[Style, list[str]]:
    """Shrink a title to at most `most` lines. A long title breaks after its last colon."""
    kind, colon, grade = title.rpartition(": ")
    if not colon or style.width(title) <= width:
        style = style.fitted(title, width, most, smallest)
        return style, style.balanced(title, width)
    style = style.fitted(f"{kind}:", width, 1, max(smallest, LEAST_SHARED * style.size))
    style = style.fitted(f"{kind}:", width, most - 1, smallest).fitted(grade, width, 1, smallest)
    return style, [*style.balanced(f"{kind}:", width), *style.balanced(grade, width)]


def _marks(design: Design, grade: str, size: float, inks: Inks, space: float) -> Block:
    """Return a grade's row of marks, in colours that show on the band."""
    dim = inks.ground.towards(inks.title, 0.35 if inks.ground == design.dark else 0.2)
    style, faint = design.text._replace(size=size), FAINT if inks.ground == WHITE else dim
    meter = design.meter(grade, style, inks.title, faint)
    return Block(meter.size.height + 0.2 * size, meter.items, space)


def _rules(design: Design, box: Box) -> list[Item]:
    """Draw the template's rule under a band, or its frame round one."""
    look, fine = design.template.opener, max(0.6, design.printer.finest_line)
    if look.rule in FRAMES:
        pen = Stroke(2 * fine, design.ink, is_round=True)
        pen = pen._replace(dash=(4 * fine, 6 * fine)) if look.rule == "dashed" else pen
        return [Path(_outline(box.inset(fine), look.corners), None, pen)]
    thick = 4 if design.saves_toner else 12 * design.scale
    spans = {
        "hairline": [(box.bottom - fine, fine)],
        "bar": [(box.bottom - 1, thick)],
        "double": [(box.top, 3), (box.top + 4.5, fine), (box.bottom - fine, fine)],
    }.get(look.rule, [])
    return bars(box.left, box.width, design.ink, *spans)


def _outline(box: Box, corners: float) -> shapes.Outline:
    return shapes.rounded(box, min(corners, box.height / 2))
