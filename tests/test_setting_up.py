"""The scripts that set things up delete only what they made, and keep to one folder of work."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest
from helpers.processes import private_environment

from publisher.web.places import projects_folder

ROOT = Path(__file__).parents[1]


def loaded(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def fail(*arguments, **options):
    raise OSError


@pytest.fixture
def bootstrap(tmp_path):
    return loaded(Path(shutil.copy(ROOT / "bootstrap.py", tmp_path)))


@pytest.mark.parametrize("is_link", [False, True] if os.name == "posix" else [False])
def test_a_venv_that_another_made_is_left_alone(bootstrap, tmp_path, is_link):
    (folder := tmp_path / ("elsewhere" if is_link else ".venv")).mkdir()
    (folder / "mine").touch()
    if is_link:
        (folder / bootstrap.OURS.name).touch()
        bootstrap.VENV.symlink_to(folder)
    with pytest.raises(SystemExit, match="left as it is"):
        bootstrap.make_venv()
    assert (folder / "mine").exists()


def test_a_half_made_venv_is_made_again(bootstrap, monkeypatch):
    monkeypatch.setattr("venv.create", fail)
    with pytest.raises(SystemExit, match="could not set up"):
        bootstrap.make_venv()
    (bootstrap.VENV / "half").touch()
    monkeypatch.setattr("venv.create", lambda *arguments, **options: None)
    assert bootstrap.make_venv() and list(bootstrap.VENV.iterdir()) == [bootstrap.OURS]


def test_the_web_task_opens_the_folder_that_a_double_click_does(bootstrap, tmp_path, monkeypatch):
    for name, value in private_environment(tmp_path / "Zoë").items():
        monkeypatch.setenv(name, value)
    bootstrap.PYTHON = sys.executable
    assert bootstrap.with_folder(["--no-browser"]) == [str(projects_folder()), "--no-browser"]
    (tmp_path / "projects").mkdir()
    assert bootstrap.with_folder([]) == ["projects"]


def test_the_windows_runtime_replaces_only_its_own_folder(tmp_path):
    runtime = loaded(ROOT / "windows" / "runtime.py")
    runtime.install_python = lambda folder: (folder / "conda-meta").mkdir(parents=True)
    runtime.install_packages = fail
    (theirs := tmp_path / "theirs" / "conda-meta").mkdir(parents=True)
    with pytest.raises(SystemExit, match="left as it is"):
        runtime.make_runtime(theirs.parent)
    assert theirs.exists()

    with pytest.raises(OSError):
        runtime.make_runtime(tmp_path / "ours")
    (half := tmp_path / "ours" / "half").touch()
    runtime.install_packages = lambda folder, locks: None
    runtime.make_runtime(half.parent)
    assert not half.exists()
