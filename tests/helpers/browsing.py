"""Fixtures that drive the web app in Chromium. A test module names this in `pytest_plugins`."""

import re
import shutil
from time import monotonic
from urllib.parse import urlencode, urlsplit

import pytest
from helpers.serving import QuickServer
from playwright.sync_api import expect, sync_playwright

from publisher.web.editing.edits import values_of

PATIENCE = 60  # seconds: only a failing test waits this long
# A spinner would keep the browser drawing for as long as a test waits.
SCREEN = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
BOOK = """\
# For the train.
title: Small Book   # on the cover too
puzzles:
  - {difficulty: easy, count: 4}
seed: 7
"""
_WATCH_POLICY = """addEventListener("securitypolicyviolation", (event) =>
    reportFault(`${event.violatedDirective} blocked ${event.blockedURI}`))"""
_DROP = """(target, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def start(self):
        """After a stop, it takes the same port again."""
        self._server = QuickServer(self.folder, self.folder.with_name("server.log"), self.port)
        self.address = self._server.address
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def stop(self):
        """As Ctrl-C does."""
        self._server.stop(is_gentle=True)

    def kill(self):
        self._server.stop()


class Tab:
    """A browser's tab, and the things that a user does in it."""

    def __init__(self, context, server):
        self.page, self.server, self.folder = context.new_page(), server, server.folder
        self.name = None  # of the open project

    def another(self):
        return Tab(self.page.context, self.server)

    def start(self, example, title):
        self.page.goto(self.server.address)
        self.page.get_by_role("button", name=example).first.click()
        self.field("Title").fill(title)
        self.button("Create").click()
        self.arrive()

    def open(self, text=BOOK, name="book.yaml"):
        """With no text, the file is there already."""
        if text:
            (self.folder / name).write_text(text, encoding="utf-8")
        self.page.goto(f"{self.server.address}#{urlencode({'edit': name})}")
        self.arrive()

    def arrive(self):
        self.page.locator(".sheet").first.wait_for()
        self.name = self.page.evaluate("new URLSearchParams(location.hash.slice(1)).get('edit')")

    def reload(self):
        self.page.reload()
        self.arrive()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True).first

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def unfold(self, summary):
        found = self.page.locator("details:not([open]) > summary")
        found.filter(has_text=re.compile(f"^{summary}")).first.click()

    def pick(self, field, choice):
        self.page.get_by_role("button", name=re.compile(f"^{field} ")).first.click()
        self.dialog.get_by_role("button", name=re.compile(f"^{choice}")).click()

    def drop(self, zone, name, data):
        zone.evaluate(_DROP, [name, list(data)])

    def hold(self, call):
        """Keeps this tab's calls of one kind from the server. Gives the way to let them through."""
        held, is_holding = [], [True]

        def release():
            is_holding.clear()
            for route in held:
                route.continue_()

        self.page.route(
            re.compile(f"/api/{call}"),
            lambda route: held.append(route) if is_holding else route.continue_(),
        )
        return release

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def yaml(self):
        return self.page.locator(".yaml textarea")

    @property
    def path(self):
        return self.folder / self.name

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    @property
    def values(self):
        return values_of(self.text)

    @property
    def output(self):
        return self.folder / "output" / self.path.stem

    def until(self, is_so):
        """For what `expect` cannot see. It waits in the page, so that events are still heard."""
        end = monotonic() + PATIENCE
        while not is_so():
            assert monotonic() < end, f"it never came about, and the file has:\n{self.text}"
            self.page.wait_for_timeout(50)

    def saves(self, words):
        self.until(lambda: self.path.exists() and words in self.text)
        expect(self.page.locator(".saving")).to_have_text(f"Saved in {self.path.stem}")

    def build(self, button="Build"):
        earlier = self.page.query_selector(".outcome.done")
        self.button(button).click()
        self.until(lambda: not (earlier and earlier.evaluate("each => each.isConnected")))
        self.expect_outcome("Your files are ready")

    def expect_outcome(self, title):
        outcome = self.page.locator(".outcome:not(.running, .idle) h2")
        assert outcome.text_content() == title, self.page.locator(".report").text_content()

    def built(self, folder=None):
        folder = folder or self.output
        files = (each for each in folder.rglob("*") if each.is_file())
        return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


@pytest.fixture(scope="module")
def chromium():
    """By module, since Playwright holds this thread's event loop for as long as it runs."""
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        options = [
            "--disable-background-networking",
            "--disable-component-update",
            # With no screen, these only cost time.
            "--disable-gpu",
            "--disable-software-rasterizer",
        ]
        with playwright.chromium.launch(executable_path=program, args=options) as browser:
            yield browser


@pytest.fixture
def tab(chromium, tmp_path):
    """A tab on an empty folder. A page's error, a blocked act or a call elsewhere fails a test."""
    server, faults = Server(tmp_path / "work"), []

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith((f"{server.origin}/", "data:")):
            faults.append(f"a request for {request.url}")

    server.folder.mkdir()
    server.start()
    try:
        with chromium.new_context(**SCREEN) as context:
            context.set_default_timeout(1000 * PATIENCE)
            context.expose_function("reportFault", lambda fault: faults.append(fault))
            context.add_init_script(_WATCH_POLICY)
            context.on("weberror", lambda event: faults.append(event.error.stack or event.error))
            context.on("request", note_request)
            yield Tab(context, server)
    finally:
        server.kill()
    assert not faults, faults
