"""Sets up the project in .venv with nothing but Python, then runs one task.

python bootstrap.py web [FOLDER and options]   starts the web app, by default where start.sh does
python bootstrap.py install                    only sets up, as start.sh does
python bootstrap.py example
python bootstrap.py test [pytest's arguments]
"""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OURS = VENV / "made-by-bootstrap"  # only a .venv with this file may be deleted
# For each task: what to install, and the module to run.
TASKS = {
    "web": (".[zh]", ["publisher", "web"]),
    "install": (".[zh]", []),
    "example": (".[zh]", ["publisher", "build", "configs/example.yaml"]),
    "test": (".[test]", ["pytest", "-q", "-n", "auto"]),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or later is needed. Get it from python.org.")
    if not arguments or arguments[0] not in TASKS:
        sys.exit(__doc__)
    requirement, command = TASKS[arguments[0]]
    options = arguments[1:]
    with one_at_a_time():
        status = install(requirement)
    if arguments[0] == "web" and not status:
        options = with_folder(options)
    return run(*command, *options) if command and not status else status


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Make a second double click on start.sh wait until the first has finished setting up."""
    with Path(__file__).open("rb") as this_file:
        with suppress(ImportError, OSError):  # Windows, or a disk with no locks
            import fcntl

            fcntl.flock(this_file, fcntl.LOCK_EX)
        yield


def install(requirement: str) -> int:
    """Install the project, unless that has been done, so that later starts need no network."""
    done = VENV / f"installed-{requirement.strip('.[]')}"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if not make_venv() and done.exists() and done.read_bytes() == wanted:
        return 0
    status = run("pip", "install", "--quiet", "--disable-pip-version-check", "-e", requirement)
    if status == 0:
        done.write_bytes(wanted)
    return status


def with_folder(options: list[str]) -> list[str]:
    """Put the web app's folder first. A named one is made absolute, since tasks run in ROOT."""
    if options and not options[0].startswith("-"):
        return [str(Path(options[0]).absolute()), *options[1:]]
    return [usual_folder(), *options]


def usual_folder() -> str:
    """Return the folder that start.sh opens: projects/ if it exists, or else one in Documents."""
    if (ROOT / "projects").is_dir():
        return "projects"
    ask = "import os, sys, publisher.web.places as places\n"
    ask += "sys.stdout.buffer.write(os.fsencode(places.projects_folder()))"
    return os.fsdecode(subprocess.check_output([PYTHON, "-c", ask], cwd=ROOT))


def make_venv() -> bool:
    """Make .venv afresh, unless it has a pip that works. Return whether it was made."""
    if PYTHON.exists() and run("pip", "--version", quiet=True) == 0:
        return False
    is_free = not VENV.exists() or (VENV.is_dir() and not any(VENV.iterdir()))
    if VENV.is_symlink() or not (is_free or OURS.exists()):
        sys.exit(
            f"{VENV} has no pip that works. It may be your own, so it has been left as it is.\n"
            "Rename it or delete it, and try again."
        )
    print("Setting up .venv ...", flush=True)
    try:
        if not is_free:
            shutil.rmtree(VENV)
        VENV.mkdir(exist_ok=True)
        OURS.touch()  # first, so that a setup that fails can be tried again
        venv.create(VENV, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit("Python could not set up .venv. On Debian or Ubuntu, install python3-venv.")
    return True


def run(*module: str, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    process = subprocess.Popen([PYTHON, "-m", *module], cwd=ROOT, stdout=output, stderr=output)
    while True:
        with suppress(KeyboardInterrupt):  # the task hears it too, and stops in its own way
            return process.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
