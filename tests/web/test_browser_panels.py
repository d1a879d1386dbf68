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


def test_a_teachers_own_groups_are_put_on_one_page(tab):
    search = "{type: word-search, difficulty: easy, count: 1, words: [knee, write]}"
    maze = "{type: maze, difficulty: easy, count: 1}"
    tab.open(f"kind: worksheet\npuzzles:\n  - {search}\n  - {maze}\nseed: 7\n")
    groups = tab.values["puzzles"]
    tab.button("Put these groups on one page").click()
    tab.saves("together")
    assert tab.values["puzzles"] == [{"together": groups, "count": "1"}]
    expect(tab.button("Put these groups on one page")).to_be_hidden()
    expect(tab.page.locator(".sheet .grid")).to_have_count(2)

    tab.open("puzzles: {beginner: 6, easy: 4}\nseed: 7\n", "long.yaml")
    tab.button("Put these groups on one page").click()
    tab.saves("together")
    members = [{"difficulty": "beginner"}, {"difficulty": "easy"}]
    assert tab.values["puzzles"] == [{"together": members, "count": "5"}]
