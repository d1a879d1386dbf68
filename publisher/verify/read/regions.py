"""The part of a page that one puzzle has, cut out of the rest."""

from publisher.verify.claims import Region
from publisher.verify.read.page import PrintedPage, Rect, RuledLine, TextRun

SLACK = 0.3  # points


def cut_out(sheet: PrintedPage, region: Region) -> tuple[Rect, PrintedPage, PrintedPage]:
    """Return a region's box, a page with only what is in it, and a page with all the rest."""
    box = sheet.from_top_left(*region.box)
    title = region.title and sheet.from_top_left(*region.title)
    room = box.grown(SLACK)
    own, others = list[TextRun](), list[TextRun]()
    for run in sheet.runs:
        is_own = box.overlaps(run.box) or (title and title.overlaps(run.box))
        (own if is_own else others).append(run)
    inside = sheet._replace(
        runs=own,
        rules=[rule for rule in sheet.rules if room.holds(rule.box)],
        shapes=[shape for shape in sheet.shapes if room.holds(shape.box)],
        dashes=[rule for rule in sheet.dashes if room.holds(rule.box)],
        panels=[panel for panel in sheet.panels if room.holds(panel)],
    )
    rest = sheet._replace(
        runs=others,
        rules=[rule for rule in sheet.rules if not room.holds(rule.box)],
        shapes=[shape for shape in sheet.shapes if not room.holds(shape.box)],
    )
    return box, _turned(inside, box) if region.is_upside_down else inside, rest


def _turned(sheet: PrintedPage, middle: Rect) -> PrintedPage:
    """Return a page with all that is on it given a half turn about the middle of a box."""
    x, y = 2 * middle.x, 2 * middle.y

    def box_of(box: Rect) -> Rect:
        return Rect(x - box.right, y - box.top, x - box.left, y - box.bottom)

    def rule_of(rule: RuledLine) -> RuledLine:
        across, along = (y, x) if rule.level else (x, y)
        return rule._replace(at=across - rule.at, start=along - rule.end, end=along - rule.start)

    return sheet._replace(
        runs=[run._replace(box=box_of(run.box), baseline=y - run.baseline) for run in sheet.runs],
        rules=list(map(rule_of, sheet.rules)),
        shapes=[
            shape._replace(
                box=box_of(shape.box), outline=tuple((x - a, y - b) for a, b in shape.outline)
            )
            for shape in sheet.shapes
        ],
        dashes=list(map(rule_of, sheet.dashes)),
        panels=list(map(box_of, sheet.panels)),
    )
