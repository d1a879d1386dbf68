"""The versions locked for Windows are ones that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def locked(name):
    """Return the version of each package in a lock, every line of which must have a hash."""
    lines = (ROOT / "windows" / "locks" / name).read_text(encoding="utf-8").splitlines()[1:]
    pins = [re.fullmatch(r"([\w-]+)==?([\w.]+)\S* --hash=sha256:\w{64}", line) for line in lines]
    assert all(pins), f"A line of {name} is not a name, a version and a hash."
    return dict(pin.groups() for pin in pins)


@pytest.mark.parametrize(
    ("locks", "requirements"),
    [
        (["packages.txt"], PROJECT["dependencies"] + EXTRAS["zh"]),
        (["packages.txt", "tests.txt"], EXTRAS["test"]),
    ],
    ids=["program", "tests"],
)
def test_the_locks_meet_every_requirement(locks, requirements):
    versions = {name: version for lock in locks for name, version in locked(lock).items()}
    for requirement in map(Requirement, requirements):
        version = versions.get(canonicalize_name(requirement.name))
        is_met = version and requirement.specifier.contains(version, prereleases=True)
        assert is_met, f"{requirement} is locked at {version}. Run: python -m windows.lock"


def test_the_locked_python_is_one_that_the_project_supports():
    assert locked("python.txt")["python"] in SpecifierSet(PROJECT["requires-python"])
