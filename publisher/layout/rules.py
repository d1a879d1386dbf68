"""The pens and the rules, from hairlines to thick and double ones, that all pages share."""

from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.values import BLACK, WHITE, Box, Color, Item, Path, Stroke

HAIRLINE = 0.5  # points


def pen_of(design: Design, width: float = HAIRLINE, dash: tuple[float, ...] = ()) -> Stroke:
    """Return a pen in the design's ink, no finer than the printer can hold."""
    return Stroke(max(width, design.printer.finest_line), design.ink, dash)


def round_pen(design: Design, width: float = HAIRLINE, color: Color = BLACK) -> Stroke:
    """Return a pen with round ends, no finer than the printer can hold."""
    return pen_of(design, width)._replace(color=color, is_round=True)


def hairline(design: Design, left: float, right: float, y: float, color: Color = BLACK) -> Path:
    """Draw a level line that is as fine as the printer allows."""
    return level_line(left, right, y, round_pen(design, color=color))


def level_line(left: float, right: float, y: float, pen: Stroke) -> Path:
    """Draw a level line whose ends stay between `left` and `right`."""
    return Path(shapes.line((left + pen.width / 2, y), (right - pen.width / 2, y)), None, pen)


def bars(left: float, width: float, color: Color, *spans: tuple[float, float]) -> list[Item]:
    """Draw a thick or a double rule as solid bars. Each span is a bar's top and its height."""
    return [Path(shapes.rectangle(Box(left, top, width, high)), color) for top, high in spans]


def top_rule(design: Design, width: float, weight: float) -> tuple[list[Item], float]:
    """Draw the template's rule over a puzzle, from y = 0 down. Return its items and height.

    `weight` is the thickness of a thick rule. A rule that is not thick or double has no items.
    """
    fine = pen_of(design).width
    weight = max(fine, min(weight, 3) if design.saves_toner else weight)
    upper = max(fine, 0.6 * weight)
    kinds = {"thick": [(0.0, weight)], "double": [(0.0, upper), (upper + 1.2, fine)]}
    spans = kinds.get(design.template.caption.rule, [])
    return bars(0, width, design.ink, *spans), sum(spans[-1]) if spans else 0


def has_own_rule(design: Design) -> bool:
    """Tell whether each puzzle has a rule over it. Under a masthead, no puzzle does."""
    template = design.template
    return template.caption.rule in ("thick", "double") and template.page.header != "masthead"


def page_rule(design: Design, left: float, right: float, y: float, size: float) -> list[Item]:
    """Draw the page's rule, centred on `y`, at a weight that suits type of this size."""
    kind, fine = design.template.page.rule, pen_of(design).width
    thick = max(2 * fine, min(0.2 * size, 3 if design.saves_toner else 5))

    def line(weight: float, down: float = 0, dash: tuple[float, ...] = ()) -> Path:
        ends = (left + weight / 2, y + down), (right - weight / 2, y + down)
        color = design.accent if kind == "dotted" else design.ink
        return Path(shapes.line(*ends), None, Stroke(weight, color, dash, kind == "dotted"))

    if kind == "double":
        return [line(0.7 * thick, -0.5 - fine / 2), line(fine, 0.5 + 0.35 * thick)]
    if kind == "dotted":
        return [line(thick, dash=(0.01, 2.4 * thick))]
    if kind == "dashed":
        return [line(max(fine, 0.8), dash=(4, 3))]
    return [line(thick if kind == "thick" else fine)]


def fine_line(design: Design, start: shapes.Point, end: shapes.Point) -> Path:
    """Draw a fine line between rows or columns, which is broken if the template's rule is."""
    dash = {"dashed": (4.0, 3.0), "dotted": (1.0, 3.0)}.get(design.template.page.rule, ())
    pen = Stroke(pen_of(design).width, design.accent.towards(WHITE, 0.25), dash)
    return Path(shapes.line(start, end), None, pen)
