"""Real processes, stopped in every way. Each wait is for a condition; the limit is for hangs."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep

import pytest

import publisher

IS_WINDOWS = sys.platform == "win32"
with_signals = pytest.mark.skipif(IS_WINDOWS, reason="needs POSIX signals")
KILL = signal.SIGTERM if IS_WINDOWS else signal.SIGKILL  # on Windows, no process can catch it
KILLED = KILL if IS_WINDOWS else -KILL

LIMIT = 60
BOOK = "puzzles: {easy: 12}\n"

# The command, but whatever reaches the point named by HALT leaves its process id and stays there.
PROGRAM = """
import multiprocessing, os, pathlib, signal, sys, time

def halt(point):
    if os.environ["HALT"] == point:
        pathlib.Path(f"halted-{os.getpid()}").touch()
        while not pathlib.Path("go").exists():
            time.sleep(0.01)

class Loading:
    def find_spec(self, name, *_):
        try:
            halt(f"import {name}")
        except BaseException as error:
            raise ImportError("as an extension module would") from error

sys.meta_path.insert(0, Loading())
if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method(os.environ["METHOD"])
else:
    halt("worker start")

if not os.environ["HALT"].startswith("import"):
    from publisher.base.workers import spread as workers
    from publisher.puzzles.sudoku import family

    def make(recipe, seed, patience, make=family.make_puzzle):
        if int(seed.split()[1]) > 6:
            halt("puzzle 7")
        return make(recipe, seed, patience)

    family.make_puzzle, workers.SECONDS_ALONE = make, -1

if __name__ == "__main__":
    from publisher.cli import main

    main()
"""


def until(condition):
    deadline = monotonic() + LIMIT
    while not (result := condition()):
        assert monotonic() < deadline, "it never happened"
        sleep(0.01)
    return result


class Running:
    def __init__(self, folder, method, halt):
        self.folder, self.journal = folder, folder / "out" / ".unfinished" / "journal.jsonl"
        (folder / "program.py").write_text(PROGRAM, encoding="utf-8")
        (folder / "config.yaml").write_text(BOOK, encoding="utf-8")
        root = str(Path(publisher.__file__).parents[1])
        self.process = subprocess.Popen(
            [sys.executable, "program.py", "build", "config.yaml", "--out", "out", "--jobs", "2"],
            cwd=folder,
            env=os.environ | {"METHOD": method, "HALT": halt, "PYTHONPATH": root},
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def halted(self, count):
        def ids():
            found = [int(path.name.split("-")[1]) for path in self.folder.glob("halted-*")]
            return found if len(found) >= count else None

        return until(ids)

    def ending(self):
        """Every worker holds standard error too, so its end shows that none is left."""
        said = self.process.communicate(timeout=LIMIT)[1]
        assert "Traceback" not in said
        assert "Warning" not in said
        return self.process.returncode, said


@pytest.fixture
def start(tmp_path):
    started = []

    def start_build(method, halt):
        started.append(Running(tmp_path, method, halt))
        return started[-1]

    yield start_build
    for running in started:
        if running.process.returncode is None:
            with suppress(OSError):
                (os.kill if IS_WINDOWS else os.killpg)(running.process.pid, KILL)
            running.process.communicate()


ENDINGS = {
    "ctrl-c": (lambda parent, _: os.killpg(parent, signal.SIGINT), 130, "same command again"),
    "terminate": (lambda parent, _: os.kill(parent, signal.SIGTERM), 143, "Stopped"),
    "kill": (lambda parent, _: os.kill(parent, KILL), KILLED, ""),
    "dead worker": (lambda _, worker: os.kill(worker, KILL), 1, "worker process died"),
}


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.parametrize(
    "ending",
    [
        *(pytest.param(e, marks=with_signals) for e in ("ctrl-c", "terminate")),
        "kill",
        "dead worker",
    ],
)
@pytest.mark.thorough
def test_busy_workers_stop_and_the_next_run_ends_with_the_same_bytes(start, build, method, ending):
    stop, status, words = ENDINGS[ending]
    running = start(method, "puzzle 7")
    workers = running.halted(2)
    until(
        lambda: (
            running.journal.exists()
            and running.journal.read_text(encoding="utf-8").count("}") == 1 + 6
        )
    )
    stop(running.process.pid, workers[0])
    ended, said = running.ending()
    assert ended == status
    assert words in said
    seed = json.loads(running.journal.read_text(encoding="utf-8").splitlines()[0])["seed"]
    built = build(BOOK)
    assert "6 new, 6 resumed" in built.out
    assert built.contents == build(BOOK, "--seed", seed, out="unbroken").contents


@with_signals
@pytest.mark.parametrize("module", ["click", "pydantic", "reportlab"])
def test_ctrl_c_while_a_library_loads(start, module):
    running = start("fork", f"import {module}")
    running.halted(1)
    os.killpg(running.process.pid, signal.SIGINT)
    assert running.ending()[0] == 130


@with_signals
def test_ctrl_c_while_spawned_workers_load_ends_them_all_with_one_line(start):
    running = start("spawn", "worker start")
    running.halted(2)
    os.killpg(running.process.pid, signal.SIGINT)
    status, said = running.ending()
    assert (status, said.count("Stopped")) == (130, 1)


@with_signals
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_worker_that_is_still_loading_does_not_hear_ctrl_c(start, build, method):
    running = start(method, "worker start")
    os.kill(running.halted(1)[0], signal.SIGINT)
    (running.folder / "go").touch()
    assert running.ending()[0] == 0
    made = (running.folder / "out" / "puzzles.json").read_bytes()
    again = build(BOOK, "--seed", json.loads(made)["seed"], out="one core")
    assert made == again.contents["puzzles.json"]
