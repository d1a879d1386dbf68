"""The labelled diagram of a step, and the legend that says how to read it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from publisher.config.assets.locale import Locale
from publisher.layout.design import Design
from publisher.logic.figure import NOTE, Figure
from publisher.logic.model import Graded, Size
from publisher.logic.narrate import legend_phrase
from publisher.logic.steps import Step
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Group, Item, tint

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily

AREA, WHY, BLOCK = 0.1, 0.26, 0.42  # their shares of ink
SUPPOSED = 0.62  # the size of a value in a trial, beside a real one
LARGEST_CELL = 50


class Scene(NamedTuple):
    """What a diagram shows: a puzzle, the values found so far, and any step that comes next."""

    puzzle: Any
    values: Mapping[int, int]
    step: Step | None = None
    notes: Mapping[int, Sequence[int]] | None = None  # the candidates that the step relies on


def scenes(family: "LogicFamily[Any]", graded: Graded) -> list[Scene]:
    """Return a scene for each step that solves a puzzle."""
    found, values, has_removed = [], dict[int, int](), False
    for position, step in family.path(graded):
        has_removed |= bool(step.removed)
        is_plain = step.trial or not family.Figure.HAS_NOTES or not has_removed
        shown = {*step.why, *step.area, *step.sites} - {site for site, _ in step.placed}
        sites = () if is_plain else shown.intersection(position.open_sites())
        notes = {site: tuple(position.candidates(site)) for site in sorted(sites)}
        found.append(Scene(graded.puzzle, dict(values), step, notes))
        values.update(step.placed)
    return found


def key_style(design: Design) -> Style:
    """Return the type of a diagram's legend, and of its row and column numbers."""
    return design.small._replace(size=max(design.small.size, 0.9 * design.text.size))


def least_cell(family: "LogicFamily[Any]", design: Design, scene: Scene) -> float:
    """Return the width of the smallest cell in which all of a scene can be read."""
    slack = 1.03 + 2 * family.Figure.MARGIN / min(Size.of(scene.puzzle.givens))
    return slack * design.smallest / min(family.Figure.LARGEST_TYPE, NOTE if scene.notes else 1)


def diagram(
    family: "LogicFamily[Any]", design: Design, scene: Scene, width: float, height: float
) -> tuple[Block, float, Figure]:
    """Return a scene with numbered rows and columns that fits a box, its width, and its figure."""
    (columns, rows), label = Size.of(scene.puzzle.givens), key_style(design)
    left, top = label.width(str(rows)) + 0.6 * label.size, 1.3 * label.size
    largest = max(
        LARGEST_CELL, least_cell(family, design, scene), 7 * LARGEST_CELL / max(columns, rows)
    )
    cell = min(
        (width - left) / columns, (height - top) / rows, largest * max(1, design.small.size / 12)
    )
    label = label._replace(size=min(label.size, max(0.6 * cell, design.puzzle_grid.smallest_type)))
    style = design.puzzle_grid
    if style.shade.is_grey:  # darken the blocks, so that they are not taken for a step's shading
        style = style._replace(shade=tint(BLOCK))
    figure = family.Figure(scene.puzzle, cell * columns, style)
    items = _pictured(figure, scene, design.press.lightest)
    gap, follow = 0.5 * label.size, figure.LABELS_FOLLOW
    x, y = (cell * columns + gap, cell * rows + top - 0.1 * label.size) if follow else (-gap, -gap)
    for row in range(rows):
        baseline = figure.box(row * columns).middle + 0.33 * label.size
        items += label.line(str(row + 1), x, baseline, "left" if follow else "right")
    for column in range(columns):
        items += label.line(str(column + 1), figure.box(column).centre, y, "centre")
    placed = Group(items, 0, 0) if follow else Group(items, left, top)
    return Block(top + cell * rows, [placed]), left + cell * columns, figure


def legend(
    family: "LogicFamily[Any]", shown: Sequence[Scene], say: Locale, has_notes: bool = True
) -> list[str]:
    """Return the sentences that explain the diagrams of some scenes."""
    keys, steps = {"legend": True}, [scene.step for scene in shown if scene.step]
    has_both = any(step.why and {*step.area} - {*step.why} for step in steps)
    for scene in shown:
        if step := scene.step:
            wanted = {
                "legend_shades" if has_both else "legend_shaded": step.why or step.area,
                "legend_ring": step.placed,
                "legend_square": step.removed and not family.Figure.HAS_NOTES,
                "legend_notes": scene.notes and has_notes,
                "legend_struck": scene.notes and has_notes and step.removed,
                "legend_trial": step.trial,
            } | family.Figure.legend_for(step, scene.values)
            keys |= {key: True for key, is_wanted in wanted.items() if is_wanted}
    return [legend_phrase(family.name, key, say) for key in keys]


def _pictured(figure: Figure, scene: Scene, lightest: float) -> list[Item]:
    if not (step := scene.step):
        return figure.draw(scene.values)
    light = max(AREA, lightest)
    items = [
        *figure.reasons(step, scene.values, tint(light), tint(light + WHY - AREA)),
        *figure.draw({**figure.shown_with(step, scene.values), **dict(step.placed)}),
        *figure.findings(step),
    ]
    if not figure.HAS_NOTES:
        items += map(figure.square, sorted({site for site, _ in step.removed}))
    for site, value in dict(step.supposed).items():
        if site not in dict(step.placed):
            items += figure.value(site, value, False, SUPPOSED)
    for site, values in (scene.notes or {}).items() if figure.fits_notes else ():
        items += figure.notes(site, values, [value for at, value in step.removed if at == site])
    return items
