"""A page of several puzzles, made in the form."""

import io

from PIL import Image
from playwright.sync_api import expect

pytest_plugins = ["helpers.browsing"]


def test_a_shared_page_is_put_together_and_the_preview_follows(tab):
    tab.open("puzzles:\n  - {size: 4, difficulty: easy, count: 6}  # to warm up\nseed: 7\n")
    tab.button("Add a page of several puzzles").click()
    page = tab.page.get_by_role("group", name="Shared page 2")
    page.get_by_label("How many pages").fill("1")
    page.get_by_label("Larger").last.check()
    tab.button("Add a text").click()
    expect(page).to_contain_text("This panel is empty")
    tab.field("Your text").fill("Well done: #1!")
    tab.saves("Well done")
    Image.new("RGB", (1200, 800), "gray").save(picture := io.BytesIO(), "PNG")
    tab.drop(page.locator(".drop", has_text="Add a picture"), "ad.png", picture.getvalue())
    tab.button("Move picture 4 up").click()
    tab.until(lambda: "file" in tab.values["puzzles"][1]["together"][2])
    tab.button("Remove puzzle 1").click()
    maze = {"type": "maze", "difficulty": "easy", "larger": "true"}
    members = [maze, {"file": "files/ad.png"}, {"text": "Well done: #1!"}]
    tab.until(lambda: tab.values["puzzles"][1] == {"together": members, "count": "1"})
    assert "# to warm up" in tab.text
    expect(tab.page.get_by_role("button", name="Puzzle 7: see why")).to_be_visible()
    expect(tab.page.locator(".notice.mistake")).to_have_count(0)
