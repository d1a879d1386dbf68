"""The title page: its words, with art made from the book's own puzzles between them."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.config.settings.book import Book
from publisher.layout.binding import Binding
from publisher.layout.book.art import Exhibit, varied
from publisher.layout.book.matter.title_art import MOST_EXHIBITS, title_art
from publisher.layout.book.matter.title_words import TitleWords
from publisher.layout.book.ornaments import frame, label, squared_paper
from publisher.layout.design import Design
from publisher.layout.due import Due, headings
from publisher.layout.room import NoRoom
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.values import WHITE, Box, Group, Item, Path
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

SHARES = (1, 0.85, 0.7, 0.55, 0.4)  # the scales at which the words are tried
TALLEST_TITLE = 0.26  # of the page's body
# These are shares of the page's height. The words shrink to leave USUAL_ART for the art, and
# with less than LEAST_ART there is no art.
USUAL_ART, LEAST_ART = 0.38, 0.22


class Areas(NamedTuple):
    """The boxes that a title page is laid out in."""

    ground: Box  # what a band or wallpaper may fill
    whole: Box  # what a frame goes round
    room: Box  # for the words
    frame: str = "none"
    has_band: bool = False  # whether the title is on a solid that runs to the ground's edges


class Plan(NamedTuple):
    """A laid-out title page without its art, which is drawn once the puzzles exist."""

    items: list[Item]
    art_box: Box | None
    texts: list[str | None]


def add_title_page(
    binding: Binding, config: Book, sections: Sequence[Section], spots: Sequence[Spot]
) -> None:
    """Add the title page, or raise NoRoom if its words do not fit."""
    design, page = binding.design, binding.next_page
    # The user's own words come first: the art gives way to them, and then our own words do.
    tries = [(share, True, art) for art in (USUAL_ART, LEAST_ART) for share in SHARES[:3]]
    tries += [(share, has_extras, 0) for has_extras in (True, False) for share in SHARES]
    plans = (_plan(binding, config, sections, *one) for one in tries)
    plan = next(filter(None, plans), None)
    if not plan:
        raise NoRoom(Problem("The title page's words do not fit it.", "", config.place_of("title")))
    shown = varied(spots, MOST_EXHIBITS[design.template.title_page.art])
    paper = squared_paper(design, binding.ground(page)) if _is_squared(design) else []

    def draw(_: Box, puzzles: Sequence[Graded]) -> list[Item]:
        if not (plan.art_box and shown):
            return [*paper, *plan.items]
        exhibits = [Exhibit(spots[at], puzzles[at]) for at in shown]
        return [*paper, *title_art(design, exhibits, plan.art_box), *plan.items]

    binding.expect(page, [Due("title", config.title), *headings(*plan.texts)])
    binding.add(draw)


def _plan(
    binding: Binding,
    config: Book,
    sections: Sequence[Section],
    share: float,
    has_extras: bool,
    least_art: float,
) -> Plan | None:
    """Place the words at a share of their sizes. Return None if they leave too little room."""
    design, look = binding.design, binding.design.template.title_page
    areas, unit = _areas(binding), share * design.text.size
    room = areas.room
    has_panel = not areas.has_band if _is_solid(design) else look.panel not in ("none", "solid")
    padding = 1.8 * unit if has_panel or _is_squared(design) else 0
    inner = TitleWords(design, config, sections, room.width - 2 * padding, share)
    head = inner.head(TALLEST_TITLE * room.height, design.on_dark if _is_solid(design) else None)
    words = (
        inner if _is_squared(design) else TitleWords(design, config, sections, room.width, share)
    )
    head, foot = _in_panel(design, head, room.width, padding), words.foot(has_extras)
    if _is_squared(design) and foot.height:
        foot = _in_panel(design, foot, room.width, padding)
    gap = 2.2 * unit
    spare = room.height - head.height - foot.height - gap
    if spare < (least_art * room.height if look.art not in ("none", "wallpaper") else 0):
        return None
    arrange = _on_label if look.art == "wallpaper" else _round_art
    return Plan(*arrange(design, areas, head, foot, gap), words.texts(has_extras))


def _areas(binding: Binding) -> Areas:
    design, page, look = binding.design, binding.next_page, binding.design.template.title_page
    ground, unit = binding.ground(page), design.text.size
    if binding.dressing.border:
        whole = binding.on_page(binding.frame, page).inset(binding.dressing.border.thickness + unit)
    else:  # it has no running head or number, so it may use their room
        whole = binding.on_page(binding.frame, page)
    padding = min(2.6 * unit, 0.07 * whole.width)
    if look.art == "wallpaper":
        whole = (whole if binding.bleeds else ground).inset(0.09 * whole.width)
        return Areas(ground, whole, whole.inset(padding), look.frame)
    if look.frame != "none" and not binding.dressing.border:
        return Areas(ground, whole, whole.inset(padding), look.frame)
    if _is_solid(design):
        return Areas(ground, whole, whole.within(ground.inset(1.5 * unit)), has_band=True)
    if _is_squared(design):
        whole = whole.within(ground.inset(padding))
    return Areas(ground, whole, whole)


def _is_squared(design: Design) -> bool:
    """Tell whether the whole page is squared paper, on which the words need labels."""
    look = design.template.title_page
    return look.art_ground == "squared" and look.art in ("whole", "fan") and look.panel != "solid"


def _is_solid(design: Design) -> bool:
    return design.template.title_page.panel == "solid" and not design.saves_toner


def _on_label(
    design: Design, areas: Areas, head: Block, foot: Block, gap: float
) -> tuple[list[Item], Box | None]:
    """Put all the words on one white label. Return its items, and the box of the art behind it."""
    room, padding = areas.room, areas.room.left - areas.whole.left
    words = flow.joined([head, foot._replace(space_before=gap)])
    top = room.top + 0.38 * (room.height - words.height)
    label = Box(room.left, top, room.width, words.height).inset(-padding)
    items = [
        Path(shapes.rectangle(label.inset(-0.15 * padding)), WHITE),
        *frame(design, areas.frame, label),
        Group(words.items, room.left, top),
    ]
    return items, areas.ground


def _round_art(
    design: Design, areas: Areas, head: Block, foot: Block, gap: float
) -> tuple[list[Item], Box | None]:
    """Put words at the head and the foot. Return their items, and any box for art between them."""
    look, (ground, whole, room, edge, has_band) = design.template.title_page, areas
    spare = room.height - head.height - foot.height - gap
    has_art = look.art != "none" and spare >= LEAST_ART * room.height
    drop = (0.07 if edge != "none" or has_band else 0) if has_art else 0.3
    top, foot_top = room.top + drop * spare, room.bottom - foot.height
    below = top + head.height + gap
    items = frame(design, edge, whole)
    box = Box(room.left, below, room.width, foot_top - gap - below)
    if has_band:
        items.append(
            Path(shapes.rectangle(ground._replace(height=below - ground.top)), design.dark)
        )
        if look.art in ("cropped", "columns", "tiles") or look.art_ground != "none":
            box = box._replace(left=ground.left, width=ground.width)
        else:
            box = box._replace(top=below + gap, height=box.height - gap)
    items += [Group(head.items, room.left, top), Group(foot.items, room.left, foot_top)]
    return items, box if has_art and box.height > gap else None


def _in_panel(design: Design, head: Block, width: float, padding: float) -> Block:
    """Put a block of words in the template's panel, with `padding` round them."""
    if not padding:
        return head
    kind, box = design.template.title_page.panel, Box(0, 0, width, head.height + 2.4 * padding)
    if _is_solid(design):
        panel: list[Item] = [Path(shapes.rectangle(box), design.dark)]
    elif _is_squared(design):
        panel = label(design, box)
    elif kind == "pale":
        panel = [Path(shapes.rounded(box, padding), design.wash)]
    else:
        panel = frame(design, kind, box)
    return Block(box.height, [*panel, Group(head.items, padding, 1.2 * padding)])
