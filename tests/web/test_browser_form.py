"""The form's controls. Each test holds several cases, since a browser is slow to start."""

import json

import pytest
from playwright.sync_api import expect

from publisher.config.reading import TYPES
from publisher.config.settings.any_section import daily
from publisher.config.settings.extras import Extra
from publisher.puzzles.registry import family_named, family_names
from publisher.roster.setting import LIST_KEYS, PUPIL_KEYS

pytest_plugins = ["helpers.browsing"]

TINY = "puzzles: [{size: 4, difficulty: easy, count: 1}]\nseed: 7\n"
FOR_A_COLUMN = ("width", "height", "larger", "answer_day", "prize", "first_number")
_PASTE = """(target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    target.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""
_CONTROLLED = """(form) => [...form.querySelectorAll("[data-path], [data-setting]")]
    .filter((each) => each.querySelector("input, select, option, textarea, button"))
    .map(({dataset}) => dataset.path ? JSON.parse(dataset.path).join(".") : dataset.setting)"""


def holds(tab, key, value):
    tab.until(lambda: tab.values.get(key) == value)


@pytest.mark.thorough
def test_pupils_keep_their_settings_whether_typed_or_listed(tab):
    page = tab.page
    ben = "  - Ben: {large_print: yes}  # by the window\n"
    tab.open(f"kind: worksheet\nstudents:\n  - Ada\n{ben}{TINY}")
    expect(tab.field("Large print for Ben")).to_be_checked()
    tab.field("Name of pupil 2").fill("")
    tab.field("Name of pupil 2").press_sequentially("Ben Ok")
    tab.field("Level for Ada").select_option(label="Harder")
    tab.field("One name a line").evaluate(_PASTE, "Cy\tWu\teasier\r\nDi\r\n\r\nEd: hard\r\n")
    tab.field("Grid for Di").select_option("6")
    tab.field("First week for Di").fill("3")
    tab.button("More for Ed").click()
    tab.button("Remove Ed").click()
    typed = [{"Ada": "harder"}, {"Ben Ok": {"large_print": "yes"}}, {"Cy Wu": "easier"}]
    holds(tab, "students", [*typed, {"Di": {"size": "6", "first_week": "3"}}])

    tab.button("A class list").click()
    zone = page.locator(".drop", has_text="list")
    tab.drop(zone, "4b.csv", b"Name,Called,Large print\nQuill,Ada,yes\nLee,Sam,\nRoy,Sam,\n")
    # Which column has the names is in doubt, so the menus open by themselves.
    tab.field("Column of names").select_option("Called")
    tab.field("Large print for Ada").uncheck()
    page.get_by_label("Level for Sam").last.select_option("easier")
    own = {"Ada": {"large_print": "false"}, "Sam (2 of 2)": {"level": "easier"}}
    holds(tab, "students", {"file": "files/4b.csv", "name": "Called", "pupils": own})
    tab.drop(zone, "new.csv", b"Name,Called,Large print\nQuill,Ada,yes\nFox,Kit,yes\n")
    tab.button("Forget Sam (2 of 2)’s settings").click()
    listed = {"file": "files/new.csv", "name": "Called", "pupils": {"Ada": own["Ada"]}}
    holds(tab, "students", listed)

    tab.button("Type names").click()
    expect(tab.field("Name of pupil 2")).to_have_value("Kit")
    assert tab.values["students"] == listed  # looking changes nothing
    tab.field("One name a line").fill("Noor")
    holds(tab, "students", ["Ada", {"Kit": {"large_print": "true"}}, "Noor"])
    tab.button("A class list").click()
    holds(tab, "students", listed)


@pytest.mark.thorough
def test_a_books_cover_words_pages_printers_and_series(tab):
    page = tab.page
    tab.open(f"title: Small\ncover: {{design: plain, color: teal}}\n{TINY}")
    tab.field("Make a cover").uncheck()
    holds(tab, "cover", "false")
    tab.reload()
    tab.field("Text on the back").fill("Fun")
    holds(tab, "cover", {"design": "plain", "color": "teal", "blurb": "Fun"})
    expect(tab.field("Make a cover")).to_be_checked()

    page.get_by_role("group", name="Group of puzzles").get_by_text("More", exact=True).click()
    tab.field("Words").fill("lamp\n\n fish ")
    tab.saves("fish")
    tab.drop(page.locator(".drop", has_text="file of words"), "words.txt", b"bird\n")
    tab.saves("words: files/words.txt")
    tab.button("Remove the file: Words").click()
    tab.saves("fish")
    assert tab.values["puzzles"][0]["words"] == ["lamp", "fish"]
    tab.drop(page.locator(".drop", has_text="file of notes"), "notes.txt", b"Well done\n")
    tab.saves("notes: files/notes.txt")

    tab.unfold("Front and back pages")
    tab.button("Add a page").click()
    tab.drop(page.get_by_role("group", name="Or your own").locator(".drop"), "a.pdf", b"%PDF")
    tab.saves("after: dedication")
    tab.field("Where it goes").select_option(label="Before the answers")
    tab.saves("before: answers")
    assert "after" not in tab.text

    tab.unfold("Other printers")
    tab.button("Another printer").click()
    tab.dialog.get_by_role("button", name="Lulu").click()
    tab.button("Hardcover").click()
    editions = {"standard": {}, "lulu": {"printer": "lulu"}, "hardcover": {"binding": "hardcover"}}
    holds(tab, "editions", editions)
    tab.unfold("A series")
    tab.button("Add a volume").click()
    volume = page.get_by_role("group", name="Volume 2")
    volume.get_by_label("A setting that differs").select_option(label="ISBN of the edition lulu")
    volume.get_by_role("button", name="Add", exact=True).click()
    tab.field("ISBN of the edition lulu").fill("9780306406157")
    holds(tab, "volumes", [{}, {"editions": {"lulu": {"isbn": "9780306406157"}}}])


@pytest.mark.thorough
def test_a_columns_holidays_papers_and_next_month(tab):
    page = tab.page
    week = "schedule: {monday: {size: 4, difficulty: easy}}\n"
    tab.open(f"kind: column\nstart: 2027-01-01\ndays: 31\nwidth: 3in\nholidays: 4 Jan 2027\n{week}")
    for first, last in (("2027-01-11", ""), ("2027-12-24", "2028-01-02")):
        tab.field("Day off").fill(first)
        tab.field("Until, if it is longer").fill(last)
        tab.button("Add this holiday").click()
    tab.button("Remove 4 Jan 2027").click()
    holds(tab, "holidays", ["2027-01-11", "2027-12-24 to 2028-01-02"])
    expect(page.locator(".holidays .chosen").last).to_have_text("24 Dec 2027 to 2 Jan 2028")

    tab.unfold("Other papers")
    tab.button("Add another paper").click()
    width = page.get_by_role("group", name="Paper other-paper").get_by_label("Width", exact=True)
    expect(width).to_have_value("3in")
    width.fill("2in")
    holds(tab, "editions", {"first-paper": {}, "other-paper": {"width": "2in"}})
    tab.button("Match the others: Width").click()
    expect(width).to_have_value("3in")
    assert set(tab.values["editions"]) == {"first-paper", "other-paper"}

    tab.button("Go on to the next dates").click()
    tab.saves("start: 2027-02-01")
    assert tab.values["days"] == "28"


def keys_of(settings):
    return settings.model_json_schema()["properties"]


def settings_of(kind):
    """Yield the path of every setting, in a config that has one section of each family."""
    schema = TYPES[kind].model_json_schema()
    for key, about in schema["properties"].items():
        yield key
        for form in about.get("anyOf", [about]):
            inner = schema["$defs"].get(form.get("$ref", "").rpartition("/")[2], {})
            yield from (f"{key}.{name}" for name in inner.get("properties", ()))
    for at, family in enumerate(family_names()):
        section = family_named(family).Section
        if "puzzles" in schema["properties"]:
            yield from (f"puzzles.{at}.{key}" for key in keys_of(section) if key != "larger")
        if "schedule" in schema["properties"]:
            refused = [*section.NOT_FOR_A_COLUMN, "credits"]
            unused = {"count", *(refused if kind == "column" else FOR_A_COLUMN)}
            yield from (
                f"schedule.monday.{at}.{key}" for key in keys_of(daily(family)).keys() - unused
            )
    if "extras" in schema["properties"]:
        yield from ("after" if key == "after" else f"extras.0.{key}" for key in keys_of(Extra))
    if kind == "worksheet":
        yield from (*PUPIL_KEYS, *LIST_KEYS)


def test_every_setting_has_a_control_and_no_menu_hides_an_option(tab):
    page, sections = tab.page, [{"type": family} for family in family_names()]
    (tab.folder / "4b.csv").write_text("Name\nAda\n")
    values = {
        "puzzles": sections,
        "schedule": {"monday": sections},
        "extras": [{"page": "notes"}],
        "students": {"file": "4b.csv", "sheet": ""},
    }
    for kind in TYPES:
        (tab.folder / f"{kind}.yaml").write_text(
            json.dumps({"kind": kind, "title": kind, **values}), encoding="utf-8"
        )
        page.goto(f"{tab.server.address}#edit={kind}.yaml")
        expect(page.get_by_role("heading", level=1)).to_have_text(kind)
        if kind == "worksheet":
            tab.button("More for Ada").click()
        found = set(page.locator(".form").evaluate(_CONTROLLED))
        unused = {"kind", "page", "show", kind != "worksheet" and "page.students_per_page"}
        assert set(settings_of(kind)) - found - unused == set()
        assert page.locator("option[hidden]").count() == 0  # Safari shows them


def test_pasted_words_keep_their_blank_lines_and_replace_a_theme(tab):
    tab.open("puzzles: [{type: word-search, difficulty: easy, count: 1}]\n")
    tab.field("Theme").select_option("birds")
    tab.saves("theme: birds")
    pasted = "Pets\ncat\ndog\nrabbit\n\nFruit\napple\npear\nplum"
    tab.field("Your own words").fill(pasted)
    tab.until(lambda: tab.values["puzzles"][0].get("words", "").strip() == pasted)
    assert "theme" not in tab.values["puzzles"][0]


@pytest.mark.thorough
def test_a_nonograms_picture_is_picked_or_dropped_in_and_previewed(tab):
    tab.open("puzzles: [{type: nonogram, size: 10, difficulty: easy, count: 1}]\nseed: 7\n")
    opener = tab.page.locator(".field:has(.drawing-preview) .opener")
    opener.click()
    tab.field("Find a picture").fill("DUCK")
    expect(tab.dialog.locator(".tile:visible")).to_have_count(1)
    tab.dialog.locator(".tile:visible").click()
    tab.saves("picture: duck")
    opener.click()
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M4 0L9 9H0Z"/></svg>'
    tab.drop(tab.dialog.locator(".drop").first, "hill.svg", svg)
    tab.saves("picture: files/hill.svg")
    expect(tab.page.get_by_alt_text("Your picture, as the puzzle’s answer")).to_be_visible()


def test_the_preview_turns_to_a_group_that_is_added_or_given_another_type(tab):
    tab.open("puzzles: [{size: 4, difficulty: easy, count: 12}]\nseed: 7\n")
    added = tab.page.get_by_role("button", name="Puzzle 13: see why")
    tab.button("Add a group of puzzles").click()
    expect(added).to_be_visible()
    tab.field("Type of puzzle").first.select_option(label="Number pyramid")
    expect(tab.page.get_by_role("button", name="Puzzle 1: see why")).to_be_visible()
    expect(added).to_have_count(0)
