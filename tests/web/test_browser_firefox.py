"""The main path works in Firefox too."""

import shutil

import pytest
from helpers.firefox import once_written, running_firefox


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is not installed")
    (tmp_path / "downloads").mkdir()
    with running_firefox(program, tmp_path / "profile", tmp_path / "downloads") as browser:
        yield browser


@pytest.mark.thorough
def test_worksheets_are_started_changed_built_and_downloaded(firefox, served_alone, tmp_path):
    firefox.visit(f"http://127.0.0.1:{served_alone.port}/?token={served_alone.token}")
    firefox.click("//button[strong = 'Worksheets']")
    firefox.type("//dialog//input", "Fox")
    firefox.click("//button[. = 'Create']")
    firefox.find("//*[@class = 'sheet']/img")
    firefox.type("//input[@id = //label[. = 'Title']/@for]", " Cubs")
    firefox.find("//h1[. = 'Fox Cubs']")
    firefox.click("//button[. = 'Build']")
    firefox.find("//h2[. = 'Your files are ready']")
    firefox.click("//a[@aria-label = 'Download worksheets.pdf']")
    built = served_alone.folder / "output/fox/worksheets.pdf"
    assert once_written(tmp_path / "downloads/worksheets.pdf") == built.read_bytes()
    assert "title: Fox Cubs" in (served_alone.folder / "fox.yaml").read_text(encoding="utf-8")
    firefox.click("//a[. = 'Projects']")
    firefox.find("//*[. = 'Files are up to date']")
