"""The form, the text and the file stay in step, and no edit is lost."""

import pytest
from playwright.sync_api import expect

pytest_plugins = ["helpers.browsing"]

GROUPS = """\
title: Small Book   # on the cover too
puzzles:
  # To begin with.
  - {size: 4, difficulty: beginner, count: 1}
  - {size: 4, difficulty: easy, count: 2}
  - easy: 1  # The last.
seed: 7
"""
SECOND_GROUP = "  - {size: 4, difficulty: easy, count: 2}\n"


def count_in(tab, group):
    return tab.page.get_by_role("group", name=f"Group of puzzles {group}").get_by_label("How many")


def has(tab, text):
    """Waits until the file is exactly this."""
    tab.until(lambda: tab.text == text)
    tab.saves("")


def test_a_mistake_shows_beside_its_field_and_the_last_good_pages_stay(tab):
    page = tab.page
    tab.open()
    facts = page.locator(".facts").text_content()
    tab.field("How many").fill("lots")
    tab.saves("lots")
    for _ in ("as typed", "after a reload"):
        group = page.get_by_role("group", name="Group of puzzles 1")
        expect(group.locator(".mistake")).to_contain_text("lots")
        expect(tab.field("How many")).to_have_attribute("aria-invalid", "true")
        expect(page.get_by_text("These are the last pages that worked")).to_be_visible()
        expect(page.locator(".sheet .grid").first).to_be_visible()
        expect(page.locator(".facts")).to_have_text(facts)
        tab.reload()
    expect(page.locator(".form .mistake")).to_be_visible()
    tab.button("Build").click()
    expect(tab.field("How many")).to_be_focused()
    assert not tab.output.exists()

    release = tab.hold("preview")  # Build must not wait to hear that the mistake is mended
    reads = []
    page.on("request", lambda sent: "/api/edit" in sent.url and reads.append(sent))
    for count in "123":
        tab.field("How many").fill(count)
        tab.saves(f"count: {count}")
    assert len(reads) == 3
    expect(page.locator(".busy")).to_be_visible()
    tab.build()
    release()
    expect(page.locator(".busy")).to_be_hidden()
    expect(page.locator(".mistake")).to_have_count(0)


def test_an_edit_changes_its_own_value_once_and_the_yaml_follows(tab):
    page = tab.page
    tab.open(text := GROUPS)
    for field, old, new in (
        (tab.field("Title"), "Small Book", "Large Book"),
        (count_in(tab, 3), "1", "3"),
    ):
        field.fill("")
        tab.until(lambda before=text: tab.text != before)
        field.fill(new)
        has(tab, text := text.replace(f"{old}  ", f"{new}  "))

    # The first click has had its effect, and another Remove is under the pointer for the second.
    tab.button("Remove group of puzzles 2").click()
    has(tab, text := text.replace(SECOND_GROUP, ""))
    tab.button("Remove group of puzzles 2").dispatch_event("click", {"detail": 2})
    tab.show("YAML")
    expect(tab.yaml).to_have_value(text)

    tab.yaml.fill(text := text + "# A note.\n" * 80)
    tab.yaml.fill(text + "author: [")
    expect(page.locator(".yaml .mistake")).to_contain_text("Line")
    tab.yaml.evaluate("text => text.scrollTop = 0")
    tab.button("Show me").click()
    assert tab.yaml.evaluate("text => text.scrollTop") > 0
    tab.yaml.fill(text := text + "author: Ada  # not her real name\n")
    tab.show("Settings")
    expect(tab.field("Author")).to_have_value("Ada")
    tab.field("Title").fill("Eve")
    has(tab, text.replace("Large Book", "Eve"))
    tab.show("YAML")
    tab.yaml.press("Control+End")
    tab.yaml.press("Control+z")
    has(tab, text)
    place = tab.yaml.evaluate("text => [text.selectionStart, text.scrollTop]")
    assert place == [len("title: Large Book"), 0]

    release = tab.hold("copy")
    for _ in range(2):
        tab.button("Make a copy").press("Enter")
    release()
    expect(page.locator(".toast")).to_contain_text("This is the copy")
    assert len(list(tab.folder.glob("*.yaml"))) == 2

    column = "kind: column\nstart: 2040-01-02\ndays: 1\nschedule: {monday: easy, tuesday: easy}\n"
    tab.open(column, "column.yaml")
    tab.button("Go on to the next dates").dblclick(delay=100)
    has(tab, column.replace("01-02", "01-03"))


