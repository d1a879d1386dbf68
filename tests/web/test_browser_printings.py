"""The Files tab's earlier printings, as a teacher uses them."""

from playwright.sync_api import expect

pytest_plugins = ["helpers.browsing"]

SHEETS = """\
kind: worksheet
title: Friday
students: [Ann, Ben]
puzzles: [{size: 4, difficulty: easy, count: 1}]
seed: 7
"""


def test_last_weeks_key_is_downloaded_and_restored_with_its_settings(tab):
    page = tab.page
    tab.open(SHEETS)
    tab.build()
    key = tab.built()["answers.pdf"]
    notice = page.get_by_text("You have made changes since this build.")
    expect(notice).to_be_hidden()
    tab.button("New puzzles").click()
    expect(notice).to_be_visible()
    expect(page.get_by_text("Your files are ready")).to_be_hidden()
    tab.show("Settings")
    tab.field("How many").fill("2")
    tab.build()

    tab.unfold("Printing 1")
    expect(page.locator(".files :is(.resend, .notice):visible")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="From printing 1, download answers.pdf").click()
    assert download.value.path().read_bytes() == key != tab.built()["answers.pdf"]
    assert download.value.suggested_filename.startswith("answers-printing-1")

    tab.button("Restore printing 1").click()
    expect(tab.dialog).to_contain_text("It was built with other settings.")
    tab.build("Restore")
    expect(tab.page.locator(".toast")).to_contain_text("restored printing")
    tab.saves("count: 1")
    assert (tab.text, tab.built()["answers.pdf"]) == (SHEETS, key)
    expect(notice).to_be_hidden()

    tab.button("Undo").click()
    tab.saves("count: 2")
    tab.reload()
    tab.show("Files")
    expect(notice).to_be_visible()
    assert "count: 2" in tab.text


def test_a_class_list_that_is_edited_in_another_program_is_noticed(tab):
    (pupils := tab.folder / "noticed.csv").write_text("name\nAnn\n", encoding="utf-8")
    tab.open(SHEETS.replace("[Ann, Ben]", pupils.name))
    tab.build()
    notice = tab.page.get_by_text("You have made changes since this build.")
    expect(tab.page.locator(".current li", has_text="answers.pdf")).to_be_visible()
    expect(notice).to_be_hidden()
    pupils.write_text("name\nAnn\nBen\n", encoding="utf-8")
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(notice).to_be_visible()
    tab.build()
    expect(tab.page.locator(".current li", has_text="answers.pdf")).to_contain_text("Changed")
    expect(tab.page.locator(".resend")).to_contain_text("worksheets.pdf")


def test_next_weeks_sheets_get_their_own_date_and_no_warning(tab):
    tab.open(SHEETS + "start: 2040-01-27\n")
    tab.build()
    tab.show("Settings")
    tab.button("Go on to next week").click()
    tab.saves("start: 2040-02-03")
    tab.build()
    expect(tab.page.locator(".files")).to_contain_text("27 January 2040")
    expect(tab.page.locator(".files :is(.resend, .notice):visible")).to_have_count(0)
