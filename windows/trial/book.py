"""Makes a book in the installed app with Chromium, and checks its PDF with the tests' own tools."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from helpers.browsing import SCREEN, Tab
from helpers.readback import grids_on, page_sizes, page_texts
from helpers.reference import solutions
from playwright.sync_api import expect, sync_playwright

from windows.trial.computer import PATIENCE

TITLE, PUZZLES = "Café Puzzles", 24


@contextmanager
def browsing(address: str, projects: Path) -> Iterator[Tab]:
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    options = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    expect.set_options(timeout=1000 * PATIENCE)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=options) as browser,
    ):
        context = browser.new_context(**SCREEN)
        context.set_default_timeout(1000 * PATIENCE)
        tab = Tab(context, SimpleNamespace(address=address, folder=projects))
        try:
            yield tab
        except Exception as error:
            error.add_note(f"The page says:\n{tab.page.inner_text('body')}")
            raise


def make(tab: Tab) -> None:
    """Start a paperback from the gallery, shorten it and build it."""
    tab.start("Paperback for KDP", TITLE)
    counts = tab.page.get_by_label("How many")
    for last in (4, 3, 2):
        tab.button(f"Remove group of puzzles {last}").click()
        expect(counts).to_have_count(last - 1)
    counts.fill(str(PUZZLES))
    tab.saves(f": {PUZZLES}")
    tab.build()


def downloaded_puzzles(tab: Tab) -> set[str]:
    """Download the book, and return its puzzles. Each must have one solution, which is printed."""
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download book.pdf").first.click()
    pdf = download.value.path()
    assert pdf.read_bytes() == (tab.output / "book.pdf").read_bytes()
    assert set(page_sizes(pdf)) == {(6, 9)}
    texts = page_texts(pdf)
    assert TITLE.lower() in texts[0].lower(), texts[0]
    puzzles: set[str] = set()
    others: set[str] = set()
    for page, text in enumerate(texts, 1):
        grids = puzzles if "Answer on page" in text else others
        grids.update(grid.cells for grid in grids_on(pdf, page))
    assert len(puzzles) == PUZZLES, puzzles
    for puzzle in puzzles:
        (answer,) = solutions(puzzle)
        assert answer in others, puzzle
    return puzzles


def quit_app(tab: Tab) -> None:
    tab.button("Quit").click()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Puzzle Publisher has stopped")
