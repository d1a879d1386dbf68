"""Runs of text, grouped into lines."""

from collections.abc import Iterable

from publisher.verify.read.page import TextRun

TextLine = list[TextRun]  # from left to right


def lines_of(runs: Iterable[TextRun]) -> list[TextLine]:
    """Group runs of text into lines, from the top down."""
    lines: list[TextLine] = []
    for run in sorted(runs, key=lambda run: -run.baseline):
        if not lines or lines[-1][0].baseline - run.baseline > 0.4 * run.size:
            lines.append([])
        lines[-1].append(run)
    return [sorted(line, key=lambda run: run.box.left) for line in lines]


def text_of(line: TextLine) -> str:
    return " ".join(run.text for run in line)
