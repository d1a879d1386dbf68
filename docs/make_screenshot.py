"""Draws images/web.png from the web app itself. It needs Chromium and Playwright.

python docs/make_screenshot.py
"""

import io
import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

DOCS = Path(__file__).parent
web_app = runpy.run_path(str(DOCS.parent / "benchmarks" / "browser.py"))["web_app"]

if __name__ == "__main__":
    with TemporaryDirectory() as folder, web_app(folder, device_scale_factor=1.5) as (page, _):
        page.get_by_role("button", name="Activity book").click()
        page.get_by_role("button", name="Create").click()
        page.get_by_role("button", name="8–9", exact=True).click()
        page.wait_for_timeout(4000)  # for the thumbnails
        page.mouse.move(0, 0)
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    shot.quantize(256, dither=Image.Dither.NONE).save(DOCS / "images" / "web.png", optimize=True)
