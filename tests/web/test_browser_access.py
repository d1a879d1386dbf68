"""The app works by keyboard, with a screen reader's needs met, and on small screens."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytest_plugins = ["helpers.browsing"]

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SCREENS = [(390, 844), (768, 1024), (1280, 720)]
KINDS = {
    "book": "puzzles: {easy: 4}\ncover: {design: bold}\nextras: [{page: notes}]\n",
    "worksheet": "students: class.csv\npuzzles: {easy: 1}\nweeks: [{weeks: 1}, {subtitle: B}]\n",
    "column": "start: 2027-01-04\ndays: 8\nschedule: {monday: {difficulty: easy}}\n",
}
_FAULTS = """async (only) => (await axe.run({resultTypes: ["violations"], ...only})).violations
    .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))
"""
# The dark changes only colours, so only the rules on colours are run again.
SCHEMES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
_SHEET_HEIGHT = "document.querySelector('.sheet').clientHeight"
_TOO_WIDE = """() => [...document.querySelectorAll("html, .start, .bar, .panel, .stage, dialog")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.className || each.tagName)
"""


@pytest.fixture
def audit(tab):
    """Looks over what is shown. Faults are gathered, so that one run tells of them all."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run npm install")

    def look(screen):
        if tab.page.evaluate("typeof axe") == "undefined":
            tab.page.evaluate(AXE.read_text(encoding="utf-8"))
        for scheme, options in SCHEMES.items():
            tab.page.emulate_media(color_scheme=scheme)
            found = tab.page.evaluate(_FAULTS, options)
            look.faults += [f"{screen}, {scheme}: {fault}" for fault in found]

    look.faults = []
    return look


def open_kind(tab, kind):
    (tab.folder / "class.csv").write_text("Name\nAda\nBen\n")
    title = "A Title That Is Rather Long for Its Bar"
    tab.open(f"kind: {kind}\ntitle: {title}\nseed: 7\n{KINDS[kind]}", f"{kind}.yaml")
    expect(tab.page.locator(".saving")).to_contain_text(kind)
    tab.arrive()


def unfold_all(tab):
    tab.page.locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")


@pytest.mark.thorough
def test_a_job_by_keyboard_alone(tab):
    page, keys = tab.page, tab.page.keyboard

    def reach(target, key="Tab"):
        target.wait_for()
        for _ in range(60):
            if target.evaluate("each => each === document.activeElement"):
                return
            keys.press(key)
        pytest.fail(f"{key} does not reach {target}")

    page.goto(tab.server.address)
    reach(page.get_by_role("button", name="Worksheets A different"))
    keys.press("Enter")
    keys.type("No Mouse\n")
    tab.arrive()
    reach(tab.button("Type names"))
    keys.press("Space")
    reach(tab.field("One name a line"))
    keys.type("Ada\nBen")
    reach(page.get_by_role("button", name="Pattern of clues"))
    keys.press("Enter")
    reach(tab.dialog.get_by_role("button", name="No pattern"), "Shift+Tab")
    keys.press("Enter")
    expect(page.get_by_role("button", name="Pattern of clues No pattern")).to_be_focused()
    reach(tab.button("Build"), "Shift+Tab")
    keys.press("Enter")
    tab.expect_outcome("Your files are ready")
    expect(page.locator(".report")).to_be_focused()
    reach(page.get_by_role("link", name="Download worksheets.pdf"))
    with page.expect_download() as download:
        keys.press("Enter")
    assert download.value.path().read_bytes() == tab.built()["worksheets.pdf"]
    assert (tab.values["title"], tab.values["students"]) == ("No Mouse", ["Ada", "Ben"])


@pytest.mark.thorough
def test_axe_finds_nothing_in_any_kinds_form(tab, audit):
    for kind in KINDS:
        open_kind(tab, kind)
        unfold_all(tab)
        audit(kind)
    assert audit.faults == []


