"""The steps that the Windows installer takes in Python, and its list of what it may delete."""

import runpy
from pathlib import Path

import pytest

WINDOWS = Path(__file__).parents[1] / "windows"
SEARCH_PATH = runpy.run_path(WINDOWS / "installer/search_path.py")
added, removed = SEARCH_PATH["added"], SEARCH_PATH["removed"]
move_into = runpy.run_path(WINDOWS / "installer/own_files.py")["move_into"]
list_files = runpy.run_path(WINDOWS / "contents.py")["list_files"]
OURS = r"C:\Zoë (2)\command"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("folder", [OURS, r"C:\a;b"])
@pytest.mark.parametrize(
    "path",
    ["", ";", "a", "a;", ";a;;b", r'%HOME%\x;"c;d"', f"{OURS}s;x{OURS}", "long;" * 5000],
    ids=lambda path: ascii(path[:12]),
)
def test_a_path_gains_one_folder_and_is_put_back_exactly(path, folder):
    longer = added(path, folder)
    assert longer.startswith(path)
    assert longer[len(path) :].strip(";") == (folder if folder == OURS else f'"{folder}"')
    assert added(longer, folder) == longer
    assert removed(longer, folder) == path


def test_a_folder_is_removed_after_the_user_has_moved_or_retyped_it():
    assert removed(f"a;{OURS.upper()}\\;b;{OURS}", OURS) == "a;b"


def test_a_users_files_are_moved_back_and_replace_nothing(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    write(old, {"Lib/book.yaml": "a", "work/b.pdf": "b", "LICENSE.txt": "mine"})
    write(new, {"Lib/os.py": "os", "LICENSE.txt": "ours"})
    move_into(old, new)
    assert not old.exists()
    assert {
        path.relative_to(new).as_posix(): path.read_text(encoding="utf-8")
        for path in new.rglob("*.*")
    } == {
        "Lib/book.yaml": "a",
        "Lib/os.py": "os",
        "LICENSE (yours).txt": "mine",
        "LICENSE.txt": "ours",
        "work/b.pdf": "b",
    }


def test_a_folder_is_listed_after_all_that_it_holds(tmp_path):
    write(tmp_path, {"a/b/é.py": "", "a/c.py": "", "a.txt": ""})
    list_files(tmp_path)
    listed = (tmp_path / "installed.txt").read_text(encoding="utf-16-le").split()
    assert listed == ["a.txt", "a\\c.py", "a\\b\\é.py", "a\\b\\", "a\\"]
