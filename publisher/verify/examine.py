"""The checks that need only one page at a time.

They are most of the work, so they are spread over the cores.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from publisher.base.units import measuring
from publisher.base.workers.spread import ordered_map
from publisher.verify.claims import PrintOrder, PuzzlePlaces, Statement
from publisher.verify.findings import Fault, Findings
from publisher.verify.press.interior import check_page
from publisher.verify.press.sight import check_sight
from publisher.verify.press.tabs import check_tab, without_tab_words
from publisher.verify.read.codes import Code, codes_on
from publisher.verify.read.grids import PageContents, read_contents
from publisher.verify.read.page import Figure, PrintedPage
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.shapes import ShapeNames

PAGES_A_TASK, MOST_PAGES_A_TASK = 8, 32


class Examined(NamedTuple):
    sheet: PrintedPage  # its number and size alone
    layout: PageContents
    codes: list[Code]
    is_blank: bool


class Task(NamedTuple):
    path: Path
    numbers: Sequence[int]
    pages: int
    order: PrintOrder
    foreign: frozenset[int]  # pages of the user's own, which need only suit the printer
    covers: frozenset[int]  # which run to the edge, at home
    where: PuzzlePlaces
    tabs: dict[int, Statement]  # by page


def examined_pages(whole: Task, findings: Findings, cores: int) -> Generator[Examined, None, None]:
    """Yield each page of a task as it is read and checked, adding its faults to `findings`."""
    # Each task opens the file and loads its fonts again, so a long file has longer tasks. The
    # first is short, as it is done before any worker starts.
    count, shapes = len(whole.numbers), ShapeNames()
    size = max(PAGES_A_TASK, min(MOST_PAGES_A_TASK, count // 8))
    cuts = pairwise([0, *range(PAGES_A_TASK, count, size), count])
    tasks = [whole._replace(numbers=whole.numbers[start:end]) for start, end in cuts if start < end]
    with closing(ordered_map(_examine, tasks, cores, len(tasks))) as results:
        for some, faults, figures in results:
            for fault in faults:
                findings.fault(*fault)
            for page in some:
                shapes.rename(page.layout.symbols, figures)
                yield page


def _examine(task: Task) -> tuple[list[Examined], list[Fault], list[Figure]]:
    findings, shapes, pages = Findings(""), ShapeNames(), []
    for sheet in read_pages(task.path, task.numbers):
        is_ours = sheet.number not in task.foreign | task.covers
        tab = task.tabs.get(sheet.number)
        body = without_tab_words(sheet, tab) if tab else sheet
        layout = read_contents(body, shapes, task.where) if is_ours else PageContents([], [])
        if sheet.number not in task.covers:
            with measuring(task.order.is_metric):  # this may be another process
                check_page(sheet, layout if is_ours else None, task.order, task.pages, findings)
                if tab:
                    check_tab(sheet, tab, task.order, findings)
        if is_ours:
            check_sight(body, layout, findings)
        codes = codes_on(sheet, task.path) if is_ours else []
        bare = PrintedPage(sheet.number, sheet.width, sheet.height, [], [], [], [], [])
        pages.append(Examined(bare, layout, codes, sheet.is_blank))
    return pages, findings.every, shapes.known
