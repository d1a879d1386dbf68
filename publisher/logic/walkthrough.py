"""A puzzle's whole solve, as text or as pages with a diagram for each step."""

from collections.abc import Iterator
from typing import Any

from publisher.config.assets.locale import Locale
from publisher.layout.design import Design
from publisher.layout.walkthrough import step_blocks, walkthrough_document
from publisher.logic.diagram import diagram, key_style, least_cell
from publisher.logic.family import LogicFamily
from publisher.logic.model import Graded, Rows, Size
from publisher.logic.slides import Passage, passages
from publisher.page.flow import Block
from publisher.page.values import Box, Document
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
    section = section_for(graded)
    own = family.name_of(section, design.say)
    opening, key, *rest = passages(family, design, own, graded, section)
    words = [*opening.paragraphs, verdict(family, graded, design.say)]
    opening = opening._replace(paragraphs=[*words, design.say.sentences(*key.paragraphs)])

    def steps(body: Box) -> Iterator[Block]:
        for passage in (opening, *rest):
            yield from _blocks(family, design, passage, body)

    return walkthrough_document(design, name, design.say("logic.step_by_step"), steps)


def _blocks(family: LogicFamily[Any], design: Design, passage: Passage, body: Box) -> list[Block]:
    """Return a passage's diagram and its words."""
    columns = Size.of(passage.scene.puzzle.givens).columns
    wanted = columns * max(CELL, least_cell(family, design, passage.scene))
    room = min(wanted + 2 * key_style(design).size, body.width), 0.8 * body.height
    picture, wide, _ = diagram(family, design, passage.scene, *room)
    text = "\n".join(passage.paragraphs)
    return step_blocks(design, picture, wide, passage.heading, text, body.width, body.height)