@pytest.mark.thorough
def test_axe_finds_nothing_around_a_build(tab, audit):
    page = tab.page
    open_kind(tab, "column")
    page.locator(".grid").first.click()
    expect(tab.button("Replace this puzzle")).to_be_visible()
    audit("a puzzle")
    page.keyboard.press("Escape")
    tab.show("Files")
    audit("no files")
    release = tab.hold("status")  # so that it does not hear of the build's end
    tab.button("Build").click()
    expect(tab.button("Cancel")).to_be_visible()
    audit("building")
    release()
    tab.expect_outcome("Your files are ready")
    expect(page.get_by_role("link", name="Download all")).to_be_visible()
    page.locator(".files details").evaluate_all("all => all.forEach((fold) => fold.open = true)")
    audit("files")
    tab.show("YAML")
    tab.yaml.fill(tab.text + "language: klingon\n")
    expect(page.locator(".yaml .mistake")).to_be_visible()
    audit("YAML")
    tab.show("Settings")
    audit("settings")
    page.get_by_role("link", name="Projects").click()
    page.get_by_role("link", name="Ledger").click()
    page.locator(".entries").wait_for()
    audit("the ledger")
    page.get_by_role("button", name="Withdraw").click()
    audit("withdrawing")
    assert audit.faults == []


@pytest.mark.thorough
def test_axe_finds_nothing_on_the_start_page_or_in_a_dialog(tab, audit):
    page = tab.page
    open_kind(tab, "book")
    for opener in ("Kind", "Pattern of clues", "Page design", "Cover design", "Enlarge"):
        page.get_by_role("button", name=opener).first.click()
        tab.dialog.locator("img, canvas").first.wait_for()
        audit(opener)
        page.keyboard.press("Escape")
    page.get_by_role("link", name="Projects").click()
    page.locator("a.card img").wait_for()
    audit("start")
    page.get_by_role("button", name="Paperback for KDP").click()
    audit("a new project")
    page.keyboard.press("Escape")

    page.locator("a.card").click()
    tab.arrive()
    tab.server.stop()
    page.locator(".outage").wait_for()
    audit("stopped")
    tab.server.start()
    tab.another().page.goto(tab.server.address)
    expect(page.locator(".outage")).to_have_count(0)
    release = tab.hold("save")
    with page.expect_request("**/api/save*"):
        tab.field("Title").fill("Mine")
    tab.path.write_text(tab.text + "author: Ada\n", encoding="utf-8")
    release()
    expect(tab.dialog).to_contain_text("changed elsewhere")
    audit("a conflict")
    tab.button("Keep mine").click()
    tab.saves("Mine")
    tab.path.unlink()
    expect(tab.dialog).to_contain_text("is gone")
    audit("gone")
    assert audit.faults == []


@pytest.mark.thorough
def test_it_fits_a_phone_a_tablet_and_a_small_laptop(tab):
    page = tab.page

    def at_each_size():
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            yield width
            assert page.evaluate(_TOO_WIDE) == [], width

    for kind in KINDS:
        open_kind(tab, kind)
        unfold_all(tab)
        for width in at_each_size():
            if width < 700:
                tab.button("Preview").click()
                expect(page.locator(".sheet")).to_have_count(1)
            for selector in (".build", ".sheet", ".facts"):
                expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)
            tab.until(lambda: page.evaluate(_SHEET_HEIGHT) > 200)
            tab.show("Settings")
            expect(tab.field("Title")).to_be_visible()
    page.get_by_role("button", name="Pattern of clues").first.evaluate("opener => opener.click()")
    for _ in at_each_size():
        expect(tab.dialog).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Projects").click()
    for _ in at_each_size():
        expect(page.locator(".project").first).to_be_in_viewport(ratio=0.99)


def test_the_dark_setting_darkens_all_but_the_paper(tab):
    def lightness(selector):
        colour = tab.page.locator(selector).first.evaluate("e => getComputedStyle(e).background")
        return min(map(int, re.findall(r"\d+", colour)[:3]))

    tab.open()
    assert lightness(".side") == lightness(".sheet") == 255
    tab.page.emulate_media(color_scheme="dark")
    assert lightness(".side") < 50 and lightness(".sheet") == 255
