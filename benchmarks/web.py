"""How soon the web app shows a change, and whether its memory stays flat. Linux only.

    python benchmarks/web.py [--edits 500]

Each time runs from the user's action until the new pages are on the screen. The exit status is 1 if
a target is missed.
"""

import argparse
import re
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from browser import web_app

HEAD = "title: Timed\nprinter: kdp\ncover: {design: bold}\n"
BOOK = HEAD + "page: {size: 6x9}\npuzzles: {easy: 50, medium: 50, hard: 50, expert: 50}\n"
BIG = HEAD + "template: compact\npage: {size: 8.5x11}\npuzzles: %s\n"
MIXED = "{easy: 334, medium: 333, hard: 333}"
MOST_CHANGE, MOST_FIRST, MOST_FIRST_HARD, MOST_GROWTH = 0.3, 1.5, 2, 1.1
# Acts, and gives the seconds until the frame after new pages have been put in.
TIMED = """([selector, value]) => new Promise((done) => {
  const start = performance.now(), target = document.querySelector(selector);
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    requestAnimationFrame(() => done((performance.now() - start) / 1000));
  }).observe(document.querySelector(".pages"), {childList: true});
  if (value === null) return target.click();
  target.value = value;
  target.dispatchEvent(new Event("input"));
})"""
FRAMES = """() => { window.gaps = []; let last = performance.now();
  const tick = (now) => { gaps.push(now - last); last = now; requestAnimationFrame(tick); };
  requestAnimationFrame(tick); }"""


def opened(page, folder, name, text):
    """The seconds until a new project's first puzzles are shown."""
    (folder / name).write_text(text)
    start = perf_counter()
    page.evaluate("name => { location.hash = `edit=${name}`; }", name)
    page.get_by_role("button", name=f"Saved in {Path(name).stem}").wait_for()
    page.locator(".grid").first.wait_for()
    return perf_counter() - start


def retitled(page, title):
    return page.evaluate(TIMED, ["[data-path='[\"title\"]'] input", title])


def restyled(page, template):
    page.get_by_role("button", name="Page design").click()
    page.locator("dialog .waiting").last.wait_for(state="detached")
    page.locator("dialog .tile", has_text=template).first.evaluate("tile => tile.id = 'wanted'")
    return page.evaluate(TIMED, ["#wanted", None])


def megabytes(page, server):
    """The server's resident memory, and the page's scripts' after a collection."""
    status = Path(f"/proc/{server.pid}/status").read_text()
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1e3, heap / 1e6


def during_a_build(page):
    """The seconds that each edit takes, and the longest between two frames."""
    page.get_by_role("button", name="Build", exact=True).click()
    page.get_by_role("button", name="Cancel").wait_for()
    page.evaluate(FRAMES)
    times = []
    while page.get_by_role("button", name="Building").count():
        times.append(retitled(page, f"Busy {len(times)}"))
    return times, page.evaluate("Math.max(...gaps)") / 1000


def main():
    parser = argparse.ArgumentParser(description="Time the web app.")
    parser.add_argument("--edits", type=int, default=500)
    edits, misses = parser.parse_args().edits, []

    def report(label, figure, unit, most=None):
        misses.append(most is not None and figure > most)
        print(f"{label:<58}{figure:7.2f} {unit}{'  MISSED' if misses[-1] else ''}", flush=True)

    with TemporaryDirectory() as name, web_app(name) as (page, server):
        folder = Path(name)
        firsts = [opened(page, folder, f"big-{at}.yaml", BIG % MIXED) for at in range(5)]
        report("First puzzles of a new book of 1,000, the first time", firsts[0], "s", MOST_FIRST)
        report("The same, median of 5", median(firsts), "s", MOST_FIRST)
        times, gap = during_a_build(page)
        report(f"A title during its build, median of {len(times)}", median(times), "s")
        report("The longest wait for a frame during its build", gap, "s", 0.25)
        hard = [opened(page, folder, f"hard-{at}.yaml", BIG % "{hard: 1000}") for at in range(5)]
        report("First puzzles of 1,000 hard ones, median of 5", median(hard), "s", MOST_FIRST_HARD)

        opened(page, folder, "book.yaml", BOOK)
        names = islice(cycle(("Modern", "Pocket", "Compact", "Classic")), 12)
        changes = [restyled(page, template) for template in names]
        report("A template for 200 puzzles, median of 12", median(changes), "s", MOST_CHANGE)
        for at in range(50):  # fills the caches
            retitled(page, f"Warm Sudoku {at}")
        before = megabytes(page, server)
        changes = [retitled(page, f"Sudoku Book {at}") for at in range(edits)]
        report(f"A title for 200 puzzles, median of {edits}", median(changes), "s", MOST_CHANGE)
        for whose, old, new in zip(
            ("server", "page"), before, megabytes(page, server), strict=True
        ):
            report(
                f"The {whose}'s memory after them, from {old:.1f}", new, "MB", MOST_GROWTH * old + 1
            )
    return int(any(misses))


if __name__ == "__main__":
    sys.exit(main())
