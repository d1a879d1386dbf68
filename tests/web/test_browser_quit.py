"""Quit saves first, asks before it loses anything, and says how to start again."""

import re

import pytest
from playwright.sync_api import expect

pytest_plugins = ["helpers.browsing"]


def expect_goodbye(tab):
    expect(tab.page.locator("h1")).to_have_text("Puzzle Publisher has stopped")
    expect(tab.page.locator(".lead")).to_contain_text("To start it again, run the")
    expect(tab.page.locator(".outage, dialog")).to_have_count(0)


def test_quit_waits_for_an_edit_to_be_saved(tab):
    tab.open()
    release = tab.hold("edit")
    tab.field("Title").fill("Last Words")
    tab.button("Quit").click()
    assert "Last Words" not in tab.text
    release()
    expect_goodbye(tab)
    assert tab.values["title"] == "Last Words"


@pytest.mark.thorough
def test_quit_asks_about_what_is_unsaved_and_about_a_build(tab):
    tab.open()
    slow = {"name": "big.yaml", "text": "puzzles: {expert: 3000}\n", "seed": 7}
    (tab.folder / "big.yaml").write_text(slow["text"])
    assert tab.page.request.post(f"{tab.server.origin}/api/build", data={"draft": slow}).ok
    tab.button("Quit").click()
    expect(tab.dialog).to_contain_text("“big” is still being built.")
    tab.dialog.get_by_role("button", name="Cancel").click()

    refusal = {"problems": [{"cause": "The disk is full.", "fixes": []}]}
    tab.page.route(re.compile("/api/save"), lambda route: route.fulfill(status=422, json=refusal))
    tab.field("Title").fill("Unsaved")
    tab.button("Quit").click()
    expect(tab.dialog).to_contain_text("The disk is full.")
    tab.button("Quit anyway").click()
    tab.button("Stop and quit").click()
    expect_goodbye(tab)
