"""The layout of one student's sheet: a whole page, a part of one, or large print."""

from collections.abc import Sequence
from contextlib import suppress

from publisher.base.errors import Problem, setting, worded
from publisher.config.settings.worksheet import Worksheet
from publisher.config.shared_pages import SharedPage
from publisher.layout.border import Border, border_for
from publisher.layout.design import Design, design_for
from publisher.layout.drawing import has_drawn_symbols
from publisher.layout.fitting import enough_for
from publisher.layout.room import NoRoom
from publisher.layout.worksheet.cutting import part_body, part_size
from publisher.layout.worksheet.dressing import Dressing
from publisher.layout.worksheet.sheet import Contents, SheetLayout
from publisher.page.values import Box
from publisher.puzzles.section import Spot
from publisher.roster.students import Student

LARGE_HEADING = 1.15  # in sizes of large print's smallest type


def parts_for(student: Student, config: Worksheet) -> int:
    """Return the number of sheets that are cut from the page that holds a student's sheet."""
    return 1 if student.needs.large_print else config.page.students_per_page


def sheet_for(
    student: Student,
    spots: Sequence[Spot],
    shared: Sequence[SharedPage],
    config: Worksheet,
    design: Design,
    frame: Box,
) -> SheetLayout:
    """Return the layout of a student's puzzles. `frame` is the printable area of a whole page."""
    if any(has_drawn_symbols(spot.section) for spot in spots):
        config = config.model_copy(update={"candidates": False})
    is_stated = config.page.puzzles_per_page or design.template.page.puzzles_per_page
    needs = student.needs
    contents = Contents(spots, shared, not is_stated, bool(needs.large_print or needs.size))
    if needs.large_print:
        return _in_large_print(student, contents, config, design, frame)
    if config.page.students_per_page > 1:
        return _on_a_part(contents, config, design)
    return _bordered(contents, config, design, frame)


def _bordered(contents: Contents, config: Worksheet, design: Design, frame: Box) -> SheetLayout:
    """Return a sheet in its border. One that only the template asks for gives way to the grids."""

    def within(border: Border | None) -> SheetLayout:
        return SheetLayout(config, design, contents, Dressing(config, design, frame, border), frame)

    border = border_for(config, design)
    if config.border or not border:
        return within(border)
    bare = within(None)
    with suppress(NoRoom):
        sheet = within(border)
        if len(sheet.pages) <= len(bare.pages) and len(sheet.warnings) <= len(bare.warnings):
            return sheet
    return bare


def _in_large_print(
    student: Student, contents: Contents, config: Worksheet, design: Design, frame: Box
) -> SheetLayout:
    page = config.page.model_copy(update={"puzzles_per_page": None, "students_per_page": 1})
    config = config.model_copy(update={"template": "large-print", "page": page})
    sections = {id(spot.section): spot.section for spot in contents.spots}
    large = design_for(config, list(sections.values())).in_colors_of(config)
    # Every point that the words take comes out of the grid, and so would a border.
    large.text, large.bold, large.label = (
        style._replace(size=large.smallest) for style in (large.text, large.bold, large.label)
    )
    large.heading = large.heading._replace(size=LARGE_HEADING * large.smallest)
    large.say = design.say  # the class's words, which may be those for children
    free = {key: own.model_copy(update={"puzzles_per_page": None}) for key, own in sections.items()}
    spots = [spot._replace(section=free[id(spot.section)]) for spot in contents.spots]
    may_pack = contents.may_pack and not any(own.puzzles_per_page for own in sections.values())
    contents = contents._replace(spots=spots, may_pack=may_pack)
    try:
        return SheetLayout(config, large, contents, Dressing(config, large, frame, None), frame)
    except NoRoom as refusal:
        cause = f"{student.name}'s sheet does not fit in large print. {refusal.problems[0].cause}"
        raise NoRoom(Problem(cause, "", student.place)) from None


def _on_a_part(contents: Contents, config: Worksheet, design: Design) -> SheetLayout:
    """Return the layout of a sheet that takes half or a quarter of a page.

    All of a student's puzzles go on one part, unless the config says how many do.
    """
    parts, place = config.page.students_per_page, config.page.place_of("students_per_page")
    if not (sheet := _part_of(parts, contents, config, design)):
        cause = f"At {parts} students a page, there is no room for each one's puzzles."
        fewer = 2 if parts > 2 and _part_of(2, contents, config, design) else 1
        raise NoRoom(
            Problem(cause, worded("Use ", setting("students_per_page", fewer), "."), place)
        )
    fix = "Put fewer students on a page, or give each fewer or smaller puzzles."
    sheet.warnings = [
        warning if warning in sheet.dressing.warnings else warning._replace(fix=fix, place=place)
        for warning in sheet.warnings
    ]
    return sheet


def _part_of(
    parts: int, contents: Contents, config: Worksheet, design: Design
) -> SheetLayout | None:
    """Return the layout of a sheet on a page cut into `parts`, or None if there is no room."""
    small = Design(design.template, design.say, part_size(design.size, parts), design.printer)
    count = sum(not spot.section.seat for spot in contents.spots)
    per_page = config.page.puzzles_per_page or enough_for(count)
    page = config.page.model_copy(update={"puzzles_per_page": per_page, "students_per_page": parts})
    own, body = config.model_copy(update={"page": page}), part_body(design.size, parts, 0)
    with suppress(NoRoom):
        return _bordered(contents, own, small.in_colors_of(config), body)
    return None
