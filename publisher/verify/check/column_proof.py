"""Checks a column's proof, which shows all of its days."""

from itertools import accumulate
from pathlib import Path

from publisher.base.job import VERIFYING, Job
from publisher.verify.check.answer_days import check_answer_files, days_of
from publisher.verify.check.day_chain import DayChain, check_day_sight, turned_on
from publisher.verify.claims import Claims
from publisher.verify.findings import Findings
from publisher.verify.read.entry_marks import without_marks
from publisher.verify.read.grids import read_contents
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.shapes import ShapeNames


def check_proof(path: Path, claims: Claims, findings: Findings, job: Job) -> None:
    """Check the proof PDF, which holds all of a column's days."""
    run, shapes = DayChain(claims, findings), ShapeNames()
    left = days = days_of(claims)
    for sheet, _ in map(without_marks, read_pages(path)):
        layout = read_contents(sheet, shapes, claims.places_in(path.name))
        puzzles = sum(not grid.is_full for grid in layout.grids)
        totals = accumulate(len(day.puzzles) for day in left[:puzzles])
        count = max(1, sum(total <= puzzles for total in totals))
        check_day_sight(sheet, layout, turned_on(left[:count], claims), findings)
        if left:
            run.read(layout.grids, sheet.number, left[:count])
        left = left[count:]
        job.advance(VERIFYING, len(days) - len(left), len(days))
    if left:
        findings.fault("missing", None, f"The days from {left[0].date} on are missing.")
    check_answer_files(sorted(file.name for file in path.parent.iterdir()), claims, findings)
    run.finish()
