"""The picture that goes with a kind's rules: a worked step, or a puzzle beside its answer."""

from publisher.base.units import Size
from publisher.layout.design import Design
from publisher.layout.drawing import drawn, extent_of
from publisher.layout.lineup import Example
from publisher.layout.offers import Worked
from publisher.page.flow import Block
from publisher.page.values import Group, Item
from publisher.puzzles.extent import LARGEST_DIGIT, Extent
from publisher.puzzles.records import section_for
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

GROWTH = 0.04  # of the width, by which a picture grows until its type is large enough
PAIR = 1.5  # how much wider than one diagram a puzzle and its answer are drawn


class Illustration:
    """An example that can be drawn at any size, and is drawn only once at each."""

    def __init__(
        self, design: Design, section: Section, example: Example, technique: str = ""
    ) -> None:
        """`technique` names the step or grade that is shown. It is "" if the rules are shown."""
        self._design, self._section, self._example = design, section, example
        self.technique = technique
        self._drawn: dict[Size, Worked | None] = {}

    def legible(self, share: float, room: Size) -> Worked | None:
        """Return the picture at a share of a room's width, or as much wider as its type needs.

        Return None if the type would be too small even in the whole room.
        """
        share = min(1, share if self._example.step else PAIR * share)
        while not (worked := self.within(Size(round(share * room.width - 0.5), room.height))):
            if share == 1:
                break
            share = min(1, share + GROWTH)
        return worked

    def within(self, room: Size) -> Worked | None:
        """Return the largest picture that fits a room, or None if its type would be too small."""
        if room not in self._drawn:
            design, section, (graded, step) = self._design, self._section, self._example
            if step and (teacher := section.family.teacher):
                worked = teacher.worked_example(design, step, section, room, bool(self.technique))
            else:
                worked = _beside_its_answer(design, graded, section, room)
            self._drawn[room] = worked
        return self._drawn[room]


def _beside_its_answer(design: Design, graded: Graded, model: Section, room: Size) -> Worked | None:
    gap, above = 1.2 * design.text.size, 1.6 * design.small.size
    spot = Spot(section_for(graded, None, symbols=model.printed_symbols))
    extent = extent_of(design, [spot.section])
    side = extent.widest((room.width - gap) / 2, room.height - above)
    if side < extent.least_width(design.smallest) * LARGEST_DIGIT / 0.79:
        return None
    items, height = list[Item](), extent.height(side)
    light = design.with_puzzles_in(design.answer_grid)
    for at, name in enumerate(("puzzle", "answer")):
        words = design.say(f"how_to_play.example_{name}")
        caption = design.small.line(words, side / 2, design.small.size, "centre")
        grid, own = drawn(light, spot, graded, side, name == "answer")
        if own < 0.8 * height and not extent.list_size:  # an answer that is only a few lines
            grid = [Group(grid, 0, (height - own) / 2)]
        elif name == "answer":  # level with the puzzle's grid, which may be under a title
            lower = _title_height(extent) - _title_height(extent_of(light, [spot.section], True))
            grid = [Group(grid, 0, max(0, min(lower, height - own)))]
        items.append(Group([*caption, Group(grid, 0, above)], at * (side + gap), 0))
    return Worked(Block(height + above, items), 2 * side + gap)


def _title_height(extent: Extent) -> float:
    return extent.list_size.title if extent.list_size else 0
