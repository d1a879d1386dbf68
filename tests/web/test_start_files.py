"""The files that start the app with a double click on macOS and Linux."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no sh, and an installer")


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)


@pytest.fixture
def folder(tmp_path):
    """A copy of the project whose app only prints how it was started."""
    folder = tmp_path / "Zoë's puzzle books"
    script(folder / ".venv/bin/python", 'echo "started: $*"')
    for name in ("start.sh", "start.command", "bootstrap.py"):
        shutil.copy(ROOT / name, folder)
    script(tmp_path / "bin/zenity", 'echo "dialog: $*"')
    for name in ("dirname", "tail"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    return folder


def double_click(file, pythons, setting_up="true"):
    programs = file.parents[1] / "bin"
    for name, version in pythons.items():
        script(programs / name, f'if [ "$1" = -c ]; then echo {version}; else {setting_up}; fi')
    options = {"cwd": "/", "env": {"PATH": str(programs)}, "capture_output": True, "text": True}
    return subprocess.run([file], timeout=60, **options).stdout


@pytest.mark.parametrize("name", ["start.sh", "start.command"])
def test_it_finds_a_python_that_is_new_enough(folder, name):
    pythons = {"python3": "3.9", "python3.12": "3.12"}
    assert double_click(folder / name, pythons).endswith("started: -I -m publisher.app\n")
    (folder / "projects").mkdir()
    assert double_click(folder / name, pythons).endswith("publisher.app projects\n")


@pytest.mark.parametrize(
    ("pythons", "words"),
    [
        ({}, "Python is not installed"),
        ({"python": "2.7"}, "2.7, is too old"),
        ({"python3": "3.10"}, "3.10, is too old"),
        ({"python3": "3.11"}, "No network"),
    ],
)
def test_a_dialog_says_what_is_wrong(folder, pythons, words):
    said = double_click(folder / "start.sh", pythons, "echo No network; exit 1")
    assert said.startswith("dialog: ") and words in said and "started" not in said
