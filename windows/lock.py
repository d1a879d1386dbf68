"""Renew the locks with the newest versions that pyproject.toml allows: python -m windows.lock.

This needs micromamba, and uv (pip install uv), since pip cannot choose packages for another system.
"""

import json
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from windows import runtime

HEADING = "# Written by: python -m windows.lock\n"


def main() -> None:
    with TemporaryDirectory() as scratch:
        python = choose_python(Path(scratch, "python"))
        everything = choose_packages("test")
        pins = Path(scratch, "pins.txt")
        pins.write_text("\n".join(everything), encoding="utf-8")
        shipped = choose_packages("zh", "--constraints", str(pins))
    write_lock(runtime.PYTHON_LOCK, python)
    write_lock(runtime.PACKAGES_LOCK, shipped)
    write_lock(runtime.TESTS_LOCK, {pin: everything[pin] for pin in everything.keys() - shipped})


def choose_python(unused_folder: Path) -> dict[str, str]:
    """Return the hashes of Python and its libraries."""
    command = [*runtime.CONDA_CREATE, "--dry-run", "--json", "--prefix", str(unused_folder)]
    command.append(f"python={runtime.PYTHON_VERSION}")
    answer = subprocess.check_output(command)
    return runtime.conda_hashes(json.loads(answer)["actions"]["LINK"])


def choose_packages(extra: str, *options: str) -> dict[str, str]:
    """Return the hash of one file for each package that the project needs with `extra`."""
    command = ["uv", "pip", "compile", "--quiet", "--system-certs", "--no-python-downloads"]
    command += ["--python", sys.executable, "--python-version", runtime.PYTHON_VERSION]
    command += ["--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:"]
    command += ["--no-binary", "lzstring"]  # for tests; it is plain Python, and its wheel is old
    command += ["--format", "pylock.toml", "--extra", extra, *options, "pyproject.toml"]
    answer = subprocess.check_output(command, cwd=runtime.ROOT, text=True)
    return {
        f"{package['name']}=={package['version']}": best_hash(package)
        for package in tomllib.loads(answer)["packages"]
    }


def best_hash(package: dict) -> str:
    """Return the hash of the file that pip prefers: a compiled wheel, for this very Python."""
    tag = "cp" + runtime.PYTHON_VERSION.replace(".", "")
    files = package.get("wheels") or [package["sdist"]]
    best = max(files, key=lambda file: ("win_amd64" in file["url"], tag in file["url"]))
    return best["hashes"]["sha256"]


def write_lock(lock: Path, hashes: dict[str, str]) -> None:
    lines = [f"{pin} --hash=sha256:{hashes[pin]}\n" for pin in sorted(hashes)]
    lock.write_text(HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
