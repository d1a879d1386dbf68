"""Put Windows' Python and the locked packages in a folder: python -m windows.runtime FOLDER."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON_VERSION = "3.12"
PYTHON_LOCK = HERE / "locks" / "python.txt"
PACKAGES_LOCK = HERE / "locks" / "packages.txt"
TESTS_LOCK = HERE / "locks" / "tests.txt"
SITE_PACKAGES = Path("Lib", "site-packages")
CONDA_CREATE = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64"]
CONDA_CREATE += ["--override-channels", "--channel", "conda-forge"]


def make_runtime(folder: Path, with_tests: bool = False) -> Path:
    """Fill `folder`, unless it already matches the locks, and return the path of python.exe."""
    folder = folder.resolve()
    package_locks = [PACKAGES_LOCK, TESTS_LOCK] if with_tests else [PACKAGES_LOCK]
    wanted = "".join(lock.read_text(encoding="utf-8") for lock in [PYTHON_LOCK, *package_locks])
    stamp = folder / "conda-meta" / "locked.txt"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        if stamp.exists():
            shutil.rmtree(folder)
        elif folder.exists() and any(folder.iterdir()):
            sys.exit(f"{folder} holds other files, and is left as it is. Name a new folder.")
        try:
            install_python(folder)
        finally:
            if folder.exists():  # an empty stamp lets the next run replace a half-made folder
                stamp.parent.mkdir(exist_ok=True)
                stamp.touch()
        install_packages(folder, package_locks)
        stamp.write_text(wanted, encoding="utf-8")
    return folder / "python.exe"


def read_lock(lock: Path) -> dict[str, str]:
    """Return the hash of each pinned package in `lock`, by its pin."""
    lines = lock.read_text(encoding="utf-8").splitlines()
    return dict(line.split(" --hash=sha256:") for line in lines if not line.startswith("#"))


def conda_hashes(records: list[dict[str, str]]) -> dict[str, str]:
    """Return the hash of each package that micromamba describes, by its pin."""
    return {"{name}={version}={build}".format(**record): record["sha256"] for record in records}


def install_python(folder: Path) -> None:
    locked = read_lock(PYTHON_LOCK)
    options = ["--no-deps", "--always-copy", "--prefix", str(folder)]
    subprocess.run([*CONDA_CREATE, *options, *locked], check=True)
    # micromamba checks each download against the hash that it then records.
    records = [json.loads(path.read_bytes()) for path in folder.glob("conda-meta/*.json")]
    if changed := {pin for pin, _ in conda_hashes(records).items() ^ locked.items()}:
        sys.exit(f"These are not the files that were locked: {', '.join(sorted(changed))}.")


def install_packages(folder: Path, locks: list[Path]) -> None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command += ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
    command += ["--no-deps", "--require-hashes", "--no-compile"]
    command += ["--ignore-requires-python"]  # older pips would judge that by their own Python
    command += ["--root-user-action", "ignore", "--target", str(folder / SITE_PACKAGES)]
    subprocess.run([*command, *(f"--requirement={lock}" for lock in locks)], check=True)
    shutil.rmtree(folder / SITE_PACKAGES / "bin")  # pip wrote these commands for this machine


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tests", action="store_true", help="add the packages that tests need")
    arguments = parser.parse_args()
    print(make_runtime(arguments.folder, arguments.tests))
