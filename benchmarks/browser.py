"""Starts the web app on a folder, and opens it in Chromium."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update"]


@contextmanager
def web_app(folder, **screen):
    """Gives the start page, and the server's process."""
    command = [sys.executable, "-m", "publisher", "web", folder, "--no-browser", "--port", "0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **options) as server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=QUIET
            )
            page = browser.new_page(viewport={"width": 1280, "height": 720}, **screen)
            page.set_default_timeout(120_000)
            page.goto(server.stdout.readline().strip())
            page.get_by_role("heading", level=1).wait_for()
            yield page, server
        finally:
            server.terminate()
