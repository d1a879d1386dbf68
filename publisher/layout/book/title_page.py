"""The title page: its words, with art made from the book's own puzzles between them."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.config.settings.book import Book
from publisher.layout.binding import Binding
from publisher.layout.book import art
from publisher.layout.book.art import Exhibit
from publisher.layout.book.ornaments import frame
from publisher.layout.book.title_words import TitleWords
from publisher.layout.design import Design
from publisher.layout.due import Due, headings
from publisher.layout.room import NoRoom
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.values import WHITE, Box, Group, Item, Path
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

SHARES = (1, 0.85, 0.7, 0.55, 0.4)  # the scales at which the words are tried
TALLEST_TITLE = 0.26  # of the page's body
LEAST_ART = 0.22  # of the page's body; words that leave less are made smaller
MOST_EXHIBITS = {"none": 0, "whole": 4, "cropped": 1, "fan": 3}  # otherwise, six


class Plan(NamedTuple):
    """A title page, but for its art, which needs the puzzles."""

    items: list[Item]
    art_box: Box | None
    texts: list[str | None]


def add_title_page(
    binding: Binding, config: Book, sections: list[Section], spots: Sequence[Spot]
) -> None:
    """Add the title page, or raise NoRoom if its words do not fit."""
    design, page = binding.design, binding.next_page
    # The user's own words come first: the art gives way to them, and then our own words do.
    tries = [(share, True, LEAST_ART) for share in SHARES[:3]]
    tries += [(share, has_extras, 0) for has_extras in (True, False) for share in SHARES]
    plans = (_plan(binding, config, sections, *one) for one in tries)
    plan = next(filter(None, plans), None)
    if not plan:
        raise NoRoom(Problem("The title page's words do not fit it.", "", config.place_of("title")))
    shown = art.varied(spots, MOST_EXHIBITS.get(design.template.title_page.art, 6))

    def draw(_: Box, puzzles: Sequence[Graded]) -> list[Item]:
        if not (plan.art_box and shown):
            return plan.items
        exhibits = [Exhibit(spots[at], puzzles[at]) for at in shown]
        return [*_art(design, exhibits, plan.art_box), *plan.items]

    binding.expect(page, [Due("title", config.title), *headings(*plan.texts)])
    binding.add(draw)


def _plan(
    binding: Binding,
    config: Book,
    sections: list[Section],
    share: float,
    has_extras: bool,
    least_art: float,
) -> Plan | None:
    """Place the words at a share of their sizes. Return None if they leave too little room."""
    design, page, look = binding.design, binding.next_page, binding.design.template.title_page
    unit, body = share * design.text.size, binding.on_page(binding.body, page)
    ground, room, items = binding.ground(page), body, list[Item]()
    is_solid = look.panel == "solid" and not design.saves_toner
    is_label, tallest = look.art == "wallpaper", TALLEST_TITLE * body.height
    if is_label:  # the words share one label, which lies on the art
        room = body.inset(0.07 * body.width)
    if is_label or look.frame != "none":
        room = room.inset(min(2.6 * design.text.size, 0.07 * body.width))
    elif is_solid:
        room = binding.on_ground(page)
    if is_label or look.frame != "none":
        ground = room
    padding = 1.8 * unit if look.panel != "none" and not (is_solid and ground != room) else 0
    inner = TitleWords(design, config, sections, room.width - 2 * padding, share)
    head = inner.head(tallest, design.on_dark if is_solid else None)
    head = _in_panel(design, head, room.width, padding, is_solid)
    words = TitleWords(design, config, sections, room.width, share)
    foot, gap = words.foot(has_extras), 2.2 * unit
    spare = room.height - head.height - foot.height - gap
    if spare < (least_art * body.height if look.art != "none" else 0):
        return None
    top, foot_top, box = room.top, room.bottom - foot.height, None
    if is_label:
        top += 0.4 * spare
        foot_top = top + head.height + gap
        edge = room.left - body.left - 0.07 * body.width
        label = Box(room.left, top, room.width, room.height - spare).inset(-edge)
        items += [Path(shapes.rectangle(label.inset(-0.4 * unit)), WHITE)]
        items += frame(design, look.frame, label)
        box = binding.ground(page)
    else:
        items += frame(design, look.frame, body)
        if look.art == "none" or spare < LEAST_ART * body.height:
            top += 0.3 * spare
        else:
            top += 0.07 * spare if look.panel != "none" or look.frame != "none" else 0
            box = Box(room.left, top + head.height + gap, room.width, 0)
            box = box._replace(height=foot_top - gap - box.top)
    is_band = is_solid and not padding
    if is_band:  # it runs to the top and the sides
        band = ground._replace(height=top + head.height + gap - ground.top)
        items.append(Path(shapes.rectangle(band), design.dark))
    if box and not is_label and look.art in ("cropped", "tiles"):
        box = box._replace(left=ground.left, width=ground.width) if is_band else box
    elif box and is_band and not is_label:
        box = box._replace(top=box.top + gap, height=box.height - gap)
    items += [Group(head.items, room.left, top), Group(foot.items, room.left, foot_top)]
    return Plan(items, box, words.texts(has_extras))


def _in_panel(design: Design, head: Block, width: float, padding: float, is_solid: bool) -> Block:
    """Put the title's block in the template's panel, with this much room all round it."""
    if not padding:
        return head
    kind, box = design.template.title_page.panel, Box(0, 0, width, head.height + 2.4 * padding)
    if is_solid:
        panel: list[Item] = [Path(shapes.rectangle(box), design.dark)]
    elif kind == "pale":
        panel = [Path(shapes.rounded(box, padding), design.wash)]
    else:
        panel = frame(design, "double" if kind == "solid" else kind, box)
    return Block(box.height, [*panel, Group(head.items, padding, 1.2 * padding)])


def _art(design: Design, exhibits: Sequence[Exhibit], box: Box) -> list[Item]:
    """Draw the template's kind of art in a box."""
    look, ink, ground = design.template.title_page, design.ink, WHITE
    items: list[Item] = []
    if look.art_ground == "dark" and not design.saves_toner:
        ink, ground = design.on_dark, design.dark
    elif look.art_ground == "pale":
        ground = design.wash
    if ground != WHITE:
        items.append(Path(shapes.rectangle(box), ground))
    side = min(box.width, box.height)
    if look.art == "cropped":
        inset = 0.12 * side if ground != WHITE else 0
        box = Box(box.left + inset, box.top + inset, box.width - inset, box.height - inset)
        zoom = art.covering(design, exhibits[0], box, look.tilt) * 1.22
        drawn = art.puzzle_art(design, exhibits[0], box, ink, ground, look.tilt, zoom, (0, 0))
    elif look.art == "tiles":
        drawn = art.tiled_art(design, exhibits, box, 0.4 * box.width, ink, ground, look.tilt)
    elif look.art == "wallpaper":
        faint = ground.towards(ink, 0.4)
        drawn = art.tiled_art(design, exhibits, box, 0.3 * box.width, faint, ground, look.tilt)
    else:
        box = box.inset(0.06 * side) if ground != WHITE else box
        if look.art == "fan":
            drawn = art.fanned_art(design, exhibits, box, look.tilt)
        elif look.art == "rows":
            drawn = art.rows_of_art(design, exhibits, box, ink, ground, has_rules=True)
        elif len(kinds := _of_each_kind(exhibits)) > 1:
            drawn = art.rows_of_art(design, kinds, box.inset(0.04 * side), ink, ground)
        else:
            box = box.inset(0.07 * side)
            drawn = art.puzzle_art(design, exhibits[0], box, ink, ground, look.tilt)
    return [*items, drawn]


def _of_each_kind(exhibits: Sequence[Exhibit]) -> list[Exhibit]:
    """Return the first puzzle of each kind."""
    firsts: dict[object, Exhibit] = {}
    for exhibit in exhibits:
        firsts.setdefault(exhibit.spot.section.kind, exhibit)
    return list(firsts.values())
