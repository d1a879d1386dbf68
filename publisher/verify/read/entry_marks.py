"""The marks in a prize puzzle's entry cells: solid triangles in their lower right corners."""

from publisher.verify.read.page import PrintedPage, Rect, Shape

CELL, CLEAR = 2.5, 0.175  # a cell's side, and a mark's distance from its lines, in marks
NEAR = 0.05  # points


def without_marks(sheet: PrintedPage) -> tuple[PrintedPage, list[Rect]]:
    """Return a page without its entry marks, and the cell in which each mark stands."""
    cells = [_cell_of(shape.box) for shape in sheet.shapes if _is_mark(shape)]
    return sheet._replace(shapes=[shape for shape in sheet.shapes if not _is_mark(shape)]), cells


def is_blank(cell: Rect, sheet: PrintedPage) -> bool:
    """Tell whether no letter, digit or picture is printed in the middle of a cell."""
    side = cell.right - cell.left
    middle, whole = cell.grown(-0.42 * side), cell.grown(0.5 * side)
    symbols = [run.box for run in sheet.runs if run.size > 0.45 * side]
    symbols += [
        shape.box
        for shape in sheet.shapes
        if shape.filled and shape.tone > 0.9 and not shape.white and cell.holds(shape.box)
    ]
    return not any(middle.overlaps(box) and whole.holds(box) for box in symbols)


def _is_mark(shape: Shape) -> bool:
    left, bottom, right, top = shape.box
    if not shape.filled or shape.white or abs(right - left - top + bottom) > NEAR:
        return False
    if not shape.outline:  # the points of a light shape are counted, but not kept
        return shape.points in (3, 4) and not shape.solid
    corners = (right, bottom), (left, bottom), (right, top)
    return 3 <= len(shape.outline) <= 4 and all(
        abs(x - at[0]) + abs(y - at[1]) < NEAR
        for (x, y), at in zip(shape.outline, corners, strict=False)
    )


def _cell_of(mark: Rect) -> Rect:
    side = mark.right - mark.left
    right, bottom = mark.right + CLEAR * side, mark.bottom - CLEAR * side
    return Rect(right - CELL * side, bottom, right, bottom + CELL * side)
