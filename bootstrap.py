"""Sets up the project in .venv with nothing but Python, then runs one task.

python bootstrap.py web [FOLDER and options]   starts the web app, by default in projects/
python bootstrap.py example
python bootstrap.py test [pytest's arguments]
"""

import os
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# For each task: what to install, and the module to run.
TASKS = {
    "web": (".", ["publisher", "web"]),
    "example": (".", ["publisher", "build", "configs/example.yaml"]),
    "test": (".[test]", ["pytest", "-q", "-n", "auto"]),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or later is needed. Get it from python.org.")
    if not arguments or arguments[0] not in TASKS:
        sys.exit(__doc__)
    requirement, command = TASKS[arguments[0]]
    if not PYTHON.exists() or run("pip", "--version", quiet=True):
        print("Setting up .venv ...", flush=True)
        try:
            venv.create(VENV, with_pip=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit("Python could not set up .venv. On Debian or Ubuntu, install python3-venv.")
    install = [
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        requirement,
    ]
    options = arguments[1:]
    if arguments[0] == "web":
        is_named = options and not options[0].startswith("-")
        options.insert(0, str(Path(options.pop(0)).absolute()) if is_named else "projects")
    return run(*install) or run(*command, *options)


def run(*module: str, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    process = subprocess.Popen([PYTHON, "-m", *module], cwd=ROOT, stdout=output, stderr=output)
    while True:
        with suppress(KeyboardInterrupt):  # the task hears it too, and stops in its own way
            return process.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