@pytest.mark.thorough
def test_undo_takes_one_step_and_belongs_to_one_project(tab):
    def reopen(text):
        tab.page.goto("about:blank")
        tab.open(text)

    tab.open()
    original = tab.text
    for label, typed in (("Title", "Second"), ("Author", "Ada")):
        tab.field(label).fill(typed)
        tab.saves(typed)
    edited = tab.text
    reopen(edited + "year: 2030\n")
    tab.button("Undo").click()
    has(tab, edited)
    tab.button("Undo").dblclick()
    has(tab, original)
    expect(tab.button("Undo")).to_be_disabled()
    tab.button("Redo").click()
    tab.page.keyboard.press("Control+Shift+z")
    has(tab, edited)

    reopen(original.replace("seed: 7", "seed: 8"))  # as when it is deleted, and made again
    expect(tab.button("Undo")).to_be_disabled()


@pytest.mark.thorough
def test_a_file_that_changes_elsewhere_or_cannot_be_saved(tab):
    page = tab.page
    tab.open()
    tab.path.write_text(tab.text + "author: Ada\n", encoding="utf-8")
    expect(tab.field("Author")).to_have_value("Ada")
    expect(page.locator(".toast")).to_contain_text("changed elsewhere")

    for choice, kept, other in (
        ("Keep mine", "Mine", "Theirs"),
        ("Use the file’s", "Theirs", "Mine"),
    ):
        release = tab.hold("save")
        tab.field("Title").fill(f"Mine {choice[0]}")
        expect(page.locator("h1")).to_have_text(f"Mine {choice[0]}")
        tab.path.write_text(
            tab.text.replace(tab.values["title"], f"Theirs {choice[0]}"), encoding="utf-8"
        )
        release()
        expect(tab.dialog.locator("mark")).to_contain_text(["Theirs", "Mine"])
        page.keyboard.type(" and more\n")
        tab.button(choice).click()
        tab.saves(kept)
        tab.button("Undo").click()
        tab.saves(other)

    text = tab.text
    tab.path.unlink()
    expect(tab.dialog).to_contain_text("“book” is gone")
    tab.button("Save it again").click()
    tab.saves("Mine")
    assert tab.text == text
    tab.path.unlink()  # as some editors do, on their way to saving
    expect(tab.dialog).to_contain_text("“book” is gone")
    tab.path.write_text(text.replace("Mine", "Back Again"), encoding="utf-8")
    expect(tab.dialog).to_have_count(0)
    expect(tab.field("Title")).to_have_value("Back Again U")

    full = {"problems": [{"cause": "The disk is full.", "fixes": []}]}
    page.route("**/api/save?", lambda route: route.fulfill(status=422, json=full))
    tab.field("Title").fill("Later")
    expect(page.locator(".saving")).to_have_text("Not saved: The disk is full.")
    page.unroute_all()
    tab.saves("Later")


@pytest.mark.thorough
def test_no_edit_is_lost_or_misplaced_while_the_server_is_slow_or_stopped(tab):
    page = tab.page
    tab.open(GROUPS)
    release = tab.hold("edit")
    tab.button("Remove group of puzzles 1").click()
    count_in(tab, 2).fill("9")  # which is about to be the first
    release()
    expect(page.locator(".toast")).to_contain_text("the edit was not made")
    has(tab, text := GROUPS[: GROUPS.index("  # To")] + GROUPS[GROUPS.index(SECOND_GROUP) :])

    second = tab.another()
    second.open(None)
    release = tab.hold("edit")
    tab.field("Title").fill("Meanwhile")  # just as it stops
    tab.server.stop()
    release()
    for each in (tab, second):
        expect(each.page.get_by_role("alert")).to_contain_text("This page is paused")
        expect(each.page.locator("#app")).to_have_attribute("inert", "")
    page.keyboard.type("unheard")
    page.keyboard.press("Control+z")
    expect(page.locator(".saving")).to_contain_text("Not yet saved")
    with page.expect_event("dialog") as warning:
        page.close(run_before_unload=True)
    warning.value.dismiss()

    tab.server.start()
    expect(page.get_by_role("alert")).to_contain_text("Once its new page is open")
    page.context.request.get(tab.server.address)
    has(tab, text.replace("Small Book", "Meanwhile"))
    expect(second.field("Title")).to_have_value("Meanwhile")
    tab.button("Undo").click()
    has(tab, text)
