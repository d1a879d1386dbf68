"""The start page renames, deletes and restores projects, and leads to the ledger."""

from playwright.sync_api import expect

pytest_plugins = ["helpers.browsing"]

SHEETS = "kind: worksheet\ntitle: Friday\npuzzles: [{size: 4, difficulty: easy, count: 2}]\n"


def test_a_project_is_renamed_deleted_restored_and_withdrawn(tab, cli):
    page, config = tab.page, tab.folder / "old.yaml"
    config.write_text(SHEETS, encoding="utf-8")
    assert cli("build", config, "--out", tab.folder / "output/old", "--jobs", 1).status == 0
    page.goto(tab.server.address)
    expect(page.locator(".freshness")).to_have_text("Files are up to date")

    kept = f"good {tab.folder}/old.yaml"
    page.evaluate("key => localStorage.setItem(key, '1')", kept)
    tab.button("Rename old").click()
    page.keyboard.type("?\n")
    expect(tab.dialog).to_contain_text("needs a letter or a digit")
    tab.field("Name").fill("Class 3")
    tab.button("Rename").dblclick()
    expect(page.locator(".project .project-name")).to_have_text("Name: Class-3")
    assert not page.evaluate("key => localStorage.getItem(key)", kept)
    tab.button("Delete Class-3").click()
    tab.button("Move to the bin").click()
    tab.unfold("Bin: 1 project")
    expect(page.locator(".project")).to_have_count(0)
    tab.button("Restore Class-3").click()
    expect(page.locator(".freshness")).to_have_text("Files are up to date")

    page.get_by_role("link", name="Ledger").click()
    tab.button("Withdraw Friday").click()
    expect(tab.dialog).to_contain_text("Its 2 puzzles may be printed in another publication.")
    tab.button("Withdraw").click()
    expect(page.locator(".entries .badge")).to_have_text("Withdrawn")
    assert "withdrawn" in cli("ledger", "list", tab.folder / "publisher.ledger").out

    (tab.folder / "Class-3.yaml").write_text(SHEETS + "subtitle: Changed\n", encoding="utf-8")
    page.get_by_role("link", name="Projects").click()
    expect(page.locator(".freshness")).to_have_text("Changed since its build")
    expect(page.locator(".project img")).to_be_visible()
