"""A puzzle's whole solve, as text or as pages with a diagram for each step."""

from collections.abc import Iterator
from typing import Any

from publisher.config.assets.locale import Locale
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.logic.diagram import diagram, key_style, least_cell
from publisher.logic.family import LogicFamily
from publisher.logic.model import Graded, Rows, Size
from publisher.logic.slides import Passage, passages
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Document, Group
from publisher.puzzles.records import section_for
from publisher.puzzles.values import cell_text

CELL = 20  # points, unless its contents need more


def verdict(family: LogicFamily[Any], graded: Graded, say: Locale) -> str:
    """Return the sentences that give a puzzle's grade, rating and hardest step."""
    section: Any = section_for(graded)
    return say(
        "logic.verdict",
        grade=say(f"grade.{graded.difficulty}"),
        rating=f"{graded.rating:.1f}",
        technique=family.technique_name(section, graded.technique, say),
    )


def grid_lines(grid: Rows) -> list[str]:
    """Return a grid as lines of text, with a dot for a blank and a backslash between two sums."""

    width = max(len(cell_text(cell)) for row in grid for cell in row)
    return [" ".join(cell_text(cell).rjust(width) for cell in row) for row in grid]


def walkthrough(family: LogicFamily[Any], graded: Graded, design: Design, name: str) -> Document:
    """Return the pages that work through a puzzle."""
    title = design.say("logic.step_by_step")
    binding, section = Binding(design, title, 0, mirrored=False), section_for(graded)
    own = family.name_of(section, design.say)
    opening, key, *rest = passages(family, design, own, graded, section)
    words = [*opening.paragraphs, verdict(family, graded, design.say)]
    opening = opening._replace(paragraphs=[*words, design.say.sentences(*key.paragraphs)])
    blocks = [design.display(design.heading, title, binding.body.width)]
    for passage in (opening, *rest):
        blocks += _blocks(family, design, passage, binding.body)
    binding.add_flow(blocks, title, binding.body.width)
    return Document(name, binding.pages([]), title, language=design.say.code)


def _blocks(
    family: LogicFamily[Any], design: Design, passage: Passage, body: Box
) -> Iterator[Block]:
    """Yield a diagram and its words, which go beside it if they fit, or else below."""
    unit, columns = design.text.size, Size.of(passage.scene.puzzle.givens).columns
    wanted = columns * max(CELL, least_cell(family, design, passage.scene))
    room = min(wanted + 2 * key_style(design).size, body.width), 0.8 * body.height
    picture, wide, _ = diagram(family, design, passage.scene, *room)
    left, style = wide + 1.3 * unit, design.text._replace(size=0.88 * unit)

    def words(width: float) -> list[Block]:
        text = "\n".join(passage.paragraphs)
        heading = flow.paragraphs(design.label, passage.heading, width)
        return [*heading, *flow.paragraphs(style, text, width, "left", 0.4 * unit)]

    if body.width - left > 12 * unit:
        beside = flow.joined(words(body.width - left))
        if (height := max(picture.height, beside.height + unit)) < body.height:
            yield Block(height, [*picture.items, Group(beside.items, left, unit)], 1.5 * unit)
            return
    first, *rest = words(body.width)
    yield picture._replace(space_before=1.5 * unit, keep_with_next=True)
    yield first._replace(space_before=unit, keep_with_next=bool(rest))
    yield from rest
